//! Changing a name throughout a proposal.

use lectern_api::Reason;
use lectern_api::reviewer::{Action, Decision, RenameRequest, RenameResponse, Row, RowState};
use lectern_logic::names::{is_namesake_of, is_same_name};
use lectern_logic::syntax::read;
use lectern_logic::{Line, Name, Value, name};
use lectern_runtime::access::Caller;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result};

use super::bulk::decision;
use super::rules::check_seen;
use super::{Manner, Ruling, record};
use crate::proposal_key::ProposalKey;
use crate::rows::{self, Stored};
use crate::{Reviewer, namesakes};

/// Changes a name in the open and accepted rows of a proposal, to another or to that of someone new.
pub async fn rename(reviewer: &Reviewer, caller: &Caller, request: RenameRequest) -> Result<RenameResponse> {
    let from = parse_term(&request.name)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    let to = match (request.namesake, request.new_name.as_str()) {
        (false, new_name) => parse_term(new_name)?,
        (true, "") => namesakes::next_free(reviewer, &base, &from).await?,
        (true, _) => return Err(Error::invalid("give a new name or ask for a namesake, and not both")),
    };
    let key = ProposalKey::new(base.id, request.proposal_id);
    id.once(&reviewer.database, key.kb, async |transaction| {
        let proposal = key.lock(transaction).await?;
        let condition = "state in ('open', 'accepted') and $3 = any(names)";
        let mut using = rows::select(transaction, key, condition, &[&&*from]).await?;
        let mut seen = None;
        if request.row > 0 {
            check_seen(seen.insert(rows::one(transaction, key, request.row).await?.row), request.version)?;
        }
        if request.namesake {
            using.retain(|stored| is_about_the_namesake(&stored.row, &from, seen.as_ref()));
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
        Ok(RenameResponse { rows, new_name: to.to_string() })
    })
    .await
}

/// A row in which a person has put the name is about the known individual. One whose text writes the name in another way
/// than the `seen` row's is about someone else again.
fn is_about_the_namesake(row: &Row, name: &str, seen: Option<&Row>) -> bool {
    let writings = row.words_of(name).zip(seen.and_then(|seen| seen.words_of(name)));
    let is_seen = seen.is_some_and(|seen| seen.number == row.number);
    is_seen || !row.was_given(name) && writings.is_none_or(|(own, other)| is_same_name(own, other))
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
            reason: if is_namesake_of(from, to) {
                format!("this is another {from}")
            } else {
                format!("{from} is {to}")
            },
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
