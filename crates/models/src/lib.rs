//! Named models, each a pool of servers. The rest of Lectern gives a [`Model`] a prompt, and gets an [`Answer`] whichever
//! provider is behind it.
//!
//! ```text
//! [models.smollm3]                                     `settings` reads this, and takes Ollama's API as none is named
//! servers = [{ url = "a:11434" }, { url = "b:11434" }]
//!
//! model.chat(prompt)
//!   pool     waits for a slot on the less busy server, say b
//!   api      writes the request in Ollama's form
//!   server   posts it to http://b:11434/api/chat
//!   api      reads the reply as an Answer, or as a ModelError
//! ```
//!
//! If b fails, it rests for a while and the request goes to a.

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

/// The most requests that one answer may take, over all of a model's servers.
const TRIES: usize = 4;

/// What a model wrote, and what that cost.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Answer {
    pub text: String,
    /// The text's tokens with their odds, if those were asked for and the server gives them.
    pub tokens: Vec<Token>,
    pub usage: Usage,
}

/// The tokens of one request as the server counted them, or 0 if it did not.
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

/// A model that callers choose by name, with the servers that run it.
#[derive(Clone)]
pub struct Model {
    pub profile: Profile,
    api: Api,
    pool: Arc<Pool>,
    shared: Option<Arc<dyn SharedLimits>>,
}

impl Model {
    /// Sets a model up, which reads its servers' keys but calls none of them.
    pub fn new(name: &str, settings: &ModelSettings) -> Result<Self, SettingsError> {
        let profile = settings.profile(name);
        let servers = settings.servers().into_iter().map(|server| Server::new(&profile, settings, &server));
        let pool = Arc::new(Pool::new(servers.collect::<Result<_, _>>()?));
        Ok(Self { profile, api: settings.api, pool, shared: None })
    }

    /// Holds the model to limits that it shares with other processes.
    pub fn sharing(self, limits: Arc<dyn SharedLimits>) -> Self {
        Self { shared: Some(limits), ..self }
    }

    /// Lists the servers in the order of the settings.
    pub fn servers(&self) -> &[Server] {
        self.pool.servers()
    }

    /// Counts the requests that the model takes at once.
    pub fn slots(&self) -> usize {
        self.servers().iter().map(|server| server.slots).sum()
    }

    /// Makes sure that some server is there and has the model, without running it.
    pub async fn probe(&self) -> Result<(), ModelError> {
        let asked = Vec::from_iter(self.servers().iter().map(Server::window));
        first_success(asked).await.map(drop)
    }

    /// Identifies the weights behind the model's name. The servers are asked in order, so that it does not depend on
    /// which is quickest.
    pub async fn digest(&self) -> Result<String, ModelError> {
        let asked = Vec::from_iter(self.servers().iter().map(Server::digest));
        first_success(asked).await
    }

    /// Gives a whole answer, or why there is none. Nothing is ever trimmed to fit. Dropping the future closes the
    /// connection, which ends the server's work and frees its slot.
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

    /// Sends a harmless prompt, to tell a server that is down from one that fails on a single prompt.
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

/// Sends the requests one after another until one succeeds. If none does, it gives the last one's error.
async fn first_success<T: Default>(
    requests: Vec<impl Future<Output = Result<T, ModelError>>>,
) -> Result<T, ModelError> {
    let mut outcome = Ok(T::default());
    for request in requests {
        outcome = request.await;
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}
