//! Reading a stored document or a whole source again.

use lectern_api::Reason;
use lectern_api::reader::read_again_request::Subject;
use lectern_api::reader::{Job, JobKind, ReadAgainRequest, ReadAgainResponse, ReadingOptions};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbId, Result, validate};
use prost::Message;

use super::read;
use super::submit::{Wanted, last_reading};
use crate::corpus::{LockedDocument, source_named, sources};
use crate::new_job::NewJob;
use crate::options::{complete_options, oldest_vocabulary, options_in, refuse_a_part};
use crate::{Reader, prepared};

/// Answers `ReadAgain`. A source gets one job, which goes on to queue a reading of each of its documents.
pub async fn submit(
    reader: &Reader,
    caller: &Caller,
    request: ReadAgainRequest,
) -> Result<ReadAgainResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let looked_up = Base::look_up(&reader.kb, &request.kb).await?;
    let (base, knowledge_base) = &looked_up;
    let given = request.options.unwrap_or_default();
    if given.dry_run {
        let message = "reading again cannot be a dry run; use SubmitReading with `stored_document`";
        return Err(Error::invalid(message));
    }
    let subject = request.subject.ok_or_else(|| Error::invalid("name a document or a source"))?;
    match &subject {
        Subject::Document(document) => {
            let given = as_last_read(reader, base.id, document, given).await?;
            let wanted = Wanted::of_stored(reader, caller, &looked_up, document, given).await?;
            id.note_about(document);
            id.once(&reader.database, base.id, async |transaction| {
                base.hold(transaction).await?;
                Ok(ReadAgainResponse { job: Some(wanted.queue_stored(transaction).await?) })
            })
            .await
        }
        Subject::Source(source) => {
            let given = options_of_source(reader, base.id, source, given).await?;
            refuse_a_part(&given)?;
            let options =
                complete_options(reader, base, knowledge_base.default_context.clone(), given).await?;
            let mut job = NewJob::new(base.id, JobKind::ReadAgain, &caller.subject, source, Priority::Bulk);
            job.options = Some(&options);
            job.vocabulary = oldest_vocabulary(&options, knowledge_base.vocabulary_revision);
            id.note_about(source);
            id.once(&reader.database, base.id, async |transaction| {
                base.hold(transaction).await?;
                if options.asked_model().is_some() {
                    reader.account(base).check_budget(transaction).await?;
                }
                let job_id = job.place(transaction).await?.to_string();
                Ok(ReadAgainResponse { job: Some(read(transaction, base.id, &job_id).await?) })
            })
            .await
        }
    }
}

/// A context or an instruction that the caller leaves out is that of the document's last reading.
async fn as_last_read(
    reader: &Reader,
    kb: KbId,
    document: &str,
    given: ReadingOptions,
) -> Result<ReadingOptions> {
    validate::document_id(document)?;
    let Some(row) = last_reading(reader, kb, document).await? else { return Ok(given) };
    let last = ReadingOptions::decode(row.get::<_, Option<&[u8]>>("options").unwrap_or_default())?;
    let either = |given: String, last: String| if given.is_empty() { last } else { given };
    Ok(ReadingOptions {
        context: either(given.context, last.context),
        instruction: either(given.instruction, last.instruction),
        ..given
    })
}

/// Gives the options to read a source again with, and refuses a source that has no documents.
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
    let found = prepared::query_opt(transaction, select, &[&kb, &job.source, &after, &job.id]).await?;
    let Some(found) = found else { return Ok(None) };
    let id: String = found.get(0);
    if let Some(locked) = LockedDocument::lock_live(transaction, kb, &id).await?
        && locked.source == job.source
    {
        let mut reading = NewJob::new(kb, JobKind::Reading, &job.submitter, &job.source, Priority::Bulk);
        reading.vocabulary = found.get(1);
        reading.on(&id, locked.revision).with(job.options.as_ref()).place(transaction).await?;
    }
    Ok(Some(id))
}
