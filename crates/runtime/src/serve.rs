//! The one way to serve: tokens checked, health and reflection on, calls traced, and a drain at the end.

use std::convert::Infallible;
use std::time::Duration;

use lectern_api::trace;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tonic::Status;
use tonic::body::Body;
use tonic::codegen::Service;
use tonic::server::NamedService;
use tonic::service::RoutesBuilder;
use tonic::service::interceptor::InterceptedService;
use tonic::transport::server::TcpIncoming;
use tonic_health::ServingStatus;

use crate::access::Verifier;
use crate::{Error, Result};

/// How long calls in flight may take to end after a shutdown begins.
const DRAIN: Duration = Duration::from_secs(20);

pub struct Server {
    verifier: Verifier,
    shutdown: CancellationToken,
    routes: RoutesBuilder,
    names: Vec<&'static str>,
    pages: Option<axum::Router>,
}

impl Server {
    pub fn new(verifier: Verifier, shutdown: CancellationToken) -> Self {
        Self { verifier, shutdown, routes: RoutesBuilder::default(), names: Vec::new(), pages: None }
    }

    pub fn shutdown(&self) -> CancellationToken {
        self.shutdown.clone()
    }

    pub fn mount<S>(&mut self, service: S)
    where
        S: Service<http::Request<Body>, Response = http::Response<Body>, Error = Infallible>
            + NamedService
            + Clone
            + Send
            + Sync
            + 'static,
        S::Future: Send + 'static,
    {
        self.names.push(S::NAME);
        self.routes.add_service(InterceptedService::new(service, self.verifier.clone()));
    }

    /// Has whatever is not a gRPC call answered by `pages`, on the same port.
    pub fn mount_pages(&mut self, pages: axum::Router) {
        self.pages = Some(pages);
    }

    pub async fn run(mut self, listener: TcpListener) -> Result<()> {
        let (health, health_service) = tonic_health::server::health_reporter();
        for name in &self.names {
            health.set_service_status(name, ServingStatus::Serving).await;
        }
        let reflection = || {
            let builder = tonic_reflection::server::Builder::configure()
                .register_encoded_file_descriptor_set(lectern_api::DESCRIPTORS)
                .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET);
            self.names
                .iter()
                .chain(&["grpc.health.v1.Health"])
                .fold(builder, |builder, name| builder.with_service_name(*name))
        };
        self.routes
            .add_service(health_service)
            .add_service(reflection().build_v1().map_err(Error::internal)?)
            .add_service(reflection().build_v1alpha().map_err(Error::internal)?);

        let (mut routes, has_pages) = (self.routes.routes().into_axum_router(), self.pages.is_some());
        if let Some(mut pages) = self.pages {
            routes = routes.fallback(async move |request: axum::extract::Request| {
                match is_call(request.headers()) {
                    true => Ok(Status::unimplemented("").into_http()),
                    false => pages.call(request).await,
                }
            });
        }

        let incoming = TcpIncoming::from(listener).with_nodelay(Some(true));
        let serving = tonic::transport::Server::builder()
            .trace_fn(call_span)
            .accept_http1(has_pages)
            .add_routes(routes.into())
            .serve_with_incoming_shutdown(incoming, self.shutdown.cancelled());
        let overdue = async {
            self.shutdown.cancelled().await;
            tokio::time::sleep(DRAIN).await;
        };
        tokio::select! {
            served = serving => served.map_err(Error::internal),
            () = overdue => Ok(()),
        }
    }
}

fn is_call(headers: &http::HeaderMap) -> bool {
    headers
        .get(http::header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"application/grpc"))
}

fn call_span(request: &http::Request<()>) -> tracing::Span {
    // A page's path may hold a name from a document.
    if !is_call(request.headers()) {
        return tracing::info_span!("page", otel.name = request.method().as_str(), otel.kind = "server");
    }
    let method = request.uri().path().trim_start_matches('/');
    let span = tracing::info_span!("rpc", otel.name = method, otel.kind = "server", rpc.system = "grpc");
    if let Some(parent) = request.headers().get(trace::HEADER).and_then(|parent| parent.to_str().ok()) {
        trace::adopt(&span, parent);
    }
    span
}
