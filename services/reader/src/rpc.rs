//! Each RPC: the roles that it needs, and the function that answers it.

use lectern_api::reader::reader_service_server::ReaderService;
use lectern_api::reader::*;
use lectern_runtime::access::Role::{Admin, Propose, Read, Review, Write};
use lectern_runtime::access::{self, check};
use lectern_runtime::stream::{self, Stream};
use tonic::{Request, Response, Status, Streaming};

use crate::corpus::{documents, erasure, passages, put, removal, search, sources, sync};
use crate::{Reader, answering, drafting, jobs, learning, parsing, preview, upload};

type Reply<T> = Result<Response<T>, Status>;

#[tonic::async_trait]
impl ReaderService for Reader {
    type WatchJobStream = Stream<WatchJobResponse>;
    type ParseFilesStream = Stream<ParseFilesResponse>;
    type DownloadDocumentStream = Stream<DownloadDocumentResponse>;

    async fn submit_reading(&self, request: Request<SubmitReadingRequest>) -> Reply<SubmitReadingResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::submit_reading(self, &caller, request).await?))
    }

    async fn read(&self, request: Request<ReadRequest>) -> Reply<ReadResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::read_and_wait(self, &caller, request).await?))
    }

    async fn read_again(&self, request: Request<ReadAgainRequest>) -> Reply<ReadAgainResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::read_again::submit(self, &caller, request).await?))
    }

    async fn reread_gap(&self, request: Request<RereadGapRequest>) -> Reply<RereadGapResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::reread_gap::submit(self, &caller, request).await?))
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
        let (caller, request) = check(request, &[Read])?;
        Ok(Response::new(jobs::get(self, &caller, request).await?))
    }

    async fn watch_job(&self, request: Request<WatchJobRequest>) -> Reply<Self::WatchJobStream> {
        let (caller, request) = check(request, &[Read])?;
        Ok(stream::spawn(&caller, &self.shutdown, |sender| {
            jobs::watch(self.clone(), caller.clone(), request, sender)
        }))
    }

    async fn get_document(&self, request: Request<GetDocumentRequest>) -> Reply<GetDocumentResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(documents::get(self, request).await?))
    }

    async fn list_jobs(&self, request: Request<ListJobsRequest>) -> Reply<ListJobsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(jobs::list::list(self, request).await?))
    }

    async fn count_jobs(&self, request: Request<CountJobsRequest>) -> Reply<CountJobsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(jobs::list::count(self, request).await?))
    }

    async fn cancel_job(&self, request: Request<CancelJobRequest>) -> Reply<CancelJobResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::control::cancel(self, &caller, request).await?))
    }

    async fn retry_job(&self, request: Request<RetryJobRequest>) -> Reply<RetryJobResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(jobs::control::retry(self, &caller, request).await?))
    }

    async fn put_documents(&self, request: Request<PutDocumentsRequest>) -> Reply<PutDocumentsResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(put::put(self, &caller, request).await?))
    }

    async fn list_documents(&self, request: Request<ListDocumentsRequest>) -> Reply<ListDocumentsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(documents::list(self, request).await?))
    }

    async fn delete_documents(
        &self,
        request: Request<DeleteDocumentsRequest>,
    ) -> Reply<DeleteDocumentsResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(removal::delete(self, &caller, request).await?))
    }

    async fn erase_document(&self, request: Request<EraseDocumentRequest>) -> Reply<EraseDocumentResponse> {
        let (caller, request) = check(request, &[Admin])?;
        Ok(Response::new(erasure::erase(self, &caller, request).await?))
    }

    async fn list_passages(&self, request: Request<ListPassagesRequest>) -> Reply<ListPassagesResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(passages::list(self, request).await?))
    }

    async fn search_passages(
        &self,
        request: Request<SearchPassagesRequest>,
    ) -> Reply<SearchPassagesResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(search::search(self, request).await?))
    }

    async fn put_source(&self, request: Request<PutSourceRequest>) -> Reply<PutSourceResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(sources::put(self, &caller, request).await?))
    }

    async fn get_source(&self, request: Request<GetSourceRequest>) -> Reply<GetSourceResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(sources::get(self, request).await?))
    }

    async fn list_sources(&self, request: Request<ListSourcesRequest>) -> Reply<ListSourcesResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(sources::list(self, request).await?))
    }

    async fn sync_source(&self, request: Request<SyncSourceRequest>) -> Reply<SyncSourceResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(sync::sync(self, &caller, request).await?))
    }

    async fn upload_document(
        &self,
        request: Request<Streaming<UploadDocumentRequest>>,
    ) -> Reply<UploadDocumentResponse> {
        let (caller, stream) = access::caller(request)?;
        Ok(Response::new(upload::upload(self, &caller, stream).await?))
    }

    async fn parse_files(
        &self,
        request: Request<Streaming<ParseFilesRequest>>,
    ) -> Reply<Self::ParseFilesStream> {
        let (caller, stream) = access::caller(request)?;
        let call = parsing::receive_files(self, &caller, stream).await?;
        Ok(stream::spawn(&caller, &self.shutdown, |sender| parsing::parse_files(call, sender)))
    }

    async fn download_document(
        &self,
        request: Request<DownloadDocumentRequest>,
    ) -> Reply<Self::DownloadDocumentStream> {
        let (caller, request) = check(request, &[Read])?;
        Ok(stream::spawn(&caller, &self.shutdown, |sender| {
            documents::download(self.clone(), request, sender)
        }))
    }

    async fn draft_vocabulary(
        &self,
        request: Request<DraftVocabularyRequest>,
    ) -> Reply<DraftVocabularyResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(drafting::submit(self, &caller, request).await?))
    }

    async fn get_vocabulary_draft(
        &self,
        request: Request<GetVocabularyDraftRequest>,
    ) -> Reply<GetVocabularyDraftResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(drafting::showing::get(self, request).await?))
    }

    async fn mend_vocabulary_draft(
        &self,
        request: Request<MendVocabularyDraftRequest>,
    ) -> Reply<MendVocabularyDraftResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(drafting::mending::mend(self, &caller, request).await?))
    }

    async fn accept_vocabulary_draft(
        &self,
        request: Request<AcceptVocabularyDraftRequest>,
    ) -> Reply<AcceptVocabularyDraftResponse> {
        let headers = request.metadata().clone();
        let (caller, request) = check(request, &[Read, Write])?;
        Ok(Response::new(drafting::accepting::accept(self, &caller, &headers, request).await?))
    }

    async fn learn(&self, request: Request<LearnRequest>) -> Reply<LearnResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(learning::learn(self, &caller, request).await?))
    }

    async fn list_learned_versions(
        &self,
        request: Request<ListLearnedVersionsRequest>,
    ) -> Reply<ListLearnedVersionsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(learning::list(self, request).await?))
    }

    async fn label_documents(
        &self,
        request: Request<LabelDocumentsRequest>,
    ) -> Reply<LabelDocumentsResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(learning::labels::put(self, &caller, request).await?))
    }

    async fn ask(&self, request: Request<AskRequest>) -> Reply<AskResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(answering::ask(self, request).await?))
    }
}
