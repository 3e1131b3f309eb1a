//! The lines in a model's answer. Since a missing line is a removal, any doubt makes the whole answer unreadable.

use lectern_logic::syntax::{read, read_all};
use lectern_logic::{Line, Value};
use lectern_prompt::answer::{find_object, without_thinking};
use lectern_text::outline::list_marker;
use serde_json::Value as Json;

/// Or what is wrong, in words for the model.
pub fn entries(answer: &str) -> Result<Vec<Line>, String> {
    let entries = match find_object(answer, "lines") {
        Some(object) => {
            object["lines"].as_array().into_iter().flatten().map(from_json).collect::<Result<Vec<_>, _>>()?
        }
        None => without_thinking(answer).lines().map(from_text).collect::<Result<Vec<_>, _>>()?.concat(),
    };
    if entries.is_empty() { Err("the answer holds no line".into()) } else { Ok(entries) }
}

fn from_json(entry: &Json) -> Result<Line, String> {
    let part = |key: &str| {
        read(entry[key].as_str().ok_or(format!("{entry} has no {key}"))?)
            .map_err(|error| format!("{entry}: {}", error.message))
    };
    let mut items = vec![part("sentence")?, part("context")?];
    let strength = entry["strength"]
        .as_str()
        .map(|strength| strength.trim_start_matches(':'))
        .filter(|strength| *strength == "monotonic");
    items.extend(strength.map(|strength| {
        Value::Map(vec![(Value::Keyword("strength".into()), Value::Keyword(strength.into()))])
    }));
    Line::from_value(Value::Vector(items)).map_err(|problem| format!("{entry}: {problem}"))
}

fn from_text(written: &str) -> Result<Vec<Line>, String> {
    let text = written.trim();
    let text = text
        .strip_prefix("```")
        .map_or(text, |rest| rest.trim_start_matches(|c: char| c == '`' || c.is_ascii_alphanumeric()));
    let text = text.strip_suffix("```").map_or(text, |rest| rest.trim_end_matches('`')).trim();
    let text = text[list_marker(text).map_or(0, str::len)..].trim_start();
    if text.starts_with('[') {
        let entry = |value: Result<(_, Value), lectern_logic::syntax::SyntaxError>| {
            Line::from_value(value.map_err(|error| error.message)?.1).map_err(|problem| problem.message)
        };
        return read_all(text)
            .map(entry)
            .collect::<Result<_, _>>()
            .map_err(|fault: String| format!("{text}: {fault}"));
    }
    match !text.starts_with(';') && (text.starts_with('(') || text.contains("[(")) {
        true => Err(format!("{text}: write each line alone, as [sentence Context]")),
        false => Ok(Vec::new()),
    }
}
