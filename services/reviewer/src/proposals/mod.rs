//! Making, listing, claiming and reading proposals. A proposal is a numbered set of rows to review together.
//!
//! For example, `CreateProposal` with two lines, in a knowledge base whose last proposal is 6, makes proposal
//! 7 with the open rows 1 and 2. `GetProposal` says that it is `grading` until the worker has graded them.

pub mod claims;
pub mod create;
pub mod list;
pub mod split;

use lectern_api::reviewer::{GetProposalRequest, GetProposalResponse};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::{KbId, ProposalId, Result, queue};

use crate::locks::lock_all;
use crate::{Reviewer, Work};

/// Gives one proposal, and hurries its grading if that is still to come.
pub async fn get(reviewer: &Reviewer, request: GetProposalRequest) -> Result<GetProposalResponse> {
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    let connection = reviewer.database.connection().await?;
    let proposal = key.read(&connection).await?;
    if proposal.grading {
        // Someone is looking, so it does not wait behind the proposals that nobody has open.
        queue::promote(&connection, key.kb, &Work::Grade, &key.id.to_string()).await?;
    }
    Ok(GetProposalResponse { proposal: Some(proposal) })
}

/// Queues the grading of proposals that nobody is waiting for, each with its touched terms.
pub async fn queue_gradings(
    transaction: &Transaction<'_>,
    kb: KbId,
    changed: &[(ProposalId, Vec<String>)],
) -> Result<()> {
    let (ids, terms): (Vec<_>, Vec<_>) = changed.iter().map(|(id, touched)| (*id, touched.join(" "))).unzip();
    lock_all(transaction, kb, &ids).await?;
    let update = "
        update proposals set changes = changes + 1, touched = touched || string_to_array(new.terms, ' ')
        from unnest($2::bigint[], $3::text[]) new (id, terms)
        cross join lateral (select ctid from proposals where kb = $1 and id = new.id offset 0) own
        where proposals.ctid = own.ctid";
    transaction.execute(update, &[&kb, &ids, &terms]).await?;
    let subjects = Vec::from_iter(ids.iter().map(ProposalId::to_string));
    queue::enqueue_all(transaction, kb, &Work::Grade, &subjects, Priority::Bulk).await
}
