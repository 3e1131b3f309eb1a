//! The verdict, same and batch cases.

use lectern_api::kb::{CreateKnowledgeBaseRequest, EditRequest};
use lectern_api::logic::{Problem, Verdict};
use lectern_testkit::Stack;
use serde_json::{Value, json};

use crate::{Runner, coinage, correction, lines, texts};

fn verdict_name(verdict: Verdict) -> String {
    verdict.as_str_name().trim_start_matches("VERDICT_").to_lowercase()
}

fn types(problems: &[Problem]) -> Value {
    problems.iter().map(|problem| problem.r#type.as_str()).collect()
}

impl Runner {
    pub async fn verdict(&self, case: &Value) -> Value {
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

    pub async fn same(&self, case: &Value) -> Value {
        json!({"same": self.are_one(case["a"].as_str().unwrap(), case["b"].as_str().unwrap()).await})
    }

    /// Checks the batch, and also sends it as an edit to a copy of the fixture, which must agree.
    pub async fn batch(&self, case: &Value) -> Value {
        let remove = self.handles(&texts(&case["remove"])).await;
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
        let edited =
            self.stack.edit(EditRequest { kb, add, remove, allow_breaking: true, ..Stack::adding("") }).await;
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
}
