//! What a reading asks of the world outside this crate.

use async_trait::async_trait;
use lectern_logic::query::{Capped, List, TermSlice};
use lectern_logic::{Name, Value};
use lectern_prompt::Prompt;
use lectern_prompt::answer::Completion;
use lectern_text::resolution::{Roster, Wanted};

/// A fault that stops the whole reading, such as a server that is down. It comes back to the caller as it was given.
pub type Interrupted = Box<dyn std::error::Error + Send + Sync>;

/// A test of whether an answer is of the form that was asked for.
pub type IsReadable<'a> = &'a (dyn Fn(&Completion) -> bool + Sync);

/// The ways in which one prompt can go unanswered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FailureKind {
    /// The prompt does not fit the model's window, or its unit is too long to quote.
    TooLarge,
    /// The answer used up its room before it held anything whole.
    CutOff,
    Unfinished,
    Declined,
    Unparseable,
}

/// Why one prompt has no answer. The reading goes on with the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    pub kind: FailureKind,
    pub reason: String,
}

impl Failure {
    /// Says whether a shorter prompt might be answered.
    pub(crate) fn is_about_length(&self) -> bool {
        matches!(self.kind, FailureKind::TooLarge | FailureKind::CutOff)
    }
}

/// The language model that a reading asks.
#[async_trait]
pub trait Model: Sync {
    /// Gives only an answer that `is_readable`, which may be one that was cut off.
    async fn ask(
        &self,
        prompt: &Prompt,
        is_readable: IsReadable<'_>,
    ) -> Result<Result<Completion, Failure>, Interrupted>;
}

/// What a reading is given in place of a model, if its strategy asks none.
pub struct NoModel;

#[async_trait]
impl Model for NoModel {
    async fn ask(&self, _: &Prompt, _: IsReadable<'_>) -> Result<Result<Completion, Failure>, Interrupted> {
        Err("this reading has no model to ask".into())
    }
}

/// Asks the model, and gives what `read` makes of its answer.
pub(crate) async fn ask_for<T>(
    model: &dyn Model,
    prompt: &Prompt,
    read: impl Fn(&Completion) -> Option<T> + Sync,
) -> Result<Result<T, Failure>, Interrupted> {
    let unreadable =
        || Failure { kind: FailureKind::Unparseable, reason: "the model's answer could not be read".into() };
    let said = model.ask(prompt, &|said| read(said).is_some()).await?;
    Ok(said.and_then(|said| read(&said).ok_or_else(unreadable)))
}

/// A knowledge base's terms, as the context of the reading sees them.
#[async_trait]
pub trait Vocabulary: Sync {
    /// Says which of the spellings and labels name a term.
    async fn resolve(&self, wanted: Wanted) -> Result<Roster, Interrupted>;

    /// Gives what is known of each term, in order. Of the lists that cost the most, it fills only those that are
    /// `wanted`.
    async fn slices(
        &self,
        terms: &[Name],
        cap: usize,
        wanted: &[List],
    ) -> Result<Vec<TermSlice>, Interrupted>;

    /// Lists the predicates that are declared, at most `cap` of them.
    async fn declared(&self, cap: usize) -> Result<Capped<Name>, Interrupted>;

    /// Lists the types, at most `cap` of them.
    async fn types(&self, cap: usize) -> Result<Capped<Name>, Interrupted>;

    /// Finds the terms that share the most words with the text, the best first.
    async fn search(&self, text: &str) -> Result<Vec<Name>, Interrupted>;

    /// Puts each sentence in plain words. One that is not well formed gives an empty string.
    async fn glosses(&self, sentences: &[&Value]) -> Result<Vec<String>, Interrupted>;
}
