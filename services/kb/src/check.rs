//! Running the critic without storing anything: on proposed lines, and on stored ones.

use std::sync::Arc;

use lectern_api::BATCH_LINES;
use lectern_api::kb::{
    AuditRequest, AuditResponse, CheckMode, CheckRequest, CheckResponse, Expectation, Finding, Refusal,
};
use lectern_api::logic::{Problem, VerdictRow};
use lectern_logic::consequences::Cause;
use lectern_logic::lookup::{Sentex, View};
use lectern_logic::problem::Kind;
use lectern_logic::verdict::{self, Company, Entry};
use lectern_logic::{Line, batch, critic, limits, prefetch, query};
use lectern_runtime::KbRevision;
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{GenericClient, TracedClient};
use lectern_runtime::{Error, Result, validate};

use crate::Kb;
use crate::store::{Snapshot, Solver, handle_number};

/// A check of no more than this waits for no larger one.
const FEW_VALUES: usize = 20_000;

pub fn unknown_handle(index: usize, message: String) -> Refusal {
    let problem = Problem { r#type: Kind::UnknownHandle.as_str().into(), message, causes: Vec::new() };
    Refusal { index: index as u32, problem: Some(problem), already_stored: false }
}

pub fn refusal(index: usize, refused: &batch::Refusal) -> Refusal {
    Refusal {
        index: index as u32,
        problem: Some((&refused.problem).into()),
        already_stored: refused.already_stored,
    }
}

/// A solver that has what the check of these lines is likely to need.
pub async fn foreseeing(
    client: &TracedClient<impl GenericClient>,
    at: Snapshot,
    lines: Vec<&Line>,
) -> Result<Solver> {
    let mut solver = at.solver();
    solver.prefetch(client, |view| prefetch::ask_for_lines(view, lines.iter().copied())).await?;
    Ok(solver)
}

/// The sentexes that a batch takes out, and a refusal for each handle that names none.
pub async fn removals(
    client: &TracedClient<impl GenericClient>,
    at: Snapshot,
    handles: &[u64],
) -> Result<(Vec<Arc<Sentex>>, Vec<Refusal>)> {
    let found = at.requested(client, handles).await?;
    let missing = found.iter().enumerate().filter(|(_, sentex)| sentex.is_none());
    let refusals = missing
        .map(|(index, _)| {
            unknown_handle(
                index,
                format!("no sentex has the handle {}; it may have been removed", handles[index]),
            )
        })
        .collect();
    Ok((found.into_iter().flatten().collect(), refusals))
}

/// A refusal for each expected line that has gone or changed. It may have been read alone, or for all its twins.
pub async fn unmet(
    client: &TracedClient<impl GenericClient>,
    at: Snapshot,
    expected: &[Expectation],
) -> Result<Vec<Refusal>> {
    let found = at.requested(client, &Vec::from_iter(expected.iter().map(|line| line.handle))).await?;
    let refusal =
        |view: &View, (index, (expected, stored)): (usize, (&Expectation, &Option<Arc<Sentex>>))| {
            let is_expected = |line: &Sentex| Line::parse(&expected.line) == Ok(line.line());
            let now = match stored {
                Some(stored) if is_expected(stored) => return None,
                Some(stored)
                    if Sentex::shown_for(&view.twins(&stored.sentence, &stored.context))
                        .is_some_and(|shown| is_expected(&shown)) =>
                {
                    return None;
                }
                Some(stored) => format!("is now {}", stored.line()),
                None => "has been removed".into(),
            };
            let message = format!(
                "#{} was {} and {now}; propose the change again from the lines as they are",
                expected.handle, expected.line
            );
            Some(Refusal {
                index: index as u32,
                problem: Some((&Kind::Changed.because(message)).into()),
                already_stored: false,
            })
        };
    at.solve(client, |view| {
        expected.iter().zip(&found).enumerate().filter_map(|pair| refusal(view, pair)).collect()
    })
    .await
}

/// A row's message, with a gloss on each shape if that is wanted.
fn graded(view: &View, row: &verdict::Row, sent: &str, with_glosses: bool) -> VerdictRow {
    let mut message = VerdictRow::new(row, sent);
    if let Some(line) = row.line.as_ref().filter(|_| with_glosses) {
        for (shape, sentence) in message.shapes.iter_mut().zip(&row.shapes) {
            shape.gloss = query::gloss(view, &line.context, sentence).unwrap_or_default();
        }
    }
    message
}

pub async fn check(kb: &Kb, request: CheckRequest) -> Result<CheckResponse> {
    validate::count("lines", request.lines.len() + request.remove.len(), BATCH_LINES)?;
    let values =
        limits::weigh(request.lines.iter().map(|sent| sent.line.as_str())).map_err(Error::too_large)?;
    let company = match validate::known("mode", request.mode)? {
        CheckMode::Unspecified | CheckMode::Batch => Company::Written,
        CheckMode::Chosen => Company::Chosen,
        CheckMode::Each => Company::Alone,
    };
    let entries = request.lines.iter().map(|sent| Entry {
        line: Line::parse(&sent.line),
        pick: sent.pick.map(|pick| pick.max(0) as usize),
    });
    let _room = match values > FEW_VALUES {
        true => kb.checked_values.acquire_many(values as u32).await.ok(),
        false => None,
    };
    let (connection, at) = kb.newest(&request.kb, request.min_revision).await?;
    // Parsed lines are many times as large, so those that wait stay as text.
    let entries: Vec<_> = entries.collect();
    let (removed, mut remove_refusals) = removals(&connection, at, &request.remove).await?;
    let mut solver =
        foreseeing(&connection, at, entries.iter().flat_map(|entry| &entry.line).collect()).await?;
    let judged = solver
        .solve(&connection, |view| {
            verdict::judge(view.allowing_breaking(request.allow_breaking), &removed, &entries, company)
        })
        .await?;
    for refused in &judged.refused_removals {
        let Cause::Removal(index) = refused.cause else { continue };
        let handle = handle_number(&removed[index]) as u64;
        let place = request.remove.iter().position(|asked| *asked == handle);
        remove_refusals.extend(place.map(|place| refusal(place, refused)));
    }
    let rows: Vec<_> = solver
        .solve(&connection, |view| {
            judged
                .rows
                .iter()
                .zip(&request.lines)
                .map(|(row, sent)| graded(view, row, &sent.line, request.with_glosses))
                .collect()
        })
        .await?;
    Ok(CheckResponse {
        summary: Some(rows.iter().map(VerdictRow::verdict).collect()),
        rows,
        remove_refusals,
        revision: at.number(),
    })
}

pub async fn audit(kb: &Kb, request: AuditRequest) -> Result<AuditResponse> {
    let (connection, at) = kb.newest(&request.kb, request.min_revision).await?;
    let page = Page::<(KbRevision, i64)>::new(request.page_size, &request.page_token, ("audit", at.kb))?;
    let (revision, after) = page.cursor.unzip();
    let at = at.rewound(revision);
    let mut lines = at.scan(&connection, None, after.unwrap_or(0), page.limit()).await?;
    let more = lines.len() > page.size;
    lines.truncate(page.size);
    let problems: Vec<_> =
        at.solve(&connection, |view| lines.iter().map(|line| critic::audit(view, line)).collect()).await?;
    let finding = |(line, problem): (&Arc<Sentex>, &Option<_>)| {
        Some(Finding { sentex: Some((&**line).into()), problem: Some(Problem::from(problem.as_ref()?)) })
    };
    Ok(AuditResponse {
        findings: lines.iter().zip(&problems).filter_map(finding).collect(),
        checked: lines.len() as u32,
        next_page_token: lines
            .last()
            .filter(|_| more)
            .map(|last| page.token(&(at.revision, handle_number(last))))
            .unwrap_or_default(),
        revision: at.number(),
    })
}
