//! Queueing a reading or a rewrite.

use lectern_api::Reason;
use lectern_api::kb::GetSliceRequest;
use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use prost::Message;
use uuid::Uuid;

use super::control::resume;
use super::{Order, check_room, read};
use crate::corpus::{admit, documents, put, sources};
use crate::{Reader, reading, rewrite};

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
    options.no_support_check |= reader.settings.no_support_check;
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
    Ok(ReadingOptions { model: reader.profile(base, &options.model)?.name.clone(), ..options })
}

/// Queues a job that someone waits for.
async fn ask_for(
    reader: &Reader,
    transaction: &Transaction<'_>,
    base: &Base,
    order: Order<'_>,
) -> Result<Uuid> {
    reader.account(base).check_budget(transaction).await?;
    let order = Order { takers: reader.settings.takers, ..order };
    check_room(transaction, order.kb, &order.work_kind(), order.priority, reader.settings.queue_limit)
        .await?;
    order.place(transaction).await
}

/// A job that is doing this very reading, or has done it with the vocabulary as it is, or stopped short of it.
async fn find_same(transaction: &Transaction<'_>, order: &Order<'_>, recipe: &[u8]) -> Result<Option<Uuid>> {
    let select = "
        select id from jobs
        where kb = $1 and document = $2 and document_revision = $3 and options = $4 and recipe in ('', $5) and (
            ended is null or not outdated and (state <> 'done' or not incomplete and vocabulary >= $6))
        order by number desc limit 1";
    let options = order.options.map(Message::encode_to_vec);
    let found = transaction
        .query_opt(
            select,
            &[&order.kb, &order.document, &order.revision, &options, &recipe, &order.vocabulary],
        )
        .await?;
    Ok(found.map(|row| row.get(0)))
}

async fn to_read(
    reader: &Reader,
    base: &Base,
    request: &SubmitReadingRequest,
) -> Result<(Document, ReadingOptions)> {
    let options = request.options.clone().unwrap_or_default();
    if request.stored_document.is_empty() {
        return Ok((request.document.clone().unwrap_or_default(), options));
    }
    if request.document.is_some() {
        return Err(Error::invalid("give a document or the id of a stored one, and not both"));
    }
    validate::document_id(&request.stored_document)?;
    let document =
        documents::read(&reader.database.connection().await?, base.id, &request.stored_document, 0).await?;
    let source = sources::get(
        reader,
        GetSourceRequest { kb: base.reference.clone(), source: document.source.clone() },
    )
    .await?
    .source;
    let ReadingOptions { dry_run, afresh, .. } = options;
    let usual = source.and_then(|source| source.reading);
    Ok((document, usual.map_or(options, |usual| ReadingOptions { dry_run, afresh, ..usual })))
}

pub async fn submit_reading(
    reader: &Reader,
    caller: &Caller,
    request: SubmitReadingRequest,
) -> Result<SubmitReadingResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let (base, knowledge_base) = Base::look_up(&reader.kb, &request.kb).await?;
    let (document, options) = to_read(reader, &base, &request).await?;
    let (new, segments) = (admit::to_store(&document)?, admit::to_read(&document)?);
    if segments == 0 {
        return Err(admit::no_text());
    }
    let options = settle(reader, &base, knowledge_base.default_context, options).await?;

    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, base.id).await? {
        return Ok(first);
    }
    base.hold(&transaction).await?;
    let source = sources::hold(&transaction, base.id, &document.source).await?;
    let stored = put::store(&transaction, base.id, &caller.subject, &source, &new).await?;
    let is_written = stored.change == put::Change::Content;
    if is_written && request.document.is_none() {
        return Err(Error::new(
            Reason::DocumentChanging,
            format!("{} has just changed; try again", document.id),
        ));
    }
    if stored.change == put::Change::Erased {
        let message = format!("`{}` was erased with this very text, and cannot be stored again", document.id);
        return Err(Error::new(Reason::DocumentErased, message));
    }
    if options.dry_run && is_written && !source.name.is_empty() {
        return Err(Error::invalid(
            "a dry run stores its document, and this one would change a source; give it an id of its own and no source",
        ));
    }
    // Otherwise this reading stands in for the source's own.
    if options.dry_run && source.reading.is_some() {
        put::follow(&transaction, base.id, &caller.subject, &source, &document.id, &stored).await?;
    }
    // To ask for a text that has not changed is to ask what the vocabulary now makes of it.
    let vocabulary = match (options.afresh, is_written) {
        (true, _) => i64::MAX,
        (false, true) => 0,
        (false, false) => knowledge_base.vocabulary_revision as i64,
    };
    let order = Order::new(base.id, JobKind::Reading, &caller.subject, &source.name, Priority::Prompt)
        .on(&document.id, stored.revision);
    let order = Order { options: Some(&options), segments, vocabulary, ..order };
    let job = match find_same(
        &transaction,
        &order,
        &reading::recipe(reader.profile(&base, &options.model)?, &options),
    )
    .await?
    {
        Some(same) => {
            resume(reader, &transaction, base.id, read(&transaction, base.id, &same.to_string()).await?)
                .await?
        }
        None => {
            read(&transaction, base.id, &ask_for(reader, &transaction, &base, order).await?.to_string())
                .await?
        }
    };
    id.about(&document.id).commit(transaction, base.id, SubmitReadingResponse { job: Some(job) }).await
}

pub async fn submit_rewrite(
    reader: &Reader,
    caller: &Caller,
    request: SubmitRewriteRequest,
) -> Result<SubmitRewriteResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let mut selection = request.selection.unwrap_or_default();
    rewrite::admit(&selection)?;
    let base = reader.base(&request.kb).await?;
    selection.model = reader.profile(&base, &selection.model)?.name.clone();

    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, base.id).await? {
        return Ok(first);
    }
    base.hold(&transaction).await?;
    let order = Order::new(base.id, JobKind::Rewrite, &caller.subject, "", Priority::Prompt);
    let job = ask_for(reader, &transaction, &base, Order { selection: Some(&selection), ..order }).await?;
    let job = read(&transaction, base.id, &job.to_string()).await?;
    id.commit(transaction, base.id, SubmitRewriteResponse { job: Some(job) }).await
}
