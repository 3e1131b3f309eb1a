//! One claimed job, and what its steps work with.

use lectern_api::client::ReviewerClient;
use lectern_api::reader::{Document, Job};
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{Database, Transaction};
use lectern_runtime::queue::Lease;
use lectern_runtime::{DocumentRevision, Error, Result};
use uuid::Uuid;

use super::Lane;
use crate::account::Account;
use crate::asking::Metered;
use crate::cache::ReadingCache;
use crate::corpus::documents;
use crate::prepared::{self, Values};
use crate::vocabulary::Vocabulary;
use crate::{Encoders, jobs, reading};

/// A job that this worker has claimed, with its lease.
pub struct Task<'a> {
    lane: &'a Lane<'a>,
    pub lease: &'a Lease,
    pub id: Uuid,
    pub base: Base,
    pub job: Job,
}

/// What one call to the reviewer led to.
#[derive(Default)]
pub struct Proposed {
    pub proposals: Vec<u64>,
    pub offered_before: u32,
    /// All that is gone from the document has now been offered for withdrawal.
    pub is_settled: bool,
}

impl<'a> Task<'a> {
    /// Loads the job that the lease is for.
    pub async fn begin(lane: &'a Lane<'a>, lease: &'a Lease) -> Result<Self> {
        let database = &lane.worker.database;
        let job = jobs::read(&database.connection().await?, lease.kb, &lease.subject).await?;
        let id = job.id.parse().map_err(Error::internal)?;
        let base = Base::held(database, lease.kb).await?;
        Ok(Self { lane, lease, id, base, job })
    }

    /// Gives the worker's database.
    pub fn database(&self) -> &Database {
        &self.lane.worker.database
    }

    /// Gives the worker's client of the reviewer.
    pub fn reviewer(&self) -> &ReviewerClient {
        &self.lane.worker.reviewer
    }

    /// Gives the number of the revision that the job is about.
    pub fn revision(&self) -> DocumentRevision {
        self.job.document_revision.into()
    }

    /// Gives a revision of the job's document with its blocks and units, or `None` if it is a deletion or has been erased.
    pub async fn stored(&self, number: DocumentRevision) -> Result<Option<Document>> {
        documents::outlined_revision(self.database(), self.base.id, &self.job.document, number).await
    }

    /// Gives the encoders of the worker's process.
    pub fn encoders(&self) -> &Encoders {
        &self.lane.worker.encoders
    }

    /// Gives the model that the job was queued for, if any, with its calls charged to the job's knowledge base.
    pub fn metered(&self) -> Option<Metered<'_>> {
        let account = Account::new(&self.lane.worker.allowances, &self.base);
        Some(Metered { model: self.lane.model?, account, database: self.database() })
    }

    /// Gives the worker's cache, for answers about the job's revision.
    pub fn cache(&self) -> ReadingCache<'_> {
        ReadingCache {
            cache: &self.lane.worker.cache,
            database: self.database(),
            kb: self.base.id,
            document: &self.job.document,
            revision: self.revision(),
            afresh: self.job.options.as_ref().is_some_and(|options| options.afresh),
        }
    }

    /// Gives the job's knowledge base, as it is seen from this context.
    pub fn vocabulary<'v>(&'v self, context: &'v str) -> Vocabulary<'v> {
        Vocabulary { kb: &self.lane.worker.kb, reference: &self.base.reference, context }
    }

    /// Sets columns of the job, in a transaction that is fenced. The values start at `$3`.
    pub async fn set(
        &self,
        transaction: &Transaction<'_>,
        columns: &'static str,
        values: Values<'_>,
    ) -> Result<()> {
        let update = format!("update jobs set {columns} where kb = $1 and id = $2");
        prepared::execute(transaction, &update, &[&[&self.base.id as _, &self.id as _], values].concat())
            .await?;
        Ok(())
    }

    /// Sets columns of the job, in a transaction of its own.
    pub async fn record(&self, columns: &'static str, values: Values<'_>) -> Result<()> {
        let mut connection = self.database().connection().await?;
        let transaction = connection.transaction().await?;
        self.lease.fence(&transaction).await?;
        self.set(&transaction, columns, values).await?;
        Ok(transaction.commit().await?)
    }

    /// Adds to what the job has proposed, in a transaction that is fenced.
    pub async fn add_proposed(&self, transaction: &Transaction<'_>, proposed: &Proposed) -> Result<()> {
        let columns = "
            proposals = proposals || $3::bigint[], proposal = coalesce((proposals || $3::bigint[])[1], 0),
            offered_before = offered_before + $4";
        let proposals = Vec::from_iter(proposed.proposals.iter().map(|id| *id as i64));
        self.set(transaction, columns, &[&proposals, &(proposed.offered_before as i32)]).await
    }

    /// Adds to what the job has proposed and sets these columns, in a transaction of its own.
    pub async fn record_proposed(
        &self,
        proposed: &Proposed,
        columns: &'static str,
        values: Values<'_>,
    ) -> Result<()> {
        let mut connection = self.database().connection().await?;
        let transaction = connection.transaction().await?;
        self.lease.progress(&transaction).await?;
        self.add_proposed(&transaction, proposed).await?;
        self.set(&transaction, columns, values).await?;
        Ok(transaction.commit().await?)
    }

    /// Gives the examples from review that the job began with.
    pub async fn examples(&self, vocabulary: Vocabulary<'_>) -> Result<reading::FromReview> {
        let select = "select examples from jobs where kb = $1 and id = $2";
        let pinned: Option<i64> =
            self.database().connection().await?.query_one(select, &[&self.base.id, &self.id]).await?.get(0);
        let mark = pinned.map(|mark| mark as u64);
        let reviewed = reading::FromReview::fetch(self.reviewer(), vocabulary, mark).await?;
        if pinned.is_none() {
            self.record("examples = $3", &[&(reviewed.mark as i64)]).await?;
        }
        Ok(reviewed)
    }

    /// Hands the job back if the worker is stopping or other work should go first, and tells whether it did.
    /// Long work calls this between its steps.
    pub async fn steps_aside(&self) -> Result<bool> {
        if self.lane.crew.is_draining() {
            return self.lease.hand_back(self.database()).await.map(|()| true);
        }
        Ok(!self.lane.is_for_one_job && self.lease.gives_way(self.database()).await?)
    }
}
