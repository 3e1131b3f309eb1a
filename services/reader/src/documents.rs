//! Documents and their revisions. A text is stored exactly as it was given.

use deadpool_postgres::{GenericClient, Transaction};
use lectern_api::reader::{Document, GetDocumentRequest, GetDocumentResponse};
use lectern_reading::guided::MOST_FACTS;
use lectern_reading::segments::segments;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::signed;
use lectern_runtime::{Error, Result, validate};
use tonic::Code;

use crate::Reader;

/// So that all of a document's lines fit in one proposal.
const SEGMENTS: usize = lectern_api::BATCH_LINES / MOST_FACTS;

const META_BYTES: usize = 64 * 1024;

pub fn no_text() -> Error {
    Error::new(
        Code::InvalidArgument,
        "NO_TEXT",
        "the document holds no text; give one with at least a sentence",
    )
}

/// Refuses a document that is malformed or too large, and counts the segments of any other.
pub fn admit(document: &Document) -> Result<usize> {
    if document.id.is_empty() {
        return Err(Error::invalid("a document needs an id, such as its file's path"));
    }
    validate::text("the document's id", &document.id, validate::ID_BYTES)?;
    validate::text("the document's title", &document.title, validate::ID_BYTES)?;
    validate::text("the document's meta", &document.meta, META_BYTES)?;
    if !document.meta.is_empty() && serde_json::from_str::<serde_json::Value>(&document.meta).is_err() {
        return Err(Error::invalid("the document's meta is not JSON; give JSON, or leave it empty"));
    }
    validate::text("the document", &document.text, lectern_api::DOCUMENT_BYTES)?;
    match segments(&document.text).len() {
        count if count > SEGMENTS => Err(Error::too_large(format!(
            "the document has {count} sentences, and the limit is {SEGMENTS}; split it"
        ))),
        count => Ok(count),
    }
}

/// Gives the revision that holds this text, and keeps other writers of the document waiting until the
/// transaction ends.
pub async fn put(transaction: &Transaction<'_>, kb: i32, document: &Document) -> Result<i64> {
    let lock = "insert into documents values ($1, $2, 0) on conflict (kb, id) do update set revision = documents.revision returning revision";
    let newest: i64 = transaction.query_one(lock, &[&kb, &document.id]).await?.get(0);
    let Document { text, title, meta, .. } = document;
    let same = "select from document_revisions where kb = $1 and document = $2 and revision = $3 and (text, title, meta) = ($4, $5, $6)";
    if transaction.query_opt(same, &[&kb, &document.id, &newest, text, title, meta]).await?.is_some() {
        return Ok(newest);
    }
    let insert = "
        with raised as (update documents set revision = $3 where kb = $1 and id = $2)
        insert into document_revisions (kb, document, revision, text, title, meta) values ($1, $2, $3, $4, $5, $6)";
    transaction.execute(insert, &[&kb, &document.id, &(newest + 1), text, title, meta]).await?;
    Ok(newest + 1)
}

/// One revision of a document; 0 takes the newest.
pub async fn read(client: &impl GenericClient, kb: i32, id: &str, revision: u64) -> Result<Document> {
    let select = "select * from document_revisions where kb = $1 and document = $2 and $3::bigint in (revision, 0) order by revision desc limit 1";
    let missing = || {
        Error::not_found(
            "DOCUMENT_NOT_FOUND",
            format!("there is no document `{id}`, or no such revision of it"),
        )
    };
    let row = client.query_opt(select, &[&kb, &id, &signed(revision)]).await?.ok_or_else(missing)?;
    Ok(Document {
        id: id.into(),
        revision: row.get::<_, i64>("revision") as u64,
        text: row.get("text"),
        title: row.get("title"),
        meta: row.get("meta"),
    })
}

pub async fn get(reader: &Reader, request: GetDocumentRequest) -> Result<GetDocumentResponse> {
    let (base, _) = Base::look_up(&reader.kb, &request.kb).await?;
    Ok(GetDocumentResponse {
        document: Some(
            read(&reader.database.connection().await?, base.id, &request.id, request.revision).await?,
        ),
    })
}
