//! The three services and the review worker, each a process, with reader workers that a test starts itself.

use lectern_api::client::{Connection, KbClient, ReaderClient, ReviewerClient};
use lectern_api::reader::*;
use lectern_runtime::access::{EVERY_KB, Role};
use serde_json::json;

use crate::{Database, JsonCalls, Lectern, Running, ScriptedModel};

pub struct Fleet {
    pub services: Vec<(&'static str, Running)>,
    pub review_worker: Running,
    pub lectern: Lectern,
    pub model: ScriptedModel,
    pub database: Database,
    pub kb: KbClient,
    pub reader: ReaderClient,
    pub reviewer: ReviewerClient,
    pub json: JsonCalls,
}

impl Fleet {
    /// The source `docs` is read as it changes. `server` is more settings of the model's server, as TOML.
    pub async fn start(
        program: &str,
        model: ScriptedModel,
        server: &str,
        configure: impl FnOnce(Lectern) -> Lectern,
    ) -> Self {
        let fleet =
            Self::on(Database::create(program.as_ref()).await, program, model, server, configure).await;
        let source = json!({"requestId": "docs", "source": {"name": "docs", "reading": {}}});
        fleet.json.ok("reader.PutSource", source).await;
        fleet
    }

    /// With the database as it is.
    pub async fn on(
        database: Database,
        program: &str,
        model: ScriptedModel,
        server: &str,
        configure: impl FnOnce(Lectern) -> Lectern,
    ) -> Self {
        let mut lectern = configure(
            Lectern::new(program)
                .with("LECTERN_DATABASE_URL", database.url())
                .with("LECTERN_MODELS_FILE", "models.toml"),
        );
        lectern.write(
            "models.toml",
            format!("default = \"m\"\n[[models.m.servers]]\nurl = \"{}\"\n{server}", model.url),
        );
        let (token, mut services, mut connections) =
            (lectern.token("tester", &[EVERY_KB], &[Role::Admin]), Vec::new(), Vec::new());
        let mut json = JsonCalls { addresses: Default::default(), token: token.clone() };
        for service in ["kb", "reviewer", "reader"] {
            let (running, address) = lectern.start(&["serve", service, "--listen", "127.0.0.1:0"]).await;
            connections.push(Connection::new(&address, &token).unwrap());
            json.addresses.insert(service, address.clone());
            lectern = lectern.with(&format!("LECTERN_{}_SERVER", service.to_uppercase()), address);
            services.push((service, running));
        }
        let review_worker = lectern.start(&["work", "reviewer"]).await.0;
        let (kb, reviewer, reader) =
            (connections[0].kb(), connections[1].reviewer(), connections[2].reader());
        Self { services, review_worker, lectern, model, database, kb, reader, reviewer, json }
    }

    pub async fn worker(&self, flags: &[&str]) -> Running {
        self.lectern.start(&[&["work", "reader"], flags].concat()).await.0
    }

    /// Stores each id and text in the source `docs`, and gives their jobs.
    pub async fn put(
        &self,
        documents: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Vec<String>, tonic::Status> {
        let documents = Vec::from_iter(documents.into_iter().map(|(id, text)| Document {
            id,
            text,
            source: "docs".into(),
            ..Document::default()
        }));
        let mut jobs = Vec::new();
        for documents in documents.chunks(lectern_api::PUT_DOCUMENTS).map(<[_]>::to_vec) {
            let request = PutDocumentsRequest {
                kb: "default".into(),
                request_id: uuid::Uuid::new_v4().to_string(),
                documents,
                dry_run: false,
                gone: Vec::new(),
            };
            jobs.extend(
                self.reader
                    .clone()
                    .put_documents(request)
                    .await?
                    .into_inner()
                    .results
                    .into_iter()
                    .map(|result| result.job_id),
            );
        }
        Ok(jobs)
    }

    pub async fn counts(&self) -> CountJobsResponse {
        self.reader
            .clone()
            .count_jobs(CountJobsRequest { kb: "default".into(), source: None })
            .await
            .unwrap()
            .into_inner()
    }

    pub async fn job(&self, id: &str) -> Job {
        self.reader
            .clone()
            .get_job(GetJobRequest { kb: "default".into(), job_id: id.into() })
            .await
            .unwrap()
            .into_inner()
            .job
            .unwrap()
    }
}
