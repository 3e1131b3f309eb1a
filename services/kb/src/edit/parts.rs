//! A large edit that only adds is checked a part at a time, so that Postgres writes each part while the next is checked.

use std::sync::Arc;

use lectern_api::kb::EditRequest;
use lectern_logic::{batch, foresight};
use lectern_runtime::postgres::{Connection, Transaction};
use lectern_runtime::{Error, Result};
use tokio::sync::{mpsc, oneshot};
use tracing::Instrument;

use super::ledger::{Ledger, Writes};
use super::read_additions;
use crate::store::Snapshot;

/// Only one side is busy during the first part and the last, so parts are short at both ends.
pub const FEWEST_LINES: usize = 250;
const MOST_LINES: usize = 1000;

pub struct Check {
    /// The edit holds the lock, so any connection shows what its transaction began with.
    pub client: Connection,
    pub at: Snapshot,
    pub request: Arc<EditRequest>,
    pub actor: String,
    pub ledger: Ledger,
}

/// Lets reads go ahead of this thread. Only on Linux does a thread have a priority of its own.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _or_it_competes = rustix::process::nice(10);
}

impl Check {
    async fn run(mut self, writes: mpsc::Sender<Writes>) -> Result<Option<Ledger>> {
        let (mut solver, mut first) = (self.at.solver().remembering_individuals(), 0);
        while first < self.request.add.len() {
            let left = self.request.add.len() - first;
            let end = first + first.min(left / 2).clamp(FEWEST_LINES, MOST_LINES).min(left);
            let (lines, offered) = read_additions(&self.request.add[first..end], &self.actor)?;
            solver
                .prefetch(&self.client, |view| foresight::ask_for_subjects(view, lines.iter().flatten()))
                .await?;
            solver
                .prefetch(&self.client, |view| foresight::ask_for_lines(view, lines.iter().flatten()))
                .await?;
            solver.solve(&self.client, |view| foresight::try_unusual(view, lines.iter().flatten())).await?;
            let Some(plan) =
                solver.solve_part(&self.client, |view| batch::plan_part(view, first, &lines)).await?
            else {
                return Ok(None);
            };
            let rows = self.ledger.enter(&self.client, &plan, offered, &solver.fetched).await?;
            if writes.send(rows).await.is_err() {
                return Ok(None);
            }
            first = end;
        }
        Ok(Some(self.ledger))
    }

    /// `None`, with nothing written, if a line is refused or restates another. The edit must then be checked whole.
    pub async fn store(self, transaction: &Transaction<'_>) -> Result<Option<Ledger>> {
        let ((sender, mut writes), (finish, finished)) = (mpsc::channel(2), oneshot::channel());
        let (runtime, checking) = (tokio::runtime::Handle::current(), self.run(sender).in_current_span());
        let work = move || {
            give_way();
            let _unless_cancelled = finish.send(runtime.block_on(checking));
        };
        std::thread::Builder::new().name("critic".into()).spawn(work).map_err(Error::internal)?;
        transaction.batch_execute("savepoint unchecked").await?;
        while let Some(rows) = writes.recv().await {
            rows.store(transaction).await?;
        }
        let ledger = finished.await.map_err(Error::internal)??;
        if ledger.is_none() {
            transaction.batch_execute("rollback to unchecked").await?;
        }
        Ok(ledger)
    }
}
