//! Finding the JSON in a model's answer, whatever thinking, prose or fences surround it.

use serde_json::{Deserializer, Value};

/// The array under `key` in the last object that has one.
pub fn find_array(answer: &str, key: &str) -> Option<Vec<Value>> {
    let mut rest = match answer.trim_start().strip_prefix("<think>") {
        Some(thinking) => thinking.split_once("</think>")?.1,
        None => answer,
    };
    let mut found = None;
    while let Some(start) = rest.find('{') {
        let mut objects = Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let read = match objects.next() {
            Some(Ok(mut object)) => {
                if let Some(Value::Array(items)) = object.get_mut(key).map(Value::take) {
                    found = Some(items);
                }
                objects.byte_offset()
            }
            _ => 1,
        };
        rest = &rest[start + read..];
    }
    found
}
