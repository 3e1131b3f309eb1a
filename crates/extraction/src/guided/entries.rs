//! Taking a table's row, a field or a list item apart into entries: values, each under the words that say what it is.

use lectern_logic::location::{Surrounding, SurroundingKind};
use lectern_text::document::{Document, Unit};
use lectern_text::literals::literal;
use lectern_text::outline::BlockKind;

/// More words than this before a colon are a clause, and no label.
const LABEL_WORDS: usize = 4;
/// More words than this are prose, which may state facts of its own.
const VALUE_WORDS: usize = 8;
/// What sets off an aside from the value before it, as in "Ann Lind (on leave)".
const ASIDES: [&str; 7] = [" (", " <", " [", " @", " - ", " – ", " — "];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    /// The first cell of a row, which says what the row is about.
    KeyCell,
    Cell,
    /// After a label of its own, as in "Status: done".
    Labelled,
    /// Its label is the heading, lead-in or item that it stands under.
    Bare,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry<'a> {
    pub label: String,
    /// At least one.
    pub values: Vec<&'a str>,
    /// The words that no value takes, or that are prose.
    pub rest: Vec<&'a str>,
    pub position: Position,
}

fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

fn label_and_value(text: &str) -> Option<(&str, &str)> {
    let (label, value) = text.split_once(": ").or_else(|| text.split_once('：'))?;
    (word_count(label) <= LABEL_WORDS && !value.trim().is_empty()).then(|| (label.trim(), value.trim()))
}

pub fn is_only_a_label(unit: &Unit) -> bool {
    !unit.is_tabular() && unit.text.ends_with([':', '：']) && word_count(unit.text) <= LABEL_WORDS
}

/// Whether it is part of a list or a table, and no sentence.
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

/// Cuts at the marks that are outside any brackets.
fn cut_at<'a>(text: &'a str, marks: &[char]) -> Vec<&'a str> {
    let mut depth = 0_usize;
    let pieces = text.split(|c: char| {
        match c {
            '(' | '[' | '<' => depth += 1,
            ')' | ']' | '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && marks.contains(&c)
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// A comma also stands inside one value, as in "Sund, Norway". So it parts values only under a plural label, or where
/// the pieces are many or are alike in a way that the parts of a name are not.
fn several<'a>(label: &str, text: &'a str) -> Vec<&'a str> {
    let (pieces, is_plural) = (cut_at(text, &[',']), label.to_lowercase().ends_with('s'));
    let all = |is_so: fn(&str) -> bool| pieces.iter().all(|piece| is_so(piece));
    let are_alike = all(|piece| piece.ends_with(')'))
        || all(|piece| !piece.starts_with(char::is_uppercase) && !piece.contains(' '));
    let is_one_value =
        literal(text).is_some() || text.contains(|c: char| c.is_ascii_digit()) && !text.contains(", ");
    let pieces = match cut_at(text, &[';']) {
        listed if listed.len() > 1 => listed,
        _ if !is_one_value && (is_plural || pieces.len() > 2 || are_alike) => pieces,
        _ => vec![text],
    };
    let is_a_list = is_plural || pieces.len() > 1;
    let last_two = |piece: &'a str| match piece.strip_prefix("and ") {
        Some(last) => vec![last],
        None if is_a_list && !piece.contains('(') => piece.split(" and ").collect(),
        None => vec![piece],
    };
    let values = Vec::from_iter(pieces.into_iter().flat_map(last_two));
    if values.iter().any(|value| word_count(apart(value).0) > VALUE_WORDS) { vec![text] } else { values }
}

/// A value, and the aside that follows it.
fn apart(piece: &str) -> (&str, &str) {
    let end = ASIDES.iter().filter_map(|mark| piece.find(mark)).min().unwrap_or(piece.len());
    (piece[..end].trim_end_matches([',', ' ']), piece[end..].trim())
}

fn entry<'a>(label: &str, text: &'a str, position: Position) -> Option<Entry<'a>> {
    let (values, mut rest): (Vec<_>, Vec<_>) = match position {
        Position::KeyCell => (vec![text], Vec::new()),
        Position::Bare => {
            let value = cut_at(apart(text).0, &[',', ';']).into_iter().next()?;
            let (value, rest) = if word_count(value) > VALUE_WORDS {
                (text, text)
            } else {
                (value, &text[text.find(value)? + value.len()..])
            };
            (vec![value.trim_end_matches('.')], vec![rest])
        }
        _ if word_count(apart(text).0) > VALUE_WORDS && several(label, text).len() == 1 => {
            (vec![text], vec![text])
        }
        _ => several(label, text).into_iter().map(apart).unzip(),
    };
    rest.retain(|words| words.contains(char::is_alphanumeric));
    let values = Vec::from_iter(values.into_iter().filter(|value| value.contains(char::is_alphanumeric)));
    (!label.is_empty() && !values.is_empty()).then(|| Entry { label: label.into(), values, rest, position })
}

/// The nearest words above that say what a list holds. A paragraph does so only if it ends in a colon.
fn label_above(surroundings: &[Surrounding]) -> Option<&str> {
    let says_so =
        |around: &&Surrounding| around.kind != SurroundingKind::LeadIn || around.text.ends_with([':', '：']);
    let nearest = surroundings.iter().rfind(says_so).or(surroundings.last())?;
    Some(nearest.text.trim_end_matches([':', '：']))
}

/// It is empty if the unit is a sentence, or if nothing says what its values are.
pub fn entries<'a>(document: &Document<'a>, unit: &Unit<'a>, surroundings: &[Surrounding]) -> Vec<Entry<'a>> {
    if !is_listed(document, unit) {
        return Vec::new();
    }
    if unit.kind == BlockKind::Row {
        let is_whole = unit.span.start == document.blocks[unit.block].span.start;
        let position = |place: usize| if place == 0 && is_whole { Position::KeyCell } else { Position::Cell };
        let cells = document.cells(unit).into_iter().enumerate();
        // A cell that is read in several units is prose.
        let own =
            cells.filter(|(_, cell)| unit.span.start <= cell.span.start && cell.span.end <= unit.span.end);
        return own.filter_map(|(place, cell)| entry(cell.header, cell.value, position(place))).collect();
    }
    let found = match label_and_value(unit.text) {
        Some((label, value)) => entry(label, value, Position::Labelled),
        None if unit.kind == BlockKind::Field => None,
        None => label_above(surroundings).and_then(|label| entry(label, unit.text, Position::Bare)),
    };
    Vec::from_iter(found)
}
