//! Storing a draft, and having its source read with it. Each step may be done twice, so a call that was cut short is
//! finished by sending it again.

use std::collections::HashSet;

use lectern_api::Reason;
use lectern_api::kb::{Addition, EditRequest};
use lectern_api::reader::read_again_request::Subject;
use lectern_api::reader::*;
use lectern_logic::{Line, Strength, Value};
use lectern_runtime::access::{Caller, Role};
use lectern_runtime::bases::Base;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result};
use tonic::metadata::MetadataMap;
use uuid::Uuid;

use super::Kept;
use crate::Reader;
use crate::corpus::{source_named, sources};
use crate::jobs::read_again;
use crate::reading::mappings;
use crate::vocabulary::Vocabulary;

const AUTHORIZATION: &str = "authorization";

/// Answers `AcceptVocabularyDraft`. `headers` are those of the caller's request.
pub async fn accept(
    reader: &Reader,
    caller: &Caller,
    headers: &MetadataMap,
    request: AcceptVocabularyDraftRequest,
) -> Result<AcceptVocabularyDraftResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reader.base(&request.kb).await?;
    if let Some(first) = id.answered(&reader.database.connection().await?, base.id).await? {
        return Ok(first);
    }
    let kept = Kept::read(&reader.database.connection().await?, base.id, Some(&request.source)).await?;
    if request.version == 0 && kept.hands.iter().any(|hand| *hand != caller.subject) {
        let message = "someone else has drafted or mended it; look at it, and give the version that you saw";
        return Err(Error::new(Reason::DraftChanged, message));
    }
    kept.check_seen(if request.version == 0 { kept.version } else { request.version })?;
    if !request.no_reading {
        caller.require(&request.kb, &[Role::Propose])?;
    }

    let mut edit = tonic::Request::new(edit_for(reader, &base, &kept).await?);
    let token = headers.get(AUTHORIZATION).ok_or_else(|| Error::internal("a verified call has no token"))?;
    edit.metadata_mut().insert(AUTHORIZATION, token.clone());
    let outcome = reader.kb.clone().edit(edit).await?.into_inner();
    if !outcome.stored {
        let refusals = outcome.add_refusals.iter().chain(&outcome.remove_refusals);
        let problems = Vec::from_iter(refusals.flat_map(|own| &own.problem).map(|own| own.message.as_str()));
        let message =
            format!("nothing was stored, since {}; drop or rename that term", problems.join(", and "));
        return Err(Error::invalid(message));
    }
    let job_id =
        if request.no_reading { String::new() } else { have_read(reader, caller, &base, &kept).await? };

    // A draft that someone has mended meanwhile stays open, with their change.
    let update = "update drafts set accepted = true where kb = $1 and source = $2 and version = $3";
    id.once(&reader.database, base.id, async |transaction| {
        transaction.execute(update, &[&base.id, &kept.source, &(kept.version as i64)]).await?;
        Ok(AcceptVocabularyDraftResponse { revision: outcome.revision, job_id })
    })
    .await
}

/// Makes the edit that adds the draft's lines, and removes what other mappings of the same headers said.
async fn edit_for(reader: &Reader, base: &Base, kept: &Kept) -> Result<EditRequest> {
    let (context, sentences) = (kept.options.context.as_str(), kept.draft.sentences());
    if sentences.is_empty() {
        return Err(Error::invalid("the draft has nothing to store"));
    }
    let tables =
        HashSet::<_>::from_iter(kept.draft.tables.iter().map(|own| Value::string(&own.mapping.name())));
    let vocabulary = Vocabulary { kb: &reader.kb, reference: &base.reference, context };
    let is_replaced = |arguments: &Vec<Value>| {
        let sentence = Value::call(lectern_logic::name::TABLE_COLUMN, arguments.iter().cloned());
        arguments.first().is_some_and(|table| tables.contains(table)) && !sentences.contains(&sentence)
    };
    let stored = mappings::facts(vocabulary).await?;
    let replaced = stored.iter().filter(|answer| is_replaced(&answer.read_values()));
    let addition = |sentence: &Value| Addition {
        line: Line::new(sentence.clone(), context.into(), Strength::Default).to_string(),
        ..Addition::default()
    };
    Ok(EditRequest {
        kb: base.reference.clone(),
        request_id: Uuid::new_v4().to_string(),
        add: sentences.iter().map(addition).collect(),
        remove: replaced
            .flat_map(|answer| &answer.sentexes)
            .filter(|own| own.context == context)
            .filter_map(|own| own.handle())
            .collect(),
        note: format!("the drafted vocabulary of {}", source_named(&kept.source)),
        ..EditRequest::default()
    })
}

/// Queues the reading of the source, and gives that job's id. A named source is read as it changes from now on.
async fn have_read(reader: &Reader, caller: &Caller, base: &Base, kept: &Kept) -> Result<String> {
    let (kb, request_id) = (base.reference.clone(), Uuid::new_v4().to_string());
    let options = ReadingOptions { instruction: String::new(), afresh: false, ..kept.options.clone() };
    let source = sources::read(&reader.database.connection().await?, base.id, &kept.source).await?;
    let reads_less =
        |own: &ReadingOptions| own.read_with() == ReadWith::Tables && options.asked_model().is_some();
    let is_to_be_set =
        source.reading.as_ref().is_none_or(|own| own.context != options.context || reads_less(own));
    if is_to_be_set && !kept.source.is_empty() {
        let ReadingOptions { context, read_with, .. } = options.clone();
        let reading =
            source.reading.clone().map_or(options, |own| ReadingOptions { context, read_with, ..own });
        let source = Some(Source { reading: Some(reading), ..source });
        return Ok(sources::put(reader, caller, PutSourceRequest { kb, request_id, source }).await?.job_id);
    }
    let subject = Some(Subject::Source(kept.source.clone()));
    let request = ReadAgainRequest { kb, request_id, subject, options: Some(options) };
    Ok(read_again::submit(reader, caller, request).await?.job.unwrap_or_default().id)
}
