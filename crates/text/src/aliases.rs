//! The other names that a sentence gives to something, as in "Bombay, also known as Mumbai".

use lectern_logic::words::words;

/// What stands between a name and another name for the same thing, after any comma or bracket.
const CUES: [&str; 13] = [
    "known as",
    "called",
    "named",
    "renamed",
    "referred to as",
    "abbreviated as",
    "abbreviated to",
    "abbreviated",
    "shortened to",
    "aka",
    "a.k.a.",
    "formerly",
    "née",
];
/// These may stand before a cue, and change nothing.
const ASIDES: &str = "also better best more commonly often simply sometimes now later then formerly previously \
                      originally officially locally otherwise is was are were which who and or";
/// A name runs on over these words if a capital follows.
const JOINERS: [&str; 7] = ["of", "the", "and", "for", "de", "van", "von"];
const NAME_WORDS: usize = 8;
/// Only the first few places where a name stands in a text are looked at.
const PLACES_TRIED: usize = 4;

/// Finds the names that the text gives, after this one, for the same thing.
pub fn aliases<'a>(name: &str, text: &'a str) -> Vec<&'a str> {
    let places = text.match_indices(name).take(PLACES_TRIED);
    let after = places.map(|(start, _)| text[start + name.len()..].trim_start_matches(['"', '”']));
    let mut found = Vec::new();
    for rest in after {
        let brackets = rest.trim_start().strip_prefix('(').and_then(|inside| inside.split_once(')'));
        found.extend(after_a_cue(brackets.map_or(rest, |(_, later)| later)));
        for remark in brackets.iter().flat_map(|(inside, _)| inside.split([';', ','])) {
            found.extend(in_a_remark(name, remark.trim()));
        }
    }
    found.retain(|alias| *alias != name);
    found
}

/// Gives the name that follows a cue, if the text starts with one.
fn after_a_cue(text: &str) -> Option<&str> {
    let mut rest = text.trim_start_matches([' ', ',']);
    loop {
        let (word, later) = rest.split_once(' ')?;
        let is_followed = |cue: &&str| rest.strip_prefix(*cue).is_some_and(|after| after.starts_with(' '));
        let cue = CUES.into_iter().find(is_followed);
        if let Some(alias) = cue.and_then(|cue| opening_name(&rest[cue.len()..])) {
            return Some(alias);
        }
        if !ASIDES.split(' ').any(|aside| aside == word) {
            return None;
        }
        rest = later;
    }
}

/// Gives the name that the text starts with, after any article or quotation mark.
fn opening_name(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let text = text.strip_prefix("the ").unwrap_or(text).trim_start_matches(['"', '“', '‘']);
    let mut end = 0;
    let mut last_end = 0;
    for word in words(&text[..text.floor_char_boundary(200)]).into_iter().take(NAME_WORDS) {
        let (gap, written) = (&text[last_end..word.bytes.start], &text[word.bytes.clone()]);
        let is_capitalised = !written.starts_with(char::is_lowercase);
        if !["", " ", "-"].contains(&gap) || !is_capitalised && (end == 0 || !JOINERS.contains(&written)) {
            break;
        }
        last_end = word.bytes.end;
        end = if is_capitalised { last_end } else { end };
    }
    (end > 0).then(|| &text[..end])
}

/// Gives the name that a remark in brackets gives: "(also called Y)", "(now Y)", "(Norwegian: Y)", a translation in
/// quotation marks, or an acronym.
fn in_a_remark<'a>(name: &str, remark: &'a str) -> Option<&'a str> {
    let after_a_word = ["now ", "later ", "or ", "born "].iter().find_map(|word| remark.strip_prefix(word));
    let in_a_language =
        remark.split_once(": ").filter(|(label, _)| is_a_language(label)).map(|(_, name)| name);
    let quoted = remark.starts_with(['"', '“']).then_some(remark);
    let whole = |text: &'a str| {
        opening_name(text).filter(|alias| text.trim_end_matches(['"', '”', ' ']).ends_with(alias))
    };
    let acronym = is_acronym_of(remark, name).then_some(remark);
    after_a_cue(remark).or(acronym).or_else(|| whole(after_a_word.or(in_a_language).or(quoted)?))
}

/// Goes by the endings of English names for languages, so that a label such as "Owner" is not taken for one.
fn is_a_language(label: &str) -> bool {
    ["an", "ish", "ese", "ic", "ch", "i", "ek", "ew"].iter().any(|ending| label.ends_with(ending))
}

/// Says whether the word's capitals are letters of the name in their order, as those of "HBD" are of "Harbour Board".
fn is_acronym_of(word: &str, name: &str) -> bool {
    let capitals = Vec::from_iter(word.chars().filter(|c| c.is_uppercase()));
    let mut letters = name.chars().flat_map(char::to_uppercase);
    let is_in_capitals =
        capitals.len() > 1 && capitals.len() + 1 >= word.chars().filter(|c| c.is_alphabetic()).count();
    let starts_alike = name.starts_with(|first| capitals.first() == Some(&first));
    is_in_capitals && starts_alike && capitals.iter().all(|capital| letters.any(|letter| letter == *capital))
}
