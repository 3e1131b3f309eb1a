//! The reader service, which stores documents and queues their reading, and its worker, which asks the
//! model. Neither can write the knowledge base.

mod documents;
mod jobs;
mod rpc;
mod worker;

use lectern_api::MESSAGE_BYTES;
use lectern_api::client::KbClient;
use lectern_api::reader::reader_service_server::ReaderServiceServer;
use lectern_runtime::Result;
use lectern_runtime::postgres::{Config, Database};
use lectern_runtime::serve::Server;
use tokio_util::sync::CancellationToken;
pub use worker::Worker;

mod embedded {
    refinery::embed_migrations!("migrations");
}

#[derive(Clone)]
struct Reader {
    database: Database,
    kb: KbClient,
    /// The model that callers may name. Only workers know where it is served.
    model: String,
    shutdown: CancellationToken,
}

async fn open_database(postgres: &Config, connections: usize) -> Result<Database> {
    Database::open(postgres, "lectern_reader", embedded::migrations::runner(), connections).await
}

/// A worker claims only the readings of the model that it has.
fn work_kind(model: &str) -> String {
    format!("read with {model}")
}

pub async fn mount(server: &mut Server, postgres: &Config, kb: KbClient, model: String) -> Result<()> {
    let reader =
        Reader { database: open_database(postgres, 8).await?, kb, model, shutdown: server.shutdown() };
    server.mount(ReaderServiceServer::new(reader).max_decoding_message_size(MESSAGE_BYTES));
    Ok(())
}
