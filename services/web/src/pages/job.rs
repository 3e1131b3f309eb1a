//! Watching a job, and adding a line from a text in which the model found none.

use std::time::Duration;

use askama::Template;
use axum::extract::Path;
use axum::response::IntoResponse;
use lectern_api::logic::Citation;
use lectern_api::reader::{Document, GetJobRequest, Job, JobKind, JobState};
use lectern_api::reviewer::{CreateProposalRequest, ProposedLine};

use super::{go_to, proposal};
use crate::failure::{Failure, Result};
use crate::form::{Fields, Query};
use crate::html::{Frame, base, render, short_title};
use crate::views::document::{Block, Text};
use crate::views::editor::{self, Editor};
use crate::visitor::Visitor;

const POLL_MS: u32 = 1000;
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Template)]
#[template(path = "job.html")]
struct JobPage {
    frame: Frame,
    job: Job,
    path: String,
    /// What became of it, once it has ended.
    outcome: String,
    remarks: Vec<String>,
    blocks: Vec<Block>,
    takes_lines: bool,
    editor: Option<Editor>,
    /// The sentence that a line is being added from, counted from 1, and its text.
    adding: Option<(usize, String)>,
}

impl JobPage {
    fn to_add(&self, sentence: impl ToString) -> String {
        Fields::default().with("add", sentence).at(&self.path)
    }

    fn without_editor(&self) -> &str {
        &self.path
    }
}

pub fn path(visitor: &Visitor, id: &str) -> String {
    format!("{}/jobs/{id}", base(&visitor.desk.name))
}

pub fn title(job: &Job) -> String {
    match (job.kind(), &job.selection) {
        (_, Some(selection)) => format!("Rewriting: {}", selection.instruction),
        (JobKind::Withdrawal, _) => format!("Looking for what is gone from {}", short_title(&job.document)),
        (JobKind::Erasure, _) => format!("Erasing {}", short_title(&job.document)),
        (JobKind::Refresh, _) => format!("Refreshing {}", job.source),
        (JobKind::ReadAgain, _) => format!("Reading {} again", job.source),
        _ => format!("Reading {}", short_title(&job.document)),
    }
}

fn outcome(job: &Job) -> String {
    match (job.state(), &job.rewrite) {
        (JobState::Failed, _) => format!("It failed: {}", job.error),
        (JobState::Cancelled, _) => format!("It was cancelled: {}.", job.error),
        (JobState::Done, _) if job.proposal_id > 0 => "It has been read.".into(),
        (JobState::Done, Some(rewrite)) if !rewrite.problem.is_empty() => {
            format!("The model gave nothing that can be proposed: {}", rewrite.problem)
        }
        (JobState::Done, Some(_)) => {
            "The model left the lines as they are. A more exact instruction may help.".into()
        }
        (JobState::Done, None) if job.reading.is_none() => "It is done, and has nothing to propose.".into(),
        (JobState::Done, None) if job.lines_offered_before > 0 => {
            "Every line that it gives has been proposed or stored already.".into()
        }
        (JobState::Done, None) => {
            "The model found no line to propose. It finds little that the vocabulary has no relation for."
                .into()
        }
        _ => String::new(),
    }
}

async fn get(visitor: &Visitor, job_id: String) -> Result<(Job, Citation, Document)> {
    let job = visitor
        .reader
        .clone()
        .get_job(GetJobRequest { kb: visitor.kb(), job_id })
        .await?
        .into_inner()
        .job
        .unwrap_or_default();
    let cited = Citation {
        document: job.document.clone(),
        document_revision: job.document_revision,
        ..Citation::default()
    };
    let document = proposal::cited_document(visitor, &cited).await?.unwrap_or_default();
    Ok((job, cited, document))
}

pub async fn watch(visitor: Visitor, Path((_, id)): Path<(String, String)>, Query(query): Query) -> Result {
    page(&visitor, id, &query, &Fields::default(), String::new()).await
}

async fn page(visitor: &Visitor, id: String, query: &Fields, draft: &Fields, problem: String) -> Result {
    let (job, _, document) = get(visitor, id).await?;
    // What was left out of the file has to be seen, so then the person goes on in their own time.
    if job.has_ended() && job.proposal_id > 0 && !query.has("remarks") {
        visitor.desk.settled(job.proposal_id, PATIENCE).await?;
        return go_to(&proposal::path(visitor, job.proposal_id));
    }
    let (text, takes_lines) =
        (Text::new(&document), job.has_ended() && job.proposal_id == 0 && job.options.is_some());
    let adding = text.sentences().get(query.number::<usize>("add")?.wrapping_sub(1)).filter(|_| takes_lines);
    let editor = match job.options.as_ref().filter(|_| adding.is_some()) {
        Some(options) => Some(
            Editor::new(&visitor.desk, &format!("[(thing Thing) {}]", options.context), true, &[], draft)
                .await,
        ),
        None => None,
    };
    let lit = adding
        .or(text.sentences().get(job.segments_done as usize).filter(|_| job.state() == JobState::Running));
    let coverage = job.reading.as_ref().and_then(|reading| reading.coverage.clone()).unwrap_or_default();
    let frame = Frame {
        poll_ms: if job.has_ended() { 0 } else { POLL_MS },
        version: format!("{} {} {}", job.state, job.segments_done, job.error),
        problem,
        ..visitor.frame(title(&job))
    };
    Ok(render(&JobPage {
        path: path(visitor, &job.id),
        outcome: outcome(&job),
        remarks: query.text("remarks").lines().map(str::to_owned).collect(),
        blocks: text.blocks(
            &lit.map(|sentence| text.lighting(sentence.span.clone())).unwrap_or_default(),
            &[],
            &coverage,
            takes_lines,
        ),
        adding: adding.map(|sentence| (sentence.index + 1, sentence.text.into())),
        frame,
        job,
        takes_lines,
        editor,
    }))
}

pub async fn add(
    visitor: Visitor,
    Path((_, id)): Path<(String, String)>,
    Query(query): Query,
    fields: Fields,
) -> Result {
    match propose(&visitor, id.clone(), &query, &fields).await {
        Err(failure) if failure.is_refusal() => {
            let problem = format!("Not saved. {}", failure.sentence());
            Ok((failure.status, page(&visitor, id, &query, &fields, problem).await?).into_response())
        }
        made => go_to(&proposal::path(&visitor, made?)),
    }
}

async fn propose(visitor: &Visitor, id: String, query: &Fields, fields: &Fields) -> Result<u64> {
    let (job, cited, document) = get(visitor, id).await?;
    let citation = Text::new(&document)
        .citing(query.number("add")?, &cited)
        .ok_or_else(|| Failure::invalid("the document has no such sentence"))?;
    let line = ProposedLine {
        line: editor::line_from(&visitor.desk, fields).await?,
        citation: Some(citation),
        ..ProposedLine::default()
    };
    let request = CreateProposalRequest {
        kb: visitor.kb(),
        request_id: fields.with("address", query.at(&job.id)).request_id(),
        title: job.document,
        source: job.source,
        lines: vec![line],
        ..CreateProposalRequest::default()
    };
    let made = visitor
        .desk
        .reviewer
        .clone()
        .create_proposal(request)
        .await?
        .into_inner()
        .proposal
        .unwrap_or_default();
    Ok(visitor.desk.settled(made.id, PATIENCE).await?.0.id)
}
