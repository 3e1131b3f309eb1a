//! Reading a document, a part at a time. `lectern_extraction` does the reading; here its parts become
//! messages, so that they can be kept, carried over to the next revision and proposed. A part is a `Reading`
//! of some consecutive units.
//!
//! Take "Ada works for Acme. It rained." under the guided strategy. The pipeline reads each sentence, and
//! [`Assignment::message`] makes a part of each answer. If only the first gives a line, [`assemble()`] joins
//! the two parts into a reading with one graded candidate, `(worksFor Ada Acme)`, which covers one unit of
//! two. When the second sentence is edited, a [`Comparison`] carries the first one's part over to the new
//! revision.

mod assemble;
mod carry;
mod examples;
pub mod mappings;
mod pairing;
mod parts;

use std::sync::Arc;

pub use assemble::{add_counts, assemble, parse_lines, proposed_lines};
pub use carry::Comparison;
pub use examples::FromReview;
use lectern_api::reader::ReadingOptions;
use lectern_encoder::Pretrained;
use lectern_extraction::card::Caps;
use lectern_extraction::guided::Guided;
use lectern_extraction::learned::{Both, Learned};
use lectern_extraction::open::Open;
use lectern_extraction::table::Tables;
use lectern_extraction::{PIPELINE_VERSION, Pipeline, Task};
use lectern_models::{Profile, Strategy};
use lectern_prompt::Instruction;
use lectern_runtime::Result;
use lectern_text::document::Document;
use prost::Message;
use sha2::{Digest, Sha256};

use crate::asking::Asked;
use crate::learning::encoders::LoadedVersion;
use crate::learning::versions::InUse;
use crate::vocabulary::{Vocabulary, resumed};

/// A revision, and how it is to be read.
pub struct Assignment<'a> {
    pub id: &'a str,
    /// The names of the document's nameless individuals are made from this.
    pub named_after: &'a str,
    pub revision: u64,
    pub document: &'a Document<'a>,
    pub vocabulary: Vocabulary<'a>,
    /// These have their defaults filled in.
    pub options: &'a ReadingOptions,
    /// The model's, if one is asked.
    pub profile: Option<&'a Profile>,
    pub learned: Option<LoadedVersion>,
    /// The encoders, if the model's strategy is `paired`. A preview has none, since they change no prompt.
    pub pretrained: Option<Arc<Pretrained>>,
}

impl Assignment<'_> {
    /// Sets up the strategy for this revision. Only the guided one shows examples, so only it waits for `reviewed`.
    pub async fn pipeline(&self, reviewed: impl Future<Output = Result<FromReview>>) -> Result<Pipeline<'_>> {
        let cap = |cap: Option<u32>| cap.map_or(usize::MAX, |cap| cap as usize);
        let task = Task {
            document: self.document,
            vocabulary: &self.vocabulary,
            context: self.vocabulary.context,
            window: self.profile.map_or(0, |profile| profile.window),
            thresholds: self.profile.map(|profile| profile.thresholds).unwrap_or_default(),
            caps: Caps { types: cap(self.options.max_types), relations: cap(self.options.max_relations) },
            instruction: Instruction::from_caller(Asked::Reading(self.options)),
            checks_support: !self.options.no_support_check,
        };
        let asking: Option<Box<dyn lectern_extraction::Strategy>> = match self.profile.map(|own| own.strategy)
        {
            Some(Strategy::Guided | Strategy::Paired) => {
                let (stored, has_more) = examples::stored(self.vocabulary).await?;
                // The stored ones change least, so they go first.
                let examples = [stored, reviewed.await?.examples].concat();
                let guided = Guided::prepare(&task, &examples, has_more).await.map_err(resumed)?;
                Some(Box::new(match self.pretrained.clone() {
                    Some(models) => guided.paired_with(Arc::new(pairing::InProcess(models)), self.document),
                    None => guided,
                }))
            }
            Some(Strategy::Open) => Some(Box::new(Open::prepare(&task).await.map_err(resumed)?)),
            None => None,
        };
        let mut behind = asking;
        if let Some(version) = self.learned.clone() {
            let learned = Learned::prepare(&task, Box::new(version)).await.map_err(resumed)?;
            behind = Some(match behind {
                Some(asking) => Box::new(Both::prepare(&task, learned, asking).await.map_err(resumed)?),
                None => Box::new(learned),
            });
        }
        let mappings = mappings::for_document(self.vocabulary, self.document).await?;
        let tables = Tables::prepare(&task, &mappings, behind).await.map_err(resumed)?;
        Ok(Pipeline::new(task, Box::new(tables)))
    }
}

/// Hashes all that decides a reading's lines, but for its text and the vocabulary. This is a stored format,
/// which the tables and the docs call the recipe.
pub fn settings_hash(
    profile: Option<&Profile>,
    digest: &str,
    learned: Option<&InUse>,
    options: &ReadingOptions,
) -> Vec<u8> {
    let asked = ReadingOptions {
        dry_run: false,
        afresh: false,
        no_support_check: false,
        only: None,
        ..options.clone()
    };
    let mut readers = PIPELINE_VERSION.to_string();
    if let Some(Profile { strategy, version, window, thresholds, .. }) = profile {
        readers += &format!(" {} {version} {window} {digest}\0", strategy.as_str());
        if *thresholds != Default::default() {
            readers += &format!("{thresholds:?}\0");
        }
    }
    if let Some(version) = learned {
        readers += &format!(" learned {}\0", version.summary.number);
    }
    Sha256::new().chain_update(readers).chain_update(asked.encode_to_vec()).finalize()[..16].to_vec()
}
