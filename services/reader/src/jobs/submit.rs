//! Queueing a reading or a rewrite.

use lectern_api::Reason;
use lectern_api::kb::KnowledgeBase;
use lectern_api::reader::*;
use lectern_api::reviewer::{ListRowsRequest, RowFilter, RowState};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{DocumentRevision, Error, KbId, Result, validate};
use prost::Message;
use tokio_postgres::Row;
use uuid::Uuid;

use super::control::requeue;
use super::read;
use crate::corpus::storing::{self, Change};
use crate::corpus::{LockedDocument, admit, documents, identity, put, sources};
use crate::learning::versions;
use crate::new_job::{NewJob, check_room};
use crate::options::{complete_options, oldest_vocabulary, options_in};
use crate::prepared::Values;
use crate::{Reader, reading, rewrite};

/// Answers `SubmitReading`, for a document that comes with the request or one that is stored.
pub async fn submit_reading(
    reader: &Reader,
    caller: &Caller,
    mut request: SubmitReadingRequest,
) -> Result<SubmitReadingResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    identity::admit_gone(&request.gone)?;
    let looked_up = Base::look_up(&reader.kb, &request.kb).await?;
    let (base, _) = &looked_up;
    let options = request.options.unwrap_or_default();
    if let Some(document) = &mut request.document {
        let connection = reader.database.connection().await?;
        identity::settle_id(&connection, base.id, &caller.subject, document, &request.gone).await?;
    }
    let (wanted, new) = match (&request.document, request.stored_document.as_str()) {
        (Some(document), "") => {
            let new = admit::to_store(document)?;
            let segments = admit::outline(document)?.units.len();
            (Wanted::new(reader, caller, &looked_up, &document.id, segments, options).await?, Some(new))
        }
        (None, stored) => (Wanted::of_stored(reader, caller, &looked_up, stored, options).await?, None),
        (Some(_), _) => {
            return Err(Error::invalid("give a document or the id of a stored one, and not both"));
        }
    };

    id.once(&reader.database, base.id, async |transaction| {
        base.hold(transaction).await?;
        let job = match new {
            Some(new) => wanted.queue_given(transaction, &new, &request.gone).await?,
            None => wanted.queue_stored(transaction).await?,
        };
        let about = if wanted.options.dry_run { job.id.clone() } else { wanted.document.into() };
        id.note_about(about);
        Ok(SubmitReadingResponse { job: Some(job) })
    })
    .await
}

/// Answers `SubmitRewrite`.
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
        let mut job = NewJob::new(base.id, JobKind::Rewrite, &caller.subject, "", Priority::Prompt);
        job.selection = Some(&selection);
        Ok(SubmitRewriteResponse { job: Some(queue_now(reader, transaction, &base, job).await?) })
    })
    .await
}

/// A reading that someone has asked for, once it has been checked.
pub(super) struct Wanted<'a> {
    reader: &'a Reader,
    caller: &'a Caller,
    base: &'a Base,
    document: &'a str,
    segments: usize,
    options: ReadingOptions,
    settings_hash: Vec<u8>,
    vocabulary_revision: u64,
    has_undone_rows: bool,
}

impl<'a> Wanted<'a> {
    async fn new(
        reader: &'a Reader,
        caller: &'a Caller,
        (base, knowledge_base): &'a (Base, KnowledgeBase),
        document: &'a str,
        segments: usize,
        options: ReadingOptions,
    ) -> Result<Self> {
        if segments == 0 {
            return Err(admit::no_text());
        }
        let options = complete_options(reader, base, knowledge_base.default_context.clone(), options).await?;
        let last = last_reading(reader, base.id, document).await?;
        let digest: String = match (&last, options.asked_model()) {
            // Where the service cannot reach the model, it is taken to be as it was.
            (Some(last), Some(model)) => {
                reader.answerers.digest(model).await.unwrap_or_else(|| last.get("digest"))
            }
            _ => String::new(),
        };
        let has_undone_rows = last.is_some() && has_undone_rows(reader, base, document).await;
        let mut version = None;
        if options.uses_learned() {
            version =
                versions::in_use(&reader.database.connection().await?, base.id, &options.context).await?;
        }
        let profile = options.asked_model().map(|model| reader.profile(base, model)).transpose()?;
        let settings_hash = reading::settings_hash(profile, &digest, version.as_ref(), &options);
        let vocabulary_revision = knowledge_base.vocabulary_revision;
        Ok(Self {
            reader,
            caller,
            base,
            document,
            segments,
            options,
            settings_hash,
            vocabulary_revision,
            has_undone_rows,
        })
    }

    /// Checks a reading of the newest revision of a stored document.
    pub async fn of_stored(
        reader: &'a Reader,
        caller: &'a Caller,
        looked_up: &'a (Base, KnowledgeBase),
        id: &'a str,
        given: ReadingOptions,
    ) -> Result<Self> {
        validate::document_id(id)?;
        let kb = looked_up.0.id;
        let mut connection = reader.database.connection().await?;
        let document = documents::read(&connection, kb, id, 0).await?;
        let document = documents::with_outline(&connection, kb, document).await?;
        let source = sources::hold(&connection.transaction().await?, kb, &document.source).await?;
        drop(connection);
        Self::new(reader, caller, looked_up, id, document.units.len(), options_in(&source, given)).await
    }

