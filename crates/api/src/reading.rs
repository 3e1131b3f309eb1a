//! What the reader's messages imply, for the service and its clients alike.

use std::ops::AddAssign;

use crate::logic::Uncovered;
use crate::reader::{Job, JobKind, JobState, ReadWith, Reading, ReadingOptions, Usage};

const PIECE_BYTES: usize = 1024 * 1024;

/// Cuts a document's text into the pieces in which it is streamed.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(text.floor_char_boundary(PIECE_BYTES));
        if piece.is_empty() { None } else { Some(piece) }
    })
}

impl ReadingOptions {
    /// Names the model, if one is asked.
    pub fn asked_model(&self) -> Option<&str> {
        matches!(self.read_with(), ReadWith::Unspecified | ReadWith::Both).then_some(&self.model)
    }

    /// Says whether the learned reader reads, with the model or without.
    pub fn uses_learned(&self) -> bool {
        matches!(self.read_with(), ReadWith::Learned | ReadWith::Both)
    }
}

impl Job {
    /// Names the model that the job asks, or that the jobs which it queues will ask.
    pub fn model(&self) -> Option<&str> {
        let model = self.options.as_ref().and_then(ReadingOptions::asked_model);
        model.or(self.selection.as_ref().map(|selection| selection.model.as_str()))
    }

    /// Names what its `segments` count.
    pub fn segments_are(&self) -> &'static str {
        match self.kind() {
            _ if self.learning.is_some() => "steps",
            JobKind::Draft => "documents",
            _ => "sentences",
        }
    }

    /// Says whether the job is done, has failed or was cancelled.
    pub fn has_ended(&self) -> bool {
        matches!(self.state(), JobState::Done | JobState::Failed | JobState::Cancelled)
    }
}

impl Reading {
    /// Counts the sentences that were read.
    pub fn segments(&self) -> usize {
        self.coverage.as_ref().map_or(1, |coverage| coverage.segments as usize)
    }

    /// Lists the sentences that the model failed on.
    pub fn failures(&self) -> impl Iterator<Item = &Uncovered> {
        self.coverage.iter().flat_map(|coverage| &coverage.uncovered).filter(|segment| segment.failed)
    }

    /// Says whether some part failed that another try might read.
    pub fn may_read_more(&self) -> bool {
        self.failures().any(|segment| !segment.too_large)
    }

    /// Says whether the model failed on any sentence.
    pub fn has_failures(&self) -> bool {
        self.failures().next().is_some()
    }
}

impl Usage {
    /// Counts the prompts, whether they went to the model or were answered from the cache.
    pub fn prompts(self) -> u32 {
        self.turns + self.cached
    }
}

impl AddAssign for Usage {
    fn add_assign(&mut self, more: Self) {
        self.turns += more.turns;
        self.attempts += more.attempts;
        self.estimated_prompt_tokens += more.estimated_prompt_tokens;
        self.prompt_tokens += more.prompt_tokens;
        self.answer_tokens += more.answer_tokens;
        self.cut_prompts += more.cut_prompts;
        self.cached += more.cached;
    }
}
