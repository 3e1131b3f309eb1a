//! A relation's words, and a fact as a claim that an entailment model can judge.

use lectern_logic::words::{spell_out, with_article};
use lectern_text::english::{is_auxiliary, is_have, is_preposition, is_stop_word, is_third_person};

use crate::card::{Card, Relation};
use crate::fact::Fact;

/// So many letters at the start of two words show that they have one root, as in "employs" and "employer".
const ROOT_LETTERS: usize = 5;

/// Gives the relation's name in words. In "stored in the regional depot", all after "in" only describes the second
/// argument, and no text says it.
pub fn phrase(relation: &Relation) -> String {
    let name = spell_out(&relation.name).to_lowercase();
    match name.split_once(" the ") {
        Some((verb, _)) if !relation.is_noun() && verb.rsplit(' ').next().is_some_and(is_preposition) => {
            verb.into()
        }
        _ => name,
    }
}

/// Puts a fact as a whole sentence, since an entailment model doubts one that is clumsy.
pub fn claim(card: &Card, fact: &Fact) -> String {
    let unglossed = card.relation(&fact.functor).filter(|relation| relation.gloss.is_empty());
    let (Some(relation), [subject, object], false) = (unglossed, &fact.arguments[..], fact.negated) else {
        return format!("{}.", card.claim(fact));
    };
    let words = phrase(relation);
    let first = words.split(' ').next().unwrap_or_default();
    let is_a_verb = is_auxiliary(first) || is_have(first) || is_third_person(first);
    if relation.is_noun() && !(is_a_verb && words.contains(' ')) {
        return format!("{}.", card.claim(fact));
    }
    let lacks_a_verb = !is_a_verb && words.split(' ').any(is_preposition);
    format!("{subject} {}{words} {object}.", if lacks_a_verb { "is " } else { "" })
}

/// If the relation is a noun, gives the claim that the second argument is such a thing: "Sund is a harbour."
pub fn claim_of_noun(relation: &Relation, object: &str) -> Option<String> {
    let words = phrase(relation);
    let noun = words.split(" of ").next()?;
    relation.is_noun().then(|| format!("{object} is {}.", with_article(noun)))
}

/// Gives the roots of the words that carry a phrase's meaning.
pub fn roots(phrase: &str) -> Vec<String> {
    let words = phrase.to_lowercase();
    let telling = words.split(' ').filter(|word| !is_stop_word(word) && !is_preposition(word));
    telling.map(|word| word.chars().take(ROOT_LETTERS).collect()).collect()
}
