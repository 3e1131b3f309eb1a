//! Sending documents in batches.

use anyhow::{Context, Result};
use lectern_api::documents::BLOCKS_AT_ONCE;
use lectern_api::reader::{
    Document, DocumentResult, PutDocumentsRequest, SyncSourceResponse, UploadDocumentRequest,
};
use lectern_api::{PUT_DOCUMENTS, Reason};
use lectern_reader::Scope;
use lectern_runtime::Error;
use prost::Message;
use tokio_util::sync::DropGuard;
use tonic::Status;

use super::report::Report;
use crate::cli::Sync;
use crate::commands::jobs::backlog;
use crate::commands::request_id;
use crate::session::{Clients, Session};
use crate::show::progress::Progress;

/// Under what a proxy passes in one message by default. A larger document is streamed.
const BATCH_BYTES: usize = 3 * 1024 * 1024;

/// Those that are about a document, and not about the whole call.
const REFUSALS_OF_ONE: [Reason; 3] = [Reason::InvalidArgument, Reason::TooLarge, Reason::OtherSource];

pub struct Writer<'a> {
    session: &'a Session,
    pub clients: &'a Clients,
    pub source: &'a str,
    plan: &'a SyncSourceResponse,
    dry_run: bool,
    batch: Vec<Document>,
    bytes: usize,
    /// Started once the queue is full, if nobody else would empty it.
    worker: Option<DropGuard>,
}

impl<'a> Writer<'a> {
    pub fn new(
        session: &'a Session,
        clients: &'a Clients,
        sync: &'a Sync,
        plan: &'a SyncSourceResponse,
        dry_run: bool,
    ) -> Self {
        Self {
            session,
            clients,
            source: &sync.source,
            plan,
            dry_run,
            batch: Vec::new(),
            bytes: 0,
            worker: None,
        }
    }

    pub async fn add(
        &mut self,
        document: Document,
        report: &mut Report,
        progress: &mut Progress,
    ) -> Result<()> {
        if self.batch.len() == PUT_DOCUMENTS || self.bytes + document.encoded_len() > BATCH_BYTES {
            self.flush(report, progress).await?;
        }
        self.bytes += document.encoded_len();
        self.batch.push(document);
        Ok(())
    }

    /// The documents that these may be under new ids.
    fn gone(&self, documents: &[Document], report: &Report) -> Vec<String> {
        let known: Option<Vec<_>> =
            documents.iter().map(|document| self.plan.moved.get(&document.id).cloned()).collect();
        known.unwrap_or_else(|| {
            self.plan.removed.iter().filter(|id| !report.moved.contains_key(*id)).cloned().collect()
        })
    }

    async fn send(&self, documents: &[Document], gone: Vec<String>) -> Result<Vec<DocumentResult>, Status> {
        let (kb, request_id, mut reader) =
            (self.clients.name.clone(), request_id(), self.clients.reader.clone());
        match documents {
            [large] if large.encoded_len() > BATCH_BYTES && !self.dry_run => {
                let document = Some(Document { text: String::new(), blocks: Vec::new(), ..large.clone() });
                let first = UploadDocumentRequest { kb, request_id, document, gone, ..Default::default() };
                let pieces = lectern_api::pieces(&large.text)
                    .map(|text| UploadDocumentRequest { text: text.into(), ..Default::default() });
                let blocks = large.blocks.chunks(BLOCKS_AT_ONCE);
                let blocks = blocks
                    .map(|blocks| UploadDocumentRequest { blocks: blocks.to_vec(), ..Default::default() });
                let messages = Vec::from_iter([first].into_iter().chain(pieces).chain(blocks));
                Ok(Vec::from_iter(
                    reader.upload_document(futures_util::stream::iter(messages)).await?.into_inner().result,
                ))
            }
            _ => {
                let request = PutDocumentsRequest {
                    kb,
                    request_id,
                    documents: documents.to_vec(),
                    dry_run: self.dry_run,
                    gone,
                };
                Ok(reader.put_documents(request).await?.into_inner().results)
            }
        }
    }

    pub async fn flush(&mut self, report: &mut Report, progress: &mut Progress) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        self.bytes = 0;
        let mut waiting = Vec::from_iter(batch.chunks(PUT_DOCUMENTS));
        while let Some(documents) = waiting.pop() {
            loop {
                let status = match self.send(documents, self.gone(documents, report)).await {
                    Ok(results) => break results.into_iter().for_each(|result| report.put(result)),
                    Err(status) => status,
                };
                let refusal = Error::from(status.clone());
                // A batch is stored whole or not at all, so it is halved until the document at fault stands alone.
                if REFUSALS_OF_ONE.into_iter().any(|reason| refusal.has_reason(reason)) {
                    match documents {
                        [only] => {
                            let why = anyhow::Error::new(status).context(format!("cannot store {}", only.id));
                            progress.suspend(|| report.cannot_read(only.origin.clone(), &why));
                        }
                        several => waiting.extend(several.chunks(several.len().div_ceil(2)).rev()),
                    }
                    break;
                }
                let Some(wait) = refusal.retry_after() else {
                    return Err(status).context("the sync stopped, and nothing was removed");
                };
                let is_queue_full = refusal.has_reason(Reason::QueueFull);
                progress.say(match is_queue_full {
                    true => "the queue is full, so it waits for room",
                    false => "the server is busy, so it waits",
                });
                if is_queue_full && self.worker.is_none() {
                    self.worker =
                        backlog::own_worker(self.session, self.clients, Some(self.source), Scope::Shared)
                            .await?;
                }
                tokio::time::sleep(wait).await;
            }
        }
        Ok(())
    }
}
