//! The one write path. An edit passes the critic inside the transaction that stores it.
//!
//! For example, an edit adds `[(worksFor Ada Acme) DefaultContext]` at revision 4. `edit` waits for its turn
//! and locks the knowledge base's row. The critic makes a plan with one new sentex. The `ledger` gives that a
//! handle, has `names`, `sentexes` and `evidence` write their rows, and records revision 5. Had the critic
//! refused the line, the answer would hold the reason, and the knowledge base would still be at revision 4.

mod evidence;
mod ledger;
pub mod load;
mod names;
mod parts;
mod refusals;
mod sentexes;
mod turns;
mod withdrawals;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

pub use evidence::fingerprint;
use lectern_api::kb::{Addition, EditRequest, EditResponse};
use lectern_api::logic::Evidence;
use lectern_api::{BATCH_LINES, Reason};
use lectern_logic::batch::{self, Plan};
use lectern_logic::consequences::Cause;
use lectern_logic::lookup::{Sentex, View};
use lectern_logic::problem::Problem;
use lectern_logic::{Line, Sentence, identity, limits};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::parse_reference;
use lectern_runtime::postgres::{Transaction, pipelined, signed};
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use ledger::{Ledger, Outcome};
use tokio_postgres::Row;
pub use turns::Turns;
use withdrawals::Withdrawals;

use crate::store::{Snapshot, handle_number, handle_numbers};
use crate::{Kb, check, store};

/// A load may take minutes, and the review worker has other knowledge bases to serve.
const WORKERS_PATIENCE: Duration = Duration::from_secs(5);

type ParsedLine = Result<Line, Problem>;

/// Checks and stores one edit, whole or not at all.
pub async fn edit(kb: &Kb, caller: &Caller, request: EditRequest) -> Result<EditResponse> {
    admit(caller, &request)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;

    let turn = kb.turns.wait(parse_reference(&request.kb)?.0);
    let busy = |_| {
        Error::new(Reason::Overloaded, "the knowledge base is busy with another edit or a load; try again")
    };
    let _turn = if caller.delegate {
        tokio::time::timeout(WORKERS_PATIENCE, turn).await.map_err(busy)?
    } else {
        turn.await
    };
    let mut connection = kb.writers.connection().await?;
    let transaction = connection.transaction().await?;
    let locked = store::knowledge_base(&transaction, &request.kb, true).await?;
    let mut made = None;
    let change = async |transaction: &Transaction<'_>| {
        let at = kb.declarations.snapshot(transaction, &locked).await?;
        let outcome = made.insert(apply(transaction, at, &locked, &caller.subject, &request).await?);
        Ok(std::mem::take(&mut outcome.response))
    };
    let response = id.once_in(transaction, locked.get("id"), change).await?;
    if let Some(outcome) = made {
        outcome.note_committed();
        kb.edited.send_replace(());
    }
    Ok(response)
}

/// Checks and writes an edit. `locked` is the knowledge base's row, which the transaction holds.
pub async fn apply(
    transaction: &Transaction<'_>,
    at: Snapshot,
    locked: &Row,
    actor: &str,
    request: &EditRequest,
) -> Result<Outcome> {
    if let Some(expected) = request.expected_revision.filter(|expected| *expected != at.number()) {
        let message = format!(
            "the knowledge base is at revision {}, not {expected}; read it again and send a new edit",
            at.revision
        );
        return Err(Error::new(Reason::RevisionChanged, message));
    }
    let only_adds = request.remove.is_empty()
        && request.withdraw.is_empty()
        && request.expect.is_empty()
        && request.add.iter().all(|addition| addition.inherits.is_empty());
    if only_adds && !request.allow_breaking && request.add.len() > parts::FEWEST_LINES {
        let check =
            parts::Check { transaction, at, additions: &request.add, actor, ledger: Ledger::new(at, locked) };
        if let Some(ledger) = check.store().await? {
            return ledger.close(transaction, actor, &request.note).await;
        }
    }
    apply_whole(transaction, at, Ledger::new(at, locked), actor, request).await
}

