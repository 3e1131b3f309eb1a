//! Showing proposals, and what can be done with them next.

use anyhow::Result;
use console::style;
use lectern_api::reviewer::{Proposal, Row};
use lectern_review_client::notes::states;

use crate::session::Clients;
use crate::show::{self, count, gutter, out, safe};

/// Prints each proposal's title and counts.
pub fn list(proposals: &[Proposal]) -> Result<()> {
    for proposal in proposals {
        let title = style(show::document(&proposal.title)).bold();
        out!("{:>3}  {title}  {}", proposal.id, style(show::time(proposal.create_time)).dim())?;
        out!("     {}", counts(proposal))?;
    }
    Ok(())
}

/// Gives how many of a proposal's rows have each verdict, and how many are in each state.
pub fn counts(proposal: &Proposal) -> String {
    let verdicts = gutter::tally(proposal.verdicts.unwrap_or_default());
    format!("{verdicts}   ({})", states(proposal.rows.unwrap_or_default()))
}

/// Gives a proposal's number and title, in bold.
pub fn title(proposal: &Proposal) -> String {
    style(format!("Proposal {}: {}", proposal.id, show::document(&proposal.title))).bold().to_string()
}

/// Prints a whole proposal: its rows, what was not read, the remarks, and what can be done next.
pub fn proposal(clients: &Clients, proposal: &Proposal, rows: &[Row], remarks: &[String]) -> Result<()> {
    out!("{}", title(proposal))?;
    gutter::rows(rows)?;
    proposal.coverage.iter().try_for_each(gutter::coverage)?;
    remarks.iter().try_for_each(|remark| out!("\n{}", safe(remark)))?;
    out!("\n{}: {}", count(rows.len(), "line"), gutter::tally(proposal.verdicts.unwrap_or_default()))?;
    next_steps(clients, proposal)
}

/// Prints the commands that make sense now. They name the proposal, since a newer one may arrive meanwhile.
pub fn next_steps(clients: &Clients, proposal: &Proposal) -> Result<()> {
    let counts = proposal.rows.unwrap_or_default();
    let kb = if clients.name == lectern_api::DEFAULT_KB {
        String::new()
    } else {
        format!(" --kb {}", safe(&clients.name))
    };
    let bulk = format!("accept the {} with ✓ and no flag", count(proposal.bulk_acceptable, "row"));
    let can_apply = counts.accepted > 0 || counts.applied == 0 && counts.open > 0;
    let mut steps = vec![
        (counts.open > 0, "", "decide row by row, with one key each"),
        (counts.open > 0, "reject ROW…", "reject what the quote does not say"),
        (proposal.bulk_acceptable > 0, "accept --ok", bulk.as_str()),
        (counts.open > 0, "accept ROW…", "accept rows by number"),
        (can_apply, "apply", "store what is accepted"),
    ];
    steps.retain(|(applies, ..)| *applies);
    if proposal.whole && counts.open > 0 {
        out!("\nIt goes in whole or not at all.")?;
    }
    if counts.open > 0 {
        out!("\n{}", style("✓ means only that a line fits the vocabulary, not that it is true.").dim())?;
    }
    let next = if steps.is_empty() { "" } else { " Next:" };
    out!("\nProposal {} has {}.{next}", proposal.id, states(counts))?;
    for (_, command, purpose) in steps {
        let command = format!("lectern review -p {}{kb} {command:<11}", proposal.id);
        out!("  {}  {}", style(command).bold(), style(purpose).dim())?;
    }
    Ok(())
}
