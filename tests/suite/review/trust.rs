//! What an unflagged tick promises, and what applying never leaves behind.

use lectern_api::logic::Verdict;

use super::*;

#[tokio::test]
async fn a_general_claim_and_another_teams_quote_are_flagged() {
    let review = Review::of(&[
        "(implies (person ?x) (worksFor ?x Acme))",
        "(worksFor person Acme)",
        "(worksFor Ada Acme) | Ada does.",
    ])
    .await;
    let other = review
        .desk(SECOND)
        .reviewer
        .create_proposal(proposing(&["(worksFor Bo Acme) | Bo does.", "(worksFor Cy Acme)"]))
        .await;
    let other = other.unwrap().into_inner().proposal.unwrap().id;
    let mut seen = Vec::new();
    for (id, number) in [(1, 1), (1, 2), (1, 3), (other, 1), (other, 2)] {
        let row = review.row_of(id, number).await;
        seen.push(format!("{} {}", row.proposer, row.flags.join(" ")));
    }
    assert_eq!(
        seen,
        [
            "lectern-reader general",
            "lectern-reader coins corrected general",
            "lectern-reader ",
            "second-reviewer unverified",
            "second-reviewer "
        ]
    );
    let shown = review.0.lectern.run(&["review", "show"]).await.ok();
    assert!(shown.contains("nobody has checked") && shown.contains("proposed by second-reviewer"), "{shown}");
}

#[tokio::test]
async fn a_later_rows_type_is_held_against_an_earlier_row_until_it_is_rejected() {
    let review = Review::of(&["(worksFor Ada Bergen)", "(city Bergen)"]).await;
    let verdict = async |id, number| review.row_of(id, number).await.grade.unwrap().chosen_verdict();
    assert_eq!((verdict(1, 1).await, verdict(1, 2).await), (Verdict::Refused, Verdict::Ok));
    review.act(1, 2, REJECT).await.unwrap();
    review.act(1, 1, ACCEPT).await.unwrap();
    review.apply().await;
    review.act(1, 2, Act::Reopen).await.unwrap();
    assert_eq!(verdict(1, 2).await, Verdict::Refused);
}

#[tokio::test]
async fn a_row_whose_opposite_arrives_after_it_was_accepted_is_open_again() {
    for opposite in ["(not (capitalOf Oslo Norway))", "(not (locatedIn Oslo Norway))"] {
        let review = Review::of(&["(capitalOf Oslo Norway)", "(worksFor Bo Acme)"]).await;
        review.accept_all(1).await;
        review.0.store(&format!("[{opposite} DefaultContext]")).await;
        let first = review.apply().await;
        assert_eq!(
            (first.returned, first.applied, review.row(1).await.flags),
            (vec![1], vec![2], vec!["contradicts".into()])
        );
        review.act(1, 1, ACCEPT).await.unwrap();
        assert_eq!(review.apply().await.applied, [1]);
    }
}

