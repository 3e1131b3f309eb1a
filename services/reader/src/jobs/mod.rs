//! Jobs: reading them back, and following them.

pub mod control;
pub mod dry_run;
pub mod list;
mod new_job;
pub mod read_again;
pub mod reread_gap;
mod submit;

use std::time::{Duration, SystemTime};

use lectern_api::Reason;
use lectern_api::reader::*;
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::{GenericClient, TracedClient};
use lectern_runtime::stream::{Sender, draining};
use lectern_runtime::{Error, Result};
pub use new_job::{NewJob, cancel_earlier, check_room};
use prost::Message;
pub use submit::{settle, submit_reading, submit_rewrite};
use tokio_postgres::Row;
use uuid::Uuid;

use crate::Reader;

const POLL: Duration = Duration::from_millis(100);

/// All that [`job_from`] reads, but for the result.
const COLUMNS: &str = "
    id, number, kind, state, source, bulk, document, document_revision, options, selection, submitter, created, ended,
    segments, segments_done, progress, error, error_reason, proposal, proposals, offered_before";

fn job_from(row: &Row) -> Result<Job> {
    let state = JobState::from_str_name(&format!("JOB_STATE_{}", row.get::<_, &str>("state").to_uppercase()));
    let (bytes, count) =
        (|column: &str| row.get::<_, Option<&[u8]>>(column), |column: &str| row.get::<_, i32>(column) as u32);
    let (selection, error) =
        (bytes("selection").map(Selection::decode).transpose()?, row.get::<_, String>("error"));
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
        reading: bytes("result").filter(|_| selection.is_none()).map(Reading::decode).transpose()?,
        rewrite: bytes("result").filter(|_| selection.is_some()).map(Rewrite::decode).transpose()?,
        selection,
        proposal_id: row.get::<_, i64>("proposal") as u64,
        proposal_ids: row.get::<_, Vec<i64>>("proposals").into_iter().map(|id| id as u64).collect(),
        lines_offered_before: count("offered_before"),
    })
}

pub async fn read(client: &TracedClient<impl GenericClient>, kb: KbId, id: &str) -> Result<Job> {
    let select = client
        .prepare_cached(&format!("select {COLUMNS}, result from jobs where kb = $1 and id = $2"))
        .await?;
    let missing = || {
        Error::new(
            Reason::JobNotFound,
            format!("there is no job `{id}`, or it has been pruned; check its id"),
        )
    };
    job_from(&client.query_opt(&select, &[&kb, &id.parse::<Uuid>().ok()]).await?.ok_or_else(missing)?)
}

pub async fn get(reader: &Reader, caller: &Caller, request: GetJobRequest) -> Result<GetJobResponse> {
    let base = reader.base(&request.kb).await?;
    let job = read(&reader.database.connection().await?, base.id, &request.job_id).await?;
    Ok(GetJobResponse { job: Some(dry_run::shown_to(caller, job)) })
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

async fn ended(reader: &Reader, kb: &str, job: Option<Job>) -> Result<Option<Job>> {
    let (base, mut job) = (reader.base(kb).await?, job.unwrap_or_default());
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

pub async fn read_and_wait(reader: &Reader, caller: &Caller, request: ReadRequest) -> Result<ReadResponse> {
    let ReadRequest { kb, request_id, document, options } = request;
    let submitted = submit_reading(
        reader,
        caller,
        SubmitReadingRequest {
            kb: kb.clone(),
            request_id,
            document,
            options,
            ..SubmitReadingRequest::default()
        },
    )
    .await?;
    Ok(ReadResponse { job: ended(reader, &kb, submitted.job).await? })
}

pub async fn rewrite_and_wait(
    reader: &Reader,
    caller: &Caller,
    request: RewriteRequest,
) -> Result<RewriteResponse> {
    let RewriteRequest { kb, request_id, selection } = request;
    let submitted =
        submit_rewrite(reader, caller, SubmitRewriteRequest { kb: kb.clone(), request_id, selection })
            .await?;
    Ok(RewriteResponse { job: ended(reader, &kb, submitted.job).await? })
}
