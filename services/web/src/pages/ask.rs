//! A question, its answer, and what that rests on.

use askama::Template;
use axum::response::IntoResponse;
use lectern_api::kb::{GetKnowledgeBaseRequest, TermSlice};
use lectern_api::reader::{AskRequest, AskResponse, Passage, Tier};
use lectern_review_client::{answers, terms};

use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, render, short_title};
use crate::views::line::StoredLine;
use crate::visitor::Visitor;

#[derive(Template)]
#[template(path = "ask.html")]
struct AskPage {
    frame: Frame,
    asked: Fields,
    answer: Option<AskResponse>,
}

impl AskPage {
    fn facts(&self, answer: &AskResponse) -> Vec<StoredLine> {
        let lines = answer.facts.iter().filter_map(|fact| {
            Some(StoredLine::new(&self.frame, fact.sentex.as_ref()?, vec![fact.clone()], false))
        });
        lines.collect()
    }

    fn comments<'a>(&self, slice: &'a TermSlice) -> &'a [String] {
        lectern_api::convert::items(&slice.comments)
    }

    fn address(&self, passage: &Passage) -> String {
        let span = passage.span.unwrap_or_default();
        let place =
            Fields::default().with("id", &passage.document).with("revision", passage.document_revision);
        place.with("start", span.start).with("end", span.end).at(&format!("{}/document", self.frame.base))
    }
}

pub async fn show(visitor: Visitor, Query(asked): Query) -> Result {
    // The form needs no call, but only a service can check the token.
    visitor.desk.kb.clone().get_knowledge_base(GetKnowledgeBaseRequest { kb: visitor.kb() }).await?;
    Ok(render(&AskPage { frame: visitor.frame("Ask"), asked, answer: None }))
}

/// It is a post, since it may call a model and record gaps. A form that is sent twice counts once.
pub async fn submit(visitor: Visitor, asked: Fields) -> Result {
    let request = AskRequest {
        kb: visitor.kb(),
        request_id: asked.request_id(),
        question: asked.text("question").into(),
        context: asked.text("context").into(),
        no_model: asked.has("no_model"),
        ..AskRequest::default()
    };
    let frame = visitor.frame("Ask");
    match visitor.reader.clone().ask(request).await.map_err(Failure::from) {
        Err(failure) if failure.is_refusal() => {
            let frame = Frame { problem: failure.sentence(), ..frame };
            Ok((failure.status, render(&AskPage { frame, asked, answer: None })).into_response())
        }
        answer => Ok(render(&AskPage { frame, asked, answer: Some(answer?.into_inner()) })),
    }
}
