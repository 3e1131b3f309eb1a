//! What every request passes through: its token, its limits, its span and its metrics.

use std::collections::HashSet;
use std::pin::Pin;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::Instant;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::StreamExt;
use http::HeaderMap;
use http::header::{AUTHORIZATION, CONTENT_TYPE};
use http_body::Frame;
use lectern_api::client::status_name;
use lectern_api::trace;
use prost::Message;
use tonic::codegen::Service;
use tonic::{Code, Status};
use tracing::field::Empty;
use tracing::{Instrument, Span};

use super::limits::{Admitted, Limiter, Limits};
use crate::Result;
use crate::access::Verifier;
use crate::metrics::{self, Histogram, KeyValue};

static CALLS: LazyLock<Histogram<f64>> =
    LazyLock::new(|| metrics::seconds("rpc.server.call.duration", "Time taken by a call, or a whole stream"));
static PAGES: LazyLock<Histogram<f64>> =
    LazyLock::new(|| metrics::seconds("http.server.request.duration", "Time taken by a page"));

/// Only these become labels, since a caller can name any method.
static METHODS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut methods = HashSet::new();
    for file in prost_types::FileDescriptorSet::decode(lectern_api::DESCRIPTORS).unwrap_or_default().file {
        for service in &file.service {
            for method in &service.method {
                methods.insert(format!("{}.{}/{}", file.package(), service.name(), method.name()));
            }
        }
    }
    methods
});

/// What lets a call in: the check of its token, and then the limits.
pub(super) struct Gate {
    verifier: Verifier,
    limiter: Limiter,
    /// What answers all that is not gRPC.
    pub pages: Option<Router>,
}

impl Gate {
    /// Makes the one gate that all of a server's calls share.
    pub fn new(verifier: Verifier, limits: Limits) -> Self {
        Self { verifier, limiter: Limiter::new(limits), pages: None }
    }

    async fn admit(&self, request: &mut Request) -> Result<Admitted> {
        let header = request.headers().get(AUTHORIZATION).cloned();
        let caller = self.verifier.verify(header.as_ref().and_then(|header| header.to_str().ok())).await?;
        let admitted = self.limiter.admit(&caller)?;
        request.extensions_mut().insert(caller);
        Ok(admitted)
    }
}

/// Serves one request. Health and reflection need no token: probes have none, and the protos are no secret. A page's
/// own calls are checked.
pub(super) async fn handle(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let path = request.uri().path();
    match &gate.pages {
        Some(pages) if !is_call(request.headers()) => page(request, pages.clone()).await,
        _ if path.starts_with("/grpc.health.") || path.starts_with("/grpc.reflection.") => {
            next.run(request).await
        }
        _ => call(&gate, request, next).await,
    }
}

async fn call(gate: &Gate, mut request: Request, next: Next) -> Response {
    let method = METHODS.get(request.uri().path().trim_start_matches('/')).map_or("_OTHER", String::as_str);
    let span = tracing::info_span!(
        "rpc",
        otel.name = method,
        otel.kind = "server",
        otel.status_code = Empty,
        rpc.system.name = "grpc",
        rpc.method = method,
        rpc.response.status_code = Empty,
        "error.type" = Empty,
    );
    let span = adopted(span, request.headers());
    let mut call =
        Call { method, span: span.clone(), began: Instant::now(), code: Code::Cancelled, admitted: None };
    let response = match gate.admit(&mut request).await {
        Ok(admitted) => {
            let admitted = call.admitted.insert(Arc::new(Mutex::new(admitted))).clone();
            next.run(request.map(|body| counted(body, admitted))).instrument(span).await
        }
        Err(error) => Status::from(error).into_http(),
    };
    call.note_status(response.headers());
    response.map(|body| Body::new(Answering { body, call }))
}

/// Serves a web page, or a request to the gateway. Its path may hold a name from a document, so that is not recorded.
async fn page(request: Request, mut pages: Router) -> Response {
    let method = ["GET", "HEAD", "POST"].into_iter().find(|own| request.method() == *own).unwrap_or("_OTHER");
    let span = tracing::info_span!(
        "page",
        otel.name = method,
        otel.kind = "server",
        http.request.method = method,
        http.response.status_code = Empty,
    );
    let span = adopted(span, request.headers());
    let began = Instant::now();
    let Ok(response) = pages.call(request).instrument(span.clone()).await;
    let status = i64::from(response.status().as_u16());
    span.record("http.response.status_code", status);
    let labels =
        [KeyValue::new("http.request.method", method), KeyValue::new("http.response.status_code", status)];
    PAGES.record(began.elapsed().as_secs_f64(), &labels);
    response
}

fn is_call(headers: &HeaderMap) -> bool {
    headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"application/grpc"))
}

/// Makes the span part of the caller's trace, if the request names one.
fn adopted(span: Span, headers: &HeaderMap) -> Span {
    if let Some(parent) = headers.get(trace::HEADER).and_then(|parent| parent.to_str().ok()) {
        trace::adopt(&span, parent);
    }
    span
}

/// Wraps a request's body, so that it fails once there is no room for it.
fn counted(body: Body, admitted: Arc<Mutex<Admitted>>) -> Body {
    Body::from_stream(body.into_data_stream().map(move |piece| {
        let piece = piece.map_err(|error| Status::from_error(error.into_inner()))?;
        admitted.lock().unwrap_or_else(PoisonError::into_inner).receive(piece.len())?;
        Ok::<_, Status>(piece)
    }))
}

/// One call, which is recorded when it is dropped, however it ended.
struct Call {
    method: &'static str,
    span: Span,
    began: Instant,
    code: Code,
    admitted: Option<Arc<Mutex<Admitted>>>,
}

impl Call {
    fn note_status(&mut self, headers: &HeaderMap) {
        if let Some(code) = headers.get("grpc-status") {
            self.code = Code::from_bytes(code.as_bytes());
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        use Code::*;
        let status = status_name(self.code);
        let seconds = self.began.elapsed().as_secs_f64();
        let mut labels = vec![
            KeyValue::new("rpc.system.name", "grpc"),
            KeyValue::new("rpc.method", self.method),
            KeyValue::new("rpc.response.status_code", status),
        ];
        self.span.record("rpc.response.status_code", status);
        // These codes are the server's fault, by the semantic conventions.
        if matches!(self.code, Unknown | DeadlineExceeded | Unimplemented | Internal | Unavailable | DataLoss)
        {
            self.span.record("error.type", status).record("otel.status_code", "error");
            labels.push(KeyValue::new("error.type", status));
        }
        CALLS.record(seconds, &labels);
        self.span.in_scope(|| tracing::debug!(method = self.method, status, seconds, "a call ended"));
    }
}

/// A response's body, which keeps its call until the last message has gone.
struct Answering {
    body: Body,
    call: Call,
}

impl http_body::Body for Answering {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        if let Some(trailers) = frame.iter().flatten().find_map(Frame::trailers_ref) {
            self.call.note_status(trailers);
        }
        if let Some(admitted) = &self.call.admitted {
            admitted.lock().unwrap_or_else(PoisonError::into_inner).note_answer();
        }
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }
}
