//! Erasing a document from all three services.

use lectern_logic::words::hexadecimal;
use serde_json::json;

use super::*;

#[tokio::test]
async fn after_an_erasure_the_database_holds_none_of_the_text() {
    let corpus = Corpus::read_as_it_changes().await;
    let lectern = &corpus.0.lectern;
    let text = "# Xylophone\n\nAnn works for Acme, says quokka. Marmoset works for Birch. Narwhal works for Cedar. It rained on wombat.";
    let secret = |text: &str| Document {
        title: "Platypus".into(),
        meta: r#"{"k": "axolotl"}"#.into(),
        ..document("secret", text)
    };
    let first = corpus.proposal_of(&corpus.put(&[secret(text)]).await.unwrap()[0].job_id).await;
    let rows = corpus.rows(first).await;
    corpus.act(&rows[0], Act::Accept { declare: false }).await;
    corpus.act(&rows[1], Act::Reject { reason: "Marmoset left".into() }).await;
    corpus.apply(first).await;
    corpus.desk().undo(request_id(), first, 0).await.unwrap();
    let changed = secret(&text.replace("quokka", "okapi"));
    let request =
        ReadRequest { kb: kb(), request_id: request_id(), document: Some(changed.clone()), options: None };
    corpus
        .rows(corpus.0.reader().read(request.clone()).await.unwrap().into_inner().job.unwrap().proposal_id)
        .await;
    corpus.0.reader().read(ReadRequest { request_id: request_id(), ..request }).await.unwrap();
    corpus.change("open", "Di works for Dune, says pelican.").await;

    let words = ["Xylophone", "quokka", "Marmoset", "Narwhal", "wombat", "Platypus", "axolotl", "okapi"];
    let holding = async |word: &str| {
        let (dump, hex) = (corpus.0.database.dump().await.to_lowercase(), hexadecimal(word.as_bytes()));
        let rows = dump.lines().filter(|row| row.contains(&word.to_lowercase()[..5]) || row.contains(&hex));
        Vec::from_iter(rows.map(|row| row.split(' ').next().unwrap().to_owned()))
    };
    for word in words {
        assert_ne!(holding(word).await, [""; 0], "{word}");
    }
    lectern.run(&["document", "erase", "secret"]).await.fails_with(&["--yes"]);
    let erased = lectern.run(&["document", "erase", "secret", "--yes"]).await.ok();
    assert!(erased.contains("remove #") && erased.contains("was erased"), "{erased}");
    for word in words {
        assert_eq!(holding(word).await, [""; 0], "{word}");
    }
    assert_ne!(holding("pelican").await, [""; 0]);

    assert!(lectern.run(&["why", "--document", "secret"]).await.ok().contains("erased"));
    assert!(lectern.run(&["document", "list", "--all"]).await.ok().contains("secret  erased by"));
    let again = Document { title: "Another".into(), stamp: "new".into(), ..changed };
    let results = corpus.put(&[again, document("beside", "Go.")]).await.unwrap();
    assert_eq!(
        Vec::from_iter(results.iter().map(|own| (own.erased, own.written))),
        [(true, false), (false, true)]
    );
    let entries = vec![SyncEntry { id: "secret".into(), stamp: "new".into(), ..Default::default() }];
    let sync =
        SyncSourceRequest { kb: kb(), source: "docs".into(), entries, dry_run: true, ..Default::default() };
    assert_eq!(corpus.0.reader().sync_source(sync).await.unwrap().into_inner().erased, ["secret"]);
    let newest = corpus.0.statistics().await.revision.to_string();
    assert!(lectern.run(&["log", &newest]).await.ok().contains("- the quotes from secret"));
    lectern.run(&["document", "erase", "secret", "--yes"]).await.ok();
    lectern.run(&["document", "erase", "secrets", "--yes"]).await.fails_with(&["no document"]);
}

#[tokio::test]
async fn a_reading_that_is_under_way_stores_nothing_after_the_erasure() {
    let slowly =
        |sentence: &str, _| Reply::After(Duration::from_millis(100), ScriptedModel::plainly(sentence).into());
    let corpus = Corpus(Stack::with_model(LECTERN, slowly).await);
    corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
    let text = String::from_iter((0..2000).map(|number| format!("Quokka works for Firm{number}. ")));
    corpus.put(&[document("secret", &text)]).await.unwrap();
    eventually("it was being read", async || corpus.0.model.call_count() > 2).await;
    corpus.0.lectern.run(&["document", "erase", "secret", "--yes"]).await.ok();
    // The one worker takes this only once it has let go of the other.
    corpus.change("next", "Bo works for Birch.").await;
    let dump = corpus.0.database.dump().await;
    assert!(!dump.contains("uokka") && !dump.contains(&hexadecimal(b"uokka")));
}

