//! The reviewer service, its worker, and the two ways to review.

mod applying;
mod batches;
mod browser;
mod deciding;
mod following;
mod learning;
mod merging;
mod names;
mod pages;
mod previews;
mod queue;
mod support;
mod terminal;
mod time;
mod trust;
mod values;

use std::time::Duration;

use lectern_api::logic::Citation;
use lectern_api::reviewer::*;
use lectern_review_client::ReviewClient;
use lectern_review_client::acts::{self, Act};
use lectern_runtime::access::{Caller, Role, Service};
use lectern_testkit::{Reply, ScriptedModel, Stack, eventually};
use serde_json::json;
use tonic::{Code, Status};

use crate::{LECTERN, PEOPLE, request_id};

const FIRST: &str = "first-reviewer";
const SECOND: &str = "second-reviewer";
const ACCEPT: Act = Act::Accept { declare: false };
const REJECT: Act = Act::Reject { reason: String::new() };
/// Only so that a hung test ends.
const PATIENCE: Duration = Duration::from_secs(120);

/// A sentence, perhaps followed by `|` and its quote.
fn proposed(text: &&str) -> ProposedLine {
    let (sentence, quote) = text.split_once(" | ").unzip();
    let sentence = sentence.unwrap_or(text);
    ProposedLine {
        line: format!("[{sentence} DefaultContext]"),
        citation: quote.map(|quote| Citation {
            document: "notes".into(),
            quote: quote.into(),
            model: "m".into(),
            ..Default::default()
        }),
        ungrounded: Vec::from_iter(sentence.contains("Ghost").then(|| "Ghost".into())),
        ..ProposedLine::default()
    }
}

fn proposing(sentences: &[&str]) -> CreateProposalRequest {
    let lines = sentences.iter().map(proposed).collect();
    CreateProposalRequest { kb: "default".into(), request_id: request_id(), lines, ..Default::default() }
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(crate::in_checkout(&format!("tests/files/{name}"))).unwrap()
}

/// Each row's sentence, followed by its flags and its suggestions.
fn summaries(rows: &[Row]) -> Vec<String> {
    let summary = |row: &Row| {
        let suggested = row.suggestions.iter().flat_map(|own| own.terms.clone());
        Vec::from_iter([acts::sentence_of(&row.line)].into_iter().chain(row.flags.clone()).chain(suggested))
            .join(" ")
    };
    rows.iter().map(summary).collect()
}

/// A stack that has the people pack. Unless they name another, its helpers work on the first proposal.
struct Review(Stack);

impl Review {
    async fn empty() -> Self {
        let stack = Stack::start(LECTERN).await;
        stack.store(PEOPLE).await;
        Self(stack)
    }

    async fn of(sentences: &[&str]) -> Self {
        let review = Self::empty().await;
        review.propose(proposing(sentences)).await;
        review
    }

    /// With a model that copies the words on each side of a few verbs, and is always right.
    async fn copying() -> Self {
        let verbs = [
            (" works for ", "worksFor"),
            (" owns ", "owns"),
            (" chairs ", "leads"),
            (" is located in ", "locatedIn"),
            (" lives in ", "livesIn"),
            (" was born on ", "birthDate"),
            (" has a revenue of ", "revenue"),
            (" has the handle ", "handle"),
            (" has ", "employeeCount"),
        ];
        let model = ScriptedModel::start(move |sentence, _| {
            let fact = |(verb, relation): &(&str, &str)| {
                let (subject, object) = sentence.trim_end_matches('.').split_once(verb)?;
                let subject =
                    subject.strip_prefix("Her husband, Mr ").unwrap_or(subject).split(", ").next()?;
                Some(json!([subject.trim_end_matches(','), relation, object]))
            };
            Reply::Facts(verbs.iter().find_map(fact).into_iter().collect())
        });
        let stack = Stack::configured(LECTERN, model.await, |lectern| lectern).await;
        stack.store(PEOPLE).await;
        Self(stack)
    }

    /// Reads a text, and gives its rows in the text's order.
    async fn read(&self, id: &str, text: &str) -> Vec<Row> {
        self.rows(crate::read(&self.0, id, text).await.proposal_id).await
    }

    async fn read_file(&self, name: &str) -> Vec<Row> {
        self.read(name, &sample(name)).await
    }

