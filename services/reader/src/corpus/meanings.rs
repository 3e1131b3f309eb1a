//! What passages mean, as vectors, and finding those that mean much the same as a query.
//!
//! The signs of a vector stand for it in the search, and the nearest by those are then compared in full. With pgvector,
//! an index finds them. Without it, Postgres goes through the signs of one knowledge base.

use std::sync::Arc;
use std::time::Duration;

use lectern_api::reader::Passage;
use lectern_encoder::Embedder;
use lectern_runtime::postgres::{Database, Transaction};
use lectern_runtime::{KbId, Result};

use super::closest::{Filter, Place};
use super::passages::{COLUMNS, passage_from, with_documents};
use crate::Encoders;
use crate::learning::encoders::{READING, computed};

/// The length of the column `signs`.
const SIGNS: usize = 384;
/// An encoder of sentences was trained on no more than about this many characters.
const CHARS: usize = 1000;
/// These stay locked while they are encoded, and a change to their document waits for that.
const AT_ONCE: i64 = 16;
const NEAREST: i64 = 200;
const PAUSE: Duration = Duration::from_secs(2);
const PAUSE_AFTER_A_FAULT: Duration = Duration::from_secs(60);
const INDEX: &str = "passages_nearest";

/// Works out the meanings of new passages for ever. It gives way to every job, since an encoder takes all the cores.
pub async fn keep_encoding(database: &Database, encoders: &Encoders) {
    if !encoders.can_search() {
        return std::future::pending().await;
    }
    let mut has_checked_the_encoder = false;
    loop {
        let step = async {
            let connection = database.connection().await?;
            let is_wanted = "
                select not exists (select from work where held or not bulk)
                    and ($1 or exists (select from passages where encoder is null))";
            if !connection.query_one(is_wanted, &[&!has_checked_the_encoder]).await?.get::<_, bool>(0) {
                return Ok(false);
            }
            drop(connection);
            let Some(embedder) = encoders.for_search().await? else { return Ok(false) };
            if !has_checked_the_encoder {
                forget_other_encoders(database, &embedder).await?;
                has_checked_the_encoder = true;
            }
            encode_some(database, &embedder, None).await
        };
        match step.await {
            Ok(true) => {}
            Ok(false) => tokio::time::sleep(PAUSE).await,
            Err(error) => {
                tracing::warn!(error = error.summary(), "could not work out what passages mean");
                tokio::time::sleep(PAUSE_AFTER_A_FAULT).await;
            }
        }
    }
}

/// Two encoders' vectors do not compare, so another's are worked out afresh.
async fn forget_other_encoders(database: &Database, embedder: &Embedder) -> Result<()> {
    let update = "
        update passages set encoder = null, meaning = null, signs = null
        where ctid = any(array(select ctid from passages where signs is not null and encoder <> $1 limit 5000))";
    while database.connection().await?.execute(update, &[&digest(embedder)]).await? > 0 {}
    Ok(())
}

/// Works out the meanings of a few passages that have none, in one knowledge base or any. It says whether there were any.
pub async fn encode_some(database: &Database, embedder: &Arc<Embedder>, kb: Option<KbId>) -> Result<bool> {
    let mut connection = database.connection().await?;
    let transaction = connection.transaction().await?;
    let whose = if kb.is_some() { "kb + 0 = $1" } else { "$1::integer is null" };
    let take = format!(
        "select kb, document, number from passages where encoder is null and {whose} limit $2 for update skip locked"
    );
    let (mut places, mut texts) = (Vec::new(), Vec::new());
    let select = with_documents(
        &format!("select {COLUMNS} from passages p where kb = $1 and document = $2 and number = $3"),
        "number",
    );
    let select = transaction.prepare_cached(&select).await?;
    for row in transaction.query(&take, &[&kb, &AT_ONCE]).await? {
        let place: (KbId, String, i32) = (row.get(0), row.get(1), row.get(2));
        texts.push(in_its_surroundings(&passage_from(
            &transaction.query_one(&select, &[&place.0, &place.1, &place.2]).await?,
        )?));
        places.push(place);
    }
    let update = "
        update passages set encoder = $4, meaning = $5, signs = $6::text::varbit where kb = $1 and document = $2 and number = $3";
    let update = transaction.prepare_cached(update).await?;
    let turn = READING.acquire().await;
    let meanings = encode(embedder, texts).await?;
    drop(turn);
    for ((kb, document, number), meaning) in places.iter().zip(meanings) {
        transaction
            .execute(&update, &[kb, document, number, &digest(embedder), &bytes(&meaning), &signs(&meaning)])
            .await?;
    }
    transaction.commit().await?;
    Ok(!places.is_empty())
}

/// Gives each text's vector.
pub async fn encode(embedder: &Arc<Embedder>, texts: Vec<String>) -> Result<Vec<Vec<f32>>> {
    let embedder = embedder.clone();
    computed(move || embedder.meanings(&texts)).await
}

