//! Deleting documents.

use std::collections::BTreeSet;

use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{DocumentRevision, KbId, Result, validate};

use super::{LockedDocument, passages};
use crate::new_job::NewJob;
use crate::{Reader, prepared};

const DELETED_AT_ONCE: usize = 1000;

/// Answers `DeleteDocuments`.
pub async fn delete(
    reader: &Reader,
    caller: &Caller,
    request: DeleteDocumentsRequest,
) -> Result<DeleteDocumentsResponse> {
    validate::count("documents", request.documents.len(), DELETED_AT_ONCE)?;
    request.documents.iter().try_for_each(|id| validate::document_id(id))?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reader.base(&request.kb).await?;
    id.once(&reader.database, base.id, async |transaction| {
        base.hold(transaction).await?;
        let ids = request.documents.into_iter().collect();
        let results =
            delete_all(transaction, base.id, &caller.subject, &request.source, &ids, Priority::Prompt)
                .await?;
        Ok(DeleteDocumentsResponse { results })
    })
    .await
}

/// Deletes the documents, and queues a job for each to offer its lines for withdrawal. It passes over those
/// that are not there.
pub async fn delete_all(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    source: &str,
    ids: &BTreeSet<String>,
    priority: Priority,
) -> Result<Vec<DocumentResult>> {
    let mut results = Vec::new();
    for id in ids {
        let Some(before) = LockedDocument::lock_live(transaction, kb, id).await? else { continue };
        before.check_owner(source)?;
        let revision = take_out(transaction, kb, actor, &before).await?;
        let job = NewJob::new(kb, JobKind::Withdrawal, actor, source, priority).on(id, revision);
        results.push(DocumentResult {
            id: id.clone(),
            revision: u64::from(revision),
            written: true,
            job_id: job.place(transaction).await?.to_string(),
            ..DocumentResult::default()
        });
    }
    Ok(results)
}

/// Replaces a locked document with a tombstone, and gives the tombstone's revision.
pub(super) async fn take_out(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    before: &LockedDocument,
) -> Result<DocumentRevision> {
    let revision = before.revision.next();
    let update = "
        update documents set state = 'deleted', revision = $3, title = '', bytes = 0, passages = 0, words = null, meta = null, unsettled = true, actor = $4, updated = now()
        where kb = $1 and id = $2";
    prepared::execute(transaction, update, &[&kb, &before.id, &revision, &actor]).await?;
    passages::remove(transaction, kb, &before.id).await?;
    Ok(revision)
}
