//! Writes a plan's sentexes and their postings.

use std::sync::Arc;

use lectern_logic::batch::Plan;
use lectern_logic::export::Stage;
use lectern_logic::lookup::{Handle, Key, Posting, Sentex, postings};
use lectern_logic::{Period, Strength};
use lectern_runtime::Result;
use lectern_runtime::postgres::{Rows, Table, Transaction, pipelined};
use tokio_postgres::types::Type;

use crate::store::{Snapshot, handle_number, handle_numbers};

const END: &str = "
    with ended as (
        update sentexes set removed = $2 where ctid = any(array(
            select found.ctid from unnest($3::bigint[]) gone (handle) cross join lateral (
                select ctid from sentexes where kb = $1 and handle = gone.handle and removed is null limit 1
            ) found)))
    update postings set removed = $2 where ctid = any(array(
        select found.ctid from unnest($4::bytea[], $5::bigint[]) gone (key, handle) cross join lateral (
            select ctid from postings where kb = $1 and key = gone.key and handle = gone.handle and removed is null limit 1
        ) found))";

static SENTEXES: Table<9> = Table {
    name: "sentexes",
    columns: [
        ("kb", Type::INT4),
        ("handle", Type::INT8),
        ("added", Type::INT8),
        ("stage", Type::INT2),
        ("monotonic", Type::BOOL),
        ("context", Type::TEXT),
        ("sentence", Type::TEXT),
        ("period_from", Type::TEXT),
        ("period_until", Type::TEXT),
    ],
};

static POSTINGS: Table<7> = Table {
    name: "postings",
    columns: [
        ("kb", Type::INT4),
        ("handle", Type::INT8),
        ("added", Type::INT8),
        ("key", Type::BYTEA),
        ("link", Type::BYTEA),
        ("first_day", Type::INT4),
        ("last_day", Type::INT4),
    ],
};

/// The rows of a plan's sentexes, and of their postings, ready to be written.
pub struct NewSentexes(Rows<9>, Rows<7>);

impl NewSentexes {
    /// Makes the rows for what a plan creates or restates. `number` gives each sentex's handle as it is
    /// stored.
    pub fn of(next: Snapshot, plan: &Plan, number: impl Fn(Handle) -> i64) -> Result<Self> {
        let Snapshot { kb, revision, .. } = next;
        let (mut sentexes, mut postings) = (Rows::new(&SENTEXES), Rows::new(&POSTINGS));
        for sentex in plan.restated.iter().chain(&plan.created) {
            let (stage, monotonic) = (Stage::of(sentex) as i16, sentex.strength == Strength::Monotonic);
            let (handle, sentence) = (number(sentex.handle), sentex.written.to_string());
            let [from, until] = sentex.period.texts();
            sentexes.push([
                &kb,
                &handle,
                &revision,
                &stage,
                &monotonic,
                &&*sentex.context,
                &sentence,
                &from,
                &until,
            ])?;
        }
        for (Posting { key, link }, (handle, period)) in
            &sorted_postings(&plan.created, |sentex| number(sentex.handle))
        {
            let (first, last) =
                (period.from.map(|_| period.first_day()), period.until.map(|_| period.last_day()));
            postings.push([
                &kb,
                handle,
                &revision,
                &key.bytes(),
                &link.as_ref().map(Key::bytes),
                &first,
                &last,
            ])?;
        }
        Ok(Self(sentexes, postings))
    }

    /// Writes the sentexes and their postings.
    pub async fn store(self, transaction: &Transaction<'_>) -> Result<()> {
        pipelined(self.0.insert(transaction), self.1.insert(transaction)).await.map(drop)
    }
}

/// Ends the rows of what the plan removes or restates.
pub async fn end(transaction: &Transaction<'_>, next: Snapshot, plan: &Plan) -> Result<()> {
    let ended = handle_numbers(plan.removed.iter().chain(&plan.restated));
    if !ended.is_empty() {
        let gone = sorted_postings(&plan.removed, handle_number);
        let statement = transaction.prepare_cached(END).await?;
        let (keys, handles): (Vec<_>, Vec<_>) =
            gone.iter().map(|(posting, (handle, _))| (posting.key.bytes(), *handle)).unzip();
        transaction.execute(&statement, &[&next.kb, &next.revision, &ended, &keys, &handles]).await?;
    }
    Ok(())
}

/// Gives the sentexes' postings with their handles and periods, in key order, which is the order that their index likes.
fn sorted_postings(
    sentexes: &[Arc<Sentex>],
    number: impl Fn(&Sentex) -> i64,
) -> Vec<(Posting, (i64, Period))> {
    let own = |sentex: &Arc<Sentex>| {
        postings(sentex).into_iter().zip(std::iter::repeat((number(sentex), sentex.period)))
    };
    let mut filed = Vec::from_iter(sentexes.iter().flat_map(own));
    filed.sort_unstable_by(|a, b| (&a.0.key, a.1.0).cmp(&(&b.0.key, b.1.0)));
    filed
}
