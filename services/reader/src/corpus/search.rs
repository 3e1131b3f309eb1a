//! Answering `SearchPassages`, and the search for every passage that has all of some words.

use lectern_api::reader::{SearchPassagesRequest, SearchPassagesResponse};
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{Conditions, Transaction};
use lectern_runtime::{Error, Result, validate};
use lectern_text::search::sought;

use super::admit;
use super::closest::{self, Filter};
use super::passages::{COLUMNS, passage_from, with_documents};
use crate::Reader;

/// Answers `SearchPassages`.
pub async fn search(reader: &Reader, request: SearchPassagesRequest) -> Result<SearchPassagesResponse> {
    validate::text("the query", &request.query, validate::ID_BYTES)?;
    let meta = admit::json("the meta to look for", &request.meta)?;
    let kb = reader.base(&request.kb).await?.id;
    if request.closest {
        return closest_page(reader, Filter { kb, source: request.source.clone(), meta }, &request).await;
    }
    let query = (kb, &request.query, &request.source, &request.meta);
    let page = Page::<(f32, String, i32)>::new(request.page_size, &request.page_token, query)?;
    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    let stems = stems(&transaction, &request.query).await?;
    if stems.is_empty() {
        let message = "the query has no word to look for, or only such common ones as “the”; add another";
        return Err(Error::invalid(message));
    }
    let mut wanted = Conditions::default();
    wanted.add("d.kb = ?", kb);
    let any = wanted.bind(stems.replace(" & ", " | ")) + "::text::tsquery";
    let all = wanted.bind(stems) + "::text::tsquery";
    wanted.add_some("d.source = ?", request.source);
    wanted.add_some("d.meta @> ?", meta);
    let after = page.cursor.clone().map_or("true".into(), |(rank, document, number)| {
        let cursor = [wanted.bind(-rank), wanted.bind(document), wanted.bind(number)];
        format!("(-rank, document, number) > ({})", cursor.join(", "))
    });
    // A document's words are filed once and not with each passage, so a passage is found through either index.
    let chosen = format!(
        "select * from (
            select {COLUMNS}, ts_rank(p.words || d.words, {any}, 1) as rank from (
                select document, number from passages where words @@ within($1, {all})
                union
                select document, number from documents d cross join lateral (
                    select document, number from passages where kb = $1 and document = d.id and (words || d.words) @@ {all} offset 0) p
                where d.words @@ within($1, {any})) found
            join passages p on (p.kb, p.document, p.number) = ($1, found.document, found.number)
            join documents d on d.id = p.document where {}) ranked
         where {after} order by rank desc, document, number limit {}",
        wanted.joined(),
        page.limit()
    );
    let rows =
        transaction.query(&with_documents(&chosen, "rank desc, document, number"), &wanted.values()).await?;
    let found = rows
        .iter()
        .map(|row| Ok(((row.get("rank"), row.get("document"), row.get("number")), passage_from(row)?)));
    let (passages, next_page_token) = page.fill(found.collect::<Result<Vec<_>>>()?);
    Ok(SearchPassagesResponse { passages, next_page_token })
}

/// Gives a page of the passages that are closest to the query.
async fn closest_page(
    reader: &Reader,
    filter: Filter,
    request: &SearchPassagesRequest,
) -> Result<SearchPassagesResponse> {
    if request.query.trim().is_empty() {
        return Err(Error::invalid("the query is empty; give some words, or a question"));
    }
    let query = ("closest", filter.kb, &request.query, &request.source, &request.meta);
    let page = Page::<usize>::new(request.page_size, &request.page_token, query)?;
    let given = page.cursor.unwrap_or(0);
    let most = closest::MOST.min(given.saturating_add(page.size + 1));
    let found = closest::find(reader, &filter, &request.query, &request.query, most).await?;
    let (passages, next_page_token) =
        page.fill((1..).zip(found.into_iter().map(|own| own.passage)).skip(given));
    Ok(SearchPassagesResponse { passages, next_page_token })
}

/// Gives the query's words as Postgres stems them, joined by `&`. It is empty if every word is too common to
/// be filed.
pub(super) async fn stems(transaction: &Transaction<'_>, query: &str) -> Result<String> {
    // These indexes can only be read through a bitmap.
    let settings = "set local enable_bitmapscan = on; set local client_min_messages = warning";
    transaction.batch_execute(settings).await?;
    Ok(transaction.query_one("select plainto_tsquery('english', $1)::text", &[&sought(query)]).await?.get(0))
}
