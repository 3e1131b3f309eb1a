//! Glyphs gathered into spans: words on one line with no wide gap between them.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use hayro::kurbo::Rect;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::direction;
use super::drawing::Glyph;
use crate::document::grid::Grid;
use crate::document::prose::raised;

/// A gap of this share of the font's size parts two words, and one of this share two spans.
const WORD_GAP: f64 = 0.15;
pub const SPAN_GAP: f64 = 0.8;
const WIDE_SPACE: f64 = 0.36;
/// Stands in a span's text for a footnote's mark that was left out.
pub const NOTE_MARK: char = '\u{1}';
/// Accents that are drawn as glyphs of their own, and the marks that Unicode joins to a letter.
const ACCENTS: [(char, char); 13] = [
    ('`', '\u{300}'),
    ('´', '\u{301}'),
    ('ˆ', '\u{302}'),
    ('˜', '\u{303}'),
    ('¯', '\u{304}'),
    ('˘', '\u{306}'),
    ('˙', '\u{307}'),
    ('¨', '\u{308}'),
    ('˚', '\u{30A}'),
    ('˝', '\u{30B}'),
    ('ˇ', '\u{30C}'),
    ('¸', '\u{327}'),
    ('˛', '\u{328}'),
];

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

#[derive(Debug, Clone)]
pub enum Object {
    Table(Grid),
    Field { name: String, value: String },
}

impl Span {
    pub fn new(across: Range<f64>, baseline: f64, size: f64, text: String) -> Self {
        // This is the height of most letters, so that lines which are set close do not overlap.
        let bounds = Rect::new(across.start, baseline - 0.65 * size, across.end, baseline + 0.05 * size);
        Self { bounds, baseline, size, text, ..Self::default() }
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.baseline - other.baseline).abs() < 0.4 * self.size.max(other.size)
    }

    /// Cuts it at the widest space that reaches into this gap, if that is wider than one between words. Gives the rest.
    pub fn cut_within(&mut self, gap: Range<f64>) -> Option<Self> {
        let width = |space: &Range<f64>| space.end - space.start;
        let within = self
            .spaces
            .iter()
            .enumerate()
            .filter(|(_, space)| space.start < gap.end && gap.start < space.end);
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

    pub fn words(&self) -> usize {
        let unspaced = self.text.chars().filter(|c| direction::is_unspaced(*c)).count();
        self.text.split_whitespace().count() + unspaced / 2
    }
}

/// The size that most of the text has.
pub fn usual_size<'a>(spans: impl Iterator<Item = &'a Span>) -> f64 {
    let mut lengths = BTreeMap::<u32, usize>::new();
    spans.for_each(|span| *lengths.entry((span.size * 10.0).round() as u32).or_default() += span.text.len());
    lengths.into_iter().max_by_key(|(_, length)| *length).map_or(10.0, |(size, _)| f64::from(size) / 10.0)
}

/// Spans that are level with one another, each run as one line, from the top down.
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
            (line.bounds, line.is_bold) = (line.bounds.union(span.bounds), line.is_bold && span.is_bold);
        }
        lines.push(line);
    }
    lines
}

fn is_raised(glyph: &Glyph, baseline: f64, size: f64) -> bool {
    glyph.size < 0.9 * size && baseline - glyph.baseline > 0.2 * size
}

/// The raised numbers that start a line of the page, which are those of its footnotes.
pub fn note_marks(glyphs: &[Glyph]) -> HashSet<String> {
    let mut marks = HashSet::new();
    for (place, pair) in glyphs.windows(2).enumerate() {
        if pair[0].letter.is_ascii_digit() && is_raised(&pair[0], pair[1].baseline, pair[1].size) {
            let is_of_the_mark =
                |glyph: &&Glyph| glyph.letter.is_ascii_digit() && glyph.baseline == pair[0].baseline;
            let start = place + 1 - glyphs[..=place].iter().rev().take_while(is_of_the_mark).count();
            if start == 0 || (glyphs[start - 1].baseline - pair[1].baseline).abs() > pair[1].size {
                marks.insert(glyphs[start..=place].iter().map(|glyph| glyph.letter).collect());
            }
        }
    }
    marks
}

