//! Between a gold set's terms and the knowledge base's.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use lectern_api::kb::FindRequest;
use lectern_api::reader::{Candidate, Reading};
use lectern_eval::{Comparison, Gold, Scorer, Triple, as_written, comparable, letters, term};
use lectern_logic::{Line, Literal, Name, Value, name};
use lectern_text::naming::new_functor;
use lectern_text::unnamed::Descriptions;
use serde_json::json;

use super::gold::{Expected, Text};
use crate::commands::all_pages;
use crate::session::Clients;

pub struct Judge {
    scorer: Scorer,
    /// Each relation with a way to write it, the usual one first.
    relations: Vec<(Name, String)>,
}

/// A list of sentences, and the same as the gold set writes them.
#[derive(Default)]
pub struct Side {
    sentences: Vec<Value>,
    pub written: Vec<serde_json::Value>,
}

impl Side {
    fn of_triples(triples: &[Triple], comparable: impl Fn(&Triple) -> Value) -> Self {
        Self {
            sentences: triples.iter().map(comparable).collect(),
            written: triples.iter().map(|triple| json!(triple)).collect(),
        }
    }

    fn of_sentences(sentences: Vec<Value>) -> Self {
        Self { written: sentences.iter().map(|sentence| json!(sentence.to_string())).collect(), sentences }
    }
}

pub struct Judged {
    pub expected: Side,
    pub read: Side,
    pub all: Comparison,
    pub read_unflagged: Side,
    pub unflagged: Comparison,
}

async fn find(clients: &Clients, pattern: &str) -> Result<Vec<Vec<Value>>> {
    let request = FindRequest {
        kb: clients.name.clone(),
        pattern: pattern.into(),
        every_context: true,
        ..FindRequest::default()
    };
    Ok(all_pages!(clients.kb, find, request, answers)
        .answers
        .iter()
        .map(|answer| answer.read_values())
        .collect())
}

/// What accepting its row would store: the shape that the critic chose, unless it refuses that.
fn to_be_stored(candidate: &Candidate) -> Option<Value> {
    let chosen = candidate.grade.as_ref().filter(|grade| grade.storable)?.chosen.as_ref()?;
    Line::parse(&chosen.line).ok().map(|line| line.sentence)
}

/// Triples have no way to write a type, a denial or a rule, so those are not scored against them.
fn triple(sentence: &Value, words: &[String], relations: &HashMap<&str, &str>) -> Option<Triple> {
    let fact = Literal::parse(sentence).ok().filter(|fact| !fact.negated)?;
    let [subject, object] = &fact.args[..] else { return None };
    let written = |term: &Value, place: usize| as_written(term, words.get(place).map(String::as_str));
    Some([
        written(subject, 0),
        (*relations.get(fact.head()).unwrap_or(&fact.head())).into(),
        written(object, 1),
    ])
}

impl Judge {
    pub async fn new(clients: &Clients) -> Result<Self> {
        let names = |answers: Vec<Vec<Value>>| {
            Vec::from_iter(answers.iter().filter_map(|values| values.first()?.as_symbol().cloned()))
        };
        let (symmetric, binary) = (
            names(find(clients, "(symmetric ?r)").await?),
            names(find(clients, "(binaryPredicate ?r)").await?),
        );
        let (labels, is_binary) =
            (find(clients, "(label ?term ?label)").await?, BTreeSet::from_iter(&binary));
        let labelled = labels.iter().filter_map(|values| {
            Some((values.first()?.as_symbol()?.clone(), values.get(1)?.as_string()?.to_owned()))
        });
        let (spelled_out, others): (Vec<_>, Vec<_>) = labelled
            .filter(|(term, _)| is_binary.contains(term))
            .partition(|(term, label)| letters(term) == letters(label));
        let by_name = binary.iter().map(|name| (name.clone(), name.to_string()));
        let relations = spelled_out.into_iter().chain(by_name).chain(others);
        let scorer = Scorer::with_symmetric(&symmetric)
            .context("the vocabulary's symmetric relations cannot be used for scoring")?;
        Ok(Self { scorer, relations: relations.collect() })
    }

    /// Gives a training text's sentences, and learns how the set writes their relations.
    pub fn learn(&mut self, example: &Text) -> Vec<Value> {
        let triples = match &example.expected {
            Expected::Sentences(sentences) => return sentences.clone(),
            Expected::Triples(triples) => triples,
        };
        let mut sentences = Vec::new();
        for triple in triples {
            let (arguments, wanted) = ([term(&triple[0]), term(&triple[2])], letters(&triple[1]));
            let known = self.relations.iter().position(|(_, written)| letters(written) == wanted);
            // The training set's way to write a relation is the gold set's.
            let known = known
                .map(|place| self.relations.remove(place).0)
                .inspect(|name| self.relations.insert(0, (name.clone(), triple[1].clone())));
            sentences.extend(
                known
                    .or_else(|| new_functor(&triple[1], 2))
                    .map(|relation| Value::call(&relation, arguments)),
            );
        }
        sentences
    }

    fn side<'a>(&self, text: &Text, candidates: impl Iterator<Item = &'a Candidate>) -> Side {
        let stored = candidates.filter_map(|candidate| Some((to_be_stored(candidate)?, &candidate.words)));
        let Expected::Triples(expected) = &text.expected else {
            return Side::of_sentences(stored.map(|(sentence, _)| sentence).collect());
        };
        // A set may call a relation by its name or by any of its labels. A later way replaces an earlier one here.
        let used = BTreeSet::from_iter(expected.iter().map(|[_, relation, _]| letters(relation)));
        let ways = || self.relations.iter().rev().map(|(name, written)| (&**name, written.as_str()));
        let written =
            HashMap::from_iter(ways().chain(ways().filter(|(_, way)| used.contains(&letters(way)))));
        let mut triples =
            Vec::from_iter(stored.filter_map(|(sentence, words)| triple(&sentence, words, &written)));
        // A line such as `sameAs` is about terms, and is no more a fact of the set's than a type is.
        triples
            .retain(|[_, relation, _]| !name::is_structural(relation) || used.contains(&letters(relation)));
        let gold = Gold::new(expected, &text.individuals);
        Side::of_triples(&triples, |triple| gold.comparable(triple))
    }

    pub fn judge(&self, text: &Text, reading: &Reading) -> Judged {
        let expected = match &text.expected {
            Expected::Triples(triples) => Side::of_triples(triples, comparable),
            Expected::Sentences(sentences) => Side::of_sentences(sentences.clone()),
        };
        let mentions = Descriptions::of([text.document.text.as_str()]);
        let unnamed = |side: &Side| {
            BTreeSet::from_iter(
                side.sentences
                    .iter()
                    .flat_map(Value::symbols)
                    .filter(|symbol| mentions.unnamed(symbol).is_some())
                    .cloned(),
            )
        };
        let compare = |read: &Side| {
            self.scorer.compare(&expected.sentences, &read.sentences, [&unnamed(&expected), &unnamed(read)])
        };
        let read = self.side(text, reading.candidates.iter());
        let read_unflagged =
            self.side(text, reading.candidates.iter().filter(|candidate| candidate.flags.is_empty()));
        Judged { all: compare(&read), unflagged: compare(&read_unflagged), expected, read, read_unflagged }
    }
}
