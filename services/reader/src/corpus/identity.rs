//! Which document a text is. It is known by its id, and recognised by its content.

use std::collections::{HashMap, HashSet};

use lectern_api::reader::{Document, DocumentSummary};
use lectern_runtime::postgres::{Connection, GenericClient, TracedClient, Transaction};
use lectern_runtime::{DocumentRevision, KbId, Result, validate};
use lectern_text::sketch::Sketch;

use super::admit::{Admitted, text_hash};
use super::documents::{SUMMARY, summary_from};
use super::{LockedDocument, documents};
use crate::prepared;

const MOST_GONE: usize = 200_000;
/// A text is compared with at most this many of the documents that share a hash with it, as those made from
/// one template do.
const COMPARED: i64 = 1000;
/// The very same text scores above any likeness of two sketches.
const SAME_TEXT: f64 = 2.0;
/// The same text in a document that was deleted earlier counts for less than in one that has just gone.
const SAME_AS_DELETED: f64 = 1.5;

/// Gives the document its fallback id if that is the one that it goes by. Otherwise it keeps the fallback only if
/// someone else could still take its id first.
pub async fn settle_id(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    actor: &str,
    new: &mut Document,
    gone: &[String],
) -> Result<()> {
    if new.fallback_id.is_empty() {
        return Ok(());
    }
    validate::document_id(&new.id)?;
    validate::document_id(&new.fallback_id)?;
    let known = LockedDocument::read(client, kb, &[&new.id, &new.fallback_id]).await?;
    let falls_back = match known.get(&new.id) {
        _ if known.get(&new.fallback_id).is_some_and(|own| own.is_live) => true,
        Some(_) if gone.contains(&new.id) => {
            new.fallback_id.clear();
            false
        }
        Some(holder) => is_taken(client, kb, actor, holder, new).await?,
        None => false,
    };
    if falls_back {
        new.id = std::mem::take(&mut new.fallback_id);
    }
    Ok(())
}

/// Tells whether the id holds another document than the new one.
pub(super) async fn is_taken(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    actor: &str,
    holder: &LockedDocument,
    new: &Document,
) -> Result<bool> {
    if !holder.is_live || holder.source != new.source {
        return Ok(holder.is_live);
    }
    let is_own = holder.actor == actor;
    if holder.text_hash == text_hash(&new.text)
        || is_own && (new.origin.is_empty() || holder.origin == new.origin)
    {
        return Ok(false);
    }
    // Where nobody said what the stored one came from, only its text can tell.
    Ok(!is_own
        || !holder.origin.is_empty()
        || sketch_of(client, kb, &holder.id, None).await?.likeness(&Sketch::of(&new.text)).is_none())
}

/// A document that another may turn out to be, as it stood when the two were compared.
#[derive(Clone)]
pub struct Predecessor {
    pub id: String,
    pub revision: DocumentRevision,
}

