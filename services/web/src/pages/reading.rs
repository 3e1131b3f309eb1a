//! Handing the model a document or a selection, and watching it work.

use std::sync::Arc;
use std::time::Duration;

use askama::Template;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use lectern_api::kb::GetKnowledgeBaseRequest;
use lectern_api::logic::Citation;
use lectern_api::reader::{
    Document, GetJobRequest, Job, JobState, ReadingOptions, Selection, SubmitReadingRequest,
    SubmitRewriteRequest,
};

use super::{go_to, inbox, proposal};
use crate::Web;
use crate::failure::{Failure, Result};
use crate::form::{Fields, Query, request_id};
use crate::html::{Frame, base, render, short_title};
use crate::views::document::{Block, Text};
use crate::visitor::Visitor;

/// Room in an upload for all but its file.
pub const FORM_BYTES: usize = 2 * 1024 * 1024;
const DOCUMENTS: usize = 100;
const POLL_MS: u32 = 1000;

#[derive(Template)]
#[template(path = "job.html")]
struct JobPage {
    frame: Frame,
    job: Job,
    /// What became of it, once it has ended.
    outcome: String,
    remarks: Vec<String>,
    blocks: Vec<Block>,
}

fn job_path(visitor: &Visitor, job: Option<Job>) -> String {
    format!("{}/jobs/{}", base(&visitor.desk.name), job.unwrap_or_default().id)
}

pub async fn submit(State(web): State<Arc<Web>>, visitor: Visitor, form: Multipart) -> Result {
    // No upload is taken in or parsed for someone whom the KB does not know.
    visitor.desk.kb.clone().get_knowledge_base(GetKnowledgeBaseRequest { kb: visitor.kb() }).await?;
    let mut fields = Fields::default();
    match queue_readings(&web, &visitor, form, &mut fields).await {
        Err(failure) if failure.is_refusal() => {
            Ok((failure.status, inbox::page(&visitor, &Fields::default(), fields, failure.sentence()).await?)
                .into_response())
        }
        outcome => go_to(&outcome?),
    }
}

/// Fills in `fields` as it goes, so that nothing typed is lost to a refusal. Gives the file, if there is one.
async fn receive(
    mut form: Multipart,
    fields: &mut Fields,
) -> std::result::Result<Option<(String, Vec<u8>)>, MultipartError> {
    let mut file = None;
    while let Some(field) = form.next_field().await? {
        match (field.name().unwrap_or_default().to_owned(), field.file_name().map(str::to_owned)) {
            (_, Some(name)) if !name.is_empty() => file = Some((name, field.bytes().await?.into())),
            (name, None) if ["nonce", "text", "name", "context"].contains(&name.as_str()) => {
                // A browser sends every line break of a text area as CR LF.
                *fields = fields.with(&name, field.text().await?.replace("\r\n", "\n"));
            }
            _ => {}
        }
    }
    Ok(file)
}

async fn queue_readings(
    web: &Web,
    visitor: &Visitor,
    form: Multipart,
    fields: &mut Fields,
) -> Result<String> {
    let busy = |_| {
        Failure::new(StatusCode::TOO_MANY_REQUESTS, "other uploads are being read; try again in a moment")
    };
    let _turn = tokio::time::timeout(Duration::from_secs(30), web.uploads.acquire()).await.map_err(busy)?;
    let cut = |error: MultipartError| {
        let limit = web.settings.file_bytes;
        Failure::new(
            error.status(),
            format!("the upload was cut short, or is over the limit of {limit} bytes for one file"),
        )
    };
    let (documents, remarks) = match (receive(form, fields).await.map_err(cut)?, fields.text("text")) {
        (Some(_), text) if !text.is_empty() => {
            return Err(Failure::invalid("there is both a file and pasted text; give one of them"));
        }
        (Some((name, bytes)), _) => {
            let name = if fields.has("name") {
                format!("{}{}", fields.text("name"), extension(&name, fields.text("name")))
            } else {
                name
            };
            (web.settings.extractor)(name, bytes).await.map_err(Failure::invalid)?
        }
        (None, "") => {
            return Err(Failure::invalid("there is nothing to read; paste some text, or choose a file"));
        }
        (None, text) => {
            let id = if fields.has("name") {
                fields.text("name").into()
            } else {
                format!("pasted-{}", &request_id(text.as_bytes())[..12])
            };
            (vec![Document { id, text: text.into(), ..Document::default() }], Vec::new())
        }
    };
    if documents.len() > DOCUMENTS {
        return Err(Failure::invalid(format!(
            "the file has over {DOCUMENTS} documents, the limit for the page; use `lectern read`"
        )));
    }
    let (mut first, count) = (None, documents.len());
    for document in documents {
        let request = SubmitReadingRequest {
            kb: visitor.kb(),
            request_id: fields.with("id", &document.id).with("text", &document.text).request_id(),
            options: Some(ReadingOptions {
                context: fields.text("context").into(),
                ..ReadingOptions::default()
            }),
            document: Some(document),
        };
        let job = visitor.reader.clone().submit_reading(request).await?.into_inner().job;
        first = first.or(job);
    }
    let others = (count > 1).then(|| {
        format!(
            "It holds {count} documents. This is the first; the others come to the inbox as they are read."
        )
    });
    let remarks = Vec::from_iter(remarks.into_iter().chain(others)).join("\n");
    Ok(Fields::default().with("remarks", remarks).only(&["remarks"]).at(&job_path(visitor, first)))
}

