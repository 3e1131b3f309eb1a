//! Seeing a reading or a rewrite through.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use lectern_api::Reason;
use lectern_api::client::is_passing;
use lectern_api::reader::{Job, JobState, ReadingOptions, Usage, WatchJobRequest};
use lectern_models::Model;
use lectern_reader::{Scope, Takes, WorkerOptions};
use tokio_util::sync::DropGuard;

use crate::session::{Clients, Session};
use crate::show::progress::Progress;
use crate::show::{self, count};

const SILENCE: Duration = Duration::from_secs(5);
/// How long a server may be away. It is enough for that, or the private Postgres, to be started again.
const OUTAGE: Duration = Duration::from_secs(30);

/// Only a command's first answer is slow, however many jobs it follows.
static HAS_ANSWERED: AtomicBool = AtomicBool::new(false);

/// Shows a job's progress until it has ended, and gives it as it then is. A command's own worker takes only
/// this job, so that it never waits behind an abandoned one.
pub async fn finish(
    session: &Session,
    clients: &Clients,
    model: &Option<Model>,
    title: &str,
    job: Job,
) -> Result<Job> {
    let _worker = own_worker(session, model.iter().cloned().collect(), Scope::Job(job.id.clone())).await?;
    let progress = Progress::new(title, job.segments.into(), job.segments_are());
    let mut follower = Follower { progress, job, is_alone: session.runs_own_stack() };
    let mut last_heard = Instant::now();
    while !follower.job.has_ended() {
        if let Err(error) = follower.follow(clients, &mut last_heard).await {
            if last_heard.elapsed() > OUTAGE || !error.downcast_ref().is_some_and(is_passing) {
                return Err(error.context("it is unfinished, and the same command goes on with it"));
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }
    Ok(follower.job)
}

/// Gives the options that every reading takes from the settings.
pub fn options(session: &Session) -> ReadingOptions {
    let model = session.settings.named_model().unwrap_or_default().into();
    ReadingOptions { model, no_support_check: session.settings.no_support_check, ..Default::default() }
}

/// Opens the model that this command's own worker will use, if it runs the stack itself.
pub async fn own_model(session: &Session) -> Result<Option<Model>> {
    own_model_named(session, session.settings.named_model()).await
}

/// Does the same for a reading with these options, unless that asks no model.
pub async fn own_model_for(session: &Session, options: &ReadingOptions) -> Result<Option<Model>> {
    if options.asked_model().is_some() { own_model(session).await } else { Ok(None) }
}

/// Does the same for a job that has been queued.
pub async fn own_model_of(session: &Session, job: &Job) -> Result<Option<Model>> {
    if job.model().is_some() && !job.has_ended() {
        own_model_named(session, job.model()).await
    } else {
        Ok(None)
    }
}

/// Opens the named model, or else the default one, and makes sure that it answers. Gives `None` unless this command
/// runs the stack itself.
pub async fn own_model_named(session: &Session, name: Option<&str>) -> Result<Option<Model>> {
    if !session.runs_own_stack() {
        return Ok(None);
    }
    let model = session.model_source().named(name).await?;
    model.probe().await?;
    Ok(Some(model))
}

/// Starts a worker for as long as the guard lives, if this command runs the stack itself.
pub async fn own_worker(session: &Session, models: Vec<Model>, scope: Scope) -> Result<Option<DropGuard>> {
    if !session.runs_own_stack() {
        return Ok(None);
    }
    let options = WorkerOptions { scope, takes: Takes::All, jobs: None, drain: Duration::ZERO };
    Ok(Some(session.start_reader_worker(models, options).await?))
}

struct Follower {
    job: Job,
    progress: Progress,
    /// No worker runs but this command's own, which takes only this job.
    is_alone: bool,
}

impl Follower {
    async fn follow(&mut self, clients: &Clients, last_heard: &mut Instant) -> Result<()> {
        let request = WatchJobRequest { kb: clients.name.clone(), job_id: self.job.id.clone() };
        let mut updates = clients.reader.clone().watch_job(request).await?.into_inner();
        // Headings are done at once, and an old fault may still stand, so only what had to be waited for is news.
        let mut has_waited = false;
        let mut is_first = true;
        while !self.job.has_ended() {
            let Ok(update) = tokio::time::timeout(SILENCE, updates.message()).await else {
                has_waited = true;
                *last_heard = Instant::now();
                self.check_waiting()?;
                let is_asking = self.job.model().is_some() && self.job.error.is_empty();
                if self.job.state() == JobState::Queued {
                    self.progress.say("waiting for a reader worker; `lectern work reader` starts one");
                } else if self.job.learning.is_some() && self.job.segments_done == 0 {
                    self.progress.say(
                        "gathering the examples, and loading the encoder, which is downloaded the first time",
                    );
                } else if is_asking && !HAS_ANSWERED.load(Relaxed) {
                    self.progress.say("waiting for the first answer, which can take a few minutes on a CPU");
                }
                continue;
            };
            let Some(update) = update?.and_then(|update| update.job) else {
                bail!("the server ended the stream early")
            };
            HAS_ANSWERED.fetch_or(has_waited && update.segments_done > self.job.segments_done, Relaxed);
            self.job = update;
            *last_heard = Instant::now();
            self.progress.set_of(self.job.segments_done.into(), self.job.segments.into());
            if !std::mem::take(&mut is_first) && !self.job.has_ended() && !self.job.error.is_empty() {
                self.check_waiting()?;
                self.progress.say(&format!("trying again: {}", self.job.error));
            }
        }
        Ok(())
    }

    /// A server that goes away in the middle of a job is waited for, but one that was never there is a mistake. Nor
    /// does a command that works alone wait for what may never come.
    fn check_waiting(&self) -> Result<()> {
        let needs = |reason: Reason| self.is_alone && self.job.error_reason == reason.as_str();
        if needs(Reason::EncoderUnavailable) || needs(Reason::LearningPending) && self.job.learning.is_none()
        {
            bail!("{}; `lectern jobs follow` goes on with the jobs that wait", self.job.error);
        }
        if self.job.error_reason == Reason::ModelUnreachable.as_str()
            && self.job.progress.as_ref().is_none_or(|progress| progress.windows_done == 0)
        {
            bail!(
                "{}; the address that counts is the one that `lectern up` or the worker was started with",
                self.job.error
            );
        }
        Ok(())
    }
}

/// Fails unless the job is done.
pub fn check_done(job: &Job) -> Result<()> {
    match job.state() {
        JobState::Cancelled => bail!("it was cancelled: {}", job.error),
        JobState::Failed => bail!("{}", job.error),
        _ => Ok(()),
    }
}

/// Says what the model was sent, and what came from the cache.
pub fn note_usage(usage: Option<Usage>) {
    let usage = usage.unwrap_or_default();
    if usage.cached > 0 {
        show::note(&format!("Taken from the cache: {}.", count(usage.cached, "answer")));
    }
    if usage.turns > 0 {
        let Usage { prompt_tokens, estimated_prompt_tokens, answer_tokens, .. } = usage;
        show::note(&format!(
            "The model was sent {}: {prompt_tokens} tokens, against an estimate of {estimated_prompt_tokens}. It wrote {answer_tokens}.",
            count(usage.turns, "prompt")
        ));
        warn_if_cut(usage);
    }
}

/// Warns if the model's server seems to have cut any prompt short.
pub fn warn_if_cut(usage: Usage) {
    if usage.cut_prompts > 0 {
        show::note(&format!(
            "Warning: by its own count of tokens, the model server probably truncated {}; `lectern doctor` checks its window.",
            count(usage.cut_prompts, "prompt")
        ));
    }
}