/// Glyphs that stand together, as the places of the runs in which they were drawn.
struct Gathered {
    runs: Vec<Range<usize>>,
    right: f64,
    baseline: f64,
    size: f64,
    letters: usize,
}

pub fn of_glyphs(glyphs: Vec<Glyph>, note_marks: &HashSet<String>) -> Vec<Span> {
    let follows = |a: &Glyph, b: &Glyph| {
        (a.baseline - b.baseline).abs() < 0.05 * a.size
            && (a.size - b.size).abs() < 0.05 * a.size
            && (-0.1..0.4).contains(&((b.left - a.right) / a.size))
            && a.letter != ' '
    };
    let mut runs = Vec::<Range<usize>>::new();
    for run in glyphs.chunk_by(follows) {
        let start = runs.last().map_or(0, |last| last.end);
        runs.push(start..start + run.len());
    }
    runs.sort_by(|a, b| glyphs[a.start].left.total_cmp(&glyphs[b.start].left));
    let (mut open, mut closed) = (Vec::<Gathered>::new(), Vec::new());
    for run in runs {
        let first = &glyphs[run.start];
        // A row of spaces is a gap like any other.
        let inked = glyphs[run.clone()].iter().rfind(|glyph| glyph.letter != ' ');
        closed.extend(open.extract_if(.., |own| first.left - own.right > SPAN_GAP * own.size));
        let rise = |own: &Gathered| (own.baseline - first.baseline).abs() / own.size.max(first.size);
        let fits = |own: &&mut Gathered| rise(own) < 0.55 && (0.45..2.2).contains(&(own.size / first.size));
        match (open.iter_mut().filter(fits).min_by(|a, b| rise(a).total_cmp(&rise(b))), inked) {
            (Some(own), _) => {
                if inked.is_some()
                    && (first.size > 1.1 * own.size && own.letters < 4
                        || run.len() > own.letters && first.size > 0.9 * own.size)
                {
                    (own.baseline, own.size) = (first.baseline, first.size);
                }
                own.right = inked.map_or(own.right, |last| own.right.max(last.right));
                own.letters += run.len();
                own.runs.push(run);
            }
            (None, Some(last)) => {
                let letters = run.len();
                open.push(Gathered {
                    runs: vec![run],
                    right: last.right,
                    baseline: first.baseline,
                    size: first.size,
                    letters,
                });
            }
            (None, None) => {}
        }
    }
    let span = |own: Gathered| {
        written(own.runs.iter().flat_map(|run| &glyphs[run.clone()]).collect(), &own, note_marks)
    };
    with_markers_joined(closed.into_iter().chain(open).filter_map(span).collect())
}

fn accent(glyph: &Glyph) -> Option<char> {
    match glyph.letter {
        'a'..='z' | ' ' => None,
        letter if is_combining_mark(letter) && glyph.right - glyph.left < 0.1 * glyph.size => Some(letter),
        letter => ACCENTS.iter().find(|(drawn, _)| *drawn == letter).map(|(_, mark)| *mark),
    }
}

/// The accents that stand over a letter are taken out, and given with that letter's place.
fn take_accents(glyphs: &mut Vec<&Glyph>) -> Vec<(usize, char)> {
    if !glyphs.iter().any(|glyph| accent(glyph).is_some()) {
        return Vec::new();
    }
    let letters = Vec::from_iter(glyphs.iter().copied().filter(|glyph| accent(glyph).is_none()));
    let base = |mark: &Glyph| {
        // A mark with no width is drawn at its letter's end, or anywhere over it in a script that runs leftward.
        let is_drawn_after =
            mark.right - mark.left < 0.1 * mark.size && !direction::is_of_leftward_script(mark.letter);
        let x = mark.left.midpoint(mark.right) + if is_drawn_after { -0.1 * mark.size } else { 0.01 };
        let found = letters[..letters.partition_point(|letter| letter.left <= x)].last()?;
        (x <= found.right + 0.01 && found.letter.is_alphabetic()).then_some(*found)
    };
    let placed = Vec::from_iter(glyphs.iter().filter_map(|glyph| Some((accent(glyph)?, base(glyph)?))));
    glyphs.retain(|glyph| accent(glyph).is_none() || base(glyph).is_none());
    let place = |letter: &Glyph| glyphs.partition_point(|glyph| glyph.left <= letter.left) - 1;
    placed.into_iter().map(|(mark, letter)| (place(letter), mark)).collect()
}

