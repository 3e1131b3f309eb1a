//! One claimed job, and what its steps work with.

use lectern_api::reader::Job;
use lectern_models::Model;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{Database, Transaction};
use lectern_runtime::queue::Lease;
use lectern_runtime::{Error, Result};
use tokio_postgres::types::ToSql;
use uuid::Uuid;

use super::Lane;
use super::revision::Proposed;
use crate::account::Account;
use crate::asking::Metered;
use crate::cache::ReadingCache;
use crate::vocabulary::Vocabulary;
use crate::{jobs, reading};

pub struct Task<'a> {
    pub(super) lane: &'a Lane<'a>,
    pub lease: &'a Lease,
    pub id: Uuid,
    pub base: Base,
    pub job: Job,
}

impl<'a> Task<'a> {
    pub async fn begin(lane: &'a Lane<'a>, lease: &'a Lease) -> Result<Self> {
        let database = &lane.worker.database;
        let job = jobs::read(&database.connection().await?, lease.kb, &lease.subject).await?;
        let (id, base) = (job.id.parse().map_err(Error::internal)?, Base::held(database, lease.kb).await?);
        Ok(Self { lane, lease, id, base, job })
    }

    pub fn database(&self) -> &Database {
        &self.lane.worker.database
    }

    pub fn model(&self) -> Result<&'a Model> {
        self.lane.model.ok_or_else(|| Error::internal("a job that needs a model was queued for no model"))
    }

    pub fn metered(&self) -> Result<Metered<'_>> {
        let account = Account::new(&self.lane.worker.allowances, &self.base);
        Ok(Metered { model: self.model()?, account, database: self.database() })
    }

    pub fn shelf(&self) -> ReadingCache<'_> {
        ReadingCache {
            cache: &self.lane.worker.cache,
            database: self.database(),
            kb: self.base.id,
            document: &self.job.document,
            revision: self.job.document_revision,
            afresh: self.job.options.as_ref().is_some_and(|options| options.afresh),
        }
    }

    pub fn vocabulary<'v>(&'v self, context: &'v str) -> Vocabulary<'v> {
        Vocabulary { kb: &self.lane.worker.kb, reference: &self.base.reference, context }
    }

    /// Sets columns of the job, in a transaction that is fenced. The parameters start at `$3`.
    pub async fn set(
        &self,
        transaction: &Transaction<'_>,
        columns: &'static str,
        parameters: &[&(dyn ToSql + Sync)],
    ) -> Result<()> {
        let update = transaction
            .prepare_cached(&format!("update jobs set {columns} where kb = $1 and id = $2"))
            .await?;
        transaction.execute(&update, &[&[&self.base.id as _, &self.id as _], parameters].concat()).await?;
        Ok(())
    }

    /// The same in a transaction of its own.
    pub async fn record(&self, columns: &'static str, parameters: &[&(dyn ToSql + Sync)]) -> Result<()> {
        let mut connection = self.database().connection().await?;
        let transaction = connection.transaction().await?;
        self.lease.fence(&transaction).await?;
        self.set(&transaction, columns, parameters).await?;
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

    /// The same in a transaction of its own, which also sets these columns.
    pub async fn record_proposed(
        &self,
        proposed: &Proposed,
        columns: &'static str,
        parameters: &[&(dyn ToSql + Sync)],
    ) -> Result<()> {
        let mut connection = self.database().connection().await?;
        let transaction = connection.transaction().await?;
        self.lease.progress(&transaction).await?;
        self.add_proposed(&transaction, proposed).await?;
        self.set(&transaction, columns, parameters).await?;
        Ok(transaction.commit().await?)
    }

    /// The examples from review that the job began with.
    pub async fn learned(&self, vocabulary: Vocabulary<'_>) -> Result<reading::Learned> {
        let select = "select examples from jobs where kb = $1 and id = $2";
        let pinned: Option<i64> =
            self.database().connection().await?.query_one(select, &[&self.base.id, &self.id]).await?.get(0);
        let mark = pinned.map(|mark| mark as u64);
        let learned = reading::Learned::fetch(&self.lane.worker.reviewer, vocabulary, mark).await?;
        if pinned.is_none() {
            self.record("examples = $3", &[&(learned.mark as i64)]).await?;
        }
        Ok(learned)
    }

    /// Between the steps of long work: whether the job has been left for a worker to go on with later.
    pub async fn steps_aside(&self) -> Result<bool> {
        if self.lane.crew.is_draining() {
            return self.lease.hand_back(self.database()).await.map(|()| true);
        }
        Ok(!self.lane.is_for_one_job && self.lease.gives_way(self.database()).await?)
    }
}
