//! The facts that one row gives under a mapping.

use std::collections::HashSet;

use lectern_logic::limits::QUOTE_BYTES;
use lectern_logic::name;
use lectern_text::document::{Cell, Document, Unit};
use lectern_text::flow::one_line;

use super::finding::{Table, header_of, is_a_value, title_above};
use super::mapping::{Column, Mapping, Role, TITLE, WHOLE};
use crate::fact::Fact;
use crate::guided::values::{VALUE_WORDS, apart, is_a_total, is_placeholder, several, subject, word_count};

/// The cell that a line rests on, and the one that names its row. Each is given by its column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cells {
    pub own: u32,
    pub subject: u32,
}

/// A fact that a mapping gives.
pub struct MappedFact {
    pub fact: Fact,
    /// Its arguments as the cells have them, without the column's unit.
    pub written: Vec<String>,
    pub cells: Cells,
    /// Its cell is an error, is unlike the rest of its column, or says more than the fact does.
    pub is_in_doubt: bool,
}

/// A mapping, with what is known of the table that it reads.
pub struct Rows {
    pub mapping: Mapping,
    title: Option<String>,
    /// The headers of the columns that hold numbers, amounts or dates.
    of_values: HashSet<String>,
}

impl Rows {
    /// Looks at the table's first rows.
    pub fn of(document: &Document, table: &Table, mapping: Mapping) -> Self {
        let of_values = table.headers.iter().filter(|header| table.holds_values(document, header));
        let title = title_above(document, &document.units[table.rows[0]]);
        Self { of_values: of_values.cloned().collect(), title, mapping }
    }

    /// Gives the facts of the cells that start in this unit, or else the reason that its row has none.
    pub fn facts(&self, document: &Document, unit: &Unit) -> Result<Vec<MappedFact>, &'static str> {
        let cells = document.whole_row(unit);
        let key = self
            .mapping
            .subject()
            .and_then(|own| subject_cell(&own.header, &cells))
            .ok_or("the cell that names its row is empty")?;
        let (named, aside) = subject(key.value);
        if is_a_total(key.value) {
            return Err("it sums up the other rows");
        }
        if cells.iter().all(|cell| cell.value.eq_ignore_ascii_case(cell.header)) {
            return Err("it repeats the headers");
        }
        if is_an_error(key.value) {
            return Err("the cell that names its row is a formula's error");
        }
        let named = one_line(named);
        let mut facts = Vec::new();
        for cell in cells.iter().filter(|cell| unit.span.contains(&cell.span.start)) {
            let header = header_of(cell);
            let Some(column) = self.mapping.column(&header).filter(|_| header != TITLE) else { continue };
            if cell.value.len().max(key.value.len()) > QUOTE_BYTES {
                return Err("one of its cells is too long to quote");
            }
            let cells = Cells { own: cell.column, subject: key.column };
            let mut give = |column: &Column, value: Option<&str>, is_in_doubt: bool| {
                let is_in_doubt = is_in_doubt || says_more(aside);
                facts.extend(mapped(column, &named, value, cells, is_in_doubt));
            };
            if cell.column == key.column {
                give(column, None, false);
                if let Some((column, title)) = self.mapping.column(TITLE).zip(self.title.as_deref()) {
                    give(column, Some(title), false);
                }
                continue;
            }
            for (value, aside) in values(column, cell.value) {
                let is_unlike = self.of_values.contains(&header) && !is_a_value(document, value);
                let is_odd = is_unlike || is_an_error(value) || value.ends_with('?');
                give(column, Some(value), is_odd || says_more(aside));
            }
        }
        Ok(facts)
    }
}

/// Finds the cell that names a row.
pub fn subject_cell<'c, 'd>(header: &str, cells: &'c [Cell<'d>]) -> Option<&'c Cell<'d>> {
    cells.iter().find(|cell| header_of(cell) == header).filter(|cell| !is_placeholder(cell.value))
}

/// Cuts a cell into its values, each with the aside that follows it.
pub fn values<'t>(column: &Column, text: &'t str) -> Vec<(&'t str, &'t str)> {
    let mut values = match column.separator.as_str() {
        WHOLE => vec![(text, "")],
        // "Research and Development" is one value, even under a plural header.
        "" if !text.contains([',', ';']) && word_count(text) <= VALUE_WORDS => vec![apart(text)],
        "" => {
            let with_aside = |piece| if word_count(piece) > VALUE_WORDS { (piece, "") } else { apart(piece) };
            several(&column.header, text).into_iter().map(with_aside).collect()
        }
        separator => text.split(separator).map(|piece| (piece.trim(), "")).collect(),
    };
    values.retain(|(value, _)| is_an_error(value) || !is_placeholder(value));
    values
}

/// Makes the fact of one value, or with none that of the subject's type.
fn mapped(
    column: &Column,
    subject: &str,
    value: Option<&str>,
    cells: Cells,
    is_in_doubt: bool,
) -> Option<MappedFact> {
    let arguments = |value: String| match column.role {
        Role::Subject if column.term != name::THING => Some(vec![subject.into()]),
        Role::First => Some(vec![value, subject.into()]),
        Role::Second => Some(vec![subject.into(), value]),
        Role::Subject | Role::Skipped => None,
    };
    if value.is_some() == (column.role == Role::Subject) {
        return None;
    }
    let written = one_line(value.unwrap_or_default());
    let is_bare =
        !column.unit.is_empty() && written.chars().all(|c| c.is_ascii_digit() || "-.,' ".contains(c));
    let measured = if is_bare { format!("{written} {}", column.unit) } else { written.clone() };
    let fact = Fact::new(&column.term, arguments(measured)?);
    Some(MappedFact { fact, written: arguments(written)?, cells, is_in_doubt })
}

/// A link's address says nothing that its words do not.
fn says_more(aside: &str) -> bool {
    aside.split_whitespace().any(|word| !word.contains("://"))
}

/// Says whether a spreadsheet wrote this in the place of a value that it could not work out.
fn is_an_error(text: &str) -> bool {
    let is_shouted = text.starts_with('#') && !text.contains(char::is_lowercase);
    is_shouted && (text.ends_with(['!', '?']) || text == "#N/A") || text.starts_with("Err:5")
}
