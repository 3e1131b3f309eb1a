//! Why a model gave no answer.

use std::time::Duration;

use lectern_prompt::Budget;

use crate::{Answer, Usage};

/// Why a prompt got no whole answer. Where the operator can mend that, the message says how.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ModelError {
    #[error(
        "no model server answers at {server} ({cause}); start it, name another with LECTERN_MODEL_URL, or run `lectern setup`"
    )]
    Unreachable { server: String, cause: String },
    #[error(
        "the server at {server} has no model `{model}`; name another with LECTERN_MODEL, or for Ollama get it with `lectern setup` or `ollama pull`"
    )]
    NoSuchModel { server: String, model: String },
    #[error(
        "the server at {server} does not speak {api}'s API; check LECTERN_MODEL_URL, or set LECTERN_MODEL_API to ollama, openai or anthropic"
    )]
    OtherApi { server: String, api: &'static str },
    #[error(
        "the model server refused the key ({0}); set LECTERN_MODEL_KEY, or the server's key_env or key_file"
    )]
    Unauthorised(String),
    #[error("the model server refused the request: {0}")]
    Rejected(String),
    #[error("the model server failed: {cause}")]
    Failed { cause: String, retry_after: Option<Duration>, is_overload: bool },
    #[error("the model server fails on this prompt and not on others: {0}")]
    Crashed(String),
    #[error("{0}")]
    TooLong(Budget),
    #[error(
        "the model server says that the prompt is too long for it ({0}); lower LECTERN_MODEL_WINDOW to its window"
    )]
    Overflow(String),
    #[error("the answer reached its limit of {0} tokens")]
    CutOff(usize, Box<Answer>),
    #[error("the model server gave up in the middle of the answer")]
    Unfinished(Usage),
    #[error("the model server's reply is over the limit of {0} bytes")]
    ReplyTooLong(usize),
    #[error("the model gave an empty reply")]
    Empty(Usage),
    #[error("the model's provider declined to answer")]
    Declined(Usage),
    #[error("the model took more than {} seconds; LECTERN_MODEL_TIMEOUT_SECONDS allows more", .0.as_secs())]
    TimedOut(Duration),
}

impl ModelError {
    /// Says whether the server is at fault, so that another prompt would fare no better.
    pub fn is_about_server(&self) -> bool {
        self.is_passing()
            || matches!(
                self,
                Self::NoSuchModel { .. } | Self::OtherApi { .. } | Self::Unauthorised(_) | Self::Rejected(_)
            )
    }

    /// Counts a timeout too, since a hung server and an endless answer look the same from here.
    pub(crate) fn may_be_about_server(&self) -> bool {
        self.is_about_server() || matches!(self, Self::TimedOut(_))
    }

    /// Says whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable { .. } | Self::Failed { .. })
    }

    /// Says whether the model never read the prompt, so that it cost nothing.
    pub fn is_unread(&self) -> bool {
        self.is_about_server() || matches!(self, Self::TooLong(_) | Self::Overflow(_))
    }

    /// Gives a word for a metric, which quotes nothing.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Unreachable { .. } => "unreachable",
            Self::NoSuchModel { .. } | Self::OtherApi { .. } | Self::Unauthorised(_) => "misconfigured",
            Self::Rejected(_) => "rejected",
            Self::Failed { is_overload: true, .. } => "overloaded",
            Self::Failed { .. } | Self::Crashed(_) | Self::Unfinished(_) | Self::ReplyTooLong(_) => "failed",
            Self::TooLong(_) | Self::Overflow(_) => "too_long",
            Self::CutOff(..) => "cut_off",
            Self::Empty(_) => "empty",
            Self::Declined(_) => "declined",
            Self::TimedOut(_) => "timeout",
        }
    }

    /// Gives what the request cost, although it failed.
    pub fn usage(&self) -> Usage {
        match self {
            Self::CutOff(_, begun) => begun.usage,
            Self::Empty(usage) | Self::Declined(usage) | Self::Unfinished(usage) => *usage,
            _ => Usage::default(),
        }
    }
}
