//! The documents whose rows people have decided one by one. Only those decisions teach the learned reader.

use lectern_api::reviewer::{Action, ListExaminedDocumentsRequest, ListExaminedDocumentsResponse};
use lectern_runtime::page::Page;
use lectern_runtime::{ProposalId, Result};

use crate::Reviewer;

const EXAMINED: &str = "
    select document, max(proposal) as newest
    from decisions decided cross join lateral (
        select document from rows where kb = $1 and proposal = decided.proposal and number = decided.number offset 0) own
    where kb + 0 = $1 and action = any($2) and not bulk and not swept and remembered_from = 0 and document <> ''
    group by document having $3::bigint is null or (max(proposal), document) < ($3, $4)
    order by newest desc, document desc limit $5";

/// Answers `ListExaminedDocuments`.
pub async fn list(
    reviewer: &Reviewer,
    request: ListExaminedDocumentsRequest,
) -> Result<ListExaminedDocumentsResponse> {
    let kb = reviewer.base(&request.kb).await?.id;
    let page = Page::<(ProposalId, String)>::new(request.page_size, &request.page_token, ("examined", kb))?;
    let (proposal, document) = page.cursor.clone().unzip();
    let actions = [Action::Accept, Action::Reject].map(i32::from).to_vec();
    let connection = reviewer.database.connection().await?;
    let rows = connection.query(EXAMINED, &[&kb, &actions, &proposal, &document, &page.limit()]).await?;
    let (documents, next_page_token) =
        page.fill(rows.iter().map(|row| ((row.get(1), row.get(0)), row.get(0))));
    Ok(ListExaminedDocumentsResponse { documents, next_page_token })
}
