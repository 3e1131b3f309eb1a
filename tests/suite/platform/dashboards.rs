//! The dashboard's queries and the alerts, on a real Prometheus that scrapes a real run.

use std::collections::{BTreeMap, BTreeSet};

use lectern_api::logic::VerdictCounts;
use lectern_api::reviewer::{CreateProposalRequest, ListCountsRequest, ProposedLine};
use lectern_testkit::{Fleet, Lectern, Pages, Reply, Running, ScriptedModel, eventually, free_port, staff};
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use tokio::process::Command;

use super::{in_checkout, items, text};
use crate::{LECTERN, PEOPLE, request_id};

struct Prometheus {
    api: Pages,
    _running: Running,
}

impl Prometheus {
    /// It scrapes every role that has been started.
    async fn start(lectern: &Lectern) -> Self {
        let log =
            Vec::from_iter(lectern.log().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        let targets = Vec::from_iter(log.iter().filter_map(|line| line["address"].as_str()));
        let settings = json!({
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "rule_files": [in_checkout("deploy/dashboards/alerts.yml")],
            "scrape_configs": [{"job_name": "lectern", "static_configs": [{"targets": targets}]}],
        });
        lectern.write("prometheus.yml", settings.to_string());
        let (address, mut command) = (format!("127.0.0.1:{}", free_port()), Command::new("prometheus"));
        command.current_dir(lectern.folder()).args(["--web.listen-address", &address]);
        let _running = Running::logging(&mut command, &lectern.folder().join("prometheus.log"));
        let api = Pages::new(&format!("http://{address}"), "");
        api.comes_to("/-/ready", 200).await;
        Self { api, _running }
    }

    async fn ask(&self, path: &str, query: &str) -> Value {
        let escaped = String::from_iter(query.bytes().map(|byte| format!("%{byte:02X}")));
        let page = self.api.get(&format!("/api/v1/{path}?query={escaped}")).await;
        assert_eq!(page.status, 200, "{query}: {}", page.text);
        serde_json::from_str::<Value>(&page.text).unwrap()["data"].take()
    }

    /// The figures that are not zero, by one of their labels, with the dashboard's variables as it opens.
    async fn figures(&self, query: &str, label: &str) -> BTreeMap<String, f64> {
        let query = query.replace("$kb", ".*").replace("$model", ".*").replace("$__rate_interval", "10m");
        let found = self.ask("query", &query).await;
        let figures = items(&found["result"]).map(|series| {
            let name = series["metric"][label].as_str().unwrap_or_default().to_owned();
            (name, text(&series["value"][1]).parse::<f64>().unwrap())
        });
        figures.filter(|(_, figure)| *figure > 0.0).collect()
    }
}

fn by_verdict<'a>(all: impl Iterator<Item = &'a VerdictCounts>) -> BTreeMap<String, f64> {
    let mut sums = BTreeMap::new();
    for VerdictCounts { ok, coins, uncertain, refused } in all {
        for (verdict, count) in [("ok", ok), ("coins", coins), ("uncertain", uncertain), ("refused", refused)]
        {
            *sums.entry(verdict.into()).or_default() += f64::from(*count);
        }
    }
    sums.retain(|_, sum| *sum > 0.0);
    sums
}

fn script(sentence: &str, earlier: usize) -> Reply {
    match sentence {
        "Wait here." => Reply::Hang,
        _ if sentence.starts_with("Garble") => Reply::Text("no JSON".into()),
        _ if sentence.starts_with("Stumble") && earlier == 0 => Reply::Raw(500, json!({})),
        _ => ScriptedModel::plainly(sentence),
    }
}

/// Lines of every verdict but ok, most of them refused.
async fn propose(fleet: &Fleet, round: char) {
    let refused = (0..100).map(|number| format!("(worksFor Lone{round}{number})"));
    let lines = refused.chain([format!("(admires{round} Ada Bo)"), "(marriedTo person city)".into()]);
    let lines =
        lines.map(|line| ProposedLine { line: format!("[{line} DefaultContext]"), ..Default::default() });
    let request = CreateProposalRequest {
        kb: "default".into(),
        request_id: request_id(),
        lines: lines.collect(),
        ..Default::default()
    };
    fleet.reviewer.clone().create_proposal(request).await.unwrap();
}

/// Gives a dry run, a fault of each kind, and both decisions.
async fn work(lectern: &Lectern, web: &str, round: char) {
    let file = format!("{round}.md");
    let notes = format!(
        "Ada{round} works for Acme. Bo{round} works for Acme. Garble {round} now. Stumble {round} now."
    );
    lectern.write(&file, notes);
    lectern.run(&["read", &file, "--dry-run"]).await;
    lectern.run(&["read", &file]).await;
    for arguments in [&["review", "reject", "2"][..], &["review", "accept", "1"], &["review", "apply"]] {
        lectern.run(arguments).await.ok();
    }
    lectern.run(&["why", "999999"]).await.fails_with(&[]);
    Pages::new(web, "").get("/").await;
}

