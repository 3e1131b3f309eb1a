//! Accepting, in one go, the rows that nothing casts doubt on.

use lectern_api::Reason;
use lectern_api::logic::Verdict;
use lectern_api::reviewer::{AcceptOkRequest, AcceptOkResponse, Action, Decision, Row};
use lectern_runtime::access::Caller;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result};

use super::{Manner, Ruling, record};
use crate::Reviewer;
use crate::rows;

/// Accepts a proposal's open rows that are graded ok and have no flag, if it is as the caller saw it.
pub async fn accept_ok(
    reviewer: &Reviewer,
    caller: &Caller,
    request: AcceptOkRequest,
) -> Result<AcceptOkResponse> {
    if request.version == 0 {
        let message = "the request lacks the version of the proposal that was seen; GetProposal gives it";
        return Err(Error::invalid(message));
    }
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    id.once(&reviewer.database, key.kb, async |transaction| {
        let proposal = key.lock(transaction).await?;
        if proposal.grading {
            let message = format!(
                "proposal {} is still being graded; try again, and check that a review worker is running",
                key.id
            );
            return Err(Error::new(Reason::NotGraded, message));
        }
        if proposal.version != request.version {
            let message = format!("proposal {} has changed since you saw it; look at it again", key.id);
            return Err(Error::new(Reason::ProposalChanged, message));
        }
        let condition = "state = 'open' and plain and verdict = $3";
        let plain = rows::select(transaction, key, condition, &[&i32::from(Verdict::Ok)]).await?;
        let rulings =
            plain.iter().map(|stored| Ruling::on(stored, &decision(&stored.row, Action::Accept), None));
        record(transaction, key, &proposal, caller, rulings.collect::<Result<_>>()?, Manner::InBulk).await?;
        Ok(AcceptOkResponse { rows: plain.iter().map(|stored| stored.row.number).collect() })
    })
    .await
}

/// Gives the decision to do this to the row as it stands.
pub fn decision(row: &Row, action: Action) -> Decision {
    Decision { row: row.number, version: row.version, action: action.into(), ..Decision::default() }
}
