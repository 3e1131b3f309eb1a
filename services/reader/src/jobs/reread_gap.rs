//! Reading again the documents that hit a gap in the vocabulary.

use std::collections::BTreeMap;

use lectern_api::reader::{ReadingOptions, RereadGapRequest, RereadGapResponse, SubmitReadingRequest};
use lectern_api::reviewer::ListGapRecordsRequest;
use lectern_api::{PAGE_SIZE, Reason};
use lectern_runtime::access::Caller;
use lectern_runtime::{Error, Result, requests};
use lectern_text::gaps::without_queue_id;

use super::submit_reading;
use crate::Reader;
use crate::parsing::stamp;

/// Answers `RereadGap`, with one job for each document that is still there.
pub async fn submit(
    reader: &Reader,
    caller: &Caller,
    request: RereadGapRequest,
) -> Result<RereadGapResponse> {
    requests::check_id(&request.request_id)?;
    if request.token.trim().is_empty() {
        return Err(Error::invalid("the word is empty; name one of the gaps"));
    }
    let base = reader.base(&request.kb).await?;
    let mut jobs = Vec::new();
    for (stored_document, context) in documents_that_hit(reader, &base.reference, &request.token).await? {
        let options = ReadingOptions { context, model: request.model.clone(), ..ReadingOptions::default() };
        let reading = SubmitReadingRequest {
            kb: request.kb.clone(),
            // It is made from the document, since a repeat may find other documents beside it.
            request_id: stamp(&[request.request_id.as_bytes(), stored_document.as_bytes()]),
            options: Some(options),
            stored_document,
            ..SubmitReadingRequest::default()
        };
        match submit_reading(reader, caller, reading).await {
            Err(error) if error.has_reason(Reason::DocumentNotFound) => {}
            submitted => jobs.extend(submitted?.job),
        }
    }
    Ok(RereadGapResponse { jobs })
}

/// Gives each document that lacked the word, with the context in which it was last read.
async fn documents_that_hit(
    reader: &Reader,
    reference: &str,
    token: &str,
) -> Result<BTreeMap<String, String>> {
    let mut request = ListGapRecordsRequest {
        kb: reference.into(),
        token: without_queue_id(token).into(),
        page_size: PAGE_SIZE,
        ..Default::default()
    };
    let mut found = BTreeMap::new();
    loop {
        let page = reader.reviewer.clone().list_gap_records(request.clone()).await?.into_inner();
        let of_documents = page.records.into_iter().filter(|record| !record.document.is_empty());
        found.extend(of_documents.map(|record| (record.document, record.context)));
        if page.next_page_token.is_empty() {
            return Ok(found);
        }
        request.page_token = page.next_page_token;
    }
}
