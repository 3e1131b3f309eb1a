//! Reading documents back. A text is given exactly as it was stored.

use std::time::SystemTime;

use lectern_api::Reason;
use lectern_api::documents::BLOCKS_AT_ONCE;
use lectern_api::reader::*;
use lectern_logic::words::hexadecimal;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{Conditions, Database, GenericClient, TracedClient};
use lectern_runtime::stream::Sender;
use lectern_runtime::{DocumentRevision, Error, KbId, Result};
use prost::Message;
use tokio_postgres::Row;

use crate::{Reader, prepared};

/// `GetDocument` refuses a longer text. This leaves room under the 4 MiB that gRPC clients take by default.
const WHOLE_BYTES: usize = 3 * 1024 * 1024;

/// The columns of `documents` that [`summary_from`] reads.
pub const SUMMARY: &str =
    "id, state, revision, source, title, fingerprint, bytes, passages, actor, updated, origin";

/// Answers `GetDocument`.
pub async fn get(reader: &Reader, request: GetDocumentRequest) -> Result<GetDocumentResponse> {
    let kb = reader.base(&request.kb).await?.id;
    let connection = reader.database.connection().await?;
    let mut document = read(&connection, kb, &request.document, request.document_revision).await?;
    if document.text.len() > WHOLE_BYTES {
        let id = request.document;
        let message = format!("`{id}` is over {WHOLE_BYTES} bytes long; call DownloadDocument for it");
        return Err(Error::too_large(message));
    }
    if request.with_blocks {
        document = with_outline(&connection, kb, document).await?;
    }
    Ok(GetDocumentResponse { document: Some(document) })
}

/// Answers `DownloadDocument`, which sends a document of any length in pieces.
pub async fn download(
    reader: Reader,
    request: DownloadDocumentRequest,
    receiver: Sender<DownloadDocumentResponse>,
) -> Result<()> {
    let kb = reader.base(&request.kb).await?.id;
    let connection = reader.database.connection().await?;
    let mut document = read(&connection, kb, &request.document, request.document_revision).await?;
    if request.with_blocks {
        document = with_outline(&connection, kb, document).await?;
    }
    drop(connection);
    let text = std::mem::take(&mut document.text);
    let (blocks, units) = (std::mem::take(&mut document.blocks), std::mem::take(&mut document.units));
    receiver.send(DownloadDocumentResponse { document: Some(document), ..Default::default() }).await?;
    for piece in lectern_api::pieces(&text) {
        receiver.send(DownloadDocumentResponse { text: piece.into(), ..Default::default() }).await?;
    }
    for blocks in blocks.chunks(BLOCKS_AT_ONCE) {
        receiver.send(DownloadDocumentResponse { blocks: blocks.into(), ..Default::default() }).await?;
    }
    for units in units.chunks(BLOCKS_AT_ONCE) {
        receiver.send(DownloadDocumentResponse { units: units.into(), ..Default::default() }).await?;
    }
    Ok(())
}

/// Answers `ListDocuments`.
pub async fn list(reader: &Reader, request: ListDocumentsRequest) -> Result<ListDocumentsResponse> {
    let kb = reader.base(&request.kb).await?.id;
    let query = (kb, &request.source, request.with_tombstones, &request.prefix);
    let page = Page::<String>::new(request.page_size, &request.page_token, query)?;
    let mut wanted = Conditions::default();
    wanted.add("kb = ?", kb);
    wanted.add_some("source = ?", request.source);
    wanted.add_some("state = ?", if request.with_tombstones { None } else { Some("live") });
    wanted.add("starts_with(id, ?)", request.prefix);
    wanted.add_some("id > ?", page.cursor.clone());
    let conditions = wanted.joined();
    let select =
        format!("select {SUMMARY} from documents where {conditions} order by id limit {}", page.limit());
    let rows = reader.database.connection().await?.query(&select, &wanted.values()).await?;
    let (documents, next_page_token) = page.fill(rows.iter().map(|row| (row.get("id"), summary_from(row))));
    Ok(ListDocumentsResponse { documents, next_page_token })
}

