//! The learned reader: its versions and scores, training it, and choosing what reads each source.

use askama::Template;
use lectern_api::PAGE_SIZE;
use lectern_api::reader::{
    GetSourceRequest, LearnRequest, LearnedVersion, ListLearnedVersionsRequest, ListLearnedVersionsResponse,
    ListSourcesRequest, PutSourceRequest, Source,
};
use lectern_review_client::learning::{self, READERS};

use super::go_to;
use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, render};
use crate::visitor::Visitor;

const POLL_MS: u32 = 2000;

#[derive(Template)]
#[template(path = "learning.html")]
struct LearningPage {
    frame: Frame,
    here: String,
    listed: ListLearnedVersionsResponse,
    /// The sources that are read in the page's context.
    sources: Vec<Source>,
}

impl LearningPage {
    /// Gives the newest version, if that is not the one in use.
    fn passed_over(&self) -> Option<&LearnedVersion> {
        let in_use = self.listed.in_use.as_ref().map(|version| version.number);
        self.listed.versions.first().filter(|newest| Some(newest.number) != in_use)
    }

    fn is_read_with(&self, source: &Source, reader: &str) -> bool {
        source.reading.as_ref().is_some_and(|options| learning::read_with(reader) == Ok(options.read_with()))
    }
}

/// Shows how a context's learned reader stands.
pub async fn show(visitor: Visitor, Query(query): Query) -> Result {
    page(&visitor, &query, String::new()).await
}

/// Starts a training or switches a source, or shows the page again with the refusal.
pub async fn submit(visitor: Visitor, Query(query): Query, fields: Fields) -> Result {
    match carry_out(&visitor, &query, &fields).await {
        Err(failure) if failure.is_refusal() => {
            let page = page(&visitor, &query, failure.sentence()).await?;
            failure.answer_with(page)
        }
        outcome => outcome.and_then(|()| go_to(&here(&visitor, &query))),
    }
}

fn here(visitor: &Visitor, query: &Fields) -> String {
    query.only(&["context"]).at(&visitor.address("/learning"))
}

async fn page(visitor: &Visitor, query: &Fields, problem: String) -> Result {
    let (kb, context) = (visitor.kb(), query.text("context").into());
    let request = ListLearnedVersionsRequest { kb: kb.clone(), context, ..Default::default() };
    let listed = visitor.reader.clone().list_learned_versions(request).await?.into_inner();
    let request = ListSourcesRequest { kb, page_size: PAGE_SIZE, ..Default::default() };
    let mut sources = visitor.reader.clone().list_sources(request).await?.into_inner().sources;
    sources.retain(|source| source.reading.as_ref().is_some_and(|options| options.context == listed.context));
    let running = listed.training.as_ref().filter(|job| !job.has_ended());
    let frame = Frame {
        poll_ms: if running.is_some() { POLL_MS } else { 0 },
        version: running
            .map(|job| format!("{} {} {}", job.state, job.segments_done, job.error))
            .unwrap_or_default(),
        problem,
        ..visitor.frame("Learning")
    };
    Ok(render(&LearningPage { frame, here: here(visitor, query), listed, sources }))
}

async fn carry_out(visitor: &Visitor, query: &Fields, fields: &Fields) -> Result<()> {
    let (kb, request_id, mut reader) = (visitor.kb(), fields.request_id(), visitor.reader.clone());
    if fields.text("do") == "learn" {
        let context = query.text("context").into();
        reader.learn(LearnRequest { kb, request_id, context, ..Default::default() }).await?;
        return Ok(());
    }
    let read_with = learning::read_with(fields.text("with")).map_err(Failure::invalid)?;
    let request = GetSourceRequest { kb: kb.clone(), source: fields.text("source").into() };
    let source = reader.get_source(request).await?.into_inner().source.unwrap_or_default();
    reader
        .put_source(PutSourceRequest {
            kb,
            request_id,
            source: Some(learning::switched(source, read_with, "")),
        })
        .await?;
    Ok(())
}
