//! Reading a document, a part at a time. The two strategies differ only in how they ask and how they read the
//! answer; a part is a [`Reading`] of some consecutive segments.

mod assemble;
mod carry;
mod examples;
mod guided;
mod guided_card;
mod open;

use std::ops::Range;

pub use assemble::{assemble, proposed_lines};
pub use carry::{carried, redirected};
pub use examples::Learned;
use guided::Guided;
use lectern_api::logic::{Citation, Coverage, Span, Uncovered};
use lectern_api::reader::{Card, Document, Outcome, Reading, ReadingOptions, Usage};
use lectern_models::{Profile, Strategy};
use lectern_reading::card::Caps;
use lectern_reading::places::places;
use lectern_reading::prompt::{Instruction, Prompt};
use lectern_reading::segments::{Segment, segments};
use lectern_reading::support::{self, Check};
use lectern_runtime::{Result, validate};
use open::Open;
use prost::Message;
use sha2::{Digest, Sha256};

use crate::asking::{Asked, Caching, Failure};
use crate::vocabulary::Vocabulary;

/// A document, and how it is to be read.
pub struct Source<'a> {
    pub document: &'a Document,
    pub segments: Vec<Segment<'a>>,
    pub vocabulary: Vocabulary<'a>,
    places: Vec<String>,
    profile: &'a Profile,
    instruction: Option<Instruction>,
    caps: Caps,
    checks_support: bool,
}

pub fn span(range: &Range<usize>) -> Option<Span> {
    Some(Span { start: range.start as u32, end: range.end as u32 })
}

/// All that decides a reading's answers, but for its text and the vocabulary. This is a stored format.
pub fn recipe(profile: &Profile, options: &ReadingOptions) -> Vec<u8> {
    let asked = ReadingOptions { dry_run: false, afresh: false, ..options.clone() };
    let model = format!("{} {}\0", profile.strategy.as_str(), profile.version);
    Sha256::new().chain_update(model).chain_update(asked.encode_to_vec()).finalize()[..16].to_vec()
}

impl<'a> Source<'a> {
    /// The options have their defaults filled in.
    pub fn new(
        document: &'a Document,
        vocabulary: Vocabulary<'a>,
        options: &ReadingOptions,
        profile: &'a Profile,
    ) -> Self {
        let segments = segments(&document.text);
        Self {
            places: places(&document.text, &segments),
            instruction: Instruction::from_caller(Asked::Reading(options)),
            caps: Caps { types: options.max_types() as usize, relations: options.max_relations() as usize },
            checks_support: !options.no_support_check,
            document,
            segments,
            vocabulary,
            profile,
        }
    }

    fn citation(&self, segment: Option<usize>, confidence: Option<f64>) -> Citation {
        let segment = segment.map(|index| &self.segments[index]);
        Citation {
            document: self.document.id.clone(),
            document_revision: self.document.revision,
            segment: segment.map(|segment| segment.index as u32),
            span: segment.and_then(|segment| span(&segment.span)),
            quote: segment.map_or("", |segment| segment.text).into(),
            place: segment.map(|segment| self.places[segment.index].clone()).unwrap_or_default(),
            confidence,
            model: self.profile.name.clone(),
            erased: false,
        }
    }

    /// Refuses a segment that is too long to quote, with the budget's figures if that is passed too.
    fn unquotable(&self, segment: &Segment, prompt: &Prompt) -> Option<Failure> {
        let budget = prompt.budget(self.profile.window);
        let limit = format!("the sentence is over {} bytes long; split it", validate::QUOTE_BYTES);
        (segment.text.len() > validate::QUOTE_BYTES)
            .then(|| Failure::new(Outcome::TooLarge, if budget.fits() { limit } else { budget.to_string() }))
    }
}

/// `None` if the model gives neither yes nor no, which costs the line nothing.
async fn support_of(
    model: &Caching<'_>,
    check: &Check,
    claim: &str,
    usage: &mut Usage,
) -> Result<Option<f64>> {
    Ok(model.ask_for(&check.prompt(claim), usage, support::read_answer).await?.ok())
}

/// Gives a part its outcome and its coverage. `answered` says why a segment has no candidate.
fn conclude(
    mut part: Reading,
    shown: &[Segment],
    answered: Result<impl Fn(usize) -> String, Failure>,
) -> Reading {
    let is_cited = |segment: &&Segment| {
        part.candidates
            .iter()
            .flat_map(|candidate| &candidate.citation)
            .any(|citation| citation.segment == Some(segment.index as u32))
    };
    let uncovered = |segment: &Segment| Uncovered {
        segment: segment.index as u32,
        span: span(&segment.span),
        text: segment.text.into(),
        reason: answered
            .as_ref()
            .map_or_else(|failure| failure.reason.clone(), |reason| reason(segment.index)),
        failed: answered.is_err(),
    };
    let uncovered: Vec<_> = shown.iter().filter(|segment| !is_cited(segment)).map(uncovered).collect();
    let (segments, crowded) = (shown.len() as u32, part.coverage.take().unwrap_or_default().crowded);
    part.coverage =
        Some(Coverage { segments, covered: segments - uncovered.len() as u32, uncovered, crowded });
    let was_asked = part.usage.is_some_and(|usage| usage.prompts() > 0);
    part.set_outcome(answered.map_or_else(
        |failure| failure.outcome,
        |_| if was_asked { Outcome::Ok } else { Outcome::Unspecified },
    ));
    part
}

pub enum Parts<'a> {
    Guided(Box<Guided<'a>>),
    Open(Box<Open<'a>>),
}

impl<'a> Parts<'a> {
    /// Only the guided strategy shows examples, so only it waits for `learned`.
    pub async fn prepare(
        source: &'a Source<'a>,
        learned: impl Future<Output = Result<Learned>>,
    ) -> Result<Self> {
        Ok(match source.profile.strategy {
            Strategy::Guided => Self::Guided(Box::new(Guided::prepare(source, learned.await?).await?)),
            Strategy::Open => Self::Open(Box::new(Open::prepare(source).await?)),
        })
    }

    /// Takes note of each part in turn, whoever read it.
    pub fn remember(&mut self, part: &Reading) {
        match self {
            Self::Guided(guided) => guided.note_cast(part),
            Self::Open(open) => open.note_cast(part),
        }
    }

    /// The first part of these segments.
    pub async fn read(&mut self, model: &Caching<'_>, unread: Range<usize>) -> Result<Reading> {
        match self {
            Self::Guided(guided) => guided.read(model, unread.start).await,
            Self::Open(open) => open.read(model, unread).await,
        }
    }

    /// The prompt and card of the part that starts at this segment, and the segments that it shows.
    pub async fn preview(&self, first: usize) -> Result<(Prompt, Card, Range<usize>)> {
        match self {
            Self::Guided(guided) => guided.preview(first).await,
            Self::Open(open) => open.preview(first).await,
        }
    }
}
