//! `lectern sync`.

use std::os::unix::fs::symlink;

use lectern_testkit::{Database, Lectern, Output};
use serde_json::{Value, json};

use super::*;

async fn sync(lectern: &Lectern, flags: &[&str]) -> Output {
    lectern.run(&[&["sync", "in", "--source", "docs", "--json"], flags].concat()).await
}

fn lists(report: Value) -> Value {
    json!([report["written"], report["unchanged"], report["removed"], report["retained"]])
}

fn remove(lectern: &Lectern, name: &str) {
    std::fs::remove_file(lectern.folder().join(name)).unwrap();
}

#[tokio::test]
async fn a_sync_with_only_a_deletion_or_only_an_edit_does_it() {
    let corpus = Corpus::unread().await;
    let lectern = &corpus.0.lectern;
    corpus.put(&[Document { source: String::new(), ..document("other", "Elsewhere.") }]).await.unwrap();
    lectern.write("in/a.md", "# A\n\nWalrus.");
    lectern.write("in/sub/b.txt", "Badger.");
    for ignored in ["in/.git/c.txt", "in/~$a.docx", "in/photo.png"] {
        lectern.write(ignored, "Ignored.");
    }
    let (a, b) = ("docs/a.md", "docs/sub/b.txt");
    let first = sync(lectern, &[]).await.json();
    assert_eq!(
        (&first["skipped"], lists(first.clone())),
        (&json!(["photo.png"]), json!([[a, b], [], [], ["other"]]))
    );

    remove(lectern, "in/sub/b.txt");
    for flags in [&["--dry-run"][..], &[]] {
        assert_eq!(corpus.found("badger").await.len(), 1);
        assert_eq!(lists(sync(lectern, flags).await.json()), json!([[], [a], [b], ["other"]]));
    }
    lectern.write("in/a.md", "# A\n\nOtter.");
    for flags in [&["--dry-run"][..], &[]] {
        assert_eq!(corpus.found("walrus").await.len(), 1);
        assert_eq!(lists(sync(lectern, flags).await.json()), json!([[a], [], [], ["other"]]));
    }
    assert_eq!(
        [
            corpus.found("walrus").await.len(),
            corpus.found("badger").await.len(),
            corpus.found("otter").await.len()
        ],
        [0, 0, 1]
    );

    lectern.write("in/a.md", "A\r\n===\r\nOtter.\r\n");
    assert_eq!(lists(sync(lectern, &[]).await.json()), json!([[], [a], [], ["other"]]));
    assert_eq!(corpus.0.model.call_count(), 0);
}

#[tokio::test]
async fn a_file_that_cannot_be_read_is_not_a_deleted_file() {
    let corpus = Corpus::unread().await;
    let lectern = &corpus.0.lectern;
    lectern.write("in/a.txt", "Walrus.");
    lectern.write("in/many.jsonl", r#"{"id": "r1", "text": "Otter."} {"id": "r2", "text": "Seal."}"#);
    lectern.write("mounted/b.txt", "Badger.");
    symlink("../mounted", lectern.folder().join("in/share")).unwrap();
    sync(lectern, &["--follow-links"]).await.ok();

    lectern.write("in/a.txt", b"\0\x01\x02\0\0\0");
    lectern.write("in/many.jsonl", r#"{"id": "r1", "te"#);
    std::fs::remove_dir_all(lectern.folder().join("mounted")).unwrap();
    let outcome = sync(lectern, &["--yes", "--follow-links"]).await;
    assert_eq!((outcome.code, outcome.stderr.matches("error:").count()), (Some(1), 3), "{outcome:?}");
    let report = outcome.json();
    assert_eq!(
        [&report["unreadable"], &report["removed"]],
        [&json!(["a.txt", "many.jsonl", "share"]), &json!([])]
    );
    for word in ["walrus", "otter", "seal", "badger"] {
        assert_eq!(corpus.found(word).await.len(), 1, "{word}");
    }

    // The records may have moved to the file that is broken.
    std::fs::rename(lectern.folder().join("in/many.jsonl"), lectern.folder().join("in/moved.jsonl")).unwrap();
    symlink(".loop", lectern.folder().join("in/.loop")).unwrap();
    assert_eq!(sync(lectern, &["--yes"]).await.json()["removed"], json!([]));

    lectern.write("in/c.txt", "Stoat.");
    sync(lectern, &[]).await;
    std::fs::rename(lectern.folder().join("in/c.txt"), lectern.folder().join("in/d.txt")).unwrap();
    assert_eq!(sync(lectern, &[]).await.json()["moved"], json!({"docs/c.txt": "docs/d.txt"}));
}

#[tokio::test]
async fn a_sync_that_is_refused_removes_nothing() {
    let corpus = Corpus::unread().await;
    let lectern = &corpus.0.lectern;
    corpus.put(&[Document { source: "wiki".into(), ..document("theirs", "Elsewhere.") }]).await.unwrap();
    ["in/a.txt", "in/b.txt", "in/gone.txt"].iter().for_each(|name| lectern.write(name, "Walrus."));
    sync(lectern, &[]).await.ok();
    remove(lectern, "in/gone.txt");

    remove(lectern, "in/b.txt");
    sync(lectern, &[]).await.fails_with(&["removes or empties 2 documents", "--yes"]);
    remove(lectern, "in/a.txt");
    sync(lectern, &["--yes"]).await.fails_with(&["holds no", "--allow-empty"]);
    assert_eq!(corpus.found("walrus").await.len(), 3);
    sync(lectern, &["--yes", "--allow-empty"]).await.ok();
    assert_eq!((corpus.found("walrus").await.len(), corpus.found("elsewhere").await.len()), (0, 1));
}

#[tokio::test]
async fn with_no_server_running_a_sync_reads_its_source_as_it_changes() {
    let (database, model) = (Database::create(LECTERN.as_ref()).await, model().await);
    let lectern = Lectern::new(LECTERN)
        .with("LECTERN_DATABASE_URL", database.url())
        .with("LECTERN_MODEL_URL", &model.url);
    let run = async |arguments: &[&str]| lectern.run(arguments).await.ok();
    lectern.write("people.kb", PEOPLE);
    run(&["load", "people.kb"]).await;
    lectern.write("in/a.txt", "Ann works for Acme.");
    sync(&lectern, &[]).await.ok();
    sync(&lectern, &["--context", "DefaultContext"]).await.ok();
    run(&["review", "accept", "--ok"]).await;
    run(&["review", "apply"]).await;

    lectern.write("in/a.txt", "Ann works for Acme. Bo works for Birch.");
    sync(&lectern, &["--no-wait"]).await.ok();
    assert!(run(&["jobs"]).await.contains("queued     read docs/a.txt"));
    run(&["jobs", "follow"]).await;
    assert_eq!(model.sentences(), ["Ann works for Acme.", "Bo works for Birch."]);
    lectern.run(&["document", "delete", "docs/a.txt"]).await.fails_with(&["--source \"docs\""]);
    let deleted = run(&["document", "delete", "docs/a.txt", "--source", "docs"]).await;
    assert!(deleted.contains("remove #") && deleted.contains("no longer says this"), "{deleted}");
}
