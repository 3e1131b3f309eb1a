//! Storing a batch of documents, or saying what storing it would do.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use lectern_api::PUT_DOCUMENTS;
use lectern_api::reader::*;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::{Connection, GenericClient, TracedClient};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{KbId, Result, validate};

use super::admit::{self, Admitted};
use super::identity::{self, Predecessor};
use super::storing::{self, Change};
use super::{LockedDocument, repeated, sources};
use crate::{Reader, Work, WorkerAffinity, new_job};

const SIMILAR_NAMED: usize = 10;

/// Answers `PutDocuments`.
pub async fn put(
    reader: &Reader,
    caller: &Caller,
    mut request: PutDocumentsRequest,
) -> Result<PutDocumentsResponse> {
    validate::count("documents", request.documents.len(), PUT_DOCUMENTS)?;
    identity::admit_gone(&request.gone)?;
    let id =
        if request.dry_run { None } else { Some(RequestId::new(&request.request_id, caller, &request)?) };
    let base = reader.base(&request.kb).await?;
    let mut connection = reader.database.connection().await?;
    if let Some(id) = &id
        && let Some(first) = id.answered(&connection, base.id).await?
    {
        return Ok(first);
    }
    for document in &mut request.documents {
        identity::settle_id(&connection, base.id, &caller.subject, document, &request.gone).await?;
    }
    let mut documents = BTreeMap::new();
    for document in &request.documents {
        if documents.insert(document.id.as_str(), admit::to_store(document)?).is_some() {
            return Err(repeated(&document.id));
        }
    }
    let mut outcomes =
        foresee(&connection, base.id, &Vec::from_iter(documents.values()), &request.gone).await?;
    for (name, own) in &mut outcomes {
        if request.dry_run && own.is_new && request.gone.is_empty() {
            own.result.similar = similar(&mut connection, base.id, caller, &documents[name.as_str()]).await?;
        }
    }
    let response = |outcomes: &HashMap<String, Foreseen>| PutDocumentsResponse {
        results: request.documents.iter().map(|document| outcomes[&document.id].result.clone()).collect(),
    };
    documents.retain(|id, _| outcomes[*id].change != Change::Nothing);
    let Some(id) = id else { return Ok(response(&outcomes)) };
    if documents.is_empty() {
        return Ok(response(&outcomes));
    }

    id.once_in(connection.transaction().await?, base.id, async |transaction| {
        base.hold(transaction).await?;
        let mut owners = HashMap::new();
        for name in BTreeSet::from_iter(documents.values().map(|new| &new.document.source)) {
            let mut source = sources::hold(transaction, base.id, name).await?;
            if let Some(options) = &mut source.reading {
                options.no_support_check |= reader.settings.no_support_check;
                let kind = Work::Ask(WorkerAffinity::AnyWorker, &reader.profile(&base, &options.model)?.name);
                new_job::check_room(reader, transaction, base.id, &kind, Priority::Bulk).await?;
            }
            owners.insert(name, source);
        }
        let actor = &caller.subject;
        for (name, own) in &documents {
            let source = &owners[&own.document.source];
            let Some(foreseen) = outcomes.get_mut(*name) else { continue };
            let predecessor = foreseen.predecessor.as_ref();
            let stored = storing::store(transaction, base.id, actor, source, own, predecessor).await?;
            let job = storing::follow(transaction, base.id, actor, source, name, &stored).await?;
            foreseen.result = DocumentResult {
                id: name.to_string(),
                revision: u64::from(stored.revision),
                written: stored.change == Change::Content,
                erased: stored.change == Change::Erased,
                job_id: job.map(|job| job.to_string()).unwrap_or_default(),
                moved_from: stored.moved_from.unwrap_or_default(),
                similar: Vec::new(),
            };
        }
        Ok(response(&outcomes))
    })
    .await
}

/// What would become of a document.
pub struct Foreseen {
    pub change: Change,
    pub predecessor: Option<Predecessor>,
    is_new: bool,
    result: DocumentResult,
}

/// Works out what storing each document would do, and gives that by id. It takes no lock and writes nothing.
pub async fn foresee(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    documents: &[&Admitted<'_>],
    gone: &[String],
) -> Result<HashMap<String, Foreseen>> {
    let ids = Vec::from_iter(documents.iter().map(|new| new.document.id.as_str()));
    let stored_now = LockedDocument::read(client, kb, &ids).await?;
    let mut outcomes = HashMap::new();
    for new in documents {
        let id = &new.document.id;
        let before = stored_now.get(id);
        let change = storing::change(client, kb, before, new).await?;
        let written = change == Change::Content;
        let revision = before.map_or(0, |before| u64::from(before.revision)) + u64::from(written);
        let erased = change == Change::Erased;
        let result = DocumentResult { id: id.clone(), revision, written, erased, ..Default::default() };
        let is_new = written && new.text_hash.is_some() && before.is_none_or(|before| !before.is_live);
        outcomes.insert(id.clone(), Foreseen { change, predecessor: None, is_new, result });
    }
    let new = Vec::from_iter(documents.iter().copied().filter(|new| outcomes[&new.document.id].is_new));
    let overwrites = |new: &&Admitted| {
        let has_other_text = |before: &LockedDocument| before.is_live && before.text_hash != new.text_hash;
        let id = &new.document.id;
        outcomes[id].change == Change::Content
            && new.text_hash.is_some()
            && stored_now.get(id).is_some_and(has_other_text)
    };
    let overwriting = Vec::from_iter(documents.iter().copied().filter(overwrites));
    for (id, old) in identity::predecessors(client, kb, &new, &overwriting, gone).await? {
        let Some(own) = outcomes.get_mut(&id) else { continue };
        // What is overwritten gets a tombstone first.
        own.result.revision += u64::from(old.revision) + u64::from(!own.is_new);
        own.result.moved_from.clone_from(&old.id);
        own.predecessor = Some(old);
    }
    Ok(outcomes)
}

/// Gives the live documents that are much like a new one. They are only the caller's own, since nobody else
/// can tell whether such a file is gone.
async fn similar(
    connection: &mut Connection,
    kb: KbId,
    caller: &Caller,
    new: &Admitted<'_>,
) -> Result<Vec<DocumentSummary>> {
    let hash = new.text_hash.as_deref().unwrap_or_default();
    identity::sketch_older(connection, kb).await?;
    let alike = identity::alike(&connection.transaction().await?, kb, hash, new.sketch()).await?;
    let is_own = |other: &DocumentSummary| {
        other.state() == DocumentState::Live
            && other.source == new.document.source
            && other.actor == caller.subject
    };
    Ok(alike.into_iter().filter(is_own).take(SIMILAR_NAMED).collect())
}
