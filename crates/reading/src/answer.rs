//! A model's answer, and finding the JSON in it, whatever thinking, prose or fences surround it.

use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Value};

/// The cache holds it as JSON, so this is a stored format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Said {
    pub text: String,
    /// Empty unless the prompt asked for odds and the server gives them. They may spell thinking that `text` lacks.
    pub tokens: Vec<Token>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub text: String,
    pub probability: f32,
    /// The likeliest tokens in its place, usually itself among them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<(String, f32)>,
}

impl From<&str> for Said {
    fn from(text: &str) -> Self {
        Self { text: text.into(), tokens: Vec::new() }
    }
}

/// An unclosed block of thinking is all of the answer.
pub(crate) fn without_thinking(answer: &str) -> &str {
    match answer.trim_start().strip_prefix("<think>") {
        Some(thinking) => thinking.split_once("</think>").map_or("", |(_, rest)| rest),
        None => answer,
    }
}

/// The last object that has an array under `key`.
pub(crate) fn find_object(answer: &str, key: &str) -> Option<Value> {
    let (mut rest, mut found) = (without_thinking(answer), None);
    while let Some(start) = rest.find('{') {
        let mut objects = Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let read = match objects.next() {
            Some(Ok(object)) => {
                found = Some(object).filter(|object| object[key].is_array()).or(found);
                objects.byte_offset()
            }
            _ => 1,
        };
        rest = &rest[start + read..];
    }
    found
}
