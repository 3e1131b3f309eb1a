//! Every role as a process that can be started again, on a Postgres of its own, with a gate on every connection.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use lectern_local::{Home, PostgresHold};
use lectern_testkit::{Database, Gate, Lectern, Relay, Reply, Running, ScriptedModel, fenced, free_port};
use tempfile::TempDir;

use crate::LECTERN;

const PEOPLE: &str = include_str!("../../packs/people.kb");
pub const SERVICES: [&str; 3] = ["kb", "reviewer", "reader"];
const WORKERS: [&str; 4] = ["reader", "reader", "reviewer", "reviewer"];

/// What the model server does in place of answering.
pub type Mischief = Option<fn() -> Reply>;

pub struct Role {
    pub name: String,
    arguments: Vec<String>,
    pub process: tokio::sync::Mutex<Running>,
}

/// The fields are in the order in which they must end.
pub struct Site {
    pub roles: Vec<Role>,
    /// Before each of the `SERVICES`, and then before Postgres.
    pub gates: Vec<Gate>,
    pub mischief: Arc<Mutex<Mischief>>,
    pub lectern: Lectern,
    /// The web page's address.
    pub page: String,
    _model: ScriptedModel,
    _relay: Relay,
    pub database: Database,
    _postgres: PostgresHold,
    postgres_home: TempDir,
}

async fn launch(lectern: &Lectern, arguments: &[String]) -> Running {
    lectern.start(&Vec::from_iter(arguments.iter().map(String::as_str))).await.0
}

async fn model(mischief: Arc<Mutex<Mischief>>) -> ScriptedModel {
    ScriptedModel::answering(move |request, _| {
        let honest = || ScriptedModel::plainly(fenced(request, "sentence"));
        let reply = mischief.lock().unwrap().map_or_else(honest, |misbehave| misbehave());
        // Long enough that faults find jobs under way.
        Reply::After(std::time::Duration::from_millis(150), reply.into())
    })
    .await
}

impl Site {
    pub async fn start() -> Self {
        let postgres_home = TempDir::new().unwrap();
        let home = Home::new(Some(postgres_home.path())).unwrap();
        let postgres = PostgresHold::acquire(&home, LECTERN.as_ref()).await.unwrap();
        let database = Database::on(postgres.config.clone()).await;
        let (relay, mischief) = (database.relay(|_, _, _| {}).await, Arc::new(Mutex::new(None)));
        let (model, before_postgres) = (model(mischief.clone()).await, Gate::before(&relay.address).await);
        let mut lectern = Lectern::new(LECTERN)
            .with("LECTERN_DATABASE_URL", database.url_through(&before_postgres))
            .with("LECTERN_MODELS_FILE", "models.toml")
            .with("LECTERN_JOBS", "2");
        let servers = format!(
            "[models.m]\ntimeout_seconds = 3\n[[models.m.servers]]\nurl = \"{}\"\nslots = 8",
            model.url
        );
        lectern.write("models.toml", format!("default = \"m\"\n{servers}"));

        let (mut gates, mut commands) = (Vec::new(), Vec::new());
        for service in SERVICES {
            let address = format!("127.0.0.1:{}", free_port());
            let gate = Gate::before(&address).await;
            lectern = lectern.with(&format!("LECTERN_{}_SERVER", service.to_uppercase()), &gate.address);
            gates.push(gate);
            commands.push(Vec::from(["serve", service, "--listen", &address].map(String::from)));
        }
        gates.push(before_postgres);
        commands.extend(WORKERS.map(|worker| vec!["work".into(), worker.into()]));
        let page = format!("127.0.0.1:{}", free_port());
        commands.push(Vec::from(["serve", "web", "--listen", &page].map(String::from)));
        let mut roles = Vec::new();
        for arguments in commands {
            let process = launch(&lectern, &arguments).await.into();
            roles.push(Role { name: arguments[..2].join(" "), arguments, process });
        }
        lectern.write("people.kb", format!("{PEOPLE} [(company Acme) DefaultContext]"));
        lectern.run(&["load", "people.kb"]).await.ok();
        Self {
            roles,
            gates,
            mischief,
            lectern,
            page: format!("http://{page}"),
            _model: model,
            _relay: relay,
            database,
            _postgres: postgres,
            postgres_home,
        }
    }

    pub async fn launch(&self, role: &Role) -> Running {
        launch(&self.lectern, &role.arguments).await
    }

    /// The id of Postgres's first process, once it takes connections. Its keeper starts it again if it dies.
    pub fn postmaster(&self) -> Option<i32> {
        let lock =
            std::fs::read_to_string(self.postgres_home.path().join("postgres/data/postmaster.pid")).ok()?;
        let lines = Vec::from_iter(lock.lines().map(str::trim));
        lines.first()?.parse().ok().filter(|_| lines.get(7) == Some(&"ready"))
    }

    pub fn keep_log(&self) -> PathBuf {
        let path =
            PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("faults-{}.log", std::process::id()));
        std::fs::write(&path, self.lectern.log()).unwrap();
        path
    }
}
