//! The evidence that an edit adds.

use std::collections::HashSet;

use lectern_api::kb::Addition;
use lectern_api::logic::{Citation, Evidence, Imported, Location};
use lectern_logic::provenance::Provenance;
use lectern_logic::{Line, location};
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::postgres::{GenericClient, Rows, Table, TracedClient, Transaction, pipelined};
use lectern_runtime::{Error, Result, validate};
use prost::Message;
use sha2::{Digest, Sha256};
use tokio_postgres::types::Type;

use crate::history::select_evidence;
use crate::store::{Snapshot, handle_number};

static EVIDENCE: Table<16> = Table {
    name: "evidence",
    columns: [
        ("kb", Type::INT4),
        ("id", Type::INT8),
        ("handle", Type::INT8),
        ("added", Type::INT8),
        ("fingerprint", Type::INT8),
        ("actor", Type::TEXT),
        ("document", Type::TEXT),
        ("document_revision", Type::INT8),
        ("segment", Type::INT8),
        ("span_start", Type::INT8),
        ("span_end", Type::INT8),
        ("confidence", Type::FLOAT8),
        ("model", Type::TEXT),
        ("imported_actor", Type::TEXT),
        ("imported_time", Type::TEXT),
        ("imported_note", Type::TEXT),
    ],
};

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

/// Each piece with the place of its addition. An addition that inherits some has those in place of its own.
pub async fn with_inherited(
    transaction: &Transaction<'_>,
    at: Snapshot,
    additions: &[Addition],
    own: Vec<Evidence>,
) -> Result<Vec<(usize, Evidence)>> {
    const PRESENT: &str = "select * from evidence where kb = $1 and handle = any($2) and removed is null";
    let mut offered = Vec::new();
    for (place, (addition, own)) in additions.iter().zip(own).enumerate() {
        let mut pieces = Vec::new();
        if !addition.inherits.is_empty() {
            let old =
                Vec::from_iter(at.requested(transaction, &addition.inherits).await?.into_iter().flatten());
            let twins = |view: &mut lectern_logic::lookup::View| {
                let twins = old.iter().flat_map(|sentex| view.twins(&sentex.sentence, &sentex.context));
                Vec::from_iter(twins.map(|twin| handle_number(&twin)))
            };
            let handles = at.solve(transaction, twins).await?;
            pieces = select_evidence(transaction, PRESENT, "id", &[&at.kb, &handles]).await?;
        }
        if pieces.is_empty() {
            pieces.push(own);
        }
        offered.extend(pieces.into_iter().map(|piece| (place, piece)));
    }
    Ok(offered)
}

/// Two pieces are the same if they cite the same place or, citing none, come from the same person. This is a stored
/// format, so it names the fields that count.
pub fn fingerprint(evidence: &Evidence) -> i64 {
    let identity = match (&evidence.citation, &evidence.imported) {
        (Some(Citation { document, document_revision, segment, span, quote, .. }), _) => Citation {
            document: document.clone(),
            document_revision: *document_revision,
            segment: *segment,
            span: *span,
            quote: quote.clone(),
            ..Citation::default()
        }
        .encode_to_vec(),
        (None, Some(imported)) => format!("\0{}\0{}", imported.actor, imported.note).into_bytes(),
        (None, None) => format!("\0{}\0", evidence.actor).into_bytes(),
    };
    Sha256::digest(identity)[..8].iter().fold(0, |number, byte| number << 8 | i64::from(*byte))
}

/// Those that an edit has been offered so far.
pub struct Pieces {
    /// By handle and fingerprint.
    seen: HashSet<(i64, i64)>,
    /// Before the edit.
    last_handle: i64,
    last_id: i64,
}

pub struct NewEvidence {
    pub count: u32,
    kb: KbId,
    rows: Rows<16>,
    /// By the evidence's id.
    quoting: Vec<(i64, Citation)>,
}

impl Pieces {
    pub fn after(last_handle: i64, last_id: i64) -> Self {
        Self { seen: HashSet::new(), last_handle, last_id }
    }

