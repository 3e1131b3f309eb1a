//! Taking a batch back: its rows that wait are open again, and one proposal is the inverse of those that were
//! stored.

use std::collections::{BTreeSet, HashSet};

use lectern_api::Reason;
use lectern_api::reviewer::{
    Action, CreateProposalRequest, ProposedLine, RowState, UndoBatchRequest, UndoBatchResponse,
};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{GenericClient, TracedClient, signed};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbId, KbRevision, ProposalId, Result};

use super::selection::proposals_of;
use super::{places, record};
use crate::proposals::create;
use crate::rows::{Stored, with_decisions};
use crate::{Reviewer, locks, undo};

/// Selects the batch's rows that nobody has decided since.
const STANDING: &str = "
    select own.* from batch_rows listed cross join lateral (
        select * from rows where kb = $1 and proposal = listed.proposal and number = listed.number offset 0) own
    where listed.kb = $1 and batch = $2 and listed.version = (
        select max(version) from decisions where kb = $1 and proposal = listed.proposal and number = listed.number)";

/// The revision that stored each row, or null if that changed nothing or has been undone.
const REVISIONS: &str = "
    select (select revision from applications where kb = $1 and id = own.application and changed and undone_by is null)
    from unnest($2::bigint[], $3::integer[]) with ordinality wanted (proposal, number, place)
    cross join lateral (
        select application from rows where kb = $1 and proposal = wanted.proposal and number = wanted.number offset 0) own
    order by place";

/// A row that is closed must not come back accepted.
const SHELVE_AS_OPEN: &str = "
    update rows set shelved = 'open' from unnest($2::bigint[], $3::integer[]) new (proposal, number) cross join lateral (
        select ctid from rows where kb = $1 and proposal = new.proposal and number = new.number and shelved is not null offset 0) own
    where rows.ctid = own.ctid";

const NOTE_UNDOINGS: &str = "
    insert into undoings select $1, proposal, number, $2, handle
    from unnest($3::bigint[], $4::integer[], $5::bigint[]) new (proposal, number, handle)";

/// Opens a batch's waiting rows again, and proposes the inverse of those that were stored.
pub async fn undo(
    reviewer: &Reviewer,
    caller: &Caller,
    request: UndoBatchRequest,
) -> Result<UndoBatchResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    let kb = base.id;
    let batch = signed(request.batch_id);
    let (seen_stored, seen_waiting) = standing(&reviewer.database.connection().await?, kb, batch).await?;
    let (revision, lines) = inverse(reviewer, &base, &seen_stored).await?;

    id.once(&reviewer.database, kb, async |transaction| {
        let select = "select undone from batches where kb = $1 and id = $2 for no key update";
        let Some(found) = transaction.query_opt(select, &[&kb, &batch]).await? else {
            let message = format!("there is no batch {batch}; use the number that its decision gave");
            return Err(Error::new(Reason::BatchNotFound, message));
        };
        if found.get(0) {
            return Err(Error::new(Reason::AlreadyUndone, format!("batch {batch} has been undone already")));
        }
        locks::lock_all(transaction, kb, &proposals_of(&seen_waiting)).await?;
        let (stored, mut waiting) = standing(transaction, kb, batch).await?;
        let is_applying = waiting.iter().any(|own| own.row.state() == RowState::Applying);
        if stored.len() != seen_stored.len() || is_applying {
            let message = format!("rows of batch {batch} are being applied; try again when they are stored");
            return Err(Error::new(Reason::ApplyPending, message));
        }
        let (proposals, numbers, _) = places(&waiting);
        transaction.execute(SHELVE_AS_OPEN, &[&kb, &proposals, &numbers]).await?;
        waiting.retain(|own| matches!(own.row.state(), RowState::Accepted | RowState::Rejected));
        let reason = format!("batch {batch} was undone");
        record(transaction, kb, caller, &waiting, Action::Reopen, &reason).await?;

        let mut response = UndoBatchResponse { reopened: waiting.len() as u32, proposal: None };
        if !lines.is_empty() {
            let inverse =
                CreateProposalRequest { title: format!("undo: batch {batch}"), lines, ..Default::default() };
            let made =
                create::insert(transaction, &base, caller, &inverse, revision, Priority::Prompt).await?;
            let undo_id = ProposalId::from(made.id);
            let (proposals, numbers, _) = places(&stored);
            let handles = Vec::from_iter(stored.iter().map(|own| signed(own.row.handle)));
            transaction.execute(NOTE_UNDOINGS, &[&kb, &undo_id, &proposals, &numbers, &handles]).await?;
            response.proposal = Some(made);
        }
        let update = "update batches set undone = true where kb = $1 and id = $2";
        transaction.execute(update, &[&kb, &batch]).await?;
        Ok(response)
    })
    .await
}

/// Gives the batch's rows that nobody has decided since: first those that are stored, and then the others.
async fn standing(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    batch: i64,
) -> Result<(Vec<Stored>, Vec<Stored>)> {
    let rows = with_decisions(client, STANDING, "proposal, number", &[&kb, &batch]).await?;
    Ok(rows.into_iter().partition(|stored| stored.row.state() == RowState::Applied))
}

/// Gives the first revision that stored any of these rows, and the lines that take them back. An edit may
/// have stored other rows too, which stay.
async fn inverse(
    reviewer: &Reviewer,
    base: &Base,
    stored: &[Stored],
) -> Result<(KbRevision, Vec<ProposedLine>)> {
    let (proposals, numbers, _) = places(stored);
    let revisions =
        reviewer.database.connection().await?.query(REVISIONS, &[&base.id, &proposals, &numbers]).await?;
    let mut made = HashSet::new();
    for (Stored { row, .. }, revision) in stored.iter().zip(&revisions) {
        let Some(revision) = revision.get::<_, Option<KbRevision>>(0) else { continue };
        let handles = row.removal.iter().map(|removal| removal.handle).chain([row.handle]);
        made.extend(handles.map(|handle| (u64::from(revision), handle)));
    }
    let revisions = BTreeSet::from_iter(made.iter().map(|(revision, _)| *revision));
    let Some(first) = revisions.first() else { return Ok((KbRevision::NONE, Vec::new())) };
    let mut changes = undo::changes(reviewer, base, &revisions).await?;
    changes.retain(|(revision, change)| {
        undo::handle_in(change).is_some_and(|handle| made.contains(&(*revision, handle)))
    });
    Ok((KbRevision::from(*first), undo::inverse_of(reviewer, base, *first, changes).await?))
}
