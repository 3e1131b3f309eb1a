//! A person's changes to a draft.

use lectern_api::reader::draft_mend::Change;
use lectern_api::reader::{ColumnRole, DraftMend, MendVocabularyDraftRequest, MendVocabularyDraftResponse};
use lectern_extraction::drafting::{ColumnChange, Mend, known_terms};
use lectern_extraction::table::Role;
use lectern_runtime::access::Caller;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use prost::Message;

use super::{Kept, changed};
use crate::Reader;
use crate::vocabulary::{Vocabulary, resumed};

const MOST_MENDS: usize = 200;

/// Answers `MendVocabularyDraft`.
pub async fn mend(
    reader: &Reader,
    caller: &Caller,
    request: MendVocabularyDraftRequest,
) -> Result<MendVocabularyDraftResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    validate::count("changes", request.mends.len(), MOST_MENDS)?;
    let base = reader.base(&request.kb).await?;
    if let Some(first) = id.answered(&reader.database.connection().await?, base.id).await? {
        return Ok(first);
    }
    let mut kept = Kept::read(&reader.database.connection().await?, base.id, Some(&request.source)).await?;
    kept.check_seen(request.version)?;
    let vocabulary =
        Vocabulary { kb: &reader.kb, reference: &base.reference, context: &kept.options.context };
    let known = known_terms(&vocabulary).await.map_err(resumed)?;
    for mend in request.mends {
        kept.draft.mend(typed(mend)?, &known).map_err(Error::invalid)?;
    }
    let body = serde_json::to_vec(&kept.draft).map_err(Error::internal)?;
    let update = "
        update drafts set version = version + 1, body = $4, mended = true, hands = hands || $5::text
        where kb = $1 and source = $2 and version = $3 and not accepted";
    id.once(&reader.database, base.id, async |transaction| {
        match transaction
            .execute(update, &[&base.id, &kept.source, &(kept.version as i64), &body, &caller.subject])
            .await?
        {
            0 => Err(changed()),
            _ => Ok(MendVocabularyDraftResponse { version: kept.version + 1 }),
        }
    })
    .await
}

fn typed(mend: DraftMend) -> Result<Mend> {
    validate::count("bytes of a change", mend.encoded_len(), validate::NOTE_BYTES)?;
    Ok(match mend.change.ok_or_else(|| Error::invalid("a change is empty; say what to change"))? {
        Change::Drop(term) => Mend::Drop(term),
        Change::Keep(term) => Mend::Keep(term),
        Change::AllowSeveral(term) => Mend::AllowSeveral(term),
        Change::Rename(own) => Mend::Rename { term: own.term, to: own.to },
        Change::Merge(own) => Mend::Merge { term: own.term, into: own.to, is_reversed: own.reversed },
        Change::Column(own) => {
            let role = match validate::known("role of a column", own.role)? {
                ColumnRole::Unspecified => None,
                ColumnRole::Subject => Some(Role::Subject),
                ColumnRole::First => Some(Role::First),
                ColumnRole::Second => Some(Role::Second),
                ColumnRole::Skipped => Some(Role::Skipped),
            };
            let change = ColumnChange { role, term: own.term, separator: own.separator, unit: own.unit };
            Mend::Column { table: own.table as usize, header: own.header, change }
        }
    })
}
