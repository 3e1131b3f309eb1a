//! Whether two written names may be of one thing, and the keys under which an index files a name so that those like it
//! find it. The keys are stored, but only as a hint: whatever they find is compared in full.

use std::collections::BTreeSet;

use super::parts::Parts;
use super::spelling::is_same_name;
use crate::name::is_digit;

/// Starts the keys of a name's letters, with its words as they stand and in the alphabet's order.
pub const BY_LETTERS: &str = "i#";
/// Starts the key of a longer name's initials. The rest is as in the key of their acronym's letters.
pub const BY_INITIALS: &str = "i^";
/// Starts the key of a longer name's last word. The rest is as in the key of that word's letters.
pub const BY_LAST_WORD: &str = "i~";
/// Starts the key of a name's first letters. A misspelling is likely to spare one end of a name.
pub const BY_START: &str = "i[";
/// Starts the key of a name's last letters.
pub const BY_END: &str = "i]";
/// Starts the key of a one-word name's letters in any order, which a slip of two letters spares.
pub const BY_ANAGRAM: &str = "i=";
const FIRST_LETTERS: usize = 4;
const LAST_LETTERS: usize = 5;
/// A key holds no more letters, so that a very long name still fits in an index.
const KEY_LETTERS: usize = 48;

/// A reason to think that two names are of one thing. The weakest comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// One is the start or the end of the other. That counts only within a document.
    Part,
    Surname,
    Misspelling,
    Acronym,
    Initials,
    WordOrder,
    LegalForm,
    /// The text gives one as another name for the other.
    Alias,
    Punctuation,
    Same,
}

impl Likeness {
    /// Gives the reason, in words that follow "since".
    pub fn reason(self) -> &'static str {
        match self {
            Self::Part => "one name is a part of the other",
            Self::Surname => "one is the last part of the other's name",
            Self::Misspelling => "they are spelled nearly alike",
            Self::Acronym => "one has initials for the other's words",
            Self::Initials => "one has fewer given names, or their initials",
            Self::WordOrder => "they have the same words",
            Self::LegalForm => "they differ only in a title or a legal form",
            Self::Alias => "the text gives one as another name for the other",
            Self::Punctuation => "they differ only in punctuation",
            Self::Same => "they have the same name, but for any case, accents and spacing",
        }
    }

    /// Gives a rank from 0 to 1.
    pub fn score(self) -> f64 {
        0.45 + 0.05 * f64::from(self as u8)
    }
}

/// Gives the best reason why the names may be of one thing.
pub fn likeness(a: &str, b: &str) -> Option<Likeness> {
    if is_same_name(a, b) {
        return Some(Likeness::Same);
    }
    let mut both = [Parts::of(a), Parts::of(b)];
    both.sort_by_key(|parts| (parts.words.len(), parts.letters.len()));
    let [short, long] = &both;
    if short.numbers != long.numbers || short.words.is_empty() {
        return None;
    }
    let sorted = |parts: &Parts| BTreeSet::from_iter(parts.content().into_iter().map(str::to_owned));
    let is_personal = long.may_be_personal();
    let is_shorter = short.words.len() < long.words.len();
    Some(if short.letters == long.letters {
        Likeness::Punctuation
    } else if short.words.concat() == long.words.concat() {
        Likeness::LegalForm
    } else if sorted(short) == sorted(long) && short.content().len() > 1 {
        Likeness::WordOrder
    } else if is_personal && !long.ends_in_a_kind() && has_fewer_given_names(short, long) {
        Likeness::Initials
    } else if is_shorter && (is_its_acronym(short, long) || has_an_acronym_for_some(short, long)) {
        Likeness::Acronym
    } else if is_misspelling(short, long) {
        Likeness::Misspelling
    } else if is_personal && !long.ends_in_a_kind() && is_surname(short, long) {
        Likeness::Surname
    } else if is_shorter && (long.words.starts_with(&short.words) || long.words.ends_with(&short.words)) {
        Likeness::Part
    } else {
        return None;
    })
}

/// Gives the keys to file a name under.
pub fn keys(name: &str) -> BTreeSet<String> {
    let parts = Parts::of(name);
    let mut keys = by_spelling(&parts);
    if let [_, .., last] = &parts.words[..] {
        keys.extend(parts.initials()[..2].iter().map(|initials| key(BY_INITIALS, initials, &parts)));
        keys.insert(key(BY_LAST_WORD, last, &parts));
    }
    keys
}

/// Gives the keys under which the names that are like this one are filed.
pub fn probes(name: &str) -> BTreeSet<String> {
    let parts = Parts::of(name);
    let mut probes = by_spelling(&parts);
    probes.extend(parts.words.last().map(|last| key(BY_LAST_WORD, last, &parts)));
    probes.extend(parts.as_acronym().map(|letters| key(BY_INITIALS, letters, &parts)));
    if let [_, .., last] = &parts.words[..] {
        let initials = parts.initials();
        probes.extend(initials[..2].iter().chain([last]).map(|letters| key(BY_LETTERS, letters, &parts)));
    }
    probes
}