/// Checks an edit in one piece, and writes it unless any item is refused.
async fn apply_whole(
    transaction: &Transaction<'_>,
    at: Snapshot,
    mut ledger: Ledger,
    actor: &str,
    request: &EditRequest,
) -> Result<Outcome> {
    let (lines, offered) = read_additions(&request.add, actor)?;
    let offered = evidence::with_inherited(transaction, at, &request.add, offered).await?;
    let (mut removals, remove_refusals) = check::removals(transaction, at, &request.remove).await?;
    let mut withdrawals = Withdrawals::find(transaction, at, &request.withdraw).await?;
    let expect_refusals = check::unmet_expectations(transaction, at, &request.expect).await?;
    removals.extend(unsupported(transaction, at, &mut withdrawals, &lines).await?);
    if request.remove_unused_spellings && !removals.is_empty() {
        let added = Vec::from_iter(lines.iter().flatten());
        let unused =
            at.solve(transaction, |view| identity::unused_spellings(view, &removals, &added)).await?;
        removals.extend(unused);
    }
    let mut refused = EditResponse {
        revision: at.number(),
        remove_refusals,
        withdraw_refusals: std::mem::take(&mut withdrawals.refusals),
        expect_refusals,
        ..EditResponse::default()
    };

    let mut solver = check::solver_for(transaction, at, lines.iter().flatten().collect()).await?;
    let planning =
        |view: &mut View| batch::plan(view.allowing_breaking(request.allow_breaking), &removals, &lines);
    let (plan, refusals) = match solver.solve(transaction, planning).await? {
        Ok(plan) => {
            let mut found = refusals::of_unseen_opposites(&plan, &request.add);
            found.extend(refusals::of_broken_lines(transaction, at, &plan).await?);
            (plan, found)
        }
        Err(found) => (Plan::default(), found),
    };
    for refusal in refusals {
        let (list, index) = match refusal.cause {
            Cause::Addition(index) => (&mut refused.add_refusals, index),
            Cause::Removal(index) => {
                protect_core(transaction, at, &removals[index..=index]).await?;
                let handle = handle_number(&removals[index]);
                match request.remove.iter().position(|asked| signed(*asked) == handle) {
                    Some(place) => (&mut refused.remove_refusals, place),
                    None => (&mut refused.withdraw_refusals, withdrawals.place_of(handle)),
                }
            }
        };
        list.push(check::refusal(index, &refusal));
    }
    let EditResponse { add_refusals, remove_refusals, withdraw_refusals, expect_refusals, .. } = &refused;
    if [add_refusals, remove_refusals, withdraw_refusals, expect_refusals].iter().any(|list| !list.is_empty())
    {
        return Ok(refused.into());
    }

    protect_core(transaction, at, &plan.removed).await?;
    sentexes::end(transaction, at.next(), &plan).await?;
    let removed = handle_numbers(&plan.removed);
    ledger.counts.evidence_withdrawn =
        withdrawals::withdraw(transaction, at.next(), &withdrawals.ids, &removed).await?;
    let writes = ledger.enter(transaction, &plan, offered, &solver.fetched).await?;
    Ok(pipelined(writes.store(transaction), ledger.close(transaction, actor, &request.note)).await?.1)
}

/// Refuses an edit that is too large, or that speaks for someone whom the caller may not speak for.
fn admit(caller: &Caller, request: &EditRequest) -> Result<()> {
    validate::count("items", request.add.len() + request.remove.len() + request.withdraw.len(), BATCH_LINES)?;
    limits::admit(request.add.iter().map(|addition| addition.line.as_str())).map_err(Error::too_large)?;
    validate::count("expected lines", request.expect.len(), BATCH_LINES)?;
    validate::text("the note", &request.note, validate::NOTE_BYTES)?;
    let is_anothers = |addition: &Addition| {
        !addition.actor.is_empty() && addition.actor != caller.subject || !addition.inherits.is_empty()
    };
    if !caller.delegate && request.add.iter().any(is_anothers) {
        let message =
            "only the review worker may store a line in another's name; leave `actor` and `inherits` empty";
        return Err(Error::new(Reason::NotADelegate, message));
    }
    Ok(())
}

/// Gives each addition's parsed line, and its evidence.
fn read_additions(additions: &[Addition], actor: &str) -> Result<(Vec<ParsedLine>, Vec<Evidence>)> {
    let read = |addition: &Addition| {
        let line = Line::parse(&addition.line);
        evidence::offered(addition, line.as_ref().ok(), actor).map(|piece| (line, piece))
    };
    additions.iter().map(read).collect()
}

/// Gives the sentexes that the withdrawals leave with no evidence, and that the additions do not renew.
async fn unsupported(
    transaction: &Transaction<'_>,
    at: Snapshot,
    withdrawals: &mut Withdrawals,
    lines: &[ParsedLine],
) -> Result<Vec<Arc<Sentex>>> {
    let mut unsupported = withdrawals.left_unsupported(transaction, at).await?;
    if unsupported.is_empty() {
        return Ok(unsupported);
    }
    let mut sentences = Vec::new();
    for line in lines.iter().flatten() {
        if let (Ok(sentence), Ok(period)) = (Sentence::parse(&line.sentence), line.period()) {
            sentences.push((sentence, &line.context, period));
        }
    }
    let twins = |view: &mut View| {
        let twins =
            sentences.iter().flat_map(|(sentence, context, period)| view.twins(sentence, context, *period));
        twins.map(|twin| twin.handle).collect()
    };
    let supported_again: HashSet<_> = at.solve(transaction, twins).await?;
    unsupported.retain(|sentex| !supported_again.contains(&sentex.handle));
    withdrawals.guard(&unsupported);
    Ok(unsupported)
}

/// Refuses to remove any of the core vocabulary, which is the first revision. Without it no context is known,
/// and an export would not load as it was.
async fn protect_core(transaction: &Transaction<'_>, at: Snapshot, removed: &[Arc<Sentex>]) -> Result<()> {
    let handles = handle_numbers(removed);
    let select = "select handle from sentexes where kb = $1 and handle = any($2) and added = 1 limit 1";
    if !handles.is_empty()
        && let Some(core) = transaction.query_opt(select, &[&at.kb, &handles]).await?
    {
        let handle: i64 = core.get(0);
        let message =
            format!("#{handle} is part of the core vocabulary, which cannot be removed; leave it out");
        return Err(Error::new(Reason::CoreVocabulary, message));
    }
    Ok(())
}
