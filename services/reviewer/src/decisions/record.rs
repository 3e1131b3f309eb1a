//! Writing the decisions on one proposal.

use std::collections::BTreeSet;

use lectern_api::logic::Verdict;
use lectern_api::reviewer::{Action, Proposal, RowState};
use lectern_runtime::Result;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::Transaction;
use tracing::Instrument;

use super::rules::Ruling;
use crate::examples;
use crate::proposal_key::ProposalKey;
use crate::proposals::claims;
use crate::rows::grades::{self, Graded};
use crate::rows::{BY_NUMBER, Parameters, check_weight, names_and_functors, state_name};

/// Whether the person named each row, or decided many at once.
#[derive(PartialEq, Eq)]
pub enum Manner {
    Singly,
    InBulk,
}

/// Nobody has looked at each of more rows than this that one call decided all alike, as `accept 1-500` does.
const MOST_AT_ONCE: usize = 25;

const RECORD: &str = "
    with decided as (
        select * from unnest(
            $5::integer[], $6::integer[], $7::integer[], $8::text[], $9::text[], $10::text[], $11::integer[],
            $12::text[], $13::boolean[], $14::text[], $15::text[], $16::text[]
        ) new (number, version, action, reason, line, state, pick, declarations, void, edited, names, functors)),
    recorded as (
        insert into decisions (kb, proposal, actor, bulk, swept, number, version, action, reason, line)
        select $1, $2, $3, $4, $18, number, version, action, reason, line from decided)
    update rows set
        version = rows.version + 1, state = new.state, stale = new.state = 'open', returned = '', pick = new.pick,
        declarations = string_to_array(new.declarations, e'\\n'), edited = new.edited, reworded = reworded and ($4 or not void),
        keeps_doubts = case when new.edited is distinct from rows.edited then $4 and (rows.edited is null or keeps_doubts) else keeps_doubts end,
        names = string_to_array(new.names, ' '), functors = string_to_array(new.functors, ' '),
        grade = case when not void then grade end, verdict = case when void then $17 else verdict end
    from decided new";

/// Writes decisions and their effects on the rows, and queues any grading that they call for. The transaction
/// holds the proposal's lock.
pub async fn record(
    transaction: &Transaction<'_>,
    key: ProposalKey,
    proposal: &Proposal,
    caller: &Caller,
    rulings: Vec<Ruling<'_>>,
    manner: Manner,
) -> Result<()> {
    let reshaped = Vec::from_iter(
        rulings.iter().filter_map(|ruling| Some(Graded::new(&ruling.before.row, ruling.reshaped.clone()?))),
    );
    if !reshaped.is_empty() {
        grades::store(transaction, key, proposal, &reshaped).await?;
    }
    let shown = |ruling: &Ruling| {
        names_and_functors(if ruling.line.is_empty() { ruling.before.row.shown() } else { &ruling.line })
    };
    let (names, functors): (Vec<_>, Vec<_>) = rulings.iter().map(shown).unzip();

    let are_alike = rulings.iter().all(|ruling| ruling.action == rulings[0].action);
    let is_a_sweep = manner == Manner::Singly && rulings.len() > MOST_AT_ONCE && are_alike;

    let span = key.traced(transaction, tracing::info_span!("decide", lectern.rows = rulings.len())).await?;
    let parameters: &Parameters = &[
        &key.kb,
        &key.id,
        &caller.subject,
        &(manner == Manner::InBulk),
        &Vec::from_iter(rulings.iter().map(|ruling| ruling.before.row.number as i32)),
        &Vec::from_iter(rulings.iter().map(|ruling| ruling.before.row.version as i32)),
        &Vec::from_iter(rulings.iter().map(|ruling| i32::from(ruling.action))),
        &Vec::from_iter(rulings.iter().map(|ruling| &ruling.reason)),
        &Vec::from_iter(rulings.iter().map(Ruling::decided_line)),
        &Vec::from_iter(rulings.iter().map(|ruling| state_name(ruling.state))),
        &Vec::from_iter(rulings.iter().map(|ruling| ruling.pick)),
        &Vec::from_iter(rulings.iter().map(|ruling| ruling.declarations.join("\n"))),
        &Vec::from_iter(rulings.iter().map(Ruling::voids_grade)),
        &Vec::from_iter(rulings.iter().map(Ruling::edited)),
        &names,
        &functors,
        &i32::from(Verdict::Unspecified),
        &is_a_sweep,
    ];
    transaction.execute(&format!("{RECORD} {BY_NUMBER}"), parameters).instrument(span).await?;
    if rulings.iter().any(|ruling| ruling.action == Action::Edit) {
        check_weight(transaction, key).await?;
    }
    claims::take(transaction, key, caller).await?;

    let mut touched = BTreeSet::from_iter(reshaped.into_iter().flat_map(|new| new.touches));
    for ruling in rulings.iter().filter(|ruling| ruling.alters_company()) {
        touched.extend(ruling.before.touches.clone());
    }
    if rulings.iter().any(|ruling| ruling.state == RowState::Open || ruling.alters_company()) {
        key.changed(transaction, &Vec::from_iter(touched)).await?;
    }
    let decided = Vec::from_iter(rulings.iter().map(|ruling| (&ruling.before.row, ruling.decided_line())));
    examples::reconsider(transaction, key, &decided).await
}
