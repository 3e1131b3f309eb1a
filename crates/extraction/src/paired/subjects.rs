//! Putting a name in the place of the pronoun, or of words such as "the film", that a sentence is about.
//!
//! An entailment model that was shown the earlier sentences would find their facts too, under the wrong quote.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;

use lectern_logic::location::SurroundingKind;
use lectern_logic::words::words;
use lectern_text::document::{Document, Unit};
use lectern_text::english::{is_participle, is_preposition};
use lectern_text::flow::one_line;
use lectern_text::references::is_pronoun;
use lectern_text::stretch::written_words;

use super::mentions::{Kind, Mention, completed};
use super::{Encoders, LONGEST_BYTES};
use crate::ports::Interrupted;

/// A text may go on about one subject for this many sentences without naming it again.
pub const UNITS_BACK: usize = 12;
/// A name is its sentence's subject only if no more words than this come before it in its clause.
const WORDS_BEFORE_A_SUBJECT: usize = 2;
/// After one of these, a surname may be a relative's.
const TITLES: [&str; 6] = ["Mr", "Mrs", "Ms", "Miss", "Lady", "and"];

/// One of these ends a phrase such as "a short film".
const LINKS: [&str; 5] = ["and", "that", "which", "who", "where"];

/// A unit as the encoders read it.
#[derive(Debug, Clone, Default)]
pub struct Sentence {
    pub(super) text: String,
    pub(super) mentions: Vec<Mention>,
    /// The text after its surroundings.
    pub(crate) premise: String,
    /// The name that was put for a reference, if that could stand for another too.
    pub(crate) guessed: Option<String>,
}

impl Sentence {
    async fn of(encoders: &dyn Encoders, words: &str) -> Result<Self, Interrupted> {
        let text = one_line(words);
        Ok(Self { mentions: completed(&text, encoders.names(&text).await?), text, ..Self::default() })
    }

    pub(super) fn written(&self, mention: &Mention) -> &str {
        &self.text[mention.bytes.clone()]
    }

    /// Gives the name that opens the sentence, or its clause after an opening such as "In 1990,".
    fn subject(&self) -> Option<&Mention> {
        let names = self.mentions.iter().filter(|mention| mention.kind.may_be_a_subject());
        let opens_a_clause = |name: &&Mention| {
            let before = &self.text[..name.bytes.start];
            let clause = before.split_once(", ").map_or(before, |(_, rest)| rest);
            written_words(clause).count() <= WORDS_BEFORE_A_SUBJECT && !written_words(before).any(is_pronoun)
        };
        names.take(1).find(opens_a_clause)
    }

    /// Puts a name in the place of some bytes, with an ending such as "'s" after it.
    fn put(&mut self, bytes: Range<usize>, name: &str, kind: Kind, ending: &str) {
        self.mentions.retain(|mention| !super::overlap(&mention.bytes, &bytes));
        let moved = |at: usize| at - bytes.len() + name.len() + ending.len();
        for later in self.mentions.iter_mut().filter(|mention| mention.bytes.start >= bytes.end) {
            later.bytes = moved(later.bytes.start)..moved(later.bytes.end);
        }
        self.mentions.push(Mention { bytes: bytes.start..bytes.start + name.len(), kind });
        self.mentions.sort_by_key(|mention| mention.bytes.start);
        self.text.replace_range(bytes, &format!("{name}{ending}"));
    }
}

/// Words that stand for an earlier name.
struct Reference {
    bytes: Range<usize>,
    is_to_a_person: bool,
    is_possessive: bool,
    /// The noun of "the film", by which the earlier sentence must define its subject.
    noun: Option<String>,
}

/// The latest sentences of a document, each with the mentions in its own words.
#[derive(Default)]
pub struct Subjects(BTreeMap<usize, Sentence>);

impl Subjects {
    /// Gives the unit with its first reference, and each surname, replaced by the name that it stands for.
    pub async fn sentence(
        &mut self,
        encoders: &dyn Encoders,
        document: &Document<'_>,
        unit: &Unit<'_>,
    ) -> Result<Sentence, Interrupted> {
        if unit.is_tabular() {
            return Ok(Sentence { text: one_line(unit.text), ..Sentence::default() });
        }
        let first = unit.index.saturating_sub(UNITS_BACK);
        let in_reach = document.units[first..=unit.index].iter().rev();
        let in_reach = in_reach.take_while(|own| own.index == unit.index || !own.is_heading());
        let in_reach =
            Vec::from_iter(in_reach.filter(|own| !own.is_tabular() && own.text.len() <= LONGEST_BYTES));
        self.0 = self.0.split_off(&first);
        for own in &in_reach {
            if let Entry::Vacant(place) = self.0.entry(own.index) {
                place.insert(Sentence::of(encoders, own.text).await?);
            }
        }
        let earlier = Vec::from_iter(in_reach[1..].iter().map(|own| &self.0[&own.index]));
        let mut sentence = self.0[&unit.index].clone();
        if let Some(reference) = first_reference(&sentence) {
            let heading = match earlier.iter().any(|own| meant_by(&reference, own).is_some()) {
                true => None,
                false => heading_that_is_a_name(encoders, document, unit).await?,
            };
            let all = Vec::from_iter(earlier.iter().copied().chain(&heading));
            resolve(&mut sentence, reference, &all);
        }
        for mention in sentence.mentions.clone().iter().rev() {
            if let Some(full) = only_bearer(&sentence, mention, &earlier) {
                sentence.put(mention.bytes.clone(), full, Kind::Person, "");
            }
        }
        Ok(sentence)
    }
}

