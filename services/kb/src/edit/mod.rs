//! The one write path. An edit passes the critic inside the transaction that stores it.

mod evidence;
mod sentexes;
mod turns;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use lectern_api::BATCH_LINES;
use lectern_api::kb::{EditCounts, EditRequest, EditResponse, Refusal};
use lectern_logic::batch::{self, Plan};
use lectern_logic::lookup::{Handle, Sentex, View};
use lectern_logic::problem::Problem;
use lectern_logic::{Line, Sentence, name};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::parse_reference;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use tokio_postgres::Row;
use tonic::Code;
pub use turns::Turns;

use crate::store::{Snapshot, handle_number, knowledge_base};
use crate::{Kb, check};

pub async fn edit(kb: &Kb, caller: &Caller, request: EditRequest) -> Result<EditResponse> {
    validate::count("items", request.add.len() + request.remove.len() + request.withdraw.len(), BATCH_LINES)?;
    validate::count("expected lines", request.expect.len(), BATCH_LINES)?;
    validate::text("the note", &request.note, validate::NOTE_BYTES)?;
    if !caller.delegate
        && request.add.iter().any(|addition| !addition.actor.is_empty() && addition.actor != caller.subject)
    {
        let message = "only the review worker may store a line in another's name; leave `actor` empty";
        return Err(Error::new(Code::PermissionDenied, "NOT_A_DELEGATE", message));
    }
    let id = RequestId::new(&request.request_id, caller, &request)?;

    let _turn = kb.turns.wait(parse_reference(&request.kb)?.0).await;
    let mut connection = kb.writers.connection().await?;
    let transaction = connection.transaction().await?;
    let locked = knowledge_base(&transaction, &request.kb, true).await?;
    if let Some(first) = id.claim(&transaction, locked.get("id")).await? {
        return Ok(first);
    }
    let response = apply(&transaction, &locked, &caller.subject, &request).await?;
    let response = id.commit(transaction, locked.get("id"), response).await?;
    kb.edited.send_replace(());
    Ok(response)
}

/// Checks and writes an edit. `locked` is the knowledge base's row, which the transaction holds.
pub async fn apply(
    transaction: &Transaction<'_>,
    locked: &Row,
    actor: &str,
    request: &EditRequest,
) -> Result<EditResponse> {
    let at = Snapshot::of(locked);
    if let Some(expected) = request.expected_revision.filter(|expected| *expected != at.number()) {
        let message = format!(
            "the knowledge base is at revision {}, not {expected}; read it again and send a new edit",
            at.revision
        );
        return Err(Error::new(Code::Aborted, "REVISION_CHANGED", message));
    }
    let lines: Vec<_> = request.add.iter().map(|addition| Line::parse(&addition.line)).collect();
    let pieces = request
        .add
        .iter()
        .zip(&lines)
        .map(|(addition, line)| evidence::offered(addition, line.as_ref().ok(), actor));
    let pieces = pieces.collect::<Result<Vec<_>>>()?;
    let (removals, remove_refusals) = check::removals(transaction, at, &request.remove).await?;
    let mut withdrawals = evidence::Withdrawals::find(transaction, at, &request.withdraw).await?;
    let expect_refusals = check::unmet(transaction, at, &request.expect).await?;

    let planned = plan(transaction, at, removals, &mut withdrawals, &lines).await?;
    let plan = match planned {
        Ok(plan)
            if remove_refusals.is_empty()
                && withdrawals.refusals.is_empty()
                && expect_refusals.is_empty() =>
        {
            plan
        }
        planned => {
            let refusal = |refused: batch::Refusal| Refusal {
                index: refused.index as u32,
                problem: Some((&refused.problem).into()),
                already_stored: refused.already_stored,
            };
            let add_refusals = planned.err().into_iter().flatten().map(refusal).collect();
            let withdraw_refusals = withdrawals.refusals;
            return Ok(EditResponse {
                revision: at.number(),
                add_refusals,
                remove_refusals,
                withdraw_refusals,
                expect_refusals,
                ..EditResponse::default()
            });
        }
    };

    protect_core(transaction, at, &plan).await?;

    let next = Snapshot { revision: at.revision + 1, ..at };
    let new_handles: HashMap<_, _> = plan
        .created
        .iter()
        .map(|sentex| sentex.handle)
        .zip(locked.get::<_, i64>("last_handle") + 1..)
        .collect();
    let number = |handle: Handle| match handle {
        Handle::Stored(handle) => handle as i64,
        Handle::Added(_) => new_handles[&handle],
    };
    let handles: Vec<_> = plan.handles.iter().copied().map(number).collect();
    sentexes::write(transaction, next, &plan, number).await?;
    let removed: Vec<_> = plan.removed.iter().map(|sentex| handle_number(sentex)).collect();
    let counts = EditCounts {
        added: plan.created.len() as u32,
        removed: plan.removed.len() as u32,
        restated: plan.restated.len() as u32,
        evidence_withdrawn: evidence::withdraw(transaction, next, &withdrawals.ids, &removed).await?,
        evidence_added: evidence::add(transaction, next, locked, handles.iter().copied().zip(pieces)).await?,
    };
    let changed = counts != EditCounts::default();
    if changed {
        record_revision(transaction, next, actor, &request.note, &plan, counts).await?;
    }
    Ok(EditResponse {
        stored: true,
        revision: if changed { next } else { at }.number(),
        handles: handles.into_iter().map(|handle| handle as u64).collect(),
        counts: Some(counts),
        ..EditResponse::default()
    })
}

