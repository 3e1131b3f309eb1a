//! A reading job. A long document is read and proposed in instalments, so that the job's memory is bounded and its
//! first rows can be reviewed while the rest is read.

use std::ops::Range;

use lectern_api::reader::{Reading, ReadingOptions};
use lectern_runtime::bases::Base;
use lectern_runtime::{Error, Result};
use lectern_text::document::Document;
use prost::Message;

use super::instalment::InstalmentReader;
use super::parts::{Conditions, KeptParts};
use super::revision::Revision;
use super::task::{Proposed, Task};
use crate::asking::{Caching, fault_of_server};
use crate::corpus::{documents, identity};
use crate::learning::encoders::LoadedVersion;
use crate::learning::versions::InUse;
use crate::reading::{self, Assignment, Comparison};
use crate::{dry_run, learning, metrics, notices};

/// A document of up to this many units makes one proposal, and no instalment is longer.
const LONGEST_INSTALMENT: usize = 2500;
/// A longer document's first instalment is short, and each next one is as long as all before it.
const FIRST_INSTALMENT: usize = 250;

/// Reads and proposes the rest of the job's document. It gives what the last proposal led to, with the
/// reading to keep on the job, or `None` if the job stepped aside.
pub async fn to_the_end(task: &Task<'_>) -> Result<Option<(Proposed, Reading)>> {
    let job = &task.job;
    let model = task.metered().map(|metered| metered.model);
    let options = job.options.clone().unwrap_or_default();
    let connection = task.database().connection().await?;
    let stored = match job.document_revision {
        0 => dry_run::draft(&connection, task.base.id, task.id).await?.unwrap_or_default(),
        number => {
            let stored = documents::read(&connection, task.base.id, &job.document, number).await?;
            documents::with_outline(&connection, task.base.id, stored).await?
        }
    };
    let named_after = identity::named_after(&connection, task.base.id, &job.document).await?;
    drop(connection);
    let document = tokio::task::block_in_place(|| stored.outlined());
    let revision = Revision::of(task, &document).await?;
    let (mut so_far, mut fixed) = instalments(task).await?;
    if so_far.is_none() && !options.dry_run {
        revision.close_outdated_rows().await?;
    }

    let count = document.units.len();
    task.record("state = 'running', segments = $3", &[&(count as i32)]).await?;
    let digest = match model {
        Some(model) => model.digest().await,
        None => Ok(String::new()),
    };
    let digest = digest.map_err(|error| fault_of_server(&error).unwrap_or_else(|| Error::internal(error)))?;
    let (version, learned) = learned_reader(task, &options).await?.unzip();
    let profile = model.map(|model| &model.profile);
    let settings_hash = match job.document_revision {
        0 => task.id.as_bytes().to_vec(),
        _ => reading::settings_hash(profile, &digest, version.as_ref(), &options),
    };
    task.record("recipe = $3, digest = $4", &[&settings_hash, &digest]).await?;
    let pretrained = match profile.map(|profile| profile.strategy) {
        Some(lectern_models::Strategy::Paired) => Some(task.encoders().pretrained().await?),
        _ => None,
    };
    let assignment = Assignment {
        id: &job.document,
        named_after: &named_after,
        revision: job.document_revision,
        document: &document,
        vocabulary: task.vocabulary(&options.context),
        options: &options,
        profile,
        learned,
        pretrained,
    };
    let mut reader = open(task, &assignment, &settings_hash, &digest).await?;
    let mut comparison = Comparison::default();
    if let Some((number, has_outline)) = revision.last_proposed {
        comparison = reader.kept.compare(&reader.pipeline, number, has_outline).await?.unwrap_or_default();
    }
    let wanted = wanted_units(&document, &options);
    let mut start = wanted.start + so_far.as_ref().map_or(0, Reading::segments);
    reader.recall_before(start + fixed.as_ref().map_or(0, Reading::segments)).await?;
    loop {
        let instalment = match fixed.take() {
            Some(fixed) => fixed,
            None => match reader.read(start..instalment_end(start, wanted.end, &options)).await? {
                Some(instalment) => fix(task, start, instalment, &comparison.redirected).await?,
                None => return Ok(None),
            },
        };
        if options.dry_run {
            return Ok(Some((Proposed::default(), instalment)));
        }
        let first = start;
        start += instalment.segments();
        let is_last = start >= wanted.end;
        let completes = is_last && options.only.is_none();
        let proposed = revision.propose(first, &instalment, so_far.as_ref(), completes, &comparison).await?;
        if is_last {
            let reading = match so_far {
                Some(so_far) => only_counts(reading::add_counts(so_far, instalment)),
                None => instalment,
            };
            return Ok(Some((proposed, reading)));
        }
        let sum = reading::add_counts(so_far.unwrap_or_default(), instalment);
        let columns =
            "instalment = null, instalments_proposed = $3, segments_done = greatest(segments_done, $4)";
        task.record_proposed(&proposed, columns, &[&sum.encode_to_vec(), &(start as i32)]).await?;
        so_far = Some(sum);
    }
}

