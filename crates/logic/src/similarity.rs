//! How alike two names are, and the keys under which a name can be found by those like it. The keys are a stored
//! format, but only a hint: whatever they find is compared in full.

use std::collections::{BTreeMap, BTreeSet};

use crate::CoreFunctor::{Comment, Gloss, Label};
use crate::name::{self, Name};
use crate::names::likeness::{self, likeness};
use crate::names::{is_private, spelled_out};
use crate::syntax::Literal;
use crate::words::{spell_out, stem, words};

/// The number of letters at one end of a word that its inflections and misspellings are likely to keep.
const END_LETTERS: usize = 4;
/// The most words of one text that become keys, so that a long comment costs no more than a short one.
const DESCRIBING_WORDS: usize = 16;
const FILLERS: [&str; 22] = [
    "a", "an", "and", "are", "as", "at", "by", "for", "from", "has", "have", "in", "is", "it", "its", "of",
    "on", "or", "that", "the", "to", "with",
];

/// Gives the keys to file a name under. Those of a predicate or a type are the start and end of each word, and its
/// letters in any order.
pub fn keys(name: &str) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    if !name::is_resolvable(name) || is_private(name) {
        return keys;
    }
    if name::is_individual(name) {
        return likeness::keys(&spelled_out(name));
    }
    for word in meaningful(&spell_out(name)) {
        keys.insert(format!("c<{}", beginning(&word)));
        if word.chars().count() > END_LETTERS {
            keys.insert(format!("c>{}", String::from_iter(word.chars().rev().take(END_LETTERS))));
        }
    }
    keys.insert(format!("c={}", String::from_iter(BTreeSet::from_iter(letters(name).chars()))));
    keys
}

/// Gives the keys under which the names that are like this one are filed.
pub fn probes(name: &str) -> BTreeSet<String> {
    if name::is_individual(name) { likeness::probes(&spelled_out(name)) } else { keys(name) }
}

/// Gives the term that a fact describes, and the keys that it adds: a label's words, and a predicate's or type's
/// gloss and comment.
pub fn describing_keys(fact: &Literal) -> Option<(&Name, BTreeSet<String>)> {
    let [term, text] = fact.args.as_slice() else { return None };
    let (term, text) = (term.as_symbol().filter(|term| name::is_resolvable(term))?, text.as_string()?);
    match fact.core().filter(|_| !fact.negated)? {
        Label if name::is_individual(term) => Some((term, likeness::keys(text))),
        Label | Gloss | Comment if !name::is_individual(term) => {
            let said = meaningful(text).into_iter().filter(|word| !word.starts_with(name::is_digit));
            Some((term, said.take(DESCRIBING_WORDS).map(|word| format!("c<{}", beginning(&word))).collect()))
        }
        _ => None,
    }
}

/// Gives a score from 0 to 1, if `new` may be meant as `known`, which `texts` also name or describe.
pub fn closeness(new: &str, known: &str, texts: &[String]) -> Option<f64> {
    let are_of_one_sort = name::is_individual(new) == name::is_individual(known);
    if new == known || !are_of_one_sort || !name::is_resolvable(new) || !name::is_resolvable(known) {
        return None;
    }
    let spelling = strsim::normalized_levenshtein(&letters(new), &letters(known));
    if is_misspelling(new, known) {
        return Some(0.9 + spelling / 10.0);
    }
    if name::is_individual(new) {
        let (own, theirs) = (spelled_out(new), spelled_out(known));
        return Some(texts.iter().chain([&theirs]).filter_map(|text| likeness(&own, text)).max()?.score());
    }
    let (own, theirs) = (meaningful(&spell_out(new)), meaningful(&spell_out(known)));
    let by_name = (share(&own, &theirs) + share(&theirs, &own)) / 2.0;
    let meaning = texts.iter().map(|text| 0.8 * share(&own, &affirmed(text))).fold(by_name, f64::max);
    (meaning >= 0.35).then_some(0.7 * meaning + 0.2 * spelling)
}

/// Gives the closest `most` of the candidates, less any that is far behind the first. Each candidate comes with its
/// texts.
pub fn nearest(
    new: &str,
    candidates: impl IntoIterator<Item = (Name, Vec<String>)>,
    most: usize,
) -> Vec<Name> {
    let scored =
        candidates.into_iter().filter_map(|(known, texts)| Some((closeness(new, &known, &texts)?, known)));
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then_with(|| a.1.cmp(&b.1)));
    let best = scored.first().map_or(0.0, |(score, _)| *score);
    let mut seen = BTreeSet::new();
    scored.retain(|(score, known)| *score >= 0.7 * best && seen.insert(known.clone()));
    scored.into_iter().map(|(_, known)| known).take(most).collect()
}

