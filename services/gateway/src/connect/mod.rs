//! Any RPC over HTTP, by the Connect protocol. Nothing here knows one RPC from another but by its descriptor.

pub mod errors;
pub mod messages;
mod streams;

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use axum::http::uri::PathAndQuery;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use errors::Failure;
use lectern_api::client::Transport;
use lectern_api::{MESSAGE_BYTES, Reason};
use messages::{AsBytes, Encoding};
use prost_reflect::MethodDescriptor;
use tokio::time::timeout;
use tonic::Status;
use tonic::client::Grpc;

use crate::{Gateway, PROTOS, Services};

/// The most bytes in a body. That is room for the largest file, in base 64.
const BODY_BYTES: usize = 96 * 1024 * 1024;
/// Nobody's larger body is taken in before their token has been checked.
const SMALL_BODY_BYTES: u64 = 256 * 1024;
/// How long a body may take to arrive, or to wait for its turn.
const PATIENCE: Duration = Duration::from_secs(120);

/// One call that a caller wants made.
struct Call {
    method: MethodDescriptor,
    encoding: Encoding,
    transport: Transport,
    deadline: Option<Duration>,
}

/// Makes the RPC that the request's path names, with its caller's token.
pub async fn call(
    State(gateway): State<Arc<Gateway>>,
    Extension(services): Extension<Services>,
    request: Request,
) -> Result<Response, Failure> {
    let (head, body) = request.into_parts();
    let method = method_at(head.uri.path())?;
    let (content_type, encoding, is_streamed) = content(&head.headers, head.uri.query(), &method)?;
    let size = body.size_hint();
    if size.lower() > BODY_BYTES as u64 && !lectern_api::client::LOADS.contains(&head.uri.path()) {
        return Err(too_large());
    }
    let mut _turn = None;
    if size.upper().is_none_or(|bytes| bytes > SMALL_BODY_BYTES) {
        services.check_token().await?;
        let busy =
            |_| Reason::Overloaded.status("the gateway is taking in other large requests; try again".into());
        _turn = Some(timeout(PATIENCE, gateway.large_bodies.acquire()).await.map_err(busy)?);
    }
    let connection = match method.parent_service().package_name() {
        "lectern.kb.v1" => &services.kb,
        "lectern.reader.v1" => &services.reader,
        _ => &services.reviewer,
    };
    let call =
        Call { transport: connection.transport(), deadline: deadline(&head.headers)?, method, encoding };
    let answer = if is_streamed {
        streams::relay(call, body).await
    } else {
        let slow =
            |_| Reason::InvalidArgument.status("the body took too long to arrive; send it again".into());
        let bytes = timeout(PATIENCE, axum::body::to_bytes(body, BODY_BYTES)).await.map_err(slow)?;
        let message = encoding.read(&call.method.input(), bytes.map_err(|_| too_large())?)?;
        // A model may take minutes over the answer.
        _turn = None;
        let answer = call.client().await?.unary(call.request(message), call.path(), AsBytes).await;
        Body::from(encoding.write(&call.method.output(), answer.map_err(past_deadline)?.into_inner())?)
    };
    Ok(([(CONTENT_TYPE, content_type)], answer).into_response())
}

impl Call {
    async fn client(&self) -> Result<Grpc<Transport>, Status> {
        let mut client = Grpc::new(self.transport.clone()).max_decoding_message_size(MESSAGE_BYTES);
        client.ready().await.map_err(Status::from_error)?;
        Ok(client)
    }

    fn path(&self) -> PathAndQuery {
        let path = format!("/{}/{}", self.method.parent_service().full_name(), self.method.name());
        path.parse().expect("names in the protos are plain")
    }

    fn request<T>(&self, message: T) -> tonic::Request<T> {
        let mut request = tonic::Request::new(message);
        self.deadline.into_iter().for_each(|deadline| request.set_timeout(deadline));
        request
    }
}

fn method_at(path: &str) -> Result<MethodDescriptor, Failure> {
    let (service, name) = path.trim_start_matches('/').split_once('/').unwrap_or_default();
    let method =
        PROTOS.get_service_by_name(service).and_then(|own| own.methods().find(|own| own.name() == name));
    let missing = || format!("{service} has no such method; /openapi.json lists them");
    method.ok_or_else(|| Failure::new(StatusCode::NOT_FOUND, Reason::InvalidArgument, missing()))
}

/// Gives the answer's content type, how messages are written, and whether they come in envelopes. A call that streams
/// only its requests may also be made with one plain message.
fn content(
    headers: &HeaderMap,
    query: Option<&str>,
    method: &MethodDescriptor,
) -> Result<(&'static str, Encoding, bool), Failure> {
    let unsupported =
        |why: String| Failure::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, Reason::InvalidArgument, why);
    if headers.get(CONTENT_ENCODING).is_some_and(|own| own != "identity") {
        return Err(unsupported("a compressed body is not taken; send it as it is".into()));
    }
    let json = match query.unwrap_or_default() {
        "" | "detail=compact" => Encoding::CompactJson,
        "detail=full" => Encoding::FullJson,
        _ => {
            return Err(Reason::InvalidArgument
                .status("the only parameter is `detail=full`; fields go in the body".into())
                .into());
        }
    };
    let all = [
        ("application/json", json, false),
        ("application/proto", Encoding::Protobuf, false),
        ("application/connect+json", json, true),
        ("application/connect+proto", Encoding::Protobuf, true),
    ];
    let is_offered = |is_streamed: bool| match is_streamed {
        true => method.is_server_streaming() || method.is_client_streaming(),
        false => !method.is_server_streaming(),
    };
    let offered = Vec::from_iter(all.into_iter().filter(|(.., is_streamed)| is_offered(*is_streamed)));
    let given =
        headers.get(CONTENT_TYPE).and_then(|own| own.to_str().ok()?.split(';').next()).unwrap_or_default();
    let found = offered.iter().find(|(kind, ..)| kind.eq_ignore_ascii_case(given.trim())).copied();
    found.ok_or_else(|| {
        unsupported(format!("{} needs the header `Content-Type: {}`", method.name(), offered[0].0))
    })
}

fn deadline(headers: &HeaderMap) -> Result<Option<Duration>, Status> {
    let Some(header) = headers.get("connect-timeout-ms") else { return Ok(None) };
    let milliseconds =
        header.to_str().ok().filter(|text| text.len() <= 10).and_then(|text| text.parse().ok());
    let unfit =
        || Reason::InvalidArgument.status("Connect-Timeout-Ms must be a number of at most ten digits".into());
    milliseconds.map(Duration::from_millis).map(Some).ok_or_else(unfit)
}

/// The library calls its own timeout a cancellation.
fn past_deadline(status: Status) -> Status {
    let is_its_own = status.code() == tonic::Code::Cancelled && status.details().is_empty();
    if is_its_own { too_late() } else { status }
}

fn too_late() -> Status {
    Status::deadline_exceeded("the call took longer than Connect-Timeout-Ms")
}

fn too_large() -> Failure {
    let why =
        format!("the body is over the limit of {BODY_BYTES} bytes, or was cut short; send less at once");
    Failure::new(StatusCode::PAYLOAD_TOO_LARGE, Reason::TooLarge, why)
}
