//! Starting services and workers in this process.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, anyhow};
use lectern_api::client::Connection;
use lectern_models::Model;
use lectern_reader::Takers;
use lectern_runtime::access::{self, Caller, Verifier};
use lectern_runtime::serve::Server;
use tokio::net::TcpListener;

use super::Session;
use super::clients::LOCAL_TOKEN_LIFETIME;
use crate::settings::Service;

pub async fn bind(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is in use; stop the program that has it, or choose another port with --listen")
        }
        _ => anyhow!("cannot listen on {address}: {error}; choose another address with --listen"),
    })
}

impl Session {
    fn peer(&self, service: Service, caller: access::Service) -> Result<Connection> {
        self.connect(self.address(service), &Caller::service(caller, LOCAL_TOKEN_LIFETIME))
    }

    fn verifier(&self) -> Result<Verifier> {
        // A whole stack signs its own services' tokens, so it trusts the home's key as well as those named.
        let own = (self.runs_own_stack() || self.settings.keys.is_none())
            .then(|| self.home.signer())
            .transpose()?;
        let unusable = || {
            format!(
                "cannot use the keys in {}; `lectern token --public-keys` prints such a file",
                self.settings.keys.clone().unwrap_or_default().display()
            )
        };
        let named =
            self.settings.keys.as_ref().map(std::fs::read_to_string).transpose().with_context(unusable)?;
        Verifier::new(&Vec::from_iter(own.map(|signer| signer.public_keys()).into_iter().chain(named)))
            .with_context(unusable)
    }

    pub async fn start_services(
        &self,
        services: &[Service],
        listener: TcpListener,
        takers: Takers,
    ) -> Result<()> {
        let postgres = self.postgres().await?;
        let mut server = Server::new(self.verifier()?, self.servers.stop.clone());
        for service in services {
            let mounted = match service {
                Service::Kb => lectern_kb::mount(&mut server, &postgres).await,
                Service::Reader => {
                    let kb = self.peer(Service::Kb, access::Service::Reader)?.kb();
                    lectern_reader::mount(
                        &mut server,
                        &postgres,
                        kb,
                        self.settings.catalog(&self.home)?.profiles(),
                        takers,
                    )
                    .await
                }
                Service::Reviewer => {
                    lectern_reviewer::mount(
                        &mut server,
                        &postgres,
                        self.peer(Service::Kb, access::Service::Reviewer)?.kb(),
                    )
                    .await
                }
            };
            mounted.map_err(|error| self.explain(error))?;
        }
        self.servers.tasks.spawn(async move {
            if let Err(error) = server.run(listener).await {
                tracing::error!(%error, "the server stopped");
            }
        });
        Ok(())
    }

    /// Starts all three services and the review worker, and gives their address.
    pub async fn start_stack(&mut self, listener: TcpListener, takers: Takers) -> Result<String> {
        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            });
        }
        let address = self.own_address.insert(format!("http://{address}")).clone();
        self.start_services(&Service::ALL, listener, takers).await?;
        self.start_review_worker().await?;
        Ok(address)
    }

    pub async fn start_review_worker(&self) -> Result<()> {
        let kb = self.peer(Service::Kb, access::Service::ReviewWorker)?.kb();
        let worker = lectern_reviewer::Worker::open(&self.postgres().await?, kb)
            .await
            .map_err(|error| self.explain(error))?;
        self.workers.tasks.spawn(worker.run(self.workers.stop.clone()));
        Ok(())
    }

    /// A command's own worker takes only that command's job, so that it never waits behind an abandoned one.
    pub async fn start_reader_worker(
        &self,
        models: Vec<Model>,
        only_job: Option<String>,
    ) -> Result<tokio_util::sync::DropGuard> {
        let kb = self.peer(Service::Kb, access::Service::Reader)?.kb();
        let reviewer = self.peer(Service::Reviewer, access::Service::Reader)?.reviewer();
        let worker = lectern_reader::Worker::open(&self.postgres().await?, kb, reviewer, models)
            .await
            .map_err(|error| self.explain(error))?;
        let stop = self.workers.stop.child_token();
        self.workers.tasks.spawn(worker.run(only_job, stop.clone()));
        Ok(stop.drop_guard())
    }

    pub(super) fn explain(&self, error: lectern_runtime::Error) -> anyhow::Error {
        match self.settings.database_url() {
            Some(_) if error.is_passing() => {
                anyhow!("{error}; check LECTERN_DATABASE_URL, or unset it to use a private Postgres")
            }
            _ => error.into(),
        }
    }
}
