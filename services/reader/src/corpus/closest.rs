//! The passages that are closest to a query, by words and by meaning, at a cost that has a bound.
//!
//! Each way gives a ranked list from a limited number of candidates. A passage scores by its places in the two lists, so
//! neither way's own scale matters.

use std::collections::{BTreeMap, BTreeSet};

use lectern_api::reader::Passage;
use lectern_runtime::postgres::{Conditions, Transaction};
use lectern_runtime::{KbId, Result};

use super::passages::{COLUMNS, passage_from, with_documents};
use super::{meanings, search};
use crate::{Reader, WorkerAffinity};

/// The most that one search gives.
pub const MOST: usize = 100;
/// So many passages are taken for each word, and for all the words together. A rarer word gives all of its own.
const FOR_EACH_WORD: usize = 100;
const WORDS: usize = 12;
/// The index goes through every passage that has a word, and a few of more than this many would be worth nothing.
const COMMON: f32 = 2000.0;
/// This keeps a first place in one list from outweighing good places in both.
const PLACE_OFFSET: f32 = 20.0;
/// Below this cosine, a passage is about something else.
const RELATED: f32 = 0.3;
const ALIKE: f32 = 0.6;
/// A command that has no worker beside it first encodes up to this many lots of passages itself.
const LOTS_FOR_A_COMMAND: usize = 16;

/// A passage's document and number.
pub type Place = (String, i32);

/// Which passages to search.
pub struct Filter {
    pub kb: KbId,
    pub source: Option<String>,
    pub meta: Option<serde_json::Value>,
}

impl Filter {
    /// Gives a statement's first values, of which `$1` is the knowledge base, and a condition on `passages p`.
    pub fn conditions(&self) -> (Conditions, String) {
        let mut wanted = Conditions::default();
        wanted.add("d.kb = ?", self.kb);
        wanted.add_some("d.source = ?", self.source.clone());
        wanted.add_some("d.meta @> ?", self.meta.clone());
        let passes = match (&self.source, &self.meta) {
            (None, None) => "true".into(),
            _ => format!(
                "exists (select from documents d where {} and d.id = p.document offset 0)",
                wanted.joined()
            ),
        };
        (wanted, passes)
    }
}

/// A passage that a search has found, and how close it is.
#[derive(Default)]
pub struct Found {
    pub passage: Passage,
    /// The share of the query's words that it has.
    shared: f32,
    cosine: f32,
    score: f32,
}

impl Found {
    /// Says whether it is worth showing to a model.
    pub fn may_answer(&self) -> bool {
        self.shared >= 0.5 || self.cosine >= RELATED
    }

    /// Says whether it is worth showing as an answer, with no model to judge it.
    pub fn is_close(&self) -> bool {
        self.shared > 0.5 || self.cosine >= ALIKE
    }
}

/// Gives the closest passages, the best first. `words` are those of the `query` that are worth looking for.
pub async fn find(
    reader: &Reader,
    filter: &Filter,
    query: &str,
    words: &str,
    most: usize,
) -> Result<Vec<Found>> {
    let mut encoded = None;
    let embedder = reader.settings.encoders.for_search().await.unwrap_or_else(|error| {
        tracing::warn!(
            error = error.summary(),
            "passages are found by words alone, since the encoder is not at hand"
        );
        None
    });
    if let Some(embedder) = embedder {
        let lots =
            if reader.settings.affinity == WorkerAffinity::OwnCommand { LOTS_FOR_A_COMMAND } else { 0 };
        for _ in 0..lots {
            if !meanings::encode_some(&reader.database, &embedder, Some(filter.kb)).await? {
                break;
            }
        }
        encoded = meanings::encode(&embedder, vec![query.into()]).await?.pop().map(|own| (embedder, own));
    }
    let mut connection = reader.database.connection().await?;
    let transaction = connection.transaction().await?;
    let mut scored = BTreeMap::<Place, Found>::new();
    if let Some((embedder, meaning)) = &encoded {
        let near = meanings::nearest(&transaction, filter, embedder, meaning).await?;
        for (rank, (place, cosine)) in
            near.into_iter().take_while(|(_, cosine)| *cosine >= RELATED).enumerate()
        {
            scored.insert(place, Found { cosine, score: score(rank), ..Found::default() });
        }
    }
    for (rank, (place, shared)) in by_words(&transaction, filter, words).await?.into_iter().enumerate() {
        let found = scored.entry(place).or_default();
        found.shared = shared;
        found.score += score(rank) * shared;
    }
    let mut best = Vec::from_iter(scored);
    best.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
    best.truncate(most);
    let (documents, numbers): (Vec<_>, Vec<_>) = best.iter().map(|(place, _)| place.clone()).unzip();
    let chosen = format!(
        "select own.*, place from unnest($2::text[], $3::integer[]) with ordinality best (id, n, place) cross join lateral (
            select {COLUMNS} from passages p where kb = $1 and document = id and number = n offset 0) own"
    );
    let select = transaction.prepare_cached(&with_documents(&chosen, "place")).await?;
    let rows = transaction.query(&select, &[&filter.kb, &documents, &numbers]).await?;
    let found = |row: &tokio_postgres::Row| {
        let Found { shared, cosine, score, .. } = best[row.get::<_, i64>("place") as usize - 1].1;
        Ok(Found { passage: passage_from(row)?, shared, cosine, score })
    };
    rows.iter().map(found).collect()
}

