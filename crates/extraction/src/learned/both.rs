//! Reading with the encoder and a model together. The encoder reads every unit, and the model only those that the
//! encoder cannot settle.

use std::collections::HashSet;
use std::ops::Range;

use async_trait::async_trait;
use lectern_logic::name;
use lectern_logic::words::spell_out;
use lectern_prompt::Prompt;
use lectern_text::changes::UnitChange;
use lectern_text::document::Document;

use super::citing::stems;
use super::{Learned, Skill, relations_beyond};
use crate::antecedents::Mentioned;
use crate::card::LISTED;
use crate::denials::is_in_doubt;
use crate::guided::is_general;
use crate::ports::{Interrupted, Model};
use crate::strategy::{Draft, Preview, RawFact, Statement, Strategy, Task};

/// The learned strategy, with another behind it.
pub struct Both {
    learned: Learned,
    asking: Box<dyn Strategy>,
    /// The encoder reads every relation and type of the vocabulary well.
    knows_all: bool,
    /// The stems of the words in the names of the others.
    cues: HashSet<String>,
}

impl Both {
    /// Finds out which of the vocabulary's relations are left to the model.
    pub async fn prepare(
        task: &Task<'_>,
        learned: Learned,
        asking: Box<dyn Strategy>,
    ) -> Result<Self, Interrupted> {
        let good = learned.finder.functors().iter().filter(|functor| functor.skill == Skill::Good);
        let good =
            Vec::from_iter(good.filter_map(|functor| learned.current.get(&functor.name)).map(|name| &**name));
        let mut others = relations_beyond(task.vocabulary, &good).await?;
        let types = task.vocabulary.types(LISTED).await?.items;
        others
            .extend(types.into_iter().filter(|kind| !good.contains(&&**kind) && !name::is_structural(kind)));
        let cues = others.iter().flat_map(|name| stems(&spell_out(name))).collect();
        Ok(Self { learned, asking, knows_all: others.is_empty(), cues })
    }

    /// Says whether the model need not be asked. The encoder must be sure of all that it found in the unit, and cannot
    /// read a denial, a hedge or a rule. If there are terms that it reads badly, it must also have found something, and the unit
    /// must have none of their words.
    fn is_settled(&self, task: &Task<'_>, index: usize) -> bool {
        let (own, unit) = (self.learned.draft(task, index..index + 1), &task.document.units[index]);
        let has_a_cue = stems(unit.text).iter().any(|stem| self.cues.contains(stem));
        let may_say_more = !self.knows_all && (own.facts.is_empty() || has_a_cue);
        let is_beyond_it =
            is_in_doubt(task.document, index) || is_general(unit.text) || super::excerpt::is_too_long(unit);
        own.facts.iter().all(is_sure) && !own.is_crowded && !may_say_more && !is_beyond_it
    }
}

#[async_trait]
impl Strategy for Both {
    async fn read(
        &mut self,
        task: &Task<'_>,
        model: &dyn Model,
        mentioned: &Mentioned,
        unread: Range<usize>,
    ) -> Result<Draft, Interrupted> {
        let units = self.learned.read_excerpt(task, unread).await?;
        let is_settled = self.is_settled(task, units.start);
        let end = units.clone().find(|unit| self.is_settled(task, *unit) != is_settled).unwrap_or(units.end);
        if is_settled {
            return Ok(self.learned.draft(task, units.start..end));
        }
        let asked = self.asking.read(task, model, mentioned, units.start..end).await?;
        let own = self.learned.draft(task, asked.units.clone());
        // Of two equal lines the first is kept, so a line that the encoder doubts gets the model's support check.
        let (mut facts, unsure): (Vec<_>, Vec<_>) = own.facts.into_iter().partition(is_sure);
        facts.extend(asked.facts.into_iter().chain(unsure));
        let lacking = [asked.lacking, own.lacking].concat();
        Ok(Draft { facts, lacking, card: asked.card.joined(&own.card), ..asked })
    }

    async fn preview(&self, task: &Task<'_>, first: usize) -> Result<Option<Preview>, Interrupted> {
        self.asking.preview(task, first).await
    }

    fn widened<'d>(
        &self,
        earlier: &Document,
        current: &Document,
        changes: Vec<UnitChange<'d>>,
    ) -> Vec<UnitChange<'d>> {
        self.learned.widened(earlier, current, self.asking.widened(earlier, current, changes))
    }

    fn opening(&self) -> Option<&Prompt> {
        self.asking.opening()
    }
}

fn is_sure(raw: &RawFact) -> bool {
    matches!(raw.statement, Statement::Learned { is_sure: true, .. })
}
