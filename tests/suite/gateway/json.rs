//! The Connect protocol, and what the gateway refuses.

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::*;

const FIND: &str = "/lectern.kb.v1.KbService/Find";

async fn outcome(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

fn envelope(message: &Value) -> Vec<u8> {
    let text = message.to_string();
    [&[0][..], &(text.len() as u32).to_be_bytes(), text.as_bytes()].concat()
}

async fn streamed(stack: &Stack, path: &str, body: Vec<u8>) -> Vec<Value> {
    let request =
        post(stack, path, Role::Admin).header("content-type", "application/connect+json").body(body);
    let request =
        if path.ends_with("/Watch") { request.header("connect-timeout-ms", "500") } else { request };
    let (bytes, mut messages) = (request.send().await.unwrap().bytes().await.unwrap(), Vec::new());
    let mut rest = &bytes[..];
    while let [_flags, a, b, c, d, more @ ..] = rest {
        let (message, after) = more.split_at(u32::from_be_bytes([*a, *b, *c, *d]) as usize);
        messages.push(serde_json::from_slice(message).unwrap());
        rest = after;
    }
    messages
}

#[tokio::test]
async fn an_answer_is_compact_unless_all_of_it_is_asked_for() {
    let stack = with_people().await;
    stack.store("[(worksFor Ada Acme) DefaultContext]").await;
    let body = json!({"kb": "default", "pattern": "(worksFor ?who Acme)"});
    let (status, compact) = outcome(post(&stack, FIND, Role::Read).json(&body)).await;
    assert_eq!((status, &compact["answers"][0]["values"]), (200, &json!([{"text": "Ada"}])));
    let (_, full) = outcome(post(&stack, &format!("{FIND}?detail=full"), Role::Read).json(&body)).await;
    assert_eq!(full["answers"][0]["values"][0]["term"], json!({"symbol": "Ada"}));
}

#[tokio::test]
async fn every_rpc_is_described_and_served_and_needs_a_token() {
    let stack = with_people().await;
    let (_, description) = outcome(client().get(format!("{}/openapi.json", stack.address))).await;
    let paths = description["paths"].as_object().unwrap();
    let reference = include_str!("../../../docs/api.md");
    assert!(
        paths.len() > 100 && paths.keys().all(|path| reference.contains(path.rsplit('/').next().unwrap()))
    );
    for path in paths.keys().map(String::as_str).chain(["/mcp"]) {
        let (status, error) =
            outcome(client().post(format!("{}{path}", stack.address)).json(&json!({}))).await;
        assert_eq!((status, &error["code"]), (401, &json!("unauthenticated")), "{path}");
    }
}

#[tokio::test]
async fn a_refusal_has_the_services_reason_and_connects_status() {
    let stack = with_people().await;
    let good = json!({"kb": "default", "pattern": "(worksFor ?who ?firm)"});
    let find = || post(&stack, FIND, Role::Read);
    let edit = json!({"kb": "default", "requestId": "1", "add": [{"line": "[(person Ada) DefaultContext]"}]});
    for (request, wanted) in [
        (post(&stack, "/lectern.kb.v1.KbService/Edit", Role::Read).json(&edit), (403, "ROLE_MISSING")),
        (find().json(&json!({"kb": "default", "pattern": "(worksFro ?a ?b)"})), (404, "TERM_NOT_FOUND")),
        (find().json(&json!({"kb": "default", "patern": ""})), (400, "INVALID_ARGUMENT")),
        (
            find().header("content-type", "application/json").body("[".repeat(100_000)),
            (400, "INVALID_ARGUMENT"),
        ),
        (find().header("content-type", "text/plain").body(good.to_string()), (415, "INVALID_ARGUMENT")),
        (post(&stack, "/lectern.kb.v1.KbService/Fnid", Role::Read).json(&good), (404, "INVALID_ARGUMENT")),
        (find().header("origin", "https://elsewhere.example").json(&good), (403, "FOREIGN_ORIGIN")),
        (find().header("host", "elsewhere.example").json(&good), (403, "FOREIGN_ORIGIN")),
        (
            post(&stack, "/mcp", Role::Read).header("origin", "https://elsewhere.example").json(&good),
            (403, "FOREIGN_ORIGIN"),
        ),
        (
            client().post(format!("{}{FIND}", stack.address)).bearer_auth("forged").json(&good),
            (401, "TOKEN_INVALID"),
        ),
    ] {
        let (status, error) = outcome(request).await;
        assert_eq!((status, error["reason"].as_str().unwrap_or_default()), wanted, "{error}");
    }
}

#[tokio::test]
async fn an_oversized_body_is_refused_before_it_is_sent() {
    let stack = with_people().await;
    let host = stack.address.trim_start_matches("http://");
    let mut socket = tokio::net::TcpStream::connect(host).await.unwrap();
    let head = format!(
        "POST {FIND} HTTP/1.1\r\nhost: {host}\r\nauthorization: Bearer any\r\ncontent-type: application/json\r\n\
         content-length: 200000000\r\n\r\n"
    );
    socket.write_all(head.as_bytes()).await.unwrap();
    let mut status = [0; 12];
    socket.read_exact(&mut status).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[tokio::test]
async fn streams_go_both_ways_and_one_that_is_cut_short_stores_nothing() {
    let stack = with_people().await;
    let exported =
        streamed(&stack, "/lectern.kb.v1.KbService/Export", envelope(&json!({"kb": "default"}))).await;
    assert!(
        exported.iter().any(|own| own.to_string().contains("worksFor"))
            && exported.last() == Some(&json!({})),
        "{exported:?}"
    );

    let watched =
        streamed(&stack, "/lectern.kb.v1.KbService/Watch", envelope(&json!({"kb": "default"}))).await;
    assert_eq!(watched.last().unwrap()["error"]["code"], "deadline_exceeded");

    let upload = "/lectern.reader.v1.ReaderService/UploadDocument";
    let head = envelope(&json!({"kb": "default", "requestId": "1", "file": {"name": "note.txt"}}));
    let whole =
        [head, envelope(&json!({"content": "QWRhIA=="})), envelope(&json!({"content": "c2FpbHMu"}))].concat();
    let cut = streamed(&stack, upload, whole[..whole.len() - 3].to_vec()).await;
    assert_eq!(cut[0]["error"]["code"], "invalid_argument");
    stack.lectern.run(&["document", "show", "note.txt"]).await.fails_with(&["note.txt"]);
    assert_eq!(streamed(&stack, upload, whole).await[0]["result"]["id"], "note.txt");
    assert_eq!(stack.lectern.run(&["document", "show", "note.txt"]).await.ok().trim(), "Ada sails.");
}
