//! What storing a row would change. It is worked out each time, since a row's marks do not cover derived facts.

use lectern_api::RowKind;
use lectern_api::kb::{FindRequest, PreviewRequest, TrialEdit};
use lectern_api::reviewer::{PreviewRowRequest, PreviewRowResponse, Row, RowState};
use lectern_api::time::today;
use lectern_logic::CoreFunctor::GenlContext;
use lectern_logic::name::DEFAULT_CONTEXT;
use lectern_logic::{Line, verdict};
use lectern_runtime::{Error, Result};

use crate::Reviewer;

/// Has the KB try the row, after the proposal's other accepted rows.
pub async fn preview(reviewer: &Reviewer, request: PreviewRowRequest) -> Result<PreviewRowResponse> {
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    let connection = reviewer.database.connection().await?;
    let row = super::one(&connection, key, request.row).await?.row;
    if !matches!(row.state(), RowState::Open | RowState::Accepted) {
        return Err(Error::invalid(format!(
            "row {} is neither open nor accepted, so it would change nothing",
            row.number
        )));
    }
    let others = "state in ('accepted', 'applying') and number <> $3";
    let accepted = super::select(&connection, key, others, &[&(row.number as i32)]).await?;
    drop(connection);
    let mut accepted = Vec::from_iter(accepted.into_iter().map(|stored| stored.row));
    accepted.sort_by_cached_key(|own| !Line::parse(&own.line).is_ok_and(|line| verdict::goes_first(&line)));
    let own = Line::parse(row.shown()).map(|line| line.context.to_string()).unwrap_or_default();
    let period = Line::parse(row.shown()).and_then(|line| line.period()).unwrap_or_default();
    let date = if row.kind() == RowKind::Replaces { today() } else { period.a_date_within(today()) };
    let request = PreviewRequest {
        at: date.to_string(),
        context: asking_context(reviewer, &request.kb, own).await?,
        kb: request.kb,
        edit: Some(edit_of(std::slice::from_ref(&row))),
        earlier: Some(edit_of(&accepted)),
        ..PreviewRequest::default()
    };
    Ok(PreviewRowResponse { preview: Some(reviewer.kb.clone().preview(request).await?.into_inner()) })
}

/// Gives the default context if it sees the row's. A rule in a vocabulary's context has no facts there to work on.
async fn asking_context(reviewer: &Reviewer, kb: &str, own: String) -> Result<String> {
    if own.is_empty() || own == DEFAULT_CONTEXT {
        return Ok(own);
    }
    let request = FindRequest {
        kb: kb.into(),
        pattern: format!("({GenlContext} {DEFAULT_CONTEXT} {own})"),
        every_context: true,
        allow_unknown_terms: true,
        ..FindRequest::default()
    };
    let is_seen = !reviewer.kb.clone().find(request).await?.into_inner().answers.is_empty();
    Ok(if is_seen { DEFAULT_CONTEXT.into() } else { own })
}

fn edit_of(rows: &[Row]) -> TrialEdit {
    let mut edit = TrialEdit::default();
    for row in rows {
        edit.add.extend(row.declarations.iter().cloned());
        if row.kind() != RowKind::Removes {
            edit.add.push(row.chosen().map_or(&row.line, |chosen| &chosen.line).clone());
        }
        edit.remove.extend(row.takes_out().map(|removal| removal.handle));
    }
    edit
}
