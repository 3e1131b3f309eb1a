//! The decided sentences that the reader learns from.
//!
//! A sentence is taken only if it shows something that none before it did, so the examples, and with them the
//! model's cached prompt, change at most twice for each relation or type.

use lectern_api::reviewer::{Example, GetExamplesRequest, GetExamplesResponse, Row, RowState};
use lectern_logic::Line;
use lectern_runtime::postgres::{Transaction, signed};
use lectern_runtime::{ProposalId, Result};

use crate::proposal_key::ProposalKey;
use crate::{Reviewer, rows};

const EXAMPLES: i64 = 8;
/// So many entries are read to find the examples. A sentence has one for each functor that it was first to
/// show.
const ENTRIES: i64 = 128;
/// A longer sentence would take the room of several.
const QUOTE_CHARS: usize = 400;

const FORGET_SENTENCES: &str = "
    delete from examples using unnest($3::text[], $4::bigint[]) decided (document, position)
    where kb = $1 and proposal = $2 and examples.position = decided.position and examples.document = decided.document";

/// A row with no model is one that a person added. One that a table's mapping gave quotes a cell, and is no example.
const TAKE_SENTENCES: &str = "
    with whole as (
        select decided.*, own.corrected
        from (select distinct * from unnest($3::text[], $4::bigint[], $5::text[]) decided (document, position, context)) decided
        cross join lateral (
            select bool_or(state = 'rejected' or edited is not null or model = '') as corrected
            from rows where kb + 0 = $1 and proposal = $2 and position = decided.position and document = decided.document
            having bool_and(state not in ('open', 'superseded') and model <> 'table')) own),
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

/// Gives a context's newest examples, or those that it had at the caller's mark.
pub async fn get(reviewer: &Reviewer, request: GetExamplesRequest) -> Result<GetExamplesResponse> {
    lectern_runtime::validate::text("the context", &request.context, lectern_logic::limits::LINE_BYTES)?;
    let kb = reviewer.base(&request.kb).await?.id;
    let connection = reviewer.database.connection().await?;
    let select = "
        select proposal, document, position, max(id) as last from (
            select * from examples where kb = $1 and context = $2 and id <= $3 order by id desc limit $4) newest
        group by proposal, document, position order by last desc limit $5";
    let through = request.mark.map_or(i64::MAX, signed);
    let select = connection.prepare_cached(select).await?;
    let sentences =
        connection.query(&select, &[&kb, &request.context, &through, &ENTRIES, &EXAMPLES]).await?;
    let chosen = "select * from rows where kb + 0 = $1 and proposal = $2 and position = $3 and document = $4";
    let mut examples = Vec::new();
    for sentence in sentences.iter().rev() {
        let proposal: ProposalId = sentence.get("proposal");
        let (position, document): (i64, &str) = (sentence.get("position"), sentence.get("document"));
        let stored =
            rows::with_decisions(&connection, chosen, "number", &[&kb, &proposal, &position, &document])
                .await?;
        let own = Vec::from_iter(stored.into_iter().map(|stored| stored.row));
        examples.extend(example(&own, &request.context));
    }
    let mark = sentences.first().map_or(0, |newest| newest.get::<_, i64>("last") as u64);
    Ok(GetExamplesResponse { examples, mark })
}

/// Looks again at the sentences of rows that have just been decided or reopened. The proposal is locked.
pub async fn reconsider(
    transaction: &Transaction<'_>,
    key: ProposalKey,
    decided: &[(&Row, &str)],
) -> Result<()> {
    let (mut documents, mut positions, mut contexts) = (Vec::new(), Vec::new(), Vec::new());
    for (row, line) in decided {
        if let Some(cited) = &row.citation
            && cited.quote.chars().count() <= QUOTE_CHARS
            && let Some(span) = cited.span
            && let Ok(line) = Line::parse(line)
        {
            documents.push(&cited.document);
            positions.push(i64::from(span.start));
            contexts.push(line.context.to_string());
        }
    }
    if documents.is_empty() {
        return Ok(());
    }
    let forget = transaction.prepare_cached(FORGET_SENTENCES).await?;
    let take = transaction.prepare_cached(TAKE_SENTENCES).await?;
    transaction.execute(&forget, &[&key.kb, &key.id, &documents, &positions]).await?;
    transaction.execute(&take, &[&key.kb, &key.id, &documents, &positions, &contexts]).await?;
    Ok(())
}

/// Drops the examples that come from a proposal, so that later sentences can take their places.
pub async fn forget(transaction: &Transaction<'_>, key: ProposalKey) -> Result<()> {
    transaction.execute("delete from examples where kb = $1 and proposal = $2", &[&key.kb, &key.id]).await?;
    Ok(())
}

/// Makes an example of one sentence's rows, unless one of them has come back to the queue.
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
