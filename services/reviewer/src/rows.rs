//! Reading a proposal's rows, and storing their grades.

use std::time::SystemTime;

use deadpool_postgres::{GenericClient, Transaction};

use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{DecisionRecord, ListRowsRequest, ListRowsResponse, ProposedLine, Row, RowState};

use lectern_runtime::Result;
use lectern_runtime::page::Page;
use prost::Message;
use tokio_postgres::types::ToSql;

use crate::Reviewer;
use crate::proposals::Key;

/// Open, unflagged and `ok`.
pub const BULK_ACCEPTABLE: &str = "state = 'open' and plain and verdict = 4";

/// A row, with what is kept of it that the API does not show.
pub struct Stored {
    pub row: Row,
    pub pick: Option<i32>,

    confidence: f64,
}

fn stored_from(found: &tokio_postgres::Row) -> Result<Stored> {
    let proposed = ProposedLine::decode(found.get::<_, &[u8]>("proposed"))?;
    let state =
        RowState::from_str_name(&format!("ROW_STATE_{}", found.get::<_, &str>("state").to_uppercase()));
    let decision = found.get::<_, Option<i32>>("action").map(|action| DecisionRecord {
        action,
        actor: found.get("actor"),
        time: Some(found.get::<_, SystemTime>("time").into()),
        reason: found.get("reason"),
        bulk: found.get("bulk"),
    });
    let row = Row {
        number: found.get::<_, i32>("number") as u32,
        version: found.get::<_, i32>("version") as u32,
        state: state.unwrap_or_default().into(),
        line: proposed.line,
        citation: proposed.citation,
        ungrounded: proposed.ungrounded,
        removal: proposed.removal,
        grade: found.get::<_, Option<&[u8]>>("grade").map(VerdictRow::decode).transpose()?,
        flags: found.get("flags"),
        decision,
        returned: found.get("returned"),
        handle: found.get::<_, i64>("handle") as u64,
    };
    Ok(Stored { row, pick: found.get("pick"), confidence: found.get("confidence") })
}

/// The proposal's rows that meet `rest`, a condition and an order whose own parameters start at `$3`.
pub async fn select(
    client: &impl GenericClient,
    key: Key,
    rest: &'static str,
    parameters: &[&(dyn ToSql + Sync)],
) -> Result<Vec<Stored>> {
    let select = format!(
        "select rows.*, latest.* from rows left join lateral (
            select action, actor, time, reason, bulk from decisions
            where kb = $1 and proposal = $2 and number = rows.number order by version desc limit 1) latest on true
         where kb = $1 and proposal = $2 and {rest}"
    );
    let own: [&(dyn ToSql + Sync); 2] = [&key.kb, &key.id];
    client.query(&select, &[&own, parameters].concat()).await?.iter().map(stored_from).collect()
}

pub async fn numbered(client: &impl GenericClient, key: Key, numbers: &[i32]) -> Result<Vec<Stored>> {
    select(client, key, "number = any($3) order by number", &[&numbers]).await
}

pub async fn list(reviewer: &Reviewer, request: ListRowsRequest) -> Result<ListRowsResponse> {
    let key = Key::new(reviewer.base(&request.kb).await?.id, request.proposal_id);
    // The confidence goes into the token as its bits, so that it comes back exactly.
    let page = Page::<(bool, u64, i32)>::new(
        request.page_size,
        &request.page_token,
        ("rows", key.kb, key.id, &request.numbers),
    )?;
    let (plain, confidence, number) =
        page.cursor.map_or((false, -1.0, 0), |(plain, bits, number)| (plain, f64::from_bits(bits), number));
    let numbers: Vec<_> = request.numbers.iter().map(|number| *number as i32).collect();
    let rest = "(plain, confidence, number) > ($3, $4, $5) and (cardinality($6::integer[]) = 0 or number = any($6)) order by plain, confidence, number limit $7";
    let connection = reviewer.database.connection().await?;
    let found =
        select(&connection, key, rest, &[&plain, &confidence, &number, &numbers, &page.limit()]).await?;
    if found.is_empty() {
        key.read(&connection).await?;
    }
    let placed = |stored: Stored| {
        ((stored.row.flags.is_empty(), stored.confidence.to_bits(), stored.row.number as i32), stored.row)
    };
    let (rows, next_page_token) = page.fill(found.into_iter().map(placed));
    Ok(ListRowsResponse { rows, next_page_token })
}

fn flags_of(grade: &VerdictRow, row: &Row) -> Vec<String> {
    let shape = grade.chosen.clone().unwrap_or_default();
    let mut flags = grade.flags(&shape, !row.ungrounded.is_empty(), row.removal.is_some());
    if row.citation.as_ref().is_some_and(|cited| !cited.document.is_empty() && cited.quote.is_empty()) {
        flags.push("uncited".into());
        flags.sort();
    }
    flags
}

/// Stores new grades on rows that are still at the version that was graded. A version is raised only if a
/// reviewer would see a difference.
pub async fn store_grades(
    transaction: &Transaction<'_>,
    key: Key,
    graded: &[(&Stored, VerdictRow)],
) -> Result<()> {
    let visible = |grade: &VerdictRow| VerdictRow { consulted: Vec::new(), ..grade.clone() };
    let graded: Vec<_> =
        graded.iter().filter(|(stored, grade)| stored.row.grade.as_ref() != Some(grade)).collect();
    let numbers: Vec<_> = graded.iter().map(|(stored, _)| stored.row.number as i32).collect();
    let versions: Vec<_> = graded.iter().map(|(stored, _)| stored.row.version as i32).collect();
    let differs: Vec<_> = graded
        .iter()
        .map(|(stored, grade)| stored.row.grade.as_ref().map(visible) != Some(visible(grade)))
        .collect();
    let grades: Vec<_> = graded.iter().map(|(_, grade)| grade.encode_to_vec()).collect();
    let verdicts: Vec<i32> = graded.iter().map(|(_, grade)| grade.chosen_verdict().into()).collect();
    let flags: Vec<_> = graded.iter().map(|(stored, grade)| flags_of(grade, &stored.row).join(" ")).collect();
    let update = "
        update rows set version = rows.version + new.differs::integer, grade = new.grade, verdict = new.verdict, flags = string_to_array(new.flags, ' ')
        from unnest($3::integer[], $4::integer[], $5::boolean[], $6::bytea[], $7::integer[], $8::text[]) new (number, version, differs, grade, verdict, flags)
        where kb = $1 and proposal = $2 and rows.number = new.number and rows.version = new.version";
    transaction
        .execute(update, &[&key.kb, &key.id, &numbers, &versions, &differs, &grades, &verdicts, &flags])
        .await?;
    Ok(())
}
