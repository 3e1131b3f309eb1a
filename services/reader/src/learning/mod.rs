//! The learned reader: asking for a training, and keeping and using the versions that come of it.
//!
//! Say that people have reviewed 50 documents row by row. `Learn` queues a job. Its worker has [`gathering`] fetch those
//! rows and any [`labels`], and [`decisions`] say what each row teaches. `lectern_encoder` trains on that, and
//! [`versions`] stores the outcome. A reading that asks for the learned reader then gets it from [`encoders`].

mod decisions;
pub mod encoders;
pub mod gathering;
pub mod labels;
pub mod summary;
pub mod versions;

use lectern_api::Reason;
use lectern_api::kb::GetSliceRequest;
use lectern_api::reader::*;
use lectern_extraction::learned::{learnable, relations_beyond};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbId, Result};
use prost::Message;

use crate::new_job::{NewJob, check_room};
use crate::vocabulary::{Vocabulary, resumed};
use crate::{Reader, Work, jobs};

/// A context's last training is looked for among this many of the knowledge base's.
const TRAININGS_SEARCHED: i64 = 200;

/// Answers `Learn`.
pub async fn learn(reader: &Reader, caller: &Caller, request: LearnRequest) -> Result<LearnResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let (base, context) = look_up(reader, &request.kb, request.context).await?;
    let learning = Learning { context, seed: request.seed, replace: request.replace, ..Learning::default() };
    id.once(&reader.database, base.id, async |transaction| {
        base.hold(transaction).await?;
        check_room(reader, transaction, base.id, &Work::Training, Priority::Prompt).await?;
        Ok(LearnResponse { job: Some(queue(transaction, base.id, &caller.subject, &learning).await?) })
    })
    .await
}

/// Answers `ListLearnedVersions`.
pub async fn list(
    reader: &Reader,
    request: ListLearnedVersionsRequest,
) -> Result<ListLearnedVersionsResponse> {
    let (base, context) = look_up(reader, &request.kb, request.context).await?;
    let page = Page::<u64>::new(request.page_size, &request.page_token, (base.id, &context))?;
    let connection = reader.database.connection().await?;
    let mut found = versions::before(&connection, base.id, &context, page.cursor, page.limit()).await?;
    let in_use = versions::in_use(&connection, base.id, &context).await?.map(|version| version.summary);
    let training =
        last_training(&connection, base.id, &context).await?.filter(|job| job.state() != JobState::Done);
    drop(connection);
    for older in found.iter_mut().skip(usize::from(page.cursor.is_none())) {
        older.relations.retain(|_| older.state == i32::from(VersionState::InUse));
    }
    let (versions, next_page_token) = page.fill(found.into_iter().map(|version| (version.number, version)));

    let vocabulary = Vocabulary { kb: &reader.kb, reference: &base.reference, context: &context };
    let relations = in_use.iter().flat_map(|version| &version.relations);
    let read =
        Vec::from_iter(relations.filter(|own| own.skill() != Skill::None).map(|own| own.relation.as_str()));
    let still_there = learnable(&vocabulary, &read).await.map_err(resumed)?;
    let gone =
        read.iter().filter(|name| !still_there.contains_key(**name)).map(ToString::to_string).collect();
    let known = Vec::from_iter(still_there.values().map(|(slice, _)| &*slice.representative));
    let unlearned = relations_beyond(&vocabulary, &known).await.map_err(resumed)?;
    let unlearned = lectern_api::convert::strings(&unlearned);
    Ok(ListLearnedVersionsResponse { versions, next_page_token, in_use, unlearned, gone, training, context })
}

/// Queues a training, unless the same one waits already. One that has begun may have missed the newest decisions.
pub async fn queue(
    transaction: &Transaction<'_>,
    kb: KbId,
    submitter: &str,
    learning: &Learning,
) -> Result<Job> {
    let last = last_training(transaction, kb, &learning.context).await?;
    if let Some(same) =
        last.filter(|job| job.state() == JobState::Queued && job.learning.as_ref() == Some(learning))
    {
        return Ok(same);
    }
    let mut job = NewJob::new(kb, JobKind::Learning, submitter, "", Priority::Prompt);
    (job.learning, job.segments) = (Some(learning), 100);
    jobs::read(transaction, kb, &job.place(transaction).await?.to_string()).await
}

/// Gives the version that reads in the context. If there is none, the error says whether one is on its way.
pub async fn required(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    context: &str,
) -> Result<versions::InUse> {
    // The job is looked at first, so that a training which ends in between is not missed.
    let training = last_training(client, kb, context).await?.filter(|job| !job.has_ended());
    match (versions::in_use(client, kb, context).await?, training) {
        (Some(version), _) => Ok(version),
        (None, Some(job)) => {
            let message =
                format!("the learned reader of {context} is still being trained, by job {}", job.id);
            Err(Error::new(Reason::LearningPending, message))
        }
        (None, None) => {
            let message =
                format!("{context} has no learned reader in use; train one, or read with the model");
            Err(Error::new(Reason::NoLearnedReader, message))
        }
    }
}

async fn last_training(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    context: &str,
) -> Result<Option<Job>> {
    let select = "select id::text, learning from jobs where kb = $1 and learning is not null order by number desc limit $2";
    for row in client.query(select, &[&kb, &TRAININGS_SEARCHED]).await? {
        if Learning::decode(row.get::<_, &[u8]>(1))?.context == context {
            return jobs::read(client, kb, row.get(0)).await.map(Some);
        }
    }
    Ok(None)
}

/// Gives the knowledge base, and the context with its default filled in. It refuses one that is not there.
async fn look_up(reader: &Reader, reference: &str, context: String) -> Result<(Base, String)> {
    let (base, knowledge_base) = Base::look_up(&reader.kb, reference).await?;
    let context = if context.is_empty() { knowledge_base.default_context } else { context };
    let slice =
        GetSliceRequest { kb: base.reference.clone(), context: context.clone(), ..Default::default() };
    reader.kb.clone().get_slice(slice).await?;
    Ok((base, context))
}
