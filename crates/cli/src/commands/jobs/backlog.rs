//! Seeing many jobs through: a source's, or all of a knowledge base's.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use lectern_api::reader::{
    CountJobsRequest, CountJobsResponse, GetSourceRequest, JobKind, JobState, ListJobsRequest,
};
use lectern_reader::Scope;
use tokio_util::sync::DropGuard;

use crate::commands::{all_pages, job};
use crate::session::{Clients, Session};
use crate::show::count;
use crate::show::progress::Progress;

const FIRST_PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// How many times the counts are looked at before a queue that does not move is remarked on.
const IDLE_LOOKS: u32 = 12;
const GOES_ON: &str = "the jobs stay queued, and `lectern jobs follow` goes on with them";

/// Counts the jobs in each state, of one source or of all.
pub async fn counts(clients: &Clients, source: Option<&str>) -> Result<CountJobsResponse> {
    let request = CountJobsRequest { kb: clients.name.clone(), source: source.map(Into::into) };
    Ok(clients.reader.clone().count_jobs(request).await?.into_inner())
}

/// Starts a worker with the models that the waiting jobs and their sources name, if this command runs the
/// stack itself.
pub async fn own_worker(
    session: &Session,
    clients: &Clients,
    source: Option<&str>,
    scope: Scope,
) -> Result<Option<DropGuard>> {
    if !session.runs_own_stack() {
        return Ok(None);
    }
    let kb = clients.name.clone();
    let states = vec![JobState::Queued.into(), JobState::Running.into()];
    let request =
        ListJobsRequest { kb: kb.clone(), states, source: source.map(Into::into), ..Default::default() };
    let waiting = all_pages!(clients.reader, list_jobs, request, jobs).jobs;
    let mut names = BTreeSet::from_iter(waiting.iter().filter_map(|job| job.model()).map(str::to_owned));
    for refresh in waiting.iter().filter(|job| job.kind() == JobKind::Refresh) {
        let request = GetSourceRequest { kb: kb.clone(), source: refresh.source.clone() };
        let source = clients.reader.clone().get_source(request).await?.into_inner().source;
        let options = source.and_then(|source| source.reading);
        names.extend(options.as_ref().and_then(|options| options.asked_model()).map(str::to_owned));
    }
    let mut models = Vec::new();
    for name in names {
        models.extend(job::own_model_named(session, Some(&name)).await.context(GOES_ON)?);
    }
    job::own_worker(session, models, scope).await
}

/// Shows progress until no job is queued or running, and gives the last counts.
pub async fn wait(clients: &Clients, source: Option<&str>) -> Result<CountJobsResponse> {
    let mut now = counts(clients, source).await?;
    let left = |counts: &CountJobsResponse| counts.queued + counts.running;
    if left(&now) == 0 {
        return Ok(now);
    }
    let mut progress = Progress::new("Working", left(&now), "jobs");
    let done_before = now.done + now.failed;
    let mut pause = FIRST_PAUSE;
    let mut idle = 0;
    while left(&now) > 0 {
        tokio::time::sleep(pause).await;
        let before = std::mem::replace(&mut now, counts(clients, source).await.context(GOES_ON)?);
        pause = LONGEST_PAUSE.min(pause * 2);
        idle = if before == now { idle + 1 } else { 0 };
        let done = (now.done + now.failed).saturating_sub(done_before);
        progress.set_of(done, done + left(&now));
        if !now.waiting_for.is_empty() {
            progress.say(&format!("trying again: {}", now.waiting_for));
        } else if now.running == 0 && idle > IDLE_LOOKS {
            progress.say("waiting for a reader worker that is free and has the model; `lectern work reader` starts one");
        } else if done == 0 && idle > IDLE_LOOKS {
            progress.say(
                "a model's first answer can take a few minutes on a CPU; `lectern jobs` shows how far it is",
            );
        }
    }
    Ok(now)
}

/// Fails if any job failed, wholly or in part.
pub fn check(counts: &CountJobsResponse, source: Option<&str>) -> Result<()> {
    let only = source.map(|source| format!(" --source {source}")).unwrap_or_default();
    ensure!(
        counts.failed + counts.incomplete == 0,
        "{} failed, wholly or in part; `lectern jobs list --failed{only}` says why, and `lectern jobs retry --all{only}` tries again",
        count(counts.failed + counts.incomplete, "job")
    );
    Ok(())
}
