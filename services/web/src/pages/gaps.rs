//! The words that the vocabulary lacks, and the drafts that settle one.

use askama::Template;
use axum::response::IntoResponse;
use lectern_api::reader::RereadGapRequest;
use lectern_api::reviewer::draft_gap_request::Draft;
use lectern_api::reviewer::{
    DraftGapRequest, Gap, ListGapQueueRequest, ListGapQueueResponse, ListGapsRequest, NewTerm, TermKind,
};
use lectern_review_client::answers::loaded_packs;
use lectern_review_client::gaps::intents;

use super::{go_to, job};
use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, render};
use crate::visitor::Visitor;

const GAPS: i32 = 50;

#[derive(Template)]
#[template(path = "gaps.html")]
struct GapsPage {
    frame: Frame,
    shows_all: bool,
    gaps: Vec<Gap>,
    is_recording: bool,
    packs: String,
    more: String,
}

#[derive(Template)]
#[template(path = "gap.html")]
struct GapPage {
    frame: Frame,
    typed: Fields,
}

pub async fn list(visitor: Visitor, Query(query): Query) -> Result {
    let (mut reviewer, frame, shows_all) =
        (visitor.desk.reviewer.clone(), visitor.frame("Gaps"), query.has("all"));
    let (kb, page_token) = (visitor.kb(), query.text("page").to_owned());
    let (gaps, is_recording, packs, next) = if shows_all {
        let request =
            ListGapsRequest { kb, page_token, page_size: GAPS, sample_limit: Some(0), since: String::new() };
        let found = reviewer.list_gaps(request).await?.into_inner();
        (found.gaps, found.recording, String::new(), found.next_page_token)
    } else {
        let request = ListGapQueueRequest { kb, page_token, page_size: GAPS, ..Default::default() };
        let ListGapQueueResponse { gaps, next_page_token, recording, packs } =
            reviewer.list_gap_queue(request).await?.into_inner();
        (
            gaps.into_iter().flat_map(|queued| queued.gap).collect(),
            recording,
            loaded_packs(&packs),
            next_page_token,
        )
    };
    let more = if next.is_empty() {
        next
    } else {
        query.only(&["all"]).with("page", next).at(&format!("{}/gaps", frame.base))
    };
    Ok(render(&GapsPage { frame, shows_all, gaps, is_recording, packs, more }))
}

pub async fn show(visitor: Visitor, Query(typed): Query) -> Result {
    Ok(render(&GapPage { frame: visitor.frame(typed.text("token")), typed }))
}

fn draft(typed: &Fields) -> Option<Draft> {
    let text = |name| typed.text(name).trim().to_owned();
    match typed.text("do") {
        "declare" => Some(Draft::Declare(NewTerm {
            kind: TermKind::from_str_name(&format!("TERM_KIND_{}", text("kind").to_uppercase()))
                .unwrap_or_default()
                .into(),
            name: text("name"),
            under: text("under"),
            argument_types: typed
                .text("arguments")
                .split([',', ' '])
                .filter(|kind| !kind.is_empty())
                .map(Into::into)
                .collect(),
            comment: text("comment"),
        })),
        "label" => Some(Draft::LabelOf(text("term"))),
        "dismiss" => Some(Draft::Dismiss(true)),
        _ => None,
    }
}

/// Gives the page that shows what came of it.
async fn act(visitor: &Visitor, typed: &Fields) -> Result<String> {
    let (request_id, token) = (typed.request_id(), typed.text("token").to_owned());
    if typed.text("do") == "reread" {
        let request = RereadGapRequest { kb: visitor.kb(), request_id, token, model: String::new() };
        let jobs = visitor.reader.clone().reread_gap(request).await?.into_inner().jobs;
        return match &jobs[..] {
            [] => Err(Failure::invalid("no stored document hit this gap")),
            [only] => Ok(job::path(visitor, &only.id)),
            _ => Ok(visitor.frame("").base),
        };
    }
    let request = DraftGapRequest {
        kb: visitor.kb(),
        request_id,
        token,
        context: typed.text("context").trim().into(),
        draft: draft(typed),
    };
    let proposal = visitor.desk.reviewer.clone().draft_gap(request).await?.into_inner().proposal;
    Ok(format!("{}/proposals/{}", visitor.frame("").base, proposal.unwrap_or_default().id))
}

pub async fn settle(visitor: Visitor, typed: Fields) -> Result {
    match act(&visitor, &typed).await {
        Err(failure) if failure.is_refusal() => {
            let frame = Frame { problem: failure.sentence(), ..visitor.frame(typed.text("token")) };
            Ok((failure.status, render(&GapPage { frame, typed })).into_response())
        }
        outcome => go_to(&outcome?),
    }
}
