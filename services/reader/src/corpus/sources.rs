//! Sources: how each one's documents are cut and read.

use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbId, Result, validate};
use prost::Message;

use super::admit::PASSAGE_CHARS;
use crate::new_job::NewJob;
use crate::options::{complete_options, refuse_a_part};
use crate::{Reader, prepared};

const PARAGRAPH_CHARS: u32 = 1000;
const LEAST_CHARS: u32 = 100;
/// A source of format 1 holds this cap on a card although nobody asked for it.
const FORMAT_1_CAP: u32 = 60;

/// Answers `PutSource`. If the settings change, it queues a job that brings the documents into line.
pub async fn put(reader: &Reader, caller: &Caller, request: PutSourceRequest) -> Result<PutSourceResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let given = request.source.ok_or_else(|| Error::invalid("give the source, with all of its settings"))?;
    validate::text("a source's name", &given.name, validate::NAME_BYTES)?;
    validate::known::<Chunker>("chunker", given.chunker)?;
    let mut source = with_defaults(given);
    if !(LEAST_CHARS..=PASSAGE_CHARS).contains(&source.passage_chars) {
        let message = format!("a passage's length must be from {LEAST_CHARS} to {PASSAGE_CHARS} code points");
        return Err(Error::invalid(message));
    }
    let (base, knowledge_base) = Base::look_up(&reader.kb, &request.kb).await?;
    if let Some(options) = source.reading.take() {
        if options.dry_run || options.afresh {
            let message = "a source is not read as a dry run or afresh; ask for either on one document";
            return Err(Error::invalid(message));
        }
        refuse_a_part(&options)?;
        source.reading =
            Some(complete_options(reader, &base, knowledge_base.default_context, options).await?);
    }

    let mut connection = reader.database.connection().await?;
    if let Some(first) = id.answered(&connection, base.id).await? {
        return Ok(first);
    }
    let mut response = PutSourceResponse { source: Some(source.clone()), job_id: String::new() };
    if read(&connection, base.id, &source.name).await? == source {
        return Ok(response);
    }
    let update = "update sources set settings = $3, has_default_caps = has_default_caps and $4 where kb = $1 and name = $2";
    id.once_in(connection.transaction().await?, base.id, async |transaction| {
        base.hold(transaction).await?;
        locked(transaction, base.id, &source.name, "for no key update").await?;
        let keeps_caps =
            source.reading.as_ref().is_some_and(|options| options.max_relations == Some(FORMAT_1_CAP));
        transaction.execute(update, &[&base.id, &source.name, &source.encode_to_vec(), &keeps_caps]).await?;
        if has_documents(transaction, base.id, &source.name).await? {
            let refresh =
                NewJob::new(base.id, JobKind::Refresh, &caller.subject, &source.name, Priority::Bulk);
            response.job_id = refresh.place(transaction).await?.to_string();
        }
        Ok(response)
    })
    .await
}

/// Answers `GetSource`.
pub async fn get(reader: &Reader, request: GetSourceRequest) -> Result<GetSourceResponse> {
    let kb = reader.base(&request.kb).await?.id;
    let source = read(&reader.database.connection().await?, kb, &request.source).await?;
    Ok(GetSourceResponse { source: Some(source) })
}

/// Answers `ListSources`.
pub async fn list(reader: &Reader, request: ListSourcesRequest) -> Result<ListSourcesResponse> {
    let kb = reader.base(&request.kb).await?.id;
    let page = Page::<String>::new(request.page_size, &request.page_token, kb)?;
    let select = "select name, settings from sources where kb = $1 and ($2::text is null or name > $2) order by name limit $3";
    let rows = reader.database.connection().await?.query(select, &[&kb, &page.cursor, &page.limit()]).await?;
    let found = rows.iter().map(|row| Ok((row.get(0), Source::decode(row.get::<_, &[u8]>(1))?)));
    let (sources, next_page_token) = page.fill(found.collect::<Result<Vec<_>>>()?);
    Ok(ListSourcesResponse { sources, next_page_token })
}

/// Gives a source's settings, which cannot change until the transaction ends. So the job that follows a
/// change finds every document.
pub async fn hold(transaction: &Transaction<'_>, kb: KbId, name: &str) -> Result<Source> {
    locked(transaction, kb, name, "for share").await
}

/// Tells whether the source has any live document.
pub async fn has_documents(transaction: &Transaction<'_>, kb: KbId, name: &str) -> Result<bool> {
    let any = "select from documents where kb = $1 and source = $2 and state = 'live' limit 1";
    Ok(transaction.execute(any, &[&kb, &name]).await? > 0)
}

fn with_defaults(mut source: Source) -> Source {
    if source.chunker() == Chunker::Unspecified {
        source.set_chunker(Chunker::Paragraphs);
    }
    if source.passage_chars == 0 {
        let is_packed = matches!(source.chunker(), Chunker::Paragraphs | Chunker::Spans);
        source.passage_chars = if is_packed { PARAGRAPH_CHARS } else { PASSAGE_CHARS };
    }
    source
}

fn default_source(name: &str) -> Source {
    with_defaults(Source { name: name.into(), ..Source::default() })
}

/// Gives a source's settings, which are the defaults if it has never been stored.
pub async fn read(client: &TracedClient<impl GenericClient>, kb: KbId, name: &str) -> Result<Source> {
    let select = "select settings from sources where kb = $1 and name = $2";
    let row = prepared::query_opt(client, select, &[&kb, &name]).await?;
    Ok(row.map_or_else(|| Ok(default_source(name)), |row| Source::decode(row.get::<_, &[u8]>(0)))?)
}

/// Gives a source's settings under this lock, and first stores the source if it is new.
async fn locked(transaction: &Transaction<'_>, kb: KbId, name: &str, lock: &'static str) -> Result<Source> {
    let insert = "insert into sources values ($1, $2, $3) on conflict do nothing";
    prepared::execute(transaction, insert, &[&kb, &name, &default_source(name).encode_to_vec()]).await?;
    let select = format!("select settings, has_default_caps from sources where kb = $1 and name = $2 {lock}");
    let row = transaction.query_one(&transaction.prepare_cached(&select).await?, &[&kb, &name]).await?;
    let mut source = Source::decode(row.get::<_, &[u8]>("settings"))?;
    if let Some(options) = &mut source.reading
        && row.get::<_, bool>("has_default_caps")
    {
        options.max_types.take_if(|cap| *cap == FORMAT_1_CAP);
        options.max_relations.take_if(|cap| *cap == FORMAT_1_CAP);
    }
    Ok(source)
}
