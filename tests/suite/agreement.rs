//! The critic over Postgres agrees with the critic over the whole knowledge base in memory.

use std::collections::BTreeSet;

use lectern_api::kb::*;
use lectern_api::logic::VerdictRow;
use lectern_logic::lookup::{Handle, MemoryStore};
use lectern_logic::verdict::{Company, Entry, judge};
use lectern_logic::{CORE_VOCABULARY, Line, batch};
use lectern_testkit::Stack;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::{LECTERN, request_id};

const CONTEXTS: &str = "
    [(genlContext LeftContext DefaultContext) UniverseContext] [(genlContext RightContext DefaultContext) UniverseContext]
    [(genl ta thing) DefaultContext] [(genl tb thing) DefaultContext] [(genl tc ta) DefaultContext] [(disjoint ta tb) DefaultContext]";

/// Lines over so few names that they often run into each other.
fn line() -> impl Strategy<Value = String> {
    let shapes = [
        "(T I)",
        "(T I)",
        "(R I I)",
        "(R I I)",
        "(R I I)",
        "(not (R I I))",
        "(not (T I))",
        "(R T T)",
        "(T T)",
        "(R I I I)",
        "(genl T T)",
        "(genl T thing)",
        "(genl R R)",
        "(disjoint T T)",
        "(disjointMetatype T)",
        "(binaryPredicate R)",
        "(argIsa R 1 T)",
        "(argIsa R 2 T)",
        "(argGenl R 2 T)",
        "(interArgIsa R 1 T 2 T)",
        "(functional R)",
        "(symmetric R)",
        "(asymmetric R)",
        "(inverse R R)",
        "(sameAs I I)",
        "(rewriteOf I I)",
        "(rewriteOf T T)",
        "(rewriteOf R R)",
        "(implies (T ?x) (T ?x))",
        "(exceptWhen (T ?x) (implies (R ?x ?y) (T ?x)))",
        "(set/defaultRule (implies (R ?x ?y) (R ?y ?x)))",
    ];
    let context = select(vec!["DefaultContext", "DefaultContext", "LeftContext", "RightContext"]);
    let options = select(vec!["", "", " {:strength :monotonic}"]);
    (select(shapes.to_vec()), vec(any::<Index>(), 4), context, options).prop_map(
        |(shape, picks, context, options)| {
            let mut picks = picks.iter();
            let fill = |piece: &str| {
                let (word, end) = piece.split_at(piece.trim_end_matches([' ', ')', '(']).len());
                let names: &[&str] = match word {
                    "T" => &["ta", "tb", "tc", "td", "te"],
                    "R" => &["ra", "rb", "rc"],
                    "I" => &["A", "B", "C", "D"],
                    _ => return piece.to_owned(),
                };
                format!("{}{end}", picks.next().unwrap().get(names))
            };
            format!(
                "[{} {context}{options}]",
                String::from_iter(shape.split_inclusive([' ', ')', '(']).map(fill))
            )
        },
    )
}

#[tokio::test]
async fn the_critic_over_postgres_agrees_with_the_critic_in_memory() {
    let (stack, mut runner, mut problems) =
        (Stack::start(LECTERN).await, TestRunner::deterministic(), BTreeSet::new());
    for history in 0..8 {
        let (kb, mut memory) = (format!("history{history}"), MemoryStore::default());
        stack
            .kb()
            .create_knowledge_base(CreateKnowledgeBaseRequest { kb: kb.clone(), request_id: request_id() })
            .await
            .unwrap();
        memory
            .load(&format!(
                "{CORE_VOCABULARY} [(genlContext DefaultContext UniverseContext) UniverseContext] {CONTEXTS}"
            ))
            .unwrap();
        let fixed = *stack
            .edit(EditRequest { kb: kb.clone(), ..Stack::adding(CONTEXTS) })
            .await
            .handles
            .last()
            .unwrap();

        for (lines, removals) in
            vec((vec(line(), 1..8), vec(any::<Index>(), 0..3)), 40).new_tree(&mut runner).unwrap().current()
        {
            let removable = Vec::from_iter(
                memory.sentexes().into_iter().filter(|sentex| sentex.handle > Handle::Stored(fixed)),
            );
            let removed: Vec<_> = removals
                .iter()
                .filter(|_| !removable.is_empty())
                .map(|pick| pick.get(&removable).clone())
                .collect();
            let remove: Vec<_> = removed
                .iter()
                .filter_map(|sentex| lectern_api::logic::Sentex::from(&**sentex).handle())
                .collect();

            let entries: Vec<_> = lines
                .iter()
                .map(|line| Entry { line: Line::parse(line), pick: None, readings: Vec::new() })
                .collect();
            let rows = memory.solve(|view| judge(view, &removed, &entries, Company::Written).rows).unwrap();
            let expected: Vec<_> =
                rows.iter().zip(&lines).map(|(row, sent)| VerdictRow::new(row, sent)).collect();
            let checked =
                lines.iter().map(|line| CheckedLine { line: line.clone(), ..Default::default() }).collect();
            let request =
                CheckRequest { kb: kb.clone(), lines: checked, remove: remove.clone(), ..Default::default() };
            assert_eq!(stack.kb().check(request).await.unwrap().into_inner().rows, expected);
            problems
                .extend(expected.iter().flat_map(|row| &row.problems).map(|problem| problem.r#type.clone()));

            // The removals may break other lines, which gives later checks such lines to meet.
            let admissible: Vec<_> =
                expected.iter().filter(|row| row.problems.is_empty()).map(|row| row.line.as_str()).collect();
            let parsed: Vec<_> = admissible.iter().map(|line| Line::parse(line)).collect();
            memory.apply(
                &memory
                    .solve(|view| batch::plan(view.allowing_breaking(true), &removed, &parsed))
                    .unwrap()
                    .unwrap(),
            );
            assert!(
                stack
                    .edit(EditRequest {
                        kb: kb.clone(),
                        remove,
                        allow_breaking: true,
                        ..Stack::adding(&admissible.concat())
                    })
                    .await
                    .stored
            );
        }
    }
    let reached = [
        "arg-genl",
        "arg-type",
        "arity",
        "asymmetric",
        "contradiction",
        "disjoint",
        "functional",
        "not-stratified",
        "not-well-formed",
    ];
    assert!(reached.iter().all(|problem| problems.contains(*problem)), "{problems:?}");
}
