//! Why a line cannot be stored.

use std::sync::Arc;

use strum::IntoStaticStr;

use crate::sentex::Sentex;

/// Why a line is refused, with a message that says what to do about it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub kind: Kind,
    pub message: String,
    /// The stored lines, and the batch's earlier ones, that the line runs into.
    pub causes: Vec<Arc<Sentex>>,
}

impl Problem {
    /// Adds the lines to the causes, leaving out any that is there already.
    pub(crate) fn caused_by(mut self, causes: impl IntoIterator<Item = Arc<Sentex>>) -> Self {
        for cause in causes {
            if !self.causes.iter().any(|known| known.handle == cause.handle) {
                self.causes.push(cause);
            }
        }
        self
    }
}

/// The sort of a problem. The API gives these names, so a variant cannot be renamed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    TooLarge,
    Shape,
    UnknownOption,
    Period,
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
    /// Gives the name that the API uses, such as `arg-type` for `ArgType`.
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    /// Makes a problem of this kind, with no causes yet.
    pub fn because(self, message: impl Into<String>) -> Problem {
        Problem { kind: self, message: message.into(), causes: Vec::new() }
    }
}
