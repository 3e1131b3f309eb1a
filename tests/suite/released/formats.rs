//! Opens the database of each format in `tests/released`, reads all of it, and goes on working in it.

use std::path::Path;

use lectern_testkit::{Database, Fleet, Lectern, Reply, Running, ScriptedModel, eventually, fenced};
use serde_json::{Value, json};

use super::fill::{self, NOTES, STALLING};
use crate::{LECTERN, in_checkout, request_id};

/// Raised with each new migration, or other change to what is stored.
const FORMAT: u32 = 2;
const BUDGET: &str = "[kbs.default]\ndaily_tokens = 10_000_000";

async fn model(stalls: bool) -> ScriptedModel {
    ScriptedModel::answering(move |request, _| match fenced(request, "lines") {
        _ if stalls && fenced(request, "sentence") == STALLING => Reply::Hang,
        "" => ScriptedModel::plainly(fenced(request, "sentence")),
        lines => Reply::Text(lines.replace("Eve", "Eva")),
    })
    .await
}

async fn store_sample(folder: &Path) {
    let with_encoder = |lectern: Lectern| lectern.with("LECTERN_ENCODER", fill::ENCODER);
    let fleet = Fleet::start(LECTERN, model(true).await, BUDGET, with_encoder).await;
    let mut answers = String::new();
    for (method, request) in fill::reads(&fleet, fill::fill(&fleet).await).await {
        answers +=
            &format!("{}\n", json!([method, request, fleet.json.whole(method, request.clone()).await]));
    }
    let mut dump = tokio::process::Command::new(Database::program("pg_dump"));
    dump.args(["--no-owner", "--no-privileges", "--rows-per-insert=1000", &fleet.database.url()]);
    let dump = Running::of(&mut dump).finish().await.ok();
    // Only psql takes these.
    let dump = dump
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("\\restrict") && !line.starts_with("\\unrestrict"));
    std::fs::create_dir(folder).unwrap();
    std::fs::write(folder.join("database.sql"), String::from_iter(dump)).unwrap();
    std::fs::write(folder.join("answers.jsonl"), answers).unwrap();
}

/// A later version may add fields.
fn assert_kept(then: &Value, now: &Value, path: &str) {
    match (then, now) {
        (Value::Object(fields), _) => {
            fields.iter().for_each(|(name, value)| assert_kept(value, &now[name], &format!("{path}.{name}")));
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_kept(then, now, path));
        }
        _ => assert_eq!(then, now, "{path}"),
    }
}

async fn open(folder: &Path) -> Fleet {
    let database = Database::create(LECTERN.as_ref()).await;
    let client = database.client().await;
    client.batch_execute(&std::fs::read_to_string(folder.join("database.sql")).unwrap()).await.unwrap();
    let tables = "select format('%I.%I', schemaname, relname) from pg_stat_user_tables";
    let idle = ["lectern_kb.bases", "lectern_kb.work", ".paces", ".uploads"];
    for table in client.query(tables, &[]).await.unwrap().iter().map(|row| row.get::<_, &str>(0)) {
        let rows = client.execute(&format!("select from {table}"), &[]).await.unwrap();
        assert!(rows > 0 || idle.iter().any(|name| table.ends_with(name)), "the sample has no {table}");
    }
    let fleet = Fleet::on(database, LECTERN, model(false).await, BUDGET, |lectern| lectern).await;
    let waiting = "select from lectern_kb.knowledge_bases where names_upgraded_to is not null";
    eventually("the names were upgraded", async || client.execute(waiting, &[]).await.unwrap() == 0).await;
    fleet
}

async fn assert_evidence_cuts_its_quotes(fleet: &Fleet) {
    let cited = fleet.json.ok("kb.ListEvidence", json!({"document": "notes"})).await;
    let evidence = cited["sentexes"].as_array().unwrap().iter().map(|sentex| &sentex["evidence"][0]);
    let citations = Vec::from_iter(evidence.map(|evidence| &evidence["citation"]));
    assert_eq!(citations.len(), 2);
    for citation in citations {
        let request = json!({"document": "notes", "documentRevision": citation["documentRevision"]});
        let revision = fleet.json.ok("reader.GetDocument", request).await;
        let [start, end] = ["start", "end"].map(|edge| citation["span"][edge].as_u64().unwrap() as usize);
        let text = revision["document"]["text"].as_str().unwrap();
        assert_eq!(String::from_iter(text.chars().take(end).skip(start)), citation["quote"]);
    }
}

