//! Proposing a revision of a document.
//!
//! Rows about text that is gone are closed first, and any that were being applied are waited for. No more
//! evidence for that text can then reach the KB, so what the KB holds is all that there is to withdraw.

use std::collections::{BTreeSet, HashSet};

use lectern_api::kb::{CheckedLine, SupportedSentex};
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{
    CreateProposalRequest, ProposeRevisionRequest, ProposeRevisionResponse, ProposedLine, RowState,
};
use lectern_api::{BATCH_LINES, DOCUMENT_BYTES, Reason};
use lectern_logic::limits;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{DocumentRevision, Error, KbRevision, Result, validate};
use lectern_text::outline::MOST_BLOCKS;

use super::corrections::Corrections;
use super::difference::Revision;
use super::scope::{self, Scope};
use super::{EarlierRow, Which, anchors, being_applied, close, revive};
use crate::kb_reads::Sentexes;
use crate::proposal_key::ProposalKey;
use crate::proposals::create;
use crate::rows::add;
use crate::{Reviewer, endings};

/// The reader packs each of a million units in 24 bytes.
const UNITS_BYTES: usize = 24 * MOST_BLOCKS;

/// Proposes what is new in a revision of a document, and the withdrawal of evidence whose text is gone.
pub async fn propose(
    reviewer: &Reviewer,
    caller: &Caller,
    request: ProposeRevisionRequest,
) -> Result<ProposeRevisionResponse> {
    admit(&request)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    if let Some(first) = id.answered(&reviewer.database.connection().await?, base.id).await? {
        return Ok(first);
    }
    let mut revision = tokio::task::block_in_place(|| Revision::of(&request))?;
    let Closed { scope, corrections, handles: of_rows } =
        close_outdated(reviewer, &base, caller, &request, &mut revision).await?;
    if request.incomplete && request.lines.is_empty() {
        return Ok(ProposeRevisionResponse::default());
    }
    let (mut handles, mut stored) = (Vec::new(), Vec::new());
    if let Some(mut wanted) = scope::unsettled_sentexes(reviewer, &base, &request, &revision).await? {
        let corrected = |proposed: &ProposedLine| match corrections.of(&revision, proposed) {
            Some(correction) => correction.line,
            None => proposed.line.clone(),
        };
        handles = stored_as(reviewer, &base, request.lines.iter().map(corrected).collect()).await?;
        wanted.extend(handles.iter().flatten().chain(&of_rows));
        stored = scope::evidence_of(reviewer, &base, &request.document, wanted).await?;
    }
    // A document that is deleted or erased takes its history with it.
    if !request.text.is_empty() {
        endings::leave_out_kept(&reviewer.database.connection().await?, base.id, &mut stored).await?;
    }
    let at_risk = Vec::from_iter(stored.iter().filter(|supported| revision.may_lose(supported)));
    let described = glosses(reviewer, &base, &at_risk).await?;

    id.once(&reviewer.database, base.id, async |transaction| {
        let is_erased = lock_document(transaction, &base, caller, &request).await?;
        let mut earlier =
            EarlierRow::lock(transaction, base.id, &request.document, Which::Relevant(&scope)).await?;
        earlier.retain(|row| !row.is_outdated);
        anchors::save(transaction, base.id, &request.document, &revision.new_anchors(&earlier, &stored))
            .await?;
        // Withdrawals that still wait move to the proposal that completes the revision. One whose line is back in
        // other words moves at once, even if it is accepted, so that the new evidence can join it.
        let given_anew = revision.given_anew(&earlier, &handles);
        let is_back = |row: &EarlierRow| {
            row.proposed.removal.iter().any(|removal| given_anew.contains(&removal.handle))
        };
        let moves = |row: &&EarlierRow| {
            let waits = row.state == RowState::Open && (!request.incomplete || is_back(row));
            row.only_withdraws()
                && !request.same_file
                && (waits || row.state == RowState::Accepted && is_back(row))
        };
        let (moved, standing): (Vec<_>, Vec<_>) = earlier.iter().partition(moves);
        let (mut lines, left_out) = revision.rows(&standing, &stored, &handles);
        for removal in lines.iter_mut().flat_map(|line| &mut line.removal) {
            add::describe(removal, &described);
            removal.document_date.clone_from(&request.document_date);
            // The KB may not have been told yet, and its evidence may cite a later revision than the
            // tombstone's.
            if is_erased {
                for cited in &mut removal.gone {
                    cited.erase();
                }
            }
        }
        let mut response =
            ProposeRevisionResponse { lines_offered_before: left_out as u32, ..Default::default() };
        let was_offered: HashSet<_> = moved.iter().flat_map(|row| row.withdrawn()).collect();
        let is_offered = |line: &ProposedLine| {
            let mut withdrawn = line.removal.iter().flat_map(|removal| &removal.evidence_ids);
            line.citation.is_none() && withdrawn.all(|id| was_offered.contains(id))
        };
        if lines.iter().all(is_offered) {
            return Ok(response);
        }
        close(transaction, &moved).await?;
        let priority = if request.bulk { Priority::Bulk } else { Priority::Prompt };
        for lines in in_proposals(lines) {
            let is_first = response.proposal.is_none();
            let proposal = CreateProposalRequest {
                title: request.document.clone(),
                source: request.source.clone(),
                coverage: if is_first { request.coverage.clone() } else { None },
                lines,
                ..CreateProposalRequest::default()
            };
            let made = create::insert(
                transaction,
                &base,
                &proposer(caller, &request),
                &proposal,
                KbRevision::NONE,
                priority,
            )
            .await?;
            let key = ProposalKey::new(base.id, made.id);
            corrections.carry(transaction, key, &revision, &proposal.lines).await?;
            if is_first {
                response.proposal = Some(made);
            } else {
                response.more_proposal_ids.push(made.id);
            }
        }
        let first = response.proposal.as_ref().map_or(0, |proposal| proposal.id);
        id.note_about(first);
        Ok(response)
    })
    .await
}

