//! Who has which proposal open. A claim only steers others away; versions are what keep decisions apart.

use lectern_api::reviewer::{ClaimProposalRequest, ClaimProposalResponse};
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{KbId, ProposalId, Result};

use crate::Reviewer;
use crate::proposal_key::ProposalKey;

const IS_FREE: &str = "(claimant = $2 or claim_ends < now())";

/// Waiting for a second proposal's lock could deadlock, and a claim that is left ends by itself.
const RELEASE_OTHERS: &str = "
    update proposals set claimant = '', claim_ends = '-infinity' where kb = $1 and id in (
        select id from proposals where kb = $1 and claimant = $2 and claimant <> '' and id <> $3 for no key update skip locked)";

/// Claims the proposal that is named, or else the next free one, and gives up the caller's other claims.
pub async fn claim(
    reviewer: &Reviewer,
    caller: &Caller,
    request: ClaimProposalRequest,
) -> Result<ClaimProposalResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let kb = reviewer.base(&request.kb).await?.id;
    id.once(&reviewer.database, kb, async |transaction| {
        let wanted = match request.proposal_id {
            0 => next_free(transaction, kb, caller, ProposalId::from(request.after_proposal_id)).await?,
            named => Some(ProposalKey::new(kb, named)),
        };
        let mut response = ClaimProposalResponse::default();
        if let Some(key) = wanted {
            response.claimed = take(transaction, key, caller).await?;
            response.proposal = Some(key.lock(transaction).await?);
        }
        let kept = wanted.map_or(ProposalId::NONE, |key| key.id);
        transaction.execute(RELEASE_OTHERS, &[&kb, &caller.subject, &kept]).await?;
        Ok(response)
    })
    .await
}

/// Claims the proposal, or keeps the claim going, and says whether the caller has it.
pub async fn take(transaction: &Transaction<'_>, key: ProposalKey, caller: &Caller) -> Result<bool> {
    let take = format!(
        "update proposals set claimant = $2, claim_ends = now() + interval '10 minutes' where kb = $1 and id = $3 and {IS_FREE}"
    );
    let statement = transaction.prepare_cached(&take).await?;
    Ok(transaction.execute(&statement, &[&key.kb, &caller.subject, &key.id]).await? == 1)
}

/// Finds a proposal with open rows that nobody else has claimed, looking first after `after` and then before
/// it.
async fn next_free(
    transaction: &Transaction<'_>,
    kb: KbId,
    caller: &Caller,
    after: ProposalId,
) -> Result<Option<ProposalKey>> {
    for side in [">", "<"] {
        let select = format!(
            "select id from proposals where kb = $1 and id {side} $3 and open + accepted > 0 and open > 0 and {IS_FREE}
             order by id limit 1 for no key update"
        );
        if let Some(found) = transaction.query_opt(&select, &[&kb, &caller.subject, &after]).await? {
            return Ok(Some(ProposalKey { kb, id: found.get(0) }));
        }
    }
    Ok(None)
}
