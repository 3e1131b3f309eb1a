//! The reader service, which keeps the corpus and queues its reading, and its worker, which asks the
//! model. Neither can write the knowledge base.

mod answering;
mod asking;
mod cache;
mod corpus;
mod gaps;
mod jobs;
mod preview;
mod reading;
mod rewrite;
mod rpc;
mod slots;
mod vocabulary;
mod worker;

pub use answering::OpenModel;
pub use cache::{AnswerFolder, Cache, Cost};
use lectern_api::MESSAGE_BYTES;
use lectern_api::client::{KbClient, ReviewerClient};
use lectern_api::reader::reader_service_server::ReaderServiceServer;
use lectern_models::Profile;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{Config, Database};
use lectern_runtime::serve::Server;
use lectern_runtime::{Error, Result};
use tokio_util::sync::CancellationToken;
pub use worker::{Scope, Shift, Worker};

mod embedded {
    refinery::embed_migrations!("migrations");
}

pub struct Settings {
    /// The models that callers may name, the default first.
    pub models: Vec<Profile>,
    /// Only `Ask` calls a model from the service, and only when passages answer.
    pub open_model: OpenModel,
    /// What the operator adds to the instructions for such an answer.
    pub ask_instructions: String,
    /// For every reading, whatever its caller asks.
    pub skip_support_check: bool,
    pub takers: Takers,
    /// The most jobs of one priority that a knowledge base may have waiting for one model.
    pub queue_limit: u32,
}

#[derive(Clone)]
struct Reader {
    database: Database,
    kb: KbClient,
    reviewer: ReviewerClient,
    answerers: std::sync::Arc<answering::Answerers>,
    settings: std::sync::Arc<Settings>,
    shutdown: CancellationToken,
}

impl Reader {
    async fn base(&self, reference: &str) -> Result<Base> {
        Ok(Base::look_up(&self.kb, reference).await?.0)
    }

    /// An empty name takes the default.
    fn profile(&self, name: &str) -> Result<&Profile> {
        self.settings.models.iter().find(|model| name.is_empty() || model.name == name).ok_or_else(|| {
            let offered =
                Vec::from_iter(self.settings.models.iter().map(|model| model.name.as_str())).join(", ");
            Error::not_found(
                "MODEL_NOT_FOUND",
                format!("this reader has no model `{name}`; choose one that it has: {offered}"),
            )
        })
    }
}

async fn open_database(postgres: &Config, connections: usize) -> Result<Database> {
    Database::open(postgres, "lectern_reader", embedded::migrations::runner(), connections).await
}

/// Who may take the jobs that someone asks a reader service for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Takers {
    AnyWorker,
    /// Only the command that runs the service, which may name another model server than the other workers have.
    OwnCommand,
}

impl Takers {
    /// A worker claims only the jobs of the models that it has.
    fn work_kind(self, model: &str) -> String {
        format!("{} {model}", if self == Self::AnyWorker { "ask" } else { "a command asks" })
    }
}

/// The kind of work that needs no model.
const TEND: &str = "tend";

pub async fn mount(
    server: &mut Server,
    postgres: &Config,
    kb: KbClient,
    reviewer: ReviewerClient,
    settings: Settings,
) -> Result<()> {
    let database = open_database(postgres, 8).await?;
    let reader = Reader {
        answerers: answering::Answerers::new(database.clone(), &settings).into(),
        database,
        kb,
        reviewer,
        settings: settings.into(),
        shutdown: server.shutdown(),
    };
    server.mount(ReaderServiceServer::new(reader).max_decoding_message_size(MESSAGE_BYTES));
    Ok(())
}
