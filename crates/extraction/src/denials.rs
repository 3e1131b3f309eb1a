//! The words that may deny or hedge what a unit says, which an encoder can overlook.

use lectern_text::document::Document;
use lectern_text::stretch::written_words;

/// An encoder's line that stands with one of these words is always flagged.
const DENIALS: [&str; 13] = [
    "not", "no", "never", "neither", "nor", "cannot", "denied", "denies", "if", "unless", "whether", "false",
    "falsely",
];

/// With one of these, a sentence may give a plan, a wish or a rumour.
const HEDGES: &str = "would could should might may must will plan plans planned planning want wants wanted wish wishes \
                      hope hopes hoped intend intends intended proposed expected allegedly reportedly supposedly \
                      rumoured rumored maybe perhaps probably possibly unconfirmed";

/// Says whether the unit may deny or hedge what it says, so that an encoder's line from it must be flagged.
pub fn is_in_doubt(document: &Document, unit: usize) -> bool {
    may_deny(document, unit) || may_hedge(document.units[unit].text)
}

/// Says whether the text has a word that may make what it says no plain fact. "May" and "Will" are names.
fn may_hedge(text: &str) -> bool {
    let is_a_hedge = |word: &str| HEDGES.split(' ').any(|hedge| word.eq_ignore_ascii_case(hedge));
    written_words(text).any(|word| is_a_hedge(word) && !["May", "Will", "Hope"].contains(&word))
}

/// Says whether the unit is a question, or it or its surroundings have a word that may deny what it says.
fn may_deny(document: &Document, unit: usize) -> bool {
    let unit = &document.units[unit];
    let denies = |word: &str| {
        let word = word.to_lowercase();
        DENIALS.contains(&word.as_str()) || word.ends_with("n't") || word.ends_with("n’t")
    };
    let has_one =
        |text: &str| text.split(|c: char| !c.is_alphanumeric() && c != '\'' && c != '’').any(denies);
    let is_a_question = unit.text.trim_end_matches(['"', '”', '\'', '’', ')']).ends_with(['?', '？']);
    is_a_question
        || has_one(unit.text)
        || document.surroundings(unit).iter().any(|around| has_one(&around.text))
}
