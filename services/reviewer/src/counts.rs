//! Verdicts, coinages and decisions by day, source and model.

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use lectern_api::logic::{Verdict, VerdictCounts};
use lectern_api::reviewer::{Action, Counts, ListCountsRequest, ListCountsResponse};
use lectern_runtime::page::Page;
use lectern_runtime::{Error, Result};
use tokio_postgres::Row;

use crate::Reviewer;

const USUAL_DAYS: i32 = 30;
const MOST_DAYS: i32 = 366;

/// Gives the counts for each day, source and model in a span of days, which by default is the last 30.
pub async fn list(reviewer: &Reviewer, request: ListCountsRequest) -> Result<ListCountsResponse> {
    let last = day(&request.last_day, TimeZone::UTC.to_datetime(Timestamp::now()).date())?;
    let first = day(&request.first_day, last.saturating_sub((USUAL_DAYS - 1).days()))?;
    if !(0..MOST_DAYS).contains(&(last - first).get_days()) {
        let message = format!("{first} to {last} is not from 1 to {MOST_DAYS} days; ask for a span that is");
        return Err(Error::invalid(message));
    }
    let kb = reviewer.base(&request.kb).await?.id;
    let query = ("counts", kb, &request.first_day, &request.last_day);
    let page = Page::<[String; 3]>::new(request.page_size, &request.page_token, query)?;
    let [day, source, model] = page.cursor.clone().unwrap_or_default();
    let connection = reviewer.database.connection().await?;
    let found = connection
        .query(&select(), &[&kb, &first.to_string(), &last.to_string(), &day, &source, &model, &page.limit()])
        .await?;
    let placed = |counts: Counts| ([counts.day.clone(), counts.source.clone(), counts.model.clone()], counts);
    let (counts, next_page_token) = page.fill(found.iter().map(counts_from).map(placed));
    Ok(ListCountsResponse { counts, next_page_token })
}

/// Gives the statement that counts. The tables hold verdicts and actions as the numbers of their enums.
fn select() -> String {
    let [refused, uncertain, coins, ok] =
        [Verdict::Refused, Verdict::Uncertain, Verdict::Coins, Verdict::Ok].map(i32::from);
    let [accept, reject, reopen, edit, add] =
        [Action::Accept, Action::Reject, Action::Reopen, Action::Edit, Action::Add].map(i32::from);
    // A decision that was carried over from an earlier row is no action of a person's.
    let remembered = -1;
    format!("
    with span as (select $2::text::timestamp at time zone 'UTC' as start, ($3::text::date + 1)::timestamp at time zone 'UTC' as stop),
    events as (
        select created as time, source, model, first_verdict as verdict, coinages, 0 as action, false as bulk, null::float8 as wait
        from rows where kb = $1 and created >= (select start from span) and created < (select stop from span)
        union all
        select time, source, model, null, null, case when remembered_from > 0 then {remembered} else action end, bulk,
            case when action in ({accept}, {reject}) and remembered_from = 0 and not exists (
                select from decisions where kb = $1 and proposal = d.proposal and number = d.number and version < d.version and action in ({accept}, {reject})
            ) then extract(epoch from time - created)::float8 end
        from decisions d cross join lateral (
            select source, model, created from rows where kb = $1 and proposal = d.proposal and number = d.number offset 0) own
        where kb = $1 and time >= (select start from span) and time < (select stop from span)),
    counted as (
        select to_char(time at time zone 'UTC', 'YYYY-MM-DD') collate \"C\" as day, source collate \"C\" as source, model collate \"C\" as model,
            count(*) filter (where verdict = {refused}) as refused, count(*) filter (where verdict = {uncertain}) as uncertain,
            count(*) filter (where verdict = {coins}) as coins, count(*) filter (where verdict = {ok}) as ok,
            coalesce(sum(coinages), 0) as coinages, count(*) filter (where action = {accept}) as accepted,
            count(*) filter (where action = {accept} and bulk) as in_bulk, count(*) filter (where action = {reject}) as rejected,
            count(*) filter (where action = {reopen}) as reopened, count(*) filter (where action = {edit}) as edited,
            count(*) filter (where action = {add}) as added, count(*) filter (where action = {remembered}) as remembered,
            percentile_cont(0.5) within group (order by wait) as median, max(wait) as longest
        from events group by 1, 2, 3)
    select * from counted where (day, source, model) > ($4, $5, $6) order by day, source, model limit $7")
}

fn day(text: &str, otherwise: Date) -> Result<Date> {
    if text.is_empty() {
        return Ok(otherwise);
    }
    let parsed = text.parse::<Date>().ok().filter(|day| day.year() > 0);
    parsed.ok_or_else(|| Error::invalid(format!("`{text}` is not a day; write it as 2031-05-17")))
}

fn counts_from(row: &Row) -> Counts {
    let count = |column: &str| row.get::<_, i64>(column) as u32;
    let time = |column: &str| {
        Duration::try_from_secs_f64(row.get::<_, Option<f64>>(column)?.max(0.0)).ok()?.try_into().ok()
    };
    Counts {
        day: row.get("day"),
        source: row.get("source"),
        model: row.get("model"),
        verdicts: Some(VerdictCounts {
            refused: count("refused"),
            uncertain: count("uncertain"),
            coins: count("coins"),
            ok: count("ok"),
        }),
        coinages: count("coinages"),
        accepted: count("accepted"),
        accepted_in_bulk: count("in_bulk"),
        rejected: count("rejected"),
        edited: count("edited"),
        reopened: count("reopened"),
        added: count("added"),
        remembered: count("remembered"),
        median_time_to_decision: time("median"),
        longest_time_to_decision: time("longest"),
    }
}
