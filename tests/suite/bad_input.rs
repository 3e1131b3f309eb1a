//! Each kind of bad input gets one message that names the cause and the way out.

use lectern_runtime::access::Role;
use lectern_testkit::{Database, Fleet, Lectern, ScriptedModel, Stack};
use serde_json::json;
use tokio::net::TcpListener;

use crate::{LECTERN, PEOPLE};

#[tokio::test]
async fn files_that_cannot_be_read_are_named_before_anything_starts() {
    let lectern = Lectern::new(LECTERN);
    lectern.write("empty.txt", "\u{FEFF} \r\n");
    lectern.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01");
    lectern.write("paper.pdf", "%PDF-1.7\n");
    // Only `read` needs the services, which parse its files.
    let database = Database::create(LECTERN.as_ref()).await;
    let reading = lectern
        .with("LECTERN_DATABASE_URL", database.url())
        .with("LECTERN_HOME", lectern.folder().join("other").display().to_string());
    for (command, lectern) in [("read", &reading), ("load", &lectern), ("check", &lectern)] {
        lectern.run(&[command, "missing.txt"]).await.fails_with(&["missing.txt does not exist"]);
        lectern
            .run(&[command, "empty.txt"])
            .await
            .fails_with(&["empty.txt", if command == "read" { "is empty" } else { "holds no lines" }]);
        lectern.run(&[command, "picture.png"]).await.fails_with(&["picture.png", "binary", "UTF-8"]);
        lectern.run(&[command, "paper.pdf"]).await.fails_with(&[if command == "read" {
            "damaged PDF"
        } else {
            "lectern read paper.pdf"
        }]);
        lectern.run(&[command, "."]).await.fails_with(&["is a folder"]);
    }
    assert!(!lectern.home().exists());
}

#[tokio::test]
async fn a_file_with_a_bad_line_stores_nothing() {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    let (lectern, before) = (&stack.lectern, stack.statistics().await);
    let many: String = (0..6000).map(|number| format!("[(person P{number}) DefaultContext]\n")).collect();
    lectern.write("late.kb", format!("{many}  [(person Ada] DefaultContext]\n"));
    lectern.run(&["load", "late.kb"]).await.fails_with(&[
        "late.kb:6001:15",
        "`)` should close",
        "Nothing was stored",
    ]);
    lectern.write("bare.kb", "[(person Ada) DefaultContext]\n(person Bo)");
    lectern.run(&["load", "bare.kb"]).await.fails_with(&["bare.kb:2:1", "square brackets"]);
    lectern.write("clash.kb", "[(person Ada) DefaultContext]\n[(city Ada) DefaultContext]");
    lectern.run(&["load", "clash.kb"]).await.fails_with(&[
        "clash.kb:2:1",
        "disjoint",
        "because of line 1",
        "Nothing of it was stored",
    ]);
    assert_eq!(stack.statistics().await, before);
}

#[tokio::test]
async fn a_missing_model_server_model_or_context_is_named() {
    let stack = Stack::start(LECTERN).await;
    let lectern = &stack.lectern;
    lectern.write("notes.md", "Ada works for Acme.");
    // Bound but not listening, so the port is this test's own and refuses connections.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let nowhere = format!("http://{}", closed.local_addr().unwrap());

    lectern.with("LECTERN_MODEL_URL", &nowhere).run(&["read", "notes.md"]).await.fails_with(&[
        "no model server answers",
        &nowhere,
        "LECTERN_MODEL_URL",
    ]);
    lectern
        .with("LECTERN_MODEL_URL", format!("{}/v1", stack.model.url))
        .run(&["read", "notes.md"])
        .await
        .fails_with(&["does not speak Ollama's API"]);
    lectern
        .run(&["read", "notes.md", "--model", "nope"])
        .await
        .fails_with(&["no model `nope`", "lectern setup"]);
    lectern
        .run(&["read", "notes.md", "--context", "MarsContext"])
        .await
        .fails_with(&["MarsContext is not a known context", "lectern context add"]);
    lectern.run(&["find", "(person ?x)", "--kb", "other"]).await.fails_with(&["no knowledge base `other`"]);
    lectern
        .with("LECTERN_SERVER", &nowhere)
        .run(&["find", "(person ?x)"])
        .await
        .fails_with(&["cannot reach", "LECTERN_SERVER"]);
    let database = format!("postgres://lectern:secret@{}/lectern", closed.local_addr().unwrap());
    let output = lectern.with("LECTERN_DATABASE_URL", database).run(&["find", "(person ?x)"]).await;
    assert!(!output.stderr.contains("secret"));
    output.fails_with(&["Postgres is not available", "LECTERN_DATABASE_URL"]);
    assert_eq!(stack.model.requests().len(), 0);
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let lectern = Lectern::new(LECTERN);
    lectern.run(&["up", "--listen", &address]).await.fails_with(&[&address, "in use", "--listen"]);
    lectern.run(&["serve", "kb", "--listen", &address]).await.fails_with(&[&address, "in use", "--listen"]);
}

