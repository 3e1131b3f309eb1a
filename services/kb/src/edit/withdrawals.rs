//! Withdrawing evidence within an edit, and what that leaves without any.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use lectern_api::kb::{IfLast, Refusal, Withdrawal};
use lectern_logic::lookup::Sentex;
use lectern_logic::problem::Kind;
use lectern_runtime::postgres::{Transaction, signed};
use lectern_runtime::{Result, validate};

use crate::check::refusal_as;
use crate::store::{Snapshot, handle_number, handle_numbers};

/// The evidence that an edit asks to withdraw, and the sentexes that it supports.
#[derive(Default)]
pub struct Withdrawals {
    pub ids: Vec<i64>,
    pub refusals: Vec<Refusal>,
    /// The sentexes that cannot stay unless something else supports them.
    at_risk: Vec<i64>,
    /// Those of the sentexes at risk that may not go either, each with the place of its withdrawal.
    guarded: HashMap<i64, usize>,
    /// The place of a withdrawal for each sentex.
    places: HashMap<i64, usize>,
}

impl Withdrawals {
    /// Looks up the evidence that is asked for, and notes a refusal for each id that names none.
    pub async fn find(transaction: &Transaction<'_>, at: Snapshot, asked: &[Withdrawal]) -> Result<Self> {
        let ids = asked.iter().map(|withdrawal| signed(withdrawal.evidence_id)).collect();
        let mut found = Self { ids, ..Self::default() };
        if asked.is_empty() {
            return Ok(found);
        }
        let select = "select id, handle from evidence where kb = $1 and id = any($2) and added > 0 and removed is null";
        let rows = transaction.query(select, &[&at.kb, &found.ids]).await?;
        let handles: HashMap<i64, i64> = rows.iter().map(|row| (row.get(0), row.get(1))).collect();
        for (index, withdrawal) in asked.iter().enumerate() {
            let if_last: IfLast = validate::known("if_last", withdrawal.if_last)?;
            let id = withdrawal.evidence_id;
            let Some(&handle) = handles.get(&signed(id)) else {
                let message = format!("no evidence has the id {id}; it may have been withdrawn");
                found.refusals.push(refusal_as(Kind::UnknownHandle, index, message));
                continue;
            };
            found.places.insert(handle, index);
            if if_last != IfLast::Unspecified {
                found.at_risk.push(handle);
            }
            if if_last == IfLast::Refuse {
                found.guarded.insert(handle, index);
            }
        }
        Ok(found)
    }

    /// Gives the place of the withdrawal that takes a sentex out. A twin goes with the sentex that lost its
    /// evidence, and is put down to the first withdrawal.
    pub fn place_of(&self, handle: i64) -> usize {
        self.places.get(&handle).copied().unwrap_or(0)
    }

    /// Refuses the withdrawals that would take the last evidence of a sentex which was meant to stay.
    pub fn guard(&mut self, unsupported: &[Arc<Sentex>]) {
        for handle in handle_numbers(unsupported) {
            let Some(index) = self.guarded.remove(&handle) else { continue };
            let message = format!("this is now the last evidence for #{handle}");
            self.refusals.push(refusal_as(Kind::Changed, index, message));
        }
    }

    /// Gives the sentexes at risk that have no other evidence, on themselves or on a twin.
    pub async fn left_unsupported(
        &self,
        transaction: &Transaction<'_>,
        at: Snapshot,
    ) -> Result<Vec<Arc<Sentex>>> {
        if self.at_risk.is_empty() {
            return Ok(Vec::new());
        }
        let at_risk = at.sentexes(transaction, &self.at_risk).await?;
        let mut families = at.twins(transaction, &at_risk).await?;
        let handles = handle_numbers(families.iter().flatten());
        let select = "
            select wanted.handle from unnest($2::bigint[]) wanted (handle) cross join lateral (
                select from evidence where kb = $1 and handle = wanted.handle and removed is null and id <> all($3) limit 1
            ) other";
        let rows = transaction.query(select, &[&at.kb, &handles, &self.ids]).await?;
        let supported: HashSet<i64> = rows.iter().map(|row| row.get(0)).collect();
        families.retain(|family| !family.iter().any(|twin| supported.contains(&handle_number(twin))));
        Ok(families.concat())
    }
}

/// Ends the pieces named, and all those of the removed sentexes, and counts them.
pub async fn withdraw(
    transaction: &Transaction<'_>,
    next: Snapshot,
    ids: &[i64],
    removed: &[i64],
) -> Result<u32> {
    let mut count = 0;
    for (selector, values) in [("added > 0 and id", ids), ("handle", removed)] {
        if !values.is_empty() {
            let update = format!(
                "update evidence set removed = $2 where kb = $1 and {selector} = any($3) and removed is null"
            );
            count += transaction.execute(&update, &[&next.kb, &next.revision, &values]).await? as u32;
        }
    }
    Ok(count)
}
