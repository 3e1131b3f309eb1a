//! Putting lines into a proposal, at its start or later.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use lectern_api::BATCH_LINES;
use lectern_api::kb::GetSentexesRequest;
use lectern_api::reviewer::{Action, AddRowsRequest, AddRowsResponse, Proposal, ProposedLine};
use lectern_logic::limits::{self, LINE_BYTES};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use prost::Message;

use super::names_and_functors;
use crate::documents::erase;
use crate::proposals::Key;
use crate::{Reviewer, memory};

pub fn admit(lines: &[ProposedLine]) -> Result<()> {
    validate::count("lines", lines.len(), BATCH_LINES)?;
    let withdrawn = lines.iter().flat_map(|line| &line.removal).map(|removal| removal.evidence_ids.len());
    validate::count("evidence ids", withdrawn.sum(), BATCH_LINES)?;
    validate::count("inherited lines", lines.iter().map(|line| line.inherits.len()).sum(), BATCH_LINES)?;
    for proposed in lines {
        validate::text("a line", &proposed.line, LINE_BYTES)?;
        validate::text("a line's list of ungrounded terms", &proposed.ungrounded.join(" "), LINE_BYTES)?;
        proposed.citation.iter().try_for_each(validate::citation)?;
        if [proposed.support, proposed.enough_support].iter().flatten().any(|own| !(0.0..=1.0).contains(own))
        {
            return Err(Error::invalid("a line's support must be from 0 to 1"));
        }
    }
    limits::admit(lines.iter().map(|proposed| proposed.line.as_str())).map_err(Error::too_large)
}

/// Readies a caller's own lines.
pub async fn prepare(reviewer: &Reviewer, base: &Base, lines: &mut [ProposedLine]) -> Result<()> {
    if lines.is_empty() {
        return Err(Error::invalid("there are no lines to review; send at least one"));
    }
    admit(lines)?;
    let inherited = HashSet::<u64>::from_iter(lines.iter().flat_map(|line| line.inherits.clone()));
    let removed =
        HashSet::from_iter(lines.iter().flat_map(|line| &line.removal).map(|removal| removal.handle));
    if !inherited.is_subset(&removed) {
        return Err(Error::invalid("a line may inherit only from one that the same proposal takes out"));
    }
    for removal in lines.iter_mut().flat_map(|line| &mut line.removal) {
        (removal.gone, removal.other_evidence) = Default::default();
        removal.inherited = inherited.contains(&removal.handle);
    }
    describe_removals(reviewer, base, lines).await
}

