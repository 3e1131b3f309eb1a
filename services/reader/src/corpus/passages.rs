//! Storing and listing passages. A document's are replaced in the transaction that changes it.

use lectern_api::logic::{Location, Span};
use lectern_api::reader::{Chunker, Document, ListPassagesRequest, ListPassagesResponse, Passage, Source};
use lectern_runtime::page::Page;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{DocumentRevision, Error, KbId, Result};
use lectern_text::document::Document as Outlined;
use lectern_text::{passages, search};
use prost::Message;
use tokio_postgres::Row;

use super::documents;
use crate::Reader;
use crate::prepared::{self, Values};

const MOST_PASSAGES: usize = 200_000;

/// The columns of `passages p` that [`passage_from`] reads.
pub const COLUMNS: &str = "p.document, p.number, p.start, p.text, p.heading, p.surroundings";

/// Answers `ListPassages`.
pub async fn list(reader: &Reader, request: ListPassagesRequest) -> Result<ListPassagesResponse> {
    let kb = reader.base(&request.kb).await?.id;
    let connection = reader.database.connection().await?;
    let select = "select revision from documents where kb = $1 and id = $2 and state = 'live'";
    let live = connection.query_opt(select, &[&kb, &request.document]).await?;
    // A token does not outlast the revision, so no list is of two.
    let revision: DocumentRevision = live.ok_or_else(|| documents::missing(&request.document))?.get(0);
    let page = Page::<i32>::new(request.page_size, &request.page_token, (kb, &request.document, revision))?;
    let chosen = format!(
        "select {COLUMNS} from passages p where kb = $1 and document = $2 and number > $3 order by number limit $4"
    );
    let values: Values = &[&kb, &request.document, &page.cursor.unwrap_or(-1), &page.limit()];
    let rows = connection.query(&with_documents(&chosen, "number"), values).await?;
    let found =
        rows.iter().map(|row| Ok((row.get("number"), passage_from(row)?))).collect::<Result<Vec<_>>>()?;
    let (passages, next_page_token) = page.fill(found);
    Ok(ListPassagesResponse { passages, next_page_token })
}

/// Cuts a document into passages, stores them in place of its old ones, and gives how many there are.
pub async fn replace(
    transaction: &Transaction<'_>,
    kb: KbId,
    document: &Document,
    outlined: &Outlined<'_>,
    source: &Source,
) -> Result<i32> {
    let (found, words) = tokio::task::block_in_place(|| {
        let found = cut(document, outlined, source)?;
        let words = Vec::from_iter(found.iter().map(filed));
        Ok::<_, Error>((found, words))
    })?;
    remove(transaction, kb, &document.id).await?;
    let insert = "
        insert into passages select $1, $2, place - 1, start, text, heading, filed($1, words), surroundings
        from unnest($3::integer[], $4::text[], $5::text[], $6::text[], $7::bytea[])
            with ordinality new (start, text, heading, words, surroundings, place)";
    let encoded = |passage: &passages::Passage| {
        let surroundings = passage.surroundings.iter().map(Into::into).collect();
        Location { surroundings, ..Location::default() }.encode_to_vec()
    };
    let surroundings = Vec::from_iter(found.iter().map(encoded));
    let starts = Vec::from_iter(found.iter().map(|passage| passage.span.start as i32));
    let (texts, headings): (Vec<_>, Vec<_>) =
        found.iter().map(|passage| (passage.text, &passage.heading)).unzip();
    let values: Values = &[&kb, &document.id, &starts, &texts, &headings, &words, &surroundings];
    Ok(prepared::execute(transaction, insert, values).await? as i32)
}

/// Deletes a document's passages.
pub async fn remove(transaction: &Transaction<'_>, kb: KbId, document: &str) -> Result<()> {
    let delete = "delete from passages where kb = $1 and document = $2";
    prepared::execute(transaction, delete, &[&kb, &document]).await?;
    Ok(())
}

/// Joins each of the passages that `chosen` selects to its document, in the same statement so that they agree.
pub fn with_documents(chosen: &str, order: &str) -> String {
    format!(
        "select chosen.*, rest from ({chosen}) chosen
         cross join lateral (select revision from documents where kb = $1 and id = chosen.document offset 0) d
         cross join lateral (select rest from document_revisions where kb = $1 and document = chosen.document and revision = d.revision offset 0) r
         order by {order}"
    )
}

/// Makes a passage from a row that [`with_documents`] selects.
pub fn passage_from(row: &Row) -> Result<Passage> {
    let Document { id, revision, title, meta, source, .. } = Document::decode(row.get::<_, &[u8]>("rest"))?;
    let text: String = row.get("text");
    let start = row.get::<_, i32>("start") as u32;
    Ok(Passage {
        id: format!("{id}#{}", row.get::<_, i32>("number")),
        document: id,
        document_revision: revision,
        span: Some(Span { start, end: start + text.chars().count() as u32 }),
        text,
        title,
        heading: row.get("heading"),
        surroundings: Location::decode(row.get::<_, &[u8]>("surroundings"))?.surroundings,
        meta,
        source,
    })
}

/// Cuts a document into passages in the way that its source asks for.
fn cut<'a>(
    document: &Document,
    outlined: &Outlined<'a>,
    source: &Source,
) -> Result<Vec<passages::Passage<'a>>> {
    let by = |chunker| passages::cut(outlined, chunker, source.passage_chars as usize);
    let found = match source.chunker() {
        Chunker::Spans if !document.spans.is_empty() => {
            let spans = Vec::from_iter(document.spans.iter().map(|span| span.range()));
            passages::at_spans(outlined, &spans)
                .map_err(|span| Error::internal(format!("{span:?} was admitted")))?
        }
        Chunker::Headings => by(passages::Chunker::Headings),
        Chunker::Lines => by(passages::Chunker::Lines),
        Chunker::Paragraphs | Chunker::Spans | Chunker::Unspecified => by(passages::Chunker::Paragraphs),
    };
    if found.len() > MOST_PASSAGES {
        return Err(Error::too_large(format!(
            "`{}` would have {} passages, and the limit is {MOST_PASSAGES}; split it, or cut it into longer ones",
            document.id,
            found.len()
        )));
    }
    Ok(found)
}

/// A passage is found by the words that it stands under, as well as by its own.
fn filed(passage: &passages::Passage) -> String {
    let around = passage.surroundings.iter().map(|around| around.text.as_str());
    search::filed(&Vec::from_iter(around.chain([passage.text])).join(" "))
}
