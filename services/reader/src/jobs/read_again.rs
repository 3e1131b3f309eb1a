//! Reading a stored document or a whole source again.

use lectern_api::Reason;
use lectern_api::reader::read_again_request::Subject;
use lectern_api::reader::{Job, JobKind, ReadAgainRequest, ReadAgainResponse, ReadingOptions};
use lectern_runtime::KbId;
use lectern_runtime::KbRevision;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use prost::Message;

use super::submit::{Wanted, oldest_vocabulary, options_in};
use super::{NewJob, read, settle};
use crate::Reader;
use crate::corpus::{LockedDocument, source_named, sources};

pub async fn submit(
    reader: &Reader,
    caller: &Caller,
    request: ReadAgainRequest,
) -> Result<ReadAgainResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let (looked_up, given) =
        (Base::look_up(&reader.kb, &request.kb).await?, request.options.unwrap_or_default());
    let (base, knowledge_base) = &looked_up;
    if given.dry_run {
        return Err(Error::invalid(
            "reading again cannot be a dry run; use SubmitReading with `stored_document`",
        ));
    }
    let subject = request.subject.ok_or_else(|| Error::invalid("name a document or a source"))?;
    let (document, options) = match &subject {
        Subject::Document(document) => {
            let given = as_last_read(reader, base.id, document, given).await?;
            (Some(Wanted::of_stored(reader, &looked_up, document, given).await?), None)
        }
        Subject::Source(source) => {
            let options = options_of_source(reader, base.id, source, given).await?;
            (None, Some(settle(reader, base, knowledge_base.default_context.clone(), options).await?))
        }
    };

    id.once(&reader.database, base.id, async |transaction| {
        base.hold(transaction).await?;
        let (Subject::Document(name) | Subject::Source(name)) = &subject;
        let job = match document {
            Some(document) => document.queue_stored(reader, caller, transaction).await?,
            None => {
                reader.account(base).check_budget(transaction).await?;
                let revision = knowledge_base.vocabulary_revision;
                let order = NewJob {
                    vocabulary: options
                        .as_ref()
                        .map_or(KbRevision::NONE, |options| oldest_vocabulary(options, revision)),
                    options: options.as_ref(),
                    ..NewJob::new(base.id, JobKind::ReadAgain, &caller.subject, name, Priority::Bulk)
                };
                read(transaction, base.id, &order.place(transaction).await?.to_string()).await?
            }
        };
        id.note_about(name);
        Ok(ReadAgainResponse { job: Some(job) })
    })
    .await
}

/// A context or an instruction that the caller leaves out is that of the document's last reading.
async fn as_last_read(
    reader: &Reader,
    kb: KbId,
    document: &str,
    given: ReadingOptions,
) -> Result<ReadingOptions> {
    validate::document_id(document)?;
    let select = "select options from jobs where kb = $1 and document = $2 and recipe <> '' order by number desc limit 1";
    let Some(row) = reader.database.connection().await?.query_opt(select, &[&kb, &document]).await? else {
        return Ok(given);
    };
    let last = ReadingOptions::decode(row.get::<_, Option<&[u8]>>(0).unwrap_or_default())?;
    let either = |given: String, last: String| if given.is_empty() { last } else { given };
    Ok(ReadingOptions {
        context: either(given.context, last.context),
        instruction: either(given.instruction, last.instruction),
        ..given
    })
}

async fn options_of_source(
    reader: &Reader,
    kb: KbId,
    name: &str,
    given: ReadingOptions,
) -> Result<ReadingOptions> {
    validate::text("a source's name", name, validate::NAME_BYTES)?;
    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    if !sources::has_documents(&transaction, kb, name).await? {
        let message = format!("{} has no documents; check its name", source_named(name));
        return Err(Error::new(Reason::DocumentNotFound, message));
    }
    Ok(options_in(&sources::hold(&transaction, kb, name).await?, given))
}

/// Queues a reading of the source's first document after `after` that has had no job since this one, and gives its id.
pub async fn queue_next(
    transaction: &Transaction<'_>,
    kb: KbId,
    job: &Job,
    after: &str,
) -> Result<Option<String>> {
    let select = "
        select d.id, own.vocabulary from jobs own cross join lateral (
            select id from documents where kb = $1 and source = $2 and id > $3 and state = 'live' and bytes > 0
                and not exists (select from jobs where kb = $1 and document = documents.id and number > own.number)
            order by id limit 1) d
        where own.kb = $1 and own.id = $4::text::uuid";
    let statement = transaction.prepare_cached(select).await?;
    let Some(found) = transaction.query_opt(&statement, &[&kb, &job.source, &after, &job.id]).await? else {
        return Ok(None);
    };
    let id: String = found.get(0);
    let standing = LockedDocument::lock(transaction, kb, &id).await?;
    if let Some(standing) = standing.filter(|standing| standing.is_live && standing.source == job.source) {
        let order = NewJob::new(kb, JobKind::Reading, &job.submitter, &job.source, Priority::Bulk)
            .on(&id, standing.revision);
        NewJob { options: job.options.as_ref(), vocabulary: found.get(1), ..order }
            .place(transaction)
            .await?;
    }
    Ok(Some(id))
}
