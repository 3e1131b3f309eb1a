//! The decided sentences that the reader learns from.
//!
//! A sentence is taken only if it shows something that none before it did, so the examples, and with them the
//! model's cached prompt, change at most twice for each relation or type.

use lectern_api::reviewer::{Example, GetExamplesRequest, GetExamplesResponse, Row, RowState};
use lectern_logic::Line;
use lectern_runtime::Result;
use lectern_runtime::postgres::{Transaction, signed};

use crate::proposals::Key;
use crate::{Reviewer, rows};

const EXAMPLES: i64 = 8;
/// Entries read to find them. A sentence has one for each functor that it was first to show.
const ENTRIES: i64 = 128;
/// A longer sentence would take the room of several.
const QUOTE_CHARS: usize = 400;

const FORGET_SENTENCES: &str = "
    delete from examples using unnest($3::text[], $4::bigint[]) decided (document, position)
    where kb = $1 and proposal = $2 and examples.position = decided.position and examples.document = decided.document";

/// A row with no model is one that a person added.
const TAKE_SENTENCES: &str = "
    with whole as (
        select decided.*, own.corrected
        from (select distinct * from unnest($3::text[], $4::bigint[], $5::text[]) decided (document, position, context)) decided
        cross join lateral (
            select bool_or(state = 'rejected' or edited is not null or model = '') as corrected
            from rows where kb + 0 = $1 and proposal = $2 and position = decided.position and document = decided.document
            having bool_and(state not in ('open', 'superseded'))) own),
    firsts as (
        select distinct on (context, functor, corrected) whole.*, functor from whole cross join lateral (
            select unnest(functors) as functor from rows
            where kb + 0 = $1 and proposal = $2 and position = whole.position and document = whole.document and state <> 'rejected'
            offset 0) accepted
        order by context, functor, corrected, document, position)
    insert into examples (kb, context, functor, corrected, proposal, document, position)
    select $1, context, functor, corrected, $2, document, position from firsts
    where not exists (
        select from examples
        where kb = $1 and context = firsts.context and functor = firsts.functor and corrected >= firsts.corrected)
    order by document, position, functor";

/// Looks again at the sentences of rows that have just been decided or reopened. The proposal is locked.
pub async fn reconsider(transaction: &Transaction<'_>, key: Key, decided: &[(&Row, &str)]) -> Result<()> {
    let (mut documents, mut positions, mut contexts) = (Vec::new(), Vec::new(), Vec::new());
    for (row, line) in decided {
        let cited = row.citation.as_ref().filter(|cited| cited.quote.chars().count() <= QUOTE_CHARS);
        if let (Some(cited), Some(span), Ok(line)) =
            (cited, cited.and_then(|cited| cited.span), Line::parse(line))
        {
            documents.push(&cited.document);
            positions.push(i64::from(span.start));
            contexts.push(line.context.to_string());
        }
    }
    if documents.is_empty() {
        return Ok(());
    }
    let (forget, take) = (
        transaction.prepare_cached(FORGET_SENTENCES).await?,
        transaction.prepare_cached(TAKE_SENTENCES).await?,
    );
    transaction.execute(&forget, &[&key.kb, &key.id, &documents, &positions]).await?;
    transaction.execute(&take, &[&key.kb, &key.id, &documents, &positions, &contexts]).await?;
    Ok(())
}

/// Leaves the places of a proposal's sentences to later ones.
pub async fn forget(transaction: &Transaction<'_>, key: Key) -> Result<()> {
    transaction.execute("delete from examples where kb = $1 and proposal = $2", &[&key.kb, &key.id]).await?;
    Ok(())
}

/// `None` if one of the sentence's rows has come back to the queue.
fn example(rows: &[Row], context: &str) -> Option<Example> {
    if rows.iter().any(|row| matches!(row.state(), RowState::Open | RowState::Superseded)) {
        return None;
    }
    let accepted = || rows.iter().filter(|row| row.state() != RowState::Rejected);
    let cited = accepted().find_map(|row| row.citation.as_ref().filter(|cited| !cited.quote.is_empty()))?;
    let lines = accepted()
        .map(|row| row.chosen().map_or(&row.line, |chosen| &chosen.line))
        .filter(|line| Line::parse(line).is_ok_and(|line| &*line.context == context));
    Some(Example {
        quote: cited.quote.clone(),
        lines: lines.cloned().collect(),
        document: cited.document.clone(),
        surroundings: cited.surroundings().to_vec(),
    })
}

pub async fn get(reviewer: &Reviewer, request: GetExamplesRequest) -> Result<GetExamplesResponse> {
    lectern_runtime::validate::text("the context", &request.context, lectern_logic::limits::LINE_BYTES)?;
    let (base, connection) = (reviewer.base(&request.kb).await?, reviewer.database.connection().await?);
    let select = "
        select proposal, document, position, max(id) as last from (
            select * from examples where kb = $1 and context = $2 and id <= $3 order by id desc limit $4) newest
        group by proposal, document, position order by last desc limit $5";
    let through = request.mark.map_or(i64::MAX, signed);
    let sentences = connection
        .query(
            &connection.prepare_cached(select).await?,
            &[&base.id, &request.context, &through, &ENTRIES, &EXAMPLES],
        )
        .await?;
    let mut examples = Vec::new();
    for sentence in sentences.iter().rev() {
        let key = Key { kb: base.id, id: sentence.get("proposal") };
        let (position, document): (i64, &str) = (sentence.get("position"), sentence.get("document"));
        let stored = rows::of_sentence(&connection, key, document, position).await?;
        examples
            .extend(example(&Vec::from_iter(stored.into_iter().map(|stored| stored.row)), &request.context));
    }
    Ok(GetExamplesResponse {
        examples,
        mark: sentences.first().map_or(0, |newest| newest.get::<_, i64>("last") as u64),
    })
}
