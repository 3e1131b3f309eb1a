//! From a written name to a symbol, and back.

use unicode_normalization::UnicodeNormalization;

use crate::name::{self, Name, is_name_char};
use crate::words::{capitalised, composed, words};

/// What stands between a name and its number in the symbol of a namesake, such as `KimBergNo2`.
const NAMESAKE_MARK: &str = "No";
/// Within a name, these words are seldom written with a capital.
const SMALL_WORDS: [&str; 5] = ["Of", "And", "For", "The", "In"];

/// Joins a name's words into the letters of a symbol, which may still start with a figure. A sign that tells two things
/// apart is spelled as a word, so "Unit 1-12" is `Unit1Dash12` and "C++" is `CPlusPlus`.
pub fn spell(written: &str) -> String {
    let mut joined = String::new();
    let mut last_end = 0;
    for word in words(written) {
        let letters = String::from_iter(written[word.bytes.clone()].chars().filter(|c| is_name_char(*c)));
        if joined.ends_with(name::is_digit) && letters.starts_with(name::is_digit) {
            joined += sign_between_figures(&written[last_end..word.bytes.start]);
        }
        let before_a_minus = written[..word.bytes.start].strip_suffix(['-', '−']);
        if letters.starts_with(name::is_digit)
            && before_a_minus.is_some_and(|own| own.is_empty() || own.ends_with(' '))
        {
            joined += "Minus";
        }
        joined += &capitalised(&letters);
        last_end = word.bytes.end;
        if ["'s", "’s"].iter().any(|possessive| written[last_end..].starts_with(possessive)) {
            joined.push('s');
        }
    }
    for sign in written[last_end..].chars() {
        joined += match sign {
            '+' => "Plus",
            '#' => "Sharp",
            '-' | '−' => "Minus",
            _ => break,
        };
    }
    composed(&joined).into()
}

fn sign_between_figures(gap: &str) -> &'static str {
    match gap.trim() {
        "" => "Space",
        "." => "Dot",
        "," => "Comma",
        "/" => "Slash",
        ":" => "Colon",
        _ => "Dash",
    }
}

/// Gives the words that a symbol is shown as if no label spells it: `SIGTesting` is "SIG Testing", and `BankOfGhana`
/// is "Bank of Ghana".
pub fn spelled_out(symbol: &str) -> String {
    let letters = Vec::from_iter(without_private_mark(symbol).chars());
    let mut parts = vec![String::new()];
    for (place, letter) in letters.iter().enumerate() {
        let follows_lower = place > 0 && letters[place - 1].is_lowercase();
        // The last capital of a run starts the next word, unless all that follows it is the "s" of a plural.
        let opens_a_word =
            letters[place + 1..].iter().take(2).filter(|next| next.is_lowercase()).count() == 2;
        let ends_a_run = place > 1 && letters[place - 2..place].iter().all(|before| before.is_uppercase());
        if letter.is_uppercase() && (follows_lower || ends_a_run && opens_a_word) {
            parts.push(String::new());
        }
        let last = parts.len() - 1;
        parts[last].push(*letter);
    }
    let inner = 1..parts.len() - 1;
    let said = |(place, part): (usize, &String)| {
        let is_small = inner.contains(&place) && SMALL_WORDS.contains(&part.as_str());
        if is_small { part.to_lowercase() } else { part.clone() }
    };
    Vec::from_iter(parts.iter().enumerate().map(said)).join(" ")
}

/// Says whether these are the words that the symbol, or the one that it is a namesake of, was made from.
pub fn is_spelled_from(symbol: &str, written: &str) -> bool {
    let spelled = spell(written).to_lowercase();
    let is_its = |symbol: &str| {
        let symbol = symbol.to_lowercase();
        // A name that starts with a figure has a word put before it.
        let head = symbol.strip_suffix(&spelled);
        let has_only_a_head = head.is_some_and(|head| !head.contains(name::is_digit));
        symbol == spelled || spelled.starts_with(name::is_digit) && has_only_a_head
    };
    // A model that writes its own symbols drops every sign.
    let letters = String::from_iter(composed(written).to_lowercase().chars().filter(|c| is_name_char(*c)));
    let is_its = |symbol: &str| is_its(symbol) || symbol.to_lowercase() == letters;
    !spelled.is_empty() && (is_its(symbol) || without_namesake_mark(symbol).is_some_and(is_its))
}

