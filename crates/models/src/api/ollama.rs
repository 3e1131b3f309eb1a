//! Ollama's native API. Its OpenAI-compatible route cannot be told not to truncate.

use lectern_prompt::Prompt;
use serde_json::{Value, json};

use super::{Ending, Quirks, Request, count, messages, rivals, without_nulls};
use crate::Usage;

/// Writes the body of a request for an answer.
pub fn request(request: &Request, prompt: &Prompt, temperature: Option<f64>, quirks: &Quirks) -> Value {
    let rivals = rivals(prompt, quirks);
    // gpt-oss always thinks, and takes only a level.
    let thinks = request.thinking_tokens > 0;
    let think = if !thinks && request.model.contains("gpt-oss") { json!("low") } else { json!(thinks) };
    let options = json!({
        "temperature": temperature,
        // A penalty on repeats would steer the model away from copying names.
        "repeat_penalty": 1,
        "num_ctx": request.window,
        "num_predict": request.output_tokens(prompt, quirks),
        "num_thread": request.threads,
    });
    without_nulls(json!({
        "model": request.model,
        "messages": messages(prompt),
        "format": prompt.schema(),
        "logprobs": rivals.map(|_| true),
        "top_logprobs": rivals,
        "stream": false,
        "think": think,
        "truncate": false,
        "shift": false,
        "options": without_nulls(options),
    }))
}

/// Reads how an answer ended, its text and its cost. It gives `None` for another API's reply.
pub fn reply(body: &Value) -> Option<(Ending, String, Usage)> {
    let has = |part: &str| body["message"][part].as_str().is_some_and(|text| !text.trim().is_empty());
    // A cap of a few tokens may end within the marks that open the thinking, so that nothing at all is given.
    let has_only_thought = !has("content")
        && (has("thinking") || body["model"].as_str().is_some_and(|name| name.contains("gpt-oss")));
    let ending = match (body["done"].as_bool()?, body["done_reason"].as_str()) {
        (true, Some("stop")) => Ending::Normal,
        (true, Some("length")) if has_only_thought => Ending::OnlyThought,
        (true, Some("length")) => Ending::CutOff,
        // It gives up on an answer that repeats one token, and says no more than `done: false`.
        _ => Ending::Other,
    };
    let usage =
        Usage { prompt_tokens: count(&body["prompt_eval_count"]), answer_tokens: count(&body["eval_count"]) };
    Some((ending, body["message"]["content"].as_str().unwrap_or_default().into(), usage))
}

/// Finds the model's largest window in the reply from `api/show`.
pub fn window(shown: &Value) -> Option<u64> {
    let facts = &shown["model_info"];
    facts[format!("{}.context_length", facts["general.architecture"].as_str()?)].as_u64()
}

/// Finds the model's digest in the reply from `api/tags`. A name without a tag stands for the tag `latest`.
pub fn digest(listed: &Value, model: &str) -> Option<String> {
    let is_meant = |name: &str| {
        name.eq_ignore_ascii_case(model) || name.eq_ignore_ascii_case(&format!("{model}:latest"))
    };
    let found =
        listed["models"].as_array()?.iter().find(|found| found["name"].as_str().is_some_and(is_meant))?;
    Some(found["digest"].as_str()?.into())
}
