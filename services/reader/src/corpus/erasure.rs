//! Erasing a document. The reader's own copies go at once, and a job sees to those in the reviewer and the KB.

use std::collections::BTreeSet;

use lectern_api::Reason;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::kb::{Erasure, ListEvidenceRequest};
use lectern_api::reader::{DocumentSummary, EraseDocumentRequest, EraseDocumentResponse, JobKind};
use lectern_api::reviewer::notice::Kind;
use lectern_api::reviewer::{ListRowsRequest, RowFilter};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::{self, RequestId};
use lectern_runtime::{DocumentRevision, Error, KbId, Result, validate};
use lectern_text::sketch::Sketch;

use super::admit::{Admitted, text_hash};
use super::documents::{SUMMARY, missing, successor, summary_from};
use super::{LockedDocument, identity, removal};
use crate::learning::versions;
use crate::new_job::{NewJob, cancel_earlier};
use crate::{Reader, drafting, dry_run, notices, parsing, prepared};

const COPIES_NAMED: usize = 100;

/// This erases a document whose readings have been cancelled, so that no worker can store another part. The
/// stamp stays, so that a sync does not ask for the same file again. A parsed file's stamp that is a hash is
/// barred like its text, since the same bytes give another text under another extension.
const ERASE: &str = "
    with texts as (delete from document_revisions where kb = $1 and document = $2 returning text),
    barred as (
        insert into erased_texts select $1, sha256(convert_to(barred, 'UTF8')) from (
            select text from texts where text ~ '\\S' union all
            select 'file ' || stamp from documents
            where kb = $1 and id = $2 and text_hash is not null and parser <> '' and stamp ~ '^[0-9a-f]{32,}$') own (barred)
        on conflict do nothing),
    parts as (delete from parts where kb = $1 and document = $2),
    answers as (delete from answers where kb = $1 and document = $2),
    labels as (delete from labels where kb = $1 and document = $2),
    results as (update jobs set result = null, instalment = null, instalments_proposed = null, progress = '', error = '' where kb = $1 and document = $2)
    update documents set state = 'erased', actor = $3, updated = now(), fingerprint = '', text_hash = null, sketch = null
    where kb = $1 and id = $2";

/// This finds the other documents that have ever had one of a document's texts. A text's length is known
/// without reading it, so few are compared.
const SAME_TEXT: &str = "
    select other.document, coalesce(bool_or(sha256(convert_to(own.text, 'UTF8')) = (
        select text_hash from documents where kb = $1 and id = other.document)), false) as is_last_text
    from document_revisions own
    join document_revisions other on other.kb = $1 and octet_length(other.text) = octet_length(own.text) and other.document <> $2
    where own.kb = $1 and own.document = $2 and own.text ~ '\\S' and starts_with(other.text, own.text)
    group by 1 order by 1 limit 1000";

/// Answers `EraseDocument`.
pub async fn erase(
    reader: &Reader,
    caller: &Caller,
    request: EraseDocumentRequest,
) -> Result<EraseDocumentResponse> {
    validate::document_id(&request.document)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reader.base(&request.kb).await?;
    let (kb, document, actor) = (base.id, request.document.as_str(), caller.subject.as_str());
    let is_held =
        !LockedDocument::read(&reader.database.connection().await?, kb, &[document]).await?.is_empty();
    if !is_held && !is_cited(reader, &base, document).await? {
        return Err(missing(document));
    }

    let mut connection = reader.database.connection().await?;
    identity::sketch_older(&connection, kb).await?;
    id.once_in(connection.transaction().await?, kb, async |transaction| {
        base.hold(transaction).await?;
        versions::take_turn(transaction, kb).await?;
        let held = LockedDocument::lock(transaction, kb, document).await?;
        let (mut response, revision) = match &held {
            Some(held) if held.has_moved => {
                let new = successor(transaction, kb, document).await?;
                let message =
                    format!("`{document}` is now `{new}`; erase that, which covers its earlier ids too");
                return Err(Error::new(Reason::DocumentNotFound, message));
            }
            Some(held) => erase_held(transaction, kb, actor, held).await?,
            None => Default::default(),
        };
        response.attachments = erase_attachments(transaction, kb, actor, document).await?;
        (response.retired_versions, response.learning_job_ids) =
            versions::retire_erased(transaction, kb, actor).await?;
        parsing::discard_abandoned(transaction, kb).await?;
        // What came from elsewhere may cite a later revision than the reader ever had, and 0 takes that too.
        announce(transaction, kb, document, DocumentRevision::NONE).await?;
        let source = held.map(|held| held.source).unwrap_or_default();
        drafting::discard(transaction, kb, &source).await?;
        let job = NewJob::new(kb, JobKind::Erasure, actor, &source, Priority::Prompt);
        response.job_id = job.on(document, revision).place(transaction).await?.to_string();
        Ok(response)
    })
    .await
}

/// Tells whether the document's text, or the file that it came from, is one that was erased.
pub(super) async fn was_erased(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    new: &Admitted<'_>,
) -> Result<bool> {
    let select = "select from erased_texts where kb = $1 and hash in ($2, $3)";
    let file = text_hash(&format!("file {}", new.document.stamp));
    Ok(prepared::execute(client, select, &[&kb, &new.text_hash, &file]).await? > 0)
}

