//! The gateway: every RPC as JSON over HTTP, and a few tools for agents. It holds no key and no state, and calls the
//! services with its caller's token.
//!
//! ```text
//! POST /lectern.kb.v1.KbService/Find   `connect` turns the JSON into the RPC's message, and its answer back
//! GET  /openapi.json                   `openapi` describes all of those
//! POST /mcp                            `mcp` gives an agent its tools
//! ```

mod connect;
mod mcp;
mod openapi;

use std::sync::{Arc, LazyLock};

use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use lectern_api::Reason;
use lectern_api::client::Connection;
use lectern_api::kb::ListKnowledgeBasesRequest;
use lectern_api::origins::{check_host, is_own_origin};
pub use mcp::serve_on_standard_input;
use prost_reflect::DescriptorPool;
use tokio::sync::Semaphore;
use tonic::Status;

use crate::connect::errors::Failure;

/// A large body is held in memory several times over while it is turned into a message.
const LARGE_BODIES_AT_ONCE: usize = 2;

static PROTOS: LazyLock<DescriptorPool> = LazyLock::new(|| {
    DescriptorPool::decode(lectern_api::DESCRIPTORS).expect("the build made the descriptors")
});

/// Where the three services are, with the token to show them.
#[derive(Clone)]
pub struct Services {
    pub kb: Connection,
    pub reader: Connection,
    pub reviewer: Connection,
}

/// Where the services are, and how the gateway is reached.
pub struct Settings {
    pub services: Services,
    /// The knowledge base of an agent that names none.
    pub usual_kb: String,
    /// The names that the gateway answers to, beside loopback.
    pub hosts: Vec<String>,
}

struct Gateway {
    settings: Settings,
    large_bodies: Semaphore,
}

/// Makes the routes of every RPC, of their description, and of the agents' tools.
pub fn router(settings: Settings) -> Router {
    let tools = mcp::over_http(settings.usual_kb.clone());
    let gateway = Arc::new(Gateway { settings, large_bodies: Semaphore::new(LARGE_BODIES_AT_ONCE) });
    let mut router =
        Router::new().route_service("/mcp", tools).route_layer(axum::middleware::from_fn(signed_in));
    for service in PROTOS.services() {
        router = router.route(&format!("/{}/{{method}}", service.full_name()), post(connect::call));
    }
    router
        .route_layer(from_fn_with_state(gateway.clone(), with_the_callers_token))
        .route(
            "/openapi.json",
            get(async || ([(CONTENT_TYPE, "application/json")], openapi::DOCUMENT.as_str())),
        )
        .route_layer(from_fn_with_state(gateway.clone(), guard))
        .with_state(gateway)
}

impl Services {
    /// Gives the same services, with the token that a request carries.
    fn for_caller(&self, headers: &HeaderMap) -> Result<Self, Status> {
        let bearer = headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok()?.split_once(' '));
        let missing = || {
            Reason::TokenInvalid
                .status("send a token as `Authorization: Bearer …`; `lectern token` makes one".into())
        };
        let (_, token) =
            bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or_else(missing)?;
        let with_it = |own: &Connection| own.with_token(token).map_err(|_| missing());
        Ok(Self {
            kb: with_it(&self.kb)?,
            reader: with_it(&self.reader)?,
            reviewer: with_it(&self.reviewer)?,
        })
    }

    /// Has a service check the token, which the gateway has no key to do.
    async fn check_token(&self) -> Result<(), Status> {
        let request = ListKnowledgeBasesRequest { page_size: 1, ..Default::default() };
        match self.kb.kb().list_knowledge_bases(request).await {
            Err(status) if status.code() != tonic::Code::PermissionDenied => Err(status),
            _ => Ok(()),
        }
    }
}

/// Refuses a request for another host or from another origin, as the page does.
async fn guard(State(gateway): State<Arc<Gateway>>, request: Request, next: Next) -> Response {
    let refusal = match check_host(request.headers(), request.uri(), &gateway.settings.hosts) {
        Ok(own) if is_own_origin(request.headers(), &own) == Some(false) => Some(
            "a page of another origin may not call this server; call it from that page's own server".into(),
        ),
        checked => checked.err(),
    };
    let mut response = match refusal {
        Some(why) => Failure::from(Reason::ForeignOrigin.status(why)).into_response(),
        None => next.run(request).await,
    };
    for (name, value) in [("x-content-type-options", "nosniff"), ("cache-control", "no-store")] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn with_the_callers_token(
    State(gateway): State<Arc<Gateway>>,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let services = gateway.settings.services.for_caller(request.headers())?;
    request.extensions_mut().insert(services);
    Ok(next.run(request).await)
}

/// An agent's client must learn of a bad token from the status of HTTP, and not from a tool's result.
async fn signed_in(
    Extension(services): Extension<Services>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    services.check_token().await?;
    Ok(next.run(request).await)
}
