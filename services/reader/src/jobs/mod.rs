//! Jobs: reading them back, and following them.

mod submit;

use std::time::{Duration, SystemTime};

use deadpool_postgres::GenericClient;
use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::stream::{Sender, draining};
use lectern_runtime::{Error, Result};
use prost::Message;
pub use submit::{settle, submit_reading, submit_rewrite};
use uuid::Uuid;

use crate::Reader;

const POLL: Duration = Duration::from_millis(100);

pub async fn read(client: &impl GenericClient, kb: i32, id: &str) -> Result<Job> {
    let select = client.prepare_cached("select * from jobs where kb = $1 and id = $2").await?;
    let missing = || {
        Error::not_found(
            "JOB_NOT_FOUND",
            format!("there is no job `{id}`; use the id that SubmitReading gave"),
        )
    };
    let row = client.query_opt(&select, &[&kb, &id.parse::<Uuid>().ok()]).await?.ok_or_else(missing)?;
    let state = JobState::from_str_name(&format!("JOB_STATE_{}", row.get::<_, &str>("state").to_uppercase()));
    let bytes = |column: &str| row.get::<_, Option<&[u8]>>(column);
    let selection = bytes("selection").map(Selection::decode).transpose()?;
    Ok(Job {
        id: row.get::<_, Uuid>("id").to_string(),
        state: state.unwrap_or_default().into(),
        document: row.get("document"),
        document_revision: row.get::<_, i64>("document_revision") as u64,
        options: bytes("options").map(ReadingOptions::decode).transpose()?,
        submitter: row.get("submitter"),
        create_time: Some(row.get::<_, SystemTime>("created").into()),
        segments: row.get::<_, i32>("segments") as u32,
        segments_done: row.get::<_, i32>("segments_done") as u32,
        error: row.get("error"),
        error_reason: if row.get::<_, &str>("error").is_empty() {
            String::new()
        } else {
            row.get("error_reason")
        },
        reading: bytes("result").filter(|_| selection.is_none()).map(Reading::decode).transpose()?,
        rewrite: bytes("result").filter(|_| selection.is_some()).map(Rewrite::decode).transpose()?,
        selection,
        proposal_id: row.get::<_, i64>("proposal") as u64,
    })
}

pub async fn get(reader: &Reader, request: GetJobRequest) -> Result<GetJobResponse> {
    let (base, _) = Base::look_up(&reader.kb, &request.kb).await?;
    Ok(GetJobResponse {
        job: Some(read(&reader.database.connection().await?, base.id, &request.job_id).await?),
    })
}

/// Waits until the job differs from `seen`.
async fn next_change(reader: &Reader, kb: i32, id: &str, seen: &Job) -> Result<Job> {
    loop {
        let job = read(&reader.database.connection().await?, kb, id).await?;
        if job != *seen {
            return Ok(job);
        }
        reader.shutdown.run_until_cancelled(tokio::time::sleep(POLL)).await.ok_or_else(draining)?;
    }
}

pub async fn watch(
    reader: Reader,
    request: WatchJobRequest,
    follower: Sender<WatchJobResponse>,
) -> Result<()> {
    let (base, _) = Base::look_up(&reader.kb, &request.kb).await?;
    let mut job = Job::default();
    while !job.has_ended() {
        job = next_change(&reader, base.id, &request.job_id, &job).await?;
        follower.send(WatchJobResponse { job: Some(job.clone()) }).await?;
    }
    Ok(())
}

async fn ended(reader: &Reader, kb: &str, job: Option<Job>) -> Result<Option<Job>> {
    let ((base, _), mut job) = (Base::look_up(&reader.kb, kb).await?, job.unwrap_or_default());
    while !job.has_ended() {
        job = next_change(reader, base.id, &job.id, &job).await?;
    }
    Ok(Some(job))
}

pub async fn read_and_wait(reader: &Reader, caller: &Caller, request: ReadRequest) -> Result<ReadResponse> {
    let ReadRequest { kb, request_id, document, options } = request;
    let submitted = submit_reading(
        reader,
        caller,
        SubmitReadingRequest { kb: kb.clone(), request_id, document, options },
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
