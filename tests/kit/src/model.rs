//! A model server that speaks Ollama's, OpenAI's and Anthropic's APIs, and answers from a script.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

pub enum Reply {
    /// The `facts` array of a whole answer.
    Facts(Value),
    Text(String),
    /// The start of an answer that reached its limit.
    CutOff(String),
    /// The provider declines, which Ollama has no way to do.
    Refusal,
    Raw(u16, Value),
    /// A 429 that asks for so many seconds.
    RetryAfter(u64),
    /// Sends white space for ever.
    Trickle,
    /// Never answers.
    Hang,
    After(Duration, Box<Reply>),
}

impl Reply {
    /// Ollama's answer to a support check, with this probability of yes.
    pub fn odds(yes: f64) -> Self {
        let entry = |token: &str, chance: f64| json!({"token": token, "logprob": chance.ln()});
        let word = if yes > 0.5 { "yes" } else { "no" };
        let token = json!({"token": word, "logprob": 0.0, "top_logprobs": [entry("yes", yes), entry("no", 1.0 - yes)]});
        Self::Raw(
            200,
            json!({"message": {"content": word}, "done": true, "done_reason": "length", "logprobs": [token]}),
        )
    }
}

#[derive(Clone)]
pub struct Call {
    pub request: Value,
    pub headers: HeaderMap,
    pub time: Instant,
}

/// Given the request, and the calls before it.
type Script = dyn Fn(&Value, &[Call]) -> Reply + Send + Sync;

struct Shared {
    script: Box<Script>,
    calls: Mutex<Vec<Call>>,
    digest: Mutex<String>,
    /// Each request in flight holds a clone.
    in_flight: Arc<()>,
    most_in_flight: AtomicUsize,
}

pub struct ScriptedModel {
    pub url: String,
    shared: Arc<Shared>,
    _serving: AbortOnDropHandle<std::io::Result<()>>,
}

/// The text of the last block with this tag, or nothing.
pub fn fenced<'a>(request: &'a Value, tag: &str) -> &'a str {
    let messages = request["messages"]
        .as_array()
        .unwrap()
        .iter()
        .rev()
        .map(|message| message["content"].as_str().or(message["content"][0]["text"].as_str()).unwrap());
    let mut blocks = messages
        .filter_map(|text| text.rsplit_once(&format!("<{tag}>\n"))?.1.split_once(&format!("\n</{tag}>")));
    blocks.next().map_or("", |(block, _)| block)
}

async fn show(Json(request): Json<Value>) -> (StatusCode, Json<Value>) {
    match request["model"].as_str() {
        Some("nope") => (StatusCode::NOT_FOUND, Json(json!({"error": "model not found"}))),
        _ => (
            StatusCode::OK,
            Json(
                json!({"model_info": {"general.architecture": "scripted", "scripted.context_length": 8192}}),
            ),
        ),
    }
}

async fn tags(State(shared): State<Arc<Shared>>) -> Json<Value> {
    Json(json!({"models": [{"name": "smollm3:latest", "digest": *shared.digest.lock().unwrap()}]}))
}

