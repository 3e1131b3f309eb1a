//! Writes a plan's sentexes and their postings.

use std::collections::BTreeSet;
use std::sync::Arc;

use lectern_logic::batch::Plan;
use lectern_logic::export::Stage;
use lectern_logic::lookup::{Handle, Sentex, postings};
use lectern_logic::{Literal, Strength, name};
use lectern_runtime::Result;
use lectern_runtime::postgres::Transaction;

use crate::similar;
use crate::store::Snapshot;

const END: &str = "
    with ended as (
        update sentexes set removed = $2 where kb = $1 and handle = any($3) and removed is null)
    update postings set removed = $2 where ctid = any(array(
        select found.ctid from unnest($4::bytea[], $5::bigint[]) gone (key, handle) cross join lateral (
            select ctid from postings where kb = $1 and key = gone.key and handle = gone.handle and removed is null limit 1
        ) found))";

const INSERT: &str = "
    with filed as (
        insert into postings (kb, added, key, handle, link) select $1, $2, * from unnest($8::bytea[], $9::bigint[], $10::bytea[])),
    stored as (
        insert into sentexes (kb, added, handle, stage, monotonic, context, sentence)
        select $1, $2, * from unnest($3::bigint[], $4::smallint[], $5::boolean[], $6::text[], $7::text[]))
    insert into terms select $1, unnest($11::text[]) on conflict do nothing returning name";

/// Postings as the columns of an `unnest`, in key order, which is the order that their index likes.
#[derive(Default)]
struct Postings {
    keys: Vec<Vec<u8>>,
    handles: Vec<i64>,
    links: Vec<Option<Vec<u8>>>,
}

impl Postings {
    fn of(sentexes: &[Arc<Sentex>], number: impl Fn(Handle) -> i64) -> Self {
        let filed =
            |sentex: &Arc<Sentex>| postings(sentex).into_iter().zip(std::iter::repeat(number(sentex.handle)));
        let mut rows: Vec<_> = sentexes.iter().flat_map(filed).collect();
        rows.sort_by(|(a, _), (b, _)| a.key.cmp(&b.key));
        let mut columns = Self::default();
        for (posting, handle) in rows {
            columns.keys.push(posting.key.bytes().to_vec());
            columns.handles.push(handle);
            columns.links.push(posting.link.map(|link| link.bytes().to_vec()));
        }
        columns
    }
}

pub async fn write(
    transaction: &Transaction<'_>,
    next: Snapshot,
    plan: &Plan,
    number: impl Fn(Handle) -> i64 + Copy,
) -> Result<()> {
    let ended: Vec<_> =
        plan.removed.iter().chain(&plan.restated).map(|sentex| number(sentex.handle)).collect();
    if !ended.is_empty() {
        let gone = Postings::of(&plan.removed, number);
        transaction
            .execute(
                &transaction.prepare_cached(END).await?,
                &[&next.kb, &next.revision, &ended, &gone.keys, &gone.handles],
            )
            .await?;
    }
    let versions: Vec<_> = plan.restated.iter().chain(&plan.created).collect();
    if versions.is_empty() {
        return Ok(());
    }
    let handles: Vec<_> = versions.iter().map(|sentex| number(sentex.handle)).collect();
    let stages: Vec<_> = versions.iter().map(|sentex| Stage::of(sentex) as i16).collect();
    let monotonic: Vec<_> = versions.iter().map(|sentex| sentex.strength == Strength::Monotonic).collect();
    let contexts: Vec<_> = versions.iter().map(|sentex| &*sentex.context).collect();
    let sentences: Vec<_> = versions.iter().map(|sentex| sentex.written.to_string()).collect();
    let filed = Postings::of(&plan.created, number);
    let symbols =
        plan.created.iter().flat_map(|sentex| sentex.sentence.literals()).flat_map(Literal::symbols);
    let names = Vec::from_iter(
        symbols.map(|name| &**name).filter(|name| !name::is_variable(name)).collect::<BTreeSet<_>>(),
    );
    let statement = transaction.prepare_cached(INSERT).await?;
    let new_names = transaction
        .query(
            &statement,
            &[
                &next.kb,
                &next.revision,
                &handles,
                &stages,
                &monotonic,
                &contexts,
                &sentences,
                &filed.keys,
                &filed.handles,
                &filed.links,
                &names,
            ],
        )
        .await?;
    similar::file(
        transaction,
        next.kb,
        &Vec::from_iter(new_names.iter().map(|row| row.get(0))),
        &plan.created,
    )
    .await
}
