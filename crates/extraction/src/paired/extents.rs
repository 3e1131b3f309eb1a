//! Mending where names start and end. The encoder was trained on news, so it cuts long names short and misses titles.

use std::ops::Range;

use lectern_text::english::{is_article, is_preposition, is_stop_word};
use lectern_text::references::is_pronoun;

use super::mentions::{Kind, Mention};
use super::overlap;

/// A longer run of words is a saying, and no title.
const TITLE_WORDS: usize = 10;
/// One of these may stand between two parts of a person's name.
const IN_A_PERSONS_NAME: [&str; 9] = ["", "y", "de", "del", "da", "di", "van", "von", "bin"];
/// A body whose name ends in one of these goes on with "of" and a place.
const BODIES: [&str; 8] =
    ["University", "College", "Institute", "Academy", "Bank", "Council", "Museum", "Church"];
const DEFINING_VERBS: [&str; 6] = [" is a ", " is an ", " is the ", " was a ", " was an ", " was the "];

/// Gives the encoder's names at their full length, with those that the sentence's form shows. They come in order.
pub fn mended(text: &str, names: Vec<Mention>) -> Vec<Mention> {
    let mut all: Vec<Mention> = Vec::new();
    for name in with_titles(text, names) {
        match all.last_mut() {
            Some(last) if is_unfinished(text, last, &name) => last.bytes.end = name.bytes.end,
            _ => all.push(name),
        }
    }
    let mut all = as_whole_words(text, all);
    // What still ends in a word such as "of" is only a piece of a name.
    all.retain(|name| text[name.bytes.clone()].contains(char::is_alphabetic) && !ends_loosely(text, name));
    if let Some(bytes) = defined(text).filter(|bytes| !all.iter().any(|name| overlap(&name.bytes, bytes))) {
        all.insert(0, Mention { bytes, kind: Kind::Other });
    }
    all
}

/// Makes one name of each title in quotation marks. Between two parts of a person's name, it is a nickname.
fn with_titles(text: &str, mut names: Vec<Mention>) -> Vec<Mention> {
    let marks = Vec::from_iter(text.match_indices(['"', '“', '”']));
    for [(opening, mark), (closing, _)] in marks.as_chunks().0 {
        let inside = &text[opening + mark.len()..*closing];
        let title = inside.trim().trim_end_matches([',', '.']);
        if !is_a_title(title) {
            continue;
        }
        let start = closing - inside.trim_start().len();
        let bytes = start..start + title.len();
        if names.iter().any(|name| name.bytes.start <= bytes.start && bytes.end <= name.bytes.end) {
            continue;
        }
        names.retain(|name| !overlap(&name.bytes, &bytes));
        let before =
            names.iter_mut().find(|name| name.kind == Kind::Person && name.bytes.end + 1 == *opening);
        let after = text[*closing..].trim_start_matches(['"', '”']).strip_prefix(' ').unwrap_or_default();
        let surname = capitalised_word(after);
        match before.filter(|_| !surname.is_empty()) {
            Some(person) => person.bytes.end = text.len() - after.len() + surname.len(),
            None => names.push(Mention { bytes, kind: Kind::Other }),
        }
    }
    names.sort_by_key(|name| name.bytes.start);
    names
}

/// Says whether the words are capitalised as a title's are.
fn is_a_title(words: &str) -> bool {
    let fits = |word: &str| {
        !word.starts_with(char::is_lowercase) || is_article(word) || is_preposition(word) || word == "and"
    };
    words.starts_with(char::is_uppercase)
        && words.split(' ').count() <= TITLE_WORDS
        && words.split(' ').all(fits)
}

/// Says whether the next name carries this one on, as in "Bank of" and "Norway", or "Ann" and "van" and "Dam".
fn is_unfinished(text: &str, name: &Mention, next: &Mention) -> bool {
    let between = text.get(name.bytes.end..next.bytes.start).unwrap_or_default();
    let last_word = text[name.bytes.clone()].rsplit(' ').next().unwrap_or_default();
    let goes_on = match (name.kind, next.kind) {
        (Kind::Person, Kind::Person) => IN_A_PERSONS_NAME.contains(&between.trim()),
        (Kind::Organisation, Kind::Place) => between == " of " && BODIES.contains(&last_word),
        _ => false,
    };
    goes_on || between.is_empty() || (ends_loosely(text, name) && matches!(between, " " | " the "))
}

