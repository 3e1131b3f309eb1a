//! The review worker: it grades proposals, and sends accepted rows to the KB.

mod affected;
mod apply;
mod follow;
mod grade;
mod suggestions;

use lectern_api::client::KbClient;
use lectern_runtime::bases::keep_purging;
use lectern_runtime::postgres::Config;
use lectern_runtime::queue::{self, Handler, Lease};
use lectern_runtime::{Error, Result};
use tokio_util::sync::CancellationToken;

use crate::proposals::Key;
use crate::{APPLY, FOLLOW, GRADE, RECALL, Reviewer, memory};

const TABLES: [&str; 7] = ["applications", "decisions", "rows", "proposals", "watched", "follows", "feeds"];

pub struct Worker(Reviewer);

impl Worker {
    pub async fn open(postgres: &Config, kb: KbClient) -> Result<Self> {
        Reviewer::open(postgres, kb, 6).await.map(Self)
    }

    pub async fn run(self, shutdown: CancellationToken) {
        tokio::select! {
            // An edit does not wait behind a long grading.
            _ = async { tokio::join!(self.lane(&[APPLY], &shutdown), self.lane(&[GRADE, RECALL, FOLLOW], &shutdown)) } => {}
            _ = follow::keep_looking(&self.0) => {}
            _ = keep_purging(&self.0.database, &self.0.kb, &TABLES) => {}
        }
    }

    async fn lane(&self, kinds: &'static [&'static str], shutdown: &CancellationToken) {
        queue::work(&self.0.database, &Lane { reviewer: &self.0, kinds }, None, shutdown).await;
    }
}

struct Lane<'a> {
    reviewer: &'a Reviewer,
    kinds: &'static [&'static str],
}

fn proposal_of(lease: &Lease) -> Result<Key> {
    Ok(Key { kb: lease.kb, id: lease.subject.parse().map_err(Error::internal)? })
}

async fn recall(reviewer: &Reviewer, lease: &Lease) -> Result<()> {
    let (key, mut connection) = (proposal_of(lease)?, reviewer.database.connection().await?);
    let transaction = connection.transaction().await?;
    key.lock(&transaction).await?;
    memory::recall(&transaction, key).await?;
    lease.complete(transaction).await
}

impl Handler for Lane<'_> {
    fn kinds(&self) -> Vec<String> {
        self.kinds.iter().map(ToString::to_string).collect()
    }

    async fn run(&self, lease: &Lease) -> Result<()> {
        match lease.kind.as_str() {
            APPLY => apply::run(self.reviewer, lease).await,
            FOLLOW => follow::run(self.reviewer, lease).await,
            RECALL => recall(self.reviewer, lease).await,
            _ => grade::run(self.reviewer, lease).await,
        }
    }

    async fn record_fault(&self, lease: &Lease, error: &Error) -> Result<()> {
        match lease.kind.as_str() {
            APPLY => apply::record_fault(self.reviewer, lease, error).await,
            GRADE => grade::record_fault(self.reviewer, lease, error).await,
            // Nobody waits for these, and they are tried until they succeed.
            _ => Ok(()),
        }
    }
}
