//! The one way in for a document. Its revision, its passages and its job are written in one transaction.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use lectern_api::reader::*;
use lectern_api::{DOCUMENT_BYTES, PUT_DOCUMENTS};
use lectern_logic::words::hexadecimal;
use lectern_runtime::access::{Caller, Role};
use lectern_runtime::postgres::{GenericClient, Link, Transaction};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use lectern_text::document::Document as Outlined;
use lectern_text::outline::MOST_BLOCKS;
use lectern_text::search::{filed, filed_json};
use prost::Message;
use sha2::{Digest, Sha256};
use tonic::Streaming;
use uuid::Uuid;

use super::admit::{self, Admitted};
use super::{STANDING, Standing, passages, repeated, sources};
use crate::jobs::{self, Order};
use crate::{Reader, Takers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Nothing,
    /// Only where its writer keeps it, or what its writer calls it.
    Stamp,
    /// The text is one that was erased. Its stamp is noted, so that a sync does not ask for it again.
    Erased,
    Content,
}

/// Whether its file is as it was, and only the parser is new.
fn is_parsed_anew(before: &Standing, new: &Document) -> bool {
    !new.stamp.is_empty() && before.stamp == new.stamp && before.parser != new.parser
}

fn change(before: Option<&Standing>, new: &Admitted) -> Result<Change> {
    let Some(before) = before else { return Ok(Change::Content) };
    let Document { text, source, origin, stamp, parser, .. } = new.document;
    before.check_owner(source)?;
    if before.is_erased
        && (before.fingerprint == Sha256::digest(text)[..] || is_parsed_anew(before, new.document))
    {
        return Ok(Change::Erased);
    }
    // A caller that gives no stamp takes none away.
    let is_stamped_alike = (&before.origin, &before.stamp, &before.parser) == (origin, stamp, parser)
        || (origin.is_empty() && stamp.is_empty());
    match before.is_live && before.fingerprint == new.fingerprint {
        true if is_stamped_alike => Ok(Change::Nothing),
        true => Ok(Change::Stamp),
        false => Ok(Change::Content),
    }
}

/// A document that is stored, and locked until its transaction ends.
pub struct Stored {
    pub revision: i64,
    pub change: Change,
    was_live: bool,
}

pub async fn store(
    transaction: &Transaction<'_>,
    kb: i32,
    actor: &str,
    source: &Source,
    new: &Admitted<'_>,
) -> Result<Stored> {
    let Document { id, title, text, origin, stamp, parser, .. } = new.document;
    let insert = transaction
        .prepare_cached("insert into documents (kb, id) values ($1, $2) on conflict do nothing")
        .await?;
    transaction.execute(&insert, &[&kb, id]).await?;
    let before = Standing::lock(transaction, kb, id).await?.ok_or_else(|| super::documents::missing(id))?;
    let change = change(Some(&before), new)?;
    if change == Change::Stamp || change == Change::Erased && !stamp.is_empty() {
        // An erased document keeps its old parser, so that its file is known again however it is parsed.
        let update = "
            update documents set origin = $3, stamp = $4, parser = case when state = 'erased' then parser else $5 end
            where kb = $1 and id = $2";
        transaction
            .execute(&transaction.prepare_cached(update).await?, &[&kb, id, origin, stamp, parser])
            .await?;
    }
    if change != Change::Content {
        return Ok(Stored { revision: before.revision, change, was_live: true });
    }
    let revision = before.revision + 1;
    let rest = Document {
        id: id.clone(),
        revision: revision as u64,
        title: title.clone(),
        meta: new.document.meta.clone(),
        source: source.name.clone(),
        fingerprint: hexadecimal(&new.fingerprint),
        spans: new.document.spans.clone(),
        ..Document::default()
    };
    let (outline, mut stored_outline) = (admit::outline(new.document)?, Document::default());
    stored_outline.set_outline(&outline);
    let stored_outline = { stored_outline }.encode_to_vec();
    let outlined = tokio::task::block_in_place(|| Outlined::new(title, text, outline));
    let count = passages::replace(transaction, kb, new.document, &outlined, source).await?;
    // No job follows the first revision in a source that is not read, and nothing can have gone from it.
    let is_only_stored = revision == 1 && source.reading.is_none() && !source.name.is_empty();
    let is_same_file = before.is_live && is_parsed_anew(&before, new.document);
    let has_new_file = !is_only_stored && !is_same_file;
    let write = "
        with revision as (insert into document_revisions values ($1, $2, $3, $4, $5, $16))
        update documents set
            state = 'live', revision = $3, bytes = octet_length($4), source = $6, fingerprint = $7, origin = $8, stamp = $9, title = $10,
            actor = $11, updated = now(), settings = $12, passages = $13, words = filed($1, $14), meta = $15,
            parser = $17, unsettled = unsettled or $18
        where kb = $1 and id = $2";
    let words = format!("{} {}", filed(title), new.meta.as_ref().map(filed_json).unwrap_or_default());
    let (statement, rest, settings) =
        (transaction.prepare_cached(write).await?, rest.encode_to_vec(), source.encode_to_vec());
    transaction
        .execute(
            &statement,
            &[
                &kb,
                id,
                &revision,
                text,
                &rest,
                &source.name,
                &new.fingerprint,
                origin,
                stamp,
                title,
                &actor,
                &settings,
                &count,
                &words,
                &new.meta,
                &stored_outline,
                parser,
                &has_new_file,
            ],
        )
        .await?;
    Ok(Stored { revision, change, was_live: before.is_live })
}

