//! One claimed job, from its start to its proposal.

use lectern_api::reader::{Job, JobKind, Progress};
use lectern_api::reviewer::{CreateProposalRequest, ProposeRevisionRequest};
use lectern_models::Model;
use lectern_reading::segments::segments;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{Database, Transaction};
use lectern_runtime::queue::Lease;
use lectern_runtime::{Error, Result};
use prost::Message;
use tokio_postgres::types::ToSql;
use uuid::Uuid;

use super::{Lane, read};
use crate::account::Account;
use crate::asking::Metered;
use crate::cache::Shelf;
use crate::corpus::{Standing, documents, refresh};
use crate::rewrite::{self, Shown};
use crate::vocabulary::Vocabulary;
use crate::{gaps, jobs, reading};

pub struct Task<'a> {
    lane: &'a Lane<'a>,
    pub lease: &'a Lease,
    pub id: Uuid,
    pub base: Base,
    pub job: Job,
}

/// What a job led to.
#[derive(Default)]
struct Proposed {
    proposal: u64,
    offered_before: u32,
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

    pub fn shelf(&self) -> Shelf<'_> {
        Shelf {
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

    pub async fn run(self) -> Result<()> {
        let proposed = match self.job.kind() {
            JobKind::Reading => self.read().await?,
            JobKind::Rewrite => Some(self.rewrite().await?),
            JobKind::Withdrawal => Some(self.propose_revision(None).await?),
            JobKind::Refresh => self.refresh().await?,
            JobKind::Unspecified => {
                return Err(Error::precondition(
                    "JOB_KIND_UNSUPPORTED",
                    "this worker is too old for the job; upgrade it",
                ));
            }
        };
        let Some(Proposed { proposal, offered_before }) = proposed else { return Ok(()) };
        let mut connection = self.database().connection().await?;
        let transaction = connection.transaction().await?;
        let is_proposed_reading = self.job.options.as_ref().is_some_and(|options| !options.dry_run);
        if is_proposed_reading {
            Standing::lock(&transaction, self.base.id, &self.job.document).await?;
        }
        self.lease.fence(&transaction).await?;
        if is_proposed_reading {
            super::parts::settle(&transaction, &self).await?;
        }
        let done = "state = 'done', ended = now(), error = '', proposal = $3, offered_before = $4";
        self.set(&transaction, done, &[&(proposal as i64), &(offered_before as i32)]).await?;
        self.lease.complete(transaction).await
    }

    async fn read(&self) -> Result<Option<Proposed>> {
        let reading = match self.job.reading.clone() {
            Some(fixed) => fixed,
            None => match read::to_the_end(self).await? {
                Some(reading) => reading,
                None => return Ok(None),
            },
        };
        if self.job.options.as_ref().is_some_and(|options| options.dry_run) {
            return Ok(Some(Proposed::default()));
        }
        gaps::record(&self.lane.worker.reviewer, &self.base.reference, gaps::of_reading(&reading)).await;
        self.propose_revision(Some(reading)).await.map(Some)
    }

    /// Closes the rows about text that this revision has lost. That needs no model, so it holds even if the reading fails.
    pub async fn close_outdated_rows(&self, text: &str) -> Result<()> {
        let request = ProposeRevisionRequest {
            kb: self.base.reference.clone(),
            request_id: format!("{}/begun", self.job.id),
            document: self.job.document.clone(),
            revision: self.job.document_revision,
            text: text.into(),
            incomplete: true,
            ..ProposeRevisionRequest::default()
        };
        self.lane.worker.reviewer.clone().propose_revision(request).await?;
        Ok(())
    }

    /// The job's id is the request id, so however often this runs there is one proposal.
    async fn propose_revision(&self, reading: Option<lectern_api::reader::Reading>) -> Result<Proposed> {
        let Job { id, document, document_revision, source, bulk, .. } = self.job.clone();
        let stored = documents::revision(
            &self.database().connection().await?,
            self.base.id,
            &document,
            document_revision as i64,
        )
        .await?;
        let (text, reading) = (stored.unwrap_or_default().text, reading.unwrap_or_default());
        let sentences = if reading.redirected.is_empty() { Vec::new() } else { segments(&text) };
        let redirected = reading
            .redirected
            .iter()
            .filter_map(|index| Some(sentences.get(*index as usize)?.text.into()))
            .collect();
        let request = ProposeRevisionRequest {
            kb: self.base.reference.clone(),
            request_id: id,
            document,
            revision: document_revision,
            redirected,
            text,
            lines: reading::proposed_lines(&reading),
            incomplete: reading.has_failures(),
            coverage: reading.coverage,
            source,
            bulk,
        };
        let answer = self.lane.worker.reviewer.clone().propose_revision(request).await?.into_inner();
        Ok(Proposed {
            proposal: answer.proposal.unwrap_or_default().id,
            offered_before: answer.lines_offered_before,
        })
    }

    async fn rewrite(&self) -> Result<Proposed> {
        let selection = self.job.selection.clone().unwrap_or_default();
        let rewrite = match self.job.rewrite.clone() {
            Some(fixed) => fixed,
            None => {
                self.record("state = 'running'", &[]).await?;
                let rewrite =
                    Shown::fetch(self.vocabulary(""), &selection).await?.rewrite(&self.metered()?).await?;
                let progress = Progress { windows_done: 1, usage: rewrite.usage, ..Progress::default() };
                self.record(
                    "result = $3, progress = $4",
                    &[&rewrite.encode_to_vec(), &progress.encode_to_vec()],
                )
                .await?;
                rewrite
            }
        };
        let proposal = rewrite::proposal(&selection.instruction, &rewrite);
        if selection.dry_run || proposal.lines.is_empty() {
            return Ok(Proposed::default());
        }
        let coined = gaps::of_rewrite(&rewrite, &self.job.id, &selection.instruction);
        gaps::record(&self.lane.worker.reviewer, &self.base.reference, coined).await;
        let request = CreateProposalRequest {
            kb: self.base.reference.clone(),
            request_id: self.job.id.clone(),
            ..proposal
        };
        let made = self.lane.worker.reviewer.clone().create_proposal(request).await?.into_inner().proposal;
        Ok(Proposed { proposal: made.unwrap_or_default().id, offered_before: 0 })
    }

    async fn refresh(&self) -> Result<Option<Proposed>> {
        self.record("state = 'running'", &[]).await?;
        let mut after = String::new();
        loop {
            let mut connection = self.database().connection().await?;
            let transaction = connection.transaction().await?;
            let Some(refreshed) = refresh::next(&transaction, self.base.id, &self.job, &after).await? else {
                return Ok(Some(Proposed::default()));
            };
            self.lease.progress(&transaction).await?;
            transaction.commit().await?;
            drop(connection);
            after = refreshed;
            if self.steps_aside().await? {
                return Ok(None);
            }
        }
    }
}
