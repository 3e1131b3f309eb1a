//! Documents, passages and search.

use lectern_api::logic::Span;

use super::*;

#[tokio::test]
async fn the_same_document_twice_costs_no_write_and_no_model_call() {
    let corpus = Corpus::read_as_it_changes().await;
    let outcome = async |id: &str| {
        let result = corpus.put(&[document(id, "Ann works for Acme.")]).await.unwrap().remove(0);
        (result.revision, result.written)
    };
    assert_eq!(outcome("d1").await, (1, true));
    corpus.idle().await;
    let of_reader = async || {
        Vec::from_iter(
            corpus
                .0
                .database
                .dump()
                .await
                .lines()
                .filter(|row| row.starts_with("lectern_reader"))
                .map(str::to_owned),
        )
    };
    let before = of_reader().await;
    assert_eq!((outcome("d1").await, of_reader().await), ((1, false), before));

    let mut at_once = futures_util::future::join_all((0..6).map(|_| outcome("d2"))).await;
    at_once.sort();
    assert_eq!(at_once, [(1, false), (1, false), (1, false), (1, false), (1, false), (1, true)]);
    corpus.idle().await;
    assert_eq!(
        (corpus.found("Acme").await, corpus.0.model.call_count()),
        (vec!["d1#0".into(), "d2#0".into()], 1)
    );
}

