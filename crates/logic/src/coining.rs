//! The vocabulary that a sentence invents.

use std::collections::HashSet;

use crate::CoreFunctor::{Arity, BinaryPredicate, Genl, TernaryPredicate, UnaryPredicate};
use crate::lookup::View;
use crate::name::{self, Name};
use crate::syntax::Value;

/// Gives the functors in the sentence that no stored line mentions, once for each arity that they are used with.
pub fn coined(view: &View, sentence: &Value) -> Vec<Coinage> {
    let mut seen = HashSet::new();
    let heads = sentence.walk().filter_map(Value::as_call).map(|(head, args)| (head, args.len()));
    heads
        .filter(|&(head, arity)| {
            !name::is_frame(head) && !name::is_variable(head) && seen.insert((head, arity))
        })
        .map(|(head, arity)| Coinage { predicate: head.into(), arity })
        .filter(|coinage| !view.mentions(&coinage.predicate))
        .collect()
}

/// A new functor, with the number of arguments that it was given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Coinage {
    pub predicate: Name,
    pub arity: usize,
}

impl Coinage {
    /// Says whether it was used with one argument, and so is not a relation.
    pub fn is_property(&self) -> bool {
        self.arity == 1
    }

    /// Gives the sentence that makes the functor part of the vocabulary, as it was used.
    pub fn declaration(&self) -> Value {
        let name = Value::Symbol(self.predicate.clone());
        match self.arity {
            1 if name::is_type(&self.predicate) => Value::call(Genl, [name, Value::symbol(name::THING)]),
            1 => Value::call(UnaryPredicate, [name]),
            2 => Value::call(BinaryPredicate, [name]),
            3 => Value::call(TernaryPredicate, [name]),
            count => Value::call(Arity, [name, Value::Integer(count as i128)]),
        }
    }
}
