//! Deciding and applying across proposals.

use anyhow::{Result, bail, ensure};
use lectern_api::reviewer::{Action, RowFilter};
use lectern_logic::words::capitalised;
use lectern_review_client::batches;

use super::{ended, listing, note_wait, present};
use crate::cli::Across;
use crate::commands::request_id;
use crate::confirm;
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, count, out};

/// Shows a sample of the matching rows of every proposal and then, once that is confirmed, decides them all.
pub async fn decide(clients: &Clients, action: Action, across: Across) -> Result<()> {
    let client = clients.review();
    let filter = super::with_its_document(clients, RowFilter::from(across.filter)).await?;
    let preview = client.preview_batch(&filter, action).await?;
    let described = batches::described(&preview, action);
    if clients.json {
        show::json(&preview)?;
    } else {
        listing::print_by_proposal(&preview.sample)?;
        let is_sample = preview.sample.len() < preview.lines as usize;
        out!("\n{described}{}", if is_sample { " Those above are a sample." } else { "" })?;
    }
    if across.dry_run || preview.rows == 0 {
        return Ok(());
    }
    if !across.yes {
        let word = if action == Action::Accept { "accept" } else { "reject" };
        confirm::by_typing(word, &format!("this decides {} at once", count(preview.rows, "row"))).await?;
    }
    let decided = client.decide_batch(request_id(), filter, action, preview.selection, across.reason).await?;
    if clients.json {
        return show::json(&decided);
    }
    let batch = decided.batch_id;
    let done = format!("{} {}", capitalised(action.as_done()), count(decided.rows, "row"));
    out!("{done} as batch {batch}. `lectern review undo-batch {batch}` takes that back.")?;
    if action == Action::Accept {
        out!("`lectern review apply-all` stores them.")?;
    }
    Ok(())
}

/// Takes a batch back: it reopens the rows that were not applied, and proposes the inverse of the rest.
pub async fn undo(clients: &Clients, batch: u64) -> Result<()> {
    let undone = clients.review().undo_batch(request_id(), batch).await?;
    if clients.json {
        show::json(&undone)?;
    } else {
        out!("Reopened {}.", count(undone.reopened, "row"))?;
    }
    let Some(inverse) = undone.proposal else { return Ok(()) };
    let remark = "What was stored is undone once these rows are accepted and applied.";
    present(clients, inverse.id, &[remark.into()]).await
}

/// Stores the accepted rows of every proposal, and waits until that is done.
pub async fn apply(clients: &Clients, source: Option<String>) -> Result<()> {
    let queued = clients.review().apply_all(request_id(), source).await?;
    let mut progress = Progress::new("Applying", queued.application_ids.len() as u64, "proposals");
    let (mut applied, mut returned) = (0, 0);
    let mut faults = Vec::new();
    for (done, id) in (1..).zip(&queued.application_ids) {
        let application = ended(clients, id, |fault| progress.suspend(|| note_wait(fault))).await?;
        applied += application.applied.len();
        returned += application.returned.len();
        if !application.error.is_empty() {
            faults.push(application);
        }
        progress.set(done);
    }
    progress.clear();
    if clients.json {
        show::json(&queued)?;
    } else {
        out!("Applied {} of {}.", count(applied, "row"), count(queued.application_ids.len(), "proposal"))?;
    }
    show::notes(&batches::left_unapplied(&queued));
    if let Some(first) = faults.first() {
        bail!(
            "{} stored nothing, and their rows are still accepted (first, proposal {}: {})",
            count(faults.len(), "proposal"),
            first.proposal_id,
            first.error
        );
    }
    ensure!(
        returned == 0,
        "the knowledge base refused {}; they are open again, and `lectern review queue` gives the reasons",
        count(returned, "row")
    );
    Ok(())
}