/// Gives one revision of a document, or an error that says why there is none. A revision of 0 takes the
/// newest.
pub async fn read(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    id: &str,
    wanted: u64,
) -> Result<Document> {
    let select = "select revision, state, origin, stamp, parser from documents where kb = $1 and id = $2";
    let row = prepared::query_opt(client, select, &[&kb, &id]).await?.ok_or_else(|| missing(id))?;
    let newest: DocumentRevision = row.get("revision");
    let wanted = if wanted == 0 { newest } else { DocumentRevision::from(wanted) };
    if let Some(mut found) = revision(client, kb, id, wanted).await? {
        if wanted == newest {
            found.origin = row.get("origin");
            found.stamp = row.get("stamp");
            found.parser = row.get("parser");
        }
        return Ok(found);
    }
    let state: &str = row.get("state");
    let message = match state {
        "erased" => format!("`{id}` has been erased"),
        "moved" => format!("`{id}` is now `{}`", successor(client, kb, id).await?),
        "deleted" if wanted == newest => {
            format!("`{id}` has been deleted; ask for a revision before {newest}")
        }
        _ => format!("`{id}` has no text at revision {wanted}; its newest is {newest}"),
    };
    Err(Error::new(Reason::DocumentNotFound, message))
}

/// Gives one revision of a document, or `None` if that revision is a deletion or has been erased.
pub async fn revision(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    id: &str,
    revision: DocumentRevision,
) -> Result<Option<Document>> {
    let select =
        "select text, rest from document_revisions where kb = $1 and document = $2 and revision = $3";
    let Some(row) = prepared::query_opt(client, select, &[&kb, &id, &revision]).await? else {
        return Ok(None);
    };
    let rest = Document::decode(row.get::<_, &[u8]>("rest"))?;
    // A move changes the id and the number, and leaves the rest as it was written.
    Ok(Some(Document { id: id.into(), revision: revision.into(), text: row.get("text"), ..rest }))
}

/// Gives a stored revision its blocks and units.
pub async fn with_outline(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    mut document: Document,
) -> Result<Document> {
    let select = "select outline from document_revisions where kb = $1 and document = $2 and revision = $3";
    let revision = DocumentRevision::from(document.revision);
    let row = prepared::query_opt(client, select, &[&kb, &document.id, &revision]).await?;
    match row.as_ref().and_then(|row| row.get::<_, Option<&[u8]>>(0)) {
        Some(outline) => document.merge(outline)?,
        None => {
            let outline = super::admit::outline(&document)?;
            document.set_outline(&outline);
        }
    }
    Ok(document)
}

/// Makes a document's summary from a row that has the [`SUMMARY`] columns.
pub fn summary_from(row: &Row) -> DocumentSummary {
    let state = row.get::<_, &str>("state").to_uppercase();
    let is_live = state == "LIVE";
    let state = DocumentState::from_str_name(&format!("DOCUMENT_STATE_{state}"));
    DocumentSummary {
        id: row.get("id"),
        state: state.unwrap_or_default().into(),
        revision: row.get::<_, DocumentRevision>("revision").into(),
        source: row.get("source"),
        title: row.get("title"),
        fingerprint: if is_live { hexadecimal(row.get("fingerprint")) } else { String::new() },
        bytes: row.get::<_, i64>("bytes") as u64,
        passages: row.get::<_, i32>("passages") as u32,
        actor: row.get("actor"),
        update_time: Some(row.get::<_, SystemTime>("updated").into()),
        origin: row.get("origin"),
    }
}

/// Gives the id of the document that last moved away from this one, which is empty if none has.
pub async fn successor(client: &TracedClient<impl GenericClient>, kb: KbId, id: &str) -> Result<String> {
    let select =
        "select document from former_ids where kb = $1 and former = $2 order by last_revision desc limit 1";
    Ok(client.query_opt(select, &[&kb, &id]).await?.map_or_else(String::new, |row| row.get(0)))
}

/// Gives the error for an id that no document has.
pub fn missing(id: &str) -> Error {
    Error::new(Reason::DocumentNotFound, format!("there is no document `{id}`; check its id"))
}

/// Gives a revision with its blocks and units, or `None` if it is a deletion or has been erased.
pub async fn outlined_revision(
    database: &Database,
    kb: KbId,
    id: &str,
    number: DocumentRevision,
) -> Result<Option<Document>> {
    let connection = database.connection().await?;
    match revision(&connection, kb, id, number).await? {
        Some(found) => with_outline(&connection, kb, found).await.map(Some),
        None => Ok(None),
    }
}
