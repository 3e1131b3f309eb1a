//! Accepting and applying one proposal, beside 10,000 that wait over beside 10. All of them name one company.

use std::time::Duration;

use fastrand::Rng;
use futures_util::StreamExt;
use lectern_api::kb::{CreateKnowledgeBaseRequest, EditRequest};
use lectern_api::reviewer::{CreateProposalRequest, ProposedLine};
use lectern_review_client::ReviewClient;
use lectern_testkit::Stack;

use crate::figures::{compare, milliseconds, timed};
use crate::scale::{round_count, scaled};
use crate::site::request_id;
use crate::{LECTERN, PEOPLE};

const ROUNDS: usize = 41;

/// Each has a row with the company on either side.
async fn propose(desk: &ReviewClient, seed: usize) -> u64 {
    let mut rng = Rng::with_seed(seed as u64);
    let mut name =
        || String::from_iter([rng.uppercase()].into_iter().chain((0..11).map(|_| rng.lowercase())));
    let sentences = [format!("(worksFor {} Acme)", name()), format!("(basedIn Acme {})", name())];
    let line = |sentence: &String| ProposedLine {
        line: format!("[{sentence} DefaultContext]"),
        ..Default::default()
    };
    let lines = sentences.iter().map(line).collect();
    let request = CreateProposalRequest {
        kb: desk.name.clone(),
        request_id: request_id(),
        lines,
        ..Default::default()
    };
    desk.reviewer.clone().create_proposal(request).await.unwrap().into_inner().proposal.unwrap().id
}

async fn filled(stack: &Stack, waiting: usize) -> ReviewClient {
    let desk = ReviewClient { name: format!("inbox-{waiting}"), kb: stack.kb(), reviewer: stack.reviewer() };
    let create = CreateKnowledgeBaseRequest { kb: desk.name.clone(), request_id: request_id() };
    stack.kb().create_knowledge_base(create).await.unwrap();
    stack.edit(EditRequest { kb: desk.name.clone(), ..Stack::adding(PEOPLE) }).await;
    let made = futures_util::stream::iter(0..waiting).map(|seed| propose(&desk, seed)).buffered(4);
    let last = made.collect::<Vec<_>>().await.into_iter().max().unwrap();
    desk.settled(last, Duration::MAX).await.unwrap();
    desk
}

/// From the reviewer's look at the proposal until its lines are stored and no work that they caused is left.
async fn accept_and_apply(stack: &Stack, desk: &ReviewClient, id: u64) -> Duration {
    let database = stack.database.client().await;
    let idle = async || {
        let left = "
            select from lectern_reviewer.work union all
            select from lectern_reviewer.follows f join lectern_kb.knowledge_bases b on b.id = f.kb where f.revision < b.revision limit 1";
        while database.execute(left, &[]).await.unwrap() > 0 {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    idle().await;
    timed(async {
        let (proposal, _) = desk.settled(id, Duration::MAX).await.unwrap();
        assert_eq!(desk.accept_ok(request_id(), id, proposal.version).await.unwrap().rows.len(), 2);
        let application = desk.apply(request_id(), id).await.unwrap();
        assert_eq!(desk.application(&application.id, Duration::MAX).await.unwrap().applied.len(), 2);
        idle().await;
    })
    .await
}

pub async fn ratio() -> f64 {
    let model = lectern_testkit::ScriptedModel::start(|sentence, _| {
        lectern_testkit::ScriptedModel::plainly(sentence)
    })
    .await;
    let stack =
        Stack::configured(LECTERN, model, |lectern| lectern.with("LECTERN_CALLER_RATE", "1000000")).await;
    let sizes = scaled([10_000, 10], [20, 2]);
    let desks = [filled(&stack, sizes[0]).await, filled(&stack, sizes[1]).await];
    // The sizes take turns, so that whatever else the machine is doing falls on both.
    let mut rounds = Vec::new();
    for round in 0..round_count(ROUNDS) {
        let mut times = [0.0; 2];
        for (time, desk) in times.iter_mut().zip(&desks) {
            let id = propose(desk, sizes[0] + round).await;
            // The worker looks for work at intervals, and each round meets those at another point.
            tokio::time::sleep(Duration::from_millis(round as u64 * 37 % 300)).await;
            *time = milliseconds(accept_and_apply(&stack, desk, id).await);
        }
        rounds.push(times);
    }
    let sides = sizes.map(|size| format!("beside {size}"));
    compare("milliseconds to accept and apply one", [&sides[0], &sides[1]], &rounds)
}
