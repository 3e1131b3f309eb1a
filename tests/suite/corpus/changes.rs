//! What a changed or deleted document offers for review.

use lectern_api::logic::Citation;
use lectern_api::reviewer::{ProposedLine, RowState};

use super::*;

#[tokio::test]
async fn a_deleted_document_stops_answering_and_only_its_own_facts_are_offered_for_removal() {
    let corpus = Corpus::read_as_it_changes().await;
    corpus.store(corpus.change("A", "Ann lives in Oslo. Ann works for Acme.").await).await;
    corpus.store(corpus.change("B", "Ann works for Acme.").await).await;
    let proposal = corpus.delete("A").await;
    assert_eq!(corpus.found("Ann").await, ["B#0"]);
    assert_eq!(corpus.offers(proposal).await, ["remove (livesIn Ann Oslo)", "withdraw (worksFor Ann Acme)"]);
    assert_eq!(corpus.0.find("(livesIn ?who ?where)", "").await, ["Ann Oslo"]);

    corpus.store(proposal).await;
    assert_eq!(corpus.0.find("(livesIn ?who ?where)", "").await, [""; 0]);
    let handle = corpus.rows(proposal).await[1].handle.to_string();
    let evidence =
        corpus.0.lectern.run(&["why", &handle, "--json"]).await.json()["sentexes"][0]["evidence"].take();
    assert_eq!((evidence.as_array().unwrap().len(), &evidence[0]["citation"]["document"]), (1, &"B".into()));
}

#[tokio::test]
async fn one_changed_sentence_of_five_hundred_sends_at_most_three_to_the_model() {
    let corpus = Corpus::read_as_it_changes().await;
    let sentence = |number: usize| match number {
        250 => "Ann works for Acme.".into(),
        251..=254 => format!("She lives in town{number}."),
        _ if number.is_multiple_of(25) => format!("Hand{number} works for Firm{number}."),
        _ => format!("Then {number} ships came."),
    };
    let text = Vec::from_iter((0..500).map(sentence)).join(" ");
    corpus.store(corpus.change("log", &text).await).await;
    assert_eq!(corpus.0.model.call_count(), 500);

    let text = text.replace("Hand100 works for Firm100", "Hand100 works for Birchwood");
    let proposal = corpus.change("log", &text).await;
    assert_eq!(corpus.0.model.sentences()[500..], ["Hand100 works for Birchwood."]);
    assert_eq!(
        corpus.offers(proposal).await,
        ["remove (worksFor Hand100 Firm100)", "add (worksFor Hand100 Birchwood)"]
    );

    // The worst case: the pronouns after it now stand for someone else.
    let text = text.replace("Ann works", "Beatrix works");
    let next = corpus.change("log", &text).await;
    assert_eq!((next, corpus.0.model.call_count()), (proposal + 1, 504));
    let offers = corpus.offers(next).await;
    for town in 251..=254 {
        let [old, new] =
            [format!("remove (livesIn Ann Town{town})"), format!("add (livesIn Beatrix Town{town})")];
        assert!(offers.contains(&old) && offers.contains(&new), "{offers:?}");
    }
    for cited in corpus.rows(next).await.into_iter().flat_map(|row| row.citation) {
        let span = cited.span.unwrap();
        assert_eq!(
            (cited.document_revision, &text[span.start as usize..span.end as usize]),
            (3, cited.quote.as_str())
        );
    }
}

#[tokio::test]
async fn under_the_open_strategy_a_change_is_read_with_its_neighbours_alone() {
    let model = ScriptedModel::answering(|request, _| Reply::Text(ScriptedModel::openly(request))).await;
    let corpus = Corpus(
        Stack::configured(LECTERN, model, |lectern| lectern.with("LECTERN_MODEL_STRATEGY", "open")).await,
    );
    corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
    let text = String::from_iter(('A'..='T').map(|letter| format!("{letter}a works for Acme. ")));
    let first = corpus.change("staff", &text).await;
    let proposal = corpus.change("staff", &text.replace("Ja works for Acme", "Ja works for Birch")).await;
    assert_eq!(
        lectern_testkit::fenced(corpus.0.model.requests().last().unwrap(), "document").lines().count(),
        5
    );
    assert_eq!(corpus.offers(proposal).await, ["add (worksFor Ja Birch)"]);
    let counts = corpus.desk().proposal(first).await.unwrap().rows.unwrap();
    assert_eq!((counts.open, counts.superseded), (19, 1));
}

