//! Recording what people decide. A decision is about the version of the row that they saw.

use std::collections::HashMap;

use deadpool_postgres::Transaction;
use lectern_api::kb::{CheckMode, CheckRequest, CheckedLine};
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::*;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use tonic::Code;

use crate::Reviewer;
use crate::proposals::Key;
use crate::rows::{self, BULK_ACCEPTABLE, Stored};

const DECISIONS: usize = 1000;

pub async fn decide(reviewer: &Reviewer, caller: &Caller, request: DecideRequest) -> Result<DecideResponse> {
    validate::count("decisions", request.decisions.len(), DECISIONS)?;
    request
        .decisions
        .iter()
        .try_for_each(|decision| validate::text("a reason", &decision.reason, validate::NOTE_BYTES))?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    let key = Key::new(base.id, request.proposal_id);
    let mut reshaped = grade_picked_shapes(reviewer, &base, key, &request.decisions).await?;

    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, key.kb).await? {
        return Ok(first);
    }
    key.lock(&transaction).await?;
    let mut affects_later_rows = false;
    for decision in &request.decisions {
        let missing = || {
            Error::not_found(
                "ROW_NOT_FOUND",
                format!("proposal {} has no row {}; `lectern review show` lists them", key.id, decision.row),
            )
        };
        let stored =
            rows::numbered(&transaction, key, &[decision.row as i32]).await?.pop().ok_or_else(missing)?;
        let grade = reshaped.remove(&decision.row);
        allow(decision, &stored.row, grade.as_ref())?;
        affects_later_rows |= grade.is_some()
            || decision.action() != Action::Accept
            || stored.row.state() == RowState::Rejected;
        record(&transaction, key, caller, decision, &stored, grade).await?;
    }
    if affects_later_rows {
        key.changed(&transaction).await?;
    }
    let numbers: Vec<_> = request.decisions.iter().map(|decision| decision.row as i32).collect();
    let rows =
        rows::numbered(&transaction, key, &numbers).await?.into_iter().map(|stored| stored.row).collect();
    id.commit(transaction, key.kb, DecideResponse { rows }).await
}

/// Fresh grades for the rows that are accepted in a shape other than their chosen one.
async fn grade_picked_shapes(
    reviewer: &Reviewer,
    base: &Base,
    key: Key,
    decisions: &[Decision],
) -> Result<HashMap<u32, VerdictRow>> {
    let picking =
        decisions.iter().filter(|decision| decision.action() == Action::Accept && decision.shape > 0);
    let picks: HashMap<_, _> = picking.map(|decision| (decision.row, decision.shape)).collect();
    let numbers: Vec<_> = picks.keys().map(|number| *number as i32).collect();
    let mut picked = rows::numbered(&reviewer.database.connection().await?, key, &numbers).await?;
    picked.retain(|Stored { row, .. }| {
        row.grade
            .as_ref()
            .and_then(|grade| grade.chosen.as_ref())
            .is_some_and(|chosen| chosen.number != picks[&row.number])
    });
    if picked.is_empty() {
        return Ok(HashMap::new());
    }
    let lines = picked
        .iter()
        .map(|Stored { row, .. }| CheckedLine {
            line: row.line.clone(),
            pick: Some(picks[&row.number] as i32),
        })
        .collect();
    let check = CheckRequest {
        kb: base.reference.clone(),
        lines,
        mode: CheckMode::Each.into(),
        ..CheckRequest::default()
    };
    let grades = reviewer.kb.clone().check(check).await?.into_inner().rows;
    Ok(picked.iter().map(|stored| stored.row.number).zip(grades).collect())
}

