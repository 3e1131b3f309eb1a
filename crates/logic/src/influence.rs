//! Which verdicts a line can change by coming or going, so that only those are worked out again.
//!
//! A verdict can change only if its [`watched`] terms and the line's [`touched`] terms have one in common.

use std::collections::BTreeSet;

use crate::name;
use crate::syntax::{Sentence, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// In a batch, either way; or stored, or restated.
    Stated,
    /// Taken out of the knowledge base, where it may have been a functor's last mention.
    Removed,
}

/// No name starts so.
fn as_coined(functor: &str) -> String {
    format!("+{functor}")
}

/// A fact is found through its arguments, so it leaves alone the other lines with its functor. But a number or a
/// string is not a term that a check consults, and then the functor has to stand in for it.
pub fn touched(sentence: &Value, change: Change) -> BTreeSet<String> {
    let names = |value: &Value| {
        Vec::from_iter(value.symbols().filter(|symbol| !name::is_variable(symbol)).map(ToString::to_string))
    };
    match Sentence::parse(sentence) {
        Ok(Sentence::Fact(fact))
            if change == Change::Stated
                && !fact.args.is_empty()
                && fact.args.iter().all(|term| term.as_symbol().is_some()) =>
        {
            fact.args.iter().flat_map(names).chain([as_coined(fact.head())]).collect()
        }
        _ => names(sentence).into_iter().collect(),
    }
}

pub fn watched<'a>(
    consulted: impl IntoIterator<Item = &'a str>,
    coined: impl IntoIterator<Item = &'a str>,
) -> BTreeSet<String> {
    consulted.into_iter().map(str::to_owned).chain(coined.into_iter().map(as_coined)).collect()
}