#[tokio::test]
async fn mending_a_typo_renews_the_evidence_and_never_offers_to_delete_the_fact() {
    let corpus = Corpus::read_as_it_changes().await;
    corpus.store(corpus.change("d", "Ann works for Acme, in a hrury.").await).await;
    let proposal = corpus.change("d", "Ann works for Acme, in a hurry.").await;
    assert_eq!(corpus.offers(proposal).await, ["renew (worksFor Ann Acme)"]);
    assert_eq!(corpus.rows(proposal).await[0].flags, [""; 0]);

    // A second change before anyone has looked is still one row.
    let later = corpus.change("d", "Ann works for Acme, in a big hurry.").await;
    assert_eq!(corpus.rows(proposal).await[0].state(), RowState::Superseded);
    assert_eq!(corpus.offers(later).await, ["renew (worksFor Ann Acme)"]);
    corpus.store(later).await;
    let why = corpus.0.lectern.run(&["why", &corpus.rows(1).await[0].handle.to_string()]).await.ok();
    assert!(why.contains("a big hurry") && !why.contains("hrury"), "{why}");
    assert_eq!(corpus.change("d", "It rained.\n\nAnn works\nfor Acme, in a big hurry.").await, 0);
}

#[tokio::test]
async fn a_line_that_was_entered_by_hand_is_never_offered_for_removal() {
    let corpus = Corpus::read_as_it_changes().await;
    corpus.0.store("[(worksFor Ann Acme) DefaultContext]").await;
    let proposal = corpus.change("d", "Ann works for Acme. Bo joined Birch.").await;
    let citation = Citation {
        document: "d".into(),
        document_revision: 1,
        quote: "Bo joined Birch.".into(),
        ..Default::default()
    };
    let missed = ProposedLine {
        line: "[(worksFor Bo Birch) DefaultContext]".into(),
        citation: Some(citation),
        ..Default::default()
    };
    corpus.desk().add(request_id(), proposal, missed).await.unwrap();
    corpus.store(proposal).await;

    let proposal = corpus.delete("d").await;
    assert_eq!(
        corpus.offers(proposal).await,
        ["withdraw (worksFor Ann Acme)", "unquote (worksFor Bo Birch)"]
    );
    corpus.store(proposal).await;
    assert_eq!(corpus.0.find("(worksFor ?who ?where)", "").await, ["Ann Acme", "Bo Birch"]);
}

#[tokio::test]
async fn rows_about_text_that_is_gone_are_superseded_and_so_is_a_withdrawal_whose_text_is_back() {
    let corpus = Corpus::read_as_it_changes().await;
    let first = corpus.change("d", "Ann works for Acme. Bo works for Birch.").await;
    let rows = corpus.rows(first).await;
    corpus.act(&rows[0], Act::Accept { declare: false }).await;
    assert_eq!(corpus.change("d", "Bo works for Birch.").await, 0);
    let rows = corpus.rows(first).await;
    assert_eq!([rows[0].state(), rows[1].state()], [RowState::Superseded, RowState::Open]);
    corpus.act(&rows[1], Act::Accept { declare: false }).await;
    corpus.apply(first).await;

    let withdrawal = corpus.delete("d").await;
    assert_eq!(corpus.offers(withdrawal).await, ["remove (worksFor Bo Birch)"]);
    assert_eq!((corpus.change("d", "Bo works for Birch.").await, corpus.0.model.call_count()), (0, 2));
    assert_eq!(corpus.rows(withdrawal).await[0].state(), RowState::Superseded);
}

