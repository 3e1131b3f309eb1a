//! A model server that speaks Ollama's API and answers from a script.

use std::sync::{Arc, Mutex};

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

pub enum Reply {
    /// The `facts` array of a whole answer.
    Facts(Value),
    Text(&'static str),
    Raw(u16, Value),
    /// Never answers.
    Hang,
}

/// Given the sentence, and how many times it has been asked about before.
type Script = dyn Fn(&str, usize) -> Reply + Send + Sync;

struct Shared {
    script: Box<Script>,
    requests: Mutex<Vec<Value>>,
}

pub struct ScriptedModel {
    pub url: String,
    shared: Arc<Shared>,
    _serving: AbortOnDropHandle<std::io::Result<()>>,
}

fn sentence(request: &Value) -> String {
    let last = request["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap();
    last.rsplit_once("<sentence>\n").unwrap().1.trim_end_matches("\n</sentence>").into()
}

async fn show(Json(request): Json<Value>) -> (StatusCode, Json<Value>) {
    match request["model"].as_str() {
        Some("smollm3") => (StatusCode::OK, Json(json!({}))),
        _ => (StatusCode::NOT_FOUND, Json(json!({"error": "model not found"}))),
    }
}

async fn chat(State(shared): State<Arc<Shared>>, Json(request): Json<Value>) -> (StatusCode, Json<Value>) {
    let asked = sentence(&request);
    let before = {
        let mut requests = shared.requests.lock().unwrap();
        requests.push(request);
        requests.iter().filter(|earlier| sentence(earlier) == asked).count() - 1
    };
    let content = match (shared.script)(&asked, before) {
        Reply::Facts(facts) => json!({"facts": facts}).to_string(),
        Reply::Text(text) => text.into(),
        Reply::Raw(status, body) => return (StatusCode::from_u16(status).unwrap(), Json(body)),
        Reply::Hang => std::future::pending().await,
    };
    (
        StatusCode::OK,
        Json(
            json!({"message": {"content": content}, "done": true, "done_reason": "stop", "prompt_eval_count": 100, "eval_count": 10}),
        ),
    )
}

impl ScriptedModel {
    pub async fn start(script: impl Fn(&str, usize) -> Reply + Send + Sync + 'static) -> Self {
        let shared = Arc::new(Shared { script: Box::new(script), requests: Mutex::default() });
        let router = Router::new()
            .route("/api/show", post(show))
            .route("/api/chat", post(chat))
            .with_state(shared.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        Self {
            url,
            shared,
            _serving: AbortOnDropHandle::new(tokio::spawn(axum::serve(listener, router).into_future())),
        }
    }

    /// Reads "Ada works for Acme." and "Ada is a person.", and finds nothing in any other sentence.
    pub fn plainly(sentence: &str) -> Reply {
        let sentence = sentence.trim_end_matches('.');
        let works =
            sentence.split_once(" works for ").map(|(who, employer)| json!([[who, "worksFor", employer]]));
        let is = || sentence.split_once(" is a ").map(|(who, kind)| json!([[who, "is a", kind]]));
        Reply::Facts(works.or_else(is).unwrap_or(json!([])))
    }

    pub fn requests(&self) -> Vec<Value> {
        self.shared.requests.lock().unwrap().clone()
    }

    pub fn sentences(&self) -> Vec<String> {
        self.requests().iter().map(sentence).collect()
    }
}
