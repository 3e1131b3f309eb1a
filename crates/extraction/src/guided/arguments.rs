//! Giving each of a fact's arguments its full name, and leaving out what is no fact at all.

use lectern_logic::name;
use lectern_text::naming::{resolved, without_article};
use lectern_text::references::is_pronoun;
use lectern_text::resolution::Roster;

use super::general::{is_description, is_generic, is_part_of_a_rule, points_forwards};
use super::relations::MODALS;
use super::typing::Typing;
use super::wording::is_worded_as;
use crate::antecedents::{Antecedents, Mentioned};
use crate::card::Card;
use crate::fact::Fact;
use crate::shared::grounding::Grounding;

/// What a model writes when it has begun a fact that the sentence does not finish.
const BLANKS: [&str; 10] =
    ["unknown", "unspecified", "none", "null", "n/a", "someone", "thing", "x", "y", "z"];

const TITLES: [&str; 4] = ["Mr", "Mrs", "Ms", "Miss"];

/// A sentence, and all that its words may refer to.
pub struct SentenceContext<'a> {
    pub sentence: &'a str,
    /// The sentence with its surroundings.
    pub all_words: &'a str,
    pub antecedents: &'a Antecedents,
    pub mentioned: &'a Mentioned,
    /// What the model said that each pronoun stands for.
    pub meanings: &'a [(String, String)],
    pub card: &'a Card,
    /// Resolves the sentence's words.
    pub roster: &'a Roster,
}

impl SentenceContext<'_> {
    /// Gives the facts that say something, each name in full, and then the types that the sentence gives in
    /// passing and those facts do not.
    pub fn settle(&self, facts: Vec<Fact>) -> (Vec<Fact>, Vec<Fact>) {
        let text = Grounding::new(&[self.sentence], []);
        let stated = facts.into_iter().map(|fact| self.unless_only_a_type(fact));
        let stated = stated.filter(|fact| !is_part_of_a_rule(fact, self.sentence));
        let facts = Vec::from_iter(stated.filter_map(|fact| self.settled(fact, &text)));
        let passing = self.typing().stated(&facts);
        (facts, passing)
    }

    fn typing(&self) -> Typing<'_> {
        Typing { text: self.sentence, card: self.card, roster: self.roster }
    }

    /// Turns a fact that only gives a type into one that says so. `[Tern, sailed, ferry]`, from "Tern, a
    /// ferry", gives only Tern's type. "Ann works as a nurse" gives more.
    fn unless_only_a_type(&self, fact: Fact) -> Fact {
        let (Some(relation), [subject, object]) = (self.card.relation(&fact.functor), &fact.arguments[..])
        else {
            return fact;
        };
        let wants_an_individual = !relation.is_noun() && relation.arguments[1].is_some();
        let is_said_once = self.sentence.matches(object.as_str()).count() == 1;
        if wants_an_individual
            && is_said_once
            && subject.starts_with(char::is_uppercase)
            && let Some(kind) = self.typing().kind(&[object])
            && self.typing().kind_of(subject).as_ref() == Some(&kind)
        {
            return Fact::new(&kind, vec![subject.clone()]);
        }
        fact
    }

    /// Gives the argument with a pronoun resolved, a short name filled out, and any sign or article put back.
    fn in_full(&self, words: &str, functor: &str, place: usize) -> String {
        let is_meant =
            |(pronoun, _): &&(String, String)| is_pronoun(words) && pronoun.eq_ignore_ascii_case(words);
        let words = self.meanings.iter().find(is_meant).map_or(words, |(_, name)| name);
        if let Some(signed) = with_its_sign(words, self.sentence) {
            return signed.into();
        }
        let bare = without_article(words);
        let earlier = self.antecedents.in_full(bare);
        if bare.starts_with(char::is_lowercase) {
            // The article tells one heron from the type.
            let is_one = earlier.is_some() || self.typing().has_one(bare);
            return if is_one { format!("the {}", earlier.unwrap_or(bare)) } else { words.into() };
        }
        let is_known = resolved(bare, self.roster, name::is_individual).is_some();
        match earlier {
            Some(full) if full != bare && !is_known && self.is_meant(full, bare, functor, place) => {
                full.into()
            }
            _ => words.into(),
        }
    }

    /// "Virginia" is not short for "West Virginia", nor the country "Jordan" for "Eva Jordan". So a short name stands
    /// for a full one only if that is known to have the type that is wanted, and is a subject that is taken up again or
    /// starts with it. After a title, as in "Mr Lee", it may be a relative's.
    fn is_meant(&self, full: &str, short: &str, functor: &str, place: usize) -> bool {
        let wanted = self.card.wanted(functor, place).filter(|kind| *kind != name::THING);
        let has_the_type = wanted.is_some_and(|kind| self.mentioned.is_known_as(full, kind, self.card));
        let is_taken_up = self.mentioned.was_subject(full) && place == 0;
        let has_a_title =
            TITLES.iter().any(|title| self.sentence.replace('.', "").contains(&format!("{title} {short}")));
        has_the_type && !has_a_title && (is_taken_up || full.starts_with(short))
    }

    fn is_blank(&self, words: &str, text: &Grounding) -> bool {
        let lower = without_article(words).to_lowercase();
        let is_placeholder = self.card.types.iter().any(|kind| kind.replace('_', " ") == lower)
            && self.antecedents.in_full(&lower).is_none();
        (is_placeholder
            || BLANKS.contains(&lower.as_str())
            || lower.starts_with("not ")
            || !lower.contains(name::is_name_char))
            && !text.holds_words(&lower)
    }

    /// Gives the fact with each name in full, or `None` if it says nothing.
    fn settled(&self, fact: Fact, text: &Grounding) -> Option<Fact> {
        let in_full = |(place, words): (usize, &String)| self.in_full(words, &fact.functor, place);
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
        let fact = Fact { arguments, ..fact };
        if is_empty || is_blank || self.is_only_description(&fact) { None } else { Some(fact) }
    }

    /// Says whether the fact is about things in general, as much prose is. Where there is a vocabulary, that
    /// is not worth a new relation. A small model also forces it under relations that there are, so the text
    /// must then state it in the relation's own words.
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
}

/// Gives the words with the `@` or `#` that always stands before them in the sentence. A small model drops
/// the sign from a handle or a channel.
fn with_its_sign<'a>(words: &str, sentence: &'a str) -> Option<&'a str> {
    let mut places = sentence.match_indices(words).map(|(start, _)| start);
    let first = places.clone().next()?;
    let is_always_signed = places.all(|start| sentence[..start].ends_with(['@', '#']));
    if is_always_signed { Some(&sentence[first - 1..first + words.len()]) } else { None }
}
