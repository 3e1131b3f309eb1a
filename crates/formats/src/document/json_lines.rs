//! A file of documents, one JSON object each.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::{Document, DocumentError, Place};

#[derive(Deserialize)]
struct Record<'a> {
    id: Value,
    title: Option<String>,
    text: String,
    #[serde(borrow)]
    meta: Option<&'a RawValue>,
}

pub fn starts_with_a_record(bytes: &[u8]) -> bool {
    Deserializer::from_slice(bytes).into_iter::<Record>().next().is_some_and(|first| first.is_ok())
}

/// An object may also be spread over several lines, or stand in an array.
pub fn extract(file: &str) -> Result<Vec<Document>, DocumentError> {
    let invalid = |error: serde_json::Error| DocumentError::Record(error.line(), "is not valid JSON".into());
    let mut objects = Vec::new();
    for value in Deserializer::from_str(file).into_iter::<&RawValue>() {
        let value = value.map_err(invalid)?;
        objects.extend(serde_json::from_str::<Vec<&RawValue>>(value.get()).unwrap_or(vec![value]));
    }
    let mut ids = HashSet::new();
    let document = |object: &RawValue| {
        let refuse = |fault: String| {
            let offset = object.get().as_ptr().addr() - file.as_ptr().addr();
            DocumentError::Record(file[..offset].matches('\n').count() + 1, fault)
        };
        let unfit = |error: serde_json::Error| {
            refuse(format!(
                "does not fit ({})",
                error.to_string().split(" at line").next().unwrap_or_default()
            ))
        };
        if !object.get().starts_with('{') {
            return Err(refuse("is not an object".into()));
        }
        let Record { id, title, text, meta } = serde_json::from_str(object.get()).map_err(unfit)?;
        let id = match id {
            Value::String(id) if !id.is_empty() => id,
            Value::Number(id) => id.to_string(),
            _ => return Err(refuse("has an id that is empty, or neither text nor a number".into())),
        };
        if !ids.insert(id.clone()) {
            return Err(refuse(format!("repeats the id `{id}`")));
        }
        Ok(Document {
            place: Place::Record(id),
            title: title.unwrap_or_default(),
            text,
            blocks: Vec::new(),
            meta: meta.map(RawValue::to_string).unwrap_or_default(),
        })
    };
    objects.into_iter().map(document).collect()
}
