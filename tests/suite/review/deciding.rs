//! Decisions, and what they do to the other rows.

use lectern_api::logic::Verdict;

use super::*;

#[tokio::test]
async fn doubtful_rows_come_first_and_a_bulk_accept_leaves_them() {
    let review = Review::of(&[
        "(person Ada)",
        "(city Ada)",
        "(admires Ada Bo)",
        "(person Ghost)",
        "(genl pilot person)",
        "(livesIn Ada Oslo)",
    ])
    .await;
    let queue: Vec<_> =
        review.queue().await.iter().map(|row| format!("{} {}", row.number, row.flags.join(","))).collect();
    assert_eq!(queue, ["2 refused", "3 coins", "4 ungrounded", "5 vocabulary", "1 ", "6 "]);
    let version = review.settled(1).await.version;
    let request = AcceptOkRequest { kb: "default".into(), request_id: request_id(), proposal_id: 1, version };
    let unseen = AcceptOkRequest { version: 1, ..request.clone() };
    assert_eq!(review.0.reviewer().accept_ok(unseen).await.unwrap_err().code(), Code::Aborted);
    for _retry in 0..2 {
        assert_eq!(review.0.reviewer().accept_ok(request.clone()).await.unwrap().into_inner().rows, [1, 6]);
    }
    assert!(review.row(1).await.decision.unwrap().bulk);
    assert_eq!(review.decide(2, Action::Accept).await.unwrap_err().code(), Code::FailedPrecondition);
}

#[tokio::test]
async fn rejecting_a_row_frees_the_one_that_clashed_with_it() {
    let review = Review::of(&["(person Ada)", "(city Ada)", "(person Bo)"]).await;
    let (clashing, unrelated) = (review.row(2).await, review.row(3).await);
    assert_eq!(clashing.grade.as_ref().unwrap().problems[0].causes[0].batch_index(), Some(0));
    review.decide(1, Action::Reject).await.unwrap();
    assert_eq!(review.row(2).await.grade.unwrap().verdict(), Verdict::Ok);
    assert_eq!(review.row(3).await.version, unrelated.version);
    assert_eq!(
        review.decide_as("first-reviewer", &clashing, Action::Reject, 0).await.unwrap_err().code(),
        Code::Aborted
    );
}

#[tokio::test]
async fn the_second_of_two_people_on_one_row_is_told_and_the_first_is_the_evidences_actor() {
    let review = Review::of(&["(person Ada)"]).await;
    let seen = review.row(1).await;
    review.decide_as("first-reviewer", &seen, Action::Accept, 0).await.unwrap();
    let told = review.decide_as("second-reviewer", &seen, Action::Reject, 0).await.unwrap_err();
    assert!(told.code() == Code::Aborted && told.message().contains("first-reviewer"), "{told:?}");
    review.apply().await;
    let why = review.0.lectern.run(&["why", &review.row(1).await.handle.to_string(), "--json"]).await.json();
    assert_eq!(why["sentexes"][0]["evidence"][0]["actor"], "first-reviewer");
    assert_eq!(review.decide(1, Action::Reopen).await.unwrap_err().code(), Code::FailedPrecondition);
}

#[tokio::test]
async fn the_shape_that_is_accepted_is_the_one_that_is_stored() {
    let review = Review::of(&["(mortal person)"]).await;
    let row = review.row(1).await;
    assert_eq!(
        review.decide_as("first-reviewer", &row, Action::Accept, 4).await.unwrap_err().code(),
        Code::InvalidArgument
    );
    review.decide_as("first-reviewer", &row, Action::Accept, 3).await.unwrap();
    review.apply().await;
    assert_eq!(review.0.find("(genl person ?what)", "").await, ["mortal", "thing"]);
}

#[tokio::test]
async fn a_row_that_the_knowledge_base_now_refuses_returns_and_the_rest_are_stored() {
    let review = Review::of(&["(person Ada)", "(person Bo)"]).await;
    review.decide(1, Action::Accept).await.unwrap();
    review.decide(2, Action::Accept).await.unwrap();
    review.0.store("[(city Ada) DefaultContext]").await;
    let application = review.apply().await;
    assert_eq!((application.applied, application.returned), (vec![2], vec![1]));
    let returned = review.row(1).await;
    assert!(
        returned.state() == RowState::Open && returned.returned.contains("nothing is both"),
        "{returned:?}"
    );
    assert_eq!(review.0.find("(person ?who)", "").await, ["Bo"]);
}

