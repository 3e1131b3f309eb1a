//! What becomes of a document's rows when it changes, moves, is deleted or is erased.
//!
//! For example, revision 1 says "Ada works for Acme. Ben works for Acme.", and both lines are stored.
//! Revision 2 drops the second sentence, and the reader sends Ada's line again. `difference` leaves that out,
//! since it has its evidence already, and finds that Ben's quote is gone. So `revise` proposes one row, which
//! withdraws it. Had Ben's row still been open, it would have been closed instead.

mod anchors;
mod corrections;
mod difference;
pub mod erase;
mod locator;
pub mod notices;
pub mod revise;
mod scope;

use lectern_api::Reason;
use lectern_api::reviewer::{ProposedLine, RowState};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{Error, KbId, Result};
use prost::Message;

use self::scope::Scope;
use crate::endings::{HAS_A_SPENT_START, without_spent_start};
use crate::proposal_key::ProposalKey;
use crate::rows::{IS_UNDONE, state_named};

/// A row that cites the document, or withdraws evidence which does.
struct EarlierRow {
    key: ProposalKey,
    number: i32,
    state: RowState,
    proposed: ProposedLine,
    /// The sentex that the row is stored as, once it is applied.
    handle: u64,
    is_outdated: bool,
    /// What the row stored has been taken back.
    is_undone: bool,
    /// The row was closed after a person had worked on it.
    is_shelved: bool,
    edited: Option<String>,
}

/// Which of a document's rows to read.
#[derive(Clone, Copy)]
enum Which<'a> {
    /// The rows that are not outdated, or that hold a person's work.
    Relevant(&'a Scope),
    All,
}

impl EarlierRow {
    /// Locks the proposals that hold the document's rows, and gives those rows.
    async fn lock(
        transaction: &Transaction<'_>,
        kb: KbId,
        document: &str,
        which: Which<'_>,
    ) -> Result<Vec<Self>> {
        let (scope, condition) = match which {
            Which::Relevant(scope) => (scope, "not outdated or shelved is not null or edited is not null"),
            Which::All => (&Scope::Whole, "true"),
        };
        let (rows, units) = (scope.rows(), scope.keys());
        let lock = format!(
            "select from proposals where kb = $1 and id = any(array(select distinct proposal from {rows} where {condition}))
             order by id for no key update"
        );
        let lock = transaction.prepare_cached(&lock).await?;
        if transaction.execute(&lock, &[&kb, &document, &units]).await? == 0 {
            return Ok(Vec::new());
        }
        let select = format!(
            "select proposal, number, state, proposed, handle, outdated, shelved is not null as shelved,
                edited, {HAS_A_SPENT_START} as spent, {IS_UNDONE} as undone
             from {rows} where {condition} order by proposal, number"
        );
        let earlier = |row: &tokio_postgres::Row| {
            let proposed = ProposedLine::decode(row.get::<_, &[u8]>("proposed"))?;
            let edited = match row.get::<_, Option<String>>("edited") {
                Some(edited) if row.get("spent") => without_spent_start(&edited, &proposed.line),
                edited => edited,
            };
            Ok(Self {
                key: ProposalKey { kb, id: row.get("proposal") },
                number: row.get("number"),
                state: state_named(row.get("state")),
                proposed,
                handle: row.get::<_, i64>("handle") as u64,
                is_outdated: row.get("outdated"),
                is_undone: row.get("undone"),
                is_shelved: row.get("shelved"),
                edited,
            })
        };
        transaction.query(&select, &[&kb, &document, &units]).await?.iter().map(earlier).collect()
    }

    /// Gives the ids of the evidence that the row withdraws because its quote has gone.
    fn withdrawn(&self) -> &[u64] {
        let removal = self.proposed.removal.as_ref().filter(|removal| !removal.gone.is_empty());
        removal.map_or(&[], |removal| &removal.evidence_ids)
    }

    fn only_withdraws(&self) -> bool {
        self.proposed.citation.is_none() && !self.withdrawn().is_empty()
    }
}

fn being_applied(document: &str) -> Error {
    let message = format!(
        "rows from {document} are being applied; try again, and check that a review worker is running"
    );
    Error::new(Reason::ApplyPending, message)
}

/// Marks rows as outdated, and closes those that still wait. None of them is being applied.
async fn close(transaction: &Transaction<'_>, rows: &[&EarlierRow]) -> Result<()> {
    let update = "
        with closed as (
            update rows set outdated = true, version = version + (state in ('open', 'accepted'))::integer,
                shelved = case when state in ('open', 'accepted') and exists (
                    select from decisions where kb = $1 and proposal = $2 and number = rows.number offset 0) then state else shelved end,
                state = case when state in ('open', 'accepted') then 'superseded' else state end
            where kb = $1 and proposal = $2 and number = any($3) returning state, touches, document, position),
        unlearnt as (
            delete from examples using closed where examples.kb = $1 and examples.proposal = $2
                and examples.position = closed.position and examples.document = closed.document and state = 'superseded')
        select touches from closed where state = 'superseded'";
    update_rows(transaction, update, rows).await
}

/// Puts shelved rows back as people left them, since their quotes are back.
async fn revive(transaction: &Transaction<'_>, rows: &[&EarlierRow]) -> Result<()> {
    let update = "
        update rows set outdated = false, version = version + 1, state = shelved, stale = shelved = 'open', shelved = null
        where kb = $1 and proposal = $2 and number = any($3) returning touches";
    update_rows(transaction, update, rows).await
}

/// Runs an update once for each proposal that the rows are in, and queues the grading that it calls for.
async fn update_rows(transaction: &Transaction<'_>, update: &str, rows: &[&EarlierRow]) -> Result<()> {
    for together in rows.chunk_by(|a, b| a.key.id == b.key.id) {
        let key = together[0].key;
        let numbers = Vec::from_iter(together.iter().map(|row| row.number));
        let returned = transaction.query(update, &[&key.kb, &key.id, &numbers]).await?;
        key.rows_changed(transaction, &returned).await?;
    }
    Ok(())
}
