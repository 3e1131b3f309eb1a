//! Withdrawing evidence within an edit, and what that leaves without any.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use lectern_api::kb::{IfLast, Refusal, Withdrawal};
use lectern_logic::lookup::Sentex;
use lectern_logic::problem::Kind;
use lectern_runtime::postgres::{Transaction, signed};
use lectern_runtime::{Result, validate};

use crate::check::unknown_handle;
use crate::store::{Snapshot, handle_number};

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

#[derive(Default)]
pub struct Withdrawals {
    pub ids: Vec<i64>,
    pub refusals: Vec<Refusal>,
    /// The sentexes that cannot stay unless something else supports them.
    at_risk: Vec<i64>,
    /// Of those, the ones that may not go either, each with the place of its withdrawal.
    guarded: HashMap<i64, usize>,
    /// The place of a withdrawal for each sentex.
    places: HashMap<i64, usize>,
}

impl Withdrawals {
    pub async fn find(transaction: &Transaction<'_>, at: Snapshot, asked: &[Withdrawal]) -> Result<Self> {
        let mut found = Self {
            ids: asked.iter().map(|withdrawal| signed(withdrawal.evidence_id)).collect(),
            ..Self::default()
        };
        if asked.is_empty() {
            return Ok(found);
        }
        let rows = transaction.query("select id, handle from evidence where kb = $1 and id = any($2) and added > 0 and removed is null", &[&at.kb, &found.ids]).await?;
        let handles: HashMap<i64, i64> = rows.iter().map(|row| (row.get(0), row.get(1))).collect();
        for (index, withdrawal) in asked.iter().enumerate() {
            let if_last: IfLast = validate::known("if_last", withdrawal.if_last)?;
            match handles.get(&signed(withdrawal.evidence_id)) {
                Some(handle) => {
                    found.places.insert(*handle, index);
                    found.at_risk.extend((if_last != IfLast::Unspecified).then_some(handle));
                    found.guarded.extend((if_last == IfLast::Refuse).then_some((*handle, index)));
                }
                None => found.refusals.push(unknown_handle(
                    index,
                    format!("no evidence has the id {}; it may have been withdrawn", withdrawal.evidence_id),
                )),
            }
        }
        Ok(found)
    }

    /// A twin goes with the sentex that lost its evidence, and is put down to the first withdrawal.
    pub fn place_of(&self, handle: i64) -> usize {
        self.places.get(&handle).copied().unwrap_or(0)
    }

    /// Refuses the withdrawals that would take the last evidence of a sentex which was meant to stay.
    pub fn guard(&mut self, unsupported: &[Arc<Sentex>]) {
        for handle in unsupported.iter().map(|sentex| handle_number(sentex)) {
            let Some(index) = self.guarded.remove(&handle) else { continue };
            let problem = Kind::Changed.because(format!("this is now the last evidence for #{handle}"));
            self.refusals.push(Refusal {
                index: index as u32,
                problem: Some((&problem).into()),
                already_stored: false,
            });
        }
    }

    /// The sentexes at risk that have no other evidence, on themselves or on a twin.
    pub async fn left_unsupported(
        &self,
        transaction: &Transaction<'_>,
        at: Snapshot,
    ) -> Result<Vec<Arc<Sentex>>> {
        let at_risk: Vec<_> = at.sentexes(transaction, &self.at_risk).await?.into_iter().flatten().collect();
        if at_risk.is_empty() {
            return Ok(at_risk);
        }
        let families: Vec<_> = at
            .solve(transaction, |view| {
                at_risk.iter().map(|sentex| view.twins(&sentex.sentence, &sentex.context)).collect()
            })
            .await?;
        let handles: Vec<_> = families.iter().flatten().map(|twin| handle_number(twin)).collect();
        let select = "
            select wanted.handle from unnest($2::bigint[]) wanted (handle) cross join lateral (
                select from evidence where kb = $1 and handle = wanted.handle and removed is null and id <> all($3) limit 1
            ) other";
        let supported: HashSet<i64> = transaction
            .query(select, &[&at.kb, &handles, &self.ids])
            .await?
            .iter()
            .map(|row| row.get(0))
            .collect();
        Ok(families
            .into_iter()
            .filter(|family| !family.iter().any(|twin| supported.contains(&handle_number(twin))))
            .flatten()
            .collect())
    }
}
