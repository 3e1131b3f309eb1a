//! `lectern setup`, against stand-ins for the model hub and for Ollama.

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::IntoResponse;
use lectern_logic::words::hexadecimal;
use lectern_testkit::{Lectern, ScriptedModel};
use sha2::{Digest, Sha256};

use crate::LECTERN;

const FILE: &[u8] = b"GGUF\x17\0\0\0\0\0\0\0tokenizer.chat_template{{ today }} and the weights";

/// Each request's path, its range and its body.
type Requests = Arc<Mutex<Vec<(String, String, Bytes)>>>;

/// One server stands for both. The hub refuses any path that holds `refused`.
async fn with_stand_ins(refused: &'static str) -> (Lectern, Requests) {
    let requests = Requests::default();
    let noted = requests.clone();
    let answer = async move |method: Method, uri: Uri, headers: HeaderMap, body: Bytes| {
        let range = headers.get("range").map_or("", |range| range.to_str().unwrap());
        noted.lock().unwrap().push((uri.path().into(), range.into(), body));
        let start = range.trim_start_matches("bytes=").trim_end_matches('-').parse().unwrap_or(0);
        match uri.path() {
            "/api/show" => StatusCode::NOT_FOUND.into_response(),
            path if path.starts_with("/api/") => "{}".into_response(),
            path if path.contains(refused) => StatusCode::FORBIDDEN.into_response(),
            _ if method == Method::HEAD => {
                ([("etag", hexadecimal(&Sha256::digest(FILE)))], FILE).into_response()
            }
            _ => (StatusCode::PARTIAL_CONTENT, &FILE[start..]).into_response(),
        }
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let routes = axum::Router::new().fallback(move |method, uri, headers, body| {
        let answer = answer.clone();
        async move { answer(method, uri, headers, body).await }
    });
    tokio::spawn(axum::serve(listener, routes).into_future());
    let lectern = Lectern::new(LECTERN).with("LECTERN_MODEL_URL", &url).with("HF_ENDPOINT", &url);
    (lectern.with("LECTERN_MODEL", "").with("HF_TOKEN", "").with("NO_PROXY", "127.0.0.1"), requests)
}

fn leave_partial(lectern: &Lectern, bytes: &[u8]) {
    let folder = lectern.home().join("downloads/smollm3");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(format!("{}.partial", hexadecimal(&Sha256::digest(FILE)))), bytes).unwrap();
}

#[tokio::test]
async fn a_download_resumes_is_checked_and_reaches_ollama_under_our_template() {
    let (lectern, requests) = with_stand_ins("nothing").await;
    leave_partial(&lectern, b"JUNK");
    lectern.run(&["setup", "--model-only", "smollm3"]).await.fails_with(&["did not match its hash"]);
    leave_partial(&lectern, &FILE[..5]);
    lectern.run(&["setup", "--model-only", "smollm3"]).await.ok();

    let requests = requests.lock().unwrap();
    let body = |start: &str| {
        String::from_utf8_lossy(&requests.iter().find(|own| own.0.starts_with(start)).unwrap().2)
    };
    assert!(requests.iter().any(|(_, range, _)| range == "bytes=5-"));
    assert!(body("/api/blobs").ends_with("tokenizer.chat_templat_{{ today }} and the weights"));
    assert!(body("/api/create").contains("/no_think"));
    assert!(!lectern.home().join("downloads/smollm3").exists());
}

#[tokio::test]
async fn a_refused_model_gives_way_to_the_smaller_unless_it_was_asked_for() {
    let (lectern, _) = with_stand_ins("SmolLM3").await;
    lectern.run(&["setup", "--model-only", "smollm3"]).await.fails_with(&["403", "scripts/setup"]);
    assert!(lectern.run(&["setup", "--model-only"]).await.ok().contains("Falling back"));
    assert_eq!(std::fs::read_to_string(lectern.home().join("default-model")).unwrap(), "smollm2-1.7b\n");
}

#[tokio::test]
async fn the_set_up_needs_no_shell_and_only_looks_for_a_users_own_model() {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let lectern = Lectern::new(LECTERN).with("LECTERN_MODEL_URL", &model.url).with("PATH", "");
    assert!(lectern.run(&["setup", "--model", "mine"]).await.ok().contains("Using your model mine"));
    lectern.run(&["setup", "--model", "nope"]).await.fails_with(&["no model named nope"]);
    let unknown = lectern.run(&["setup", "nope"]).await;
    assert!(unknown.code == Some(2) && unknown.stderr.contains("smollm2-135m"), "{unknown:?}");
}
