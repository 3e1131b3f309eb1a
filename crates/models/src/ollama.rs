//! Ollama's native API. Its OpenAI-compatible route cannot be told not to truncate.

use std::time::Duration;

use lectern_reading::prompt::{Prompt, Speaker};
use reqwest::{Client, StatusCode, Url};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Answer, ModelError, Settings};

const REPLY_BYTES: usize = 4 * 1024 * 1024;
const CONNECT: Duration = Duration::from_secs(5);
const SHOW: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Ollama {
    pub settings: Settings,
    client: Client,
    root: Url,
    /// The address for messages, without any password.
    shown: String,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Reply {
    error: Option<String>,
    message: ReplyMessage,
    done: bool,
    done_reason: String,
    prompt_eval_count: u64,
    eval_count: u64,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct ReplyMessage {
    content: String,
}

fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}

impl Ollama {
    pub fn new(settings: Settings) -> Result<Self, ModelError> {
        let scheme = if settings.url.contains("://") { "" } else { "http://" };
        let root = Url::parse(&format!("{scheme}{}/", settings.url.trim_end_matches('/'))).ok();
        let root = root
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or_else(|| ModelError::Address(settings.url.clone()))?;
        // It fails only if a provider is installed already.
        #[expect(
            deprecated,
            reason = "the other provider, aws-lc, needs more than a C compiler on some targets"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut client =
            Client::builder().connect_timeout(CONNECT).redirect(reqwest::redirect::Policy::none());
        if matches!(root.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")) {
            client = client.no_proxy();
        }
        if root.scheme() == "http" {
            // Otherwise a machine with no CA certificates could not even build the client.
            client = client.tls_certs_only([]);
        }
        let shown = root.origin().ascii_serialization();
        let client = client
            .build()
            .map_err(|error| ModelError::Unreachable { server: shown.clone(), cause: root_cause(&error) })?;
        Ok(Self { settings, client, root, shown })
    }

    pub async fn show(&self) -> Result<(), ModelError> {
        match self.post("api/show", &json!({"model": self.settings.name}), SHOW).await {
            Err(ModelError::TimedOut(_)) => {
                Err(ModelError::Unreachable { server: self.shown.clone(), cause: "it did not reply".into() })
            }
            other => other.map(drop),
        }
    }

    pub async fn chat(&self, prompt: &Prompt) -> Result<Answer, ModelError> {
        let reply = self.post("api/chat", &self.chat_request(prompt), self.settings.deadline).await.map_err(
            |error| match error {
                ModelError::Rejected(cause) if cause.contains("exceeds the context length") => {
                    ModelError::TooLong {
                        needed: prompt.estimated_tokens() + prompt.answer_tokens(),
                        window: self.settings.window,
                    }
                }
                other => other,
            },
        )?;
        match (reply.done, reply.done_reason.as_str()) {
            (true, "stop") if reply.message.content.trim().is_empty() => Err(ModelError::Empty),
            (true, "stop") => Ok(Answer {
                text: reply.message.content,
                prompt_tokens: reply.prompt_eval_count,
                answer_tokens: reply.eval_count,
            }),
            (true, "length") => Err(ModelError::CutOff(prompt.answer_tokens())),
            // Ollama gives up on an answer that repeats one token, and says no more than `done: false`.
            _ => Err(ModelError::Unfinished),
        }
    }

    fn chat_request(&self, prompt: &Prompt) -> Value {
        let message = |(speaker, content): &(Speaker, String)| {
            let role = match speaker {
                Speaker::System => "system",
                Speaker::User => "user",
                Speaker::Assistant => "assistant",
            };
            json!({"role": role, "content": content})
        };
        // A penalty on repeats would steer the model away from copying names.
        let mut options = json!({"temperature": 0, "repeat_penalty": 1, "num_ctx": self.settings.window, "num_predict": prompt.answer_tokens()});
        if let Some(threads) = self.settings.threads {
            options["num_thread"] = threads.into();
        }
        json!({
            "model": self.settings.name,
            "messages": Vec::from_iter(prompt.messages().iter().map(message)),
            "format": prompt.schema(),
            "stream": false,
            "think": false,
            "truncate": false,
            "shift": false,
            "options": options,
        })
    }

    async fn post(&self, path: &str, body: &Value, deadline: Duration) -> Result<Reply, ModelError> {
        let broken = |error: reqwest::Error| match error.is_timeout() && !error.is_connect() {
            true => ModelError::TimedOut(deadline),
            false => ModelError::Unreachable {
                server: self.shown.clone(),
                cause: root_cause(&error.without_url()),
            },
        };
        let mut response = self
            .client
            .post(format!("{}{path}", self.root))
            .json(body)
            .timeout(deadline)
            .send()
            .await
            .map_err(broken)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(broken)? {
            bytes.extend(chunk);
            if bytes.len() > REPLY_BYTES {
                return Err(ModelError::Failed(format!("its reply is over {REPLY_BYTES} bytes long")));
            }
        }
        let (status, reply) = (response.status(), serde_json::from_slice::<Reply>(&bytes).ok());
        let error = reply.as_ref().and_then(|reply| reply.error.clone());
        let passing = status.is_server_error()
            || matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT);
        match (reply, error) {
            (_, error) if passing => Err(ModelError::Failed(error.unwrap_or_else(|| status.to_string()))),
            (_, Some(_)) if status == StatusCode::NOT_FOUND => {
                Err(ModelError::NoSuchModel { server: self.shown.clone(), model: self.settings.name.clone() })
            }
            (_, Some(error)) if status.is_success() => Err(ModelError::Failed(error)),
            (_, Some(error)) => Err(ModelError::Rejected(error)),
            (Some(reply), None) if status.is_success() => Ok(reply),
            _ if matches!(status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) => {
                Err(ModelError::Rejected(status.to_string()))
            }
            _ => Err(ModelError::NotOllama(self.shown.clone())),
        }
    }
}
