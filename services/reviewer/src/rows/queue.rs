//! The order of review: flagged, then least confident, then document order.

use std::collections::HashMap;

use lectern_api::logic::Verdict;
use lectern_api::reviewer::{ListRowsRequest, ListRowsResponse, RowFilter, RowState};
use lectern_logic::flags::Flag;
use lectern_runtime::KbId;
use lectern_runtime::ProposalId;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{Conditions, Connection};
use lectern_runtime::{Error, Result, validate};
use prost::Message;
use serde::{Deserialize, Serialize};

use super::{IS_UNDONE, Stored, line_key, numbered, state_name, with_decisions};
use crate::Reviewer;

const STATES: [RowState; 6] = [
    RowState::Open,
    RowState::Accepted,
    RowState::Rejected,
    RowState::Applying,
    RowState::Applied,
    RowState::Superseded,
];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Place {
    plain: bool,
    /// As its bits, so that it comes back from a token exactly.
    confidence: u64,
    proposal: ProposalId,
    position: i64,
    number: i32,
}

impl Place {
    pub fn of(row: &tokio_postgres::Row) -> Self {
        Self {
            plain: row.get("plain"),
            confidence: row.get::<_, f64>("confidence").to_bits(),
            proposal: row.get("proposal"),
            position: row.get("position"),
            number: row.get("number"),
        }
    }
}

/// All of it but its state.
pub fn add_filter(conditions: &mut Conditions, filter: &RowFilter) -> Result<()> {
    if validate::known::<Verdict>("verdict", filter.verdict)? != Verdict::Unspecified {
        conditions.add("verdict = ?", filter.verdict);
    }
    if !filter.flag.is_empty() && filter.flag.parse::<Flag>().is_err() {
        let known = Flag::NAMES.join(", ");
        return Err(Error::invalid(format!("there is no flag `{}`; use one of {known}", filter.flag)));
    }
    let RowFilter { flag, source, document, predicate, .. } = filter;
    if let Some(source) = source {
        conditions.add("source = ?", source.clone());
    }
    if !filter.line.is_empty() {
        let line = lectern_logic::Line::parse(&filter.line)
            .map_err(|problem| Error::invalid(format!("the filter's line does not read: {problem}")))?;
        conditions.add("line_key = ?", line_key(&line));
    }
    if filter.undone {
        conditions.clauses.push(format!("not outdated and {IS_UNDONE}"));
    }
    let texts = [("? = any(flags)", flag), ("document = ?", document), ("? = any(functors)", predicate)];
    texts
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
        .for_each(|(clause, text)| conditions.add(clause, text.clone()));
    Ok(())
}

async fn count_same_lines(connection: &Connection, kb: KbId, rows: &mut [Stored]) -> Result<()> {
    let select = "
        select wanted, (select count(*) from (
            select from rows where kb + 0 = $1 and line_key = wanted and state = 'open' limit 1001) alike)
        from (select distinct unnest($2::bytea[])) keys (wanted)";
    let keys = Vec::from_iter(rows.iter().flat_map(|stored| &stored.line_key));
    let counts = connection.query(select, &[&kb, &keys]).await?;
    let counts: HashMap<&[u8], i64> = counts.iter().map(|row| (row.get(0), row.get(1))).collect();
    for Stored { row, line_key, .. } in rows.iter_mut().filter(|stored| stored.row.state() == RowState::Open)
    {
        let alike = line_key.as_deref().and_then(|key| counts.get(key));
        row.same_line = alike.map_or(0, |count| (*count as u32).saturating_sub(1));
    }
    Ok(())
}

pub async fn list(reviewer: &Reviewer, request: ListRowsRequest) -> Result<ListRowsResponse> {
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    let is_across = key.id == ProposalId::NONE;
    if is_across && (request.start_row > 0 || !request.numbers.is_empty()) {
        return Err(Error::invalid("rows are numbered within a proposal; give its id"));
    }
    let query = ListRowsRequest {
        kb: key.kb.to_string(),
        page_size: 0,
        page_token: String::new(),
        ..request.clone()
    };
    let page = Page::<Place>::new(request.page_size, &request.page_token, ("rows", query.encode_to_vec()))?;
    let connection = reviewer.database.connection().await?;

    let (mut conditions, filter) = (Conditions::default(), request.filter.unwrap_or_default());
    conditions.add("kb = ?", key.kb);
    add_filter(&mut conditions, &filter)?;
    let mut columns = vec!["plain", "confidence", "proposal", "position", "number"];
    if !is_across {
        // The second part is the condition of the index.
        conditions.add("proposal = ? and support < 2", key.id);
        columns.remove(2);
    }
    if !request.numbers.is_empty() {
        conditions
            .add("number = any(?)", Vec::from_iter(request.numbers.iter().map(|number| *number as i32)));
    }
    let start = match page.cursor {
        Some(after) => Some((after, "")),
        None if request.start_row == 0 => None,
        None => {
            let start = numbered(&connection, key, [request.start_row]).await?.pop();
            Some((start.ok_or_else(|| key.missing_row(request.start_row))?.place, "="))
        }
    };
    let (beyond, direction) = if request.backward { ("<", " desc") } else { (">", "") };
    if let Some((place, or_at)) = start {
        let mut values =
            vec![conditions.bind(place.plain), conditions.bind(f64::from_bits(place.confidence))];
        values.extend(is_across.then(|| conditions.bind(place.proposal)));
        values.extend([conditions.bind(place.position), conditions.bind(place.number)]);
        conditions.clauses.push(format!("({}) {beyond}{or_at} ({})", columns.join(", "), values.join(", ")));
    }

    // Across proposals the index is by state, so the start of each state's queue is read and they are merged.
    let states = match validate::known("state", filter.state)? {
        RowState::Unspecified if is_across => STATES.map(Some).to_vec(),
        RowState::Unspecified => vec![None],
        state => vec![Some(state)],
    };
    let order = Vec::from_iter(columns.iter().map(|column| format!("{column}{direction}"))).join(", ");
    // A document has few rows, and the planner would rather walk the whole queue in order.
    let table = match filter.document.is_empty() || !is_across {
        true => "rows".into(),
        false => {
            let document = conditions.bind(filter.document.clone());
            format!("(select * from rows where kb = $1 and document = {document} offset 0) rows")
        }
    };
    let (clauses, first) = (conditions.joined(), format!("order by {order} limit {}", page.limit()));
    let queue = |state: Option<RowState>| {
        let in_state = state.map(|state| format!("and state = '{}'", state_name(state))).unwrap_or_default();
        format!("(select * from {table} where {clauses} {in_state} {first})")
    };
    let chosen = format!(
        "select * from ({}) merged {first}",
        Vec::from_iter(states.into_iter().map(queue)).join(" union all ")
    );
    let mut found = with_decisions(&connection, &chosen, &order, &conditions.values()).await?;
    if is_across {
        count_same_lines(&connection, key.kb, &mut found).await?;
    }
    if found.is_empty() && !is_across {
        key.read(&connection).await?;
    }
    let (rows, next_page_token) = page.fill(found.into_iter().map(|stored| (stored.place, stored.row)));
    Ok(ListRowsResponse { rows, next_page_token })
}
