//! Reading one instalment of a document: each part in order, kept as soon as it is answered.

use std::ops::Range;

use lectern_api::BATCH_LINES;
use lectern_api::reader::{Progress, Reading, WindowFailure};
use lectern_extraction::{Model, NoModel, Pipeline};
use lectern_logic::limits::BATCH_BYTES;
use lectern_runtime::Result;
use lectern_runtime::postgres::pipelined;
use prost::Message;

use super::parts::{Conditions, KeptParts};
use super::task::Task;
use crate::asking::Caching;
use crate::learning::versions;
use crate::reading::{self, Assignment};
use crate::vocabulary::resumed;

const FAILURES_NAMED: usize = 10;
/// A job that goes on after some instalments first looks back over this many units, for the names in them.
const UNITS_RECALLED: usize = 100;
/// What an instalment's parts may take up in all, which leaves room in one message for their grades and the text.
const PARTS_BYTES: usize = 16 * 1024 * 1024;

/// All that a job needs to read its document, one instalment after another.
pub struct InstalmentReader<'a> {
    pub task: &'a Task<'a>,
    pub assignment: &'a Assignment<'a>,
    pub pipeline: Pipeline<'a>,
    pub kept: KeptParts<'a>,
    /// There is none if the learned reader or the mappings read alone.
    pub model: Option<Caching<'a>>,
    pub conditions: Conditions,
    pub progress: Progress,
    /// A job asks at least once before it gives way, so that it always gets on.
    pub has_asked: bool,
}

impl InstalmentReader<'_> {
    /// Tells the pipeline what the units just before `start` gave, for a job that goes on from there.
    pub async fn recall_before(&mut self, start: usize) -> Result<()> {
        if start > 0 {
            for (first, part) in self.kept.own(start.saturating_sub(UNITS_RECALLED)..start).await? {
                self.assignment.remind(&mut self.pipeline, first, &part);
            }
        }
        Ok(())
    }

    /// Reads these units, or as many of the first as a proposal holds. It gives `None` if the job stepped
    /// aside.
    pub async fn read(&mut self, units: Range<usize>) -> Result<Option<Reading>> {
        let mut kept = self.kept.gather(units.clone()).await?;
        let mut done = Vec::new();
        let mut next = units.start;
        let mut weight = Weight::default();
        // A dry run gives all of its lines at once, and is refused if they are too many.
        let is_dry_run = self.assignment.options.dry_run;
        let is_full =
            |weight: &Weight| if is_dry_run { weight.lines > BATCH_LINES } else { weight.is_full() };
        while next < units.end && !is_full(&weight) {
            let part = match kept.remove(&next) {
                Some(part) => part,
                None if self.has_asked && self.task.steps_aside().await? => return Ok(None),
                None => {
                    self.check_learned_reader().await?;
                    let end = kept.range(next..).next().map_or(units.end, |(first, _)| *first);
                    let model = self.model.as_ref().map_or(&NoModel as &dyn Model, |own| own);
                    let part = self.pipeline.read(model, next..end).await.map_err(resumed)?;
                    let usage = self.model.as_ref().map(Caching::take_usage).unwrap_or_default();
                    let part = self.assignment.message(part, usage);
                    note(&mut self.progress, next, &part);
                    self.keep(next, &part).await?;
                    self.has_asked = true;
                    part
                }
            };
            self.assignment.remind(&mut self.pipeline, next, &part);
            next += part.segments();
            weight.add(&part);
            done.push(part);
        }
        reading::assemble(self.assignment, units.start..next, done).await.map(Some)
    }

    /// Weights that learned from an erased document must read no further, however long this document is.
    async fn check_learned_reader(&self) -> Result<()> {
        let Some(version) = &self.assignment.learned else { return Ok(()) };
        let connection = self.task.database().connection().await?;
        versions::check_not_retired(&connection, self.task.base.id, version.number).await
    }

    /// Stores a part and the job's progress in one transaction.
    async fn keep(&self, first: usize, part: &Reading) -> Result<()> {
        let mut connection = self.task.database().connection().await?;
        let transaction = connection.transaction().await?;
        self.task.lease.progress(&transaction).await?;
        let reached = (first + part.segments()) as i32;
        let progress = self.progress.encode_to_vec();
        let columns = "segments_done = $3, progress = $4, error = '', faults = 0";
        pipelined(
            self.kept.save(&transaction, self.conditions, [(&first, part)].into_iter()),
            self.task.set(&transaction, columns, &[&reached, &progress]),
        )
        .await?;
        Ok(transaction.commit().await?)
    }
}

/// Adds a part's cost, and its failure if it has one, to the job's progress.
fn note(progress: &mut Progress, first: usize, part: &Reading) {
    let usage = part.usage.unwrap_or_default();
    *progress.usage.get_or_insert_default() += usage;
    progress.windows_done += u32::from(usage.prompts() > 0 || part.has_failures());
    if let Some(failure) = part.failures().next() {
        progress.windows_failed += 1;
        progress.failures.push(WindowFailure {
            first_segment: first as u32,
            segment_count: part.segments() as u32,
            reason: failure.reason.clone(),
        });
        progress.failures.truncate(FAILURES_NAMED);
    }
}

/// What an instalment holds so far. It ends at half of each of a proposal's limits, so that the next part fits.
#[derive(Default)]
struct Weight {
    lines: usize,
    line_bytes: usize,
    coverage_bytes: usize,
    bytes: usize,
}

impl Weight {
    fn add(&mut self, part: &Reading) {
        self.lines += part.candidates.len();
        self.line_bytes += part.candidates.iter().map(|candidate| candidate.line.len()).sum::<usize>();
        self.coverage_bytes += part.coverage.as_ref().map_or(0, Message::encoded_len);
        self.bytes += part.encoded_len();
    }

    fn is_full(&self) -> bool {
        self.lines >= BATCH_LINES / 2
            || self.line_bytes.max(self.coverage_bytes) >= BATCH_BYTES / 2
            || self.bytes >= PARTS_BYTES
    }
}
