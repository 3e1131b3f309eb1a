//! Freezing a proposal's accepted rows for the worker to store.

use lectern_api::reviewer::{
    Application, ApplyAllRequest, ApplyAllResponse, ApplyRequest, ApplyResponse, GetApplicationRequest,
    GetApplicationResponse,
};
use lectern_api::{BATCH_LINES, PAGE_SIZE, Reason};
use lectern_runtime::access::Caller;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, ProposalId, Result, queue};
use tokio_postgres::Row;
use tracing::Instrument;
use uuid::Uuid;

use crate::{Reviewer, Work};

const FREEZE: &str = "
    update rows set state = 'applying', application = $3, version = version + 1
    where kb = $1 and proposal = $2 and state = 'accepted'";
const INSERT: &str = "insert into applications (kb, id, proposal, actor) values ($1, $2, $3, $4) returning *";

/// Freezes a proposal's accepted rows, and queues the edit that will store them.
pub async fn apply(reviewer: &Reviewer, caller: &Caller, request: ApplyRequest) -> Result<ApplyResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    id.once(&reviewer.database, key.kb, async |transaction| {
        let proposal = key.lock(transaction).await?;
        let counts = proposal.rows.unwrap_or_default();
        let left_out = counts.open + counts.rejected + counts.superseded;
        if proposal.whole && counts.accepted > 0 && left_out > 0 {
            let message = format!(
                "proposal {} goes in whole or not at all, and {left_out} of its {} rows are not accepted; \
                 accept or edit those, or reject it all",
                key.id,
                counts.total()
            );
            return Err(Error::new(Reason::NotWhole, message));
        }
        let application = Uuid::new_v4();
        if transaction.execute(FREEZE, &[&key.kb, &key.id, &application]).await? == 0 {
            let message = format!(
                "proposal {} has no accepted rows that wait to be applied; accept some first",
                key.id
            );
            return Err(Error::new(Reason::NothingAccepted, message));
        }
        let row = transaction.query_one(INSERT, &[&key.kb, &application, &key.id, &caller.subject]).await?;
        let span =
            key.traced(transaction, tracing::info_span!("apply", lectern.rows = counts.accepted)).await?;
        queue::enqueue(transaction, key.kb, &Work::Apply, &application.to_string(), queue::Priority::Prompt)
            .instrument(span)
            .await?;
        Ok(ApplyResponse { application: Some(application_from(&row)) })
    })
    .await
}

const FREEZE_ALL: &str = "
    with begun as (
        insert into applications (kb, id, proposal, actor) select $1, gen_random_uuid(), unnest($2::bigint[]), $3 returning id, proposal),
    frozen as (
        update rows set state = 'applying', application = begun.id, version = version + 1
        from begun cross join lateral (
            select ctid from rows where kb = $1 and proposal = begun.proposal and state = 'accepted' offset 0) own
        where rows.ctid = own.ctid)
    select id::text from begun order by proposal";

/// Does what [`apply`] does for every proposal that is ready, and names those that must go in whole and
/// cannot yet.
pub async fn apply_all(
    reviewer: &Reviewer,
    caller: &Caller,
    request: ApplyAllRequest,
) -> Result<ApplyAllResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let kb = reviewer.base(&request.kb).await?.id;
    id.once(&reviewer.database, kb, async |transaction| {
        let select = "
        select id, accepted from proposals
        where kb = $1 and open + accepted > 0 and accepted > 0 and source = coalesce($2, source)
            and (whole and open + rejected + superseded > 0) = $3
        order by id limit $4";
        let lock = format!("{select} for no key update");
        let most = BATCH_LINES as i64 + 1;
        let mut ready = transaction.query(&lock, &[&kb, &request.source, &false, &most]).await?;
        let more = ready.len() > BATCH_LINES;
        ready.truncate(BATCH_LINES);
        let incomplete =
            transaction.query(select, &[&kb, &request.source, &true, &i64::from(PAGE_SIZE)]).await?;

        let proposals = ids_of(&ready);
        let begun = transaction.query(FREEZE_ALL, &[&kb, &proposals, &caller.subject]).await?;
        let application_ids = Vec::from_iter(begun.iter().map(|application| application.get(0)));
        // Someone who applies one proposal meanwhile does not wait for all of these.
        queue::enqueue_all(transaction, kb, &Work::Apply, &application_ids, queue::Priority::Bulk).await?;
        let rows: u32 = ready.iter().map(|proposal| proposal.get::<_, i32>("accepted") as u32).sum();
        let incomplete_proposal_ids = ids_of(&incomplete).into_iter().map(u64::from).collect();
        Ok(ApplyAllResponse { application_ids, rows, incomplete_proposal_ids, more })
    })
    .await
}

/// Says how far an application has got.
pub async fn get(reviewer: &Reviewer, request: GetApplicationRequest) -> Result<GetApplicationResponse> {
    let kb = reviewer.base(&request.kb).await?.id;
    let id = request.application_id.parse::<Uuid>().ok();
    let select = "select * from applications where kb = $1 and id = $2";
    let Some(row) = reviewer.database.connection().await?.query_opt(select, &[&kb, &id]).await? else {
        let message =
            format!("there is no application `{}`; use the id that Apply gave", request.application_id);
        return Err(Error::new(Reason::ApplicationNotFound, message));
    };
    Ok(GetApplicationResponse { application: Some(application_from(&row)) })
}

fn application_from(row: &Row) -> Application {
    let numbers =
        |column: &str| row.get::<_, Vec<i32>>(column).into_iter().map(|number| number as u32).collect();
    Application {
        id: row.get::<_, Uuid>("id").to_string(),
        proposal_id: row.get::<_, ProposalId>("proposal").into(),
        ended: row.get("ended"),
        revision: row.get::<_, i64>("revision") as u64,
        applied: numbers("applied"),
        returned: numbers("returned"),
        error: row.get("error"),
        error_reason: row.get("error_reason"),
    }
}

fn ids_of(proposals: &[Row]) -> Vec<ProposalId> {
    proposals.iter().map(|proposal| proposal.get("id")).collect()
}
