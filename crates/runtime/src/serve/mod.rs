//! The one way to serve: tokens checked, callers limited, health and reflection on, calls observed, and a drain
//! at the end.
//!
//! A role makes a [`Server`], mounts its services on it, and runs it. One port then takes three kinds of request:
//!
//! ```text
//! /lectern.kb.v1.KbService/Find   needs a token and room under the limits, and goes to the mounted service
//! /grpc.health.v1.Health/Check    is answered with no token
//! anything that is not gRPC       goes to the pages and the gateway, if those are mounted
//! ```

pub mod admin;
mod calls;
mod limits;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::middleware::from_fn_with_state;
use calls::Gate;
pub use limits::Limits;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tonic::body::Body;
use tonic::codegen::Service;
use tonic::server::NamedService;
use tonic::service::RoutesBuilder;
use tonic::transport::ServerTlsConfig;
use tonic::transport::server::TcpIncoming;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

use self::admin::{Health, State};
use crate::access::Verifier;
use crate::{Error, Result};

/// How long calls in flight may take to end after a shutdown begins.
const DRAIN: Duration = Duration::from_secs(20);
const PING: Duration = Duration::from_secs(60);

/// The gRPC services, and any web pages, that share one port.
pub struct Server {
    transport: tonic::transport::Server,
    gate: Gate,
    shutdown: CancellationToken,
    routes: RoutesBuilder,
    names: Vec<&'static str>,
}

impl Server {
    /// Makes a server with nothing mounted. It drains once `shutdown` is cancelled.
    pub fn new(
        verifier: Verifier,
        limits: Limits,
        tls: Option<ServerTlsConfig>,
        shutdown: CancellationToken,
    ) -> Result<Self, tonic::transport::Error> {
        // The stream of a caller who vanished would otherwise hold its place among those in flight.
        let mut transport = tonic::transport::Server::builder().http2_keepalive_interval(Some(PING));
        if let Some(tls) = tls {
            transport = transport.tls_config(tls.timeout(Duration::from_secs(10)))?;
        }
        let gate = Gate::new(verifier, limits);
        let routes = RoutesBuilder::default();
        Ok(Self { transport, gate, shutdown, routes, names: Vec::new() })
    }

    /// Gives the token by which streams and background tasks learn that the server is draining.
    pub fn shutdown(&self) -> CancellationToken {
        self.shutdown.clone()
    }

    /// Adds a gRPC service, which health checks and reflection then list too.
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
        self.routes.add_service(service);
    }

    /// Has whatever is not a gRPC call answered by `pages` or by those mounted before, on the same port.
    pub fn mount_pages(&mut self, pages: axum::Router) {
        self.gate.pages = Some(self.gate.pages.take().unwrap_or_default().merge(pages));
    }

    /// Serves until the shutdown, and then for as long as calls in flight may take to end.
    pub async fn run(mut self, listener: TcpListener, health: Health) -> Result<()> {
        let (reporter, health_service) = tonic_health::server::health_reporter();
        for name in &self.names {
            reporter.set_service_status(name, ServingStatus::Serving).await;
        }
        let reflection = || {
            let builder = tonic_reflection::server::Builder::configure()
                .register_encoded_file_descriptor_set(lectern_api::DESCRIPTORS)
                .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET);
            let names = self.names.iter().chain(&["grpc.health.v1.Health"]);
            names.fold(builder, |builder, name| builder.with_service_name(*name))
        };
        self.routes
            .add_service(health_service)
            .add_service(reflection().build_v1().map_err(Error::internal)?)
            .add_service(reflection().build_v1alpha().map_err(Error::internal)?);

        let routes = self.routes.routes().into_axum_router();
        let has_pages = self.gate.pages.is_some();
        let incoming = TcpIncoming::from(listener).with_nodelay(Some(true));
        let routes = routes.layer(from_fn_with_state(Arc::new(self.gate), calls::handle));
        let serving = self
            .transport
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
            () = report_health(&reporter, &self.names, &health) => Ok(()),
        }
    }
}

async fn report_health(reporter: &HealthReporter, names: &[&str], health: &Health) {
    let mut states = health.follow();
    while states.changed().await.is_ok() {
        let is_ready = *states.borrow_and_update() == State::Ready;
        let status = if is_ready { ServingStatus::Serving } else { ServingStatus::NotServing };
        for name in names.iter().chain(&[""]) {
            reporter.set_service_status(name, status).await;
        }
    }
}
