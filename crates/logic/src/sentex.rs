//! A sentence stored in a context.

use std::sync::Arc;

use crate::name::Name;
use crate::syntax::{Line, Literal, Sentence, Strength, Value, Wrappers};
use crate::{CoreFunctor, Period};

/// A sentence in a context, as it is stored or is about to be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sentex {
    pub handle: Handle,
    pub context: Name,
    pub strength: Strength,
    /// It is part of what identifies the sentex, so two terms of office are two.
    pub period: Period,
    /// The sentence as its author wrote it, less the wrappers and paired `not`s of a fact.
    pub written: Value,
    pub sentence: Sentence,
}

/// What identifies a sentex.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Handle {
    /// The number that the store gave it.
    Stored(u64),
    /// The index of the batch's addition that makes it, while it is not stored yet.
    Added(usize),
}

impl Sentex {
    /// Gives the line that would store this sentex again.
    pub fn line(&self) -> Line {
        Line::new(self.written.clone(), self.context.clone(), self.strength).during(self.period)
    }

    /// Gives the literal, if this is a fact that is not negated.
    pub fn asserted(&self) -> Option<&Literal> {
        self.sentence.as_fact().filter(|fact| !fact.negated)
    }

    /// Gives the arguments, if this asserts a fact of the built-in `functor`.
    pub fn declares(&self, functor: CoreFunctor) -> Option<&[Value]> {
        self.arguments_of(functor.as_ref())
    }

    /// Gives the arguments, if this asserts a fact with a functor of this name.
    pub(crate) fn arguments_of(&self, functor: &str) -> Option<&[Value]> {
        self.asserted().filter(|fact| fact.head() == functor).map(|fact| fact.args.as_slice())
    }

    /// Gives the sentex that reads show for twins: it has the lowest handle, and is as strong as the strongest.
    pub fn shown_for(twins: &[Arc<Self>]) -> Option<Self> {
        let lowest = twins.iter().min_by_key(|twin| twin.handle)?;
        Some(Self { strength: twins.iter().map(|twin| twin.strength).max()?, ..Self::clone(lowest) })
    }

    /// Gives the same sentex, held with another strength and other wrappers.
    pub(crate) fn restated(&self, strength: Strength, wrappers: Wrappers) -> Self {
        let mut restated = Self { strength, ..self.clone() };
        if let Sentence::Rule(rule) = &mut restated.sentence
            && rule.wrappers != wrappers
        {
            rule.wrappers = wrappers;
            restated.written = wrappers.rewrap(&self.written);
        }
        restated
    }
}
