//! The locks that cover more than one proposal.

use lectern_runtime::postgres::Transaction;
use lectern_runtime::{KbId, ProposalId, Result};

/// Locks the knowledge base's row. Whatever numbers a proposal, adds rows or sets a tombstone takes turns on
/// it.
pub async fn take_turn(transaction: &Transaction<'_>, kb: KbId) -> Result<()> {
    transaction.execute("select from bases where kb = $1 for no key update", &[&kb]).await?;
    Ok(())
}

/// Locks proposals in order of id, as whatever locks several must if it is not to deadlock.
pub async fn lock_all(transaction: &Transaction<'_>, kb: KbId, ids: &[ProposalId]) -> Result<()> {
    let lock = "select from proposals where kb = $1 and id = any($2) order by id for no key update";
    transaction.execute(lock, &[&kb, &ids]).await?;
    Ok(())
}
