//! Deleting and erasing documents.

use std::collections::BTreeSet;

use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::{self, RequestId};
use lectern_runtime::{Result, validate};

use super::documents::{SUMMARY, missing, summary_from};
use super::{Standing, passages};
use crate::Reader;
use crate::jobs::Order;

const DELETED_AT_ONCE: usize = 1000;

async fn delete_one(
    transaction: &Transaction<'_>,
    kb: i32,
    actor: &str,
    before: &Standing,
    priority: Priority,
) -> Result<DocumentResult> {
    let (id, revision) = (&before.id, before.revision + 1);
    let update = "
        update documents set state = 'deleted', revision = $3, title = '', bytes = 0, passages = 0, words = null, meta = null, unsettled = true, actor = $4, updated = now()
        where kb = $1 and id = $2";
    transaction.execute(&transaction.prepare_cached(update).await?, &[&kb, id, &revision, &actor]).await?;
    passages::remove(transaction, kb, id).await?;
    let job = Order::new(kb, JobKind::Withdrawal, actor, &before.source, priority)
        .on(id, revision)
        .place(transaction)
        .await?;
    Ok(DocumentResult {
        id: id.clone(),
        revision: revision as u64,
        written: true,
        erased: false,
        job_id: job.to_string(),
    })
}

/// Passes over those that are not there.
pub async fn delete_all(
    transaction: &Transaction<'_>,
    kb: i32,
    actor: &str,
    source: &str,
    ids: &BTreeSet<String>,
    priority: Priority,
) -> Result<Vec<DocumentResult>> {
    let mut results = Vec::new();
    for id in ids {
        if let Some(before) = Standing::lock(transaction, kb, id).await?.filter(|before| before.is_live) {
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
    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, kb.id).await? {
        return Ok(first);
    }
    kb.hold(&transaction).await?;
    let ids = request.documents.into_iter().collect();
    let results =
        delete_all(&transaction, kb.id, &caller.subject, &request.source, &ids, Priority::Prompt).await?;
    id.commit(transaction, kb.id, DeleteDocumentsResponse { results }).await
}

/// Deleting it has cancelled its readings, so no worker can store another part. The stamp stays, and the fingerprint
/// becomes a hash of its last text alone, so that this is not stored again under any title.
const ERASE: &str = "
    with texts as (delete from document_revisions where kb = $1 and document = $2),
    parts as (delete from parts where kb = $1 and document = $2),
    answers as (delete from answers where kb = $1 and document = $2),
    results as (update jobs set result = null, instalment = null, instalments_proposed = null, progress = '', error = '' where kb = $1 and document = $2)
    update documents set state = 'erased', actor = $3, updated = now(), fingerprint = coalesce((
        select sha256(convert_to(text, 'UTF8')) from document_revisions where kb = $1 and document = $2 order by revision desc limit 1
    ), fingerprint)
    where kb = $1 and id = $2";

/// A text's length is known without reading it, so few are compared.
const COPIES: &str = "
    select distinct other.document from document_revisions own
    join document_revisions other on other.kb = $1 and octet_length(other.text) = octet_length(own.text) and other.document <> $2
    where own.kb = $1 and own.document = $2 and own.text <> '' and starts_with(other.text, own.text)
    order by 1 limit 100";

pub async fn erase(
    reader: &Reader,
    caller: &Caller,
    request: EraseDocumentRequest,
) -> Result<EraseDocumentResponse> {
    validate::document_id(&request.document)?;
    let (id, kb) =
        (RequestId::new(&request.request_id, caller, &request)?, reader.base(&request.kb).await?.id);
    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, kb).await? {
        return Ok(first);
    }
    let before = Standing::lock(&transaction, kb, &request.document)
        .await?
        .ok_or_else(|| missing(&request.document))?;
    let job_id = match before.is_live {
        true => delete_one(&transaction, kb, &caller.subject, &before, Priority::Prompt).await?.job_id,
        false => String::new(),
    };
    let copies =
        transaction.query(COPIES, &[&kb, &request.document]).await?.iter().map(|row| row.get(0)).collect();
    let tombstone = transaction
        .query_one(&format!("{ERASE} returning {SUMMARY}"), &[&kb, &request.document, &caller.subject])
        .await?;
    requests::erase(&transaction, kb, &[request.document]).await?;
    id.commit(
        transaction,
        kb,
        EraseDocumentResponse { tombstone: Some(summary_from(&tombstone)), job_id, copies },
    )
    .await
}