fn allow(decision: &Decision, row: &Row, reshaped: Option<&VerdictRow>) -> Result<()> {
    let number = row.number;
    if matches!(row.state(), RowState::Applying | RowState::Applied) {
        return Err(Error::precondition(
            "ROW_FROZEN",
            format!("row {number} has been applied, or is being applied, and cannot be decided again"),
        ));
    }
    if row.version != decision.version {
        let decided = row
            .decision
            .as_ref()
            .map(|latest| format!("; its last decision was {}'s", latest.actor))
            .unwrap_or_default();
        return Err(Error::new(
            Code::Aborted,
            "ROW_CHANGED",
            format!("row {number} has changed since you saw it{decided}; look at it again"),
        ));
    }
    match (decision.action(), reshaped.or(row.grade.as_ref())) {
        (Action::Unspecified, _) => {
            Err(Error::invalid(format!("the decision on row {number} has no action")))
        }
        (Action::Accept, None) => Err(Error::precondition(
            "NOT_GRADED",
            format!("row {number} is not graded yet; is a review worker running?"),
        )),
        (Action::Accept, Some(grade)) if decision.shape as usize > grade.shapes.len() => Err(Error::invalid(
            format!("row {number} has no shape {}; it has {}", decision.shape, grade.shapes.len()),
        )),
        (Action::Accept, Some(grade)) if !grade.storable => {
            let problem =
                grade.chosen.iter().flat_map(|chosen| &chosen.problems).map(|problem| &problem.message);
            let why = problem
                .chain(grade.correction.as_ref().map(|correction| &correction.why))
                .next()
                .cloned()
                .unwrap_or_default();
            Err(Error::precondition("NOT_STORABLE", format!("row {number} cannot be stored: {why}")))
        }
        _ => Ok(()),
    }
}

async fn record(
    transaction: &Transaction<'_>,
    key: Key,
    caller: &Caller,
    decision: &Decision,
    stored: &Stored,
    reshaped: Option<VerdictRow>,
) -> Result<()> {
    let state = match decision.action() {
        Action::Accept => "accepted",
        Action::Reject => "rejected",
        Action::Reopen | Action::Unspecified => "open",
    };
    let pick = reshaped.as_ref().map(|_| decision.shape as i32).or(stored.pick);
    if let Some(grade) = reshaped {
        rows::store_grades(transaction, key, &[(stored, grade)]).await?;
    }
    let record = "
        with recorded as (
            insert into decisions (kb, proposal, number, version, action, actor, reason, bulk) values ($1, $2, $3, $4, $5, $6, $7, false))
        update rows set state = $8, pick = $9, version = version + 1, returned = '' where kb = $1 and proposal = $2 and number = $3";
    let (number, version) = (decision.row as i32, decision.version as i32);
    transaction
        .execute(
            record,
            &[
                &key.kb,
                &key.id,
                &number,
                &version,
                &decision.action,
                &caller.subject,
                &decision.reason,
                &state,
                &pick,
            ],
        )
        .await?;
    Ok(())
}

pub async fn accept_ok(
    reviewer: &Reviewer,
    caller: &Caller,
    request: AcceptOkRequest,
) -> Result<AcceptOkResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let key = Key::new(reviewer.base(&request.kb).await?.id, request.proposal_id);
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, key.kb).await? {
        return Ok(first);
    }
    let locked = key.lock(&transaction).await?;
    if locked.get::<_, i32>("graded") < locked.get("changes") {
        let message = format!(
            "proposal {} is still being graded; wait until `grading` is false, and check that a review worker is running",
            key.id
        );
        return Err(Error::precondition("NOT_GRADED", message));
    }
    if request.version > 0 && key.read(&transaction).await?.version != request.version {
        return Err(Error::new(
            Code::Aborted,
            "PROPOSAL_CHANGED",
            format!("proposal {} has changed since you saw it; look at it again", key.id),
        ));
    }
    let accept = format!(
        "with accepted as (
            update rows set state = 'accepted', version = version + 1, returned = ''
            where kb = $1 and proposal = $2 and {BULK_ACCEPTABLE} returning number, version)
         insert into decisions (kb, proposal, number, version, action, actor, reason, bulk)
         select $1, $2, number, version - 1, $3, $4, '', true from accepted returning number"
    );
    let accepted =
        transaction.query(&accept, &[&key.kb, &key.id, &i32::from(Action::Accept), &caller.subject]).await?;
    let mut rows: Vec<_> = accepted.iter().map(|row| row.get::<_, i32>(0) as u32).collect();
    rows.sort_unstable();
    id.commit(transaction, key.kb, AcceptOkResponse { rows }).await
}
