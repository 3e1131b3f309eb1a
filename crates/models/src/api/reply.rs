//! What a server's status and complaint mean.

use std::time::Duration;

use serde_json::Value;

use super::{Fault, Quirk};
use crate::{ModelError, Usage};

/// Parameters that some servers need and others refuse by name.
const OPTIONAL: [&str; 6] =
    ["chat_template_kwargs", "logprobs", "max_tokens", "output_config", "response_format", "temperature"];

const OVERFLOW: [&str; 6] = [
    "context length",
    "context_length_exceeded",
    "context size",
    "prompt is too long",
    "context window",
    "input token count",
];
const MONEY: [&str; 3] = ["insufficient_quota", "credit balance", "spend"];
/// These mean that a provider's filter stopped the prompt. OpenRouter says so with 403, and Azure with 400.
const MODERATED: [&str; 3] = ["requires moderation", "was flagged", "content_filter"];
/// These mean that the key is wrong, which Gemini says with 400.
const BAD_KEY: [&str; 2] = ["api key not valid", "pass a valid api key"];
/// OpenAI's reasoning models say this, with 400, when their thinking alone would pass the cap on output.
const NO_ROOM: &str = "output limit was reached";

/// A server's whole reply to one request.
pub struct Reply {
    status: u16,
    /// The body is `Null` if it is not JSON.
    pub(super) body: Value,
    /// The server's complaint, with its code if it has one.
    pub error: Option<String>,
    retry_after: Option<Duration>,
}

impl Reply {
    /// Parses the body, and looks for a complaint in every place where some server puts one.
    pub fn new(status: u16, bytes: &[u8], retry_after: Option<Duration>) -> Self {
        let body = match serde_json::from_slice(bytes).unwrap_or_default() {
            // Gemini's complaint is the one item of an array.
            Value::Array(mut items) if items.len() == 1 => items.remove(0),
            body => body,
        };
        let error = if body["object"] == "error" { &body } else { &body["error"] };
        let parts = [
            error,
            &error["message"],
            &error["code"],
            &error["type"],
            &error["details"]["error_code"],
            &body["detail"],
        ];
        let parts = parts.into_iter().filter_map(Value::as_str).map(str::to_owned);
        let parts =
            parts.chain(listed_faults(&body["detail"])).chain(listed_faults(&error["message"]["detail"]));
        let complaint = Vec::from_iter(parts).join("; ").replace('\0', "\u{FFFD}");
        let error = if complaint.is_empty() { None } else { Some(complaint) };
        Self { status, body, error, retry_after }
    }

    fn mentions(&self, phrases: &[&str]) -> bool {
        let error = self.error.as_deref().unwrap_or_default().to_lowercase();
        phrases.iter().any(|phrase| error.contains(phrase))
    }

    pub(super) fn had_no_room(&self) -> bool {
        self.status == 400 && self.mentions(&[NO_ROOM])
    }

    /// Finds something that the server refuses in the request, and that can be done without.
    pub fn turns_down(&self, request: &Value) -> Option<Quirk> {
        let has_other_cause = self.mentions(&OVERFLOW) || self.mentions(&MODERATED) || self.had_no_room();
        if ![400, 403, 422].contains(&self.status) || has_other_cause {
            return None;
        }
        if self.mentions(&["minitems", "maxitems"])
            && request["response_format"].to_string().contains("\"maxItems\"")
        {
            return Some(Quirk::RefusesArrayBounds);
        }
        let is_named = |parameter: &&str| {
            self.mentions(&[parameter]) || *parameter == "output_config" && self.mentions(&["output format"])
        };
        let mut sent = OPTIONAL.into_iter().filter(|parameter| request.get(parameter).is_some());
        sent.find(is_named).map(Quirk::Refuses)
    }

    /// Says whether the server turns down this request's own schema, and not every schema.
    pub fn blames_the_schema(&self) -> bool {
        self.mentions(&["invalid schema", "schema is too complex"])
    }

    /// Gives the body of a reply that succeeded, or what its status and complaint mean.
    pub(super) fn success(&self) -> Result<&Value, Fault> {
        let cause = self.error.clone().unwrap_or_else(|| format!("HTTP {}", self.status));
        let error = match (self.status, self.error.is_some()) {
            (200, false) if self.body.is_object() => return Ok(&self.body),
            (400 | 403, _) if self.mentions(&MODERATED) => ModelError::Declined(Usage::default()),
            (400, _) if self.mentions(&BAD_KEY) => ModelError::Unauthorised(cause),
            (400, _) if self.mentions(&["anthropic-workspace-id"]) => ModelError::Rejected(format!(
                "{cause}; set ANTHROPIC_WORKSPACE_ID, or the server's `workspace`"
            )),
            (401 | 403, _) => ModelError::Unauthorised(cause),
            (429, _) if self.mentions(&MONEY) && self.retry_after.is_none() => ModelError::Rejected(cause),
            // The request is larger than a whole minute's allowance.
            (429, _) if self.mentions(&["request too large"]) => ModelError::Overflow(cause),
            (413, _) => ModelError::Overflow(cause),
            (400 | 422, _) if self.mentions(&OVERFLOW) => ModelError::Overflow(cause),
            (408 | 429 | 500.., _) | (200, true) => {
                // A proxy gives 504 for the one prompt whose answer is slow.
                let is_overload = ![200, 500, 504].contains(&self.status);
                ModelError::Failed { cause, retry_after: self.retry_after, is_overload }
            }
            (404, true) if self.mentions(&["model", "deployment"]) => return Err(Fault::NoSuchModel),
            (400 | 402 | 406.., true) | (422, _) => ModelError::Rejected(cause),
            _ => return Err(Fault::OtherApi),
        };
        Err(Fault::Other(error))
    }
}

/// Servers that check requests with Pydantic list each fault's place and message.
fn listed_faults(faults: &Value) -> impl Iterator<Item = String> {
    faults.as_array().into_iter().flatten().map(|fault| format!("{} at {}", fault["msg"], fault["loc"]))
}
