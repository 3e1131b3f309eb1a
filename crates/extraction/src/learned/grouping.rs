//! Which of an excerpt's names are of one individual.
//!
//! Only what the text itself supports is joined: the same spelling, another name that it gives ("the Harbour Board
//! (HB)"), and a surname after its only bearer.

use lectern_logic::names::likeness::may_be_personal;
use lectern_logic::names::spell;
use lectern_text::aliases::aliases;
use lectern_text::naming::without_article;

use super::excerpt::{Excerpt, Individual, Place};

/// After one of these, "Jordan" may be the country and not Eva Jordan, and "Lee" may be Ann Lee's father.
const NOT_BEFORE_A_SURNAME: [&str; 13] =
    ["the", "in", "at", "to", "from", "of", "near", "and", "mr", "mrs", "ms", "miss", "."];

/// Gathers the places, which must be in order, into individuals.
pub fn group(excerpt: &Excerpt, places: Vec<Place>) -> Vec<Individual> {
    let name = |place: &Place| without_article(excerpt.written(place));
    let mut individuals: Vec<Individual> = Vec::new();
    for place in places.into_iter().filter(|place| name(place).contains(char::is_alphanumeric)) {
        let written = name(&place);
        let is_alike = |earlier: &Individual| {
            spell(name(&earlier[0])) == spell(written)
                || aliases(name(&earlier[0]), &excerpt.text).contains(&written)
        };
        let bears_it = |earlier: &Individual| {
            name(&earlier[0]).strip_suffix(written).is_some_and(|before| before.ends_with(' '))
        };
        let only_bearer = || {
            let bearers =
                Vec::from_iter((0..individuals.len()).filter(|index| bears_it(&individuals[*index])));
            let [only] = bearers[..] else { return None };
            (may_be_a_surname(excerpt, &place) && may_be_personal(name(&individuals[only][0])))
                .then_some(only)
        };
        match individuals.iter().position(is_alike).or_else(only_bearer) {
            Some(earlier) => individuals[earlier].push(place),
            None => individuals.push(vec![place]),
        }
    }
    individuals
}

fn may_be_a_surname(excerpt: &Excerpt, place: &Place) -> bool {
    let is_after_such_a_word = !excerpt.opens_a_sentence(place.start)
        && NOT_BEFORE_A_SURNAME.contains(&excerpt.word(place.start - 1).to_lowercase().as_str());
    place.len() == 1 && excerpt.written(place).starts_with(char::is_uppercase) && !is_after_such_a_word
}
