//! Ollama's native API. Its OpenAI-compatible route cannot be told not to truncate.

use std::collections::BTreeSet;

use lectern_prompt::Prompt;
use serde_json::{Value, json};

use super::{Ending, Request, count, messages, rivals, without_nulls};
use crate::Usage;

pub fn request(
    request: &Request,
    prompt: &Prompt,
    temperature: Option<f64>,
    unwanted: &BTreeSet<&str>,
) -> Value {
    let rivals = rivals(prompt, unwanted);
    let options = json!({
        "temperature": temperature,
        // A penalty on repeats would steer the model away from copying names.
        "repeat_penalty": 1,
        "num_ctx": request.window,
        "num_predict": request.output_tokens(prompt),
        "num_thread": request.threads,
    });
    without_nulls(json!({
        "model": request.model,
        "messages": messages(prompt),
        "format": prompt.schema(),
        "logprobs": rivals.map(|_| true),
        "top_logprobs": rivals,
        "stream": false,
        "think": request.thinking_tokens > 0,
        "truncate": false,
        "shift": false,
        "options": without_nulls(options),
    }))
}

pub fn reply(body: &Value) -> Option<(Ending, String, Usage)> {
    let ending = match (body["done"].as_bool()?, body["done_reason"].as_str()) {
        (true, Some("stop")) => Ending::Normal,
        (true, Some("length")) => Ending::CutOff,
        // It gives up on an answer that repeats one token, and says no more than `done: false`.
        _ => Ending::Other,
    };
    let usage =
        Usage { prompt_tokens: count(&body["prompt_eval_count"]), answer_tokens: count(&body["eval_count"]) };
    Some((ending, body["message"]["content"].as_str().unwrap_or_default().into(), usage))
}

pub fn window(shown: &Value) -> Option<u64> {
    let facts = &shown["model_info"];
    facts[format!("{}.context_length", facts["general.architecture"].as_str()?)].as_u64()
}

/// A name without a tag stands for the tag `latest`.
pub fn digest(listed: &Value, model: &str) -> Option<String> {
    let is_meant = |name: &str| {
        name.eq_ignore_ascii_case(model) || name.eq_ignore_ascii_case(&format!("{model}:latest"))
    };
    let found =
        listed["models"].as_array()?.iter().find(|found| found["name"].as_str().is_some_and(is_meant))?;
    Some(found["digest"].as_str()?.into())
}
