//! Reading documents back. A text is given exactly as it was stored.

use std::time::SystemTime;

use lectern_api::Reason;
use lectern_api::documents::BLOCKS_AT_ONCE;
use lectern_api::reader::*;
use lectern_logic::words::hexadecimal;
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{Conditions, GenericClient, TracedClient};
use lectern_runtime::stream::Sender;
use lectern_runtime::{Error, Result};
use prost::Message;
use tokio_postgres::Row;

use crate::Reader;

/// Leaves room under the 4 MiB that gRPC clients take by default.
const WHOLE_BYTES: usize = 3 * 1024 * 1024;

pub const SUMMARY: &str =
    "id, state, revision, source, title, fingerprint, bytes, passages, actor, updated, origin";

pub fn summary_from(row: &Row) -> DocumentSummary {
    let state = DocumentState::from_str_name(&format!(
        "DOCUMENT_STATE_{}",
        row.get::<_, &str>("state").to_uppercase()
    ));
    DocumentSummary {
        id: row.get("id"),
        state: state.unwrap_or_default().into(),
        revision: row.get::<_, DocumentRevision>("revision").into(),
        source: row.get("source"),
        title: row.get("title"),
        fingerprint: if state == Some(DocumentState::Live) {
            hexadecimal(row.get("fingerprint"))
        } else {
            String::new()
        },
        bytes: row.get::<_, i64>("bytes") as u64,
        passages: row.get::<_, i32>("passages") as u32,
        actor: row.get("actor"),
        update_time: Some(row.get::<_, SystemTime>("updated").into()),
        origin: row.get("origin"),
    }
}

/// The id of the document that last moved away from this one.
pub async fn successor(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    id: &str,
) -> Result<Option<String>> {
    let select =
        "select document from former_ids where kb = $1 and former = $2 order by last_revision desc limit 1";
    Ok(client.query_opt(select, &[&kb, &id]).await?.map(|row| row.get(0)))
}

pub fn missing(id: &str) -> Error {
    Error::new(Reason::DocumentNotFound, format!("there is no document `{id}`; check its id"))
}

/// `None` if that revision is a deletion, or has been erased.
pub async fn revision(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    id: &str,
    revision: DocumentRevision,
) -> Result<Option<Document>> {
    let select =
        "select text, rest from document_revisions where kb = $1 and document = $2 and revision = $3";
    let row = client.query_opt(&client.prepare_cached(select).await?, &[&kb, &id, &revision]).await?;
    // A move changes the id and the number, and leaves the rest as it was written.
    let (id, revision) = (id.to_owned(), u64::from(revision));
    row.map(|row| {
        Ok(Document { id, revision, text: row.get("text"), ..Document::decode(row.get::<_, &[u8]>("rest"))? })
    })
    .transpose()
}

/// Gives a stored revision its blocks and units.
pub async fn with_outline(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    mut document: Document,
) -> Result<Document> {
    let select = "select outline from document_revisions where kb = $1 and document = $2 and revision = $3";
    let (statement, revision) =
        (client.prepare_cached(select).await?, DocumentRevision::from(document.revision));
    let row = client.query_opt(&statement, &[&kb, &document.id, &revision]).await?;
    match row.as_ref().and_then(|row| row.get::<_, Option<&[u8]>>(0)) {
        Some(outline) => document.merge(outline)?,
        None => {
            let outline = super::admit::outline(&document)?;
            document.set_outline(&outline);
        }
    }
    Ok(document)
}

/// As [`revision`], with its blocks and units.
pub async fn outlined(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    id: &str,
    number: DocumentRevision,
) -> Result<Option<Document>> {
    match revision(client, kb, id, number).await? {
        Some(found) => with_outline(client, kb, found).await.map(Some),
        None => Ok(None),
    }
}

/// A revision of 0 takes the newest.
pub async fn read(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    id: &str,
    wanted: u64,
) -> Result<Document> {
    let select = client
        .prepare_cached(
            "select revision, state, origin, stamp, parser from documents where kb = $1 and id = $2",
        )
        .await?;
    let row = client.query_opt(&select, &[&kb, &id]).await?.ok_or_else(|| missing(id))?;
    let (newest, state) = (row.get::<_, DocumentRevision>("revision"), row.get::<_, &str>("state"));
    let wanted = if wanted == 0 { newest } else { DocumentRevision::from(wanted) };
    match revision(client, kb, id, wanted).await? {
        Some(found) if wanted == newest => Ok(Document {
            origin: row.get("origin"),
            stamp: row.get("stamp"),
            parser: row.get("parser"),
            ..found
        }),
        Some(found) => Ok(found),
        None => Err(Error::new(
            Reason::DocumentNotFound,
            match state {
                "erased" => format!("`{id}` has been erased"),
                "moved" => {
                    format!("`{id}` is now `{}`", successor(client, kb, id).await?.unwrap_or_default())
                }
                "deleted" if wanted == newest => {
                    format!("`{id}` has been deleted; ask for a revision before {newest}")
                }
                _ => format!("`{id}` has no text at revision {wanted}; its newest is {newest}"),
            },
        )),
    }
}

pub async fn get(reader: &Reader, request: GetDocumentRequest) -> Result<GetDocumentResponse> {
    let (kb, connection) = (reader.base(&request.kb).await?.id, reader.database.connection().await?);
    let mut document = read(&connection, kb, &request.document, request.document_revision).await?;
    if document.text.len() > WHOLE_BYTES {
        return Err(Error::too_large(format!(
            "`{}` is over {WHOLE_BYTES} bytes long; call DownloadDocument for it",
            request.document
        )));
    }
    if request.with_blocks {
        document = with_outline(&connection, kb, document).await?;
    }
    Ok(GetDocumentResponse { document: Some(document) })
}

pub async fn download(
    reader: Reader,
    request: DownloadDocumentRequest,
    receiver: Sender<DownloadDocumentResponse>,
) -> Result<()> {
    let (kb, connection) = (reader.base(&request.kb).await?.id, reader.database.connection().await?);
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

pub async fn list(reader: &Reader, request: ListDocumentsRequest) -> Result<ListDocumentsResponse> {
    let kb = reader.base(&request.kb).await?.id;
    let page = Page::<String>::new(
        request.page_size,
        &request.page_token,
        (kb, &request.source, request.with_tombstones, &request.prefix),
    )?;
    let mut wanted = Conditions::default();
    wanted.add("kb = ?", kb);
    wanted.add_some("source = ?", request.source);
    wanted.add_some("state = ?", (!request.with_tombstones).then_some("live"));
    wanted.add("starts_with(id, ?)", request.prefix);
    wanted.add_some("id > ?", page.cursor.clone());
    let select = format!(
        "select {SUMMARY} from documents where {} order by id limit {}",
        wanted.joined(),
        page.limit()
    );
    let rows = reader.database.connection().await?.query(&select, &wanted.values()).await?;
    let (documents, next_page_token) = page.fill(rows.iter().map(|row| (row.get("id"), summary_from(row))));
    Ok(ListDocumentsResponse { documents, next_page_token })
}
