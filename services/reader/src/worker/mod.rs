//! The reader worker: it takes a job, reads its document a sentence at a time, and proposes the result.

mod finish;
mod sentences;
mod vocabulary;

use lectern_api::client::{KbClient, ReviewerClient};
use lectern_api::reader::{Job, Reading};
use lectern_models::{Model, ModelError};
use lectern_reading::segments::segments;
use lectern_runtime::bases::{Base, keep_purging};
use lectern_runtime::postgres::{Config, Database};
use lectern_runtime::queue::{self, Handler, Lease};
use lectern_runtime::{Error, Result};
use prost::Message;
use sentences::Sentences;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;
use vocabulary::Vocabulary;

use crate::{documents, jobs, open_database, work_kind};

const TABLES: [&str; 4] = ["segment_readings", "jobs", "document_revisions", "documents"];
/// A document that kills this many workers in a row ends as failed.
const MOST_LOSSES: u32 = 3;
/// About three minutes of waiting for a model server or another service to come back.
const MOST_RETRIES: u32 = 10;

pub struct Worker {
    database: Database,
    kb: KbClient,
    reviewer: ReviewerClient,
    model: Model,
}

/// A claimed job.
struct Task<'a> {
    lease: &'a Lease,
    id: Uuid,
    base: Base,
    job: Job,
}

fn model_fault(error: &ModelError) -> Error {
    match error.is_passing() {
        true => Error::unavailable("MODEL_UNAVAILABLE", error.to_string()),
        false => Error::precondition("MODEL_FAILED", error.to_string()),
    }
}

impl Worker {
    pub async fn open(
        postgres: &Config,
        kb: KbClient,
        reviewer: ReviewerClient,
        model: Model,
    ) -> Result<Self> {
        Ok(Self { database: open_database(postgres, 3).await?, kb, reviewer, model })
    }

    /// Takes any job, or only the one named, until `shutdown`.
    pub async fn run(self, only_job: Option<String>, shutdown: CancellationToken) {
        tokio::select! {
            () = queue::work(&self.database, &self, only_job.as_deref(), &shutdown) => {}
            _ = keep_purging(&self.database, &self.kb, &TABLES) => {}
        }
    }

    async fn read(&self, task: &Task<'_>) -> Result<Reading> {
        self.save_progress(task, None).await?;
        let document = documents::read(
            &self.database.connection().await?,
            task.base.id,
            &task.job.document,
            task.job.document_revision,
        )
        .await?;
        let segments = segments(&document.text);
        let context = task.job.options.iter().map(|options| options.context.as_str()).collect();
        let vocabulary = Vocabulary { kb: &self.kb, reference: &task.base.reference, context };
        let sentences = Sentences::prepare(&self.model, vocabulary, &document, &segments).await?;

        let select = "select reading from segment_readings where kb = $1 and job = $2 order by segment";
        let saved = self.database.connection().await?.query(select, &[&task.base.id, &task.id]).await?;
        let mut parts =
            saved.iter().map(|row| Reading::decode(row.get::<_, &[u8]>(0))).collect::<Result<Vec<_>, _>>()?;
        for index in parts.len()..segments.len() {
            let part = sentences.read(index).await?;
            self.save_progress(task, Some((index, &part))).await?;
            parts.push(part);
        }
        finish::assemble(&self.kb, &task.base, parts).await
    }

    async fn save_progress(&self, task: &Task<'_>, part: Option<(usize, &Reading)>) -> Result<()> {
        let mut connection = self.database.connection().await?;
        let transaction = connection.transaction().await?;
        let mut done = task.job.segments_done as i32;
        if let Some((index, reading)) = part {
            done = index as i32 + 1;
            task.lease.progress(&transaction).await?;
            let insert = "insert into segment_readings values ($1, $2, $3, $4)";
            transaction
                .execute(insert, &[&task.base.id, &task.id, &(index as i32), &reading.encode_to_vec()])
                .await?;
        } else {
            task.lease.fence(&transaction).await?;
        }
        let update = "update jobs set state = 'running', segments_done = $3, error = case when $4 then '' else error end where kb = $1 and id = $2";
        transaction.execute(update, &[&task.base.id, &task.id, &done, &part.is_some()]).await?;
        Ok(transaction.commit().await?)
    }
}

impl Handler for Worker {
    fn kinds(&self) -> Vec<String> {
        vec![work_kind(self.model.name())]
    }

    async fn run(&self, lease: &Lease) -> Result<()> {
        if lease.losses >= MOST_LOSSES {
            return Err(Error::precondition(
                "WORKERS_LOST",
                format!(
                    "{MOST_LOSSES} workers in a row died while reading this document; submit it again to go on"
                ),
            ));
        }
        let job = jobs::read(&self.database.connection().await?, lease.kb, &lease.subject).await?;
        let task = Task {
            lease,
            id: job.id.parse().map_err(Error::internal)?,
            base: Base::held(&self.database, lease.kb).await?,
            job,
        };
        let reading = match &task.job.reading {
            Some(reading) => reading.clone(),
            None => finish::keep(&self.database, &task, self.read(&task).await?).await?,
        };
        finish::propose(&self.database, &self.reviewer, &task, reading).await
    }

    async fn record_fault(&self, lease: &Lease, error: &Error) -> Result<()> {
        let gives_up = !error.is_passing() || lease.retries >= MOST_RETRIES;
        let mut connection = self.database.connection().await?;
        let transaction = connection.transaction().await?;
        lease.fence(&transaction).await?;
        let update = "update jobs set error = $3, state = case when $4 then 'failed' else state end where kb = $1 and id = $2::text::uuid";
        transaction
            .execute(
                update,
                &[&lease.kb, &lease.subject, &error.to_string().replace('\0', "\u{FFFD}"), &gives_up],
            )
            .await?;
        if gives_up { lease.complete(transaction).await } else { Ok(transaction.commit().await?) }
    }
}
