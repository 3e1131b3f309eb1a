//! The time of a narrow read as JSON, through a gateway in a process of its own, over that of the same read by gRPC.

use lectern_api::kb::FindRequest;
use serde_json::{Value, json};

use crate::figures::{compare, milliseconds, timed};
use crate::scale::round_count;
use crate::site::{KB, Site};

const ROUNDS: usize = 2000;
/// For connections to be opened, statements prepared and declarations remembered.
const UNTIMED_ROUNDS: usize = 500;
/// The stored facts that are asked about.
const FACTS: usize = 200;

pub async fn ratio(site: &Site) -> f64 {
    let (_gateway, address) =
        site.fleet.lectern.start(&["serve", "gateway", "--listen", "127.0.0.1:0"]).await;
    let (client, url) = (lectern_testkit::client(), format!("{address}/lectern.kb.v1.KbService/Find"));
    let by_grpc = async |pattern: &str| {
        let request =
            FindRequest { kb: KB.into(), pattern: pattern.into(), every_context: true, ..Default::default() };
        assert_ne!(site.fleet.kb.clone().find(request).await.unwrap().into_inner().answers, []);
    };
    let as_json = async |pattern: &str| {
        let request = json!({"kb": KB, "pattern": pattern, "everyContext": true});
        let sent = client.post(&url).bearer_auth(&site.fleet.json.token).json(&request).send().await.unwrap();
        let answer: Value = sent.json().await.unwrap();
        assert!(answer["answers"][0].is_object(), "{answer}");
    };
    let (patterns, mut rounds) = (patterns(site), Vec::new());
    for (round, pattern) in
        patterns.iter().cycle().take(round_count(UNTIMED_ROUNDS) + round_count(ROUNDS)).enumerate()
    {
        // Whichever goes second finds its pages in the processor's cache, so they take turns.
        let is_json_first = (round + round / patterns.len()).is_multiple_of(2);
        let before = if is_json_first { Some(timed(as_json(pattern)).await) } else { None };
        let grpc = timed(by_grpc(pattern)).await;
        let json = match before {
            Some(time) => time,
            None => timed(as_json(pattern)).await,
        };
        rounds.push([json, grpc].map(milliseconds));
    }
    compare(
        "milliseconds for one thing's values of one relation",
        ["JSON", "gRPC"],
        &rounds[round_count(UNTIMED_ROUNDS)..],
    )
}

/// Gives patterns such as `(relation Thing ?value)`, each of which a stored fact answers.
fn patterns(site: &Site) -> Vec<String> {
    let pattern = |line: String| {
        let (sentence, _) = line.strip_prefix("[(")?.split_once(')')?;
        let [relation, first, _] = Vec::from_iter(sentence.split(' '))[..] else { return None };
        (!sentence.contains(['(', '"']) && first.starts_with(char::is_uppercase))
            .then(|| format!("({relation} {first} ?value)"))
    };
    // The vocabulary comes first.
    site.world.lines().skip(site.world.size * 2 / 3).filter_map(pattern).take(FACTS).collect()
}
