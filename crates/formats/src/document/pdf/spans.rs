//! Spans, which are words on one line with no wide gap between them, and the strips and lines that they make.

use std::collections::BTreeMap;
use std::ops::Range;

use hayro::kurbo::Rect;

use super::direction;

use crate::document::grid::Grid;

/// A gap of this share of the font's size parts two spans.
pub const SPAN_GAP: f64 = 0.8;
/// A space of this share of the font's size may part two cells.
const WIDE_SPACE: f64 = 0.36;
/// This stands in a span's text for a footnote's mark that was left out.
pub const NOTE_MARK: char = '\u{1}';

/// A run of words, a whole line, or something else that has a place among the lines.
#[derive(Debug, Clone, Default)]
pub struct Span {
    pub bounds: Rect,
    pub baseline: f64,
    pub size: f64,
    pub is_bold: bool,
    /// It starts with a raised number or sign, as a footnote does.
    pub is_marked: bool,
    pub text: String,
    /// Where each space of its text lies, if that is known.
    pub spaces: Vec<Range<f64>>,
    pub object: Option<Object>,
}

/// Something other than words that has a place among the lines.
#[derive(Debug, Clone)]
pub enum Object {
    Table(Grid),
    Field { name: String, value: String },
}

/// The spans that no level line could part, from left to right.
#[derive(Clone)]
pub struct Strip {
    pub bounds: Rect,
    pub spans: Vec<Span>,
}

impl Span {
    /// Makes a span of words that reach from one side of `across` to the other.
    pub fn new(across: Range<f64>, baseline: f64, size: f64, text: String) -> Self {
        // This is the height of most letters, so that lines which are set close do not overlap.
        let bounds = Rect::new(across.start, baseline - 0.65 * size, across.end, baseline + 0.05 * size);
        Self { bounds, baseline, size, text, ..Self::default() }
    }

    /// Says whether the two stand on about the same baseline.
    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.baseline - other.baseline).abs() < 0.4 * self.size.max(other.size)
    }

    /// Cuts the span at the widest space that reaches into this gap, if that is wider than one between words, and gives
    /// the rest.
    pub fn cut_within(&mut self, gap: Range<f64>) -> Option<Self> {
        let width = |space: &Range<f64>| space.end - space.start;
        let is_in_the_gap = |space: &Range<f64>| space.start < gap.end && gap.start < space.end;
        let within = self.spaces.iter().enumerate().filter(|(_, space)| is_in_the_gap(space));
        let (place, space) = within.max_by(|a, b| width(a.1).total_cmp(&width(b.1)))?;
        let spaces = Vec::from_iter(self.text.match_indices(' ').map(|(byte, _)| byte));
        if width(space) < WIDE_SPACE * self.size || spaces.len() != self.spaces.len() {
            return None;
        }
        let mut rest = Self { text: self.text[spaces[place] + 1..].into(), ..self.clone() };
        (self.bounds.x1, rest.bounds.x0) = (space.start, space.end);
        self.text.truncate(spaces[place]);
        rest.spaces = self.spaces.split_off(place).split_off(1);
        Some(rest)
    }

    /// Counts its words. In a script without spaces, two letters count as one.
    pub fn words(&self) -> usize {
        let unspaced = self.text.chars().filter(|c| direction::is_unspaced(*c)).count();
        self.text.split_whitespace().count() + unspaced / 2
    }
}

/// Gives the size that most of the text has.
pub fn usual_size<'a>(spans: impl Iterator<Item = &'a Span>) -> f64 {
    let mut lengths = BTreeMap::<u32, usize>::new();
    for span in spans {
        *lengths.entry((span.size * 10.0).round() as u32).or_default() += span.text.len();
    }
    lengths.into_iter().max_by_key(|(_, length)| *length).map_or(10.0, |(size, _)| f64::from(size) / 10.0)
}

/// Cuts the spans into strips, from the top down.
pub fn strips(mut spans: Vec<Span>) -> Vec<Strip> {
    spans.sort_by(|a, b| a.bounds.y0.total_cmp(&b.bounds.y0));
    let mut strips = Vec::<Strip>::new();
    for span in spans {
        match strips.last_mut() {
            Some(strip) if span.bounds.y0 < strip.bounds.y1 => {
                strip.bounds = strip.bounds.union(span.bounds);
                strip.spans.push(span);
            }
            _ => strips.push(Strip { bounds: span.bounds, spans: vec![span] }),
        }
    }
    for strip in &mut strips {
        strip.spans.sort_by(|a, b| a.bounds.x0.total_cmp(&b.bounds.x0));
    }
    strips
}

/// Gives all the strips' spans, in order.
pub fn spans_in(strips: &[Strip]) -> impl Iterator<Item = &Span> {
    strips.iter().flat_map(|strip| &strip.spans)
}

/// Joins the spans that are level with one another into lines, from the top down.
pub fn lines(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    let mut lines = Vec::new();
    for level in spans.chunk_by_mut(|a, b| a.is_level_with(b) && a.object.is_none() && b.object.is_none()) {
        level.sort_by(|a, b| a.bounds.x0.total_cmp(&b.bounds.x0));
        if direction::is_leftward(level.iter().map(|span| span.text.as_str())) {
            level.reverse();
        }
        let mut line = std::mem::take(&mut level[0]);
        for span in &level[1..] {
            if span.text.len() > line.text.len() {
                (line.size, line.baseline) = (span.size, span.baseline);
            }
            line.text.extend([" ", &span.text]);
            line.bounds = line.bounds.union(span.bounds);
            line.is_bold &= span.is_bold;
        }
        lines.push(line);
    }
    lines
}

/// Says whether the word is one such as "•", "3." or "(b)".
pub fn is_list_marker(word: &str) -> bool {
    let counted = word.strip_suffix(['.', ')']).map(|rest| rest.trim_start_matches('('));
    let is_count = |count: &str| {
        let is_a_letter = matches!(count.as_bytes(), [b'a'..=b'z']);
        is_a_letter || count.parse::<u8>().is_ok() || ["ii", "iii", "iv", "vi", "vii"].contains(&count)
    };
    is_bullet(word) || counted.is_some_and(is_count)
}

/// Says whether the word marks an item without counting it.
pub fn is_bullet(word: &str) -> bool {
    matches!(word, "•" | "◦" | "▪" | "●" | "○" | "■" | "‣" | "➢" | "·" | "∙" | "–" | "-" | "*")
}

/// Gives the value that has this share of the others below it, so a share of 0.5 gives the median.
pub fn quantile(values: impl Iterator<Item = f64>, share: f64) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get((values.len() as f64 * share) as usize).copied()
}
