//! Recording gaps, and listing the records.

use std::time::SystemTime;

use lectern_api::BATCH_LINES;
use lectern_api::logic::Intent;
use lectern_api::reviewer::*;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{Conditions, GenericClient, TracedClient};
use lectern_runtime::{DocumentRevision, Error, KbId, Result, validate};
use lectern_text::gaps::record_id;
use tokio_postgres::Row;
use uuid::Uuid;

use super::{first_day, token};
use crate::Reviewer;
use crate::locks::take_turn;
use crate::rows::Parameters;

/// A trace holds a document's id.
const TRACE_BYTES: usize = 2 * validate::ID_BYTES;
/// The first instant of the year 10000, in seconds.
const END_OF_TIME: i64 = 253_402_300_800;

/// An erased document's words are not recorded.
const INSERT: &str = "
    insert into gap_records
    select $1, id::uuid, token, intent, trace, tainted, context, nullif(document, ''), revision, time
    from unnest($2::text[], $3::text[], $4::integer[], $5::text[], $6::boolean[], $7::text[], $8::text[], $9::bigint[], $10::timestamptz[])
        new (id, token, intent, trace, tainted, context, document, revision, time)
    where not exists (select from documents d where kb = $1 and d.id = new.document and erased >= new.revision)
    order by 2 on conflict do nothing";

/// Stores the records that are new, if recording is on, and counts them.
pub async fn record(reviewer: &Reviewer, request: RecordGapsRequest) -> Result<RecordGapsResponse> {
    validate::count("records", request.records.len(), BATCH_LINES)?;
    let (records, times): (Vec<_>, Vec<_>) = request.records.into_iter().map(admit).collect::<Result<_>>()?;
    let base = reviewer.base(&request.kb).await?;
    let mut connection = reviewer.database.connection().await?;
    if !is_recording(&connection, base.id).await? {
        return Ok(RecordGapsResponse::default());
    }
    let transaction = connection.transaction().await?;
    base.hold(&transaction).await?;
    if records.iter().any(|record| !record.document.is_empty()) {
        take_turn(&transaction, base.id).await?;
    }
    let texts = |field: fn(&GapRecord) -> &String| Vec::from_iter(records.iter().map(field));
    let parameters: &Parameters = &[
        &base.id,
        &texts(|record| &record.id),
        &texts(|record| &record.token),
        &Vec::from_iter(records.iter().map(|record| record.intent)),
        &texts(|record| &record.trace),
        &Vec::from_iter(records.iter().map(|record| record.tainted)),
        &texts(|record| &record.context),
        &texts(|record| &record.document),
        &Vec::from_iter(records.iter().map(|record| DocumentRevision::from(record.document_revision))),
        &times,
    ];
    let recorded = transaction.execute(&transaction.prepare_cached(INSERT).await?, parameters).await?;
    transaction.commit().await?;
    Ok(RecordGapsResponse { recorded: recorded as u32 })
}

/// Lists records, the oldest first.
pub async fn list(reviewer: &Reviewer, request: ListGapRecordsRequest) -> Result<ListGapRecordsResponse> {
    let kb = reviewer.base(&request.kb).await?.id;
    let query = (kb, &request.token, &request.since);
    let page = Page::<(SystemTime, String)>::new(request.page_size, &request.page_token, query)?;
    let mut wanted = Conditions::default();
    wanted.add("kb = ?", kb);
    if !request.token.is_empty() {
        wanted.add("token = ?", token(&request.token)?);
    }
    wanted.add_some("time >= ?::text::timestamp at time zone 'UTC'", first_day(&request.since)?);
    if let Some((time, id)) = page.cursor.clone() {
        let after = format!("(time, id) > ({}, {}::text::uuid)", wanted.bind(time), wanted.bind(id));
        wanted.clauses.push(after);
    }
    let limit = page.limit();
    let select =
        format!("select * from gap_records where {} order by time, id limit {limit}", wanted.joined());
    let rows = reviewer.database.connection().await?.query(&select, &wanted.values()).await?;
    let cursor = |row: &Row| (row.get::<_, SystemTime>("time"), row.get::<_, Uuid>("id").to_string());
    let (records, next_page_token) = page.fill(rows.iter().map(|row| (cursor(row), record_from(row))));
    Ok(ListGapRecordsResponse { records, next_page_token })
}

/// Turns the recording of gaps on or off for a knowledge base.
pub async fn set_recording(
    reviewer: &Reviewer,
    request: SetGapRecordingRequest,
) -> Result<SetGapRecordingResponse> {
    let base = reviewer.base(&request.kb).await?;
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    base.hold(&transaction).await?;
    let change = if request.recording {
        "insert into gap_recording values ($1) on conflict do nothing"
    } else {
        "delete from gap_recording where kb = $1"
    };
    transaction.execute(change, &[&base.id]).await?;
    transaction.commit().await?;
    Ok(SetGapRecordingResponse {})
}

/// Says whether the knowledge base has the recording of gaps turned on.
pub async fn is_recording(client: &TracedClient<impl GenericClient>, kb: KbId) -> Result<bool> {
    let select = client.prepare_cached("select from gap_recording where kb = $1").await?;
    Ok(client.execute(&select, &[&kb]).await? > 0)
}

/// Checks a record, and gives it with its id and token as they are stored, and its time.
fn admit(record: GapRecord) -> Result<(GapRecord, SystemTime)> {
    validate::text("a gap's trace", &record.trace, TRACE_BYTES)?;
    validate::text("a gap's context", &record.context, validate::ID_BYTES)?;
    validate::text("a gap's document", &record.document, validate::ID_BYTES)?;
    let token = token(&record.token)?;
    let intent = validate::known::<Intent>("intent", record.intent)?;
    if intent == Intent::Unspecified || record.trace.is_empty() {
        return Err(Error::invalid("a gap's record needs an intent and a trace; give both"));
    }
    let time = match record.time {
        None => Some(SystemTime::now()),
        Some(time) if (0..END_OF_TIME).contains(&time.seconds) => SystemTime::try_from(time).ok(),
        Some(_) => None,
    };
    let time = time.ok_or_else(|| Error::invalid("a gap's time must be in the years 1970 to 9999"))?;
    Ok((GapRecord { id: record_id(&token, &intent.word(), &record.trace), token, ..record }, time))
}

/// Makes a record's message from a row of `gap_records`.
pub fn record_from(row: &Row) -> GapRecord {
    GapRecord {
        id: row.get::<_, Uuid>("id").simple().to_string(),
        token: row.get("token"),
        intent: row.get("intent"),
        trace: row.get("trace"),
        tainted: row.get("tainted"),
        context: row.get("context"),
        document: row.get::<_, Option<String>>("document").unwrap_or_default(),
        document_revision: row.get::<_, i64>("revision") as u64,
        time: Some(row.get::<_, SystemTime>("time").into()),
    }
}
