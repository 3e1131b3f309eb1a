//! A page's lines gathered into paragraphs, list items, headings and notes.

use lectern_logic::location::Medium;
use lectern_text::outline::BlockKind;

use super::spans::{NOTE_MARK, Object, Span, is_bullet, is_list_marker};
use super::{Page, direction, order};
use crate::document::wrapping::{ends_a_sentence, is_left_hanging, runs_on, starts_within_a_sentence};

/// A line that was wrapped has at least this many bytes. Shorter ones are a list, an address or verse.
const SHORTEST_WRAPPED: usize = 24;
const HEADING_WORDS: usize = 16;

pub struct Paragraph {
    pub kind: BlockKind,
    /// Its lines, with a line feed between each two.
    pub text: String,
    pub object: Option<Object>,
    pub page: u32,
    pub medium: Medium,
    pub size: f64,
    pub is_bold: bool,
    pub left: f64,
    pub starts_column: bool,
    /// Its last line reaches the column's edge.
    pub ends_full: bool,
    top: f64,
    bottom: f64,
    is_marked: bool,
}

/// `heads` are the running heads that are to be kept.
pub fn of_page(page: Page, heads: Vec<Span>, number: u32, body_size: f64) -> Vec<Paragraph> {
    let new = |line: Span| Paragraph {
        kind: if line.object.is_some() { BlockKind::Table } else { BlockKind::Paragraph },
        page: number,
        medium: page.medium,
        size: line.size,
        is_bold: line.is_bold,
        left: line.bounds.x0,
        starts_column: false,
        ends_full: false,
        top: line.bounds.y0,
        bottom: line.bounds.y1,
        is_marked: line.is_marked,
        text: line.text,
        object: line.object,
    };
    let mut found =
        Vec::from_iter(heads.into_iter().map(|head| Paragraph { kind: BlockKind::Note, ..new(head) }));
    let columns = [page.spans].into_iter().chain(page.turned).flat_map(order::columns);
    for lines in columns {
        let mut column = Vec::<Paragraph>::new();
        let measure = Measure::of(&lines);
        let has_only_lines = lines.iter().all(|line| line.object.is_none());
        let joins =
            Vec::from_iter((0..lines.len()).map(|place| {
                (place > 0 && measure.goes_on(&lines, place), measure.is_full(&lines, place, 4))
            }));
        for (line, (goes_on, is_full)) in lines.into_iter().zip(joins) {
            match column.last_mut().filter(|_| goes_on) {
                Some(open) => {
                    open.text.extend(["\n", &line.text]);
                    (open.bottom, open.is_bold) = (line.bounds.y1, open.is_bold && line.is_bold);
                }
                None => column.push(Paragraph { starts_column: column.is_empty(), ..new(line) }),
            }
            column
                .last_mut()
                .into_iter()
                .for_each(|open| open.ends_full = is_full && (goes_on || has_only_lines));
        }
        mark_footnotes(&mut column, (page.bounds.y0, page.bounds.height()), body_size);
        column
            .iter_mut()
            .filter(|own| own.kind == BlockKind::Paragraph)
            .for_each(|own| own.kind = own.kind_by_look(body_size));
        found.extend(column);
    }
    found
}

fn first_word(line: &str) -> &str {
    line.split([' ', '\n']).next().unwrap_or_default()
}

/// Without the footnote's mark that may follow its last word.
pub fn words_of(line: &str) -> &str {
    line.trim_end_matches(NOTE_MARK)
}

/// How a column is set.
struct Measure {
    /// From one line of a paragraph to the next, in font sizes.
    leading: f64,
}

impl Measure {
    fn of(lines: &[Span]) -> Self {
        let step = |pair: &[Span]| (pair[1].baseline - pair[0].baseline) / pair[1].size;
        let mut steps =
            Vec::from_iter(lines.windows(2).filter(|pair| runs_on(&pair[0].text, &pair[1].text)).map(step));
        steps.sort_by(f64::total_cmp);
        // Where no sentence shows it by running on, it is that of the closest lines.
        let closest = || {
            lines
                .windows(2)
                .filter(|pair| pair[0].object.is_none() && pair[1].object.is_none())
                .map(step)
                .fold(3.0, f64::min)
        };
        Self { leading: steps.get(steps.len() / 2).copied().unwrap_or_else(closest).clamp(1.1, 3.0) }
    }

