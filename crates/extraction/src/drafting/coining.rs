//! Making a term from a group's own words, where no capable model names it.

use lectern_logic::name;
use lectern_logic::words::{spell_out, with_article};
use lectern_text::english::{
    is_article, is_auxiliary, is_be, is_have, is_participle, is_plural, is_preposition, is_third_person,
    singular,
};
use lectern_text::naming::new_functor;

use super::Term;
use super::grouping::{Group, commonest, is_a_noun};
use super::survey::Wording;

/// A phrase of more words than this is a sentence, and names no relation.
const RELATION_WORDS: usize = 5;
/// What is of one of these kinds is a value, and no individual.
const VALUE_KINDS: &str = "value text string number date time duration amount year url link address handle version \
                           code status name thing entity object concept item other unknown";

/// Gives the name of the type for a kind, unless it is a kind of value or says nothing.
pub fn type_for(kind: &str) -> Option<String> {
    let spelled = spell_out(kind).to_lowercase();
    let last = spelled.split_whitespace().next_back()?;
    let is_alone = last == spelled;
    if VALUE_KINDS.split_whitespace().any(|own| own == last)
        && (is_alone || !["item", "version"].contains(&last))
    {
        return None;
    }
    new_functor(&in_the_singular(&spelled), 1).map(|own| own.to_string()).filter(|own| own != name::THING)
}

/// Makes the relation for a group, if its words can name one.
pub fn relation(group: &Group) -> Option<Term> {
    let typical = group.typical();
    let is_prose = typical.wording == Wording::Prose;
    let agreed = |place: usize| {
        let kinds = || group.statements.iter().map(|statement| type_for(&statement.kinds[place]));
        let usual = commonest(kinds())??;
        let agreeing = kinds().filter(|kind| kind.as_ref() == Some(&usual)).count();
        (agreeing * 3 >= group.statements.len() * 2).then_some(usual)
    };
    let is_short = !is_prose || typical.words.split_whitespace().count() <= RELATION_WORDS;
    let term = in_words(&typical.words, is_prose).filter(|_| is_short)?;
    Some(Term { arguments: [agreed(0), agreed(1)], has_usual_types: true, ..term })
}

/// Makes a relation of these words, such as `hasOwner` of "owner" and `ownedBy` of "is owned by".
pub fn in_words(phrase: &str, is_prose: bool) -> Option<Term> {
    let lower = phrase.to_lowercase().replace(['{', '}'], "");
    let words = Vec::from_iter(lower.split_whitespace());
    let bare = Vec::from_iter(words.iter().copied().skip_while(|word| is_be(word) || is_article(word)));
    if bare.iter().all(|word| is_preposition(word) || is_auxiliary(word) || ["should", "must"].contains(word))
    {
        return None;
    }
    let (name, gloss) = if is_a_noun(&lower, is_prose) {
        let noun = in_the_singular(&lower);
        (format!("has {noun}"), format!("{{1}} has the {noun} {{2}}"))
    } else {
        let is_a_role = lower.ends_with(" of") && !words.iter().any(|word| is_be(word) || is_have(word));
        let said = match () {
            () if is_a_role && !is_participle(words[0]) && !is_third_person(words[0]) => {
                format!("is {}", with_article(&lower))
            }
            () if is_participle(words[0]) && lower.ends_with(" by") => format!("is {lower}"),
            () => lower.clone(),
        };
        (bare.join(" "), format!("{{1}} {said} {{2}}"))
    };
    Some(Term { name: new_functor(&name, 2)?.to_string(), gloss, ..Term::default() })
}

/// Puts a phrase's last word in the singular.
fn in_the_singular(phrase: &str) -> String {
    let (before, last) = phrase.split_at(phrase.rfind(' ').map_or(0, |space| space + 1));
    let is_its_own_plural = !is_plural(last) || ["series", "species", "news"].contains(&last);
    format!("{before}{}", singular(last).filter(|_| !is_its_own_plural).as_deref().unwrap_or(last))
}
