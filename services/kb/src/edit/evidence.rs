//! Adding and withdrawing evidence within an edit.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use lectern_api::kb::{Addition, IfLast, Refusal, Withdrawal};
use lectern_api::logic::{Citation, Evidence, Imported};
use lectern_logic::Line;
use lectern_logic::lookup::Sentex;
use lectern_logic::problem::Kind;
use lectern_logic::provenance::Provenance;
use lectern_runtime::postgres::{Transaction, signed};
use lectern_runtime::{Error, Result, validate};
use prost::Message;
use sha2::{Digest, Sha256};
use tokio_postgres::Row;

use crate::check::unknown_handle;
use crate::store::{Snapshot, handle_number};

/// The evidence that an addition brings: its citation, or else what its line's options claim.
pub fn offered(addition: &Addition, line: Option<&Line>, caller: &str) -> Result<Evidence> {
    let (claimed, imported) = line
        .and_then(Provenance::of)
        .map(|Provenance { cited, actor, time, note }| {
            (cited.map(Citation::from), Imported { actor, time, note })
        })
        .unzip();
    let claimed = claimed.flatten();
    if addition.citation.is_some() && claimed.is_some() {
        return Err(Error::invalid(
            "a line cites a document both in its :provenance and in its citation; keep one",
        ));
    }
    let citation = addition.citation.clone().or(claimed);
    citation.iter().try_for_each(validate::citation)?;
    let actor = if addition.actor.is_empty() { caller } else { &addition.actor };
    validate::text("an actor", actor, validate::ID_BYTES)?;
    Ok(Evidence { citation, imported, actor: actor.into(), ..Evidence::default() })
}

/// Two pieces are the same if they cite the same place or, citing none, come from the same person.
fn fingerprint(evidence: &Evidence) -> i64 {
    let identity = match (&evidence.citation, &evidence.imported) {
        (Some(citation), _) => Citation {
            confidence: None,
            model: String::new(),
            place: String::new(),
            erased: false,
            ..citation.clone()
        }
        .encode_to_vec(),
        (None, Some(imported)) => format!("\0{}\0{}", imported.actor, imported.note).into_bytes(),
        (None, None) => format!("\0{}\0", evidence.actor).into_bytes(),
    };
    Sha256::digest(identity)[..8].iter().fold(0, |number, byte| number << 8 | i64::from(*byte))
}

/// Stores the pieces that their sentexes do not have yet, and counts them.
pub async fn add(
    transaction: &Transaction<'_>,
    next: Snapshot,
    locked: &Row,
    offered: impl Iterator<Item = (i64, Evidence)>,
) -> Result<u32> {
    let mut seen = HashSet::new();
    let mut pieces: Vec<_> = offered
        .map(|(handle, piece)| ((handle, fingerprint(&piece)), piece))
        .filter(|(key, _)| seen.insert(*key))
        .collect();
    let last_handle: i64 = locked.get("last_handle");
    let (handles, fingerprints): (Vec<_>, Vec<_>) =
        seen.into_iter().filter(|(handle, _)| *handle <= last_handle).unzip();
    if !handles.is_empty() {
        let select = "
            select offered.* from unnest($2::bigint[], $3::bigint[]) offered (handle, fingerprint) cross join lateral (
                select from evidence where kb = $1 and handle = offered.handle and fingerprint = offered.fingerprint and removed is null limit 1
            ) held";
        let held = transaction
            .query(&transaction.prepare_cached(select).await?, &[&next.kb, &handles, &fingerprints])
            .await?;
        let held: HashSet<(i64, i64)> = held.iter().map(|row| (row.get(0), row.get(1))).collect();
        pieces.retain(|(key, _)| !held.contains(key));
    }
    if !pieces.is_empty() {
        insert(transaction, next, locked.get("last_evidence"), &pieces).await?;
    }
    Ok(pieces.len() as u32)
}

async fn insert(
    transaction: &Transaction<'_>,
    next: Snapshot,
    last_id: i64,
    pieces: &[((i64, i64), Evidence)],
) -> Result<()> {
    fn cited<'a, T>(
        pieces: &'a [((i64, i64), Evidence)],
        field: impl Fn(&'a Citation) -> Option<T>,
    ) -> Vec<Option<T>> {
        pieces.iter().map(|(_, piece)| field(piece.citation.as_ref()?)).collect()
    }
    let imported = |field: fn(&Imported) -> &str| {
        Vec::from_iter(pieces.iter().map(|(_, piece)| piece.imported.as_ref().map(field)))
    };
    let (handles, fingerprints): (Vec<_>, Vec<_>) = pieces.iter().map(|(key, _)| *key).unzip();
    let insert = "
        with quoted as (
            insert into quotes select $1, $3 + number, quote, place
            from unnest($17::text[], $18::text[], $7::text[], $8::bigint[]) with ordinality q (quote, place, cited, cited_revision, number)
            where (quote <> '' or place <> '')
                and not exists (select from erasures where kb = $1 and document = cited and revision >= cited_revision offset 0))
        insert into evidence (
            kb, added, handle, fingerprint, actor, document, document_revision, segment, span_start, span_end,
            confidence, model, imported_actor, imported_time, imported_note, id)
        select $1, $2, * from unnest(
            $4::bigint[], $5::bigint[], $6::text[], $7::text[], $8::bigint[], $9::bigint[], $10::bigint[], $11::bigint[],
            $12::float8[], $13::text[], $14::text[], $15::text[], $16::text[],
            array(select generate_series($3::bigint + 1, $3 + cardinality($4))))";
    let statement = transaction.prepare_cached(insert).await?;
    transaction
        .execute(
            &statement,
            &[
                &next.kb,
                &next.revision,
                &last_id,
                &handles,
                &fingerprints,
                &Vec::from_iter(pieces.iter().map(|(_, piece)| &piece.actor)),
                &cited(pieces, |citation| Some(&citation.document)),
                &cited(pieces, |citation| Some(signed(citation.document_revision))),
                &cited(pieces, |citation| citation.segment.map(i64::from)),
                &cited(pieces, |citation| citation.span.map(|span| i64::from(span.start))),
                &cited(pieces, |citation| citation.span.map(|span| i64::from(span.end))),
                &cited(pieces, |citation| citation.confidence),
                &cited(pieces, |citation| Some(&citation.model)),
                &imported(|imported| &imported.actor),
                &imported(|imported| &imported.time),
                &imported(|imported| &imported.note),
                &cited(pieces, |citation| Some(&citation.quote)),
                &cited(pieces, |citation| Some(&citation.place)),
            ],
        )
        .await?;
    Ok(())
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

#[derive(Default)]
pub struct Withdrawals {
    pub ids: Vec<i64>,
    pub refusals: Vec<Refusal>,
    /// The sentexes that cannot stay unless something else supports them.
    at_risk: Vec<i64>,
    /// Of those, the ones that may not go either, each with the place of its withdrawal.
    guarded: HashMap<i64, usize>,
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
            match handles.get(&signed(withdrawal.evidence_id)) {
                Some(handle) => {
                    found.at_risk.extend((withdrawal.if_last() != IfLast::Unspecified).then_some(handle));
                    found
                        .guarded
                        .extend((withdrawal.if_last() == IfLast::Refuse).then_some((*handle, index)));
                }
                None => found.refusals.push(unknown_handle(
                    index,
                    format!("no evidence has the id {}; it may have been withdrawn", withdrawal.evidence_id),
                )),
            }
        }
        Ok(found)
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
