//! `lectern reread`, and what makes a reading worth doing again.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;

#[tokio::test]
async fn a_source_is_read_again_under_a_grown_vocabulary_and_loses_nothing() {
    let has_grown = Arc::new(AtomicBool::new(false));
    let finds_more = has_grown.clone();
    let stack = Stack::with_model(LECTERN, move |sentence, _| {
        let relation = if finds_more.load(Ordering::Relaxed) { "admires" } else { "worksFor" };
        Reply::Facts(serde_json::json!([[sentence.split(' ').next(), relation, "Acme"]]))
    });
    let corpus = Corpus(stack.await);
    corpus.0.store(PEOPLE).await;
    corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
    for name in ["Ann", "Bo"] {
        corpus.store(corpus.change(name, &format!("{name} gladly works for Acme.")).await).await;
    }
    let calls_after_rereading = async || {
        corpus.0.lectern.run(&["reread", "--source", "docs"]).await.ok();
        corpus.0.model.call_count()
    };
    assert_eq!(calls_after_rereading().await, 2);

    corpus.0.store("[(binaryPredicate admires) DefaultContext]").await;
    has_grown.store(true, Ordering::Relaxed);
    assert_eq!(calls_after_rereading().await, 4);
    let mut offers = [corpus.offers(3).await, corpus.offers(4).await].concat();
    offers.sort();
    assert_eq!(offers, ["add (admires Ann Acme)", "add (admires Bo Acme)"]);
    corpus.0.lectern.run(&["reread", "--source", "other"]).await.fails_with(&["has no documents"]);
}

#[tokio::test]
async fn a_document_is_read_again_in_its_own_context_when_the_weights_have_changed() {
    let corpus = Corpus::unread().await;
    corpus.0.store("[(genlContext StaffContext DefaultContext) UniverseContext]").await;
    corpus.0.lectern.write("a.txt", "Ann works for Acme.");
    corpus.0.lectern.run(&["read", "a.txt", "--context", "StaffContext"]).await.ok();
    let calls_after_rereading = async || {
        corpus.0.lectern.run(&["reread", "a.txt"]).await.ok();
        corpus.0.model.call_count()
    };
    assert_eq!(calls_after_rereading().await, 1);
    corpus.0.model.replace_weights("sha256:new");
    assert_eq!([calls_after_rereading().await, calls_after_rereading().await], [2, 2]);
    let proposals =
        corpus.0.reviewer().list_proposals(ListProposalsRequest { kb: kb(), ..Default::default() }).await;
    assert_eq!(proposals.unwrap().into_inner().proposals.len(), 1);
}

#[tokio::test]
async fn an_unchanged_file_loses_nothing_to_a_new_parser() {
    let corpus = Corpus::read_as_it_changes().await;
    let parsed = async |text, stamp: &str, parser: &str| {
        let document = Document { stamp: stamp.into(), parser: parser.into(), ..document("staff", text) };
        corpus.proposal_of(&corpus.put(&[document]).await.unwrap()[0].job_id).await
    };
    corpus.store(parsed("Ann works for Acme. Bo works for Birch.", "first", "").await).await;
    let anew = parsed("Ann works for Acme. Cy works for Cedar.", "first", "new").await;
    assert_eq!(corpus.offers(anew).await, ["add (worksFor Cy Cedar)"]);
    let changed = parsed("Cy works for Cedar.", "second", "new").await;
    assert!(corpus.offers(changed).await.contains(&"remove (worksFor Ann Acme)".into()));
}