    /// Whether a word of this many letters would not have fitted on the line. An indented passage has an edge of its own.
    fn is_full(&self, lines: &[Span], place: usize, letters: usize) -> bool {
        let line = &lines[place];
        let near = lines[place.saturating_sub(3)..lines.len().min(place + 4)]
            .iter()
            .filter(|other| other.object.is_none());
        let room = match direction::is_leftward([line.text.as_str()].into_iter()) {
            true => line.bounds.x0 - near.map(|other| other.bounds.x0).fold(f64::MAX, f64::min),
            false => near.map(|other| other.bounds.x1).fold(f64::MIN, f64::max) - line.bounds.x1,
        };
        let letter = line.bounds.width() / line.text.chars().count().max(1) as f64;
        line.text.len() >= SHORTEST_WRAPPED && room < (letters + 3) as f64 * letter
    }

    fn goes_on(&self, lines: &[Span], place: usize) -> bool {
        let (above, line) = (&lines[place - 1], &lines[place]);
        let (before, word, step) =
            (words_of(&above.text), first_word(&line.text), (line.baseline - above.baseline) / line.size);
        let is_alike = (above.size - line.size).abs() < 0.08 * line.size;
        if above.object.is_some()
            || line.object.is_some()
            || line.is_marked
            || step > 3.2
            || before.contains(" … ")
        {
            return false;
        }
        let letters = if word.starts_with(direction::is_unspaced) { 1 } else { word.chars().count() };
        let is_full = self.is_full(lines, place - 1, letters);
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
        if (above.size - line.size).abs() < 0.2 * line.size
            && (is_broken
                || is_left_hanging(before)
                || runs_on(before, &line.text)
                    && (is_full || above.words() >= 4)
                    && above.is_bold == line.is_bold)
        {
            return step < 1.6 * self.leading;
        }
        let is_indented = line.bounds.x0 - above.bounds.x0 > 0.8 * line.size
            && ends_a_sentence(before)
            && !is_list_marker(first_word(before));
        let is_same_weight = above.is_bold == line.is_bold || starts_within_a_sentence(&line.text);
        let is_close = step < 1.25 * self.leading;
        (is_alike || starts_within_a_sentence(&line.text))
            && is_same_weight
            && is_full
            && is_close
            && !is_indented
    }
}

/// The notes at the foot of a column start with a mark, and are in smaller type or stand well apart.
fn mark_footnotes(column: &mut [Paragraph], (top, height): (f64, f64), body_size: f64) {
    let starts_the_notes = |place: &usize| {
        let own = &column[*place];
        let (word, depth) = (first_word(&own.text), (own.top - top) / height);
        let has_a_mark = own.is_marked || word.parse::<u8>().is_ok() || word.starts_with(['*', '†', '‡']);
        let is_apart = *place == 0 || own.top - column[place - 1].bottom > 2.5 * own.size;
        let is_set_off =
            own.size < 0.93 * body_size && depth > 0.5 || is_apart && (depth > 0.85 || own.is_marked);
        let are_all_notes =
            column[*place..].iter().all(|later| later.object.is_none() && later.size < 1.05 * own.size);
        has_a_mark
            && is_set_off
            && are_all_notes
            && !own.is_bold
            && own.size < 1.05 * body_size
            && own.text.len() > word.len()
    };
    if let Some(first) = (0..column.len()).find(starts_the_notes) {
        column[first..].iter_mut().for_each(|own| own.kind = BlockKind::Note);
    }
}

impl Paragraph {
    fn kind_by_look(&self, body_size: f64) -> BlockKind {
        let (words, text) =
            (Vec::from_iter(self.text.split_whitespace().take(HEADING_WORDS + 1)), words_of(&self.text));
        let stands_out = self.size > 1.15 * body_size || self.is_bold && self.size > 0.95 * body_size;
        let is_a_title = words.len() <= HEADING_WORDS
            && text.contains(char::is_alphabetic)
            && !text.ends_with(['.', ',', ';', ':', '。'])
            && !text.contains(" … ");
        match words[..] {
            ["Table" | "Figure" | "Fig." | "TABLE" | "FIGURE", number, ..]
                if number.ends_with([':', '.']) && number.starts_with(char::is_numeric) =>
            {
                BlockKind::Caption
            }
            [first, ..] if stands_out && is_a_title && !is_bullet(first) => BlockKind::Heading,
            [first, _, ..] if is_list_marker(first) => BlockKind::ListItem,
            _ => BlockKind::Paragraph,
        }
    }
}
