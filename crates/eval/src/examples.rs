//! Making worked examples of training texts, and choosing the few that a prompt has room for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use lectern_logic::words::spell_out;
use lectern_logic::{Literal, Value, name};
use lectern_text::document::Document;
use lectern_text::flow::one_line;
use lectern_text::mentions::mention;

use crate::triples::normalized_key;

/// Characters that an example costs beside its sentence.
const OVERHEAD: f64 = 150.0;

/// One sentence of a training text, which may become a worked example.
struct Candidate {
    /// The place of its text among the training texts.
    source: usize,
    /// The training text, up to the end of that sentence.
    text: String,
    length: usize,
    sentences: Vec<Value>,
    /// What it would show: each functor, whom it is about, and whether it refers back.
    functors: BTreeSet<String>,
    traits: Vec<String>,
    /// How many of its lines have a subject that is nowhere in the text. They would teach the model to guess.
    guesses: usize,
}

/// Chooses up to `most` examples, as `workedExample` facts, each with the place of its text. Each in turn is
/// the one that shows, for its length, the most that has not been shown.
pub fn worked_examples(training: &[(&str, Vec<Value>)], most: usize) -> Vec<(usize, Value)> {
    let mut left = Vec::<Candidate>::new();
    for (source, (text, sentences)) in training.iter().enumerate() {
        left.extend(candidates(source, text, sentences));
    }
    let mut shown = BTreeMap::<String, i32>::new();
    let mut chosen = Vec::new();
    while chosen.len() < most {
        let worth = |place: &usize| {
            let Candidate { functors, traits, guesses, length, .. } = &left[*place];
            let times = |what: &String| shown.get(what).copied().unwrap_or(0);
            let new = functors.iter().map(|functor| 0.35_f64.powi(times(functor)));
            let varied = traits.iter().map(|own| 0.5_f64.powi(1 + times(own)));
            new.chain(varied).sum::<f64>() / (1 + 2 * guesses) as f64 / (*length as f64 + OVERHEAD)
        };
        let Some(best) = (0..left.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)).then(b.cmp(a))) else {
            break;
        };
        let Candidate { source, text, sentences, functors, traits, .. } = left.remove(best);
        for what in functors.into_iter().chain(traits) {
            *shown.entry(what).or_default() += 1;
        }
        let written = Vec::from_iter(sentences.iter().map(Value::to_string)).join(" ");
        let order = Value::Integer(chosen.len() as i128 + 1);
        let arguments = [order, Value::string(&text), Value::string(&written)];
        chosen.push((source, Value::call(name::WORKED_EXAMPLE, arguments)));
    }
    chosen
}

/// Makes a candidate of each sentence of a text. Each line goes to the first sentence that gives the most of it, its
/// last argument above all.
fn candidates(source: usize, text: &str, sentences: &[Value]) -> Vec<Candidate> {
    let units = Vec::from_iter(Document::of_plain_text(text).units.iter().map(|unit| unit.text));
    let home = |sentence: &Value| {
        (0..units.len()).min_by_key(|index| {
            let found = Vec::from_iter(places(sentence, units[*index]).iter().map(Option::is_some));
            Reverse((found.last().copied(), found.iter().filter(|is_found| **is_found).count()))
        })
    };
    let mut found = Vec::new();
    for (index, said) in units.iter().enumerate() {
        let mut own =
            Vec::from_iter(sentences.iter().filter(|sentence| home(sentence) == Some(index)).cloned());
        own.sort_by_cached_key(|sentence| {
            let places = places(sentence, said);
            (places.iter().max().copied(), places.last().copied())
        });
        let literals = Vec::from_iter(own.iter().flat_map(Literal::parse));
        if literals.is_empty() && !sentences.is_empty() {
            continue;
        }
        let subjects = Vec::from_iter(literals.iter().filter_map(|literal| literal.args.first()));
        let mut traits = Vec::from_iter(subjects.first().map(|subject| subject.to_string()));
        if index > 0 && subjects.iter().any(|subject| place(subject, said).is_none()) {
            traits.push("refers back".into());
        }
        found.push(Candidate {
            source,
            text: one_line(&units[..=index].join(" ")),
            length: said.len(),
            functors: literals.iter().map(|fact| format!("{} {}", fact.negated, fact.head())).collect(),
            traits,
            guesses: subjects.iter().filter(|subject| place(subject, text).is_none()).count(),
            sentences: own,
        });
    }
    found
}

/// Finds where the text gives each of a sentence's arguments.
fn places(sentence: &Value, text: &str) -> Vec<Option<usize>> {
    let arguments = Literal::parse(sentence).map(|literal| literal.args).unwrap_or_default();
    arguments.iter().map(|term| place(term, text)).collect()
}

/// Finds where the text gives the term, or else one of its words.
fn place(term: &Value, text: &str) -> Option<usize> {
    let words = term.as_symbol().map(|name| spell_out(name)).or_else(|| term.as_string().map(str::to_owned));
    let partly = || {
        let keys = words.iter().flat_map(|words| words.split(' ')).map(normalized_key);
        let own = Vec::from_iter(keys.filter(|word| word.len() > 2));
        let is_own = |word: &&str| {
            own.iter().any(|own| normalized_key(word).starts_with(&lectern_logic::words::stem(own)))
        };
        text.split(' ').find(is_own)
    };
    text.find(mention(term, text).or_else(partly)?)
}
