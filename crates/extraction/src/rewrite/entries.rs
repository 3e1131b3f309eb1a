//! The lines in a model's answer. Since a missing line is a removal, any doubt makes the whole answer unreadable.

use lectern_logic::syntax::{read, read_all};
use lectern_logic::{Line, Value};
use lectern_prompt::answer::{find_object, without_thinking};
use lectern_text::outline::list_marker;
use serde_json::Value as Json;

/// Reads the lines of an answer in JSON or in plain text, or else says what is wrong, in words for the model.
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
    if entry["strength"].as_str().is_some_and(|strength| strength.trim_start_matches(':') == "monotonic") {
        items.push(Value::Map(vec![(Value::Keyword("strength".into()), Value::Keyword("monotonic".into()))]));
    }
    Line::from_value(Value::Vector(items)).map_err(|problem| format!("{entry}: {problem}"))
}

/// Reads one row of a plain answer, less any code fence or list marker. A row of prose or a comment has no lines.
fn from_text(written: &str) -> Result<Vec<Line>, String> {
    let text = written.trim();
    let text = text
        .strip_prefix("```")
        .map_or(text, |rest| rest.trim_start_matches(|c: char| c == '`' || c.is_ascii_alphanumeric()));
    let text = text.strip_suffix("```").map_or(text, |rest| rest.trim_end_matches('`')).trim();
    let text = text[list_marker(text).map_or(0, str::len)..].trim_start();
    let mut lines = Vec::new();
    if text.starts_with('[') {
        for item in read_all(text) {
            let (_, value) = item.map_err(|error| format!("{text}: {}", error.message))?;
            lines.push(Line::from_value(value).map_err(|problem| format!("{text}: {}", problem.message))?);
        }
    } else if !text.starts_with(';') && (text.starts_with('(') || text.contains("[(")) {
        return Err(format!("{text}: write each line alone, as [sentence Context]"));
    }
    Ok(lines)
}
