//! A proposal's rows. This file reads them, `add` makes them, `grades` stores their grades, `queue` lists
//! them and `preview` tells their effects.
//!
//! A row keeps its line as it was proposed, and all later changes beside it. For example, a row that was
//! proposed as `[(worksFor Ada Acne) DefaultContext]` and then edited to say `Acme` is read with the new text
//! as its `line`, the old as its `proposed_line`, and the edit as its latest `decision`.

pub mod add;
pub mod grades;
pub mod preview;
pub mod queue;

use std::collections::BTreeSet;
use std::time::SystemTime;

use lectern_api::kb::{IdentifyNamesResponse, SuggestTermsResponse};
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{DecisionRecord, ProposedLine, Row, RowState};
use lectern_logic::{Line, Value, limits, name};
use lectern_runtime::postgres::{GenericClient, TracedClient};
use lectern_runtime::{Error, ProposalId, Result};
use prost::Message;
use sha2::{Digest, Sha256};
use tokio_postgres::types::ToSql;

use crate::proposal_key::ProposalKey;

/// The values for a statement's `$1`, `$2` and so on.
pub type Parameters<'a> = [&'a (dyn ToSql + Sync)];

/// Ends an `update rows … from … new`, where `$1` and `$2` are the proposal's key. Each row is found by
/// itself, so that no plan can scan the proposal.
pub const BY_NUMBER: &str = "
    cross join lateral (select ctid from rows where kb = $1 and proposal = $2 and number = new.number offset 0) own
    where rows.ctid = own.ctid";

/// A condition on `rows`, which holds if what the row stored has been taken back.
pub const IS_UNDONE: &str = "
    state = 'applied' and exists (
        select from undoings where kb = rows.kb and proposal = rows.proposal and number = rows.number and applied offset 0)";

/// A row, with what is kept of it that the API does not show.
pub struct Stored {
    pub row: Row,
    pub pick: Option<i32>,
    pub touches: Vec<String>,
    pub line_key: Option<Vec<u8>>,
    place: queue::Place,
}

/// Gives the rows that `chosen` selects, each with its latest decision, in the given order. `$1` is the
/// knowledge base.
pub async fn with_decisions(
    client: &TracedClient<impl GenericClient>,
    chosen: &str,
    order: &str,
    parameters: &Parameters<'_>,
) -> Result<Vec<Stored>> {
    let select = format!(
        "select proposal, number, version, state, proposed, edited, pick, declarations, grade, suggestions, identities, flags,
            returned, handle, proposer, unverified, reworded, keeps_doubts, line_key, touches, plain, confidence, position, latest.*
         from ({chosen}) chosen left join lateral (
            select action, actor, time, reason, bulk, swept, line, remembered_from from decisions
            where kb = $1 and proposal = chosen.proposal and number = chosen.number order by version desc limit 1
         ) latest on true order by {order}"
    );
    client.query(&select, parameters).await?.iter().map(stored_from).collect()
}

/// Gives the proposal's rows that meet a condition whose own parameters start at `$3`, by number.
pub async fn select(
    client: &TracedClient<impl GenericClient>,
    key: ProposalKey,
    condition: &'static str,
    parameters: &Parameters<'_>,
) -> Result<Vec<Stored>> {
    let chosen = format!("select * from rows where kb = $1 and proposal = $2 and {condition}");
    with_decisions(client, &chosen, "number", &[&[&key.kb as _, &key.id as _], parameters].concat()).await
}

/// Gives those of the numbered rows that exist, in order. Each is looked up by itself, so that no plan can
/// scan the proposal.
pub async fn numbered(
    client: &TracedClient<impl GenericClient>,
    key: ProposalKey,
    numbers: impl IntoIterator<Item = u32>,
) -> Result<Vec<Stored>> {
    let numbers = Vec::from_iter(numbers.into_iter().map(|number| number as i32).collect::<BTreeSet<_>>());
    let chosen = "
        select own.* from unnest($3::integer[]) wanted cross join lateral (
            select * from rows where kb = $1 and proposal = $2 and number = wanted offset 0) own";
    with_decisions(client, chosen, "number", &[&key.kb, &key.id, &numbers]).await
}

/// Gives the row with this number, or the error that there is none.
pub async fn one(client: &TracedClient<impl GenericClient>, key: ProposalKey, number: u32) -> Result<Stored> {
    numbered(client, key, [number]).await?.pop().ok_or_else(|| key.missing_row(number))
}

/// Refuses a proposal that has grown too large. It is checked and stored whole, so the limits are on all of
/// its lines as they now stand, and again on all that it removes.
pub async fn check_weight(client: &TracedClient<impl GenericClient>, key: ProposalKey) -> Result<()> {
    let most = "
        select coalesce(sum(octet_length(proposed) + coalesce(octet_length(edited), 0)), 0) from rows where kb = $1 and proposal = $2";
    if limits::is_surely_light(client.query_one(most, &[&key.kb, &key.id]).await?.get::<_, i64>(0) as usize) {
        return Ok(());
    }
    let select = "select edited, proposed from rows where kb = $1 and proposal = $2";
    let (mut lines, mut removed) = (Vec::new(), Vec::new());
    for row in client.query(select, &[&key.kb, &key.id]).await? {
        let ProposedLine { line, removal, .. } = ProposedLine::decode(row.get::<_, &[u8]>(1))?;
        lines.push(row.get::<_, Option<String>>(0).unwrap_or(line));
        removed.extend(removal.map(|removal| removal.line));
    }
    let too_large = |limit| Error::too_large(format!("the proposal would be too large: {limit}"));
    limits::admit(lines.iter().map(String::as_str)).map_err(too_large)?;
    limits::admit(removed.iter().map(String::as_str)).map_err(too_large)
}

