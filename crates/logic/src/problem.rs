//! Why a line cannot be stored.

use std::sync::Arc;

use crate::lookup::Sentex;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    TooLarge,
    Shape,
    UnknownOption,
    ContextEscape,
    NotWellFormed,
    NotRangeRestricted,
    Naming,
    UnknownContext,
    NotGround,
    NotStratified,
    ExceptionNotClosed,
    Arity,
    ArgType,
    InterArgType,
    ArgGenl,
    ArgPosition,
    ArgConstraintKind,
    Disjoint,
    Asymmetric,
    Functional,
    Contradiction,
    UnknownHandle,
    Changed,
}

impl Kind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::TooLarge => "too-large",
            Self::Shape => "shape",
            Self::UnknownOption => "unknown-option",
            Self::ContextEscape => "context-escape",
            Self::NotWellFormed => "not-well-formed",
            Self::NotRangeRestricted => "not-range-restricted",
            Self::Naming => "naming",
            Self::UnknownContext => "unknown-context",
            Self::NotGround => "not-ground",
            Self::NotStratified => "not-stratified",
            Self::ExceptionNotClosed => "exception-not-closed",
            Self::Arity => "arity",
            Self::ArgType => "arg-type",
            Self::InterArgType => "inter-arg-type",
            Self::ArgGenl => "arg-genl",
            Self::ArgPosition => "arg-position",
            Self::ArgConstraintKind => "arg-constraint-kind",
            Self::Disjoint => "disjoint",
            Self::Asymmetric => "asymmetric",
            Self::Functional => "functional",
            Self::Contradiction => "contradiction",
            Self::UnknownHandle => "unknown-handle",
            Self::Changed => "changed",
        }
    }

    pub fn because(self, message: impl Into<String>) -> Problem {
        Problem { kind: self, message: message.into(), causes: Vec::new() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub kind: Kind,
    pub message: String,
    /// The stored lines, and the batch's earlier ones, that the line runs into.
    pub causes: Vec<Arc<Sentex>>,
}

impl Problem {
    pub(crate) fn caused_by(mut self, causes: impl IntoIterator<Item = Arc<Sentex>>) -> Self {
        for cause in causes {
            if !self.causes.iter().any(|known| known.handle == cause.handle) {
                self.causes.push(cause);
            }
        }
        self
    }
}
