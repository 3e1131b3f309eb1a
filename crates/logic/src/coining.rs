//! The vocabulary that a sentence invents.

use std::collections::HashSet;

use crate::lookup::View;
use crate::name::{self, Name};
use crate::syntax::Value;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Coinage {
    pub predicate: Name,
    pub arity: usize,
}

impl Coinage {
    pub fn is_property(&self) -> bool {
        self.arity == 1
    }
}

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