/// Finds the earlier document that each of these continues, and gives those by the new ids. The most alike
/// are paired first. `new` have ids that hold no live document. `overwriting` have ids that do, so only the
/// very same text shows that a file was moved over the old one.
pub async fn predecessors(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    new: &[&Admitted<'_>],
    overwriting: &[&Admitted<'_>],
    gone: &[String],
) -> Result<HashMap<String, Predecessor>> {
    let mut paired = HashMap::new();
    let mut matches = if new.is_empty() { Vec::new() } else { among_deleted(client, kb, new).await? };
    let first_overwriting = new.len();
    let new = &[new, overwriting].concat();
    let is_restored = |(_, place, old): &Match| new[*place].document.id == old.id;
    let restored: HashSet<_> =
        matches.iter().filter(|own| is_restored(own)).map(|(_, place, _)| *place).collect();
    if !gone.is_empty() && !new.is_empty() {
        let counts = |(likeness, place, _): &Match| *place < first_overwriting || *likeness == SAME_TEXT;
        matches.extend(among_gone(client, kb, new, gone).await?.into_iter().filter(counts));
    }
    let is_renamed = |(_, place, old): &Match| file_name(&new[*place].document.id) != file_name(&old.id);
    matches.sort_by(|a, b| {
        b.0.total_cmp(&a.0).then_with(|| (is_renamed(a), &a.2.id, a.1).cmp(&(is_renamed(b), &b.2.id, b.1)))
    });
    // An id that is being written keeps its own past.
    let mut taken: HashSet<_> = new.iter().map(|own| own.document.id.clone()).collect();
    for (_, place, old) in matches {
        let id = &new[place].document.id;
        if !restored.contains(&place) && !paired.contains_key(id) && taken.insert(old.id.clone()) {
            paired.insert(id.clone(), old);
        }
    }
    Ok(paired)
}

/// A pair that may be one document: how alike they are, the new one's place, and the old one.
type Match = (f64, usize, Predecessor);

/// Pairs the new documents with the live ones that are like them and whose files are gone.
async fn among_gone(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    new: &[&Admitted<'_>],
    gone: &[String],
) -> Result<Vec<Match>> {
    let select = "
        select own.* from unnest($2::text[]) gone cross join lateral (
            select id, revision, source, text_hash, sketch from documents
            where kb = $1 and id = gone and state = 'live' and text_hash is not null offset 0) own";
    let mut holders = HashMap::<i64, Vec<usize>>::new();
    for (place, own) in new.iter().enumerate() {
        for hash in &own.sketch().0 {
            holders.entry(*hash).or_default().push(place);
        }
    }
    let mut matches = Vec::new();
    for row in client.query(select, &[&kb, &gone]).await? {
        let old = Predecessor { id: row.get("id"), revision: row.get("revision") };
        let sketch = sketch_of(client, kb, &old.id, row.get("sketch")).await?;
        let near: HashSet<_> =
            sketch.0.iter().take(8).filter_map(|hash| holders.get(hash)).flatten().collect();
        let source: &str = row.get("source");
        for place in near.into_iter().filter(|place| new[**place].document.source == source) {
            let is_same = new[*place].text_hash == row.get("text_hash");
            let likeness = if is_same { Some(SAME_TEXT) } else { sketch.likeness(new[*place].sketch()) };
            matches.extend(likeness.map(|likeness| (likeness, *place, old.clone())));
        }
    }
    Ok(matches)
}

/// A document that was deleted some time ago is taken for a new one only if their texts are the same.
async fn among_deleted(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    new: &[&Admitted<'_>],
) -> Result<Vec<Match>> {
    let select = "
        select place, own.* from unnest($2::bytea[], $3::text[]) with ordinality new (hash, owner, place) cross join lateral (
            select id, revision from (select * from documents where text_hash = hash offset 0) alike
            where kb = $1 and source = owner and state = 'deleted' limit 200) own";
    let (hashes, sources): (Vec<_>, Vec<_>) =
        new.iter().map(|own| (&own.text_hash, &own.document.source)).unzip();
    let rows = prepared::query(client, select, &[&kb, &hashes, &sources]).await?;
    let found = |row: &tokio_postgres::Row| {
        let place = row.get::<_, i64>(0) as usize - 1;
        (SAME_AS_DELETED, place, Predecessor { id: row.get(1), revision: row.get(2) })
    };
    Ok(rows.iter().map(found).collect())
}

/// Checks the ids whose files, the caller says, are gone.
pub fn admit_gone(gone: &[String]) -> Result<()> {
    validate::count("ids that are gone", gone.len(), MOST_GONE)?;
    gone.iter().try_for_each(|id| validate::document_id(id))
}

/// Gives a sketch to each document from before sketches were stored. It is not part of a transaction, so a call that
/// is cut short keeps what it did.
pub async fn sketch_older(connection: &Connection, kb: KbId) -> Result<()> {
    let select = "
        select id, revision, (select text from document_revisions where kb = $1 and document = id order by revision desc limit 1)
        from documents where kb = $1 and sketch is null and text_hash is not null limit 1";
    let update = "update documents set sketch = $4 where kb = $1 and id = $2 and revision = $3";
    while let Some(old) = prepared::query_opt(connection, select, &[&kb]).await? {
        let (id, revision, text): (&str, DocumentRevision, Option<&str>) =
            (old.get(0), old.get(1), old.get(2));
        let sketch = tokio::task::block_in_place(|| Sketch::of(text.unwrap_or_default()));
        prepared::execute(connection, update, &[&kb, &id, &revision, &sketch.0]).await?;
    }
    Ok(())
}

/// Gives the last part of a path.
pub(super) fn file_name(id: &str) -> &str {
    id.rsplit('/').next().unwrap_or(id)
}

/// Gives the live and deleted documents whose last text is much like this one, the most alike first.
pub async fn alike(
    transaction: &Transaction<'_>,
    kb: KbId,
    hash: &[u8],
    sketch: &Sketch,
) -> Result<Vec<DocumentSummary>> {
    // The index of sketches can be read in no other way.
    transaction.batch_execute("set local enable_bitmapscan = on").await?;
    let select = format!(
        "select {SUMMARY}, sketch, text_hash = $2 as same from (
            (select * from (select * from documents where text_hash = $2 offset 0) same where kb = $1 limit $4)
            union all
            (select * from (select * from documents where sketch[1:8] && $3 offset 0) near where kb = $1 and text_hash <> $2 limit $4)) found"
    );
    let rows = transaction.query(&select, &[&kb, &hash, &sketch.0, &COMPARED]).await?;
    transaction.batch_execute("set local enable_bitmapscan = off").await?;
    let likeness = |row: &tokio_postgres::Row| {
        if row.get::<_, bool>("same") { Some(SAME_TEXT) } else { Sketch(row.get("sketch")).likeness(sketch) }
    };
    let mut found = Vec::from_iter(rows.iter().filter_map(|row| Some((likeness(row)?, summary_from(row)))));
    found.sort_by(|a, b| b.0.total_cmp(&a.0).then_with(|| a.1.id.cmp(&b.1.id)));
    Ok(found.into_iter().map(|(_, summary)| summary).collect())
}

/// Gives what the names of a document's nameless individuals are made from. It stays the same when the
/// document moves.
pub async fn named_after(client: &TracedClient<impl GenericClient>, kb: KbId, id: &str) -> Result<String> {
    let select = "select named_after from documents where kb = $1 and id = $2";
    let row = prepared::query_opt(client, select, &[&kb, &id]).await?;
    Ok(row.and_then(|row| row.get(0)).unwrap_or_else(|| id.into()))
}

/// Gives a document's stored sketch. One from before sketches were stored is made from its text.
async fn sketch_of(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    id: &str,
    stored: Option<Vec<i64>>,
) -> Result<Sketch> {
    if let Some(hashes) = stored {
        return Ok(Sketch(hashes));
    }
    let text = documents::read(client, kb, id, 0).await?.text;
    Ok(tokio::task::block_in_place(|| Sketch::of(&text)))
}
