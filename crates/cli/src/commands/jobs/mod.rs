//! `lectern jobs`: listing, following, cancelling and retrying the reader's jobs.
//!
//! For example, `lectern jobs retry --all` lists the jobs that failed, calls `RetryJob` for each from the oldest,
//! and for two of them prints "Queued 2 jobs."

pub mod backlog;
mod print;

use anyhow::Result;
use lectern_api::reader::*;
use lectern_reader::Scope;
use tonic::{Code, Response, Status};

use super::{all_pages, document, job, request_id, review};
use crate::cli::{ChosenJobs, JobFilter, JobsAction};
use crate::session::{Clients, Session};
use crate::show::{self, count, out};

const LISTED: i32 = 20;

/// Runs one subcommand of `lectern jobs`.
pub async fn run(session: &mut Session, action: JobsAction) -> Result<()> {
    let clients = &session.clients().await?;
    match action {
        JobsAction::List(filter) => list(clients, filter).await,
        JobsAction::Show { id } => print::whole(clients, get(clients, id).await?),
        JobsAction::Follow { id: Some(id), .. } => follow(session, clients, get(clients, id).await?).await,
        JobsAction::Follow { id: None, source } => {
            let _worker = backlog::own_worker(session, clients, source.as_deref(), Scope::All).await?;
            let counts = backlog::wait(clients, source.as_deref()).await?;
            if clients.json {
                show::json(&counts)?
            } else {
                out!("{}", print::counts(&counts))?
            }
            backlog::check(&counts, source.as_deref())
        }
        JobsAction::Cancel(chosen) => cancel(clients, chosen).await,
        JobsAction::Retry(chosen) => retry(session, clients, chosen).await,
    }
}

async fn get(clients: &Clients, job_id: String) -> Result<Job> {
    let request = GetJobRequest { kb: clients.name.clone(), job_id };
    Ok(clients.reader.clone().get_job(request).await?.into_inner().job.unwrap_or_default())
}

async fn list(clients: &Clients, filter: JobFilter) -> Result<()> {
    let document = match filter.document {
        Some(given) => document::find(clients, &given).await?.map_or(given, |found| found.id),
        None => String::new(),
    };
    let request = ListJobsRequest {
        kb: clients.name.clone(),
        states: filter.state.into_iter().map(|state| JobState::from(state).into()).collect(),
        source: filter.source.clone(),
        document,
        needing_retry: filter.failed,
        page_size: filter.limit.unwrap_or(LISTED),
        ..ListJobsRequest::default()
    };
    let found = clients.reader.clone().list_jobs(request).await?.into_inner();
    if clients.json {
        return show::json(&found);
    }
    found.jobs.iter().try_for_each(print::line)?;
    let more = if found.next_page_token.is_empty() { "" } else { " --limit lists more." };
    let counts = backlog::counts(clients, filter.source.as_deref()).await?;
    show::note(&format!("{}{more}", print::counts(&counts)));
    Ok(())
}

async fn follow(session: &Session, clients: &Clients, mut job: Job) -> Result<()> {
    if !job.has_ended() {
        let model = job::own_model_of(session, &job).await?;
        job = job::finish(session, clients, &model, &print::title(&job), job).await?;
    }
    print::whole(clients, job.clone())?;
    job::check_done(&job)?;
    if job.proposal_id == 0 || clients.json {
        return Ok(());
    }
    review::present(clients, job.proposal_id, &[]).await
}

/// Gives the ids that were named or, with --all, those of the jobs that `all` matches, oldest first.
async fn ids(clients: &Clients, chosen: &ChosenJobs, all: ListJobsRequest) -> Result<Vec<String>> {
    if !chosen.all {
        return Ok(chosen.ids.clone());
    }
    let request = ListJobsRequest { kb: clients.name.clone(), source: chosen.source.clone(), ..all };
    let found = all_pages!(clients.reader, list_jobs, request, jobs);
    Ok(found.jobs.into_iter().rev().map(|job| job.id).collect())
}

/// Gives the answer. With --all, a job that has moved on since it was listed is passed over, with an empty answer.
fn unless_moved_on<T: Default>(chosen: &ChosenJobs, answer: Result<Response<T>, Status>) -> Result<T> {
    match answer {
        Err(status) if chosen.all && status.code() == Code::FailedPrecondition => Ok(T::default()),
        answer => Ok(answer?.into_inner()),
    }
}

fn report(clients: &Clients, jobs: Vec<Job>, done: &str) -> Result<()> {
    if clients.json {
        return show::json(&ListJobsResponse { jobs, next_page_token: String::new() });
    }
    Ok(out!("{done} {}.", count(jobs.len(), "job"))?)
}

async fn cancel(clients: &Clients, chosen: ChosenJobs) -> Result<()> {
    let states = vec![JobState::Queued.into(), JobState::Running.into()];
    let unended = ListJobsRequest { states, ..Default::default() };
    let mut jobs = Vec::new();
    for job_id in ids(clients, &chosen, unended).await? {
        let request = CancelJobRequest { kb: clients.name.clone(), request_id: request_id(), job_id };
        jobs.extend(unless_moved_on(&chosen, clients.reader.clone().cancel_job(request).await)?.job);
    }
    report(clients, jobs, "Cancelled")
}

async fn retry(session: &Session, clients: &Clients, chosen: ChosenJobs) -> Result<()> {
    let failed = ListJobsRequest { needing_retry: true, ..Default::default() };
    let mut jobs = Vec::new();
    for job_id in ids(clients, &chosen, failed).await? {
        let request = RetryJobRequest { kb: clients.name.clone(), request_id: request_id(), job_id };
        jobs.extend(unless_moved_on(&chosen, clients.reader.clone().retry_job(request).await)?.job);
    }
    if !jobs.is_empty() {
        show::note(if session.runs_own_stack() {
            "No server is running, so `lectern jobs follow` does the work."
        } else {
            "`lectern jobs follow` waits for the work."
        });
    }
    report(clients, jobs, "Queued")
}
