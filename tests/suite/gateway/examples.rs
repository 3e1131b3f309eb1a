//! The manual's examples, with the tools that people really use.

use std::path::PathBuf;

use lectern_testkit::{Lectern, Reply};

use super::*;
use crate::in_checkout;

const PATTERN: &str = "(worksFor ?who Acme)";
const FIRST_CALL: &str =
    "proposed [(worksFor Ada Acme) DefaultContext] from \"Ada works for Acme.\"\nrows stored: 1\nfound Ada\n";

/// Gives a program that runs in the stack's folder, with its address and a token.
fn calling(stack: &Stack, program: impl Into<PathBuf>, roles: &[Role]) -> Lectern {
    stack.lectern.write("notes.md", "Ada works for Acme.");
    let token = stack.lectern.token("scout", &["default"], roles);
    let mut caller = stack.lectern.with("LECTERN_SERVER", &stack.address).with("LECTERN_TOKEN", token);
    caller.program = program.into();
    caller
}

fn python() -> PathBuf {
    std::env::var_os("LECTERN_TEST_PYTHON").expect("LECTERN_TEST_PYTHON").into()
}

fn example(name: &str) -> String {
    in_checkout(&format!("examples/{name}")).display().to_string()
}

#[tokio::test]
#[ignore = "needs curl and jq"]
async fn curl_uploads_reviews_and_queries() {
    let stack = with_people().await;
    let script = |role| calling(&stack, example("http/curl.sh"), role);
    script(&[Role::Read]).run(&["notes.md", PATTERN]).await.fails_with(&["permission_denied"]);
    assert_eq!(script(&[Role::Admin]).run(&["notes.md", PATTERN]).await.ok(), FIRST_CALL);
    assert!(include_str!("../../../docs/http.md").contains(FIRST_CALL));
}

#[tokio::test]
#[ignore = "needs Python with examples/python/requirements.txt, in LECTERN_TEST_PYTHON"]
async fn a_client_that_is_generated_from_the_description_uploads_reviews_and_queries() {
    let stack = with_people().await;
    // The generator looks for its formatter on the path.
    let path = format!("{}:{}", python().parent().unwrap().display(), std::env::var("PATH").unwrap());
    let python = calling(&stack, python(), &[Role::Admin]).with("PATH", path).with("PYTHONPATH", ".");
    let url = format!("{}/openapi.json", stack.address);
    let generate =
        ["generate", "--url", &url, "--meta", "none", "--output-path", "lectern_client", "--fail-on-warning"];
    python.run(&[&["-m", "openapi_python_client"][..], &generate].concat()).await.ok();
    assert_eq!(python.run(&[&example("http/generated.py"), "notes.md", PATTERN]).await.ok(), FIRST_CALL);
}

#[tokio::test]
#[ignore = "needs Python with examples/python/requirements.txt, in LECTERN_TEST_PYTHON"]
async fn the_official_mcp_client_lists_asks_and_proposes_over_both_transports() {
    for transport in ["http", "stdio"] {
        let stack = Stack::with_model(LECTERN, |_, _| Reply::Facts(serde_json::json!([]))).await;
        stack.store(PEOPLE).await;
        stack.store("[(worksFor Ada Acme) DefaultContext]").await;
        let python = calling(&stack, python(), &[Role::Read, Role::Propose]).with("LECTERN_PROGRAM", LECTERN);
        let task = [transport, "Who works for Acme?", "Bob joined Acme.", "(worksFor Bob Acme)"];
        let said = python.run(&[&[example("python/agent.py").as_str()][..], &task].concat()).await.ok();
        for wanted in [
            "tools: ask, describe, explain, get_proposal, look_up, propose_lines, query, search_passages, submit_document\n",
            "answer: Ada. (reviewed facts)\n",
            "scout proposed [(worksFor Bob Acme) DefaultContext] from 'Bob joined Acme.'\n  check: ok, state: open\n",
        ] {
            assert!(
                said.contains(wanted) && include_str!("../../../docs/agents.md").contains(wanted),
                "{transport}: {said}"
            );
        }
        assert_eq!(stack.find(PATTERN, "").await, ["Ada"]);
    }
}

#[tokio::test]
#[ignore = "needs Python with examples/python/requirements.txt, in LECTERN_TEST_PYTHON"]
async fn rdflib_and_networkx_find_a_facts_quote_in_the_exports() {
    let stack = with_people().await;
    let python = calling(&stack, python(), &[Role::Read]);
    for command in [&["read", "notes.md"][..], &["review", "accept", "--ok"], &["review", "apply"]] {
        stack.lectern.run(command).await.ok();
    }
    for (file, wanted) in
        [("facts.ttl", "kb:Ada kb:worksFor kb:Acme"), ("facts.graphml", "Ada -worksFor-> Acme")]
    {
        stack.lectern.run(&["export", file]).await.ok();
        let said = python.run(&[&example("python/exports.py"), file]).await.ok();
        assert!(said.contains(&format!("{wanted} from 'Ada works for Acme.'\n")), "{said}");
    }
}
