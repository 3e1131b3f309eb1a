//! Cancelling a job, and going on with one.

use lectern_api::Reason;
use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::{self, Priority};
use lectern_runtime::requests::RequestId;
use lectern_runtime::{DocumentRevision, Error, KbId, Result};
use uuid::Uuid;

use super::read;
use crate::corpus::LockedDocument;
use crate::new_job::{self, NewJob, check_room, work_kind};
use crate::{Reader, WorkerAffinity, dry_run};

/// Answers `CancelJob`.
pub async fn cancel(
    reader: &Reader,
    caller: &Caller,
    request: CancelJobRequest,
) -> Result<CancelJobResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let kb = reader.base(&request.kb).await?.id;
    id.once(&reader.database, kb, async |transaction| {
        let job = read(transaction, kb, &request.job_id).await?;
        if job.kind() == JobKind::Erasure {
            return Err(Error::invalid(format!("job {} is an erasure, which cannot be cancelled", job.id)));
        }
        if dry_run::is_one(&job) {
            dry_run::discard(transaction, kb, std::slice::from_ref(&job.id)).await?;
            // The answer is kept for a repeat, so it holds nothing of the document.
            let job = Job { id: job.id, kind: job.kind, state: JobState::Cancelled.into(), ..Job::default() };
            return Ok(CancelJobResponse { job: Some(job) });
        }
        LockedDocument::lock(transaction, kb, &job.document).await?;
        let why = format!("{} cancelled it", caller.subject);
        let jobs = Vec::from_iter(request.job_id.parse::<Uuid>());
        new_job::cancel(transaction, kb, &jobs, Reason::Cancelled, &why).await?;
        let job = read(transaction, kb, &request.job_id).await?;
        if job.state() != JobState::Cancelled {
            let message = format!("job {} has already ended, so there is nothing to cancel", job.id);
            return Err(Error::new(Reason::JobEnded, message));
        }
        id.note_about(&job.document);
        Ok(CancelJobResponse { job: Some(job) })
    })
    .await
}

/// Answers `RetryJob`. A reading that is done but has failed units gets a new job.
pub async fn retry(reader: &Reader, caller: &Caller, request: RetryJobRequest) -> Result<RetryJobResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let kb = reader.base(&request.kb).await?.id;
    id.once(&reader.database, kb, async |transaction| {
        let document = read(transaction, kb, &request.job_id).await?.document;
        let locked = LockedDocument::lock(transaction, kb, &document).await?;
        let job = read(transaction, kb, &request.job_id).await?;
        if dry_run::is_one(&job) {
            return Err(Error::invalid(format!("job {} is a dry run; submit it again", job.id)));
        }
        let revision = DocumentRevision::from(job.document_revision);
        if job.kind() != JobKind::Erasure && locked.is_some_and(|locked| locked.revision != revision) {
            let message = format!("`{document}` has changed since job {}; use its newer job", job.id);
            return Err(Error::new(Reason::DocumentChanged, message));
        }
        let priority = if job.bulk { Priority::Bulk } else { Priority::Prompt };
        let job = match job.state() {
            JobState::Done if job.reading.as_ref().is_some_and(Reading::has_failures) => {
                let options = job.options.clone().map(|options| ReadingOptions { afresh: false, ..options });
                let again = NewJob::new(kb, JobKind::Reading, &caller.subject, &job.source, priority);
                let mut again = again.on(&document, revision).with(options.as_ref());
                again.affinity = affinity(reader, priority);
                again.segments = job.segments as usize;
                check_room(reader, transaction, kb, &again.work_kind(), priority).await?;
                read(transaction, kb, &again.place(transaction).await?.to_string()).await?
            }
            JobState::Done => {
                let message = format!("job {} is done, and has nothing to try again", job.id);
                return Err(Error::new(Reason::JobEnded, message));
            }
            _ => requeue(reader, transaction, kb, job, priority).await?,
        };
        id.note_about(document);
        Ok(RetryJobResponse { job: Some(job) })
    })
    .await
}

/// Puts a job that stopped short back on the queue, and hastens one that has not ended. It gives the job as
/// it then is.
pub(super) async fn requeue(
    reader: &Reader,
    transaction: &Transaction<'_>,
    kb: KbId,
    job: Job,
    priority: Priority,
) -> Result<Job> {
    let kind =
        work_kind(affinity(reader, priority), job.kind(), job.options.as_ref(), job.selection.as_ref());
    match job.state() {
        JobState::Done => return Ok(job),
        JobState::Failed | JobState::Cancelled => {
            // Of two callers at once, only one queues it.
            let update = "
                update jobs set state = 'queued', ended = null, error = '', faults = 0
                where kb = $1 and id = $2::text::uuid and state in ('failed', 'cancelled')";
            if transaction.execute(update, &[&kb, &job.id]).await? == 1 {
                check_room(reader, transaction, kb, &kind, priority).await?;
                queue::enqueue(transaction, kb, &kind, &job.id, priority).await?;
            }
        }
        // The command that queued it may be gone.
        _ => queue::hasten(transaction, kb, &kind, &job.id).await?,
    }
    read(transaction, kb, &job.id).await
}

fn affinity(reader: &Reader, priority: Priority) -> WorkerAffinity {
    if priority == Priority::Bulk { WorkerAffinity::AnyWorker } else { reader.settings.affinity }
}
