//! The proposals that wait, and the form for a new document.

use askama::Template;
use lectern_api::kb::ListKnowledgeBasesRequest;
use lectern_api::reviewer::ListProposalsRequest;

use super::go_to;
use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, base, render};
use crate::views::summary::Summary;
use crate::visitor::Visitor;

const PROPOSALS: i32 = 30;

#[derive(Template)]
#[template(path = "inbox.html")]
struct Inbox {
    frame: Frame,
    shows_all: bool,
    proposals: Vec<Summary>,
    /// The address of the older ones, if there are any.
    older: String,
    bases: Vec<String>,
    /// What was typed into the form, if it is being shown again.
    draft: Fields,
}

async fn readable(visitor: &Visitor) -> Result<Vec<String>> {
    let found = visitor.desk.kb.clone().list_knowledge_bases(ListKnowledgeBasesRequest::default()).await?;
    Ok(found.into_inner().knowledge_bases.into_iter().map(|base| base.name).collect())
}

pub async fn first(visitor: Visitor) -> Result {
    let bases = readable(&visitor).await?;
    let first = bases.iter().find(|name| **name == visitor.desk.name).or(bases.first());
    go_to(&base(first.ok_or_else(|| {
        Failure::not_found("your token may read no knowledge base; ask for one that has the role `read`")
    })?))
}

pub async fn show(visitor: Visitor, Query(query): Query) -> Result {
    page(&visitor, &query, Fields::default(), String::new()).await
}

pub async fn page(visitor: &Visitor, query: &Fields, draft: Fields, problem: String) -> Result {
    let shows_all = query.has("all");
    let request = ListProposalsRequest {
        kb: visitor.kb(),
        page_size: PROPOSALS,
        page_token: query.text("page").into(),
        only_waiting: !shows_all,
    };
    let found = visitor.desk.reviewer.clone().list_proposals(request).await?.into_inner();
    let mut frame = Frame { problem, ..visitor.frame("Inbox") };
    if query.has("none") {
        frame.notice = "No other proposal is free: the rest are decided, or someone has them open.".into();
    }
    let older = Some(found.next_page_token).filter(|token| !token.is_empty());
    let older =
        older.map(|token| query.only(&["all"]).with("page", token).at(&frame.base)).unwrap_or_default();
    let proposals = found.proposals.into_iter().map(Summary::from).collect();
    Ok(render(&Inbox { frame, shows_all, proposals, older, bases: readable(visitor).await?, draft }))
}