#[tokio::test]
#[ignore = "needs Prometheus, and an encoder at LECTERN_TEST_ENCODER"]
async fn every_query_and_alert_has_its_data_and_replicas_do_not_multiply_the_verdicts() {
    let (model, budget) = (ScriptedModel::start(script).await, "[kbs.default]\ndaily_tokens = 1_000_000");
    let mut fleet = Fleet::start(LECTERN, model, budget, |lectern| {
        staff::with_encoder(lectern)
            .with("LECTERN_ADMIN_LISTEN", "127.0.0.1:0")
            .with("LECTERN_LOG_FORMAT", "json")
    })
    .await;
    let lectern = fleet.lectern.clone();
    let token = lectern.run(&["token", "--service", "reviewer", "--hours", "1"]).await.ok();
    let _replica =
        lectern.with("LECTERN_TOKEN", token).start(&["serve", "reviewer", "--listen", "127.0.0.1:0"]).await;
    let _gateway = lectern.start(&["serve", "gateway", "--listen", "127.0.0.1:0"]).await;
    let (_web, web) = lectern.start(&["serve", "web", "--listen", "127.0.0.1:0"]).await;
    let _worker = fleet.worker(&[]).await;
    let prometheus = Prometheus::start(&lectern).await;
    lectern.write("people.kb", PEOPLE);
    lectern.run(&["load", "people.kb"]).await.ok();
    lectern.write("gold.jsonl", staff::gold(0..10));
    lectern.run(&["learn", "--gold", "gold.jsonl"]).await.ok();

    let dashboard = std::fs::read(in_checkout("deploy/dashboards/lectern.json")).unwrap();
    let dashboard: Value = serde_json::from_slice(&dashboard).unwrap();
    let queries = Vec::from_iter(items(&dashboard["panels"]).flat_map(|panel| {
        items(&panel["targets"]).map(|target| (text(&panel["title"]), text(&target["expr"])))
    }));
    let shown = async |title| {
        prometheus.figures(queries.iter().find(|own| own.0 == title).unwrap().1, "verdict").await
    };
    for round in ['a', 'b'] {
        work(&lectern, &web, round).await;
        propose(&fleet, round).await;
        let rounds = if round == 'a' { 1.0 } else { 2.0 };
        let open = [("refused", 100.0), ("coins", 1.0), ("uncertain", 1.0)];
        let open = BTreeMap::from(open.map(|(verdict, count)| (verdict.to_owned(), count * rounds)));
        eventually("the open rows were shown", async || shown("Open rows by current verdict").await == open)
            .await;
        let request = ListCountsRequest { kb: "default".into(), ..Default::default() };
        let counts = fleet.reviewer.list_counts(request).await.unwrap().into_inner().counts;
        let first = by_verdict(counts.iter().flat_map(|day| &day.verdicts));
        assert_eq!((first.len(), first["ok"]), (4, 2.0 * rounds));
        eventually("the first verdicts were shown", async || shown("Rows by first verdict").await == first)
            .await;
        let scraped = format!("min(timestamp(lectern_ready)) - {}", jiff::Timestamp::now().as_second() + 1);
        eventually("every role was scraped again", async || {
            !prometheus.figures(&scraped, "").await.is_empty()
        })
        .await;
    }
    let replicas = prometheus.figures("count(count by (instance) (lectern_rows_total))", "").await;
    assert_eq!(replicas[""], 2.0);

    // Leaves work in both queues.
    fleet.review_worker.signal(Signal::SIGKILL);
    propose(&fleet, 'c').await;
    fleet.put(["one", "two", "three"].map(|id| (id.into(), "Wait here.".into()))).await.unwrap();
    assert!(queries.len() > 20);
    for (title, query) in &queries {
        let what = format!("{title:?} had a figure from {query}");
        eventually(&what, async || !prometheus.figures(query, "").await.is_empty()).await;
    }

    for released in include_str!("../../released/metrics.txt").lines() {
        let (metric, labels) = released.split_once(' ').unwrap_or((released, ""));
        let labels = String::from_iter(labels.split_whitespace().map(|label| format!("{label}!=\"\",")));
        let query = format!("count({metric}{{{labels}}})");
        eventually(&format!("{query} had a figure"), async || {
            !prometheus.figures(&query, "").await.is_empty()
        })
        .await;
    }

    let expected =
        BTreeSet::from(["LecternAbsent", "LecternManyRefused", "LecternTokenExpiring"].map(String::from));
    let raised = async || BTreeSet::from_iter(prometheus.figures("ALERTS", "alertname").await.into_keys());
    eventually("the alerts were raised", async || raised().await.is_superset(&expected)).await;
    let absent = prometheus.figures("ALERTS{alertname=\"LecternAbsent\"}", "role").await;
    assert_eq!(Vec::from_iter(absent.keys()), ["lectern-review-worker"]);
    let groups = prometheus.ask("rules", "").await;
    for rule in items(&groups["groups"]).flat_map(|group| items(&group["rules"])) {
        assert_eq!(rule["health"], "ok", "{rule}");
        // A misspelt metric would never raise its alert.
        let words =
            text(&rule["query"]).split(|character: char| !character.is_alphanumeric() && character != '_');
        for metric in words.filter(|word| word.starts_with("lectern_") || word.contains("_seconds_")) {
            assert!(!prometheus.figures(&format!("count({metric})"), "").await.is_empty(), "no {metric}");
        }
    }
}
