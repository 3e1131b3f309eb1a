//! Named models, each a pool of servers.

mod allowance;
mod api;
mod error;
mod pool;
mod server;
mod settings;
mod sharing;
mod telemetry;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use allowance::{Allowance, Allowances};
pub use api::Quirk;
pub use error::ModelError;
use lectern_prompt::answer::Token;
use lectern_prompt::{Fenced, Origin, Prompt};
use pool::Pool;
pub use server::Server;
pub use settings::{Api, Catalog, ModelSettings, Profile, ServerSettings, SettingsError, Strategy};
pub use sharing::{Pending, SharedLimits};

/// Requests that one answer may take, over all of a model's servers.
const TRIES: usize = 4;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Answer {
    pub text: String,
    /// With their odds, if those were asked for and the server gives them.
    pub tokens: Vec<Token>,
    pub usage: Usage,
}

/// As the server counted them; 0 if it did not.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    pub prompt_tokens: u64,
    pub answer_tokens: u64,
}

impl std::ops::Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            prompt_tokens: self.prompt_tokens + other.prompt_tokens,
            answer_tokens: self.answer_tokens + other.answer_tokens,
        }
    }
}

#[derive(Clone)]
pub struct Model {
    pub profile: Profile,
    api: Api,
    pool: Arc<Pool>,
    shared: Option<Arc<dyn SharedLimits>>,
}

impl Model {
    /// Reads its servers' keys.
    pub fn new(name: &str, settings: &ModelSettings) -> Result<Self, SettingsError> {
        let profile = settings.profile(name);
        let servers = settings.servers().into_iter().map(|server| Server::new(&profile, settings, &server));
        Ok(Self {
            pool: Arc::new(Pool::new(servers.collect::<Result<_, _>>()?)),
            profile,
            api: settings.api,
            shared: None,
        })
    }

    pub fn sharing(self, limits: Arc<dyn SharedLimits>) -> Self {
        Self { shared: Some(limits), ..self }
    }

    pub fn servers(&self) -> &[Server] {
        self.pool.servers()
    }

    /// How many requests it takes at once.
    pub fn slots(&self) -> usize {
        self.servers().iter().map(|server| server.slots).sum()
    }

    /// Makes sure that some server is there and has the model, without running it.
    pub async fn probe(&self) -> Result<(), ModelError> {
        let mut outcome = Ok(());
        for server in self.servers() {
            outcome = server.window().await.map(drop);
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    /// That of the first server that answers, so that it does not depend on which is quickest.
    pub async fn digest(&self) -> Result<String, ModelError> {
        let mut outcome = Ok(String::new());
        for server in self.servers() {
            outcome = server.digest().await;
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    /// A whole answer, or why there is none. Nothing is ever trimmed to fit. Dropping it closes the connection,
    /// which ends the server's work and frees its slot.
    pub async fn chat(&self, prompt: &Prompt) -> Result<Answer, ModelError> {
        let budget = prompt.budget(self.profile.window);
        if !budget.fits() {
            return Err(ModelError::TooLong(budget));
        }
        match self.send(prompt, TRIES).await {
            Err(ModelError::Failed { cause, is_overload: false, .. } | ModelError::Rejected(cause))
                if self.answers_at_all().await =>
            {
                Err(ModelError::Crashed(cause))
            }
            outcome => outcome,
        }
    }

    async fn answers_at_all(&self) -> bool {
        let mut control = Prompt::new("Say hello.", None, 64);
        control.ask([Fenced::new(Origin::Sentence, "Hello.")]);
        !self.send(&control, 1).await.is_err_and(|error| error.is_about_server())
    }

    async fn send(&self, prompt: &Prompt, most_tries: usize) -> Result<Answer, ModelError> {
        let mut tries = 0;
        loop {
            let slot = self.pool.acquire(prompt.prefix_hash()).await?;
            let request =
                Box::pin(telemetry::observed(self.api, &self.profile.name, slot.server().chat(prompt)));
            let outcome = match &self.shared {
                Some(limits) => limits.within(slot.server(), request).await,
                None => Some(request.await),
            };
            let Some(outcome) = outcome else {
                slot.pass_over();
                continue;
            };
            tries += 1;
            match &outcome {
                Err(error) if error.may_be_about_server() => slot.rest(error),
                _ => slot.succeed(),
            }
            // One server may hang, or lack the model or the key, and another not.
            let is_worth_another = |error: &ModelError| {
                error.is_passing() || (error.may_be_about_server() && tries < self.servers().len())
            };
            if tries == most_tries || !outcome.as_ref().is_err_and(is_worth_another) {
                return outcome;
            }
        }
    }
}
