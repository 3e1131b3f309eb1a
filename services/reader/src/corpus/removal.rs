//! Deleting documents.

use std::collections::BTreeSet;

use lectern_api::reader::*;
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Result, validate};

use super::{LockedDocument, passages};
use crate::Reader;
use crate::jobs::NewJob;

const DELETED_AT_ONCE: usize = 1000;

/// Leaves a tombstone, and gives its revision.
pub(super) async fn take_out(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    before: &LockedDocument,
) -> Result<DocumentRevision> {
    let (id, revision) = (&before.id, before.revision.next());
    let update = "
        update documents set state = 'deleted', revision = $3, title = '', bytes = 0, passages = 0, words = null, meta = null, unsettled = true, actor = $4, updated = now()
        where kb = $1 and id = $2";
    transaction.execute(&transaction.prepare_cached(update).await?, &[&kb, id, &revision, &actor]).await?;
    passages::remove(transaction, kb, id).await?;
    Ok(revision)
}

async fn delete_one(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    before: &LockedDocument,
    priority: Priority,
) -> Result<DocumentResult> {
    let (id, revision) = (&before.id, take_out(transaction, kb, actor, before).await?);
    let job = NewJob::new(kb, JobKind::Withdrawal, actor, &before.source, priority)
        .on(id, revision)
        .place(transaction)
        .await?;
    Ok(DocumentResult {
        id: id.clone(),
        revision: u64::from(revision),
        written: true,
        job_id: job.to_string(),
        ..DocumentResult::default()
    })
}

/// Passes over those that are not there.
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
        if let Some(before) = LockedDocument::lock(transaction, kb, id).await?.filter(|before| before.is_live)
        {
            before.check_owner(source)?;
            results.push(delete_one(transaction, kb, actor, &before, priority).await?);
        }
    }
    Ok(results)
}

pub async fn delete(
    reader: &Reader,
    caller: &Caller,
    request: DeleteDocumentsRequest,
) -> Result<DeleteDocumentsResponse> {
    validate::count("documents", request.documents.len(), DELETED_AT_ONCE)?;
    request.documents.iter().try_for_each(|id| validate::document_id(id))?;
    let (id, kb) = (RequestId::new(&request.request_id, caller, &request)?, reader.base(&request.kb).await?);
    id.once(&reader.database, kb.id, async |transaction| {
        kb.hold(transaction).await?;
        let ids = request.documents.into_iter().collect();
        let results =
            delete_all(transaction, kb.id, &caller.subject, &request.source, &ids, Priority::Prompt).await?;
        Ok(DeleteDocumentsResponse { results })
    })
    .await
}
