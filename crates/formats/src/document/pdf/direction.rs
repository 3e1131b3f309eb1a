//! Scripts that run from right to left, or that have no spaces.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const BRACKETS: [(&str, &str); 4] = [("(", ")"), ("[", "]"), ("{", "}"), ("«", "»")];

/// Says whether the letter is Hebrew, Arabic or of another script that runs from right to left.
pub fn is_of_leftward_script(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

/// Says whether the letter is Chinese or Japanese, which put no spaces between words.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{2E80}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FF9F}')
}

/// Says whether some text runs from right to left. Such text often holds Latin names, so a third of its letters are
/// enough.
pub fn is_leftward<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let (mut leftward, mut all) = (0, 0);
    for text in texts {
        all += text.len();
        if !text.is_ascii() {
            leftward += text.chars().filter(|c| is_of_leftward_script(*c)).map(char::len_utf8).sum::<usize>();
        }
    }
    leftward * 5 > all * 2
}

/// Reorders a line whose glyphs are given from left to right, each starting at one of the byte offsets `starts`.
/// Unicode's way of putting a line into that order also puts it back.
pub fn in_reading_order(drawn: &str, starts: &[usize]) -> String {
    let ends = starts.iter().skip(1).copied().chain([drawn.len()]);
    let glyphs = Vec::from_iter(starts.iter().zip(ends).map(|(start, end)| &drawn[*start..end]));
    // Each glyph stands in as a plain letter of its kind, so that a ligature's letters keep their order.
    let stand_in = |glyph: &&str| match glyph.chars().next().map(bidi_class) {
        Some(BidiClass::R | BidiClass::AL | BidiClass::NSM) => 'א',
        Some(BidiClass::L) => 'a',
        _ if glyph.starts_with(['(', ')', '[', ']', '{', '}']) => '!',
        _ => glyph.chars().next().unwrap_or(' '),
    };
    let line = String::from_iter(glyphs.iter().map(stand_in));
    let base = if is_leftward([drawn].into_iter()) { Level::rtl() } else { Level::ltr() };
    let levels = ParagraphBidiInfo::new(&line, Some(base)).reordered_levels_per_char(0..line.len());
    let order = ParagraphBidiInfo::reorder_visual(&levels);
    let mut text = String::from_iter(order.into_iter().map(|place| glyphs[place]));
    // Files differ in whether they name a mirrored bracket by its shape or by its meaning.
    for (opening, closing) in BRACKETS {
        if text.find(closing).zip(text.find(opening)).is_some_and(|(closes, opens)| closes < opens) {
            let pieces = text.split(opening).map(|piece| piece.replace(closing, opening));
            text = Vec::from_iter(pieces).join(closing);
        }
    }
    text
}
