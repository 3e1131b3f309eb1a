//! The reader service, which stores documents and queues their reading, and its worker, which asks the
//! model. Neither can write the knowledge base.

mod asking;
mod documents;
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
use lectern_runtime::postgres::{Config, Database};
use lectern_runtime::serve::Server;
use lectern_runtime::{Error, Result};
use tokio_util::sync::CancellationToken;
pub use worker::Worker;

mod embedded {
    refinery::embed_migrations!("migrations");
}

#[derive(Clone)]
struct Reader {
    database: Database,
    kb: KbClient,
    /// The models that callers may name, the default first. Only workers know where they are served.
    models: Vec<Profile>,
    takers: Takers,
    shutdown: CancellationToken,
}

impl Reader {
    /// An empty name takes the default.
    fn profile(&self, name: &str) -> Result<&Profile> {
        self.models.iter().find(|model| name.is_empty() || model.name == name).ok_or_else(|| {
            let offered = Vec::from_iter(self.models.iter().map(|model| model.name.as_str())).join(", ");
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

/// Who may take the jobs that a reader service queues.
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

pub async fn mount(
    server: &mut Server,
    postgres: &Config,
    kb: KbClient,
    models: Vec<Profile>,
    takers: Takers,
) -> Result<()> {
    let reader = Reader {
        database: open_database(postgres, 8).await?,
        kb,
        models,
        takers,
        shutdown: server.shutdown(),
    };
    server.mount(ReaderServiceServer::new(reader).max_decoding_message_size(MESSAGE_BYTES));
    Ok(())
}