/// Gives the keys under which a text's words may find predicates and types, each with one of those words.
pub fn vocabulary_probes(text: &str) -> BTreeMap<String, String> {
    meaningful(text).into_iter().map(|word| (format!("c<{}", beginning(&word)), word)).collect()
}

/// Gives the `most` names that a text is likeliest to be about. Each name in `found` comes with the probe's word
/// that found it.
pub fn most_relevant(text: &str, found: &[(String, Name)], most: usize) -> Vec<Name> {
    // These hold how many names each word found, and which words found each name.
    let mut finds = BTreeMap::<&str, f64>::new();
    let mut finders = BTreeMap::<&Name, Vec<&str>>::new();
    for (word, name) in found {
        *finds.entry(word).or_default() += 1.0;
        finders.entry(name).or_default().push(word);
    }
    let mut said = BTreeMap::<String, BTreeSet<String>>::new();
    for word in meaningful(text) {
        said.entry(beginning(&word)).or_default().insert(word);
    }
    let score = |name: &Name, finders: &[&str]| {
        let own = meaningful(&spell_out(name));
        let is_said = |word: &&String| {
            said.get(&beginning(word))
                .is_some_and(|alike| alike.iter().any(|other| starts_alike(word, other)))
        };
        let weight = |finder: &&str| {
            let mut in_name = own.iter().filter(|word| beginning(word) == beginning(finder)).peekable();
            // A word that is not in the name found it through a label, a gloss or a comment.
            let fit =
                if in_name.peek().is_some() { f64::from(in_name.any(|word| is_said(&word))) } else { 0.7 };
            fit / (2.0 + finds[finder]).ln()
        };
        let share_said = own.iter().filter(is_said).count() as f64 / own.len().max(1) as f64;
        finders.iter().map(weight).sum::<f64>() * (0.5 + share_said * share_said)
    };
    let mut scored = Vec::from_iter(finders.iter().map(|(name, finders)| (score(name, finders), *name)));
    scored.retain(|(score, _)| *score > 0.0);
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then_with(|| a.1.cmp(b.1)));
    scored.into_iter().map(|(_, name)| name.clone()).take(most).collect()
}

fn is_misspelling(a: &str, b: &str) -> bool {
    let (a, b) = (letters(a), letters(b));
    let allowed = match a.chars().count().min(b.chars().count()) {
        0..4 => 0,
        4..12 => 1,
        _ => 2,
    };
    // The digits must agree, since Truck7 is not Truck8.
    let digits = |text: &str| String::from_iter(text.chars().filter(|c| name::is_digit(*c)));
    digits(&a) == digits(&b) && strsim::osa_distance(&a, &b) <= allowed
}

/// Gives the words that carry meaning, in lower case.
fn meaningful(text: &str) -> Vec<String> {
    let all = Vec::from_iter(words(text).into_iter().map(|word| text[word.bytes].to_lowercase()));
    let kept = Vec::from_iter(all.iter().filter(|word| !FILLERS.contains(&word.as_str())).cloned());
    if kept.is_empty() { all } else { kept }
}

/// Gives the meaningful words before any denial. What a comment goes on to deny, as in "without being employed",
/// does not describe its term.
fn affirmed(text: &str) -> Vec<String> {
    let denies = |word: &String| ["no", "not", "never", "without", "unlike"].contains(&word.as_str());
    meaningful(text).into_iter().take_while(|word| !denies(word)).collect()
}

fn beginning(word: &str) -> String {
    word.chars().take(END_LETTERS).collect()
}

/// Gives the share of `words` that is among `others`. A word that is only of the same family counts for less.
fn share(words: &[String], others: &[String]) -> f64 {
    let found = |word: &String| {
        if others.contains(word) {
            return 1.0;
        }
        if others.iter().any(|other| stem(other) == stem(word)) { 0.7 } else { 0.0 }
    };
    words.iter().map(found).sum::<f64>() / words.len().max(1) as f64
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

/// Says whether two words under one key go on alike, as "founded" and "founding" do, and "company" and "completion"
/// do not. It is looser than their stems, since a card should rather show a relation too many.
fn starts_alike(a: &str, b: &str) -> bool {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let lengths = [a, b].map(|word| word.chars().count());
    let (shorter, longer) = (lengths[0].min(lengths[1]), lengths[0].max(lengths[1]));
    a == b || (shared >= END_LETTERS && shared + 2 >= shorter && shared + 5 >= longer)
}
