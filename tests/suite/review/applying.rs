//! Applying and undoing, and workers that die, stall or run side by side.

use lectern_api::client::Connection;
use lectern_api::kb::{Expectation, GetKnowledgeBaseRequest, ListEvidenceRequest, list_evidence_request};
use lectern_runtime::access::EVERY_KB;
use lectern_testkit::{Database, Gate, Lectern, Running};
use nix::sys::signal::Signal;

use super::*;

#[tokio::test]
async fn a_diff_goes_in_whole_and_only_onto_the_lines_that_were_shown() {
    let review = Review::empty().await;
    let lines = ["[(employeeCount Acme 140) DefaultContext]", "[(company Acme) DefaultContext]"];
    let handles = review.0.store(&lines.concat()).await;
    let removal = ProposedLine {
        removal: Some(Removal { handle: handles[0], ..Default::default() }),
        ..Default::default()
    };
    let expect = handles
        .iter()
        .zip(lines)
        .map(|(handle, line)| Expectation { handle: *handle, line: line.into() })
        .collect();
    let lines = vec![removal, proposed(&"(employeeCount Acme 165)")];
    review.propose(CreateProposalRequest { lines, whole: true, expect, ..proposing(&[]) }).await;

    review.act(1, 1, ACCEPT).await.unwrap();
    assert!(
        review
            .desk(FIRST)
            .apply(request_id(), 1)
            .await
            .unwrap_err()
            .message()
            .contains("whole or not at all")
    );
    review.act(1, 2, ACCEPT).await.unwrap();
    review.0.store("[(company Acme) DefaultContext {:strength :monotonic}]").await;
    assert_eq!(review.apply().await.returned, [1, 2]);
    assert!(
        review
            .row(2)
            .await
            .returned
            .contains("is now [(company Acme) DefaultContext {:strength :monotonic}]")
    );
    assert_eq!(review.0.find("(employeeCount Acme ?n)", "").await, ["140"]);

    review.0.store("[(company Acme) DefaultContext {:strength :default}]").await;
    review.accept_all(1).await;
    assert_eq!(review.apply().await.applied, [1, 2]);
    assert_eq!(review.0.find("(employeeCount Acme ?n)", "").await, ["165"]);

    let undo = review.desk(FIRST).undo(request_id(), 1, 0).await.unwrap().proposal.unwrap();
    assert!(undo.whole);
    review.accept_all(undo.id).await;
    review.apply_of(undo.id).await;
    assert_eq!(review.0.find("(employeeCount Acme ?n)", "").await, ["140"]);
}

#[tokio::test]
async fn an_undo_takes_back_its_own_edit_and_nothing_that_came_before_or_after() {
    let review =
        Review::of(&["(person Ada) | Ada", "(person Bo) | Bo", "(person Cy) | Cy", "(person Di) | Di"]).await;
    assert_eq!(
        review.desk(FIRST).undo(request_id(), 1, 0).await.unwrap_err().code(),
        Code::FailedPrecondition
    );
    review.0.store("[(person Ada) DefaultContext]").await;
    for number in 1..=3 {
        review.act(1, number, ACCEPT).await.unwrap();
    }
    let first = review.apply().await;
    review.act(1, 4, ACCEPT).await.unwrap();
    assert_eq!(review.apply().await.revision, first.revision + 1);
    review.0.store("[(person Bo) DefaultContext]").await;

    let undo = review.desk(FIRST).undo(request_id(), 1, first.revision).await.unwrap().proposal.unwrap().id;
    assert_eq!(review.0.find("(person ?who)", "").await, ["Ada", "Bo", "Cy", "Di"]);
    review.accept_all(undo).await;
    review.apply_of(undo).await;
    assert_eq!(review.0.find("(person ?who)", "").await, ["Ada", "Bo", "Di"]);
    let quoted = async || {
        let subject = Some(list_evidence_request::Subject::Document("notes".into()));
        let found = review
            .0
            .kb()
            .list_evidence(ListEvidenceRequest { kb: "default".into(), subject, ..Default::default() })
            .await;
        found.unwrap().into_inner().sentexes.len()
    };
    assert_eq!(quoted().await, 1);
    assert!(
        review
            .desk(FIRST)
            .undo(request_id(), 1, first.revision)
            .await
            .unwrap_err()
            .message()
            .contains("proposal 2")
    );

    let redo = review.desk(FIRST).undo(request_id(), undo, 0).await.unwrap().proposal.unwrap().id;
    review.accept_all(redo).await;
    review.apply_of(redo).await;
    assert_eq!(quoted().await, 4);
}

