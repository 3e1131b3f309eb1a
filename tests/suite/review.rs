//! Decisions, and the worker that grades and applies.

use lectern_api::logic::Verdict;
use lectern_api::reviewer::*;
use lectern_runtime::access::Role;
use lectern_testkit::{Stack, eventually};
use tonic::{Code, Status};

use crate::{LECTERN, PEOPLE, request_id};

/// The first proposal of a stack that has the people pack.
struct Review(Stack);

impl Review {
    async fn of(sentences: &[&str]) -> Self {
        let stack = Stack::start(LECTERN).await;
        stack.store(PEOPLE).await;
        let line = |sentence: &&str| ProposedLine {
            line: format!("[{sentence} DefaultContext]"),
            citation: None,
            removal: None,
            ungrounded: Vec::from_iter(sentence.contains("Ghost").then(|| "Ghost".into())),
        };
        let request = CreateProposalRequest {
            kb: "default".into(),
            request_id: request_id(),
            lines: sentences.iter().map(line).collect(),
            ..Default::default()
        };
        stack.reviewer().create_proposal(request).await.unwrap();
        Self(stack)
    }

    /// In the order of review, once the worker has caught up, fetched two at a time.
    async fn queue(&self) -> Vec<Row> {
        let request = GetProposalRequest { kb: "default".into(), proposal_id: 1 };
        eventually("it was graded", async || {
            !self
                .0
                .reviewer()
                .get_proposal(request.clone())
                .await
                .unwrap()
                .into_inner()
                .proposal
                .unwrap()
                .grading
        })
        .await;
        let (mut request, mut rows) = (
            ListRowsRequest { kb: "default".into(), proposal_id: 1, page_size: 2, ..Default::default() },
            Vec::new(),
        );
        loop {
            let page = self.0.reviewer().list_rows(request.clone()).await.unwrap().into_inner();
            rows.extend(page.rows);
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                return rows;
            }
        }
    }

    async fn row(&self, number: u32) -> Row {
        self.queue().await.into_iter().find(|row| row.number == number).unwrap()
    }

    async fn decide_as(&self, person: &str, row: &Row, action: Action, shape: u32) -> Result<(), Status> {
        let decisions = vec![Decision {
            row: row.number,
            version: row.version,
            action: action.into(),
            shape,
            reason: String::new(),
        }];
        let mut reviewer = self
            .0
            .connect(&self.0.lectern.token(person, &["default"], &[Role::Read, Role::Review]))
            .reviewer();
        reviewer
            .decide(DecideRequest {
                kb: "default".into(),
                request_id: request_id(),
                proposal_id: 1,
                decisions,
            })
            .await
            .map(drop)
    }

    async fn decide(&self, number: u32, action: Action) -> Result<(), Status> {
        self.decide_as("first-reviewer", &self.row(number).await, action, 0).await
    }

    async fn apply(&self) -> Application {
        let request = ApplyRequest { kb: "default".into(), request_id: request_id(), proposal_id: 1 };
        let id = self.0.reviewer().apply(request).await.unwrap().into_inner().application.unwrap().id;
        self.ended(id).await
    }

    async fn ended(&self, application_id: String) -> Application {
        let request = GetApplicationRequest { kb: "default".into(), application_id };
        let get = async || {
            self.0
                .reviewer()
                .get_application(request.clone())
                .await
                .unwrap()
                .into_inner()
                .application
                .unwrap()
        };
        eventually("it was applied", async || get().await.ended).await;
        get().await
    }
}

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
    let request =
        AcceptOkRequest { kb: "default".into(), request_id: request_id(), proposal_id: 1, version: 0 };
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
async fn a_worker_that_dies_after_the_edit_does_not_make_it_twice() {
    let review = Review::of(&["(person Ada)"]).await;
    review.decide(1, Action::Accept).await.unwrap();
    let first = review.apply().await;
    // Were the edit made again, it would bring the line back.
    review.0.remove(&[review.row(1).await.handle]).await;
    let as_if_it_died = format!(
        "set search_path = lectern_reviewer;
         update rows set state = 'applying', handle = 0;
         update applications set ended = false, revision = 0, applied = '{{}}';
         insert into work (kb, kind, subject) values (1, 'apply', '{}')",
        first.id
    );
    review.0.database.client().await.batch_execute(&as_if_it_died).await.unwrap();
    assert_eq!(review.ended(first.id.clone()).await, first);
    assert_eq!(review.0.find("(person ?who)", "").await, [""; 0]);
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
