//! The facts of a list's or a table's entries.
//!
//! What the entries of a column or a list mean is asked once, of the first of them. So a table costs the same few
//! questions however long it is, and all its rows are read alike.

use std::collections::HashMap;

use lectern_text::document::{Document, Unit, UnitKey};
use lectern_text::mentions::spelled_as;
use lectern_text::naming::without_article;
use lectern_text::outline::BlockKind;

use super::entries::{Entry, Position, entries, is_listed};
use super::meanings::{self, Asked, Meaning};
use super::setting::Setting;
use super::values::word_count;
use super::{Answered, Question, Reading};
use crate::antecedents::Antecedents;
use crate::fact::Fact;
use crate::ports::FailureKind;

/// The entries that have one label in the same surroundings.
type Group = (UnitKey, String);

/// What the model has said so far about the columns and lists of one document.
pub struct Listings {
    /// The first unit of each group.
    first: HashMap<Group, usize>,
    meanings: HashMap<Group, Option<Meaning>>,
    /// It stays true until the model fails to answer in the form that is asked for. All units are then read as sentences.
    can_ask: bool,
}

/// The words of a unit that its entries leave to be read as a sentence is.
pub struct Rest {
    /// The words that are left, or `None` if all of the unit is.
    words: Option<String>,
    /// The unit's words. An aside is about something in them, and not about whom the lead-in names.
    unit: String,
    pub is_a_sentence: bool,
}

/// The facts that a unit's entries give, and what is left of the unit to read.
pub struct Listed {
    pub facts: Vec<Fact>,
    pub rest: Option<Rest>,
    /// The labels that no relation of the vocabulary means.
    pub lacking: Vec<String>,
    /// Why there is no line, should there be none.
    pub reason: &'static str,
}

const NO_RELATION: &str = "the vocabulary has no relation for it";
const NO_SUBJECT: &str = "the cell that would say what the row is about is empty";

impl Listings {
    /// Finds the first unit of each group of entries, and asks nothing yet.
    pub fn of(document: &Document) -> Self {
        let mut first = HashMap::new();
        let listed = document.units.iter().filter(|unit| is_listed(document, unit));
        // A row without a subject shows poorly what its columns mean.
        let (without, with): (Vec<_>, Vec<_>) = listed.partition(|unit| has_no_subject(document, unit));
        for unit in with.into_iter().chain(without) {
            let surroundings = document.surroundings(unit);
            let place = UnitKey::new("", &surroundings);
            for entry in entries(document, unit, &surroundings) {
                first.entry((place, entry.label)).or_insert(unit.index);
            }
        }
        Self { first, meanings: HashMap::new(), can_ask: true }
    }

    /// Gives what the group's entries mean, and asks the model only the first time.
    async fn meaning(&mut self, reading: Reading<'_>, group: Group) -> Answered<Option<Meaning>> {
        let Reading { task, model, prompter } = reading;
        if let Some(known) = self.meanings.get(&group) {
            return Ok(Ok(known.clone()));
        }
        let unit = &task.document.units[self.first[&group]];
        let question = prompter.question(task, unit, Antecedents::default()).await?;
        let setting = Setting::of(task.document, unit);
        let Some(entry) = setting.entries.iter().find(|entry| entry.label == group.1) else {
            return Ok(Ok(None));
        };
        let opening = &prompter.prefix.prompt;
        let asked = Asked { task, opening, question: &question, setting: &setting, entry };
        let meaning = meanings::ask(model, asked).await?;
        if let Ok(meaning) = &meaning {
            self.meanings.insert(group, meaning.clone());
        }
        Ok(meaning)
    }

    /// Gives the facts of the unit's entries, and adds the relations that they use to the question's card.
    pub async fn read(&mut self, reading: Reading<'_>, question: &mut Question<'_>) -> Answered<Listed> {
        let document = reading.task.document;
        let unit = question.unit;
        let setting = Setting::of(document, unit);
        if setting.entries.is_empty() || !self.can_ask {
            return Ok(Ok(Listed::as_a_whole(!is_listed(document, unit) || !self.can_ask)));
        }
        let place = UnitKey::new("", &setting.surroundings);
        let (mut facts, mut rest, mut lacking) = (Vec::new(), Vec::<&str>::new(), Vec::new());
        for entry in &setting.entries {
            let meaning = match self.meaning(reading, (place, entry.label.clone())).await? {
                Ok(meaning) => meaning,
                Err(failure) if failure.kind == FailureKind::Unparseable => {
                    self.can_ask = false;
                    return Ok(Ok(Listed::as_a_whole(true)));
                }
                // The first of the group may be too large where this one is not.
                Err(failure) if failure.kind == FailureKind::TooLarge => {
                    return Ok(Ok(Listed::as_a_whole(false)));
                }
                Err(failure) => return Ok(Err(failure)),
            };
            rest.extend(&entry.rest);
            match meaning {
                Some(meaning) => {
                    facts.extend(meaning.facts(entry, &setting));
                    question.card.add(meaning.relation);
                }
                None if may_state_more(entry, document, unit) => return Ok(Ok(Listed::as_a_whole(false))),
                None if matches!(entry.position, Position::Cell | Position::Labelled) => {
                    lacking.push(entry.label.clone())
                }
                None => {}
            }
        }
        let words = rest.join("\n");
        let rest = if words.is_empty() {
            None
        } else {
            Some(Rest { words: Some(words), unit: unit.text.into(), is_a_sentence: false })
        };
        let reason = if has_no_subject(document, unit) { NO_SUBJECT } else { NO_RELATION };
        Ok(Ok(Listed { facts, rest, lacking, reason }))
    }
}

impl Rest {
    /// Says whether the fact takes its arguments from the words that are left.
    pub fn is_drawn_on_by(&self, fact: &Fact) -> bool {
        let given_by = |text: &str| {
            fact.arguments.iter().filter(|words| spelled_as(without_article(words), text).is_some()).count()
        };
        let is_about_the_unit =
            |rest: &str| rest == self.unit || given_by(&self.unit) >= fact.arguments.len().min(2);
        self.words.as_deref().is_none_or(|rest| given_by(rest) > 0 && is_about_the_unit(rest))
    }
}

impl Listed {
    /// Gives no facts, and leaves all of the unit to be read as a sentence is.
    fn as_a_whole(is_a_sentence: bool) -> Self {
        let rest = Some(Rest { words: None, unit: String::new(), is_a_sentence });
        Self { facts: Vec::new(), rest, lacking: Vec::new(), reason: NO_RELATION }
    }
}

/// Says whether an entry with no relation is worth reading as a sentence. A value with a few words in it may
/// be a clause, and a lead-in may say what no relation does yet.
fn may_state_more(entry: &Entry, document: &Document, unit: &Unit) -> bool {
    let is_clause = entry.values.iter().any(|value| word_count(value) > 2);
    !unit.is_tabular() && (is_clause || entry.position == Position::Bare && document.has_lead_in(unit))
}

fn has_no_subject(document: &Document, unit: &Unit) -> bool {
    unit.kind == BlockKind::Row && Setting::key_of(document, unit).is_none()
}
