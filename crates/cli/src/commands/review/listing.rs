//! The review commands that only look.

use anyhow::Result;
use console::style;
use lectern_api::reviewer::{
    Counts, ListCountsRequest, ListProposalsRequest, ListRowsRequest, ListRowsResponse, Row, RowFilter,
    RowState,
};

use super::seen::Seen;
use super::{all_pages, graded, print, rows};
use crate::session::Clients;
use crate::show::{self, bold, gutter, out};

/// Lists the proposals, newest first.
pub async fn proposals(clients: &Clients) -> Result<()> {
    let request = ListProposalsRequest { kb: clients.name.clone(), ..Default::default() };
    let found = all_pages!(clients.reviewer, list_proposals, request, proposals);
    if clients.json {
        return show::json(&found);
    }
    print::list(&found.proposals)?;
    if found.proposals.is_empty() {
        show::note("There is no proposal yet; `lectern read FILE` makes one.");
    }
    Ok(())
}

/// Prints a proposal's matching rows, and records that they were seen.
pub async fn show(clients: &Clients, id: u64, filter: RowFilter) -> Result<()> {
    let proposal = graded(clients, id).await?;
    let is_filtered = filter != RowFilter::default();
    let found = rows(clients, id, filter).await?;
    if is_filtered {
        Seen::update(clients, &proposal, &found.rows)
    } else {
        Seen::record(clients, &proposal, &found.rows)
    }
    if clients.json {
        return show::json(&found);
    }
    if !is_filtered {
        return print::proposal(clients, &proposal, &found.rows, &[]);
    }
    out!("{}", print::title(&proposal))?;
    gutter::rows(&found.rows)?;
    Ok(out!("\n{} of its {} rows.", found.rows.len(), proposal.rows.unwrap_or_default().total())?)
}

/// Prints rows of several proposals, each run under its proposal's number.
pub fn print_by_proposal(rows: &[Row]) -> Result<()> {
    for run in rows.chunk_by(|a, b| a.proposal_id == b.proposal_id) {
        out!("\n{}", style(format!("Proposal {}", run[0].proposal_id)).bold())?;
        gutter::rows(run)?;
    }
    Ok(())
}

/// Prints the first matching rows of every proposal. Unless the filter names a state, those are the open
/// ones.
pub async fn queue(clients: &Clients, mut filter: RowFilter, teaching: bool, limit: u16) -> Result<()> {
    if filter.state() == RowState::Unspecified {
        filter.set_state(RowState::Open);
    }
    let (kb, page_size) = (clients.name.clone(), limit.into());
    let request =
        ListRowsRequest { kb, filter: Some(filter.clone()), teaching, page_size, ..Default::default() };
    let page = clients.reviewer.clone().list_rows(request).await?.into_inner();
    let (mut rows, more) = (page.rows, !page.next_page_token.is_empty());
    if clients.json {
        return show::json(&ListRowsResponse { rows, next_page_token: String::new() });
    }
    if filter.line.is_empty() {
        lectern_review_client::batches::one_for_each_line(&mut rows);
    }
    print_by_proposal(&rows)?;
    if rows.iter().any(|row| row.same_line > 0) {
        show::note(
            "`lectern review accept-all --line LINE` and `reject-all` decide a line wherever it waits.",
        );
    }
    if more || rows.is_empty() {
        show::note(if more { "There are more; --limit shows up to 1,000." } else { "No row is like that." });
    }
    Ok(())
}

/// Prints the verdicts and decisions of each day, source and model.
pub async fn counts(clients: &Clients, first_day: String, last_day: String) -> Result<()> {
    let request = ListCountsRequest { kb: clients.name.clone(), first_day, last_day, ..Default::default() };
    let found = all_pages!(clients.reviewer, list_counts, request, counts);
    if clients.json {
        return show::json(&found);
    }
    for counts in &found.counts {
        let named = [&counts.day, &counts.source, &counts.model].into_iter().filter(|name| !name.is_empty());
        out!("{}", bold(&Vec::from_iter(named.cloned()).join("  ")))?;
        let verdicts = gutter::tally(counts.verdicts.unwrap_or_default());
        show::field("proposed", &format!("{verdicts}   ({})", show::count(counts.coinages, "coinage")))?;
        let Counts { accepted, accepted_in_bulk, rejected, edited, reopened, added, remembered, .. } = counts;
        let decided = format!(
            "{accepted} accepted ({accepted_in_bulk} in bulk), {rejected} rejected, {edited} edited, {reopened} reopened, {added} added, {remembered} remembered"
        );
        show::field("decided", &decided)?;
        if let Some((median, longest)) = counts.median_time_to_decision.zip(counts.longest_time_to_decision) {
            let [median, longest] =
                [median, longest].map(|time| jiff::SignedDuration::from_secs(time.seconds));
            show::field("waited", &format!("{median:#} at the median, {longest:#} at most"))?;
        }
    }
    if found.counts.is_empty() {
        show::note("Nothing was proposed or decided on those days.");
    }
    Ok(())
}
