//! Loads and edits in a knowledge base that has a thousand more rules, beside the same in one that has not.

use lectern_api::kb::{Addition, EditRequest};

use super::university::Universities;
use super::{line, sentence, vocabulary};
use crate::figures::{compare, milliseconds, timed};
use crate::scale::{round_count, scaled};
use crate::site::{KB, SMALLEST, Site, request_id};

const LOADS: usize = 40;
const EDITS: usize = 1000;

/// Each rule reads the relations that the facts have, and half of them conclude such a relation too.
fn rule(number: usize) -> String {
    let conditions = format!("(takesCourse ?x ?y) (memberOf ?x Department{number})");
    let conclusion =
        if number.is_multiple_of(2) { "(assists ?x ?y)".into() } else { format!("(cohort_{number} ?x)") };
    line(format!("(implies (and {conditions}) {conclusion})"))
}

/// Times some work at each site. Which goes first changes from round to round.
async fn in_turn(sites: &[Site; 2], round: usize, work: impl AsyncFn(&Site)) -> [f64; 2] {
    let mut times = [0.0; 2];
    for side in [round % 2, 1 - round % 2] {
        times[side] = milliseconds(timed(work(&sites[side])).await);
    }
    times
}

pub async fn beside_rules(size: usize) {
    // In one database, the newer knowledge base would load a tenth faster, since its rows go at the ends of indexes.
    let sites = [Site::empty(SMALLEST).await, Site::empty(SMALLEST).await];
    for site in &sites {
        site.write("vocabulary.kb", vocabulary().into_iter());
        site.load(KB, "vocabulary.kb").await;
    }
    sites[0].write("rules.kb", (0..scaled(1000, 10)).map(rule));
    sites[0].load(KB, "rules.kb").await;

    let mut lines = Vec::from_iter(Universities::with(size).facts.iter().map(sentence).map(line));
    let edited = lines.split_off(lines.len() - round_count(EDITS));
    let (mut loads, mut edits) = (Vec::new(), Vec::new());
    for (round, part) in lines.chunks(lines.len().div_ceil(round_count(LOADS))).enumerate() {
        for site in &sites {
            site.write("part.kb", part.iter().cloned());
        }
        loads.push(
            in_turn(&sites, round, async |site| {
                site.load(KB, "part.kb").await;
            })
            .await,
        );
    }
    for site in &sites {
        site.settle().await;
    }
    for (round, line) in edited.iter().enumerate() {
        let edit = async |site: &Site| {
            let add = vec![Addition { line: line.clone(), ..Addition::default() }];
            let request =
                EditRequest { kb: KB.into(), request_id: request_id(), add, ..EditRequest::default() };
            assert!(site.fleet.kb.clone().edit(request).await.unwrap().into_inner().stored);
        };
        edits.push(in_turn(&sites, round, edit).await);
    }
    for (what, rounds) in [("a load", loads), ("an edit", edits)] {
        let ratio = compare(&format!("milliseconds for {what}"), ["with the rules", "without"], &rounds);
        println!("{what} takes {ratio:.3} times as long with the rules");
    }
}
