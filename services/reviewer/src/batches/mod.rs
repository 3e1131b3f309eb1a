//! One decision on rows of many proposals. Nobody has read these rows one by one, so they teach the reader
//! nothing.
//!
//! For example, a person previews accepting the open `worksFor` rows. `PreviewBatch` counts 40 and gives a
//! token made from their versions. `DecideBatch` takes that token, checks that the same rows are still there,
//! accepts them, and gives a batch id. `UndoBatch` with that id opens them again.

pub mod selection;
pub mod undo;

use std::collections::{BTreeMap, BTreeSet};

use lectern_api::Reason;
use lectern_api::reviewer::{Action, DecideBatchRequest, DecideBatchResponse, RowState};
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbId, ProposalId, Result, validate};
use selection::{Selection, proposals_of};

use crate::rows::{Parameters, Stored, state_name};
use crate::{Reviewer, locks, proposals};

const RECORD: &str = "
    with decided as (
        select * from unnest($6::bigint[], $7::integer[], $8::integer[], $9::text[]) new (proposal, number, version, line)),
    recorded as (
        insert into decisions (kb, proposal, number, version, action, actor, reason, bulk, line)
        select $1, proposal, number, version, $2, $3, $4, true, line from decided)
    update rows set version = rows.version + 1, state = $5, stale = $5 = 'open', returned = ''
    from decided new cross join lateral (
        select ctid from rows where kb = $1 and proposal = new.proposal and number = new.number offset 0) own
    where rows.ctid = own.ctid";

const INSERT_BATCH: &str = "
    with batch as (insert into batches select $1, coalesce(max(id), 0) + 1 from batches where kb = $1 returning id),
    listed as (insert into batch_rows select $1, id, new.* from batch, unnest($2::bigint[], $3::integer[], $4::integer[]) new)
    select id from batch";

/// Accepts or rejects the rows that a preview counted, if they are still as they were.
pub async fn decide(
    reviewer: &Reviewer,
    caller: &Caller,
    request: DecideBatchRequest,
) -> Result<DecideBatchResponse> {
    validate::text("a reason", &request.reason, validate::NOTE_BYTES)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let kb = reviewer.base(&request.kb).await?.id;
    let selection =
        Selection::new(kb, request.filter, request.action, Selection::last_proposal_of(&request.selection)?)?;
    id.once(&reviewer.database, kb, async |transaction| {
        let unlocked = proposals_of(&selection.rows(transaction).await?.0);
        locks::lock_all(transaction, kb, &unlocked).await?;
        let (rows, _) = selection.rows(transaction).await?;
        if selection.token(&rows) != request.selection || proposals_of(&rows) != unlocked {
            let message = "the rows have changed since you saw their count; look again";
            return Err(Error::new(Reason::RowChanged, message));
        }
        record(transaction, kb, caller, &rows, selection.action, &request.reason).await?;

        locks::take_turn(transaction, kb).await?;

        let (proposals, numbers, versions) = places(&rows);
        let batch: i64 =
            transaction.query_one(INSERT_BATCH, &[&kb, &proposals, &numbers, &versions]).await?.get(0);
        Ok(DecideBatchResponse { batch_id: batch as u64, rows: rows.len() as u32 })
    })
    .await
}

/// Writes one decision on all these rows. The caller has locked their proposals.
async fn record(
    transaction: &Transaction<'_>,
    kb: KbId,
    caller: &Caller,
    rows: &[Stored],
    action: Action,
    reason: &str,
) -> Result<()> {
    let state = match action {
        Action::Accept => RowState::Accepted,
        Action::Reject => RowState::Rejected,
        _ => RowState::Open,
    };
    let lines = Vec::from_iter(rows.iter().map(|Stored { row, .. }| match row.chosen() {
        Some(chosen) if action == Action::Accept => &chosen.line,
        _ => &row.line,
    }));
    let (proposals, numbers, versions) = places(rows);
    let state = state_name(state);
    let parameters: &Parameters =
        &[&kb, &(action as i32), &caller.subject, &reason, &state, &proposals, &numbers, &versions, &lines];
    transaction.execute(RECORD, parameters).await?;
    if action == Action::Accept {
        return Ok(());
    }
    let mut touched = BTreeMap::<ProposalId, BTreeSet<String>>::new();
    for (proposal, stored) in proposals.into_iter().zip(rows) {
        touched.entry(proposal).or_default().extend(stored.touches.iter().cloned());
    }
    let changed =
        Vec::from_iter(touched.into_iter().map(|(proposal, terms)| (proposal, Vec::from_iter(terms))));
    proposals::queue_gradings(transaction, kb, &changed).await
}

/// Gives each row's proposal, number and version, as three columns.
fn places(rows: &[Stored]) -> (Vec<ProposalId>, Vec<i32>, Vec<i32>) {
    rows.iter()
        .map(|Stored { row, .. }| (ProposalId::from(row.proposal_id), row.number as i32, row.version as i32))
        .collect()
}
