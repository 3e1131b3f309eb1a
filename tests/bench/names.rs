//! The time to find candidates for a document's names: among a million individuals over that among 10,000.

use lectern_api::kb::{IdentifyNamesRequest, Sighting};
use lectern_logic::words::capitalised;

use crate::figures::{compare, milliseconds, timed};
use crate::scale::{round_count, scaled};
use crate::site::{KB, SMALLEST, Site};

const ROUNDS: usize = 200;
const UNTIMED_ROUNDS: usize = 10;
/// Of each kind: known, in another order, misspelled, and like no other.
const NAMES: usize = 5;

fn word(mut number: usize, syllables: usize) -> String {
    let all = "ka ri mo sen tal vi nor ba du le pra gos hi jun wel zo fa ther cy qui"
        .split(' ')
        .collect::<Vec<_>>();
    let mut letters = String::new();
    for _ in 0..syllables {
        letters += all[number % all.len()];
        number /= all.len();
    }
    capitalised(&letters)
}

/// There are 400 given names and 8,000 surnames, so that a large knowledge base has many of each.
fn person(number: usize) -> [String; 2] {
    let mixed = number * 1_000_003 % 3_200_000;
    [word(mixed % 400, 2), word(mixed / 400, 3)]
}

async fn filled(size: usize) -> Site {
    let site = Site::empty(SMALLEST).await;
    let lines = (0..size).map(|number| {
        format!("[(worksFor {} Firm{}) DefaultContext]", person(number).concat(), number % 100)
    });
    site.write("people.kb", lines);
    site.load(KB, "people.kb").await;
    site.settle().await;
    site
}

async fn identify(site: &Site, size: usize, rng: &mut fastrand::Rng) {
    let mut names = Vec::new();
    for _ in 0..NAMES {
        let [known, turned, misspelled] = [(); 3].map(|()| person(rng.usize(..size)));
        names.extend([
            known.join(" "),
            format!("{} {}", turned[1], turned[0]),
            format!("{}x", misspelled.join(" ")),
            format!("{} {}", word(rng.usize(..), 2), word(rng.usize(..), 5)),
        ]);
    }
    let names =
        names.into_iter().map(|words| Sighting { name: words.replace(' ', ""), words, aliases: Vec::new() });
    let request = IdentifyNamesRequest { kb: KB.into(), names: names.collect(), min_revision: 0 };
    let found = site.fleet.kb.clone().identify_names(request).await.unwrap().into_inner().identities;
    for kinds in found.chunks(4) {
        assert!(
            kinds[0].is_known() && !kinds[1].candidates.is_empty() && !kinds[2].candidates.is_empty(),
            "{kinds:#?}"
        );
    }
}

pub async fn ratio() -> f64 {
    let sizes = [scaled(1_000_000, 2000), scaled(10_000, 1000)];
    let (sites, mut rng) = ([filled(sizes[0]).await, filled(sizes[1]).await], fastrand::Rng::with_seed(1));
    let mut rounds = Vec::new();
    for _ in 0..round_count(UNTIMED_ROUNDS) + round_count(ROUNDS) {
        let large = timed(identify(&sites[0], sizes[0], &mut rng)).await;
        rounds.push([large, timed(identify(&sites[1], sizes[1], &mut rng)).await].map(milliseconds));
    }
    let [large, small] = sizes.map(|size| format!("among {size}"));
    compare("milliseconds for 20 names", [&large, &small], &rounds[round_count(UNTIMED_ROUNDS)..])
}
