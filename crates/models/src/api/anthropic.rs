//! Anthropic's messages API.

use lectern_prompt::Prompt;
use serde_json::{Value, json};

use super::{Ending, Quirk, Quirks, Request, count, messages, unbounded, without_nulls};
use crate::Usage;

const HIGHEST_TEMPERATURE: f64 = 1.0;

/// Writes the body of a request for an answer.
pub fn request(request: &Request, prompt: &Prompt, temperature: Option<f64>, quirks: &Quirks) -> Value {
    let mut messages = messages(prompt);
    let system = messages.remove(0);
    // All but the last message is the same from prompt to prompt. The instructions alone are too short to be cached.
    if let [.., last_shared, _] = &mut messages[..] {
        last_shared["content"] =
            json!([{"type": "text", "text": last_shared["content"], "cache_control": {"type": "ephemeral"}}]);
    }
    let schema = if quirks.contains(&Quirk::Refuses("output_config")) { None } else { prompt.schema() };
    without_nulls(json!({
        "model": request.model,
        "system": [{"type": "text", "text": system["content"], "cache_control": {"type": "ephemeral"}}],
        "messages": messages,
        "max_tokens": request.output_tokens(prompt, quirks),
        "output_config": schema.map(|schema| json!({"format": {"type": "json_schema", "schema": unbounded(schema)}})),
        "temperature": temperature.map(|own| own.min(HIGHEST_TEMPERATURE)),
    }))
}

/// Reads how an answer ended, its text and its cost. It gives `None` for another API's reply.
pub fn reply(body: &Value) -> Option<(Ending, String, Usage)> {
    let blocks = body["content"].as_array()?.iter().filter(|block| block["type"] == "text");
    let ending = match body["stop_reason"].as_str() {
        Some("end_turn") => Ending::Normal,
        Some("max_tokens" | "model_context_window_exceeded") => Ending::CutOff,
        Some("schema_enforcement_failed") => Ending::Unmatched,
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
