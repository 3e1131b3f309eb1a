//! Each limit of docs/limits.md, at its figure and just past it, under a cap on memory and time.
#![cfg(target_os = "linux")]

mod calls;
mod files;
mod lines;

use std::time::{Duration, Instant};

use lectern_testkit::{Fleet, Reply, ScriptedModel};
use serde_json::{Value, json};

use crate::LECTERN;

const KIB: usize = 1024;
const MIB: usize = KIB * KIB;
/// What the pods in `deploy` may have.
const MEMORY_MEGABYTES: f64 = (1024 * MIB) as f64 / 1e6;
/// For a debug build on a busy machine.
const TIME: Duration = Duration::from_secs(300);

async fn fleet() -> Fleet {
    Fleet::start(LECTERN, ScriptedModel::start(|_, _| Reply::Facts(json!([]))).await, "", |lectern| lectern)
        .await
}

fn letters(count: usize) -> String {
    "a".repeat(count)
}

fn list<T: Into<Value>>(count: usize, item: impl Fn(usize) -> T) -> Value {
    (0..count).map(item).collect()
}

/// `attempt` gives the refusal's message, which must name the limit. With `--nocapture`, this shows the costs.
async fn try_limit(
    fleet: &Fleet,
    what: &str,
    limit: usize,
    attempt: impl AsyncFn(usize) -> Result<(), String>,
) {
    let timed = async |size| {
        let (began, outcome) = (Instant::now(), tokio::time::timeout(TIME, attempt(size)).await);
        (outcome.unwrap_or_else(|_| panic!("{what}: {size} did not end")), began.elapsed())
    };
    let ((at, taking), (past, refusing)) = (timed(limit).await, timed(limit + 1).await);
    let roles = fleet.services.iter().map(|(_, role)| role).chain([&fleet.review_worker]);
    let peak = roles.map(|role| role.peak_megabytes()).fold(0.0, f64::max);
    println!("{what}, {limit}: taken in {taking:.1?}, refused in {refusing:.1?}; {peak:.0} MB so far");
    assert_eq!(at, Ok(()), "{what}");
    let refusal = past.expect_err(what);
    assert!(refusal.replace(',', "").contains(&limit.to_string()), "{what}: {refusal}");
    assert!(peak < MEMORY_MEGABYTES, "{what}: {peak} MB");
}
