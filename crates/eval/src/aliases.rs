//! The other names by which training texts call an individual, as "Swedish" for `Sweden`.

use std::collections::{BTreeMap, BTreeSet};

use lectern_logic::words::spell_out;
use lectern_logic::{Literal, Name, Value, name};
use lectern_text::references::names;

use crate::triples::normalized_key;
use lectern_logic::CoreFunctor::Label;

/// As `label` facts. A text's name that none of its lines has is an alias if, in most of the texts where it is so left
/// over, and in two at least, the same individual is missing.
pub fn aliases(training: &[(&str, Vec<Value>)]) -> Vec<Value> {
    let mut left_over = BTreeMap::<&str, (usize, BTreeMap<Name, usize>)>::new();
    for (text, sentences) in training {
        let terms =
            Vec::from_iter(sentences.iter().flat_map(Literal::parse).flat_map(|literal| literal.args));
        let said = |term: &Value| {
            normalized_key(&term.as_symbol().map_or_else(|| term.to_string(), |name| spell_out(name)))
        };
        let is_absent = |term: &&Value| !normalized_key(text).contains(&said(term));
        let absent = terms
            .iter()
            .filter(is_absent)
            .filter_map(Value::as_symbol)
            .filter(|term| name::is_individual(term));
        let absent = BTreeSet::from_iter(absent);
        let mut unclaimed = BTreeSet::new();
        for run in names(text) {
            let is_claimed = |word: &str| terms.iter().any(|term| said(term).contains(&normalized_key(word)));
            unclaimed.extend(run.split(' ').filter(|word| word.len() > 1 && !is_claimed(word)));
        }
        for word in unclaimed {
            let (texts, meanings) = left_over.entry(word).or_default();
            *texts += 1;
            absent.iter().for_each(|term| *meanings.entry(Name::clone(term)).or_default() += 1);
        }
    }
    let label = |(word, (texts, meanings)): (&str, (usize, BTreeMap<Name, usize>))| {
        let most = *meanings.values().max()?;
        let mut best = meanings.into_iter().filter(|(_, count)| *count == most);
        let (term, _) =
            best.next().filter(|_| best.next().is_none() && most >= 2 && most * 4 >= texts * 3)?;
        Some(Value::call(Label, [Value::Symbol(term), Value::string(word)]))
    };
    left_over.into_iter().filter_map(label).collect()
}
