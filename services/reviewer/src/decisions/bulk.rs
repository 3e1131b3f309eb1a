//! Decisions on many rows that the person does not name one by one.

use lectern_api::Reason;
use lectern_api::logic::Verdict;
use lectern_api::reviewer::{
    AcceptOkRequest, AcceptOkResponse, Action, Decision, RenameRequest, RenameResponse, Row, RowState,
};
use lectern_logic::syntax::read;
use lectern_logic::{Line, Name, Value, name};
use lectern_runtime::access::Caller;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result};

use super::rules::check_seen;
use super::{Manner, Ruling, record};
use crate::Reviewer;
use crate::rows::{self, Stored};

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

/// Changes a name in every open or accepted row of a proposal.
pub async fn rename(reviewer: &Reviewer, caller: &Caller, request: RenameRequest) -> Result<RenameResponse> {
    let (from, to) = (parse_term(&request.name)?, parse_term(&request.new_name)?);
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    id.once(&reviewer.database, key.kb, async |transaction| {
        let proposal = key.lock(transaction).await?;
        let condition = "state in ('open', 'accepted') and $3 = any(names)";
        let using = rows::select(transaction, key, condition, &[&&*from]).await?;
        if request.row > 0 {
            let seen = rows::one(transaction, key, request.row).await?;
            check_seen(&seen.row, request.version)?;
        }
        for stored in &using {
            check_not_anothers(&stored.row, caller, &from)?;
        }
        let rulings = if from == to { Vec::new() } else { renamings(&using, &from, &to)? };
        if rulings.is_empty() {
            let message = format!(
                "no open or accepted row of proposal {} has {from} to change; check its spelling",
                key.id
            );
            return Err(Error::new(Reason::NameNotUsed, message));
        }
        let rows = rulings.iter().map(|ruling| ruling.before.row.number).collect();
        record(transaction, key, &proposal, caller, rulings, Manner::InBulk).await?;
        Ok(RenameResponse { rows })
    })
    .await
}

fn decision(row: &Row, action: Action) -> Decision {
    Decision { row: row.number, version: row.version, action: action.into(), ..Decision::default() }
}

/// Gives the edit that puts one name in the place of another, for each of the rows whose line reads.
fn renamings<'a>(using: &'a [Stored], from: &Name, to: &Name) -> Result<Vec<Ruling<'a>>> {
    let mut rulings = Vec::new();
    for stored in using {
        let Ok(line) = Line::parse(&stored.row.line) else { continue };
        let renamed = line
            .sentence
            .map_symbols(&|symbol| Value::Symbol(if symbol == from { to } else { symbol }.clone()));
        let edit = Decision {
            line: line.with_sentence(renamed).to_string(),
            reason: format!("{from} is {to}"),
            ..decision(&stored.row, Action::Edit)
        };
        rulings.push(Ruling { pick: stored.pick, ..Ruling::on(stored, &edit, None)? });
    }
    Ok(rulings)
}

fn parse_term(text: &str) -> Result<Name> {
    let symbol = read(text).ok().and_then(|value| value.as_symbol().cloned());
    let named = symbol.filter(|symbol| {
        name::role(symbol).is_some() && !name::is_variable(symbol) && !name::is_frame(symbol)
    });
    named.ok_or_else(|| {
        Error::invalid(format!("`{text}` is not a name; write one such as worksFor or NewYork"))
    })
}

/// Refuses to change a row that someone else has accepted.
fn check_not_anothers(row: &Row, caller: &Caller, name: &str) -> Result<()> {
    let Some(other) = &row.decision else { return Ok(()) };
    if row.state() != RowState::Accepted || other.actor == caller.subject {
        return Ok(());
    }
    let message = format!(
        "{} has accepted row {} with {name} in it; reopen that row first, or edit the others one by one",
        other.actor, row.number
    );
    Err(Error::new(Reason::RowChanged, message))
}
