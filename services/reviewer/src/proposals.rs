//! Creating and listing proposals.

use std::time::SystemTime;

use deadpool_postgres::{GenericClient, Transaction};
use lectern_api::BATCH_LINES;
use lectern_api::kb::GetSentexRequest;
use lectern_api::logic::{Coverage, VerdictCounts};
use lectern_api::reviewer::*;
use lectern_runtime::access::Caller;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::signed;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, queue, validate};
use prost::Message;

use crate::rows::BULK_ACCEPTABLE;
use crate::{GRADE, Reviewer};

const REMOVALS: usize = 1000;

/// Names a proposal in the database.
#[derive(Debug, Clone, Copy)]
pub struct Key {
    pub kb: i32,
    pub id: i64,
}

impl Key {
    pub fn new(kb: i32, id: u64) -> Self {
        Self { kb, id: signed(id) }
    }

    pub fn missing(self) -> Error {
        Error::not_found(
            "PROPOSAL_NOT_FOUND",
            format!("there is no proposal {}; `lectern review list` shows them", self.id),
        )
    }

    /// Makes changes to the proposal take turns, and gives its row.
    pub async fn lock(self, transaction: &Transaction<'_>) -> Result<tokio_postgres::Row> {
        let lock = "select changes, graded from proposals where kb = $1 and id = $2 for no key update";
        transaction.query_opt(lock, &[&self.kb, &self.id]).await?.ok_or_else(|| self.missing())
    }

    /// Queues the grading that a change calls for.
    pub async fn changed(self, transaction: &Transaction<'_>) -> Result<()> {
        transaction
            .execute(
                "update proposals set changes = changes + 1 where kb = $1 and id = $2",
                &[&self.kb, &self.id],
            )
            .await?;
        queue::enqueue(transaction, self.kb, GRADE, &self.id.to_string()).await
    }

    pub async fn read(self, client: &impl GenericClient) -> Result<Proposal> {
        let row = select(client, self.kb, self.id, 1, true).await?.pop();
        row.filter(|proposal| proposal.id as i64 == self.id).ok_or_else(|| self.missing())
    }
}

/// Proposals from the id `newest` downward.
async fn select(
    client: &impl GenericClient,
    kb: i32,
    newest: i64,
    limit: i64,
    with_coverage: bool,
) -> Result<Vec<Proposal>> {
    let select = format!(
        "select id, title, proposer, created, graded < changes as grading, grading_error, case when $4 then coverage end as coverage, counts.*
         from proposals cross join lateral (
            select count(*) filter (where verdict = 1) as refused, count(*) filter (where verdict = 2) as uncertain,
                count(*) filter (where verdict = 3) as coins, count(*) filter (where verdict = 4) as ok,
                count(*) filter (where state = 'open') as open, count(*) filter (where state = 'accepted') as accepted,
                count(*) filter (where state = 'rejected') as rejected, count(*) filter (where state = 'applying') as applying,
                count(*) filter (where state = 'applied') as applied, count(*) filter (where {BULK_ACCEPTABLE}) as bulk_acceptable,
                coalesce(sum(version), 0) as version
            from rows where kb = $1 and proposal = id) counts
         where kb = $1 and id <= $2 order by id desc limit $3"
    );
    let proposal = |row: &tokio_postgres::Row| {
        let count = |column: &str| row.get::<_, i64>(column) as u32;
        Ok(Proposal {
            id: row.get::<_, i64>("id") as u64,
            title: row.get("title"),
            proposer: row.get("proposer"),
            create_time: Some(row.get::<_, SystemTime>("created").into()),
            grading: row.get("grading"),
            grading_error: row.get("grading_error"),
            verdicts: Some(VerdictCounts {
                refused: count("refused"),
                uncertain: count("uncertain"),
                coins: count("coins"),
                ok: count("ok"),
            }),
            rows: Some(RowCounts {
                open: count("open"),
                accepted: count("accepted"),
                rejected: count("rejected"),
                applying: count("applying"),
                applied: count("applied"),
            }),
            bulk_acceptable: count("bulk_acceptable"),
            version: row.get::<_, i64>("version") as u64,
            coverage: row.get::<_, Option<&[u8]>>("coverage").map(Coverage::decode).transpose()?,
        })
    };
    client.query(&select, &[&kb, &newest, &limit, &with_coverage]).await?.iter().map(proposal).collect()
}

