//! The models that a knowledge base may use, and its daily tokens.

use lectern_testkit::{Fleet, Reply, ScriptedModel, eventually};

use super::reason;
use crate::{LECTERN, PEOPLE, reading_of};

async fn fleet(more: &str) -> Fleet {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let more = more.replace("URL", &model.url);
    let fleet = Fleet::start(LECTERN, model, &more, |lectern| lectern).await;
    fleet.lectern.write("people.kb", PEOPLE);
    fleet.lectern.write("notes.md", "Ada works for Acme.");
    fleet.lectern.run(&["load", "people.kb"]).await.ok();
    fleet
}

#[tokio::test]
async fn a_knowledge_base_reads_only_with_the_models_that_it_is_allowed() {
    let fleet = fleet("[[models.dear.servers]]\nurl = \"URL\"\n[kbs.\"*\"]\nmodels = [\"m\"]").await;
    let _worker = fleet.worker(&[]).await;
    let refusal = fleet.lectern.run(&["read", "notes.md", "--model", "dear"]).await;
    refusal.fails_with(&["may not use the model `dear`", "one of: m"]);
    assert_eq!(fleet.model.call_count(), 0);
    fleet.lectern.run(&["read", "notes.md"]).await.ok();
}

#[tokio::test]
async fn a_spent_budget_stops_a_job_between_requests_and_the_next_day_lets_it_finish() {
    let mut fleet = fleet("[kbs.default]\ndaily_tokens = 1").await;
    let _worker = fleet.worker(&[]).await;
    let job = fleet.put([("two".into(), "Ada works for Acme. Bo works for Birch.".into())]).await.unwrap();
    let (client, put_off) = (
        fleet.database.client().await,
        "select from lectern_reader.work where due > now() + '1 minute' and subject = $1",
    );
    eventually("the job was put off", async || client.execute(put_off, &[&job[0]]).await.unwrap() == 1).await;
    assert_eq!(fleet.model.call_count(), 1);
    let refusal = fleet.reader.read(reading_of("more", "Cy works for Acme.")).await.unwrap_err();
    assert!(lectern_runtime::Error::from(refusal.clone()).retry_after().is_some());
    assert_eq!(reason(refusal), "BUDGET_SPENT");

    let next_day =
        "update lectern_reader.spending set day = day - 1; update lectern_reader.work set due = now()";
    client.batch_execute(next_day).await.unwrap();
    eventually("the job was proposed", async || fleet.job(&job[0]).await.proposal_id > 0).await;
    assert_eq!(fleet.model.sentences(), ["Ada works for Acme.", "Bo works for Birch."]);
}

#[tokio::test]
async fn a_request_that_is_never_answered_is_paid_for() {
    let model = ScriptedModel::start(|_, _| Reply::Hang).await;
    let mut fleet = Fleet::start(LECTERN, model, "[kbs.default]\ndaily_tokens = 1", |lectern| lectern).await;
    let _worker = fleet.worker(&[]).await;
    fleet.put([("one".into(), "Ada works for Acme.".into())]).await.unwrap();
    eventually("the model was asked", async || fleet.model.call_count() == 1).await;
    let refusal = fleet.reader.read(reading_of("more", "Cy works for Acme.")).await.unwrap_err();
    assert_eq!(reason(refusal), "BUDGET_SPENT");
}
