//! A reading job: each window in order, kept as soon as it is answered.

use lectern_api::reader::{Progress, Reading, WindowFailure};
use lectern_runtime::Result;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::together;
use prost::Message;

use super::parts::{self, Kept};
use super::task::Task;
use crate::asking::Caching;
use crate::corpus::{admit, documents};
use crate::reading::{self, Parts, Source};

const FAILURES_NAMED: usize = 10;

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

/// The text of the last revision that was proposed, if that is an earlier one.
async fn last_proposed(task: &Task<'_>) -> Result<Option<String>> {
    let select = "
        select text from document_revisions
        where kb = $1 and document = $2 and revision < $3 and revision = (select proposed from documents where kb = $1 and id = $2)";
    let (connection, revision) = (task.database().connection().await?, task.job.document_revision as i64);
    let row = connection
        .query_opt(&connection.prepare_cached(select).await?, &[&task.base.id, &task.job.document, &revision])
        .await?;
    Ok(row.map(|row| row.get(0)))
}

/// The result is fixed before it is proposed, so that a retry proposes the same. `None` if the job stepped aside.
pub async fn to_the_end(task: &Task<'_>) -> Result<Option<Reading>> {
    let (job, model) = (&task.job, task.model()?);
    let options = job.options.clone().unwrap_or_default();
    let document = documents::read(
        &task.database().connection().await?,
        task.base.id,
        &job.document,
        job.document_revision,
    )
    .await?;
    let earlier = last_proposed(task).await?;
    if earlier.is_some() && !options.dry_run {
        task.close_outdated_rows(&document.text).await?;
    }
    let (count, recipe) = (admit::to_read(&document)?, reading::recipe(&model.profile, &options));
    task.record("state = 'running', segments = $3, recipe = $4", &[&(count as i32), &recipe]).await?;

    let source = Source::new(&document, task.vocabulary(&options.context), &options, &model.profile);
    let vocabulary =
        Base::look_up(source.vocabulary.kb, &task.base.reference).await?.1.vocabulary_revision as i64;
    let learned = task.learned(source.vocabulary);
    let (mut kept, mut asker) =
        (Kept::gather(task, &source, &recipe).await?, Parts::prepare(&source, learned).await?);
    let (mut progress, mut done, mut next, mut has_asked) =
        (job.progress.clone().unwrap_or_default(), Vec::new(), 0, false);
    while next < count {
        let part = match kept.parts.remove(&next) {
            Some(part) => part,
            None if has_asked && task.steps_aside().await? => return Ok(None),
            None => {
                let end = kept.parts.range(next..).next().map_or(count, |(first, _)| *first);
                let part =
                    asker.read(&Caching { metered: task.metered()?, shelf: task.shelf() }, next..end).await?;
                note(&mut progress, next, &part);
                let mut connection = task.database().connection().await?;
                let transaction = connection.transaction().await?;
                task.lease.progress(&transaction).await?;
                let (reached, progress) = ((next + part.segments()) as i32, progress.encode_to_vec());
                let columns = "segments_done = $3, progress = $4, error = '', faults = 0";
                together(
                    parts::save(&transaction, task, &recipe, vocabulary, [(&next, &part)].into_iter()),
                    task.set(&transaction, columns, &[&reached, &progress]),
                )
                .await?;
                transaction.commit().await?;
                has_asked = true;
                part
            }
        };
        next += part.segments();
        asker.remember(&part);
        done.push(part);
    }
    let mut whole = reading::assemble(&source, done).await?;
    if let Some(earlier) = earlier {
        whole.redirected = reading::redirected(&source, &earlier, &whole);
    }
    let result = "result = $3, incomplete = $4, vocabulary = $5, segments_done = segments";
    task.record(result, &[&whole.encode_to_vec(), &whole.has_failures(), &vocabulary.min(kept.vocabulary)])
        .await?;
    if let Some(coverage) = whole.coverage.as_ref().filter(|_| !options.dry_run) {
        crate::metrics::count_sentences(task.base.name(), &model.profile.name, coverage);
    }
    Ok(Some(whole))
}
