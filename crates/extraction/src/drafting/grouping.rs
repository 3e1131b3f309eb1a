//! Putting like statements together, and finding the known relation that says each group, if one does.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use lectern_logic::words::spell_out;
use lectern_text::english::{is_auxiliary, is_be, is_have, is_participle, is_preposition, is_third_person};

use super::survey::{Statement, Wording};
use crate::card::{Card, Relation};
use crate::guided::wording::{content_words, is_worded_as, root_of};

/// Statements whose words have the same roots, and which run the same way.
pub struct Group<'s> {
    /// There is at least one.
    pub statements: Vec<&'s Statement>,
}

/// The relation that says a group.
#[derive(Clone)]
pub struct Assigned {
    pub relation: String,
    /// The group's subjects are its second arguments.
    pub is_reversed: bool,
}

/// Gives the roots of the words that carry a phrase's meaning.
pub fn key_of(phrase: &str) -> Vec<String> {
    let words = content_words(phrase).into_iter();
    let own = words.filter(|word| !is_preposition(word) && !is_be(word) && !is_have(word));
    // "Address 1" is not "Address 2".
    let numbers = phrase.split(|c: char| !c.is_ascii_digit()).filter(|own| !own.is_empty());
    own.map(|word| root_of(&word)).chain(numbers.map(str::to_owned)).collect()
}

/// Adds the preposition that a phrase ends in, since "lives in" and "lives with" are two relations.
pub fn key_with_preposition(phrase: &str) -> Vec<String> {
    let mut key = key_of(phrase);
    key.extend(closing_preposition(&spell_out(phrase)).filter(|_| !key.is_empty()));
    key
}

/// Groups the statements, the most used first.
pub fn groups(statements: &[Statement]) -> Vec<Group<'_>> {
    let mut by_words = BTreeMap::<_, Vec<_>>::new();
    let mut first_headers = BTreeMap::new();
    for statement in statements {
        let mut key = key_with_preposition(&statement.words);
        // Two columns of one table are two relations, even if they share a root, as "customer" and "customs" do.
        if let Wording::Column { table, header, .. } = &statement.wording
            && *first_headers.entry((*table, key.clone())).or_insert(header) != header
            && !key.is_empty()
        {
            key.push(header.clone());
        }
        if !key.is_empty() {
            by_words.entry((key, statement.has_its_doer_last())).or_default().push(statement);
        }
    }
    let mut groups = Vec::from_iter(by_words.into_values().map(|statements| Group { statements }));
    groups.sort_by_key(|group| Reverse(group.uses()));
    groups
}

fn closing_preposition(phrase: &str) -> Option<String> {
    let last = phrase.split_whitespace().next_back()?.to_lowercase();
    (is_preposition(&last) && last != "of" && last != "by").then_some(last)
}

/// Says whether a phrase is a noun. Outside prose, a word such as "stops" is taken for one.
pub fn is_a_noun(phrase: &str, is_prose: bool) -> bool {
    let lower = phrase.to_lowercase();
    let words = Vec::from_iter(lower.split_whitespace());
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return true };
    let is_a_verb = is_auxiliary(first) || is_participle(first) || is_third_person(first);
    !is_preposition(last) && (!is_prose || !is_a_verb)
}

impl Statement {
    /// Says whether its words are a noun, such as "owner", and no verb.
    pub(super) fn is_a_noun(&self) -> bool {
        is_a_noun(&self.words, self.wording == Wording::Prose)
    }

    /// Says whether it is the object that does what the words name, as with "owner", "has the owner" and "is owned by".
    fn has_its_doer_last(&self) -> bool {
        let lower = self.words.to_lowercase();
        self.is_a_noun() || lower.ends_with(" by") || lower.split_whitespace().next().is_some_and(is_have)
    }
}

impl Group<'_> {
    pub fn uses(&self) -> usize {
        self.statements.iter().map(|statement| statement.weight).sum()
    }

    /// Gives a statement that has its commonest words.
    pub fn typical(&self) -> &Statement {
        let words = commonest(self.statements.iter().map(|own| own.words.as_str()));
        self.statements.iter().find(|own| Some(own.words.as_str()) == words).unwrap_or(&self.statements[0])
    }

    pub fn is_of_a_table(&self) -> bool {
        !self.tables().is_empty()
    }

    /// Gives the tables that it has a column of.
    pub fn tables(&self) -> BTreeSet<usize> {
        let table = |own: &&Statement| {
            if let Wording::Column { table, .. } = own.wording { Some(table) } else { None }
        };
        self.statements.iter().filter_map(table).collect()
    }

    /// Finds the one relation that has the group's words with the fewest others, or whose initials they are.
    pub fn said_by(&self, card: &Card) -> Option<Assigned> {
        let typical = self.typical();
        let (key, preposition) = (key_of(&typical.words), closing_preposition(&typical.words));
        let distance = |relation: &Relation| {
            let own = key_of(&relation.name);
            let spelled = spell_out(&relation.name).to_lowercase();
            let is_short_for = has_initials_of(&typical.words, spelled.trim_start_matches("has "))
                || has_initials_of(&spelled, &typical.words);
            let is_labelled = relation.labels.iter().any(|label| label.eq_ignore_ascii_case(&typical.words));
            let leads_elsewhere = preposition.is_some()
                && closing_preposition(&spelled).is_some_and(|own| Some(own) != preposition);
            // One word of a longer name is too little: a "date" need not be a `birthDate`.
            let is_numbered = key.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
            let has_enough = key.len() > 1 && own.len() > 1 && !is_numbered || own == key;
            match () {
                () if relation.arguments.len() != 2 => None,
                () if is_labelled || is_short_for => Some(0),
                () if leads_elsewhere || !has_enough || !is_worded_as(relation, &typical.words) => None,
                () => Some(own.len().abs_diff(key.len())),
            }
        };
        let fitting = Vec::from_iter(card.relations.iter().filter_map(|own| Some((distance(own)?, own))));
        let least = fitting.iter().map(|(distance, _)| *distance).min()?;
        let [(_, relation)] = Vec::from_iter(fitting.iter().filter(|own| own.0 == least))[..] else {
            return None;
        };
        let holds_values = matches!(typical.wording, Wording::Column { holds_values: true, .. });
        let is_reversed = !holds_values && typical.has_its_doer_last() != has_its_doer_last(relation);
        Some(Assigned { relation: relation.name.to_string(), is_reversed })
    }
}

/// Says whether one of a phrase's words is made of another phrase's initials, as in "COD" and "cash on delivery".
fn has_initials_of(short: &str, long: &str) -> bool {
    let initials =
        String::from_iter(long.split_whitespace().filter_map(|word| word.chars().next())).to_lowercase();
    initials.chars().count() > 2 && content_words(short).contains(&initials)
}

fn has_its_doer_last(relation: &Relation) -> bool {
    let said = relation.said_of(&["{1}".into(), "{2}".into()]);
    said.starts_with("{1} has ")
        || said.starts_with("{1}'s ")
        || said.ends_with(" by {2}")
        || said.starts_with("{2}")
}

/// Gives the item that comes most often, and of several such the first in the alphabet.
pub fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::<T, usize>::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts.into_iter().rev().max_by_key(|(_, count)| *count).map(|(item, _)| item)
}
