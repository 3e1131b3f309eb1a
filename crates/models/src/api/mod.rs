//! What each API is sent, and what its replies mean. Nothing here does I/O.

mod anthropic;
mod ollama;
mod openai;

use std::collections::BTreeSet;
use std::time::Duration;

use lectern_prompt::answer::Token;
use lectern_prompt::{Odds, Prompt};
use serde_json::{Value, json};

use crate::{Answer, Api, ModelError, Usage};

/// Parameters that some servers need and others refuse by name. A refused one is not sent to that server again.
const OPTIONAL: [&str; 6] =
    ["chat_template_kwargs", "logprobs", "max_tokens", "output_config", "response_format", "temperature"];
pub const NOT_FOR_VENDORS: [&str; 2] = ["chat_template_kwargs", "max_tokens"];

const OVERFLOW: [&str; 5] =
    ["context length", "context_length_exceeded", "context size", "prompt is too long", "context window"];
const MONEY: [&str; 3] = ["insufficient_quota", "credit balance", "spend"];

/// What is the same in every request to a server.
pub struct Request {
    pub model: String,
    pub window: usize,
    pub temperature: Option<f64>,
    pub thinking_tokens: usize,
    pub threads: Option<usize>,
}

impl Request {
    pub fn output_tokens(&self, prompt: &Prompt) -> usize {
        let budget = prompt.budget(self.window);
        (budget.answer + self.thinking_tokens).min(self.window.saturating_sub(budget.prompt)).max(1)
    }
}

pub struct Reply {
    status: u16,
    /// `Null` if it is not JSON.
    body: Value,
    /// The server's complaint, with its code if it has one.
    pub error: Option<String>,
    retry_after: Option<Duration>,
}

/// A [`ModelError`], or one that needs the server's name.
#[derive(Debug, PartialEq)]
pub enum Fault {
    NoSuchModel,
    OtherApi,
    Other(ModelError),
}

impl From<ModelError> for Fault {
    fn from(error: ModelError) -> Self {
        Self::Other(error)
    }
}

impl Fault {
    pub fn about(self, api: Api, server: &str, model: &str) -> ModelError {
        let api = match api {
            Api::Ollama => "Ollama",
            Api::OpenAi => "OpenAI",
            Api::Anthropic => "Anthropic",
        };
        match self {
            Self::NoSuchModel => ModelError::NoSuchModel { server: server.into(), model: model.into() },
            Self::OtherApi => ModelError::OtherApi { server: server.into(), api },
            Self::Other(error) => error,
        }
    }
}

enum Ending {
    Normal,
    CutOff,
    Declined,
    Other,
}

impl Reply {
    pub fn new(status: u16, bytes: &[u8], retry_after: Option<Duration>) -> Self {
        let body: Value = serde_json::from_slice(bytes).unwrap_or_default();
        let error = if body["object"] == "error" { &body } else { &body["error"] };
        let parts = [error, &error["message"], &error["code"], &error["type"], &body["detail"]]
            .into_iter()
            .filter_map(Value::as_str);
        let error = Some(Vec::from_iter(parts).join("; ").replace('\0', "\u{FFFD}"))
            .filter(|error| !error.is_empty());
        Self { status, body, error, retry_after }
    }

    /// The optional parameter of the request that this refuses.
    pub fn turns_down(&self, request: &Value) -> Option<&'static str> {
        let error = self.error.as_ref().filter(|error| {
            [400, 403].contains(&self.status) && !OVERFLOW.iter().any(|words| error.contains(words))
        })?;
        let error = error.replace("output format", "output_config");
        OPTIONAL.into_iter().find(|parameter| error.contains(parameter) && request.get(parameter).is_some())
    }

    fn success(&self) -> Result<&Value, Fault> {
        let cause = self.error.clone().unwrap_or_else(|| format!("HTTP {}", self.status));
        let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| cause.contains(phrase));
        Err(match (self.status, self.error.is_some()) {
            (200, false) if self.body.is_object() => return Ok(&self.body),
            (401 | 403, _) => ModelError::Unauthorised(cause).into(),
            (429, _) if mentions(&MONEY) && self.retry_after.is_none() => ModelError::Rejected(cause).into(),
            // It is larger than a whole minute's allowance.
            (429, _) if cause.contains("Request too large") => ModelError::Overflow(cause).into(),
            (400 | 413 | 422, _) if self.status == 413 || mentions(&OVERFLOW) => {
                ModelError::Overflow(cause).into()
            }
            (408 | 429 | 500.., _) | (200, true) => ModelError::Failed {
                cause,
                retry_after: self.retry_after,
                // A proxy gives 504 for the one prompt whose answer is slow.
                is_overload: ![200, 500, 504].contains(&self.status),
            }
            .into(),
            (404, true) if cause.contains("model") => Fault::NoSuchModel,
            (400 | 402 | 406.., true) | (422, _) => ModelError::Rejected(cause).into(),
            _ => Fault::OtherApi,
        })
    }
}

fn count(number: &Value) -> u64 {
    number.as_u64().unwrap_or(0)
}

/// How many rivals to ask for with each token, if any odds are wanted.
fn rivals(prompt: &Prompt, unwanted: &BTreeSet<&str>) -> Option<usize> {
    match prompt.odds {
        _ if unwanted.contains("logprobs") => None,
        Odds::None => None,
        Odds::OfEachToken => Some(0),
        Odds::OfRivalWords => Some(5),
    }
}

