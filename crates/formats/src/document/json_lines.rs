//! A file of documents, one JSON object each.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::{Document, DocumentError};

#[derive(Deserialize)]
struct Record<'a> {
    id: Value,
    title: Option<String>,
    text: String,
    #[serde(borrow)]
    meta: Option<&'a RawValue>,
}

/// Objects may also be spread over several lines, or be the items of one array.
pub fn extract(file: &str) -> Result<Vec<Document>, DocumentError> {
    let invalid = |error: serde_json::Error| DocumentError::Record(error.line(), "is not valid JSON".into());
    let objects: Vec<&RawValue> = match file.trim_start().starts_with('[') {
        true => serde_json::from_str(file).map_err(invalid)?,
        false => Deserializer::from_str(file).into_iter().collect::<Result<_, _>>().map_err(invalid)?,
    };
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
            id: Some(id),
            title: title.unwrap_or_default(),
            text,
            blocks: Vec::new(),
            meta: meta.map(RawValue::to_string).unwrap_or_default(),
        })
    };
    objects.into_iter().map(document).collect()
}
