//! The rows of every proposal, in the order of review, and deciding many of them at once.

use std::time::Duration;

use askama::Template;
use axum::response::IntoResponse;
use lectern_api::reviewer::{Action, ListRowsRequest, Row};
use lectern_review_client::text::count;
use lectern_review_client::{acts, batches};

use super::{go_to, proposal};
use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, base, render};
use crate::views::filter;
use crate::views::row::RowView;
use crate::visitor::Visitor;

const ROWS: i32 = 50;
/// How long an answer waits for the worker.
const PATIENCE: Duration = Duration::from_secs(3);

/// A decision that waits to be confirmed.
struct Pending {
    word: String,
    described: String,
    selection: String,
}

#[derive(Template)]
#[template(path = "queue.html")]
struct Queue {
    frame: Frame,
    filters: Fields,
    rows: Vec<RowView>,
    more: String,
    pending: Option<Pending>,
    /// The batch that has just been decided, or 0.
    batch: u64,
}

impl Queue {
    fn here(&self) -> String {
        self.filters.only(&filter::NAMES).at(&format!("{}/queue", self.frame.base))
    }

    fn to_decide(&self, word: &str) -> String {
        self.filters.only(&filter::NAMES).with("decide", word).at(&format!("{}/queue", self.frame.base))
    }

    fn to_line(&self, row: &Row) -> String {
        Fields::default().with("line", acts::current_line(row)).at(&format!("{}/queue", self.frame.base))
    }
}

fn action(word: &str) -> Result<Action> {
    match word {
        "accept" => Ok(Action::Accept),
        "reject" => Ok(Action::Reject),
        _ => Err(Failure::invalid("the form asks for nothing that can be done")),
    }
}

pub async fn show(visitor: Visitor, Query(query): Query) -> Result {
    match page(&visitor, &query, visitor.frame("Queue")).await {
        Err(failure) if failure.is_refusal() && query.has("decide") => {
            refused(&visitor, &query, failure).await
        }
        outcome => outcome,
    }
}

async fn refused(visitor: &Visitor, query: &Fields, failure: Failure) -> Result {
    let frame =
        Frame { problem: format!("Nothing was decided. {}", failure.sentence()), ..visitor.frame("Queue") };
    Ok((failure.status, page(visitor, &query.only(&filter::NAMES), frame).await?).into_response())
}

fn notice(query: &Fields) -> Result<String> {
    let rows = count(query.number::<u32>("rows")?, "row");
    Ok(match query.text("done") {
        "accept" => format!("Accepted {rows}. Nothing is stored until you apply."),
        "reject" => format!("Rejected {rows}."),
        "undo" => format!("Reopened {rows}."),
        "apply" => format!("Sent {rows} to be stored. Any that the knowledge base refuses come back here."),
        _ => String::new(),
    })
}

async fn page(visitor: &Visitor, query: &Fields, frame: Frame) -> Result {
    let filters =
        if query.all("state").next().is_some() { query.clone() } else { query.with("state", "open") };
    let (wanted, word) = (filter::read(&filters)?, query.text("decide"));
    let (mut rows, mut more, mut pending) = (Vec::new(), String::new(), None);
    if word.is_empty() {
        let (kb, page_token) = (visitor.kb(), query.text("page").into());
        let request = ListRowsRequest {
            kb,
            filter: Some(wanted),
            page_size: ROWS,
            page_token,
            ..ListRowsRequest::default()
        };
        let found = visitor.desk.reviewer.clone().list_rows(request).await?.into_inner();
        rows.extend(found.rows);
        if !query.has("line") {
            batches::one_for_each_line(&mut rows);
        }
        if !found.next_page_token.is_empty() {
            more = filters
                .only(&filter::NAMES)
                .with("page", found.next_page_token)
                .at(&format!("{}/queue", frame.base));
        }
    } else {
        let preview = visitor.desk.preview_batch(&wanted, action(word)?).await?;
        let described = batches::described(&preview, action(word)?);
        rows.extend(preview.sample);
        pending = Some(Pending { word: word.into(), described, selection: preview.selection });
    }
    let (rows, batch) = (rows.into_iter().map(RowView::from).collect(), query.number("batch")?);
    Ok(render(&Queue {
        frame: Frame { notice: notice(query)?, ..frame },
        filters,
        rows,
        more,
        pending,
        batch,
    }))
}

pub async fn submit(visitor: Visitor, Query(query): Query, fields: Fields) -> Result {
    match carry_out(&visitor, &query, &fields).await {
        Err(failure) if failure.is_refusal() => refused(&visitor, &query, failure).await,
        outcome => go_to(&outcome?),
    }
}

/// Gives the address to show next.
async fn carry_out(visitor: &Visitor, query: &Fields, fields: &Fields) -> Result<String> {
    let (desk, wanted, word) = (&visitor.desk, filter::read(query)?, fields.text("do"));
    let request = fields.with("address", query.at("queue")).request_id();
    let done = query.only(&filter::NAMES).with("done", word);
    let next = match word {
        "apply" => {
            let queued = desk.apply_all(request, wanted.source).await?;
            if let Some(last) = queued.application_ids.last() {
                desk.application(last, PATIENCE).await?;
            }
            // The batch can still be undone.
            done.with("rows", queued.rows).with("batch", fields.text("batch"))
        }
        "undo" => {
            let undone = desk.undo_batch(request, fields.number("batch")?).await?;
            if let Some(inverse) = undone.proposal {
                desk.settled(inverse.id, PATIENCE).await?;
                return Ok(proposal::path(visitor, inverse.id));
            }
            done.with("rows", undone.reopened)
        }
        _ => {
            let (selection, reason) = (fields.text("selection").into(), fields.text("reason").into());
            let decided = desk.decide_batch(request, wanted, action(word)?, selection, reason).await?;
            done.with("rows", decided.rows).with("batch", decided.batch_id)
        }
    };
    Ok(next.at(&format!("{}/queue", base(&desk.name))))
}
