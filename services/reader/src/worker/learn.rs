//! A training job. It stores nothing until its version is whole, so a worker that takes it over starts it again.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use lectern_api::Reason;
use lectern_api::reader::{LearnedVersion, Learning, VersionState};
use lectern_encoder::{Earlier, Trained, Training, Watch};
use lectern_extraction::learned::{Functor, Lesson, learnable};
use lectern_runtime::{Error, Result};
use prost::Message;

use super::task::Task;
use crate::learning::encoders::{LoadedVersion, computed};
use crate::learning::gathering::{Sources, Studied};
use crate::learning::summary;
use crate::learning::versions::{self, InUse, NewVersion};
use crate::vocabulary::{Vocabulary, resumed};

const PROGRESS_EVERY: Duration = Duration::from_secs(1);

/// Trains a version, stores it, and marks the job as done.
pub async fn to_the_end(task: &Task<'_>) -> Result<()> {
    let began = Instant::now();
    let learning = task.job.learning.clone().unwrap_or_default();
    let kb = task.base.id;
    task.record("state = 'running', segments_done = 0, error = ''", &[]).await?;
    let connection = task.database().connection().await?;
    let in_use = versions::in_use(&connection, kb, &learning.context).await?;
    let follows = in_use.as_ref().map(|version| version.summary.number);
    let folds = versions::folds(&connection, kb, follows.unwrap_or_default()).await?;
    drop(connection);

    let vocabulary = task.vocabulary(&learning.context);
    let sources =
        Sources { database: task.database(), reviewer: task.reviewer(), vocabulary, base: &task.base };
    let mut gathered = sources.gather(&folds).await?;
    let (documents, lessons): (Vec<_>, Vec<_>) = gathered.documents.drain(..).unzip();
    let lessons = documents.iter().map(|studied| studied.fold).zip(lessons).collect();
    let encoder_name =
        if learning.encoder.is_empty() { &task.encoders().for_training } else { &learning.encoder };
    let encoder = task.encoders().named(encoder_name).await?;
    let digest = encoder.digest.clone();
    let earlier = match in_use.filter(|_| !learning.replace) {
        Some(version) => Some(to_compare_with(task, &version, vocabulary).await?),
        None => None,
    };
    let work = Work { encoder, lessons, functors: gathered.functors.clone(), seed: learning.seed, earlier };
    let trained = work.watched_by(task, &documents).await?;

    let is_worse =
        trained.overall.correct == 0 || trained.earlier.is_some_and(|own| own.f1() > trained.overall.f1());
    let summary = LearnedVersion {
        context: learning.context.clone(),
        state: if is_worse { VersionState::Worse } else { VersionState::InUse }.into(),
        create_time: Some(SystemTime::now().into()),
        submitter: task.job.submitter.clone(),
        encoder: encoder_name.clone(),
        seed: learning.seed,
        documents: documents.len() as u32,
        earlier_number: trained.earlier.and(follows).unwrap_or_default(),
        seconds: began.elapsed().as_secs() as u32,
        ..summary::scores(&trained, &gathered)
    };
    let heads = computed(move || trained.heads.to_bytes()).await?;
    let version = NewVersion { summary, digest: &digest, heads, documents: &documents, follows };

    let mut connection = task.database().connection().await?;
    let transaction = connection.transaction().await?;
    version.lock(&transaction, kb).await?;
    task.lease.fence(&transaction).await?;
    let learning = Learning { version: version.store(&transaction, kb).await?, ..learning };
    let columns = "state = 'done', ended = now(), error = '', segments_done = segments, learning = $3";
    task.set(&transaction, columns, &[&learning.encode_to_vec()]).await?;
    task.lease.complete(transaction).await
}

/// Loads the version in use, with what each of its functors is now called.
async fn to_compare_with(
    task: &Task<'_>,
    version: &InUse,
    vocabulary: Vocabulary<'_>,
) -> Result<(LoadedVersion, HashMap<String, String>)> {
    let loaded = task.encoders().version(task.database(), task.base.id, version).await.map_err(|error| {
        if !error.has_reason(Reason::EncoderUnusable) {
            return error;
        }
        let message = format!(
            "the version in use cannot be compared with a new one, unless you ask to `replace` it: {error}"
        );
        Error::new(Reason::EncoderUnusable, message)
    })?;
    let names = Vec::from_iter(loaded.heads.functors().iter().map(|functor| functor.name.as_str()));
    let known = learnable(&vocabulary, &names).await.map_err(resumed)?;
    let names =
        known.into_iter().map(|(name, (slice, _))| (name, slice.representative.to_string())).collect();
    Ok((loaded, names))
}

/// All that the thread which trains needs.
struct Work {
    encoder: Arc<lectern_encoder::Encoder>,
    lessons: Vec<(usize, Vec<Lesson>)>,
    functors: Vec<Functor>,
    seed: u64,
    earlier: Option<(LoadedVersion, HashMap<String, String>)>,
}

/// Stops the training if its job is dropped, as when that is cancelled or its worker is stopped.
struct StopsOnDrop(Arc<Watch>);

impl Drop for StopsOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Work {
    /// Trains, and meanwhile keeps the job's progress up to date. It stops if one of the documents is erased.
    async fn watched_by(self, task: &Task<'_>, documents: &[Studied]) -> Result<Trained> {
        let watch = StopsOnDrop(Arc::default());
        let shared = watch.0.clone();
        let mut training = std::pin::pin!(computed(move || {
            let Self { encoder, lessons, functors, seed, earlier } = self;
            let earlier = earlier.as_ref().map(|(own, names)| Earlier {
                encoder: &own.encoder,
                heads: &own.heads,
                names,
            });
            Training { encoder: &encoder, documents: &lessons, functors, seed, earlier, watch: &shared }.run()
        }));
        loop {
            if let Ok(trained) = tokio::time::timeout(PROGRESS_EVERY, &mut training).await {
                return trained;
            }
            let report = async {
                versions::check_still_there(&task.database().connection().await?, task.base.id, documents)
                    .await?;
                task.record("segments_done = $3", &[&(watch.0.percent() as i32)]).await
            };
            match report.await {
                Err(error) if !error.is_passing() || error.has_reason(Reason::ExamplesErased) => {
                    return Err(error);
                }
                // Minutes of work are not thrown away because Postgres is away for a moment.
                _ => {}
            }
        }
    }
}
