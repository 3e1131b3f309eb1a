//! A model's answer, and finding the JSON in it, whatever thinking, prose or fences surround it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Value};

/// What a model answered. The cache holds it as JSON, so this is a stored format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Completion {
    pub text: String,
    /// The answer's tokens, if the prompt asked for odds and the server gives them. They may spell thinking that
    /// `text` lacks.
    pub tokens: Vec<Token>,
    /// Whether the answer used up its room before it ended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cut_off: bool,
}

/// One token of an answer, and how likely the model found it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub text: String,
    pub probability: f32,
    /// The likeliest tokens in its place, usually itself among them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<(String, f32)>,
}

impl From<&str> for Completion {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// Gives what follows a leading `<think>` block. An unclosed block is all of the answer, and leaves nothing.
pub fn without_thinking(answer: &str) -> &str {
    match answer.trim_start().strip_prefix("<think>") {
        Some(thinking) => thinking.split_once("</think>").map_or("", |(_, rest)| rest),
        None => answer,
    }
}

/// Finds the last JSON object in the answer that has an array under `key`.
pub fn find_object(answer: &str, key: &str) -> Option<Value> {
    let mut rest = without_thinking(answer);
    let mut found = None;
    while let Some(start) = rest.find('{') {
        let mut objects = Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let Some(Ok(object)) = objects.next() else {
            rest = &rest[start + 1..];
            continue;
        };
        if object[key].is_array() {
            found = Some(object);
        }
        rest = &rest[start + objects.byte_offset()..];
    }
    found
}

/// Gives the text that the tokens spell, and a function for the probability of those that lie strictly inside some
/// of its bytes. A token that closes an item also says whether another follows, which is no doubt about that item.
pub fn spelled_by(tokens: &[Token]) -> (String, impl Fn(Range<usize>) -> f64) {
    let mut text = String::new();
    let mut starts = Vec::new();
    for token in tokens {
        starts.push(text.len());
        text += &token.text;
    }
    let chance = move |bytes: Range<usize>| {
        let first = starts.partition_point(|start| *start <= bytes.start);
        let later = starts.iter().zip(tokens).skip(first);
        let inside = later.take_while(|(start, token)| **start + token.text.len() < bytes.end);
        inside.map(|(_, token)| f64::from(token.probability)).product()
    };
    (text, chance)
}

/// Gives the whole items of the last array under `key`, each with its bytes, even if the text ends before the array
/// does.
pub fn items_under(text: &str, key: &str) -> Vec<(Value, Range<usize>)> {
    let list = text.rfind(&format!("\"{key}\"")).and_then(|key| Some(key + text[key..].find('[')? + 1));
    let mut at = list.unwrap_or(text.len());
    let mut found = Vec::new();
    loop {
        at = text.len() - text[at..].trim_start_matches([' ', ',', '\n', '\t', '\r']).len();
        let mut items = Deserializer::from_str(&text[at..]).into_iter::<Value>();
        let Some(Ok(item)) = items.next() else { return found };
        found.push((item, at..at + items.byte_offset()));
        at += items.byte_offset();
    }
}
