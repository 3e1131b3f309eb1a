//! Listing proposals, by age and by their latest change.

use lectern_api::reviewer::{
    ListChangedProposalsRequest, ListChangedProposalsResponse, ListProposalsRequest, ListProposalsResponse,
};
use lectern_runtime::Result;
use lectern_runtime::page::Page;

use crate::Reviewer;
use crate::proposal_key::{COLUMNS, proposal_from};

/// Lists proposals, the newest first.
pub async fn newest(reviewer: &Reviewer, request: ListProposalsRequest) -> Result<ListProposalsResponse> {
    let kb = reviewer.base(&request.kb).await?.id;
    let page =
        Page::<i64>::new(request.page_size, &request.page_token, ("proposals", kb, request.only_waiting))?;
    let waiting = if request.only_waiting { "and open + accepted > 0" } else { "" };
    let select = format!(
        "select {COLUMNS} from proposals where kb = $1 and id < $2 {waiting} order by id desc limit $3"
    );
    let connection = reviewer.database.connection().await?;
    let found = connection.query(&select, &[&kb, &page.cursor.unwrap_or(i64::MAX), &page.limit()]).await?;
    let (proposals, next_page_token) = page.fill(found.iter().map(|row| (row.get("id"), proposal_from(row))));
    Ok(ListProposalsResponse { proposals, next_page_token })
}

/// Lists the proposals that have changed since the caller's token, in the order of their latest changes.
pub async fn changed(
    reviewer: &Reviewer,
    request: ListChangedProposalsRequest,
) -> Result<ListChangedProposalsResponse> {
    let kb = reviewer.base(&request.kb).await?.id;
    let query = ("changes", kb, &request.proposer, &request.source);
    let page = Page::<i64>::new(request.page_size, &request.change_token, query)?;
    let connection = reviewer.database.connection().await?;
    // Read first, so that a follower of one proposer gets past the others' changes too.
    let feed = connection.query_opt("select last from feeds where kb = $1", &[&kb]).await?;
    let last: i64 = feed.map_or(0, |row| row.get(0));
    let select = format!(
        "select {COLUMNS} from proposals
         where kb = $1 and change > $2 and change <= $3 and $4 in ('', proposer) and source = coalesce($6, source)
         order by change limit $5"
    );
    let after = page.cursor.unwrap_or(0);
    let found = connection
        .query(&select, &[&kb, &after, &last, &request.proposer, &page.limit(), &request.source])
        .await?;
    let (proposals, rest) = page.fill(found.iter().map(|row| (row.get("change"), proposal_from(row))));
    let more = !rest.is_empty();
    let change_token = if more { rest } else { page.token(&last) };
    Ok(ListChangedProposalsResponse { proposals, change_token, more })
}
