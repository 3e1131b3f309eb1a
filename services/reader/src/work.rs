//! What a reader worker does, and which workers may do it.

use std::fmt::{self, Display};

use lectern_runtime::queue::WorkKind;

/// Who may take the jobs that someone asks a reader service for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WorkerAffinity {
    AnyWorker,
    /// Only the command that runs the service, which may name another model server than the other workers have.
    OwnCommand,
}

/// A kind of work in the reader's queue.
pub enum Work<'a> {
    /// A job that asks this model. A worker claims only the jobs of the models that it has.
    Ask(WorkerAffinity, &'a str),
    /// A reading by the learned reader, which also asks this model.
    AskBesideLearned(WorkerAffinity, &'a str),
    /// A reading by the learned reader alone.
    Learned,
    Training,
    /// A job that needs no model.
    Maintenance,
    /// The files of one call, to be turned into text.
    Parse,
}

impl WorkKind for Work<'_> {}

/// This is SQL that takes the model's name back out of what [`Work`] displays as. All that needs an encoder counts as
/// the model `learned`, since the same workers take it.
pub const MODEL_OF_KIND: &str = "
    case when kind like 'learn%' then 'learned' else regexp_replace(kind, '^(ask |a command asks |tend$|parse$)', '') end as model";

/// These words are a stored format.
impl Display for Work<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ask(WorkerAffinity::AnyWorker, model) => write!(formatter, "ask {model}"),
            Self::Ask(WorkerAffinity::OwnCommand, model) => write!(formatter, "a command asks {model}"),
            Self::AskBesideLearned(who, model) => {
                write!(formatter, "learned, and {}", Self::Ask(*who, model))
            }
            Self::Learned => formatter.write_str("learned"),
            Self::Training => formatter.write_str("learn"),
            Self::Maintenance => formatter.write_str("tend"),
            Self::Parse => formatter.write_str("parse"),
        }
    }
}
