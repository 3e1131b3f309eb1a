//! Calling the model, and counting what that costs.

use std::time::Instant;

use lectern_api::Reason;
use lectern_api::reader::{Outcome, ReadingOptions, Selection, Usage};
use lectern_models::{Answer, Model, ModelError};
use lectern_reading::answer::Said;
use lectern_reading::prompt::{CallersRequest, Prompt};
use lectern_runtime::postgres::Database;
use lectern_runtime::{Error, Result};

use crate::account::Account;
use crate::cache::{self, Cost, Shelf};

/// The only sources of an instruction.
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

/// Why one prompt has no answer. The job goes on.
pub struct Failure {
    pub outcome: Outcome,
    pub reason: String,
    /// A shorter prompt may do better.
    pub is_about_length: bool,
}

impl Failure {
    pub fn new(outcome: Outcome, reason: impl Into<String>) -> Self {
        Self { outcome, reason: reason.into(), is_about_length: false }
    }
}

/// A model, as one knowledge base may use it.
pub struct Metered<'a> {
    pub model: &'a Model,
    pub account: Account<'a>,
    pub database: &'a Database,
}

impl Metered<'_> {
    /// A call that begins within the budget is finished, so the calls in flight may pass it.
    async fn chat(&self, prompt: &Prompt) -> Result<Result<Answer, ModelError>> {
        self.account.check_model(&self.model.profile.name)?;
        if !self.account.has_budget() {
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

/// The answer, which may be empty. A fault of the server's stops the job instead.
pub async fn ask(metered: &Metered<'_>, prompt: &Prompt, usage: &mut Usage) -> Result<Result<Said, Failure>> {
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
    let error = match answer {
        Ok(answer) => return Ok(Ok(Said { text: answer.text, tokens: answer.tokens })),
        Err(ModelError::Empty(_)) => return Ok(Ok(Said::default())),
        Err(error @ ModelError::Unreachable { .. }) => {
            return Err(Error::new(Reason::ModelUnreachable, error.to_string()));
        }
        Err(error) if error.is_passing() => {
            return Err(Error::new(Reason::ModelUnavailable, error.to_string()));
        }
        Err(error) if error.is_about_server() => {
            return Err(Error::new(Reason::ModelFailed, error.to_string()));
        }
        Err(error) => error,
    };
    let (outcome, is_about_length) = match error {
        ModelError::TooLong(_) | ModelError::Overflow(_) => (Outcome::TooLarge, true),
        ModelError::CutOff(..) => (Outcome::Unfinished, true),
        ModelError::Declined(_) => (Outcome::Declined, false),
        _ => (Outcome::Unfinished, false),
    };
    Ok(Err(Failure { outcome, reason: error.to_string(), is_about_length }))
}

/// An answer that cannot be read is asked for again once.
pub async fn ask_for<T>(
    metered: &Metered<'_>,
    prompt: &Prompt,
    usage: &mut Usage,
    read: impl Fn(&Said) -> Option<T>,
) -> Result<Result<T, Failure>> {
    let mut reason = "";
    for _ in 0..2 {
        let said = match ask(metered, prompt, usage).await? {
            Ok(said) => said,
            Err(failure) => return Ok(Err(failure)),
        };
        if let Some(answer) = read(&said) {
            return Ok(Ok(answer));
        }
        reason = if said.text.is_empty() {
            "the model gave an empty reply"
        } else {
            "the model's answer was not the JSON that was asked for"
        };
    }
    Ok(Err(Failure::new(Outcome::Unparseable, reason)))
}

/// A model behind a cache.
pub struct Caching<'a> {
    pub metered: Metered<'a>,
    pub shelf: Shelf<'a>,
}

impl Caching<'_> {
    /// As [`ask_for`]. Only an answer that could be read is kept.
    pub async fn ask_for<T>(
        &self,
        prompt: &Prompt,
        usage: &mut Usage,
        read: impl Fn(&Said) -> Option<T>,
    ) -> Result<Result<T, Failure>> {
        let key = cache::key(&self.metered.model.profile, prompt);
        if let Some(answer) = self.shelf.recall(&key).await?.and_then(|said| read(&said)) {
            usage.cached += 1;
            return Ok(Ok(answer));
        }
        let (before, began) = (*usage, Instant::now());
        let answered =
            ask_for(&self.metered, prompt, usage, |said| Some((read(said)?, said.clone()))).await?;
        // An answer to a prompt that the server cut is not an answer to this one.
        if let Ok((_, said)) = &answered
            && usage.cut_prompts == before.cut_prompts
        {
            let cost = Cost {
                prompt_tokens: usage.prompt_tokens - before.prompt_tokens,
                answer_tokens: usage.answer_tokens - before.answer_tokens,
                seconds: began.elapsed().as_secs_f64(),
            };
            self.shelf.keep(&key, said, cost).await?;
        }
        Ok(answered.map(|(answer, _)| answer))
    }
}