/// The KB and the reviewer as processes of their own, with no worker but those that a test starts.
struct Services {
    lectern: Lectern,
    database: Database,
    kb_address: String,
    desk: ReviewClient,
    _running: [Running; 2],
}

impl Services {
    async fn start() -> Self {
        let database = Database::create(LECTERN.as_ref()).await;
        let lectern = Lectern::new(LECTERN).with("LECTERN_DATABASE_URL", database.url());
        let (kb, kb_address) = lectern.start(&["serve", "kb", "--listen", "127.0.0.1:0"]).await;
        let lectern = lectern.with("LECTERN_KB_SERVER", &kb_address);
        let (reviewer, reviewer_address) =
            lectern.start(&["serve", "reviewer", "--listen", "127.0.0.1:0"]).await;
        let connect =
            |address| Connection::new(address, &lectern.token(FIRST, &[EVERY_KB], &[Role::Admin])).unwrap();
        let mut desk = ReviewClient {
            name: "default".into(),
            kb: connect(&kb_address).kb(),
            reviewer: connect(&reviewer_address).reviewer(),
        };
        desk.kb.edit(Stack::adding(PEOPLE)).await.unwrap();
        Self { lectern, database, kb_address, desk, _running: [kb, reviewer] }
    }

    async fn worker(&self, kb_address: &str) -> Running {
        self.lectern.with("LECTERN_KB_SERVER", kb_address).start(&["work", "reviewer"]).await.0
    }

    async fn accepted(&self, sentence: &str) -> u64 {
        let id = self
            .desk
            .reviewer
            .clone()
            .create_proposal(proposing(&[sentence]))
            .await
            .unwrap()
            .into_inner()
            .proposal
            .unwrap()
            .id;
        let (proposal, _) = self.desk.settled(id, PATIENCE).await.unwrap();
        assert_eq!(self.desk.accept_ok(request_id(), id, proposal.version).await.unwrap().rows, [1]);
        id
    }

    async fn revision(&self) -> u64 {
        let found =
            self.desk.kb.clone().get_knowledge_base(GetKnowledgeBaseRequest { kb: "default".into() }).await;
        found.unwrap().into_inner().knowledge_base.unwrap().revision
    }

    async fn end_leases(&self) {
        self.database
            .client()
            .await
            .batch_execute("update lectern_reviewer.work set due = now()")
            .await
            .unwrap();
    }

    async fn remove(&self, handles: Vec<u64>) {
        let edit = lectern_api::kb::EditRequest { remove: handles, ..Stack::adding("") };
        assert!(self.desk.kb.clone().edit(edit).await.unwrap().into_inner().stored);
    }
}

#[tokio::test]
async fn a_worker_killed_between_the_two_commits_leaves_exactly_one_edit() {
    let services = Services::start().await;
    let gate = Gate::before(&services.kb_address).await;
    let mut doomed = services.worker(&gate.address).await;
    let (id, before) = (services.accepted("(person Ada)").await, services.revision().await);
    gate.hold_answers();
    let application = services.desk.apply(request_id(), id).await.unwrap().id;
    eventually("the KB committed", async || services.revision().await == before + 1).await;
    doomed.0.kill().await.unwrap();
    assert_eq!(services.desk.row(id, 1).await.unwrap().state(), RowState::Applying);

    // Were the edit made again, it would bring the line back.
    services
        .remove(
            services
                .desk
                .kb
                .clone()
                .edit(Stack::adding("[(person Ada) DefaultContext]"))
                .await
                .unwrap()
                .into_inner()
                .handles,
        )
        .await;
    let after_removal = services.revision().await;
    services.end_leases().await;
    let _heir = services.worker(&services.kb_address).await;
    let ended = services.desk.application(&application, PATIENCE).await.unwrap();
    assert_eq!(
        (ended.applied, ended.revision, services.revision().await),
        (vec![1], before + 1, after_removal)
    );
}

#[tokio::test]
async fn two_workers_make_one_edit_for_each_batch() {
    let services = Services::start().await;
    let _workers = [services.worker(&services.kb_address).await, services.worker(&services.kb_address).await];
    let (before, mut applications, mut revisions) = (services.revision().await, Vec::new(), Vec::new());
    for number in 0..8 {
        applications.push(
            services
                .desk
                .apply(request_id(), services.accepted(&format!("(person Ada{number})")).await)
                .await
                .unwrap()
                .id,
        );
        // So that the other worker takes the batch up while the first may still be at it.
        services.end_leases().await;
    }
    for application in applications {
        revisions.push(services.desk.application(&application, PATIENCE).await.unwrap().revision);
    }
    revisions.sort_unstable();
    assert_eq!((revisions, services.revision().await), (Vec::from_iter(before + 1..=before + 8), before + 8));
}

