//! The reviewer service, which records what people decide, and the review worker, which grades and applies.

mod applications;
mod batches;
mod counts;
mod decisions;
mod documents;
mod examples;
mod gaps;
mod memory;
mod metrics;
mod proposals;
mod rows;
mod rpc;
mod undo;
mod worker;

use lectern_api::MESSAGE_BYTES;
use lectern_api::client::KbClient;
use lectern_api::reviewer::reviewer_service_server::ReviewerServiceServer;
use lectern_runtime::Result;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{Config, Database};
use lectern_runtime::serve::Server;
pub use worker::Worker;

mod embedded {
    refinery::embed_migrations!("migrations");
}

/// What a review worker does.
#[derive(Debug, Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Work {
    /// Has the critic check a proposal's stale rows.
    Grade,
    /// Sends a proposal's accepted rows to the KB.
    Apply,
    /// Finds the rows that a knowledge base's latest edits bear on.
    Follow,
    /// Offers a proposal the corrections that were made in others.
    Recall,
    /// Passes a move or an erasure on to the KB.
    Relay,
}

impl lectern_runtime::queue::WorkKind for Work {}

/// What the service and its worker both hold. Only the worker's token may write the KB.
struct Reviewer {
    database: Database,
    kb: KbClient,
}

impl Reviewer {
    async fn open(postgres: &Config, kb: KbClient, connections: usize) -> Result<Self> {
        Ok(Self { database: open_database(postgres, connections).await?, kb })
    }

    async fn base(&self, reference: &str) -> Result<Base> {
        Ok(Base::look_up(&self.kb, reference).await?.0)
    }

    async fn key(&self, reference: &str, proposal: u64) -> Result<proposals::Key> {
        Ok(proposals::Key::new(self.base(reference).await?.id, proposal))
    }
}

const SCHEMA: &str = "lectern_reviewer";

async fn open_database(postgres: &Config, connections: usize) -> Result<Database> {
    Database::open(postgres, SCHEMA, embedded::migrations::runner(), connections).await
}

pub async fn migrate(postgres: &Config) -> Result<()> {
    open_database(postgres, 1).await.map(drop)
}

pub async fn mount(server: &mut Server, postgres: &Config, kb: KbClient) -> Result<()> {
    let reviewer = Reviewer::open(postgres, kb, 8).await?;
    metrics::register(&Database::pool(postgres, SCHEMA, 1)?);
    server.mount(ReviewerServiceServer::new(reviewer).max_decoding_message_size(MESSAGE_BYTES));
    Ok(())
}
