//! Jobs as a person reads them.

use anyhow::Result;
use console::style;
use lectern_api::reader::{CountJobsResponse, GetJobResponse, Job, JobKind, JobState, WindowFailure};

use crate::session::Clients;
use crate::show::{self, count, field, flowed, out, safe};

/// Says what a job does, as in "read notes.md".
pub fn title(job: &Job) -> String {
    let document = show::document(&job.document);
    match job.kind() {
        JobKind::Reading | JobKind::Unspecified => format!("read {document}"),
        JobKind::Withdrawal => format!("withdraw what is gone from {document}"),
        JobKind::Erasure => format!("erase {document}"),
        JobKind::Refresh => format!("refresh the source {}", safe(&job.source)),
        JobKind::ReadAgain => format!("read the source {} again", safe(&job.source)),
        JobKind::Draft => format!("draft a vocabulary for the source {}", safe(&job.source)),
        JobKind::Learning => "train the learned reader".into(),
        JobKind::Rewrite => format!(
            "rewrite {}",
            count(job.selection.as_ref().map_or(0, |selection| selection.handles.len()), "line")
        ),
    }
}

/// Prints a job on one line, with the cause of any failure under it.
pub fn line(job: &Job) -> Result<()> {
    let progress = job.progress.clone().unwrap_or_default();
    let mut about = title(job);
    if job.state() == JobState::Running && job.segments > 0 {
        about += &format!(", {} of {} {}", job.segments_done, job.segments, job.segments_are());
    }
    if progress.windows_failed > 0 {
        about += &format!(", {} failed", count(progress.windows_failed, "window"));
    }
    if job.proposal_id > 0 {
        about += &format!(", proposal {}", proposals(job));
    }
    out!("{}  {:<9}  {about}", style(&job.id).dim(), state(job))?;
    let error = flowed(&job.error);
    if !error.is_empty() {
        out!("  {}", style(error).yellow())?;
    } else if let Some(first) = progress.failures.first() {
        out!("  {}", style(failure(first)).yellow())?;
    }
    Ok(())
}

/// Prints a job's state, progress, cost and failures.
pub fn whole(clients: &Clients, job: Job) -> Result<()> {
    if clients.json {
        return show::json(&GetJobResponse { job: Some(job) });
    }
    let progress = job.progress.clone().unwrap_or_default();
    out!("{}", style(title(&job)).bold())?;
    field("job", &job.id)?;
    field("state", &state(&job))?;
    if !job.error.is_empty() {
        field(if job.has_ended() { "cause" } else { "waits for" }, &flowed(&job.error))?;
    }
    if job.document_revision > 0 {
        field("revision", &job.document_revision.to_string())?;
    }
    field("queued", &format!("{}, by {}", show::time(job.create_time), safe(&job.submitter)))?;
    if job.end_time.is_some() {
        field("ended", &show::time(job.end_time))?;
    }
    if let Some(model) = job.model() {
        field("model", &safe(model))?;
    }
    if let Some(options) = job.options.as_ref().filter(|options| options.uses_learned()) {
        field("read with", lectern_review_client::learning::readers(options.read_with()))?;
    }
    if let Some(learning) = job.learning.as_ref().filter(|learning| learning.version > 0) {
        field("version", &learning.version.to_string())?;
    }
    if job.segments > 0 {
        field(job.segments_are(), &format!("{} of {}", job.segments_done, job.segments))?;
    }
    if job.model().is_some() {
        let usage = progress.usage.unwrap_or_default();
        field(
            "windows",
            &format!("{} asked about, {} failed", progress.windows_done, progress.windows_failed),
        )?;
        field("tokens", &format!("{} sent, {} written", usage.prompt_tokens, usage.answer_tokens))?;
    }
    if job.proposal_id > 0 {
        field("proposal", &proposals(&job))?;
    }
    progress.failures.iter().try_for_each(|failed| field("failure", &failure(failed)))
}

/// Gives the counts as a sentence, such as "Jobs: 2 queued, 1 done."
pub fn counts(counts: &CountJobsResponse) -> String {
    let figures = show::figures(&[
        (counts.queued, "queued"),
        (counts.running, "running"),
        (counts.done - counts.incomplete, "done"),
        (counts.incomplete, "done in part"),
        (counts.failed, "failed"),
        (counts.cancelled, "cancelled"),
    ]);
    if figures.is_empty() { "There are no jobs.".into() } else { format!("Jobs: {figures}.") }
}

fn proposals(job: &Job) -> String {
    let later = job.proposal_ids.iter().filter(|id| **id != job.proposal_id);
    show::joined([&job.proposal_id].into_iter().chain(later))
}

fn state(job: &Job) -> String {
    job.state().as_str_name().trim_start_matches("JOB_STATE_").to_lowercase()
}

fn failure(failure: &WindowFailure) -> String {
    let first = failure.first_segment + 1;
    let place = match failure.segment_count {
        1 => format!("sentence {first}"),
        count => format!("sentences {first} to {}", first + count - 1),
    };
    format!("{place}: {}", flowed(&failure.reason))
}