#[tokio::test]
async fn passages_are_slices_that_carry_their_title_and_meta_and_are_found_in_any_script() {
    let corpus = Corpus::unread().await;
    let (text, meta) = (
        "# Ferries\n\n😀 Zoë  sailed\r\nnorth.\n\n# 東京\n\n東京タワーは港区にある。",
        r#"{"team":  "harbour", "n": 1.50, "x": "\u0000"}"#,
    );
    let log = Document { title: "Winter log".into(), meta: meta.into(), ..document("log", text) };
    corpus
        .put(&[
            log,
            Document { source: "other".into(), ..document("note", "A ferry sails, and sails, north.") },
        ])
        .await
        .unwrap();
    for (query, ids) in [
        ("SAILING north", &["note#0", "log#0"][..]),
        ("zoe", &["log#0"]),
        ("港区", &["log#1"]),
        ("港", &["log#1"]),
        ("京港", &[]),
        ("winter sailing", &["log#0"]),
        ("harbour", &["log#0", "log#1"]),
        ("zoe' | !x & (:*", &[]),
    ] {
        assert_eq!(corpus.found(query).await, ids, "{query}");
    }
    let north = SearchPassagesRequest { query: "north".into(), ..Default::default() };
    let [passage] = corpus
        .search(SearchPassagesRequest { meta: r#"{"n": 1.5}"#.into(), ..north.clone() })
        .await
        .try_into()
        .unwrap();
    let Span { start, end } = passage.span.unwrap();
    assert_eq!(String::from_iter(text.chars().take(end as usize).skip(start as usize)), passage.text);
    assert_eq!(
        (passage.title.as_str(), passage.heading.as_str(), passage.meta.as_str()),
        ("Winter log", "Ferries", meta)
    );
    assert_eq!(
        corpus.search(SearchPassagesRequest { source: Some(String::new()), ..north.clone() }).await,
        []
    );

    corpus.0.lectern.run(&["kb", "create", "sealed"]).await.ok();
    let elsewhere =
        corpus.0.reader().search_passages(SearchPassagesRequest { kb: "sealed".into(), ..north }).await;
    assert_eq!(elsewhere.unwrap().into_inner().passages, []);
    corpus.0.lectern.run(&["document", "search", "the"]).await.fails_with(&["no word to look for"]);
}

#[tokio::test]
async fn changing_a_sources_settings_cuts_and_reads_its_documents_again() {
    let corpus = Corpus::unread().await;
    let text = "# A\nAnn works for Acme.\n\nBo left.\n# B\nCy came.";
    corpus.put(&[Document { spans: vec![Span { start: 4, end: 7 }], ..document("d", text) }]).await.unwrap();
    for (chunker, passages) in [
        (Chunker::Lines, &["# A", "Ann works for Acme.", "Bo left.", "# B", "Cy came."][..]),
        (Chunker::Headings, &["# A\nAnn works for Acme.\n\nBo left.", "# B\nCy came."]),
        (Chunker::Spans, &["Ann"]),
    ] {
        corpus.configure(Source { chunker: chunker.into(), ..Source::default() }).await;
        assert_eq!(corpus.passages("d").await, passages);
    }
    assert_eq!(corpus.0.model.call_count(), 0);
    corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
    assert_eq!(corpus.offers(1).await, ["add (worksFor Ann Acme)"]);
}

#[tokio::test]
async fn a_large_document_is_streamed_and_is_stored_whole_or_not_at_all() {
    let corpus = Corpus::unread().await;
    let text = format!("{}Zanzibar.", format!("é{}\n\n", "-".repeat(900)).repeat(4000));
    let first = UploadDocumentRequest {
        blocks: Vec::new(),
        kb: kb(),
        request_id: request_id(),
        document: Some(document("big", "")),
        text: String::new(),
        ..Default::default()
    };
    let upload = async |text: &str| {
        let pieces = lectern_api::pieces(text)
            .map(|text| UploadDocumentRequest { text: text.into(), ..Default::default() });
        corpus
            .0
            .reader()
            .upload_document(futures_util::stream::iter(Vec::from_iter(
                [first.clone()].into_iter().chain(pieces),
            )))
            .await
    };
    assert!(upload(&text.repeat(5)).await.unwrap_err().message().contains("limit of 16777216 bytes"));
    assert_eq!(corpus.found("Zanzibar").await, [""; 0]);
    upload(&text).await.unwrap();
    assert_eq!(corpus.found("Zanzibar").await, ["big#3999"]);
    let whole = corpus
        .0
        .reader()
        .get_document(GetDocumentRequest { kb: kb(), document: "big".into(), ..Default::default() })
        .await;
    assert!(whole.unwrap_err().message().contains("DownloadDocument"));
    assert!(
        corpus.0.lectern.run(&["document", "show", "big", "--json"]).await.json()["document"]["text"]
            == text.as_str()
    );
}

#[tokio::test]
async fn a_bad_document_is_refused_by_name_and_nothing_beside_it_is_stored() {
    let corpus = Corpus::unread().await;
    corpus.put(&[Document { source: String::new(), ..document("taken", "Text.") }]).await.unwrap();
    for (bad, cause) in [
        (document("good", "Again."), "`good` is given twice"),
        (document("taken", "Mine."), "`taken` belongs to the unnamed source"),
        (
            Document { meta: format!("\"{}\"", "x".repeat(65536)), ..document("fat", "") },
            "meta of `fat` is 65538 bytes long",
        ),
        (Document { meta: "{".into(), ..document("odd", "") }, "meta of `odd` is not JSON"),
        (Document { spans: vec![Span { start: 1, end: 3 }], ..document("short", "é!") }, "outside `short`"),
        (document("", "Text."), "needs an id"),
    ] {
        let refusal = corpus.put(&[document("good", "Lighthouse."), bad]).await.unwrap_err();
        assert!(refusal.message().contains(cause), "{refusal:?}");
    }
    assert_eq!(corpus.found("lighthouse").await, [""; 0]);
    let anothers = DeleteDocumentsRequest {
        kb: kb(),
        request_id: request_id(),
        source: "docs".into(),
        documents: vec!["taken".into()],
    };
    assert_eq!(
        corpus.0.reader().delete_documents(anothers).await.unwrap_err().code(),
        Code::FailedPrecondition
    );
}

#[tokio::test]
async fn a_dry_run_of_a_stored_document_proposes_nothing_though_its_source_is_read() {
    let corpus = Corpus::read_as_it_changes().await;
    corpus.change("notes", "Ann works for Acme.").await;
    let asked = corpus.0.model.call_count();
    let request = SubmitReadingRequest {
        kb: kb(),
        request_id: request_id(),
        stored_document: "notes".into(),
        options: Some(ReadingOptions { dry_run: true, afresh: true, ..ReadingOptions::default() }),
        document: None,
        ..Default::default()
    };
    let job = corpus.0.reader().submit_reading(request).await.unwrap().into_inner().job.unwrap();
    assert_eq!(corpus.proposal_of(&job.id).await, 0);
    assert!(corpus.0.model.call_count() > asked);
}
