//! The `guided` strategy, for small models: one unit at a time, under a schema. The model answers in words, and the code
//! holds its relations to the vocabulary.
//!
//! Of a sentence, the model lists the facts. A list or a table is taken apart in code, and the model says once for each
//! column or list what its entries mean. Everything before the unit depends on no document, so the model server keeps
//! it in its cache.

mod arguments;
mod demonstrations;
mod entries;
mod facts;
mod general;
mod listings;
mod meanings;
mod relations;
mod request;
mod sentences;
mod setting;
mod typing;
mod values;
mod wording;
mod worked;

use std::collections::BTreeSet;
use std::ops::Range;

use async_trait::async_trait;
pub(crate) use facts::schema;
use lectern_logic::{Name, name};
use lectern_prompt::{Fenced, Prompt};
use lectern_text::document::Unit;
pub use worked::{Example, MOST_EXAMPLES};

use self::listings::Listings;
use self::request::PromptPrefix;
use crate::antecedents::{Antecedents, Mentioned};
use crate::card::{Card, Stock, Terms};
use crate::lookup::{Lookup, texts_of, wanted};
use crate::ports::{Interrupted, Model};
use crate::showing::about_unit;
use crate::strategy::{Draft, Preview, RawFact, Statement, Strategy, Task};

/// Relations and types that one unit may add to the card by naming them.
const NAMED: usize = 16;
/// Relations that it may add by sharing words with them. A small model reads each of them anew for every unit.
const FOUND: usize = 6;

pub struct Guided {
    prompter: Prompter,
    listings: Listings,
}

/// What is the same for every unit of a context.
struct Prompter {
    stock: Stock,
    terms: Terms,
    opening: PromptPrefix,
    /// Some of the vocabulary or of the examples is not shown.
    is_cut: bool,
}

/// What the model is told about one unit.
struct Question<'a> {
    unit: &'a Unit<'a>,
    /// The vocabulary that the unit calls for and the context's card lacks.
    picked: Terms,
    /// The context's, with what was picked.
    card: Card,
    cast: Antecedents,
    /// What was picked, and the unit in its surroundings.
    about: Vec<Fenced>,
    lookup: Lookup,
    is_cut: bool,
}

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

impl Guided {
    /// The card may take three eighths of the model's window. If the vocabulary is larger, the card has what the
    /// examples use and what goes with that. `has_more_examples` says that some were left out.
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
        let opening = PromptPrefix::new(&Card::of(&terms), terms.detail, examples, task.window);
        let is_cut = terms.is_cut() || opening.is_cut || has_more_examples;
        Ok(Self {
            prompter: Prompter { stock, terms, opening, is_cut },
            listings: Listings::of(task.document),
        })
    }
}

impl Prompter {
    /// The terms that the text names and, if the card lacks some relations, those that share the most words with it.
    /// It is cut if the text names too many.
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

    async fn question<'a>(
        &self,
        task: &Task<'_>,
        unit: &'a Unit<'a>,
        cast: Antecedents,
    ) -> Result<Question<'a>, Interrupted> {
        let (surroundings, mut lookup) = (task.document.surroundings(unit), Lookup::default());
        let texts = texts_of(unit, &surroundings);
        let asked = wanted(texts.iter().copied());
        lookup.add(task.vocabulary, asked).await?;
        // What is around a sentence seldom gives its relation, as it does an entry's.
        let content_words = if entries::is_listed(task.document, unit) { &texts[..] } else { &texts[..1] };
        let named = content_words.iter().flat_map(|text| lookup.roster.named_in(text)).collect();
        let picked = self.picked(task, named, &content_words.join("\n")).await?;
        let own_card = Card::of(&picked);
        let about =
            request::vocabulary(&own_card).into_iter().chain(about_unit(&surroundings, &cast, unit.text));
        Ok(Question {
            unit,
            card: self.opening.card.joined(&own_card),
            about: about.collect(),
            is_cut: self.is_cut || picked.is_cut(),
            picked,
            cast,
            lookup,
        })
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
        let mut question =
            self.prompter.question(task, unit, Antecedents::new(task.document, unit, mentioned)).await?;
        draft.is_vocabulary_cut = question.is_cut;
        let prompt = self.prompter.opening.for_facts(task, &question);
        let listed = match task.unquotable(unit, &prompt) {
            Some(failure) => Err(failure),
            None => self.listings.read(task, model, &self.prompter, &mut question).await?,
        };
        let listed = match listed {
            Ok(listed) => listed,
            Err(failure) => return Ok(Draft { failure: Some(failure), ..draft }),
        };
        let (mut facts, mut reason) = (listed.facts, listed.reason);
        if let Some(rest) = &listed.rest {
            match sentences::read(task, model, &self.prompter, mentioned, &mut question, prompt, rest).await?
            {
                Ok(read) => {
                    (draft.unreadable, draft.is_crowded, reason) =
                        (read.unreadable, read.is_crowded, read.reason);
                    facts.extend(read.facts);
                }
                Err(failure) => return Ok(Draft { failure: Some(failure), ..draft }),
            }
        }
        let raw = |fact| RawFact { unit: Some(unit.index), statement: Statement::InWords(fact) };
        draft.facts = facts.into_iter().map(raw).collect();
        draft.reasons.insert(unit.index, reason.into());
        draft.lacking = listed.lacking.into_iter().map(|label| (unit.index, label)).collect();
        Ok(Draft { card: question.card, lookup: question.lookup, ..draft })
    }

    async fn preview(&self, task: &Task<'_>, first: usize) -> Result<Option<Preview>, Interrupted> {
        let later = &task.document.units[first..];
        let Some(unit) = later.iter().find(|unit| reason_to_skip(task, unit).is_none()).or(later.first())
        else {
            return Ok(None);
        };
        let question = self
            .prompter
            .question(task, unit, Antecedents::new(task.document, unit, &Mentioned::default()))
            .await?;
        let prompt = listings::first_prompt(task, &self.prompter, &question);
        let prompt = prompt.unwrap_or_else(|| self.prompter.opening.for_facts(task, &question));
        let (resolutions, mut terms) = (question.lookup.roster.resolve(unit), self.prompter.terms.clone());
        terms.types.extend(question.picked.types);
        terms.relations.extend(question.picked.relations);
        terms.dropped.more |= question.is_cut && !terms.is_cut();
        Ok(Some(Preview { prompt, terms, resolutions, units: unit.index..unit.index + 1 }))
    }

    fn margin(&self) -> Option<usize> {
        None
    }

    fn opening(&self) -> Option<&Prompt> {
        Some(&self.prompter.opening.prompt)
    }
}
