//! The options that a reading runs with, worked out from those that its caller gave.

use lectern_api::Reason;
use lectern_api::kb::GetSliceRequest;
use lectern_api::reader::{ReadWith, ReadingOptions, Source};
use lectern_runtime::bases::Base;
use lectern_runtime::{Error, KbRevision, Result, validate};

use crate::{Reader, learning};

const MOST_CARD_ENTRIES: u32 = 500;

/// Fills in the defaults, and refuses a context, a model or a learned reader that is not there.
pub async fn complete_options(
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
    if options.only.is_some_and(|span| span.start >= span.end) {
        return Err(Error::invalid("the span to read is empty; give it an end after its start"));
    }
    options.no_support_check |= reader.settings.no_support_check;
    if options.context.is_empty() {
        options.context = default_context;
    }
    // An empty slice fails only if its context is unknown.
    let context = options.context.clone();
    let slice = GetSliceRequest { kb: base.reference.clone(), context, ..GetSliceRequest::default() };
    reader.kb.clone().get_slice(slice).await?;
    validate::known::<ReadWith>("way of reading", options.read_with)?;
    if options.uses_learned() {
        match learning::required(&reader.database.connection().await?, base.id, &options.context).await {
            // The job can wait for a training that is under way.
            Err(error) if !error.has_reason(Reason::LearningPending) => return Err(error),
            _ => {}
        }
    }
    Ok(ReadingOptions { model: reader.profile(base, &options.model)?.name.clone(), ..options })
}

/// Refuses options that are about a part of one document, where they would serve for a whole source.
pub fn refuse_a_part(options: &ReadingOptions) -> Result<()> {
    match options.only {
        Some(_) => Err(Error::invalid("`only` is a span of one document; leave it out for a source")),
        None => Ok(()),
    }
}

/// Gives the options for a document of this source. A source that is read as it changes has its own options.
pub fn options_in(source: &Source, given: ReadingOptions) -> ReadingOptions {
    let Some(usual) = source.reading.clone() else { return given };
    let no_support_check = usual.no_support_check || given.no_support_check;
    ReadingOptions {
        dry_run: given.dry_run,
        afresh: given.afresh,
        only: given.only,
        no_support_check,
        ..usual
    }
}

/// Gives the oldest revision of the vocabulary whose answers a reading may use.
pub fn oldest_vocabulary(options: &ReadingOptions, revision: u64) -> KbRevision {
    if options.afresh { KbRevision::BEYOND } else { revision.into() }
}
