//! A page's lines gathered into paragraphs, list items, headings and notes.

use hayro::kurbo::Rect;
use lectern_logic::location::Medium;
use lectern_text::outline::BlockKind;

use super::spans::{NOTE_MARK, Span, is_bullet, is_list_marker, quantile};
use super::{Page, direction, order};
use crate::document::wrapping::{ends_a_sentence, is_left_hanging, runs_on, starts_within_a_sentence};

/// A line that was wrapped has at least this many bytes. Shorter ones are a list, an address or verse.
const SHORTEST_WRAPPED: usize = 24;
const HEADING_WORDS: usize = 16;

/// Some lines that are read as one block, or a table or a field.
pub struct Paragraph {
    pub kind: BlockKind,
    /// Its first line, with each later one added after a line feed, and with its bounds stretched down to the last.
    pub span: Span,
    pub page: u32,
    pub medium: Medium,
    pub starts_column: bool,
    /// Its last line reaches the column's edge.
    pub ends_full: bool,
}

/// Gives a page's paragraphs in reading order. `heads` are the running heads that are to be kept.
pub fn of_page(page: Page, heads: Vec<Span>, number: u32, body_size: f64) -> Vec<Paragraph> {
    let new = |span: Span| {
        let kind = if span.object.is_some() { BlockKind::Table } else { BlockKind::Paragraph };
        Paragraph { kind, span, page: number, medium: page.medium, starts_column: false, ends_full: false }
    };
    let mut found =
        Vec::from_iter(heads.into_iter().map(|head| Paragraph { kind: BlockKind::Note, ..new(head) }));
    let columns = [page.spans].into_iter().chain(page.turned).flat_map(order::columns);
    for lines in columns {
        let mut column = Vec::<Paragraph>::new();
        let leading = leading(&lines);
        let has_only_lines = lines.iter().all(|line| line.object.is_none());
        let join = |place: usize| (place > 0 && goes_on(&lines, place, leading), is_full(&lines, place, 4));
        let joins = Vec::from_iter((0..lines.len()).map(join));
        for (line, (goes_on, is_full)) in lines.into_iter().zip(joins) {
            let ends_full = is_full && (goes_on || has_only_lines);
            if goes_on && let Some(open) = column.last_mut() {
                open.span.text.extend(["\n", &line.text]);
                open.span.bounds.y1 = line.bounds.y1;
                open.span.is_bold &= line.is_bold;
                open.ends_full = ends_full;
            } else {
                column.push(Paragraph { starts_column: column.is_empty(), ends_full, ..new(line) });
            }
        }
        mark_footnotes(&mut column, page.bounds, body_size);
        for own in column.iter_mut().filter(|own| own.kind == BlockKind::Paragraph) {
            own.kind = kind_by_look(&own.span, body_size);
        }
        found.extend(column);
    }
    found
}

/// Gives a line without the footnote's mark that may follow its last word.
pub fn words_of(line: &str) -> &str {
    line.trim_end_matches(NOTE_MARK)
}

fn first_word(line: &str) -> &str {
    line.split([' ', '\n']).next().unwrap_or_default()
}

/// Gives the distance from one line of a paragraph to the next in this column, in font sizes.
fn leading(lines: &[Span]) -> f64 {
    let step = |pair: &[Span]| (pair[1].baseline - pair[0].baseline) / pair[1].size;
    let running_on = lines.windows(2).filter(|pair| runs_on(&pair[0].text, &pair[1].text));
    // Where no sentence shows it by running on, it is that of the closest lines.
    let of_words = lines.windows(2).filter(|pair| pair[0].object.is_none() && pair[1].object.is_none());
    let closest = of_words.map(step).fold(3.0, f64::min);
    quantile(running_on.map(step), 0.5).unwrap_or(closest).clamp(1.1, 3.0)
}

/// Says whether a word of this many letters would not have fitted on the line. An indented passage has an edge of its own.
fn is_full(lines: &[Span], place: usize, letters: usize) -> bool {
    let line = &lines[place];
    let near = &lines[place.saturating_sub(3)..lines.len().min(place + 4)];
    let near = near.iter().filter(|other| other.object.is_none());
    let room = if direction::is_leftward([line.text.as_str()].into_iter()) {
        line.bounds.x0 - near.map(|other| other.bounds.x0).fold(f64::MAX, f64::min)
    } else {
        near.map(|other| other.bounds.x1).fold(f64::MIN, f64::max) - line.bounds.x1
    };
    let letter = line.bounds.width() / line.text.chars().count().max(1) as f64;
    line.text.len() >= SHORTEST_WRAPPED && room < (letters + 3) as f64 * letter
}

