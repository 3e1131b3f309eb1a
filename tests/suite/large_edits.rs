//! An edit that is checked in parts ends as one that is checked whole.

use lectern_api::kb::*;
use lectern_logic::lookup::MemoryStore;
use lectern_logic::{CORE_VOCABULARY, Line, batch};
use lectern_testkit::{Stack, World};

use crate::LECTERN;

const LINES: usize = 1000;

fn edit_of(lines: &[String]) -> EditRequest {
    Stack::adding(&lines.concat())
}

#[tokio::test]
async fn lines_in_different_parts_see_each_other() {
    let stack = Stack::start(LECTERN).await;
    let around = |first: &str, last: &str| {
        let filler = (0..LINES).map(|number| format!("[(weighs Crate{number} 1) DefaultContext]"));
        Vec::from_iter([first.into()].into_iter().chain(filler).chain([last.into()]))
    };
    let before = stack.statistics().await;
    let refused =
        around("[(not (open Gate)) DefaultContext {:strength :monotonic}]", "[(open Gate) DefaultContext]");
    let refusals = stack.edit(edit_of(&refused)).await.add_refusals;
    let refusals = Vec::from_iter(
        refusals.iter().map(|own| (own.index as usize, own.problem.as_ref().unwrap().r#type.as_str())),
    );
    assert_eq!(refusals, [(LINES + 1, "contradiction")]);
    assert_eq!(stack.statistics().await, before);
    assert!(!stack.database.dump().await.contains("Crate"), "the parts that were written are gone");

    let repeated =
        stack.edit(edit_of(&around("[(shut Gate) DefaultContext]", "[(shut Gate) DefaultContext]"))).await;
    let counts = repeated.counts.unwrap();
    assert_eq!(
        (repeated.handles[0], counts.added, counts.evidence_added),
        (repeated.handles[LINES + 1], 1001, 1001)
    );

    let restated =
        around("[(shut Door) DefaultContext]", "[(shut Door) DefaultContext {:strength :monotonic}]");
    let restated = stack.edit(edit_of(&restated)).await;
    assert_eq!(restated.counts, Some(EditCounts { added: 1, evidence_added: 1, ..EditCounts::default() }));
    let request =
        GetSentexRequest { kb: "default".into(), handle: restated.handles[0], ..Default::default() };
    let stored = stack.kb().get_sentex(request).await.unwrap().into_inner().sentex.unwrap();
    assert_eq!(stored.line, "[(shut Door) DefaultContext {:strength :monotonic}]");
}

#[tokio::test]
async fn a_generated_knowledge_base_gets_the_handles_and_counts_of_the_critic_in_memory() {
    let (stack, mut memory) = (Stack::start(LECTERN).await, MemoryStore::default());
    memory
        .load(&format!("{CORE_VOCABULARY} [(genlContext DefaultContext UniverseContext) UniverseContext]"))
        .unwrap();
    let lines = Vec::from_iter(World::new(7, 4000).lines());
    // The second edit repeats some of the first.
    for lines in [&lines[..3000], &lines[2400..]] {
        let parsed = Vec::from_iter(lines.iter().map(|line| Line::parse(line)));
        let plan = memory.solve(|view| batch::plan(view, &[], &parsed)).unwrap().unwrap();
        memory.apply(&plan);
        let stored = stack.edit(edit_of(lines)).await;
        let created = plan.created.len() as u32;
        assert_eq!(
            stored.counts,
            Some(EditCounts { added: created, evidence_added: created, ..Default::default() })
        );
        let expected = memory.sentexes();
        for (handle, line) in stored.handles.iter().zip(parsed) {
            assert_eq!(expected[*handle as usize - 1].written, line.unwrap().sentence);
        }
    }
    let request =
        GetSentexesRequest { kb: "default".into(), handles: (1..5000).collect(), ..Default::default() };
    let stored = stack.kb().get_sentexes(request).await.unwrap().into_inner().sentexes;
    let expected = memory.sentexes().into_iter().map(|sentex| sentex.line().to_string());
    assert!(stored.into_iter().map(|sentex| sentex.line).eq(expected));
}