/// Widens each name over a hyphen or a full stop that joins it to another capital, as in "Holm-Vik" and "A.B". Two
/// places with a hyphen between them stay two, since they are mostly the ends of a route.
fn as_whole_words(text: &str, names: Vec<Mention>) -> Vec<Mention> {
    let mut all: Vec<Mention> = Vec::new();
    for (place, name) in names.iter().enumerate() {
        let is_another_place = |other: Option<&Mention>, at: usize| {
            other
                .is_some_and(|other| [name.kind, other.kind] == [Kind::Place; 2] && other.bytes.contains(&at))
        };
        let Range { mut start, mut end } = name.bytes.clone();
        while let Some(before) = text[..start].strip_suffix(['-', '.']) {
            let from = before.trim_end_matches(char::is_alphanumeric).len();
            if !before[from..].starts_with(char::is_uppercase) || is_another_place(all.last(), from) {
                break;
            }
            start = from;
        }
        while let Some(after) = text[end..].strip_prefix(['-', '.']) {
            let word = capitalised_word(after);
            if word.is_empty() || is_another_place(names.get(place + 1), end + 1) {
                break;
            }
            end += 1 + word.len();
        }
        // The last full stop of "U.S." is a part of the name.
        let ends_in_an_initial = text[start..end].rsplit_once('.').is_some_and(|(before, last)| {
            [before.rsplit(['.', ' ']).next().unwrap_or_default(), last]
                .iter()
                .all(|own| own.chars().count() == 1)
        });
        end += usize::from(ends_in_an_initial && text[end..].starts_with('.'));
        match all.last_mut().filter(|last| last.bytes.end > start) {
            Some(last) => last.bytes.end = last.bytes.end.max(end),
            None => all.push(Mention { bytes: start..end, kind: name.kind }),
        }
    }
    all
}

/// Gives the word that the text starts with, or nothing if that has no capital.
fn capitalised_word(text: &str) -> &str {
    let length = text.len() - text.trim_start_matches(char::is_alphanumeric).len();
    if text.starts_with(char::is_uppercase) { &text[..length] } else { "" }
}

/// Finds "Spring Tide" in "Spring Tide (1998) is a film".
fn defined(text: &str) -> Option<Range<usize>> {
    let verb = DEFINING_VERBS.iter().filter_map(|verb| text.find(verb)).min()?;
    let subject = text[..verb].split(" (").next()?;
    let first = subject.split(' ').next()?.to_lowercase();
    let is_a_name = !is_pronoun(&first) && !is_stop_word(&first) && !is_preposition(&first);
    (is_a_name && is_a_title(subject) && !subject.contains(',')).then_some(0..subject.len())
}

fn ends_loosely(text: &str, name: &Mention) -> bool {
    text[name.bytes.clone()]
        .rsplit(' ')
        .next()
        .is_some_and(|last| last.starts_with(char::is_lowercase) && is_stop_word(last))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_the_encoder_cuts_short_or_misses_is_made_whole() {
        use Kind::{Organisation, Other, Person, Place};
        let whole = |text: &'static str, found: &[(&str, Kind)]| {
            let mention = |(words, kind): &(&str, Kind)| {
                let start = text.rfind(words).unwrap();
                Mention { bytes: start..start + words.len(), kind: *kind }
            };
            Vec::from_iter(
                mended(text, found.iter().map(mention).collect()).into_iter().map(|own| &text[own.bytes]),
            )
        };
        assert_eq!(whole("“The Last Mrs. Vik” is on.", &[("Mrs", Other)]), ["The Last Mrs. Vik"]);
        assert_eq!(whole(r#"He sang "Ebb and Flow," twice."#, &[]), ["Ebb and Flow"]);
        assert_eq!(whole(r#"Bo said "We sail at noon"."#, &[("Bo", Person)]), ["Bo"]);
        assert_eq!(
            whole(r#"Bo "Skipper" Lind left."#, &[("Bo", Person), ("Lind", Person)]),
            [r#"Bo "Skipper" Lind"#]
        );
        assert_eq!(whole("Ann van Dam left.", &[("Ann", Person), ("Dam", Person)]), ["Ann van Dam"]);
        assert_eq!(whole("See Holm-Vik.", &[("Holm", Person), ("Vik", Place)]), ["Holm-Vik"]);
        assert_eq!(whole("The Sund-Vik ferry.", &[("Sund", Place), ("Vik", Place)]), ["Sund", "Vik"]);
        assert_eq!(whole("A Sund-based firm.", &[("Sund", Place)]), ["Sund"]);
        assert_eq!(whole("In the U.S. it rains.", &[("U.S", Place)]), ["U.S."]);
        assert_eq!(whole("They play AB.C.", &[("C", Other)]), ["AB.C"]);
        let bodies =
            [("Free University", Organisation), ("Sund", Place), ("Acme", Organisation), ("Vik", Place)];
        assert_eq!(
            whole("Free University of Sund and Acme of Vik", &bodies),
            ["Free University of Sund", "Acme", "Vik"]
        );
        assert_eq!(whole("Spring Tide (1998) is a film.", &[]), ["Spring Tide"]);
        for text in ["This is a film.", "It was the end.", "There is a film.", "Good weather is a help."] {
            assert_eq!(whole(text, &[]), [""; 0], "{text}");
        }
    }
}
