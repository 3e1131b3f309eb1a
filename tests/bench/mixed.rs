//! The 99th percentile of narrow reads during a load of another knowledge base, over that beside a plain `COPY`.

use std::time::Duration;

use lectern_api::kb::*;
use lectern_testkit::{Asker, World};

use crate::figures::{compare, milliseconds, percentile, timed};
use crate::scale::{round_count, scaled};
use crate::site::{KB, Site, request_id};
use crate::twins::Twins;

const OTHER: &str = "other";
const ROUNDS: usize = 5;
const LINES_EACH: usize = 100_000;
/// Between one read's answer and the next read.
const PAUSE: Duration = Duration::from_millis(2);

async fn read(site: &Site, asker: &mut Asker) {
    let (mut client, kb, context) = (site.fleet.kb.clone(), KB.to_owned(), asker.context());
    match asker.rng.u8(..4) {
        0 => {
            let request = GetCommentRequest { kb, context, term: asker.kind(), ..Default::default() };
            client.get_comment(request).await.map(drop)
        }
        1 => {
            let request =
                GetArgConstraintsRequest { kb, context, predicate: asker.predicate(), ..Default::default() };
            client.get_arg_constraints(request).await.map(drop)
        }
        2 => {
            let request = GetGenlClosureRequest { kb, context, term: asker.kind(), ..Default::default() };
            client.get_genl_closure(request).await.map(drop)
        }
        _ => {
            let request = ResolveNamesRequest { kb, spellings: asker.terms(3), ..Default::default() };
            client.resolve_names(request).await.map(drop)
        }
    }
    .unwrap();
}

/// The milliseconds of each read that is made while the work lasts.
async fn reads_beside<T>(site: &Site, work: impl Future<Output = T>) -> (Vec<f64>, T) {
    let (mut asker, mut times) = (site.asker(), Vec::new());
    let reading = async {
        loop {
            times.push(milliseconds(timed(read(site, &mut asker)).await));
            tokio::time::sleep(PAUSE).await;
        }
    };
    tokio::select! {
        done = work => (times, done),
        () = reading => unreachable!(),
    }
}

pub async fn ratio(site: &Site) -> f64 {
    let request = CreateKnowledgeBaseRequest { kb: OTHER.into(), request_id: request_id() };
    site.fleet.kb.clone().create_knowledge_base(request).await.unwrap();
    let (mut twins, mut lines) =
        (Twins::create(&site.fleet.database).await, World::new(2, ROUNDS * LINES_EACH).lines());
    let mut rounds = Vec::new();
    for _ in 0..round_count(ROUNDS) {
        site.write("part.kb", lines.by_ref().take(scaled(LINES_EACH, 2000)));
        twins.checkpoint().await;
        let (beside_load, _) = reads_beside(site, site.load(OTHER, "part.kb")).await;
        let rows = twins.take().await;
        twins.checkpoint().await;
        // On a task of its own, so that feeding it does not hold up the reads' timing.
        let copying = tokio::spawn(async move { (twins.copy(rows).await, twins).1 });
        let (beside_copy, returned) = reads_beside(site, copying).await;
        twins = returned.unwrap();
        rounds.push([beside_load, beside_copy]);
    }
    twins.remove().await;
    let mut compare_at = |hundredths| {
        let each = rounds.iter_mut().map(|round| round.each_mut().map(|times| percentile(times, hundredths)));
        let what = format!("milliseconds for a read, the {hundredths}th percentile");
        compare(&what, ["beside a load", "beside COPY"], &Vec::from_iter(each))
    };
    compare_at(50);
    compare_at(99)
}
