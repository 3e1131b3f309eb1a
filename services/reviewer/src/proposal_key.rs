//! One proposal in the database: naming it, locking it, reading it, and having it graded again.

use std::collections::BTreeSet;
use std::time::SystemTime;

use lectern_api::Reason;
use lectern_api::logic::{Coverage, VerdictCounts};
use lectern_api::reviewer::{Claim, Proposal, RowCounts};
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::queue::{self, Priority};
use lectern_runtime::{Error, KbId, ProposalId, Result};
use prost::Message;
use tokio_postgres::Row;
use tracing::Span;

use crate::Work;

/// The columns that [`proposal_from`] reads. The coverage can be large, so a list leaves it out.
pub const COLUMNS: &str = "
    id, title, proposer, source, created, whole, undoes, graded < changes as grading, grading_error, error_reason, claimant,
    case when claim_ends > now() then claim_ends end as claim_ends, refused, uncertain, coins, ok, open, accepted,
    rejected, applying, applied, superseded, bulk_acceptable, version, change,
    coalesce((select revision from follows where kb = $1), 0) as graded_revision";

/// The two ids that name a proposal in the database.
#[derive(Debug, Clone, Copy)]
pub struct ProposalKey {
    pub kb: KbId,
    pub id: ProposalId,
}

impl ProposalKey {
    /// Makes a key from a proposal's id as the API gives it.
    pub fn new(kb: KbId, id: u64) -> Self {
        Self { kb, id: id.into() }
    }

    /// Gives the proposal with its coverage.
    pub async fn read(self, client: &TracedClient<impl GenericClient>) -> Result<Proposal> {
        let select = format!("select {COLUMNS}, coverage from proposals where kb = $1 and id = $2");
        let found = self.find(client, &select).await?;
        let coverage = found.get::<_, Option<&[u8]>>("coverage").map(Coverage::decode).transpose()?;
        Ok(Proposal { coverage, ..proposal_from(&found) })
    }

    /// Makes changes to the proposal take turns, and gives it without its coverage.
    pub async fn lock(self, transaction: &Transaction<'_>) -> Result<Proposal> {
        let lock = format!("select {COLUMNS} from proposals where kb = $1 and id = $2 for no key update");
        Ok(proposal_from(&self.find(transaction, &lock).await?))
    }

    async fn find(self, client: &TracedClient<impl GenericClient>, select: &str) -> Result<Row> {
        let found = client.query_opt(&client.prepare_cached(select).await?, &[&self.kb, &self.id]).await?;
        let missing = || format!("there is no proposal {}; check its number", self.id);
        found.ok_or_else(|| Error::new(Reason::ProposalNotFound, missing()))
    }

    /// Gives the error for a request that names a row which the proposal does not have.
    pub fn missing_row(self, number: u32) -> Error {
        let message = format!("proposal {} has no row {number}; check its number", self.id);
        Error::new(Reason::RowNotFound, message)
    }

    /// Moves a span into the trace that made the proposal, so that one trace follows a document to its edit.
    pub async fn traced(self, transaction: &Transaction<'_>, span: Span) -> Result<Span> {
        if !span.is_disabled() {
            let select = "select trace from proposals where kb = $1 and id = $2";
            let parent: Option<String> = transaction.query_one(select, &[&self.kb, &self.id]).await?.get(0);
            if let Some(parent) = &parent {
                lectern_api::trace::rejoin(&span, parent);
            }
        }
        Ok(span)
    }

    /// Queues the grading of the proposal's stale rows, and of those that watch a touched term.
    pub async fn changed(self, transaction: &Transaction<'_>, touched: &[String]) -> Result<()> {
        self.queue_grading(transaction, touched, Priority::Prompt).await
    }

    /// Queues the grading that an update calls for, given the `touches` that it returned for each changed
    /// row.
    pub async fn rows_changed(self, transaction: &Transaction<'_>, returned: &[Row]) -> Result<()> {
        if returned.is_empty() {
            return Ok(());
        }
        let touched = BTreeSet::from_iter(returned.iter().flat_map(|row| row.get::<_, Vec<String>>(0)));
        self.changed(transaction, &Vec::from_iter(touched)).await
    }

    /// Does what [`Self::changed`] does, at a priority of the caller's choice.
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
}

/// Makes a proposal's message from its [`COLUMNS`].
pub fn proposal_from(row: &Row) -> Proposal {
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
