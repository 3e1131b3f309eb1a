//! The order in which a page is read: from the top down, and where text stands in columns, one column after another.

use std::ops::Range;

use super::aligned_tables::lines_and_tables;
use super::direction;
use super::spans::{self, SPAN_GAP, Span, Strip, spans_in};
use crate::document::wrapping::{ends_a_sentence, runs_on};

/// Columns are looked for within columns down to this depth.
const DEEPEST_COLUMN: usize = 8;
/// A line of prose has at least this many words.
const PROSE_WORDS: usize = 4;

/// Gives each column's lines and tables, from the top down.
pub fn columns(spans: Vec<Span>) -> Vec<Vec<Span>> {
    let mut found = Vec::new();
    arrange(spans, 0, &mut found);
    found.retain(|column| !column.is_empty());
    found
}

fn arrange(spans: Vec<Span>, depth: usize, found: &mut Vec<Vec<Span>>) {
    let mut strips = spans::strips(spans);
    let mut place = 0;
    while place < strips.len() && depth < DEEPEST_COLUMN {
        let (group, gutters) = sharing_a_gutter(&strips, place);
        let spans = Vec::from_iter(spans_in(&strips[group.clone()]));
        let Some(cut) = gutter_between_columns(&spans, &gutters) else {
            place = group.end;
            continue;
        };
        let is_leftward = direction::is_leftward(spans.iter().map(|span| span.text.as_str()));
        found.push(lines_and_tables(strips.drain(..group.start).collect()));
        let spans = strips.drain(..group.len()).flat_map(|strip| strip.spans);
        let (first, second) = spans.partition(|span| (span.bounds.x0 < cut) != is_leftward);
        arrange(first, depth + 1, found);
        arrange(second, depth + 1, found);
        place = 0;
    }
    found.push(lines_and_tables(strips));
}

/// Gives what is left of the gutters beside a strip's spans. One that they narrow too much is gone.
fn narrowed(gutters: &[Range<f64>], strip: &Strip, least: f64) -> Vec<Range<f64>> {
    let mut left = gutters.to_vec();
    for Span { bounds, .. } in &strip.spans {
        let sides = |gutter: &Range<f64>| {
            [gutter.start..gutter.end.min(bounds.x0), gutter.start.max(bounds.x1)..gutter.end]
        };
        left = left.iter().flat_map(sides).filter(|gutter| gutter.end - gutter.start >= least).collect();
    }
    left
}

/// Gives the strips around this one that leave one of its gaps open, and the gaps that they all leave open.
fn sharing_a_gutter(strips: &[Strip], place: usize) -> (Range<usize>, Vec<Range<f64>>) {
    let own = &strips[place];
    let mut group = place..place + 1;
    let size = own.spans.iter().map(|span| span.size).fold(f64::MAX, f64::min);
    let mut gutters = narrowed(std::slice::from_ref(&(own.bounds.x0..own.bounds.x1)), own, SPAN_GAP * size);
    let mut takes = |strip: &Strip| {
        let left = narrowed(&gutters, strip, SPAN_GAP * size);
        let is_open = !left.is_empty();
        if is_open {
            gutters = left;
        }
        is_open
    };
    while strips.get(group.end).is_some_and(&mut takes) {
        group.end += 1;
    }
    let is_near = |below: usize| strips[below].bounds.y0 - strips[below - 1].bounds.y1 < 2.5 * size;
    while group.start > 0 && is_near(group.start) && takes(&strips[group.start - 1]) {
        group.start -= 1;
    }
    (group, gutters)
}

/// The text on one side of a gutter, as far as the next.
struct Side {
    lines: Vec<Span>,
    /// The places of the lines that do not go on from the one above.
    starts: Vec<usize>,
}

impl Side {
    fn within(spans: &[&Span], across: Range<f64>) -> Self {
        let own = spans.iter().filter(|span| across.contains(&span.bounds.center().x));
        let bare =
            own.map(|span| Span { object: None, text: span.text.clone(), spaces: Vec::new(), ..**span });
        let lines = spans::lines(bare.collect());
        let widest = lines.iter().map(|line| line.bounds.width()).fold(0.0, f64::max);
        let goes_on = |above: &Span, line: &Span| {
            let is_caseless =
                !line.text.starts_with(|c: char| c.is_lowercase() || c.is_uppercase() || c.is_numeric());
            above.words() >= PROSE_WORDS - 1
                && above.bounds.width() > 0.7 * widest
                && line.baseline - above.baseline < 2.6 * line.size
                && (runs_on(&above.text, &line.text) || is_caseless && !ends_a_sentence(&above.text))
        };
        let is_a_start = |place: &usize| *place == 0 || !goes_on(&lines[place - 1], &lines[*place]);
        let starts = (0..lines.len()).filter(is_a_start).collect();
        Self { lines, starts }
    }

    fn has_long_lines(&self) -> bool {
        self.lines.iter().filter(|line| line.words() >= PROSE_WORDS).count() * 2 >= self.lines.len()
    }

    fn flows(&self) -> bool {
        self.has_long_lines() && self.starts.len() * 10 <= self.lines.len() * 7
    }
}

/// Gives the middle of the first gutter that parts columns of text, and not those of a table. In a table, whatever
/// starts on one side starts level with something on the other.
fn gutter_between_columns(spans: &[&Span], gutters: &[Range<f64>]) -> Option<f64> {
    let parts_columns = |(place, gutter): &(usize, &Range<f64>)| {
        let from = place.checked_sub(1).map_or(f64::MIN, |before| gutters[before].end);
        let to = gutters.get(place + 1).map_or(f64::MAX, |after| after.start);
        let mut sides = [Side::within(spans, from..gutter.start), Side::within(spans, gutter.end..to)];
        sides.sort_by_key(|side| side.starts.len());
        let [fewer, more] = &sides;
        let shorter = fewer.lines.len().min(more.lines.len());
        let longer = fewer.lines.len().max(more.lines.len());
        // The wide spaces of a few justified lines may line up by chance.
        if shorter == 0 || shorter < 4 && longer < 8 && gutter.end - gutter.start < 2.0 * fewer.lines[0].size
        {
            return false;
        }
        let is_level = |start: &&usize| {
            more.starts.iter().any(|other| more.lines[*other].is_level_with(&fewer.lines[**start]))
        };
        let level = fewer.starts.iter().filter(is_level).count();
        let starts = fewer.starts.len();
        if starts >= 3 && level * 5 >= starts * 4 {
            false
        } else if fewer.flows() || more.flows() {
            fewer.has_long_lines() && more.has_long_lines() || level < starts
        } else {
            shorter >= 4 && level * 2 < starts
        }
    };
    gutters.iter().enumerate().find(parts_columns).map(|(_, gutter)| gutter.start.midpoint(gutter.end))
}