#[tokio::test]
async fn a_worker_that_wakes_after_its_batch_was_refused_stores_nothing() {
    let services = Services::start().await;
    let gate = Gate::before(&services.kb_address).await;
    let sleeper = services.worker(&gate.address).await;
    let id = services.accepted("(person Ada)").await;
    let clash = services
        .desk
        .kb
        .clone()
        .edit(Stack::adding("[(city Ada) DefaultContext]"))
        .await
        .unwrap()
        .into_inner()
        .handles;
    gate.hold_requests_from("applied by");
    let application = services.desk.apply(request_id(), id).await.unwrap().id;
    eventually("its edit was on its way", async || gate.is_holding()).await;
    sleeper.signal(Signal::SIGSTOP);

    services.end_leases().await;
    let other = services.worker(&services.kb_address).await;
    let ended = services.desk.application(&application, PATIENCE).await.unwrap();
    assert_eq!((ended.applied.len(), &ended.returned), (0, &vec![1]));
    drop(other);
    // Its edit would now be admissible.
    services.remove(clash).await;
    let before = services.revision().await;
    gate.open();
    eventually("the KB answered it", async || gate.has_answered("nothing is both")).await;
    sleeper.signal(Signal::SIGCONT);

    // Its lane takes work in turn, so it has dealt with that answer once it has applied another batch.
    services.end_leases().await;
    let next = services.desk.apply(request_id(), services.accepted("(person Bo)").await).await.unwrap().id;
    assert_eq!(services.desk.application(&next, PATIENCE).await.unwrap().revision, before + 1);
    assert_eq!(services.desk.application(&application, PATIENCE).await.unwrap(), ended);
    assert_eq!(
        (services.desk.row(id, 1).await.unwrap().state(), services.revision().await),
        (RowState::Open, before + 1)
    );
}

#[tokio::test]
async fn a_grading_or_an_edit_that_is_held_up_says_why_until_it_goes_through() {
    let services = Services::start().await;
    let (desk, client) = (&services.desk, services.database.client().await);
    let fill_disk = async |event: &str| {
        let refuse = format!(
            "create function refuse() returns trigger language plpgsql as 'begin raise disk_full; end';
             create trigger refuse before {event} for each row execute function refuse()"
        );
        client.batch_execute(&refuse).await.unwrap();
    };
    let make_room = async || client.batch_execute("drop function refuse cascade").await.unwrap();
    let _worker = services.worker(&services.kb_address).await;

    fill_disk("update on lectern_reviewer.rows").await;
    desk.reviewer.clone().create_proposal(proposing(&["(person Bo)"])).await.unwrap();
    let grading = async || desk.settled(1, Duration::ZERO).await.unwrap().0.grading_error_reason;
    eventually("the grading said why", async || grading().await == "DATABASE_FULL").await;
    make_room().await;
    eventually("it was graded", async || grading().await.is_empty()).await;

    let id = services.accepted("(person Ada)").await;
    fill_disk("insert on lectern_kb.revisions").await;
    let application = desk.apply(request_id(), id).await.unwrap().id;
    let reason = async || desk.application(&application, Duration::ZERO).await.unwrap().error_reason;
    eventually("the edit said why", async || reason().await == "DATABASE_FULL").await;
    make_room().await;
    let ended = desk.application(&application, PATIENCE).await.unwrap();
    assert_eq!((ended.applied, ended.error_reason.as_str()), (vec![1], ""));
}

#[tokio::test]
async fn the_reviewer_forgets_an_old_request_id_and_the_kb_does_not() {
    let services = Services::start().await;
    let client = services.database.client().await;
    for sentence in ["(person Ada)", "(person Bo)"] {
        let age = "update lectern_reviewer.requests set created = now() - interval '8 days';
            update lectern_kb.requests set created = now() - interval '8 days'";
        client.batch_execute(age).await.unwrap();
        services.desk.reviewer.clone().create_proposal(proposing(&[sentence])).await.unwrap();
    }
    let _worker = services.worker(&services.kb_address).await;
    let kept =
        async |schema: &str| client.execute(&format!("select from {schema}.requests"), &[]).await.unwrap();
    eventually("only the new one was left", async || kept("lectern_reviewer").await == 1).await;
    assert_eq!(kept("lectern_kb").await, 1);
}
