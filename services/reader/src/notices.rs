//! Telling the reviewer, and through it the KB, that documents have moved or been erased.
//!
//! A notice is written in the transaction that causes it. They are sent in order, by the first job that needs one.

use lectern_api::NOTICES;
use lectern_api::client::ReviewerClient;
use lectern_api::reviewer::notice::Kind;
use lectern_api::reviewer::{FollowDocumentsRequest, Notice};
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{Database, Transaction};
use lectern_runtime::{KbId, Result};
use prost::Message;
use uuid::Uuid;

use crate::prepared;

/// The reviewer takes each in a transaction of its own, and must answer in good time.
const AT_ONCE: i64 = NOTICES as i64 / 5;

/// Stores a notice, for a job to send later.
pub async fn write(transaction: &Transaction<'_>, kb: KbId, kind: Kind) -> Result<()> {
    let (document, new_document) = match &kind {
        Kind::Move(moved) => (moved.document.clone(), moved.new_document.clone()),
        Kind::Erasure(erasure) => (erasure.document.clone(), String::new()),
    };
    let insert = "insert into notices (kb, document, new_document, notice) values ($1, $2, $3, $4)";
    let notice = Notice { kind: Some(kind) }.encode_to_vec();
    prepared::execute(transaction, insert, &[&kb, &document, &new_document, &notice]).await?;
    Ok(())
}

/// Sends notices until none is left that is about the document.
pub async fn send_about(
    database: &Database,
    reviewer: &ReviewerClient,
    base: &Base,
    document: &str,
) -> Result<()> {
    let waiting = "
        select from notices where kb = $1 and document = $2
        union all select from notices where kb = $1 and new_document = $2 limit 1";
    loop {
        if prepared::execute(&database.connection().await?, waiting, &[&base.id, &document]).await? == 0 {
            return Ok(());
        }
        let Some(request) = next_request(database, base).await? else { continue };
        let id = request.request_id.clone();
        reviewer.clone().follow_documents(request).await?;
        let done = "
            with sent as (delete from notices where kb = $1 and request = $2::text::uuid returning new_document)
            insert into erasure_counts select $1, 1 where exists (select from sent where new_document = '')
            on conflict (kb) do update set count = erasure_counts.count + 1";
        database.connection().await?.execute(done, &[&base.id, &id]).await?;
    }
}

/// Gives a number that rises each time that the reviewer has followed an erasure.
pub async fn erasure_count(database: &Database, kb: KbId) -> Result<i64> {
    let select = "select count from erasure_counts where kb = $1";
    let row = prepared::query_opt(&database.connection().await?, select, &[&kb]).await?;
    Ok(row.map_or(0, |row| row.get(0)))
}

/// Gives the request that is being sent, or else a new one of the oldest notices. A request ends with any
/// erasure, since a repeat of that would blank what a later notice had moved to its id.
async fn next_request(database: &Database, base: &Base) -> Result<Option<FollowDocumentsRequest>> {
    let mut connection = database.connection().await?;
    let transaction = connection.transaction().await?;
    transaction.execute("select from bases where kb = $1 for no key update", &[&base.id]).await?;
    let fix = "
        update notices set request = $2
        where kb = $1 and id in (
                select id from (
                    select id, count(*) filter (where new_document = '') over (order by id rows unbounded preceding exclude current row) as erasures
                    from (select id, new_document from notices where kb = $1 order by id limit $3) oldest) counted
                where erasures = 0)
            and not exists (select from notices where kb = $1 and request is not null)";
    transaction.execute(fix, &[&base.id, &Uuid::new_v4(), &AT_ONCE]).await?;
    let select =
        "select request::text, notice from notices where kb = $1 and request is not null order by id";
    let rows = transaction.query(select, &[&base.id]).await?;
    transaction.commit().await?;
    let notices = rows.iter().map(|row| Notice::decode(row.get::<_, &[u8]>(1))).collect::<Result<_, _>>()?;
    Ok(rows.first().map(|row| FollowDocumentsRequest {
        kb: base.reference.clone(),
        request_id: row.get(0),
        notices,
    }))
}
