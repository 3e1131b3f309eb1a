//! The calls that make up a review.

use std::time::Duration;

use lectern_api::client::{KbClient, ReviewerClient};
use lectern_api::kb::GetKnowledgeBaseRequest;
use lectern_api::reviewer::*;
use tonic::Status;

use crate::acts::Act;

/// One person's view of one knowledge base. Whatever changes anything takes its request id from the caller, who
/// sends the same one again if the answer is lost.
#[derive(Clone)]
pub struct ReviewClient {
    pub name: String,
    pub kb: KbClient,
    pub reviewer: ReviewerClient,
}

/// Short at first, since the worker is usually quick.
async fn pause(waited: &mut Duration) {
    let pause = (*waited / 10).clamp(Duration::from_millis(25), Duration::from_millis(400));
    tokio::time::sleep(pause).await;
    *waited += pause;
}

impl ReviewClient {
    pub async fn proposal(&self, proposal_id: u64) -> Result<Proposal, Status> {
        let request = GetProposalRequest { kb: self.name.clone(), proposal_id };
        Ok(self.reviewer.clone().get_proposal(request).await?.into_inner().proposal.unwrap_or_default())
    }

    /// The proposal, once the worker has caught up with it and with the knowledge base as it is now; or else as it
    /// stands when `patience` runs out, with `false`.
    pub async fn settled(&self, proposal_id: u64, patience: Duration) -> Result<(Proposal, bool), Status> {
        let base =
            self.kb.clone().get_knowledge_base(GetKnowledgeBaseRequest { kb: self.name.clone() }).await?;
        let (revision, mut waited) =
            (base.into_inner().knowledge_base.unwrap_or_default().revision, Duration::ZERO);
        loop {
            let proposal = self.proposal(proposal_id).await?;
            let rows = proposal.rows.unwrap_or_default();
            let is_behind =
                rows.open > 0 && proposal.graded_revision < revision && proposal.grading_error.is_empty();
            let is_settled = !proposal.grading && rows.applying == 0 && !is_behind;
            if is_settled || waited >= patience {
                return Ok((proposal, is_settled));
            }
            pause(&mut waited).await;
        }
    }

    /// 0 takes the next that is free after `after_proposal_id`.
    pub async fn claim(
        &self,
        request_id: String,
        proposal_id: u64,
        after_proposal_id: u64,
    ) -> Result<ClaimProposalResponse, Status> {
        let request =
            ClaimProposalRequest { kb: self.name.clone(), request_id, proposal_id, after_proposal_id };
        Ok(self.reviewer.clone().claim_proposal(request).await?.into_inner())
    }

    /// Up to `size` rows from the place of `start_row`, or from the queue's start if that is 0. Says if there are more.
    pub async fn stretch(
        &self,
        proposal_id: u64,
        filter: &RowFilter,
        start_row: u32,
        backward: bool,
        size: i32,
    ) -> Result<(Vec<Row>, bool), Status> {
        let (kb, filter) = (self.name.clone(), Some(filter.clone()));
        let request = ListRowsRequest {
            kb,
            proposal_id,
            filter,
            start_row,
            backward,
            page_size: size,
            ..Default::default()
        };
        let page = self.reviewer.clone().list_rows(request).await?.into_inner();
        Ok((page.rows, !page.next_page_token.is_empty()))
    }

    pub async fn row(&self, proposal_id: u64, number: u32) -> Result<Row, Status> {
        Ok(self
            .stretch(proposal_id, &RowFilter::default(), number, false, 1)
            .await?
            .0
            .pop()
            .unwrap_or_default())
    }

    /// The first open row from the place of row `after`, going round to the start. An edit may have moved that row
    /// down the queue, past rows that still wait, so after an edited row it is the first of all.
    pub async fn next_open(
        &self,
        proposal_id: u64,
        filter: &RowFilter,
        after: u32,
    ) -> Result<Option<u32>, Status> {
        let open = RowFilter { state: RowState::Open.into(), ..filter.clone() };
        let has_moved = after > 0 && !self.row(proposal_id, after).await?.proposed_line.is_empty();
        for start in (after > 0 && !has_moved).then_some(after).into_iter().chain([0]) {
            if let Some(row) = self.stretch(proposal_id, &open, start, false, 1).await?.0.first() {
                return Ok(Some(row.number));
            }
        }
        Ok(None)
    }

    /// `version` is that of the row as the person saw it.
    pub async fn perform(
        &self,
        request_id: String,
        proposal_id: u64,
        row: u32,
        version: u32,
        act: Act,
    ) -> Result<(), Status> {
        let (kb, decision) = (self.name.clone(), |action: Action| Decision {
            row,
            version,
            action: action.into(),
            ..Decision::default()
        });
        let decision = match act {
            Act::Accept { declare } => Decision { declare, ..decision(Action::Accept) },
            Act::Reject { reason } => Decision { reason, ..decision(Action::Reject) },
            Act::Reopen => decision(Action::Reopen),
            Act::Choose(shape) => Decision { shape, ..decision(Action::Choose) },
            Act::Edit(line) => Decision { line, ..decision(Action::Edit) },
            Act::Rename { from, to } => {
                return self
                    .reviewer
                    .clone()
                    .rename(RenameRequest {
                        kb,
                        request_id,
                        proposal_id,
                        name: from,
                        new_name: to,
                        row,
                        version,
                    })
                    .await
                    .map(drop);
            }
        };
        self.reviewer
            .clone()
            .decide(DecideRequest { kb, request_id, proposal_id, decisions: vec![decision] })
            .await
            .map(drop)
    }

    /// Gives the new row's number.
    pub async fn add(&self, request_id: String, proposal_id: u64, line: ProposedLine) -> Result<u32, Status> {
        let request = AddRowsRequest { kb: self.name.clone(), request_id, proposal_id, lines: vec![line] };
        Ok(self.reviewer.clone().add_rows(request).await?.into_inner().rows.pop().unwrap_or_default())
    }

    pub async fn accept_ok(
        &self,
        request_id: String,
        proposal_id: u64,
        version: u64,
    ) -> Result<AcceptOkResponse, Status> {
        let request = AcceptOkRequest { kb: self.name.clone(), request_id, proposal_id, version };
        Ok(self.reviewer.clone().accept_ok(request).await?.into_inner())
    }

    pub async fn apply(&self, request_id: String, proposal_id: u64) -> Result<Application, Status> {
        let request = ApplyRequest { kb: self.name.clone(), request_id, proposal_id };
        Ok(self.reviewer.clone().apply(request).await?.into_inner().application.unwrap_or_default())
    }

    /// The application once it has ended, or else as it stands when `patience` runs out.
    pub async fn application(&self, id: &str, patience: Duration) -> Result<Application, Status> {
        let (request, mut waited) =
            (GetApplicationRequest { kb: self.name.clone(), application_id: id.into() }, Duration::ZERO);
        loop {
            let found = self
                .reviewer
                .clone()
                .get_application(request.clone())
                .await?
                .into_inner()
                .application
                .unwrap_or_default();
            if found.ended || waited >= patience {
                return Ok(found);
            }
            pause(&mut waited).await;
        }
    }

    pub async fn undo(
        &self,
        request_id: String,
        proposal_id: u64,
        revision: u64,
    ) -> Result<UndoResponse, Status> {
        let request = UndoRequest { kb: self.name.clone(), request_id, proposal_id, revision };
        Ok(self.reviewer.clone().undo(request).await?.into_inner())
    }
}
