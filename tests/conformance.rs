//! Runs the language's cases through the real services and Postgres. `LECTERN_CASES` names another folder
//! of cases. Those of `verdicts`, `same` and `batches` are covered.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lectern_api::kb::{CheckRequest, CheckResponse, CheckedLine, CreateKnowledgeBaseRequest, EditRequest};
use lectern_api::logic::{Coinage, Correction, Problem, Sentex, Verdict, VerdictRow};
use lectern_logic::Line;
use lectern_testkit::Stack;
use serde_json::{Value, json};

const KINDS: [&str; 3] = ["verdicts", "same", "batches"];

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
    let runner = Runner {
        stack: Stack::start(env!("CARGO_BIN_EXE_lectern")).await,
        fixture: read("fixture.kb").unwrap(),
    };
    runner.stack.store(&runner.fixture).await;

    let (mut passed, mut failed) = (0, 0);
    for kind in KINDS {
        let cases = read(&format!("{kind}.jsonl"))
            .inspect_err(|missing| println!("no {kind} cases: {missing}"))
            .unwrap_or_default();
        for case in cases.lines().filter(|line| !line.trim().is_empty()) {
            let case: Value = serde_json::from_str(case).unwrap();
            let actual = match kind {
                "verdicts" => runner.verdict(&case).await,
                "same" => runner.same(&case).await,
                _ => runner.batch(&case).await,
            };
            let differences = runner.differences(&case, &actual).await;
            differences.iter().for_each(|difference| println!("FAILED {kind} {}: {difference}", case["id"]));
            *if differences.is_empty() { &mut passed } else { &mut failed } += 1;
        }
    }
    println!("{passed} passed, {failed} failed");
    if failed == 0 && passed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

fn verdict_name(verdict: Verdict) -> String {
    verdict.as_str_name().trim_start_matches("VERDICT_").to_lowercase()
}

fn types(problems: &[Problem]) -> Value {
    problems.iter().map(|problem| problem.r#type.as_str()).collect()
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

/// A field that a case lacks is not compared, at any depth.
fn agrees(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        (Value::Object(fields), Value::Object(_)) => {
            fields.iter().all(|(name, field)| agrees(field, &actual[name]))
        }
        (Value::Array(expected), Value::Array(actual)) => {
            expected.len() == actual.len() && expected.iter().zip(actual).all(|(a, b)| agrees(a, b))
        }
        _ => expected == actual,
    }
}

impl Runner {
    async fn check(&self, lines: &[&str], pick: Option<i64>, remove: Vec<u64>) -> CheckResponse {
        let lines = lines
            .iter()
            .map(|line| CheckedLine { line: (*line).into(), pick: pick.map(|pick| pick as i32) })
            .collect();
        self.stack
            .kb()
            .check(CheckRequest { kb: "default".into(), lines, remove, ..CheckRequest::default() })
            .await
            .unwrap()
            .into_inner()
    }

    async fn row(&self, line: &str, pick: Option<i64>) -> VerdictRow {
        self.check(&[line], pick, Vec::new()).await.rows.remove(0)
    }

    async fn verdict(&self, case: &Value) -> Value {
        let row = self.row(case["line"].as_str().unwrap(), case["pick"].as_i64()).await;
        let chosen = row.chosen.clone().unwrap();
        let shapes: Vec<_> = row.shapes.iter().map(|shape| &shape.text).collect();
        json!({
            "verdict": verdict_name(row.verdict()),
            "problems": types(&row.problems),
            "contradicts": lines(&row.contradicts),
            "correction": row.correction.as_ref().map(correction),
            "coined": Vec::from_iter(row.coined.iter().map(coinage)),
            "shapes": shapes,
            "n": chosen.number,
            "chosen": shapes.get(chosen.number as usize - 1),
            "chosen_verdict": verdict_name(chosen.verdict()),
            "chosen_problems": types(&chosen.problems),
            "storable": row.storable,
            "report_only": row.report_only,
        })
    }

    async fn are_one(&self, a: &str, b: &str) -> bool {
        self.check(&[a, b], None, Vec::new()).await.rows[1].repeats == Some(0)
    }

    async fn same(&self, case: &Value) -> Value {
        json!({"same": self.are_one(case["a"].as_str().unwrap(), case["b"].as_str().unwrap()).await})
    }

    /// Checks the batch, and also sends it as an edit to a copy of the fixture, which must agree.
    async fn batch(&self, case: &Value) -> Value {
        let mut remove = Vec::new();
        for line in texts(&case["remove"]) {
            remove.push(
                self.row(line, None).await.same_as.and_then(|stored| stored.handle()).unwrap_or(u64::MAX),
            );
        }
        let added = texts(&case["add"]);
        let checked = self.check(&added, None, remove.clone()).await;

        let kb = uuid::Uuid::new_v4().to_string();
        self.stack
            .kb()
            .create_knowledge_base(CreateKnowledgeBaseRequest { kb: kb.clone(), request_id: kb.clone() })
            .await
            .unwrap();
        let before =
            self.stack.edit(EditRequest { kb: kb.clone(), ..Stack::adding(&self.fixture) }).await.revision;
        let add = added
            .iter()
            .map(|line| lectern_api::kb::Addition { line: (*line).into(), ..Default::default() })
            .collect();
        let edited = self.stack.edit(EditRequest { kb, add, remove, ..Stack::adding("") }).await;
        let refused = |index| {
            edited
                .add_refusals
                .iter()
                .filter(move |refusal| refusal.index == index)
                .filter_map(|refusal| refusal.problem.clone())
        };
        let same_problems = checked
            .rows
            .iter()
            .zip(0..)
            .all(|(row, index)| types(&row.problems) == types(&Vec::from_iter(refused(index))));
        let admissible = edited.add_refusals.is_empty() && edited.remove_refusals.is_empty();
        json!({
            "problems": Vec::from_iter(checked.rows.iter().map(|row| types(&row.problems))),
            "contradicts": Vec::from_iter(checked.rows.iter().map(|row| lines(&row.contradicts))),
            "edit_agrees": same_problems && edited.stored == admissible && (edited.stored || edited.revision == before),
        })
    }

    /// Stored lines stand for their sentex, so they are compared by sameness and strength.
    async fn same_lines(&self, expected: &Value, actual: &Value) -> bool {
        let strength = |line: &str| {
            Line::parse(line).ok().map(|line| line.strength().ok().flatten().unwrap_or_default())
        };
        match (expected, actual) {
            (Value::String(a), Value::String(b)) => strength(a) == strength(b) && self.are_one(a, b).await,
            (Value::Array(expected), Value::Array(actual)) if expected.len() == actual.len() => {
                let mut all = true;
                for (a, b) in expected.iter().zip(actual) {
                    all &= Box::pin(self.same_lines(a, b)).await;
                }
                all
            }
            _ => false,
        }
    }

    async fn differences(&self, case: &Value, actual: &Value) -> Vec<String> {
        let mut differences = Vec::from_iter(
            (actual["edit_agrees"] == false).then(|| "the edit and the check disagree".to_owned()),
        );
        for (field, actual) in actual.as_object().unwrap() {
            let Some(expected) = case.get(field) else { continue };
            if !(if field == "contradicts" {
                self.same_lines(expected, actual).await
            } else {
                agrees(expected, actual)
            }) {
                differences.push(format!("{field} is {actual}, not {expected}"));
            }
        }
        differences
    }
}