async fn chat(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    headers: HeaderMap,
    Json(request): Json<Value>,
) -> Response {
    let tokens = request.to_string().len() / 4;
    let in_flight = shared.in_flight.clone();
    shared.most_in_flight.fetch_max(Arc::strong_count(&in_flight) - 1, Ordering::Relaxed);
    let mut reply = {
        let mut calls = shared.calls.lock().unwrap();
        let reply = (shared.script)(&request, &calls);
        calls.push(Call { request, headers, time: Instant::now() });
        reply
    };
    while let Reply::After(delay, later) = reply {
        tokio::time::sleep(delay).await;
        reply = *later;
    }
    let (text, [reason, anthropic_reason]) = match reply {
        Reply::Facts(facts) => (json!({"facts": facts}).to_string(), ["stop", "end_turn"]),
        Reply::Text(text) => (text, ["stop", "end_turn"]),
        Reply::CutOff(text) => (text, ["length", "max_tokens"]),
        Reply::Refusal => (String::new(), ["content_filter", "refusal"]),
        Reply::Raw(status, body) => {
            return (StatusCode::from_u16(status).unwrap(), Json(body)).into_response();
        }
        Reply::RetryAfter(seconds) => {
            return (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds)]).into_response();
        }
        Reply::Trickle => {
            let blanks = futures_util::stream::repeat(" ").then(async |blank| {
                tokio::time::sleep(Duration::from_millis(50)).await;
                Ok::<_, std::io::Error>(blank)
            });
            return Body::from_stream(blanks).into_response();
        }
        Reply::Hang | Reply::After(..) => std::future::pending().await,
    };
    let body = match uri.path() {
        "/api/chat" => {
            json!({"message": {"content": text}, "done": true, "done_reason": reason, "prompt_eval_count": tokens, "eval_count": 10})
        }
        "/v1/messages" => {
            json!({"content": [{"type": "text", "text": text}], "stop_reason": anthropic_reason, "usage": {"input_tokens": tokens, "output_tokens": 10}})
        }
        _ => {
            json!({"choices": [{"message": {"content": text}, "finish_reason": reason}], "usage": {"prompt_tokens": tokens, "completion_tokens": 10}})
        }
    };
    Json(body).into_response()
}

impl ScriptedModel {
    /// For the guided strategy. The script is given the sentence, and how many times it has been asked about before.
    pub async fn start(script: impl Fn(&str, usize) -> Reply + Send + Sync + 'static) -> Self {
        Self::answering(move |request, earlier| {
            let asked = fenced(request, "sentence");
            script(asked, earlier.iter().filter(|call| fenced(&call.request, "sentence") == asked).count())
        })
        .await
    }

    pub async fn answering(script: impl Fn(&Value, &[Call]) -> Reply + Send + Sync + 'static) -> Self {
        let shared = Arc::new(Shared {
            script: Box::new(script),
            calls: Mutex::default(),
            digest: Mutex::default(),
            in_flight: Arc::default(),
            most_in_flight: AtomicUsize::new(0),
        });
        let router = Router::new()
            .route("/api/version", get(async || Json(json!({"version": "0.24.0"}))))
            .route("/api/tags", get(tags))
            .route("/api/show", post(show))
            .route("/v1/models", get(async || Json(json!({"data": [{"owned_by": "llamacpp"}]}))))
            .route("/v1/models/{model}", get(async || Json(json!({}))))
            .route("/api/chat", post(chat))
            .route("/v1/chat/completions", post(chat))
            .route("/v1/messages", post(chat))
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

    /// For the open strategy: the answer for each "Ada works for Acme." in the request's window.
    pub fn openly(request: &Value) -> String {
        let candidate = |line: &str| {
            let (number, text) = line.strip_prefix('[')?.split_once("] ")?;
            let (who, employer) = text.split_once(" works for ")?;
            Some(
                json!({"sentence": format!("(worksFor {who} {})", employer.split(['.', ',']).next()?), "segment": number.parse::<u32>().ok()?}),
            )
        };
        json!({"candidates": Vec::from_iter(fenced(request, "document").lines().filter_map(candidate))})
            .to_string()
    }

    /// Sends it these requests of Ollama's, one after another.
    pub async fn ask_each(&self, requests: &[Value]) {
        let client = crate::pages::client();
        for request in requests {
            let answer = client.post(format!("{}/api/chat", self.url)).json(request).send().await.unwrap();
            answer.error_for_status().unwrap().bytes().await.unwrap();
        }
    }

    /// As when other weights are pulled under the same name.
    pub fn replace_weights(&self, digest: &str) {
        *self.shared.digest.lock().unwrap() = digest.into();
    }

    pub fn most_in_flight(&self) -> usize {
        self.shared.most_in_flight.load(Ordering::Relaxed)
    }

    pub fn call_count(&self) -> usize {
        self.shared.calls.lock().unwrap().len()
    }

    pub fn calls(&self) -> Vec<Call> {
        self.shared.calls.lock().unwrap().clone()
    }

    pub fn requests(&self) -> Vec<Value> {
        self.calls().into_iter().map(|call| call.request).collect()
    }

    pub fn sentences(&self) -> Vec<String> {
        self.requests().iter().map(|request| fenced(request, "sentence").into()).collect()
    }
}
