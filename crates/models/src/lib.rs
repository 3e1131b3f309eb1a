//! Clients of model servers.

mod ollama;

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use lectern_reading::prompt::Prompt;

#[derive(Debug, Clone)]
pub struct Settings {
    pub name: String,
    pub url: String,
    /// Tokens of prompt and answer together.
    pub window: usize,
    /// `None` leaves it to the server. Beside other busy processes, fewer threads can be many times faster.
    pub threads: Option<usize>,
    /// How long one answer may take.
    pub deadline: Duration,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Answer {
    pub text: String,
    pub prompt_tokens: u64,
    pub answer_tokens: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    #[error(
        "`{0}` is not a model server's address; set LECTERN_MODEL_URL to one such as http://127.0.0.1:11434"
    )]
    Address(String),
    #[error(
        "no model server answers at {server} ({cause}); start Ollama there, name another with LECTERN_MODEL_URL, or run scripts/setup-model"
    )]
    Unreachable { server: String, cause: String },
    #[error(
        "the server at {server} has no model `{model}`; get it with scripts/setup-model or `ollama pull`, or name another with LECTERN_MODEL"
    )]
    NoSuchModel { server: String, model: String },
    #[error(
        "the server at {0} does not speak Ollama's API; LECTERN_MODEL_URL is its root, with no /v1 or /api"
    )]
    NotOllama(String),
    #[error("the model server refused the request: {0}")]
    Rejected(String),
    #[error("the model server failed: {0}")]
    Failed(String),
    #[error(
        "the prompt and its answer need about {needed} tokens, and the model's window is {window}; raise LECTERN_MODEL_WINDOW"
    )]
    TooLong { needed: usize, window: usize },
    #[error("the answer reached its limit of {0} tokens")]
    CutOff(usize),
    #[error("the model server gave up in the middle of the answer")]
    Unfinished,
    #[error("the model gave an empty reply")]
    Empty,
    #[error("the model took more than {} seconds; LECTERN_MODEL_TIMEOUT allows more", .0.as_secs())]
    TimedOut(Duration),
}

impl ModelError {
    /// Whether another prompt would fare no better.
    pub fn is_about_server(&self) -> bool {
        !matches!(
            self,
            Self::TooLong { .. } | Self::CutOff(_) | Self::Unfinished | Self::Empty | Self::TimedOut(_)
        )
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable { .. } | Self::Failed(_) | Self::Empty)
    }
}

#[derive(Clone)]
pub struct Model(ollama::Ollama);

impl Model {
    pub fn new(settings: Settings) -> Result<Self, ModelError> {
        ollama::Ollama::new(settings).map(Self)
    }

    pub fn name(&self) -> &str {
        &self.0.settings.name
    }

    /// Makes sure that the server is there and has the model, without running it.
    pub async fn probe(&self) -> Result<(), ModelError> {
        self.0.show().await
    }

    /// A whole answer, or why there is none. Nothing is ever trimmed to fit.
    #[tracing::instrument(skip_all, fields(otel.kind = "client", gen_ai.operation.name = "chat", gen_ai.request.model = self.name()))]
    pub async fn chat(&self, prompt: &Prompt) -> Result<Answer, ModelError> {
        let (needed, window) = (prompt.estimated_tokens() + prompt.answer_tokens(), self.0.settings.window);
        if needed > window {
            return Err(ModelError::TooLong { needed, window });
        }
        let backoff = ExponentialBuilder::default()
            .with_min_delay(Duration::from_millis(100))
            .with_max_times(2)
            .with_jitter();
        (|| self.0.chat(prompt)).retry(backoff).when(ModelError::is_passing).await
    }
}
