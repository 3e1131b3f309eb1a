//! Sending one call: with its token and trace, and again if it was turned away before it began.

use std::error::Error;
use std::future::poll_fn;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use http::header::AUTHORIZATION;
use http::{HeaderValue, Request, Response};
use http_body_util::{BodyExt, Full};
use tonic::Code;
use tonic::body::Body;
use tonic::codegen::{BoxFuture, Service};
use tonic::transport::Channel;
use tracing::field::Empty;
use tracing::{Instrument, Span};

use crate::trace;

/// The header by which gRPC says how many milliseconds to wait. A server sets it only on a call that it has not
/// begun.
pub const PUSHBACK: &str = "grpc-retry-pushback-ms";
const PATIENCE: Duration = Duration::from_secs(10);
/// A replica that has gone stays in DNS for a while.
const REPLICAS_TRIED: usize = 8;

/// These calls may be of any size, and a part may wait for an answer, so they cannot be gathered to be sent again.
pub const LOADS: [&str; 2] = ["/lectern.kb.v1.KbService/Load", "/lectern.kb.v1.KbService/ImportRdf"];

type Fault = Box<dyn Error + Send + Sync>;

/// What the generated clients send their calls through.
#[derive(Clone)]
pub struct Transport {
    pub(super) channel: Channel,
    pub(super) bearer: HeaderValue,
    pub(super) is_balanced: bool,
}

impl Transport {
    async fn send(mut self, request: Request<Body>) -> Result<Response<Body>, Fault> {
        let (mut head, body) = request.into_parts();
        // A call that is made for someone else comes with their token.
        head.headers.entry(AUTHORIZATION).or_insert(self.bearer);
        if let Some(parent) = trace::current().and_then(|parent| parent.parse().ok()) {
            head.headers.insert(trace::HEADER, parent);
        }
        if LOADS.contains(&head.uri.path()) {
            poll_fn(|context| self.channel.poll_ready(context)).await?;
            return Ok(self.channel.call(Request::from_parts(head, body)).await?);
        }
        let body = body.collect().await?.to_bytes();
        let began = Instant::now();
        let mut tries = 0;
        loop {
            tries += 1;
            poll_fn(|context| self.channel.poll_ready(context)).await?;
            let request = Request::from_parts(head.clone(), Body::new(Full::new(body.clone())));
            match self.channel.call(request).await {
                Ok(response) => match pushback(&response) {
                    Some(wait) if began.elapsed() + wait < PATIENCE => tokio::time::sleep(wait).await,
                    _ => return Ok(response),
                },
                // Every call that changes something has a request id, so it is safe to send again.
                // A replica that vanished is noticed only after the patience has run out.
                Err(_)
                    if self.is_balanced
                        && (tries == 1 || tries < REPLICAS_TRIED && began.elapsed() < PATIENCE) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }
}

impl Service<Request<Body>> for Transport {
    type Response = Response<Body>;
    type Error = Fault;
    type Future = BoxFuture<Response<Body>, Fault>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Fault>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        let method = request.uri().path().trim_start_matches('/');
        let span = trace::within(|| {
            tracing::info_span!(
                "call",
                otel.name = method,
                otel.kind = "client",
                otel.status_code = Empty,
                rpc.system.name = "grpc",
                rpc.method = method,
                rpc.response.status_code = Empty,
            )
        });
        let sending = self.clone().send(request).instrument(span.clone());
        Box::pin(async move { note_outcome(&span, sending.await) })
    }
}

/// A call that fails at once has its status in its headers. A stream's later end is on the server's span.
fn note_outcome(span: &Span, outcome: Result<Response<Body>, Fault>) -> Result<Response<Body>, Fault> {
    let code = outcome.as_ref().map_or(Code::Unavailable, |response| {
        response.headers().get("grpc-status").map_or(Code::Ok, |code| Code::from_bytes(code.as_bytes()))
    });
    span.record("rpc.response.status_code", status_name(code));
    if code != Code::Ok {
        span.record("otel.status_code", "error");
    }
    outcome
}

fn pushback(response: &Response<Body>) -> Option<Duration> {
    response.headers().get(PUSHBACK)?.to_str().ok()?.parse().ok().map(Duration::from_millis)
}

/// Gives a code's name as gRPC spells it, such as `NOT_FOUND`.
pub fn status_name(code: Code) -> &'static str {
    const NAMES: [&str; 17] = [
        "OK",
        "CANCELLED",
        "UNKNOWN",
        "INVALID_ARGUMENT",
        "DEADLINE_EXCEEDED",
        "NOT_FOUND",
        "ALREADY_EXISTS",
        "PERMISSION_DENIED",
        "RESOURCE_EXHAUSTED",
        "FAILED_PRECONDITION",
        "ABORTED",
        "OUT_OF_RANGE",
        "UNIMPLEMENTED",
        "INTERNAL",
        "UNAVAILABLE",
        "DATA_LOSS",
        "UNAUTHENTICATED",
    ];
    NAMES[code as usize]
}
