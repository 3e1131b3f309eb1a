//! The queue across proposals, claims, the feed of changes, and counts.

use lectern_api::logic::{Span, Verdict};

use super::*;

#[tokio::test]
async fn the_queue_runs_across_proposals_and_can_be_filtered() {
    let review = Review::empty().await;
    let mut first = proposing(&["(person Ada) | Ada", "(person Bo) | Bo", "(admires Ada Bo) | Ada"]);
    first.lines[1].citation.as_mut().unwrap().confidence = Some(0.5);
    first.lines[0].citation.as_mut().unwrap().span = Some(Span { start: 10, end: 13 });
    review.propose(first).await;
    review
        .propose(CreateProposalRequest {
            source: "wiki".into(),
            ..proposing(&["(city Oslo)", "(person Ghost)"])
        })
        .await;
    let mut missed = proposed(&"(person Cy) | Cy");
    missed.citation.as_mut().unwrap().span = Some(Span { start: 0, end: 2 });
    assert_eq!(review.desk(FIRST).add(request_id(), 1, missed).await.unwrap(), 4);
    review.act(2, 1, REJECT).await.unwrap();
    review.settled(1).await;

    let places = async |request| {
        Vec::from_iter(
            review.listed(request).await.iter().map(|row| format!("{}.{}", row.proposal_id, row.number)),
        )
        .join(" ")
    };
    let none = RowFilter::default;
    for (filter, expected) in [
        (none(), "1.3 2.2 1.2 1.4 1.1 2.1"),
        (RowFilter { state: RowState::Open.into(), ..none() }, "1.3 2.2 1.2 1.4 1.1"),
        (RowFilter { verdict: Verdict::Coins.into(), ..none() }, "1.3"),
        (RowFilter { flag: "ungrounded".into(), ..none() }, "2.2"),
        (RowFilter { source: Some("wiki".into()), ..none() }, "2.2 2.1"),
        (RowFilter { document: "notes".into(), predicate: "person".into(), ..none() }, "1.2 1.4 1.1"),
    ] {
        assert_eq!(places(ListRowsRequest { filter: Some(filter), ..Default::default() }).await, expected);
    }
    assert_eq!(
        places(ListRowsRequest { proposal_id: 1, start_row: 4, backward: true, ..Default::default() }).await,
        "1.4 1.2 1.3"
    );
    let misspelt =
        review.desk(FIRST).stretch(0, &RowFilter { flag: "ungroundd".into(), ..none() }, 0, false, 1).await;
    assert!(misspelt.unwrap_err().message().contains("ungrounded"));
}

#[tokio::test]
async fn the_next_proposal_is_one_that_nobody_else_has_open() {
    let review = Review::of(&["(person Ada)"]).await;
    for sentence in ["(person Bo)", "(person Cy)"] {
        review.propose(proposing(&[sentence])).await;
    }
    let claim = async |person, id, after| {
        let answer = review.desk(person).claim(request_id(), id, after).await.unwrap();
        (answer.proposal.map(|proposal| proposal.id), answer.claimed)
    };
    assert_eq!(claim(FIRST, 0, 0).await, (Some(1), true));
    assert_eq!(claim(SECOND, 1, 0).await, (Some(1), false));
    assert_eq!(claim(SECOND, 0, 0).await, (Some(2), true));
    assert_eq!(claim(FIRST, 0, 1).await, (Some(3), true));
    assert_eq!(claim(SECOND, 0, 2).await, (Some(1), true));
    review.decide_as(SECOND, &review.row_of(2, 1).await, Action::Reject, 0).await.unwrap();
    assert_eq!(claim("third-reviewer", 0, 0).await, (None, false));
    let lapse = "update lectern_reviewer.proposals set claim_ends = now() - interval '1 second' where id = 3";
    review.0.database.client().await.batch_execute(lapse).await.unwrap();
    assert_eq!(claim("third-reviewer", 0, 0).await, (Some(3), true));
}

#[tokio::test]
async fn a_team_follows_what_becomes_of_its_own_proposals() {
    let review = Review::of(&["(person Ada)"]).await;
    for sentence in ["(person Bo)", "(person Cy)"] {
        review
            .settled(
                review
                    .desk("team")
                    .reviewer
                    .create_proposal(proposing(&[sentence]))
                    .await
                    .unwrap()
                    .into_inner()
                    .proposal
                    .unwrap()
                    .id,
            )
            .await;
    }
    let mut request = ListChangedProposalsRequest {
        kb: "default".into(),
        proposer: "team".into(),
        page_size: 1,
        ..Default::default()
    };
    let mut next = async || {
        let page = review.0.reviewer().list_changed_proposals(request.clone()).await.unwrap().into_inner();
        request.change_token = page.change_token;
        (page.proposals.first().map(|proposal| (proposal.id, proposal.rows.unwrap().applied)), page.more)
    };
    assert_eq!(
        [next().await, next().await, next().await],
        [(Some((2, 0)), true), (Some((3, 0)), false), (None, false)]
    );
    review.act(1, 1, REJECT).await.unwrap();
    review.accept_all(2).await;
    review.apply_of(2).await;
    assert_eq!([next().await, next().await], [(Some((2, 1)), false), (None, false)]);
}

#[tokio::test]
async fn counts_are_by_day_source_and_model() {
    let review =
        Review::of(&["(person Ada) | Ada", "(city Ada) | Ada", "(admires Ada Bo) | Ada", "(person Bo)"])
            .await;
    review.propose(CreateProposalRequest { source: "wiki".into(), ..proposing(&["(person Cy) | Cy"]) }).await;
    let earlier = "update lectern_reviewer.rows set created = '2020-02-28 23:00+00'";
    review.0.database.client().await.batch_execute(earlier).await.unwrap();
    for (number, act) in [(1, REJECT), (3, ACCEPT), (3, Act::Reopen)] {
        review.act(1, number, act).await.unwrap();
    }
    let decided = "update lectern_reviewer.decisions set time = '2020-02-29 00:00+00'::timestamptz + (number - 1) * interval '1 hour'";
    review.0.database.client().await.batch_execute(decided).await.unwrap();
    let request =
        ListCountsRequest { kb: "default".into(), last_day: "2020-02-29".into(), ..Default::default() };
    let counts = review.0.reviewer().list_counts(request.clone()).await.unwrap().into_inner().counts;
    let keys = Vec::from_iter(
        counts.iter().map(|counts| format!("{}/{}/{}", counts.day, counts.source, counts.model)),
    );
    assert_eq!(keys, ["2020-02-28//", "2020-02-28//m", "2020-02-28/wiki/m", "2020-02-29//m"]);
    let (verdicts, decided) = (counts[1].verdicts.unwrap(), &counts[3]);
    assert_eq!((verdicts.ok, verdicts.refused, verdicts.coins, counts[1].coinages), (1, 1, 1, 1));
    assert_eq!((decided.accepted, decided.rejected, decided.reopened), (1, 1, 1));
    assert_eq!(
        [decided.median_time_to_decision, decided.longest_time_to_decision].map(|time| time.unwrap().seconds),
        [7200, 10800]
    );
    let too_long = review
        .0
        .reviewer()
        .list_counts(ListCountsRequest { first_day: "2019-01-01".into(), ..request })
        .await;
    assert_eq!(too_long.unwrap_err().code(), Code::InvalidArgument);
}
