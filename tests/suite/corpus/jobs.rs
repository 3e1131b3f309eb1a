//! Jobs fail where they can be seen, and go on from where they stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lectern_runtime::Error;
use lectern_testkit::Fleet;
use serde_json::{Value, json};

use super::*;

const STAFF: &str = "Ann works for Acme. Bo works for Birch. Cy works for Cedar.";

fn one(id: &str, text: &str) -> [(String, String); 1] {
    [(id.into(), text.into())]
}

fn is_closed(schema: &Value) -> bool {
    match schema {
        Value::Object(members) => {
            (schema["type"] != "object" || schema["additionalProperties"] == false)
                && members.values().all(is_closed)
        }
        Value::Array(items) => items.iter().all(is_closed),
        _ => true,
    }
}

#[tokio::test]
async fn a_job_that_the_provider_refuses_fails_with_its_message_and_can_be_retried() {
    let is_mended = Arc::new(AtomicBool::new(false));
    let mended = is_mended.clone();
    let stack = Stack::with_model(LECTERN, move |sentence, before| match mended.load(Ordering::Relaxed) {
        false => Reply::Raw(400, json!({"error": "the schema is not to my taste"})),
        true if sentence.starts_with("Bo") && before == 0 => Reply::CutOff("{".into()),
        true => ScriptedModel::plainly(sentence),
    })
    .await;
    let run = async |arguments: &[&str]| stack.lectern.run(arguments).await;
    stack.lectern.write("in/a.txt", STAFF);
    run(&["sync", "in", "--source", "docs", "--context", "DefaultContext"])
        .await
        .fails_with(&["1 job failed"]);
    assert!(run(&["jobs", "list", "--failed"]).await.ok().contains("not to my taste"));
    assert!(stack.model.call_count() <= 3 && stack.model.requests()[0]["format"].is_object());
    assert!(stack.model.requests().iter().all(|request| is_closed(&request["format"])));

    is_mended.store(true, Ordering::Relaxed);
    run(&["jobs", "retry", "--all"]).await.ok();
    run(&["jobs", "follow"]).await.fails_with(&["1 job failed, wholly or in part"]);
    let id = run(&["jobs", "--json"]).await.json()["jobs"][0]["id"].take();
    let shown = run(&["jobs", "show", id.as_str().unwrap()]).await.ok();
    assert!(
        shown.contains("3 asked about, 1 failed")
            && shown.contains("sentence 2: the answer reached its limit"),
        "{shown}"
    );
    let before = stack.model.call_count();
    run(&["jobs", "retry", id.as_str().unwrap()]).await.ok();
    run(&["jobs", "follow"]).await.ok();
    assert_eq!(stack.model.sentences()[before..], ["Bo works for Birch."]);
}

#[tokio::test]
async fn a_cancelled_job_keeps_its_windows_and_a_new_revision_cancels_the_old_ones_job() {
    let model = ScriptedModel::start(|sentence, before| match sentence {
        "Bo works for Birch." if before < 2 => Reply::Hang,
        other => ScriptedModel::plainly(other),
    });
    let fleet = Fleet::start(LECTERN, model.await, "", |lectern| lectern).await;
    let (_worker, first) = (fleet.worker(&[]).await, fleet.put(one("d", STAFF)).await.unwrap().remove(0));
    eventually("it hung", async || fleet.model.call_count() == 2).await;
    fleet.lectern.run(&["jobs", "cancel", &first]).await.ok();
    fleet.lectern.run(&["jobs", "follow", &first]).await.fails_with(&["cancelled"]);
    fleet.lectern.run(&["jobs", "retry", &first]).await.ok();
    eventually("it hung again", async || fleet.model.call_count() == 3).await;

    let second = fleet.put(one("d", &STAFF.replace("Cedar", "Dune"))).await.unwrap().remove(0);
    fleet.lectern.run(&["jobs", "follow", &second]).await.ok();
    assert_eq!(fleet.model.sentences()[3..], ["Bo works for Birch.", "Cy works for Dune."]);
    assert_eq!(
        (fleet.job(&first).await.error_reason.as_str(), fleet.job(&second).await.proposal_id),
        ("DOCUMENT_CHANGED", 1)
    );
    fleet.lectern.run(&["jobs", "retry", &first]).await.fails_with(&["has changed since"]);
    fleet.lectern.run(&["jobs", "cancel", &second]).await.fails_with(&["already ended"]);
}

