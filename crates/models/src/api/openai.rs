//! OpenAI's chat completions, which vLLM and llama.cpp also serve.

use lectern_prompt::Prompt;
use serde_json::{Value, json};

use super::{Ending, Fault, Quirk, Quirks, Request, count, messages, rivals, unbounded, without_nulls};
use crate::Usage;

/// Writes the body of a request for an answer.
pub fn request(request: &Request, prompt: &Prompt, temperature: Option<f64>, quirks: &Quirks) -> Value {
    let refuses = |parameter: &'static str| quirks.contains(&Quirk::Refuses(parameter));
    let format = |schema: &Value| {
        let schema =
            if quirks.contains(&Quirk::RefusesArrayBounds) { unbounded(schema) } else { schema.clone() };
        json!({"type": "json_schema", "json_schema": {"name": "answer", "strict": true, "schema": schema}})
    };
    let schema = if refuses("response_format") { None } else { prompt.schema() };
    let cap = if refuses("max_tokens") { "max_completion_tokens" } else { "max_tokens" };
    let thinking = json!({"enable_thinking": request.thinking_tokens > 0});
    let thinking = if refuses("chat_template_kwargs") { Value::Null } else { thinking };
    let rivals = rivals(prompt, quirks);
    without_nulls(json!({
        "model": request.model,
        "messages": messages(prompt),
        "response_format": schema.map(format),
        cap: request.output_tokens(prompt, quirks),
        "temperature": temperature,
        "logprobs": rivals.map(|_| true),
        // llama.cpp gives no odds at all when it is asked for no rivals.
        "top_logprobs": rivals.map(|count| count.max(1)),
        "chat_template_kwargs": thinking,
    }))
}

/// Reads how an answer ended, its text and its cost. It gives `None` for another API's reply.
pub fn reply(body: &Value) -> Option<(Ending, String, Usage)> {
    let choice = body["choices"].get(0)?;
    let (message, counted) = (&choice["message"], &body["usage"]);
    let is_blank = |text: &Value| text.as_str().is_none_or(|text| text.trim().is_empty());
    // Gemini shows no thinking, and does not count it as output either.
    let has_thought = !is_blank(&message["reasoning_content"])
        || !is_blank(&message["reasoning"])
        || count(&counted["completion_tokens_details"]["reasoning_tokens"]) > 0
        || counted["completion_tokens"] == 0;
    let ending = match choice["finish_reason"].as_str() {
        _ if message["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty()) => Ending::Declined,
        Some("stop") => Ending::Normal,
        Some("length") if has_thought && is_blank(&message["content"]) => Ending::OnlyThought,
        Some("length") => Ending::CutOff,
        Some(reason) if reason.starts_with("content_filter") => Ending::Declined,
        _ => Ending::Other,
    };
    let usage = Usage {
        prompt_tokens: count(&counted["prompt_tokens"]),
        answer_tokens: count(&counted["completion_tokens"]),
    };
    Some((ending, message["content"].as_str().unwrap_or_default().into(), usage))
}

/// Finds the model's largest window in a server's list. A name that is not listed may still be served: Azure lists
/// its base models, and is asked by a deployment's name.
pub fn window(listed: &Value, model: &str) -> Result<Option<u64>, Fault> {
    let found = entry(listed["data"].as_array().ok_or(Fault::OtherApi)?, model);
    Ok(found.and_then(|found| found["max_model_len"].as_u64().or(found["meta"]["n_ctx"].as_u64())))
}

/// Gives what stands in for a digest, which this API lacks. llama.cpp names its file and gives its size, and vLLM
/// says where it loaded the weights from.
pub fn digest(listed: &Value, model: &str) -> Option<String> {
    let found = entry(listed["data"].as_array()?, model)?;
    match (found["meta"]["size"].as_u64(), found["root"].as_str()) {
        (Some(size), _) => Some(format!("{} {size}", found["id"])),
        (None, root) => root.map(Into::into),
    }
}

/// Finds a model in a server's list. llama.cpp serves its one model under any name.
fn entry<'a>(models: &'a [Value], model: &str) -> Option<&'a Value> {
    models.iter().find(|found| found["id"] == model || found["owned_by"] == "llamacpp")
}
