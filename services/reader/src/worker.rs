//! The reader worker: it takes a job, asks the model, and proposes the result.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use lectern_api::client::{KbClient, ReviewerClient};
use lectern_api::reader::{Job, Reading, ReadingOptions};
use lectern_api::reviewer::CreateProposalRequest;
use lectern_models::Model;
use lectern_runtime::bases::{Base, keep_purging};
use lectern_runtime::postgres::{Config, Database};
use lectern_runtime::queue::{self, Handler, Lease};
use lectern_runtime::{Error, Result};
use prost::Message;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::reading::{self, Parts, Source};
use crate::rewrite::{self, Shown};
use crate::vocabulary::Vocabulary;
use crate::{Takers, documents, jobs, open_database};

const TABLES: [&str; 4] = ["parts", "jobs", "document_revisions", "documents"];
/// A document that kills this many workers in a row ends as failed.
const MOST_LOSSES: u32 = 3;
/// About three minutes of waiting for a model server or another service to come back.
const MOST_RETRIES: u32 = 10;

pub struct Worker {
    database: Database,
    kb: KbClient,
    reviewer: ReviewerClient,
    models: Vec<Model>,
}

impl Worker {
    pub async fn open(
        postgres: &Config,
        kb: KbClient,
        reviewer: ReviewerClient,
        models: Vec<Model>,
    ) -> Result<Self> {
        Ok(Self { database: open_database(postgres, 4).await?, kb, reviewer, models })
    }

    /// Runs as many jobs at once as its models have slots, or only the one named, until `shutdown`.
    pub async fn run(self, only_job: Option<String>, shutdown: CancellationToken) {
        let lanes = self
            .models
            .iter()
            .flat_map(|model| std::iter::repeat_n(model, if only_job.is_some() { 1 } else { model.slots() }));
        let takers = if only_job.is_some() { Takers::OwnCommand } else { Takers::AnyWorker };
        let lanes: Vec<_> = lanes.map(|model| Lane { worker: &self, model, takers }).collect();
        tokio::select! {
            _ = join_all(lanes.iter().map(|lane| queue::work(&self.database, lane, only_job.as_deref(), &shutdown))) => {}
            _ = keep_purging(&self.database, &self.kb, &TABLES) => {}
        }
    }
}

/// Takes one model's jobs, one at a time.
struct Lane<'a> {
    worker: &'a Worker,
    model: &'a Model,
    takers: Takers,
}

/// A claimed job.
struct Task<'a> {
    worker: &'a Worker,
    model: &'a Model,
    lease: &'a Lease,
    id: Uuid,
    base: Base,
}

fn has_failures(reading: &Reading) -> bool {
    reading.coverage.iter().flat_map(|coverage| &coverage.uncovered).any(|segment| segment.failed)
}