/// Spells a state as the table stores it, such as `open`.
pub fn state_name(state: RowState) -> String {
    state.as_str_name().trim_start_matches("ROW_STATE_").to_lowercase()
}

/// Reads a state as the table stores it.
pub fn state_named(name: &str) -> RowState {
    RowState::from_str_name(&format!("ROW_STATE_{}", name.to_uppercase())).unwrap_or_default()
}

/// Gives a line's names and its functors, each joined by spaces, since Postgres cannot `unnest` a list of
/// lists.
pub fn names_and_functors(line: &str) -> (String, String) {
    let Ok(Line { sentence, .. }) = Line::parse(line) else { return Default::default() };
    let joined = |names: BTreeSet<&str>| {
        Vec::from_iter(names.into_iter().filter(|name| !name::is_variable(name) && !name::is_frame(name)))
            .join(" ")
    };
    let functors = sentence.walk().filter_map(Value::as_call).map(|(functor, _)| functor);
    (joined(sentence.symbols().map(|name| &**name).collect()), joined(functors.collect()))
}

/// Gives a key that is the same for a line whatever options it has beside its period. This is a stored format.
pub fn line_key(line: &Line) -> Vec<u8> {
    let period = line.period().unwrap_or_default().texts().map(|bound| bound.map(|text| format!(" {text}")));
    let bounds = match period {
        [None, None] => String::new(),
        bounds => bounds.map(Option::unwrap_or_default).join(" /"),
    };
    Sha256::digest(format!("{} {}{bounds}", line.sentence, line.context))[..16].to_vec()
}

/// Makes a decision's message from the columns of `decisions`.
pub fn decision_from(row: &tokio_postgres::Row) -> DecisionRecord {
    DecisionRecord {
        action: row.get("action"),
        actor: row.get("actor"),
        time: Some(row.get::<_, SystemTime>("time").into()),
        reason: row.get("reason"),
        bulk: row.get("bulk"),
        swept: row.get("swept"),
        line: row.get("line"),
        remembered_from: row.get::<_, i64>("remembered_from") as u64,
    }
}

fn stored_from(found: &tokio_postgres::Row) -> Result<Stored> {
    let mut proposed = ProposedLine::decode(found.get::<_, &[u8]>("proposed"))?;
    let (line, proposed_line) = match found.get::<_, Option<String>>("edited") {
        Some(edited) if edited != proposed.line => (edited, proposed.line),
        _ => (proposed.line, String::new()),
    };
    if !proposed_line.is_empty()
        && let Ok(edited) = Line::parse(&line)
    {
        proposed.ungrounded.retain(|term| edited.sentence.walk().any(|part| part.to_string() == *term));
    }
    let has_doubts = proposed_line.is_empty() || found.get("keeps_doubts");
    let period = |line: &str| Line::parse(line).and_then(|line| line.period()).ok();
    let has_its_period = proposed_line.is_empty() || period(&line) == period(&proposed_line);
    let row = Row {
        time_doubt: if has_doubts && has_its_period { proposed.time_doubt } else { String::new() },
        proposal_id: found.get::<_, ProposalId>("proposal").into(),
        number: found.get::<_, i32>("number") as u32,
        version: found.get::<_, i32>("version") as u32,
        state: state_named(found.get("state")).into(),
        line,
        hesitant: proposed.hesitant && has_doubts,
        unchecked: proposed.unchecked && has_doubts,
        support: if has_doubts { proposed.support } else { None },
        enough_support: proposed.enough_support,
        proposed_line,
        citation: proposed.citation,
        ungrounded: proposed.ungrounded,
        removal: proposed.removal,
        grade: found.get::<_, Option<&[u8]>>("grade").map(VerdictRow::decode).transpose()?,
        suggestions: SuggestTermsResponse::decode(found.get::<_, &[u8]>("suggestions"))?.suggestions,
        identities: IdentifyNamesResponse::decode(found.get::<_, &[u8]>("identities"))?.identities,
        declarations: found.get("declarations"),
        flags: found.get("flags"),
        decision: found.get::<_, Option<i32>>("action").map(|_| decision_from(found)),
        returned: found.get("returned"),
        handle: found.get::<_, i64>("handle") as u64,
        proposer: found.get("proposer"),
        unverified: found.get("unverified"),
        reworded: found.get("reworded"),
        inherits: proposed.inherits,
        same_line: 0,
    };
    Ok(Stored {
        row,
        line_key: found.get("line_key"),
        pick: found.get("pick"),
        touches: found.get("touches"),
        place: queue::Place::of(found),
    })
}
