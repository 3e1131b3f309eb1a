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
/// OpenRouter says so with 403, and Azure with 400.
const MODERATED: [&str; 3] = ["requires moderation", "was flagged", "content_filter"];
/// Gemini says so with 400.
const BAD_KEY: [&str; 2] = ["api key not valid", "pass a valid api key"];
/// OpenAI's reasoning models say so, with 400, of a cap that their thinking alone would pass.
const NO_ROOM: &str = "output limit was reached";

pub struct Reply {
    status: u16,
    /// `Null` if it is not JSON.
    pub(super) body: Value,
    /// The server's complaint, with its code if it has one.
    pub error: Option<String>,
    retry_after: Option<Duration>,
}

/// Servers that check requests with Pydantic list each fault's place and message.
fn listed_faults(faults: &Value) -> impl Iterator<Item = String> {
    faults.as_array().into_iter().flatten().map(|fault| format!("{} at {}", fault["msg"], fault["loc"]))
}

impl Reply {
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
        let error = Some(Vec::from_iter(parts).join("; ").replace('\0', "\u{FFFD}"))
            .filter(|error| !error.is_empty());
        Self { status, body, error, retry_after }
    }

    fn mentions(&self, phrases: &[&str]) -> bool {
        let error = self.error.as_deref().unwrap_or_default().to_lowercase();
        phrases.iter().any(|phrase| error.contains(phrase))
    }

    pub(super) fn had_no_room(&self) -> bool {
        self.status == 400 && self.mentions(&[NO_ROOM])
    }

    /// What it refuses in the request that can be done without.
    pub fn turns_down(&self, request: &Value) -> Option<Quirk> {
        if ![400, 403, 422].contains(&self.status)
            || self.mentions(&OVERFLOW)
            || self.mentions(&MODERATED)
            || self.had_no_room()
        {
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
        OPTIONAL
            .into_iter()
            .filter(|parameter| request.get(parameter).is_some())
            .find(is_named)
            .map(Quirk::Refuses)
    }

    /// Whether what it turns down is this request's own schema, and not every schema.
    pub fn blames_the_schema(&self) -> bool {
        self.mentions(&["invalid schema", "schema is too complex"])
    }

    pub(super) fn success(&self) -> Result<&Value, Fault> {
        let cause = self.error.clone().unwrap_or_else(|| format!("HTTP {}", self.status));
        Err(match (self.status, self.error.is_some()) {
            (200, false) if self.body.is_object() => return Ok(&self.body),
            (400 | 403, _) if self.mentions(&MODERATED) => ModelError::Declined(Usage::default()).into(),
            (400, _) if self.mentions(&BAD_KEY) => ModelError::Unauthorised(cause).into(),
            (400, _) if self.mentions(&["anthropic-workspace-id"]) => ModelError::Rejected(format!(
                "{cause}; set ANTHROPIC_WORKSPACE_ID, or the server's `workspace`"
            ))
            .into(),
            (401 | 403, _) => ModelError::Unauthorised(cause).into(),
            (429, _) if self.mentions(&MONEY) && self.retry_after.is_none() => {
                ModelError::Rejected(cause).into()
            }
            // It is larger than a whole minute's allowance.
            (429, _) if self.mentions(&["request too large"]) => ModelError::Overflow(cause).into(),
            (400 | 413 | 422, _) if self.status == 413 || self.mentions(&OVERFLOW) => {
                ModelError::Overflow(cause).into()
            }
            (408 | 429 | 500.., _) | (200, true) => ModelError::Failed {
                cause,
                retry_after: self.retry_after,
                // A proxy gives 504 for the one prompt whose answer is slow.
                is_overload: ![200, 500, 504].contains(&self.status),
            }
            .into(),
            (404, true) if self.mentions(&["model", "deployment"]) => Fault::NoSuchModel,
            (400 | 402 | 406.., true) | (422, _) => ModelError::Rejected(cause).into(),
            _ => Fault::OtherApi,
        })
    }
}
