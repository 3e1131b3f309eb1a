//! A cell as the quote of a line. It stands under its column's header and its row's name, so it stays the same quote
//! when other cells change, and when rows or columns move.

use lectern_logic::location::{Surrounding, SurroundingKind};
use lectern_text::anchoring::KeyedUnit;
use lectern_text::document::{Cell, Document, Unit, UnitKey};
use lectern_text::flow::clipped;

use super::finding::{header_of, tables};
use super::mapping::Mapping;
use super::rows::subject_cell;

/// Gives a cell's surroundings, from those of its row.
pub fn surroundings(of_row: &[Surrounding], cell: &Cell, subject: &Cell) -> Vec<Surrounding> {
    use SurroundingKind::{ColumnHeader, RowLabel};
    let around =
        |kind, text: &str, span| Surrounding { kind, text: clipped(text), span, mentions: Vec::new() };
    let mut all = of_row.to_vec();
    all.retain(|own| !matches!(own.kind, ColumnHeader | RowLabel));
    // A row's name stays the same quote when its column is renamed, and any other cell when its header changes case.
    if cell.column != subject.column {
        all.push(around(ColumnHeader, &header_of(cell), None));
        all.push(around(RowLabel, subject.value, Some(subject.span.clone())));
    }
    all
}

/// Gives the span and key of every unit, and of every cell that a mapping reads, in order.
pub fn keyed_units(document: &Document, mappings: &[Mapping]) -> Vec<KeyedUnit> {
    let mut keyed = document.keyed_units();
    for table in tables(document).values() {
        let Some(header) = table.likely_subject(mappings) else { continue };
        for row in &table.rows {
            let row: &Unit = &document.units[*row];
            let (cells, of_row) = (document.whole_row(row), document.surroundings(row));
            let Some(subject) = subject_cell(header, &cells) else { continue };
            keyed.extend(cells.iter().map(|cell| KeyedUnit {
                span: cell.span.clone(),
                key: UnitKey::new(cell.value, &surroundings(&of_row, cell, subject)),
            }));
        }
    }
    keyed.sort_by_key(|unit| unit.span.start);
    keyed
}
