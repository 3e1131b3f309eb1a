//! The `learned` strategy: an encoder that was trained on a knowledge base's own reviews reads an excerpt at a time.
//!
//! Take "Ada Byron joined Acme. She lives in Sund.". `excerpt` makes one text of the two units. The [`Finder`] marks
//! three names in it, and gives a [`Finding`] of `livesIn` for "Ada Byron" and "Sund", which cites the second unit. The
//! shared stage then spells that as any other fact. `lessons` goes the other way, from decisions to marked excerpts.

mod both;
mod changes;
mod citing;
pub(crate) mod excerpt;
mod grouping;
mod lessons;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use async_trait::async_trait;
pub use both::Both;
pub use excerpt::{Excerpt, Individual, Place, Word, cut};
pub use grouping::group;
use lectern_logic::flags::LEARNED_SURE;
use lectern_logic::query::TermSlice;
use lectern_logic::words::spell_out;
use lectern_logic::{CoreFunctor, Name, name};
use lectern_prompt::Prompt;
use lectern_text::changes::UnitChange;
use lectern_text::document::Document;
pub use lessons::{Claim, Judgement, Lesson, Lessons, Teaching};
use serde::{Deserialize, Serialize};

use crate::antecedents::Mentioned;
use crate::card::{self, Card, Terms};
use crate::denials::is_in_doubt;
use crate::fact::Fact;
use crate::ports::{Failure, FailureKind, Interrupted, Model, Vocabulary};
use crate::strategy::{Draft, Preview, RawFact, Statement, Strategy, Task};

/// How many things a functor is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Type,
    Relation,
    /// A relation that holds both ways round, if it holds at all.
    Symmetric,
}

/// How well a relation was read in the documents that training set aside.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    /// It was never read rightly, so any line for it is flagged.
    None,
    Weak,
    /// A model need not be asked about it.
    Good,
}

/// A relation or a type that a reader was trained on. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Functor {
    pub name: String,
    pub shape: Shape,
    pub skill: Skill,
}

/// A fact that the encoder found.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub functor: String,
    /// The name of each argument, as the excerpt first writes it.
    pub arguments: Vec<String>,
    /// The units that may state it, of which there is at least one. The first is cited.
    pub units: Vec<usize>,
    /// How likely it is that a reviewer would accept it.
    pub confidence: f64,
}

/// What the encoder found in one excerpt.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Found {
    pub findings: Vec<Finding>,
    /// It has more names than can be paired, so it may hold more facts.
    pub is_crowded: bool,
}

/// A trained encoder.
#[async_trait]
pub trait Finder: Send + Sync {
    /// Lists what it was trained on.
    fn functors(&self) -> &[Functor];

    async fn find(&self, excerpt: Excerpt) -> Result<Found, Interrupted>;
}

/// The strategy that reads with a trained encoder, and asks no model.
pub struct Learned {
    finder: Box<dyn Finder>,
    runs: Vec<Range<usize>>,
    card: Card,
    /// What each of the finder's functors is now called, unless the vocabulary has lost it.
    current: HashMap<String, Name>,
    /// The run that was read last, with what it gave.
    last: (Range<usize>, Found),
}

impl Learned {
    /// Looks up the finder's functors in the vocabulary as it now is.
    pub async fn prepare(task: &Task<'_>, finder: Box<dyn Finder>) -> Result<Self, Interrupted> {
        let names = Vec::from_iter(finder.functors().iter().map(|functor| functor.name.as_str()));
        let mut known = learnable(task.vocabulary, &names).await?;
        let mut terms = Terms::default();
        let mut current = HashMap::new();
        for Functor { name, shape, .. } in finder.functors() {
            let is_as_it_was =
                |(_, now): &(TermSlice, Shape)| (*now == Shape::Type) == (*shape == Shape::Type);
            let Some((slice, _)) = known.remove(name).filter(is_as_it_was) else { continue };
            current.insert(name.clone(), slice.representative.clone());
            if slice.is_node { terms.types.push(slice) } else { terms.relations.push(slice) }
        }
        let runs = cut(task.document);
        Ok(Self { finder, runs, card: Card::of(&terms), current, last: Default::default() })
    }

