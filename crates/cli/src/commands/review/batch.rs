//! Deciding by row number, one command at a time.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use lectern_api::RowKind;
use lectern_api::reviewer::*;
use lectern_logic::name;
use lectern_logic::time::Date;
use lectern_logic::words::capitalised;
use lectern_review_client::text::numbered;
use lectern_review_client::{acts, notes};

use super::seen::Seen;
use super::{all_rows, chosen, ended, graded, note_wait, present, print, rows};
use crate::cli::Decide;
use crate::commands::request_id;
use crate::session::Clients;
use crate::show::{self, count, gutter, out, safe};

/// Carries out one decision on a proposal, and prints the open rows whose grades that changed.
pub async fn run(clients: &Clients, decide: Decide, named: Option<u64>) -> Result<()> {
    let id = chosen(clients, named).await?;
    let proposal = graded(clients, id).await?;
    let seen = Seen::load(clients);
    let before = all_rows(clients, id).await?;
    if named.is_none() {
        refuse_if_another_was_shown(clients, &seen, id).await?;
    }
    if let Decide::Undo { revision } = decide {
        return undo(clients, id, revision.unwrap_or(0)).await;
    }
    if !clients.json {
        out!("{}", print::title(&proposal))?;
    }
    if matches!(decide, Decide::Accept { .. }) {
        refuse_if_changed(clients, &proposal, &seen, &before)?;
    }
    let of = |action: Action| Decision { action: action.into(), ..Decision::default() };
    let each = async |ranges, decision| decide_each(clients, id, ranges, &before, decision).await;
    let done = match decide {
        Decide::Accept { ok: true, .. } => accept_ok(clients, &proposal, &before).await,
        Decide::Accept { rows, shape, declare, .. } => {
            each(rows, Decision { shape: shape.unwrap_or(0), declare, ..of(Action::Accept) }).await
        }
        Decide::Reject { rows, reason } => each(rows, Decision { reason, ..of(Action::Reject) }).await,
        Decide::Reopen { rows } => each(rows, of(Action::Reopen)).await,
        Decide::Edit { row, line } => {
            let old = before.iter().find(|old| old.number == row).map_or("", |old| &old.line);
            let line = acts::in_context_of(old, &line);
            each(vec![row..=row], Decision { line, ..of(Action::Edit) }).await
        }
        Decide::Period { row, words } => {
            let Some(old) = before.iter().find(|old| old.number == row && acts::is_editable(old)) else {
                bail!(
                    "proposal {id} has no row {row} with a line to change; `lectern review show` lists its rows"
                );
            };
            let line = acts::with_period(acts::current_line(old), &words).map_err(anyhow::Error::msg)?;
            each(vec![row..=row], Decision { line, ..of(Action::Edit) }).await
        }
        Decide::End { row, on } => end(clients, id, &before, row, on).await,
        Decide::Rename { from, to, .. } => rename(clients, id, &before, &from, to).await,
        Decide::Apply | Decide::Undo { .. } => apply(clients, id).await,
    };
    let proposal = graded(clients, id).await?;
    let mut after = all_rows(clients, id).await?;
    Seen::record(clients, &proposal, &after);
    let was: BTreeSet<_> = before.iter().map(|row| (row.number, row.version)).collect();
    after.retain(|row| row.state() == RowState::Open && !was.contains(&(row.number, row.version)));
    if !clients.json && !after.is_empty() {
        out!("\nThat changes how these stand:")?;
        gutter::rows(&after)?;
    }
    done?;
    if clients.json { Ok(()) } else { print::next_steps(clients, &proposal) }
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
    let mut changed = seen.changed(proposal, rows);
    changed.retain(|row| row.state() != RowState::Applied);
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

async fn accept_ok(clients: &Clients, proposal: &Proposal, seen: &[Row]) -> Result<()> {
    let accepted = clients.review().accept_ok(request_id(), proposal.id, proposal.version).await?;
    match accepted.rows.as_slice() {
        _ if clients.json => show::json(&accepted),
        [] => Ok(out!("No open row is ok and unflagged, so none was accepted.")?),
        numbers => {
            out!("Accepted {}:", numbered(numbers))?;
            let accepted = seen.iter().filter(|row| numbers.binary_search(&row.number).is_ok());
            gutter::rows(&Vec::from_iter(accepted.cloned()))
        }
    }
}

async fn decide_each(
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
    let request =
        DecideRequest { kb: clients.name.clone(), request_id: request_id(), proposal_id, decisions };
    let decided = clients.reviewer.clone().decide(request).await?.into_inner();
    if clients.json {
        return show::json(&decided);
    }
    let done = format!("{} {}", capitalised(decision.action().as_done()), numbered(&numbers));
    // An open row is shown once it has been graded again.
    if decided.rows.iter().any(|row| row.state() == RowState::Open) {
        return Ok(out!("{done}.")?);
    }
    out!("{done}:")?;
    gutter::rows(&decided.rows)
}

/// With no new name, it makes a namesake.
async fn rename(
    clients: &Clients,
    proposal_id: u64,
    rows: &[Row],
    from: &str,
    to: Option<String>,
) -> Result<()> {
    let in_a_row = |words: &str| {
        let mut identities = rows.iter().flat_map(|row| &row.identities);
        identities.find(|own| own.written == words && name::role(words).is_none()).map(|own| own.name.clone())
    };
    let new_name = match &to {
        Some(words) if name::role(words).is_none() => clients.review().argument(words).await?.to_string(),
        _ => to.clone().unwrap_or_default(),
    };
    let request = RenameRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        proposal_id,
        name: in_a_row(from).unwrap_or_else(|| from.into()),
        new_name,
        namesake: to.is_none(),
        ..RenameRequest::default()
    };
    let renamed = clients.reviewer.clone().rename(request).await?.into_inner();
    if clients.json { show::json(&renamed) } else { Ok(out!("Edited {}.", numbered(&renamed.rows))?) }
}

