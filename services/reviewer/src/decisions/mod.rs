//! What people decide. A decision is about the version of the row that they saw, and none is overwritten.
//!
//! For example, Ada accepts row 3 at version 2. `rules` checks that the row is still at that version and that
//! its line can be stored, and `record` writes her decision and leaves the row accepted at version 3. Ben,
//! who also saw version 2, is now told that the row has changed.

pub mod bulk;
pub mod ending;
pub mod history;
mod record;
pub mod rename;
mod rules;

use std::collections::{BTreeSet, HashMap};

use lectern_api::BATCH_LINES;
use lectern_api::kb::CheckedLine;
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{Action, DecideRequest, DecideResponse, Decision};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use record::{Manner, record};
use rules::Ruling;

use crate::Reviewer;
use crate::proposal_key::ProposalKey;
use crate::rows::{self, Stored};

/// Records a person's decisions on rows of one proposal, all or none, and gives the rows as they now are.
pub async fn decide(reviewer: &Reviewer, caller: &Caller, request: DecideRequest) -> Result<DecideResponse> {
    admit(&request.decisions)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    let key = ProposalKey::new(base.id, request.proposal_id);
    let mut reshaped = grade_picked_shapes(reviewer, &base, key, &request.decisions).await?;

    id.once(&reviewer.database, key.kb, async |transaction| {
        let proposal = key.lock(transaction).await?;
        let numbers = || Vec::from_iter(request.decisions.iter().map(|decision| decision.row));
        let found = rows::numbered(transaction, key, numbers()).await?;
        let mut rulings = Vec::new();
        for decision in &request.decisions {
            let ruling = match found.binary_search_by_key(&decision.row, |stored| stored.row.number) {
                Ok(place) => Ruling::on(&found[place], decision, reshaped.remove(&decision.row)),
                Err(_) => Err(key.missing_row(decision.row)),
            };
            rulings.push(ruling.map_err(|error| error.about("row", decision.row))?);
        }
        record(transaction, key, &proposal, caller, rulings, Manner::Singly).await?;
        let rows =
            rows::numbered(transaction, key, numbers()).await?.into_iter().map(|stored| stored.row).collect();
        id.note_about(key.id);
        Ok(DecideResponse { rows })
    })
    .await
}

/// Refuses decisions that are too many, too long, or at odds with themselves.
fn admit(decisions: &[Decision]) -> Result<()> {
    validate::count("decisions", decisions.len(), BATCH_LINES)?;
    let mut seen = BTreeSet::new();
    for decision in decisions {
        validate::text("a reason", &decision.reason, validate::NOTE_BYTES)?;
        validate::text("a line", &decision.line, lectern_logic::limits::LINE_BYTES)?;
        let row = decision.row;
        let action = decision.action();
        let refuse = |fault: &str| Err(Error::invalid(format!("the decision on row {row} {fault}")));
        if !decision.line.is_empty() && action != Action::Edit {
            return refuse("has a line, which only an edit takes; edit, and then accept");
        }
        if decision.shape > 0 && !matches!(action, Action::Accept | Action::Choose) {
            return refuse("has a shape, and neither accepts nor chooses");
        }
        if decision.declare && action != Action::Accept {
            return refuse("declares, and does not accept");
        }
        if !seen.insert(row) {
            return Err(Error::invalid(format!("row {row} is decided twice; send one decision for it")));
        }
    }
    Ok(())
}

/// Gives fresh grades for the rows that are accepted in a shape other than their chosen one.
async fn grade_picked_shapes(
    reviewer: &Reviewer,
    base: &Base,
    key: ProposalKey,
    decisions: &[Decision],
) -> Result<HashMap<u32, VerdictRow>> {
    let picking =
        decisions.iter().filter(|decision| decision.action() == Action::Accept && decision.shape > 0);
    let picks: HashMap<_, _> = picking.map(|decision| (decision.row, decision.shape)).collect();
    if picks.is_empty() {
        return Ok(HashMap::new());
    }
    let numbers = Vec::from_iter(picks.keys().copied());
    let mut picked = rows::numbered(&reviewer.database.connection().await?, key, numbers).await?;
    picked
        .retain(|Stored { row, .. }| row.chosen().is_some_and(|chosen| chosen.number != picks[&row.number]));
    let checked = |Stored { row, .. }: &Stored| {
        CheckedLine::cited(&row.line, row.citation.as_ref(), Some(picks[&row.number] as i32))
    };
    let lines = picked.iter().map(checked).collect();
    let grades = reviewer.check_each(base, lines, true).await?;
    Ok(picked.iter().map(|stored| stored.row.number).zip(grades).collect())
}
