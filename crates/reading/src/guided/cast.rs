//! The names that a pronoun, a description such as "the firm", or a surname may stand for.
//!
//! The model is shown these and not the earlier sentences, whose facts it would repeat under the wrong quote.

use std::collections::{HashMap, VecDeque};

use lectern_logic::words::{Word, joins, words};

use super::Card;
use super::spelling::without_article;
use crate::english::is_stop_word;
use crate::literals::is_month;
use crate::segments::Segment;

pub const SEGMENTS_BACK: usize = 4;
const MOST_NAMES: usize = 6;

const PRONOUNS: [&str; 11] =
    ["he", "she", "it", "they", "him", "her", "them", "his", "its", "their", "there"];
const POINTERS: [&str; 5] = ["the", "this", "that", "these", "both"];
/// They have a capital only for opening a sentence, unless they open a longer name.
const OPENERS: [&str; 14] = [
    "Afterwards",
    "Contrary",
    "Dear",
    "Earlier",
    "Good",
    "Greetings",
    "Instead",
    "Later",
    "Meanwhile",
    "Perhaps",
    "Today",
    "Tomorrow",
    "Welcome",
    "Yesterday",
];
/// The longest name that may later be shortened to one of its words.
const FULL_NAME_WORDS: usize = 3;

pub fn is_pronoun(word: &str) -> bool {
    let is = |pronoun: &&str| word.eq_ignore_ascii_case(pronoun);
    // Capitals throughout make a name: IT, US.
    (word.len() == 1 || word.contains(char::is_lowercase))
        && (PRONOUNS.iter().any(is) || ["i", "we", "you", "us", "me"].iter().any(is))
}

pub(super) fn pronouns(text: &str) -> usize {
    let refers_back =
        |word: &str| is_pronoun(word) && PRONOUNS.iter().any(|pronoun| word.eq_ignore_ascii_case(pronoun));
    words(text).into_iter().filter(|word| refers_back(&text[word.bytes.clone()])).count()
}

/// How many of the text's words may refer back to something.
pub(super) fn references(text: &str) -> usize {
    let all = Vec::from_iter(words(text).into_iter().map(|word| &text[word.bytes]));
    let describes = |pair: &&[&str]| {
        POINTERS.iter().any(|pointer| pair[0].eq_ignore_ascii_case(pointer))
            && pair[1].starts_with(char::is_lowercase)
            && !is_stop_word(pair[1])
    };
    pronouns(text) + all.windows(2).filter(describes).count()
}

/// Runs of capitalised words.
pub(crate) fn names(text: &str) -> Vec<&str> {
    let all = words(text);
    let in_name = |word: &Word| {
        let written = &text[word.bytes.clone()];
        let gap = |next: &Word| &text[word.bytes.end..next.bytes.start];
        let opens_a_name = || {
            all.get(1).is_some_and(|next| {
                joins(gap(next)) && text[next.bytes.clone()].starts_with(char::is_uppercase)
            })
        };
        let is_adverb = || {
            ["ally", "ntly", "tely", "fully", "ngly", "edly"]
                .iter()
                .any(|ending| written.len() > 6 && written.ends_with(ending))
        };
        let only_opens = all.first() == Some(word)
            && (is_stop_word(&written.to_lowercase()) && !is_month(written)
                || (OPENERS.contains(&written) || is_adverb()) && !opens_a_name());
        written.starts_with(char::is_uppercase) && !is_pronoun(written) && !only_opens && written != "The"
    };
    let runs = all.chunk_by(|a, b| in_name(a) && in_name(b) && joins(&text[a.bytes.end..b.bytes.start]));
    let names = runs
        .filter(|run| in_name(&run[0]))
        .map(|run| &text[run[0].bytes.start..run[run.len() - 1].bytes.end]);
    names.filter(|name| !is_month(name)).collect()
}

/// As "Voss" and "Mara" are of "Mara Voss", and "heron" is of "old heron".
fn is_short_for(word: &str, full: &str) -> bool {
    let parts = Vec::from_iter(full.split(' '));
    let is_first_name = parts.len() == 2 && parts[0] == word && word.starts_with(char::is_uppercase);
    (2..=FULL_NAME_WORDS).contains(&parts.len()) && (parts.last() == Some(&word) || is_first_name)
}

fn recent<'a, 's>(segments: &'s [Segment<'a>]) -> impl Iterator<Item = &'s Segment<'a>> {
    segments.iter().rev().skip(1).take(SEGMENTS_BACK)
}

