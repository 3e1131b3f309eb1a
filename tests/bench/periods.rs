//! The time to read a fact at a date: with 1,000 periods over that with 10. It gives the worst of three kinds of fact.

use lectern_api::kb::FindRequest;
use lectern_api::logic::Time;

use crate::figures::{compare, milliseconds, timed};
use crate::scale::{round_count, scaled};
use crate::site::{KB, SMALLEST, Site};

const ROUNDS: usize = 500;
const UNTIMED_ROUNDS: usize = 50;
/// Each kind's name, its line for one turn of one team, and its query.
const KINDS: [[&str; 3]; 3] = [
    ["one fact, again and again", "(leads Ann TEAM)", "(leads Ann TEAM)"],
    ["another holder each time", "(memberOf MemberTURN TEAM)", "(memberOf ?who TEAM)"],
    ["a type, again and again", "(company TEAMFirm)", "(company TEAMFirm)"],
];

/// Both teams' turns fill the same months, so that both are asked about as many different dates.
fn months() -> usize {
    scaled(1000, 30)
}

fn month(number: usize) -> String {
    format!("{}-{:02}", 1900 + number / 12, number % 12 + 1)
}

async fn read(site: &Site, pattern: &str, count: usize, rng: &mut fastrand::Rng) {
    let request = FindRequest {
        kb: KB.into(),
        pattern: pattern.replace("TEAM", &format!("Team{count}")),
        time: Some(Time { at: format!("{}-15", month(rng.usize(..months()))), ..Time::default() }),
        ..FindRequest::default()
    };
    let answers = site.fleet.kb.clone().find(request).await.unwrap().into_inner().answers;
    assert!(matches!(&answers[..], [only] if only.sentexes.len() == 1 && !only.uncertain), "{answers:#?}");
}

pub async fn ratio() -> f64 {
    let (counts, site) = ([months(), 10], Site::empty(SMALLEST).await);
    let line = |sentence: &str, count: usize, turn: usize| {
        let sentence = sentence.replace("TEAM", &format!("Team{count}")).replace("TURN", &turn.to_string());
        let length = months() / count;
        let (first, last) = (month(turn * length), month((turn + 1) * length - 1));
        format!(r#"[{sentence} DefaultContext {{:from "{first}-10" :until "{last}-20"}}]"#)
    };
    let of_kind = |sentence| {
        counts.into_iter().flat_map(move |count| (0..count).map(move |turn| line(sentence, count, turn)))
    };
    site.write("periods.kb", KINDS.into_iter().flat_map(|[_, sentence, _]| of_kind(sentence)));
    site.load(KB, "periods.kb").await;
    site.settle().await;
    let (mut worst, mut rng) = (0.0_f64, fastrand::Rng::with_seed(1));
    for [kind, _, pattern] in KINDS {
        let mut rounds = Vec::new();
        for _ in 0..round_count(UNTIMED_ROUNDS) + round_count(ROUNDS) {
            let many = timed(read(&site, pattern, counts[0], &mut rng)).await;
            rounds.push([many, timed(read(&site, pattern, counts[1], &mut rng)).await].map(milliseconds));
        }
        let [many, few] = counts.map(|count| format!("{count} periods"));
        worst = worst.max(compare(
            &format!("milliseconds for {kind}"),
            [&many, &few],
            &rounds[round_count(UNTIMED_ROUNDS)..],
        ));
    }
    worst
}
