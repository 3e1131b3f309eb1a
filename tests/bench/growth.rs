//! The time for ten times the usual input over that for the usual, for the worst of six kinds of input.

use std::time::Duration;

use lectern_api::kb::{Addition, EditRequest};
use lectern_api::reviewer::{CreateProposalRequest, ProposedLine};

use crate::figures::{compare, milliseconds, timed};
use crate::flat;
use crate::scale::{round_count, scaled};
use crate::site::{KB, Site, request_id};

/// Graded, accepted and stored.
async fn proposal(site: &Site, rows: usize) {
    let (mut asker, desk) = (site.asker(), site.desk());
    let lines =
        (0..rows).map(|_| ProposedLine { line: asker.new_line(), ..ProposedLine::default() }).collect();
    let request =
        CreateProposalRequest { kb: KB.into(), request_id: request_id(), lines, ..Default::default() };
    let made =
        site.fleet.reviewer.clone().create_proposal(request).await.unwrap().into_inner().proposal.unwrap();
    let (graded, _) = desk.settled(made.id, Duration::MAX).await.unwrap();
    desk.accept_ok(request_id(), made.id, graded.version).await.unwrap();
    desk.apply(request_id(), made.id).await.unwrap();
    assert_eq!(desk.settled(made.id, Duration::MAX).await.unwrap().0.rows.unwrap().applied as usize, rows);
}

/// Stored, read and proposed.
async fn corpus(site: &Site, documents: usize) {
    let (mut asker, calls) = (site.asker(), site.fleet.model.call_count());
    site.fleet.put((0..documents).map(|_| (request_id(), asker.document(2)))).await.unwrap();
    site.fleet.lectern.run(&["jobs", "follow"]).await.ok();
    assert_eq!(site.fleet.model.call_count() - calls, documents * 2);
}

/// `DefaultContext` sees so many, itself included.
const DEFAULT_DEPTH: usize = 3;

fn context(depth: usize) -> String {
    if depth == DEFAULT_DEPTH { "DefaultContext".into() } else { format!("Depth{depth}Context") }
}

async fn add_contexts(site: &Site, deepest: usize) {
    let line = |depth| format!("[(genlContext {} {}) UniverseContext]", context(depth), context(depth - 1));
    let add = (DEFAULT_DEPTH + 1..=deepest)
        .map(|depth| Addition { line: line(depth), ..Addition::default() })
        .collect();
    let request = EditRequest { kb: KB.into(), request_id: request_id(), add, ..EditRequest::default() };
    assert!(site.fleet.kb.clone().edit(request).await.unwrap().into_inner().stored);
}

async fn tenfold(what: &str, usual: usize, rounds: usize, task: impl AsyncFn(usize)) -> f64 {
    let mut times = Vec::new();
    for _ in 0..round_count(rounds) {
        times.push([timed(task(usual * 10)).await, timed(task(usual)).await].map(milliseconds));
    }
    let sizes = [usual * 10, usual].map(|size| format!("at {size}"));
    compare(&format!("milliseconds by {what}"), [&sizes[0], &sizes[1]], &times)
}

pub async fn ratio(site: &Site) -> f64 {
    add_contexts(site, 50).await;
    let from_depth = async |depth| {
        flat::document_prompt(site, "", context(depth)).await;
        flat::verdicts(site, context(depth)).await;
    };
    let read = async |sentences| site.read(sentences).await;
    let ratios = [
        tenfold("a document's sentences", scaled(30, 3), 3, read).await,
        tenfold("a proposal's rows", scaled(100, 2), 5, async |rows| proposal(site, rows).await).await,
        tenfold("a selection's lines", 20, 21, async |lines| flat::selection_prompt(site, lines).await).await,
        tenfold("a corpus's documents", scaled(20, 1), 3, async |documents| corpus(site, documents).await)
            .await,
        tenfold("a context's depth", 5, 21, from_depth).await,
        // It comes last, since its rows stay open and would be graded again after each later edit.
        tenfold("a long document's sentences", scaled(5000, 5), 1, read).await,
    ];
    println!("the reader's worker: at most {:.0} MB", site.reader_worker.peak_megabytes());
    ratios.into_iter().fold(0.0, f64::max)
}