async fn end(clients: &Clients, proposal_id: u64, seen: &[Row], row: u32, on: Option<Date>) -> Result<()> {
    let request = EndFactRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        proposal_id,
        row,
        version: seen.iter().find(|own| own.number == row).map_or(0, |own| own.version),
        date: on.map(|date| date.to_string()).unwrap_or_default(),
    };
    let ended = clients.reviewer.clone().end_fact(request).await?.into_inner();
    if clients.json {
        return show::json(&ended);
    }
    Ok(out!(
        "Set the periods of {}. Nothing changes until they are accepted and applied.",
        numbered(&ended.rows)
    )?)
}

async fn undo(clients: &Clients, proposal_id: u64, revision: u64) -> Result<()> {
    let undo = clients.review().undo(request_id(), proposal_id, revision).await?;
    if clients.json {
        show::json(&undo)?;
    }
    let remark = "Nothing is undone until these rows are accepted and applied.";
    present(clients, undo.proposal.unwrap_or_default().id, &[remark.into()]).await
}

async fn apply(clients: &Clients, proposal_id: u64) -> Result<()> {
    let queued = clients.review().apply(request_id(), proposal_id).await?;
    let mut application = ended(clients, &queued.id, note_wait).await?;
    if clients.json {
        show::json(&GetApplicationResponse { application: Some(application.clone()) })?;
    } else if !application.applied.is_empty() {
        let applied = RowFilter { state: RowState::Applied.into(), ..RowFilter::default() };
        let mut stored = rows(clients, proposal_id, applied).await?.rows;
        stored.retain(|row| application.applied.binary_search(&row.number).is_ok());
        out!("Applied {} at revision {}:", count(stored.len(), "row"), application.revision)?;
        for row in &stored {
            match (&row.removal, row.kind()) {
                (Some(removal), RowKind::Removes) if removal.evidence_ids.is_empty() => {
                    out!("  removed #{} {}", removal.handle, safe(&removal.line))?
                }
                (Some(removal), RowKind::Removes) => {
                    out!("  {} {}", notes::removing(removal), safe(&removal.line))?
                }
                _ => out!("  #{} {}", row.handle, safe(acts::current_line(row)))?,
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
