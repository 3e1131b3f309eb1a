//! Queueing a reading or a rewrite.

use deadpool_postgres::Transaction;
use lectern_api::kb::GetSliceRequest;
use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, queue, validate};
use prost::Message;
use uuid::Uuid;

use super::read;
use crate::{Reader, documents, rewrite};

/// Each list on a card. A larger schema slows a small model, and can crash its server.
const CARD_ENTRIES: u32 = 60;
const MOST_CARD_ENTRIES: u32 = 500;

/// Fills in the defaults, and refuses a context or model that is not there.
pub async fn settle(
    reader: &Reader,
    base: &Base,
    default_context: String,
    mut options: ReadingOptions,
) -> Result<ReadingOptions> {
    validate::text("the instruction", &options.instruction, validate::NOTE_BYTES)?;
    for cap in [&mut options.max_types, &mut options.max_relations] {
        if *cap.get_or_insert(CARD_ENTRIES) > MOST_CARD_ENTRIES {
            return Err(Error::too_large(format!(
                "a card holds at most {MOST_CARD_ENTRIES} types and as many relations; ask for fewer"
            )));
        }
    }
    if options.context.is_empty() {
        options.context = default_context;
    }
    // An empty slice fails only if its context is unknown.
    let slice = GetSliceRequest {
        kb: base.reference.clone(),
        context: options.context.clone(),
        ..GetSliceRequest::default()
    };
    reader.kb.clone().get_slice(slice).await?;
    Ok(ReadingOptions { model: reader.profile(&options.model)?.name.clone(), ..options })
}

pub async fn submit_reading(
    reader: &Reader,
    caller: &Caller,
    request: SubmitReadingRequest,
) -> Result<SubmitReadingResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let document = request.document.unwrap_or_default();
    let segments = documents::admit(&document)? as i32;
    if segments == 0 {
        return Err(documents::no_text());
    }
    let (base, knowledge_base) = Base::look_up(&reader.kb, &request.kb).await?;
    let options =
        settle(reader, &base, knowledge_base.default_context, request.options.unwrap_or_default()).await?;

    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, base.id).await? {
        return Ok(first);
    }
    base.hold(&transaction).await?;
    let wanted = Wanted {
        kb: base.id,
        kb_revision: knowledge_base.revision as i64,
        document: &document.id,
        revision: documents::put(&transaction, base.id, &document).await?,
        profile: format!("{:?}", reader.profile(&options.model)?),
        work_kind: reader.takers.work_kind(&options.model),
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
    profile: String,
    work_kind: String,
    options: &'a ReadingOptions,
}

impl Wanted<'_> {
    /// A job that is doing, or has done, this very reading. One that failed is taken up where it stopped.
    async fn find_same(&self, transaction: &Transaction<'_>) -> Result<Option<Uuid>> {
        let select = "
            select id, state from jobs
            where kb = $1 and document = $2 and document_revision = $3 and options = $4 and profile = $5
                and (state in ('queued', 'running') or (kb_revision = $6 and (state = 'failed' or whole)))
            order by created desc limit 1";
        let options = self.options.encode_to_vec();
        let found = transaction
            .query_opt(
                select,
                &[&self.kb, &self.document, &self.revision, &options, &self.profile, &self.kb_revision],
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
            queue::enqueue(transaction, self.kb, &self.work_kind, &job.to_string()).await?;
        } else {
            // The command that queued it may be gone.
            queue::redirect(transaction, self.kb, &self.work_kind, &job.to_string()).await?;
        }
        Ok(Some(job))
    }

    /// A new job, with the answers that a dry run or a partly failed reading has left.
    async fn start(&self, transaction: &Transaction<'_>, caller: &Caller, segments: i32) -> Result<Uuid> {
        let insert = "
            insert into jobs (kb, id, document, document_revision, options, profile, kb_revision, submitter, segments)
            values ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
        let (job, options) = (Uuid::new_v4(), self.options.encode_to_vec());
        transaction
            .execute(
                insert,
                &[
                    &self.kb,
                    &job,
                    &self.document,
                    &self.revision,
                    &options,
                    &self.profile,
                    &self.kb_revision,
                    &caller.subject,
                    &segments,
                ],
            )
            .await?;
        let take_over = "
            update parts set job = $2 where kb = $1 and job = (
                select id from jobs
                where kb = $1 and document = $3 and document_revision = $4 and options = any($5) and profile = $6
                    and kb_revision = $7 and state = 'done'
                order by created desc limit 1)";
        let alike =
            [true, false].map(|dry_run| ReadingOptions { dry_run, ..self.options.clone() }.encode_to_vec());
        transaction
            .execute(
                take_over,
                &[
                    &self.kb,
                    &job,
                    &self.document,
                    &self.revision,
                    &&alike[..],
                    &self.profile,
                    &self.kb_revision,
                ],
            )
            .await?;
        queue::enqueue(transaction, self.kb, &self.work_kind, &job.to_string()).await?;
        Ok(job)
    }
}

pub async fn submit_rewrite(
    reader: &Reader,
    caller: &Caller,
    request: SubmitRewriteRequest,
) -> Result<SubmitRewriteResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let mut selection = request.selection.unwrap_or_default();
    rewrite::admit(&selection)?;
    selection.model = reader.profile(&selection.model)?.name.clone();
    let (base, _) = Base::look_up(&reader.kb, &request.kb).await?;

    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, base.id).await? {
        return Ok(first);
    }
    base.hold(&transaction).await?;
    let (job, insert) =
        (Uuid::new_v4(), "insert into jobs (kb, id, selection, submitter) values ($1, $2, $3, $4)");
    transaction.execute(insert, &[&base.id, &job, &selection.encode_to_vec(), &caller.subject]).await?;
    queue::enqueue(&transaction, base.id, &reader.takers.work_kind(&selection.model), &job.to_string())
        .await?;
    let job = read(&transaction, base.id, &job.to_string()).await?;
    id.commit(transaction, base.id, SubmitRewriteResponse { job: Some(job) }).await
}
