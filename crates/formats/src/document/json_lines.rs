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

/// Gives a document for each object. An object may also be spread over several lines, or stand in an array.
pub fn extract(file: &str) -> Result<Vec<Document>, DocumentError> {
    let invalid = |error: serde_json::Error| DocumentError::Record(error.line(), "is not valid JSON".into());
    let mut objects = Vec::<&RawValue>::new();
    for value in Deserializer::from_str(file).into_iter::<&RawValue>() {
        let value = value.map_err(invalid)?;
        objects.extend(serde_json::from_str::<Vec<&RawValue>>(value.get()).unwrap_or(vec![value]));
    }
    let mut ids = HashSet::new();
    let line_of =
        |object: &str| file[..object.as_ptr().addr() - file.as_ptr().addr()].matches('\n').count() + 1;
    let read = |object: &str| {
        document(object, &mut ids).map_err(|fault| DocumentError::Record(line_of(object), fault))
    };
    objects.into_iter().map(RawValue::get).map(read).collect()
}

/// Reads one object, whose id must not be among `ids` yet. An error is worded to follow "line 3".
fn document(object: &str, ids: &mut HashSet<String>) -> Result<Document, String> {
    if !object.starts_with('{') {
        return Err("is not an object".into());
    }
    let Record { id, title, text, meta } = serde_json::from_str(object).map_err(|error| {
        format!("does not fit ({})", error.to_string().split(" at line").next().unwrap_or_default())
    })?;
    let id = match id {
        Value::String(id) if !id.is_empty() => id,
        Value::Number(id) => id.to_string(),
        _ => return Err("has an id that is empty, or neither text nor a number".into()),
    };
    if !ids.insert(id.clone()) {
        return Err(format!("repeats the id `{id}`"));
    }
    let title = title.unwrap_or_default();
    let meta = meta.map(RawValue::to_string).unwrap_or_default();
    Ok(Document { place: Place::Record(id), title, text, blocks: Vec::new(), meta })
}

/// Says whether a file's first JSON value has an `id` and a `text`.
pub fn starts_with_a_record(bytes: &[u8]) -> bool {
    Deserializer::from_slice(bytes).into_iter::<Record>().next().is_some_and(|first| first.is_ok())
}
