//! Five separate processes and a real Ollama, driven by grpcurl through reflection alone.

use lectern_testkit::{Database, Lectern, eventually};
use serde_json::{Value, json};

use crate::{LECTERN, PEOPLE, request_id};

async fn grpcurl(token: &str, address: &str, method: &str, mut request: Value) -> Value {
    request["kb"] = "default".into();
    let mut command = tokio::process::Command::new("grpcurl");
    command.args([
        "-plaintext",
        "-emit-defaults",
        "-H",
        &format!("authorization: Bearer {token}"),
        "-d",
        &request.to_string(),
    ]);
    let output = command
        .args([address.trim_start_matches("http://"), method])
        .output()
        .await
        .expect("grpcurl is on PATH");
    assert!(output.status.success(), "{method}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[tokio::test]
#[ignore = "needs grpcurl, and an Ollama with smollm2-135m at LECTERN_TEST_OLLAMA_URL; scripts/test provides both"]
async fn a_real_model_is_read_reviewed_and_stored_across_five_processes() {
    let database = Database::create(LECTERN.as_ref()).await;
    let lectern = Lectern::new(LECTERN)
        .with("LECTERN_DATABASE_URL", database.url())
        .with("LECTERN_MODEL_URL", std::env::var("LECTERN_TEST_OLLAMA_URL").expect("LECTERN_TEST_OLLAMA_URL"))
        .with("LECTERN_MODEL", "smollm2-135m")
        .with("LECTERN_NO_SUPPORT_CHECK", "0")
        .with("LECTERN_MODEL_THREADS", "1");
    let serve = async |lectern: &Lectern, service| {
        lectern.start(&["serve", service, "--listen", "127.0.0.1:0"]).await
    };
    let (_kb, kb) = serve(&lectern, "kb").await;
    let lectern = lectern.with("LECTERN_KB_SERVER", &kb);
    let ((_reviewer, reviewer), (_reader, reader)) =
        (serve(&lectern, "reviewer").await, serve(&lectern, "reader").await);
    let lectern = lectern.with("LECTERN_REVIEWER_SERVER", &reviewer).with("LECTERN_READER_SERVER", &reader);
    let _workers = (lectern.start(&["work", "reader"]).await, lectern.start(&["work", "reviewer"]).await);
    // So small a model writes a fact only after a run of examples just like it.
    let example = |(who, order)| {
        format!(r#"[(workedExample {order} "{who} works for Acme." "(worksFor {who} Acme)") DefaultContext]"#)
    };
    let examples =
        String::from_iter(["Ann", "Bo", "Cy", "Di", "Eve", "Flo"].into_iter().zip(7..).map(example));
    lectern.write("people.kb", format!("{PEOPLE}{examples}"));
    lectern.run(&["load", "people.kb"]).await.ok();

    let token =
        lectern.run(&["token", "--subject", "platform-team", "--roles", "read,propose,review"]).await.ok();
    let call = async |address: &str, method: &str, request: Value| {
        grpcurl(token.trim(), address, method, request).await
    };
    let review = async |method: &str, request: Value| {
        call(&reviewer, &format!("lectern.reviewer.v1.ReviewerService/{method}"), request).await
    };
    let sentences = ["Mira Okafor works for Juniper Foods.", "Daniel Roth works for Tessel Bank."];
    let document = json!({"id": "staff", "text": sentences.join(" ")});
    let job = &call(
        &reader,
        "lectern.reader.v1.ReaderService/Read",
        json!({"requestId": request_id(), "document": document}),
    )
    .await["job"];
    assert_eq!((&job["state"], &job["proposalId"]), (&json!("JOB_STATE_DONE"), &json!("1")), "{job:#}");
    eventually("it was graded", async || {
        review("GetProposal", json!({"proposalId": 1})).await["proposal"]["grading"] == false
    })
    .await;

    // So small a model tests the wire and not the reading, so any storable row will do.
    let rows = review("ListRows", json!({"proposalId": 1})).await;
    let row = rows["rows"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["grade"]["storable"] == true)
        .expect("a storable row");
    let decision = json!({"row": row["number"], "version": row["version"], "action": "ACTION_ACCEPT"});
    review("Decide", json!({"requestId": request_id(), "proposalId": 1, "decisions": [decision]})).await;
    let applying = review("Apply", json!({"requestId": request_id(), "proposalId": 1})).await;
    let application = json!({"applicationId": applying["application"]["id"]});
    eventually("it was applied", async || {
        review("GetApplication", application.clone()).await["application"]["ended"] == true
    })
    .await;

    let stored = call(&kb, "lectern.kb.v1.KbService/ListEvidence", json!({"document": "staff"})).await;
    let evidence = &stored["sentexes"][0]["evidence"][0];
    assert_eq!(stored["sentexes"][0]["sentex"]["line"], row["grade"]["chosen"]["line"]);
    assert_eq!(
        (&evidence["actor"], &evidence["citation"]["model"]),
        (&json!("platform-team"), &json!("smollm2-135m"))
    );
    assert_eq!(
        evidence["citation"]["quote"],
        sentences[evidence["citation"]["segment"].as_u64().unwrap() as usize]
    );
}
