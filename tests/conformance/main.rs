//! Runs the language's cases through the real services and Postgres. `LECTERN_CASES` names another folder
//! of cases.

mod critic;
mod reader;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use lectern_api::kb::{CheckRequest, CheckResponse, CheckedLine};
use lectern_api::logic::{Coinage, Correction, Sentex, VerdictRow};
use lectern_logic::{Line, Sentence};
use lectern_testkit::{Lectern, Reply, ScriptedModel, Stack};
use serde_json::{Value, json};

const KINDS: [&str; 6] = ["verdicts", "same", "batches", "text", "reading", "selection"];
/// The fields whose lines are stored ones.
const STORED: [&str; 4] = ["contradicts", "evidence", "remove", "shown"];

struct Runner {
    stack: Stack,
    fixture: String,
}

#[tokio::main]
async fn main() -> ExitCode {
    // Test runners ask each binary for its tests first.
    if std::env::args().any(|argument| argument == "--list") {
        return ExitCode::SUCCESS;
    }
    let own_cases = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases");
    let folder = std::env::var_os("LECTERN_CASES")
        .filter(|folder| !folder.is_empty())
        .map_or_else(own_cases, PathBuf::from);
    let read = |name: &str| {
        std::fs::read_to_string(folder.join(name))
            .map_err(|error| format!("{}: {error}", folder.join(name).display()))
    };
    let mut cases: Vec<(&str, Value)> = Vec::new();
    for kind in KINDS {
        let file = read(&format!("{kind}.jsonl")).unwrap();
        cases.extend(
            file.lines()
                .filter(|line| !line.trim().is_empty())
                .map(|line| (kind, serde_json::from_str(line).unwrap())),
        );
    }
    let answers = Arc::new(Mutex::new(Vec::new()));
    let models = cases.iter().map(|(_, case)| model_of(case)).collect();
    let runner = Runner { stack: start(models, answers.clone()).await, fixture: read("fixture.kb").unwrap() };
    runner.stack.store(&runner.fixture).await;

    let (mut passed, mut failed) = (0, 0);
    for (kind, case) in &cases {
        *answers.lock().unwrap() = case["answers"].as_array().cloned().unwrap_or_default();
        let actual = match *kind {
            "verdicts" => runner.verdict(case).await,
            "same" => runner.same(case).await,
            "batches" => runner.batch(case).await,
            "text" => runner.text(case).await,
            "reading" => runner.reading(case).await,
            _ => runner.selection(case).await,
        };
        let differences = runner.differences(case, &actual).await;
        differences.iter().for_each(|difference| println!("FAILED {kind} {}: {difference}", case["id"]));
        *if differences.is_empty() { &mut passed } else { &mut failed } += 1;
    }
    println!("{passed} passed, {failed} failed");
    if failed == 0 && passed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Every other field of a case is an expectation. A selection's case gives `select`, and expects `add` and `remove`.
fn is_input(case: &Value, field: &str) -> bool {
    let inputs =
        "id origin line pick a b text context max_relations max_types answers strategy num_ctx select";
    inputs.split(' ').any(|input| input == field)
        || ["add", "remove"].contains(&field) && case.get("select").is_none()
}

/// Each model is named after its strategy and its window.
fn model_of(case: &Value) -> String {
    format!("{}-{}", case["strategy"].as_str().unwrap_or("open"), case["num_ctx"].as_u64().unwrap_or(8192))
}

/// The scripted model gives the answers in turn, and repeats the last.
async fn start(models: BTreeSet<String>, answers: Arc<Mutex<Vec<Value>>>) -> Stack {
    let model = ScriptedModel::answering(move |_, _| {
        let mut answers = answers.lock().unwrap();
        let answer = if answers.len() > 1 { answers.remove(0) } else { answers[0].clone() };
        answer.as_str().map_or(Reply::Refusal, |text| Reply::Text(text.into()))
    });
    let model = model.await;
    let entry = |name: &String| {
        let (strategy, window) = name.split_once('-').unwrap();
        format!(
            "models.{name} = {{api = 'openai', strategy = '{strategy}', window = {window}, servers = [{{url = '{}'}}]}}\n",
            model.url
        )
    };
    let catalog = format!(
        "default = '{}'\n{}",
        models.last().expect("some cases"),
        String::from_iter(models.iter().map(entry))
    );
    let settings = |lectern: Lectern| {
        lectern.write("models.toml", catalog);
        // Cases script different answers to one prompt.
        lectern
            .with("LECTERN_MODEL_URL", "")
            .with("LECTERN_MODELS_FILE", "models.toml")
            .with("LECTERN_NO_CACHE", "1")
    };
    Stack::configured(env!("CARGO_BIN_EXE_lectern"), model, settings).await
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

fn lines(sentexes: &[Sentex]) -> Value {
    sentexes.iter().map(|sentex| sentex.line.as_str()).collect()
}

fn correction(correction: &Correction) -> Value {
    json!({
        "rule": correction.rule,
        "rules": correction.rules,
        "to": correction.to.as_ref().map(|to| &to.text),
        "alternatives": Vec::from_iter(correction.alternatives.iter().map(|shape| &shape.text)),
        "confidence": correction.confidence().as_str_name().trim_start_matches("CONFIDENCE_").to_lowercase(),
    })
}

fn coinage(coinage: &Coinage) -> Value {
    json!({"predicate": coinage.predicate, "arity": coinage.arity, "role": Some(&coinage.role).filter(|role| !role.is_empty()), "kind": coinage.kind})
}

impl Runner {
    /// The cases give each line's own problems, and not what it does to other lines.
    async fn check(&self, lines: &[&str], pick: Option<i64>, remove: Vec<u64>) -> CheckResponse {
        let lines = lines
            .iter()
            .map(|line| CheckedLine {
                line: (*line).into(),
                pick: pick.map(|pick| pick as i32),
                mentions: Vec::new(),
            })
            .collect();
        self.stack
            .kb()
            .check(CheckRequest {
                kb: "default".into(),
                lines,
                remove,
                allow_breaking: true,
                ..CheckRequest::default()
            })
            .await
            .unwrap()
            .into_inner()
    }

    async fn row(&self, line: &str, pick: Option<i64>) -> VerdictRow {
        self.check(&[line], pick, Vec::new()).await.rows.remove(0)
    }

    async fn are_one(&self, a: &str, b: &str) -> bool {
        self.check(&[a, b], None, Vec::new()).await.rows[1].repeats == Some(0)
    }

    async fn handles(&self, lines: &[&str]) -> Vec<u64> {
        let mut handles = Vec::new();
        for line in lines {
            handles.push(
                self.row(line, None).await.same_as.and_then(|stored| stored.handle()).unwrap_or(u64::MAX),
            );
        }
        handles
    }

    /// A field that a case lacks is not compared, at any depth. A stored line stands for its sentex, so it is
    /// compared by sameness, strength and wrappers.
    async fn agrees(&self, expected: &Value, actual: &Value, is_stored: bool) -> bool {
        let held_as = |line: &str| {
            let line = Line::parse(line).ok()?;
            Some((
                line.strength().ok()?.unwrap_or_default(),
                Sentence::parse(&line.sentence).ok()?.wrappers(),
            ))
        };
        let pairs: Vec<_> = match (expected, actual) {
            (Value::String(a), Value::String(b)) if is_stored && a != b => {
                return held_as(a) == held_as(b) && self.are_one(a, b).await;
            }
            (Value::Object(fields), Value::Object(_)) => fields
                .iter()
                .map(|(name, field)| (field, &actual[name], is_stored || STORED.contains(&name.as_str())))
                .collect(),
            (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
                a.iter().zip(b).map(|(a, b)| (a, b, is_stored)).collect()
            }
            _ => return expected == actual,
        };
        for (expected, actual, is_stored) in pairs {
            if !Box::pin(self.agrees(expected, actual, is_stored)).await {
                return false;
            }
        }
        true
    }

    async fn differences(&self, case: &Value, actual: &Value) -> Vec<String> {
        let mut differences = Vec::from_iter(
            (actual["edit_agrees"] == false).then(|| "the edit and the check disagree".to_owned()),
        );
        for (field, expected) in case.as_object().unwrap().iter().filter(|(field, _)| !is_input(case, field))
        {
            let Some(actual) = actual.get(field) else {
                differences.push(format!("{field} is expected, and the runner does not give it"));
                continue;
            };
            if !self.agrees(expected, actual, STORED.contains(&field.as_str())).await {
                differences.push(format!("{field} is {actual}, not {expected}"));
            }
        }
        differences
    }
}
