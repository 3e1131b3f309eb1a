//! The answers that are kept of a document, so that no unit is paid for twice.

use std::collections::BTreeMap;
use std::ops::Range;

use lectern_api::reader::Reading;
use lectern_extraction::Pipeline;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{DocumentRevision, KbRevision, Result};
use prost::Message;

use super::task::Task;
use crate::prepared::{self, Values};
use crate::reading::{Assignment, Comparison};

/// This condition picks the parts that a job may use. Its parameters are the knowledge base, the document,
/// the settings' hash, the job, and whether the support check is wanted.
const USABLE: &str = "
    kb = $1 and document = $2 and recipe = $3 and checked >= $5
    and (job = $4 or not failed and vocabulary >= (select vocabulary from jobs where kb = $1 and id = $4))";

/// How some parts were read.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// The oldest revision of the vocabulary that any was read with.
    pub vocabulary: KbRevision,
    pub is_checked: bool,
}

/// The kept parts of one job's document that were read with the job's settings.
pub struct KeptParts<'a> {
    task: &'a Task<'a>,
    assignment: &'a Assignment<'a>,
    settings_hash: &'a [u8],
    /// The earlier revisions that have parts, the newest first.
    earlier: Vec<(DocumentRevision, Comparison)>,
}

impl<'a> KeptParts<'a> {
    /// Finds the earlier revisions that have usable parts, and compares each with the job's.
    pub async fn open(
        task: &'a Task<'a>,
        assignment: &'a Assignment<'a>,
        settings_hash: &'a [u8],
        pipeline: &Pipeline<'_>,
    ) -> Result<Self> {
        let mut kept = Self { task, assignment, settings_hash, earlier: Vec::new() };
        let select =
            format!("select distinct revision from parts where {USABLE} and revision < $6 order by 1 desc");
        for row in kept.query(&select, task.revision(), None).await? {
            let number: DocumentRevision = row.get(0);
            if let Some(comparison) = kept.compare(pipeline, number, true).await? {
                kept.earlier.push((number, comparison));
            }
        }
        Ok(kept)
    }

    /// Compares the job's revision with an earlier one, unless that has been done already. It gives `None` if the
    /// earlier one has no text.
    pub async fn compare(
        &self,
        pipeline: &Pipeline<'_>,
        number: DocumentRevision,
        was_cited_with_surroundings: bool,
    ) -> Result<Option<Comparison>> {
        let known = self.earlier.iter().find(|(earlier, _)| *earlier == number);
        if was_cited_with_surroundings && let Some((_, comparison)) = known {
            return Ok(Some(comparison.clone()));
        }
        let stored = self.task.stored(number).await?;
        Ok(stored.map(|stored| Comparison::new(pipeline, &stored.outlined(), was_cited_with_surroundings)))
    }

    /// Runs a statement that has the [`USABLE`] condition, with the revision as `$6` and any units as `$7`.
    async fn query(
        &self,
        select: &str,
        revision: DocumentRevision,
        units: Option<Vec<i32>>,
    ) -> Result<Vec<tokio_postgres::Row>> {
        let Task { base, id, .. } = self.task;
        let is_checked = !self.assignment.options.no_support_check;
        let mut parameters: Vec<&(dyn tokio_postgres::types::ToSql + Sync)> =
            vec![&base.id, &self.assignment.id, &self.settings_hash, id, &is_checked, &revision];
        if let Some(units) = &units {
            parameters.push(units);
        }
        prepared::query(&self.task.database().connection().await?, select, &parameters).await
    }

