//! `lectern review`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use console::style;
use lectern_api::reviewer::*;

use super::{all_pages, request_id};
use crate::cli::Review;
use crate::session::Clients;
use crate::show::{self, count, gutter, out, safe};

const POLL: Duration = Duration::from_millis(40);
const SLOW: Duration = Duration::from_secs(5);

pub async fn run(clients: &Clients, action: Review, proposal: Option<u64>) -> Result<()> {
    if let Review::List = action {
        return list(clients).await;
    }
    let id = match proposal {
        Some(id) => id,
        None => newest(clients).await?.context("there is no proposal yet; `lectern read FILE` makes one")?,
    };
    let proposal = graded(clients, id).await?;
    match action {
        Review::List | Review::Show if clients.json => {
            return show::json(&rows(clients, id, Vec::new()).await?);
        }
        Review::List | Review::Show => return print(clients, &proposal, &[]).await,
        Review::Accept { ok: true, .. } => accept_ok(clients, id).await?,
        Review::Accept { rows, shape, .. } => {
            decide(
                clients,
                id,
                rows,
                Decision { action: Action::Accept.into(), shape: shape.unwrap_or(0), ..Decision::default() },
            )
            .await?
        }
        Review::Reject { rows, reason } => {
            decide(
                clients,
                id,
                rows,
                Decision { action: Action::Reject.into(), reason, ..Decision::default() },
            )
            .await?
        }
        Review::Apply => apply(clients, id).await?,
    }
    let proposal = graded(clients, id).await?;
    if clients.json { Ok(()) } else { print_next(clients, &proposal) }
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
pub async fn graded(clients: &Clients, proposal_id: u64) -> Result<Proposal> {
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

fn states(counts: RowCounts) -> String {
    let all = [
        (counts.open, "open"),
        (counts.accepted, "accepted"),
        (counts.rejected, "rejected"),
        (counts.applying, "being stored"),
        (counts.applied, "stored"),
    ];
    all.iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, state)| format!("{number} {state}"))
        .collect::<Vec<_>>()
        .join(", ")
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
    for proposal in &found.proposals {
        out!(
            "{:>3}  {}  {}",
            proposal.id,
            style(show::document(&proposal.title)).bold(),
            style(show::time(proposal.create_time)).dim()
        )?;
        out!(
            "     {}   ({})",
            gutter::tally(proposal.verdicts.unwrap_or_default()),
            states(proposal.rows.unwrap_or_default())
        )?;
    }
    if found.proposals.is_empty() {
        show::note("There is no proposal yet; `lectern read FILE` makes one.");
    }
    Ok(())
}

pub async fn print(clients: &Clients, proposal: &Proposal, remarks: &[String]) -> Result<()> {
    let rows = rows(clients, proposal.id, Vec::new()).await?.rows;
    out!("{}", style(format!("Proposal {}: {}", proposal.id, show::document(&proposal.title))).bold())?;
    gutter::rows(&rows)?;
    proposal.coverage.iter().try_for_each(gutter::coverage)?;
    remarks.iter().try_for_each(|remark| out!("\n{remark}"))?;
    out!("\n{}: {}", count(rows.len(), "line"), gutter::tally(proposal.verdicts.unwrap_or_default()))?;
    print_next(clients, proposal)
}

/// The commands that make sense now. They name the proposal, since a newer one may arrive meanwhile.
fn print_next(clients: &Clients, proposal: &Proposal) -> Result<()> {
    let counts = proposal.rows.unwrap_or_default();
    let kb = if clients.name == lectern_kb::DEFAULT_KB {
        String::new()
    } else {
        format!(" --kb {}", safe(&clients.name))
    };
    let bulk = format!("accept the {} that are ok and unflagged", count(proposal.bulk_acceptable, "row"));
    let steps = [
        (
            counts.open > 0,
            "reject ROW…",
            "reject what the quote does not say: ✓ means only that the line fits the vocabulary".to_owned(),
        ),
        (
            proposal.bulk_acceptable > 0,
            "accept --ok",
            if proposal.bulk_acceptable == 1 {
                "accept the one row that is ok and unflagged".into()
            } else {
                bulk
            },
        ),
        (counts.open > 0, "accept ROW…", "accept rows by number".into()),
        (
            counts.accepted > 0 || counts.applied == 0 && counts.open > 0,
            "apply",
            "store what is accepted".into(),
        ),
    ];
    let steps: Vec<_> = steps.into_iter().filter(|(applies, ..)| *applies).collect();
    out!(
        "\nProposal {} has {}.{}",
        proposal.id,
        states(counts),
        if steps.is_empty() { "" } else { " Next:" }
    )?;
    for (_, command, purpose) in steps {
        out!(
            "  {}  {}",
            style(format!("lectern review -p {}{kb} {command:<11}", proposal.id)).bold(),
            style(purpose).dim()
        )?;
    }
    Ok(())
}

fn numbered(rows: &[u32]) -> String {
    let noun = if rows.len() == 1 { "row" } else { "rows" };
    let run = |run: &[u32]| {
        if let [first, _, .., last] = run {
            format!("{first}-{last}")
        } else {
            run.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
        }
    };
    format!("{noun} {}", rows.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", "))
}

async fn accept_ok(clients: &Clients, proposal_id: u64) -> Result<()> {
    let request = AcceptOkRequest { kb: clients.name.clone(), request_id: request_id(), proposal_id };
    let accepted = clients.reviewer.clone().accept_ok(request).await?.into_inner();
    match accepted.rows.as_slice() {
        _ if clients.json => show::json(&accepted),
        [] => Ok(out!("No open row is ok and unflagged, so none was accepted.")?),
        rows => Ok(out!("Accepted {}.", numbered(rows))?),
    }
}

async fn decide(
    clients: &Clients,
    proposal_id: u64,
    ranges: Vec<RangeInclusive<u32>>,
    decision: Decision,
) -> Result<()> {
    let numbers = Vec::from_iter(ranges.into_iter().flatten().collect::<BTreeSet<_>>());
    let seen = rows(clients, proposal_id, numbers.clone()).await?.rows;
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
        out!("Stored {} at revision {}:", count(stored.len(), "line"), application.revision)?;
        for row in &stored {
            out!(
                "  #{} {}",
                row.handle,
                safe(
                    row.grade
                        .iter()
                        .flat_map(|grade| &grade.chosen)
                        .next()
                        .map_or(&row.line, |chosen| &chosen.line)
                )
            )?;
        }
        out!("`lectern why {}` shows a line's evidence.", stored.first().map_or(0, |row| row.handle))?;
    }
    if !application.error.is_empty() {
        bail!("nothing was stored, and the rows are still accepted: {}", application.error);
    }
    if !application.returned.is_empty() {
        application.returned.sort_unstable();
        graded(clients, proposal_id).await?;
        bail!(
            "the knowledge base refused {}; `lectern review -p {proposal_id} show` gives the reason, and they are open again",
            numbered(&application.returned)
        );
    }
    Ok(())
}
