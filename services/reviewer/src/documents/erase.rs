//! Erasing what this service holds of a document's text.

use lectern_api::kb::Erasure;
use lectern_api::logic::Citation;
use lectern_api::reviewer::{EraseQuotesRequest, EraseQuotesResponse, ProposedLine, RowState};
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{DocumentRevision, Result, requests, validate};
use prost::Message;

use super::{EarlierRow, Which, being_applied, close};
use crate::Reviewer;
use crate::locks::take_turn;
use crate::proposal_key::ProposalKey;
use crate::rows::BY_NUMBER;

/// Erases a document's quotes from this service. Erasing twice is the same as once, so the request id need
/// not be kept.
pub async fn erase(reviewer: &Reviewer, request: EraseQuotesRequest) -> Result<EraseQuotesResponse> {
    validate::document_id(&request.document)?;
    requests::check_id(&request.request_id)?;
    let base = reviewer.base(&request.kb).await?;
    let erasure = Erasure { document: request.document, document_revision: request.document_revision };
    Ok(EraseQuotesResponse { rows: erase_quotes(reviewer, &base, &erasure).await? })
}

/// Sets the document's tombstone, blanks what quotes it, and gives how many rows lost a quote.
pub(super) async fn erase_quotes(reviewer: &Reviewer, base: &Base, request: &Erasure) -> Result<u32> {
    let revision = DocumentRevision::from(request.document_revision);
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    base.hold(&transaction).await?;
    let tombstone = "
        insert into documents values ($1, $2, $3, $3)
        on conflict (kb, id) do update set revision = greatest(documents.revision, $3), erased = greatest(documents.erased, $3)";
    transaction.execute(tombstone, &[&base.id, &request.document, &revision]).await?;
    take_turn(&transaction, base.id).await?;
    let gaps = "delete from gap_records where kb = $1 and document = $2 and (revision <= $3 or $3 = 0)";
    transaction.execute(gaps, &[&base.id, &request.document, &revision]).await?;
    let anchors = "delete from anchors where kb = $1 and document = $2";
    transaction.execute(anchors, &[&base.id, &request.document]).await?;
    transaction.commit().await?;

    let transaction = connection.transaction().await?;
    let mut rows = EarlierRow::lock(&transaction, base.id, &request.document, Which::All).await?;
    // Revision 0 stands for every revision.
    let must_be_erased = |cited: &Citation| {
        !cited.erased
            && (request.document_revision == 0 || cited.document_revision <= request.document_revision)
    };
    rows.retain(|row| row.proposed.cited().is_some_and(must_be_erased));
    if rows.iter().any(|row| row.state == RowState::Applying) {
        return Err(being_applied(&request.document));
    }
    close(&transaction, &Vec::from_iter(rows.iter().filter(|row| !row.only_withdraws()))).await?;
    for together in rows.chunk_by(|a, b| a.key.id == b.key.id) {
        blank(&transaction, together[0].key, together).await?;
    }
    transaction.commit().await?;
    Ok(rows.len() as u32)
}

/// A line that was stored is knowledge, and stays. Any other is only the document's words, and goes with
/// them.
fn keeps_line(row: &EarlierRow) -> bool {
    row.state == RowState::Applied || row.only_withdraws()
}

/// Gives what is kept of a row's proposed line, encoded as it is stored.
fn blanked(row: &EarlierRow) -> Vec<u8> {
    let mut proposed = if keeps_line(row) {
        ProposedLine { ungrounded: Vec::new(), ..row.proposed.clone() }
    } else {
        ProposedLine { citation: row.proposed.citation.clone(), ..ProposedLine::default() }
    };
    for cited in proposed.citations_mut() {
        cited.erase();
    }
    proposed.encode_to_vec()
}

fn blanking_statements() -> [String; 3] {
    let new = "from unnest($3::integer[], $4::bytea[], $5::boolean[]) new (number, proposed, keeps_line)";
    let quotes = "version = version + 1, proposed = new.proposed, fingerprint = null, surroundings = null, unit = null, shelved = null, returned = '', suggestions = '', identities = ''";
    let lines = "state = 'superseded', edited = null, grade = null, line_key = null, declarations = '{}', names = '{}', functors = '{}', touches = '{}', watches = '{}'";
    [
        format!("update rows set {quotes} {new} {BY_NUMBER}"),
        format!("update rows set {lines} {new} {BY_NUMBER} and not keeps_line"),
        format!(
            "update decisions set reason = '', line = case when keeps_line then line else '' end {new}
             cross join lateral (select ctid from decisions where kb = $1 and proposal = $2 and number = new.number offset 0) own
             where decisions.ctid = own.ctid"
        ),
    ]
}

/// The terms that a proposal watched may be the document's names, so its open rows are graded afresh. A
/// grading that is under way is void.
const FORGET: &str = "
    with unwatched as (delete from watched where kb = $1 and proposal = $2)
    update proposals set coverage = null, touched = '{}', graded = changes where kb = $1 and id = $2";

/// Takes the document's words out of these rows of one proposal, and out of all that was made from them.
async fn blank(transaction: &Transaction<'_>, key: ProposalKey, rows: &[EarlierRow]) -> Result<()> {
    let numbers = Vec::from_iter(rows.iter().map(|row| row.number));
    let (proposed, keeps): (Vec<_>, Vec<_>) = rows.iter().map(|row| (blanked(row), keeps_line(row))).unzip();
    for statement in blanking_statements() {
        transaction.execute(&statement, &[&key.kb, &key.id, &numbers, &proposed, &keeps]).await?;
    }
    crate::examples::forget(transaction, key).await?;
    transaction.execute(FORGET, &[&key.kb, &key.id]).await?;
    let regrade = "update rows set stale = true where kb = $1 and proposal = $2 and state = 'open'";
    transaction.execute(regrade, &[&key.kb, &key.id]).await?;
    requests::erase(transaction, key.kb, &[key.id.to_string()]).await?;
    key.changed(transaction, &[]).await
}