    /// Reads the excerpt that the first of the units is in, unless it just has. Gives those of them that it holds.
    async fn read_excerpt(
        &mut self,
        task: &Task<'_>,
        unread: Range<usize>,
    ) -> Result<Range<usize>, Interrupted> {
        let run = self.runs[self.runs.partition_point(|run| run.end <= unread.start)].clone();
        if self.last.0 != run {
            let mut found = match excerpt::is_too_long(&task.document.units[run.start]) {
                true => Found::default(),
                false => self.finder.find(Excerpt::of(task.document, run.clone())).await?,
            };
            found.findings.iter_mut().for_each(|finding| citing::narrow(finding, task.document));
            found.findings.sort_by_key(|finding| finding.units[0]);
            self.last = (run.clone(), found);
        }
        Ok(unread.start..unread.end.min(run.end))
    }

    /// Gives what the last excerpt says in these units.
    fn draft(&self, task: &Task<'_>, units: Range<usize>) -> Draft {
        let found = &self.last.1;
        let mut draft = Draft { card: self.card.clone(), is_crowded: found.is_crowded, ..Draft::default() };
        for finding in found.findings.iter().filter(|finding| units.contains(&finding.units[0])) {
            let cited = finding.units[0];
            let Some(functor) = self.current.get(&finding.functor) else {
                draft.lacking.push((cited, spell_out(&finding.functor).to_lowercase()));
                continue;
            };
            let fact = Fact {
                confidence: Some(finding.confidence),
                ..Fact::new(functor, finding.arguments.clone())
            };
            let is_doubted = finding.units.iter().any(|unit| is_in_doubt(task.document, *unit));
            let is_sure = finding.confidence >= LEARNED_SURE && !is_doubted;
            draft.facts.push(RawFact { unit: Some(cited), statement: Statement::Learned { fact, is_sure } });
        }
        let reason = |unit| (unit, "the learned reader found nothing that it has learned".to_owned());
        Draft { reasons: units.clone().map(reason).collect(), units, ..draft }
    }
}

#[async_trait]
impl Strategy for Learned {
    async fn read(
        &mut self,
        task: &Task<'_>,
        _: &dyn Model,
        _: &Mentioned,
        unread: Range<usize>,
    ) -> Result<Draft, Interrupted> {
        let units = self.read_excerpt(task, unread).await?;
        let failure = excerpt::is_too_long(&task.document.units[units.start]).then(|| Failure {
            kind: FailureKind::TooLarge,
            reason: format!("the sentence has over {} words and marks; split it", excerpt::MOST_WORDS),
        });
        Ok(Draft { failure, ..self.draft(task, units) })
    }

    async fn preview(&self, _: &Task<'_>, _: usize) -> Result<Option<Preview>, Interrupted> {
        Ok(None)
    }

    fn widened<'d>(
        &self,
        earlier: &Document,
        current: &Document,
        changes: Vec<UnitChange<'d>>,
    ) -> Vec<UnitChange<'d>> {
        changes::by_excerpt(earlier, current, changes)
    }

    fn opening(&self) -> Option<&Prompt> {
        None
    }
}

/// Gives those of the names that the vocabulary has as a type or as a relation between two things.
pub async fn learnable(
    vocabulary: &dyn Vocabulary,
    names: &[&str],
) -> Result<HashMap<String, (TermSlice, Shape)>, Interrupted> {
    let names = Vec::from_iter(names.iter().copied().filter(|name| name::is_common(name)).map(Name::from));
    let slices = vocabulary.slices(&names, card::FEW, &[]).await?;
    let shape = |slice: &TermSlice| {
        let is_symmetric = slice.properties.iter().any(|own| own.parse() == Ok(CoreFunctor::Symmetric));
        match slice.arity.map(|(count, _)| count) {
            _ if !slice.known || card::is_deprecated(slice) => None,
            _ if slice.is_node => Some(Shape::Type),
            Some(1) => Some(Shape::Type),
            Some(2) if is_symmetric => Some(Shape::Symmetric),
            Some(2) => Some(Shape::Relation),
            _ => None,
        }
    };
    let entry =
        |(name, slice): (Name, TermSlice)| Some((name.to_string(), shape(&slice).map(|own| (slice, own))?));
    Ok(names.into_iter().zip(slices).filter_map(entry).collect())
}

/// Lists the vocabulary's relations, as far as they can be listed, but for the `known` ones.
pub async fn relations_beyond(vocabulary: &dyn Vocabulary, known: &[&str]) -> Result<Vec<Name>, Interrupted> {
    let types = vocabulary.types(card::LISTED).await?.items;
    let mut left_out = HashSet::from([name::WORKED_EXAMPLE]);
    left_out.extend(known);
    left_out.extend(types.iter().map(|kind| &**kind));
    let mut declared = vocabulary.declared(card::LISTED).await?.items;
    declared.retain(|own| !name::is_structural(own) && !left_out.contains(&**own));
    Ok(declared)
}