/// Ollama and OpenAI list them alike.
fn tokens(listed: &Value, odds: Odds) -> Vec<Token> {
    let read = |entry: &Value| {
        Some((entry["token"].as_str()?.to_owned(), entry["logprob"].as_f64()?.min(0.0).exp() as f32))
    };
    let token = |entry: &Value| {
        let rivals = entry["top_logprobs"].as_array().filter(|_| odds == Odds::OfRivalWords);
        let (text, probability) = read(entry)?;
        Some(Token { text, probability, rivals: rivals.into_iter().flatten().filter_map(read).collect() })
    };
    listed.as_array().and_then(|entries| entries.iter().map(token).collect()).unwrap_or_default()
}

fn messages(prompt: &Prompt) -> Vec<Value> {
    prompt
        .messages()
        .iter()
        .map(|(speaker, content)| json!({"role": speaker.as_str(), "content": content}))
        .collect()
}

/// A parameter that is not set is left out, since some servers refuse a null.
fn without_nulls(mut object: Value) -> Value {
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    object
}

impl Api {
    pub(crate) fn headers(self, key: Option<&str>) -> Vec<(&'static str, String)> {
        match self {
            Self::Anthropic => key
                .map(|key| ("x-api-key", key.into()))
                .into_iter()
                .chain([("anthropic-version", "2023-06-01".into())])
                .collect(),
            Self::Ollama | Self::OpenAi => {
                Vec::from_iter(key.map(|key| ("authorization", format!("Bearer {key}"))))
            }
        }
    }

    /// People write an address with its `/v1` or without.
    pub(crate) fn root(self, url: &str) -> String {
        let url = url.trim_end_matches('/');
        match self {
            Self::Ollama => url.into(),
            Self::OpenAi if url.matches('/').count() > 2 => url.into(),
            Self::OpenAi | Self::Anthropic => format!("{}/v1", url.trim_end_matches("/v1")),
        }
    }

    pub(crate) fn describe(self, model: &str) -> (String, Option<Value>) {
        match self {
            Self::Ollama => ("api/show".into(), Some(json!({"model": model}))),
            Self::OpenAi => ("models".into(), None),
            Self::Anthropic => (format!("models/{model}"), None),
        }
    }

    pub(crate) fn window(self, reply: &Reply, model: &str) -> Result<Option<usize>, Fault> {
        let window = match self {
            Self::Ollama => ollama::window(reply.success()?),
            Self::OpenAi => openai::window(reply.success()?, model)?,
            Self::Anthropic => reply.success()?["max_input_tokens"].as_u64(),
        };
        Ok(window.map(|tokens| tokens as usize))
    }

    /// Where a server lists what it serves under each name. Anthropic's names are versions already.
    pub(crate) fn listing(self) -> Option<&'static str> {
        match self {
            Self::Ollama => Some("api/tags"),
            Self::OpenAi => Some("models"),
            Self::Anthropic => None,
        }
    }

    /// It is empty if the listing does not say.
    pub(crate) fn digest(self, reply: &Reply, model: &str) -> Result<String, Fault> {
        let digest = if self == Self::Ollama { ollama::digest } else { openai::digest };
        Ok(digest(reply.success()?, model).unwrap_or_default())
    }

    pub(crate) fn chat(
        self,
        request: &Request,
        prompt: &Prompt,
        unwanted: &BTreeSet<&str>,
    ) -> (&'static str, Value) {
        let temperature =
            prompt.temperature.or(request.temperature).filter(|_| !unwanted.contains("temperature"));
        match self {
            Self::Ollama => ("api/chat", ollama::request(request, prompt, temperature, unwanted)),
            Self::OpenAi => ("chat/completions", openai::request(request, prompt, temperature, unwanted)),
            Self::Anthropic => ("messages", anthropic::request(request, prompt, temperature, unwanted)),
        }
    }

    pub(crate) fn answer(self, reply: &Reply, odds: Odds, output_tokens: usize) -> Result<Answer, Fault> {
        let read = match self {
            Self::Ollama => ollama::reply,
            Self::OpenAi => openai::reply,
            Self::Anthropic => anthropic::reply,
        };
        let (ending, text, usage): (Ending, String, Usage) = read(reply.success()?).ok_or(Fault::OtherApi)?;
        let listed = match self {
            Self::Ollama => &reply.body["logprobs"],
            Self::OpenAi | Self::Anthropic => &reply.body["choices"][0]["logprobs"]["content"],
        };
        let is_one_word = odds == Odds::OfRivalWords;
        Err(match if is_one_word && matches!(ending, Ending::CutOff) { Ending::Normal } else { ending } {
            Ending::Normal if !text.trim().is_empty() => {
                return Ok(Answer { text, tokens: tokens(listed, odds), usage });
            }
            Ending::Normal => ModelError::Empty(usage),
            Ending::CutOff => {
                ModelError::CutOff(output_tokens, Answer { text, tokens: tokens(listed, odds), usage }.into())
            }
            Ending::Declined => ModelError::Declined(usage),
            Ending::Other => ModelError::Unfinished,
        }
        .into())
    }
}
