//! Proposals: naming, locking and reading one.

pub mod claims;
pub mod create;
pub mod list;

use std::time::SystemTime;

use lectern_api::Reason;
use lectern_api::logic::{Coverage, VerdictCounts};
use lectern_api::reviewer::{Claim, GetProposalRequest, GetProposalResponse, Proposal, RowCounts};
use lectern_runtime::KbId;
use lectern_runtime::ProposalId;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::queue::Priority;
use lectern_runtime::{Error, Result, queue};
use prost::Message;
use tokio_postgres::Row;
use tracing::Span;

use crate::{Reviewer, Work};

/// All that `proposal_from` reads. The coverage can be large, so a list leaves it out.
const COLUMNS: &str = "
    id, title, proposer, source, created, whole, undoes, graded < changes as grading, grading_error, error_reason, claimant,
    case when claim_ends > now() then claim_ends end as claim_ends, refused, uncertain, coins, ok, open, accepted,
    rejected, applying, applied, superseded, bulk_acceptable, version, change,
    coalesce((select revision from follows where kb = $1), 0) as graded_revision";

/// Names a proposal in the database.
#[derive(Debug, Clone, Copy)]
pub struct Key {
    pub kb: KbId,
    pub id: ProposalId,
}

impl Key {
    pub fn new(kb: KbId, id: u64) -> Self {
        Self { kb, id: id.into() }
    }

    pub fn missing(self) -> Error {
        Error::new(Reason::ProposalNotFound, format!("there is no proposal {}; check its number", self.id))
    }

    pub fn missing_row(self, number: u32) -> Error {
        let message = format!("proposal {} has no row {number}; check its number", self.id);
        Error::new(Reason::RowNotFound, message)
    }

    /// Makes changes to the proposal take turns, and gives it without its coverage.
    pub async fn lock(self, transaction: &Transaction<'_>) -> Result<Proposal> {
        let lock = format!("select {COLUMNS} from proposals where kb = $1 and id = $2 for no key update");
        let found =
            transaction.query_opt(&transaction.prepare_cached(&lock).await?, &[&self.kb, &self.id]).await?;
        Ok(proposal_from(&found.ok_or_else(|| self.missing())?))
    }

    /// Moves a span into the trace that made the proposal, so that one trace follows a document to its edit.
    pub async fn traced(self, transaction: &Transaction<'_>, span: Span) -> Result<Span> {
        if !span.is_disabled() {
            let select = "select trace from proposals where kb = $1 and id = $2";
            let parent: Option<String> = transaction.query_one(select, &[&self.kb, &self.id]).await?.get(0);
            parent.iter().for_each(|parent| lectern_api::trace::rejoin(&span, parent));
        }
        Ok(span)
    }

    /// Queues the grading of its stale rows, and of those that watch a touched term.
    pub async fn changed(self, transaction: &Transaction<'_>, touched: &[String]) -> Result<()> {
        self.queue_grading(transaction, touched, Priority::Prompt).await
    }

    pub async fn queue_grading(
        self,
        transaction: &Transaction<'_>,
        touched: &[String],
        priority: Priority,
    ) -> Result<()> {
        let update = "update proposals set changes = changes + 1, touched = touched || $3::text[] where kb = $1 and id = $2";
        transaction.execute(update, &[&self.kb, &self.id, &touched]).await?;
        queue::enqueue(transaction, self.kb, &Work::Grade, &self.id.to_string(), priority).await
    }

    pub async fn read(self, client: &TracedClient<impl GenericClient>) -> Result<Proposal> {
        let select = format!("select {COLUMNS}, coverage from proposals where kb = $1 and id = $2");
        let found = client.query_opt(&client.prepare_cached(&select).await?, &[&self.kb, &self.id]).await?;
        let found = found.ok_or_else(|| self.missing())?;
        let coverage = found.get::<_, Option<&[u8]>>("coverage").map(Coverage::decode).transpose()?;
        Ok(Proposal { coverage, ..proposal_from(&found) })
    }
}

/// In order of id, as whatever locks several must.
pub async fn lock_all(transaction: &Transaction<'_>, kb: KbId, ids: &[ProposalId]) -> Result<()> {
    let lock = "select from proposals where kb = $1 and id = any($2) order by id for no key update";
    transaction.execute(lock, &[&kb, &ids]).await?;
    Ok(())
}

/// As [`Key::changed`] for proposals that nobody is waiting for, each with its touched terms.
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

fn proposal_from(row: &Row) -> Proposal {
    let count = |column: &str| row.get::<_, i32>(column) as u32;
    let number = |column: &str| row.get::<_, i64>(column) as u64;
    let claim = |ends: SystemTime| Claim { actor: row.get("claimant"), expire_time: Some(ends.into()) };
    Proposal {
        id: number("id"),
        title: row.get("title"),
        proposer: row.get("proposer"),
        source: row.get("source"),
        create_time: Some(row.get::<_, SystemTime>("created").into()),
        whole: row.get("whole"),
        undoes: number("undoes"),
        grading: row.get("grading"),
        grading_error: row.get("grading_error"),
        grading_error_reason: row.get("error_reason"),
        graded_revision: number("graded_revision"),
        claim: row.get::<_, Option<SystemTime>>("claim_ends").map(claim),
        verdicts: Some(VerdictCounts {
            refused: count("refused"),
            uncertain: count("uncertain"),
            coins: count("coins"),
            ok: count("ok"),
        }),
        rows: Some(RowCounts {
            open: count("open"),
            accepted: count("accepted"),
            rejected: count("rejected"),
            applying: count("applying"),
            applied: count("applied"),
            superseded: count("superseded"),
        }),
        bulk_acceptable: count("bulk_acceptable"),
        version: number("version"),
        coverage: None,
    }
}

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
