//! The RPCs as JSON over HTTP, the tools of agents, and the manual's examples of both.

mod agents;
mod examples;
mod json;

use lectern_runtime::access::Role;
use lectern_testkit::{Stack, client};
use reqwest::RequestBuilder;

use crate::{LECTERN, PEOPLE};

async fn with_people() -> Stack {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    stack
}

fn post(stack: &Stack, path: &str, role: Role) -> RequestBuilder {
    client().post(format!("{}{path}", stack.address)).bearer_auth(stack.lectern.token(
        "robin",
        &["default"],
        &[role],
    ))
}
