//! Opening a proposal's page and deciding a row: 5,000 rows over 50.

use std::time::{Duration, Instant};

use lectern_api::reader::{Document, ReadRequest};
use lectern_api::reviewer::RowFilter;
use lectern_review_client::ReviewClient;
use lectern_runtime::access::Role;
use lectern_testkit::{Pages, Reply, Stack};
use serde_json::json;

use crate::figures::Spread;
use crate::scale::{round_count, scaled};
use crate::{LECTERN, PEOPLE};

const ROWS_IN_A_SENTENCE: usize = 2;
const ROUNDS: usize = 45;
/// Each decision leaves the worker something to do or nothing, and both are part of a review.
const DECISIONS: [&str; 3] = [r#"{"Accept":{"declare":false}}"#, r#"{"Accept":{"declare":false}}"#, "reject"];

async fn proposal(stack: &Stack, rows: usize) -> u64 {
    let sentence =
        |number| format!("Hand{number} works for Firm{} and lives in Town{}. ", number % 40, number % 70);
    let text = (0..rows / ROWS_IN_A_SENTENCE).map(|number| sentence(rows + number)).collect();
    let document = Some(Document { id: format!("staff-{rows}"), text, ..Document::default() });
    let request =
        ReadRequest { kb: "default".into(), request_id: format!("read-{rows}"), document, options: None };
    stack.reader().read(request).await.unwrap().into_inner().job.unwrap().proposal_id
}

pub async fn ratio() -> f64 {
    let stack = Stack::with_model(LECTERN, |sentence, _| {
        let words = Vec::from_iter(sentence.trim_end_matches('.').split(' '));
        Reply::Facts(json!([[words[0], "worksFor", words[3]], [words[0], "livesIn", words[7]]]))
    })
    .await;
    stack.store(PEOPLE).await;
    let desk = ReviewClient { name: "default".into(), kb: stack.kb(), reviewer: stack.reviewer() };
    let pages =
        Pages::new(&stack.address, &stack.lectern.token("bench", &["default"], &[Role::Read, Role::Review]));
    let (sizes, mut proposals) = (scaled([50, 5000], [4, 20]), Vec::new());
    for rows in sizes {
        let (proposal, _) = desk.settled(proposal(&stack, rows).await, Duration::MAX).await.unwrap();
        assert_eq!(proposal.rows.unwrap().open as usize, rows);
        proposals.push((proposal.id, [Vec::new(), Vec::new(), Vec::new()]));
    }

    // The sizes take turns, so that whatever else the machine is doing falls on both.
    for round in 0..round_count(ROUNDS) {
        for (id, [opening, deciding, both]) in &mut proposals {
            desk.settled(*id, Duration::MAX).await.unwrap();
            let number = desk.next_open(*id, &RowFilter::default(), 0).await.unwrap().unwrap();
            let (path, version) = (
                format!("/kb/default/proposals/{id}"),
                desk.row(*id, number).await.unwrap().version.to_string(),
            );
            let began = Instant::now();
            assert!(pages.get(&path).await.text.contains("class=\"lit\""));
            let opened = Instant::now();
            let form = [("do", DECISIONS[round % DECISIONS.len()]), ("version", &version)];
            let decided = pages.post(&format!("{path}?row={number}"), &form).await;
            assert_eq!(pages.get(decided.headers["location"].to_str().unwrap()).await.status, 200);
            let ended = Instant::now();
            opening.push(opened - began);
            deciding.push(ended - opened);
            both.push(ended - began);
            desk.settled(*id, Duration::MAX).await.unwrap();
        }
    }
    println!("milliseconds: the median of {ROUNDS}, and the 10th and 90th percentiles");
    let medians = proposals.into_iter().zip(sizes).map(|((_, times), rows)| {
        let [opening, deciding, both] = times.map(Spread::from_iter);
        println!("{rows:>5} rows: open {opening}, decide and show the next {deciding}, both {both}");
        both.median
    });
    let medians = Vec::from_iter(medians);
    medians[1] / medians[0]
}
