//! A BERT-like model: its settings, its embeddings, and its layers on whichever device runs them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::cpu;
use super::distances::Distances;
use super::weights::Weights;
use crate::Cause;
use crate::matrix::{Matrix, product};

const TOKENS: &str = "embeddings.word_embeddings.weight";
const LONGEST_WINDOW: usize = 512;

/// What a model's `config.json` says of it.
#[derive(Deserialize)]
pub struct Settings {
    model_type: String,
    hidden_act: String,
    hidden_size: usize,
    intermediate_size: usize,
    num_attention_heads: usize,
    num_hidden_layers: usize,
    max_position_embeddings: usize,
    layer_norm_eps: f32,
    pad_token_id: Option<usize>,
    position_embedding_type: Option<String>,
    /// What each output of a model with a head stands for.
    #[serde(default)]
    pub id2label: BTreeMap<usize, String>,
    /// The rest are DeBERTa's.
    position_buckets: Option<usize>,
    position_biased_input: Option<bool>,
    share_att_key: Option<bool>,
    conv_kernel_size: Option<usize>,
}

impl Settings {
    /// Reads the file, and refuses a model that this code would run wrongly.
    pub fn read(path: &Path) -> Result<Self, Cause> {
        let unknown = "only BERT, RoBERTa, XLM-RoBERTa and DeBERTa V3 models can be run";
        let own: Self = serde_json::from_slice(&std::fs::read(path)?)
            .map_err(|cause| format!("{cause}, and {unknown}"))?;
        let is_third_deberta = own.is_deberta()
            && own
                .position_buckets
                .is_some_and(|buckets| buckets >= 4 && buckets < own.max_position_embeddings)
            && (own.position_biased_input, own.share_att_key) == (Some(false), Some(true))
            && own.conv_kernel_size.unwrap_or(0) == 0;
        let is_known = (is_third_deberta
            || ["bert", "roberta", "xlm-roberta", "camembert"].contains(&&*own.model_type))
            && own.hidden_act == "gelu"
            && own.position_embedding_type.as_deref().is_none_or(|kind| kind == "absolute")
            && own.num_hidden_layers.min(own.hidden_size).min(own.intermediate_size) > 0
            && own.hidden_size.checked_rem(own.num_attention_heads) == Some(0)
            && own.max_position_embeddings > own.first_position() + 2;
        if is_known { Ok(own) } else { Err(unknown.into()) }
    }

    pub fn is_deberta(&self) -> bool {
        self.model_type == "deberta-v2"
    }

    /// RoBERTa's family counts positions on from the number of its padding token.
    fn first_position(&self) -> usize {
        if self.model_type == "bert" || self.is_deberta() { 0 } else { self.pad_token_id.unwrap_or(1) + 1 }
    }
}

/// A matrix with a row for each output, and a bias for each.
pub struct Dense {
    pub weights: Matrix,
    pub bias: Vec<f32>,
}

/// What gives each row a mean of zero and a variance of one, and then scales and shifts it.
pub struct Norm {
    pub scale: Vec<f32>,
    pub shift: Vec<f32>,
    pub epsilon: f32,
}

/// One layer, as it comes from the file.
pub struct LayerWeights {
    pub heads: usize,
    /// The query's, the key's and the value's projections, one under another. The query's has attention's scale in it.
    pub attention: Dense,
    pub mixing: Dense,
    pub attention_norm: Norm,
    pub widening: Dense,
    pub narrowing: Dense,
    pub last_norm: Norm,
}

/// One layer on some device.
pub trait Layer: Send + Sync {
    /// Gives the tokens' next vectors, and how much each attends to each other in each head.
    fn run(&self, states: &Matrix) -> Result<(Matrix, Vec<Matrix>), Cause>;
}

/// How many of a model's layers are run.
#[derive(Clone, Copy)]
pub enum Depth {
    Whole,
    /// The later layers serve the task that it was pretrained on, and were measured to add nothing to the learned reader.
    TwoThirds,
}

/// A model's layers, ready to run.
pub struct Transformer {
    pub settings: Settings,
    weights: Weights,
    /// What is added to the token at each place of a window.
    positions: Matrix,
    first_norm: Norm,
    layers: Vec<Box<dyn Layer>>,
}

impl Transformer {
    /// Loads the layers onto a GPU if this build can use one that is there, and else for the CPU. DeBERTa's are always
    /// for the CPU.
    pub fn load(settings: Settings, path: &Path, depth: Depth) -> Result<Self, Cause> {
        let weights = Weights::open(path)?;
        let count = match depth {
            Depth::Whole => settings.num_hidden_layers,
            Depth::TwoThirds => (settings.num_hidden_layers * 2).div_ceil(3),
        };
        let distances = distances(&settings, &weights)?;
        #[cfg(feature = "gpu")]
        let gpu = super::gpu::device().filter(|_| distances.is_none());
        let mut layers: Vec<Box<dyn Layer>> = Vec::new();
        for number in 0..count {
            let layer = layer(&settings, &weights, number)?;
            #[cfg(feature = "gpu")]
            if let Some(device) = &gpu {
                layers.push(Box::new(super::gpu::GpuLayer::new(&layer, device)?));
                continue;
            }
            layers.push(Box::new(cpu::CpuLayer::new(layer, distances.as_ref())));
        }
        let positions = positions(&settings, &weights)?;
        let first_norm = norm(&settings, &weights, "embeddings")?;
        Ok(Self { settings, weights, positions, first_norm, layers })
    }

