//! The learned reader's versions, and the documents that each learned from.

use std::collections::HashMap;

use lectern_api::Reason;
use lectern_api::reader::{LearnedVersion, Learning, VersionState};
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction, signed};
use lectern_runtime::{Error, KbId, Result};
use prost::Message;
use tokio_postgres::Row;

use super::gathering::Studied;
use crate::prepared::{self, Values};

/// The version that reads in a context.
pub struct InUse {
    pub summary: LearnedVersion,
    /// The hash of the encoder that it was trained on.
    pub digest: String,
}

/// A version that is about to be stored.
pub struct NewVersion<'a> {
    /// It has no number yet. Its state is either in use or worse.
    pub summary: LearnedVersion,
    pub digest: &'a str,
    pub heads: Vec<u8>,
    pub documents: &'a [Studied],
    /// The version that was in use when its training began.
    pub follows: Option<u64>,
}

/// Gives the context's version that is in use, if it has one.
pub async fn in_use(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    context: &str,
) -> Result<Option<InUse>> {
    let select = "select state, summary, digest from learned_versions where kb = $1 and context = $2 and state = 'in_use'";
    let row = prepared::query_opt(client, select, &[&kb, &context]).await?;
    row.map(|row| Ok(InUse { summary: summary_from(&row)?, digest: row.get("digest") })).transpose()
}

/// Lists a context's versions, newest first, from below this number.
pub async fn before(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    context: &str,
    number: Option<u64>,
    limit: i64,
) -> Result<Vec<LearnedVersion>> {
    let select = "
        select state, summary from learned_versions where kb = $1 and context = $2 and number < $3 order by number desc limit $4";
    let rows = client.query(select, &[&kb, &context, &number.map_or(i64::MAX, signed), &limit]).await?;
    rows.iter().map(summary_from).collect()
}

/// Gives a version's weights. It fails, for the job to start again, if the version is no longer in use.
pub async fn heads(client: &TracedClient<impl GenericClient>, kb: KbId, number: u64) -> Result<Vec<u8>> {
    let select = "select heads from learned_versions where kb = $1 and number = $2 and heads is not null";
    Ok(client.query_opt(select, &[&kb, &signed(number)]).await?.ok_or_else(overtaken)?.get(0))
}

/// Fails, for a reading to start again, if an erasure has retired the version that it reads with.
pub async fn check_not_retired(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    number: u64,
) -> Result<()> {
    let select = "select from learned_versions where kb = $1 and number = $2 and state <> 'retired'";
    prepared::query_opt(client, select, &[&kb, &signed(number)]).await?.map(drop).ok_or_else(overtaken)
}

/// Gives the fold of each document that a version learned from.
pub async fn folds(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    number: u64,
) -> Result<HashMap<String, usize>> {
    let select = "select document, fold from learned_from where kb = $1 and version = $2";
    let rows = client.query(select, &[&kb, &signed(number)]).await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get::<_, i32>(1) as usize)).collect())
}

/// Makes an erasure and the end of a training wait for one another. Each locks several documents, in another order.
pub async fn take_turn(transaction: &Transaction<'_>, kb: KbId) -> Result<()> {
    transaction.execute("select from bases where kb = $1 for no key update", &[&kb]).await?;
    Ok(())
}

/// Fails, for a training to start again, if one of its documents has been erased or moved.
pub async fn check_still_there(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    documents: &[Studied],
) -> Result<()> {
    let (ids, revisions): (Vec<_>, Vec<_>) = documents.iter().map(|own| (&own.id, own.revision)).unzip();
    let still_there = "
        select from unnest($2::text[], $3::bigint[]) studied (id, number)
        where exists (select from document_revisions where kb = $1 and document = studied.id and revision = studied.number)";
    if client.execute(still_there, &[&kb, &ids, &revisions]).await? < ids.len() as u64 {
        let message = "a document was erased or moved during the training, which starts again";
        return Err(Error::new(Reason::ExamplesErased, message));
    }
    Ok(())
}

