//! What becomes of a document's rows when it changes, is deleted or is erased.

mod anchors;
mod difference;
pub mod erase;
mod locator;
pub mod revise;

use std::collections::BTreeSet;

use lectern_api::Reason;
use lectern_api::reviewer::{ProposedLine, RowState};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{Error, Result};
use prost::Message;

use crate::proposals::Key;
use crate::rows::state_named;

/// A row that cites the document, or withdraws evidence which does.
struct Earlier {
    key: Key,
    number: i32,
    state: RowState,
    proposed: ProposedLine,
    /// Its sentex, once it is applied.
    handle: u64,
}

impl Earlier {
    /// Locks the proposals that hold the document's rows, and gives those rows.
    async fn lock(
        transaction: &Transaction<'_>,
        kb: i32,
        document: &str,
        with_outdated: bool,
    ) -> Result<Vec<Self>> {
        let lock = "
            select from proposals
            where kb = $1 and id = any(array(select proposal from rows where kb = $1 and document = $2 and outdated <= $3))
            order by id for no key update";
        if transaction
            .execute(&transaction.prepare_cached(lock).await?, &[&kb, &document, &with_outdated])
            .await?
            == 0
        {
            return Ok(Vec::new());
        }
        let select = "
            select proposal, number, state, proposed, handle from rows
            where kb = $1 and document = $2 and outdated <= $3 order by proposal, number";
        let earlier = |row: &tokio_postgres::Row| {
            Ok(Self {
                key: Key { kb, id: row.get("proposal") },
                number: row.get("number"),
                state: state_named(row.get("state")),
                proposed: ProposedLine::decode(row.get::<_, &[u8]>("proposed"))?,
                handle: row.get::<_, i64>("handle") as u64,
            })
        };
        transaction.query(select, &[&kb, &document, &with_outdated]).await?.iter().map(earlier).collect()
    }

    /// The evidence that it withdraws because its quote has gone.
    fn withdrawn(&self) -> &[u64] {
        let removal = self.proposed.removal.as_ref().filter(|removal| !removal.gone.is_empty());
        removal.map_or(&[], |removal| &removal.evidence_ids)
    }

    fn only_withdraws(&self) -> bool {
        self.proposed.citation.is_none() && !self.withdrawn().is_empty()
    }
}

fn being_applied(document: &str) -> Error {
    Error::new(
        Reason::ApplyPending,
        format!(
            "rows from {document} are being applied; try again, and check that a review worker is running"
        ),
    )
}

/// Marks rows as outdated, and closes those that still wait. None of them is being applied.
async fn close(transaction: &Transaction<'_>, rows: &[&Earlier]) -> Result<()> {
    let update = "
        with closed as (
            update rows set outdated = true, version = version + (state in ('open', 'accepted'))::integer,
                state = case when state in ('open', 'accepted') then 'superseded' else state end
            where kb = $1 and proposal = $2 and number = any($3) returning state, touches, document, position),
        unlearnt as (
            delete from examples using closed where examples.kb = $1 and examples.proposal = $2
                and examples.position = closed.position and examples.document = closed.document and state = 'superseded')
        select touches from closed where state = 'superseded'";
    for together in rows.chunk_by(|a, b| a.key.id == b.key.id) {
        let (key, numbers) = (together[0].key, Vec::from_iter(together.iter().map(|row| row.number)));
        let closed = transaction.query(update, &[&key.kb, &key.id, &numbers]).await?;
        if !closed.is_empty() {
            let touched = BTreeSet::from_iter(closed.iter().flat_map(|row| row.get::<_, Vec<String>>(0)));
            key.changed(transaction, &Vec::from_iter(touched)).await?;
        }
    }
    Ok(())
}
