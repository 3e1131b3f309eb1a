//! What each API is sent, and what its replies mean. Nothing here does I/O.
//!
//! A request that a server refuses can often be mended:
//!
//! ```text
//! Api::chat     writes {"model": "m", "logprobs": true, …}
//! the server    replies 403, "You are not allowed to request logprobs from this model"
//! Api::quirk    reads that as Quirk::Refuses("logprobs")
//! Api::chat     writes the request again, without them
//! Api::answer   reads the second reply as an Answer
//! ```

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
    /// It refuses the optional parameter of this name.
    Refuses(&'static str),
    RefusesArrayBounds,
    /// It thinks whatever it is told, so an answer needs room for that.
    Thinks,
}

/// All that has been learned of one server.
pub type Quirks = BTreeSet<Quirk>;

/// The quirks that a vendor's server is known to have before it is asked.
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
    /// Gives the cap on a request's output: room for the answer and for thinking, as far as the window allows.
    pub fn output_tokens(&self, prompt: &Prompt, quirks: &Quirks) -> usize {
        let is_unplanned = self.thinking_tokens == 0 && quirks.contains(&Quirk::Thinks);
        let thinking = if is_unplanned { THINKING_TOKENS } else { self.thinking_tokens };
        let budget = prompt.budget(self.window);
        (budget.answer + thinking).min(self.window.saturating_sub(budget.prompt)).max(1)
    }
}

/// What is wrong with a reply. The server makes a [`ModelError`] of it, by adding its address where that is needed.
#[derive(Debug, PartialEq)]
pub enum Fault {
    NoSuchModel,
    OtherApi,
    Other(ModelError),
}

/// Why a model stopped writing.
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

impl Api {
    pub(crate) fn headers(self, key: Option<&str>, workspace: Option<String>) -> Vec<(&'static str, String)> {
        if self != Self::Anthropic {
            return Vec::from_iter(key.map(|key| ("authorization", format!("Bearer {key}"))));
        }
        let mut headers = Vec::from_iter(key.map(|key| ("x-api-key", key.to_owned())));
        headers.push(("anthropic-version", "2023-06-01".to_owned()));
        headers.extend(workspace.map(|id| ("anthropic-workspace-id", id)));
        headers
    }

    /// Gives the address that the API's paths follow. People write one with its `/v1` or without.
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

    /// Gives the path, and any body, of the request that asks a server about a model.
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

    /// Gives the path at which a server lists what it serves under each name. Anthropic's names are versions already.
    pub(crate) fn listing(self) -> Option<&'static str> {
        match self {
            Self::Ollama => Some("api/tags"),
            Self::OpenAi => Some("models"),
            Self::Anthropic => None,
        }
    }

    /// Finds a model's digest in a server's listing. It is empty if the listing does not say.
    pub(crate) fn digest(self, reply: &Reply, model: &str) -> Result<String, Fault> {
        let digest = if self == Self::Ollama { ollama::digest } else { openai::digest };
        Ok(digest(reply.success()?, model).unwrap_or_default())
    }

    /// Gives the path and the body of the request for an answer.
    pub(crate) fn chat(self, request: &Request, prompt: &Prompt, quirks: &Quirks) -> (&'static str, Value) {
        let is_refused = quirks.contains(&Quirk::Refuses("temperature"));
        let temperature = if is_refused { None } else { prompt.temperature.or(request.temperature) };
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

    /// Finds a quirk that the reply shows, and that the request did not allow for.
    pub(crate) fn quirk(self, reply: &Reply, request: &Value) -> Option<Quirk> {
        let has_only_thought = matches!(self.read(reply), Ok((Ending::OnlyThought, ..)));
        reply.turns_down(request).or(if has_only_thought { Some(Quirk::Thinks) } else { None })
    }

    /// Gives what a reply cost, if its provider says to send the same request again.
    pub(crate) fn asks_for_another_try(self, reply: &Reply) -> Option<Usage> {
        match self.read(reply) {
            Ok((Ending::Unmatched, _, usage)) => Some(usage),
            _ => None,
        }
    }

    /// Reads a reply as an answer. `spent` is what earlier tries of the same request cost.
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
        let answer = Answer { text, tokens: tokens(listed, odds), usage };
        // An answer that is meant to be one word is whole, even though it was cut off after that word.
        let is_whole_word = odds == LogProbs::OfRivalWords && matches!(ending, Ending::CutOff);
        let error = match if is_whole_word { Ending::Normal } else { ending } {
            Ending::Normal if !answer.text.trim().is_empty() => return Ok(answer),
            Ending::Normal => ModelError::Empty(usage),
            Ending::CutOff | Ending::OnlyThought => ModelError::CutOff(output_tokens, Box::new(answer)),
            Ending::Declined => ModelError::Declined(usage),
            Ending::Unmatched | Ending::Other => ModelError::Unfinished(usage),
        };
        Err(Fault::Other(error))
    }
}

fn count(number: &Value) -> u64 {
    number.as_u64().unwrap_or(0)
}

/// Says how many rivals to ask for with each token, if any odds are wanted.
fn rivals(prompt: &Prompt, quirks: &Quirks) -> Option<usize> {
    match prompt.odds {
        _ if quirks.contains(&Quirk::Refuses("logprobs")) => None,
        LogProbs::None => None,
        LogProbs::OfEachToken => Some(0),
        LogProbs::OfRivalWords => Some(5),
    }
}

/// Reads an answer's tokens and their odds, which Ollama and OpenAI list alike.
fn tokens(listed: &Value, odds: LogProbs) -> Vec<Token> {
    let read = |entry: &Value| {
        Some((entry["token"].as_str()?.to_owned(), entry["logprob"].as_f64()?.min(0.0).exp() as f32))
    };
    let token = |entry: &Value| {
        let rivals = if odds == LogProbs::OfRivalWords { entry["top_logprobs"].as_array() } else { None };
        let (text, probability) = read(entry)?;
        Some(Token { text, probability, rivals: rivals.into_iter().flatten().filter_map(read).collect() })
    };
    listed.as_array().and_then(|entries| entries.iter().map(token).collect()).unwrap_or_default()
}

fn messages(prompt: &Prompt) -> Vec<Value> {
    let messages = prompt.messages();
    messages.iter().map(|(speaker, content)| json!({"role": speaker.as_str(), "content": content})).collect()
}

/// Copies a schema, with no bound on the length of any array.
fn unbounded(schema: &Value) -> Value {
    let Some(fields) = schema.as_object() else { return schema.clone() };
    let is_bound = |key: &str| schema["type"] == "array" && ["minItems", "maxItems"].contains(&key);
    let kept = fields.iter().filter(|(key, _)| !is_bound(key));
    Value::Object(kept.map(|(key, value)| (key.clone(), unbounded(value))).collect())
}

/// Leaves out the parameters that are not set, since some servers refuse a null.
fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
