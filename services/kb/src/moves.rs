//! Making evidence follow its document to a new id. No line or quote changes, so the critic has no part in
//! it.

use lectern_api::kb::{Move, MoveEvidenceRequest, MoveEvidenceResponse};
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::{Transaction, signed};
use lectern_runtime::requests::RequestId;
use lectern_runtime::{DocumentRevision, KbId, KbRevision, Result, validate};

use crate::Kb;
use crate::edit::fingerprint;
use crate::history::select_evidence;
use crate::store::knowledge_base;

/// Evidence that was erased stays with the tombstone that says so.
const CITING: &str = "
    select * from evidence where kb = $1 and document = $2 and document_revision <= $3
        and document_revision > coalesce((select revision from erasures where kb = $1 and document = $2), -1)";

const MOVE: &str = "
    with noted as (insert into moves select $1, $2, unnest($3::bigint[]) on conflict do nothing)
    update evidence set document = $5, document_revision = document_revision + $6, fingerprint = new.fingerprint
    from unnest($3::bigint[], $4::bigint[]) new (id, fingerprint)
    cross join lateral (select ctid from evidence where kb = $1 and id = new.id and added > 0 offset 0) own
    where evidence.ctid = own.ctid";

const ANNOUNCE: &str = "
    with counted as (
        update knowledge_bases set revision = revision + 1, edited = clock_timestamp() where id = $1
        returning revision, edited, last_evidence)
    insert into revisions select $1, revision, edited, $2, $3, 0, 0, 0, 0, 0, last_evidence from counted";

/// Makes evidence cite its documents by their new ids, in one revision.
pub async fn move_evidence(
    kb: &Kb,
    caller: &Caller,
    request: MoveEvidenceRequest,
) -> Result<MoveEvidenceResponse> {
    validate::count("moves", request.moves.len(), lectern_api::NOTICES)?;
    request.moves.iter().try_for_each(validate::moved)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let mut connection = kb.writers.connection().await?;
    let transaction = connection.transaction().await?;
    let locked = knowledge_base(&transaction, &request.kb, true).await?;
    let base: KbId = locked.get("id");
    let revision = locked.get::<_, KbRevision>("revision").next();
    id.once_in(transaction, base, async |transaction| {
        let mut pieces = 0;
        for moved in &request.moves {
            pieces += move_one(transaction, base, revision, moved).await?;
        }
        if pieces > 0 {
            let note = match &request.moves[..] {
                [only] => format!("{} moved to {}", only.document, only.new_document),
                several => format!("{} documents moved", several.len()),
            };
            transaction.execute(ANNOUNCE, &[&base, &caller.subject, &note]).await?;
        }
        Ok(MoveEvidenceResponse { pieces: pieces as u32 })
    })
    .await
}

/// Moves the evidence of one document, and counts the pieces.
async fn move_one(
    transaction: &Transaction<'_>,
    kb: KbId,
    revision: KbRevision,
    moved: &Move,
) -> Result<usize> {
    let last = DocumentRevision::from(moved.last_revision);
    let mut pieces = select_evidence(transaction, CITING, "id", &[&kb, &moved.document, &last]).await?;
    if pieces.is_empty() {
        return Ok(0);
    }
    for cited in pieces.iter_mut().flat_map(|piece| &mut piece.citation) {
        cited.follow(moved);
    }
    let ids = Vec::from_iter(pieces.iter().map(|piece| signed(piece.id)));
    let prints = Vec::from_iter(pieces.iter().map(fingerprint));
    let offset = signed(moved.revision_offset);
    let statement = transaction.prepare_cached(MOVE).await?;
    transaction.execute(&statement, &[&kb, &revision, &ids, &prints, &moved.new_document, &offset]).await?;
    Ok(pieces.len())
}
