//! Which of a sentence's mentions are worth asking about together.
//!
//! A sentence mostly relates its first name to each other mention, and each mention to the next. Trying only those
//! keeps the work in proportion to its length.

use lectern_text::stretch::written_words;

use super::mentions::{Kind, Mention};
use super::subjects::Sentence;

/// Each pair costs a few tenths of a second.
const MOST_PAIRS: usize = 40;
/// The words that say how a mention is related are seldom further before it than this.
const CUE_WORDS: usize = 5;

/// Two mentions, in the order in which they stand.
pub struct Pair<'a> {
    pub first: &'a Mention,
    pub second: &'a Mention,
    /// The words that lead up to the second.
    pub cue: String,
    pub names_between: usize,
}

/// Gives the sentence's pairs, and says whether it has more.
pub fn of(sentence: &Sentence) -> (Vec<Pair<'_>>, bool) {
    let all = &sentence.mentions;
    let Some(subject) = all.iter().position(|mention| mention.kind.may_be_a_subject()) else {
        return (Vec::new(), false);
    };
    let mut pairs = Vec::new();
    for second in 1..all.len() {
        let is_tried = |first: &usize| *first == subject || second == subject || first + 1 == second;
        for first in (0..second).filter(is_tried) {
            let has_a_subject = all[first].kind.may_be_a_subject() || all[second].kind.may_be_a_subject();
            let is_repeated = sentence.written(&all[first]) == sentence.written(&all[second]);
            if has_a_subject && !is_repeated && !are_in_one_list(sentence, first, second) {
                let (cue, names_between) = (cue(sentence, first, second), second - first - 1);
                pairs.push(Pair { first: &all[first], second: &all[second], cue, names_between });
            }
        }
    }
    let has_more = pairs.len() > MOST_PAIRS;
    pairs.truncate(MOST_PAIRS);
    (pairs, has_more)
}

/// Gives the text between a mention and the one before it.
fn gap_before(sentence: &Sentence, place: usize) -> &str {
    sentence.text[sentence.mentions[place - 1].bytes.end..sentence.mentions[place].bytes.start].trim()
}

/// Says whether only a comma or a word such as "and" parts a mention from one of its own kind before it.
fn goes_on_a_list(sentence: &Sentence, place: usize) -> bool {
    sentence.mentions[place - 1].kind == sentence.mentions[place].kind
        && matches!(gap_before(sentence, place), "," | "and" | ", and" | "or" | ", or")
}

/// Places with only commas between them, as in "Sund, Norway", are an address and no list.
fn are_in_one_list(sentence: &Sentence, first: usize, second: usize) -> bool {
    let is_an_address = sentence.mentions[first].kind == Kind::Place
        && (first + 1..=second).all(|place| gap_before(sentence, place) == ",");
    !is_an_address && (first + 1..=second).all(|place| goes_on_a_list(sentence, place))
}

/// Gives the words before the second mention, or before the list that it is in.
fn cue(sentence: &Sentence, first: usize, second: usize) -> String {
    let opener = (first + 2..=second).rfind(|place| !goes_on_a_list(sentence, *place)).unwrap_or(first + 1);
    let gap = gap_before(sentence, opener);
    if gap == "," && sentence.mentions[second].kind == Kind::Place {
        return "in".into();
    }
    let words = Vec::from_iter(written_words(gap));
    words[words.len().saturating_sub(CUE_WORDS)..].join(" ")
}
