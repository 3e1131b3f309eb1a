//! What people have decided outlives the accidents that befall files and answers.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use super::*;

const ACCEPT: Act = Act::Accept { declare: false };

#[tokio::test]
async fn emptied_files_ask_first_and_their_decisions_return_with_them() {
    let corpus = Corpus::read_as_it_changes().await;
    let write = |texts: [&str; 2]| {
        ["a", "b"]
            .iter()
            .zip(texts)
            .for_each(|(name, text)| corpus.0.lectern.write(&format!("in/{name}.md"), text))
    };
    let texts = ["Ada works for Birch. Bo lives in Oslo.", "Nothing."];
    write(texts);
    corpus.sync(&[]).await.ok();
    corpus.act(&corpus.rows(1).await[0], Act::Edit("[(worksFor Ada Acme) DefaultContext]".into())).await;
    corpus.act(&corpus.rows(1).await[1], ACCEPT).await;

    write(["", " \n"]);
    corpus.sync(&[]).await.fails_with(&["empties 2 documents", "--yes"]);
    assert_eq!(corpus.found("Oslo").await.len(), 1);
    corpus.sync(&["--yes"]).await.ok();
    assert!(corpus.rows(1).await.iter().all(|row| row.state() == RowState::Superseded));
    write(texts);
    corpus.sync(&[]).await.ok();
    assert_eq!(
        Vec::from_iter(corpus.open_rows().await.into_iter().map(|row| row.line)),
        ["[(worksFor Ada Acme) DefaultContext]"]
    );
    assert_eq!(corpus.rows(1).await[1].state(), RowState::Accepted);
}

#[tokio::test]
async fn a_file_or_record_that_is_refused_keeps_no_other_out() {
    let corpus = Corpus::unread().await;
    let lectern = &corpus.0.lectern;
    let records = [
        json!({"id": "long", "title": "x".repeat(2000), "text": "Go."}),
        json!({"id": "x".repeat(2000), "text": "Go."}),
        json!({"id": "good", "text": "Otter."}),
    ];
    lectern.write("in/m.jsonl", records.map(|record| record.to_string()).join("\n"));
    lectern.write("in/a.md", "Otter.");
    lectern.write("in/z.md", "Otter again.");
    std::os::unix::fs::symlink(".", lectern.folder().join("in/loop")).unwrap();
    let outcome = corpus.sync(&[]).await;
    let is_named =
        ["title of `long`", "id is 2000 bytes", "loops"].map(|cause| outcome.stderr.contains(cause));
    assert_eq!((outcome.code, is_named), (Some(1), [true; 3]), "{outcome:?}");
    assert_eq!(corpus.found("otter").await.len(), 3);
}

#[tokio::test]
async fn a_correction_outlives_a_rewording_and_is_flagged() {
    let corpus = Corpus::read_as_it_changes().await;
    let first = corpus.change("a", "Ada works for Birch, or she did until May.").await;
    corpus.act(&corpus.rows(first).await[0], Act::Edit("[(worksFor Ada Acme) DefaultContext]".into())).await;
    corpus.store(first).await;
    let second = corpus.change("a", "Ada works for Birch, or did until last May.").await;
    assert_eq!(
        (corpus.offers(second).await, corpus.rows(second).await.remove(0).flags),
        (vec!["renew (worksFor Ada Acme)".into()], vec!["reworded".into()])
    );
    corpus.store(second).await;
    assert_eq!(corpus.0.find("(worksFor Ada ?firm)", "").await, ["Acme"]);
}

#[tokio::test]
async fn rejecting_a_copy_leaves_its_original_and_any_later_copy() {
    let corpus = Corpus::read_as_it_changes().await;
    let (first, second) =
        (corpus.change("a", "Ada works for Acme.").await, corpus.change("b", "Ada works for Acme.").await);
    corpus.act(&corpus.rows(first).await[0], Act::Reject { reason: "duplicate".into() }).await;
    let third = corpus.change("c", "Ada works for Acme.").await;
    assert_eq!(Vec::from_iter(corpus.open_rows().await.iter().map(|row| row.proposal_id)), [second, third]);
}

