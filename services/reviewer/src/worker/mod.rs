//! The review worker: it grades proposals, and sends accepted rows to the KB.

mod apply;
mod grade;

use lectern_api::client::KbClient;
use lectern_runtime::bases::keep_purging;
use lectern_runtime::postgres::Config;
use lectern_runtime::queue::{self, Handler, Lease};
use lectern_runtime::{Error, Result};
use tokio_util::sync::CancellationToken;

use crate::{APPLY, GRADE, Reviewer};

const TABLES: [&str; 4] = ["applications", "decisions", "rows", "proposals"];

pub struct Worker(Reviewer);

impl Worker {
    pub async fn open(postgres: &Config, kb: KbClient) -> Result<Self> {
        Reviewer::open(postgres, kb, 3).await.map(Self)
    }

    pub async fn run(self, shutdown: CancellationToken) {
        tokio::select! {
            () = queue::work(&self.0.database, &self, None, &shutdown) => {}
            _ = keep_purging(&self.0.database, &self.0.kb, &TABLES) => {}
        }
    }
}

impl Handler for Worker {
    fn kinds(&self) -> Vec<String> {
        vec![GRADE.into(), APPLY.into()]
    }

    async fn run(&self, lease: &Lease) -> Result<()> {
        if lease.kind == APPLY { apply::run(&self.0, lease).await } else { grade::run(&self.0, lease).await }
    }

    async fn record_fault(&self, lease: &Lease, error: &Error) -> Result<()> {
        if lease.kind == APPLY {
            apply::record_fault(&self.0, lease, error).await
        } else {
            grade::record_fault(&self.0, lease, error).await
        }
    }
}