#[tokio::test]
async fn while_the_model_is_down_work_waits() {
    let is_up = Arc::new(AtomicBool::new(false));
    let up = is_up.clone();
    let model = ScriptedModel::start(move |sentence, _| {
        if up.load(Ordering::Relaxed) { ScriptedModel::plainly(sentence) } else { Reply::RetryAfter(0) }
    });
    let fleet = Fleet::start(LECTERN, model.await, "", |lectern| lectern).await;
    let (_worker, job) = (fleet.worker(&[]).await, fleet.put(one("d", STAFF)).await.unwrap().remove(0));
    let client = fleet.database.client().await;
    eventually("it had been put back many times", async || {
        let hurry = "update lectern_reader.work set due = now() where not held returning retries";
        client.query(hurry, &[]).await.unwrap().iter().any(|work| work.get::<_, i32>(0) > 12)
    })
    .await;
    assert!(fleet.counts().await.waiting_for.contains("model server") && !fleet.job(&job).await.has_ended());
    is_up.store(true, Ordering::Relaxed);
    eventually("it was done", async || {
        client.execute("update lectern_reader.work set due = now() where not held", &[]).await.unwrap();
        fleet.job(&job).await.proposal_id == 1
    })
    .await;
}

#[tokio::test]
async fn a_full_queue_says_when_to_retry_and_finished_jobs_are_pruned() {
    let model = ScriptedModel::start(|sentence, _| match sentence {
        "Go." | "Hello." => Reply::Raw(400, json!({"error": "invalid format"})),
        other => ScriptedModel::plainly(other),
    });
    let fleet =
        Fleet::start(LECTERN, model.await, "", |lectern| lectern.with("LECTERN_QUEUE_LIMIT", "2")).await;
    for (id, text) in [("read", STAFF), ("refused", "Go.")] {
        fleet.put(one(id, text)).await.unwrap();
    }
    let refusal = Error::from(fleet.put(one("third", STAFF)).await.unwrap_err());
    assert_eq!(
        (refusal.code(), refusal.retry_after()),
        (Code::ResourceExhausted, Some(Duration::from_secs(10)))
    );
    assert!(!fleet.lectern.run(&["document"]).await.ok().contains("third"));

    let worker = fleet.worker(&[]).await;
    fleet.lectern.run(&["jobs", "follow"]).await.fails_with(&["1 job failed"]);
    drop(worker);
    fleet
        .database
        .client()
        .await
        .execute("update lectern_reader.jobs set ended = now() - interval '8 days'", &[])
        .await
        .unwrap();
    let _worker = fleet.worker(&[]).await;
    eventually("the one that was done was pruned", async || fleet.counts().await.done == 0).await;
    assert!(fleet.lectern.run(&["jobs"]).await.ok().contains("invalid format"));
}

#[tokio::test]
async fn a_persons_read_goes_ahead_of_a_sync_even_in_the_middle_of_a_document() {
    let slowly =
        |sentence: &str, _| Reply::After(Duration::from_millis(50), ScriptedModel::plainly(sentence).into());
    let fleet = Fleet::start(LECTERN, ScriptedModel::start(slowly).await, "", |lectern| lectern).await;
    let _worker = fleet.worker(&[]).await;
    fleet
        .put((0..3).map(|number| {
            (
                format!("long{number}"),
                (0..2500).map(|day| format!("It rained on day {day} of year {number}. ")).collect(),
            )
        }))
        .await
        .unwrap();
    eventually("the sync was being read", async || fleet.model.call_count() > 0).await;
    fleet.lectern.write("mine.txt", STAFF);
    fleet.lectern.run(&["read", "mine.txt"]).await.ok();
    assert_eq!(fleet.counts().await.done, 1);
    let calls = fleet.model.call_count();
    eventually("the sync went on", async || fleet.model.call_count() > calls).await;
}
