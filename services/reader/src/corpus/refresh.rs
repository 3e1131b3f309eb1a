//! Bringing a source's documents into line with its settings, one at a time.

use lectern_api::reader::{Job, JobKind, ReadingOptions, Source};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::{KbId, Result};
use prost::Message;

use super::{LockedDocument, documents, passages, sources};
use crate::new_job::NewJob;
use crate::prepared;

/// Refreshes the first document after `after` that needs it, and gives its id.
pub async fn next(transaction: &Transaction<'_>, kb: KbId, job: &Job, after: &str) -> Result<Option<String>> {
    let source = sources::hold(transaction, kb, &job.source).await?;
    let settings = source.encode_to_vec();
    let select = "select id from documents where kb = $1 and source = $2 and id > $3 and state = 'live' and settings <> $4 order by id limit 1";
    let found = prepared::query_opt(transaction, select, &[&kb, &job.source, &after, &settings]).await?;
    let Some(id) = found.map(|row| row.get::<_, String>(0)) else { return Ok(None) };
    let locked = match LockedDocument::lock_live(transaction, kb, &id).await? {
        Some(locked) if locked.source == source.name && locked.settings != settings => locked,
        _ => return Ok(Some(id)),
    };

    let before = Source::decode(locked.settings.as_slice())?;
    let mut count = None;
    if (before.chunker, before.passage_chars) != (source.chunker, source.passage_chars) {
        let document = documents::read(transaction, kb, &id, 0).await?;
        let document = documents::with_outline(transaction, kb, document).await?;
        count = Some(passages::replace(transaction, kb, &document, &document.outlined(), &source).await?);
    }
    // Turning the support check on or off bears only on what is read from now on.
    let asked = |source: &Source| {
        source.reading.clone().map(|options| ReadingOptions { no_support_check: false, ..options })
    };
    if source.reading.is_some() && asked(&before) != asked(&source) {
        let reading = NewJob::new(kb, JobKind::Reading, &job.submitter, &source.name, Priority::Bulk);
        reading.on(&id, locked.revision).with(source.reading.as_ref()).place(transaction).await?;
    }
    let update =
        "update documents set settings = $3, passages = coalesce($4, passages) where kb = $1 and id = $2";
    prepared::execute(transaction, update, &[&kb, &id, &settings, &count]).await?;
    Ok(Some(id))
}
