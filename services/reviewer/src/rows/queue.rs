//! The order of review: flagged, then least confident, then document order.

use lectern_api::logic::Verdict;
use lectern_api::reviewer::{ListRowsRequest, ListRowsResponse, RowFilter, RowState};
use lectern_runtime::page::Page;
use lectern_runtime::postgres::Conditions;
use lectern_runtime::{Error, Result, validate};
use prost::Message;
use serde::{Deserialize, Serialize};

use super::{numbered, state_name, with_decisions};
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
    proposal: i64,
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

fn add_filter(conditions: &mut Conditions, filter: &RowFilter) -> Result<()> {
    if validate::known::<Verdict>("verdict", filter.verdict)? != Verdict::Unspecified {
        conditions.add("verdict = ?", filter.verdict);
    }
    if !filter.flag.is_empty() && !lectern_logic::flags::ALL.contains(&filter.flag.as_str()) {
        let known = lectern_logic::flags::ALL.join(", ");
        return Err(Error::invalid(format!("there is no flag `{}`; use one of {known}", filter.flag)));
    }
    let RowFilter { flag, source, document, predicate, .. } = filter;
    if let Some(source) = source {
        conditions.add("source = ?", source.clone());
    }
    let texts = [("? = any(flags)", flag), ("document = ?", document), ("? = any(functors)", predicate)];
    texts
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
        .for_each(|(clause, text)| conditions.add(clause, text.clone()));
    Ok(())
}

pub async fn list(reviewer: &Reviewer, request: ListRowsRequest) -> Result<ListRowsResponse> {
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    let is_across = key.id == 0;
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
    let (clauses, first) = (conditions.joined(), format!("order by {order} limit {}", page.limit()));
    let queue = |state: Option<RowState>| {
        let in_state = state.map(|state| format!("and state = '{}'", state_name(state))).unwrap_or_default();
        format!("(select * from rows where {clauses} {in_state} {first})")
    };
    let chosen = format!(
        "select * from ({}) merged {first}",
        Vec::from_iter(states.into_iter().map(queue)).join(" union all ")
    );
    let found = with_decisions(&connection, &chosen, &order, &conditions.values()).await?;
    if found.is_empty() && !is_across {
        key.read(&connection).await?;
    }
    let (rows, next_page_token) = page.fill(found.into_iter().map(|stored| (stored.place, stored.row)));
    Ok(ListRowsResponse { rows, next_page_token })
}
