//! The rows of every proposal, in the order of review, and deciding many of them at once.

use askama::Template;
use lectern_api::reviewer::{Action, ListRowsRequest, Row};
use lectern_review_client::text::count;
use lectern_review_client::{acts, batches};

use super::{PATIENCE, go_to, proposal};
use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, render};
use crate::views::filter;
use crate::views::row::RowView;
use crate::visitor::Visitor;

const ROWS: i32 = 50;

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

/// Shows the rows that pass the filter, or the preview of a decision on all of them.
pub async fn show(visitor: Visitor, Query(query): Query) -> Result {
    match page(&visitor, &query, visitor.frame("Queue")).await {
        Err(failure) if failure.is_refusal() && query.has("decide") => {
            refused(&visitor, &query, failure).await
        }
        outcome => outcome,
    }
}

/// Decides, applies or undoes many rows at once, or shows the queue again with the refusal.
pub async fn submit(visitor: Visitor, Query(query): Query, fields: Fields) -> Result {
    match carry_out(&visitor, &query, &fields).await {
        Err(failure) if failure.is_refusal() => refused(&visitor, &query, failure).await,
        outcome => go_to(&outcome?),
    }
}

async fn page(visitor: &Visitor, query: &Fields, frame: Frame) -> Result {
    let filters =
        if query.all("state").next().is_some() { query.clone() } else { query.with("state", "open") };
    let wanted = filter::read(&filters)?;
    let word = query.text("decide");
    let (rows, more, pending) = if word.is_empty() {
        let request = ListRowsRequest {
            kb: visitor.kb(),
            filter: Some(wanted),
            teaching: query.has("teaching"),
            page_size: ROWS,
            page_token: query.text("page").into(),
            ..ListRowsRequest::default()
        };
        let mut found = visitor.client.reviewer.clone().list_rows(request).await?.into_inner();
        if !query.has("line") {
            batches::one_for_each_line(&mut found.rows);
        }
        let kept = filters.only(&[&filter::NAMES[..], &["teaching"]].concat());
        let more = kept.next_page(&visitor.address("/queue"), &found.next_page_token);
        (found.rows, more, None)
    } else {
        let preview = visitor.client.preview_batch(&wanted, action(word)?).await?;
        let described = batches::described(&preview, action(word)?);
        let pending = Pending { word: word.into(), described, selection: preview.selection };
        (preview.sample, String::new(), Some(pending))
    };
    let rows = rows.into_iter().map(RowView::from).collect();
    let batch = query.number("batch")?;
    let frame = Frame { notice: notice(query)?, ..frame };
    Ok(render(&Queue { frame, filters, rows, more, pending, batch }))
}

/// Does what the form asks, and gives the address to show next.
async fn carry_out(visitor: &Visitor, query: &Fields, fields: &Fields) -> Result<String> {
    let client = &visitor.client;
    let wanted = filter::read(query)?;
    let word = fields.text("do");
    let request = fields.with("address", query.at("queue")).request_id();
    let done = query.only(&filter::NAMES).with("done", word);
    let next = match word {
        "apply" => {
            let queued = client.apply_all(request, wanted.source).await?;
            if let Some(last) = queued.application_ids.last() {
                client.application(last, PATIENCE).await?;
            }
            // The batch can still be undone.
            done.with("rows", queued.rows).with("batch", fields.text("batch"))
        }
        "undo" => {
            let undone = client.undo_batch(request, fields.number("batch")?).await?;
            if let Some(inverse) = undone.proposal {
                client.settled(inverse.id, PATIENCE).await?;
                return Ok(proposal::path(visitor, inverse.id));
            }
            done.with("rows", undone.reopened)
        }
        _ => {
            let (selection, reason) = (fields.text("selection").into(), fields.text("reason").into());
            let decided = client.decide_batch(request, wanted, action(word)?, selection, reason).await?;
            done.with("rows", decided.rows).with("batch", decided.batch_id)
        }
    };
    Ok(next.at(&visitor.address("/queue")))
}

async fn refused(visitor: &Visitor, query: &Fields, failure: Failure) -> Result {
    let frame =
        Frame { problem: format!("Nothing was decided. {}", failure.sentence()), ..visitor.frame("Queue") };
    failure.answer_with(page(visitor, &query.only(&filter::NAMES), frame).await?)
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

fn action(word: &str) -> Result<Action> {
    match word {
        "accept" => Ok(Action::Accept),
        "reject" => Ok(Action::Reject),
        _ => Err(Failure::invalid("the form asks for nothing that can be done")),
    }
}
