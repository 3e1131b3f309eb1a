//! A BERT-like model: its settings, its embeddings, and its layers on whichever device runs them.

use std::path::Path;

use serde::Deserialize;

use super::cpu;
use super::weights::Weights;
use crate::Cause;
use crate::matrix::Matrix;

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
}

impl Settings {
    /// Reads the file, and refuses a model that this code would run wrongly.
    pub fn read(path: &Path) -> Result<Self, Cause> {
        let unknown = "only BERT, RoBERTa and XLM-RoBERTa models can be run";
        let own: Self = serde_json::from_slice(&std::fs::read(path)?)
            .map_err(|cause| format!("{cause}, and {unknown}"))?;
        let is_known = ["bert", "roberta", "xlm-roberta", "camembert"].contains(&own.model_type.as_str())
            && own.hidden_act == "gelu"
            && own.position_embedding_type.as_deref().is_none_or(|kind| kind == "absolute")
            && own.num_hidden_layers.min(own.hidden_size).min(own.intermediate_size) > 0
            && own.hidden_size.checked_rem(own.num_attention_heads) == Some(0)
            && own.max_position_embeddings > own.first_position() + 2;
        if is_known { Ok(own) } else { Err(unknown.into()) }
    }

    /// RoBERTa's family counts positions on from the number of its padding token.
    fn first_position(&self) -> usize {
        if self.model_type == "bert" { 0 } else { self.pad_token_id.unwrap_or(1) + 1 }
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

/// The first two thirds of a model's layers. The later ones serve the task that it was pretrained on, and were measured
/// to add nothing here.
pub struct Transformer {
    settings: Settings,
    weights: Weights,
    /// What is added to the token at each place of a window.
    positions: Matrix,
    first_norm: Norm,
    layers: Vec<Box<dyn Layer>>,
}

impl Transformer {
    /// Loads the layers onto a GPU if this build can use one that is there, and else for the CPU.
    pub fn load(settings: Settings, path: &Path) -> Result<Self, Cause> {
        let weights = Weights::open(path)?;
        let (width, wider) = (settings.hidden_size, settings.intermediate_size);
        let norm = |name: &str| -> Result<Norm, Cause> {
            let part =
                |own: &str| weights.matrix(&format!("{name}.LayerNorm.{own}"), width).map(|row| row.values);
            Ok(Norm { scale: part("weight")?, shift: part("bias")?, epsilon: settings.layer_norm_eps })
        };
        #[cfg(feature = "gpu")]
        let gpu = super::gpu::device();
        let mut layers: Vec<Box<dyn Layer>> = Vec::new();
        for number in 0..(settings.num_hidden_layers * 2).div_ceil(3) {
            let dense = |part: &str, inputs: usize| -> Result<Dense, Cause> {
                let own = weights.matrix(&format!("encoder.layer.{number}.{part}.weight"), inputs)?;
                let bias =
                    weights.matrix(&format!("encoder.layer.{number}.{part}.bias"), own.height())?.values;
                Ok(Dense { weights: own, bias })
            };
            let mut attention = dense("attention.self.query", width)?;
            let scale = ((width / settings.num_attention_heads) as f32).sqrt().recip();
            attention.weights.values.iter_mut().chain(&mut attention.bias).for_each(|value| *value *= scale);
            for other in [dense("attention.self.key", width)?, dense("attention.self.value", width)?] {
                attention.weights.values.extend(other.weights.values);
                attention.bias.extend(other.bias);
            }
            let layer = LayerWeights {
                heads: settings.num_attention_heads,
                attention,
                mixing: dense("attention.output.dense", width)?,
                attention_norm: norm(&format!("encoder.layer.{number}.attention.output"))?,
                widening: dense("intermediate.dense", width)?,
                narrowing: dense("output.dense", wider)?,
                last_norm: norm(&format!("encoder.layer.{number}.output"))?,
            };
            #[cfg(feature = "gpu")]
            if let Some(device) = &gpu {
                layers.push(Box::new(super::gpu::GpuLayer::new(&layer, device)?));
                continue;
            }
            layers.push(Box::new(cpu::CpuLayer::new(layer)));
        }
        let first = settings.first_position();
        let places =
            Vec::from_iter(first as u32..settings.max_position_embeddings.min(first + LONGEST_WINDOW) as u32);
        let positions = weights.rows("embeddings.position_embeddings.weight", width, &places)?;
        let positions = positions.plus(&weights.rows(
            "embeddings.token_type_embeddings.weight",
            width,
            &vec![0; places.len()],
        )?);
        let first_norm = norm("embeddings")?;
        Ok(Self { settings, weights, positions, first_norm, layers })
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