fn score(rank: usize) -> f32 {
    1.0 / (PLACE_OFFSET + rank as f32)
}

/// Gives the passages that have the most of the words, each with its share of them.
async fn by_words(transaction: &Transaction<'_>, filter: &Filter, words: &str) -> Result<Vec<(Place, f32)>> {
    let stems = search::stems(transaction, words).await?;
    if stems.is_empty() {
        return Ok(Vec::new());
    }
    let each = Vec::from_iter(BTreeSet::from_iter(stems.split(" & ").take(WORDS).map(str::to_owned)));
    let (mut values, passes) = filter.conditions();
    let mut lookups = BTreeSet::from_iter(rare_among(transaction, &each).await?);
    lookups.insert(each.join(" & "));
    let lookups = values.bind(Vec::from_iter(lookups));
    let (any, stems) = (values.bind(each.join(" | ")), values.bind(each.clone()));
    let select = format!(
        "select document, number, shared from (
            select distinct document, number from unnest({lookups}::text[]::tsquery[]) lookup cross join lateral (
                select document, number from passages p where words @@ within($1, lookup) and {passes} limit {FOR_EACH_WORD}) own) found
         cross join lateral (
            select ts_rank(p.words, {any}::text::tsquery, 1) as rank, p.words || d.words as filed
            from passages p, documents d
            where (p.kb, p.document, p.number) = ($1, found.document, found.number) and (d.kb, d.id) = ($1, found.document) offset 0) own
         cross join lateral (select count(*) as shared from unnest({stems}::text[]::tsquery[]) stem where filed @@ stem) counted
         order by shared desc, rank desc, document, number limit {MOST}"
    );
    let rows = transaction.query(&select, &values.values()).await?;
    let share = |row: &tokio_postgres::Row| row.get::<_, i64>(2) as f32 / each.len() as f32;
    Ok(rows.iter().map(|row| ((row.get(0), row.get(1)), share(row))).collect())
}

/// Gives the stems that are not common, by Postgres's statistics, or else the least common of them. Each is in quotes.
async fn rare_among(transaction: &Transaction<'_>, stems: &[String]) -> Result<Vec<String>> {
    let select = "
        with counted as materialized (
            select most_common_elems::text::text[] as stems, most_common_elem_freqs as shares
            from pg_stats where schemaname = current_schema() and tablename = 'passages' and attname = 'words')
        select stem, coalesce(
            (select shares[array_position(stems, btrim(stem, chr(39)))] from counted limit 1)
                * (select reltuples from pg_class where oid = 'passages'::regclass), 0)::real as passages
        from unnest($1::text[]) stem order by passages, stem";
    let rows = transaction.query(&transaction.prepare_cached(select).await?, &[&stems]).await?;
    let rare = rows.iter().enumerate().filter(|(place, row)| *place == 0 || row.get::<_, f32>(1) <= COMMON);
    Ok(rare.map(|(_, row)| row.get(0)).collect())
}