/// Plans the batch, removing too what its withdrawals leave with no evidence and its additions do not renew.
async fn plan(
    transaction: &Transaction<'_>,
    at: Snapshot,
    mut removals: Vec<Arc<Sentex>>,
    withdrawals: &mut evidence::Withdrawals,
    lines: &[Result<Line, Problem>],
) -> Result<Result<Plan, Vec<batch::Refusal>>> {
    let mut unsupported = withdrawals.left_unsupported(transaction, at).await?;
    if !unsupported.is_empty() {
        let sentences: Vec<_> = lines
            .iter()
            .flatten()
            .filter_map(|line| Some((Sentence::parse(&line.sentence).ok()?, &line.context)))
            .collect();
        let twins = |view: &mut View| {
            sentences
                .iter()
                .flat_map(|(sentence, context)| view.twins(sentence, context))
                .map(|twin| twin.handle)
                .collect()
        };
        let supported_again: HashSet<_> = at.solve(transaction, twins).await?;
        unsupported.retain(|sentex| !supported_again.contains(&sentex.handle));
        withdrawals.guard(&unsupported);
        removals.extend(unsupported);
    }
    at.solve(transaction, |view| batch::plan(view, &removals, lines)).await
}

/// The first revision is the core vocabulary. Without it no context is known, and an export would not load as it was.
async fn protect_core(transaction: &Transaction<'_>, at: Snapshot, plan: &Plan) -> Result<()> {
    let handles: Vec<_> = plan.removed.iter().map(|sentex| handle_number(sentex)).collect();
    let select = "select handle from sentexes where kb = $1 and handle = any($2) and added = 1 limit 1";
    if !handles.is_empty()
        && let Some(core) = transaction.query_opt(select, &[&at.kb, &handles]).await?
    {
        let message = format!(
            "#{} is part of the core vocabulary, which cannot be removed; leave it out",
            core.get::<_, i64>(0)
        );
        return Err(Error::precondition("CORE_VOCABULARY", message));
    }
    Ok(())
}

async fn record_revision(
    transaction: &Transaction<'_>,
    next: Snapshot,
    actor: &str,
    note: &str,
    plan: &Plan,
    counts: EditCounts,
) -> Result<()> {
    let rules = |sentexes: &[Arc<Sentex>]| {
        sentexes.iter().filter(|sentex| sentex.sentence.as_fact().is_none()).count() as i32
    };
    let record = "
        with counted as (
            update knowledge_bases set
                revision = $2, last_handle = last_handle + $5::integer, last_evidence = last_evidence + $8::integer,
                sentexes = sentexes + $5 - $6::integer, evidence = evidence + $8 - $9::integer, rules = rules + $10::integer,
                vocabulary = case when $11 then $2 else vocabulary end
            where id = $1 returning last_evidence)
        insert into revisions select $1, $2, clock_timestamp(), $3, $4, $5, $6, $7, $8, $9, last_evidence from counted";
    let [added, removed, restated, evidence_added, withdrawn] =
        [counts.added, counts.removed, counts.restated, counts.evidence_added, counts.evidence_withdrawn]
            .map(|count| count as i32);
    let more_rules = rules(&plan.created) - rules(&plan.removed);
    let mut facts = plan.created.iter().chain(&plan.removed).filter_map(|sentex| sentex.sentence.as_fact());
    let changes_vocabulary =
        facts.any(|fact| name::is_vocabulary(fact.head()) || fact.head() == name::WORKED_EXAMPLE);
    let statement = transaction.prepare_cached(record).await?;
    transaction
        .execute(
            &statement,
            &[
                &next.kb,
                &next.revision,
                &actor,
                &note,
                &added,
                &removed,
                &restated,
                &evidence_added,
                &withdrawn,
                &more_rules,
                &changes_vocabulary,
            ],
        )
        .await?;
    Ok(())
}
