//! Sentences about every member of a kind. A small model reads "every goat is fed" as a fact about one goat.

use lectern_logic::words::words;
use lectern_text::english::{is_plural, is_same_noun};
use lectern_text::mentions::spelled_as;
use lectern_text::naming::without_article;

use crate::fact::Fact;

const QUANTIFIERS: [&str; 3] = ["every", "each", "any"];
/// These words are general only before a relative pronoun: "Everything changed" is not.
const ANYONE: [&str; 6] = ["anyone", "anybody", "anything", "everyone", "everybody", "everything"];
/// "Every year" and "Every two weeks" say when, and not of whom.
const TIMES: &str = "time hour day morning afternoon evening night week weekend month year spring summer autumn winter \
                     monday tuesday wednesday thursday friday saturday sunday";

/// Says whether the sentence's subject is everything of some kind, so that only a rule could say it.
pub fn is_general(sentence: &str) -> bool {
    let opening = words(sentence).into_iter().take(3).map(|word| sentence[word.bytes].to_lowercase());
    let [first, second, third] = &Vec::from_iter(opening)[..] else { return false };
    let is_time = TIMES.split(' ').any(|time| is_same_noun(time, second) || is_same_noun(time, third));
    first == "whoever"
        || (ANYONE.contains(&first.as_str()) && (second == "who" || second == "that"))
        || (QUANTIFIERS.contains(&first.as_str()) && second != "of" && !is_time)
}

/// Says whether the fact is a piece of a general sentence. Such a sentence may still state a fact in passing,
/// about things that it names.
pub(super) fn is_part_of_a_rule(fact: &Fact, sentence: &str) -> bool {
    let is_named = |words: &str| {
        words.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit())
            && sentence.contains(words)
            && !sentence.starts_with(words)
    };
    is_general(sentence) && !fact.arguments.iter().map(|words| without_article(words)).all(is_named)
}

/// Says whether the words stand for things of a kind, as "new members" and "fresh water" do, and for no one thing. A single
/// word in lower case may be a name, as a program's often is.
pub(super) fn is_generic(words: &str) -> bool {
    let bare = without_article(words);
    let is_common = bare.split(' ').all(|word| word.starts_with(char::is_lowercase));
    is_common && (is_plural(bare) || bare == words && bare.contains(' '))
}

/// Says whether the words describe a thing at some length, as "a new version" does, and neither name it nor give a value.
/// Where the sentence says "the harbour board", it picks out one thing as a name would.
pub(super) fn is_description(words: &str, sentence: &str) -> bool {
    let bare = without_article(words);
    let is_definite = !is_plural(bare) && spelled_as(&format!("the {bare}"), sentence).is_some();
    let ends_in_a_noun = bare.rsplit_once(' ').is_some_and(|(_, last)| last.starts_with(char::is_lowercase));
    ends_in_a_noun && bare.starts_with(char::is_alphabetic) && !is_definite
}

/// Says whether the words stand for the items below a lead-in, as "the following boats" does. Each of those
/// items is read by itself.
pub(super) fn points_forwards(words: &str, sentence: &str) -> bool {
    let noun = words.rsplit(' ').next().unwrap_or(words);
    let is_pointed_at = |pointer: &&str| spelled_as(&format!("{pointer} {noun}"), sentence).is_some();
    sentence.ends_with([':', '：']) && ["following", "these"].iter().any(is_pointed_at)
}