#[tokio::test]
async fn a_schema_from_a_later_version_is_refused() {
    let database = Database::create(LECTERN.as_ref()).await;
    let lectern = Lectern::new(LECTERN).with("LECTERN_DATABASE_URL", database.url());
    lectern.run(&["context"]).await.ok();
    let later = "insert into lectern_kb.migrations values (999, 'later', '2030-01-01T00:00:00Z', '1')";
    database.client().await.batch_execute(later).await.unwrap();
    lectern.run(&["context"]).await.fails_with(&["another version of Lectern"]);
}

#[tokio::test]
async fn text_cannot_command_the_terminal() {
    let stack = Stack::start(LECTERN).await;
    stack.lectern.write(
        "notes.txt",
        "Ada works for Acme\u{7}\u{202E}, as everybody in the whole wide office has known for years.",
    );
    let shown = stack.lectern.run(&["read", "notes.txt"]).await.ok();
    assert!(shown.contains("Acme\\u0007\\u202E") && !shown.contains(['\u{7}', '\u{202E}']), "{shown}");
}

#[tokio::test]
async fn a_request_that_would_not_do_what_it_seems_to_is_refused_and_changes_nothing() {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence));
    let fleet = Fleet::start(LECTERN, model.await, "", |lectern| lectern).await;
    let (calls, _worker) = (&fleet.json, fleet.worker(&[]).await);
    let document = |text| json!({"id": "a", "source": "docs", "text": text});
    calls.ok("reader.Read", json!({"requestId": "read", "document": document("Ada works for Acme.")})).await;
    let decide = |decision| json!({"proposalId": 1, "decisions": [decision]});
    for (method, mut request, cause) in [
        ("reader.PutSource", json!({}), "give the source"),
        ("reviewer.AcceptOk", json!({"proposalId": 1}), "lacks the version"),
        ("kb.Edit", json!({"withdraw": [{"evidenceId": 1, "ifLast": 99}]}), "no if_last 99"),
        (
            "reviewer.CreateProposal",
            json!({"lines": [{"line": "[(p A) C]", "citation": {"document": "a", "quote": "A", "erased": true}}]}),
            "leave `erased` unset",
        ),
        ("reviewer.Decide", decide(json!({"row": 99, "action": "ACTION_REJECT"})), "has no row 99"),
        (
            "reviewer.ProposeRevision",
            json!({"document": "a", "documentRevision": 50}),
            "the reader holds `a`",
        ),
        ("reviewer.Decide", decide(json!({"row": 1, "action": "ACTION_REJECT"})), "lacks the version"),
        (
            "reviewer.Decide",
            decide(json!({"row": 1, "version": 2, "action": "ACTION_ACCEPT", "line": "[(p A) C]"})),
            "only an edit",
        ),
    ] {
        request["requestId"] = "refused".into();
        let refusal = calls.call(method, request).await.unwrap_err();
        assert!(refusal.message().contains(cause), "{method}: {refusal}");
    }
    assert_eq!(calls.ok("reader.GetDocument", json!({"document": "a"})).await["document"]["revision"], "1");

    let preview = json!({"selection": {"handles": [1]}, "firstSegment": 1});
    assert!(calls.call("reader.PreviewPrompt", preview).await.unwrap_err().message().contains("own options"));
    let erasure = calls.call("reviewer.EraseQuotes", json!({"document": "a"})).await;
    assert!(erasure.unwrap_err().message().contains("request_id is required"));
    fleet.lectern.run(&["review", "queue", "-p", "1"]).await.fails_with(&["leave out -p"]);
    let unlimited = fleet.lectern.run(&["token", "--subject", "ada"]).await;
    assert!(unlimited.code == Some(2) && unlimited.stderr.contains("--roles"), "{}", unlimited.stderr);

    let mut other = calls.clone();
    other.token = fleet.lectern.token("other", &["default"], &[Role::Admin]);
    other
        .ok("reader.PutDocuments", json!({"requestId": "read", "documents": [{"id": "b", "text": "Go."}]}))
        .await;
    for (source, count) in [("docs", 1), ("", 0)] {
        let changed = calls.ok("reviewer.ListChangedProposals", json!({"source": source})).await;
        assert_eq!(changed["proposals"].as_array().map_or(0, Vec::len), count);
    }
}

#[tokio::test]
async fn a_pattern_that_finds_nothing_names_its_unknown_words() {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    let found = stack.lectern.run(&["find", "(and (worksfor ?a ?b) (person ?a))"]).await;
    found.fails_with(&["nothing is known of worksfor (did you mean worksFor?)"]);
    stack.lectern.run(&["find", "worksFor ?a ?b"]).await.fails_with(&["round brackets"]);
}
