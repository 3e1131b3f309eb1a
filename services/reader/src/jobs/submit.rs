//! Queueing a reading or a rewrite.

use lectern_api::Reason;
use lectern_api::kb::{GetSliceRequest, KnowledgeBase};
use lectern_api::reader::*;
use lectern_api::reviewer::{ListRowsRequest, RowFilter, RowState};
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::KbRevision;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use prost::Message;
use uuid::Uuid;

use super::control::resume;
use super::{NewJob, check_room, read};
use crate::corpus::storing::{self, Change};
use crate::corpus::{LockedDocument, admit, documents, identity, put, sources};
use crate::{Reader, reading, rewrite};

const MOST_CARD_ENTRIES: u32 = 500;

/// Fills in the defaults, and refuses a context or model that is not there.
pub async fn settle(
    reader: &Reader,
    base: &Base,
    default_context: String,
    mut options: ReadingOptions,
) -> Result<ReadingOptions> {
    validate::text("the instruction", &options.instruction, validate::NOTE_BYTES)?;
    if options.max_types().max(options.max_relations()) > MOST_CARD_ENTRIES {
        return Err(Error::too_large(format!(
            "a cap on a card is at most {MOST_CARD_ENTRIES} types and as many relations; ask for fewer, or give no cap"
        )));
    }
    options.no_support_check |= reader.settings.no_support_check;
    if options.context.is_empty() {
        options.context = default_context;
    }
    // An empty slice fails only if its context is unknown.
    let slice = GetSliceRequest {
        kb: base.reference.clone(),
        context: options.context.clone(),
        ..GetSliceRequest::default()
    };
    reader.kb.clone().get_slice(slice).await?;
    Ok(ReadingOptions { model: reader.profile(base, &options.model)?.name.clone(), ..options })
}

/// Queues a job that someone waits for.
async fn ask_for(
    reader: &Reader,
    transaction: &Transaction<'_>,
    base: &Base,
    order: NewJob<'_>,
) -> Result<Uuid> {
    reader.account(base).check_budget(transaction).await?;
    let order = NewJob { affinity: reader.settings.affinity, ..order };
    check_room(transaction, order.kb, &order.work_kind(), order.priority, reader.settings.queue_limit)
        .await?;
    order.place(transaction).await
}

/// A job that is doing this very reading, or has done it with the vocabulary as it is, or stopped short of it.
async fn find_same(
    transaction: &Transaction<'_>,
    order: &NewJob<'_>,
    wanted: &Wanted<'_>,
) -> Result<Option<Uuid>> {
    let select = "
        select id from jobs
        where kb = $1 and document = $2 and document_revision = $3 and options = $4 and recipe in ('', $5) and (
            ended is null or not outdated and (state <> 'done' or not incomplete and vocabulary >= $6 and not $7))
            and (not dry_run or submitter = $8)
        order by number desc limit 1";
    let options = order.options.map(Message::encode_to_vec);
    let found = transaction
        .query_opt(
            select,
            &[
                &order.kb,
                &order.document,
                &order.revision,
                &options,
                &wanted.recipe,
                &order.vocabulary,
                &wanted.has_undone_rows,
                &order.submitter,
            ],
        )
        .await?;
    Ok(found.map(|row| row.get(0)))
}

/// A reading that someone has asked for, once it has been checked.
pub(super) struct Wanted<'a> {
    base: &'a Base,
    document: &'a str,
    segments: usize,
    options: ReadingOptions,
    recipe: Vec<u8>,
    vocabulary_revision: u64,
    has_undone_rows: bool,
}

impl<'a> Wanted<'a> {
    async fn new(
        reader: &Reader,
        (base, knowledge_base): &'a (Base, KnowledgeBase),
        document: &'a str,
        segments: usize,
        options: ReadingOptions,
    ) -> Result<Self> {
        if segments == 0 {
            return Err(admit::no_text());
        }
        let options = settle(reader, base, knowledge_base.default_context.clone(), options).await?;
        let digest = digest_now(reader, base.id, document, &options.model).await?;
        let has_undone_rows = digest.is_some() && has_undone_rows(reader, base, document).await;
        let recipe =
            reading::recipe(reader.profile(base, &options.model)?, &digest.unwrap_or_default(), &options);
        Ok(Self {
            base,
            document,
            segments,
            options,
            recipe,
            vocabulary_revision: knowledge_base.vocabulary_revision,
            has_undone_rows,
        })
    }

