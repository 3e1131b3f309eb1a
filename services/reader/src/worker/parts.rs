//! The answers that are kept of a document, so that no sentence is paid for twice.

use std::collections::BTreeMap;

use lectern_api::reader::Reading;
use lectern_runtime::Result;
use lectern_runtime::postgres::Transaction;
use prost::Message;

use super::task::Task;
use crate::corpus::documents;
use crate::reading::{Source, carried};

/// Parts by their first segment, and the oldest vocabulary that any was read with.
pub struct Kept {
    pub parts: BTreeMap<usize, Reading>,
    pub vocabulary: i64,
}

impl Default for Kept {
    fn default() -> Self {
        Self { parts: BTreeMap::new(), vocabulary: i64::MAX }
    }
}

impl Kept {
    fn covers(&self, segment: usize) -> bool {
        self.parts
            .range(..=segment)
            .next_back()
            .is_some_and(|(first, part)| segment < first + part.segments())
    }

    /// What the job need not ask for: its revision's own parts, and what carries over from earlier revisions.
    pub async fn gather(task: &Task<'_>, source: &Source<'_>, recipe: &[u8]) -> Result<Self> {
        let (kb, document, revision) = (task.base.id, &task.job.document, task.job.document_revision as i64);
        let select = "
            select revision, segment, vocabulary, reading from parts
            where kb = $1 and document = $2 and recipe = $3 and revision <= $4
                and (job = $5 or not failed and vocabulary >= (select vocabulary from jobs where kb = $1 and id = $5))";
        let connection = task.database().connection().await?;
        let rows = connection
            .query(&connection.prepare_cached(select).await?, &[&kb, document, &recipe, &revision, &task.id])
            .await?;
        drop(connection);
        let mut revisions = BTreeMap::<i64, Self>::new();
        for row in &rows {
            let kept = revisions.entry(row.get("revision")).or_default();
            kept.parts.insert(
                row.get::<_, i32>("segment") as usize,
                Reading::decode(row.get::<_, &[u8]>("reading"))?,
            );
            kept.vocabulary = kept.vocabulary.min(row.get("vocabulary"));
        }
        let mut own = revisions.remove(&revision).unwrap_or_default();
        for (number, earlier) in revisions.into_iter().rev() {
            let Some(before) =
                documents::revision(&task.database().connection().await?, kb, document, number).await?
            else {
                continue;
            };
            let mut moved = carried(source, &before.text, &earlier.parts).await?;
            moved.retain(|segment, _| !own.covers(*segment));
            if !moved.is_empty() {
                let mut connection = task.database().connection().await?;
                let transaction = connection.transaction().await?;
                task.lease.fence(&transaction).await?;
                save(&transaction, task, recipe, earlier.vocabulary, moved.iter()).await?;
                transaction.commit().await?;
                own.vocabulary = own.vocabulary.min(earlier.vocabulary);
                own.parts.extend(moved);
            }
        }
        Ok(own)
    }
}

/// They take the place of any that start within them. The transaction is fenced.
pub async fn save<'p>(
    transaction: &Transaction<'_>,
    task: &Task<'_>,
    recipe: &[u8],
    vocabulary: i64,
    parts: impl Iterator<Item = (&'p usize, &'p Reading)> + Clone,
) -> Result<()> {
    let insert = "
        with overlapped as (delete from parts where kb = $1 and document = $2 and recipe = $3 and revision = $4 and segment = any($10))
        insert into parts select $1, $2, $3, $4, segment, $5, $6, failed, reading
        from unnest($7::integer[], $8::boolean[], $9::bytea[]) new (segment, failed, reading)
        on conflict (kb, document, recipe, revision, segment) do update set job = $5, vocabulary = $6, failed = excluded.failed, reading = excluded.reading";
    let within = Vec::from_iter(
        parts.clone().flat_map(|(first, part)| *first as i32 + 1..(first + part.segments()) as i32),
    );
    let (segments, (failed, readings)): (Vec<_>, (Vec<_>, Vec<_>)) =
        parts.map(|(first, part)| (*first as i32, (part.has_failures(), part.encode_to_vec()))).unzip();
    let (statement, revision) =
        (transaction.prepare_cached(insert).await?, task.job.document_revision as i64);
    transaction
        .execute(
            &statement,
            &[
                &task.base.id,
                &task.job.document,
                &recipe,
                &revision,
                &task.id,
                &vocabulary,
                &segments,
                &failed,
                &readings,
                &within,
            ],
        )
        .await?;
    Ok(())
}

/// Once a revision's reading is proposed, the next is compared with it alone. The document is locked.
pub async fn settle(transaction: &Transaction<'_>, task: &Task<'_>) -> Result<()> {
    let update = "
        with forgotten as (
            delete from parts where kb = $1 and document = $2 and revision < $3 and recipe = (select recipe from jobs where kb = $1 and id = $4))
        update documents set proposed = greatest(proposed, $3) where kb = $1 and id = $2";
    let (statement, revision) =
        (transaction.prepare_cached(update).await?, task.job.document_revision as i64);
    transaction.execute(&statement, &[&task.base.id, &task.job.document, &revision, &task.id]).await?;
    Ok(())
}
