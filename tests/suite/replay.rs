//! Real models' answers to the documents in `tests/replay`, replayed through all that follows the model.
//!
//! An answer is found by its question alone, so that a change to the instructions needs no new recording.
//! `docs/contributing.md` says how to make one.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use lectern_logic::words::hexadecimal;
use lectern_testkit::{Reply, ScriptedModel, Stack};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{LECTERN, PEOPLE, in_checkout};

const FILES: [&str; 5] = [
    "examples/harbour.md",
    "tests/replay/guild.md",
    "tests/replay/roster.csv",
    "tests/replay/towns.html",
    "tests/replay/test.jsonl",
];

/// The last question and the form of its answer. One about a relation's places follows the entry that it is about.
fn key_of(request: &Value) -> String {
    let mut messages =
        request["messages"].as_array().unwrap().iter().rev().map(|message| &message["content"]);
    let last = messages.next().unwrap();
    let entry = messages.nth(1).filter(|_| last.as_str().unwrap().starts_with("<pattern>"));
    hexadecimal(&Sha256::digest(json!([last, entry, request["format"]]).to_string())[..8])
}

/// Without what differs from run to run, or is never read.
fn trim(answer: &mut Value) {
    match answer {
        Value::Object(fields) => {
            fields.retain(|name, _| name != "bytes" && name != "created_at" && !name.ends_with("_duration"));
            fields.values_mut().for_each(trim);
        }
        Value::Array(items) => items.iter_mut().for_each(trim),
        _ => {}
    }
}

async fn ask(url: &str, request: &Value) -> Value {
    let mut request = request.clone();
    request["model"] = std::env::var("LECTERN_TEST_RECORD_MODEL").unwrap().into();
    let answer = lectern_testkit::client().post(url).json(&request).send().await.unwrap();
    let mut answer = answer.error_for_status().unwrap().json().await.unwrap();
    trim(&mut answer);
    answer
}

/// The report of `lectern eval`.
async fn replayed(strategy: &str, api: &str) -> Value {
    let path = in_checkout(&format!("tests/replay/{strategy}.jsonl"));
    let live = std::env::var("LECTERN_TEST_RECORD_URL").ok();
    let recorded = if live.is_some() { String::new() } else { std::fs::read_to_string(&path).unwrap() };
    let answers = recorded.lines().map(|line| serde_json::from_str::<(String, Value)>(line).unwrap());
    let answers = Arc::new(Mutex::new(BTreeMap::from_iter(answers)));
    let (url, kept) = (live.clone(), answers.clone());
    let model = ScriptedModel::answering(move |request, _| {
        if let Some(url) = &url {
            let answer =
                tokio::task::block_in_place(|| tokio::runtime::Handle::current().block_on(ask(url, request)));
            kept.lock().unwrap().insert(key_of(request), answer);
        }
        let answer = kept.lock().unwrap().get(&key_of(request)).cloned();
        answer.map_or(Reply::Text(String::new()), |answer| Reply::Raw(200, answer))
    });
    let stack = Stack::configured(LECTERN, model.await, |lectern| {
        lectern
            .with("LECTERN_MODEL_STRATEGY", strategy)
            .with("LECTERN_MODEL_API", api)
            .with("LECTERN_NO_SUPPORT_CHECK", "0")
    });
    let stack = stack.await;
    stack.lectern.write("gold/people.kb", PEOPLE);
    for file in FILES {
        stack.lectern.write(
            &format!("gold/{}", file.rsplit('/').next().unwrap()),
            std::fs::read(in_checkout(file)).unwrap(),
        );
    }
    let output = stack.lectern.command(&["eval", "gold", "--json"]).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let answers = answers.lock().unwrap();
    if live.is_some() {
        std::fs::write(path, String::from_iter(answers.iter().map(|entry| format!("{}\n", json!(entry)))))
            .unwrap();
    }
    for request in stack.model.requests() {
        let last = request["messages"].as_array().unwrap().last().unwrap();
        assert!(
            answers.contains_key(&key_of(&request)),
            "no answer is recorded for {last}; record them again"
        );
    }
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Of all rows and then of the unflagged: at least so many are right, and at most so many are wrong.
fn assert_no_worse(report: &Value, bounds: [(u64, u64); 2]) {
    for (rows, (least_right, most_wrong)) in ["all", "unflagged"].into_iter().zip(bounds) {
        let [right, read] = ["correct", "read"].map(|count| report[rows]["strict"][count].as_u64().unwrap());
        assert!(right >= least_right && read - right <= most_wrong, "{rows}: {report:#}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn guided_makes_no_less_of_a_small_models_answers() {
    assert_no_worse(&replayed("guided", "ollama").await, [(32, 7), (31, 2)]);
}

#[tokio::test(flavor = "multi_thread")]
async fn open_makes_no_less_of_a_large_models_answers() {
    assert_no_worse(&replayed("open", "openai").await, [(35, 0), (35, 0)]);
}
