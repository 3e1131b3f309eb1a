//! Reading the answer to a window.

use std::ops::Range;

use lectern_logic::syntax::read;
use lectern_logic::{Strength, Value};
use lectern_prompt::answer::Completion;
use lectern_text::flow::clipped;
use serde_json::Value as Json;

use crate::lists::object_with_list;
use crate::strategy::{Draft, RawFact, Statement, WrittenTime};

/// The member of the answer that lists its sentences.
pub const KEY: &str = "candidates";

/// Gives a draft of just what the answer says, or `None` if it holds no list, or only items that cannot be read. A
/// unit counts only if it is one of those `shown`.
pub fn read_answer(said: &Completion, shown: &Range<usize>) -> Option<Draft> {
    let object = object_with_list(said, KEY)?;
    let unit =
        |entry: &Json| usize::try_from(entry["segment"].as_u64()?).ok().filter(|index| shown.contains(index));
    let fact = |entry: &Json| {
        let is_list = |value: &Value| matches!(value, Value::List(items) if !items.is_empty());
        let sentence = read(entry["sentence"].as_str()?).ok().filter(is_list)?;
        let ranks = [("high", 0.9), ("medium", 0.6), ("low", 0.3)];
        let confidence =
            ranks.into_iter().find(|(word, _)| entry["confidence"] == *word).map(|(_, rank)| rank);
        let strength = if entry["strength"] == "monotonic" { Strength::Monotonic } else { Strength::Default };
        let time = entry["time"].as_array().map(|parts| {
            let [from, until, words] =
                [0, 1, 2].map(|place| parts.get(place).and_then(Json::as_str).unwrap_or_default().into());
            WrittenTime { from, until, words }
        });
        Some(RawFact {
            unit: unit(entry),
            statement: Statement::Written { sentence, strength, confidence, time },
        })
    };
    let notes = |list: &str, field: &'static str| {
        let note = |entry: &Json| {
            Some((unit(entry)?, entry[field].as_str().unwrap_or_default().replace('\0', "\u{FFFD}")))
        };
        Vec::from_iter(object[list].as_array().into_iter().flatten().filter_map(note))
    };
    let lacking = notes("lacking", "words").into_iter().map(|(unit, words)| (unit, clipped(&words)));
    let entries = object[KEY].as_array()?;
    let facts = Vec::from_iter(entries.iter().filter_map(fact));
    if facts.is_empty() && !entries.is_empty() {
        return None;
    }
    Some(Draft {
        unreadable: entries.len() - facts.len(),
        facts,
        reasons: notes("untranslated", "reason").into_iter().collect(),
        lacking: lacking.filter(|(_, words)| !words.is_empty()).collect(),
        ..Draft::default()
    })
}
