//! Putting lines into a proposal, at its start or later.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use lectern_api::BATCH_LINES;
use lectern_api::reviewer::{Action, AddRowsRequest, AddRowsResponse, ProposedLine, Removal};
use lectern_logic::limits::{self, LINE_BYTES};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{DocumentRevision, Error, KbId, Result, validate};
use prost::Message;

use super::{Parameters, names_and_functors};
use crate::kb_reads::Sentexes;
use crate::locks::take_turn;
use crate::proposal_key::ProposalKey;
use crate::{Reviewer, memory};

const RECORD_ADDITIONS: &str = "
    insert into decisions (kb, proposal, number, version, action, actor, line)
    select $1, $2, $3::integer + place - 1, 0, $4, $5, line from unnest($6::text[]) with ordinality new (line, place)";

/// Adds a reviewer's own lines to a proposal that exists.
pub async fn add(
    reviewer: &Reviewer,
    caller: &Caller,
    mut request: AddRowsRequest,
) -> Result<AddRowsResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    prepare(reviewer, &base, &mut request.lines).await?;
    let key = ProposalKey::new(base.id, request.proposal_id);
    id.once(&reviewer.database, key.kb, async |transaction| {
        Ok(AddRowsResponse { rows: insert_own(transaction, key, caller, &request.lines).await?.collect() })
    })
    .await
}

/// Does what [`insert`] does for a reviewer's own lines, and records who added them.
pub async fn insert_own(
    transaction: &Transaction<'_>,
    key: ProposalKey,
    caller: &Caller,
    lines: &[ProposedLine],
) -> Result<Range<u32>> {
    let proposer = Proposer { name: &caller.subject, is_trusted: true };
    let numbers = insert(transaction, key, proposer, lines, Priority::Prompt).await?;
    let first = numbers.start as i32;
    let lines = Vec::from_iter(lines.iter().map(|proposed| &proposed.line));
    let parameters: &Parameters = &[&key.kb, &key.id, &first, &(Action::Add as i32), &caller.subject, &lines];
    transaction.execute(RECORD_ADDITIONS, parameters).await?;
    Ok(numbers)
}

/// Checks a caller's own lines, and sets the fields of their removals that are not the caller's to say.
pub async fn prepare(reviewer: &Reviewer, base: &Base, lines: &mut [ProposedLine]) -> Result<()> {
    if lines.is_empty() {
        return Err(Error::invalid("there are no lines to review; send at least one"));
    }
    admit(lines)?;
    let inherited = HashSet::<u64>::from_iter(lines.iter().flat_map(|line| line.inherits.clone()));
    let removed = Vec::from_iter(lines.iter().flat_map(|line| &line.removal).map(|removal| removal.handle));
    if !inherited.is_subset(&HashSet::from_iter(removed.iter().copied())) {
        return Err(Error::invalid("a line may inherit only from one that the same proposal takes out"));
    }
    if removed.is_empty() {
        return Ok(());
    }
    let stored = reviewer.sentexes(base, removed, 0).await?;
    for removal in lines.iter_mut().flat_map(|line| &mut line.removal) {
        removal.gone.clear();
        removal.other_evidence = false;
        removal.document_date.clear();
        removal.inherited = inherited.contains(&removal.handle);
        describe(removal, &stored);
    }
    Ok(())
}

/// Refuses lines that are more, or larger, than one proposal may hold.
pub fn admit(lines: &[ProposedLine]) -> Result<()> {
    validate::count("lines", lines.len(), BATCH_LINES)?;
    let withdrawn = lines.iter().flat_map(|line| &line.removal).map(|removal| removal.evidence_ids.len());
    validate::count("evidence ids", withdrawn.sum(), BATCH_LINES)?;
    validate::count("inherited lines", lines.iter().map(|line| line.inherits.len()).sum(), BATCH_LINES)?;
    for proposed in lines {
        validate::text("a line", &proposed.line, LINE_BYTES)?;
        validate::text("a line's list of ungrounded terms", &proposed.ungrounded.join(" "), LINE_BYTES)?;
        validate::text("a line's doubt about its time", &proposed.time_doubt, validate::ID_BYTES)?;
        if let Some(cited) = &proposed.citation {
            validate::citation(cited)?;
        }
        if [proposed.support, proposed.enough_support].iter().flatten().any(|own| !(0.0..=1.0).contains(own))
        {
            return Err(Error::invalid("a line's support must be from 0 to 1"));
        }
    }
    limits::admit(lines.iter().map(|proposed| proposed.line.as_str())).map_err(Error::too_large)
}

/// Says what a removal takes out, so that a reviewer sees the stored line and not the proposer's word for it.
/// One whose line has gone is left blank, and grading refuses it.
pub fn describe(removal: &mut Removal, stored: &Sentexes) {
    let sentex = stored.get(&removal.handle).cloned().unwrap_or_default();
    removal.line = sentex.line;
    removal.gloss = sentex.sentence.unwrap_or_default().gloss;
}

