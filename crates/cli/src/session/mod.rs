//! All that one process has started or connected to, so that it can be stopped in order however the command ends.

mod clients;
mod database;
mod health;
mod models;
mod stack;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
pub use clients::{Clients, user_name};
use lectern_local::{Hold, Home, PostgresHold};
use lectern_reader::Cache;
use lectern_runtime::serve::admin::{Health, State};
use models::ModelSource;
pub use stack::bind;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::settings::{Serving, Settings};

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
    pub serving: Serving,
    pub home: Home,
    /// That of the reader workers which it starts.
    pub cache: Cache,
    /// For Postgres and for its migrations, as a role does that is started beside them.
    pub waits: bool,
    /// The public key of the link that `lectern up` prints.
    pub link_keys: Option<String>,
    health: Health,
    /// The address of the services that this process runs, if it runs all three.
    own_address: Option<String>,
    workers: Group,
    servers: Group,
    holds: Arc<Mutex<Holds>>,
}

impl Session {
    pub fn new(settings: Settings) -> Result<Self> {
        let (workers, servers, holds, health) = Default::default();
        let cache = if settings.no_cache { Cache::Off } else { Cache::Stored };
        let session = Self {
            home: settings.home()?,
            cache,
            settings,
            serving: Serving::default(),
            waits: false,
            link_keys: None,
            health,
            own_address: None,
            workers,
            servers,
            holds,
        };
        session.servers.tasks.spawn(
            session.servers.stop.clone().run_until_cancelled_owned(revive_keepers(session.holds.clone())),
        );
        Ok(session)
    }

    pub fn model_source(&self) -> ModelSource {
        ModelSource { settings: self.settings.clone(), home: self.home.clone(), holds: self.holds.clone() }
    }

    /// Workers go first, since handing their work back needs the rest.
    pub async fn close(self) {
        self.health.set(State::Draining);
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