fn refers_back(sentence: &str, earlier: &[impl AsRef<str>]) -> bool {
    let is_shortened = |name: &&str| earlier.iter().any(|full| is_short_for(name, full.as_ref()));
    references(sentence) > 0 || names(sentence).iter().any(is_shortened)
}

fn first_few<T: PartialEq>(names: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for name in names {
        if kept.len() < MOST_NAMES && !kept.contains(&name) {
            kept.push(name);
        }
    }
    kept
}

/// By the text alone, the nearest sentence's names first. Empty unless the last segment refers back.
pub fn cast<'a>(segments: &[Segment<'a>]) -> Vec<&'a str> {
    let earlier =
        recent(segments).filter(|segment| !segment.is_heading()).flat_map(|segment| names(segment.text));
    let cast = first_few(earlier);
    if segments.last().is_some_and(|last| refers_back(last.text, &cast)) { cast } else { Vec::new() }
}

/// Whom the sentences so far have spoken of.
#[derive(Debug, Default)]
pub struct Mentioned {
    /// The functor and arguments of each fact in the last few sentences, newest first.
    recent: VecDeque<Vec<(String, Vec<String>)>>,
    last_of_type: HashMap<String, String>,
}

impl Mentioned {
    /// Each fact is a functor with its arguments' words.
    pub fn note_sentence(&mut self, facts: Vec<(String, Vec<String>)>) {
        for (functor, arguments) in &facts {
            if let [only] = &arguments[..] {
                self.last_of_type.insert(functor.clone(), only.clone());
            }
        }
        self.recent.push_front(facts);
        self.recent.truncate(SEGMENTS_BACK);
    }

    fn facts(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.recent.iter().flatten().map(|(functor, arguments)| (functor.as_str(), &arguments[..]))
    }

    pub(super) fn was_subject(&self, name: &str) -> bool {
        self.facts()
            .filter_map(|(_, arguments)| arguments.first())
            .any(|subject| without_article(subject) == name)
    }

    /// Whether a recent fact gives the name this type, or asks it of the name.
    pub(super) fn is_known_as(&self, name: &str, kind: &str, card: &Card) -> bool {
        self.facts().any(|(functor, arguments)| {
            let wanted = |place: usize| match arguments.len() {
                1 => Some(functor),
                _ => card.wanted(functor, place),
            };
            let mut places = arguments.iter().enumerate();
            places.any(|(place, words)| without_article(words) == name && wanted(place) == Some(kind))
        })
    }

    pub(super) fn last_of(&self, kind: &str) -> Option<&str> {
        self.last_of_type.get(kind).map(String::as_str)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cast(pub(super) Vec<String>);

impl Cast {
    pub(crate) fn of_text(segments: &[Segment]) -> Self {
        Self::new(segments, &Mentioned::default())
    }

    /// As [`cast`], with the subjects of each sentence's facts ahead of its other names. They may have no capital, as
    /// "the heron" has none, or come from further back by way of a pronoun.
    pub fn new(segments: &[Segment], mentioned: &Mentioned) -> Self {
        let mut found = Vec::new();
        for (back, segment) in recent(segments).enumerate().filter(|(_, segment)| !segment.is_heading()) {
            let facts = mentioned.recent.get(back).map_or(&[][..], Vec::as_slice);
            found.extend(
                facts
                    .iter()
                    .filter_map(|(_, arguments)| arguments.first())
                    .map(|words| without_article(words)),
            );
            let arguments =
                || facts.iter().flat_map(|(_, arguments)| arguments).map(|words| without_article(words));
            let in_full = |name| {
                let holding = arguments().filter(|words| format!(" {words} ").contains(&format!(" {name} ")));
                holding.min_by_key(|words| words.len()).unwrap_or(name)
            };
            found.extend(names(segment.text).into_iter().map(in_full));
        }
        let cast = first_few(found.into_iter().map(str::to_owned));
        Self(if segments.last().is_some_and(|last| refers_back(last.text, &cast)) {
            cast
        } else {
            Vec::new()
        })
    }

    /// The pronouns whose meaning the model gives before its facts: those that it would otherwise copy.
    pub(super) fn asked<'a>(&self, sentence: &'a str) -> Vec<&'a str> {
        let all = words(sentence).into_iter().map(|word| &sentence[word.bytes]);
        first_few(
            all.filter(|word| !self.0.is_empty() && ["He", "She", "It", "They", "there"].contains(word)),
        )
    }

    /// The one earlier name of which this word is the short form.
    pub(super) fn in_full(&self, word: &str) -> Option<&str> {
        let mut meant = self.0.iter().filter(|full| *full == word || is_short_for(word, full));
        meant.next().filter(|_| meant.next().is_none()).map(String::as_str)
    }
}
