//! Making worked examples of training texts, and choosing the few that a prompt has room for.

use std::collections::{BTreeMap, BTreeSet};

use lectern_logic::words::spell_out;
use lectern_logic::{Literal, Value, name};
use lectern_text::document::Document;
use lectern_text::flow::one_line;
use lectern_text::mentions::mention;

use crate::triples::normalized_key;

/// Characters that an example costs beside its sentence.
const OVERHEAD: f64 = 150.0;

/// One sentence of a training text.
struct Offer {
    /// The place of its text among the training texts.
    source: usize,
    /// Up to the end of that sentence.
    text: String,
    length: usize,
    sentences: Vec<Value>,
    /// What it would show: each functor, whom it is about, and whether it refers back.
    functors: BTreeSet<String>,
    traits: Vec<String>,
    /// Lines whose subject is nowhere in the text. They would teach the model to guess.
    guesses: usize,
}

/// Where the text gives the term, or else one of its words.
fn place(term: &Value, text: &str) -> Option<usize> {
    let words = term.as_symbol().map(|name| spell_out(name)).or_else(|| term.as_string().map(str::to_owned));
    let partly = || {
        let own = Vec::from_iter(
            words.iter().flat_map(|words| words.split(' ')).map(normalized_key).filter(|word| word.len() > 2),
        );
        let is_own = |word: &&str| {
            own.iter().any(|own| normalized_key(word).starts_with(&String::from_iter(own.chars().take(5))))
        };
        text.split(' ').find(is_own)
    };
    text.find(mention(term, text).or_else(partly)?)
}

fn arguments(sentence: &Value) -> Vec<Value> {
    Literal::parse(sentence).map(|literal| literal.args).unwrap_or_default()
}

/// Each line goes to the first sentence that gives the most of it, its last argument above all.
fn offers(source: usize, text: &str, sentences: &[Value]) -> Vec<Offer> {
    let segments = Document::of_plain_text(text).units;
    let home = |sentence: &Value| {
        let given = |index: &usize| {
            let found = Vec::from_iter(
                arguments(sentence).iter().map(|term| place(term, segments[*index].text).is_some()),
            );
            std::cmp::Reverse((found.last().copied(), found.iter().filter(|is_found| **is_found).count()))
        };
        (0..segments.len()).min_by_key(given)
    };
    let offer = |index: usize| {
        let mut own =
            Vec::from_iter(sentences.iter().filter(|sentence| home(sentence) == Some(index)).cloned());
        let said = segments[index].text;
        own.sort_by_cached_key(|sentence| {
            let places = Vec::from_iter(arguments(sentence).iter().map(|term| place(term, said)));
            (places.iter().max().copied(), places.last().copied())
        });
        let subjects =
            Vec::from_iter(own.iter().filter_map(|sentence| arguments(sentence).into_iter().next()));
        let refers_back = index > 0 && subjects.iter().any(|subject| place(subject, said).is_none());
        Offer {
            source,
            text: one_line(&Vec::from_iter(segments[..=index].iter().map(|segment| segment.text)).join(" ")),
            length: said.len(),
            functors: own
                .iter()
                .flat_map(Literal::parse)
                .map(|literal| format!("{} {}", literal.negated, literal.head()))
                .collect(),
            traits: subjects
                .first()
                .map(Value::to_string)
                .into_iter()
                .chain(refers_back.then(|| "refers back".into()))
                .collect(),
            guesses: subjects.iter().filter(|subject| place(subject, text).is_none()).count(),
            sentences: own,
        }
    };
    (0..segments.len())
        .map(offer)
        .filter(|offer| sentences.is_empty() || !offer.functors.is_empty())
        .collect()
}

/// As `workedExample` facts, each with the place of its text. Each in turn is the one that shows, for its length, the most that has not been shown.
pub fn worked_examples(training: &[(&str, Vec<Value>)], most: usize) -> Vec<(usize, Value)> {
    let mut left = Vec::from_iter(
        training.iter().enumerate().flat_map(|(source, (text, sentences))| offers(source, text, sentences)),
    );
    let (mut shown, mut chosen) = (BTreeMap::<String, i32>::new(), Vec::new());
    while chosen.len() < most {
        let worth = |place: &usize| {
            let Offer { functors, traits, guesses, length, .. } = &left[*place];
            let times = |what: &String| shown.get(what).copied().unwrap_or(0);
            let new = functors.iter().map(|functor| 0.35_f64.powi(times(functor)));
            let varied = traits.iter().map(|own| 0.5_f64.powi(1 + times(own)));
            new.chain(varied).sum::<f64>() / (1 + 2 * guesses) as f64 / (*length as f64 + OVERHEAD)
        };
        let Some(best) = (0..left.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)).then(b.cmp(a))) else {
            break;
        };
        let Offer { source, text, sentences, functors, traits, .. } = left.remove(best);
        functors.into_iter().chain(traits).for_each(|what| *shown.entry(what).or_default() += 1);
        let written = Vec::from_iter(sentences.iter().map(Value::to_string)).join(" ");
        let order = Value::Integer(chosen.len() as i128 + 1);
        chosen.push((
            source,
            Value::call(name::WORKED_EXAMPLE, [order, Value::string(&text), Value::string(&written)]),
        ));
    }
    chosen
}