/// Loads the context's version of the learned reader, if the options ask for that.
async fn learned_reader(task: &Task<'_>, options: &ReadingOptions) -> Result<Option<(InUse, LoadedVersion)>> {
    if !options.uses_learned() {
        return Ok(None);
    }
    let version =
        learning::required(&task.database().connection().await?, task.base.id, &options.context).await?;
    let loaded = task.encoders().version(task.database(), task.base.id, &version).await?;
    Ok(Some((version, loaded)))
}

/// Gives the units that the job is to read.
fn wanted_units(document: &Document, options: &ReadingOptions) -> Range<usize> {
    let Some(span) = options.only.map(|span| span.range()) else { return 0..document.units.len() };
    let first = document.units.partition_point(|unit| unit.span.end <= span.start);
    first..document.units.partition_point(|unit| unit.span.start < span.end).max(first)
}

fn instalment_end(start: usize, units: usize, options: &ReadingOptions) -> usize {
    if options.dry_run || units <= LONGEST_INSTALMENT {
        return units;
    }
    units.min(start + start.clamp(FIRST_INSTALMENT, LONGEST_INSTALMENT))
}

fn only_counts(reading: Reading) -> Reading {
    Reading { candidates: Vec::new(), own_names: Default::default(), ..reading }
}

async fn open<'a>(
    task: &'a Task<'a>,
    assignment: &'a Assignment<'a>,
    settings_hash: &'a [u8],
    digest: &'a str,
) -> Result<InstalmentReader<'a>> {
    let (_, knowledge_base) = Base::look_up(assignment.vocabulary.kb, &task.base.reference).await?;
    let mut erasures = None;
    let reviewed = async {
        let count = notices::erasure_count(task.database(), task.base.id).await?;
        let reviewed = task.examples(assignment.vocabulary).await?;
        erasures = if reviewed.examples.is_empty() { None } else { Some(count) };
        Ok(reviewed)
    };
    let pipeline = assignment.pipeline(reviewed).await?;
    let caching =
        |metered| Caching { metered, digest, cache: task.cache(), erasures, usage: Default::default() };
    Ok(InstalmentReader {
        kept: KeptParts::open(task, assignment, settings_hash, &pipeline).await?,
        model: task.metered().map(caching),
        conditions: Conditions {
            vocabulary: knowledge_base.vocabulary_revision.into(),
            is_checked: !assignment.options.no_support_check,
        },
        progress: task.job.progress.clone().unwrap_or_default(),
        has_asked: false,
        task,
        assignment,
        pipeline,
    })
}

/// Gives the sum of the instalments that have been proposed, and the next one if it has been read.
async fn instalments(task: &Task<'_>) -> Result<(Option<Reading>, Option<Reading>)> {
    let select = "select instalments_proposed, instalment from jobs where kb = $1 and id = $2";
    let connection = task.database().connection().await?;
    let row =
        connection.query_one(&connection.prepare_cached(select).await?, &[&task.base.id, &task.id]).await?;
    let reading = |column: usize| row.get::<_, Option<&[u8]>>(column).map(Reading::decode).transpose();
    Ok((reading(0)?, reading(1)?))
}

/// Stores an instalment on its job before it is proposed, so that a retry proposes the same.
async fn fix(task: &Task<'_>, start: usize, mut instalment: Reading, redirected: &[u32]) -> Result<Reading> {
    let units = start..start + instalment.segments();
    let was_read = |index: &u32| {
        units.contains(&(*index as usize)) && !instalment.failures().any(|unit| unit.segment == *index)
    };
    instalment.redirected = redirected.iter().copied().filter(was_read).collect();
    if task.job.options.as_ref().is_some_and(|options| !options.dry_run) {
        task.record("instalment = $3", &[&instalment.encode_to_vec()]).await?;
        metrics::count_reading(task.base.name(), task.metered().map(|own| &own.model.profile), &instalment);
    }
    Ok(instalment)
}
