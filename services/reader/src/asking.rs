//! Calling the model, and counting what that costs.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use lectern_api::Reason;
use lectern_api::reader::{Outcome, ReadingOptions, Selection, Usage};
use lectern_extraction::{Failure, FailureKind, Interrupted, IsReadable};
use lectern_models::{Answer, Model, ModelError};
use lectern_prompt::answer::Completion;
use lectern_prompt::{CallersRequest, Prompt};
use lectern_runtime::postgres::Database;
use lectern_runtime::{Error, Result};

use crate::account::Account;
use crate::cache::{self, Cost, ReadingCache};

/// A model whose calls are checked against one knowledge base's allowance, and charged to it.
pub struct Metered<'a> {
    pub model: &'a Model,
    pub account: Account<'a>,
    pub database: &'a Database,
}

impl Metered<'_> {
    /// A call that begins within the budget is finished, so the calls in flight may pass it.
    async fn chat(&self, prompt: &Prompt) -> Result<Result<Answer, ModelError>> {
        self.account.check_model(&self.model.profile.name)?;
        if self.account.allowance.daily_tokens.is_none() {
            return Ok(self.model.chat(prompt).await);
        }
        // The prompt is paid for first, since a call that is cancelled or times out reports nothing.
        let estimate = prompt.budget(self.model.profile.window).prompt as u64;
        let connection = self.database.connection().await?;
        self.account.check_budget(&connection).await?;
        self.account.charge(&connection, 0, estimate).await?;
        drop(connection);

        let answer = self.model.chat(prompt).await;
        let counted = answer.as_ref().map_or_else(ModelError::usage, |answer| answer.usage);
        let tokens = match (&answer, counted.prompt_tokens.saturating_add(counted.answer_tokens)) {
            (Err(error), _) if error.is_unread() => 0,
            (_, 0) => estimate,
            (_, tokens) => tokens,
        };
        let settle =
            async { self.account.charge(&self.database.connection().await?, estimate, tokens).await };
        if let Err(error) = settle.await {
            tracing::warn!(error = error.summary(), "a request to a model stays charged at its estimate");
        }
        Ok(answer)
    }
}

/// What a model gave in place of a whole answer.
pub struct Unanswered {
    pub failure: Failure,
    /// The start of an answer that was cut off.
    begun: Option<Completion>,
}

/// Sends the prompt once, and adds its cost to `usage`. The answer may be empty. The outer error is a fault
/// of the server's, which stops the job.
pub async fn ask(
    metered: &Metered<'_>,
    prompt: &Prompt,
    usage: &mut Usage,
) -> Result<Result<Completion, Unanswered>> {
    let answer = metered.chat(prompt).await?;
    if !matches!(answer, Err(ModelError::TooLong(_))) {
        let counted = answer.as_ref().map_or_else(ModelError::usage, |answer| answer.usage);
        usage.turns += 1;
        usage.attempts += u32::from(!matches!(answer, Err(ModelError::Declined(_))));
        usage.estimated_prompt_tokens += prompt.budget(metered.model.profile.window).prompt as u64;
        usage.prompt_tokens += counted.prompt_tokens;
        usage.answer_tokens += counted.answer_tokens;
        usage.cut_prompts += u32::from(prompt.was_cut(counted.prompt_tokens));
    }
    let completion =
        |answer: Answer, is_cut_off| Completion { text: answer.text, tokens: answer.tokens, is_cut_off };
    let error = match answer {
        Ok(answer) => return Ok(Ok(completion(answer, false))),
        Err(ModelError::Empty(_)) => return Ok(Ok(Completion::default())),
        Err(error) => error,
    };
    if let Some(fault) = fault_of_server(&error) {
        return Err(fault);
    }
    let reason = error.to_string();
    let (kind, begun) = match error {
        ModelError::TooLong(_) | ModelError::Overflow(_) => (FailureKind::TooLarge, None),
        ModelError::CutOff(_, begun) => (FailureKind::CutOff, Some(completion(*begun, true))),
        ModelError::Declined(_) => (FailureKind::Declined, None),
        _ => (FailureKind::Unfinished, None),
    };
    Ok(Err(Unanswered { failure: Failure { kind, reason }, begun }))
}

