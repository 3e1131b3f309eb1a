//! Keeping the units that citations were found to stand at.

use std::collections::HashMap;

use lectern_api::logic::Citation;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{KbId, Result};
use lectern_text::document::UnitKey;
use sha2::{Digest, Sha256};

/// The unit that each citation was matched to, by [`citation_id`].
pub type Anchors = HashMap<Vec<u8>, UnitKey>;

/// Tells a citation from the others of its document. This is a stored format.
pub fn citation_id(cited: &Citation) -> Vec<u8> {
    let hash = Sha256::new()
        .chain_update(cited.document_revision.to_be_bytes())
        .chain_update(cited.span.unwrap_or_default().start.to_be_bytes())
        .chain_update(&cited.quote);
    hash.finalize()[..16].to_vec()
}

/// Gives the anchors that are kept for a document.
pub async fn read(transaction: &Transaction<'_>, kb: KbId, document: &str) -> Result<Anchors> {
    let select = "select citation, unit from anchors where kb = $1 and document = $2";
    let rows = transaction.query(&transaction.prepare_cached(select).await?, &[&kb, &document]).await?;
    let anchor =
        |row: &tokio_postgres::Row| Some((row.get(0), UnitKey(row.get::<_, &[u8]>(1).try_into().ok()?)));
    Ok(rows.iter().filter_map(anchor).collect())
}

/// Adds to a document's anchors, or moves those that it has. The caller has locked the document.
pub async fn save(transaction: &Transaction<'_>, kb: KbId, document: &str, anchors: &Anchors) -> Result<()> {
    let insert = "
        insert into anchors select $1, $2, * from unnest($3::bytea[], $4::bytea[])
        on conflict (kb, document, citation) do update set unit = excluded.unit";
    if !anchors.is_empty() {
        let (citations, units): (Vec<_>, Vec<_>) = anchors.iter().map(|(id, unit)| (id, &unit.0[..])).unzip();
        transaction.execute(insert, &[&kb, &document, &citations, &units]).await?;
    }
    Ok(())
}
