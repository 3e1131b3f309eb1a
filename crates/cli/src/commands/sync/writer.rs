//! Sending documents in batches.

use anyhow::{Context, Result};
use lectern_api::documents::BLOCKS_AT_ONCE;
use lectern_api::reader::{Document, DocumentResult, PutDocumentsRequest, UploadDocumentRequest};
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

pub struct Writer<'a> {
    session: &'a Session,
    clients: &'a Clients,
    pub source: &'a str,
    dry_run: bool,
    batch: Vec<Document>,
    bytes: usize,
    /// Started once the queue is full, if nobody else would empty it.
    worker: Option<DropGuard>,
}

impl<'a> Writer<'a> {
    pub fn new(session: &'a Session, clients: &'a Clients, sync: &'a Sync) -> Self {
        Self {
            session,
            clients,
            source: &sync.source,
            dry_run: sync.dry_run,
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

    async fn send(&self, documents: &[Document]) -> Result<Vec<DocumentResult>, Status> {
        let (kb, request_id, mut reader) =
            (self.clients.name.clone(), request_id(), self.clients.reader.clone());
        match documents {
            [large] if large.encoded_len() > BATCH_BYTES && !self.dry_run => {
                let document = Some(Document { text: String::new(), blocks: Vec::new(), ..large.clone() });
                let first = UploadDocumentRequest { kb, request_id, document, ..Default::default() };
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
                };
                Ok(reader.put_documents(request).await?.into_inner().results)
            }
        }
    }

    pub async fn flush(&mut self, report: &mut Report, progress: &mut Progress) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        self.bytes = 0;
        for documents in batch.chunks(PUT_DOCUMENTS) {
            loop {
                let status = match self.send(documents).await {
                    Ok(results) => break results.into_iter().for_each(|result| report.put(result)),
                    Err(status) => status,
                };
                let refusal = Error::from(status.clone());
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
