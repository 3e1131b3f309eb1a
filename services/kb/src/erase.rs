//! Erasing a document's quotes. It changes no line and no evidence, so the critic has no part in it.

use lectern_api::kb::{EraseQuotesRequest, EraseQuotesResponse};
use lectern_runtime::access::Caller;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{DocumentRevision, KbId, Result, validate};

use crate::Kb;
use crate::store::knowledge_base;

/// Gives how many quotes went, and whether anything else changed.
const ERASE: &str = "
    with cited as (
        select id, document_revision from evidence where kb = $1 and document = $2 and ($3::bigint = 0 or document_revision <= $3)),
    tombstone as (
        insert into erasures (kb, document, revision, actor) select $1, $2, greatest($3, max(document_revision)), $4 from cited
        on conflict (kb, document) do update set revision = excluded.revision, actor = $4, time = now()
        where erasures.revision < excluded.revision returning 1),
    notes as (
        update evidence set imported_note = ''
        where kb = $1 and document = $2 and ($3 = 0 or document_revision <= $3) and imported_note <> '' returning 1),
    gone as (delete from quotes where kb = $1 and evidence = any(array(select id from cited)) returning 1)
    select (select count(*) from gone), exists (select from tombstone) or exists (select from notes)";

const ANNOUNCE: &str = "
    with counted as (
        update knowledge_bases set revision = revision + 1, edited = clock_timestamp() where id = $1
        returning revision, edited, last_evidence)
    insert into revisions
    select $1, counted.revision, edited, $3, 'an erasure', 0, 0, 0, 0, 0, last_evidence, document, erasures.revision
    from counted, erasures where kb = $1 and document = $2";

/// Deletes a document's quotes up to a revision, and leaves a tombstone that keeps them from coming back.
pub async fn erase(kb: &Kb, caller: &Caller, request: EraseQuotesRequest) -> Result<EraseQuotesResponse> {
    validate::document_id(&request.document)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let mut connection = kb.writers.connection().await?;
    let transaction = connection.transaction().await?;
    // Under the lock that edits take, so that each is either erased here or sees the tombstone.
    let base: KbId = knowledge_base(&transaction, &request.kb, true).await?.get("id");
    id.once_in(transaction, base, async |transaction| {
        let through = DocumentRevision::from(request.document_revision);
        let erased =
            transaction.query_one(ERASE, &[&base, &request.document, &through, &caller.subject]).await?;
        let quotes: i64 = erased.get(0);
        if quotes > 0 || erased.get(1) {
            transaction.execute(ANNOUNCE, &[&base, &request.document, &caller.subject]).await?;
        }
        Ok(EraseQuotesResponse { quotes: quotes as u32 })
    })
    .await
}
