//! Questions, gaps and packs.

mod by_a_model;
mod closest;
mod gaps;
mod packs;
mod passages;
mod queries;
mod tiers;

use lectern_api::reader::*;
use lectern_api::reviewer::{Gap, ListGapsRequest};
use lectern_testkit::{Reply, ScriptedModel, Stack};
use serde_json::{Value, json};

use crate::{LECTERN, request_id};

const QUESTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/questions");

/// A stack with every pack, and the facts and documents that the questions are about.
async fn furnished(stack: Stack) -> Stack {
    let (facts, documents) = (format!("{QUESTIONS}/facts.kb"), format!("{QUESTIONS}/documents"));
    for command in [
        &["pack", "load", "--all"][..],
        &["load", &facts],
        &["sync", &documents, "--source", "docs"],
        &["gaps", "record", "on"],
    ] {
        stack.lectern.run(command).await.ok();
    }
    stack
}

fn asking(question: &str) -> AskRequest {
    AskRequest {
        kb: "default".into(),
        request_id: request_id(),
        question: question.into(),
        ..AskRequest::default()
    }
}

async fn send(stack: &Stack, request: AskRequest) -> AskResponse {
    stack.reader().ask(request).await.unwrap().into_inner()
}

async fn ask(stack: &Stack, question: &str) -> AskResponse {
    send(stack, asking(question)).await
}

async fn gaps(stack: &Stack) -> Vec<Gap> {
    stack
        .reviewer()
        .list_gaps(ListGapsRequest { kb: "default".into(), ..Default::default() })
        .await
        .unwrap()
        .into_inner()
        .gaps
}

/// Each gap as "token clean tainted".
async fn tallies(stack: &Stack) -> Vec<String> {
    gaps(stack).await.iter().map(|gap| format!("{} {} {}", gap.token, gap.clean, gap.tainted)).collect()
}
