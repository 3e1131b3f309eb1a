//! Why an edit whose lines are each admissible may be refused all the same.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use lectern_api::is_same_line;
use lectern_api::kb::Addition;
use lectern_logic::batch::{Plan, Refusal};
use lectern_logic::consequences::{self, Cause, Unchecked};
use lectern_logic::lookup::Sentex;
use lectern_logic::problem::Kind;
use lectern_runtime::Result;
use lectern_runtime::postgres::Transaction;

use crate::store::{Snapshot, sentex_from};

const PAGE_LINES: i64 = 5000;

/// The edit holds the lock and has written nothing, so the present lines are those of its snapshot.
const PAGE: &str = "
    select key, found.handle, context, sentence, monotonic, period_from, period_until from (
        select key, handle from postings
        where kb = $1 and (key, handle) > ($2, $3) and key < $4 and removed is null order by key, handle limit $5) found
    cross join lateral (
        select * from sentexes where kb = $1 and handle = found.handle order by added desc limit 1
    ) version
    order by key, handle";

/// Refuses each new line whose opposite has arrived since the line was accepted.
pub fn of_unseen_opposites(plan: &Plan, additions: &[Addition]) -> Vec<Refusal> {
    let refusal = |(index, opposites): &(usize, Vec<Arc<Sentex>>)| {
        let known = &additions[*index].known_opposites.as_ref()?.lines;
        let is_known =
            |opposite: &Sentex| known.iter().any(|line| is_same_line(line, &opposite.line().to_string()));
        let unseen = opposites.iter().find(|opposite| !is_known(opposite))?;
        let message = format!("its opposite, {}, has arrived since it was accepted", unseen.written);
        let problem = Kind::Changed.because(message);
        Some(Refusal { cause: Cause::Addition(*index), problem, already_stored: false })
    };
    plan.contradicted.iter().filter_map(refusal).collect()
}

/// Goes through the stored lines that were too many for the plan's own check, until it finds one that the
/// plan breaks.
pub async fn of_broken_lines(
    transaction: &Transaction<'_>,
    at: Snapshot,
    plan: &Plan,
) -> Result<Option<Refusal>> {
    let mut waiting = VecDeque::from(plan.unchecked.clone());
    let mut started_scans = HashSet::new();
    while let Some(Unchecked { cause, scan }) = waiting.pop_front() {
        let (mut key, mut handle) = (scan.prefix.bytes().to_vec(), 0_i64);
        let end = scan.prefix.end();
        let mut has_more = started_scans.insert(scan.clone());
        while has_more {
            let statement = transaction.prepare_cached(PAGE).await?;
            let rows = transaction.query(&statement, &[&at.kb, &key, &handle, &end, &PAGE_LINES]).await?;
            let page = rows.iter().map(sentex_from).collect::<Result<Vec<_>>>()?;
            let (refused, further) =
                at.solve(transaction, |view| consequences::refused_in_page(view, plan, &scan, &page)).await?;
            let broken =
                at.solve(transaction, |view| consequences::first_broken(view, refused.clone())).await?;
            if let Some(problem) = broken {
                return Ok(Some(Refusal { cause, problem, already_stored: false }));
            }
            waiting.extend(further.into_iter().map(|scan| Unchecked { cause, scan }));
            has_more = rows.len() as i64 == PAGE_LINES;
            if let Some(last) = rows.last() {
                (key, handle) = (last.get("key"), last.get("handle"));
            }
        }
    }
    Ok(None)
}
