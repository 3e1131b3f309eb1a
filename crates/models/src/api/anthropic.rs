//! Anthropic's messages API.

use std::collections::BTreeSet;

use lectern_prompt::Prompt;
use serde_json::{Value, json};

use super::{Ending, Request, count, messages, without_nulls};
use crate::Usage;

/// A schema that bounds an array is refused.
fn unbounded(schema: &Value) -> Value {
    let Some(fields) = schema.as_object() else { return schema.clone() };
    let is_bound = |key: &str| schema["type"] == "array" && ["minItems", "maxItems"].contains(&key);
    Value::Object(
        fields
            .iter()
            .filter(|(key, _)| !is_bound(key))
            .map(|(key, value)| (key.clone(), unbounded(value)))
            .collect(),
    )
}

pub fn request(
    request: &Request,
    prompt: &Prompt,
    temperature: Option<f64>,
    unwanted: &BTreeSet<&str>,
) -> Value {
    let mut messages = messages(prompt);
    let system = messages.remove(0);
    without_nulls(json!({
        "model": request.model,
        "system": [{"type": "text", "text": system["content"], "cache_control": {"type": "ephemeral"}}],
        "messages": messages,
        "max_tokens": request.output_tokens(prompt),
        "output_config": prompt.schema().filter(|_| !unwanted.contains("output_config")).map(|schema| json!({"format": {"type": "json_schema", "schema": unbounded(schema)}})),
        "temperature": temperature,
    }))
}

pub fn reply(body: &Value) -> Option<(Ending, String, Usage)> {
    let blocks = body["content"].as_array()?.iter().filter(|block| block["type"] == "text");
    let ending = match body["stop_reason"].as_str() {
        Some("end_turn") => Ending::Normal,
        Some("max_tokens" | "model_context_window_exceeded") => Ending::CutOff,
        Some("refusal") => Ending::Declined,
        _ => Ending::Other,
    };
    // `input_tokens` leaves out what was cached.
    let input = ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"]
        .map(|part| count(&body["usage"][part]));
    let usage =
        Usage { prompt_tokens: input.iter().sum(), answer_tokens: count(&body["usage"]["output_tokens"]) };
    Some((ending, blocks.filter_map(|block| block["text"].as_str()).collect(), usage))
}