    /// Reads a layer of the model's head, which takes a token's vector.
    pub fn head(&self, name: &str) -> Result<Dense, Cause> {
        dense(&self.weights, name, self.width())
    }

    /// Gives the length of a token's vector.
    pub fn width(&self) -> usize {
        self.settings.hidden_size
    }

    /// Counts the layers that are run.
    pub fn layers(&self) -> usize {
        self.layers.len()
    }

    /// Counts the attention heads of all those layers.
    pub fn heads(&self) -> usize {
        self.layers.len() * self.settings.num_attention_heads
    }

    /// Gives the most tokens that it takes at once.
    pub fn window(&self) -> usize {
        self.positions.height()
    }

    /// Gives the tokens' vectors. `watch` sees each layer's attention, a matrix for each head.
    pub fn run(&self, ids: &[u32], mut watch: impl FnMut(&[Matrix])) -> Result<Matrix, Cause> {
        let embedded = self.weights.rows(TOKENS, self.width(), ids)?.plus(&self.positions);
        let mut states = cpu::normalised(embedded, &self.first_norm);
        for layer in &self.layers {
            let shares;
            (states, shares) = layer.run(&states)?;
            watch(&shares);
        }
        Ok(states)
    }
}

impl Dense {
    /// Gives a row of outputs for each row of inputs.
    pub fn apply(&self, rows: &Matrix) -> Matrix {
        product(rows.view(), self.weights.view().transposed(), Some(&self.bias))
    }
}

fn dense(weights: &Weights, name: &str, inputs: usize) -> Result<Dense, Cause> {
    let own = weights.matrix(&format!("{name}.weight"), inputs)?;
    let bias = weights.matrix(&format!("{name}.bias"), own.height())?.values;
    Ok(Dense { weights: own, bias })
}

fn norm(settings: &Settings, weights: &Weights, name: &str) -> Result<Norm, Cause> {
    let part = |own: &str| weights.matrix(&format!("{name}.LayerNorm.{own}"), settings.hidden_size);
    Ok(Norm { scale: part("weight")?.values, shift: part("bias")?.values, epsilon: settings.layer_norm_eps })
}

fn layer(settings: &Settings, weights: &Weights, number: usize) -> Result<LayerWeights, Cause> {
    let width = settings.hidden_size;
    let part = |name: &str, inputs: usize| dense(weights, &format!("encoder.layer.{number}.{name}"), inputs);
    // DeBERTa's attention is a sum of three products, and is scaled for that.
    let (ending, products) = if settings.is_deberta() { ("_proj", 3) } else { ("", 1) };
    let projection = |name: &str| part(&format!("attention.self.{name}{ending}"), width);
    let mut attention = projection("query")?;
    let scale = ((products * width / settings.num_attention_heads) as f32).sqrt().recip();
    attention.weights.values.iter_mut().chain(&mut attention.bias).for_each(|value| *value *= scale);
    for other in [projection("key")?, projection("value")?] {
        attention.weights.values.extend(other.weights.values);
        attention.bias.extend(other.bias);
    }
    Ok(LayerWeights {
        heads: settings.num_attention_heads,
        attention,
        mixing: part("attention.output.dense", width)?,
        attention_norm: norm(settings, weights, &format!("encoder.layer.{number}.attention.output"))?,
        widening: part("intermediate.dense", width)?,
        narrowing: part("output.dense", settings.intermediate_size)?,
        last_norm: norm(settings, weights, &format!("encoder.layer.{number}.output"))?,
    })
}

fn positions(settings: &Settings, weights: &Weights) -> Result<Matrix, Cause> {
    let (first, width) = (settings.first_position(), settings.hidden_size);
    let places =
        Vec::from_iter(first as u32..settings.max_position_embeddings.min(first + LONGEST_WINDOW) as u32);
    if settings.is_deberta() {
        return Ok(Matrix::zeros(places.len(), width));
    }
    let kinds = weights.rows("embeddings.token_type_embeddings.weight", width, &vec![0; places.len()])?;
    Ok(weights.rows("embeddings.position_embeddings.weight", width, &places)?.plus(&kinds))
}

fn distances(settings: &Settings, weights: &Weights) -> Result<Option<Distances>, Cause> {
    let Some(buckets) = settings.position_buckets.filter(|_| settings.is_deberta()) else { return Ok(None) };
    let all = Vec::from_iter(0..2 * buckets as u32);
    let vectors = weights.rows("encoder.rel_embeddings.weight", settings.hidden_size, &all)?;
    let vectors = cpu::normalised(vectors, &norm(settings, weights, "encoder")?);
    Ok(Some(Distances::new(vectors, settings.max_position_embeddings)))
}