/// Whoever puts lines into a proposal.
#[derive(Clone, Copy)]
pub struct Proposer<'a> {
    pub name: &'a str,
    /// The proposer's quotes have been held against their documents, by the reader or by a reviewer.
    pub is_trusted: bool,
}

/// Locks a proposal, adds prepared lines to it, queues their grading, and gives their numbers.
pub async fn insert(
    transaction: &Transaction<'_>,
    key: ProposalKey,
    proposer: Proposer<'_>,
    lines: &[ProposedLine],
    priority: Priority,
) -> Result<Range<u32>> {
    let proposal = key.lock(transaction).await?;
    let lines = &without_erased_quotes(transaction, key.kb, lines).await?;
    let first = proposal.rows.unwrap_or_default().total() + 1;
    let numbers = first..first + lines.len() as u32;
    if numbers.end as usize > BATCH_LINES + 1 {
        let message = format!("a proposal holds at most {BATCH_LINES} rows; put these in a new one");
        return Err(Error::too_large(message));
    }
    let cited: Vec<_> = lines.iter().map(|line| line.cited().cloned().unwrap_or_default()).collect();
    let (names, functors): (Vec<_>, Vec<_>) =
        lines.iter().map(|line| names_and_functors(line.shown())).unzip();
    // An undo offers again what was once decided, and that is its purpose.
    let fingerprint =
        |line: &ProposedLine| if proposal.undoes == 0 { memory::fingerprint(line) } else { None };
    let is_unverified = |line: &ProposedLine| {
        !proposer.is_trusted && line.citation.iter().any(|cited| !cited.quote.is_empty())
    };
    let insert = "
        insert into rows (kb, proposal, source, number, proposed, document, model, stated, support, position, fingerprint, removes, surroundings, proposer, unverified, unit, names, functors)
        select $1, $2, $3, $4::integer + place - 1, proposed, document, model, stated, support, position, fingerprint, removes, surroundings,
            $16, unverified, unit, string_to_array(names, ' '), string_to_array(functors, ' ')
        from unnest($5::bytea[], $6::text[], $7::text[], $8::float8[], $9::bigint[], $10::bytea[], $11::text[], $12::text[], $13::boolean[], $14::float8[], $15::bytea[], $17::boolean[], $18::bytea[])
            with ordinality new (proposed, document, model, stated, position, fingerprint, names, functors, removes, support, surroundings, unverified, unit, place)";
    let parameters: &Parameters = &[
        &key.kb,
        &key.id,
        &proposal.source,
        &(first as i32),
        &Vec::from_iter(lines.iter().map(Message::encode_to_vec)),
        &Vec::from_iter(cited.iter().map(|cited| &cited.document)),
        &Vec::from_iter(cited.iter().map(|cited| &cited.model)),
        &Vec::from_iter(cited.iter().map(|cited| cited.confidence.unwrap_or(1.0))),
        &Vec::from_iter(cited.iter().map(|cited| cited.span.map_or(i64::MAX, |span| span.start.into()))),
        &Vec::from_iter(lines.iter().map(fingerprint)),
        &names,
        &functors,
        &Vec::from_iter(lines.iter().map(|line| line.removal.is_some())),
        &Vec::from_iter(lines.iter().map(|line| line.support.unwrap_or(1.0))),
        &Vec::from_iter(lines.iter().map(memory::surroundings_key)),
        &proposer.name,
        &Vec::from_iter(lines.iter().map(is_unverified)),
        &Vec::from_iter(
            cited.iter().map(|cited| cited.location.as_ref().map(|_| cited.unit_key().0.to_vec())),
        ),
    ];
    transaction.execute(insert, parameters).await?;
    super::check_weight(transaction, key).await?;
    key.queue_grading(transaction, &[], priority).await?;
    Ok(numbers)
}

/// Gives the lines as they may be stored. An erasure that this does not see waits for the transaction, and
/// then finds them.
async fn without_erased_quotes(
    transaction: &Transaction<'_>,
    kb: KbId,
    lines: &[ProposedLine],
) -> Result<Vec<ProposedLine>> {
    take_turn(transaction, kb).await?;
    let documents =
        BTreeSet::from_iter(lines.iter().filter_map(ProposedLine::cited).map(|cited| &cited.document));
    let select = "select id, erased from documents where kb = $1 and id = any($2) and erased is not null";
    let select = transaction.prepare_cached(select).await?;
    let tombstones = transaction.query(&select, &[&kb, &Vec::from_iter(documents)]).await?;
    let tombstones: HashMap<String, DocumentRevision> =
        tombstones.iter().map(|row| (row.get(0), row.get(1))).collect();
    let mut lines = lines.to_vec();
    for cited in lines.iter_mut().flat_map(ProposedLine::citations_mut) {
        let revision = DocumentRevision::from(cited.document_revision);
        if tombstones.get(&cited.document).is_some_and(|erased| *erased >= revision) {
            cited.erase();
        }
    }
    Ok(lines)
}