fn admit(request: &ProposeRevisionRequest) -> Result<()> {
    validate::document_id(&request.document)?;
    validate::text("the source", &request.source, validate::NAME_BYTES)?;
    validate::text("the document", &request.text, DOCUMENT_BYTES)?;
    validate::date("document_date", &request.document_date)?;
    validate::count("bytes of units", request.units.len(), UNITS_BYTES)?;
    validate::count("redirected sentences", request.redirected.len(), BATCH_LINES)?;
    add::admit(&request.lines)?;
    create::admit_coverage(request.coverage.as_ref())?;
    let cites_it = |line: &ProposedLine| {
        line.removal.is_none() && line.citation.iter().any(|cited| cited.document == request.document)
    };
    if !request.lines.iter().all(cites_it) {
        return Err(Error::invalid(
            "each line of a revision must cite its document and remove nothing; use CreateProposal for others",
        ));
    }
    Ok(())
}

/// Waits for the document's turn, and refuses a revision that is not its newest. Gives whether it is erased.
async fn lock_document(
    transaction: &Transaction<'_>,
    base: &Base,
    caller: &Caller,
    request: &ProposeRevisionRequest,
) -> Result<bool> {
    base.hold(transaction).await?;
    let raise = "
        insert into documents as own (kb, id, revision, of_reader, dated) values ($1, $2, $3, $4, $5)
        on conflict (kb, id) do update
        set revision = case when $4 and not own.of_reader then $3 else greatest(own.revision, $3) end, of_reader = own.of_reader or $4,
            dated = $5
        returning revision, erased, of_reader";
    let statement = transaction.prepare_cached(raise).await?;
    let own = DocumentRevision::from(request.document_revision);
    let known = transaction
        .query_one(&statement, &[&base.id, &request.document, &own, &caller.service, &request.document_date])
        .await?;
    if known.get("of_reader") && !caller.service {
        let message =
            format!("the reader holds `{}`, and proposes its revisions; use another id", request.document);
        return Err(Error::new(Reason::OtherSource, message));
    }
    let is_erased = known.get::<_, Option<DocumentRevision>>("erased").is_some_and(|erased| erased >= own);
    if known.get::<_, DocumentRevision>("revision") > own || is_erased && !request.text.is_empty() {
        let message = format!("revision {own} of {} is out of date; propose the newest", request.document);
        return Err(Error::new(Reason::DocumentChanged, message));
    }
    Ok(is_erased)
}

