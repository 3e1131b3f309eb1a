//! Storing documents in batches, or one as a stream.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use lectern_api::reader::*;
use lectern_api::{DOCUMENT_BYTES, PUT_DOCUMENTS};
use lectern_runtime::KbId;
use lectern_runtime::access::{Caller, Role};
use lectern_runtime::postgres::{Connection, GenericClient, TracedClient};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use lectern_text::outline::MOST_BLOCKS;
use tonic::Streaming;

use super::admit::{self, Admitted};
use super::identity::{self, Predecessor};
use super::storing::{self, Change};
use super::{LockedDocument, repeated, sources};
use crate::{Reader, WorkerAffinity, jobs, parsing};

const SIMILAR_NAMED: usize = 10;

/// What would become of a document.
pub struct Foreseen {
    pub change: Change,
    pub predecessor: Option<Predecessor>,
    is_new: bool,
    result: DocumentResult,
}

/// By id. It takes no lock and writes nothing.
pub async fn foresee(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    documents: &[&Admitted<'_>],
    gone: &[String],
) -> Result<HashMap<String, Foreseen>> {
    let standing = LockedDocument::read(
        client,
        kb,
        &Vec::from_iter(documents.iter().map(|new| new.document.id.as_str())),
    )
    .await?;
    let mut outcomes = HashMap::new();
    for new in documents {
        let (id, before) = (&new.document.id, standing.get(&new.document.id));
        let change = storing::change(client, kb, before, new).await?;
        let written = change == Change::Content;
        let revision = before.map_or(0, |before| u64::from(before.revision)) + u64::from(written);
        let result = DocumentResult {
            id: id.clone(),
            revision,
            written,
            erased: change == Change::Erased,
            ..Default::default()
        };
        let is_new = written && new.text_hash.is_some() && before.is_none_or(|before| !before.is_live);
        outcomes.insert(id.clone(), Foreseen { change, predecessor: None, is_new, result });
    }
    let new = Vec::from_iter(documents.iter().copied().filter(|new| outcomes[&new.document.id].is_new));
    let overwrites = |new: &&Admitted| {
        let has_other_text = |before: &LockedDocument| before.is_live && before.text_hash != new.text_hash;
        let id = &new.document.id;
        outcomes[id].change == Change::Content
            && new.text_hash.is_some()
            && standing.get(id).is_some_and(has_other_text)
    };
    let overwriting = Vec::from_iter(documents.iter().copied().filter(overwrites));
    for (id, old) in identity::predecessors(client, kb, &new, &overwriting, gone).await? {
        outcomes.entry(id).and_modify(|own| {
            // What is overwritten gets a tombstone first.
            own.result.revision += u64::from(old.revision) + u64::from(!own.is_new);
            own.result.moved_from.clone_from(&old.id);
            own.predecessor = Some(old);
        });
    }
    Ok(outcomes)
}

/// Only the caller's own, since only they can tell whether such a file is gone.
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

pub async fn put(
    reader: &Reader,
    caller: &Caller,
    mut request: PutDocumentsRequest,
) -> Result<PutDocumentsResponse> {
    validate::count("documents", request.documents.len(), PUT_DOCUMENTS)?;
    identity::admit_gone(&request.gone)?;
    let id = (!request.dry_run).then(|| RequestId::new(&request.request_id, caller, &request)).transpose()?;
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
    for (name, own) in
        outcomes.iter_mut().filter(|(_, own)| request.dry_run && own.is_new && request.gone.is_empty())
    {
        own.result.similar = similar(&mut connection, base.id, caller, &documents[name.as_str()]).await?;
    }
    let response = |outcomes: &HashMap<String, Foreseen>| PutDocumentsResponse {
        results: request.documents.iter().map(|document| outcomes[&document.id].result.clone()).collect(),
    };
    documents.retain(|id, _| outcomes[*id].change != Change::Nothing);
    let Some(id) = id.filter(|_| !documents.is_empty()) else { return Ok(response(&outcomes)) };

    id.once_in(connection.transaction().await?, base.id, async |transaction| {
        base.hold(transaction).await?;
        let mut owners = HashMap::new();
        for name in BTreeSet::from_iter(documents.values().map(|new| &new.document.source)) {
            let mut source = sources::hold(transaction, base.id, name).await?;
            if let Some(options) = &mut source.reading {
                options.no_support_check |= reader.settings.no_support_check;
                let kind =
                    crate::Work::Ask(WorkerAffinity::AnyWorker, &reader.profile(&base, &options.model)?.name);
                jobs::check_room(transaction, base.id, &kind, Priority::Bulk, reader.settings.queue_limit)
                    .await?;
            }
            owners.insert(name, source);
        }
        for (name, own) in &documents {
            let (source, actor) = (&owners[&own.document.source], &caller.subject);
            let Some(foreseen) = outcomes.get_mut(*name) else { continue };
            let stored =
                storing::store(transaction, base.id, actor, source, own, foreseen.predecessor.as_ref())
                    .await?;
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

pub async fn upload(
    reader: &Reader,
    caller: &Caller,
    mut stream: Streaming<UploadDocumentRequest>,
) -> Result<UploadDocumentResponse> {
    let first = stream.message().await.map_err(Error::of_stream)?.unwrap_or_default();
    caller.require(&first.kb, &[Role::Read, Role::Propose])?;
    if first.file.is_some() {
        return parsing::upload_file(reader, caller, first, stream).await;
    }
    let UploadDocumentRequest { kb, request_id, document, text, blocks, gone, content, .. } = first;
    let mut has_content = !content.is_empty();
    let mut document = document.unwrap_or_default();
    document.text += &text;
    document.blocks.extend(blocks);
    while let Some(next) = stream.message().await.map_err(Error::of_stream)? {
        has_content |= !next.content.is_empty();
        document.text += &next.text;
        document.blocks.extend(next.blocks);
        if document.text.len() > DOCUMENT_BYTES || document.blocks.len() > MOST_BLOCKS {
            return Err(Error::too_large(format!(
                "`{}` is over the limit of {DOCUMENT_BYTES} bytes or {MOST_BLOCKS} blocks; split it",
                document.id
            )));
        }
    }
    if has_content {
        return Err(Error::invalid("there is `content`, and the first message has no `file`; give it one"));
    }
    let whole = PutDocumentsRequest { kb, request_id, documents: vec![document], dry_run: false, gone };
    Ok(UploadDocumentResponse {
        result: put(reader, caller, whole).await?.results.pop(),
        ..Default::default()
    })
}
