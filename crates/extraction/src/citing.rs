//! Where a line's arguments stand: in which column, or in which of the words around its unit.

use lectern_logic::location::Location;
use lectern_text::document::{Document, Unit};
use lectern_text::flow::clipped;
use lectern_text::mentions::spelled_as;
use lectern_text::naming::without_article;

/// Gives the unit's location, with the column and the mentions that a line draws on. `words` are the line's arguments
/// as they are written.
pub fn location(document: &Document, unit: &Unit, words: &[String]) -> Location {
    let mut location = document.location(unit);
    let words = words.iter().map(|written| without_article(written));
    for written in words.clone().filter(|written| spelled_as(written, unit.text).is_none()) {
        for around in location.surroundings.iter_mut().rev() {
            let text = around.span.as_ref().and_then(|span| document.offsets().cut(span));
            if let Some(found) = text.and_then(|text| spelled_as(written, text)) {
                around.mentions.push(document.offsets().span_of(found));
                break;
            }
        }
    }
    // The first cell says what a row is about, so a line's value is in the last cell that it draws on.
    let cells = document.cells(unit);
    let cell_of = |written: &str| {
        let whole = cells.iter().find(|cell| cell.value == written);
        whole.or_else(|| cells.iter().find(|cell| spelled_as(written, cell.value).is_some()))
    };
    if let Some(cell) = words.filter_map(cell_of).max_by_key(|cell| cell.column) {
        location.column = cell.column;
        location.column_header = clipped(cell.header);
    }
    location
}
