//! Full-text search of passages.

use std::collections::BTreeSet;

use lectern_api::reader::{Passage, SearchPassagesRequest, SearchPassagesResponse};
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{Conditions, Transaction};
use lectern_runtime::{Error, KbId, Result, validate};
use lectern_text::search::sought;

use super::admit;
use super::passages::{COLUMNS, passage_from, with_documents};
use crate::Reader;

/// Answers `SearchPassages`.
pub async fn search(reader: &Reader, request: SearchPassagesRequest) -> Result<SearchPassagesResponse> {
    validate::text("the query", &request.query, validate::ID_BYTES)?;
    let meta = admit::json("the meta to look for", &request.meta)?;
    let kb = reader.base(&request.kb).await?.id;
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

/// Gives the passages that have most of the words and at least half, and whether the first has more than
/// half.
pub async fn most_like(reader: &Reader, kb: KbId, words: &str, most: i64) -> Result<(Vec<Passage>, bool)> {
    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    let stems = stems(&transaction, words).await?;
    if stems.is_empty() {
        return Ok(Default::default());
    }
    let each = Vec::from_iter(BTreeSet::from_iter(stems.split(" & ")));
    let chosen = format!(
        "select * from (
            select {COLUMNS}, ts_rank(p.words, $2::text::tsquery, 1) as rank,
                (select count(*) from unnest($3::text[]::tsquery[]) stem where (p.words || d.words) @@ stem) as shared
            from passages p cross join lateral (select words from documents where kb = $1 and id = p.document offset 0) d
            where p.words @@ within($1, $2::text::tsquery) offset 0) ranked
         where shared * 2 >= cardinality($3::text[]) order by shared desc, rank desc, document, number limit $4"
    );
    let select = with_documents(&chosen, "shared desc, rank desc, document, number");
    let rows = transaction.query(&select, &[&kb, &each.join(" | "), &each, &most]).await?;
    let is_close = rows.first().is_some_and(|best| best.get::<_, i64>("shared") * 2 > each.len() as i64);
    Ok((rows.iter().map(passage_from).collect::<Result<_>>()?, is_close))
}

/// Gives the query's words as Postgres stems them, joined by `&`. It is empty if every word is too common to
/// be filed.
async fn stems(transaction: &Transaction<'_>, query: &str) -> Result<String> {
    // These indexes can only be read through a bitmap.
    let settings = "set local enable_bitmapscan = on; set local client_min_messages = warning";
    transaction.batch_execute(settings).await?;
    Ok(transaction.query_one("select plainto_tsquery('english', $1)::text", &[&sought(query)]).await?.get(0))
}
