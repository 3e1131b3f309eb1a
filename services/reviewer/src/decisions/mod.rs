//! What people decide. A decision is about the version of the row that they saw, and none is overwritten.

pub mod bulk;
pub mod history;
mod record;
mod rules;

use std::collections::{BTreeSet, HashMap};

use lectern_api::BATCH_LINES;
use lectern_api::kb::{CheckMode, CheckRequest, CheckedLine};
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{Action, DecideRequest, DecideResponse, Decision};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use record::{Manner, record};
use rules::Ruling;

use crate::Reviewer;
use crate::proposals::Key;
use crate::rows::{self, Stored};

fn admit(decisions: &[Decision]) -> Result<()> {
    validate::count("decisions", decisions.len(), BATCH_LINES)?;
    let mut seen = BTreeSet::new();
    for decision in decisions {
        validate::text("a reason", &decision.reason, validate::NOTE_BYTES)?;
        validate::text("a line", &decision.line, lectern_logic::limits::LINE_BYTES)?;
        let (row, action) = (decision.row, decision.action());
        let faults = [
            (
                !decision.line.is_empty() && action != Action::Edit,
                "has a line, which only an edit takes; edit, and then accept",
            ),
            (
                decision.shape > 0 && !matches!(action, Action::Accept | Action::Choose),
                "has a shape, and neither accepts nor chooses",
            ),
            (decision.declare && action != Action::Accept, "declares, and does not accept"),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(is_so, _)| *is_so) {
            return Err(Error::invalid(format!("the decision on row {row} {fault}")));
        }
        if !seen.insert(decision.row) {
            return Err(Error::invalid(format!(
                "row {} is decided twice; send one decision for it",
                decision.row
            )));
        }
    }
    Ok(())
}

pub async fn decide(reviewer: &Reviewer, caller: &Caller, request: DecideRequest) -> Result<DecideResponse> {
    admit(&request.decisions)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    let key = Key::new(base.id, request.proposal_id);
    let mut reshaped = grade_picked_shapes(reviewer, &base, key, &request.decisions).await?;

    id.once(&reviewer.database, key.kb, async |transaction| {
        let proposal = key.lock(transaction).await?;
        let numbers = || Vec::from_iter(request.decisions.iter().map(|decision| decision.row));
        let found = rows::numbered(transaction, key, numbers()).await?;
        let mut ruling = |decision: &Decision| {
            let place = found.binary_search_by_key(&decision.row, |stored| stored.row.number);
            let stored = &found[place.map_err(|_| key.missing_row(decision.row))?];
            Ruling::on(stored, decision, reshaped.remove(&decision.row))
        };
        let rulings = request
            .decisions
            .iter()
            .map(|own| ruling(own).map_err(|error| error.about("row", own.row)))
            .collect::<Result<Vec<_>>>()?;
        record(transaction, key, &proposal, caller, rulings, Manner::Singly).await?;
        let rows =
            rows::numbered(transaction, key, numbers()).await?.into_iter().map(|stored| stored.row).collect();
        id.note_about(key.id);
        Ok(DecideResponse { rows })
    })
    .await
}

/// Fresh grades for the rows that are accepted in a shape other than their chosen one.
async fn grade_picked_shapes(
    reviewer: &Reviewer,
    base: &Base,
    key: Key,
    decisions: &[Decision],
) -> Result<HashMap<u32, VerdictRow>> {
    let picking =
        decisions.iter().filter(|decision| decision.action() == Action::Accept && decision.shape > 0);
    let picks: HashMap<_, _> = picking.map(|decision| (decision.row, decision.shape)).collect();
    if picks.is_empty() {
        return Ok(HashMap::new());
    }
    let mut picked =
        rows::numbered(&reviewer.database.connection().await?, key, Vec::from_iter(picks.keys().copied()))
            .await?;
    picked
        .retain(|Stored { row, .. }| row.chosen().is_some_and(|chosen| chosen.number != picks[&row.number]));
    let checked = |Stored { row, .. }: &Stored| CheckedLine {
        line: row.line.clone(),
        pick: Some(picks[&row.number] as i32),
    };
    let check = CheckRequest {
        kb: base.reference.clone(),
        lines: picked.iter().map(checked).collect(),
        mode: CheckMode::Each.into(),
        with_glosses: true,
        ..CheckRequest::default()
    };
    let grades = reviewer.kb.clone().check(check).await?.into_inner().rows;
    Ok(picked.iter().map(|stored| stored.row.number).zip(grades).collect())
}
