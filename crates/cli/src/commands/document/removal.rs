//! Deleting and erasing documents.

use anyhow::{Context, Result, ensure};
use lectern_api::reader::{DeleteDocumentsRequest, DocumentState, EraseDocumentRequest, Job};

use super::{find, named};
use crate::commands::{job, learn, request_id, review};
use crate::confirm;
use crate::session::{Clients, Session};
use crate::show::{self, out};

/// Deletes documents of one source, and prints the proposals to withdraw their evidence.
pub async fn delete(session: &Session, clients: &Clients, given: &[String], source: String) -> Result<()> {
    let mut ids = Vec::new();
    for given in given {
        let found = named(clients, given).await?;
        ensure!(found.state() == DocumentState::Live, "`{given}` has been deleted or moved already");
        ensure!(
            found.source == source,
            "`{given}` belongs to the source \"{0}\", and comes back with its next sync unless its file is gone; to delete it now, pass --source \"{0}\"",
            found.source
        );
        ids.push(found.id);
    }
    let request =
        DeleteDocumentsRequest { kb: clients.name.clone(), request_id: request_id(), source, documents: ids };
    let deleted = clients.reader.clone().delete_documents(request).await?.into_inner();
    if clients.json {
        show::json(&deleted)?;
    }
    for result in deleted.results {
        if !clients.json {
            out!("Deleted {}.", show::document(&result.id))?;
        }
        let job = finish_job(session, clients, "Looking for its evidence", &result.job_id).await?;
        show_withdrawals(clients, &job).await?;
    }
    Ok(())
}

/// Erases a document's text and every quote from it, once the person has confirmed that.
pub async fn erase(session: &Session, clients: &Clients, given: &str, is_sure: bool) -> Result<()> {
    let id = find(clients, given).await?.map_or_else(|| given.to_owned(), |held| held.id);
    if !is_sure {
        let loss = format!("this blanks the text of `{id}` and every quote from it, for good");
        confirm::by_typing("erase", &loss).await?;
    }
    let request =
        EraseDocumentRequest { kb: clients.name.clone(), request_id: request_id(), document: id.clone() };
    let erased = clients.reader.clone().erase_document(request).await?.into_inner();
    let job = finish_job(session, clients, "Erasing its quotes", &erased.job_id).await;
    let job = job.with_context(|| {
        format!("the erasure is not finished; `lectern jobs show {}` says why", erased.job_id)
    })?;
    if clients.json {
        show::json(&erased)?;
    } else {
        out!("Erased {}, and every quote from it.", show::document(&id))?;
        for earlier in &erased.earlier_ids {
            out!("Erased it under its earlier name {} too.", show::document(earlier))?;
        }
        for attachment in &erased.attachments {
            out!("Erased its attachment {} too.", show::document(attachment))?;
        }
    }
    for copy in &erased.copies {
        show::note(&format!(
            "Warning: `{copy}` has, or once had, much the same text. Erase it too if that is to go."
        ));
    }
    show_withdrawals(clients, &job).await?;
    learn::after_erasure(session, clients, &erased).await
}

async fn finish_job(session: &Session, clients: &Clients, title: &str, job_id: &str) -> Result<Job> {
    let queued = Job { id: job_id.into(), ..Job::default() };
    let job = job::finish(session, clients, &None, title, queued).await?;
    job::check_done(&job).map(|()| job)
}

async fn show_withdrawals(clients: &Clients, job: &Job) -> Result<()> {
    if job.proposal_id == 0 {
        return Ok(());
    }
    let remark = "Nothing is withdrawn until these rows are accepted and applied.";
    review::present(clients, job.proposal_id, &[remark.into()]).await
}