fn written(mut glyphs: Vec<&Glyph>, own: &Gathered, note_marks: &HashSet<String>) -> Option<Span> {
    glyphs.sort_by(|a, b| a.left.total_cmp(&b.left));
    // Bold is sometimes made by drawing a glyph twice.
    glyphs.dedup_by(|next, last| {
        next.letter == last.letter && next.left - last.left < 0.3 * (last.right - last.left)
    });
    let accents = take_accents(&mut glyphs);
    let is_leftward = glyphs.iter().any(|glyph| direction::is_of_leftward_script(glyph.letter));
    let word_gap = WORD_GAP * own.size + letter_spacing(&glyphs, own.size);
    let (mut text, mut starts, mut lifted) = (String::new(), Vec::new(), String::new());
    let mut spaces = Vec::new();
    let (mut is_marked, mut reached, mut last) = (false, glyphs.first()?.right, ' ');
    for (place, glyph) in glyphs.iter().enumerate() {
        let is_lifted = !is_leftward && glyph.letter != ' ' && is_raised(glyph, own.baseline, own.size);
        if !is_lifted && !lifted.is_empty() {
            is_marked |= text.is_empty();
            push_raised(&mut text, &std::mem::take(&mut lifted), note_marks);
        }
        let is_unspaced = direction::is_unspaced(last) && direction::is_unspaced(glyph.letter);
        let is_apart = glyph.left - reached > if is_unspaced { 0.5 * own.size } else { word_gap };
        // A space that the next letter is drawn over was only there to be kerned away.
        let is_a_space = glyph.letter == ' '
            && glyphs.get(place + 1).is_some_and(|next| next.left - reached > 0.05 * own.size);
        if (is_apart || is_a_space) && lifted.is_empty() && !text.is_empty() && !text.ends_with(' ') {
            starts.extend(is_leftward.then_some(text.len()));
            text.push(' ');
        }
        if glyph.letter == ' ' {
            continue;
        }
        spaces.extend((text.ends_with(' ') && !is_leftward).then_some(reached..glyph.left));
        starts.extend(is_leftward.then_some(text.len()));
        let target = if is_lifted { &mut lifted } else { &mut text };
        let marks = accents.iter().filter(|(own, _)| *own == place).map(|(_, mark)| *mark);
        // An accent stands on an i that has lost its dot.
        target.push(if glyph.letter == 'ı' && marks.clone().next().is_some() { 'i' } else { glyph.letter });
        target.push_str(glyph.more.as_deref().unwrap_or_default());
        target.extend(marks);
        (reached, last) = (reached.max(glyph.right), glyph.letter);
    }
    push_raised(&mut text, &lifted, note_marks);
    let text = plain(if is_leftward { direction::in_reading_order(&text, &starts) } else { text });
    let left = glyphs.iter().find(|glyph| glyph.letter != ' ')?.left;
    let bold = glyphs.iter().filter(|glyph| glyph.is_bold || !glyph.letter.is_alphanumeric()).count();
    let is_bold = bold * 10 >= glyphs.len() * 9 && glyphs.iter().any(|glyph| glyph.is_bold);
    (!text.is_empty()).then(|| Span {
        is_bold,
        is_marked,
        spaces,
        ..Span::new(left..reached, own.baseline, own.size, text)
    })
}

/// How far apart the letters of a word are set, as in a spaced-out heading.
fn letter_spacing(glyphs: &[&Glyph], size: f64) -> f64 {
    let pairs = glyphs.windows(2).filter(|pair| pair.iter().all(|glyph| glyph.letter.is_alphabetic()));
    let gaps = pairs.map(|pair| pair[1].left - pair[0].right);
    let (count, spaced) = gaps
        .clone()
        .fold((0, 0), |(count, spaced), gap| (count + 1, spaced + usize::from(gap > 0.08 * size)));
    if count < 4 || spaced * 10 < count * 9 {
        return 0.0;
    }
    let mut gaps = Vec::from_iter(gaps);
    gaps.sort_by(f64::total_cmp);
    gaps[gaps.len() / 2]
}

