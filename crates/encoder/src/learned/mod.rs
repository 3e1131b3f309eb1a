//! The networks that learn on top of the encoder.
//!
//! ```text
//! tagger     marks where names start and end
//! pairs      describes each pair of individuals: where they stand, and how they attend to one another
//! relater    scores every relation for each pair
//! example    says what those scores should be
//! scoring    holds those scores against a lesson, and turns them into chances
//! training   trains four such members, each on three quarters of the documents
//! ```
//!
//! Each document is scored by the member that did not see it. A new text is read by all four, whose scores are averaged.

mod example;
mod network;
mod pairs;
mod relater;
mod scoring;
mod tagger;
#[cfg(test)]
mod tests;
mod training;

use std::collections::HashMap;

use lectern_extraction::learned::{Excerpt, Finding, Found, Functor, Individual, Shape, Skill, group};
use network::{Network, Scale};
use pairs::{MOST_INDIVIDUALS, Pairs};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use scoring::{Calibration, Candidate};
use serde::{Deserialize, Serialize};
pub use training::{Earlier, Trained, Training, Watch};

use crate::matrix::Matrix;
use crate::pretrained::weights::numbers;
use crate::{Cause, Encoded, Encoder, Error, Result};

/// Stored heads say under this key what they were trained on. Heads of another layout need another key.
const FORMAT: &str = "lectern heads 1";

/// A line for a relation that was never read rightly is given no better chance than this, and so is always flagged.
const UNLEARNED_CHANCE: f64 = 0.5;

/// All that was learned for one knowledge base.
pub struct Heads {
    members: Vec<Member>,
    about: About,
}

/// A tagger and a relater that were trained on the same documents.
struct Member {
    tagger: Network,
    relater: Network,
}

/// What is stored beside the networks' weights.
#[derive(Serialize, Deserialize)]
struct About {
    members: usize,
    functors: Vec<Functor>,
    features: Scale,
    links: Scale,
    calibration: Calibration,
}

impl Heads {
    /// Lists the relations and types that they were trained on.
    pub fn functors(&self) -> &[Functor] {
        &self.about.functors
    }

    /// Finds the facts of an excerpt. `encoder` must be the one that they were trained on.
    pub fn find(&self, encoder: &Encoder, excerpt: &Excerpt) -> Result<Found> {
        let (individuals, candidates) = self.candidates(&self.members, excerpt, &encode(encoder, excerpt)?);
        let finding = |candidate: Candidate| {
            let functor = &self.about.functors[candidate.functor];
            let ends =
                &[candidate.subject, candidate.object][..if functor.shape == Shape::Type { 1 } else { 2 }];
            let most = if functor.skill == Skill::None { UNLEARNED_CHANCE } else { 1.0 };
            Finding {
                functor: functor.name.clone(),
                arguments: ends.iter().map(|end| excerpt.written(&individuals[*end][0]).into()).collect(),
                units: excerpt.units_about(&individuals[candidate.subject], &individuals[candidate.object]),
                confidence: self.about.calibration.chance(candidate.score).min(most),
            }
        };
        let findings = candidates.into_iter().map(finding).collect();
        Ok(Found { findings, is_crowded: individuals.len() > MOST_INDIVIDUALS })
    }

    /// Gives the individuals that these members find together, and the facts that they score highly enough to offer.
    fn candidates(
        &self,
        members: &[Member],
        excerpt: &Excerpt,
        encoded: &Encoded,
    ) -> (Vec<Individual>, Vec<Candidate>) {
        if excerpt.words.is_empty() {
            return Default::default();
        }
        let words = self.about.features.apply(encoded.features.rows());
        let taggers = Vec::from_iter(members.iter().map(|member| &member.tagger));
        let individuals = group(excerpt, tagger::places(&taggers, excerpt, &words));
        let pairs = Pairs::of(excerpt, &individuals, &encoded.attention);
        let relaters = Vec::from_iter(members.iter().map(|member| &member.relater));
        let scores = relater::scores(&relaters, &words, &pairs, &self.about.links);
        let least = self.about.calibration.least_score();
        (individuals, scoring::candidates(excerpt, &pairs.individuals, &self.about.functors, &scores, least))
    }

    /// Writes them in the safetensors format.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut layers = Vec::new();
        for (number, member) in self.members.iter().enumerate() {
            for (kind, network) in [("tagger", &member.tagger), ("relater", &member.relater)] {
                for (place, layer) in network.layers.iter().enumerate() {
                    let bytes = Vec::from_iter(layer.values.iter().flat_map(|value| value.to_le_bytes()));
                    layers.push((
                        format!("{number}.{kind}.{place}"),
                        vec![layer.height(), layer.columns],
                        bytes,
                    ));
                }
            }
        }
        let mut views = Vec::new();
        for (name, shape, bytes) in &layers {
            views.push((name, TensorView::new(Dtype::F32, shape.clone(), bytes).map_err(Cause::from)?));
        }
        let about =
            HashMap::from([(FORMAT.into(), serde_json::to_string(&self.about).map_err(Cause::from)?)]);
        Ok(safetensors::serialize(views, Some(about)).map_err(Cause::from)?)
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let read = || {
            let (_, header) = SafeTensors::read_metadata(bytes).ok()?;
            let about: About = serde_json::from_str(header.metadata().as_ref()?.get(FORMAT)?).ok()?;
            let tensors = SafeTensors::deserialize(bytes).ok()?;
            let layer = |name: String| {
                let tensor = tensors.tensor(&name).ok()?;
                Some(Matrix::new(*tensor.shape().last()?, numbers(tensor.dtype(), tensor.data()).ok()?))
            };
            let network = |number: usize, kind: &str| Network {
                layers: (0..).map_while(|place: usize| layer(format!("{number}.{kind}.{place}"))).collect(),
            };
            let member =
                |number| Member { tagger: network(number, "tagger"), relater: network(number, "relater") };
            Some(Self { members: (0..about.members).map(member).collect(), about })
        };
        let unknown = "the learned reader was stored by a newer version of Lectern; upgrade this worker";
        read().ok_or_else(|| Error::Unusable(unknown.into()))
    }
}

fn encode(encoder: &Encoder, excerpt: &Excerpt) -> Result<Encoded> {
    encoder.encode(&excerpt.text, &Vec::from_iter(excerpt.words.iter().map(|word| word.bytes.clone())))
}
