//! Why a line is stored, and where its quote stands.

use askama::Template;
use axum::extract::Path;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::kb::{GetSentexesRequest, ListEvidenceRequest};
use lectern_api::logic::{Citation, Coverage, Sentex};
use tonic::Code;

use super::proposal::cited_document;
use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, render, short_title};
use crate::views::document::{Block, Text};
use crate::views::line::StoredLine;
use crate::visitor::Visitor;

const EVIDENCE: i32 = 50;

#[derive(Template)]
#[template(path = "line.html")]
struct LinePage {
    frame: Frame,
    stored: StoredLine,
    more: String,
}

#[derive(Template)]
#[template(path = "document.html")]
struct DocumentPage {
    frame: Frame,
    id: String,
    revision: u64,
    blocks: Vec<Block>,
}

/// Shows one stored line with its evidence.
pub async fn of_line(
    visitor: Visitor,
    Path((_, handle)): Path<(String, u64)>,
    Query(query): Query,
) -> Result {
    let request = GetSentexesRequest { kb: visitor.kb(), handles: vec![handle], ..Default::default() };
    let sentex = visitor.client.kb.clone().get_sentexes(request).await?.into_inner().sentexes.pop();
    let sentex = sentex.ok_or_else(|| {
        Failure::not_found(format!("no line is stored as #{handle}; it may have been removed"))
    })?;
    let frame = visitor.frame(format!("Line #{handle}"));
    let (stored, token) = supported(&visitor, &frame, &sentex, EVIDENCE, query.text("page")).await?;
    let more = Fields::default().next_page(&format!("{}/lines/{handle}", frame.base), &token);
    Ok(render(&LinePage { frame, stored, more }))
}

/// Shows a whole document, with the span that the address names lit.
pub async fn in_document(visitor: Visitor, Query(query): Query) -> Result {
    let (id, document_revision) = (query.text("id"), query.number("revision")?);
    let cited = Citation { document: id.into(), document_revision, ..Citation::default() };
    let Some(document) = cited_document(&visitor, &cited).await? else {
        let message = format!("the reader does not hold the text of {id}; only its quotes are stored");
        return Err(Failure::not_found(message));
    };
    let text = Text::new(&document);
    let lit = text.lighting(query.number("start")?..query.number("end")?);
    let blocks = text.blocks(&lit, &[], &Coverage::default(), true);
    let frame = visitor.frame(short_title(&document.id));
    Ok(render(&DocumentPage { frame, id: document.id, revision: document.revision, blocks }))
}

/// Gives the line with a page of its evidence, and the token for the next page.
pub async fn supported(
    visitor: &Visitor,
    frame: &Frame,
    sentex: &Sentex,
    page_size: i32,
    token: &str,
) -> Result<(StoredLine, String)> {
    let request = ListEvidenceRequest {
        kb: visitor.kb(),
        subject: sentex.handle().map(Subject::Handle),
        page_size,
        page_token: token.into(),
        ..ListEvidenceRequest::default()
    };
    let found = match visitor.client.kb.clone().list_evidence(request).await {
        // It was removed after the page's lines were listed.
        Err(status) if status.code() == Code::NotFound => Default::default(),
        found => found?.into_inner(),
    };
    let has_more = !found.next_page_token.is_empty();
    Ok((StoredLine::new(frame, sentex, found.sentexes, has_more), found.next_page_token))
}