/// Asks the model, and makes sense of its answer with `read`. An answer that cannot be read is asked for
/// again once. One that was cut off counts if it can be read all the same.
pub async fn ask_for<T>(
    metered: &Metered<'_>,
    prompt: &Prompt,
    usage: &mut Usage,
    read: impl Fn(&Completion) -> Option<T>,
) -> Result<Result<T, Failure>> {
    let mut reason = "";
    for _ in 0..2 {
        let reply = match ask(metered, prompt, usage).await? {
            Ok(reply) => reply,
            Err(Unanswered { failure, begun }) => return Ok(begun.as_ref().and_then(read).ok_or(failure)),
        };
        if let Some(answer) = read(&reply) {
            return Ok(Ok(answer));
        }
        reason = if reply.text.is_empty() {
            "the model gave an empty reply"
        } else {
            "the model's answer was not the JSON that was asked for"
        };
    }
    Ok(Err(Failure { kind: FailureKind::Unparseable, reason: reason.into() }))
}

/// A model behind a cache, as the strategies ask it.
pub struct Caching<'a> {
    pub metered: Metered<'a>,
    pub digest: &'a str,
    pub cache: ReadingCache<'a>,
    /// If the prompts show worked examples, this is how many erasures there had been when those were fetched.
    pub erasures: Option<i64>,
    pub usage: Mutex<Usage>,
}

impl Caching<'_> {
    /// Gives what has been spent since this was last called.
    pub fn take_usage(&self) -> Usage {
        std::mem::take(&mut self.usage.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Gives the cached answer, or else asks the model. Only an answer that could be read is kept.
    async fn recall_or_ask(
        &self,
        prompt: &Prompt,
        is_readable: IsReadable<'_>,
        usage: &mut Usage,
    ) -> Result<Result<Completion, Failure>> {
        let key = cache::key(&self.metered.model.profile, self.digest, prompt);
        if let Some(reply) = self.cache.recall(&key).await?.filter(is_readable) {
            usage.cached += 1;
            return Ok(Ok(reply));
        }
        if let Some(known) = self.erasures
            && crate::notices::erasure_count(self.cache.database, self.cache.kb).await? != known
        {
            let message = "a document has been erased, so the job takes its worked examples afresh";
            return Err(Error::new(Reason::ExamplesErased, message));
        }
        let began = Instant::now();
        let read = |reply: &Completion| if is_readable(reply) { Some(reply.clone()) } else { None };
        let answered = ask_for(&self.metered, prompt, usage, read).await?;
        // An answer to a prompt that the server cut is not an answer to this one.
        if let Ok(reply) = &answered
            && usage.cut_prompts == 0
        {
            let Usage { prompt_tokens, answer_tokens, .. } = *usage;
            let cost = Cost { prompt_tokens, answer_tokens, seconds: began.elapsed().as_secs_f64() };
            self.cache.keep(&key, reply, cost).await?;
        }
        Ok(answered)
    }
}

#[async_trait::async_trait]
impl lectern_extraction::Model for Caching<'_> {
    async fn ask(
        &self,
        prompt: &Prompt,
        is_readable: IsReadable<'_>,
    ) -> Result<Result<Completion, Failure>, Interrupted> {
        let mut usage = Usage::default();
        let answered = self.recall_or_ask(prompt, is_readable, &mut usage).await;
        *self.usage.lock().unwrap_or_else(PoisonError::into_inner) += usage;
        Ok(answered?)
    }
}

/// Gives the API's word for a prompt's failure.
pub fn outcome_of(failure: FailureKind) -> Outcome {
    match failure {
        FailureKind::TooLarge => Outcome::TooLarge,
        FailureKind::CutOff | FailureKind::Unfinished => Outcome::Unfinished,
        FailureKind::Declined => Outcome::Declined,
        FailureKind::Unparseable => Outcome::Unparseable,
    }
}

/// Gives the error that stops the job if the model's server is at fault, and `None` if only one prompt is.
pub fn fault_of_server(error: &ModelError) -> Option<Error> {
    let reason = match error {
        ModelError::Unreachable { .. } => Reason::ModelUnreachable,
        _ if error.is_passing() => Reason::ModelUnavailable,
        _ if error.is_about_server() => Reason::ModelFailed,
        _ => return None,
    };
    Some(Error::new(reason, error.to_string()))
}

/// The parts of a caller's request from which a prompt may take an instruction. There are no others.
pub enum Asked<'a> {
    Reading(&'a ReadingOptions),
    Rewrite(&'a Selection),
}

impl CallersRequest for Asked<'_> {
    fn instruction(&self) -> &str {
        match self {
            Self::Reading(options) => &options.instruction,
            Self::Rewrite(selection) => &selection.instruction,
        }
    }
}
