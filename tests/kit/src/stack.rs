//! `lectern up` on a database of its own, with clients of its services.

use std::time::Duration;

use lectern_api::client::{Connection, KbClient, ReaderClient, ReviewerClient};
use lectern_api::kb::*;
use lectern_local::Home;
use lectern_logic::syntax::read_all;
use lectern_runtime::access::{Caller, EVERY_KB, Role};

use crate::{Database, Lectern, Reply, Running, ScriptedModel};

/// Its helpers work on the knowledge base `default`.
pub struct Stack {
    pub up: Running,
    pub lectern: Lectern,
    pub address: String,
    /// What `up` printed for signing in to the page.
    pub link: String,
    pub model: ScriptedModel,
    pub database: Database,
    admin: Connection,
}

impl Stack {
    pub async fn start(program: &str) -> Self {
        Self::with_model(program, |sentence, _| ScriptedModel::plainly(sentence)).await
    }

    pub async fn with_model(
        program: &str,
        script: impl Fn(&str, usize) -> Reply + Send + Sync + 'static,
    ) -> Self {
        Self::configured(program, ScriptedModel::start(script).await, |lectern| lectern).await
    }

    pub async fn configured(
        program: &str,
        model: ScriptedModel,
        configure: impl FnOnce(Lectern) -> Lectern,
    ) -> Self {
        Self::on(Database::create(program.as_ref()).await, program, model, configure).await
    }

    pub async fn on(
        database: Database,
        program: &str,
        model: ScriptedModel,
        configure: impl FnOnce(Lectern) -> Lectern,
    ) -> Self {
        let lectern = configure(
            Lectern::new(program)
                .with("LECTERN_DATABASE_URL", database.url())
                .with("LECTERN_MODEL_URL", &model.url),
        );
        let (mut up, address) = lectern.start(&["up", "--listen", "127.0.0.1:0"]).await;
        let link = up.first_line().await.split_whitespace().last().unwrap().to_owned();
        let admin = Connection::new(&address, &lectern.token("tester", &[EVERY_KB], &[Role::Admin])).unwrap();
        Self { up, lectern, address, link, model, database, admin }
    }

    pub fn connect(&self, token: &str) -> Connection {
        Connection::new(&self.address, token).unwrap()
    }

    pub fn kb(&self) -> KbClient {
        self.admin.kb()
    }

    pub fn reader(&self) -> ReaderClient {
        self.admin.reader()
    }

    pub fn reviewer(&self) -> ReviewerClient {
        self.admin.reviewer()
    }

    /// An edit that adds a text's lines, under a new request id.
    pub fn adding(lines: &str) -> EditRequest {
        let add = read_all(lines)
            .map(|read| Addition { line: read.unwrap().1.to_string(), ..Addition::default() })
            .collect();
        EditRequest {
            kb: "default".into(),
            request_id: uuid::Uuid::new_v4().to_string(),
            add,
            ..EditRequest::default()
        }
    }

    pub async fn edit(&self, request: EditRequest) -> EditResponse {
        self.kb().edit(request).await.unwrap().into_inner()
    }

    /// Stores the lines, and gives their handles.
    pub async fn store(&self, lines: &str) -> Vec<u64> {
        let outcome = self.edit(Self::adding(lines)).await;
        assert!(outcome.stored, "{outcome:#?}");
        outcome.handles
    }

    pub async fn remove(&self, handles: &[u64]) {
        let outcome = self.edit(EditRequest { remove: handles.to_vec(), ..Self::adding("") }).await;
        assert!(outcome.stored, "{outcome:#?}");
    }

    pub async fn statistics(&self) -> KnowledgeBase {
        self.kb()
            .get_knowledge_base(GetKnowledgeBaseRequest { kb: "default".into() })
            .await
            .unwrap()
            .into_inner()
            .knowledge_base
            .unwrap()
    }

    /// Each answer's values, joined by spaces.
    pub async fn find(&self, pattern: &str, context: &str) -> Vec<String> {
        let request = FindRequest {
            kb: "default".into(),
            pattern: pattern.into(),
            context: context.into(),
            page_size: 1000,
            allow_unknown_terms: true,
            ..FindRequest::default()
        };
        let answers = self.kb().find(request).await.unwrap().into_inner().answers;
        answers
            .iter()
            .map(|answer| Vec::from_iter(answer.values.iter().map(|value| value.text.as_str())).join(" "))
            .collect()
    }
}

impl Lectern {
    /// A further KB service, and a client of it that has this role.
    pub async fn serve_kb(&self, role: Role) -> (Running, KbClient) {
        let (running, address) = self.start(&["serve", "kb", "--listen", "127.0.0.1:0"]).await;
        (running, Connection::new(&address, &self.token("tester", &[EVERY_KB], &[role])).unwrap().kb())
    }

    pub fn sign(&self, caller: &Caller) -> String {
        Home::new(Some(&self.home())).unwrap().signer().unwrap().sign(caller).unwrap()
    }

    pub fn token(&self, subject: &str, kbs: &[&str], roles: &[Role]) -> String {
        self.sign(&Caller::new(subject, kbs, roles, Duration::from_secs(3600)))
    }
}
