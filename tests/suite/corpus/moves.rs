//! Which document a text is: the same one under a new name, or another under the same name.

use lectern_runtime::access::Role;
use lectern_testkit::Pages;
use serde_json::json;

use super::*;

const TEXT: &str =
    "Ada works for Birch, it is said. Bo lives in Oslo. Cy lives in Sund. Di works for the hospice.";

impl Corpus {
    /// Ada's row is corrected and stored with Di's, Bo's is rejected, and Cy's waits.
    async fn review_in_part(&self, proposal: u64) {
        self.act(&self.rows(proposal).await[0], Act::Edit("[(worksFor Ada Acme) DefaultContext]".into()))
            .await;
        let rows = self.rows(proposal).await;
        for (place, act) in [
            (0, Act::Accept { declare: false }),
            (3, Act::Accept { declare: false }),
            (1, Act::Reject { reason: String::new() }),
        ] {
            self.act(&rows[place], act).await;
        }
        self.apply(proposal).await;
    }

    async fn waiting(&self) -> Vec<String> {
        let rows = self.open_rows().await;
        rows.iter()
            .map(|row| {
                format!("{} in {}", row.shown(), row.cited().unwrap().document.rsplit('/').next().unwrap())
            })
            .collect()
    }

    async fn ids(&self) -> Vec<String> {
        let listed =
            self.0.reader().list_documents(ListDocumentsRequest { kb: kb(), ..Default::default() }).await;
        listed.unwrap().into_inner().documents.into_iter().map(|document| document.id).collect()
    }
}

#[tokio::test]
async fn a_renamed_file_keeps_its_evidence_and_decisions_and_asks_nothing() {
    let corpus = Corpus::read_as_it_changes().await;
    let lectern = &corpus.0.lectern;
    lectern.write("in/old/a.md", TEXT);
    corpus.sync(&[]).await.ok();
    corpus.review_in_part(1).await;
    let calls = corpus.0.model.call_count();

    for (old, new) in [("old", "new"), ("new", "old"), ("old", "new")] {
        corpus.rename(&format!("in/{old}"), &format!("in/{new}"));
        let report = corpus.sync(&["--json"]).await.json();
        assert_eq!(
            (&report["moved"], &report["removed"]),
            (&json!({format!("docs/{old}/a.md"): format!("docs/{new}/a.md")}), &json!([]))
        );
    }
    assert_eq!(
        (corpus.waiting().await, corpus.0.model.call_count()),
        (vec!["[(livesIn Cy Sund) DefaultContext] in a.md".into()], calls)
    );

    corpus.rename("in/new/a.md", "in/b.md");
    lectern.write("in/b.md", format!("{TEXT} Ed lives in Holm."));
    assert!(corpus.sync(&[]).await.ok().contains("docs/new/a.md to docs/b.md"));
    assert_eq!(
        corpus.waiting().await,
        ["[(livesIn Cy Sund) DefaultContext] in b.md", "[(livesIn Ed Holm) DefaultContext] in b.md"]
    );
    let cited = lectern.run(&["why", "--document", "docs/b.md", "--json"]).await.json();
    let revision = cited["sentexes"][0]["evidence"][0]["citation"]["documentRevision"].as_str().unwrap();
    assert_eq!(cited["sentexes"].as_array().unwrap().len(), 2);
    assert_eq!(
        lectern.run(&["document", "show", "docs/b.md", "--revision", revision]).await.ok().trim(),
        TEXT
    );
    lectern.run(&["document", "show", "docs/new/a.md"]).await.fails_with(&["is now `docs/b.md`"]);

    // What takes the old name has nothing of the document that had it, not even its nameless individuals.
    lectern.write("in/old/a.md", "Flo works for the hospice.");
    corpus.sync(&[]).await.ok();
    let (hospice, waiting) =
        (corpus.0.find("(worksFor Di ?firm)", "").await.remove(0), corpus.waiting().await);
    assert!(
        waiting.len() == 3 && waiting[2].contains("Flo HospiceOf") && !waiting[2].contains(&hospice),
        "{waiting:?}"
    );
}

