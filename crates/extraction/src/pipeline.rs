//! A strategy with the shared stage after it, reading one document a part at a time.

use std::collections::HashSet;
use std::ops::Range;

use lectern_logic::Value;
use lectern_text::changes::{UnitChange, by_unit};
use lectern_text::document::Document;

use crate::antecedents::Mentioned;
use crate::ports::{FailureKind, Interrupted, Model};
use crate::shared::support::Checker;
use crate::shared::{self, ReadLine};
use crate::strategy::{Preview, Strategy, Task};

/// The reading of one document, with what it remembers of the parts so far.
pub struct Pipeline<'a> {
    task: Task<'a>,
    strategy: Box<dyn Strategy>,
    mentioned: Mentioned,
    checker: Checker,
}

impl<'a> Pipeline<'a> {
    /// Starts a reading that remembers nothing yet.
    pub fn new(task: Task<'a>, strategy: Box<dyn Strategy>) -> Self {
        let checker = Checker::new(strategy.opening(), task.window);
        Self { task, strategy, mentioned: Mentioned::default(), checker }
    }

    /// Gives the document that is being read.
    pub fn document(&self) -> &'a Document<'a> {
        self.task.document
    }

    /// Reads the first part of the `unread` units. Every earlier part must have been remembered.
    pub async fn read(&mut self, model: &dyn Model, unread: Range<usize>) -> Result<Part, Interrupted> {
        let mut draft = self.strategy.read(&self.task, model, &self.mentioned, unread).await?;
        let mut grounded = shared::lines(&self.task, &self.mentioned, &mut draft).await?;
        if self.task.checks_support {
            self.checker.check(&self.task, model, &draft.card, &mut grounded).await?;
        }
        let lines = Vec::from_iter(grounded.into_iter().map(|grounded| grounded.line));
        let cited = HashSet::<usize>::from_iter(lines.iter().filter_map(|line| line.unit));
        let with_reason = |unit: usize| {
            let reason = draft.failure.as_ref().map(|failure| &failure.reason).or(draft.reasons.get(&unit));
            (unit, reason.cloned().unwrap_or_default())
        };
        Ok(Part {
            uncovered: draft.units.clone().filter(|unit| !cited.contains(unit)).map(with_reason).collect(),
            crowded: if draft.is_crowded { draft.units.clone().collect() } else { Vec::new() },
            failure: draft.failure.map(|failure| failure.kind),
            unreadable: draft.unreadable + draft.facts.len() - lines.len(),
            lacking: draft.lacking,
            is_vocabulary_cut: draft.is_vocabulary_cut,
            units: draft.units,
            lines,
        })
    }

    /// Takes note of each part in turn, whether it was read now or kept from before. A line that cites no unit goes
    /// with the first.
    pub fn remember(&mut self, units: Range<usize>, lines: &[Remembered]) {
        for unit in &self.task.document.units[units.clone()] {
            let own = lines.iter().filter(|line| line.unit.unwrap_or(units.start) == unit.index);
            self.mentioned.note(unit, own.map(|line| (&line.sentence, &line.words[..])));
        }
    }

    /// Gives the first prompt that a reading from this unit on would send, without asking the model.
    pub async fn preview(&self, first: usize) -> Result<Option<Preview>, Interrupted> {
        self.strategy.preview(&self.task, first).await
    }

    /// Says for each unit whether its answer in an earlier revision still holds.
    pub fn changes<'e>(&'e self, earlier: &Document<'e>) -> Vec<UnitChange<'e>> {
        self.strategy.widened(earlier, self.task.document, by_unit(earlier, self.task.document))
    }
}

/// What some consecutive units gave.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub units: Range<usize>,
    pub lines: Vec<ReadLine>,
    /// Each unit that gave no line, with the reason.
    pub uncovered: Vec<(usize, String)>,
    /// The units that may hold more than the model's window had room for.
    pub crowded: Vec<usize>,
    pub failure: Option<FailureKind>,
    /// What a unit states and the vocabulary has no relation for.
    pub lacking: Vec<(usize, String)>,
    /// How many items of the answers made no line.
    pub unreadable: usize,
    pub is_vocabulary_cut: bool,
}

/// A grounded line of a part that has been read.
pub struct Remembered {
    pub unit: Option<usize>,
    pub sentence: Value,
    pub words: Vec<String>,
}
