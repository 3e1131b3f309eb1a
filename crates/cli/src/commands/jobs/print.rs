//! Jobs as a person reads them.

use anyhow::Result;
use console::style;
use lectern_api::reader::{CountJobsResponse, GetJobResponse, Job, JobKind, JobState, WindowFailure};

use crate::session::Clients;
use crate::show::{self, count, field, flowed, out, safe};

pub fn title(job: &Job) -> String {
    let document = show::document(&job.document);
    match job.kind() {
        JobKind::Reading | JobKind::Unspecified => format!("read {document}"),
        JobKind::Withdrawal => format!("withdraw what is gone from {document}"),
        JobKind::Erasure => format!("erase {document}"),
        JobKind::Refresh => format!("refresh the source {}", safe(&job.source)),
        JobKind::ReadAgain => format!("read the source {} again", safe(&job.source)),
        JobKind::Rewrite => format!(
            "rewrite {}",
            count(job.selection.as_ref().map_or(0, |selection| selection.handles.len()), "line")
        ),
    }
}

fn proposals(job: &Job) -> String {
    let later = job.proposal_ids.iter().filter(|id| **id != job.proposal_id);
    Vec::from_iter([&job.proposal_id].into_iter().chain(later).map(u64::to_string)).join(", ")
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

pub fn line(job: &Job) -> Result<()> {
    let progress = job.progress.clone().unwrap_or_default();
    let facts = [
        (job.state() == JobState::Running && job.segments > 0)
            .then(|| format!("{} of {} sentences", job.segments_done, job.segments)),
        (progress.windows_failed > 0).then(|| format!("{} failed", count(progress.windows_failed, "window"))),
        (job.proposal_id > 0).then(|| format!("proposal {}", proposals(job))),
    ];
    let facts = String::from_iter(facts.into_iter().flatten().map(|fact| format!(", {fact}")));
    out!("{}  {:<9}  {}{facts}", style(&job.id).dim(), state(job), title(job))?;
    let cause =
        Some(flowed(&job.error)).filter(|error| !error.is_empty()).or(progress.failures.first().map(failure));
    Ok(cause.iter().try_for_each(|cause| out!("  {}", style(cause).yellow()))?)
}

pub fn whole(clients: &Clients, job: Job) -> Result<()> {
    if clients.json {
        return show::json(&GetJobResponse { job: Some(job) });
    }
    let progress = job.progress.clone().unwrap_or_default();
    let (usage, is_asked) = (progress.usage.unwrap_or_default(), job.model().is_some());
    out!("{}", style(title(&job)).bold())?;
    let fields = [
        ("job", Some(job.id.clone())),
        ("state", Some(state(&job))),
        (
            if job.has_ended() { "cause" } else { "waits for" },
            (!job.error.is_empty()).then(|| flowed(&job.error)),
        ),
        ("revision", (job.document_revision > 0).then(|| job.document_revision.to_string())),
        ("queued", Some(format!("{}, by {}", show::time(job.create_time), safe(&job.submitter)))),
        ("ended", job.end_time.map(|time| show::time(Some(time)))),
        ("model", job.model().map(safe)),
        ("sentences", (job.segments > 0).then(|| format!("{} of {}", job.segments_done, job.segments))),
        (
            "windows",
            is_asked.then(|| {
                format!("{} asked about, {} failed", progress.windows_done, progress.windows_failed)
            }),
        ),
        (
            "tokens",
            is_asked.then(|| format!("{} sent, {} written", usage.prompt_tokens, usage.answer_tokens)),
        ),
        ("proposal", (job.proposal_id > 0).then(|| proposals(&job))),
    ];
    let failures = progress.failures.iter().map(|failed| ("failure", Some(failure(failed))));
    fields
        .into_iter()
        .chain(failures)
        .filter_map(|(name, value)| Some((name, value?)))
        .try_for_each(|(name, value)| field(name, &value))
}

pub fn counts(counts: &CountJobsResponse) -> String {
    let all = [
        (counts.queued, "queued"),
        (counts.running, "running"),
        (counts.done - counts.incomplete, "done"),
        (counts.incomplete, "done in part"),
        (counts.failed, "failed"),
        (counts.cancelled, "cancelled"),
    ];
    let some = Vec::from_iter(
        all.iter().filter(|(number, _)| *number > 0).map(|(number, state)| format!("{number} {state}")),
    );
    if some.is_empty() { "There are no jobs.".into() } else { format!("Jobs: {}.", some.join(", ")) }
}
