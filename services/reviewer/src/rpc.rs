//! Each RPC: the roles that it needs, and the function that answers it.

use lectern_api::reviewer::reviewer_service_server::ReviewerService;
use lectern_api::reviewer::*;
use lectern_runtime::access::Role::{Admin, Propose, Read, Review};
use lectern_runtime::access::{Caller, check, check_step};
use tonic::{Request, Response, Status};

use crate::{Reviewer, applications, batches, counts, decisions, documents, gaps, proposals, rows, undo};

type Reply<T> = Result<Response<T>, Status>;

#[tonic::async_trait]
impl ReviewerService for Reviewer {
    async fn create_proposal(
        &self,
        request: Request<CreateProposalRequest>,
    ) -> Reply<CreateProposalResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(proposals::create::create(self, &caller, request).await?))
    }

    async fn propose_split(&self, request: Request<ProposeSplitRequest>) -> Reply<ProposeSplitResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(proposals::split::propose(self, &caller, request).await?))
    }

    async fn propose_revision(
        &self,
        request: Request<ProposeRevisionRequest>,
    ) -> Reply<ProposeRevisionResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(documents::revise::propose(self, &caller, request).await?))
    }

    async fn erase_quotes(&self, request: Request<EraseQuotesRequest>) -> Reply<EraseQuotesResponse> {
        let (_, request) = check(request, &[Admin])?;
        Ok(Response::new(documents::erase::erase(self, request).await?))
    }

    async fn follow_documents(
        &self,
        request: Request<FollowDocumentsRequest>,
    ) -> Reply<FollowDocumentsResponse> {
        let (caller, request) = check_step(request, Caller::is_reader)?;
        Ok(Response::new(documents::notices::follow(self, &caller, request).await?))
    }

    async fn get_proposal(&self, request: Request<GetProposalRequest>) -> Reply<GetProposalResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(proposals::get(self, request).await?))
    }

    async fn list_proposals(&self, request: Request<ListProposalsRequest>) -> Reply<ListProposalsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(proposals::list::newest(self, request).await?))
    }

    async fn list_changed_proposals(
        &self,
        request: Request<ListChangedProposalsRequest>,
    ) -> Reply<ListChangedProposalsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(proposals::list::changed(self, request).await?))
    }

    async fn claim_proposal(&self, request: Request<ClaimProposalRequest>) -> Reply<ClaimProposalResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(proposals::claims::claim(self, &caller, request).await?))
    }

    async fn list_rows(&self, request: Request<ListRowsRequest>) -> Reply<ListRowsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(rows::queue::list(self, request).await?))
    }

    async fn preview_row(&self, request: Request<PreviewRowRequest>) -> Reply<PreviewRowResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(rows::preview::preview(self, request).await?))
    }

    async fn decide(&self, request: Request<DecideRequest>) -> Reply<DecideResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(decisions::decide(self, &caller, request).await?))
    }

    async fn accept_ok(&self, request: Request<AcceptOkRequest>) -> Reply<AcceptOkResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(decisions::bulk::accept_ok(self, &caller, request).await?))
    }

    async fn preview_batch(&self, request: Request<PreviewBatchRequest>) -> Reply<PreviewBatchResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(batches::selection::preview(self, request).await?))
    }

    async fn decide_batch(&self, request: Request<DecideBatchRequest>) -> Reply<DecideBatchResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(batches::decide(self, &caller, request).await?))
    }

    async fn undo_batch(&self, request: Request<UndoBatchRequest>) -> Reply<UndoBatchResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(batches::undo::undo(self, &caller, request).await?))
    }

    async fn end_fact(&self, request: Request<EndFactRequest>) -> Reply<EndFactResponse> {
        let (caller, request) = check(request, &[Review])?;
        Ok(Response::new(decisions::ending::end_fact(self, &caller, request).await?))
    }

    async fn rename(&self, request: Request<RenameRequest>) -> Reply<RenameResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(decisions::rename::rename(self, &caller, request).await?))
    }

    async fn add_rows(&self, request: Request<AddRowsRequest>) -> Reply<AddRowsResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(rows::add::add(self, &caller, request).await?))
    }

    async fn list_decisions(&self, request: Request<ListDecisionsRequest>) -> Reply<ListDecisionsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(decisions::history::list(self, request).await?))
    }

    async fn apply(&self, request: Request<ApplyRequest>) -> Reply<ApplyResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(applications::apply(self, &caller, request).await?))
    }

    async fn apply_all(&self, request: Request<ApplyAllRequest>) -> Reply<ApplyAllResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(applications::apply_all(self, &caller, request).await?))
    }

    async fn get_application(
        &self,
        request: Request<GetApplicationRequest>,
    ) -> Reply<GetApplicationResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(applications::get(self, request).await?))
    }

    async fn undo(&self, request: Request<UndoRequest>) -> Reply<UndoResponse> {
        let (caller, request) = check(request, &[Read, Review])?;
        Ok(Response::new(undo::undo(self, &caller, request).await?))
    }

    async fn list_counts(&self, request: Request<ListCountsRequest>) -> Reply<ListCountsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(counts::list(self, request).await?))
    }

    async fn get_examples(&self, request: Request<GetExamplesRequest>) -> Reply<GetExamplesResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(crate::examples::get(self, request).await?))
    }

    async fn list_examined_documents(
        &self,
        request: Request<ListExaminedDocumentsRequest>,
    ) -> Reply<ListExaminedDocumentsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(crate::examined::list(self, request).await?))
    }

    async fn set_gap_recording(
        &self,
        request: Request<SetGapRecordingRequest>,
    ) -> Reply<SetGapRecordingResponse> {
        let (_, request) = check(request, &[Admin])?;
        Ok(Response::new(gaps::records::set_recording(self, request).await?))
    }

    async fn record_gaps(&self, request: Request<RecordGapsRequest>) -> Reply<RecordGapsResponse> {
        let (_, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(gaps::records::record(self, request).await?))
    }

    async fn list_gaps(&self, request: Request<ListGapsRequest>) -> Reply<ListGapsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(gaps::report::list(self, request).await?))
    }

    async fn list_gap_queue(&self, request: Request<ListGapQueueRequest>) -> Reply<ListGapQueueResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(gaps::queue::list(self, request).await?))
    }

    async fn list_gap_records(
        &self,
        request: Request<ListGapRecordsRequest>,
    ) -> Reply<ListGapRecordsResponse> {
        let (_, request) = check(request, &[Read])?;
        Ok(Response::new(gaps::records::list(self, request).await?))
    }

    async fn draft_gap(&self, request: Request<DraftGapRequest>) -> Reply<DraftGapResponse> {
        let (caller, request) = check(request, &[Read, Propose])?;
        Ok(Response::new(gaps::draft::draft(self, &caller, request).await?))
    }
}
