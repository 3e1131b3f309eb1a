//! A document's tables that have headers, and the mapping that reads each.

use std::collections::{BTreeMap, HashMap};

use lectern_logic::location::SurroundingKind;
use lectern_text::document::{Cell, Document, Unit};
use lectern_text::flow::{clipped, one_line};
use lectern_text::outline::BlockKind;
use lectern_text::values::readings;

use super::mapping::Mapping;
use crate::guided::values::is_placeholder;

/// What a column holds is judged by this many of its first rows.
pub const ROWS_SAMPLED: usize = 200;

/// One table of a document.
#[derive(Default)]
pub struct Table<'d> {
    /// The first unit of each row.
    pub rows: Vec<usize>,
    /// The headers of the columns that have any value, each once and in order.
    pub headers: Vec<String>,
    /// The values of its first rows, by their header.
    samples: HashMap<String, Vec<&'d str>>,
}

/// Gives a cell's header as a mapping has it.
pub fn header_of(cell: &Cell) -> String {
    clipped(&one_line(cell.header).to_lowercase())
}

/// Finds the tables, by the index of each one's block.
pub fn tables<'d>(document: &Document<'d>) -> BTreeMap<usize, Table<'d>> {
    let mut found = BTreeMap::<usize, (Table, HashMap<&str, String>)>::new();
    let mut last_row = None;
    for unit in document.units.iter().filter(|unit| unit.kind == BlockKind::Row) {
        let Some(block) = document.parent(unit.block) else { continue };
        if last_row.replace(unit.block) == Some(unit.block) {
            continue;
        }
        let (table, headers) = found.entry(block).or_default();
        table.rows.push(unit.index);
        for cell in document.whole_row(unit) {
            let header = headers.entry(cell.header).or_insert_with(|| header_of(&cell));
            if !header.is_empty() && !table.samples.contains_key(header) {
                table.headers.push(header.clone());
                table.samples.insert(header.clone(), Vec::new());
            }
            let is_sampled = table.rows.len() <= ROWS_SAMPLED && !is_placeholder(cell.value);
            if let Some(sample) = table.samples.get_mut(header).filter(|_| is_sampled) {
                sample.push(cell.value);
            }
        }
    }
    found.into_iter().map(|(block, (table, _))| (block, table)).collect()
}

/// Gives the title of the document that a row is in, or else its outermost heading.
pub fn title_above(document: &Document, row: &Unit) -> Option<String> {
    let mut surroundings = document.surroundings(row).into_iter();
    let title =
        surroundings.find(|own| matches!(own.kind, SurroundingKind::Title | SurroundingKind::Heading));
    title.map(|own| one_line(&own.text))
}

impl<'d> Table<'d> {
    /// Finds the mapping that reads it, which needs the column of its subjects.
    pub fn mapping<'m>(&self, mappings: &'m [Mapping]) -> Option<&'m Mapping> {
        let has_its_subject =
            |mapping: &&Mapping| mapping.subject().is_some_and(|own| self.headers.contains(&own.header));
        Mapping::most_like(mappings, &self.headers).filter(|_| self.headers.len() > 1).filter(has_its_subject)
    }

    /// Gives the header of the column that names its rows under a mapping. If that column is gone and one new one stands
    /// in a table that is otherwise the same, it gives that one.
    pub fn likely_subject<'s>(&'s self, mappings: &'s [Mapping]) -> Option<&'s String> {
        let mapping = Mapping::most_like(mappings, &self.headers)?;
        let new = Vec::from_iter(self.headers.iter().filter(|header| mapping.column(header).is_none()));
        let renamed = if let [only] = new[..] { Some(only) } else { None };
        Some(&mapping.subject()?.header).filter(|own| self.headers.contains(own)).or(renamed)
    }

    /// Gives a column's first values.
    pub fn sample(&self, header: &str) -> &[&'d str] {
        self.samples.get(header).map_or(&[], Vec::as_slice)
    }

    /// Says whether most of a column's values are numbers, amounts or dates.
    pub fn holds_values(&self, document: &Document, header: &str) -> bool {
        let sample = self.sample(header);
        sample.iter().filter(|text| is_a_value(document, text)).count() * 3 >= sample.len().max(1) * 2
    }
}

/// Says whether the words are a number, an amount or a date.
pub fn is_a_value(document: &Document, words: &str) -> bool {
    !readings(words, "", document.conventions()).is_empty()
}
