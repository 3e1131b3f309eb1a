//! A line that was turned down for a quote is not put before a person again with that quote, and one that was
//! stored only after an edit comes with that edit.
//!
//! The memory is the earlier row itself, so reopening that row forgets it. A rejection is not recalled while
//! the same line and quote stand in another row, since it may only have turned down a copy.

use lectern_api::reviewer::{Action, ProposedLine};
use lectern_logic::Line;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{Result, queue};
use sha2::{Digest, Sha256};

use crate::Work;
use crate::endings::{HAS_A_SPENT_START, whatever_its_documents_date};
use crate::proposal_key::ProposalKey;

/// Which earlier decisions are carried over to a proposal's rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recalled {
    /// Rejections and corrections both are, for a proposal that has just been made.
    Everything,
    /// Only corrections are, since a row that already waits may be the very one that its copy was rejected in
    /// favour of.
    Corrections,
}

const RECALL_DECISIONS: &str = "
    with recalled as (
        select own.ctid as place, own.number, own.version, earlier.* from rows own cross join lateral (
            select proposal as origin, state = 'rejected' as rejected, edited, names, functors, actor, reason
            from (
                select proposal, number, state, edited, names, functors from rows
                where kb + 0 = $1 and fingerprint = own.fingerprint and state in ('rejected', 'applied')
                    and (surroundings is null or surroundings = own.surroundings)
                    and not HAS_A_SPENT_START offset 0) alike
            cross join lateral (
                select actor, reason, remembered_from from decisions
                where kb = $1 and proposal = alike.proposal and number = alike.number order by version desc limit 1) latest
            where proposal <> $2 and remembered_from = 0 and case when state = 'rejected' then $5 else edited is not null end
            order by state = 'rejected', proposal desc limit 1) earlier
        where own.kb = $1 and own.proposal = $2 and own.state = 'open' and own.fingerprint is not null
            and not exists (select from decisions where kb = $1 and proposal = $2 and number = own.number offset 0)
            and not (rejected and exists (
                select from rows where kb + 0 = $1 and fingerprint = own.fingerprint and state in ('open', 'accepted', 'applying', 'applied')
                    and proposal <> $2 and edited is null and surroundings is not distinct from own.surroundings offset 0))),
    recorded as (
        insert into decisions (kb, proposal, number, version, action, actor, reason, line, remembered_from)
        select $1, $2, number, version, case when rejected then $3::integer else $4::integer end, actor,
            case when rejected then reason else '' end, case when rejected then '' else edited end, origin
        from recalled),
    corrected as (
        update rows set version = rows.version + 1, edited = new.edited, names = new.names, functors = new.functors,
            keeps_doubts = true, stale = true, grade = null, verdict = default
        from recalled new where rows.ctid = new.place and not rejected returning touches),
    refused as (
        update rows set version = rows.version + 1, state = 'rejected'
        from recalled where rows.ctid = recalled.place and rejected returning touches)
    select touches from corrected union all select touches from refused";

/// Carries earlier decisions over to a proposal's rows that nobody has looked at. The caller has locked the
/// proposal.
pub async fn recall(transaction: &Transaction<'_>, key: ProposalKey, wanted: Recalled) -> Result<()> {
    let (reject, edit) = (i32::from(Action::Reject), i32::from(Action::Edit));
    let rejects = wanted == Recalled::Everything;
    let recall = RECALL_DECISIONS.replace("HAS_A_SPENT_START", HAS_A_SPENT_START);
    let recalled = transaction.query(&recall, &[&key.kb, &key.id, &reject, &edit, &rejects]).await?;
    key.rows_changed(transaction, &recalled).await
}

/// Queues a recall for each other proposal in which one of these corrected rows already waits.
pub async fn queue_recalls(transaction: &Transaction<'_>, key: ProposalKey, numbers: &[i32]) -> Result<()> {
    if numbers.is_empty() {
        return Ok(());
    }
    let select = "
        select distinct other.proposal from unnest($3::integer[]) wanted
        cross join lateral (select fingerprint from rows where kb = $1 and proposal = $2 and number = wanted offset 0) own
        cross join lateral (select proposal from rows where kb + 0 = $1 and fingerprint = own.fingerprint and state = 'open' offset 0) other
        where other.proposal <> $2";
    for other in transaction.query(select, &[&key.kb, &key.id, &numbers]).await? {
        let proposal = other.get::<_, i64>(0).to_string();
        queue::enqueue(transaction, key.kb, &Work::Recall, &proposal, queue::Priority::Prompt).await?;
    }
    Ok(())
}

/// Hashes a line with its quote. This is a stored format. White space does not count, since a text may be
/// wrapped again.
pub fn fingerprint(proposed: &ProposedLine) -> Option<Vec<u8>> {
    let cited = proposed.citation.as_ref()?;
    if cited.quote.is_empty() || proposed.removal.as_ref().is_some_and(|removal| removal.gone.is_empty()) {
        return None;
    }
    let line = Line::parse(&proposed.line).map_or_else(|_| proposed.line.clone(), |line| line.to_string());
    let mut hash = Sha256::new().chain_update(whatever_its_documents_date(&line).as_bytes());
    for word in cited.quote.split_whitespace() {
        hash.update([0]);
        hash.update(word);
    }
    Some(hash.finalize()[..16].to_vec())
}

/// Gives the key of the quote in its surroundings. A list item that was turned down under one lead-in may be
/// right under another. A quote that was turned down without any surroundings has no such key, and is
/// remembered under all.
pub fn surroundings_key(proposed: &ProposedLine) -> Option<Vec<u8>> {
    let cited = proposed.citation.as_ref().filter(|cited| !cited.surroundings().is_empty())?;
    Some(cited.unit_key().0.to_vec())
}
