//! `lectern review`.

mod print;
mod seen;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use lectern_api::reviewer::*;
use print::numbered;
use seen::Seen;

use super::{all_pages, request_id};
use crate::cli::Review;
use crate::session::Clients;
use crate::show::{self, count, gutter, out, safe};

const POLL: Duration = Duration::from_millis(40);
const SLOW: Duration = Duration::from_secs(5);

pub async fn run(clients: &Clients, action: Review, named: Option<u64>) -> Result<()> {
    if let Review::List = action {
        return list(clients).await;
    }
    let id = match named {
        Some(id) => id,
        None => newest(clients).await?.context("there is no proposal yet; `lectern read FILE` makes one")?,
    };
    let (proposal, seen) = (graded(clients, id).await?, Seen::load(clients));
    let before = rows(clients, id, Vec::new()).await?;
    if let Review::Show = action {
        Seen::record(clients, &proposal, &before.rows);
        return if clients.json {
            show::json(&before)
        } else {
            print::proposal(clients, &proposal, &before.rows, &[])
        };
    }
    if named.is_none() {
        refuse_if_another_was_shown(clients, &seen, id).await?;
    }
    if !clients.json {
        print::title(&proposal)?;
    }
    if matches!(action, Review::Accept { .. }) {
        refuse_if_changed(clients, &proposal, &seen, &before.rows)?;
    }
    let decision = |action: Action| Decision { action: action.into(), ..Decision::default() };
    let done = match action {
        Review::Accept { ok: true, .. } => accept_ok(clients, &proposal, &before.rows).await,
        Review::Accept { rows, shape, .. } => {
            decide(
                clients,
                id,
                rows,
                &before.rows,
                Decision { shape: shape.unwrap_or(0), ..decision(Action::Accept) },
            )
            .await
        }
        Review::Reject { rows, reason } => {
            decide(clients, id, rows, &before.rows, Decision { reason, ..decision(Action::Reject) }).await
        }
        _ => apply(clients, id).await,
    };
    let (proposal, after) = (graded(clients, id).await?, rows(clients, id, Vec::new()).await?.rows);
    Seen::record(clients, &proposal, &after);
    let was: BTreeSet<_> = before.rows.iter().map(|row| (row.number, row.version)).collect();
    let regraded: Vec<_> = after
        .into_iter()
        .filter(|row| row.state() == RowState::Open && !was.contains(&(row.number, row.version)))
        .collect();
    if !clients.json && !regraded.is_empty() {
        out!("\nThat changes how these stand:")?;
        gutter::rows(&regraded)?;
    }
    done?;
    if clients.json { Ok(()) } else { print::next_steps(clients, &proposal) }
}

/// Shows a proposal that a job has just made. Waiting for its grades lets the next command decide on it at once.
pub async fn present(clients: &Clients, id: u64, remarks: &[String]) -> Result<()> {
    let (proposal, rows) = (graded(clients, id).await?, rows(clients, id, Vec::new()).await?.rows);
    Seen::record(clients, &proposal, &rows);
    if clients.json { Ok(()) } else { print::proposal(clients, &proposal, &rows, remarks) }
}

async fn refuse_if_another_was_shown(clients: &Clients, seen: &Seen, newest: u64) -> Result<()> {
    if !(1..newest).contains(&seen.proposal) {
        return Ok(());
    }
    let shown = graded(clients, seen.proposal).await?;
    if seen.is_of(&shown) && shown.rows.is_some_and(|rows| rows.open + rows.accepted > 0) {
        bail!(
            "proposal {newest} is the newest, but you last looked at {0}; say which with -p {0} or -p {newest}",
            shown.id
        );
    }
    Ok(())
}

fn refuse_if_changed(clients: &Clients, proposal: &Proposal, seen: &Seen, rows: &[Row]) -> Result<()> {
    let changed = Vec::from_iter(
        seen.changed(proposal, rows).into_iter().filter(|row| row.state() != RowState::Applied),
    );
    if changed.is_empty() {
        return Ok(());
    }
    if !clients.json {
        gutter::rows(&changed)?;
    }
    Seen::record(clients, proposal, rows);
    bail!(
        "nothing was accepted, because these changed after you last saw them: {}; look, and run the command again",
        numbered(&Vec::from_iter(changed.iter().map(|row| row.number)))
    )
}

async fn newest(clients: &Clients) -> Result<Option<u64>> {
    let request = ListProposalsRequest { kb: clients.name.clone(), page_size: 1, page_token: String::new() };
    Ok(clients
        .reviewer
        .clone()
        .list_proposals(request)
        .await?
        .into_inner()
        .proposals
        .first()
        .map(|proposal| proposal.id))
}

/// Paces a wait for the review worker, and says so once if it is long.
struct Wait(Option<Instant>);

impl Wait {
    fn new() -> Self {
        Self(Some(Instant::now()))
    }

    async fn pause(&mut self, fault: &str) {
        if self.0.take_if(|began| began.elapsed() > SLOW).is_some() {
            show::note(&format!(
                "Waiting for the review worker: {}",
                if fault.is_empty() {
                    "if none is running, `lectern work reviewer` starts one"
                } else {
                    fault
                }
            ));
        }
        tokio::time::sleep(if self.0.is_some() { POLL } else { POLL * 10 }).await;
    }
}

