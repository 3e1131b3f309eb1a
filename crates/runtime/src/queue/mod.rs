//! The work queue: rows in Postgres, claimed with `SKIP LOCKED` under a short lease that is renewed.
//!
//! A claim is fenced. Whatever a worker stores, it stores in a transaction that first locks the work's
//! row under its own claim number, so one that stalled past its lease cannot commit.
//!
//! Knowledge bases take turns. New work gets the turn after its own knowledge base's last, or the turn that is now
//! being served if that is later, so it waits behind its own backlog and not behind another's.
//!
//! ```text
//! `sales` queues three pieces     they get turns 0, 1 and 2
//! `legal` then queues one         it gets turn 0, and so goes before the second of `sales`
//! a worker claims a piece         the row's claim number becomes 1
//! that worker stalls for 15 s     another claims the piece, as number 2
//! the first worker wakes          `Lease::complete` fails with LEASE_LOST, and nothing is stored
//! ```

mod lease;
mod worker;

pub use lease::{LEASE, Lease, Wanted};
pub use worker::{Crew, Handler, wake_own_workers};

use crate::postgres::{GenericClient, TracedClient, Transaction};
use crate::telemetry::table_metrics::Measure;
use crate::{KbId, Result};

/// Each service has an enum of the kinds of its work. What one displays as is stored with the work.
pub trait WorkKind: std::fmt::Display + Sync {}

/// How urgent a piece of work is. Bulk work waits for all other work of its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Prompt,
    Bulk,
}

/// Queues work in the transaction that causes it.
pub async fn enqueue(
    transaction: &Transaction<'_>,
    kb: KbId,
    kind: &impl WorkKind,
    subject: &str,
    priority: Priority,
) -> Result<()> {
    enqueue_all(transaction, kb, kind, &[subject.into()], priority).await
}

/// Queues many pieces of work, which keep their order.
pub async fn enqueue_all(
    transaction: &Transaction<'_>,
    kb: KbId,
    kind: &impl WorkKind,
    subjects: &[String],
    priority: Priority,
) -> Result<()> {
    let insert = "
        insert into work (kb, kind, subject, trace, bulk, turn) select $1, $2, subject, $4, $5, place - 1 + greatest(0,
            (select turn + 1 from work where kb = $1 and kind = $2 and bulk = $5 order by turn desc limit 1),
            (select turn from work where kind = $2 and bulk = $5 and due <= now() order by turn limit 1))
        from unnest($3::text[]) with ordinality new (subject, place)";
    let statement = transaction.prepare_cached(insert).await?;
    let trace = lectern_api::trace::current();
    let is_bulk = priority == Priority::Bulk;
    transaction.execute(&statement, &[&kb, &kind.to_string(), &subjects, &trace, &is_bulk]).await?;
    Ok(())
}

/// Says whether a knowledge base has `limit` pieces of such work already.
pub async fn is_full(
    transaction: &Transaction<'_>,
    kb: KbId,
    kind: &impl WorkKind,
    priority: Priority,
    limit: u32,
) -> Result<bool> {
    // Its turns rise, so while they span less than the limit there is no need to count.
    let select = "
        with own as not materialized (select turn from work where kb = $1 and kind = $2 and bulk = $3)
        select case
            when (select turn from own order by turn desc limit 1) - (select turn from own order by turn limit 1) + 1 >= $4::bigint
            then (select count(*) from own) >= $4 else false end";
    let statement = transaction.prepare_cached(select).await?;
    let is_bulk = priority == Priority::Bulk;
    let row =
        transaction.query_one(&statement, &[&kb, &kind.to_string(), &is_bulk, &i64::from(limit)]).await?;
    Ok(row.get(0))
}

/// Takes work off the queue. Whoever holds it can no longer commit, and stops when it next renews its lease.
pub async fn withdraw(transaction: &Transaction<'_>, kb: KbId, subjects: &[String]) -> Result<()> {
    let delete =
        transaction.prepare_cached("delete from work where subject = any($2) and kb + 0 = $1").await?;
    transaction.execute(&delete, &[&kb, &subjects]).await?;
    Ok(())
}

/// Leaves work that someone now waits for to the workers of `kind`, and has it tried at once. Whoever holds it goes
/// on.
pub async fn hasten(
    transaction: &Transaction<'_>,
    kb: KbId,
    kind: &impl WorkKind,
    subject: &str,
) -> Result<()> {
    let update = "
        update work set kind = $2, bulk = false, due = case when held then due else now() end,
            turn = coalesce((select turn from work where kind = $2 and not bulk order by turn limit 1), 0)
        where subject = $3 and kb + 0 = $1";
    transaction.execute(update, &[&kb, &kind.to_string(), &subject]).await?;
    Ok(())
}

/// Puts work that someone now waits for ahead of the bulk work of its kind.
pub async fn promote(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    kind: &impl WorkKind,
    subject: &str,
) -> Result<()> {
    let update = "
        update work set bulk = false, turn = coalesce((select turn from work where kind = $2 and not bulk order by turn limit 1), 0)
        where ctid = any(array(
            select ctid from (select ctid, kb, kind, bulk from work where subject = $3 offset 0) own where kb = $1 and kind = $2 and bulk))";
    client.execute(&client.prepare_cached(update).await?, &[&kb, &kind.to_string(), &subject]).await?;
    Ok(())
}

/// Describes the metrics of a queue's depth and of its oldest work, under these names. `label` is SQL that makes a
/// label of `kind`.
pub fn measures([depth, age]: [&'static str; 2], label: &str) -> [Measure; 2] {
    let state = "case when due <= now() then 'waiting' when held then 'running' else 'delayed' end";
    [
        Measure {
            name: depth,
            description: "Work in the queue: waiting for a worker, running, or delayed after a fault",
            is_counter: false,
            select: format!("select count(*)::float8, {label}, {state} as state from work group by 2, 3"),
        },
        Measure {
            name: age,
            description: "How long the oldest work has waited for a worker",
            is_counter: false,
            select: format!(
                "select extract(epoch from now() - min(due))::float8, {label} from work where due <= now() group by 2"
            ),
        },
    ]
}
