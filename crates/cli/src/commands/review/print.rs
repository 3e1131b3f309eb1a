//! Showing proposals, and what can be done with them next.

use anyhow::Result;
use console::style;
use lectern_api::reviewer::{Proposal, Row};
use lectern_review_client::notes::states;

use crate::session::Clients;
use crate::show::{self, count, gutter, out, safe};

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
    let kb = if clients.name == lectern_api::DEFAULT_KB {
        String::new()
    } else {
        format!(" --kb {}", safe(&clients.name))
    };
    let bulk = format!("accept the {} with ✓ and no flag", count(proposal.bulk_acceptable, "row"));
    let steps = [
        (counts.open > 0, "", "decide row by row, with one key each".to_owned()),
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
    if proposal.whole && counts.open > 0 {
        out!("\nIt goes in whole or not at all.")?;
    }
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
