//! Deciding across proposals.

use lectern_testkit::Pages;

use super::*;

async fn three_proposals() -> Review {
    let review = Review::empty().await;
    for (source, own) in [("mail", "Bo"), ("mail", "Cy"), ("wiki", "Di")] {
        let (plain, coining) = (format!("(livesIn {own} Oslo) | So it is."), format!("(sails {own} Tern)"));
        let lines = [
            "(worksFor Ada Acme) | Ada does.",
            &plain,
            &coining,
            "(livesIn Ghost Oslo)",
            "(implies (person ?x) (livesIn ?x Oslo))",
        ];
        review.propose(CreateProposalRequest { source: source.into(), ..proposing(&lines) }).await;
    }
    review
}

#[tokio::test]
async fn a_batch_is_shown_first_takes_no_doubt_that_was_not_named_and_is_undone_as_one() {
    let review = three_proposals().await;
    let run = async |words: &str| {
        review.0.lectern.run(&Vec::from_iter(["review"].into_iter().chain(words.split('|')))).await
    };
    let queue = run("queue").await.ok();
    assert!(
        queue.matches("(worksFor Ada Acme)").count() == 1 && queue.contains("waits in 2 other rows"),
        "{queue}"
    );
    for (filter, count) in [
        (
            "--source|mail",
            "4 rows: 3 different lines in 2 proposals. Left for a closer look, or still being graded: 6 rows.",
        ),
        ("--relation|livesIn", "3 rows: 3 different"),
        ("--verdict|coins", "3 rows: 3 different"),
        ("--flag|ungrounded", "3 rows: 1 different line"),
        ("--line|(worksFor Ada Acme)", "3 rows: 1 different line in 3 proposals."),
    ] {
        let shown = run(&format!("accept-all|--dry-run|{filter}")).await.ok();
        assert!(shown.contains(count), "{filter}: {shown}");
    }
    run("accept-all|--flag|general|--yes").await.fails_with(&["one by one"]);
    run("accept-all").await.fails_with(&["6 rows", "--yes"]);
    assert!(run("reject-all|--flag|ungrounded|--yes").await.ok().contains("Rejected 3 rows as batch 1."));
    for id in 1..=3 {
        review.settled(id).await;
    }
    assert!(run("accept-all|--yes").await.ok().contains("Accepted 6 rows as batch 2."));
    review.act(1, 3, ACCEPT).await.unwrap();
    assert!(run("apply-all|--source|mail").await.ok().contains("Applied 5 rows of 2 proposals."));

    assert!(run("undo-batch|2").await.ok().contains("Reopened 2 rows."));
    run("undo-batch|2").await.fails_with(&["already"]);
    review.accept_all(4).await;
    review.apply_of(4).await;
    assert_eq!(review.0.find("(?relation Bo ?what)", "").await, ["sails Tern"]);
    assert!(review.0.find("(worksFor Ada ?firm)", "").await.is_empty());
    assert!(run("undo-batch|1").await.ok().contains("Reopened 3 rows."));
}

#[tokio::test]
async fn a_batch_is_about_exactly_the_rows_that_were_previewed() {
    let review = three_proposals().await;
    let (desk, filter) =
        (review.desk(FIRST), RowFilter { predicate: "worksFor".into(), ..RowFilter::default() });
    let preview = async || desk.preview_batch(&filter, Action::Reject).await.unwrap().selection;
    let decide = async |selection| {
        desk.decide_batch(request_id(), filter.clone(), Action::Reject, selection, String::new()).await
    };
    let stale = preview().await;
    review.act(1, 1, ACCEPT).await.unwrap();
    assert_eq!(decide(stale).await.unwrap_err().code(), Code::Aborted);
    let fresh = preview().await;
    review.propose(proposing(&["(worksFor Ed Acme)"])).await;
    assert_eq!(decide(fresh).await.unwrap().rows, 2);
}

#[tokio::test]
async fn the_queue_page_previews_decides_applies_and_undoes() {
    let review = three_proposals().await;
    let (pages, queue) =
        (Pages::new(&review.0.address, &review.token(FIRST)), "/kb/default/queue?predicate=worksFor");
    assert!(pages.get(queue).await.text.contains("2 more with the same line"));
    let preview = pages.get(&format!("{queue}&decide=accept")).await.text;
    assert!(preview.contains("This accepts 3 rows: 1 different line in 3 proposals."), "{preview}");
    let selection = preview.split_once(r#"name="selection" value=""#).unwrap().1.split('"').next().unwrap();
    let follow = async |form: &[(&str, &str)]| {
        pages.get(pages.post(queue, form).await.headers["location"].to_str().unwrap()).await.text
    };
    assert!(follow(&[("do", "accept"), ("selection", selection)]).await.contains("Undo batch 1"));
    follow(&[("do", "apply"), ("batch", "1")]).await;
    review.settled(3).await;
    assert_eq!(review.0.find("(worksFor Ada ?firm)", "").await, ["Acme"]);
    assert!(follow(&[("do", "undo"), ("batch", "1")]).await.contains("undo: batch 1"));
}
