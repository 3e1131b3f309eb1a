//! Judging one text's reading, across the difference between a gold set's terms and the knowledge base's.

use std::collections::{BTreeSet, HashMap};

use lectern_logic::{Literal, Name, Value, name};
use lectern_text::naming::new_functor;
use lectern_text::unnamed::Descriptions;

use crate::scoring::{Comparison, Scorer};
use crate::triples::{Gold, Triple, as_written, comparable, letters, term};

/// Scores readings against a gold set, under one vocabulary.
pub struct Judge {
    scorer: Scorer,
    /// Each relation with a way to write it, the usual one first.
    relations: Vec<(Name, String)>,
}

/// What one text says, in either of the forms that a gold set may have.
pub enum Statements {
    Triples(Vec<Triple>),
    Sentences(Vec<Value>),
}

/// A sentence that a reading would store, and the text's words for each of its arguments.
pub type ReadLine = (Value, Vec<String>);

/// What was read of one text, in the gold set's form, and how that compares with what was expected.
pub struct Judged {
    pub read: Statements,
    pub comparison: Comparison,
}

impl Judge {
    /// Makes a judge from a vocabulary's symmetric relations, binary relations and labels. Gives `None` if one of
    /// the first cannot be declared symmetric.
    pub fn new(symmetric: &[Name], binary: &[Name], labels: Vec<(Name, String)>) -> Option<Self> {
        let is_binary = BTreeSet::from_iter(binary);
        let labels = labels.into_iter().filter(|(term, _)| is_binary.contains(term));
        let (spelled_out, others): (Vec<_>, Vec<_>) =
            labels.partition(|(term, label)| letters(term) == letters(label));
        let by_name = binary.iter().map(|name| (name.clone(), name.to_string()));
        let relations = spelled_out.into_iter().chain(by_name).chain(others).collect();
        Some(Self { scorer: Scorer::with_symmetric(symmetric)?, relations })
    }

    /// Gives a training text's sentences, and learns how the set writes their relations.
    pub fn learn(&mut self, example: &Statements) -> Vec<Value> {
        let triples = match example {
            Statements::Sentences(sentences) => return sentences.clone(),
            Statements::Triples(triples) => triples,
        };
        let mut sentences = Vec::new();
        for [subject, relation, object] in triples {
            let arguments = [term(subject), term(object)];
            let wanted = letters(relation);
            if let Some(place) = self.relations.iter().position(|(_, written)| letters(written) == wanted) {
                // The training set's way to write a relation is the gold set's.
                let (known, _) = self.relations.remove(place);
                sentences.push(Value::call(&known, arguments));
                self.relations.insert(0, (known, relation.clone()));
            } else if let Some(coined) = new_functor(relation, 2) {
                sentences.push(Value::call(&coined, arguments));
            }
        }
        sentences
    }

    /// Gives a training text's facts about one or two things: each one's functor, and all the names of each argument.
    pub fn labels(
        &mut self,
        example: &Statements,
        individuals: &[Vec<String>],
    ) -> Vec<(String, Vec<Vec<String>>)> {
        let names = |written: String| {
            let others = individuals.iter().find(|names| names.contains(&written));
            others.cloned().unwrap_or_else(|| vec![written])
        };
        match example {
            Statements::Sentences(sentences) => {
                let facts = sentences.iter().flat_map(Literal::parse).filter(|fact| !fact.negated);
                let is_plain = |fact: &Literal| fact.args.iter().all(|term| !matches!(term, Value::List(_)));
                let label = |fact: Literal| {
                    (fact.head().into(), fact.args.iter().map(|term| names(as_written(term, None))).collect())
                };
                facts.filter(|fact| (1..=2).contains(&fact.args.len()) && is_plain(fact)).map(label).collect()
            }
            Statements::Triples(triples) => {
                let mut label = |triple: &Triple| {
                    let sentence = self.learn(&Statements::Triples(vec![triple.clone()])).pop()?;
                    Some((
                        sentence.as_call()?.0.into(),
                        vec![names(triple[0].clone()), names(triple[2].clone())],
                    ))
                };
                triples.iter().filter_map(&mut label).collect()
            }
        }
    }

    /// Compares the `lines` that were read from `text` with what was expected. `individuals` has the names of each
    /// individual that goes by several.
    pub fn judge(
        &self,
        text: &str,
        expected: &Statements,
        individuals: &[Vec<String>],
        lines: &[ReadLine],
    ) -> Judged {
        match expected {
            Statements::Sentences(wanted) => {
                let got = Vec::from_iter(lines.iter().map(|(sentence, _)| sentence.clone()));
                Judged { comparison: self.compare(text, wanted, &got), read: Statements::Sentences(got) }
            }
            Statements::Triples(triples) => {
                let gold = Gold::new(triples, individuals);
                let read = self.as_triples(lines, triples);
                let wanted = Vec::from_iter(triples.iter().map(comparable));
                let got = Vec::from_iter(read.iter().map(|triple| gold.comparable(triple)));
                Judged { comparison: self.compare(text, &wanted, &got), read: Statements::Triples(read) }
            }
        }
    }

    fn compare(&self, text: &str, expected: &[Value], read: &[Value]) -> Comparison {
        let descriptions = Descriptions::of([text]);
        let unnamed = |sentences: &[Value]| {
            let symbols = sentences.iter().flat_map(Value::symbols);
            BTreeSet::from_iter(symbols.filter(|symbol| descriptions.unnamed(symbol).is_some()).cloned())
        };
        self.scorer.compare(expected, read, [&unnamed(expected), &unnamed(read)])
    }

    fn as_triples(&self, lines: &[ReadLine], expected: &[Triple]) -> Vec<Triple> {
        // A set may call a relation by its name or by any of its labels. A later way replaces an earlier one here.
        let used = BTreeSet::from_iter(expected.iter().map(|[_, relation, _]| letters(relation)));
        let ways = || self.relations.iter().rev().map(|(name, written)| (&**name, written.as_str()));
        let written =
            HashMap::from_iter(ways().chain(ways().filter(|(_, way)| used.contains(&letters(way)))));
        let triples = lines.iter().filter_map(|(sentence, words)| triple(sentence, words, &written));
        // A line such as `sameAs` is about terms, and is no more a fact of the set's than a type is.
        triples
            .filter(|[_, relation, _]| !name::is_structural(relation) || used.contains(&letters(relation)))
            .collect()
    }
}

/// Writes a fact as a triple. Triples have no way to write a type, a denial or a rule, so those are not scored
/// against them.
fn triple(sentence: &Value, words: &[String], relations: &HashMap<&str, &str>) -> Option<Triple> {
    let fact = Literal::parse(sentence).ok().filter(|fact| !fact.negated)?;
    let [subject, object] = &fact.args[..] else { return None };
    let written = |term: &Value, place: usize| as_written(term, words.get(place).map(String::as_str));
    let relation = relations.get(fact.head()).copied().unwrap_or(fact.head());
    Some([written(subject, 0), relation.into(), written(object, 1)])
}
