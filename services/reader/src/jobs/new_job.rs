//! The one way to queue a job.

use std::time::Duration;

use lectern_api::Reason;
use lectern_api::reader::{Document, JobKind, ReadingOptions, Selection};
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::KbRevision;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::{self, Priority};
use lectern_runtime::{Error, Result};
use prost::Message;
use uuid::Uuid;

use crate::{Work, WorkerAffinity};

const RETRY_AFTER: Duration = Duration::from_secs(10);

pub struct NewJob<'a> {
    pub kb: KbId,
    pub kind: JobKind,
    pub submitter: &'a str,
    pub source: &'a str,
    pub priority: Priority,
    pub affinity: WorkerAffinity,
    pub document: &'a str,
    pub revision: DocumentRevision,
    pub segments: usize,
    pub options: Option<&'a ReadingOptions>,
    pub selection: Option<&'a Selection>,
    /// Earlier answers are asked for again if their vocabulary's revision is older than this.
    pub vocabulary: KbRevision,
    /// The text of a dry run, if that is not stored.
    pub draft: Option<&'a Document>,
}

pub async fn check_room(
    transaction: &Transaction<'_>,
    kb: KbId,
    work_kind: &Work<'_>,
    priority: Priority,
    limit: u32,
) -> Result<()> {
    if queue::is_full(transaction, kb, work_kind, priority, limit).await? {
        let message = format!(
            "the queue is full: this knowledge base has {limit} such jobs waiting; try again in {} seconds, or add workers",
            RETRY_AFTER.as_secs()
        );
        return Err(Error::busy(Reason::QueueFull, message, RETRY_AFTER));
    }
    Ok(())
}

pub(super) fn work_kind<'a>(
    affinity: WorkerAffinity,
    kind: JobKind,
    options: Option<&'a ReadingOptions>,
    selection: Option<&'a Selection>,
) -> Work<'a> {
    if kind == JobKind::ReadAgain {
        return Work::Maintenance;
    }
    let model = options.map(|options| &options.model).or(selection.map(|selection| &selection.model));
    model.map_or(Work::Maintenance, |model| Work::Ask(affinity, model))
}

/// Ends those of the jobs that have not ended. Their workers can no longer commit.
pub(super) async fn cancel(
    transaction: &Transaction<'_>,
    kb: KbId,
    jobs: &[Uuid],
    reason: Reason,
    why: &str,
) -> Result<()> {
    queue::withdraw(transaction, kb, &Vec::from_iter(jobs.iter().map(Uuid::to_string))).await?;
    let update = "
        update jobs set state = 'cancelled', ended = now(), error_reason = $3, error = $4
        where kb = $1 and id = any($2) and ended is null";
    transaction
        .execute(&transaction.prepare_cached(update).await?, &[&kb, &jobs, &reason.as_str(), &why])
        .await?;
    Ok(())
}

impl<'a> NewJob<'a> {
    pub fn new(kb: KbId, kind: JobKind, submitter: &'a str, source: &'a str, priority: Priority) -> Self {
        let (affinity, options, selection) = (WorkerAffinity::AnyWorker, None, None);
        Self {
            kb,
            kind,
            submitter,
            source,
            priority,
            affinity,
            document: "",
            revision: DocumentRevision::NONE,
            segments: 0,
            options,
            selection,
            vocabulary: KbRevision::NONE,
            draft: None,
        }
    }

    /// The document must be locked.
    pub fn on(self, document: &'a str, revision: DocumentRevision) -> Self {
        Self { document, revision, ..self }
    }

    pub fn work_kind(&self) -> Work<'a> {
        work_kind(self.affinity, self.kind, self.options, self.selection)
    }

    pub async fn place(&self, transaction: &Transaction<'_>) -> Result<Uuid> {
        let is_dry_run = self.options.is_some_and(|options| options.dry_run);
        if !self.document.is_empty() && !is_dry_run {
            cancel_earlier(
                transaction,
                self.kb,
                self.document,
                self.revision,
                self.priority == Priority::Bulk,
            )
            .await?;
        }
        let insert = "
            insert into jobs (kb, id, kind, source, bulk, options, selection, document, document_revision, segments, vocabulary, submitter, dry_run, draft)
            values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)";
        let (job, statement) = (Uuid::new_v4(), transaction.prepare_cached(insert).await?);
        let (options, selection) =
            (self.options.map(Message::encode_to_vec), self.selection.map(Message::encode_to_vec));
        let (kind, is_bulk, segments) =
            (i32::from(self.kind), self.priority == Priority::Bulk, self.segments as i32);
        transaction
            .execute(
                &statement,
                &[
                    &self.kb,
                    &job,
                    &kind,
                    &self.source,
                    &is_bulk,
                    &options,
                    &selection,
                    &self.document,
                    &self.revision,
                    &segments,
                    &self.vocabulary,
                    &self.submitter,
                    &is_dry_run,
                    &self.draft.map(Message::encode_to_vec),
                ],
            )
            .await?;
        queue::enqueue(transaction, self.kb, &self.work_kind(), &job.to_string(), self.priority).await?;
        Ok(job)
    }
}

/// Cancels the jobs on revisions before this one, whose answers the next job takes over. With `is_bulk`, so is the
/// source's own job on this one. An erasure always runs to its end, and a draft is of no revision.
pub async fn cancel_earlier(
    transaction: &Transaction<'_>,
    kb: KbId,
    document: &str,
    revision: DocumentRevision,
    is_bulk: bool,
) -> Result<()> {
    const REPLACEABLE: &str = "kb = $1 and document = $2 and document_revision > 0 and kind <> $3";
    let select = format!(
        "select id, ended is null and (document_revision < $4 or bulk and $5) from jobs
         where {REPLACEABLE} and (ended is null or not outdated)"
    );
    let (statement, erasure) = (transaction.prepare_cached(&select).await?, i32::from(JobKind::Erasure));
    let earlier = transaction.query(&statement, &[&kb, &document, &erasure, &revision, &is_bulk]).await?;
    if earlier.is_empty() {
        return Ok(());
    }
    let unwanted = Vec::from_iter(earlier.iter().filter(|row| row.get(1)).map(|row| row.get(0)));
    cancel(transaction, kb, &unwanted, Reason::DocumentChanged, "its document or its source has changed")
        .await?;
    let update = format!("update jobs set outdated = true where {REPLACEABLE} and not outdated");
    transaction.execute(&transaction.prepare_cached(&update).await?, &[&kb, &document, &erasure]).await?;
    Ok(())
}