    /// Gives a revision's parts that start at these units or are the last to start before them, by their
    /// first unit.
    async fn around(
        &self,
        revision: DocumentRevision,
        units: Vec<i32>,
    ) -> Result<(BTreeMap<usize, Reading>, Conditions)> {
        let select = format!(
            "select segment, vocabulary, checked, reading from parts where {USABLE} and revision = $6 and segment = any(array(
                select (select max(segment) from parts where kb = $1 and document = $2 and recipe = $3 and revision = $6 and segment <= wanted)
                from unnest($7::integer[]) wanted))"
        );
        let mut parts = BTreeMap::new();
        let mut conditions = Conditions { vocabulary: KbRevision::BEYOND, is_checked: true };
        for row in self.query(&select, revision, Some(units)).await? {
            let first = row.get::<_, i32>("segment") as usize;
            parts.insert(first, Reading::decode(row.get::<_, &[u8]>("reading"))?);
            conditions.vocabulary = conditions.vocabulary.min(row.get("vocabulary"));
            conditions.is_checked &= row.get::<_, bool>("checked");
        }
        Ok((parts, conditions))
    }

    /// Gives the revision's own parts that reach these units.
    pub async fn own(&self, units: Range<usize>) -> Result<BTreeMap<usize, Reading>> {
        let (mut parts, _) =
            self.around(self.task.revision(), units.clone().map(|unit| unit as i32).collect()).await?;
        parts.retain(|first, part| first + part.segments() > units.start);
        Ok(parts)
    }

    /// Gives what need not be asked of these units: the revision's own parts, and what carries over from
    /// earlier ones.
    pub async fn gather(&self, units: Range<usize>) -> Result<BTreeMap<usize, Reading>> {
        let mut own = self.own(units.clone()).await?;
        own.retain(|first, _| *first >= units.start);
        for (number, comparison) in &self.earlier {
            let (parts, conditions) = self.around(*number, comparison.wanted(units.clone())).await?;
            let mut moved = comparison.carry(self.assignment, units.clone(), &parts).await?;
            moved.retain(|unit, _| {
                own.range(..=*unit).next_back().is_none_or(|(first, part)| first + part.segments() <= *unit)
            });
            if !moved.is_empty() {
                let mut connection = self.task.database().connection().await?;
                let transaction = connection.transaction().await?;
                self.task.lease.fence(&transaction).await?;
                self.save(&transaction, conditions, moved.iter()).await?;
                transaction.commit().await?;
                own.extend(moved);
            }
        }
        Ok(own)
    }

    /// Stores parts, in place of any that start within them. The transaction must be fenced.
    pub async fn save<'p>(
        &self,
        transaction: &Transaction<'_>,
        conditions: Conditions,
        parts: impl Iterator<Item = (&'p usize, &'p Reading)> + Clone,
    ) -> Result<()> {
        let insert = "
            with overlapped as (delete from parts where kb = $1 and document = $2 and recipe = $3 and revision = $4 and segment = any($10))
            insert into parts select $1, $2, $3, $4, segment, $5, $6, failed, reading, $11
            from unnest($7::integer[], $8::boolean[], $9::bytea[]) new (segment, failed, reading)
            on conflict (kb, document, recipe, revision, segment) do update
            set job = $5, vocabulary = $6, failed = excluded.failed, reading = excluded.reading, checked = $11";
        let within = Vec::from_iter(
            parts.clone().flat_map(|(first, part)| *first as i32 + 1..(first + part.segments()) as i32),
        );
        let (segments, (failed, readings)): (Vec<_>, (Vec<_>, Vec<_>)) =
            parts.map(|(first, part)| (*first as i32, (part.has_failures(), part.encode_to_vec()))).unzip();
        let values: Values = &[
            &self.task.base.id,
            &self.assignment.id,
            &self.settings_hash,
            &self.task.revision(),
            &self.task.id,
            &conditions.vocabulary,
            &segments,
            &failed,
            &readings,
            &within,
            &conditions.is_checked,
        ];
        prepared::execute(transaction, insert, values).await?;
        Ok(())
    }
}

/// Deletes the parts of earlier revisions. Once a revision's reading is proposed, the next takes its answers
/// alone. The document must be locked.
pub async fn forget_earlier(transaction: &Transaction<'_>, task: &Task<'_>) -> Result<()> {
    let delete = "
        delete from parts
        where kb = $1 and document = $2 and revision < $3 and recipe = (select recipe from jobs where kb = $1 and id = $4)";
    let values: Values = &[&task.base.id, &task.job.document, &task.revision(), &task.id];
    prepared::execute(transaction, delete, values).await?;
    Ok(())
}