#[tokio::test]
async fn read_takes_a_file_for_one_that_is_gone_and_a_copy_for_another() {
    let corpus = Corpus::unread().await;
    let lectern = &corpus.0.lectern;
    lectern.write("a.txt", TEXT);
    lectern.run(&["read", "a.txt"]).await.ok();
    corpus.review_in_part(1).await;
    corpus.rename("a.txt", "b.txt");
    lectern.write("b.txt", TEXT.replace("Cy lives in Sund. ", ""));
    lectern.run(&["read", "b.txt"]).await.ok();
    assert_eq!((corpus.waiting().await.len(), corpus.ids().await.len()), (0, 1));

    lectern.write("copy.txt", TEXT);
    lectern.run(&["read", "copy.txt"]).await.ok();
    assert_eq!(corpus.ids().await.len(), 2);
    let waiting = corpus.waiting().await;
    assert!(waiting.contains(&"[(worksFor Ada Acme) DefaultContext] in copy.txt".into()), "{waiting:?}");
}

#[tokio::test]
async fn two_uploads_of_one_name_are_two_documents_unless_their_owner_names_the_first() {
    let corpus = Corpus::unread().await;
    for (person, text) in [
        ("first", "Ada works for Acme."),
        ("second", "Ada works for Birch."),
        ("first", "Bo lives in Oslo."),
        ("second", "Ada works for Birch."),
    ] {
        let pages = Pages::new(
            &corpus.0.address,
            &corpus.0.lectern.token(person, &["default"], &[Role::Read, Role::Propose]),
        );
        assert_eq!(pages.upload("/kb/default/read", "report.txt", text).await.status, 303);
        corpus.idle().await;
    }
    assert_eq!((corpus.ids().await.len(), corpus.waiting().await.len()), (3, 3));

    for (person, id) in [("second", "report.txt (2)"), ("first", "report.txt")] {
        let token = corpus.0.lectern.token(person, &["default"], &[Role::Read, Role::Propose]);
        let named = Document {
            source: String::new(),
            fallback_id: "report.txt (2)".into(),
            ..document("report.txt", person)
        };
        let request =
            PutDocumentsRequest { kb: kb(), documents: vec![named], dry_run: true, ..Default::default() };
        assert_eq!(
            corpus.0.connect(&token).reader().put_documents(request).await.unwrap().get_ref().results[0].id,
            id
        );
    }
}

#[tokio::test]
async fn two_files_of_records_that_are_numbered_alike_stay_apart() {
    let corpus = Corpus::unread().await;
    let lectern = &corpus.0.lectern;
    let record = |text: &str| json!({"id": 1, "text": text}).to_string();
    lectern.write("in/b.jsonl", record("Walrus."));
    corpus.sync(&[]).await.ok();
    lectern.write("in/a.jsonl", record("Badger."));
    for text in ["Otter.", "Seal."] {
        corpus.sync(&[]).await.ok();
        lectern.write("c.jsonl", record(text));
        lectern.run(&["read", "c.jsonl"]).await.ok();
    }
    assert_eq!(
        (corpus.found("walrus").await, corpus.found("badger").await),
        (vec!["1#0".into()], vec!["docs/a.jsonl#1#0".into()])
    );
    assert_eq!((corpus.found("seal").await.len(), corpus.ids().await.len()), (1, 3));
}

#[tokio::test]
async fn a_file_that_takes_the_name_that_another_has_left_has_moved_and_an_edited_original_has_not() {
    let corpus = Corpus::unread().await;
    let write = |names: &[&str], texts: &[&str]| {
        names.iter().zip(texts).for_each(|(name, text)| corpus.0.lectern.write(&format!("in/{name}"), text));
    };
    let moved = async || corpus.sync(&["--json"]).await.json()["moved"].take();
    let days = [
        "On Monday the otter swam across the whole of the bay.",
        "Badgers dug.",
        "A stoat ran by.",
        "Nothing.",
    ];
    write(&["1.txt", "2.txt"], &days[1..]);
    moved().await;
    write(&["1.txt", "2.txt", "3.txt"], &days);
    assert_eq!(moved().await, json!({"docs/1.txt": "docs/2.txt", "docs/2.txt": "docs/3.txt"}));
    write(&["1.txt", "copy.txt"], &[&days[0].replace("bay", "bays"), days[0]]);
    assert_eq!(moved().await, json!({}));
    std::fs::rename(corpus.0.lectern.folder().join("in/2.txt"), corpus.0.lectern.folder().join("in/3.txt"))
        .unwrap();
    assert_eq!(moved().await, json!({"docs/2.txt": "docs/3.txt"}));
    assert_eq!((corpus.found("badgers").await.len(), corpus.found("stoat").await.len()), (1, 0));
}