#[tokio::test]
async fn an_erasure_takes_deleted_copies_along_and_names_live_ones() {
    let corpus = Corpus::unread().await;
    let texts = [("before", "Walrus."), ("after", "Walrus."), ("copy", "WALRUS."), ("other", "Badger.")];
    corpus.put(&texts.map(|(id, text)| document(id, text))).await.unwrap();
    corpus.delete("before").await;
    let erased = corpus.0.lectern.run(&["document", "erase", "after", "--yes", "--json"]).await.json();
    assert_eq!((&erased["earlierIds"], &erased["copies"]), (&json!(["before"]), &json!(["copy"])));
}

#[tokio::test]
async fn an_erasure_of_quotes_spares_later_revisions_and_the_command_spares_none() {
    let stack = Stack::start(LECTERN).await;
    let mut edit = Stack::adding("[(person Ada) DefaultContext] [(person Bo) DefaultContext]");
    for (addition, (document_revision, quote)) in edit.add.iter_mut().zip([(1, "Quokka"), (9, "Wombat")]) {
        let (document, quote) = ("secret".into(), quote.into());
        addition.citation =
            Some(lectern_api::logic::Citation { document, document_revision, quote, ..Default::default() });
    }
    let before = stack.edit(edit).await.revision;
    for quotes in [1, 0] {
        let request = lectern_api::kb::EraseQuotesRequest {
            kb: kb(),
            request_id: request_id(),
            document: "secret".into(),
            document_revision: 2,
        };
        assert_eq!(stack.kb().erase_quotes(request).await.unwrap().into_inner().quotes, quotes);
        assert_eq!(stack.statistics().await.revision, before + 1);
    }
    let why = async || stack.lectern.run(&["why", "--document", "secret"]).await.ok();
    let shown = why().await;
    assert!(shown.contains("Wombat") && !shown.contains("Quokka"), "{shown}");

    let cited = lectern_api::logic::Citation {
        document: "secret".into(),
        document_revision: 9,
        quote: "Wombat".into(),
        ..Default::default()
    };
    let line = lectern_api::reviewer::ProposedLine {
        line: "[(person Cy) DefaultContext]".into(),
        citation: Some(cited),
        ..Default::default()
    };
    let proposal = lectern_api::reviewer::CreateProposalRequest {
        kb: kb(),
        request_id: request_id(),
        lines: vec![line],
        ..Default::default()
    };
    stack.reviewer().create_proposal(proposal).await.unwrap();
    let corpus = Corpus(stack);
    corpus.put(&[document("secret", "Go.")]).await.unwrap();
    corpus.0.lectern.run(&["document", "erase", "secret", "--yes"]).await.ok();
    let dump = corpus.0.database.dump().await;
    assert!(!dump.contains("Wombat") && !dump.contains(&hexadecimal(b"Wombat")));
}

#[tokio::test]
async fn a_withdrawal_that_comes_before_the_kb_is_told_of_an_erasure_quotes_nothing() {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let fleet = lectern_testkit::Fleet::start(LECTERN, model, "", |lectern| lectern).await;
    let citation = json!({"document": "secret", "documentRevision": 9, "quote": "Wombat"});
    let add = json!([{"line": "[(person Bo) DefaultContext]", "citation": citation}]);
    fleet.json.ok("kb.Edit", json!({"requestId": request_id(), "add": add})).await;
    for method in ["reviewer.EraseQuotes", "reviewer.ProposeRevision"] {
        fleet
            .json
            .ok(method, json!({"requestId": request_id(), "document": "secret", "documentRevision": 2}))
            .await;
    }
    let listed = fleet.json.ok("reviewer.ListRows", json!({"proposalId": 1})).await;
    assert_eq!(
        listed["rows"][0]["removal"]["gone"],
        json!([{"document": "secret", "documentRevision": "9", "erased": true}])
    );
}