fn push_raised(text: &mut String, lifted: &str, note_marks: &HashSet<String>) {
    let last_word = text.rsplit([' ', '(', '×']).next().unwrap_or_default();
    let takes_a_power = ["10", "m", "km", "cm", "mm", "ft"].contains(&last_word);
    if text.is_empty() {
        text.extend([lifted, " "]);
    } else if note_marks.contains(lifted) && !takes_a_power {
        text.push(NOTE_MARK);
    } else {
        let written = raised(text, lifted);
        text.extend((written.len() < lifted.len()).then_some(NOTE_MARK));
        *text += &written;
    }
}

/// Without ligatures, presentation forms, or the dots that lead to a page's number.
fn plain(mut text: String) -> String {
    if !text.is_ascii() {
        let mut spelled = String::with_capacity(text.len());
        for letter in text.chars() {
            match letter {
                '\u{FB00}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' | '\u{2F00}'..='\u{2FD5}' => {
                    spelled.extend(letter.nfkc())
                }
                _ => spelled.push(letter),
            }
        }
        text = spelled.nfc().collect();
    }
    if let Some(start) = text.find(". . . . .").or_else(|| text.find("......")) {
        let after = text[start..].trim_start_matches(['.', ' ']);
        text = format!("{} … {after}", text[..start].trim_end());
    }
    text.trim().to_owned()
}

/// "•", "3." or "(b)".
pub fn is_list_marker(word: &str) -> bool {
    let counted = word.strip_suffix(['.', ')']).map(|rest| rest.trim_start_matches('('));
    let is_count = |count: &str| match count.parse::<u8>() {
        Ok(_) => true,
        Err(_) => {
            count.len() == 1 && count.starts_with(|c: char| c.is_ascii_lowercase())
                || ["ii", "iii", "iv", "vi", "vii"].contains(&count)
        }
    };
    is_bullet(word) || counted.is_some_and(is_count)
}

pub fn is_bullet(word: &str) -> bool {
    matches!(word, "•" | "◦" | "▪" | "●" | "○" | "■" | "‣" | "➢" | "·" | "∙" | "–" | "-" | "*")
}

/// A list's marker stands apart from its item, and a paragraph's large first letter from its line.
fn with_markers_joined(mut spans: Vec<Span>) -> Vec<Span> {
    for place in 0..spans.len() {
        let own = &spans[place];
        let is_capital = own.text.chars().count() == 1 && own.text.starts_with(char::is_uppercase);
        // A dash alone is more often an empty cell, whose neighbour is further off.
        let reach = if matches!(&*own.text, "-" | "–" | "*") { 1.6 } else { 3.0 };
        if !is_capital && !is_list_marker(&own.text) {
            continue;
        }
        let is_its_line = |other: &Span| {
            let gap = (other.bounds.x0 - own.bounds.x1) / other.size;
            match is_capital {
                true => {
                    own.size > 2.2 * other.size
                        && (-0.3..1.0).contains(&gap)
                        && (own.bounds.y0..own.bounds.y1).contains(&other.baseline)
                }
                false => {
                    own.is_level_with(other)
                        && (0.0..reach).contains(&gap)
                        && other.text.contains(char::is_alphabetic)
                }
            }
        };
        let lines = (0..spans.len()).filter(|other| *other != place && is_its_line(&spans[*other]));
        if let Some(line) = lines.min_by(|a, b| spans[*a].baseline.total_cmp(&spans[*b].baseline)) {
            let marker = std::mem::take(&mut spans[place]);
            spans[line].text.insert_str(0, &(marker.text + if is_capital { "" } else { " " }));
            spans[line].bounds.x0 = marker.bounds.x0;
        }
    }
    spans.retain(|span| !span.text.is_empty());
    spans
}
