//! Every role as a process, with a generated knowledge base in a database of its own.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use lectern_api::reader::{Document, ReadRequest, ReadingOptions};
use lectern_review_client::ReviewClient;
use lectern_testkit::{Asker, Fleet, Reply, Running, ScriptedModel, World, fenced};
use serde_json::json;

use crate::LECTERN;
use crate::figures::timed;

pub const KB: &str = "default";
pub const SMALLEST: usize = 10_000;
/// The same server, read with the `open` strategy.
pub const OPEN_MODEL: &str = "open";
const SEED: u64 = 1;

pub struct Site {
    pub reader_worker: Running,
    pub fleet: Fleet,
    pub world: World,
    /// How long the model takes to answer.
    pub model_milliseconds: Arc<AtomicU64>,
    askers: AtomicU64,
}

pub fn request_id() -> String {
    uuid::Uuid::new_v4().to_string()
}

impl Site {
    pub async fn empty(size: usize) -> Self {
        let model_milliseconds = Arc::new(AtomicU64::new(0));
        let delay = model_milliseconds.clone();
        let model = ScriptedModel::answering(move |request, _| {
            let reply = Reply::Facts(json!([Asker::read(fenced(request, "sentence"))]));
            Reply::After(Duration::from_millis(delay.load(Ordering::Relaxed)), reply.into())
        })
        .await;
        let more = format!(
            "slots = 4\n[models.{OPEN_MODEL}]\nstrategy = \"open\"\nwindow = 32768\nservers = [{{ url = \"{}\", slots = 4 }}]",
            model.url
        );
        let fleet =
            Fleet::start(LECTERN, model, &more, |lectern| lectern.with("LECTERN_CALLER_RATE", "1000000"))
                .await;
        let (reader_worker, world) = (fleet.worker(&[]).await, World::new(SEED, size));
        Self { reader_worker, fleet, world, model_milliseconds, askers: AtomicU64::new(0) }
    }

    pub async fn filled(size: usize) -> Self {
        let site = Self::empty(size).await;
        site.write("whole.kb", site.world.lines());
        site.load(KB, "whole.kb").await;
        site.settle().await;
        site
    }

    pub fn write(&self, name: &str, lines: impl Iterator<Item = String>) {
        let mut file = BufWriter::new(File::create(self.fleet.lectern.folder().join(name)).unwrap());
        lines.for_each(|line| writeln!(file, "{line}").unwrap());
    }

    /// The time of the whole command.
    pub async fn load(&self, kb: &str, name: &str) -> Duration {
        let mut command = self.fleet.lectern.command(&["load", "--kb", kb, name]);
        let loading = async {
            let output = command.output().await.unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        };
        timed(loading).await
    }

    /// Does now what Postgres would otherwise do in the middle of the next measurement.
    pub async fn settle(&self) {
        let client = self.fleet.database.client().await;
        for chore in ["vacuum (analyze, index_cleanup off)", "checkpoint"] {
            client.batch_execute(chore).await.unwrap();
        }
    }

    /// Each makes other requests than the last.
    pub fn asker(&self) -> Asker {
        Asker::new(self.world, self.askers.fetch_add(1, Ordering::Relaxed))
    }

    pub fn desk(&self) -> ReviewClient {
        ReviewClient { name: KB.into(), kb: self.fleet.kb.clone(), reviewer: self.fleet.reviewer.clone() }
    }

    /// Reads a new document, and waits until its rows are graded.
    pub async fn read(&self, sentences: usize) {
        let mut asker = self.asker();
        let request = ReadRequest {
            kb: KB.into(),
            request_id: request_id(),
            document: Some(Document {
                id: request_id(),
                text: asker.document(sentences),
                ..Document::default()
            }),
            options: Some(ReadingOptions { context: asker.context(), ..ReadingOptions::default() }),
        };
        let job = self.fleet.reader.clone().read(request).await.unwrap().into_inner().job.unwrap();
        let mut rows = 0;
        for id in job.proposal_ids {
            rows += self.desk().settled(id, Duration::MAX).await.unwrap().0.rows.unwrap().open as usize;
        }
        // A few sentences repeat another, or what is stored.
        assert!(rows * 10 >= sentences * 9, "{rows} rows from {sentences} sentences");
    }
}
