//! Models that were trained for one task each: finding names, comparing meanings, and telling what a text entails.

use std::path::{Path, PathBuf};

use lectern_extraction::paired::{Kind, Mention};
use rayon::prelude::*;
use rten_simd::SimdUnaryOp;
use rten_vecmath::Gelu;

use super::transformer::{Dense, Depth};
use super::{Encoder, FILES, OLDER_FILES};
use crate::matrix::{Matrix, add};
use crate::{Cause, Error, Result};

/// The three models that the `paired` strategy reads with.
pub struct Pretrained {
    pub names: NameFinder,
    pub meanings: Embedder,
    pub entailment: EntailmentModel,
}

impl Pretrained {
    /// The files that each of the three needs.
    pub const FILES: [&[&str]; 3] = [&OLDER_FILES, &FILES, &FILES];

    /// Loads them from their folders.
    pub fn load([names, meanings, entailment]: &[PathBuf; 3]) -> Result<Self> {
        let (names, entailment) =
            rayon::join(|| NameFinder::load(names), || EntailmentModel::load(entailment));
        Ok(Self { names: names?, meanings: Embedder::load(meanings)?, entailment: entailment? })
    }
}

/// A BERT model that tags each word as beginning a name of some kind, as inside one, or as outside any.
pub struct NameFinder {
    encoder: Encoder,
    classifier: Dense,
}

/// A model whose tokens' mean stands for the meaning of a phrase.
pub struct Embedder(Encoder);

/// A DeBERTa model that says whether a premise entails a claim.
pub struct EntailmentModel {
    encoder: Encoder,
    pooler: Dense,
    classifier: Dense,
    /// Which of its outputs says yes.
    entailed: usize,
}

impl NameFinder {
    /// Loads the model whose [`OLDER_FILES`] are in the folder.
    pub fn load(folder: &Path) -> Result<Self> {
        let encoder = Encoder::open(folder, &OLDER_FILES, Depth::Whole)?;
        let unfit = |cause| unfit(folder, "finding names", cause);
        let classifier = encoder.transformer.head("classifier").map_err(unfit)?;
        if !encoder.transformer.settings.id2label.values().any(|label| label == "B-PER") {
            return Err(unfit("its config.json has no label B-PER".into()));
        }
        Ok(Self { encoder, classifier })
    }

    /// Finds the names in as much of the text as its window holds.
    pub fn names(&self, text: &str) -> Result<Vec<Mention>> {
        let tokens = self.encoder.tokenizer.encode(text, false)?;
        let scores = self.classifier.apply(&self.encoder.run(tokens.get_ids())?);
        let labels = &self.encoder.transformer.settings.id2label;
        let mut names: Vec<Mention> = Vec::new();
        let mut is_in_a_name = false;
        let words = tokens.get_word_ids();
        for (place, (start, end)) in tokens.get_offsets().iter().enumerate().take(scores.height() - 2) {
            let row = scores.row(place + 1);
            let best = (0..row.len()).max_by(|one, other| row[*one].total_cmp(&row[*other]));
            let label = best.and_then(|best| labels.get(&best)).and_then(|label| label.split_once('-'));
            // Only a word's first token is tagged, and the others go with it.
            let is_in_a_word = place > 0 && words[place] == words[place - 1];
            match (names.last_mut().filter(|_| is_in_a_name), label) {
                (Some(name), _) if is_in_a_word => name.bytes.end = *end,
                (None, _) if is_in_a_word => {}
                (Some(name), Some(("I", _))) => name.bytes.end = *end,
                (_, Some((_, kind))) => {
                    names.push(Mention { bytes: *start..*end, kind: kind_of(kind) });
                    is_in_a_name = true;
                }
                (_, None) => is_in_a_name = false,
            }
        }
        Ok(names)
    }
}

impl Embedder {
    /// Loads the model whose [`FILES`] are in the folder.
    pub fn load(folder: &Path) -> Result<Self> {
        Encoder::open(folder, &FILES, Depth::Whole).map(Self)
    }

    /// Gives a hash of its files. Only vectors under the same one compare.
    pub fn digest(&self) -> &str {
        &self.0.digest
    }

    /// Gives a vector of length 1 for each phrase.
    pub fn meanings(&self, phrases: &[String]) -> Result<Vec<Vec<f32>>> {
        let meaning = |phrase: &String| {
            let states = self.0.run(self.0.tokenizer.encode(phrase.as_str(), false)?.get_ids())?;
            let mut sum = vec![0.0; states.columns];
            states.values.chunks(states.columns).for_each(|row| add(&mut sum, row));
            let length = sum.iter().map(|value| value * value).sum::<f32>().sqrt();
            Ok(sum.into_iter().map(|value| value / length).collect())
        };
        phrases.par_iter().map(meaning).collect()
    }
}

impl EntailmentModel {
    /// Loads the model whose [`FILES`] are in the folder.
    pub fn load(folder: &Path) -> Result<Self> {
        let encoder = Encoder::open(folder, &FILES, Depth::Whole)?;
        let unfit = |cause| unfit(folder, "entailment", cause);
        let pooler = encoder.transformer.head("pooler.dense").map_err(unfit)?;
        let classifier = encoder.transformer.head("classifier").map_err(unfit)?;
        let settings = &encoder.transformer.settings;
        let yes = settings.id2label.iter().find(|(_, label)| label.eq_ignore_ascii_case("entailment"));
        let yes = yes.filter(|(place, _)| settings.is_deberta() && **place < classifier.bias.len());
        let (&entailed, _) =
            yes.ok_or_else(|| unfit("it is no DeBERTa model with the label entailment".into()))?;
        Ok(Self { encoder, pooler, classifier, entailed })
    }

    /// Gives the log-odds that the premise entails each claim. If both do not fit the window, the premise's start is
    /// left out, which is where its surroundings are.
    pub fn entailment(&self, premise: &str, claims: &[String]) -> Result<Vec<f64>> {
        let premise = self.encoder.tokenizer.encode(premise, false)?;
        let odds = |claim: &String| {
            let claim = self.encoder.tokenizer.encode(claim.as_str(), false)?;
            let room = self.encoder.transformer.window().saturating_sub(claim.len() + 3);
            let shown = &premise.get_ids()[premise.len().saturating_sub(room)..];
            let states = self.encoder.run(&[shown, &self.encoder.brackets[1..], claim.get_ids()].concat())?;
            let mut pooled = self.pooler.apply(&Matrix::new(states.columns, states.row(0).to_vec()));
            Gelu {}.map_mut(&mut pooled.values);
            let mut scores = self.classifier.apply(&pooled).values;
            let yes = f64::from(scores.remove(self.entailed));
            Ok(yes - scores.into_iter().map(|score| f64::from(score).exp()).sum::<f64>().ln())
        };
        claims.par_iter().map(odds).collect()
    }
}

impl Encoder {
    /// Gives the vectors of as many of the tokens as the window holds, with those of its brackets.
    pub(super) fn run(&self, ids: &[u32]) -> Result<Matrix> {
        let length = ids.len().min(self.transformer.window() - self.brackets.len());
        Ok(self.transformer.run(&self.bracketed(&ids[..length]), |_| {})?)
    }
}

fn kind_of(label: &str) -> Kind {
    match label {
        "PER" => Kind::Person,
        "ORG" => Kind::Organisation,
        "LOC" => Kind::Place,
        _ => Kind::Other,
    }
}

fn unfit(folder: &Path, task: &str, cause: Cause) -> Error {
    Error::Unusable(format!("{} does not hold a model for {task}: {cause}", folder.display()))
}
