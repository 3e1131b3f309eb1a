//! A dry run leaves nothing behind. Its job holds its text and its result until its submitter has them.

use lectern_api::reader::{Document, Job};
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::{KbId, Result, queue};
use prost::Message;
use uuid::Uuid;

/// Tells whether the job is a dry run of a reading.
pub fn is_one(job: &Job) -> bool {
    job.options.as_ref().is_some_and(|options| options.dry_run)
}

/// Gives the job as the caller may see it. Only its submitter sees a dry run's result.
pub fn shown_to(caller: &Caller, job: Job) -> Job {
    if is_one(&job) && job.submitter != caller.subject { Job { reading: None, ..job } } else { job }
}

/// Gives the text that the job reads, with its blocks and units, if that is not a stored one.
pub async fn draft(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    job: Uuid,
) -> Result<Option<Document>> {
    let row = client.query_one("select draft from jobs where kb = $1 and id = $2", &[&kb, &job]).await?;
    Ok(row.get::<_, Option<&[u8]>>(0).map(Document::decode).transpose()?)
}

/// Deletes these dry runs. The request that made a job is forgotten with it, so that a repeat runs again.
pub async fn discard(transaction: &Transaction<'_>, kb: KbId, jobs: &[String]) -> Result<()> {
    queue::withdraw(transaction, kb, jobs).await?;
    let delete = "
        with forgotten as (delete from requests where kb = $1 and about = any($2))
        delete from jobs where kb = $1 and id = any($2::text[]::uuid[]) and dry_run";
    transaction.execute(delete, &[&kb, &jobs]).await?;
    Ok(())
}

/// Deletes all dry runs of a document.
pub async fn discard_those_of(transaction: &Transaction<'_>, kb: KbId, document: &str) -> Result<()> {
    let select = "select id::text from jobs where kb = $1 and document = $2 and dry_run";
    let jobs = transaction.query(select, &[&kb, &document]).await?;
    discard(transaction, kb, &Vec::from_iter(jobs.iter().map(|job| job.get(0)))).await
}
