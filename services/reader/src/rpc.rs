//! Each RPC: the roles that it needs, and the function that answers it.

use lectern_api::reader::reader_service_server::ReaderService;
use lectern_api::reader::*;
use lectern_runtime::access::Role::{Propose, Read};
use lectern_runtime::access::check;
use lectern_runtime::stream::{self, Stream};
use tonic::{Request, Response, Status};

use crate::{Reader, documents, jobs, preview};

type Reply<T> = Result<Response<T>, Status>;

#[tonic::async_trait]
impl ReaderService for Reader {
    type WatchJobStream = Stream<WatchJobResponse>;

    async fn submit_reading(&self, request: Request<SubmitReadingRequest>) -> Reply<SubmitReadingResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::submit_reading(self, &caller, request).await?))
    }

    async fn read(&self, request: Request<ReadRequest>) -> Reply<ReadResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::read_and_wait(self, &caller, request).await?))
    }

    async fn submit_rewrite(&self, request: Request<SubmitRewriteRequest>) -> Reply<SubmitRewriteResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::submit_rewrite(self, &caller, request).await?))
    }

    async fn rewrite(&self, request: Request<RewriteRequest>) -> Reply<RewriteResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::rewrite_and_wait(self, &caller, request).await?))
    }

    async fn preview_prompt(&self, request: Request<PreviewPromptRequest>) -> Reply<PreviewPromptResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(preview::preview(self, request).await?))
    }

    async fn get_job(&self, request: Request<GetJobRequest>) -> Reply<GetJobResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(jobs::get(self, request).await?))
    }

    async fn watch_job(&self, request: Request<WatchJobRequest>) -> Reply<Self::WatchJobStream> {
        let (caller, request) = check(request, &[Read])?;
        Ok(stream::spawn(&caller, &self.shutdown, |sender| jobs::watch(self.clone(), request, sender)))
    }

    async fn get_document(&self, request: Request<GetDocumentRequest>) -> Reply<GetDocumentResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(documents::get(self, request).await?))
    }
}
