//! Giving each of a fact's arguments its full name, and leaving out what is no fact at all.

use lectern_logic::name;
use lectern_logic::words::words;
use lectern_text::literals::literal;
use lectern_text::naming::{resolved, without_article};
use lectern_text::references::{is_pronoun, names};
use lectern_text::resolution::Roster;
use lectern_text::stretch::Stretch;

use super::general::{is_description, is_generic, is_part_of_a_rule, points_forwards};
use super::likeness::is_worded_as;
use super::relations::MODALS;
use super::typing::{SETTLEMENTS, Typing};
use crate::antecedents::{Antecedents, Mentioned};
use crate::card::Card;
use crate::fact::Fact;
use crate::shared::grounding::Grounding;

/// Hardly any fact is right whose words the model found less likely than this.
const LEAST_CONFIDENCE: f64 = 0.05;
/// What a model writes when it has begun a fact that the sentence does not finish.
const BLANKS: [&str; 10] =
    ["unknown", "unspecified", "none", "null", "n/a", "someone", "thing", "x", "y", "z"];
/// Of a sentence, so that a very long one costs no more than in step with its length.
const NAMES_TRIED: usize = 16;
const TITLES: [&str; 12] =
    ["Mr", "Mrs", "Ms", "Miss", "Dr", "Doctor", "Prof", "Professor", "Sir", "Dame", "President", "Captain"];

fn is_place(kind: &str) -> bool {
    let noun = kind.rsplit('_').next().unwrap_or(kind);
    SETTLEMENTS.contains(&noun) || ["place", "location", "region", "area", "country", "thing"].contains(&noun)
}

/// A title before a full name is no part of it.
fn untitled(words: &str) -> &str {
    let rest = words
        .split_once(' ')
        .filter(|(first, _)| TITLES.contains(&first.trim_end_matches('.')))
        .map(|(_, rest)| rest);
    let is_full_name =
        |rest: &&str| rest.contains(' ') && rest.split(' ').all(|word| word.starts_with(char::is_uppercase));
    rest.filter(is_full_name).unwrap_or(words)
}

/// A small model miscounts the zeros of a large number, so the text's own words for it are put back.
fn as_the_text_has<'a>(number: &str, sentence: &'a str) -> Option<&'a str> {
    let significant = |text: &str| {
        String::from_iter(text.chars().filter(char::is_ascii_digit)).trim_matches('0').to_owned()
    };
    let is_large =
        |text: &str| literal(text).and_then(|value| value.as_number()).is_some_and(|amount| amount >= 1e6);
    let number = Some(number.trim_start_matches(['$', '€', '£'])).filter(|number| is_large(number))?;
    let all = words(sentence);
    let is_whole = |stretch: &Stretch| {
        let after = sentence[stretch.bytes().end..].trim_start_matches([',', '.']);
        !after.starts_with(|c: char| c.is_ascii_digit())
    };
    let stretches = Stretch::all(sentence, &all).filter(is_whole);
    let alike = stretches
        .map(|stretch| &sentence[stretch.bytes()])
        .filter(|written| is_large(written) && significant(written) == significant(number));
    let alike = Vec::from_iter(alike);
    alike.first().copied().filter(|_| alike.iter().all(|written| literal(written) != literal(number)))
}

/// A small model drops the sign from a handle or a channel.
fn with_its_sign<'a>(words: &str, sentence: &'a str) -> Option<&'a str> {
    let mut places = sentence.match_indices(words).map(|(start, _)| start);
    let first = places.clone().next()?;
    let is_always_signed = places.all(|start| sentence[..start].ends_with(['@', '#']));
    is_always_signed.then(|| &sentence[first - 1..first + words.len()])
}

/// Where an argument stands in its fact.
#[derive(Clone, Copy)]
struct Place<'a> {
    is_subject: bool,
    wanted: Option<&'a str>,
}

/// A sentence, and all that its words may refer to.
pub struct SentenceContext<'a> {
    pub sentence: &'a str,
    /// The sentence with its surroundings.
    pub all_words: &'a str,
    pub cast: &'a Antecedents,
    pub mentioned: &'a Mentioned,
    /// What the model said that each pronoun stands for.
    pub meanings: &'a [(String, String)],
    pub card: &'a Card,
    /// Resolves the sentence's words.
    pub roster: &'a Roster,
}