/// Finds the first pronoun that no name before it in the sentence could stand for, or an opening such as "The film".
fn first_reference(sentence: &Sentence) -> Option<Reference> {
    let all = words(&sentence.text);
    let written = |place: usize| all.get(place).map_or("", |word| &sentence.text[word.bytes.clone()]);
    let pronoun = (0..all.len()).filter(|place| is_pronoun(written(*place))).find_map(|place| {
        let (is_to_a_person, is_possessive) = match (written(place).to_lowercase().as_str(), place) {
            ("he" | "she", _) => (true, false),
            // Later in a sentence, "her" may be an object.
            ("his", _) | ("her", 0) => (true, true),
            ("it", _) => (false, false),
            ("its", _) => (false, true),
            _ => return None,
        };
        Some(Reference { bytes: all[place].bytes.clone(), is_to_a_person, is_possessive, noun: None })
    });
    if written(0) == "The" && written(1).starts_with(char::is_lowercase) {
        let noun = Some(written(1).to_owned());
        return Some(Reference {
            bytes: 0..all[1].bytes.end,
            is_to_a_person: false,
            is_possessive: false,
            noun,
        });
    }
    pronoun.filter(|own| {
        let before = sentence.mentions.iter().filter(|name| name.bytes.end <= own.bytes.start);
        let is_its_own = |name: &Mention| match own.is_to_a_person {
            true => name.kind == Kind::Person,
            false => name.kind != Kind::Person && Some(name) == sentence.subject(),
        };
        !before.into_iter().any(is_its_own)
    })
}

/// Gives the nearest heading or title above the unit, if all of that is one name.
async fn heading_that_is_a_name(
    encoders: &dyn Encoders,
    document: &Document<'_>,
    unit: &Unit<'_>,
) -> Result<Option<Sentence>, Interrupted> {
    let around = document.surroundings(unit);
    let headings =
        around.iter().filter(|own| matches!(own.kind, SurroundingKind::Title | SurroundingKind::Heading));
    for heading in headings.rev() {
        let own = Sentence::of(encoders, &heading.text).await?;
        if own.mentions.first().is_some_and(|name| name.bytes.len() == own.text.len()) {
            return Ok(Some(own));
        }
    }
    Ok(None)
}

/// Puts the nearest subject that fits in the reference's place. That is a guess if another of its kind is named since.
fn resolve(sentence: &mut Sentence, reference: Reference, earlier: &[&Sentence]) {
    let meant = earlier.iter().enumerate().find_map(|(back, own)| Some((back, meant_by(&reference, own)?)));
    let Some((back, (name, kind))) = meant.filter(|(_, (name, _))| !sentence.text.contains(name)) else {
        return;
    };
    let has_a_rival = |own: &&Sentence| {
        own.mentions.iter().any(|other| other.kind == kind && !name.ends_with(own.written(other)))
    };
    if reference.noun.is_none() && earlier[..=back].iter().any(has_a_rival) {
        sentence.guessed = Some(name.into());
    }
    sentence.put(reference.bytes, name, kind, if reference.is_possessive { "'s" } else { "" });
}

/// Gives the subject of an earlier sentence, if the reference can stand for it.
fn meant_by<'a>(reference: &Reference, earlier: &'a Sentence) -> Option<(&'a str, Kind)> {
    let subject = earlier.subject()?;
    let fits = match &reference.noun {
        Some(noun) => defining_noun(&earlier.text[subject.bytes.end..]) == Some(noun),
        None => reference.is_to_a_person == (subject.kind == Kind::Person),
    };
    fits.then(|| (earlier.written(subject), subject.kind))
}

/// Gives "film" for the words after a subject in "Tern is a short film made in Sund".
fn defining_noun(rest: &str) -> Option<&str> {
    let (_, defined) =
        [" is a", " was a", " is the ", " was the "].iter().find_map(|verb| rest.split_once(verb))?;
    let phrase = defined.split([',', ';', '.', '(']).next()?;
    let is_in_it = |word: &&str| !is_preposition(word) && !is_participle(word) && !LINKS.contains(word);
    written_words(phrase).take_while(is_in_it).last()
}

/// Gives the full name of the one earlier person who has this surname.
fn only_bearer<'a>(sentence: &Sentence, mention: &Mention, earlier: &[&'a Sentence]) -> Option<&'a str> {
    let surname = sentence.written(mention);
    let word_before = written_words(&sentence.text[..mention.bytes.start]).last().unwrap_or_default();
    if mention.kind != Kind::Person || surname.contains(' ') || TITLES.contains(&word_before) {
        return None;
    }
    let ending = format!(" {surname}");
    let people = earlier.iter().flat_map(|own| {
        own.mentions.iter().filter(|name| name.kind == Kind::Person).map(|name| own.written(name))
    });
    let mut bearers = people.filter(|full| full.ends_with(&ending));
    let first = bearers.next()?;
    let is_here_too = sentence.mentions.iter().any(|name| sentence.written(name).ends_with(&ending));
    (bearers.all(|other| other == first) && !is_here_too).then_some(first)
}