/// Gives the key that a name shares with all that differ from it only in case, punctuation or legal form.
pub fn key_of_letters(name: &str) -> String {
    let parts = Parts::of(name);
    key(BY_LETTERS, &parts.content().concat(), &parts)
}

/// Gives [`key_of_letters`], and those for the name's words in any order, with or without an acronym for some.
pub fn keys_of_letters(name: &str) -> BTreeSet<String> {
    by_letters(&Parts::of(name))
}

fn by_letters(parts: &Parts) -> BTreeSet<String> {
    let sorted = |mut words: Vec<&str>| {
        words.sort_unstable();
        words.concat()
    };
    let contracted =
        parts.contractions().into_iter().map(|(kept, acronym)| sorted([&kept[..], &[&acronym]].concat()));
    let content = parts.content();
    contracted
        .chain([content.concat(), sorted(content)])
        .map(|letters| key(BY_LETTERS, &letters, parts))
        .collect()
}

fn by_spelling(parts: &Parts) -> BTreeSet<String> {
    let start = parts.words.first().into_iter().flat_map(|word| word.chars()).take(FIRST_LETTERS);
    let end = parts.words.iter().flat_map(|word| word.chars()).rev().take(LAST_LETTERS);
    let mut keys = by_letters(parts);
    keys.extend([BY_START.chars().chain(start).collect(), BY_END.chars().chain(end).collect()]);
    if let [only] = &parts.words[..] {
        let mut letters = Vec::from_iter(only.chars());
        letters.sort_unstable();
        keys.insert(key(BY_ANAGRAM, &String::from_iter(letters), parts));
    }
    keys
}

/// The name's numbers end the key, so that a thousand numbered units do not crowd one another out.
fn key(start: &str, letters: &str, parts: &Parts) -> String {
    let letters = letters.chars().filter(|c| !is_digit(*c));
    let numbers = parts.numbers.join(".");
    start.chars().chain(letters.take(KEY_LETTERS)).chain(numbers.chars().take(KEY_LETTERS)).collect()
}

fn is_its_acronym(short: &Parts, long: &Parts) -> bool {
    short.as_acronym().is_some_and(|own| long.initials().iter().any(|its| its == own))
}

/// Says whether the short name is the long one, in any order, with an acronym for some of its words.
fn has_an_acronym_for_some(short: &Parts, long: &Parts) -> bool {
    let own = BTreeSet::from_iter(short.content());
    long.contractions().into_iter().any(|(kept, acronym)| {
        short.written.contains(&acronym.to_uppercase())
            && own == kept.into_iter().chain([acronym.as_str()]).collect()
    })
}

/// Says whether the short name is the long one's last word, with any particles such as "van" before it.
fn is_surname(short: &Parts, long: &Parts) -> bool {
    short.words.len() < long.words.len() && short.content().len() == 1 && long.words.ends_with(&short.words)
}

/// Says whether two names have one surname, and the short one's given names are the other's first and some of the
/// rest, in full or as initials.
fn has_fewer_given_names(short: &Parts, long: &Parts) -> bool {
    let ([first, middle @ .., last], [its_first, its_middle @ .., its_last]) =
        (&short.words[..], &long.words[..])
    else {
        return false;
    };
    let fits = |a: &str, b: &str| {
        a == b || a.chars().count() == 1 && b.starts_with(a) || b.chars().count() == 1 && a.starts_with(b)
    };
    let mut rest = its_middle.iter();
    last == its_last && fits(first, its_first) && middle.iter().all(|name| rest.any(|its| fits(name, its)))
}

/// Says whether the names differ by one slip in one word. A short word that differs, as in "Plan A", is another word.
fn is_misspelling(a: &Parts, b: &Parts) -> bool {
    let differing = Vec::from_iter(a.words.iter().zip(&b.words).filter(|(a, b)| a != b));
    let [(own, other)] = differing[..] else { return false };
    let is_long_enough = own.chars().count().min(other.chars().count()) >= FIRST_LETTERS;
    let is_an_acronym = a.as_acronym().is_some() || b.as_acronym().is_some();
    a.words.len() == b.words.len()
        && is_long_enough
        && !is_an_acronym
        && own.chars().next() == other.chars().next()
        && strsim::osa_distance(own, other) == 1
}

/// Says whether the name could be a person's, going by its words alone.
pub fn may_be_personal(name: &str) -> bool {
    let parts = Parts::of(name);
    parts.may_be_personal() && !parts.ends_in_a_kind()
}