    /// Of the newest revision of a document that is stored.
    pub async fn of_stored(
        reader: &Reader,
        looked_up: &'a (Base, KnowledgeBase),
        id: &'a str,
        given: ReadingOptions,
    ) -> Result<Self> {
        validate::document_id(id)?;
        let (kb, mut connection) = (looked_up.0.id, reader.database.connection().await?);
        let document =
            documents::with_outline(&connection, kb, documents::read(&connection, kb, id, 0).await?).await?;
        let source = sources::hold(&connection.transaction().await?, kb, &document.source).await?;
        drop(connection);
        Self::new(reader, looked_up, id, document.units.len(), options_in(&source, given)).await
    }

    pub async fn queue_stored(
        &self,
        reader: &Reader,
        caller: &Caller,
        transaction: &Transaction<'_>,
    ) -> Result<Job> {
        let standing = LockedDocument::lock(transaction, self.base.id, self.document).await?;
        let Some(standing) = standing.filter(|standing| standing.is_live) else {
            return Err(Error::new(
                Reason::DocumentChanging,
                format!("{} has just changed; try again", self.document),
            ));
        };
        self.queue(reader, caller, transaction, &standing.source, standing.revision, false).await
    }

    async fn queue_draft(
        &self,
        reader: &Reader,
        caller: &Caller,
        transaction: &Transaction<'_>,
        given: &Document,
    ) -> Result<Job> {
        let mut draft =
            Document { title: given.title.clone(), text: given.text.clone(), ..Document::default() };
        draft.set_outline(&admit::outline(given)?);
        let order = NewJob::new(self.base.id, JobKind::Reading, &caller.subject, "", Priority::Prompt)
            .on(self.document, DocumentRevision::NONE);
        let order =
            NewJob { options: Some(&self.options), segments: self.segments, draft: Some(&draft), ..order };
        read(transaction, self.base.id, &ask_for(reader, transaction, self.base, order).await?.to_string())
            .await
    }

    /// The document is locked.
    async fn queue(
        &self,
        reader: &Reader,
        caller: &Caller,
        transaction: &Transaction<'_>,
        source: &str,
        revision: DocumentRevision,
        is_new_text: bool,
    ) -> Result<Job> {
        let kb = self.base.id;
        // To ask for a text that has not changed is to ask what the vocabulary now makes of it.
        let vocabulary =
            oldest_vocabulary(&self.options, if is_new_text { 0 } else { self.vocabulary_revision });
        let order = NewJob::new(kb, JobKind::Reading, &caller.subject, source, Priority::Prompt)
            .on(self.document, revision);
        let order = NewJob { options: Some(&self.options), segments: self.segments, vocabulary, ..order };
        match find_same(transaction, &order, self).await? {
            Some(same) => {
                resume(reader, transaction, kb, read(transaction, kb, &same.to_string()).await?).await
            }
            None => {
                read(transaction, kb, &ask_for(reader, transaction, self.base, order).await?.to_string())
                    .await
            }
        }
    }
}

/// A source that is read as it changes has its own options.
pub(super) fn options_in(source: &Source, given: ReadingOptions) -> ReadingOptions {
    let Some(usual) = source.reading.clone() else { return given };
    let no_support_check = usual.no_support_check || given.no_support_check;
    ReadingOptions { dry_run: given.dry_run, afresh: given.afresh, no_support_check, ..usual }
}

/// The oldest revision of the vocabulary whose answers a reading may use.
pub(super) fn oldest_vocabulary(options: &ReadingOptions, revision: u64) -> KbRevision {
    if options.afresh { KbRevision::BEYOND } else { revision.into() }
}

/// `None` if there is no earlier reading that might stand. Where the service cannot reach it, the model is
/// taken to be as it was.
async fn digest_now(reader: &Reader, kb: KbId, document: &str, model: &str) -> Result<Option<String>> {
    let select = "select digest from jobs where kb = $1 and document = $2 and recipe <> '' order by number desc limit 1";
    let last = reader.database.connection().await?.query_opt(select, &[&kb, &document]).await?;
    match last.map(|row| row.get::<_, String>(0)) {
        Some(last) => Ok(Some(reader.answerers.digest(model).await.unwrap_or(last))),
        None => Ok(None),
    }
}