impl NewVersion<'_> {
    /// Keeps other trainings from ending, and its documents from being erased or moved, until the transaction ends. It
    /// fails, for the job to start again, if one of them has been.
    pub async fn lock(&self, transaction: &Transaction<'_>, kb: KbId) -> Result<()> {
        take_turn(transaction, kb).await?;
        let lock = "select from documents where kb = $1 and id = any($2) order by id for share";
        transaction.execute(lock, &[&kb, &Vec::from_iter(self.documents.iter().map(|own| &own.id))]).await?;
        check_still_there(transaction, kb, self.documents).await
    }

    /// Stores it, in the place of the version in use unless it is worse, and gives its number. It must be locked.
    pub async fn store(mut self, transaction: &Transaction<'_>, kb: KbId) -> Result<u64> {
        let context = self.summary.context.clone();
        let current = "select number from learned_versions where kb = $1 and context = $2 and state = 'in_use' for update";
        let current =
            transaction.query_opt(current, &[&kb, &context]).await?.map(|row| row.get::<_, i64>(0) as u64);
        if current != self.follows {
            return Err(overtaken());
        }
        let is_used = self.summary.state() == VersionState::InUse;
        if is_used {
            let replace = "
                update learned_versions set state = 'replaced', heads = null where kb = $1 and context = $2 and state = 'in_use'";
            transaction.execute(replace, &[&kb, &context]).await?;
        }
        let next = "select coalesce(max(number), 0) + 1 from learned_versions where kb = $1";
        let number: i64 = transaction.query_one(next, &[&kb]).await?.get(0);
        self.summary.number = number as u64;
        let values: Values = &[
            &kb,
            &number,
            &context,
            &if is_used { "in_use" } else { "worse" },
            &self.summary.encoder,
            &self.digest,
            &self.summary.score.unwrap_or_default().f1,
            &self.summary.encode_to_vec(),
            &is_used.then_some(&self.heads),
        ];
        transaction
            .execute("insert into learned_versions values ($1, $2, $3, $4, $5, $6, $7, $8, $9)", values)
            .await?;
        let (ids, folds): (Vec<_>, Vec<_>) =
            self.documents.iter().map(|own| (&own.id, own.fold as i32)).unzip();
        let insert = "insert into learned_from select $1, $2, * from unnest($3::text[], $4::integer[])";
        transaction.execute(insert, &[&kb, &number, &ids, &folds]).await?;
        Ok(self.summary.number)
    }
}

/// Retires every version that learned from a document which is now erased, and queues a training wherever one of them
/// was in use. Gives their numbers, and the ids of those jobs.
pub async fn retire_erased(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
) -> Result<(Vec<u64>, Vec<String>)> {
    let select = "
        select state, summary from learned_versions where kb = $1 and number in (
            select version from learned_from
            where kb = $1 and (select state from documents where kb = $1 and id = learned_from.document) = 'erased')
        order by number for update";
    let retired =
        transaction.query(select, &[&kb]).await?.iter().map(summary_from).collect::<Result<Vec<_>>>()?;
    let retire = "
        with forgotten as (delete from learned_from where kb = $1 and version = any($2))
        update learned_versions set state = 'retired', heads = null where kb = $1 and number = any($2)";
    transaction
        .execute(retire, &[&kb, &Vec::from_iter(retired.iter().map(|own| signed(own.number)))])
        .await?;
    let mut jobs = Vec::new();
    for version in retired.iter().filter(|own| own.state() == VersionState::InUse) {
        let again = Learning {
            context: version.context.clone(),
            seed: version.seed,
            encoder: version.encoder.clone(),
            ..Learning::default()
        };
        jobs.push(super::queue(transaction, kb, actor, &again).await?.id);
    }
    Ok((retired.iter().map(|own| own.number).collect(), jobs))
}

fn summary_from(row: &Row) -> Result<LearnedVersion> {
    let state =
        VersionState::from_str_name(&format!("VERSION_STATE_{}", row.get::<_, &str>("state").to_uppercase()));
    let summary = LearnedVersion::decode(row.get::<_, &[u8]>("summary"))?;
    Ok(LearnedVersion { state: state.unwrap_or_default().into(), ..summary })
}

fn overtaken() -> Error {
    Error::new(Reason::LearningPending, "the learned reader in use has just changed, so the job starts again")
}