/// What closing the outdated rows has found out.
struct Closed {
    scope: Scope,
    corrections: Corrections,
    /// The sentexes that the rows in the scope were stored as, or would take evidence from.
    handles: Vec<u64>,
}

/// Closes the rows about text that is gone, and revives those whose text is back.
async fn close_outdated(
    reviewer: &Reviewer,
    base: &Base,
    caller: &Caller,
    request: &ProposeRevisionRequest,
    revision: &mut Revision<'_>,
) -> Result<Closed> {
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    lock_document(&transaction, base, caller, request).await?;
    revision.locator.anchors = anchors::read(&transaction, base.id, &request.document).await?;
    let mut scope = Scope::of(&transaction, base.id, request, &revision.locator).await?;
    let mut earlier =
        EarlierRow::lock(&transaction, base.id, &request.document, Which::Relevant(&scope)).await?;
    // Another row may have taken a shelved one's place.
    if scope.widen(earlier.iter().filter(|row| row.is_shelved).filter_map(|row| revision.unit(&row.proposed)))
    {
        earlier = EarlierRow::lock(&transaction, base.id, &request.document, Which::Relevant(&scope)).await?;
    }
    let mut handles = scope.handles(&transaction, base.id, &request.document).await?;
    handles.extend(earlier.iter().flat_map(|row| &row.proposed.removal).map(|removal| removal.handle));
    let outdated = earlier.iter().filter(|row| !row.is_outdated && revision.outdates(row));
    let (frozen, outdated): (Vec<_>, Vec<_>) = outdated.partition(|row| row.state == RowState::Applying);
    close(&transaction, &outdated).await?;
    revive(&transaction, &revision.revives(&earlier)).await?;
    transaction.commit().await?;
    if !frozen.is_empty() {
        return Err(being_applied(&request.document));
    }
    let corrections =
        Corrections::among(earlier.into_iter().filter(|row| row.is_outdated || revision.outdates(row)));
    Ok(Closed { scope, corrections, handles })
}

/// Gives, for each line, the sentex that it would be stored as, if there is one already.
async fn stored_as(reviewer: &Reviewer, base: &Base, lines: Vec<String>) -> Result<Vec<Option<u64>>> {
    let lines = lines.into_iter().map(CheckedLine::from).collect();
    let handle =
        |grade: VerdictRow| grade.chosen.and_then(|chosen| chosen.same_as).or(grade.same_as)?.handle();
    Ok(reviewer.check_each(base, lines, false).await?.into_iter().map(handle).collect())
}

/// Gives the stored lines as a person reads them. They are fetched first, since a transaction calls no other
/// service.
async fn glosses(reviewer: &Reviewer, base: &Base, stored: &[&SupportedSentex]) -> Result<Sentexes> {
    let handles = BTreeSet::from_iter(stored.iter().filter_map(|own| own.sentex.as_ref()?.handle()));
    let handles = Vec::from_iter(handles);
    let mut found = Sentexes::new();
    let mut waiting = Vec::from_iter(handles.chunks(BATCH_LINES));
    while let Some(part) = waiting.pop() {
        match reviewer.sentexes(base, part.to_vec(), 0).await {
            Err(error) if error.has_reason(Reason::TooLarge) && part.len() > 1 => {
                waiting.extend(part.chunks(part.len().div_ceil(2)));
            }
            sentexes => found.extend(sentexes?),
        }
    }
    Ok(found)
}

/// A long document may lose more lines at once than one proposal holds, so its rows are halved until they
/// fit.
fn in_proposals(mut lines: Vec<ProposedLine>) -> Vec<Vec<ProposedLine>> {
    let removals = || lines.iter().flat_map(|line| &line.removal);
    let fits =
        add::admit(&lines).is_ok() && limits::admit(removals().map(|removal| removal.line.as_str())).is_ok();
    if fits || lines.len() <= 1 {
        return vec![lines];
    }
    let later = lines.split_off(lines.len() / 2);
    [lines, later].into_iter().flat_map(in_proposals).collect()
}

/// An agent that writes its own document could have any line read from it, so it answers for the rows.
fn proposer(caller: &Caller, request: &ProposeRevisionRequest) -> Caller {
    let mut proposer = caller.clone();
    if caller.is_reader() && !request.agent.is_empty() {
        (proposer.subject, proposer.service) = (request.agent.clone(), false);
    }
    proposer
}
