//! The one way to queue a job, and cancelling the jobs that it replaces.

use std::time::Duration;

use lectern_api::Reason;
use lectern_api::reader::{Document, JobKind, Learning, ReadWith, ReadingOptions, Selection};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::{self, Priority};
use lectern_runtime::{DocumentRevision, Error, KbId, KbRevision, Result};
use prost::Message;
use uuid::Uuid;

use crate::prepared::{self, Values};
use crate::{Reader, Work, WorkerAffinity};

const RETRY_AFTER: Duration = Duration::from_secs(10);

/// A job that is about to be queued.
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
    pub learning: Option<&'a Learning>,
    /// Earlier answers are asked for again if their vocabulary's revision is older than this.
    pub vocabulary: KbRevision,
    /// The text of a dry run, if that is not stored.
    pub draft: Option<&'a Document>,
}

impl<'a> NewJob<'a> {
    /// Starts a job that any worker may take, and that is about no document yet.
    pub fn new(kb: KbId, kind: JobKind, submitter: &'a str, source: &'a str, priority: Priority) -> Self {
        Self {
            kb,
            kind,
            submitter,
            source,
            priority,
            affinity: WorkerAffinity::AnyWorker,
            document: "",
            revision: DocumentRevision::NONE,
            segments: 0,
            options: None,
            selection: None,
            learning: None,
            vocabulary: KbRevision::NONE,
            draft: None,
        }
    }

    /// Puts the job on one revision of a document, which must be locked.
    pub fn on(self, document: &'a str, revision: DocumentRevision) -> Self {
        Self { document, revision, ..self }
    }

    /// Says how the job is to read.
    pub fn with(self, options: Option<&'a ReadingOptions>) -> Self {
        Self { options, ..self }
    }

    /// Gives the kind of work under which this job is queued.
    pub fn work_kind(&self) -> Work<'a> {
        work_kind(self.affinity, self.kind, self.options, self.selection)
    }

    /// Stores and queues the job, cancels those that it replaces, and gives its id.
    pub async fn place(&self, transaction: &Transaction<'_>) -> Result<Uuid> {
        let Self { kb, source, document, revision, vocabulary, submitter, .. } = self;
        let dry_run = self.options.is_some_and(|options| options.dry_run);
        let is_bulk = self.priority == Priority::Bulk;
        if !document.is_empty() && !dry_run {
            cancel_earlier(transaction, *kb, document, *revision, is_bulk).await?;
        }
        let insert = "
            insert into jobs (kb, id, kind, source, bulk, options, selection, document, document_revision, segments, vocabulary, submitter, dry_run, draft, learning)
            values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)";
        let job = Uuid::new_v4();
        let kind = i32::from(self.kind);
        let segments = self.segments as i32;
        let options = self.options.map(Message::encode_to_vec);
        let selection = self.selection.map(Message::encode_to_vec);
        let draft = self.draft.map(Message::encode_to_vec);
        let learning = self.learning.map(Message::encode_to_vec);
        let values: Values = &[
            kb, &job, &kind, source, &is_bulk, &options, &selection, document, revision, &segments,
            vocabulary, submitter, &dry_run, &draft, &learning,
        ];
        prepared::execute(transaction, insert, values).await?;
        queue::enqueue(transaction, self.kb, &self.work_kind(), &job.to_string(), self.priority).await?;
        Ok(job)
    }
}

/// Refuses more work of this kind and priority if the knowledge base's queue for it is full.
pub async fn check_room(
    reader: &Reader,
    transaction: &Transaction<'_>,
    kb: KbId,
    work_kind: &Work<'_>,
    priority: Priority,
) -> Result<()> {
    let limit = reader.settings.queue_limit;
    if queue::is_full(transaction, kb, work_kind, priority, limit).await? {
        let message = format!(
            "the queue is full: this knowledge base has {limit} such jobs waiting; try again in {} seconds, or add workers",
            RETRY_AFTER.as_secs()
        );
        return Err(Error::busy(Reason::QueueFull, message, RETRY_AFTER));
    }
    Ok(())
}

/// Gives the kind of work under which a job is queued, which decides the workers that may take it.
pub fn work_kind<'a>(
    affinity: WorkerAffinity,
    kind: JobKind,
    options: Option<&'a ReadingOptions>,
    selection: Option<&'a Selection>,
) -> Work<'a> {
    match (kind, options, selection) {
        (JobKind::ReadAgain, ..) => Work::Maintenance,
        (JobKind::Learning, ..) => Work::Training,
        (_, Some(options), _) => match options.read_with() {
            ReadWith::Unspecified => Work::Ask(affinity, &options.model),
            ReadWith::Learned => Work::Learned,
            ReadWith::Tables => Work::Maintenance,
            ReadWith::Both => Work::AskBesideLearned(affinity, &options.model),
        },
        (_, None, Some(selection)) => Work::Ask(affinity, &selection.model),
        (_, None, None) => Work::Maintenance,
    }
}

/// Ends those of the jobs that have not ended. Their workers can no longer commit.
pub async fn cancel(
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
    prepared::execute(transaction, update, &[&kb, &jobs, &reason.as_str(), &why]).await?;
    Ok(())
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
    let erasure = i32::from(JobKind::Erasure);
    let earlier =
        prepared::query(transaction, &select, &[&kb, &document, &erasure, &revision, &is_bulk]).await?;
    if earlier.is_empty() {
        return Ok(());
    }
    let unwanted = Vec::from_iter(earlier.iter().filter(|row| row.get(1)).map(|row| row.get(0)));
    cancel(transaction, kb, &unwanted, Reason::DocumentChanged, "its document or its source has changed")
        .await?;
    let update = format!("update jobs set outdated = true where {REPLACEABLE} and not outdated");
    prepared::execute(transaction, &update, &[&kb, &document, &erasure]).await?;
    Ok(())
}