/// Says what each removal takes out, so that a reviewer sees the stored line and not the proposer's word for it. One
/// whose line has gone is left blank, and grading refuses it.
pub async fn describe_removals(reviewer: &Reviewer, base: &Base, lines: &mut [ProposedLine]) -> Result<()> {
    let removals: Vec<_> = lines.iter_mut().filter_map(|line| line.removal.as_mut()).collect();
    if removals.is_empty() {
        return Ok(());
    }
    let handles = removals.iter().map(|removal| removal.handle).collect();
    let request = GetSentexesRequest { kb: base.reference.clone(), handles, ..Default::default() };
    let found = reviewer.kb.clone().get_sentexes(request).await?.into_inner().sentexes;
    let found: HashMap<_, _> = found.into_iter().map(|sentex| (sentex.handle(), sentex)).collect();
    for removal in removals {
        let stored = found.get(&Some(removal.handle)).cloned().unwrap_or_default();
        (removal.line, removal.gloss) = (stored.line, stored.sentence.unwrap_or_default().gloss);
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct Proposer<'a> {
    pub name: &'a str,
    /// Its quotes have been held against their documents, by the reader or by a reviewer.
    pub is_trusted: bool,
}

/// Adds prepared lines to a proposal that is locked, queues their grading, and gives their numbers.
pub async fn insert(
    transaction: &Transaction<'_>,
    key: Key,
    proposal: &Proposal,
    proposer: Proposer<'_>,
    lines: &[ProposedLine],
    priority: Priority,
) -> Result<Range<u32>> {
    let lines = &erase::without_erased_quotes(transaction, key.kb, lines).await?;
    let first = proposal.rows.unwrap_or_default().total() + 1;
    let numbers = first..first + lines.len() as u32;
    if numbers.end as usize > BATCH_LINES + 1 {
        return Err(Error::too_large(format!(
            "a proposal holds at most {BATCH_LINES} rows; put these in a new one"
        )));
    }
    let cited: Vec<_> = lines.iter().map(|line| line.cited().cloned().unwrap_or_default()).collect();
    let (names, functors): (Vec<_>, Vec<_>) =
        lines.iter().map(|line| names_and_functors(line.shown())).unzip();
    // An undo offers again what was once decided, and that is its purpose.
    let fingerprints =
        Vec::from_iter(lines.iter().map(|line| memory::fingerprint(line).filter(|_| proposal.undoes == 0)));
    let is_unverified = |line: &ProposedLine| {
        !proposer.is_trusted && line.citation.iter().any(|cited| !cited.quote.is_empty())
    };
    let insert = "
        insert into rows (kb, proposal, source, number, proposed, document, model, stated, support, position, fingerprint, removes, surroundings, proposer, unverified, names, functors)
        select $1, $2, $3, $4::integer + place - 1, proposed, document, model, stated, support, position, fingerprint, removes, surroundings,
            $16, unverified, string_to_array(names, ' '), string_to_array(functors, ' ')
        from unnest($5::bytea[], $6::text[], $7::text[], $8::float8[], $9::bigint[], $10::bytea[], $11::text[], $12::text[], $13::boolean[], $14::float8[], $15::bytea[], $17::boolean[])
            with ordinality new (proposed, document, model, stated, position, fingerprint, names, functors, removes, support, surroundings, unverified, place)";
    transaction
        .execute(
            insert,
            &[
                &key.kb,
                &key.id,
                &proposal.source,
                &(first as i32),
                &Vec::from_iter(lines.iter().map(Message::encode_to_vec)),
                &Vec::from_iter(cited.iter().map(|cited| &cited.document)),
                &Vec::from_iter(cited.iter().map(|cited| &cited.model)),
                &Vec::from_iter(cited.iter().map(|cited| cited.confidence.unwrap_or(1.0))),
                &Vec::from_iter(
                    cited.iter().map(|cited| cited.span.map_or(i64::MAX, |span| span.start.into())),
                ),
                &fingerprints,
                &names,
                &functors,
                &Vec::from_iter(lines.iter().map(|line| line.removal.is_some())),
                &Vec::from_iter(lines.iter().map(|line| line.support.unwrap_or(1.0))),
                &Vec::from_iter(lines.iter().map(memory::surroundings_key)),
                &proposer.name,
                &Vec::from_iter(lines.iter().map(is_unverified)),
            ],
        )
        .await?;
    super::check_weight(transaction, key).await?;
    key.queue_grading(transaction, &[], priority).await?;
    Ok(numbers)
}

pub async fn add(
    reviewer: &Reviewer,
    caller: &Caller,
    mut request: AddRowsRequest,
) -> Result<AddRowsResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    prepare(reviewer, &base, &mut request.lines).await?;
    let key = Key::new(base.id, request.proposal_id);
    id.once(&reviewer.database, key.kb, async |transaction| {
let proposal = key.lock(transaction).await?;
    let proposer = Proposer { name: &caller.subject, is_trusted: true };
    let numbers = insert(transaction, key, &proposal, proposer, &request.lines, Priority::Prompt).await?;
    let record = "
        insert into decisions (kb, proposal, number, version, action, actor, line)
        select $1, $2, $3::integer + place - 1, 0, $4, $5, line from unnest($6::text[]) with ordinality new (line, place)";
    let lines = Vec::from_iter(request.lines.iter().map(|proposed| &proposed.line));
    transaction
        .execute(
            record,
            &[&key.kb, &key.id, &(numbers.start as i32), &i32::from(Action::Add), &caller.subject, &lines],
        )
        .await?;
    Ok(AddRowsResponse { rows: numbers.collect() })
}).await
}
