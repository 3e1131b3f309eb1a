//! Cancelling a job, and going on with one.

use lectern_api::Reason;
use lectern_api::reader::*;
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::{self, Priority};
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result};
use uuid::Uuid;

use super::new_job::{self, work_kind};
use super::{NewJob, check_room, dry_run, read};
use crate::corpus::LockedDocument;
use crate::{Reader, WorkerAffinity};

pub async fn cancel(
    reader: &Reader,
    caller: &Caller,
    request: CancelJobRequest,
) -> Result<CancelJobResponse> {
    let (id, kb) =
        (RequestId::new(&request.request_id, caller, &request)?, reader.base(&request.kb).await?.id);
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
        new_job::cancel(
            transaction,
            kb,
            &Vec::from_iter(request.job_id.parse::<Uuid>()),
            Reason::Cancelled,
            &why,
        )
        .await?;
        let job = read(transaction, kb, &request.job_id).await?;
        if job.state() != JobState::Cancelled {
            return Err(Error::new(
                Reason::JobEnded,
                format!("job {} has already ended, so there is nothing to cancel", job.id),
            ));
        }
        id.note_about(&job.document);
        Ok(CancelJobResponse { job: Some(job) })
    })
    .await
}

/// Puts a job that stopped short back on the queue, as one that someone waits for.
pub(super) async fn resume(
    reader: &Reader,
    transaction: &Transaction<'_>,
    kb: KbId,
    job: Job,
) -> Result<Job> {
    requeue(reader, transaction, kb, job, Priority::Prompt).await
}

fn affinity(reader: &Reader, priority: Priority) -> WorkerAffinity {
    if priority == Priority::Bulk { WorkerAffinity::AnyWorker } else { reader.settings.affinity }
}

async fn requeue(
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
                check_room(transaction, kb, &kind, priority, reader.settings.queue_limit).await?;
                queue::enqueue(transaction, kb, &kind, &job.id, priority).await?;
            }
        }
        // The command that queued it may be gone.
        _ => queue::hasten(transaction, kb, &kind, &job.id).await?,
    }
    read(transaction, kb, &job.id).await
}

pub async fn retry(reader: &Reader, caller: &Caller, request: RetryJobRequest) -> Result<RetryJobResponse> {
    let (id, kb) =
        (RequestId::new(&request.request_id, caller, &request)?, reader.base(&request.kb).await?.id);
    id.once(&reader.database, kb, async |transaction| {
        let document = read(transaction, kb, &request.job_id).await?.document;
        let standing = LockedDocument::lock(transaction, kb, &document).await?;
        let job = read(transaction, kb, &request.job_id).await?;
        if dry_run::is_one(&job) {
            return Err(Error::invalid(format!("job {} is a dry run; submit it again", job.id)));
        }
        if job.kind() != JobKind::Erasure
            && standing
                .is_some_and(|standing| standing.revision != DocumentRevision::from(job.document_revision))
        {
            let message = format!("`{document}` has changed since job {}; use its newer job", job.id);
            return Err(Error::new(Reason::DocumentChanged, message));
        }
        let priority = if job.bulk { Priority::Bulk } else { Priority::Prompt };
        let job = match job.state() {
            JobState::Done if job.reading.as_ref().is_some_and(Reading::has_failures) => {
                let options = job.options.clone().map(|options| ReadingOptions { afresh: false, ..options });
                let order = NewJob::new(kb, JobKind::Reading, &caller.subject, &job.source, priority)
                    .on(&document, DocumentRevision::from(job.document_revision));
                let order = NewJob {
                    options: options.as_ref(),
                    affinity: affinity(reader, priority),
                    segments: job.segments as usize,
                    ..order
                };
                check_room(transaction, kb, &order.work_kind(), priority, reader.settings.queue_limit)
                    .await?;
                read(transaction, kb, &order.place(transaction).await?.to_string()).await?
            }
            JobState::Done => {
                return Err(Error::new(
                    Reason::JobEnded,
                    format!("job {} is done, and has nothing to try again", job.id),
                ));
            }
            _ => requeue(reader, transaction, kb, job, priority).await?,
        };
        id.note_about(document);
        Ok(RetryJobResponse { job: Some(job) })
    })
    .await
}
