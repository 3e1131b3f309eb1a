//! Between a gold set's terms and the knowledge base's.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use lectern_api::kb::FindRequest;
use lectern_api::reader::{Candidate, Reading};
use lectern_logic::{Line, Literal, Name, Value};
use lectern_reading::evaluation::{Comparison, Notation, Scorer, Triple, comparable, folded};
use lectern_reading::guided::new_functor;
use lectern_reading::segments::segments;
use lectern_reading::unnamed::Mentions;
use serde_json::json;

use super::gold::{Expected, Text};
use crate::commands::all_pages;
use crate::session::Clients;

pub struct Judge {
    scorer: Scorer,
    notation: Notation,
    /// Each relation with a way to write it, its labels first.
    relations: Vec<(Name, String)>,
}

/// A list of sentences, and the same as the gold set writes them.
#[derive(Default)]
pub struct Side {
    sentences: Vec<Value>,
    pub written: Vec<serde_json::Value>,
}

impl Side {
    fn of_triples(triples: &[Triple]) -> Self {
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
    let request = FindRequest { kb: clients.name.clone(), pattern: pattern.into(), ..FindRequest::default() };
    Ok(all_pages!(clients.kb, find, request, answers)
        .answers
        .iter()
        .map(|answer| answer.read_values())
        .collect())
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
        let relations = labelled
            .filter(|(term, _)| is_binary.contains(term))
            .chain(binary.iter().map(|name| (name.clone(), name.to_string())));
        let scorer = Scorer::with_symmetric(&symmetric)
            .context("the vocabulary's symmetric relations cannot be used for scoring")?;
        Ok(Self { scorer, notation: Notation::default(), relations: relations.collect() })
    }

    /// Learns a training text's notation, and gives its sentences.
    pub fn learn(&mut self, example: &Text) -> Vec<Value> {
        let triples = match &example.expected {
            Expected::Sentences(sentences) => return sentences.clone(),
            Expected::Triples(triples) => triples,
        };
        let mut sentences = Vec::new();
        for triple in triples {
            let (arguments, wanted) = (self.notation.learn(triple, &example.text), folded(&triple[1]));
            let known = self.relations.iter().position(|(_, written)| folded(written) == wanted);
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

    /// Triples have no way to write a type, a denial or a rule, so those are not scored against them.
    fn triple(&self, sentence: &Value, words: &[String], written: &HashMap<&str, &str>) -> Option<Triple> {
        let fact = Literal::parse(sentence).ok().filter(|fact| !fact.negated)?;
        Some(self.notation.write(
            written.get(fact.head()).unwrap_or(&fact.head()),
            fact.args.as_slice().try_into().ok()?,
            words,
        ))
    }

    fn side<'a>(&self, text: &Text, candidates: impl Iterator<Item = &'a Candidate>) -> Side {
        let sentence = |candidate: &Candidate| {
            Line::parse(&candidate.line).map_or_else(|_| Value::string(&candidate.line), |line| line.sentence)
        };
        let written = HashMap::from_iter(
            self.relations.iter().rev().map(|(name, written)| (&**name, written.as_str())),
        );
        match text.expected {
            Expected::Sentences(_) => Side::of_sentences(candidates.map(sentence).collect()),
            Expected::Triples(_) => Side::of_triples(&Vec::from_iter(
                candidates
                    .filter_map(|candidate| self.triple(&sentence(candidate), &candidate.words, &written)),
            )),
        }
    }

    pub fn judge(&self, text: &Text, reading: &Reading) -> Judged {
        let expected = match &text.expected {
            Expected::Triples(triples) => Side::of_triples(triples),
            Expected::Sentences(sentences) => Side::of_sentences(sentences.clone()),
        };
        let mentions = Mentions::of(&segments(&text.text));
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