/// Tells whether evidence or a row cites a document that the reader does not hold.
async fn is_cited(reader: &Reader, base: &Base, id: &str) -> Result<bool> {
    let kb = base.reference.clone();
    let subject = Some(Subject::Document(id.into()));
    let evidence = ListEvidenceRequest { kb: kb.clone(), subject, page_size: 1, ..Default::default() };
    let filter = Some(RowFilter { document: id.into(), ..Default::default() });
    let rows = ListRowsRequest { kb, filter, page_size: 1, ..Default::default() };
    Ok(!reader.kb.clone().list_evidence(evidence).await?.into_inner().sentexes.is_empty()
        || !reader.reviewer.clone().list_rows(rows).await?.into_inner().rows.is_empty())
}

/// Writes the notice that erases a document's revisions in the reviewer and the KB.
async fn announce(transaction: &Transaction<'_>, kb: KbId, id: &str, up_to: DocumentRevision) -> Result<()> {
    let erasure = Erasure { document: id.into(), document_revision: u64::from(up_to) };
    notices::write(transaction, kb, Kind::Erasure(erasure)).await
}

/// Erases a locked document that is not live, and gives its tombstone and the ids that it had before.
async fn blank(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    id: &str,
    revision: DocumentRevision,
) -> Result<(DocumentSummary, Vec<String>)> {
    cancel_earlier(transaction, kb, id, revision, false).await?;
    dry_run::discard_those_of(transaction, kb, id).await?;
    let tombstone =
        transaction.query_one(&format!("{ERASE} returning {SUMMARY}"), &[&kb, &id, &actor]).await?;
    requests::erase(transaction, kb, &[id.into()]).await?;
    // A file of lines or another team may still have cited it by an id that it no longer had.
    let select = "select former, last_revision from former_ids where kb = $1 and document = $2 order by 1, 2";
    let formers = transaction.query(select, &[&kb, &id]).await?;
    for former in &formers {
        announce(transaction, kb, former.get(0), former.get(1)).await?;
    }
    if revision != DocumentRevision::NONE {
        announce(transaction, kb, id, revision).await?;
    }
    Ok((summary_from(&tombstone), formers.iter().map(|former| former.get(0)).collect()))
}

/// Gives the other documents whose last text is much like this one's.
async fn alike(transaction: &Transaction<'_>, kb: KbId, id: &str) -> Result<Vec<String>> {
    let select = "select text from document_revisions where kb = $1 and document = $2 and text ~ '\\S' order by revision desc limit 1";
    let Some(last) = transaction.query_opt(select, &[&kb, &id]).await? else { return Ok(Vec::new()) };
    let (hash, sketch) = tokio::task::block_in_place(|| (text_hash(last.get(0)), Sketch::of(last.get(0))));
    let found = identity::alike(transaction, kb, &hash.unwrap_or_default(), &sketch).await?;
    Ok(found.into_iter().map(|other| other.id).collect())
}

/// Erases a locked document, and any tombstones whose last text was one of its own. It gives the revision of
/// its tombstone too.
async fn erase_held(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    held: &LockedDocument,
) -> Result<(EraseDocumentResponse, DocumentRevision)> {
    let revision =
        if held.is_live { removal::take_out(transaction, kb, actor, held).await? } else { held.revision };
    let mut copies = BTreeSet::from_iter(alike(transaction, kb, &held.id).await?);
    let mut earlier = BTreeSet::new();
    for row in transaction.query(SAME_TEXT, &[&kb, &held.id]).await? {
        let Some(other) = LockedDocument::lock(transaction, kb, row.get(0)).await? else { continue };
        // One that once had this text and went on to another, as from a template, is a document of its own.
        if other.is_live || !row.get::<_, bool>("is_last_text") {
            copies.insert(other.id);
        } else {
            earlier.extend(blank(transaction, kb, actor, &other.id, other.revision).await?.1);
            earlier.insert(other.id);
        }
    }
    let (tombstone, formers) = blank(transaction, kb, actor, &held.id, revision).await?;
    earlier.extend(formers);
    copies.retain(|id| !earlier.contains(id));
    let others = |ids: BTreeSet<String>| ids.into_iter().filter(|id| *id != held.id);
    let copies = others(copies).take(COPIES_NAMED).collect();
    let earlier_ids = others(earlier).collect();
    let tombstone = Some(tombstone);
    Ok((EraseDocumentResponse { tombstone, copies, earlier_ids, ..Default::default() }, revision))
}

/// Erases an e-mail's attachments, and gives their ids. An attachment's id and stamp are its file's, with more after a `#`.
async fn erase_attachments(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    message: &str,
) -> Result<Vec<String>> {
    let select = "
        select id from documents
        where kb = $1 and starts_with(id, $2 || '#') and stamp like '%#%' and state in ('live', 'deleted') order by id";
    let mut erased = Vec::new();
    for row in transaction.query(select, &[&kb, &message]).await? {
        let Some(held) = LockedDocument::lock(transaction, kb, row.get(0)).await? else { continue };
        let (_, revision) = erase_held(transaction, kb, actor, &held).await?;
        let job = NewJob::new(kb, JobKind::Erasure, actor, &held.source, Priority::Prompt);
        job.on(&held.id, revision).place(transaction).await?;
        erased.push(held.id);
    }
    Ok(erased)
}