/// Gives the words back if the symbol needs a label to be shown as them. A private name gets none, since another
/// document's words would find it by that.
pub fn label_for<'a>(symbol: &str, written: &'a str) -> Option<&'a str> {
    let is_lost = !is_private(symbol) && spelled_out(symbol) != composed(written);
    (is_lost && is_spelled_from(symbol, written)).then_some(written)
}

/// Says whether two written names differ in nothing but case, accents and spacing. A hyphen between words is spacing,
/// and a last full stop may only have ended a sentence.
pub fn is_same_name(a: &str, b: &str) -> bool {
    without_spacing(a) == without_spacing(b)
}

fn without_spacing(written: &str) -> String {
    let letters = Vec::from_iter(folded(written.trim().trim_end_matches('.')).chars());
    let is_spacing = |c: &char| c.is_whitespace() || matches!(c, '-' | '_' | '‐' | '‑');
    let mut kept = String::new();
    let mut runs = letters.chunk_by(|a, b| is_spacing(a) == is_spacing(b)).peekable();
    while let Some(run) = runs.next() {
        let is_a_minus = run.ends_with(&[' ', '-']) || kept.is_empty() && run == ['-'];
        let bears_on_a_figure =
            |next: &&[char]| name::is_digit(next[0]) && (is_a_minus || kept.ends_with(name::is_digit));
        if !is_spacing(&run[0]) || runs.peek().is_none_or(bears_on_a_figure) {
            kept.extend(run);
        }
    }
    kept
}

/// Gives the text in lower case, with no accents and with one kind of apostrophe.
pub(super) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::new();
    for letter in text.to_lowercase().nfd() {
        match letter {
            // The marks of other scripts are letters in their own right.
            '\u{300}'..='\u{36F}' => {}
            '’' => plain.push('\''),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            'ß' => plain.push_str("ss"),
            _ => plain.push(letter),
        }
    }
    plain
}

/// Gives what follows a name's last word and is part of it, as in "Macy's" and "C++". Words are compared without it.
pub fn ending(written: &str) -> String {
    let after = &written[words(written).last().map_or(0, |word| word.bytes.end)..];
    folded(after).chars().take_while(|c| matches!(c, '\'' | 's' | '+' | '#' | '-')).collect()
}

/// Gives the form in which a key's values are compared, so that "@Ada" and "ada@" are one.
pub fn key_form(value: &str) -> String {
    value.trim().trim_matches(['@', '#']).to_lowercase()
}

/// Says whether the words are written as a handle is, such as "@ada".
pub fn is_handle(words: &str) -> bool {
    (words.starts_with('@') || words.ends_with('@'))
        && words.len() > 1
        && !words.contains(char::is_whitespace)
}

/// Gives the symbol of the second, third or later individual that has this one's name.
pub fn namesake(symbol: &str, number: usize) -> Name {
    let mark = format!("{NAMESAKE_MARK}{number}");
    let first = without_namesake_mark(symbol).unwrap_or(symbol);
    (String::from_iter(first.chars().take(name::NAME_CHARS - mark.len())) + &mark).into()
}

/// Says whether two symbols were given to keep apart individuals of one name.
pub fn is_namesake_of(a: &str, b: &str) -> bool {
    a != b && without_namesake_mark(a).unwrap_or(a) == without_namesake_mark(b).unwrap_or(b)
}

/// Gives the symbol of the first individual of that name, if this is spelled as a later one's.
pub fn without_namesake_mark(symbol: &str) -> Option<&str> {
    let (first, number) = symbol.rsplit_once(NAMESAKE_MARK)?;
    (!first.is_empty() && number.parse::<u32>().is_ok()).then_some(first)
}

/// Says whether the symbol belongs to one document, which describes the individual and does not name it.
pub fn is_private(symbol: &str) -> bool {
    without_private_mark(symbol) != symbol
}

/// Takes a document's mark off a symbol. Any document's is taken off, since a document keeps the mark of its first id.
pub fn without_private_mark(symbol: &str) -> &str {
    let is_mark =
        |mark: &str| mark.len() == 10 && mark.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    match symbol.rsplit_once("Of") {
        Some((rest, mark)) if !rest.is_empty() && is_mark(mark) => rest,
        _ => symbol,
    }
}