    async fn held(
        &self,
        client: &TracedClient<impl GenericClient>,
        kb: KbId,
        offered: &[((i64, i64), Evidence)],
    ) -> Result<HashSet<(i64, i64)>> {
        let (handles, fingerprints): (Vec<_>, Vec<_>) =
            offered.iter().map(|(key, _)| *key).filter(|(handle, _)| *handle <= self.last_handle).unzip();
        if handles.is_empty() {
            return Ok(HashSet::new());
        }
        let select = "
            select offered.* from unnest($2::bigint[], $3::bigint[]) offered (handle, fingerprint) cross join lateral (
                select from evidence where kb = $1 and handle = offered.handle and fingerprint = offered.fingerprint and removed is null limit 1
            ) held";
        let held =
            client.query(&client.prepare_cached(select).await?, &[&kb, &handles, &fingerprints]).await?;
        Ok(held.iter().map(|row| (row.get(0), row.get(1))).collect())
    }

    /// The pieces that their sentexes do not have yet.
    pub async fn new_among(
        &mut self,
        client: &TracedClient<impl GenericClient>,
        next: Snapshot,
        offered: impl Iterator<Item = (i64, Evidence)>,
    ) -> Result<NewEvidence> {
        let keyed = offered.map(|(handle, piece)| ((handle, fingerprint(&piece)), piece));
        let pieces = Vec::from_iter(keyed.filter(|(key, _)| self.seen.insert(*key)));
        let held = self.held(client, next.kb, &pieces).await?;
        let mut new = NewEvidence { count: 0, kb: next.kb, rows: Rows::new(&EVIDENCE), quoting: Vec::new() };
        for ((handle, fingerprint), piece) in pieces.into_iter().filter(|(key, _)| !held.contains(key)) {
            let (cited, imported) = (piece.citation.as_ref(), piece.imported.as_ref());
            let span = cited.and_then(|cited| cited.span);
            (self.last_id, new.count) = (self.last_id + 1, new.count + 1);
            new.rows.push([
                &next.kb,
                &self.last_id,
                &handle,
                &next.revision,
                &fingerprint,
                &piece.actor,
                &cited.map(|cited| &cited.document),
                &cited.map(|cited| DocumentRevision::from(cited.document_revision)),
                &cited.and_then(|cited| cited.segment).map(i64::from),
                &span.map(|span| i64::from(span.start)),
                &span.map(|span| i64::from(span.end)),
                &cited.and_then(|cited| cited.confidence),
                &cited.map(|cited| &cited.model),
                &imported.map(|imported| &imported.actor),
                &imported.map(|imported| &imported.time),
                &imported.map(|imported| &imported.note),
            ])?;
            let quoting = piece.citation.filter(|cited| {
                !cited.quote.is_empty() || !cited.place.is_empty() || cited.location.is_some()
            });
            new.quoting.extend(quoting.map(|cited| (self.last_id, cited)));
        }
        Ok(new)
    }
}

async fn store_quotes(transaction: &Transaction<'_>, kb: KbId, quoting: Vec<(i64, Citation)>) -> Result<()> {
    let insert = "
        insert into quotes (kb, evidence, quote, place, location) select $1, id, quote, place, location
        from unnest($2::bigint[], $3::text[], $4::text[], $5::bytea[], $6::text[], $7::bigint[])
            new (id, quote, place, location, cited, cited_revision)
        where not exists (select from erasures where kb = $1 and document = cited and revision >= cited_revision offset 0)";
    // Going through the typed form takes the headings from the surroundings, whatever the caller gave.
    let encoded = |location: &Location| Location::from(&location::Location::from(location)).encode_to_vec();
    if !quoting.is_empty() {
        let (ids, quotes, places, locations, documents, revisions): (
            Vec<_>,
            Vec<_>,
            Vec<_>,
            Vec<_>,
            Vec<_>,
            Vec<_>,
        ) = quoting
            .into_iter()
            .map(|(id, cited)| {
                let location = cited.location.as_ref().map(encoded);
                (
                    id,
                    cited.quote,
                    cited.place,
                    location,
                    cited.document,
                    DocumentRevision::from(cited.document_revision),
                )
            })
            .collect();
        let statement = transaction.prepare_cached(insert).await?;
        transaction
            .execute(&statement, &[&kb, &ids, &quotes, &places, &locations, &documents, &revisions])
            .await?;
    }
    Ok(())
}

impl NewEvidence {
    pub async fn store(self, transaction: &Transaction<'_>) -> Result<()> {
        pipelined(self.rows.insert(transaction), store_quotes(transaction, self.kb, self.quoting))
            .await
            .map(drop)
    }
}
