//! The `guided` strategy, for small models: one unit at a time, under a schema. The model answers in words, and the code
//! holds its relations to the vocabulary.
//!
//! Of a sentence, the model lists the facts. A list or a table is taken apart in code, and the model says once for each
//! column or list what its entries mean. Everything before the unit depends on no document, so the model server keeps
//! it in its cache.
//!
//! Take the unit "Ada works for Acme.", in a vocabulary that has the relation `worksFor`:
//!
//! ```text
//! request.rs    builds the prompt: instructions, demonstrations, the vocabulary, examples, and then the unit
//! listings.rs   finds no entries of a list or a table, so sentences.rs sends that prompt
//! facts.rs      reads the answer    {"facts":[["Ada","works for","Acme"]]}
//! relations.rs  matches "works for" to worksFor by its spelling
//! arguments.rs  finds no pronoun or short name to fill out, and keeps the fact: worksFor of "Ada" and "Acme"
//! ```
//!
//! The shared stage then spells that fact as a line, and checks it.

mod arguments;
mod demonstrations;
pub(crate) mod entries;
mod facts;
mod general;
mod helper;
mod listings;
mod meanings;
mod relations;
mod request;
mod sentences;
pub(crate) mod setting;
mod typing;
pub(crate) mod values;
pub(crate) mod wording;
mod worked;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use async_trait::async_trait;
pub(crate) use facts::schema;
pub(crate) use general::is_general;
use lectern_logic::{Name, name};
use lectern_prompt::{Fenced, Prompt};
use lectern_text::changes::UnitChange;
use lectern_text::document::{Document, Unit};
pub use worked::{Example, MOST_EXAMPLES};

use self::helper::Helper;
use self::listings::Listings;
use self::request::PromptPrefix;
use crate::antecedents::{Antecedents, Mentioned};
use crate::card::{Card, Stock, Terms};
use crate::lookup::{Lookup, texts_of, wanted};
use crate::paired::{self, Encoders, Pairing};
use crate::ports::{Failure, Interrupted, Model};
use crate::showing::about_unit;
use crate::strategy::{Draft, Preview, RawFact, Strategy, Task};

/// The most relations and types that one unit may add to the card by naming them.
const NAMED: usize = 16;
/// The most relations that a unit may add by sharing words with them. A small model reads each of them anew
/// for every unit.
const FOUND: usize = 6;

/// The strategy that asks a small model about one unit at a time.
pub struct Guided {
    prompter: Prompter,
    listings: Listings,
    pairing: Option<Pairing>,
}

/// What is the same for every unit of a context.
struct Prompter {
    stock: Stock,
    terms: Terms,
    prefix: PromptPrefix,
    /// Some of the vocabulary or of the examples is not shown.
    is_cut: bool,
}

/// The task, the model and the prompter, which every step that asks the model needs.
#[derive(Clone, Copy)]
struct Reading<'a> {
    task: &'a Task<'a>,
    model: &'a dyn Model,
    prompter: &'a Prompter,
}

/// The outcome of asking the model. A `Failure` costs only one unit, while `Interrupted` stops the reading.
type Answered<T> = Result<Result<T, Failure>, Interrupted>;

/// What the model is told about one unit.
struct Question<'a> {
    unit: &'a Unit<'a>,
    /// The vocabulary that the unit calls for and the context's card lacks.
    picked: Terms,
    /// The context's card, together with what was picked.
    card: Card,
    antecedents: Antecedents,
    /// What was picked, and the unit in its surroundings.
    about: Vec<Fenced>,
    lookup: Lookup,
    is_cut: bool,
}

