//! Gathers glyphs into spans, and spells out their text.

use std::collections::HashSet;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::direction;
use super::drawing::Glyph;
use super::spans::{NOTE_MARK, SPAN_GAP, Span, is_list_marker, quantile};
use crate::document::prose::raised;

/// A gap of this share of the font's size parts two words.
const WORD_GAP: f64 = 0.15;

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

/// Glyphs that stand together, as the places of the runs in which they were drawn.
struct GlyphGroup {
    runs: Vec<Range<usize>>,
    right: f64,
    baseline: f64,
    size: f64,
    letters: usize,
}

/// Gathers glyphs into spans. A raised number that is among `note_marks` is left out.
pub fn spans(glyphs: Vec<Glyph>, note_marks: &HashSet<String>) -> Vec<Span> {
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
    let mut open = Vec::<GlyphGroup>::new();
    let mut closed = Vec::new();
    for run in runs {
        let Glyph { left, baseline, size, .. } = glyphs[run.start];
        let letters = run.len();
        // A row of spaces is a gap like any other.
        let inked = glyphs[run.clone()].iter().rfind(|glyph| glyph.letter != ' ');
        closed.extend(open.extract_if(.., |own| left - own.right > SPAN_GAP * own.size));
        let rise = |own: &GlyphGroup| (own.baseline - baseline).abs() / own.size.max(size);
        let fits = |own: &&mut GlyphGroup| rise(own) < 0.55 && (0.45..2.2).contains(&(own.size / size));
        if let Some(own) = open.iter_mut().filter(fits).min_by(|a, b| rise(a).total_cmp(&rise(b))) {
            let is_larger = size > 1.1 * own.size && own.letters < 4;
            let is_longer = letters > own.letters && size > 0.9 * own.size;
            if inked.is_some() && (is_larger || is_longer) {
                (own.baseline, own.size) = (baseline, size);
            }
            own.right = inked.map_or(own.right, |last| own.right.max(last.right));
            own.letters += letters;
            own.runs.push(run);
        } else if let Some(last) = inked {
            open.push(GlyphGroup { runs: vec![run], right: last.right, baseline, size, letters });
        }
    }
    let span = |own: GlyphGroup| {
        spelled_out(own.runs.iter().flat_map(|run| &glyphs[run.clone()]).collect(), &own, note_marks)
    };
    with_markers_joined(closed.into_iter().chain(open).filter_map(span).collect())
}

/// Gives the raised numbers that start a line of the page, which are those of its footnotes.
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

fn is_raised(glyph: &Glyph, baseline: f64, size: f64) -> bool {
    glyph.size < 0.9 * size && baseline - glyph.baseline > 0.2 * size
}

/// Spells out a group's glyphs, with their spaces, accents and raised text.
fn spelled_out(mut glyphs: Vec<&Glyph>, own: &GlyphGroup, note_marks: &HashSet<String>) -> Option<Span> {
    glyphs.sort_by(|a, b| a.left.total_cmp(&b.left));
    // Bold is sometimes made by drawing a glyph twice.
    glyphs.dedup_by(|next, last| {
        next.letter == last.letter && next.left - last.left < 0.3 * (last.right - last.left)
    });
    let accents = take_accents(&mut glyphs);
    let is_leftward = glyphs.iter().any(|glyph| direction::is_of_leftward_script(glyph.letter));
    let word_gap = WORD_GAP * own.size + letter_spacing(&glyphs, own.size);
    let mut text = String::new();
    // Raised glyphs wait here until it is known whether they are a power or a footnote's mark.
    let mut lifted = String::new();
    // Leftward text needs the byte at which each glyph starts, and other text the place of each space.
    let (mut starts, mut spaces) = (Vec::new(), Vec::new());
    let mut is_marked = false;
    // These are the right edge and the letter of what has been written.
    let (mut reached, mut last) = (glyphs.first()?.right, ' ');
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
            if is_leftward {
                starts.push(text.len());
            }
            text.push(' ');
        }
        if glyph.letter == ' ' {
            continue;
        }
        if is_leftward {
            starts.push(text.len());
        } else if text.ends_with(' ') {
            spaces.push(reached..glyph.left);
        }
        let target = if is_lifted { &mut lifted } else { &mut text };
        let marks = accents.iter().filter(|(own, _)| *own == place).map(|(_, mark)| *mark);
        // An accent stands on an i that has lost its dot.
        target.push(if glyph.letter == 'ı' && marks.clone().next().is_some() { 'i' } else { glyph.letter });
        target.push_str(glyph.more.as_deref().unwrap_or_default());
        target.extend(marks);
        (reached, last) = (reached.max(glyph.right), glyph.letter);
    }
    push_raised(&mut text, &lifted, note_marks);
    let text = normalized(if is_leftward { direction::in_reading_order(&text, &starts) } else { text });
    let left = glyphs.iter().find(|glyph| glyph.letter != ' ')?.left;
    let bold = glyphs.iter().filter(|glyph| glyph.is_bold || !glyph.letter.is_alphanumeric()).count();
    let is_bold = bold * 10 >= glyphs.len() * 9 && glyphs.iter().any(|glyph| glyph.is_bold);
    if text.is_empty() {
        return None;
    }
    Some(Span { is_bold, is_marked, spaces, ..Span::new(left..reached, own.baseline, own.size, text) })
}

/// Takes out the accents that stand over a letter, and gives each with that letter's place.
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

/// Gives the combining mark that the glyph stands for, if it is an accent.
fn accent(glyph: &Glyph) -> Option<char> {
    match glyph.letter {
        'a'..='z' | ' ' => None,
        letter if is_combining_mark(letter) && glyph.right - glyph.left < 0.1 * glyph.size => Some(letter),
        letter => ACCENTS.iter().find(|(drawn, _)| *drawn == letter).map(|(_, mark)| *mark),
    }
}

/// Gives how far apart the letters of a word are set, as in a spaced-out heading.
fn letter_spacing(glyphs: &[&Glyph], size: f64) -> f64 {
    let pairs = glyphs.windows(2).filter(|pair| pair.iter().all(|glyph| glyph.letter.is_alphabetic()));
    let gaps = pairs.map(|pair| pair[1].left - pair[0].right);
    let count = gaps.clone().count();
    if count < 4 || gaps.clone().filter(|gap| *gap > 0.08 * size).count() * 10 < count * 9 {
        return 0.0;
    }
    quantile(gaps, 0.5).unwrap_or(0.0)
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
        if written.len() < lifted.len() {
            text.push(NOTE_MARK);
        }
        *text += &written;
    }
}

/// Gives the text without ligatures, presentation forms, or the dots that lead to a page's number.
fn normalized(mut text: String) -> String {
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

/// Joins a list's marker to its item, and a paragraph's large first letter to its line, since each stands apart.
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
            if is_capital {
                let is_beside = (own.bounds.y0..own.bounds.y1).contains(&other.baseline);
                return own.size > 2.2 * other.size && (-0.3..1.0).contains(&gap) && is_beside;
            }
            own.is_level_with(other)
                && (0.0..reach).contains(&gap)
                && other.text.contains(char::is_alphabetic)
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
