//! Deleting and erasing documents.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::reader::{
    DeleteDocumentsRequest, DocumentState, EraseDocumentRequest, EraseDocumentResponse, Job,
};
use lectern_api::reviewer::{ListRowsRequest, RowFilter};
use lectern_api::{kb, reviewer};
use tonic::Code;

use super::{find, missing, named};
use crate::commands::{job, request_id, review};
use crate::confirm;
use crate::session::{Clients, Session};
use crate::show::{self, count, out};

/// Seconds that the reviewer is given to finish applying rows that quote the document.
const APPLY_PATIENCE: u32 = 60;

/// Waits for the job that offers to withdraw a document's evidence, and shows what it proposes.
async fn show_withdrawals(session: &Session, clients: &Clients, job_id: String) -> Result<()> {
    let queued = Job { id: job_id, ..Job::default() };
    let job = job::finish(session, clients, &None, "Looking for its evidence", queued).await?;
    job::check_done(&job)?;
    match job.proposal_id {
        0 => Ok(()),
        id => {
            review::present(
                clients,
                id,
                &["Nothing is withdrawn until these rows are accepted and applied.".into()],
            )
            .await
        }
    }
}

pub async fn delete(session: &Session, clients: &Clients, given: &[String], source: String) -> Result<()> {
    let mut ids = Vec::new();
    for given in given {
        let found = named(clients, given).await?;
        ensure!(found.state() == DocumentState::Live, "`{given}` has been deleted already");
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
        show_withdrawals(session, clients, result.job_id).await?;
    }
    Ok(())
}

/// Whether evidence or a row cites a document that the reader does not hold.
async fn is_cited(clients: &Clients, id: &str) -> Result<bool> {
    let (kb, subject) = (clients.name.clone(), Some(Subject::Document(id.into())));
    let evidence = kb::ListEvidenceRequest { kb: kb.clone(), subject, page_size: 1, ..Default::default() };
    let rows = ListRowsRequest {
        kb,
        filter: Some(RowFilter { document: id.into(), ..Default::default() }),
        page_size: 1,
        ..Default::default()
    };
    Ok(!clients.kb.clone().list_evidence(evidence).await?.into_inner().sentexes.is_empty()
        || !clients.reviewer.clone().list_rows(rows).await?.into_inner().rows.is_empty())
}

/// Gives how many rows and pieces of evidence lost a quote. The reviewer goes first, since it writes to the KB.
async fn erase_quotes(clients: &Clients, document: &str, revision: u64) -> Result<(u32, u32)> {
    let (kb, document) = (clients.name.clone(), document.to_owned());
    let request = reviewer::EraseQuotesRequest {
        kb: kb.clone(),
        request_id: request_id(),
        document: document.clone(),
        document_revision: revision,
    };
    let mut waited = 0;
    let rows = loop {
        match clients.reviewer.clone().erase_quotes(request.clone()).await {
            Err(status) if status.code() == Code::Unavailable && waited < APPLY_PATIENCE => waited += 1,
            erased => break erased?.into_inner().rows,
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    };
    let request =
        kb::EraseQuotesRequest { kb, request_id: request_id(), document, document_revision: revision };
    Ok((rows, clients.kb.clone().erase_quotes(request).await?.into_inner().quotes))
}

pub async fn erase(session: &Session, clients: &Clients, given: &str, is_sure: bool) -> Result<()> {
    let held = find(clients, given).await?;
    if held.is_none() && !is_cited(clients, given).await? {
        bail!(missing(given));
    }
    let id = held.as_ref().map_or(given, |held| &held.id);
    if !is_sure {
        confirm::by_typing(
            "erase",
            &format!("this blanks the text of `{id}` and every quote from it, for good"),
        )
        .await?;
    }
    let request =
        EraseDocumentRequest { kb: clients.name.clone(), request_id: request_id(), document: id.into() };
    let erased = match held {
        Some(_) => clients.reader.clone().erase_document(request).await?.into_inner(),
        None => EraseDocumentResponse::default(),
    };
    let revision = erased.tombstone.as_ref().map_or(0, |tombstone| tombstone.revision);
    let (mut rows, mut quotes) = (0, 0);
    // What came from elsewhere may cite a later revision than the reader ever had, and 0 takes that too.
    for revision in [revision, 0] {
        let erased = erase_quotes(clients, id, revision)
            .await
            .context("the erasure is not finished; run the same command again")?;
        (rows, quotes) = (rows + erased.0, quotes + erased.1);
    }
    if clients.json {
        show::json(&erased)?;
    } else {
        out!(
            "Erased {}, and its quotes in {} and {} of evidence.",
            show::document(id),
            count(rows, "row"),
            count(quotes, "piece")
        )?;
    }
    for copy in &erased.copies {
        show::note(&format!(
            "Warning: `{copy}` has, or once had, the same text. Erase it too if that is to go."
        ));
    }
    if erased.job_id.is_empty() { Ok(()) } else { show_withdrawals(session, clients, erased.job_id).await }
}