impl Guided {
    /// Chooses the vocabulary and builds the start of every prompt. The card may take three eighths of the
    /// model's window. If the vocabulary is larger, the card has what the examples use and what goes with
    /// that. `has_more_examples` says that some examples were left out.
    pub async fn prepare(
        task: &Task<'_>,
        examples: &[Example],
        has_more_examples: bool,
    ) -> Result<Self, Interrupted> {
        let stock = Stock::fetch(task.vocabulary, task.caps, task.window * 3 / 8).await?;
        let mut called_for = Vec::new();
        if !stock.has_every_relation() {
            let used = examples.iter().flat_map(Example::literals).map(|literal| Name::from(literal.head()));
            called_for.extend(BTreeSet::from_iter(used));
            let relations = stock.terms(task.vocabulary, called_for.clone()).await?.relations;
            let types = relations.into_iter().flat_map(|relation| relation.constraints.items);
            called_for.extend(types.map(|constraint| constraint.kind).filter(|kind| &**kind != name::THING));
        }
        let terms = stock.card(task.vocabulary, called_for, "").await?;
        let prefix = PromptPrefix::new(&Card::of(&terms), terms.detail, examples, task.window);
        let is_cut = terms.is_cut() || prefix.is_cut || has_more_examples;
        let prompter = Prompter { stock, terms, prefix, is_cut };
        Ok(Self { prompter, listings: Listings::of(task.document), pairing: None })
    }

    /// Makes this the [`paired`](crate::paired) strategy, in which the encoders read what prose they can, and check
    /// the model's lines. They are left out if the document is not in English.
    pub fn paired_with(self, encoders: Arc<dyn Encoders>, document: &Document) -> Self {
        Self { pairing: paired::is_in_english(document).then(|| Pairing::new(encoders)), ..self }
    }
}

#[async_trait]
impl Strategy for Guided {
    async fn read(
        &mut self,
        task: &Task<'_>,
        model: &dyn Model,
        mentioned: &Mentioned,
        unread: Range<usize>,
    ) -> Result<Draft, Interrupted> {
        let unit = &task.document.units[unread.start];
        let mut draft = Draft { units: unit.index..unit.index + 1, ..Draft::default() };
        if let Some(reason) = reason_to_skip(task, unit) {
            draft.reasons.insert(unit.index, reason.into());
            return Ok(draft);
        }
        let antecedents = Antecedents::new(task.document, unit, mentioned);
        let mut question = self.prompter.question(task, unit, antecedents).await?;
        draft.is_vocabulary_cut = question.is_cut;
        let prompt = self.prompter.prefix.for_facts(task, &question);
        if let Some(failure) = task.unquotable(unit, &prompt) {
            return Ok(Draft { failure: Some(failure), ..draft });
        }
        let reading = Reading { task, model, prompter: &self.prompter };
        let mut listed = match self.listings.read(reading, &mut question).await? {
            Ok(listed) => listed,
            Err(failure) => return Ok(Draft { failure: Some(failure), ..draft }),
        };
        let mut helper = Helper::of(self.pairing.as_mut(), task, unit).await?;
        let (of_entries, mut statements) =
            (helper.checked(&question, listed.facts, false).await?, Vec::new());
        if let Some(rest) = &listed.rest {
            let paired = helper.read(task, &question, rest).await?.unwrap_or_default();
            statements.extend(paired.statements);
            if paired.is_whole {
                draft.is_crowded = paired.is_crowded;
                listed.reason = "it states none of the vocabulary's relations between its names";
            } else {
                let stated = sentences::read(reading, &mut helper, mentioned, &mut question, prompt, rest);
                let stated = match stated.await? {
                    Ok(stated) => stated,
                    Err(failure) => return Ok(Draft { failure: Some(failure), ..draft }),
                };
                draft.is_crowded = stated.is_crowded;
                listed.reason = stated.reason;
                let count = stated.facts.len();
                let kept = helper.checked(&question, stated.facts, rest.is_a_sentence).await?;
                draft.unreadable = stated.unreadable + count - kept.len();
                if kept.len() < count {
                    listed.reason = "it does not say what the model made of it";
                }
                // Of two equal lines the first is kept, and one that both readers give need not be hesitant.
                statements.splice(..0, kept);
            }
        }
        draft.facts = of_entries
            .into_iter()
            .chain(statements)
            .map(|statement| RawFact { unit: Some(unit.index), statement })
            .collect();
        draft.reasons.insert(unit.index, listed.reason.into());
        draft.lacking = listed.lacking.into_iter().map(|label| (unit.index, label)).collect();
        Ok(Draft { card: question.card, lookup: question.lookup, ..draft })
    }

