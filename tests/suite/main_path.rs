//! From a file to stored knowledge, through the command line.

use lectern_api::reader::GetDocumentRequest;
use lectern_testkit::{Lectern, ScriptedModel, Stack};

use crate::{LECTERN, PEOPLE, read};

#[tokio::test]
async fn a_document_is_read_reviewed_and_stored_with_its_evidence() {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let lectern = Lectern::new(LECTERN).with("LECTERN_MODEL_URL", &model.url);
    lectern.write("people.kb", PEOPLE);
    lectern.write(
        "notes.txt",
        "# Staff\nGo 🚀 now. Ada works\r\nfor Acme. Bo works for Birch. Acme is a company. Acme is a person.",
    );
    lectern.run(&["load", "people.kb"]).await.ok();

    let shown = lectern.run(&["read", "notes.txt"]).await.ok();
    for expected in [
        "“Ada works for Acme.”\n  ✓   1  (worksFor Ada Acme)",
        "✗   4  (person Acme)",
        "because of row 3",
        "“Go 🚀 now.”  the model found no fact",
        "accept --ok",
    ] {
        assert!(shown.contains(expected), "no {expected:?} in {shown}");
    }
    lectern.run(&["review", "reject", "2", "--reason", "not so"]).await.ok();
    assert!(lectern.run(&["review", "accept", "--ok"]).await.ok().contains("Accepted rows 1, 3:"));
    assert_eq!(lectern.run(&["find", "(worksFor ?who ?where)"]).await.ok(), "", "accepting stores nothing");
    lectern.run(&["review", "apply"]).await.ok();

    // Every command above started and stopped the whole stack.
    let found = lectern.run(&["find", "(worksFor ?who ?where)", "--json"]).await.json();
    assert_eq!(found["answers"].as_array().unwrap().len(), 1);
    let handle = found["answers"][0]["sentexes"][0]["handle"].as_str().unwrap();
    let evidence = &lectern.run(&["why", handle, "--json"]).await.json()["sentexes"][0]["evidence"][0];
    assert_eq!(evidence["citation"]["quote"], "Ada works\r\nfor Acme.");
    assert_eq!(evidence["citation"]["span"], serde_json::json!({"start": 18, "end": 38}));
    assert_eq!(evidence["citation"]["model"], "smollm3");
    let user = nix::unistd::User::from_uid(nix::unistd::geteuid()).unwrap().unwrap().name;
    let why = lectern.run(&["why", handle]).await.ok();
    assert!(
        why.contains("notes.txt, revision 1, sentence 3, characters 18 to 38")
            && why.contains(&format!("reviewer  {user}")),
        "{why}"
    );
}

#[tokio::test]
async fn reading_leaves_the_knowledge_base_unchanged() {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    let before = stack.statistics().await;
    let job = read(&stack, "staff", "Ada works for Acme. Acme is a company.").await;
    assert_eq!((job.reading.unwrap().candidates.len(), job.proposal_id), (2, 1));
    stack.lectern.run(&["review", "accept", "--ok"]).await.ok();
    assert_eq!(stack.statistics().await, before);

    stack.lectern.run(&["review", "apply"]).await.ok();
    assert_eq!(stack.statistics().await.revision, before.revision + 1);
}

#[tokio::test]
async fn a_span_cuts_its_quote_from_the_revision_that_was_read() {
    let stack = Stack::start(LECTERN).await;
    let first =
        read(&stack, "staff", "Zoe\u{308} works for Acme. 花子は東京に住む。Bo works for Birch.").await;
    let second = read(&stack, "staff", "A new opening. Bo works for Birch.").await;
    assert_eq!((first.document_revision, second.document_revision), (1, 2));
    let candidates: Vec<_> =
        [first, second].into_iter().flat_map(|job| job.reading.unwrap().candidates).collect();
    assert_eq!(candidates.len(), 3);
    for citation in candidates.into_iter().map(|candidate| candidate.citation.unwrap()) {
        let request = GetDocumentRequest {
            with_blocks: false,
            kb: "default".into(),
            document: citation.document,
            document_revision: citation.document_revision,
        };
        let text = stack.reader().get_document(request).await.unwrap().into_inner().document.unwrap().text;
        let span = citation.span.unwrap();
        assert_eq!(
            String::from_iter(text.chars().take(span.end as usize).skip(span.start as usize)),
            citation.quote
        );
    }
}

#[tokio::test]
async fn check_gives_each_line_a_verdict_and_stores_nothing() {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    let before = stack.statistics().await;
    let lines = ["(person Ada)", "(city Ada)", "(admires Ada Bo)", "(marriedTo person person)"];
    stack.lectern.write("lines.kb", lines.map(|sentence| format!("[{sentence} DefaultContext]\n")).concat());
    let verdicts = async |arguments: &[&str]| {
        let output = stack.lectern.run(arguments).await;
        (
            output.code,
            Vec::from_iter(
                output.json()["rows"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|row| row["verdict"].as_str().unwrap()[8..].to_owned()),
            )
            .join(" "),
        )
    };
    assert_eq!(
        verdicts(&["check", "lines.kb", "--json"]).await,
        (Some(1), "OK REFUSED COINS UNCERTAIN".into())
    );
    assert_eq!(
        verdicts(&["check", "lines.kb", "--json", "--each"]).await,
        (Some(0), "OK OK COINS UNCERTAIN".into())
    );
    assert_eq!(stack.statistics().await, before);
}

#[tokio::test]
async fn a_new_context_sees_the_vocabulary_and_keeps_its_lines() {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    let lectern = &stack.lectern;
    lectern.write("notes.md", "Ada works for Acme.");
    for arguments in [
        &["context", "add", "SalesContext"][..],
        &["read", "notes.md", "--context", "SalesContext"],
        &["review", "accept", "1"],
        &["review", "apply"],
    ] {
        lectern.run(arguments).await.ok();
    }
    assert!(
        lectern
            .run(&["context"])
            .await
            .ok()
            .contains("SalesContext     sees CoreContext, DefaultContext, PeopleContext")
    );
    assert_eq!(stack.find("(worksFor ?who Acme)", "SalesContext").await, ["Ada"]);
    assert_eq!(stack.find("(worksFor ?who Acme)", "DefaultContext").await, [""; 0]);
}