#[tokio::test]
async fn an_unchanged_text_is_read_again_only_afresh_or_under_a_new_vocabulary() {
    let corpus = Corpus::unread().await;
    corpus.0.lectern.write("a.txt", "Ann works for Acme.");
    let calls_after = async |flags: &[&str]| {
        corpus.0.lectern.run(&[&["read", "a.txt"], flags].concat()).await.ok();
        corpus.0.model.call_count()
    };
    assert_eq!(calls_after(&[]).await, 1);
    corpus.store(1).await;
    assert_eq!([calls_after(&[]).await, calls_after(&["--afresh"]).await], [1, 2]);
    corpus.0.store("[(binaryPredicate admires) DefaultContext]").await;
    assert_eq!([calls_after(&[]).await, calls_after(&[]).await], [3, 3]);
    let proposals =
        corpus.0.reviewer().list_proposals(ListProposalsRequest { kb: kb(), ..Default::default() }).await;
    assert_eq!(proposals.unwrap().into_inner().proposals.len(), 1);
}

#[tokio::test]
async fn a_withdrawal_that_has_become_the_last_comes_back_as_a_flagged_removal() {
    let corpus = Corpus::read_as_it_changes().await;
    for id in ["A", "B"] {
        corpus.store(corpus.change(id, "Ann works for Acme.").await).await;
    }
    let (first, second) = (corpus.delete("A").await, corpus.delete("B").await);
    assert_eq!(corpus.offers(second).await, ["withdraw (worksFor Ann Acme)"]);
    corpus.store(first).await;
    corpus.act(&corpus.rows(second).await[0], Act::Accept { declare: false }).await;
    let application = corpus.desk().apply(request_id(), second).await.unwrap();
    assert_eq!(corpus.desk().application(&application.id, PATIENCE).await.unwrap().returned, [1]);

    assert_eq!(corpus.0.find("(worksFor ?who ?where)", "").await, ["Ann Acme"]);
    assert_eq!(corpus.offers(second).await, ["remove (worksFor Ann Acme)"]);
    assert_eq!(corpus.rows(second).await[0].flags, ["removes"]);
    corpus.store(second).await;
    assert_eq!(corpus.0.find("(worksFor ?who ?where)", "").await, [""; 0]);
}

#[tokio::test]
async fn an_accepted_removal_gives_way_when_its_fact_is_back_in_other_words() {
    let corpus = Corpus::read_as_it_changes().await;
    corpus.store(corpus.change("d", "Ann works for Acme, in a hurry.").await).await;
    let removal = corpus.change("d", "It rained.").await;
    corpus.act(&corpus.rows(removal).await[0], Act::Accept { declare: false }).await;
    let back = corpus.change("d", "Ann works for Acme, a shop.").await;
    assert_eq!(corpus.offers(back).await, ["renew (worksFor Ann Acme)"]);
    assert_eq!(corpus.rows(removal).await[0].state(), RowState::Superseded);
}

#[tokio::test]
async fn a_revision_that_cannot_be_read_closes_old_rows_and_offers_no_removal() {
    let corpus = Corpus::read_as_it_changes().await;
    corpus.store(corpus.change("d", "Ann works for Acme, in a hrury.").await).await;
    let waiting = corpus.change("d", "Ann works for Acme, in a hrury. Bo works for Birch.").await;
    let ended = async |text: &str| {
        let job_id = corpus.put(&[document("d", text)]).await.unwrap().remove(0).job_id;
        let request = GetJobRequest { kb: kb(), job_id };
        let job =
            async || corpus.0.reader().get_job(request.clone()).await.unwrap().into_inner().job.unwrap();
        eventually("the job ended", async || job().await.has_ended()).await;
        job().await
    };
    let in_part = ended("Ann works for Acme, an unreadable firm. Bo works for Birch.").await;
    assert_eq!((in_part.progress.as_ref().unwrap().windows_failed, in_part.proposal_id), (1, 0));

    assert_eq!(ended("It is all unreadable.").await.proposal_id, 0);
    assert_eq!(corpus.rows(waiting).await[0].state(), RowState::Superseded);
}
