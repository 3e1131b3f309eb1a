//! Finding the JSON in a model's answer, whatever thinking, prose or fences surround it.

use serde_json::{Deserializer, Value};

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
