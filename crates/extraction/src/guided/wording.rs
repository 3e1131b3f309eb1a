//! Where the sentence's own wording shows that a fact is the wrong way round, or has the wrong one of two like relations.

use lectern_logic::name;
use lectern_logic::words::stem;
use lectern_text::english::{is_be, is_participle, is_preposition};
use lectern_text::naming::without_article;

use super::relations::{content_words, is_alike};
use crate::card::{Card, Relation};
use crate::fact::Fact;

/// Words between a verb and the argument that it governs, as in "founded on 3 May 1990 in Sund".
const REACH: usize = 6;
const GENERATIONS: [[&str; 3]; 2] = [["parent", "mother", "father"], ["child", "daughter", "son"]];

/// What comes before and after the words, if the sentence has them just once.
fn around<'a>(words: &str, sentence: &'a str) -> Option<(&'a str, &'a str)> {
    let words = without_article(words);
    let mut places = sentence
        .match_indices(words)
        .filter(|(at, _)| !sentence[at + words.len()..].starts_with(name::is_name_char));
    let (at, _) = places.next().filter(|_| places.next().is_none())?;
    Some((sentence[..at].trim_end().trim_end_matches(" the"), &sentence[at + words.len()..]))
}

/// "Ann was taught by Bo", read as `(taught Ann Bo)`.
fn is_passive(relation: &Relation, object: &str, sentence: &str) -> Option<bool> {
    let verb = [around(object, sentence)?.0.strip_suffix(" by")?.rsplit(' ').next()?.to_lowercase()];
    let has_preposition = content_words(&relation.name).last().is_some_and(|last| is_preposition(last));
    Some(!has_preposition && relation.phrases().any(|phrase| is_alike(&phrase, &verb)))
}

/// "Ann is the leader of Acme" or "the leader is Ann", read as `(leader Ann Acme)`.
fn names_the_subject(relation: &Relation, subject: &str, sentence: &str) -> Option<bool> {
    let (noun, (before, after)) = (content_words(&relation.name), around(subject, sentence)?);
    let is_said_after = after.split_whitespace().next().is_some_and(is_be) && {
        let said = content_words(after.split([',', ';']).next()?);
        said.get(..noun.len()).is_some_and(|words| is_alike(words, &noun))
            && said.get(noun.len()).is_some_and(|word| word == "of" || word == "in")
    };
    let is_said_before = before.rsplit(' ').next().is_some_and(is_be) && {
        let said = content_words(before.rsplit([',', ';']).next()?.rsplit(" and ").next()?);
        let owner = said.iter().position(|word| word == "of").filter(|place| *place >= noun.len());
        said[..owner.unwrap_or(said.len())].ends_with(&noun)
    };
    Some(is_said_after || is_said_before)
}

/// The one other relation, to the same type, that is named after the verb before the object: `foundationPlace` and
/// not `location`, for "founded in Sund". A model leans to whichever its examples show.
fn named_by_verb<'a>(
    relation: &Relation,
    object: &str,
    sentence: &str,
    card: &'a Card,
) -> Option<&'a Relation> {
    let before = Vec::from_iter(around(object, sentence)?.0.rsplit(' ').take(REACH + 1));
    let is_verb = |word: &&&str| word.starts_with(char::is_lowercase) && is_participle(word);
    let between = before
        .iter()
        .take_while(|word| !["and", "but", "which", "that", "where"].contains(word) && !is_be(word));
    let verb = between.into_iter().find(is_verb).filter(|_| before[0] == "in" || before[0] == "at")?;
    let is_named = |relation: &&Relation| relation.phrases().flatten().any(|word| stem(&word) == stem(verb));
    let is_like = |other: &&Relation| {
        other.is_noun() && other.arguments == relation.arguments && other.arguments[1].is_some()
    };
    let mut named = card.relations.iter().filter(is_like).filter(is_named);
    named.next().filter(|_| named.next().is_none() && !is_named(&relation))
}

/// "Ann is the daughter of Bo" or "Bo's daughter", read as `(parentOf Ann Bo)`; and the same of a child.
fn has_the_converse(relation: &Relation, subject: &str, object: &str, sentence: &str) -> Option<bool> {
    let [noun, of] = &content_words(&relation.name)[..] else { return None };
    let side = GENERATIONS.iter().position(|side| side.contains(&noun.as_str())).filter(|_| of == "of")?;
    let surname = object.rsplit(' ').next().filter(|surname| !subject.ends_with(surname));
    let (before, after) = around(object, sentence).or_else(|| around(surname?, sentence))?;
    let said_before = before.strip_suffix(" of").and_then(|before| before.rsplit(' ').next());
    let owned = after.strip_prefix("'s ").or(after.strip_prefix("’s "));
    let said_after = owned.and_then(|owned| owned.split(|c: char| !c.is_alphabetic()).next());
    // Of another, it may be said as well: "Cy is the son of Bo, whose mother is Ann".
    Some(GENERATIONS[1 - side].contains(&said_before.or(said_after)?) && before.contains(subject))
}

pub(super) fn as_worded(fact: Fact, sentence: &str, card: &Card) -> Fact {
    let (Some(relation), [subject, object]) = (card.relation(&fact.functor), &fact.arguments[..]) else {
        return fact;
    };
    match relation.is_noun() {
        true if names_the_subject(relation, subject, sentence) == Some(true) => fact.turned(&relation.name),
        true => {
            named_by_verb(relation, object, sentence, card).map(|other| fact.under(other)).unwrap_or(fact)
        }
        false if is_passive(relation, object, sentence) == Some(true) => fact.turned(&relation.name),
        false if has_the_converse(relation, subject, object, sentence) == Some(true) => {
            fact.turned(&relation.name)
        }
        false => fact,
    }
}