/// The proposal, once the worker has caught up with it.
async fn graded(clients: &Clients, proposal_id: u64) -> Result<Proposal> {
    let mut wait = Wait::new();
    loop {
        let request = GetProposalRequest { kb: clients.name.clone(), proposal_id };
        let proposal =
            clients.reviewer.clone().get_proposal(request).await?.into_inner().proposal.unwrap_or_default();
        if !proposal.grading && proposal.rows.unwrap_or_default().applying == 0 {
            if !proposal.grading_error.is_empty() {
                show::note(&format!(
                    "Proposal {proposal_id} could not be graded: {}",
                    proposal.grading_error
                ));
            }
            return Ok(proposal);
        }
        wait.pause(&proposal.grading_error).await;
    }
}

async fn rows(clients: &Clients, proposal_id: u64, numbers: Vec<u32>) -> Result<ListRowsResponse> {
    Ok(all_pages!(
        clients.reviewer,
        list_rows,
        ListRowsRequest { kb: clients.name.clone(), proposal_id, numbers, ..ListRowsRequest::default() },
        rows
    ))
}

async fn list(clients: &Clients) -> Result<()> {
    let found = all_pages!(
        clients.reviewer,
        list_proposals,
        ListProposalsRequest { kb: clients.name.clone(), ..ListProposalsRequest::default() },
        proposals
    );
    if clients.json {
        return show::json(&found);
    }
    print::list(&found.proposals)?;
    if found.proposals.is_empty() {
        show::note("There is no proposal yet; `lectern read FILE` makes one.");
    }
    Ok(())
}

async fn accept_ok(clients: &Clients, proposal: &Proposal, seen: &[Row]) -> Result<()> {
    let request = AcceptOkRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        proposal_id: proposal.id,
        version: proposal.version,
    };
    let accepted = clients.reviewer.clone().accept_ok(request).await?.into_inner();
    match accepted.rows.as_slice() {
        _ if clients.json => show::json(&accepted),
        [] => Ok(out!("No open row is ok and unflagged, so none was accepted.")?),
        numbers => {
            out!("Accepted {}:", numbered(numbers))?;
            gutter::rows(&Vec::from_iter(
                seen.iter().filter(|row| numbers.binary_search(&row.number).is_ok()).cloned(),
            ))
        }
    }
}

async fn decide(
    clients: &Clients,
    proposal_id: u64,
    ranges: Vec<RangeInclusive<u32>>,
    seen: &[Row],
    decision: Decision,
) -> Result<()> {
    let numbers = Vec::from_iter(ranges.into_iter().flatten().collect::<BTreeSet<_>>());
    let version = |number: u32| seen.iter().find(|row| row.number == number).map_or(0, |row| row.version);
    let decisions =
        numbers.iter().map(|&row| Decision { row, version: version(row), ..decision.clone() }).collect();
    let decided = clients
        .reviewer
        .clone()
        .decide(DecideRequest { kb: clients.name.clone(), request_id: request_id(), proposal_id, decisions })
        .await?
        .into_inner();
    if clients.json {
        return show::json(&decided);
    }
    out!(
        "{} {}:",
        if decision.action() == Action::Accept { "Accepted" } else { "Rejected" },
        numbered(&numbers)
    )?;
    gutter::rows(&decided.rows)
}

async fn apply(clients: &Clients, proposal_id: u64) -> Result<()> {
    let request = ApplyRequest { kb: clients.name.clone(), request_id: request_id(), proposal_id };
    let (mut application, mut wait) = (
        clients.reviewer.clone().apply(request).await?.into_inner().application.unwrap_or_default(),
        Wait::new(),
    );
    while !application.ended {
        wait.pause(&application.error).await;
        let request = GetApplicationRequest { kb: clients.name.clone(), application_id: application.id };
        application = clients
            .reviewer
            .clone()
            .get_application(request)
            .await?
            .into_inner()
            .application
            .unwrap_or_default();
    }
    if clients.json {
        show::json(&GetApplicationResponse { application: Some(application.clone()) })?;
    } else if !application.applied.is_empty() {
        let stored = rows(clients, proposal_id, application.applied.clone()).await?.rows;
        out!("Applied {} at revision {}:", count(stored.len(), "row"), application.revision)?;
        for row in &stored {
            let chosen = row
                .grade
                .iter()
                .flat_map(|grade| &grade.chosen)
                .next()
                .map_or(&row.line, |chosen| &chosen.line);
            match row.removal.as_ref().filter(|_| row.line.is_empty()) {
                Some(removal) => out!("  removed #{} {}", removal.handle, safe(&removal.line))?,
                None => out!("  #{} {}", row.handle, safe(chosen))?,
            }
        }
        if let Some(added) = stored.iter().find(|row| !row.line.is_empty()) {
            out!("`lectern why {}` shows a line's evidence.", added.handle)?;
        }
    }
    if !application.error.is_empty() {
        bail!("nothing was stored, and the rows are still accepted: {}", application.error);
    }
    if !application.returned.is_empty() {
        application.returned.sort_unstable();
        bail!(
            "the knowledge base refused {}; `lectern review -p {proposal_id} show` gives the reason, and they are open again",
            numbered(&application.returned)
        );
    }
    Ok(())
}
