//! The reader service, which keeps the corpus and queues its reading, and its worker, which asks the
//! model. Neither can write the knowledge base.

mod asking;
mod corpus;
mod jobs;
mod preview;
mod reading;
mod rewrite;
mod rpc;
mod vocabulary;
mod worker;

use lectern_api::MESSAGE_BYTES;
use lectern_api::client::KbClient;
use lectern_api::reader::reader_service_server::ReaderServiceServer;
use lectern_models::Profile;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{Config, Database};
use lectern_runtime::serve::Server;
use lectern_runtime::{Error, Result};
use tokio_util::sync::CancellationToken;
pub use worker::{Scope, Shift, Worker};

mod embedded {
    refinery::embed_migrations!("migrations");
}

pub struct Settings {
    /// The models that callers may name, the default first. Only workers know where they are served.
    pub models: Vec<Profile>,
    pub takers: Takers,
    /// The most jobs of one priority that a knowledge base may have waiting for one model.
    pub queue_limit: u32,
}

#[derive(Clone)]
struct Reader {
    database: Database,
    kb: KbClient,
    settings: std::sync::Arc<Settings>,
    shutdown: CancellationToken,
}

impl Reader {
    async fn base(&self, reference: &str) -> Result<Base> {
        Ok(Base::look_up(&self.kb, reference).await?.0)
    }

    /// An empty name takes the default.
    fn profile(&self, name: &str) -> Result<&Profile> {
        self.settings.models.iter().find(|model| name.is_empty() || model.name == name).ok_or_else(|| {
            let offered =
                Vec::from_iter(self.settings.models.iter().map(|model| model.name.as_str())).join(", ");
            Error::not_found(
                "MODEL_NOT_FOUND",
                format!("this reader has no model `{name}`; choose one that it has: {offered}"),
            )
        })
    }
}

async fn open_database(postgres: &Config, connections: usize) -> Result<Database> {
    Database::open(postgres, "lectern_reader", embedded::migrations::runner(), connections).await
}

/// Who may take the jobs that someone asks a reader service for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Takers {
    AnyWorker,
    /// Only the command that runs the service, which may name another model server than the other workers have.
    OwnCommand,
}

impl Takers {
    /// A worker claims only the jobs of the models that it has.
    fn work_kind(self, model: &str) -> String {
        format!("{} {model}", if self == Self::AnyWorker { "ask" } else { "a command asks" })
    }
}

/// The kind of work that needs no model.
const TEND: &str = "tend";

pub async fn mount(server: &mut Server, postgres: &Config, kb: KbClient, settings: Settings) -> Result<()> {
    let reader = Reader {
        database: open_database(postgres, 8).await?,
        kb,
        settings: settings.into(),
        shutdown: server.shutdown(),
    };
    server.mount(ReaderServiceServer::new(reader).max_decoding_message_size(MESSAGE_BYTES));
    Ok(())
}
