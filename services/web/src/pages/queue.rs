//! The rows of every proposal, in the order of review.

use askama::Template;
use lectern_api::reviewer::ListRowsRequest;

use crate::failure::Result;
use crate::form::{Fields, Query};
use crate::html::{Frame, render};
use crate::views::filter;
use crate::views::row::RowView;
use crate::visitor::Visitor;

const ROWS: i32 = 50;

#[derive(Template)]
#[template(path = "queue.html")]
struct Queue {
    frame: Frame,
    filters: Fields,
    rows: Vec<RowView>,
    more: String,
}

pub async fn show(visitor: Visitor, Query(query): Query) -> Result {
    let filters =
        if query.all("state").next().is_some() { query.clone() } else { query.with("state", "open") };
    let request = ListRowsRequest {
        kb: visitor.kb(),
        filter: Some(filter::read(&filters)?),
        page_size: ROWS,
        page_token: query.text("page").into(),
        ..ListRowsRequest::default()
    };
    let (found, frame) =
        (visitor.desk.reviewer.clone().list_rows(request).await?.into_inner(), visitor.frame("Queue"));
    let more = Some(found.next_page_token).filter(|token| !token.is_empty());
    let more = more
        .map(|token| filters.with("page", token).at(&format!("{}/queue", frame.base)))
        .unwrap_or_default();
    Ok(render(&Queue { frame, filters, rows: found.rows.into_iter().map(RowView::from).collect(), more }))
}
