//! Telling probes and Prometheus how a role is.

use std::net::SocketAddr;

use anyhow::{Context, Result};
use lectern_runtime::access;
use lectern_runtime::serve::admin::{self, State};
use tokio::net::TcpListener;

use super::Session;

impl Session {
    /// Before anything else starts, so that a role which waits for Postgres is alive meanwhile. It ends with the process.
    pub async fn start_admin(&self, role: &'static str, address: Option<SocketAddr>) -> Result<()> {
        if let Some(address) = address {
            let listener = TcpListener::bind(address)
                .await
                .with_context(|| format!("cannot listen on {address}, which --admin-listen names"))?;
            tracing::info!(address = %listener.local_addr()?, "probes and metrics are served");
            tokio::spawn(admin::serve(listener, role, self.health.clone()));
        }
        self.settings.token().into_iter().for_each(access::report_expiry);
        Ok(())
    }

    pub fn be_ready(&self) {
        self.health.set(State::Ready);
    }

    pub async fn be_ready_while_postgres_answers(&self) -> Result<()> {
        let (health, postgres) = (self.health.clone(), self.postgres().await?);
        self.be_ready();
        let probing = async move { health.keep_probing(&postgres).await };
        self.servers.tasks.spawn(self.servers.stop.clone().run_until_cancelled_owned(probing));
        Ok(())
    }
}
