//! The words that the vocabulary lacks, and the drafts that settle one.

use askama::Template;
use lectern_api::reader::RereadGapRequest;
use lectern_api::reviewer::draft_gap_request::Draft;
use lectern_api::reviewer::{DraftGapRequest, Gap, ListGapQueueRequest, ListGapsRequest, NewTerm, TermKind};
use lectern_review_client::answers::loaded_packs;
use lectern_review_client::gaps::intents;

use super::{go_to, job, proposal};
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

/// Lists the gaps that are queued, or all of them.
pub async fn list(visitor: Visitor, Query(query): Query) -> Result {
    let mut reviewer = visitor.client.reviewer.clone();
    let shows_all = query.has("all");
    let (kb, page_token) = (visitor.kb(), query.text("page").to_owned());
    let (gaps, is_recording, packs, next) = if shows_all {
        let request =
            ListGapsRequest { kb, page_token, page_size: GAPS, sample_limit: Some(0), since: String::new() };
        let found = reviewer.list_gaps(request).await?.into_inner();
        (found.gaps, found.recording, String::new(), found.next_page_token)
    } else {
        let request = ListGapQueueRequest { kb, page_token, page_size: GAPS, ..Default::default() };
        let found = reviewer.list_gap_queue(request).await?.into_inner();
        let gaps = found.gaps.into_iter().flat_map(|queued| queued.gap).collect();
        (gaps, found.recording, loaded_packs(&found.packs), found.next_page_token)
    };
    let more = query.only(&["all"]).next_page(&visitor.address("/gaps"), &next);
    Ok(render(&GapsPage { frame: visitor.frame("Gaps"), shows_all, gaps, is_recording, packs, more }))
}

/// Shows the forms that settle one gap.
pub async fn show(visitor: Visitor, Query(typed): Query) -> Result {
    Ok(render(&GapPage { frame: visitor.frame(typed.text("token")), typed }))
}

/// Does what one of those forms asks, or shows them again with the refusal.
pub async fn settle(visitor: Visitor, typed: Fields) -> Result {
    match carry_out(&visitor, &typed).await {
        Err(failure) if failure.is_refusal() => {
            let frame = Frame { problem: failure.sentence(), ..visitor.frame(typed.text("token")) };
            failure.answer_with(render(&GapPage { frame, typed }))
        }
        outcome => go_to(&outcome?),
    }
}

/// Does what the form asks, and gives the address of the page that shows what came of it.
async fn carry_out(visitor: &Visitor, typed: &Fields) -> Result<String> {
    let (request_id, token) = (typed.request_id(), typed.text("token").to_owned());
    if typed.text("do") == "reread" {
        let request = RereadGapRequest { kb: visitor.kb(), request_id, token, model: String::new() };
        let jobs = visitor.reader.clone().reread_gap(request).await?.into_inner().jobs;
        return match &jobs[..] {
            [] => Err(Failure::invalid("no stored document hit this gap")),
            [only] => Ok(job::path(visitor, &only.id)),
            _ => Ok(visitor.address("")),
        };
    }
    let context = typed.text("context").to_owned();
    let request = DraftGapRequest { kb: visitor.kb(), request_id, token, context, draft: draft(typed) };
    let made = visitor.client.reviewer.clone().draft_gap(request).await?.into_inner().proposal;
    Ok(proposal::path(visitor, made.unwrap_or_default().id))
}

fn draft(typed: &Fields) -> Option<Draft> {
    let text = |name| typed.text(name).to_owned();
    let kind = TermKind::from_str_name(&format!("TERM_KIND_{}", text("kind").to_uppercase()));
    let argument_types = typed.text("arguments").split([',', ' ']).filter(|kind| !kind.is_empty());
    match typed.text("do") {
        "declare" => Some(Draft::Declare(NewTerm {
            kind: kind.unwrap_or_default().into(),
            name: text("name"),
            under: text("under"),
            argument_types: argument_types.map(Into::into).collect(),
            comment: text("comment"),
        })),
        "label" => Some(Draft::LabelOf(text("term"))),
        "dismiss" => Some(Draft::Dismiss(true)),
        _ => None,
    }
}
