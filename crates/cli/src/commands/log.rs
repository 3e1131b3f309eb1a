//! `lectern log`.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use console::style;
use lectern_api::PAGE_SIZE;
use lectern_api::client::is_passing;
use lectern_api::kb::change::Kind;
use lectern_api::kb::*;
use lectern_api::logic::Sentex;
use tonic::{Code, Status};

use crate::cli::Log;
use crate::session::Clients;
use crate::show::{self, count, out, safe};

const RECONNECT: Duration = Duration::from_secs(1);

pub async fn run(clients: &Clients, log: Log) -> Result<()> {
    match log.revision {
        Some(revision) => changes(clients, revision).await,
        None if log.follow => follow(clients, log.after).await,
        None => list(clients, log.limit).await,
    }
}

async fn newest(clients: &Clients) -> Result<KnowledgeBase> {
    let found =
        clients.kb.clone().get_knowledge_base(GetKnowledgeBaseRequest { kb: clients.name.clone() }).await?;
    Ok(found.into_inner().knowledge_base.unwrap_or_default())
}

async fn list(clients: &Clients, limit: u32) -> Result<()> {
    let (mut whole, limit) = (ListRevisionsResponse::default(), limit as usize);
    loop {
        let page_size = (limit - whole.revisions.len()).min(PAGE_SIZE as usize) as i32;
        let request =
            ListRevisionsRequest { kb: clients.name.clone(), page_size, page_token: whole.next_page_token };
        let page = clients.kb.clone().list_revisions(request).await?.into_inner();
        whole.revisions.extend(page.revisions);
        whole.next_page_token = page.next_page_token;
        if whole.next_page_token.is_empty() || whole.revisions.len() >= limit {
            break;
        }
    }
    if clients.json {
        return show::json(&whole);
    }
    whole.revisions.iter().try_for_each(print_heading)?;
    let older = whole.revisions.last().map_or(0, |oldest| oldest.number - 1);
    let more = if older > 0 {
        format!(" A larger -n lists the {} before these.", count(older, "revision"))
    } else {
        String::new()
    };
    show::note(&format!("`lectern log REVISION` shows what one changed.{more}"));
    Ok(())
}

pub async fn changes(clients: &Clients, revision: u64) -> Result<()> {
    let newest = newest(clients).await?.revision;
    ensure!((1..=newest).contains(&revision), "there is no revision {revision}; they run from 1 to {newest}");
    let mut feed = clients
        .kb
        .clone()
        .watch(WatchRequest { kb: clients.name.clone(), after_revision: revision - 1 })
        .await?
        .into_inner();
    let whole = next_revision(&mut feed)
        .await?
        .context("the server ended the stream early; run the command again")?;
    if clients.json { show::json(&whole) } else { print(&whole) }
}

/// Joins a revision's parts, so that a follower that has to resume has shown none of them.
async fn next_revision(feed: &mut tonic::Streaming<WatchResponse>) -> Result<Option<WatchResponse>, Status> {
    let mut changes = Vec::new();
    while let Some(mut part) = feed.message().await? {
        changes.append(&mut part.changes);
        if part.complete {
            return Ok(Some(WatchResponse { changes, ..part }));
        }
    }
    Ok(None)
}

async fn follow(clients: &Clients, after: Option<u64>) -> Result<()> {
    let base = newest(clients).await?;
    let mut request = WatchRequest {
        kb: format!("{}@{}", base.name, base.id),
        after_revision: after.unwrap_or(base.revision),
    };
    show::note(&format!(
        "Following {} from revision {}. Ctrl-C stops it.",
        base.name,
        request.after_revision.saturating_add(1)
    ));
    let mut is_interrupted = false;
    loop {
        let following = async {
            let mut feed = clients.kb.clone().watch(request.clone()).await?.into_inner();
            is_interrupted = false;
            while let Some(whole) = next_revision(&mut feed).await? {
                if clients.json {
                    out!("{}", show::json_line(&whole)?)?
                } else {
                    print(&whole)?
                }
                request.after_revision += 1;
            }
            anyhow::Ok(())
        };
        if let Err(error) = following.await
            && !error
                .downcast_ref()
                .is_some_and(|status: &Status| is_passing(status) || status.code() == Code::ResourceExhausted)
        {
            return Err(error);
        }
        if !std::mem::replace(&mut is_interrupted, true) {
            show::note(&format!(
                "The feed broke off, and will go on after revision {}.",
                request.after_revision
            ));
        }
        tokio::time::sleep(RECONNECT).await;
    }
}

fn print_heading(revision: &Revision) -> Result<()> {
    let counts = revision.counts.unwrap_or_default();
    let figures = [
        (counts.added, "added"),
        (counts.removed, "removed"),
        (counts.restated, "restated"),
        (counts.evidence_added.saturating_sub(counts.added), "more evidence"),
        (if counts.removed > 0 { 0 } else { counts.evidence_withdrawn }, "evidence withdrawn"),
    ];
    let figures: Vec<_> = figures
        .iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, what)| format!("{number} {what}"))
        .collect();
    let note = if revision.note.is_empty() { String::new() } else { format!(": {}", safe(&revision.note)) };
    Ok(out!(
        "{:>5}  {}  {}  {}{note}",
        style(revision.number).bold(),
        style(show::time(revision.time)).dim(),
        safe(&revision.actor),
        figures.join(", ")
    )?)
}

fn print(whole: &WatchResponse) -> Result<()> {
    whole.revision.iter().try_for_each(print_heading)?;
    let kinds = || whole.changes.iter().flat_map(|change| &change.kind);
    // Evidence that comes or goes with its sentex needs no line of its own.
    let with_sentex: HashSet<_> = kinds()
        .filter_map(|kind| {
            if let Kind::Added(sentex) | Kind::Removed(sentex) = kind { sentex.handle() } else { None }
        })
        .collect();
    let line = |sentex: &Sentex| format!("#{} {}", sentex.handle().unwrap_or_default(), safe(&sentex.line));
    for kind in kinds() {
        let (mark, text) = match kind {
            Kind::Added(sentex) => (style("+").green(), line(sentex)),
            Kind::Removed(sentex) => (style("-").red(), line(sentex)),
            Kind::Restated(sentex) => (style("~").yellow(), line(sentex)),
            Kind::EvidenceAdded(piece) | Kind::EvidenceWithdrawn(piece)
                if with_sentex.contains(&piece.handle) =>
            {
                continue;
            }
            Kind::EvidenceAdded(piece) => (style("+").green(), format!("evidence for #{}", piece.handle)),
            Kind::EvidenceWithdrawn(piece) => (style("-").red(), format!("evidence for #{}", piece.handle)),
            Kind::EvidenceMoved(piece) => {
                let document = piece.citation.as_ref().map_or("", |cited| &cited.document);
                (style("~").yellow(), format!("evidence for #{} now cites {}", piece.handle, safe(document)))
            }
            Kind::QuotesErased(erasure) => {
                (style("-").red(), format!("the quotes from {}", safe(&erasure.document)))
            }
        };
        out!("       {mark} {text}")?;
    }
    Ok(())
}
