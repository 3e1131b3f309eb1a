//! `lectern learn`: training the learned reader, showing its scores, and switching a source to it.

mod print;

use anyhow::{Context, Result, ensure};
use lectern_api::reader::*;
use lectern_reader::Scope;
use lectern_review_client::learning;

use super::jobs::backlog;
use super::{eval, job, request_id};
use crate::cli::{Learn, LearnAction};
use crate::session::{Clients, Session};
use crate::show::{self, count, out, safe};

/// Runs `lectern learn`, or one of its subcommands.
pub async fn run(session: &mut Session, learn: Learn) -> Result<()> {
    match learn.action {
        Some(LearnAction::Show { context }) => {
            let clients = &session.clients().await?;
            let listed = versions(clients, &context.unwrap_or_default()).await?;
            if clients.json { show::json(&listed) } else { print::standing(&listed) }
        }
        Some(LearnAction::Use { source, with, context, no_wait }) => {
            let clients = &session.clients().await?;
            switch(session, clients, &source, with, &context.unwrap_or_default(), no_wait).await
        }
        None => start(session, learn).await,
    }
}

async fn start(session: &mut Session, learn: Learn) -> Result<()> {
    let mut texts = match &learn.gold {
        Some(file) => eval::gold::texts(file).await?,
        None => Vec::new(),
    };
    let clients = &session.clients_for_files().await?;
    if let Some(file) = &learn.gold {
        eval::labelling::store(clients, file, &mut texts, learn.complete).await?;
    }
    let queued = queue(
        clients,
        LearnRequest {
            context: learn.context.unwrap_or_default(),
            seed: learn.seed,
            replace: learn.replace,
            ..Default::default()
        },
    )
    .await?;
    if learn.no_wait {
        show::note(
            "It is queued. `lectern jobs follow` sees it through, and `lectern learn show` gives its scores.",
        );
        return if clients.json { show::json(&LearnResponse { job: Some(queued) }) } else { Ok(()) };
    }
    let (version, listed) = see_through(session, clients, queued).await?;
    if clients.json {
        return show::json(&listed);
    }
    print::trained(&version, &listed)?;
    if listed.in_use.is_some() {
        show::note(
            "`lectern read --with learned FILE` reads with it, and `lectern learn use SOURCE` switches a source to it.",
        );
    }
    Ok(())
}

/// Queues a training.
pub async fn queue(clients: &Clients, wanted: LearnRequest) -> Result<Job> {
    let request = LearnRequest { kb: clients.name.clone(), request_id: request_id(), ..wanted };
    Ok(clients.reader.clone().learn(request).await?.into_inner().job.unwrap_or_default())
}

/// Waits for a training, and gives its version with the others of its context.
pub async fn see_through(
    session: &Session,
    clients: &Clients,
    job: Job,
) -> Result<(LearnedVersion, ListLearnedVersionsResponse)> {
    let job = job::finish(session, clients, &None, "Learning", job).await?;
    job::check_done(&job).context("no version was made, and what was in use goes on")?;
    let Learning { context, version, .. } = job.learning.unwrap_or_default();
    let listed = versions(clients, &context).await?;
    let made = listed.versions.iter().find(|own| own.number == version).cloned();
    Ok((made.context("its version is no longer among the newest")?, listed))
}

/// Says which versions an erasure has retired. If no server would do so, it also trains again.
pub async fn after_erasure(
    session: &Session,
    clients: &Clients,
    erased: &EraseDocumentResponse,
) -> Result<()> {
    if !erased.retired_versions.is_empty() {
        let (versions, numbers) =
            (count(erased.retired_versions.len(), "version"), show::joined(&erased.retired_versions));
        show::note(&format!("Retired {versions} of the learned reader that had learned from it: {numbers}."));
    }
    for id in &erased.learning_job_ids {
        if !session.runs_own_stack() {
            show::note(&format!("It is being trained again. `lectern jobs follow {id}` waits for that."));
            continue;
        }
        let queued =
            Job { id: id.clone(), learning: Some(Learning::default()), segments: 100, ..Job::default() };
        // The erasure is complete whether or not enough is left to learn from.
        match see_through(session, clients, queued).await {
            Ok((version, _)) => show::note(&learning::outcome(&version)),
            Err(error) => show::note(&format!("Warning: {}", show::explained(&error))),
        }
    }
    Ok(())
}

async fn versions(clients: &Clients, context: &str) -> Result<ListLearnedVersionsResponse> {
    let request = ListLearnedVersionsRequest {
        kb: clients.name.clone(),
        context: context.into(),
        ..Default::default()
    };
    Ok(clients.reader.clone().list_learned_versions(request).await?.into_inner())
}

async fn switch(
    session: &Session,
    clients: &Clients,
    name: &str,
    read_with: ReadWith,
    context: &str,
    no_wait: bool,
) -> Result<()> {
    let kb = clients.name.clone();
    let request = GetSourceRequest { kb: kb.clone(), source: name.into() };
    let source = clients.reader.clone().get_source(request).await?.into_inner().source.unwrap_or_default();
    ensure!(
        source.reading.is_some() || !context.is_empty(),
        "no source \"{name}\" is being read; check its name with `lectern document sources`, or pass --context to start reading it"
    );
    let source = Some(learning::switched(source, read_with, context));
    let put =
        clients.reader.clone().put_source(PutSourceRequest { kb, request_id: request_id(), source }).await?;
    let put = put.into_inner();
    if clients.json {
        show::json(&put)?;
    } else {
        out!("The source \"{}\" is now read with {}.", safe(name), learning::readers(read_with))?;
    }
    if put.job_id.is_empty() {
        show::note("There is nothing to read now: it has no documents yet, or was read so already.");
        return Ok(());
    }
    if no_wait {
        show::note("Its documents are queued to be read again. `lectern jobs follow` sees them through.");
        return Ok(());
    }
    let _worker = backlog::own_worker(session, clients, Some(name), Scope::Shared).await?;
    let counts = backlog::wait(clients, Some(name)).await?;
    show::note("Its documents have been read again. `lectern review list` shows what they propose.");
    backlog::check(&counts, Some(name))
}