impl Task<'_> {
    fn vocabulary<'a>(&'a self, context: &'a str) -> Vocabulary<'a> {
        Vocabulary { kb: &self.worker.kb, reference: &self.base.reference, context }
    }

    /// Runs a statement under the lease. Its own parameters start at `$3`, after the knowledge base and the job.
    async fn record(
        &self,
        statement: &str,
        parameters: &[&(dyn tokio_postgres::types::ToSql + Sync)],
        is_progress: bool,
    ) -> Result<()> {
        let mut connection = self.worker.database.connection().await?;
        let transaction = connection.transaction().await?;
        if is_progress {
            self.lease.progress(&transaction).await?
        } else {
            self.lease.fence(&transaction).await?
        }
        transaction.execute(statement, &[&[&self.base.id as _, &self.id as _], parameters].concat()).await?;
        Ok(transaction.commit().await?)
    }

    async fn read(&self, job: &Job, options: &ReadingOptions) -> Result<Reading> {
        let connection = self.worker.database.connection().await?;
        let document =
            documents::read(&connection, self.base.id, &job.document, job.document_revision).await?;
        let saved = connection
            .query(
                "select segment, reading from parts where kb = $1 and job = $2",
                &[&self.base.id, &self.id],
            )
            .await?;
        drop(connection);
        let part = |row: &tokio_postgres::Row| {
            Ok((row.get::<_, i32>(0) as usize, Reading::decode(row.get::<_, &[u8]>(1))?))
        };
        let mut saved = saved.iter().map(part).collect::<Result<BTreeMap<_, _>>>()?;

        let source = Source::new(&document, self.vocabulary(&options.context), options, &self.model.profile);
        let (mut parts, mut done, mut next) = (Parts::prepare(&source).await?, Vec::new(), 0);
        let length = |part: &Reading| part.coverage.as_ref().map_or(1, |coverage| coverage.segments as usize);
        while next < source.segments.len() {
            let part = match saved.remove(&next) {
                Some(part) => part,
                None => {
                    let end = saved.keys().next().copied().unwrap_or(source.segments.len());
                    let part = parts.read(self.model, next..end).await?;
                    let save = "
                        with saved as (insert into parts values ($1, $2, $3, $4, $5))
                        update jobs set segments_done = $6, error = '' where kb = $1 and id = $2";
                    let (first, reached) = (next as i32, (next + length(&part)) as i32);
                    self.record(save, &[&first, &part.encode_to_vec(), &has_failures(&part), &reached], true)
                        .await?;
                    part
                }
            };
            next += length(&part);
            parts.remember(&part);
            done.push(part);
        }
        reading::assemble(&source, done).await
    }

    /// Gives the job its result, which is fixed before it is proposed so that a retry proposes the same.
    async fn work_out(&self, job: &mut Job) -> Result<()> {
        self.record("update jobs set state = 'running' where kb = $1 and id = $2", &[], false).await?;
        let (result, is_whole) = match &job.selection {
            Some(selection) => {
                let rewrite = Shown::fetch(self.vocabulary(""), selection).await?.rewrite(self.model).await?;
                (job.rewrite.insert(rewrite).encode_to_vec(), false)
            }
            None => {
                let reading = self.read(job, &job.options.clone().unwrap_or_default()).await?;
                let is_whole = !has_failures(&reading);
                (job.reading.insert(reading).encode_to_vec(), is_whole)
            }
        };
        let keep = "
            with cleared as (delete from parts where kb = $1 and job = $2 and (failed or $5))
            update jobs set result = $3, whole = $4, segments_done = segments where kb = $1 and id = $2";
        let is_final = is_whole && job.options.as_ref().is_some_and(|options| !options.dry_run);
        self.record(keep, &[&result, &is_whole, &is_final], true).await
    }

    /// The job's id is the request id, so however often this runs there is one proposal. Gives 0 for none.
    async fn propose(&self, job: Job) -> Result<u64> {
        let proposal = match (job.selection, job.rewrite, job.reading) {
            (Some(selection), Some(rewrite), _) if !selection.dry_run => {
                rewrite::proposal(&selection.instruction, &rewrite)
            }
            (_, _, Some(reading)) if job.options.is_some_and(|options| !options.dry_run) => {
                CreateProposalRequest {
                    title: job.document,
                    lines: reading::proposed_lines(&reading),
                    coverage: reading.coverage,
                    ..CreateProposalRequest::default()
                }
            }
            _ => return Ok(0),
        };
        if proposal.lines.is_empty() {
            return Ok(0);
        }
        let request =
            CreateProposalRequest { kb: self.base.reference.clone(), request_id: job.id, ..proposal };
        Ok(self
            .worker
            .reviewer
            .clone()
            .create_proposal(request)
            .await?
            .into_inner()
            .proposal
            .unwrap_or_default()
            .id)
    }
}

impl Handler for Lane<'_> {
    fn kinds(&self) -> Vec<String> {
        vec![self.takers.work_kind(&self.model.profile.name)]
    }

    async fn run(&self, lease: &Lease) -> Result<()> {
        if lease.losses >= MOST_LOSSES {
            let message =
                format!("{MOST_LOSSES} workers in a row died during this job; submit it again to go on");
            return Err(Error::precondition("WORKERS_LOST", message));
        }
        let (Self { worker, model, .. }, database) = (self, &self.worker.database);
        let mut job = jobs::read(&database.connection().await?, lease.kb, &lease.subject).await?;
        let task = Task {
            worker,
            model,
            lease,
            id: job.id.parse().map_err(Error::internal)?,
            base: Base::held(database, lease.kb).await?,
        };
        if job.reading.is_none() && job.rewrite.is_none() {
            task.work_out(&mut job).await?;
        }
        let proposal = task.propose(job).await? as i64;
        let mut connection = database.connection().await?;
        let transaction = connection.transaction().await?;
        let update = "update jobs set state = 'done', error = '', proposal = $3 where kb = $1 and id = $2";
        transaction.execute(update, &[&lease.kb, &task.id, &proposal]).await?;
        lease.complete(transaction).await
    }

    async fn record_fault(&self, lease: &Lease, error: &Error) -> Result<()> {
        let gives_up = !error.is_passing() || lease.retries >= MOST_RETRIES;
        let mut connection = self.worker.database.connection().await?;
        let transaction = connection.transaction().await?;
        lease.fence(&transaction).await?;
        let update = "update jobs set error = $3, error_reason = $5, state = case when $4 then 'failed' else state end where kb = $1 and id = $2::text::uuid";
        transaction
            .execute(
                update,
                &[
                    &lease.kb,
                    &lease.subject,
                    &error.to_string().replace('\0', "\u{FFFD}"),
                    &gives_up,
                    &error.reason(),
                ],
            )
            .await?;
        if gives_up { lease.complete(transaction).await } else { Ok(transaction.commit().await?) }
    }
}
