//! `lectern reread`.

use anyhow::{Context, Result};
use lectern_api::logic::Span;
use lectern_api::reader::read_again_request::Subject;
use lectern_api::reader::{Job, ReadAgainRequest, ReadAgainResponse, ReadingOptions};
use lectern_reader::Scope;

use super::jobs::backlog;
use super::{document, job, read, request_id};
use crate::Refused;
use crate::cli::Reread;
use crate::session::{Clients, Session};
use crate::show;

/// Reads a source's documents again, or the named ones. One that fails does not stop the others.
pub async fn run(session: &mut Session, reread: Reread) -> Result<()> {
    let clients = &session.clients().await?;
    if let Some(source) = &reread.source {
        return of_source(session, clients, &reread, source).await;
    }
    let mut failed = false;
    for given in &reread.ids {
        let outcome = of_document(session, clients, &reread, given).await;
        let Err(error) = outcome.with_context(|| format!("cannot read {given} again")) else { continue };
        if error.is::<show::Closed>() {
            return Err(error);
        }
        show::error(&error);
        failed = true;
    }
    if failed { Err(Refused.into()) } else { Ok(()) }
}

async fn of_source(session: &Session, clients: &Clients, reread: &Reread, source: &str) -> Result<()> {
    let job = queue(session, clients, reread, Subject::Source(source.into()), None).await?;
    if clients.json {
        show::json(&ReadAgainResponse { job: Some(job) })?;
    }
    if reread.no_wait {
        show::note("It is queued. `lectern jobs follow` sees it through.");
        return Ok(());
    }
    let _worker = backlog::own_worker(session, clients, Some(source), Scope::Shared).await?;
    let counts = backlog::wait(clients, Some(source)).await?;
    show::note("Its documents have been read. `lectern review list` shows what they propose.");
    backlog::check(&counts, Some(source))
}

async fn of_document(session: &Session, clients: &Clients, reread: &Reread, given: &str) -> Result<()> {
    let (id, only) = match document::passage(clients, given).await? {
        Some(passage) => (passage.document, passage.span),
        None => (document::named(clients, given).await?.id, None),
    };
    let name = show::document(&id);
    let job = queue(session, clients, reread, Subject::Document(id), only).await?;
    let model = job::own_model_of(session, &job).await?;
    read::see_through(session, clients, &model, &name, job).await
}

async fn queue(
    session: &Session,
    clients: &Clients,
    reread: &Reread,
    subject: Subject,
    only: Option<Span>,
) -> Result<Job> {
    let context = reread.context.clone().unwrap_or_default();
    let read_with = reread.with.into();
    let options =
        Some(ReadingOptions { context, read_with, afresh: reread.afresh, only, ..job::options(session) });
    let kb = clients.name.clone();
    let request = ReadAgainRequest { kb, request_id: request_id(), subject: Some(subject), options };
    Ok(clients.reader.clone().read_again(request).await?.into_inner().job.unwrap_or_default())
}
