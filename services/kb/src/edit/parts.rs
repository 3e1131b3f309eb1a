//! A large edit that only adds is checked a part at a time, so that Postgres writes each part while the next
//! is checked.

use lectern_api::kb::Addition;
use lectern_logic::{batch, prefetch};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{Error, Result};
use tokio::sync::mpsc;
use tracing::Instrument;

use super::ledger::{Ledger, Writes};
use super::{read_additions, refusals};
use crate::store::Snapshot;

/// A part has at least this many lines, if so many are left. Only one side is busy during the first part and
/// the last, so parts are short at both ends.
pub const FEWEST_LINES: usize = 250;
const MOST_LINES: usize = 1000;

/// The check of one large edit, which writes each part as it goes.
pub struct Check<'a, 't> {
    /// The check reads through the edit's transaction too, since that may hold the earlier parts of a load.
    pub transaction: &'a Transaction<'t>,
    pub at: Snapshot,
    pub additions: &'a [Addition],
    pub actor: &'a str,
    pub ledger: Ledger,
}

impl Check<'_, '_> {
    /// Checks each part and sends its rows to the writer. It gives `None` if the edit must be checked whole.
    async fn run(mut self, writes: mpsc::Sender<Writes>) -> Result<Option<Ledger>> {
        let client = self.transaction;
        let mut solver = self.at.solver().remembering_individuals();
        let mut first = 0;
        let mut unwritten = None;
        while first < self.additions.len() {
            let left = self.additions.len() - first;
            let end = first + first.min(left / 2).clamp(FEWEST_LINES, MOST_LINES).min(left);
            let (lines, offered) = read_additions(&self.additions[first..end], self.actor)?;
            solver.prefetch(client, |view| prefetch::ask_for_subjects(view, lines.iter().flatten())).await?;
            solver.prefetch(client, |view| prefetch::ask_for_lines(view, lines.iter().flatten())).await?;
            solver.solve(client, |view| prefetch::try_unusual(view, lines.iter().flatten())).await?;
            // The part before is written only now, so that this one's reads did not wait behind it.
            if let Some(rows) = unwritten.take()
                && writes.send(rows).await.is_err()
            {
                return Ok(None);
            }
            let plan = solver.solve_part(client, |view| batch::plan_part(view, first, &lines)).await?;
            let Some(plan) = plan else { return Ok(None) };
            if !refusals::of_unseen_opposites(&plan, self.additions).is_empty() {
                return Ok(None);
            }
            let offered = offered.into_iter().enumerate().collect();
            unwritten = Some(self.ledger.enter(client, &plan, offered, &solver.fetched).await?);
            first = end;
        }
        if let Some(rows) = unwritten {
            let _unless_the_writer_has_failed = writes.send(rows).await;
        }
        Ok(Some(self.ledger))
    }

    /// Checks and writes the edit. It gives `None`, with nothing written, if a line is refused or restates
    /// another. The edit must then be checked whole.
    pub async fn store(self) -> Result<Option<Ledger>> {
        let transaction = self.transaction;
        let (sender, mut writes) = mpsc::channel::<Writes>(2);
        let runtime = tokio::runtime::Handle::current();
        let checking = self.run(sender).in_current_span();
        let writing = async move {
            while let Some(rows) = writes.recv().await {
                rows.store(transaction).await?;
            }
            Ok::<_, Error>(())
        };
        transaction.batch_execute("savepoint unchecked").await?;
        let ledger = tokio::task::block_in_place(|| {
            std::thread::scope(|scope| {
                let critic = std::thread::Builder::new().name("critic".into()).spawn_scoped(scope, || {
                    lower_priority();
                    runtime.block_on(checking)
                });
                let critic = critic.map_err(Error::internal)?;
                let written = runtime.block_on(writing);
                written.and(critic.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })?;
        // A savepoint that was left open would slow every later statement of a long load.
        let ending =
            if ledger.is_some() { "release unchecked" } else { "rollback to unchecked; release unchecked" };
        transaction.batch_execute(ending).await?;
        Ok(ledger)
    }
}

/// Lets reads go ahead of this thread. Only on Linux does a thread have a priority of its own.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _or_it_competes = rustix::process::nice(10);
}