/// Says whether the line at `place` belongs to the same paragraph as the one above it.
fn goes_on(lines: &[Span], place: usize, leading: f64) -> bool {
    let (above, line) = (&lines[place - 1], &lines[place]);
    let before = words_of(&above.text);
    let word = first_word(&line.text);
    let step = (line.baseline - above.baseline) / line.size;
    let has_an_object = above.object.is_some() || line.object.is_some();
    if has_an_object || line.is_marked || step > 3.2 || before.contains(" … ") {
        return false;
    }
    let letters = if word.starts_with(direction::is_unspaced) { 1 } else { word.chars().count() };
    let is_full = is_full(lines, place - 1, letters);
    // A wrapped line may start with a number or a dash by chance.
    let is_mid_sentence = is_left_hanging(before)
        || is_full
            && !ends_a_sentence(before)
            && !before.ends_with(';')
            && line.bounds.x0 > above.bounds.x0 - 1.0
            && !is_list_marker(first_word(before));
    if is_list_marker(word) && (is_bullet(word) && !matches!(word, "-" | "–") || !is_mid_sentence) {
        return false;
    }
    let is_broken = before.ends_with(['-', '\u{AD}']) && !before.ends_with(" -");
    let size_change = (above.size - line.size).abs();
    let is_same_weight = above.is_bold == line.is_bold;
    let is_running_on = runs_on(before, &line.text) && (is_full || above.words() >= 4) && is_same_weight;
    if size_change < 0.2 * line.size && (is_broken || is_left_hanging(before) || is_running_on) {
        return step < 1.6 * leading;
    }
    let is_indented = line.bounds.x0 - above.bounds.x0 > 0.8 * line.size
        && ends_a_sentence(before)
        && !is_list_marker(first_word(before));
    let is_alike = size_change < 0.08 * line.size && is_same_weight;
    (is_alike || starts_within_a_sentence(&line.text)) && is_full && step < 1.25 * leading && !is_indented
}

/// Marks the notes at the foot of a column. They start with a mark, and are in smaller type or stand well apart.
fn mark_footnotes(column: &mut [Paragraph], page: Rect, body_size: f64) {
    let starts_the_notes = |place: &usize| {
        let own = &column[*place].span;
        let word = first_word(&own.text);
        let depth = (own.bounds.y0 - page.y0) / page.height();
        let has_a_mark = own.is_marked || word.parse::<u8>().is_ok() || word.starts_with(['*', '†', '‡']);
        let is_apart = *place == 0 || own.bounds.y0 - column[place - 1].span.bounds.y1 > 2.5 * own.size;
        let is_set_off =
            own.size < 0.93 * body_size && depth > 0.5 || is_apart && (depth > 0.85 || own.is_marked);
        let mut later = column[*place..].iter().map(|later| &later.span);
        let are_all_notes = later.all(|later| later.object.is_none() && later.size < 1.05 * own.size);
        let is_plain = !own.is_bold && own.size < 1.05 * body_size;
        has_a_mark && is_set_off && are_all_notes && is_plain && own.text.len() > word.len()
    };
    let first = (0..column.len()).find(starts_the_notes).unwrap_or(column.len());
    for own in &mut column[first..] {
        own.kind = BlockKind::Note;
    }
}

/// Tells a caption, a heading or a list item by its font and its first words.
fn kind_by_look(span: &Span, body_size: f64) -> BlockKind {
    let words = Vec::from_iter(span.text.split_whitespace().take(HEADING_WORDS + 1));
    let text = words_of(&span.text);
    let stands_out = span.size > 1.15 * body_size || span.is_bold && span.size > 0.95 * body_size;
    let is_a_title = words.len() <= HEADING_WORDS
        && text.contains(char::is_alphabetic)
        && !text.ends_with(['.', ',', ';', ':', '。'])
        && !text.contains(" … ");
    let is_a_count = |word: &str| word.ends_with([':', '.']) && word.starts_with(char::is_numeric);
    match words[..] {
        ["Table" | "Figure" | "Fig." | "TABLE" | "FIGURE", next, ..] if is_a_count(next) => {
            BlockKind::Caption
        }
        [first, ..] if stands_out && is_a_title && !is_bullet(first) => BlockKind::Heading,
        [first, _, ..] if is_list_marker(first) => BlockKind::ListItem,
        _ => BlockKind::Paragraph,
    }
}