#[tokio::test]
async fn the_command_line_accepts_only_what_it_has_shown() {
    let review = Review::of(&["(person Ada)", "(city Ada)", "(person Bo)"]).await;
    let (stack, lectern) = (&review.0, &review.0.lectern);
    lectern.run(&["review", "show"]).await.ok();
    review.decide(1, Action::Reject).await.unwrap();
    lectern.run(&["review", "accept", "--ok"]).await.fails_with(&["nothing was accepted", "rows 1, 2"]);

    crate::read(stack, "staff", "Cy works for Acme.").await;
    lectern.run(&["review", "accept", "--ok"]).await.fails_with(&["-p 1 or -p 2"]);
    assert!(lectern.run(&["review", "accept", "--ok", "-p", "1"]).await.ok().contains("(city Ada)"));
}

#[tokio::test]
async fn an_edit_is_graded_again_and_every_decision_is_kept() {
    let review = Review::of(&["(person Ada)", "(worksFor Ghost Ada)", "(mortal person)"]).await;
    let unreadable = review.act(1, 2, Act::Edit("[(worksFor Ada".into())).await.unwrap_err();
    assert!(unreadable.message().contains("does not read"), "{unreadable:?}");
    assert_eq!(review.row(2).await.flags, ["refused", "ungrounded"]);
    let mended = "[(worksFor Ada Acme) DefaultContext]";
    for act in [Act::Reject { reason: "backwards".into() }, Act::Reopen, Act::Edit(mended.into())] {
        review.act(1, 2, act).await.unwrap();
    }
    let row = review.row(2).await;
    assert_eq!((row.flags.len(), lectern_review_client::notes::gloss(&row)), (0, Some("Ada works for Acme")));
    assert_eq!(row.proposed_line, "[(worksFor Ghost Ada) DefaultContext]");
    review.act(1, 2, ACCEPT).await.unwrap();
    let request = ListDecisionsRequest { kb: "default".into(), proposal_id: 1, row: 2, ..Default::default() };
    let history = review.0.reviewer().list_decisions(request).await.unwrap().into_inner().decisions;
    let history = Vec::from_iter(
        history.iter().map(|record| (record.action(), record.reason.as_str(), record.line == mended)),
    );
    assert_eq!(
        history,
        [
            (Action::Accept, "", true),
            (Action::Edit, "", true),
            (Action::Reopen, "", false),
            (Action::Reject, "backwards", false)
        ]
    );

    review.act(1, 3, Act::Choose(3)).await.unwrap();
    let row = review.row(3).await;
    assert_eq!(
        (row.state(), row.chosen().unwrap().line.as_str()),
        (RowState::Open, "[(genl person mortal) DefaultContext]")
    );
    assert!(row.grade.unwrap().correction.is_some());
}

#[tokio::test]
async fn a_new_name_is_mapped_throughout_or_accepted_with_its_declaration() {
    let review = Review::empty().await;
    review.0.store("[(person IngridSolheim) DefaultContext]").await;
    let lines = [
        "(worksAt IngridSolhem Acme)",
        "(worksAt KwameBoateng Acme)",
        "(employedBy Boateng Acme)",
        "(admires Bo Cy)",
        "(basedIn SkarvikFerries Skarvik)",
    ];
    review.propose(proposing(&lines)).await;
    let offered = async |number| {
        Vec::from_iter(
            review.row(number).await.suggestions.iter().map(|new| format!("{} {}", new.name, new.terms[0])),
        )
    };
    assert_eq!(offered(1).await, ["IngridSolhem IngridSolheim", "worksAt worksFor"]);
    assert_eq!(offered(3).await, ["Boateng KwameBoateng", "employedBy worksFor"]);
    assert_eq!([offered(4).await, offered(5).await], [[""; 0]; 2]);

    assert_eq!(review.row(1).await.flags, ["coins", "similar"]);

    let unseen = review.row(2).await.version;
    review.act(1, 2, ACCEPT).await.unwrap();
    let rename = Act::Rename { from: "worksAt".into(), to: "worksFor".into() };
    for (person, row, version) in [(FIRST, 2, unseen), (SECOND, 1, review.row(1).await.version)] {
        let told =
            review.desk(person).perform(request_id(), 1, row, version, rename.clone()).await.unwrap_err();
        assert!(told.code() == Code::Aborted && told.message().contains(FIRST), "{told:?}");
    }
    review.act(1, 1, rename.clone()).await.unwrap();
    let second = review.row(2).await;
    assert_eq!(
        (second.line.as_str(), second.state(), second.flags.len()),
        ("[(worksFor KwameBoateng Acme) DefaultContext]", RowState::Open, 0)
    );
    assert_eq!(review.act(1, 1, rename).await.unwrap_err().code(), Code::NotFound);

    review.act(1, 4, Act::Accept { declare: true }).await.unwrap();
    assert_eq!(review.apply().await.applied, [4]);
    assert!(review.0.find("(binaryPredicate ?p)", "").await.contains(&"admires".into()));
    let why = review.0.lectern.run(&["why", &review.row(4).await.handle.to_string()]).await.ok();
    assert!(why.contains("(admires Bo Cy)"), "{why}");
}

