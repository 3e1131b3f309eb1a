//! Giving a document a new id. Its revisions, answers, labels and jobs go with it, and the old id keeps only a tombstone.

use lectern_api::kb::Move;
use lectern_api::reviewer::notice::Kind;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{DocumentRevision, KbId, Result};

use super::{LockedDocument, passages};
use crate::{new_job, notices, prepared};

/// `$4` is the old id's last revision, and `$5` the new id's. Whatever takes the old id later must not share the
/// document's private names, so that id is given another source for them.
const MOVE: &str = "
    with revisions as (update document_revisions set document = $3, revision = revision + $5 where kb = $1 and document = $2),
    parts as (update parts set document = $3, revision = revision + $5 where kb = $1 and document = $2 and revision > 0),
    answers as (update answers set document = $3 where kb = $1 and document = $2),
    labels as (update labels set document = $3 where kb = $1 and document = $2),
    learned as (
        update learned_from moved set document = $3
        where kb = $1 and document = $2
            and not exists (select from learned_from where kb = $1 and version = moved.version and document = $3)),
    jobs as (
        update jobs set document = $3, document_revision = document_revision + $5, outdated = true
        where kb = $1 and document = $2 and document_revision > 0 and ended is not null),
    requests as (update requests set about = $3 where kb = $1 and about = $2),
    formers as (update former_ids set document = $3 where kb = $1 and document = $2),
    former as (insert into former_ids values ($1, $2, $4, $3)),
    arrived as (
        update documents new set
            revision = $4::bigint + $5::bigint, unsettled = old.unsettled or $5 > 0, named_after = coalesce(old.named_after, old.id),
            proposed = case when old.proposed > 0 then old.proposed + $5 else 0 end
        from documents old where new.kb = $1 and new.id = $3 and old.kb = $1 and old.id = $2)
    update documents set
        state = 'moved', revision = $4 + 1, title = '', bytes = 0, passages = 0, words = null, meta = null, text_hash = null,
        sketch = null, stamp = '', proposed = 0, unsettled = true, named_after = id || ' ' || $4::bigint::text, actor = $6, updated = now()
    where kb = $1 and id = $2";

/// Moves a document from `old` to `new`, which are both locked. It gives the revision that the new id is then
/// at.
pub async fn move_document(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    old: &LockedDocument,
    new: &LockedDocument,
) -> Result<DocumentRevision> {
    new_job::cancel_earlier(transaction, kb, &old.id, old.revision.next(), false).await?;
    passages::remove(transaction, kb, &old.id).await?;
    // A deleted document that had the new id may have left labels, which are not of this text.
    prepared::execute(transaction, "delete from labels where kb = $1 and document = $2", &[&kb, &new.id])
        .await?;
    prepared::execute(transaction, MOVE, &[&kb, &old.id, &new.id, &old.revision, &new.revision, &actor])
        .await?;
    let moved = Move {
        document: old.id.clone(),
        last_revision: u64::from(old.revision),
        new_document: new.id.clone(),
        revision_offset: u64::from(new.revision),
    };
    notices::write(transaction, kb, Kind::Move(moved)).await?;
    Ok((u64::from(old.revision) + u64::from(new.revision)).into())
}