#[tokio::test]
async fn no_edit_makes_a_stored_line_inadmissible_however_many_it_bears_on() {
    let stack = Review::empty().await.0;
    let many = String::from_iter((0..700).map(|number| {
        format!("[(owns Hand{number} Boat{number}) DefaultContext] [(sails Hand{number} Hub) DefaultContext]")
    }));
    stack.store(&many).await;
    let stored = stack
        .store(
            "[(owns Hand699 Skiff) DefaultContext] [(worksFor Zed Hub) DefaultContext] [(not (locatedIn Bergen Sweden)) DefaultContext {:strength :monotonic}]
             [(birthDate Ann 1970) DefaultContext] [(birthDate Anne 1980) DefaultContext]
             [(genlContext SalesContext DefaultContext) DefaultContext] [(birthDate Cy 1990) SalesContext]
             [(genlContext FleetContext DefaultContext) DefaultContext] [(birthDate Cy 1991) FleetContext]
             [(genl guild thing) DefaultContext] [(guild Oak) DefaultContext] [(organisation Oak) DefaultContext] [(worksFor Di Oak) DefaultContext]",
        )
        .await;
    for (sentence, kind) in [
        ("(functional owns)", "functional"),
        ("(city Hub)", "arg-type"),
        ("(sameAs Ann Anne)", "functional"),
        ("(birthDate Cy 1990)", "functional"),
        ("(genlContext SalesContext FleetContext)", "functional"),
        ("(disjoint guild organisation)", "disjoint"),
        ("(ternaryPredicate sails)", "arity"),
        ("(capitalOf Bergen Sweden)", "contradiction"),
    ] {
        let outcome = stack.edit(Stack::adding(&format!("[{sentence} DefaultContext]"))).await;
        assert_eq!(
            Vec::from_iter(outcome.add_refusals.iter().map(|own| &own.problem.as_ref().unwrap().r#type)),
            [kind],
            "{sentence}"
        );
    }
    let removing = lectern_api::kb::EditRequest { remove: vec![stored[11]], ..Stack::adding("") };
    assert!(
        stack.edit(removing).await.remove_refusals[0]
            .problem
            .as_ref()
            .unwrap()
            .message
            .contains("(worksFor Di Oak)")
    );
    stack.store("[(functional sails) DefaultContext] [(company Hub) DefaultContext]").await;
    stack.lectern.run(&["audit"]).await.ok();
}

#[tokio::test]
async fn find_and_ask_see_the_same_contexts_and_a_conflict_among_many_denials() {
    let stack = Review::empty().await.0;
    let denials = String::from_iter((0..80).map(|number| {
        format!(
            "[(not (worksFor Al{number} Acme)) DefaultContext] [(worksFor Bo{number} Acme) DefaultContext]"
        )
    }));
    stack.store(&denials).await;
    stack.store("[(worksFor Zed Acme) DefaultContext] [(not (worksFor Zed Acme)) DefaultContext]").await;
    let answer = stack.lectern.run(&["ask", "--no-model", "--json", "Who works for Acme?"]).await.json();
    assert_eq!(
        (answer["truth"].as_str(), answer["values"][0].as_str()),
        (Some("TRUTH_CONFLICTING"), Some("Zed"))
    );

    stack
        .store(
            "[(genlContext RumourContext DefaultContext) DefaultContext] [(livesIn Zed Oslo) RumourContext]",
        )
        .await;
    assert!(stack.find("(livesIn Zed ?town)", "").await.is_empty());
    assert!(stack.lectern.run(&["find", "(livesIn Zed ?town)"]).await.stderr.contains("--every-context"));
    assert!(
        stack.lectern.run(&["find", "--every-context", "(livesIn Zed ?town)"]).await.ok().contains("Oslo")
    );
}

#[tokio::test]
async fn a_long_load_that_is_refused_at_its_end_stores_nothing() {
    let stack = Review::empty().await.0;
    let (before, lines) = (
        stack.statistics().await,
        (0..5300).map(|number| format!("[(birthDate Hand{number} 1970) DefaultContext]\n")),
    );
    stack.lectern.write("long.kb", String::from_iter(lines) + "[(birthDate Hand0 1971) DefaultContext]");
    stack.lectern.run(&["load", "long.kb"]).await.fails_with(&["long.kb:5301", "Nothing of it was stored"]);
    assert_eq!(stack.statistics().await, before);
    stack.store("[(birthDate Hand1 1999) DefaultContext]").await;
    assert!(
        stack.lectern.run(&["load", "long.kb", "--skip-refused"]).await.ok().contains("5299 new, 2 refused")
    );
}

#[tokio::test]
async fn files_that_are_loaded_together_are_stored_together() {
    let stack = Stack::start(LECTERN).await;
    stack.lectern.write("first.kb", "[(functional flag) DefaultContext] [(flag Oslo 1) DefaultContext]");
    stack.lectern.write("second.kb", "[(flag Oslo 2) DefaultContext]");
    stack.lectern.run(&["load", "first.kb", "second.kb"]).await.fails_with(&["second.kb"]);
    assert_eq!(stack.find("(flag Oslo ?which)", "").await, [""; 0]);
    stack.lectern.run(&["load", "first.kb", "second.kb", "--skip-refused"]).await.ok();
    assert_eq!(stack.find("(flag Oslo ?which)", "").await, ["1"]);
}
