//! Grades a proposal's undecided rows against the KB and the earlier rows that are not rejected.

use lectern_api::kb::{CheckMode, CheckRequest, CheckedLine};
use lectern_api::reviewer::RowState;
use lectern_runtime::bases::Base;
use lectern_runtime::queue::Lease;
use lectern_runtime::{Error, Result};

use crate::Reviewer;
use crate::proposals::Key;
use crate::rows::{self, Stored};

fn key(lease: &Lease) -> Result<Key> {
    Ok(Key { kb: lease.kb, id: lease.subject.parse().map_err(Error::internal)? })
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
    let checked = |stored: &Stored| match stored.row.state() {
        RowState::Rejected | RowState::Applied => CheckedLine::default(),
        _ => CheckedLine { line: stored.row.line.clone(), pick: stored.pick },
    };
    let check = CheckRequest {
        kb: base.reference,
        lines: stored.iter().map(checked).collect(),
        mode: CheckMode::Chosen.into(),
        ..CheckRequest::default()
    };
    let grades = reviewer.kb.clone().check(check).await?.into_inner().rows;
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
