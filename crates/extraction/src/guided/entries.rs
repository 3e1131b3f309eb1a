//! Taking a table's row, a field or a list item apart into entries: values, each under the words that say what it is.

use lectern_logic::location::{Surrounding, SurroundingKind};
use lectern_text::document::{Document, Unit};
use lectern_text::outline::BlockKind;
use lectern_text::sentences::sentences;

use super::values::{
    VALUE_WORDS, apart, is_a_total, is_placeholder, of_item, qualifies, several, subject, word_count,
};

/// More words than this before a colon are a clause, and no label.
const LABEL_WORDS: usize = 4;

/// Where an entry stands in its table or list, which decides whom it may be about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    /// The cell that says what its row is about.
    KeyCell,
    Cell,
    /// A value after a label of its own, as in "Status: done".
    Labelled,
    /// A value whose label is the heading, lead-in or item that it stands under.
    Bare,
}

/// One or more values under the label that says what they are, such as "done" under "Status".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry<'a> {
    pub label: String,
    /// There is at least one value.
    pub values: Vec<&'a str>,
    /// The words that no value takes, or that are prose.
    pub rest: Vec<&'a str>,
    pub position: Position,
    /// An aside or a question mark casts doubt on its values, as in "Ann Lind (until May)".
    pub is_qualified: bool,
}

/// Gives the unit's entries. There are none if the unit is a sentence, or if nothing says what its values
/// are.
pub fn entries<'a>(document: &Document<'a>, unit: &Unit<'a>, surroundings: &[Surrounding]) -> Vec<Entry<'a>> {
    if !is_listed(document, unit) {
        return Vec::new();
    }
    if unit.kind == BlockKind::Row {
        let key = document.key_cell(unit).map(|key| key.column);
        let position = |column: u32| if key == Some(column) { Position::KeyCell } else { Position::Cell };
        let cells = document.cells(unit).into_iter();
        // A cell that is read in several units is prose.
        let own = cells.filter(|cell| unit.span.start <= cell.span.start && cell.span.end <= unit.span.end);
        return own.filter_map(|cell| entry(cell.header, cell.value, position(cell.column))).collect();
    }
    let found = match label_and_value(unit.text) {
        Some((label, value)) => entry(label, value, Position::Labelled),
        None if unit.kind == BlockKind::Field => None,
        None => label_above(surroundings).and_then(|label| entry(label, unit.text, Position::Bare)),
    };
    Vec::from_iter(found)
}

/// Says whether the unit is part of a list or a table, and no sentence.
pub fn is_listed(document: &Document, unit: &Unit) -> bool {
    let is_sentence = unit.text.ends_with(['.', '!', '。', ':']) && word_count(unit.text) > 2;
    match unit.kind {
        BlockKind::Row | BlockKind::Field => true,
        BlockKind::Heading => document.has_lead_in(unit),
        BlockKind::ListItem => !is_sentence,
        BlockKind::Paragraph => {
            !is_sentence && (document.has_lead_in(unit) || label_and_value(unit.text).is_some())
        }
        _ => false,
    }
}

/// Says whether the unit is a few words and a colon, such as "Crew:".
pub fn is_only_a_label(unit: &Unit) -> bool {
    !unit.is_tabular() && unit.text.ends_with([':', '：']) && word_count(unit.text) <= LABEL_WORDS
}

/// Says whether the unit has no real value, as the item "None" and the field "Owner: TBD" have none.
pub fn is_only_a_placeholder(unit: &Unit) -> bool {
    unit.kind != BlockKind::Row
        && is_placeholder(label_and_value(unit.text).map_or(unit.text, |(_, value)| value))
}

fn entry<'a>(label: &str, text: &'a str, position: Position) -> Option<Entry<'a>> {
    let (mut values, mut rest): (Vec<_>, Vec<_>) = match position {
        Position::KeyCell => [subject(text)].into_iter().unzip(),
        Position::Bare => {
            let (values, rest) = of_item(text);
            (values, vec![rest])
        }
        _ if word_count(apart(text).0) > VALUE_WORDS && several(label, text).len() == 1 => {
            (vec![text], vec![text])
        }
        _ => several(label, text).into_iter().map(apart).unzip(),
    };
    rest.retain(|words| words.contains(char::is_alphanumeric));
    values.retain(|value| !is_placeholder(value));
    let is_qualified = rest.iter().any(|aside| *aside != text && qualifies(aside))
        || if position == Position::KeyCell { is_a_total(text) } else { text.ends_with('?') };
    let entry = Entry { label: label.into(), values, rest, position, is_qualified };
    if label.is_empty() || entry.values.is_empty() { None } else { Some(entry) }
}

fn label_and_value(text: &str) -> Option<(&str, &str)> {
    let (label, value) = text.split_once(": ").or_else(|| text.split_once('：'))?;
    let value = value.trim();
    if word_count(label) > LABEL_WORDS || value.is_empty() { None } else { Some((label.trim(), value)) }
}

/// Gives the nearest words above that say what a list holds. A paragraph does so only if it ends in a colon.
fn label_above(surroundings: &[Surrounding]) -> Option<&str> {
    let says_so =
        |around: &&Surrounding| around.kind != SurroundingKind::LeadIn || around.text.ends_with([':', '：']);
    let nearest = surroundings.iter().rfind(says_so).or(surroundings.last())?;
    let announces = nearest.kind == SurroundingKind::LeadIn && nearest.text.ends_with([':', '：']);
    let label = if announces { sentences(&nearest.text).pop()? } else { &nearest.text };
    Some(label.trim_end_matches([':', '：']))
}
