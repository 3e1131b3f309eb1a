//! Text goes only where it is sent, and what is erased stays so.

use std::os::unix::fs::symlink;

use lectern_runtime::access::Role;
use nix::sys::signal::Signal;
use serde_json::json;

use super::*;

#[tokio::test]
async fn a_dry_run_and_a_preview_store_nothing() {
    let corpus = Corpus::unread().await;
    let (lectern, text) = (&corpus.0.lectern, "Quokka works for Acme. It rained on quokka.");
    lectern.write("a.txt", text);
    for flag in ["--dry-run", "--show-prompt"] {
        assert!(lectern.run(&["read", "a.txt", flag]).await.ok().contains("Quokka works for Acme"));
    }
    let (document, options) =
        (Some(document("a", text)), Some(ReadingOptions { dry_run: true, ..Default::default() }));
    let request = ReadRequest {
        kb: kb(),
        request_id: request_id(),
        document: document.clone(),
        options: options.clone(),
    };
    for _ in 0..2 {
        assert_eq!(
            corpus
                .0
                .reader()
                .read(request.clone())
                .await
                .unwrap()
                .into_inner()
                .job
                .unwrap()
                .reading
                .unwrap()
                .candidates
                .len(),
            1
        );
    }
    for word in ["uokka", "a.txt"] {
        assert_eq!(corpus.0.database.tables_holding(word).await, [""; 0]);
    }

    let request =
        SubmitReadingRequest { kb: kb(), request_id: request_id(), document, options, ..Default::default() };
    let job_id = corpus.0.reader().submit_reading(request).await.unwrap().into_inner().job.unwrap().id;
    corpus.idle().await;
    let other = corpus.0.connect(&lectern.token("onlooker", &["default"], &[Role::Read]));
    for (mut reader, is_shown) in [(corpus.0.reader(), true), (other.reader(), false)] {
        let job = reader
            .get_job(GetJobRequest { kb: kb(), job_id: job_id.clone() })
            .await
            .unwrap()
            .into_inner()
            .job;
        assert_eq!(job.unwrap().reading.is_some(), is_shown);
    }
}

#[tokio::test]
async fn a_sync_follows_a_link_out_of_its_folder_only_when_told_to() {
    let corpus = Corpus::unread().await;
    let lectern = &corpus.0.lectern;
    lectern.write("in/a.txt", "Walrus.");
    lectern.write("private/b.txt", "Badger.");
    for (target, link) in
        [("a.txt", "in/same.txt"), ("../private", "in/folder"), ("../private/b.txt", "in/file.txt")]
    {
        symlink(target, lectern.folder().join(link)).unwrap();
    }
    let report = corpus.sync(&["--json"]).await.json();
    assert_eq!(
        (&report["written"], &report["linksOut"]),
        (&json!(["docs/a.txt", "docs/same.txt"]), &json!(["file.txt", "folder"]))
    );
    corpus.sync(&["--follow-links"]).await.ok();
    assert_eq!(corpus.sync(&["--json"]).await.json()["kept"], json!(["docs/file.txt", "docs/folder/b.txt"]));
}

#[tokio::test]
async fn one_call_erases_a_text_under_every_name_and_it_does_not_come_back() {
    let corpus = Corpus::read_as_it_changes().await;
    let (lectern, text) = (&corpus.0.lectern, "Ada works for Acme, says quokka. It rained on quokka.");
    lectern.write("in/a.md", text);
    corpus.sync(&[]).await.ok();
    corpus.store(1).await;
    corpus.rename("in/a.md", "in/b.md");
    lectern.write("in/b.md", format!("{text} Also this."));
    corpus.sync(&[]).await.ok();
    lectern.run(&["document", "erase", "docs/a.md", "--yes"]).await.fails_with(&["is now `docs/b.md`"]);

    let request = EraseDocumentRequest { kb: kb(), request_id: request_id(), document: "docs/b.md".into() };
    let erased = corpus.0.reader().erase_document(request).await.unwrap().into_inner();
    let cancel = CancelJobRequest { kb: kb(), request_id: request_id(), job_id: erased.job_id.clone() };
    assert_eq!(corpus.0.reader().cancel_job(cancel).await.unwrap_err().code(), Code::InvalidArgument);
    assert_eq!(
        (corpus.offers(corpus.proposal_of(&erased.job_id).await).await, erased.earlier_ids),
        (vec!["remove (worksFor Ada Acme)".into()], vec!["docs/a.md".into()])
    );

    corpus.rename("in/b.md", "in/c.md");
    lectern.write("in/first.txt", text);
    for _ in 0..2 {
        assert_eq!(corpus.sync(&["--json"]).await.json()["erased"], json!(["docs/c.md", "docs/first.txt"]));
    }
    lectern.run(&["read", "in/c.md"]).await.fails_with(&["was erased"]);
    assert_eq!(corpus.0.database.tables_holding("quokka").await, [""; 0]);
}

#[tokio::test]
async fn a_job_that_is_running_stops_showing_an_erased_example() {
    let slowly = |sentence: &str, _| {
        Reply::After(
            Duration::from_millis(50),
            ScriptedModel::plainly(sentence.split(',').next().unwrap()).into(),
        )
    };
    let corpus = Corpus(Stack::with_model(LECTERN, slowly).await);
    corpus.0.store(PEOPLE).await;
    corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
    corpus.store(corpus.change("secret", "Ada works for Acme, says quokka.").await).await;
    let text = String::from_iter((0..2000).map(|number| format!("Bo works for Firm{number}. ")));
    corpus.put(&[document("long", &text)]).await.unwrap();
    let (model, shows_it) =
        (&corpus.0.model, |request: &serde_json::Value| request.to_string().contains("quokka"));
    eventually("it was being read", async || model.call_count() > 2).await;
    assert!(shows_it(&model.requests()[2]));

    corpus.0.lectern.run(&["document", "erase", "secret", "--yes"]).await.ok();
    // One request may have been on its way.
    let later = model.call_count() + 1;
    eventually("the job went on", async || model.call_count() > later + 2).await;
    assert!(!model.requests()[later..].iter().any(shows_it));
}

#[tokio::test]
async fn the_link_of_a_server_that_has_stopped_is_good_for_nothing() {
    let Stack { up, lectern, link, address, database: _database, .. } = Stack::start(LECTERN).await;
    let list = async |address: &str| {
        let connection =
            lectern_api::client::Connection::new(address, link.split_once("#token=").unwrap().1).unwrap();
        connection
            .reviewer()
            .list_proposals(ListProposalsRequest { kb: kb(), ..Default::default() })
            .await
            .map(drop)
    };
    list(&address).await.unwrap();
    up.signal(Signal::SIGTERM);
    up.finish().await;
    let (_again, address) = lectern.start(&["up", "--listen", "127.0.0.1:0"]).await;
    assert_eq!(list(&address).await.unwrap_err().code(), Code::Unauthenticated);
}
