//! The facts of a list's or a table's entries.
//!
//! What the entries of a column or a list mean is asked once, of the first of them. So a table costs the same few
//! questions however long it is, and all its rows are read alike.

use std::collections::HashMap;

use lectern_prompt::Prompt;
use lectern_text::document::{Document, Unit, UnitKey};
use lectern_text::mentions::spelled_as;
use lectern_text::naming::without_article;

use super::entries::{Entry, Position, entries, is_listed};
use super::meanings::{self, Asked, Meaning};
use super::setting::Setting;
use super::{Prompter, Question};
use crate::cast::Cast;
use crate::fact::Fact;
use crate::ports::{Failure, FailureKind, Interrupted, Model};
use crate::strategy::Task;

/// The entries that have one label in the same surroundings.
type Group = (UnitKey, String);

pub struct Listings {
    /// The first unit of each group.
    first: HashMap<Group, usize>,
    meanings: HashMap<Group, Option<Meaning>>,
    /// It stays true until the model fails to answer in the form that is asked for. All units are then read as sentences.
    can_ask: bool,
}

/// The words of a unit that its entries leave to be read as a sentence is.
pub struct Rest {
    /// `None` stands for all of the unit.
    words: Option<String>,
    pub is_a_sentence: bool,
}

pub struct Listed {
    pub facts: Vec<Fact>,
    pub rest: Option<Rest>,
    /// The labels that no relation of the vocabulary means.
    pub lacking: Vec<String>,
}

impl Rest {
    pub fn is_drawn_on_by(&self, fact: &Fact) -> bool {
        let has = |rest: &String| {
            fact.arguments.iter().any(|words| spelled_as(without_article(words), rest).is_some())
        };
        self.words.as_ref().is_none_or(has)
    }
}

impl Listed {
    fn as_a_whole(is_a_sentence: bool) -> Self {
        Self { facts: Vec::new(), rest: Some(Rest { words: None, is_a_sentence }), lacking: Vec::new() }
    }
}

/// The question that a unit's reading starts with, if it has entries.
pub fn first_prompt(task: &Task, prompter: &Prompter, question: &Question) -> Option<Prompt> {
    let setting = Setting::of(task.document, question.unit);
    let entry = setting.entries.iter().find(|entry| setting.may_have_a_meaning(entry))?;
    meanings::first_prompt(Asked {
        task,
        opening: &prompter.opening.prompt,
        question,
        setting: &setting,
        entry,
    })
}

/// A value with a few words in it may be a clause, and a lead-in may say what no relation does yet.
fn may_state_more(entry: &Entry, document: &Document, unit: &Unit) -> bool {
    let is_clause = entry.values.iter().any(|value| value.split_whitespace().count() > 2);
    !unit.is_tabular() && (is_clause || entry.position == Position::Bare && document.has_lead_in(unit))
}

impl Listings {
    pub fn of(document: &Document) -> Self {
        let mut first = HashMap::new();
        for unit in document.units.iter().filter(|unit| is_listed(document, unit)) {
            let surroundings = document.surroundings(unit);
            let place = UnitKey::new("", &surroundings);
            for entry in entries(document, unit, &surroundings) {
                first.entry((place, entry.label)).or_insert(unit.index);
            }
        }
        Self { first, meanings: HashMap::new(), can_ask: true }
    }

    async fn meaning(
        &mut self,
        task: &Task<'_>,
        model: &dyn Model,
        prompter: &Prompter,
        group: Group,
    ) -> Result<Result<Option<Meaning>, Failure>, Interrupted> {
        if let Some(known) = self.meanings.get(&group) {
            return Ok(Ok(known.clone()));
        }
        let unit = &task.document.units[self.first[&group]];
        let (question, setting) =
            (prompter.question(task, unit, Cast::default()).await?, Setting::of(task.document, unit));
        let Some(entry) = setting.entries.iter().find(|entry| entry.label == group.1) else {
            return Ok(Ok(None));
        };
        let asked =
            Asked { task, opening: &prompter.opening.prompt, question: &question, setting: &setting, entry };
        let meaning = meanings::ask(model, asked).await?;
        if let Ok(meaning) = &meaning {
            self.meanings.insert(group, meaning.clone());
        }
        Ok(meaning)
    }

    /// It adds the relations that it uses to the question's card.
    pub async fn read(
        &mut self,
        task: &Task<'_>,
        model: &dyn Model,
        prompter: &Prompter,
        question: &mut Question<'_>,
    ) -> Result<Result<Listed, Failure>, Interrupted> {
        let (document, unit) = (task.document, question.unit);
        let setting = Setting::of(document, unit);
        if setting.entries.is_empty() || !self.can_ask {
            return Ok(Ok(Listed::as_a_whole(!is_listed(document, unit) || !self.can_ask)));
        }
        let place = UnitKey::new("", &setting.surroundings);
        let (mut facts, mut rest, mut lacking) = (Vec::new(), Vec::<&str>::new(), Vec::new());
        for entry in &setting.entries {
            let meaning = match self.meaning(task, model, prompter, (place, entry.label.clone())).await? {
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
        let rest = Some(rest.join("\n")).filter(|words| !words.is_empty());
        Ok(Ok(Listed {
            facts,
            rest: rest.map(|words| Rest { words: Some(words), is_a_sentence: false }),
            lacking,
        }))
    }
}
