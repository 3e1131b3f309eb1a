//! The RPCs about jobs. The modules here submit, list, cancel and retry them, and this file reads one back and
//! follows it.
//!
//! A `Read` of "Ada works for Acme." is a [`submit_reading`], which stores the text and gives a job that is
//! queued. The call then looks at that job every tenth of a second while a worker runs it, and answers once
//! it has ended, with the reading and the id of its proposal.

pub mod control;
pub mod list;
pub mod read_again;
pub mod reread_gap;
mod submit;

use std::time::{Duration, SystemTime};

use lectern_api::Reason;
use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::{GenericClient, TracedClient};
use lectern_runtime::stream::{Sender, draining};
use lectern_runtime::{DocumentRevision, Error, KbId, Result};
use prost::Message;
pub use submit::{queue_now, submit_reading, submit_rewrite};
use tokio_postgres::Row;
use uuid::Uuid;

use crate::{Reader, dry_run, prepared};

const POLL: Duration = Duration::from_millis(100);

/// The columns of `jobs` that [`job_from`] reads, but for the result.
const COLUMNS: &str = "
    id, number, kind, state, source, bulk, document, document_revision, options, selection, submitter, created, ended,
    segments, segments_done, progress, error, error_reason, proposal, proposals, offered_before, learning";

/// Answers `GetJob`.
pub async fn get(reader: &Reader, caller: &Caller, request: GetJobRequest) -> Result<GetJobResponse> {
    let base = reader.base(&request.kb).await?;
    let job = read(&reader.database.connection().await?, base.id, &request.job_id).await?;
    Ok(GetJobResponse { job: Some(dry_run::shown_to(caller, job)) })
}

/// Answers `WatchJob`, which sends the job each time that it changes, until it has ended.
pub async fn watch(
    reader: Reader,
    caller: Caller,
    request: WatchJobRequest,
    follower: Sender<WatchJobResponse>,
) -> Result<()> {
    let base = reader.base(&request.kb).await?;
    let mut job = Job::default();
    while !job.has_ended() {
        job = next_change(&reader, base.id, &request.job_id, &job).await?;
        follower.send(WatchJobResponse { job: Some(dry_run::shown_to(&caller, job.clone())) }).await?;
    }
    Ok(())
}

/// Answers `Read`, which submits a reading and waits for it.
pub async fn read_and_wait(reader: &Reader, caller: &Caller, request: ReadRequest) -> Result<ReadResponse> {
    let ReadRequest { kb, request_id, document, options } = request;
    let request =
        SubmitReadingRequest { kb: kb.clone(), request_id, document, options, ..Default::default() };
    let submitted = submit_reading(reader, caller, request).await?;
    Ok(ReadResponse { job: wait_for_end(reader, &kb, submitted.job).await? })
}

/// Answers `Rewrite`, which submits a rewrite and waits for it.
pub async fn rewrite_and_wait(
    reader: &Reader,
    caller: &Caller,
    request: RewriteRequest,
) -> Result<RewriteResponse> {
    let RewriteRequest { kb, request_id, selection } = request;
    let request = SubmitRewriteRequest { kb: kb.clone(), request_id, selection };
    let submitted = submit_rewrite(reader, caller, request).await?;
    Ok(RewriteResponse { job: wait_for_end(reader, &kb, submitted.job).await? })
}

/// Gives the job once it has ended. A dry run is then deleted, since its submitter has it.
async fn wait_for_end(reader: &Reader, kb: &str, job: Option<Job>) -> Result<Option<Job>> {
    let base = reader.base(kb).await?;
    let mut job = job.unwrap_or_default();
    while !job.has_ended() {
        job = next_change(reader, base.id, &job.id, &job).await?;
    }
    if dry_run::is_one(&job) {
        let mut connection = reader.database.connection().await?;
        let transaction = connection.transaction().await?;
        dry_run::discard(&transaction, base.id, std::slice::from_ref(&job.id)).await?;
        transaction.commit().await?;
    }
    Ok(Some(job))
}

/// Waits until the job differs from `seen`.
async fn next_change(reader: &Reader, kb: KbId, id: &str, seen: &Job) -> Result<Job> {
    loop {
        let job = lectern_api::trace::polling(read(&reader.database.connection().await?, kb, id)).await?;
        if job != *seen {
            return Ok(job);
        }
        reader.shutdown.run_until_cancelled(tokio::time::sleep(POLL)).await.ok_or_else(draining)?;
    }
}

/// Gives a job with its result.
pub async fn read(client: &TracedClient<impl GenericClient>, kb: KbId, id: &str) -> Result<Job> {
    let select = format!("select {COLUMNS}, result from jobs where kb = $1 and id = $2");
    let Some(row) = prepared::query_opt(client, &select, &[&kb, &id.parse::<Uuid>().ok()]).await? else {
        let message = format!("there is no job `{id}`, or it has been pruned; check its id");
        return Err(Error::new(Reason::JobNotFound, message));
    };
    job_from(&row)
}

fn job_from(row: &Row) -> Result<Job> {
    let state = JobState::from_str_name(&format!("JOB_STATE_{}", row.get::<_, &str>("state").to_uppercase()));
    let bytes = |column: &str| row.get::<_, Option<&[u8]>>(column);
    let count = |column: &str| row.get::<_, i32>(column) as u32;
    let error: String = row.get("error");
    let selection = bytes("selection").map(Selection::decode).transpose()?;
    let (reading, rewrite) =
        if selection.is_some() { (None, bytes("result")) } else { (bytes("result"), None) };
    Ok(Job {
        id: row.get::<_, Uuid>("id").to_string(),
        kind: row.get("kind"),
        state: state.unwrap_or_default().into(),
        source: row.get("source"),
        bulk: row.get("bulk"),
        document: row.get("document"),
        document_revision: row.get::<_, DocumentRevision>("document_revision").into(),
        options: bytes("options").map(ReadingOptions::decode).transpose()?,
        submitter: row.get("submitter"),
        create_time: Some(row.get::<_, SystemTime>("created").into()),
        end_time: row.get::<_, Option<SystemTime>>("ended").map(Into::into),
        segments: count("segments"),
        segments_done: count("segments_done"),
        progress: bytes("progress").map(Progress::decode).transpose()?,
        error_reason: if error.is_empty() { String::new() } else { row.get("error_reason") },
        error,
        reading: reading.map(Reading::decode).transpose()?,
        rewrite: rewrite.map(Rewrite::decode).transpose()?,
        selection,
        learning: bytes("learning").map(Learning::decode).transpose()?,
        proposal_id: row.get::<_, i64>("proposal") as u64,
        proposal_ids: row.get::<_, Vec<i64>>("proposals").into_iter().map(|id| id as u64).collect(),
        lines_offered_before: count("offered_before"),
    })
}
