//! The reviewer service, which records what people decide, and the review worker, which grades and applies.
//!
//! A line reaches the knowledge base in four steps. Each has a module, and `rpc.rs` lists every way in.
//!
//! ```text
//! proposals      CreateProposal puts [(worksFor Ada Acme) DefaultContext] into proposal 7, as open row 1.
//! worker         The worker has the KB's critic check the line, and stores the grade on the row.
//! decisions      A person accepts the version of row 1 that they saw. The KB has not changed yet.
//! applications   Apply freezes the accepted row. The worker sends it to the KB, and marks it applied.
//! ```

mod applications;
mod batches;
mod counts;
mod decisions;
mod documents;
mod endings;
mod examined;
mod examples;
mod gaps;
mod kb_reads;
mod locks;
mod memory;
mod metrics;
mod namesakes;
mod proposal_key;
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
use proposal_key::ProposalKey;
pub use worker::Worker;

mod embedded {
    refinery::embed_migrations!("migrations");
}

/// Adds the reviewer service to a server.
pub async fn mount(server: &mut Server, postgres: &Config, kb: KbClient) -> Result<()> {
    let reviewer = Reviewer::open(postgres, kb, 8).await?;
    metrics::register(&Database::pool(postgres, SCHEMA, 1)?);
    server.mount(ReviewerServiceServer::new(reviewer).max_decoding_message_size(MESSAGE_BYTES));
    Ok(())
}

/// Opens the service's schema, which brings it up to date if the configuration allows that.
pub async fn migrate(postgres: &Config) -> Result<()> {
    open_database(postgres, 1).await.map(drop)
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

    /// Asks the KB which knowledge base a request's `name` or `name@id` means.
    async fn base(&self, reference: &str) -> Result<Base> {
        Ok(Base::look_up(&self.kb, reference).await?.0)
    }

    /// Gives the key of the proposal that a request names. The proposal may not exist.
    async fn key(&self, reference: &str, proposal: u64) -> Result<ProposalKey> {
        Ok(ProposalKey::new(self.base(reference).await?.id, proposal))
    }
}

const SCHEMA: &str = "lectern_reviewer";

async fn open_database(postgres: &Config, connections: usize) -> Result<Database> {
    Database::open(postgres, SCHEMA, embedded::migrations::runner(), connections).await
}
