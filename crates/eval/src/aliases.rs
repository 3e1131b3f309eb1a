//! The other names by which training texts call an individual, as "Swedish" for `Sweden`.

use std::collections::{BTreeMap, BTreeSet};

use lectern_logic::CoreFunctor::Label;
use lectern_logic::words::spell_out;
use lectern_logic::{Literal, Name, Value, name};
use lectern_text::references::names;

use crate::triples::normalized_key;

/// Gives the aliases as `label` facts. A text's name that none of its lines has is an alias if, in most of
/// the texts where it is so left over, and in two at least, the same individual is missing.
pub fn aliases(training: &[(&str, Vec<Value>)]) -> Vec<Value> {
    let mut left_over = BTreeMap::<&str, (usize, BTreeMap<Name, usize>)>::new();
    for (text, sentences) in training {
        let terms =
            Vec::from_iter(sentences.iter().flat_map(Literal::parse).flat_map(|literal| literal.args));
        let said = |term: &Value| {
            normalized_key(&term.as_symbol().map_or_else(|| term.to_string(), |name| spell_out(name)))
        };
        let is_absent = |term: &&Value| !normalized_key(text).contains(&said(term));
        let absent = terms.iter().filter(is_absent).filter_map(Value::as_symbol);
        let absent = BTreeSet::from_iter(absent.filter(|term| name::is_individual(term)));
        let mut unclaimed = BTreeSet::new();
        for run in names(text) {
            let is_claimed = |word: &str| terms.iter().any(|term| said(term).contains(&normalized_key(word)));
            unclaimed.extend(run.split(' ').filter(|word| word.len() > 1 && !is_claimed(word)));
        }
        for word in unclaimed {
            let (texts, meanings) = left_over.entry(word).or_default();
            *texts += 1;
            for term in &absent {
                *meanings.entry(Name::clone(term)).or_default() += 1;
            }
        }
    }
    let mut labels = Vec::new();
    for (word, (texts, meanings)) in left_over {
        let Some((term, &most)) = meanings.iter().max_by_key(|(_, count)| **count) else { continue };
        let is_tied = meanings.values().filter(|count| **count == most).count() > 1;
        if !is_tied && most >= 2 && most * 4 >= texts * 3 {
            labels.push(Value::call(Label, [Value::Symbol(term.clone()), Value::string(word)]));
        }
    }
    labels
}
