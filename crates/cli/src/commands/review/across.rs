//! Deciding and applying across proposals.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use lectern_api::reviewer::{Action, RowFilter};
use lectern_logic::words::capitalised;
use lectern_review_client::batches;

use super::{SLOW, listing, note_wait, present};
use crate::cli::Across;
use crate::commands::request_id;
use crate::confirm;
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, count, out};

pub async fn decide(clients: &Clients, action: Action, across: Across) -> Result<()> {
    let (desk, filter) = (clients.desk(), RowFilter::from(across.filter));
    let preview = desk.preview_batch(&filter, action).await?;
    let described = batches::described(&preview, action);
    if clients.json {
        show::json(&preview)?;
    } else {
        listing::print_by_proposal(&preview.sample)?;
        out!(
            "\n{described}{}",
            if preview.sample.len() < preview.lines as usize { " Those above are a sample." } else { "" }
        )?;
    }
    if across.dry_run || preview.rows == 0 {
        return Ok(());
    }
    if !across.yes {
        let word = if action == Action::Accept { "accept" } else { "reject" };
        confirm::by_typing(word, &format!("this decides {} at once", count(preview.rows, "row"))).await?;
    }
    let decided = desk.decide_batch(request_id(), filter, action, preview.selection, across.reason).await?;
    if clients.json {
        return show::json(&decided);
    }
    let (done, batch) = (capitalised(action.as_done()), decided.batch_id);
    out!(
        "{done} {} as batch {batch}. `lectern review undo-batch {batch}` takes that back.",
        count(decided.rows, "row")
    )?;
    if action == Action::Accept {
        out!("`lectern review apply-all` stores them.")?;
    }
    Ok(())
}

pub async fn undo(clients: &Clients, batch: u64) -> Result<()> {
    let undone = clients.desk().undo_batch(request_id(), batch).await?;
    if clients.json {
        show::json(&undone)?;
    } else {
        out!("Reopened {}.", count(undone.reopened, "row"))?;
    }
    match undone.proposal {
        Some(inverse) => {
            present(
                clients,
                inverse.id,
                &["What was stored is undone once these rows are accepted and applied.".into()],
            )
            .await
        }
        None => Ok(()),
    }
}

pub async fn apply(clients: &Clients, source: Option<String>) -> Result<()> {
    let desk = clients.desk();
    let queued = desk.apply_all(request_id(), source).await?;
    let mut progress = Progress::new("Applying", queued.application_ids.len() as u64, "proposals");
    let (mut applied, mut returned, mut faults) = (0, 0, Vec::new());
    for (done, id) in (1..).zip(&queued.application_ids) {
        let mut application = desk.application(id, SLOW).await?;
        if !application.ended {
            progress.suspend(|| note_wait(&application.error));
            application = desk.application(id, Duration::MAX).await?;
        }
        (applied, returned) = (applied + application.applied.len(), returned + application.returned.len());
        faults.extend((!application.error.is_empty()).then_some(application));
        progress.set(done);
    }
    progress.clear();
    if clients.json {
        show::json(&queued)?;
    } else {
        out!("Applied {} of {}.", count(applied, "row"), count(queued.application_ids.len(), "proposal"))?;
    }
    batches::left_unapplied(&queued).iter().for_each(|remark| show::note(remark));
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