/// Queues what a source calls for when a document has changed: its reading, or else a look for what is gone.
pub async fn follow(
    transaction: &Transaction<'_>,
    kb: i32,
    actor: &str,
    source: &Source,
    id: &str,
    stored: &Stored,
) -> Result<Option<Uuid>> {
    let kind = match source.reading {
        _ if stored.change != Change::Content => return Ok(None),
        Some(_) => JobKind::Reading,
        None if stored.was_live => JobKind::Withdrawal,
        None => return Ok(None),
    };
    let order = Order::new(kb, kind, actor, &source.name, Priority::Bulk).on(id, stored.revision);
    Order { options: source.reading.as_ref(), ..order }.place(transaction).await.map(Some)
}

/// What would become of each, by id. It takes no lock and writes nothing.
async fn foresee<'a>(
    client: &Link<impl GenericClient>,
    kb: i32,
    documents: &BTreeMap<&'a str, Admitted<'_>>,
) -> Result<HashMap<&'a str, (Change, DocumentResult)>> {
    let select = client
        .prepare_cached(&format!("select {STANDING} from documents where kb = $1 and id = any($2)"))
        .await?;
    let rows = client.query(&select, &[&kb, &Vec::from_iter(documents.keys())]).await?;
    let standing: HashMap<_, _> =
        rows.iter().map(Standing::of).map(|before| (before.id.clone(), before)).collect();
    let foreseen = |(id, new): (&&'a str, &Admitted)| {
        let before = standing.get(*id);
        let change = change(before, new)?;
        let written = change == Change::Content;
        let revision = before.map_or(0, |before| before.revision as u64) + u64::from(written);
        Ok((
            *id,
            (
                change,
                DocumentResult {
                    id: id.to_string(),
                    revision,
                    written,
                    job_id: String::new(),
                    erased: change == Change::Erased,
                },
            ),
        ))
    };
    documents.iter().map(foreseen).collect()
}

pub async fn put(
    reader: &Reader,
    caller: &Caller,
    request: PutDocumentsRequest,
) -> Result<PutDocumentsResponse> {
    validate::count("documents", request.documents.len(), PUT_DOCUMENTS)?;
    let mut documents = BTreeMap::new();
    for document in &request.documents {
        if documents.insert(document.id.as_str(), admit::to_store(document)?).is_some() {
            return Err(repeated(&document.id));
        }
    }
    let id = (!request.dry_run).then(|| RequestId::new(&request.request_id, caller, &request)).transpose()?;
    let base = reader.base(&request.kb).await?;
    let mut connection = reader.database.connection().await?;
    if let Some(id) = &id
        && let Some(first) = id.answered(&connection, base.id).await?
    {
        return Ok(first);
    }
    let mut outcomes = foresee(&connection, base.id, &documents).await?;
    let response = |outcomes: &HashMap<&str, (Change, DocumentResult)>| PutDocumentsResponse {
        results: request.documents.iter().map(|document| outcomes[document.id.as_str()].1.clone()).collect(),
    };
    documents.retain(|id, _| outcomes[id].0 != Change::Nothing);
    let Some(id) = id.filter(|_| !documents.is_empty()) else { return Ok(response(&outcomes)) };

    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, base.id).await? {
        return Ok(first);
    }
    base.hold(&transaction).await?;
    let mut owners = HashMap::new();
    for name in BTreeSet::from_iter(documents.values().map(|new| &new.document.source)) {
        let mut source = sources::hold(&transaction, base.id, name).await?;
        if let Some(options) = &mut source.reading {
            options.no_support_check |= reader.settings.no_support_check;
            let kind = Takers::AnyWorker.work_kind(&reader.profile(&base, &options.model)?.name);
            jobs::check_room(&transaction, base.id, &kind, Priority::Bulk, reader.settings.queue_limit)
                .await?;
        }
        owners.insert(name, source);
    }
    for (name, new) in &documents {
        let source = &owners[&new.document.source];
        let stored = store(&transaction, base.id, &caller.subject, source, new).await?;
        let job = follow(&transaction, base.id, &caller.subject, source, name, &stored).await?;
        let job_id = job.map(|job| job.to_string()).unwrap_or_default();
        let result = DocumentResult {
            id: name.to_string(),
            revision: stored.revision as u64,
            written: stored.change == Change::Content,
            erased: stored.change == Change::Erased,
            job_id,
        };
        outcomes.insert(name, (Change::Content, result));
    }
    id.commit(transaction, base.id, response(&outcomes)).await
}

pub async fn upload(
    reader: &Reader,
    caller: &Caller,
    mut stream: Streaming<UploadDocumentRequest>,
) -> Result<UploadDocumentResponse> {
    let UploadDocumentRequest { kb, request_id, document, text, blocks } =
        stream.message().await.map_err(Error::of_stream)?.unwrap_or_default();
    caller.require(&kb, &[Role::Read, Role::Propose])?;
    let mut document = document.unwrap_or_default();
    document.text += &text;
    document.blocks.extend(blocks);
    while let Some(next) = stream.message().await.map_err(Error::of_stream)? {
        document.text += &next.text;
        document.blocks.extend(next.blocks);
        if document.text.len() > DOCUMENT_BYTES || document.blocks.len() > MOST_BLOCKS {
            return Err(Error::too_large(format!(
                "`{}` is over the limit of {DOCUMENT_BYTES} bytes or {MOST_BLOCKS} blocks; split it",
                document.id
            )));
        }
    }
    let whole = PutDocumentsRequest { kb, request_id, documents: vec![document], dry_run: false };
    Ok(UploadDocumentResponse { result: put(reader, caller, whole).await?.results.pop() })
}