#[tokio::test]
async fn a_line_that_was_turned_down_for_a_quote_is_not_asked_again() {
    let lines = ["(person Acme) | Acme is a firm.", "(city Oslo) | Oslo is big.", "(person Bo) | Bo came."];
    let review = Review::of(&lines).await;
    let waiting = review.propose(proposing(&lines)).await;
    review.act(1, 1, Act::Reject { reason: "a firm".into() }).await.unwrap();
    review.act(1, 3, Act::Edit("[(person BoLund) DefaultContext]".into())).await.unwrap();
    for and_back in ["[(city Bergen) DefaultContext]", "[(city Oslo) DefaultContext]"] {
        review.act(1, 2, Act::Edit(and_back.into())).await.unwrap();
    }
    for number in [2, 3] {
        review.act(1, number, ACCEPT).await.unwrap();
    }
    review.apply().await;
    eventually("the waiting twin was corrected", async || {
        review.row_of(waiting, 3).await.line.contains("BoLund")
    })
    .await;
    assert_eq!(review.settled(waiting).await.rows.unwrap().rejected, 0);
    review.act(waiting, 1, Act::Reject { reason: "a firm".into() }).await.unwrap();

    let again = [
        "(person Acme) | Acme is\na firm.",
        "(person Acme) | Acme is a man.",
        "(city Oslo) | Oslo is a city.",
        lines[2],
        lines[1],
    ];
    let later = review.propose(proposing(&again)).await;
    let remembered = review.row_of(later, 1).await.decision.unwrap();
    assert_eq!(
        (remembered.remembered_from, remembered.actor.as_str(), remembered.reason.as_str()),
        (waiting, FIRST, "a firm")
    );
    assert_eq!(review.row_of(later, 2).await.state(), RowState::Open);
    assert_eq!(
        review.row_of(later, 3).await.chosen().unwrap().same_as.as_ref().unwrap().handle(),
        Some(review.row(2).await.handle)
    );
    assert!(review.row_of(later, 4).await.line.contains("BoLund"));

    assert_eq!(review.row_of(later, 5).await.state(), RowState::Open);
    assert!(review.act(later, 1, ACCEPT).await.unwrap_err().message().contains("reopen it first"));
    review.act(later, 1, Act::Reopen).await.unwrap();
    assert_eq!(review.row_of(later, 1).await.grade.unwrap().verdict(), Verdict::Ok);
    review.act(1, 1, Act::Reopen).await.unwrap();
    assert_eq!(review.row_of(review.propose(proposing(&lines)).await, 1).await.state(), RowState::Open);
}

#[tokio::test]
async fn the_commands_edit_rename_undo_and_count() {
    let review =
        Review::of(&["(worksAt Ada Acme) | Ada works at Acme.", "(person Acme) | Acme is a firm."]).await;
    let run = async |arguments: &[&str]| review.0.lectern.run(&[&["review"], arguments].concat()).await.ok();
    let coining = run(&["show", "--verdict", "coins"]).await;
    assert!(coining.contains("did you mean worksFor or jobTitle?"), "{coining}");
    run(&["rename", "worksAt", "worksFor"]).await;
    run(&["edit", "2", "(company Acme)"]).await;
    assert!(run(&["queue", "--predicate", "company"]).await.contains("(company Acme)"));
    run(&["accept", "--ok"]).await;
    run(&["reopen", "2"]).await;
    run(&["apply"]).await;
    assert!(run(&["counts"]).await.contains("2 accepted (2 in bulk), 0 rejected, 2 edited, 1 reopened"));
    assert!(run(&["undo"]).await.contains("remove #"));
    run(&["accept", "--ok"]).await;
    run(&["apply"]).await;
    assert_eq!(review.0.find("(worksFor ?who ?where)", "").await, [""; 0]);
}
