//! Making a proposal.

use lectern_api::logic::Coverage;
use lectern_api::reviewer::{CreateProposalRequest, CreateProposalResponse, Proposal};
use lectern_logic::limits::{BATCH_BYTES, LINE_BYTES};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{KbRevision, Result, validate};
use prost::Message;

use crate::locks::take_turn;
use crate::proposal_key::ProposalKey;
use crate::rows::Parameters;
use crate::rows::add::{self, Proposer};
use crate::{Reviewer, memory};

const EXPECTED_LINES: usize = 1000;

/// Makes a proposal of the caller's lines.
pub async fn create(
    reviewer: &Reviewer,
    caller: &Caller,
    mut request: CreateProposalRequest,
) -> Result<CreateProposalResponse> {
    validate::text("the title", &request.title, validate::ID_BYTES)?;
    validate::text("the source", &request.source, validate::NAME_BYTES)?;
    validate::count("expected lines", request.expect.len(), EXPECTED_LINES)?;
    for expected in &request.expect {
        validate::text("an expected line", &expected.line, LINE_BYTES)?;
    }
    admit_coverage(request.coverage.as_ref())?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    add::prepare(reviewer, &base, &mut request.lines).await?;
    id.once(&reviewer.database, base.id, async |transaction| {
        let proposal =
            insert(transaction, &base, caller, &request, KbRevision::NONE, Priority::Prompt).await?;
        id.note_about(proposal.id);
        Ok(CreateProposalResponse { proposal: Some(proposal) })
    })
    .await
}

/// Stores a new proposal with its rows. `undoes` is the revision whose inverse the lines are, or 0.
pub async fn insert(
    transaction: &Transaction<'_>,
    base: &Base,
    caller: &Caller,
    request: &CreateProposalRequest,
    undoes: KbRevision,
    priority: Priority,
) -> Result<Proposal> {
    base.hold(transaction).await?;
    take_turn(transaction, base.id).await?;
    let insert = "
        insert into proposals (kb, id, title, proposer, source, coverage, whole, expect, undoes, trace)
        select $1, coalesce(max(id), 0) + 1, $2, $3, $4, $5, $6, $7, $8, $9 from proposals where kb = $1 returning id";
    let CreateProposalRequest { title, source, whole, .. } = request;
    let coverage = request.coverage.as_ref().map(Message::encode_to_vec);
    let expect = Vec::from_iter(request.expect.iter().map(Message::encode_to_vec));
    let trace = lectern_api::trace::current();
    let parameters: &Parameters =
        &[&base.id, title, &caller.subject, source, &coverage, whole, &expect, &undoes, &trace];
    let key = ProposalKey { kb: base.id, id: transaction.query_one(insert, parameters).await?.get(0) };
    // An undo's quotes are those of stored evidence.
    let proposer =
        Proposer { name: &caller.subject, is_trusted: caller.is_reader() || undoes != KbRevision::NONE };
    add::insert(transaction, key, proposer, &request.lines, priority).await?;
    memory::recall(transaction, key, memory::Recalled::Everything).await?;
    key.read(transaction).await
}

/// Refuses a report of coverage that is too large to store.
pub fn admit_coverage(coverage: Option<&Coverage>) -> Result<()> {
    validate::count("bytes of coverage", coverage.map_or(0, Message::encoded_len), BATCH_BYTES)
}
