//! What is known of a term, with its lines and their evidence.

use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use futures_util::future::try_join_all;
use lectern_api::kb::{GetSliceRequest, ListSentexesRequest, Strings};
use lectern_review_client::terms::{self, Facet};

use super::{evidence, go_to};
use crate::failure::Result;
use crate::form::{Fields, Query};
use crate::html::{Frame, render};
use crate::views::line::StoredLine;
use crate::visitor::Visitor;

const ITEMS: u32 = 30;
const LINES: i32 = 40;
const EVIDENCE: i32 = 3;

#[derive(Template)]
#[template(path = "term.html")]
struct TermPage {
    frame: Frame,
    role: String,
    comments: Strings,
    facets: Vec<Facet>,
    lines: Vec<StoredLine>,
    more: String,
}

#[derive(Template)]
#[template(path = "unknown_term.html")]
struct UnknownTerm {
    frame: Frame,
    near: Vec<String>,
}

/// Goes to the term that the typed words name, or lists the nearest terms.
pub async fn search(visitor: Visitor, Query(query): Query) -> Result {
    let frame = visitor.frame(query.text("q"));
    match visitor.client.look_up(query.text("q")).await? {
        Ok(term) => go_to(&frame.term(&term)),
        Err(near) => Ok((StatusCode::NOT_FOUND, render(&UnknownTerm { frame, near })).into_response()),
    }
}

/// Shows a term, with a page of its lines. A name that is not known is searched for instead.
pub async fn show(visitor: Visitor, Path((_, term)): Path<(String, String)>, Query(query): Query) -> Result {
    let mut kb = visitor.client.kb.clone();
    let request =
        GetSliceRequest { kb: visitor.kb(), terms: vec![term.clone()], cap: ITEMS, ..Default::default() };
    let slice = kb.get_slice(request).await?.into_inner().terms.pop().unwrap_or_default();
    if !slice.known {
        return search(visitor, Query(query.with("q", term))).await;
    }
    let frame = visitor.frame(if slice.written.is_empty() { &term } else { &slice.written });
    let request = ListSentexesRequest {
        kb: visitor.kb(),
        term: term.clone(),
        page_size: LINES,
        page_token: query.text("page").into(),
        min_revision: 0,
    };
    let found = kb.list_sentexes(request).await?.into_inner();
    let lines = try_join_all(
        found.sentexes.iter().map(|sentex| evidence::supported(&visitor, &frame, sentex, EVIDENCE, "")),
    )
    .await?;
    Ok(render(&TermPage {
        role: terms::role(&slice),
        facets: terms::facets(&slice),
        comments: slice.comments.unwrap_or_default(),
        lines: lines.into_iter().map(|(line, _)| line).collect(),
        more: Fields::default().next_page(&frame.term(&term), &found.next_page_token),
        frame,
    }))
}
