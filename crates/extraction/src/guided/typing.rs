//! The types that a sentence gives in passing, as in "the ferry Tern". A small model seldom writes them down.

use lectern_logic::words::words;
use lectern_logic::{Name, name};
use lectern_text::english::{is_article, is_be, is_participle, is_plural, is_stop_word};
use lectern_text::naming::{new_term, resolved, without_article};
use lectern_text::resolution::Roster;
use lectern_text::stretch::Stretch;

use crate::card::Card;
use crate::fact::Fact;

/// The most words that may stand between an article and its noun.
const ADJECTIVES: usize = 2;
/// A type is given where a name first comes up, or not at all.
const MENTIONS_TRIED: usize = 3;

/// A sentence in which types are looked for, with the card that lists them.
pub(super) struct Typing<'a> {
    pub text: &'a str,
    pub card: &'a Card,
    /// Resolves the text's words.
    pub roster: &'a Roster,
}

impl Typing<'_> {
    /// Says whether the text speaks of one such thing, as in "an old heron", and not of the type.
    pub fn has_one(&self, noun: &str) -> bool {
        self.text.match_indices(noun).take(MENTIONS_TRIED).any(|(start, _)| {
            let mut before = self.text[..start].split_whitespace().rev().take(ADJECTIVES + 1);
            let opener = before.find(|word| is_determiner(word) || !is_common_word(word));
            opener.is_some_and(is_determiner)
                && !self.text[start + noun.len()..].starts_with(name::is_name_char)
        })
    }

    /// Gives the type that the phrase's last words name, in the singular.
    pub fn kind(&self, phrase: &[&str]) -> Option<Name> {
        let is_type = |term: &str| self.card.types.iter().any(|kind| &**kind == term);
        let named = |length: usize| {
            let noun = phrase.get(phrase.len().checked_sub(length)?..)?.join(" ");
            let is_common_singular = !is_plural(&noun) && noun == noun.to_lowercase();
            if is_common_singular { resolved(&noun, self.roster, is_type) } else { None }
        };
        named(2).or_else(|| named(1))
    }

    /// Gives the type that stands before a name: "the ferry Tern", "a ferry called Tern", "Its oldest ferry,
    /// Tern,".
    fn before(&self, start: usize, end: usize) -> Option<Name> {
        let opening = self.text[..start].strip_suffix(", ").filter(|opening| {
            let is_one_phrase = opening.split(' ').next().is_some_and(is_determiner)
                && opening.split(' ').skip(1).all(is_common_word);
            is_one_phrase && self.text[end..].starts_with(',')
        });
        let clause = opening.unwrap_or(&self.text[..start]).rsplit([',', ';', ':', '(']).next()?;
        let before = Vec::from_iter(clause.split_whitespace());
        let phrase = match before[..] {
            [.., "called" | "named", "the"] => &before[..before.len() - 2],
            [.., "called" | "named"] => &before[..before.len() - 1],
            _ => &before[..],
        };
        // Without an article or an owner before it, the word may be a verb: "they ferry Ann".
        let has_determiner = phrase.iter().rev().take(ADJECTIVES + 2).any(|word| is_determiner(word));
        if has_determiner { self.kind(phrase) } else { None }
    }

    /// Gives the type that follows a name: "Sund, a small town", "Sund is a town in Norway".
    fn after(&self, end: usize) -> Option<Name> {
        let is_aside = self.text[end..].starts_with(',');
        let rest = &self.text[end + usize::from(is_aside)..];
        let clause = rest.split([',', ';', ':', '(', '.', '!']).next()?;
        let after = Vec::from_iter(words(clause).into_iter().map(|word| &clause[word.bytes]));
        let described = match after[..] {
            ["a" | "an", ..] if is_aside => &after[1..],
            [verb, "a" | "an", ..] if is_be(verb) && !is_aside => &after[2..],
            _ => return None,
        };
        let in_phrase = |(place, word): &(usize, &&str)| {
            !is_stop_word(word) && (*place == 0 || !(is_participle(word) || **word == "worth"))
        };
        let length = described.iter().enumerate().take_while(in_phrase).count();
        if length <= ADJECTIVES + 2 { self.kind(&described[..length]) } else { None }
    }

    /// Gives the type that the text gives to the individual with these words.
    pub fn kind_of(&self, written: &str) -> Option<Name> {
        let bare = without_article(written);
        let parts = Vec::from_iter(bare.split(' '));
        if bare != written && parts.iter().all(|word| is_common_word(word)) {
            return if self.text.contains(parts[parts.len() - 1]) { self.kind(&parts) } else { None };
        }
        if bare.starts_with(char::is_lowercase) {
            return None;
        }
        self.text.match_indices(bare).take(MENTIONS_TRIED).find_map(|(start, _)| {
            let end = start + bare.len();
            if self.text[..start].ends_with(name::is_name_char)
                || self.text[end..].starts_with(name::is_name_char)
            {
                return None;
            }
            // In "the mayor of Sund, a doctor", the doctor is not Sund.
            let is_head = !self.text[..start].ends_with(" of ");
            self.before(start, end).or_else(|| if is_head { self.after(end) } else { None })
        })
    }

    /// Says whether some of the text's words name the type.
    pub fn names_type(&self, kind: &str) -> bool {
        let all = words(self.text);
        Stretch::all(self.text, &all).any(|stretch| self.roster.terms(stretch).any(|term| &**term == kind))
    }

    /// Gives the types that the text gives to the individuals of these facts, and the facts do not.
    pub fn stated(&self, facts: &[Fact]) -> Vec<Fact> {
        let mut stated = Vec::<Fact>::new();
        for written in facts.iter().flat_map(|fact| &fact.arguments) {
            let is_typed = facts.iter().chain(&stated).any(|fact| fact.arguments == [written.as_str()]);
            if !is_typed && new_term(written).as_symbol().is_some() {
                stated.extend(self.kind_of(written).map(|kind| Fact::new(&kind, vec![written.clone()])));
            }
        }
        stated
    }
}

fn is_common_word(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && !is_stop_word(word)
}

fn is_determiner(word: &str) -> bool {
    let lower = word.to_lowercase();
    is_article(&lower)
        || word.ends_with("'s")
        || word.ends_with("’s")
        || ["his", "her", "its", "their"].contains(&lower.as_str())
}
