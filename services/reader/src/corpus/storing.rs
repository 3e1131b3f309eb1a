//! The one way in for a document. Its revision, its passages and its job are written in one transaction.

use lectern_api::Reason;
use lectern_api::reader::{Document, JobKind, Source};
use lectern_logic::words::hexadecimal;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::queue::Priority;
use lectern_runtime::{DocumentRevision, Error, KbId, Result};
use lectern_text::document::Document as Outlined;
use lectern_text::search::{filed, filed_json};
use prost::Message;
use uuid::Uuid;

use super::admit::{self, Admitted};
use super::identity::{self, Predecessor};
use super::{LockedDocument, erasure, moving, passages, removal};
use crate::new_job::{NewJob, cancel_earlier};
use crate::prepared::{self, Values};

/// A document that is stored, and locked until its transaction ends.
pub struct Stored {
    pub revision: DocumentRevision,
    pub change: Change,
    pub moved_from: Option<String>,
    /// Something may have been read from an earlier revision, and not been offered for withdrawal.
    has_past: bool,
}

/// Writes a document's next revision and its passages, if it has changed. It first takes over the past of its
/// `predecessor`, if that is still as it was.
pub async fn store(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    source: &Source,
    new: &Admitted<'_>,
    predecessor: Option<&Predecessor>,
) -> Result<Stored> {
    let Document { id, title, text, origin, stamp, parser, fallback_id, .. } = new.document;
    let insert = "insert into documents (kb, id) values ($1, $2) on conflict do nothing";
    prepared::execute(transaction, insert, &[&kb, id]).await?;
    let mut before =
        LockedDocument::lock(transaction, kb, id).await?.ok_or_else(|| super::documents::missing(id))?;
    if !fallback_id.is_empty() && identity::is_taken(transaction, kb, actor, &before, new.document).await? {
        let message = format!("another `{id}` has just been stored; try again");
        return Err(Error::new(Reason::DocumentChanging, message));
    }
    let change = change(transaction, kb, Some(&before), new).await?;
    if change != Change::Content {
        note_stamp(transaction, kb, &before, new.document, change).await?;
        return Ok(Stored { revision: before.revision, change, moved_from: None, has_past: true });
    }
    let mut revision = before.revision.next();
    let mut moved_from = None;
    if let Some(expected) = predecessor
        && (!before.is_live || before.text_hash != new.text_hash)
        && let Some(old) = LockedDocument::lock(transaction, kb, &expected.id).await?
        && old.revision == expected.revision
        && !old.is_erased
    {
        if before.is_live {
            before.revision = removal::take_out(transaction, kb, actor, &before).await?;
            cancel_earlier(transaction, kb, id, before.revision, false).await?;
        }
        revision = moving::move_document(transaction, kb, actor, &old, &before).await?.next();
        moved_from = Some(old.id.clone());
        before = old;
    }
    let rest = Document {
        id: id.clone(),
        revision: u64::from(revision),
        title: title.clone(),
        meta: new.document.meta.clone(),
        source: source.name.clone(),
        fingerprint: hexadecimal(&new.fingerprint),
        spans: new.document.spans.clone(),
        ..Document::default()
    };
    let outline = admit::outline(new.document)?;
    let mut stored_outline = Document::default();
    stored_outline.set_outline(&outline);
    let stored_outline = { stored_outline }.encode_to_vec();
    let outlined = tokio::task::block_in_place(|| Outlined::new(title, text, outline));
    let count = passages::replace(transaction, kb, new.document, &outlined, source).await?;
    // No job follows the first revision in a source that is not read, and nothing can have gone from it.
    let is_only_stored =
        revision.previous() == DocumentRevision::NONE && source.reading.is_none() && !source.name.is_empty();
    let is_same_file = before.is_live && is_parsed_anew(&before, new.document);
    let has_new_file = !is_only_stored && !is_same_file;
    let write = "
        with revision as (insert into document_revisions values ($1, $2, $3, $4, $5, $16))
        update documents set
            state = 'live', revision = $3, bytes = octet_length($4), source = $6, fingerprint = $7, origin = $8, stamp = $9, title = $10,
            actor = $11, updated = now(), settings = $12, passages = $13, words = filed($1, $14), meta = $15,
            parser = $17, unsettled = unsettled or $18, text_hash = $19, sketch = $20
        where kb = $1 and id = $2";
    let words = format!("{} {}", filed(title), new.meta.as_ref().map(filed_json).unwrap_or_default());
    let values: Values = &[
        &kb,
        id,
        &revision,
        text,
        &rest.encode_to_vec(),
        &source.name,
        &new.fingerprint,
        origin,
        stamp,
        title,
        &actor,
        &source.encode_to_vec(),
        &count,
        &words,
        &new.meta,
        &stored_outline,
        parser,
        &has_new_file,
        &new.text_hash,
        &new.text_hash.as_ref().map(|_| &new.sketch().0),
    ];
    prepared::execute(transaction, write, values).await?;
    Ok(Stored { revision, change, has_past: before.is_live || moved_from.is_some(), moved_from })
}

