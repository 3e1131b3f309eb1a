//! Sends a frozen batch to the KB as one edit.
//!
//! The request id is the application's id and round, and the batch changes only together with the round.
//! So a worker that dies, or wakes late, can only repeat an edit whose outcome the KB has already fixed.

use std::collections::BTreeMap;

use deadpool_postgres::Transaction;
use lectern_api::kb::{Addition, EditRequest, EditResponse};
use lectern_api::reviewer::Row;
use lectern_runtime::bases::Base;
use lectern_runtime::queue::Lease;
use lectern_runtime::{Error, Result};
use uuid::Uuid;

use crate::Reviewer;
use crate::proposals::Key;
use crate::rows;

struct Round {
    key: Key,
    application: Uuid,
    number: i32,
    actor: String,
    rows: Vec<Row>,
}

impl Round {
    /// Locks the proposal, so that the round and its rows are read as one.
    async fn current(transaction: &Transaction<'_>, lease: &Lease) -> Result<Self> {
        let application: Uuid = lease.subject.parse().map_err(Error::internal)?;
        let select = "select proposal, round, actor from applications where kb = $1 and id = $2";
        let key = Key {
            kb: lease.kb,
            id: transaction.query_one(select, &[&lease.kb, &application]).await?.get("proposal"),
        };
        key.lock(transaction).await?;
        let found = transaction.query_one(select, &[&lease.kb, &application]).await?;
        let frozen = rows::select(
            transaction,
            key,
            "state = 'applying' and application = $3 order by number",
            &[&application],
        )
        .await?;
        Ok(Self {
            key,
            application,
            number: found.get("round"),
            actor: found.get("actor"),
            rows: frozen.into_iter().map(|stored| stored.row).collect(),
        })
    }

    fn adding(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.line.is_empty())
    }

    fn removing(&self) -> impl Iterator<Item = (&Row, u64)> {
        self.rows.iter().filter_map(|row| Some((row, row.removal.as_ref()?.handle)))
    }

    fn edit(&self, base: &Base) -> EditRequest {
        let addition = |row: &Row| Addition {
            line: row
                .grade
                .iter()
                .flat_map(|grade| &grade.chosen)
                .map(|chosen| chosen.line.as_str())
                .collect(),
            citation: row.citation.clone(),
            actor: row.decision.iter().map(|decision| decision.actor.as_str()).collect(),
        };
        EditRequest {
            kb: base.reference.clone(),
            request_id: format!("{}/{}", self.application, self.number),
            add: self.adding().map(addition).collect(),
            remove: self.removing().map(|(_, handle)| handle).collect(),
            note: format!("proposal {}, applied by {}", self.key.id, self.actor),
            ..EditRequest::default()
        }
    }

    async fn mark_applied(&self, transaction: &Transaction<'_>, outcome: &EditResponse) -> Result<()> {
        let stored = self.removing().chain(self.adding().zip(outcome.handles.iter().copied()));
        let stored: BTreeMap<_, _> = stored.map(|(row, handle)| (row.number as i32, handle as i64)).collect();
        let (numbers, handles): (Vec<_>, Vec<_>) = stored.into_iter().unzip();
        let revision = if numbers.is_empty() { 0 } else { outcome.revision as i64 };
        let update = "
            with ended as (update applications set ended = true, error = '', revision = $6, applied = $4 where kb = $1 and id = $3)
            update rows set state = 'applied', handle = stored.handle, version = version + 1
            from unnest($4::integer[], $5::bigint[]) stored (number, handle)
            where kb = $1 and proposal = $2 and rows.number = stored.number";
        transaction
            .execute(update, &[&self.key.kb, &self.key.id, &self.application, &numbers, &handles, &revision])
            .await?;
        self.key.changed(transaction).await
    }

    /// Reopens the refused rows. The rest go in the next round, unless a removal would then lose its replacement.
    async fn return_refused(&self, transaction: &Transaction<'_>, outcome: &EditResponse) -> Result<()> {
        let (adding, removing) =
            (Vec::from_iter(self.adding()), Vec::from_iter(self.removing().map(|(row, _)| row)));
        let held_back = self.rows.iter().filter(|_| !removing.is_empty());
        let mut refused: BTreeMap<_, _> =
            held_back.map(|row| (row.number as i32, "another row of the same change was refused")).collect();
        for (rows, refusals) in [(&adding, &outcome.add_refusals), (&removing, &outcome.remove_refusals)] {
            let reasons = refusals
                .iter()
                .filter_map(|refusal| Some((rows.get(refusal.index as usize)?, refusal.problem.as_ref()?)));
            refused.extend(reasons.map(|(row, problem)| (row.number as i32, problem.message.as_str())));
        }
        let (numbers, reasons): (Vec<_>, Vec<_>) = refused.into_iter().unzip();
        let update = "
            with next as (update applications set round = round + 1, returned = returned || $4::integer[] where kb = $1 and id = $3)
            update rows set state = 'open', application = null, returned = refused.reason, version = version + 1
            from unnest($4::integer[], $5::text[]) refused (number, reason)
            where kb = $1 and proposal = $2 and rows.number = refused.number";
        transaction
            .execute(update, &[&self.key.kb, &self.key.id, &self.application, &numbers, &reasons])
            .await?;
        self.key.changed(transaction).await
    }
}

pub async fn run(reviewer: &Reviewer, lease: &Lease) -> Result<()> {
    let base = Base::held(&reviewer.database, lease.kb).await?;
    loop {
        let round = {
            let mut connection = reviewer.database.connection().await?;
            Round::current(&connection.transaction().await?, lease).await?
        };
        let outcome = reviewer.kb.clone().edit(round.edit(&base)).await?.into_inner();

        let mut connection = reviewer.database.connection().await?;
        let transaction = connection.transaction().await?;
        round.key.lock(&transaction).await?;
        lease.fence(&transaction).await?;
        if outcome.stored {
            round.mark_applied(&transaction, &outcome).await?;
            return lease.complete(transaction).await;
        }
        round.return_refused(&transaction, &outcome).await?;
        transaction.commit().await?;
    }
}

/// A passing fault may have come after the KB's commit, so the edit is sent again until it has an answer.
pub async fn record_fault(reviewer: &Reviewer, lease: &Lease, error: &Error) -> Result<()> {
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    let Round { key, application, .. } = Round::current(&transaction, lease).await?;
    let record = "update applications set error = $3, ended = $4 where kb = $1 and id = $2 and not ended";
    transaction.execute(record, &[&key.kb, &application, &error.to_string(), &!error.is_passing()]).await?;
    if error.is_passing() {
        return Ok(transaction.commit().await?);
    }
    let thaw = "update rows set state = 'accepted', application = null, version = version + 1 where kb = $1 and proposal = $2 and application = $3";
    transaction.execute(thaw, &[&key.kb, &key.id, &application]).await?;
    lease.complete(transaction).await
}
