//! Starting services and workers in this process.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use lectern_api::client::Connection;
use lectern_models::Model;
use lectern_reader::{Shift, Takers};
use lectern_runtime::access::{self, Caller, Verifier};
use lectern_runtime::serve::Server;
use tokio::net::TcpListener;

use super::Session;
use super::clients::LOCAL_TOKEN_LIFETIME;
use crate::cli::Served;
use crate::extraction;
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

    /// It gets no token of its own, since it calls with its users'.
    fn web(&self, listener: &TcpListener) -> Result<lectern_web::Settings> {
        let peer = |service| Connection::new(self.address(service), "");
        let own = Some(listener.local_addr()?.ip()).filter(|ip| !ip.is_unspecified());
        Ok(lectern_web::Settings {
            kb: peer(Service::Kb)?,
            reader: peer(Service::Reader)?,
            reviewer: peer(Service::Reviewer)?,
            first_kb: self.settings.kb.clone(),
            hosts: self
                .settings
                .web_hosts
                .iter()
                .map(|host| host.trim().into())
                .chain(own.map(|ip| ip.to_string()))
                .collect(),
            extractor: |name, bytes| Box::pin(extraction::of_upload(name, bytes)),
            file_bytes: lectern_formats::document::FILE_BYTES,
        })
    }

    pub async fn start_services(
        &self,
        services: &[Served],
        listener: TcpListener,
        takers: Takers,
    ) -> Result<()> {
        let verifier = if services == [Served::Web] { Verifier::new(&[])? } else { self.verifier()? };
        let mut server = Server::new(verifier, self.servers.stop.clone());
        for service in services {
            let mounted = match service {
                Served::Kb => lectern_kb::mount(&mut server, &self.postgres().await?).await,
                Served::Reader => {
                    let kb = self.peer(Service::Kb, access::Service::Reader)?.kb();
                    let (models, queue_limit) =
                        (self.settings.catalog(&self.home)?.profiles(), self.settings.queue_limit);
                    let reviewer = self.peer(Service::Reviewer, access::Service::Reader)?.reviewer();
                    let (open_model, ask_instructions) = (
                        self.model_source().opener(),
                        self.settings.ask_instructions.clone().unwrap_or_default(),
                    );
                    let settings = lectern_reader::Settings {
                        models,
                        open_model,
                        ask_instructions,
                        skip_support_check: self.settings.no_support_check,
                        takers,
                        queue_limit,
                    };
                    lectern_reader::mount(&mut server, &self.postgres().await?, kb, reviewer, settings).await
                }
                Served::Reviewer => {
                    let kb = self.peer(Service::Kb, access::Service::Reviewer)?.kb();
                    lectern_reviewer::mount(&mut server, &self.postgres().await?, kb).await
                }
                Served::Web => {
                    server.mount_pages(lectern_web::router(self.web(&listener)?));
                    Ok(())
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
        let services = [Served::Kb, Served::Reader, Served::Reviewer];
        // A stack that lasts for one command has no use for the page.
        let web = matches!(takers, Takers::AnyWorker).then_some(Served::Web);
        self.start_services(&Vec::from_iter(services.into_iter().chain(web)), listener, takers).await?;
        self.start_review_worker(Duration::ZERO).await?;
        Ok(address)
    }

    pub async fn start_review_worker(&self, drain: Duration) -> Result<()> {
        let kb = self.peer(Service::Kb, access::Service::ReviewWorker)?.kb();
        let worker = lectern_reviewer::Worker::open(&self.postgres().await?, kb)
            .await
            .map_err(|error| self.explain(error))?;
        self.workers.tasks.spawn(worker.run(self.workers.stop.clone(), drain));
        Ok(())
    }

    pub async fn start_reader_worker(
        &self,
        models: Vec<Model>,
        shift: Shift,
    ) -> Result<tokio_util::sync::DropGuard> {
        let kb = self.peer(Service::Kb, access::Service::Reader)?.kb();
        let reviewer = self.peer(Service::Reviewer, access::Service::Reader)?.reviewer();
        let worker =
            lectern_reader::Worker::open(&self.postgres().await?, kb, reviewer, models, self.cache.clone())
                .await
                .map_err(|error| self.explain(error))?;
        let stop = self.workers.stop.child_token();
        self.workers.tasks.spawn(worker.run(shift, stop.clone()));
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