impl SentenceContext<'_> {
    fn typing(&self) -> Typing<'_> {
        Typing { text: self.sentence, card: self.card, roster: self.roster }
    }

    /// `[Tern, sailed, ferry]`, from "Tern, a ferry", gives only Tern's type. "Ann works as a nurse" gives more.
    fn unless_only_a_type(&self, fact: Fact) -> Fact {
        let (Some(relation), [subject, object]) = (self.card.relation(&fact.functor), &fact.arguments[..])
        else {
            return fact;
        };
        let wants_an_individual = !relation.is_noun() && relation.arguments[1].is_some();
        let is_said_once = self.sentence.matches(object.as_str()).count() == 1;
        let kind = self.typing().kind(&[object]).filter(|kind| {
            wants_an_individual
                && is_said_once
                && subject.starts_with(char::is_uppercase)
                && self.typing().kind_of(subject).as_ref() == Some(kind)
        });
        kind.map(|kind| Fact::new(&kind, vec![subject.clone()])).unwrap_or(fact)
    }

    /// The name that "the ferry" stands for: that of this sentence's ferry, or else of the last before it.
    fn described(&self, written: &str, text: &Grounding) -> Option<String> {
        let noun = without_article(written);
        let is_definite =
            ["the", "this", "that"].iter().any(|pointer| text.holds_words(&format!("{pointer} {noun}")));
        if written.starts_with("a ") || written.starts_with("an ") || (!is_definite && text.holds_words(noun))
        {
            return None;
        }
        let kind = self.typing().kind(&Vec::from_iter(noun.split(' ')))?;
        let mut here = names(self.sentence).into_iter().take(NAMES_TRIED);
        here.find(|name| self.typing().kind_of(name).as_ref() == Some(&kind))
            .or(self.mentioned.last_of(&kind))
            .map(str::to_owned)
    }

    /// "Virginia" is not short for "West Virginia", so a name is changed only where it is likely to be a person's, or
    /// where the full name is known to be of the type that is wanted, and that is no kind of place.
    fn name_in_full<'w>(&'w self, words: &'w str, place: Place) -> &'w str {
        let bare = without_article(words);
        if resolved(bare, self.roster, name::is_individual).is_some() {
            return words;
        }
        let wants_person = place.wanted == Some("person");
        let wanted = place.wanted.filter(|kind| !is_place(kind));
        let fits = |full: &str| wanted.is_some_and(|kind| self.mentioned.is_known_as(full, kind, self.card));
        let is_someone = |full: &&str| {
            let was_subject = self.mentioned.was_subject(full);
            wants_person
                || (was_subject && place.is_subject)
                || (fits(full) && (was_subject || full.starts_with(bare)))
        };
        let fuller = self.cast.in_full(untitled(bare)).filter(|full| *full != bare).filter(is_someone);
        fuller
            .or_else(|| self.typing().name_before(bare).filter(|_| place.is_subject))
            .or_else(|| as_the_text_has(bare, self.sentence))
            .unwrap_or(if wants_person { untitled(words) } else { words })
    }

    fn in_full(&self, words: &str, place: Place, text: &Grounding) -> String {
        let meaning = self
            .meanings
            .iter()
            .find(|(pronoun, _)| is_pronoun(words) && pronoun.eq_ignore_ascii_case(words));
        let words = meaning.map_or(words, |(_, name)| name);
        if let Some(signed) = with_its_sign(words, self.sentence) {
            return signed.into();
        }
        let bare = without_article(words);
        if !bare.starts_with(char::is_lowercase) {
            return self.name_in_full(words, place).into();
        }
        let found = self.typing().name_in(bare).map(str::to_owned).or_else(|| self.described(words, text));
        found.unwrap_or_else(|| {
            let earlier = self.cast.in_full(bare);
            let has_article = self.typing().has_one(bare);
            // The article tells one heron from the type.
            if has_article || earlier.is_some() {
                format!("the {}", earlier.unwrap_or(bare))
            } else {
                words.into()
            }
        })
    }

    fn is_blank(&self, words: &str, text: &Grounding) -> bool {
        let lower = without_article(words).to_lowercase();
        let is_placeholder = self.card.types.iter().any(|kind| kind.replace('_', " ") == lower)
            && self.cast.in_full(&lower).is_none();
        (is_placeholder
            || BLANKS.contains(&lower.as_str())
            || lower.starts_with("not ")
            || !lower.contains(name::is_name_char))
            && !text.holds_words(&lower)
    }

    fn settled(&self, fact: Fact, text: &Grounding) -> Option<Fact> {
        let in_full = |(place, words): (usize, &String)| {
            self.in_full(
                words,
                Place { is_subject: place == 0, wanted: self.card.wanted(&fact.functor, place) },
                text,
            )
        };
        let arguments = Vec::from_iter(fact.arguments.iter().enumerate().map(in_full));
        let is_empty = match &arguments[..] {
            [a, b] if a == b => !self.sentence.contains("self"),
            [_, object] if fact.functor.eq_ignore_ascii_case(without_article(object)) => true,
            // A type that the sentence does not name is inferred, and not read.
            [_] if self.card.holds(&fact.functor.as_str().into()) => !self.typing().names_type(&fact.functor),
            _ => false,
        };
        let is_blank =
            arguments.iter().any(|words| self.is_blank(words, text) || points_forwards(words, self.sentence));
        let is_unlikely = fact.confidence.is_some_and(|confidence| confidence < LEAST_CONFIDENCE);
        let fact = Fact { arguments, ..fact };
        (!is_empty && !is_blank && !is_unlikely && !self.is_only_description(&fact)).then_some(fact)
    }

    /// Prose says much about things in general. Where there is a vocabulary, that is not worth a new relation. A small
    /// model also forces it under relations that there are, so the text must then state it in the relation's own words.
    fn is_only_description(&self, fact: &Fact) -> bool {
        let has_one = |is_so: &dyn Fn(&str) -> bool| {
            let is_known = |words: &str| resolved(words, self.roster, |_| true).is_some();
            fact.arguments.iter().any(|words| is_so(words) && !is_known(without_article(words)))
        };
        let Some(relation) = self.card.relation(&fact.functor) else {
            let is_new = !self.card.holds(&fact.functor.as_str().into());
            return is_new && !self.card.relations.is_empty() && has_one(&is_generic);
        };
        let is_hedged = self.sentence.split(' ').any(|word| MODALS.contains(&word));
        has_one(&|words| is_description(words, self.sentence))
            && (is_hedged || !is_worded_as(relation, self.all_words))
    }

    /// The facts that say something, each name in full; and what the sentence gives in passing and they do not.
    pub fn settle(&self, facts: Vec<Fact>) -> (Vec<Fact>, Vec<Fact>) {
        let text = Grounding::new(&[self.sentence], []);
        let stated = facts.into_iter().map(|fact| self.unless_only_a_type(fact));
        let stated = stated.filter(|fact| !is_part_of_a_rule(fact, self.sentence));
        let facts = Vec::from_iter(stated.filter_map(|fact| self.settled(fact, &text)));
        let passing = self.typing().stated(&facts).into_iter().collect();
        (facts, passing)
    }
}