/// Queues what a source calls for when a document has changed: its reading, or else a look for what is gone.
pub async fn follow(
    transaction: &Transaction<'_>,
    kb: KbId,
    actor: &str,
    source: &Source,
    id: &str,
    stored: &Stored,
) -> Result<Option<Uuid>> {
    let kind = match source.reading {
        _ if stored.change != Change::Content => return Ok(None),
        Some(_) => JobKind::Reading,
        None if stored.has_past => JobKind::Withdrawal,
        None => return Ok(None),
    };
    let job = NewJob::new(kb, kind, actor, &source.name, Priority::Bulk).on(id, stored.revision);
    job.with(source.reading.as_ref()).place(transaction).await.map(Some)
}

/// How a document differs from what is stored under its id.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Nothing,
    /// Only its origin, its stamp or its parser has changed.
    Stamp,
    /// The text is one that was erased, under whatever id. Its stamp is noted, so that a sync does not ask for it again.
    Erased,
    Content,
}

/// Works out how a document differs from the one `before` it. It refuses an id that another source has.
pub(super) async fn change(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    before: Option<&LockedDocument>,
    new: &Admitted<'_>,
) -> Result<Change> {
    // A copy that was live when the text was erased has been named to whoever erased it, and is left to them.
    let is_live_copy = before.is_some_and(|before| before.is_live && before.text_hash == new.text_hash);
    if !is_live_copy && erasure::was_erased(client, kb, new).await? {
        return Ok(Change::Erased);
    }
    let Some(before) = before else { return Ok(Change::Content) };
    let Document { source, origin, stamp, parser, .. } = new.document;
    before.check_owner(source)?;
    if before.is_erased && is_parsed_anew(before, new.document) {
        return Ok(Change::Erased);
    }
    // A caller that gives no stamp takes none away.
    let is_stamped_alike = (&before.origin, &before.stamp, &before.parser) == (origin, stamp, parser)
        || (origin.is_empty() && stamp.is_empty());
    if !before.is_live || before.fingerprint != new.fingerprint {
        return Ok(Change::Content);
    }
    Ok(if is_stamped_alike { Change::Nothing } else { Change::Stamp })
}

/// Records where a document came from, when its content is not written.
async fn note_stamp(
    transaction: &Transaction<'_>,
    kb: KbId,
    before: &LockedDocument,
    new: &Document,
    change: Change,
) -> Result<()> {
    let update = match change {
        Change::Stamp => "update documents set origin = $3, stamp = $4, parser = $5, source = $6 where kb = $1 and id = $2",
        // An erased document keeps its old parser, so that its file is known again however it is parsed.
        Change::Erased if before.revision == DocumentRevision::NONE || before.is_erased && !new.stamp.is_empty() => {
            "update documents set origin = $3, stamp = $4, parser = case when state = 'erased' then parser else $5 end,
                source = $6, state = 'erased'
             where kb = $1 and id = $2"
        }
        _ => return Ok(()),
    };
    let Document { id, origin, stamp, parser, source, .. } = new;
    prepared::execute(transaction, update, &[&kb, id, origin, stamp, parser, source]).await?;
    Ok(())
}

/// Tells whether the document's file is as it was, and only the parser is new.
fn is_parsed_anew(before: &LockedDocument, new: &Document) -> bool {
    !new.stamp.is_empty() && before.stamp == new.stamp && before.parser != new.parser
}
