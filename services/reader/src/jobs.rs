//! Submitting and following the jobs that read documents.

use std::time::{Duration, SystemTime};

use deadpool_postgres::{GenericClient, Transaction};
use lectern_api::kb::GetSliceRequest;
use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::requests::RequestId;
use lectern_runtime::stream::{Sender, draining};
use lectern_runtime::{Error, Result, queue};
use prost::Message;
use uuid::Uuid;

use crate::{Reader, documents, work_kind};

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
    Ok(Job {
        id: row.get::<_, Uuid>("id").to_string(),
        state: state.unwrap_or_default().into(),
        document: row.get("document"),
        document_revision: row.get::<_, i64>("document_revision") as u64,
        options: Some(ReadingOptions {
            context: row.get("context"),
            model: row.get("model"),
            dry_run: row.get("dry_run"),
        }),
        submitter: row.get("submitter"),
        create_time: Some(row.get::<_, SystemTime>("created").into()),
        segments: row.get::<_, i32>("segments") as u32,
        segments_done: row.get::<_, i32>("segments_done") as u32,
        error: row.get("error"),
        reading: row.get::<_, Option<&[u8]>>("reading").map(Reading::decode).transpose()?,
        proposal_id: row.get::<_, i64>("proposal") as u64,
    })
}

/// Fills in the defaults, and refuses a context or model that is not there.
async fn settle(
    reader: &Reader,
    base: &Base,
    default_context: String,
    mut options: ReadingOptions,
) -> Result<ReadingOptions> {
    if options.context.is_empty() {
        options.context = default_context;
    }
    // An empty slice fails only if its context is unknown.
    reader
        .kb
        .clone()
        .get_slice(GetSliceRequest {
            kb: base.reference.clone(),
            context: options.context.clone(),
            ..GetSliceRequest::default()
        })
        .await?;
    if !options.model.is_empty() && options.model != reader.model {
        let message = format!(
            "this reader has the model `{}`, not `{}`; start it with LECTERN_MODEL set to change that",
            reader.model, options.model
        );
        return Err(Error::not_found("MODEL_NOT_FOUND", message));
    }
    Ok(ReadingOptions { model: reader.model.clone(), ..options })
}

pub async fn submit(
    reader: &Reader,
    caller: &Caller,
    request: SubmitReadingRequest,
) -> Result<SubmitReadingResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let document = request.document.unwrap_or_default();
    let segments = documents::admit(&document)? as i32;
    let (base, knowledge_base) = Base::look_up(&reader.kb, &request.kb).await?;
    let options =
        settle(reader, &base, knowledge_base.default_context, request.options.unwrap_or_default()).await?;

    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, base.id).await? {
        return Ok(first);
    }
    base.hold(&transaction).await?;
    let revision = documents::put(&transaction, base.id, &document).await?;
    let wanted = Wanted {
        kb: base.id,
        kb_revision: knowledge_base.revision as i64,
        document: &document.id,
        revision,
        options: &options,
    };
    let job = match wanted.find_same(&transaction).await? {
        Some(job) => job,
        None => wanted.start(&transaction, caller, segments).await?,
    };
    let job = read(&transaction, base.id, &job.to_string()).await?;
    id.commit(transaction, base.id, SubmitReadingResponse { job: Some(job) }).await
}

struct Wanted<'a> {
    kb: i32,
    kb_revision: i64,
    document: &'a str,
    revision: i64,
    options: &'a ReadingOptions,
}

impl Wanted<'_> {
    /// A job that is doing, or has done, this very reading. One that failed is taken up where it stopped.
    async fn find_same(&self, transaction: &Transaction<'_>) -> Result<Option<Uuid>> {
        let select = "
            select id, state from jobs
            where kb = $1 and document = $2 and document_revision = $3 and context = $4 and model = $5 and dry_run = $6
                and (state in ('queued', 'running') or (kb_revision = $7 and (state = 'failed' or whole)))
            order by created desc limit 1";
        let ReadingOptions { context, model, dry_run } = self.options;
        let found = transaction
            .query_opt(
                select,
                &[&self.kb, &self.document, &self.revision, context, model, dry_run, &self.kb_revision],
            )
            .await?;
        let Some(found) = found else { return Ok(None) };
        let job: Uuid = found.get("id");
        if found.get::<_, &str>("state") == "failed" {
            transaction
                .execute(
                    "update jobs set state = 'queued', error = '' where kb = $1 and id = $2",
                    &[&self.kb, &job],
                )
                .await?;
            queue::enqueue(transaction, self.kb, &work_kind(model), &job.to_string()).await?;
        }
        Ok(Some(job))
    }

    async fn start(&self, transaction: &Transaction<'_>, caller: &Caller, segments: i32) -> Result<Uuid> {
        let insert = "
            insert into jobs (kb, id, document, document_revision, context, model, dry_run, kb_revision, submitter, segments)
            values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
        let (job, ReadingOptions { context, model, dry_run }) = (Uuid::new_v4(), self.options);
        transaction
            .execute(
                insert,
                &[
                    &self.kb,
                    &job,
                    &self.document,
                    &self.revision,
                    context,
                    model,
                    dry_run,
                    &self.kb_revision,
                    &caller.subject,
                    &segments,
                ],
            )
            .await?;
        queue::enqueue(transaction, self.kb, &work_kind(model), &job.to_string()).await?;
        Ok(job)
    }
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

pub async fn submit_and_wait(reader: &Reader, caller: &Caller, request: ReadRequest) -> Result<ReadResponse> {
    let ReadRequest { kb, request_id, document, options } = request;
    let (base, _) = Base::look_up(&reader.kb, &kb).await?;
    let mut job = submit(reader, caller, SubmitReadingRequest { kb, request_id, document, options })
        .await?
        .job
        .unwrap_or_default();
    while !job.has_ended() {
        job = next_change(reader, base.id, &job.id, &job).await?;
    }
    Ok(ReadResponse { job: Some(job) })
}
