//! Showing proposals, and what can be done with them next.

use anyhow::Result;
use console::style;
use lectern_api::reviewer::{Proposal, Row, RowCounts};

use crate::session::Clients;
use crate::show::{self, count, gutter, out, safe};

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

pub fn list(proposals: &[Proposal]) -> Result<()> {
    for proposal in proposals {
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
    Ok(())
}

pub fn title(proposal: &Proposal) -> Result<()> {
    Ok(out!("{}", style(format!("Proposal {}: {}", proposal.id, show::document(&proposal.title))).bold())?)
}

pub fn proposal(clients: &Clients, proposal: &Proposal, rows: &[Row], remarks: &[String]) -> Result<()> {
    title(proposal)?;
    gutter::rows(rows)?;
    proposal.coverage.iter().try_for_each(gutter::coverage)?;
    remarks.iter().try_for_each(|remark| out!("\n{}", safe(remark)))?;
    out!("\n{}: {}", count(rows.len(), "line"), gutter::tally(proposal.verdicts.unwrap_or_default()))?;
    next_steps(clients, proposal)
}

/// The commands that make sense now. They name the proposal, since a newer one may arrive meanwhile.
pub fn next_steps(clients: &Clients, proposal: &Proposal) -> Result<()> {
    let counts = proposal.rows.unwrap_or_default();
    let kb = if clients.name == lectern_kb::DEFAULT_KB {
        String::new()
    } else {
        format!(" --kb {}", safe(&clients.name))
    };
    let bulk = format!("accept the {} with ✓ and no flag", count(proposal.bulk_acceptable, "row"));
    let steps = [
        (counts.open > 0, "reject ROW…", "reject what the quote does not say".to_owned()),
        (proposal.bulk_acceptable > 0, "accept --ok", bulk),
        (counts.open > 0, "accept ROW…", "accept rows by number".into()),
        (
            counts.accepted > 0 || counts.applied == 0 && counts.open > 0,
            "apply",
            "store what is accepted".into(),
        ),
    ];
    let steps: Vec<_> = steps.into_iter().filter(|(applies, ..)| *applies).collect();
    if counts.open > 0 {
        out!("\n{}", style("✓ means only that a line fits the vocabulary, not that it is true.").dim())?;
    }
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

pub fn numbered(rows: &[u32]) -> String {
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
