//! The calls that make up a review.

use std::time::Duration;

use lectern_api::client::{KbClient, ReviewerClient};
use lectern_api::kb::{GetKnowledgeBaseRequest, PreviewResponse};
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

impl ReviewClient {
    /// Fetches a proposal as it stands.
    pub async fn proposal(&self, proposal_id: u64) -> Result<Proposal, Status> {
        let request = GetProposalRequest { kb: self.name.clone(), proposal_id };
        Ok(self.reviewer.clone().get_proposal(request).await?.into_inner().proposal.unwrap_or_default())
    }

    /// Gives the proposal once the worker has caught up with it, and with the knowledge base as it is now. If
    /// `patience` runs out first, it gives the proposal as it stands, with `false`.
    pub async fn settled(&self, proposal_id: u64, patience: Duration) -> Result<(Proposal, bool), Status> {
        let request = GetKnowledgeBaseRequest { kb: self.name.clone() };
        let base = self.kb.clone().get_knowledge_base(request).await?.into_inner().knowledge_base;
        let revision = base.unwrap_or_default().revision;
        let mut waited = Duration::ZERO;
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

    /// Tells others that this person has a proposal open. The id 0 takes the next that is free after
    /// `after_proposal_id`.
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

    /// Lists up to `size` rows from the place of `start_row`, or from the queue's start if that is 0, and says if
    /// there are more.
    pub async fn stretch(
        &self,
        proposal_id: u64,
        filter: &RowFilter,
        start_row: u32,
        backward: bool,
        size: i32,
    ) -> Result<(Vec<Row>, bool), Status> {
        let request = ListRowsRequest {
            kb: self.name.clone(),
            proposal_id,
            filter: Some(filter.clone()),
            start_row,
            backward,
            page_size: size,
            ..Default::default()
        };
        let page = self.reviewer.clone().list_rows(request).await?.into_inner();
        Ok((page.rows, !page.next_page_token.is_empty()))
    }

    /// Fetches one row by its number.
    pub async fn row(&self, proposal_id: u64, number: u32) -> Result<Row, Status> {
        let (mut rows, _) = self.stretch(proposal_id, &RowFilter::default(), number, false, 1).await?;
        Ok(rows.pop().unwrap_or_default())
    }

    /// Asks what storing a row would change.
    pub async fn preview(&self, proposal_id: u64, row: u32) -> Result<PreviewResponse, Status> {
        let request = PreviewRowRequest { kb: self.name.clone(), proposal_id, row };
        Ok(self.reviewer.clone().preview_row(request).await?.into_inner().preview.unwrap_or_default())
    }

    /// Finds the first open row from the place of row `after`, going round to the start. An edit may have moved that
    /// row down the queue, past rows that still wait, so after an edited row it finds the first of all.
    pub async fn next_open(
        &self,
        proposal_id: u64,
        filter: &RowFilter,
        after: u32,
    ) -> Result<Option<u32>, Status> {
        let open = RowFilter { state: RowState::Open.into(), ..filter.clone() };
        let has_moved = after > 0 && !self.row(proposal_id, after).await?.proposed_line.is_empty();
        let starts = if after > 0 && !has_moved { vec![after, 0] } else { vec![0] };
        for start in starts {
            if let Some(row) = self.stretch(proposal_id, &open, start, false, 1).await?.0.first() {
                return Ok(Some(row.number));
            }
        }
        Ok(None)
    }

    /// Does an act to a row. `version` is that of the row as the person saw it.
    pub async fn perform(
        &self,
        request_id: String,
        proposal_id: u64,
        row: u32,
        version: u32,
        act: Act,
    ) -> Result<(), Status> {
        let kb = self.name.clone();
        let decision =
            |action: Action| Decision { row, version, action: action.into(), ..Decision::default() };
        let rename = RenameRequest {
            kb: kb.clone(),
            request_id: request_id.clone(),
            proposal_id,
            row,
            version,
            ..Default::default()
        };
        let decision = match act {
            Act::Accept { declare } => Decision { declare, ..decision(Action::Accept) },
            Act::Reject { reason } => Decision { reason, ..decision(Action::Reject) },
            Act::Reopen => decision(Action::Reopen),
            Act::Choose(shape) => Decision { shape, ..decision(Action::Choose) },
            Act::Edit(line) => Decision { line, ..decision(Action::Edit) },
            Act::Rename { from: name, to: new_name } => {
                return self
                    .reviewer
                    .clone()
                    .rename(RenameRequest { name, new_name, ..rename })
                    .await
                    .map(drop);
            }
            Act::Namesake(name) => {
                return self
                    .reviewer
                    .clone()
                    .rename(RenameRequest { name, namesake: true, ..rename })
                    .await
                    .map(drop);
            }
            Act::End(date) => {
                let request = EndFactRequest { kb, request_id, proposal_id, row, version, date };
                return self.reviewer.clone().end_fact(request).await.map(drop);
            }
            Act::Add(line) => {
                return self
                    .add(request_id, proposal_id, ProposedLine { line, ..Default::default() })
                    .await
                    .map(drop);
            }
        };
        let request = DecideRequest { kb, request_id, proposal_id, decisions: vec![decision] };
        self.reviewer.clone().decide(request).await.map(drop)
    }

    /// Adds a line that the model missed, and gives the new row's number.
    pub async fn add(&self, request_id: String, proposal_id: u64, line: ProposedLine) -> Result<u32, Status> {
        let request = AddRowsRequest { kb: self.name.clone(), request_id, proposal_id, lines: vec![line] };
        Ok(self.reviewer.clone().add_rows(request).await?.into_inner().rows.pop().unwrap_or_default())
    }

    /// Accepts every ok row that has no flag. `version` is that of the proposal as the person saw it.
    pub async fn accept_ok(
        &self,
        request_id: String,
        proposal_id: u64,
        version: u64,
    ) -> Result<AcceptOkResponse, Status> {
        let request = AcceptOkRequest { kb: self.name.clone(), request_id, proposal_id, version };
        Ok(self.reviewer.clone().accept_ok(request).await?.into_inner())
    }

    /// Queues the proposal's accepted rows for the worker to store.
    pub async fn apply(&self, request_id: String, proposal_id: u64) -> Result<Application, Status> {
        let request = ApplyRequest { kb: self.name.clone(), request_id, proposal_id };
        Ok(self.reviewer.clone().apply(request).await?.into_inner().application.unwrap_or_default())
    }

    /// Gives the application once it has ended, or else as it stands when `patience` runs out.
    pub async fn application(&self, id: &str, patience: Duration) -> Result<Application, Status> {
        let request = GetApplicationRequest { kb: self.name.clone(), application_id: id.into() };
        let mut waited = Duration::ZERO;
        loop {
            let answer = self.reviewer.clone().get_application(request.clone()).await?;
            let found = answer.into_inner().application.unwrap_or_default();
            if found.ended || waited >= patience {
                return Ok(found);
            }
            pause(&mut waited).await;
        }
    }

    /// Makes a new proposal that would take back an edit of this one.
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

/// Waits before the next look. The pause is short at first, since the worker is usually quick.
async fn pause(waited: &mut Duration) {
    let pause = (*waited / 10).clamp(Duration::from_millis(25), Duration::from_millis(400));
    tokio::time::sleep(pause).await;
    *waited += pause;
}