    async fn rows(&self, id: u64) -> Vec<Row> {
        let mut rows = self
            .listed(ListRowsRequest { proposal_id: self.settled(id).await.id, ..Default::default() })
            .await;
        rows.sort_by_key(|row| row.number);
        rows
    }

    async fn store_all(&self, id: u64) {
        self.accept_all(id).await;
        assert_eq!(self.apply_of(id).await.returned, [0; 0]);
    }

    /// Presses a key on a row, and gives the proposal's rows afterwards.
    async fn press(&self, id: u64, number: u32, key: char) -> Vec<Row> {
        let row = self.row_of(id, number).await;
        let offer = acts::offers(&row).into_iter().find(|offer| offer.key == Some(key));
        self.act(id, number, offer.unwrap_or_else(|| panic!("no {key} on {row:#?}")).act).await.unwrap();
        self.rows(id).await
    }

    async fn run(&self, arguments: &[&str]) -> String {
        self.0.lectern.run(arguments).await.ok()
    }

    /// As the reader, whose quotes are trusted.
    async fn propose(&self, request: CreateProposalRequest) -> u64 {
        let reader = self.0.connect(&self.0.lectern.sign(&Caller::service(Service::Reader, PATIENCE)));
        let id = reader.reviewer().create_proposal(request).await.unwrap().into_inner().proposal.unwrap().id;
        self.settled(id).await.id
    }

    fn token(&self, person: &str) -> String {
        self.0.lectern.token(person, &["default"], &[Role::Read, Role::Propose, Role::Review])
    }

    fn desk(&self, person: &str) -> ReviewClient {
        let connection = self.0.connect(&self.token(person));
        ReviewClient { name: "default".into(), kb: connection.kb(), reviewer: connection.reviewer() }
    }

    async fn settled(&self, id: u64) -> Proposal {
        let (proposal, is_settled) = self.desk(FIRST).settled(id, PATIENCE).await.unwrap();
        assert!(is_settled && proposal.grading_error.is_empty(), "{proposal:#?}");
        proposal
    }

    /// In the order of review, fetched two at a time.
    async fn listed(&self, request: ListRowsRequest) -> Vec<Row> {
        let (mut request, mut rows) =
            (ListRowsRequest { kb: "default".into(), page_size: 2, ..request }, Vec::new());
        loop {
            let page = self.0.reviewer().list_rows(request.clone()).await.unwrap().into_inner();
            rows.extend(page.rows);
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                return rows;
            }
        }
    }

    async fn queue(&self) -> Vec<Row> {
        self.listed(ListRowsRequest { proposal_id: self.settled(1).await.id, ..Default::default() }).await
    }

    async fn row_of(&self, id: u64, number: u32) -> Row {
        self.desk(FIRST).row(self.settled(id).await.id, number).await.unwrap()
    }

    async fn row(&self, number: u32) -> Row {
        self.row_of(1, number).await
    }

    async fn decide_as(&self, person: &str, row: &Row, action: Action, shape: u32) -> Result<(), Status> {
        let decisions = vec![Decision {
            row: row.number,
            version: row.version,
            action: action.into(),
            shape,
            ..Default::default()
        }];
        let request = DecideRequest {
            kb: "default".into(),
            request_id: request_id(),
            proposal_id: row.proposal_id,
            decisions,
        };
        self.desk(person).reviewer.decide(request).await.map(drop)
    }

    async fn decide(&self, number: u32, action: Action) -> Result<(), Status> {
        self.decide_as(FIRST, &self.row(number).await, action, 0).await
    }

    async fn act(&self, id: u64, number: u32, act: Act) -> Result<(), Status> {
        self.desk(FIRST).perform(request_id(), id, number, self.row_of(id, number).await.version, act).await
    }

    async fn accept_all(&self, id: u64) {
        for number in 1..=self.settled(id).await.rows.unwrap().total() {
            self.act(id, number, ACCEPT).await.unwrap();
        }
    }

    async fn apply_of(&self, id: u64) -> Application {
        self.ended(self.desk(FIRST).apply(request_id(), id).await.unwrap().id).await
    }

    async fn apply(&self) -> Application {
        self.apply_of(1).await
    }

    async fn ended(&self, id: String) -> Application {
        let application = self.desk(FIRST).application(&id, PATIENCE).await.unwrap();
        assert!(application.ended, "{application:#?}");
        application
    }
}