#[tokio::test]
async fn after_an_undo_why_explains_the_line_and_a_reading_offers_it_again() {
    let corpus = Corpus::unread().await;
    let lectern = &corpus.0.lectern;
    lectern.write("a.txt", "Ada works for Acme.");
    lectern.run(&["read", "a.txt"]).await.ok();
    corpus.store(1).await;
    let handle = corpus.rows(1).await[0].handle.to_string();
    corpus.store(corpus.desk().undo(request_id(), 1, 0).await.unwrap().proposal.unwrap().id).await;
    let why = lectern.run(&["why", &handle]).await.ok();
    assert!(
        ["“Ada works for Acme.”", "no longer stored", "proposal 2, applied by"]
            .iter()
            .all(|part| why.contains(part)),
        "{why}"
    );

    let calls = corpus.0.model.call_count();
    lectern.run(&["read", "a.txt"]).await.ok();
    assert_eq!(
        (corpus.offers(3).await, corpus.0.model.call_count()),
        (vec!["add (worksFor Ada Acme)".into()], calls)
    );
}

#[tokio::test]
async fn an_answer_that_was_cut_short_offers_no_removal_until_it_is_whole() {
    static IS_CUT: AtomicBool = AtomicBool::new(true);
    let script = |sentence: &str, _| match sentence.contains("today") && IS_CUT.load(Ordering::Relaxed) {
        true => Reply::CutOff(r#"{"facts":[["Ada","worksFor","Acme"],["Bo","wor"#.into()),
        false => Reply::Facts(json!([["Ada", "worksFor", "Acme"], ["Bo", "worksFor", "Acme"]])),
    };
    let corpus = Corpus(Stack::with_model(LECTERN, script).await);
    corpus.0.store(PEOPLE).await;
    corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
    corpus.store(corpus.change("a", "Ada and Bo work for Acme.").await).await;
    assert_eq!(
        corpus.offers(corpus.change("a", "Ada and Bo work for Acme today.").await).await,
        ["renew (worksFor Ada Acme)"]
    );
    IS_CUT.store(false, Ordering::Relaxed);
    corpus.0.lectern.run(&["reread", "a", "--afresh"]).await.ok();
    assert_eq!(corpus.offers(3).await, ["renew (worksFor Bo Acme)"]);
}

#[tokio::test]
async fn a_rewrite_keeps_evidence_and_strength_or_says_what_goes() {
    let model = ScriptedModel::answering(|request, _| match lectern_testkit::fenced(request, "sentence") {
        "" => Reply::Text("[(worksFor Ada Birch) DefaultContext]".into()),
        sentence => ScriptedModel::plainly(sentence),
    });
    let corpus = Corpus(Stack::configured(LECTERN, model.await, |lectern| lectern).await);
    corpus.0.store(PEOPLE).await;
    corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
    corpus.store(corpus.change("a", "Ada works for Acme.").await).await;
    let handles = corpus
        .0
        .store(
            "[(worksFor Ada Acme) DefaultContext {:strength :monotonic}] [(livesIn Bo Oslo) DefaultContext]",
        )
        .await;
    let [kept, dropped] = [0, 1].map(|place| handles[place].to_string());
    let shown =
        corpus.0.lectern.run(&["rewrite", &kept, &dropped, "--instruction", "Acme is now Birch"]).await.ok();
    assert!(
        shown.contains(&format!("keeps the evidence of #{kept}")) && shown.matches("go with it").count() == 1,
        "{shown}"
    );
    corpus.store(2).await;
    let why = corpus.0.lectern.run(&["why", "--document", "a"]).await.ok();
    assert!(
        why.contains("(worksFor Ada Birch) DefaultContext {:strength :monotonic}")
            && why.contains("“Ada works for Acme.”"),
        "{why}"
    );
}