    /// Queues the reading of the document as it is stored.
    pub async fn queue_stored(&self, transaction: &Transaction<'_>) -> Result<Job> {
        let Some(locked) = LockedDocument::lock_live(transaction, self.base.id, self.document).await? else {
            let message = format!("{} has just changed; try again", self.document);
            return Err(Error::new(Reason::DocumentChanging, message));
        };
        self.queue(transaction, self.job(&locked.source, locked.revision), false).await
    }

    /// Stores the document that came with the request, and queues its reading. A dry run keeps the text on its job instead.
    async fn queue_given(
        &self,
        transaction: &Transaction<'_>,
        new: &admit::Admitted<'_>,
        gone: &[String],
    ) -> Result<Job> {
        let (kb, id) = (self.base.id, self.document);
        let erased = || {
            let message = format!(
                "`{id}` has the very text of a document that was erased, which cannot be stored again"
            );
            Error::new(Reason::DocumentErased, message)
        };
        let foreseen = &put::foresee(transaction, kb, &[new], gone).await?[id];
        if foreseen.change == Change::Erased {
            return Err(erased());
        }
        if self.options.dry_run {
            let Document { title, text, .. } = new.document;
            let mut draft = Document { title: title.clone(), text: text.clone(), ..Document::default() };
            draft.set_outline(&admit::outline(new.document)?);
            let job = NewJob { draft: Some(&draft), ..self.job("", DocumentRevision::NONE) };
            return queue_now(self.reader, transaction, self.base, job).await;
        }
        let source = sources::hold(transaction, kb, &new.document.source).await?;
        let predecessor = foreseen.predecessor.as_ref();
        let stored = storing::store(transaction, kb, &self.caller.subject, &source, new, predecessor).await?;
        if stored.change == Change::Erased {
            return Err(erased());
        }
        let is_new_text = stored.change == Change::Content;
        self.queue(transaction, self.job(&source.name, stored.revision), is_new_text).await
    }

    fn job<'j>(&'j self, source: &'j str, revision: DocumentRevision) -> NewJob<'j> {
        let job = NewJob::new(self.base.id, JobKind::Reading, &self.caller.subject, source, Priority::Prompt);
        NewJob { segments: self.segments, ..job.on(self.document, revision).with(Some(&self.options)) }
    }

    /// Queues a job on a locked document, unless there is one for the same reading to go on with.
    async fn queue(
        &self,
        transaction: &Transaction<'_>,
        mut job: NewJob<'_>,
        is_new_text: bool,
    ) -> Result<Job> {
        // To ask for a text that has not changed is to ask what the vocabulary now makes of it.
        let revision = if is_new_text { 0 } else { self.vocabulary_revision };
        job.vocabulary = oldest_vocabulary(&self.options, revision);
        let Some(same) = self.find_same(transaction, &job).await? else {
            return queue_now(self.reader, transaction, self.base, job).await;
        };
        let same = read(transaction, job.kb, &same.to_string()).await?;
        requeue(self.reader, transaction, job.kb, same, Priority::Prompt).await
    }

    /// Finds a job that is doing this very reading, or has done it with the vocabulary as it is, or stopped short of it.
    async fn find_same(&self, transaction: &Transaction<'_>, job: &NewJob<'_>) -> Result<Option<Uuid>> {
        let select = "
            select id from jobs
            where kb = $1 and document = $2 and document_revision = $3 and options = $4 and recipe in ('', $5) and (
                ended is null or not outdated and (state <> 'done' or not incomplete and vocabulary >= $6 and not $7))
                and (not dry_run or submitter = $8)
            order by number desc limit 1";
        let NewJob { kb, document, revision, vocabulary, submitter, .. } = job;
        let Self { settings_hash, has_undone_rows, .. } = self;
        let options = self.options.encode_to_vec();
        let values: Values =
            &[kb, document, revision, &options, settings_hash, vocabulary, has_undone_rows, submitter];
        Ok(transaction.query_opt(select, values).await?.map(|row| row.get(0)))
    }
}

/// Queues a job that someone waits for.
pub async fn queue_now(
    reader: &Reader,
    transaction: &Transaction<'_>,
    base: &Base,
    job: NewJob<'_>,
) -> Result<Job> {
    if job.options.is_none_or(|options| options.asked_model().is_some()) {
        reader.account(base).check_budget(transaction).await?;
    }
    let job = NewJob { affinity: reader.settings.affinity, ..job };
    check_room(reader, transaction, job.kb, &job.work_kind(), job.priority).await?;
    read(transaction, job.kb, &job.place(transaction).await?.to_string()).await
}

/// Gives the `options` and the model's `digest` of the last job that began to read the document.
pub(super) async fn last_reading(reader: &Reader, kb: KbId, document: &str) -> Result<Option<Row>> {
    let select = "select options, digest from jobs where kb = $1 and document = $2 and recipe <> '' order by number desc limit 1";
    Ok(reader.database.connection().await?.query_opt(select, &[&kb, &document]).await?)
}

/// Tells whether an undo has taken back a line that the document gave. If the reviewer cannot say, a new job
/// finds out.
async fn has_undone_rows(reader: &Reader, base: &Base, document: &str) -> bool {
    let state = RowState::Applied.into();
    let filter = Some(RowFilter { document: document.into(), state, undone: true, ..Default::default() });
    let request = ListRowsRequest { kb: base.reference.clone(), filter, page_size: 1, ..Default::default() };
    !reader.reviewer.clone().list_rows(request).await.is_ok_and(|found| found.get_ref().rows.is_empty())
}
