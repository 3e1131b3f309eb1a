//! Grades a proposal's undecided rows against the KB and the earlier rows that are not rejected.

use std::collections::HashMap;

use lectern_api::kb::{CheckMode, CheckRequest, CheckedLine};
use lectern_api::logic::{Problem, Verdict, VerdictRow};
use lectern_api::reviewer::{Row, RowState};
use lectern_runtime::bases::Base;
use lectern_runtime::queue::Lease;
use lectern_runtime::{Error, Result};

use crate::Reviewer;
use crate::proposals::Key;
use crate::rows::{self, Stored};

fn key(lease: &Lease) -> Result<Key> {
    Ok(Key { kb: lease.kb, id: lease.subject.parse().map_err(Error::internal)? })
}

/// A row that only removes has no line to grade, and any removal is refused once its line has gone.
fn with_removal(row: &Row, grade: VerdictRow, stale: &HashMap<u64, Problem>) -> VerdictRow {
    let problems = Vec::from_iter(row.removal.iter().flat_map(|removal| stale.get(&removal.handle)).cloned());
    if row.removal.is_none() || (!row.line.is_empty() && problems.is_empty()) {
        return grade;
    }
    let (storable, verdict) =
        if problems.is_empty() { (true, Verdict::Ok) } else { (false, Verdict::Refused) };
    let grade = VerdictRow {
        line: row.line.clone(),
        verdict: verdict.into(),
        problems,
        storable,
        ..VerdictRow::default()
    };
    VerdictRow { chosen: Some(grade.as_written()), ..grade }
}

pub async fn run(reviewer: &Reviewer, lease: &Lease) -> Result<()> {
    let (key, base) = (key(lease)?, Base::held(&reviewer.database, lease.kb).await?);
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    let locked = key.lock(&transaction).await?;
    let changes: i32 = locked.get("changes");
    if changes == locked.get::<_, i32>("graded") {
        return lease.complete(transaction).await;
    }
    let stored = rows::select(&transaction, key, "true order by number", &[]).await?;
    transaction.commit().await?;
    drop(connection);

    // A rejected row is sent as an empty line, which adds nothing and keeps each row at its own index.
    let counts = |stored: &&Stored| !matches!(stored.row.state(), RowState::Rejected | RowState::Applied);
    let checked = |stored: &Stored| match counts(&stored) {
        true => CheckedLine { line: stored.row.line.clone(), pick: stored.pick },
        false => CheckedLine::default(),
    };
    let remove: Vec<_> = stored
        .iter()
        .filter(counts)
        .flat_map(|stored| &stored.row.removal)
        .map(|removal| removal.handle)
        .collect();
    let check = CheckRequest {
        kb: base.reference,
        lines: stored.iter().map(checked).collect(),
        remove: remove.clone(),
        mode: CheckMode::Chosen.into(),
        min_revision: 0,
    };
    let checked = reviewer.kb.clone().check(check).await?.into_inner();
    let stale: HashMap<_, _> = checked
        .remove_refusals
        .into_iter()
        .filter_map(|refusal| Some((remove[refusal.index as usize], refusal.problem?)))
        .collect();
    let grades =
        stored.iter().zip(checked.rows).map(|(stored, grade)| with_removal(&stored.row, grade, &stale));
    // A decided row keeps the grade that the person saw.
    let open: Vec<_> =
        stored.iter().zip(grades).filter(|(stored, _)| stored.row.state() == RowState::Open).collect();

    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    // If there has been another change, the grading that it queued supersedes this one.
    if key.lock(&transaction).await?.get::<_, i32>("changes") == changes {
        rows::store_grades(&transaction, key, &open).await?;
        transaction
            .execute(
                "update proposals set graded = changes, grading_error = '' where kb = $1 and id = $2",
                &[&key.kb, &key.id],
            )
            .await?;
    }
    lease.complete(transaction).await
}

pub async fn record_fault(reviewer: &Reviewer, lease: &Lease, error: &Error) -> Result<()> {
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    let record = "update proposals set grading_error = $3, graded = case when $4 then graded else changes end where kb = $1 and id = $2";
    transaction
        .execute(record, &[&lease.kb, &key(lease)?.id, &error.to_string(), &error.is_passing()])
        .await?;
    if error.is_passing() { Ok(transaction.commit().await?) } else { lease.complete(transaction).await }
}
