//! The limits of the language, which are a line's verdict and no error, and those on work.

use lectern_testkit::Fleet;
use serde_json::{Value, json};

use super::{KIB, fleet, letters, list, try_limit};
use crate::request_id;

fn in_default(sentence: String) -> Value {
    json!({"line": format!("[{sentence} DefaultContext]")})
}

fn rule(conditions: impl Iterator<Item = String>) -> Vec<String> {
    vec![format!("(implies (and {}) (q ?x))", String::from_iter(conditions))]
}

#[tokio::test]
async fn of_a_line() {
    type Sentences = fn(usize) -> Vec<String>;
    let limits: [(&str, usize, Sentences); 6] = [
        ("a line", 64 * KIB, |size| vec![format!("(p A \"{}\")", letters(size - 25))]),
        ("brackets", 32, |size| vec![format!("(p {}A{}", "(f ".repeat(size - 2), ")".repeat(size - 1))]),
        ("a name", 200, |size| vec![format!("(p A{})", letters(size - 1))]),
        ("literals", 64, |size| rule((1..size).map(|number| format!("(p{number} ?x)")))),
        ("variables", 256, |size| rule([format!("(p{})", " ?x".repeat(size - 1))].into_iter())),
        ("merged names", 32, |size| (1..size).map(|number| format!("(sameAs A A{number})")).collect()),
    ];
    let fleet = fleet().await;
    for (what, limit, sentences) in limits {
        try_limit(&fleet, what, limit, async |size| {
            let lines = Value::from_iter(sentences(size).into_iter().map(in_default));
            let rows = fleet.json.messages("kb.Check", json!({"lines": lines})).await.unwrap().remove(0);
            let rows = rows.transcode_to::<lectern_api::kb::CheckResponse>().unwrap().rows;
            rows.into_iter().flat_map(|row| row.problems).try_for_each(|problem| Err(problem.message))
        })
        .await;
    }
}

async fn store(fleet: &Fleet, count: usize, sentence: impl Fn(usize) -> String) {
    let edit = json!({"requestId": request_id(), "add": list(count, |number| in_default(sentence(number)))});
    assert_eq!(fleet.json.ok("kb.Edit", edit).await["stored"], true);
}

/// The figures themselves are tried in the logic crate, since no request takes an exact number of steps.
#[tokio::test]
async fn of_work() {
    let fleet = fleet().await;
    for (kind, count) in [("few", 600), ("many", 660)] {
        store(&fleet, count, |number| format!("({kind} P{number})")).await;
    }
    try_limit(&fleet, "a query's steps", 4_000_000, async |size| {
        let kind = if size > 4_000_000 { "many" } else { "few" };
        let found = fleet
            .json
            .messages(
                "kb.Find",
                json!({"pattern": format!("(and ({kind} ?a) ({kind} ?b))"), "everyContext": true}),
            )
            .await;
        found.map(drop).map_err(|status| status.message().into())
    })
    .await;
}

#[tokio::test]
async fn a_page_and_a_list_are_cut_and_say_so() {
    let fleet = fleet().await;
    store(&fleet, 2001, |number| format!("(genl t{number} top)")).await;
    let page = fleet.json.ok("kb.ListTerms", json!({"pageSize": 1001})).await;
    assert_eq!((page["terms"].as_array().unwrap().len(), page["nextPageToken"].is_string()), (1000, true));
    let below = json!({"term": "top", "direction": "DIRECTION_DOWN", "cap": 2001});
    let terms = &fleet.json.ok("kb.GetGenlClosure", below).await["terms"];
    assert_eq!((terms["items"].as_array().unwrap().len(), &terms["cut"]), (2000, &json!(true)));
    store(&fleet, 30, |number| format!("(motto Club \"{number}{}\")", letters(60 * KIB))).await;
    let page = fleet.json.ok("kb.ListSentexes", json!({"term": "Club"})).await;
    assert!(page.to_string().len() < 4 * KIB * KIB && page["nextPageToken"].is_string());
}
