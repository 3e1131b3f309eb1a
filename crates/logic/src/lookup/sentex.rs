//! A sentence stored in a context.

use std::sync::Arc;

use crate::CoreFunctor;
use crate::name::Name;
use crate::problem::Problem;
use crate::syntax::{Line, Literal, Sentence, Strength, Value, Wrappers};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Handle {
    Stored(u64),
    /// Not stored yet: the batch's addition at this index.
    Added(usize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sentex {
    pub handle: Handle,
    pub context: Name,
    pub strength: Strength,
    /// As its author wrote it, less the wrappers and paired `not`s of a fact.
    pub written: Value,
    pub sentence: Sentence,
}

impl Sentex {
    pub fn new(handle: Handle, written: Value, context: Name, strength: Strength) -> Result<Self, Problem> {
        let sentence = Sentence::parse(&written)?;
        let written = sentence.as_fact().map_or(written, Literal::to_value);
        Ok(Self { handle, context, strength, written, sentence })
    }

    pub fn line(&self) -> Line {
        Line::new(self.written.clone(), self.context.clone(), self.strength)
    }

    /// The literal, if this is a fact that is not negated.
    pub fn asserted(&self) -> Option<&Literal> {
        self.sentence.as_fact().filter(|fact| !fact.negated)
    }

    /// The arguments, if this asserts the structural `functor`.
    pub fn declares(&self, functor: CoreFunctor) -> Option<&[Value]> {
        self.asserted().filter(|fact| fact.head() == functor.as_ref()).map(|fact| fact.args.as_slice())
    }

    /// How reads show twins: under the lowest handle, and as strong as the strongest.
    pub fn shown_for(twins: &[Arc<Self>]) -> Option<Self> {
        let lowest = twins.iter().min_by_key(|twin| twin.handle)?;
        Some(Self { strength: twins.iter().map(|twin| twin.strength).max()?, ..Self::clone(lowest) })
    }

    /// The same sentex, held with another strength and other wrappers.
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
