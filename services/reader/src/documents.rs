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

/// Refuses a document that cannot be read, and counts the segments of one that can.
pub fn admit(document: &Document) -> Result<usize> {
    if document.id.is_empty() {
        return Err(Error::invalid("a document needs an id, such as its file's path"));
    }
    validate::text("the document's id", &document.id, validate::ID_BYTES)?;
    validate::text("the document", &document.text, lectern_api::DOCUMENT_BYTES)?;
    match segments(&document.text).len() {
        0 => Err(Error::new(
            Code::InvalidArgument,
            "NO_TEXT",
            "the document holds no text; give one with at least a sentence",
        )),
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
    let same =
        "select from document_revisions where kb = $1 and document = $2 and revision = $3 and text = $4";
    if transaction.query_opt(same, &[&kb, &document.id, &newest, &document.text]).await?.is_some() {
        return Ok(newest);
    }
    let insert = "
        with raised as (update documents set revision = $3 where kb = $1 and id = $2)
        insert into document_revisions (kb, document, revision, text) values ($1, $2, $3, $4)";
    transaction.execute(insert, &[&kb, &document.id, &(newest + 1), &document.text]).await?;
    Ok(newest + 1)
}

/// One revision of a document; 0 takes the newest.
pub async fn read(client: &impl GenericClient, kb: i32, id: &str, revision: u64) -> Result<Document> {
    let select = "select revision, text from document_revisions where kb = $1 and document = $2 and $3::bigint in (revision, 0) order by revision desc limit 1";
    let missing = || {
        Error::not_found(
            "DOCUMENT_NOT_FOUND",
            format!("there is no document `{id}`, or no such revision of it"),
        )
    };
    let row = client.query_opt(select, &[&kb, &id, &signed(revision)]).await?.ok_or_else(missing)?;
    Ok(Document { id: id.into(), revision: row.get::<_, i64>("revision") as u64, text: row.get("text") })
}

pub async fn get(reader: &Reader, request: GetDocumentRequest) -> Result<GetDocumentResponse> {
    let (base, _) = Base::look_up(&reader.kb, &request.kb).await?;
    Ok(GetDocumentResponse {
        document: Some(
            read(&reader.database.connection().await?, base.id, &request.id, request.revision).await?,
        ),
    })
}
