//! Which open rows, of all proposals, one decision takes.

use std::collections::{BTreeSet, HashSet};

use lectern_api::BATCH_LINES;
use lectern_api::logic::Verdict;
use lectern_api::reviewer::{Action, PreviewBatchRequest, PreviewBatchResponse, RowFilter, RowState};
use lectern_logic::flags::Flag;
use lectern_logic::words::hexadecimal;
use lectern_runtime::postgres::{Conditions, GenericClient, TracedClient};
use lectern_runtime::{Error, KbId, ProposalId, Result, validate};
use sha2::{Digest, Sha256};

use crate::Reviewer;
use crate::rows::queue::add_filter;
use crate::rows::{Stored, with_decisions};

const SAMPLE: usize = 10;
/// These are doubts about a line and not about its quote, so whoever names the line has weighed them.
const LINE_FLAGS: [Flag; 4] = [Flag::Coins, Flag::Corrected, Flag::Monotonic, Flag::Similar];
const ORDER: &str = "plain, confidence, proposal, position, number";

/// Counts and samples the rows that a batch would take, and gives the token that deciding it needs.
pub async fn preview(reviewer: &Reviewer, request: PreviewBatchRequest) -> Result<PreviewBatchResponse> {
    let kb = reviewer.base(&request.kb).await?.id;
    let connection = reviewer.database.connection().await?;
    let last =
        connection.query_one("select coalesce(max(id), 0) from proposals where kb = $1", &[&kb]).await?;
    let selection = Selection::new(kb, request.filter, request.action, last.get(0))?;
    let (rows, more) = selection.rows(&connection).await?;
    let taken = if more { count(&connection, selection.taken()?).await? } else { rows.len() as u32 };
    let mut seen = HashSet::new();
    let is_first = |stored: &&Stored| stored.line_key.as_ref().is_none_or(|key| seen.insert(key.clone()));
    let different = Vec::from_iter(rows.iter().filter(is_first));
    let sample = different.iter().step_by(different.len().div_ceil(SAMPLE).max(1));
    Ok(PreviewBatchResponse {
        rows: rows.len() as u32,
        lines: different.len() as u32,
        proposals: proposals_of(&rows).len() as u32,
        left_out: count(&connection, selection.passing()?).await?.saturating_sub(taken),
        more,
        sample: sample.map(|stored| stored.row.clone()).collect(),
        selection: if rows.is_empty() { String::new() } else { selection.token(&rows) },
    })
}

/// A filter and an action, which together say which open rows a batch takes.
pub struct Selection {
    kb: KbId,
    filter: RowFilter,
    pub action: Action,
    /// Proposals that are made after the preview are left alone.
    last_proposal: ProposalId,
}

impl Selection {
    /// Refuses an action or a filter that a batch may not have.
    pub fn new(kb: KbId, filter: Option<RowFilter>, action: i32, last_proposal: ProposalId) -> Result<Self> {
        let filter = filter.unwrap_or_default();
        let action = validate::known("action", action)?;
        if !matches!(action, Action::Accept | Action::Reject) {
            return Err(Error::invalid("a decision across proposals must accept or reject"));
        }
        if !matches!(validate::known("state", filter.state)?, RowState::Unspecified | RowState::Open) {
            let message = "a decision across proposals takes only open rows; leave the state out";
            return Err(Error::invalid(message));
        }
        let is_barred = filter.flag.parse().is_ok_and(|flag| Flag::NEVER_IN_BULK.contains(&flag))
            || matches!(filter.verdict(), Verdict::Refused | Verdict::Uncertain);
        if action == Action::Accept && is_barred {
            return Err(Error::invalid("such rows are never accepted in bulk; decide them one by one"));
        }
        Ok(Self { kb, filter, action, last_proposal })
    }

    /// Reads, from a preview's token, the last proposal that it covers.
    pub fn last_proposal_of(selection: &str) -> Result<ProposalId> {
        let reach = selection.split_once('-').and_then(|(last, _)| last.parse().ok());
        reach.ok_or_else(|| Error::invalid("the request lacks the `selection` that PreviewBatch gave"))
    }

    /// Gives the conditions for the open rows that pass the filter.
    fn passing(&self) -> Result<Conditions> {
        let mut conditions = Conditions::default();
        conditions.add("kb = ? and state = 'open'", self.kb);
        conditions.add("proposal + 0 <= ?", self.last_proposal);
        add_filter(&mut conditions, &self.filter)?;
        Ok(conditions)
    }

    /// Narrows those to the rows that the action may take. A person who names a flag or a verdict takes that
    /// one doubt upon themselves, and no other. An undo is never taken, since its rows take lines out and
    /// have no flag for that.
    fn taken(&self) -> Result<Conditions> {
        let mut conditions = self.passing()?;
        if self.action == Action::Accept {
            let mut weighed = Vec::from_iter(self.filter.flag.parse::<Flag>());
            if self.filter.verdict() == Verdict::Coins {
                weighed.push(Flag::Coins);
            }
            if !self.filter.line.is_empty() {
                weighed.extend(LINE_FLAGS);
            }
            conditions.add("flags <@ ?", Vec::from_iter(weighed.iter().map(Flag::to_string)));
            conditions.add("verdict = any(?)", [Verdict::Ok, Verdict::Coins].map(i32::from).to_vec());
            conditions.clauses.push(
                "(select graded = changes and not stale and undoes = 0 from proposals where kb = $1 and id = rows.proposal)"
                    .into(),
            );
        }
        Ok(conditions)
    }

    /// Gives the rows in the order of review, and whether there are more than one decision takes.
    pub async fn rows(&self, client: &TracedClient<impl GenericClient>) -> Result<(Vec<Stored>, bool)> {
        let conditions = self.taken()?;
        let most = BATCH_LINES + 1;
        let chosen =
            format!("select * from rows where {} order by {ORDER} limit {most}", conditions.joined());
        let mut rows = with_decisions(client, &chosen, ORDER, &conditions.values()).await?;
        let more = rows.len() > BATCH_LINES;
        rows.truncate(BATCH_LINES);
        if self.action == Action::Accept {
            rows.retain(|stored| stored.row.grade.as_ref().is_some_and(|grade| grade.storable));
        }
        Ok((rows, more))
    }

    /// Gives a token that changes if the action, or any of the rows, does.
    pub fn token(&self, rows: &[Stored]) -> String {
        let mut hash = Sha256::new().chain_update(self.action.as_str_name());
        for Stored { row, .. } in rows {
            hash.update(format!(" {} {} {}", row.proposal_id, row.number, row.version));
        }
        format!("{}-{}", self.last_proposal, hexadecimal(&hash.finalize()[..12]))
    }
}

/// Gives the proposals that these rows are in, sorted and each once.
pub fn proposals_of(rows: &[Stored]) -> Vec<ProposalId> {
    Vec::from_iter(BTreeSet::from_iter(rows.iter().map(|stored| ProposalId::from(stored.row.proposal_id))))
}

async fn count(client: &TracedClient<impl GenericClient>, conditions: Conditions) -> Result<u32> {
    let select = format!("select count(*) from rows where {}", conditions.joined());
    Ok(client.query_one(&select, &conditions.values()).await?.get::<_, i64>(0) as u32)
}