/// Gives the passages that are nearest to a meaning, each with the cosine of the two, the nearest first.
pub async fn nearest(
    transaction: &Transaction<'_>,
    filter: &Filter,
    embedder: &Embedder,
    meaning: &[f32],
) -> Result<Vec<(Place, f32)>> {
    let mut rows = Vec::new();
    if let Some(schema) = indexed_by(transaction).await? {
        let settings = format!(
            "set local hnsw.ef_search = {NEAREST}; set local hnsw.iterative_scan = relaxed_order; set local enable_sort = off"
        );
        transaction.batch_execute(&settings).await?;
        rows = by_distance(
            transaction,
            filter,
            embedder,
            meaning,
            &format!("signs operator({schema}.<~>) SOUGHT"),
        )
        .await?;
        transaction.batch_execute("set local enable_sort = default").await?;
    }
    // The index holds every knowledge base, and gives up before it has found all of one that has a small share of it.
    if (rows.len() as i64) < NEAREST {
        rows = by_distance(transaction, filter, embedder, meaning, "bit_count(signs # SOUGHT)").await?;
    }
    let near = |row: &tokio_postgres::Row| ((row.get(0), row.get(1)), cosine(row.get(2), meaning));
    let mut found = Vec::from_iter(rows.iter().map(near));
    found.sort_by(|a: &(Place, f32), b| b.1.total_cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    Ok(found)
}

/// Selects the passages whose signs are least far from the meaning's. `distance` has those as `SOUGHT`.
async fn by_distance(
    transaction: &Transaction<'_>,
    filter: &Filter,
    embedder: &Embedder,
    meaning: &[f32],
    distance: &str,
) -> Result<Vec<tokio_postgres::Row>> {
    let (mut values, passes) = filter.conditions();
    let encoder = values.bind(digest(embedder).to_owned());
    let distance =
        distance.replace("SOUGHT", &format!("{}::text::bit({SIGNS})", values.bind(signs(meaning))));
    let select = format!(
        "select near.*, (select meaning from passages where kb = $1 and document = near.document and number = near.number) from (
            select document, number from passages p
            where kb = $1 and encoder = {encoder} and signs is not null and {passes} order by {distance} limit {NEAREST}) near"
    );
    Ok(transaction.query(&select, &values.values()).await?)
}

/// Gives the schema of pgvector, as SQL, if its index is there.
async fn indexed_by(transaction: &Transaction<'_>) -> Result<Option<String>> {
    let select = "
        select extnamespace::regnamespace::text from pg_extension
        where extname = 'vector' and (select indisvalid from pg_index where indexrelid = to_regclass($1))";
    Ok(transaction
        .query_opt(&transaction.prepare_cached(select).await?, &[&INDEX])
        .await?
        .map(|row| row.get(0)))
}

/// Makes the index, if the database has pgvector 0.8 or later. Passages cannot change meanwhile.
pub async fn index(database: &Database) -> Result<()> {
    let mut connection = database.connection().await?;
    let transaction = connection.transaction().await?;
    let select = "
        select extnamespace::regnamespace::text from pg_extension
        where extname = 'vector' and string_to_array(extversion, '.')::integer[] >= '{0,8}'";
    if let Some(row) = transaction.query_opt(select, &[]).await? {
        let schema: &str = row.get(0);
        let create = format!(
            "set local statement_timeout = 0; set local client_min_messages = warning;
             create index if not exists {INDEX} on passages using hnsw (signs {schema}.bit_hamming_ops)"
        );
        transaction.batch_execute(&create).await?;
    }
    Ok(transaction.commit().await?)
}

fn in_its_surroundings(passage: &Passage) -> String {
    let around =
        passage.surroundings.iter().map(|own| own.text.as_str()).filter(|text| *text != passage.title);
    let parts =
        Vec::from_iter([passage.title.as_str()].into_iter().chain(around).chain([passage.text.as_str()]));
    parts.join("\n").chars().take(CHARS).collect()
}

/// Every passage keeps this, so only its start is taken.
fn digest(embedder: &Embedder) -> &str {
    &embedder.digest()[..8]
}

/// Gives a vector in bytes, scaled so that its longest dimension uses all of one. This is a stored format.
fn bytes(meaning: &[f32]) -> Vec<u8> {
    let longest = meaning.iter().fold(f32::MIN_POSITIVE, |longest, value| longest.max(value.abs()));
    meaning.iter().map(|value| (value / longest * 127.0).round() as i8 as u8).collect()
}

fn signs(meaning: &[f32]) -> String {
    (0..SIGNS).map(|at| if meaning.get(at).is_some_and(|value| *value > 0.0) { '1' } else { '0' }).collect()
}

/// Compares a stored vector with one of length 1.
fn cosine(stored: &[u8], meaning: &[f32]) -> f32 {
    let values = || stored.iter().map(|byte| f32::from(*byte as i8));
    let length = values().map(|value| value * value).sum::<f32>().sqrt().max(1.0);
    values().zip(meaning).map(|(own, other)| own * other).sum::<f32>() / length
}
