//! The review commands that only look.

use anyhow::Result;
use console::style;
use lectern_api::reviewer::{
    ListCountsRequest, ListProposalsRequest, ListRowsResponse, Row, RowFilter, RowState,
};

use super::seen::Seen;
use super::{all_pages, graded, print, rows};
use crate::session::Clients;
use crate::show::{self, gutter, out, safe};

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

pub async fn show(clients: &Clients, id: u64, filter: RowFilter) -> Result<()> {
    let (proposal, is_filtered) = (graded(clients, id).await?, filter != RowFilter::default());
    let found = rows(clients, id, filter).await?;
    if is_filtered {
        Seen::update(clients, &proposal, &found.rows)
    } else {
        Seen::record(clients, &proposal, &found.rows)
    }
    match (clients.json, is_filtered) {
        (true, _) => show::json(&found),
        (false, false) => print::proposal(clients, &proposal, &found.rows, &[]),
        (false, true) => {
            print::title(&proposal)?;
            gutter::rows(&found.rows)?;
            Ok(out!("\n{} of its {} rows.", found.rows.len(), proposal.rows.unwrap_or_default().total())?)
        }
    }
}

pub fn print_by_proposal(rows: &[Row]) -> Result<()> {
    for run in rows.chunk_by(|a, b| a.proposal_id == b.proposal_id) {
        out!("\n{}", style(format!("Proposal {}", run[0].proposal_id)).bold())?;
        gutter::rows(run)?;
    }
    Ok(())
}

pub async fn queue(clients: &Clients, mut filter: RowFilter, limit: u16) -> Result<()> {
    if filter.state() == RowState::Unspecified {
        filter.set_state(RowState::Open);
    }
    let (mut rows, more) = clients.desk().stretch(0, &filter, 0, false, limit.into()).await?;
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

pub async fn counts(clients: &Clients, first_day: String, last_day: String) -> Result<()> {
    let request = ListCountsRequest { kb: clients.name.clone(), first_day, last_day, ..Default::default() };
    let found = all_pages!(clients.reviewer, list_counts, request, counts);
    if clients.json {
        return show::json(&found);
    }
    for counts in &found.counts {
        let named = [&counts.day, &counts.source, &counts.model].into_iter().filter(|name| !name.is_empty());
        out!("{}", style(Vec::from_iter(named.map(|name| safe(name))).join("  ")).bold())?;
        show::field(
            "proposed",
            &format!(
                "{}   ({})",
                gutter::tally(counts.verdicts.unwrap_or_default()),
                show::count(counts.coinages, "coinage")
            ),
        )?;
        show::field(
            "decided",
            &format!(
                "{} accepted ({} in bulk), {} rejected, {} edited, {} reopened, {} added, {} remembered",
                counts.accepted,
                counts.accepted_in_bulk,
                counts.rejected,
                counts.edited,
                counts.reopened,
                counts.added,
                counts.remembered
            ),
        )?;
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
