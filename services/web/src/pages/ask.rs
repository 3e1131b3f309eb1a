//! A question, its answer, and what that rests on.

use askama::Template;
use lectern_api::kb::{GetKnowledgeBaseRequest, SupportedSentex, TermSlice};
use lectern_api::reader::{AskRequest, AskResponse, Passage, Tier};
use lectern_review_client::{answers, terms};

use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, render, short_title};
use crate::views::line::{StoredLine, in_document};
use crate::visitor::Visitor;

#[derive(Template)]
#[template(path = "ask.html")]
struct AskPage {
    frame: Frame,
    asked: Fields,
    answer: Option<AskResponse>,
}

impl AskPage {
    fn results(&self, answer: &AskResponse) -> Vec<(String, Vec<StoredLine>)> {
        let line = |fact: &SupportedSentex| {
            Some(StoredLine::new(&self.frame, fact.sentex.as_ref()?, vec![fact.clone()], false))
        };
        let groups = answers::by_result(answer).into_iter();
        groups.map(|(result, facts)| (result, facts.into_iter().filter_map(line).collect())).collect()
    }

    fn comments<'a>(&self, slice: &'a TermSlice) -> &'a [String] {
        lectern_api::convert::items(&slice.comments)
    }

    fn address(&self, passage: &Passage) -> String {
        in_document(
            &self.frame,
            &passage.document,
            passage.document_revision,
            passage.span.unwrap_or_default(),
        )
    }
}

/// Shows the form for a question.
pub async fn show(visitor: Visitor, Query(asked): Query) -> Result {
    // The form needs no call, but only a service can check the token.
    visitor.client.kb.clone().get_knowledge_base(GetKnowledgeBaseRequest { kb: visitor.kb() }).await?;
    Ok(render(&AskPage { frame: visitor.frame("Ask"), asked, answer: None }))
}

/// Answers a question. It is a post, since it may call a model and record gaps. A form that is sent twice counts
/// once.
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
            failure.answer_with(render(&AskPage { frame, asked, answer: None }))
        }
        answer => Ok(render(&AskPage { frame, asked, answer: Some(answer?.into_inner()) })),
    }
}
