//! All that one process has started or connected to, so that it can be stopped in order however the command ends.

mod clients;
mod models;
mod stack;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
pub use clients::{Clients, user_name};
use lectern_local::{Hold, Home, PostgresHold};
use lectern_reader::Cache;
use lectern_runtime::postgres::Config;
use models::ModelSource;
pub use stack::bind;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::settings::Settings;

const CHECK_KEEPERS: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Holds {
    postgres: Option<PostgresHold>,
    ollama: Option<(Hold, String)>,
}

/// Tasks that are stopped together.
#[derive(Default)]
struct Group {
    stop: CancellationToken,
    tasks: TaskTracker,
}

pub struct Session {
    pub settings: Settings,
    pub home: Home,
    /// That of the reader workers which it starts.
    pub cache: Cache,
    /// The address of the services that this process runs, if it runs all three.
    own_address: Option<String>,
    workers: Group,
    servers: Group,
    holds: Arc<Mutex<Holds>>,
}

impl Session {
    pub fn new(settings: Settings) -> Result<Self> {
        let (workers, servers, holds) = Default::default();
        let cache = if settings.no_cache { Cache::Off } else { Cache::Stored };
        let session =
            Self { home: settings.home()?, cache, settings, own_address: None, workers, servers, holds };
        session.servers.tasks.spawn(
            session.servers.stop.clone().run_until_cancelled_owned(revive_keepers(session.holds.clone())),
        );
        Ok(session)
    }

    /// The operator's Postgres, or else the private one.
    async fn postgres(&self) -> Result<Config> {
        if let Some(url) = self.settings.database_url() {
            let cause = |error| lectern_runtime::error::root_cause(&error);
            return url.parse().map_err(|error| anyhow!("LECTERN_DATABASE_URL is not valid ({}); write it as postgres://user:password@host/database", cause(error)));
        }
        let mut holds = self.holds.lock().await;
        let held = match holds.postgres.take() {
            Some(held) => held,
            None => PostgresHold::acquire(&self.home, &own_program()?).await?,
        };
        Ok(holds.postgres.insert(held).config.clone())
    }

    pub async fn describe_database(&self) -> Result<String> {
        let version = lectern_runtime::postgres::server_version(&self.postgres().await?)
            .await
            .map_err(|error| self.explain(error))?;
        let whose = self.settings.database_url().map_or_else(
            || format!("in {}", self.home.path().display()),
            |_| "at LECTERN_DATABASE_URL".into(),
        );
        Ok(format!("Postgres {version}, {whose}"))
    }

    pub fn model_source(&self) -> ModelSource {
        ModelSource { settings: self.settings.clone(), home: self.home.clone(), holds: self.holds.clone() }
    }

    /// Workers go first, since handing their work back needs the rest.
    pub async fn close(self) {
        for group in [self.workers, self.servers] {
            group.stop.cancel();
            group.tasks.close();
            group.tasks.wait().await;
        }
        let holds = std::mem::take(&mut *self.holds.lock().await);
        tokio::task::block_in_place(|| drop(holds));
    }
}

fn own_program() -> Result<std::path::PathBuf> {
    std::env::current_exe().context("cannot find the lectern program itself")
}

async fn revive_keepers(holds: Arc<Mutex<Holds>>) {
    loop {
        tokio::time::sleep(CHECK_KEEPERS).await;
        let Holds { postgres, ollama } = &mut *holds.lock().await;
        for hold in [postgres.as_mut().map(|held| &mut held.hold), ollama.as_mut().map(|(hold, _)| hold)]
            .into_iter()
            .flatten()
        {
            if let Err(error) = hold.ensure().await {
                tracing::error!("{error:#}");
            }
        }
    }
}
