//! The evidence that an edit adds.

use std::collections::HashSet;

use lectern_api::kb::Addition;
use lectern_api::logic::{Citation, Evidence, Imported, Location};
use lectern_logic::provenance::Provenance;
use lectern_logic::{Line, location};
use lectern_runtime::postgres::{GenericClient, Rows, Table, TracedClient, Transaction, pipelined};
use lectern_runtime::{DocumentRevision, Error, KbId, Result, validate};
use prost::Message;
use sha2::{Digest, Sha256};
use tokio_postgres::types::Type;

use crate::history::select_evidence;
use crate::store::{Snapshot, handle_numbers};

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

/// Gives the evidence that an addition brings: its citation, or else what its line's options claim.
pub fn offered(addition: &Addition, line: Option<&Line>, caller: &str) -> Result<Evidence> {
    let (claimed, imported) = match line.and_then(Provenance::of) {
        Some(Provenance { cited, actor, time, note }) => {
            (cited.map(Citation::from), Some(Imported { actor, time, note }))
        }
        None => (None, None),
    };
    if addition.citation.is_some() && claimed.is_some() {
        let message = "a line cites a document both in its :provenance and in its citation; keep one";
        return Err(Error::invalid(message));
    }
    let citation = addition.citation.clone().or(claimed);
    if let Some(cited) = &citation {
        validate::citation(cited)?;
    }
    let actor = if addition.actor.is_empty() { caller } else { &addition.actor };
    validate::text("an actor", actor, validate::ID_BYTES)?;
    Ok(Evidence { citation, imported, actor: actor.into(), ..Evidence::default() })
}

/// Gives each piece of evidence with the place of its addition. An addition that inherits some has those in
/// place of its own.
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
            let old = at.requested(transaction, &addition.inherits).await?;
            let handles = handle_numbers(&at.twins(transaction, &old).await?.concat());
            pieces = select_evidence(transaction, PRESENT, "id", &[&at.kb, &handles]).await?;
        }
        if pieces.is_empty() {
            pieces.push(own);
        }
        offered.extend(pieces.into_iter().map(|piece| (place, piece)));
    }
    Ok(offered)
}

/// Hashes what identifies a piece of evidence. Two are the same if they cite the same place or, citing none,
/// come from the same person. This is a stored format, so it names the fields that count.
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

/// The evidence that an edit has been offered so far, so that no piece is stored twice.
pub struct OfferedEvidence {
    /// Each piece's handle and fingerprint.
    seen: HashSet<(i64, i64)>,
    /// The last handle that was given out before the edit.
    last_handle: i64,
    last_id: i64,
}

/// Pieces of evidence that are ready to be written.
pub struct NewEvidence {
    pub count: u32,
    kb: KbId,
    rows: Rows<16>,
    /// The citations that have words to keep in `quotes`, each with the id of its evidence.
    quoting: Vec<(i64, Citation)>,
}

impl OfferedEvidence {
    /// Starts from the last handle and the last id of evidence that the knowledge base has given out.
    pub fn after(last_handle: i64, last_id: i64) -> Self {
        Self { seen: HashSet::new(), last_handle, last_id }
    }

    /// Gives the keys of the offered pieces that are stored already.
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

    /// Numbers the pieces that their sentexes do not have yet, and gives their rows.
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
            self.last_id += 1;
            new.count += 1;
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
            if let Some(cited) = piece.citation
                && (!cited.quote.is_empty() || !cited.place.is_empty() || cited.location.is_some())
            {
                new.quoting.push((self.last_id, cited));
            }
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
    if quoting.is_empty() {
        return Ok(());
    }
    let (ids, cited): (Vec<i64>, Vec<Citation>) = quoting.into_iter().unzip();
    let quotes = Vec::from_iter(cited.iter().map(|own| &own.quote));
    let places = Vec::from_iter(cited.iter().map(|own| &own.place));
    let locations = Vec::from_iter(cited.iter().map(|own| own.location.as_ref().map(encoded)));
    let documents = Vec::from_iter(cited.iter().map(|own| &own.document));
    let revisions = Vec::from_iter(cited.iter().map(|own| DocumentRevision::from(own.document_revision)));
    let statement = transaction.prepare_cached(insert).await?;
    transaction
        .execute(&statement, &[&kb, &ids, &quotes, &places, &locations, &documents, &revisions])
        .await?;
    Ok(())
}

impl NewEvidence {
    /// Writes the evidence and its quotes.
    pub async fn store(self, transaction: &Transaction<'_>) -> Result<()> {
        let quotes = store_quotes(transaction, self.kb, self.quoting);
        pipelined(self.rows.insert(transaction), quotes).await.map(drop)
    }
}
