//! The `table` strategy: a mapping that a person accepted reads every table with its headers, and no model is asked.
//!
//! Take the row "van: Van7; driver: Olga". Its [`Mapping`] says that "van" names the row, and that "driver" is the first
//! argument of `drives`. `rows` gives `drives` of "Olga" and "Van7", and `citing` makes the cell "Olga" its quote. Whatever
//! no mapping reads goes to the strategy behind this one.

pub(crate) mod citing;
pub(crate) mod finding;
mod mapping;
pub(crate) mod rows;

use std::collections::HashMap;
use std::ops::Range;

use async_trait::async_trait;
pub use citing::keyed_units;
use lectern_logic::{Name, name};
use lectern_prompt::Prompt;
use lectern_text::changes::UnitChange;
use lectern_text::document::{Document, Unit};
use lectern_text::outline::BlockKind;
pub use mapping::{Column, Mapping, Role, TITLE, WHOLE};
pub use rows::Cells;

use self::finding::{header_of, tables};
use self::rows::Rows;
use crate::antecedents::Mentioned;
use crate::card::{Card, FEW, Terms};
use crate::lookup::distinct;
use crate::ports::{Interrupted, Model};
use crate::strategy::{Draft, Preview, RawFact, Statement, Strategy, Task};

/// A part has about this many cells at the most, so that its lines fit in one proposal.
const CELLS_AT_ONCE: usize = 1000;
const UNMAPPED: &str = "it is in no table that has a mapping; a draft can give its table one";

/// The strategy that reads mapped tables, and leaves the rest to another, if there is one.
pub struct Tables {
    /// Each mapped table, by its block.
    mapped: HashMap<usize, (Rows, Card)>,
    behind: Option<Box<dyn Strategy>>,
}

impl Tables {
    /// Finds the document's tables that the mappings fit, and looks their terms up as those now are.
    pub async fn prepare(
        task: &Task<'_>,
        mappings: &[Mapping],
        behind: Option<Box<dyn Strategy>>,
    ) -> Result<Self, Interrupted> {
        let mut mapped = HashMap::new();
        for (block, table) in tables(task.document) {
            let Some(mut mapping) = table.mapping(mappings).cloned() else { continue };
            let names = Vec::from_iter(mapping.columns.iter().map(|column| Name::from(&*column.term)));
            let slices = task.vocabulary.slices(&names, FEW, &[]).await?;
            for (column, slice) in mapping.columns.iter_mut().zip(&slices) {
                column.term = slice.representative.to_string();
            }
            let (types, relations) = slices.into_iter().partition(|slice| slice.is_node);
            let card = Card::of(&Terms { types, relations, ..Terms::default() });
            let card = naming_its_rows(card, &mapping);
            mapped.insert(block, (Rows::of(task.document, &table, mapping), card));
        }
        Ok(Self { mapped, behind })
    }

    fn table_of(&self, document: &Document, unit: &Unit) -> Option<usize> {
        let table = document.parent(unit.block).filter(|_| unit.kind == BlockKind::Row);
        table.filter(|block| self.mapped.contains_key(block))
    }
}

/// Has every relation ask for an individual as the row's subject, so that "1.20" names one thing all along its row.
fn naming_its_rows(mut card: Card, mapping: &Mapping) -> Card {
    let Some(subject) = mapping.subject() else { return card };
    let kind = if subject.term == name::THING { "row" } else { &subject.term };
    for relation in &mut card.relations {
        let columns = mapping.columns.iter().filter(|column| *column.term == *relation.name);
        for place in columns.filter_map(Column::place_of_subject) {
            relation.arguments[place] = Some(kind.into());
        }
    }
    card
}

fn read_rows(document: &Document, rows: &Rows, units: Range<usize>) -> Draft {
    let mut draft = Draft { units: units.clone(), ..Draft::default() };
    let mut unmapped = Vec::new();
    for unit in &document.units[units] {
        let reason = match rows.facts(document, unit) {
            Ok(facts) => {
                let raw = |fact| RawFact { unit: Some(unit.index), statement: Statement::Mapped(fact) };
                draft.facts.extend(facts.into_iter().map(raw));
                "its mapping reads none of its cells"
            }
            Err(reason) => reason,
        };
        draft.reasons.insert(unit.index, reason.into());
        let headers = document.cells(unit).into_iter().map(|cell| header_of(&cell));
        let unknown = headers.filter(|header| rows.mapping.column(header).is_none() && !header.is_empty());
        unmapped.extend(unknown.map(|header| (unit.index, header)));
    }
    let first_of = |header: &String| unmapped.iter().find(|(_, own)| own == header).cloned();
    draft.lacking =
        distinct(unmapped.iter().map(|(_, header)| header)).into_iter().filter_map(first_of).collect();
    draft
}

#[async_trait]
impl Strategy for Tables {
    async fn read(
        &mut self,
        task: &Task<'_>,
        model: &dyn Model,
        mentioned: &Mentioned,
        unread: Range<usize>,
    ) -> Result<Draft, Interrupted> {
        let table_of = |unit: usize| self.table_of(task.document, &task.document.units[unit]);
        let table = table_of(unread.start);
        let most = table.map_or(usize::MAX, |own| CELLS_AT_ONCE / self.mapped[&own].0.mapping.columns.len());
        let length = match self.mapped.is_empty() {
            true => unread.len(),
            false => unread.clone().take(most.max(1)).take_while(|unit| table_of(*unit) == table).count(),
        };
        let units = unread.start..unread.start + length;
        match (table.map(|own| &self.mapped[&own]), &mut self.behind) {
            (Some((rows, card)), _) => {
                Ok(Draft { card: card.clone(), ..read_rows(task.document, rows, units) })
            }
            (None, Some(behind)) => behind.read(task, model, mentioned, units).await,
            (None, None) => {
                let units = units.start..units.end.min(units.start + CELLS_AT_ONCE);
                let reasons = units.clone().map(|unit| (unit, UNMAPPED.into())).collect();
                Ok(Draft { units, reasons, ..Draft::default() })
            }
        }
    }

    async fn preview(&self, task: &Task<'_>, first: usize) -> Result<Option<Preview>, Interrupted> {
        let later = task.document.units.iter().skip(first);
        let unmapped = first + later.take_while(|unit| self.table_of(task.document, unit).is_some()).count();
        match &self.behind {
            Some(behind) if unmapped == first || unmapped < task.document.units.len() => {
                behind.preview(task, unmapped).await
            }
            _ => Ok(None),
        }
    }

    /// A mapped row is read again, since that costs less than carrying its lines over.
    fn widened<'d>(
        &self,
        earlier: &Document,
        current: &Document,
        mut changes: Vec<UnitChange<'d>>,
    ) -> Vec<UnitChange<'d>> {
        if let Some(behind) = &self.behind {
            changes = behind.widened(earlier, current, changes);
        }
        for unit in current.units.iter().filter(|unit| self.table_of(current, unit).is_some()) {
            changes[unit.index] = UnitChange::New;
        }
        changes
    }

    fn opening(&self) -> Option<&Prompt> {
        self.behind.as_ref()?.opening()
    }
}
