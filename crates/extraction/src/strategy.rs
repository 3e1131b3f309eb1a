//! The one interface of the ways of reading.

use std::collections::HashMap;
use std::ops::Range;

use async_trait::async_trait;
use lectern_logic::limits::QUOTE_BYTES;
use lectern_logic::{Strength, Value};
use lectern_prompt::{Instruction, Prompt, Thresholds};
use lectern_text::changes::UnitChange;
use lectern_text::document::{Document, Unit};
use lectern_text::resolution::Resolution;

use crate::antecedents::Mentioned;
use crate::card::{Caps, Card, Terms};
use crate::fact::Fact;
use crate::lookup::Lookup;
use crate::ports::{Failure, FailureKind, Interrupted, Model, Vocabulary};
use crate::table::rows::MappedFact;

/// A way of finding the facts in a document's units.
#[async_trait]
pub trait Strategy: Send + Sync {
    /// Reads as many of the first `unread` units as it takes at once, which is at least one.
    async fn read(
        &mut self,
        task: &Task<'_>,
        model: &dyn Model,
        mentioned: &Mentioned,
        unread: Range<usize>,
    ) -> Result<Draft, Interrupted>;

    /// Gives the first prompt that a reading from this unit on would send, or `None` if it would send none.
    async fn preview(&self, task: &Task<'_>, first: usize) -> Result<Option<Preview>, Interrupted>;

    /// Takes what became of each unit by itself, and adds the units that must be read again with those, if it reads
    /// several at once.
    fn widened<'d>(
        &self,
        earlier: &Document,
        current: &Document,
        changes: Vec<UnitChange<'d>>,
    ) -> Vec<UnitChange<'d>>;

    /// Gives the messages that its support checks should start with, if a server can keep them from the prompts that
    /// read.
    fn opening(&self) -> Option<&Prompt>;
}

/// A document, and the conditions under which it is read.
pub struct Task<'a> {
    pub document: &'a Document<'a>,
    pub vocabulary: &'a dyn Vocabulary,
    /// The context in which its lines are filed.
    pub context: &'a str,
    /// The size of the model's window, in tokens.
    pub window: usize,
    pub thresholds: Thresholds,
    pub caps: Caps,
    pub instruction: Option<Instruction>,
    pub checks_support: bool,
}

impl Task<'_> {
    /// Refuses a unit that is too long to quote, with the budget's figures if that is passed too.
    pub(crate) fn unquotable(&self, unit: &Unit, prompt: &Prompt) -> Option<Failure> {
        let budget = prompt.budget(self.window);
        let limit = format!("the sentence is over {QUOTE_BYTES} bytes long; split it");
        let reason = if budget.fits() { limit } else { budget.to_string() };
        (unit.text.len() > QUOTE_BYTES).then_some(Failure { kind: FailureKind::TooLarge, reason })
    }
}

/// A prompt for some units, with the terms that it shows and those that the units' words name.
pub struct Preview {
    pub prompt: Prompt,
    pub terms: Terms,
    pub resolutions: Vec<Resolution>,
    pub units: Range<usize>,
}

/// What a model said, in the form that its strategy asks for.
pub enum Statement {
    /// A relation, and arguments that are the text's words.
    InWords(Fact),
    /// The same, found by the learned reader. Its words are cut from the text, and its confidence stands in for the
    /// support check.
    Learned { fact: Fact, is_sure: bool },
    /// The same, with the chance that an entailment model gave it, which stands in for the support check.
    Judged { fact: Fact, support: f64, is_hesitant: bool },
    /// The same, from a table's cell. A person accepted its mapping, which stands in for the support check.
    Mapped(MappedFact),
    /// Any sentence of the language, such as a rule.
    Written { sentence: Value, strength: Strength, confidence: Option<f64>, time: Option<WrittenTime> },
}

/// A period as a model wrote it. Each part may be empty.
#[derive(Default)]
pub struct WrittenTime {
    pub from: String,
    pub until: String,
    /// The words that it says gave them.
    pub words: String,
}

/// A statement that has not yet been spelled or checked.
pub struct RawFact {
    /// The unit that is said to state it.
    pub unit: Option<usize>,
    pub statement: Statement,
}

/// What a strategy found in some consecutive units.
#[derive(Default)]
pub struct Draft {
    pub units: Range<usize>,
    pub facts: Vec<RawFact>,
    /// Why a unit has no line, should it end with none.
    pub reasons: HashMap<usize, String>,
    pub failure: Option<Failure>,
    /// The answer filled the model's window, or there were too many names to pair, so the units may hold more.
    pub is_crowded: bool,
    /// What a unit states and the vocabulary has no relation for.
    pub lacking: Vec<(usize, String)>,
    /// How many items of the answer are no facts.
    pub unreadable: usize,
    /// A card with every relation of the vocabulary that the facts use and the model was shown.
    pub card: Card,
    pub is_vocabulary_cut: bool,
    /// What was looked up already.
    pub lookup: Lookup,
}
