//! Drafts of a vocabulary: asking for one, keeping it while a person mends it, and storing it.
//!
//! `DraftVocabulary` queues a job, whose worker has `lectern_extraction::drafting` survey the source and [`keep`]s the
//! outcome. [`showing`] puts that in words, with its quotes. [`accepting`] stores it in the KB under the caller's own token,
//! since the reader's cannot write, and has the source read.

pub mod accepting;
pub mod mending;
pub mod showing;

use lectern_api::Reason;
use lectern_api::reader::{
    DraftVocabularyRequest, DraftVocabularyResponse, Job, JobKind, ReadWith, ReadingOptions,
};
use lectern_extraction::drafting::VocabularyDraft;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbId, Result, validate};
use prost::Message;

use crate::corpus::{source_named, sources};
use crate::new_job::NewJob;
use crate::options::complete_options;
use crate::{Reader, jobs};

/// A source's draft, as it is kept.
struct Kept {
    source: String,
    version: u64,
    is_accepted: bool,
    /// Who asked for it, and who has mended it.
    hands: Vec<String>,
    options: ReadingOptions,
    draft: VocabularyDraft,
}

/// Answers `DraftVocabulary`.
pub async fn submit(
    reader: &Reader,
    caller: &Caller,
    request: DraftVocabularyRequest,
) -> Result<DraftVocabularyResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let source = request.source.as_str();
    validate::text("a source's name", source, validate::NAME_BYTES)?;
    let (base, knowledge_base) = Base::look_up(&reader.kb, &request.kb).await?;
    let usual = sources::read(&reader.database.connection().await?, base.id, source).await?.reading;
    let usual = usual.unwrap_or_default();
    let either = |given: &str, usual: String| if given.is_empty() { usual } else { given.into() };
    let options = ReadingOptions {
        context: either(&request.context, usual.context),
        model: either(&request.model, usual.model),
        instruction: request.questions.join("\n"),
        afresh: request.afresh,
        read_with: if request.tables_only { ReadWith::Tables } else { ReadWith::Unspecified }.into(),
        ..ReadingOptions::default()
    };
    let options = complete_options(reader, &base, knowledge_base.default_context, options).await?;
    id.once(&reader.database, base.id, async |transaction| {
        base.hold(transaction).await?;
        if !sources::has_documents(transaction, base.id, source).await? {
            let message = format!("{} has no documents to draft from; check its name", source_named(source));
            return Err(Error::new(Reason::DocumentNotFound, message));
        }
        let mended = "select from drafts where kb = $1 and source = $2 and mended and not accepted";
        if !request.discard && transaction.execute(mended, &[&base.id, &source]).await? > 0 {
            let message = "its last draft has been mended, and those changes would be lost; accept that one, or ask to discard it";
            return Err(Error::new(Reason::DraftChanged, message));
        }
        let job = NewJob::new(base.id, JobKind::Draft, &caller.subject, source, Priority::Prompt);
        let job = jobs::queue_now(reader, transaction, &base, job.with(Some(&options))).await?;
        Ok(DraftVocabularyResponse { job: Some(job) })
    })
    .await
}

/// Keeps a source's new draft, in the place of any that it had.
pub async fn keep(transaction: &Transaction<'_>, kb: KbId, job: &Job, draft: &VocabularyDraft) -> Result<()> {
    let insert = "
        insert into drafts as own (kb, source, options, body, hands) values ($1, $2, $3, $4, array[$5]) on conflict (kb, source)
        do update set version = own.version + 1, accepted = false, mended = false, hands = array[$5], drafted = now(), options = $3, body = $4";
    let body = serde_json::to_vec(draft).map_err(Error::internal)?;
    let options = job.options.clone().unwrap_or_default().encode_to_vec();
    transaction.execute(insert, &[&kb, &job.source, &options, &body, &job.submitter]).await?;
    Ok(())
}

/// Deletes a source's draft, whose terms and headers may have come from a document that is being erased.
pub async fn discard(transaction: &Transaction<'_>, kb: KbId, source: &str) -> Result<()> {
    transaction.execute("delete from drafts where kb = $1 and source = $2", &[&kb, &source]).await?;
    Ok(())
}

impl Kept {
    /// Fetches a source's draft, or with none the newest.
    async fn read(client: &TracedClient<impl GenericClient>, kb: KbId, source: Option<&str>) -> Result<Self> {
        validate::text("a source's name", source.unwrap_or_default(), validate::NAME_BYTES)?;
        let select = "select * from drafts where kb = $1 and source = coalesce($2, source) order by drafted desc limit 1";
        let Some(row) = client.query_opt(select, &[&kb, &source]).await? else {
            let whose = source.map_or("this knowledge base".into(), source_named);
            return Err(Error::new(Reason::DraftNotFound, format!("{whose} has no draft; make one first")));
        };
        Ok(Self {
            source: row.get("source"),
            version: row.get::<_, i64>("version") as u64,
            hands: row.get("hands"),
            is_accepted: row.get("accepted"),
            options: ReadingOptions::decode(row.get::<_, &[u8]>("options"))?,
            draft: serde_json::from_slice(row.get("body")).map_err(Error::internal)?,
        })
    }

    /// Refuses a draft that is no longer the open one which the caller saw.
    fn check_seen(&self, version: u64) -> Result<()> {
        match () {
            () if self.version != version => Err(changed()),
            () if self.is_accepted => Err(Error::new(
                Reason::DraftChanged,
                "the draft has been accepted; draft again for what is missing",
            )),
            () => Ok(()),
        }
    }
}

fn changed() -> Error {
    Error::new(Reason::DraftChanged, "the draft has changed since you saw it; look at it again")
}
