//! Following the reader's word that documents have moved or been erased.

use std::time::{Duration, Instant};

use lectern_api::kb::Move;
use lectern_api::reviewer::notice::Kind;
use lectern_api::reviewer::{FollowDocumentsRequest, FollowDocumentsResponse, RowState};
use lectern_api::{NOTICES, Reason};
use lectern_logic::words::hexadecimal;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::signed;
use lectern_runtime::queue::{self, Priority};
use lectern_runtime::requests::RequestId;
use lectern_runtime::{DocumentRevision, Error, Result, validate};
use prost::Message;
use sha2::{Digest, Sha256};

use super::{EarlierRow, Which, being_applied, erase};
use crate::rows::BY_NUMBER;
use crate::{Reviewer, Work};

/// How long a call waits for the worker.
const PATIENCE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(20);

/// Raising the old id's revision refuses a reading of it that is still on its way.
const TAKE_TURNS: &str = "
    insert into documents as own (kb, id, revision, of_reader)
    select $1, *, true from (values ($2::text, $3::bigint + 1), ($4::text, $3 + $5::bigint)) ids order by 2
    on conflict (kb, id) do update set revision = greatest(own.revision, excluded.revision), of_reader = true";

const MOVE_RECORDS: &str = "
    with anchored as (
        delete from anchors where kb = $1 and document = $2 returning citation, unit),
    kept as (insert into anchors select $1, $4, * from anchored on conflict do nothing)
    update gap_records set document = $4, revision = revision + $5 where kb = $1 and document = $2 and revision <= $3";

const MOVE_PROPOSAL: &str = "
    with taught as (update examples set document = $4 where kb = $1 and proposal = $2 and document = $3)
    update proposals set title = $4 where kb = $1 and id = $2 and title = $3";

/// Carries out moves and erasures here, and waits until the worker has passed them on to the KB.
pub async fn follow(
    reviewer: &Reviewer,
    caller: &Caller,
    request: FollowDocumentsRequest,
) -> Result<FollowDocumentsResponse> {
    admit(&request)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    let relay = hexadecimal(&Sha256::digest(request.encode_to_vec())[..16]);
    let answered: Option<FollowDocumentsResponse> =
        id.answered(&reviewer.database.connection().await?, base.id).await?;
    if answered.is_none() {
        for kind in request.notices.iter().flat_map(|notice| &notice.kind) {
            match kind {
                Kind::Move(moved) => move_document(reviewer, &base, moved).await?,
                Kind::Erasure(erasure) => drop(erase::erase_quotes(reviewer, &base, erasure).await?),
            }
        }
        id.once(&reviewer.database, base.id, async |transaction| {
            base.hold(transaction).await?;
            let insert = "insert into relays values ($1, $2, $3) on conflict do nothing";
            if transaction.execute(insert, &[&base.id, &relay, &request.encode_to_vec()]).await? == 1 {
                queue::enqueue(transaction, base.id, &Work::Relay, &relay, Priority::Prompt).await?;
            }
            Ok(FollowDocumentsResponse {})
        })
        .await?;
    }
    let began = Instant::now();
    let waiting = "select from relays where kb = $1 and id = $2";
    while reviewer.database.connection().await?.execute(waiting, &[&base.id, &relay]).await? > 0 {
        if began.elapsed() > PATIENCE {
            let message = "the KB has yet to follow; try again, and check that a review worker is running";
            return Err(Error::new(Reason::FollowPending, message));
        }
        tokio::time::sleep(POLL).await;
    }
    Ok(FollowDocumentsResponse {})
}

/// Files a document's rows and records under its new id. A revision's number is never used again under one
/// id, so moving twice is the same as once.
async fn move_document(reviewer: &Reviewer, base: &Base, moved: &Move) -> Result<()> {
    let last = DocumentRevision::from(moved.last_revision);
    let offset = signed(moved.revision_offset);
    let (old, new) = (&moved.document, &moved.new_document);
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    base.hold(&transaction).await?;
    for statement in [TAKE_TURNS, MOVE_RECORDS] {
        let statement = transaction.prepare_cached(statement).await?;
        transaction.execute(&statement, &[&base.id, old, &last, new, &offset]).await?;
    }
    let mut rows = EarlierRow::lock(&transaction, base.id, old, Which::All).await?;
    for cited in rows.iter_mut().flat_map(|row| row.proposed.citations_mut()) {
        cited.follow(moved);
    }
    rows.retain(|row| row.proposed.cited().is_some_and(|cited| cited.document == *new));
    if rows.iter().any(|row| row.state == RowState::Applying) {
        return Err(being_applied(old));
    }
    let update = format!(
        "update rows set document = $3, proposed = new.proposed from unnest($4::integer[], $5::bytea[]) new (number, proposed) {BY_NUMBER}"
    );
    for together in rows.chunk_by(|a, b| a.key.id == b.key.id) {
        let (numbers, proposed): (Vec<_>, Vec<_>) =
            together.iter().map(|row| (row.number, row.proposed.encode_to_vec())).unzip();
        let proposal = together[0].key.id;
        transaction.execute(&update, &[&base.id, &proposal, new, &numbers, &proposed]).await?;
        transaction.execute(MOVE_PROPOSAL, &[&base.id, &proposal, old, new]).await?;
    }
    Ok(transaction.commit().await?)
}

fn admit(request: &FollowDocumentsRequest) -> Result<()> {
    validate::count("notices", request.notices.len(), NOTICES)?;
    request.notices.iter().try_for_each(|notice| match &notice.kind {
        Some(Kind::Move(moved)) => validate::moved(moved),
        Some(Kind::Erasure(erasure)) => validate::document_id(&erasure.document),
        None => Err(Error::invalid("a notice is of no kind that this server has; upgrade it")),
    })
}
