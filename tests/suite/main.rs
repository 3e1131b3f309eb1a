//! Tests that run the `lectern` binary against real Postgres. They are one binary, so that they link once.

mod access;
mod agreement;
mod bad_input;
mod cost;
mod edits;
mod local_stack;
mod main_path;
mod queries;
mod queue;
mod reading;
mod real_servers;
mod review;
mod transfer;

use lectern_api::reader::{Document, Job, ReadRequest};
use lectern_testkit::Stack;

const LECTERN: &str = env!("CARGO_BIN_EXE_lectern");
const PEOPLE: &str = include_str!("../../packs/people.kb");

fn request_id() -> String {
    uuid::Uuid::new_v4().to_string()
}

fn reading_of(id: &str, text: &str) -> ReadRequest {
    let document = Some(Document { id: id.into(), text: text.into(), revision: 0 });
    ReadRequest { kb: "default".into(), request_id: request_id(), document, options: None }
}

async fn read(stack: &Stack, id: &str, text: &str) -> Job {
    stack.reader().read(reading_of(id, text)).await.unwrap().into_inner().job.unwrap()
}
