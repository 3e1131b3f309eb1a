//! Sentences about every member of a kind. A small model reads "every goat is fed" as a fact about one goat.

use lectern_logic::words::words;

use super::Fact;
use super::cast::names;
use super::spelling::without_article;
use crate::english::is_same_noun;

const QUANTIFIERS: [&str; 3] = ["every", "each", "any"];
const ANYONE: [&str; 7] = ["anyone", "anybody", "anything", "everyone", "everybody", "everything", "whoever"];
/// "Every year" says when, and not of whom.
const TIMES: &str =
    "time hour day morning afternoon evening night week weekend month year spring summer autumn winter";

/// Whether its subject is everything of some kind, so that only a rule could say it.
pub fn is_general(sentence: &str) -> bool {
    let opening = words(sentence).into_iter().take(2).map(|word| &sentence[word.bytes]);
    let [first, second] = Vec::from_iter(opening)[..] else { return false };
    let (first, is_time) = (first.to_lowercase(), TIMES.split(' ').any(|time| is_same_noun(time, second)));
    let is_kind = second.starts_with(char::is_lowercase) && second != "of" && !is_time;
    ANYONE.contains(&first.as_str()) || (QUANTIFIERS.contains(&first.as_str()) && is_kind)
}

/// Whether such a sentence may still state the fact in passing: it is about what the sentence names, and no more.
pub(super) fn is_beside_the_claim(fact: &Fact, sentence: &str) -> bool {
    let named = names(sentence);
    fact.arguments
        .iter()
        .map(|words| without_article(words))
        .all(|words| named.contains(&words) || words.starts_with(|c: char| c.is_ascii_digit()))
}