/// Whether an undo has taken back a line that the document gave. If the reviewer cannot say, a new job finds out.
async fn has_undone_rows(reader: &Reader, base: &Base, document: &str) -> bool {
    let filter = RowFilter {
        document: document.into(),
        state: RowState::Applied.into(),
        undone: true,
        ..Default::default()
    };
    let request = ListRowsRequest {
        kb: base.reference.clone(),
        filter: Some(filter),
        page_size: 1,
        ..Default::default()
    };
    !reader.reviewer.clone().list_rows(request).await.is_ok_and(|found| found.get_ref().rows.is_empty())
}

pub async fn submit_reading(
    reader: &Reader,
    caller: &Caller,
    mut request: SubmitReadingRequest,
) -> Result<SubmitReadingResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    identity::admit_gone(&request.gone)?;
    let (looked_up, options) =
        (Base::look_up(&reader.kb, &request.kb).await?, request.options.unwrap_or_default());
    if let Some(document) = &mut request.document {
        identity::settle_id(
            &reader.database.connection().await?,
            looked_up.0.id,
            &caller.subject,
            document,
            &request.gone,
        )
        .await?;
    }
    let (wanted, new) = match (&request.document, request.stored_document.as_str()) {
        (Some(document), "") => {
            let (new, segments) = (admit::to_store(document)?, admit::outline(document)?.units.len());
            (Wanted::new(reader, &looked_up, &document.id, segments, options).await?, Some(new))
        }
        (None, stored) => (Wanted::of_stored(reader, &looked_up, stored, options).await?, None),
        (Some(_), _) => {
            return Err(Error::invalid("give a document or the id of a stored one, and not both"));
        }
    };

    let base = wanted.base;
    id.once(&reader.database, base.id, async |transaction| {
        base.hold(transaction).await?;
        let job = match new {
            Some(new) => queue_given(reader, caller, transaction, &wanted, &new, &request.gone).await?,
            None => wanted.queue_stored(reader, caller, transaction).await?,
        };
        let about = if wanted.options.dry_run { job.id.clone() } else { wanted.document.into() };
        id.note_about(about);
        Ok(SubmitReadingResponse { job: Some(job) })
    })
    .await
}

async fn queue_given(
    reader: &Reader,
    caller: &Caller,
    transaction: &Transaction<'_>,
    wanted: &Wanted<'_>,
    new: &admit::Admitted<'_>,
    gone: &[String],
) -> Result<Job> {
    let (kb, id) = (wanted.base.id, wanted.document);
    let erased = || {
        Error::new(
            Reason::DocumentErased,
            format!("`{id}` has the very text of a document that was erased, which cannot be stored again"),
        )
    };
    let foreseen = &put::foresee(transaction, kb, &[new], gone).await?[id];
    if foreseen.change == Change::Erased {
        return Err(erased());
    }
    if wanted.options.dry_run {
        return wanted.queue_draft(reader, caller, transaction, new.document).await;
    }
    let source = sources::hold(transaction, kb, &new.document.source).await?;
    let stored =
        storing::store(transaction, kb, &caller.subject, &source, new, foreseen.predecessor.as_ref()).await?;
    if stored.change == Change::Erased {
        return Err(erased());
    }
    wanted
        .queue(reader, caller, transaction, &source.name, stored.revision, stored.change == Change::Content)
        .await
}

pub async fn submit_rewrite(
    reader: &Reader,
    caller: &Caller,
    request: SubmitRewriteRequest,
) -> Result<SubmitRewriteResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let mut selection = request.selection.unwrap_or_default();
    rewrite::admit(&selection)?;
    let base = reader.base(&request.kb).await?;
    selection.model = reader.profile(&base, &selection.model)?.name.clone();

    id.once(&reader.database, base.id, async |transaction| {
        base.hold(transaction).await?;
        let order = NewJob::new(base.id, JobKind::Rewrite, &caller.subject, "", Priority::Prompt);
        let job =
            ask_for(reader, transaction, &base, NewJob { selection: Some(&selection), ..order }).await?;
        let job = read(transaction, base.id, &job.to_string()).await?;
        Ok(SubmitRewriteResponse { job: Some(job) })
    })
    .await
}