    async fn preview(&self, task: &Task<'_>, first: usize) -> Result<Option<Preview>, Interrupted> {
        let later = &task.document.units[first..];
        let readable = later.iter().find(|unit| reason_to_skip(task, unit).is_none());
        let Some(unit) = readable.or(later.first()) else { return Ok(None) };
        let antecedents = Antecedents::new(task.document, unit, &Mentioned::default());
        let question = self.prompter.question(task, unit, antecedents).await?;
        let prompt = meanings::first_prompt(task, &self.prompter.prefix.prompt, &question);
        let prompt = prompt.unwrap_or_else(|| self.prompter.prefix.for_facts(task, &question));
        let resolutions = question.lookup.roster.resolve(unit);
        let mut terms = self.prompter.terms.clone();
        terms.types.extend(question.picked.types);
        terms.relations.extend(question.picked.relations);
        terms.dropped.more |= question.is_cut && !terms.is_cut();
        Ok(Some(Preview { prompt, terms, resolutions, units: unit.index..unit.index + 1 }))
    }

    fn widened<'d>(
        &self,
        earlier: &Document,
        current: &Document,
        changes: Vec<UnitChange<'d>>,
    ) -> Vec<UnitChange<'d>> {
        if self.pairing.is_some() { paired::by_reach(earlier, current, changes) } else { changes }
    }

    fn opening(&self) -> Option<&Prompt> {
        Some(&self.prompter.prefix.prompt)
    }
}

impl Prompter {
    /// Gives the terms that the text names and, if the card lacks some relations, those that share the most
    /// words with the text. The result is marked as cut if the text names too many.
    async fn picked(&self, task: &Task<'_>, mut named: Vec<Name>, text: &str) -> Result<Terms, Interrupted> {
        named.retain(|term| name::is_common(term) && !self.terms.holds(term) && &**term != name::THING);
        let mut named = Vec::from_iter(BTreeSet::from_iter(named));
        let more = named.len() > NAMED;
        named.truncate(NAMED);
        let mut picked = self.stock.terms(task.vocabulary, named).await?;
        let found = self.stock.found(task.vocabulary, text).await?;
        // Those on the card keep their places, so that they crowd out the less likely.
        for relation in self.stock.terms(task.vocabulary, found).await?.relations.into_iter().take(FOUND) {
            if !self.terms.holds(&relation.representative) && !picked.holds(&relation.representative) {
                picked.relations.push(relation);
            }
        }
        picked.dropped.more = more;
        Ok(picked)
    }

    /// Gathers all that the model is told about the unit.
    async fn question<'a>(
        &self,
        task: &Task<'_>,
        unit: &'a Unit<'a>,
        antecedents: Antecedents,
    ) -> Result<Question<'a>, Interrupted> {
        let surroundings = task.document.surroundings(unit);
        let texts = texts_of(unit, &surroundings);
        let asked = wanted(texts.iter().copied());
        let mut lookup = Lookup::default();
        lookup.add(task.vocabulary, asked).await?;
        // What is around a sentence seldom gives its relation, as it does an entry's.
        let searched = if entries::is_listed(task.document, unit) { &texts[..] } else { &texts[..1] };
        let named = searched.iter().flat_map(|text| lookup.roster.named_in(text)).collect();
        let picked = self.picked(task, named, &searched.join("\n")).await?;
        let own_card = Card::of(&picked);
        let unit_blocks = about_unit(&surroundings, &antecedents, unit.text);
        let about = request::vocabulary(&own_card).into_iter().chain(unit_blocks);
        Ok(Question {
            unit,
            card: self.prefix.card.joined(&own_card),
            about: about.collect(),
            is_cut: self.is_cut || picked.is_cut(),
            picked,
            antecedents,
            lookup,
        })
    }
}

/// Says why the model is not asked about the unit, if there is a reason.
fn reason_to_skip(task: &Task, unit: &Unit) -> Option<&'static str> {
    let reasons = [
        (unit.is_heading() && !task.document.has_lead_in(unit), "a heading"),
        (unit.text.ends_with(['?', '？']) && !unit.is_tabular(), "a question"),
        (!unit.text.contains(name::is_name_char), "no words"),
        (entries::is_only_a_placeholder(unit), "a placeholder"),
        (entries::is_only_a_label(unit), "it only introduces what follows"),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}
