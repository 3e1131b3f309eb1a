//! Showing a gap, and reading again the documents that hit it.

use std::collections::BTreeMap;

use lectern_api::PAGE_SIZE;
use lectern_api::Reason;
use lectern_api::client::ReaderClient;
use lectern_api::reader::{Job, ReadingOptions, SubmitReadingRequest};
use lectern_api::reviewer::{Gap, ListGapRecordsRequest};
use lectern_text::gaps::without_queue_id;
use tonic::Status;
use tonic_types::StatusExt;

use crate::Desk;

pub fn intents(gap: &Gap) -> String {
    Vec::from_iter(gap.intents().map(|intent| intent.word())).join(", ")
}

impl Desk {
    /// Each document, with the context in which it was last read.
    async fn documents_that_hit(&self, token: &str) -> Result<BTreeMap<String, String>, Status> {
        let mut request = ListGapRecordsRequest {
            kb: self.name.clone(),
            token: without_queue_id(token).into(),
            page_size: PAGE_SIZE,
            ..Default::default()
        };
        let mut found = BTreeMap::new();
        loop {
            let page = self.reviewer.clone().list_gap_records(request.clone()).await?.into_inner();
            found.extend(
                page.records
                    .into_iter()
                    .filter(|record| !record.document.is_empty())
                    .map(|record| (record.document, record.context)),
            );
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                return Ok(found);
            }
        }
    }

    /// Queues a reading of each document that hit the gap and is still there.
    pub async fn read_again(
        &self,
        reader: &ReaderClient,
        request_id: &str,
        token: &str,
        model: &str,
    ) -> Result<Vec<Job>, Status> {
        if token.trim().is_empty() {
            return Err(Status::invalid_argument("the word is empty; name one that `lectern gaps` lists"));
        }
        let mut jobs = Vec::new();
        for (place, (stored_document, context)) in
            self.documents_that_hit(token).await?.into_iter().enumerate()
        {
            let options = Some(ReadingOptions { context, model: model.into(), ..ReadingOptions::default() });
            let request = SubmitReadingRequest {
                kb: self.name.clone(),
                request_id: format!("{request_id}/{place}"),
                document: None,
                options,
                stored_document,
                gone: Vec::new(),
            };
            match reader.clone().submit_reading(request).await {
                Err(status)
                    if status
                        .get_details_error_info()
                        .is_some_and(|info| info.reason == Reason::DocumentNotFound.as_str()) => {}
                submitted => jobs.extend(submitted?.into_inner().job),
            }
        }
        Ok(jobs)
    }
}
