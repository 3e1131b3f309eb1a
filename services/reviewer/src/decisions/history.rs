//! All that was decided of a row.

use lectern_api::reviewer::{ListDecisionsRequest, ListDecisionsResponse};
use lectern_runtime::Result;
use lectern_runtime::page::Page;

use crate::{Reviewer, rows};

/// Lists the decisions on one row, the latest first.
pub async fn list(reviewer: &Reviewer, request: ListDecisionsRequest) -> Result<ListDecisionsResponse> {
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    let page =
        Page::<i32>::new(request.page_size, &request.page_token, ("decisions", key.kb, key.id, request.row))?;
    let connection = reviewer.database.connection().await?;
    let select = "select * from decisions where kb = $1 and proposal = $2 and number = $3 and version < $4 order by version desc limit $5";
    let number = request.row as i32;
    let before = page.cursor.unwrap_or(i32::MAX);
    let found = connection.query(select, &[&key.kb, &key.id, &number, &before, &page.limit()]).await?;
    if found.is_empty() && rows::numbered(&connection, key, [request.row]).await?.is_empty() {
        return Err(key.missing_row(request.row));
    }
    let (decisions, next_page_token) =
        page.fill(found.iter().map(|row| (row.get("version"), rows::decision_from(row))));
    Ok(ListDecisionsResponse { decisions, next_page_token })
}
