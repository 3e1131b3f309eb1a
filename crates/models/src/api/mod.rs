//! What each API is sent, and what its replies mean. Nothing here does I/O.

mod anthropic;
mod ollama;
mod openai;
mod reply;

use std::collections::BTreeSet;

use lectern_prompt::answer::Token;
use lectern_prompt::{LogProbs, Prompt};
pub use reply::Reply;
use serde_json::{Value, json};

use crate::{Answer, Api, ModelError, Usage};

/// How a server or its model differs from the usual. Each is learned from a reply, and later requests allow for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quirk {
    /// An optional parameter, by its name.
    Refuses(&'static str),
    RefusesArrayBounds,
    /// It thinks whatever it is told, so an answer needs room for that.
    Thinks,
}

pub type Quirks = BTreeSet<Quirk>;

pub const OF_VENDORS: [Quirk; 2] = [Quirk::Refuses("chat_template_kwargs"), Quirk::Refuses("max_tokens")];
/// The room that a model which thinks is given for that, unless its settings say otherwise.
pub const THINKING_TOKENS: usize = 8000;

/// What is the same in every request to a server.
pub struct Request {
    pub model: String,
    pub window: usize,
    pub temperature: Option<f64>,
    pub thinking_tokens: usize,
    pub threads: Option<usize>,
}

impl Request {
    pub fn output_tokens(&self, prompt: &Prompt, quirks: &Quirks) -> usize {
        let is_unplanned = self.thinking_tokens == 0 && quirks.contains(&Quirk::Thinks);
        let thinking = if is_unplanned { THINKING_TOKENS } else { self.thinking_tokens };
        let budget = prompt.budget(self.window);
        (budget.answer + thinking).min(self.window.saturating_sub(budget.prompt)).max(1)
    }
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
    /// Its thinking took all of its room.
    OnlyThought,
    Declined,
    /// It never came to match its schema, and may another time.
    Unmatched,
    Other,
}

fn count(number: &Value) -> u64 {
    number.as_u64().unwrap_or(0)
}

/// How many rivals to ask for with each token, if any odds are wanted.
fn rivals(prompt: &Prompt, quirks: &Quirks) -> Option<usize> {
    match prompt.odds {
        _ if quirks.contains(&Quirk::Refuses("logprobs")) => None,
        LogProbs::None => None,
        LogProbs::OfEachToken => Some(0),
        LogProbs::OfRivalWords => Some(5),
    }
}

/// Ollama and OpenAI list them alike.
fn tokens(listed: &Value, odds: LogProbs) -> Vec<Token> {
    let read = |entry: &Value| {
        Some((entry["token"].as_str()?.to_owned(), entry["logprob"].as_f64()?.min(0.0).exp() as f32))
    };
    let token = |entry: &Value| {
        let rivals = entry["top_logprobs"].as_array().filter(|_| odds == LogProbs::OfRivalWords);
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

/// The same schema, with no bound on the length of any array.
fn unbounded(schema: &Value) -> Value {
    let Some(fields) = schema.as_object() else { return schema.clone() };
    let is_bound = |key: &str| schema["type"] == "array" && ["minItems", "maxItems"].contains(&key);
    let kept = fields.iter().filter(|(key, _)| !is_bound(key));
    Value::Object(kept.map(|(key, value)| (key.clone(), unbounded(value))).collect())
}

/// A parameter that is not set is left out, since some servers refuse a null.
fn without_nulls(mut object: Value) -> Value {
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    object
}

impl Api {
    pub(crate) fn headers(self, key: Option<&str>, workspace: Option<String>) -> Vec<(&'static str, String)> {
        match self {
            Self::Anthropic => key
                .map(|key| ("x-api-key", key.into()))
                .into_iter()
                .chain([("anthropic-version", "2023-06-01".into())])
                .chain(workspace.map(|id| ("anthropic-workspace-id", id)))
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
            Self::OpenAi if let Some(vendor) = crate::settings::vendor_at(url) => {
                format!("{url}{}", vendor.path)
            }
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

    pub(crate) fn chat(self, request: &Request, prompt: &Prompt, quirks: &Quirks) -> (&'static str, Value) {
        let temperature = prompt
            .temperature
            .or(request.temperature)
            .filter(|_| !quirks.contains(&Quirk::Refuses("temperature")));
        match self {
            Self::Ollama => ("api/chat", ollama::request(request, prompt, temperature, quirks)),
            Self::OpenAi => ("chat/completions", openai::request(request, prompt, temperature, quirks)),
            Self::Anthropic => ("messages", anthropic::request(request, prompt, temperature, quirks)),
        }
    }

    fn read(self, reply: &Reply) -> Result<(Ending, String, Usage), Fault> {
        if reply.had_no_room() {
            return Ok((Ending::OnlyThought, String::new(), Usage::default()));
        }
        let read = match self {
            Self::Ollama => ollama::reply,
            Self::OpenAi => openai::reply,
            Self::Anthropic => anthropic::reply,
        };
        read(reply.success()?).ok_or(Fault::OtherApi)
    }

    /// What the reply shows of the server that the request did not allow for.
    pub(crate) fn quirk(self, reply: &Reply, request: &Value) -> Option<Quirk> {
        let has_only_thought = matches!(self.read(reply), Ok((Ending::OnlyThought, ..)));
        reply.turns_down(request).or(has_only_thought.then_some(Quirk::Thinks))
    }

    /// What a reply cost, if its provider says to send the same request again.
    pub(crate) fn asks_for_another_try(self, reply: &Reply) -> Option<Usage> {
        match self.read(reply) {
            Ok((Ending::Unmatched, _, usage)) => Some(usage),
            _ => None,
        }
    }

    /// `spent` is what earlier tries of the same request cost.
    pub(crate) fn answer(
        self,
        reply: &Reply,
        odds: LogProbs,
        output_tokens: usize,
        spent: Usage,
    ) -> Result<Answer, Fault> {
        let (ending, text, usage) = self.read(reply)?;
        let usage = usage + spent;
        let listed = match self {
            Self::Ollama => &reply.body["logprobs"],
            Self::OpenAi | Self::Anthropic => &reply.body["choices"][0]["logprobs"]["content"],
        };
        let is_one_word = odds == LogProbs::OfRivalWords;
        Err(match if is_one_word && matches!(ending, Ending::CutOff) { Ending::Normal } else { ending } {
            Ending::Normal if !text.trim().is_empty() => {
                return Ok(Answer { text, tokens: tokens(listed, odds), usage });
            }
            Ending::Normal => ModelError::Empty(usage),
            Ending::CutOff | Ending::OnlyThought => {
                ModelError::CutOff(output_tokens, Answer { text, tokens: tokens(listed, odds), usage }.into())
            }
            Ending::Declined => ModelError::Declined(usage),
            Ending::Unmatched | Ending::Other => ModelError::Unfinished(usage),
        }
        .into())
    }
}
