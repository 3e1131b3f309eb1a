//! A corpus that stays current, and the jobs and workers that keep it so.

mod changes;
mod documents;
mod erasure;
mod histories;
mod instalments;
mod jobs;
mod keeping_work;
mod moves;
mod reading_again;
mod secrecy;
mod surroundings;
mod sync;
mod workers;

use std::time::Duration;

use lectern_api::RowKind;
use lectern_api::reader::*;
use lectern_api::reviewer::{ListProposalsRequest, Row, RowFilter, RowState};
use lectern_review_client::acts::Act;
use lectern_review_client::{ReviewClient, notes};
use lectern_testkit::{Output, Reply, ScriptedModel, Stack, eventually};
use tonic::{Code, Status};

use crate::{LECTERN, PEOPLE, request_id};

/// Only so that a hung test ends.
const PATIENCE: Duration = Duration::from_secs(120);

fn kb() -> String {
    "default".into()
}

fn document(id: &str, text: &str) -> Document {
    Document { id: id.into(), text: text.into(), source: "docs".into(), ..Document::default() }
}

/// Also reads "Ann lives in Oslo.", and takes "She" for the last name that it is shown.
async fn model() -> ScriptedModel {
    ScriptedModel::answering(|request, _| {
        let sentence = lectern_testkit::fenced(request, "sentence");
        let sentence = sentence
            .replace("She", lectern_testkit::fenced(request, "earlier").split([',', '\n']).next().unwrap());
        match sentence.trim_end_matches('.').split_once(" lives in ") {
            Some((who, town)) => Reply::Facts(serde_json::json!([[who, "livesIn", town]])),
            None if sentence.contains("unreadable") => Reply::Text("no".into()),
            None => ScriptedModel::plainly(sentence.split(',').next().unwrap()),
        }
    })
    .await
}

/// A stack that has the people pack. Its documents are in the source `docs`.
struct Corpus(Stack);

impl Corpus {
    async fn unread() -> Self {
        let stack = Stack::configured(LECTERN, model().await, |lectern| lectern).await;
        stack.store(PEOPLE).await;
        Self(stack)
    }

    async fn read_as_it_changes() -> Self {
        let corpus = Self::unread().await;
        corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
        corpus
    }

    async fn configure(&self, source: Source) {
        let source = Some(Source { name: "docs".into(), ..source });
        self.0
            .reader()
            .put_source(PutSourceRequest { kb: kb(), request_id: request_id(), source })
            .await
            .unwrap();
        self.idle().await;
    }

    async fn put(&self, documents: &[Document]) -> Result<Vec<DocumentResult>, Status> {
        let request = PutDocumentsRequest {
            kb: kb(),
            request_id: request_id(),
            documents: documents.to_vec(),
            dry_run: false,
            ..Default::default()
        };
        Ok(self.0.reader().put_documents(request).await?.into_inner().results)
    }

    async fn idle(&self) {
        eventually("the jobs ended", async || {
            let counts = self
                .0
                .reader()
                .count_jobs(CountJobsRequest { kb: kb(), source: None })
                .await
                .unwrap()
                .into_inner();
            assert_eq!((counts.failed, counts.waiting_for.as_str()), (0, ""));
            counts.queued + counts.running == 0
        })
        .await;
    }

    /// The proposal that the job made, or 0.
    async fn proposal_of(&self, job_id: &str) -> u64 {
        self.idle().await;
        self.0
            .reader()
            .get_job(GetJobRequest { kb: kb(), job_id: job_id.into() })
            .await
            .unwrap()
            .into_inner()
            .job
            .unwrap()
            .proposal_id
    }

    async fn change(&self, id: &str, text: &str) -> u64 {
        self.proposal_of(&self.put(&[document(id, text)]).await.unwrap()[0].job_id).await
    }

    async fn delete(&self, id: &str) -> u64 {
        let request = DeleteDocumentsRequest {
            kb: kb(),
            request_id: request_id(),
            source: "docs".into(),
            documents: vec![id.into()],
        };
        self.proposal_of(
            &self.0.reader().delete_documents(request).await.unwrap().into_inner().results[0].job_id,
        )
        .await
    }

