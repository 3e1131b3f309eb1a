//! `lectern review`: looking at proposals, deciding on their rows, and storing those that are accepted.
//!
//! Say that `lectern review show` has printed row 3 as `✓   3  (worksFor Ada Acme)`. `lectern review accept 3` first
//! makes sure that the row is still as it was shown (`seen`), and then sends the decision (`batch`).
//! `lectern review apply` waits for the review worker to store the line, and prints its handle.

mod across;
mod batch;
mod effects;
mod interactive;
mod listing;
mod print;
mod screen;
mod seen;

use std::io::IsTerminal;
use std::time::Duration;

use anyhow::{Context, Result};
use lectern_api::reviewer::{
    Action, Application, ListProposalsRequest, ListRowsRequest, ListRowsResponse, Proposal, Row, RowFilter,
};
use seen::Seen;

use super::all_pages;
use crate::cli::Review;
use crate::session::Clients;
use crate::show;

const SLOW: Duration = Duration::from_secs(5);

/// Runs one subcommand of `lectern review`. With none, it goes row by row at a terminal, and otherwise shows
/// the proposal.
pub async fn run(clients: &Clients, action: Option<Review>, named: Option<u64>) -> Result<()> {
    let is_attended = !clients.json && std::io::stdin().is_terminal() && std::io::stdout().is_terminal();
    match action {
        Some(other)
            if named.is_some()
                && !matches!(other, Review::Show(_) | Review::Preview { .. } | Review::Decide(_)) =>
        {
            anyhow::bail!("this covers every proposal; leave out -p, or use `lectern review show` for one")
        }
        None if is_attended => interactive::run(clients, named).await,
        None => listing::show(clients, chosen(clients, named).await?, RowFilter::default()).await,
        Some(Review::List) => listing::proposals(clients).await,
        Some(Review::Show(filter)) => {
            listing::show(
                clients,
                chosen(clients, named).await?,
                with_its_document(clients, filter.into()).await?,
            )
            .await
        }
        Some(Review::Preview { row }) => effects::show(clients, chosen(clients, named).await?, row).await,
        Some(Review::Queue { filter, teaching, limit }) => {
            listing::queue(clients, with_its_document(clients, filter.into()).await?, teaching, limit).await
        }
        Some(Review::Counts { from, to }) => {
            listing::counts(clients, from.unwrap_or_default(), to.unwrap_or_default()).await
        }
        Some(Review::AcceptAll(wanted)) => across::decide(clients, Action::Accept, wanted).await,
        Some(Review::RejectAll(wanted)) => across::decide(clients, Action::Reject, wanted).await,
        Some(Review::ApplyAll { source }) => across::apply(clients, source).await,
        Some(Review::UndoBatch { batch }) => across::undo(clients, batch).await,
        Some(Review::Decide(decision)) => batch::run(clients, decision, named).await,
    }
}

/// Shows a proposal that has just been made. Waiting for its grades lets the next command decide on it at once.
pub async fn present(clients: &Clients, id: u64, remarks: &[String]) -> Result<()> {
    let proposal = graded(clients, id).await?;
    let rows = all_rows(clients, id).await?;
    Seen::record(clients, &proposal, &rows);
    if clients.json { Ok(()) } else { print::proposal(clients, &proposal, &rows, remarks) }
}

/// Gives the id of the proposal that is named, or else of the newest.
async fn chosen(clients: &Clients, named: Option<u64>) -> Result<u64> {
    if let Some(id) = named {
        return Ok(id);
    }
    let request = ListProposalsRequest { kb: clients.name.clone(), page_size: 1, ..Default::default() };
    let newest = clients.reviewer.clone().list_proposals(request).await?.into_inner().proposals.pop();
    Ok(newest.context("there is no proposal yet; `lectern read FILE` makes one")?.id)
}

fn note_wait(fault: &str) {
    let cause =
        if fault.is_empty() { "if none is running, `lectern work reviewer` starts one" } else { fault };
    show::note(&format!("Waiting for the review worker: {cause}"));
}

/// Gives the proposal, once the worker has caught up with it.
async fn graded(clients: &Clients, id: u64) -> Result<Proposal> {
    let (mut proposal, is_settled) = clients.review().settled(id, SLOW).await?;
    if !is_settled {
        note_wait(&proposal.grading_error);
        (proposal, _) = clients.review().settled(id, Duration::MAX).await?;
    }
    if !proposal.grading_error.is_empty() {
        show::note(&format!("Proposal {id} could not be graded: {}", proposal.grading_error));
    }
    Ok(proposal)
}

/// Waits for an application to end. If that is slow, `note` is told of any fault that holds it up.
async fn ended(clients: &Clients, id: &str, note: impl Fn(&str)) -> Result<Application> {
    let application = clients.review().application(id, SLOW).await?;
    if application.ended {
        return Ok(application);
    }
    note(&application.error);
    Ok(clients.review().application(id, Duration::MAX).await?)
}

async fn all_rows(clients: &Clients, proposal_id: u64) -> Result<Vec<Row>> {
    Ok(rows(clients, proposal_id, RowFilter::default()).await?.rows)
}

async fn rows(clients: &Clients, proposal_id: u64, filter: RowFilter) -> Result<ListRowsResponse> {
    let request =
        ListRowsRequest { kb: clients.name.clone(), proposal_id, filter: Some(filter), ..Default::default() };
    Ok(all_pages!(clients.reviewer, list_rows, request, rows))
}

/// Puts a document's id in the place of its file's name. A synced file's id may be that very name.
async fn with_its_document(clients: &Clients, mut filter: RowFilter) -> Result<RowFilter> {
    if let Ok(path) = std::fs::canonicalize(&filter.document) {
        let found = super::document::find(clients, &filter.document).await?;
        filter.document = found.map_or_else(|| path.display().to_string(), |own| own.id);
    }
    Ok(filter)
}
