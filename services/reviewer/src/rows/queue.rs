//! The order of review: flagged, then least confident, then document order. The learned reader's rows can also be
//! listed by what they would teach it.

use std::collections::HashMap;

use lectern_api::logic::Verdict;
use lectern_api::reviewer::{ListRowsRequest, ListRowsResponse, RowFilter, RowState};
use lectern_logic::flags::Flag;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{Conditions, Connection};
use lectern_runtime::{Error, KbId, ProposalId, Result, validate};
use prost::Message;
use serde::{Deserialize, Serialize};

use super::{IS_UNDONE, Stored, line_key, one, state_name, with_decisions};
use crate::Reviewer;

const STATES: [RowState; 6] = [
    RowState::Open,
    RowState::Accepted,
    RowState::Rejected,
    RowState::Applying,
    RowState::Applied,
    RowState::Superseded,
];

/// Lists the rows of one proposal, or of all, in the order of review.
pub async fn list(reviewer: &Reviewer, request: ListRowsRequest) -> Result<ListRowsResponse> {
    let key = reviewer.key(&request.kb, request.proposal_id).await?;
    let is_across = key.id == ProposalId::NONE;
    if is_across && (request.start_row > 0 || !request.numbers.is_empty()) {
        return Err(Error::invalid("rows are numbered within a proposal; give its id"));
    }
    if request.teaching && !is_across {
        return Err(Error::invalid(
            "rows are ordered by what they would teach across all proposals; leave its id out",
        ));
    }
    let query = ListRowsRequest {
        kb: key.kb.to_string(),
        page_size: 0,
        page_token: String::new(),
        ..request.clone()
    };
    let page = Page::<Place>::new(request.page_size, &request.page_token, ("rows", query.encode_to_vec()))?;
    let connection = reviewer.database.connection().await?;

    let filter = request.filter.unwrap_or_default();
    let mut conditions = Conditions::default();
    conditions.add("kb = ?", key.kb);
    add_filter(&mut conditions, &filter)?;
    let mut columns = vec!["plain", "confidence", "proposal", "position", "number"];
    if !is_across {
        // The second part is the condition of the index.
        conditions.add("proposal = ? and support < 2", key.id);
        columns.remove(2);
    }
    if request.teaching {
        conditions.clauses.push(format!("model = '{}' and state = 'open'", lectern_api::LEARNED));
        columns.splice(..2, ["abs(confidence - 0.5)"]);
    }
    if !request.numbers.is_empty() {
        conditions
            .add("number = any(?)", Vec::from_iter(request.numbers.iter().map(|number| *number as i32)));
    }
    let start = match page.cursor {
        Some(after) => Some((after, "")),
        None if request.start_row == 0 => None,
        None => Some((one(&connection, key, request.start_row).await?.place, "=")),
    };
    let (beyond, direction) = if request.backward { ("<", " desc") } else { (">", "") };
    if let Some((place, or_at)) = start {
        let confidence = f64::from_bits(place.confidence);
        let mut values = match request.teaching {
            true => vec![conditions.bind((confidence - 0.5).abs())],
            false => vec![conditions.bind(place.plain), conditions.bind(confidence)],
        };
        if is_across {
            values.push(conditions.bind(place.proposal));
        }
        values.extend([conditions.bind(place.position), conditions.bind(place.number)]);
        conditions.clauses.push(format!("({}) {beyond}{or_at} ({})", columns.join(", "), values.join(", ")));
    }

    // Across proposals the index is by state, so the start of each state's queue is read and they are merged.
    let states = match validate::known("state", filter.state)? {
        RowState::Unspecified if is_across && !request.teaching => STATES.map(Some).to_vec(),
        RowState::Unspecified => vec![None],
        state => vec![Some(state)],
    };
    let order = Vec::from_iter(columns.iter().map(|column| format!("{column}{direction}"))).join(", ");
    // A document has few rows, and the planner would rather walk the whole queue in order.
    let table = if is_across && !filter.document.is_empty() {
        let document = conditions.bind(filter.document.clone());
        format!("(select * from rows where kb = $1 and document = {document} offset 0) rows")
    } else {
        "rows".into()
    };
    let clauses = conditions.joined();
    let first = format!("order by {order} limit {}", page.limit());
    let queue = |state: Option<RowState>| {
        let in_state = state.map(|state| format!("and state = '{}'", state_name(state))).unwrap_or_default();
        format!("(select * from {table} where {clauses} {in_state} {first})")
    };
    let queues = Vec::from_iter(states.into_iter().map(queue)).join(" union all ");
    let chosen = format!("select * from ({queues}) merged {first}");
    let mut found = with_decisions(&connection, &chosen, &order, &conditions.values()).await?;
    if is_across {
        count_same_lines(&connection, key.kb, &mut found).await?;
    }
    if found.is_empty() && !is_across {
        // This fails if there is no such proposal.
        key.read(&connection).await?;
    }
    let (rows, next_page_token) = page.fill(found.into_iter().map(|stored| (stored.place, stored.row)));
    Ok(ListRowsResponse { rows, next_page_token })
}

/// A row's place in the order of review, which a page token holds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Place {
    plain: bool,
    /// The confidence is kept as its bits, so that it comes back from a token exactly.
    confidence: u64,
    proposal: ProposalId,
    position: i64,
    number: i32,
}

impl Place {
    /// Reads a row's place from its columns.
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

/// Adds a condition for each part of the filter but its state.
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
    for (clause, text) in texts {
        if !text.is_empty() {
            conditions.add(clause, text.clone());
        }
    }
    Ok(())
}

/// Tells each open row how many other open rows have its line, counting up to a thousand.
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