/// These would find something new if a stored key, fingerprint or hash were now worked out in another way.
async fn repeat_work(fleet: &Fleet) {
    let (calls, before) = (&fleet.json, fleet.json.ok("kb.GetKnowledgeBase", json!({})).await);
    let exported = fleet.lectern.run(&["export", "--no-evidence"]).await.ok();
    let lines = Vec::from_iter(
        exported.lines().filter(|line| line.starts_with('[')).map(|line| json!({"line": line})),
    );
    let checked = calls.ok("kb.Check", json!({"lines": lines, "mode": "CHECK_MODE_EACH"})).await;
    assert!(
        lines.len() > 200 && checked["rows"].as_array().unwrap().iter().all(|row| row["sameAs"].is_object())
    );
    fill::load_rdf(fleet).await;
    let cited = calls.ok("kb.ListEvidence", json!({"document": "notes"})).await["sentexes"][0].take();
    let again = json!({"line": cited["sentex"]["line"], "citation": cited["evidence"][0]["citation"]});
    calls.ok("kb.Edit", json!({"requestId": request_id(), "add": [again]})).await;
    assert_eq!(calls.ok("kb.GetKnowledgeBase", json!({})).await, before);
    let same = fill::put(&request_id(), "notes", &NOTES.replace("Bo works", "Hal works"));
    assert_eq!(
        calls.ok("reader.PutDocuments", same).await["results"][0],
        json!({"id": "notes", "revision": "2"})
    );
}

async fn go_on_working(fleet: &Fleet, format: u32) {
    let (calls, _worker) = (&fleet.json, fleet.worker(&[]).await);
    fill::settle(fleet).await;
    let longer = NOTES.replace("Bo works", "Hal works") + " Kit works for Acme.";
    calls.ok("reader.PutDocuments", fill::put(&request_id(), "notes", &longer)).await;
    fill::settle(fleet).await;
    let mut asked = fleet.model.sentences();
    // Format 1's answers were given without surroundings, so the sentences around these are asked about again.
    asked.retain(|sentence| format > 1 || sentence == STALLING || sentence.starts_with("Kit"));
    assert_eq!(asked, [STALLING, "Kit works for Acme."]);
    assert!(fleet.lectern.run(&["find", "(sings ?who)", "--kb", "busy"]).await.ok().contains("Lou"));
    assert_eq!(
        calls.ok("reviewer.GetProposal", json!({"kb": "busy", "proposalId": 2})).await["proposal"]["verdicts"]
            ["ok"],
        1
    );
    calls.ok("reader.PutDocuments", fill::put(&request_id(), "copy", "# Staff\n\nCy works for Acme.")).await;
    fill::settle(fleet).await;
    let copied = calls.ok("reviewer.ListRows", json!({"filter": {"document": "copy"}})).await;
    assert_eq!(copied["rows"][0]["decision"]["rememberedFrom"], "1");
    fill::apply(fleet, 2).await;
    assert!(fleet.lectern.run(&["find", "(worksFor ?who Acme)"]).await.ok().contains("Fay"));
}

#[tokio::test]
async fn the_reference_database_of_every_format_opens_whole() {
    for format in 1..=FORMAT {
        let folder = in_checkout(&format!("tests/released/format-{format}"));
        if format == FORMAT && !folder.exists() && std::env::var_os("LECTERN_TEST_UPDATE").is_some() {
            store_sample(&folder).await;
        }
        let fleet = open(&folder).await;
        for line in std::fs::read_to_string(folder.join("answers.jsonl")).unwrap().lines() {
            let (method, mut request, then): (String, Value, Value) = serde_json::from_str(line).unwrap();
            // This is the changelog's step for a program that relied on the old default.
            if format == 1 && method == "kb.Find" {
                request["everyContext"] = true.into();
            }
            assert_kept(&then, &fleet.json.whole(&method, request).await, &method);
        }
        assert_evidence_cuts_its_quotes(&fleet).await;
        repeat_work(&fleet).await;
        go_on_working(&fleet, format).await;
    }
}
