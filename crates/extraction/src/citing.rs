//! Where a line's arguments stand: at which words, and in which column.

use lectern_logic::limits::{MENTION_BYTES, MENTIONS};
use lectern_logic::location::{Location, Mention, Surrounding};
use lectern_text::document::{Document, Unit};
use lectern_text::flow::{clipped, one_line};
use lectern_text::mentions::{self, place_of, spelled_as};
use lectern_text::naming::without_article;
use lectern_text::values::literal;

use crate::learned::excerpt::{MOST_UNITS, opening};
use crate::table::{self, Cells};

/// Gives the unit's location, with the column and the mentions that a line draws on. `words` are the line's arguments
/// as they are written, and `times` the words that gave its period.
pub fn location(document: &Document, unit: &Unit, words: &[String], times: &[String]) -> Location {
    let mut location = document.location(unit);
    let words = words.iter().map(|written| without_article(written));
    for written in words.clone().take(MENTIONS) {
        let mention = mention(document, unit, &mut location.surroundings, written);
        location.mentions.push(mention.filter(|own| own.words.len() <= MENTION_BYTES).unwrap_or_default());
    }
    for written in times.iter().take(MENTIONS) {
        location.times.extend(
            mention(document, unit, &mut location.surroundings, written)
                .filter(|own| own.words.len() <= MENTION_BYTES),
        );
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

/// Gives a mapped line's cell as a unit of its own, with its location. `words` are the line's arguments.
pub fn cell<'d>(
    document: &Document<'d>,
    row: &Unit<'d>,
    cells: Cells,
    words: &[String],
) -> Option<(Unit<'d>, Location)> {
    let all = document.whole_row(row);
    let [own, subject] =
        [cells.own, cells.subject].map(|column| all.iter().find(|cell| cell.column == column));
    let (own, subject) = own.zip(subject)?;
    let unit = Unit { text: own.value, span: own.span.clone(), ..row.clone() };
    let mut location = document.location(row);
    location.surroundings = table::citing::surroundings(&location.surroundings, own, subject);
    (location.column, location.column_header) = (own.column, clipped(own.header));
    for written in words {
        // The row's name may be a part of this cell too, as "etcd" is of "SIG etcd".
        let is_elsewhere = own.column != subject.column && subject.value.starts_with(written.as_str());
        let within = Unit { text: if is_elsewhere { &own.value[..0] } else { own.value }, ..unit.clone() };
        let mention = mention(document, &within, &mut location.surroundings, written);
        location.mentions.push(mention.filter(|own| own.words.len() <= MENTION_BYTES).unwrap_or_default());
    }
    Some((unit, location))
}

/// Finds an argument's words in its unit, else in the nearest surrounding, which notes them too, and else in an
/// earlier unit, which it then quotes.
fn mention(
    document: &Document,
    unit: &Unit,
    surroundings: &mut [Surrounding],
    written: &str,
) -> Option<Mention> {
    let at = |found: &str| Mention {
        words: one_line(found),
        span: Some(document.offsets().span_of(found)),
        quote: String::new(),
    };
    let in_the_text = |text: &str| place_of(written, text).map(at);
    let in_surrounding = |around: &mut Surrounding| match &around.span {
        Some(span) => {
            in_the_text(document.offsets().cut(span)?).inspect(|own| around.mentions.extend(own.span.clone()))
        }
        None => Some(Mention { words: one_line(place_of(written, &around.text)?), ..Mention::default() }),
    };
    let in_earlier = |earlier: &Unit| {
        let quote = if earlier.text.len() <= MENTION_BYTES { one_line(earlier.text) } else { String::new() };
        Some(Mention { quote, ..in_the_text(earlier.text)? })
    };
    let earlier = document.units[..unit.index].iter().rev().take(MOST_UNITS);
    in_the_text(unit.text)
        // A model may have written "7 May 1867" as 1867-05-07.
        .or_else(|| mentions::mention(&literal(written)?, unit.text).map(at))
        .or_else(|| surroundings.iter_mut().rev().find_map(in_surrounding))
        .or_else(|| earlier.chain(opening(document, unit)).find_map(in_earlier))
}