/// The file's extension, which tells its format, unless the name that it is given has it already.
fn extension<'a>(file: &'a str, name: &str) -> &'a str {
    file.rfind('.').map(|dot| &file[dot..]).filter(|extension| !name.ends_with(extension)).unwrap_or_default()
}

pub async fn rewrite(visitor: Visitor, fields: Fields) -> Result {
    let handles = Vec::from_iter(fields.all("handle").flat_map(str::parse::<u64>));
    if handles.is_empty() {
        return Err(Failure::invalid("no line is selected; go back, and tick the lines to rewrite"));
    }
    let selection =
        Selection { handles, instruction: fields.text("instruction").into(), ..Selection::default() };
    let request = SubmitRewriteRequest {
        kb: visitor.kb(),
        request_id: fields.request_id(),
        selection: Some(selection),
    };
    go_to(&job_path(&visitor, visitor.reader.clone().submit_rewrite(request).await?.into_inner().job))
}

fn outcome(job: &Job) -> String {
    match (job.state(), &job.rewrite) {
        (JobState::Failed, _) => format!("It failed: {}", job.error),
        (JobState::Done, _) if job.proposal_id > 0 => "It has been read.".into(),
        (JobState::Done, Some(rewrite)) if !rewrite.problem.is_empty() => {
            format!("The model gave nothing that can be proposed: {}", rewrite.problem)
        }
        (JobState::Done, Some(_)) => {
            "The model left the lines as they are. A more exact instruction may help.".into()
        }
        (JobState::Done, None) => {
            "The model found no line to propose. It finds little that the vocabulary has no relation for."
                .into()
        }
        _ => String::new(),
    }
}

pub async fn watch(
    visitor: Visitor,
    Path((_, job_id)): Path<(String, String)>,
    Query(query): Query,
) -> Result {
    let job = visitor
        .reader
        .clone()
        .get_job(GetJobRequest { kb: visitor.kb(), job_id })
        .await?
        .into_inner()
        .job
        .unwrap_or_default();
    // What was left out of the file has to be seen, so then the person goes on in their own time.
    if job.proposal_id > 0 && !query.has("remarks") {
        visitor.desk.settled(job.proposal_id, Duration::from_secs(3)).await?;
        return go_to(&proposal::path(&visitor, job.proposal_id));
    }
    let cited = Citation {
        document: job.document.clone(),
        document_revision: job.document_revision,
        ..Citation::default()
    };
    let document = proposal::cited_document(&visitor, &cited).await?.unwrap_or_default();
    let text = Text::new(&document.text);
    let lit = text
        .sentences
        .get(job.segments_done as usize)
        .filter(|_| job.state() == JobState::Running)
        .map(|sentence| sentence.span.clone());
    let coverage = job.reading.as_ref().and_then(|reading| reading.coverage.clone()).unwrap_or_default();
    let title = job.selection.as_ref().map_or_else(
        || format!("Reading {}", short_title(&job.document)),
        |selection| format!("Rewriting: {}", selection.instruction),
    );
    let frame = Frame {
        poll_ms: if job.has_ended() { 0 } else { POLL_MS },
        version: format!("{} {} {}", job.state, job.segments_done, job.error),
        ..visitor.frame(title)
    };
    let (blocks, remarks) = (
        text.blocks(lit.unwrap_or_default(), &[], &coverage, false),
        query.text("remarks").lines().map(str::to_owned).collect(),
    );
    Ok(render(&JobPage { frame, outcome: outcome(&job), job, remarks, blocks }))
}