/// Says what each removal takes out, so that a reviewer sees the stored line and not the proposer's word for it.
async fn name_removals(reviewer: &Reviewer, kb: &str, lines: &mut [ProposedLine]) -> Result<()> {
    let removals: Vec<_> = lines.iter_mut().filter_map(|line| line.removal.as_mut()).collect();
    validate::count("removals", removals.len(), REMOVALS)?;
    for removal in removals {
        removal.line = match reviewer
            .kb
            .clone()
            .get_sentex(GetSentexRequest { kb: kb.into(), handle: removal.handle, ..Default::default() })
            .await
        {
            Ok(found) => found.into_inner().sentex.unwrap_or_default().line,
            // Grading refuses the row.
            Err(status) if status.code() == tonic::Code::NotFound => String::new(),
            Err(status) => return Err(status.into()),
        };
    }
    Ok(())
}

pub async fn create(
    reviewer: &Reviewer,
    caller: &Caller,
    mut request: CreateProposalRequest,
) -> Result<CreateProposalResponse> {
    validate::count("lines", request.lines.len(), BATCH_LINES)?;
    validate::text("the title", &request.title, validate::ID_BYTES)?;
    for proposed in &request.lines {
        validate::text("a line", &proposed.line, lectern_logic::limits::LINE_BYTES)?;
        proposed.citation.iter().try_for_each(validate::citation)?;
    }
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    name_removals(reviewer, &base.reference, &mut request.lines).await?;
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, base.id).await? {
        return Ok(first);
    }
    base.hold(&transaction).await?;
    // Numbering proposals takes turns on the knowledge base's row.
    transaction.execute("select from bases where kb = $1 for no key update", &[&base.id]).await?;
    let insert = "
        insert into proposals (kb, id, title, proposer, coverage)
        select $1, coalesce(max(id), 0) + 1, $2, $3, $4 from proposals where kb = $1 returning id";
    let coverage = request.coverage.as_ref().map(Message::encode_to_vec);
    let key = Key {
        kb: base.id,
        id: transaction
            .query_one(insert, &[&base.id, &request.title, &caller.subject, &coverage])
            .await?
            .get(0),
    };

    let proposed: Vec<_> = request.lines.iter().map(Message::encode_to_vec).collect();
    let confidences: Vec<_> = request
        .lines
        .iter()
        .map(|line| line.citation.as_ref().and_then(|citation| citation.confidence).unwrap_or(1.0))
        .collect();
    let insert = "insert into rows (kb, proposal, proposed, confidence, number) select $1, $2, * from unnest($3::bytea[], $4::float8[]) with ordinality";
    transaction.execute(insert, &[&key.kb, &key.id, &proposed, &confidences]).await?;
    queue::enqueue(&transaction, key.kb, GRADE, &key.id.to_string()).await?;
    let proposal = key.read(&transaction).await?;
    id.commit(transaction, base.id, CreateProposalResponse { proposal: Some(proposal) }).await
}

pub async fn get(reviewer: &Reviewer, request: GetProposalRequest) -> Result<GetProposalResponse> {
    let key = Key::new(reviewer.base(&request.kb).await?.id, request.proposal_id);
    Ok(GetProposalResponse { proposal: Some(key.read(&reviewer.database.connection().await?).await?) })
}

pub async fn list(reviewer: &Reviewer, request: ListProposalsRequest) -> Result<ListProposalsResponse> {
    let kb = reviewer.base(&request.kb).await?.id;
    let page = Page::<u64>::new(request.page_size, &request.page_token, ("proposals", kb))?;
    let newest = page.cursor.map_or(i64::MAX, |last| signed(last) - 1);
    let found = select(&reviewer.database.connection().await?, kb, newest, page.limit(), false).await?;
    let (proposals, next_page_token) = page.fill(found.into_iter().map(|proposal| (proposal.id, proposal)));
    Ok(ListProposalsResponse { proposals, next_page_token })
}
