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

/// The most bytes in a batch, which is under what a proxy passes in one message by default. A larger document
/// is streamed.
const BATCH_BYTES: usize = 3 * 1024 * 1024;

/// The refusals that are about a document, and not about the whole call.
const REFUSALS_OF_ONE: [Reason; 3] = [Reason::InvalidArgument, Reason::TooLarge, Reason::OtherSource];

/// Gathers a source's documents into batches, and sends them to the reader.
pub struct Writer<'a> {
    session: &'a Session,
    pub clients: &'a Clients,
    pub source: &'a str,
    plan: &'a SyncSourceResponse,
    dry_run: bool,
    batch: Vec<Document>,
    bytes: usize,
    /// A worker that is started once the queue is full, if nobody else would empty it.
    worker: Option<DropGuard>,
}

impl<'a> Writer<'a> {
    /// Makes a writer for the documents that the plan calls stale.
    pub fn new(
        session: &'a Session,
        clients: &'a Clients,
        sync: &'a Sync,
        plan: &'a SyncSourceResponse,
        dry_run: bool,
    ) -> Self {
        let source = &sync.source;
        Self { session, clients, source, plan, dry_run, batch: Vec::new(), bytes: 0, worker: None }
    }

    /// Adds a document, after sending the batch if that has no room for it.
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

    /// Sends the batch, and waits for as long as the reader asks if it has no room.
    pub async fn flush(&mut self, report: &mut Report, progress: &mut Progress) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        self.bytes = 0;
        let mut waiting = Vec::from_iter(batch.chunks(PUT_DOCUMENTS));
        while let Some(documents) = waiting.pop() {
            let status = match self.send(documents, self.gone(documents, report)).await {
                Ok(results) => {
                    for result in results {
                        report.put(result);
                    }
                    continue;
                }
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
                continue;
            }
            let Some(wait) = refusal.retry_after() else {
                return Err(status).context("the sync stopped, and nothing was removed");
            };
            if refusal.has_reason(Reason::QueueFull) {
                progress.say("the queue is full, so it waits for room");
                if self.worker.is_none() {
                    let source = Some(self.source);
                    self.worker =
                        backlog::own_worker(self.session, self.clients, source, Scope::Shared).await?;
                }
            } else {
                progress.say("the server is busy, so it waits");
            }
            tokio::time::sleep(wait).await;
            waiting.push(documents);
        }
        Ok(())
    }

    /// Gives the ids of the stored documents that these may be, under new ids.
    fn gone(&self, documents: &[Document], report: &Report) -> Vec<String> {
        let known: Option<Vec<_>> =
            documents.iter().map(|document| self.plan.moved.get(&document.id).cloned()).collect();
        known.unwrap_or_else(|| report.not_moved(&self.plan.removed))
    }

    async fn send(&self, documents: &[Document], gone: Vec<String>) -> Result<Vec<DocumentResult>, Status> {
        let kb = self.clients.name.clone();
        let request_id = request_id();
        let mut reader = self.clients.reader.clone();
        if let [large] = documents
            && large.encoded_len() > BATCH_BYTES
            && !self.dry_run
        {
            let document = Some(Document { text: String::new(), blocks: Vec::new(), ..large.clone() });
            let mut messages =
                vec![UploadDocumentRequest { kb, request_id, document, gone, ..Default::default() }];
            for text in lectern_api::pieces(&large.text) {
                messages.push(UploadDocumentRequest { text: text.into(), ..Default::default() });
            }
            for blocks in large.blocks.chunks(BLOCKS_AT_ONCE) {
                messages.push(UploadDocumentRequest { blocks: blocks.to_vec(), ..Default::default() });
            }
            let uploaded = reader.upload_document(futures_util::stream::iter(messages)).await?;
            return Ok(Vec::from_iter(uploaded.into_inner().result));
        }
        let documents = documents.to_vec();
        let request = PutDocumentsRequest { kb, request_id, documents, dry_run: self.dry_run, gone };
        Ok(reader.put_documents(request).await?.into_inner().results)
    }
}