    fn desk(&self) -> ReviewClient {
        ReviewClient { name: kb(), kb: self.0.kb(), reviewer: self.0.reviewer() }
    }

    async fn rows(&self, proposal: u64) -> Vec<Row> {
        assert!(self.desk().settled(proposal, PATIENCE).await.unwrap().1);
        let mut rows = self.desk().stretch(proposal, &RowFilter::default(), 0, false, 1000).await.unwrap().0;
        rows.sort_by_key(|row| row.number);
        rows
    }

    /// Each row's sentence, after a sign for what it does.
    async fn offers(&self, proposal: u64) -> Vec<String> {
        let offer = |row: &Row| {
            let sign = match &row.removal {
                None => "add",
                Some(removal) if removal.keep_line => "unquote",
                Some(_) if row.kind() == RowKind::Renews => "renew",
                Some(removal) => {
                    if notes::removing(removal).starts_with("remove") {
                        "remove"
                    } else {
                        "withdraw"
                    }
                }
            };
            format!("{sign} {}", lectern_review_client::acts::sentence_of(row.shown()))
        };
        self.rows(proposal).await.iter().map(offer).collect()
    }

    async fn act(&self, row: &Row, act: Act) {
        self.desk().perform(request_id(), row.proposal_id, row.number, row.version, act).await.unwrap();
    }

    async fn apply(&self, proposal: u64) {
        let application = self.desk().apply(request_id(), proposal).await.unwrap();
        let application = self.desk().application(&application.id, PATIENCE).await.unwrap();
        assert!(
            application.ended && application.returned.is_empty() && application.error.is_empty(),
            "{application:?}"
        );
    }

    async fn store(&self, proposal: u64) {
        for row in self.rows(proposal).await {
            self.act(&row, Act::Accept { declare: false }).await;
        }
        self.apply(proposal).await;
    }

    /// Every proposal's open rows, once the workers have caught up.
    async fn open_rows(&self) -> Vec<Row> {
        self.idle().await;
        let waiting =
            ListProposalsRequest { kb: kb(), only_waiting: true, page_size: 1000, ..Default::default() };
        let mut open = Vec::new();
        for proposal in
            self.0.reviewer().list_proposals(waiting).await.unwrap().into_inner().proposals.iter().rev()
        {
            open.extend(self.rows(proposal.id).await.into_iter().filter(|row| row.state() == RowState::Open));
        }
        open
    }

    /// Syncs the folder `in`.
    async fn sync(&self, flags: &[&str]) -> Output {
        self.0.lectern.run(&[&["sync", "in", "--source", "docs"], flags].concat()).await
    }

    fn rename(&self, old: &str, new: &str) {
        let [old, new] = [old, new].map(|name| self.0.lectern.folder().join(name));
        std::fs::create_dir_all(new.parent().unwrap()).unwrap();
        std::fs::rename(old, new).unwrap();
    }

    async fn search(&self, request: SearchPassagesRequest) -> Vec<Passage> {
        let (mut request, mut found) =
            (SearchPassagesRequest { kb: kb(), page_size: 1, ..request }, Vec::new());
        loop {
            let page = self.0.reader().search_passages(request.clone()).await.unwrap().into_inner();
            found.extend(page.passages);
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                return found;
            }
        }
    }

    /// The ids of the passages that have these words.
    async fn found(&self, query: &str) -> Vec<String> {
        self.search(SearchPassagesRequest { query: query.into(), ..Default::default() })
            .await
            .into_iter()
            .map(|passage| passage.id)
            .collect()
    }

    async fn passages(&self, id: &str) -> Vec<String> {
        let request =
            ListPassagesRequest { kb: kb(), document: id.into(), page_size: 1000, ..Default::default() };
        self.0
            .reader()
            .list_passages(request)
            .await
            .unwrap()
            .into_inner()
            .passages
            .into_iter()
            .map(|passage| passage.text)
            .collect()
    }
}
