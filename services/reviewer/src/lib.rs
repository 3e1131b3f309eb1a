//! The reviewer service, which records what people decide, and the review worker, which grades and applies.

mod applications;
mod decisions;
mod proposals;
mod rows;
mod rpc;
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

const GRADE: &str = "grade";
const APPLY: &str = "apply";

/// What the service and its worker both hold. Only the worker's token may write the KB.
struct Reviewer {
    database: Database,
    kb: KbClient,
}

impl Reviewer {
    async fn open(postgres: &Config, kb: KbClient, connections: usize) -> Result<Self> {
        Ok(Self {
            database: Database::open(
                postgres,
                "lectern_reviewer",
                embedded::migrations::runner(),
                connections,
            )
            .await?,
            kb,
        })
    }

    async fn base(&self, reference: &str) -> Result<Base> {
        Ok(Base::look_up(&self.kb, reference).await?.0)
    }
}

pub async fn mount(server: &mut Server, postgres: &Config, kb: KbClient) -> Result<()> {
    server.mount(
        ReviewerServiceServer::new(Reviewer::open(postgres, kb, 8).await?)
            .max_decoding_message_size(MESSAGE_BYTES),
    );
    Ok(())
}
