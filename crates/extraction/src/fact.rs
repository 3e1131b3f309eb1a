//! A fact whose arguments are still words.

use crate::card::Relation;

/// A fact below this is kept only if nothing else is against it.
const SURE_ENOUGH: f64 = 0.4;

#[derive(Debug, Clone, PartialEq)]
pub struct Fact {
    pub negated: bool,
    pub functor: String,
    /// At least one. A fact with only one gives a type.
    pub arguments: Vec<String>,
    /// How likely the model found these words, if its server says.
    pub confidence: Option<f64>,
}

impl Fact {
    pub fn new(functor: &str, arguments: Vec<String>) -> Self {
        Self { negated: false, functor: functor.into(), arguments, confidence: None }
    }

    pub fn is_unsure(&self) -> bool {
        self.confidence.is_some_and(|confidence| confidence < SURE_ENOUGH)
    }

    /// Arguments past the relation's own are such as when or where.
    pub fn under(&self, relation: &Relation) -> Self {
        let arguments = self.arguments.iter().take(relation.arguments.len()).cloned().collect();
        Self { functor: relation.name.to_string(), arguments, ..self.clone() }
    }

    /// With its arguments the other way round.
    pub fn turned(self, functor: &str) -> Self {
        Self { functor: functor.into(), arguments: self.arguments.into_iter().rev().collect(), ..self }
    }
}
