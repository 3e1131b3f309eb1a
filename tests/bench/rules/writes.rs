//! Loads and edits in a knowledge base that has a thousand more rules, beside the same in one that has not.

use lectern_api::kb::{Addition, CreateKnowledgeBaseRequest, EditRequest};

use super::university::Universities;
use super::{line, sentence, vocabulary};
use crate::figures::{compare, milliseconds, timed};
use crate::scale::{round_count, scaled};
use crate::site::{SMALLEST, Site, request_id};

const BASES: [&str; 2] = ["ruled", "plain"];
const LOADS: usize = 20;
const EDITS: usize = 1000;

/// Each rule reads the relations that the facts have, and half of them conclude such a relation too.
fn rule(number: usize) -> String {
    let conditions = format!("(takesCourse ?x ?y) (memberOf ?x Department{number})");
    let conclusion =
        if number.is_multiple_of(2) { "(assists ?x ?y)".into() } else { format!("(cohort_{number} ?x)") };
    line(format!("(implies (and {conditions}) {conclusion})"))
}

/// Times some work in each knowledge base. Which goes first changes from round to round.
async fn in_turn(round: usize, work: impl AsyncFn(&str)) -> [f64; 2] {
    let mut times = [0.0; 2];
    for side in [round % 2, 1 - round % 2] {
        times[side] = milliseconds(timed(work(BASES[side])).await);
    }
    times
}

pub async fn beside_rules(size: usize) {
    let site = Site::empty(SMALLEST).await;
    site.write("vocabulary.kb", vocabulary().into_iter());
    for kb in BASES {
        let request = CreateKnowledgeBaseRequest { kb: kb.into(), request_id: request_id() };
        site.fleet.kb.clone().create_knowledge_base(request).await.unwrap();
        site.load(kb, "vocabulary.kb").await;
    }
    site.write("rules.kb", (0..scaled(1000, 10)).map(rule));
    site.load(BASES[0], "rules.kb").await;

    let mut lines = Vec::from_iter(Universities::with(size).facts.iter().map(sentence).map(line));
    let edited = lines.split_off(lines.len() - round_count(EDITS));
    let (mut loads, mut edits) = (Vec::new(), Vec::new());
    for (round, part) in lines.chunks(lines.len().div_ceil(round_count(LOADS))).enumerate() {
        site.write("part.kb", part.iter().cloned());
        loads.push(
            in_turn(round, async |kb| {
                site.load(kb, "part.kb").await;
            })
            .await,
        );
    }
    site.settle().await;
    for (round, line) in edited.iter().enumerate() {
        let edit = async |kb: &str| {
            let add = vec![Addition { line: line.clone(), ..Addition::default() }];
            let request =
                EditRequest { kb: kb.into(), request_id: request_id(), add, ..EditRequest::default() };
            assert!(site.fleet.kb.clone().edit(request).await.unwrap().into_inner().stored);
        };
        edits.push(in_turn(round, edit).await);
    }
    for (what, rounds) in [("a load", loads), ("an edit", edits)] {
        let ratio = compare(&format!("milliseconds for {what}"), ["with the rules", "without"], &rounds);
        println!("{what} takes {ratio:.3} times as long with the rules");
    }
}
