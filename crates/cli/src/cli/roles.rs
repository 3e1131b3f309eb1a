//! The grammar of `up`, `serve` and `work`.

use std::net::SocketAddr;
use std::num::NonZeroUsize;

use clap::{Args, Subcommand, ValueEnum};

use crate::settings::{Service, Serving};

/// The commands that run until they are stopped.
#[derive(Subcommand)]
pub enum Role {
    /// Run every service and worker, the web page and the gateway, on one port
    Up {
        #[arg(long, env = "LECTERN_LISTEN", default_value = "127.0.0.1:7400", value_name = "ADDRESS")]
        listen: SocketAddr,
        #[command(flatten)]
        admin: Admin,
        #[command(flatten)]
        serving: Serving,
    },
    /// Run one service
    Serve {
        service: Served,
        /// [default: 127.0.0.1, at 7401 for kb, 7402 for reader, 7403 for reviewer, 7404 for web and 7405 for gateway]
        #[arg(long, env = "LECTERN_LISTEN", value_name = "ADDRESS")]
        listen: Option<SocketAddr>,
        #[command(flatten)]
        admin: Admin,
        #[command(flatten)]
        serving: Serving,
    },
    /// Run one worker
    Work {
        worker: Worker,
        /// For the reader, the most jobs at once for each model [default: as many as the model has slots]
        #[arg(long, env = "LECTERN_JOBS", value_name = "N")]
        jobs: Option<NonZeroUsize>,
        /// For the reader, which jobs it takes
        #[arg(long, env = "LECTERN_TAKES", default_value = "all", value_name = "JOBS")]
        takes: Takes,
        /// How long the step in hand may go on after SIGTERM, before its job is handed back
        #[arg(long, env = "LECTERN_DRAIN_SECONDS", default_value_t = 25, value_name = "N")]
        drain_seconds: u64,
        #[command(flatten)]
        admin: Admin,
    },
}

impl Role {
    /// Gives its name in traces and metrics.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Up { .. } => "lectern",
            Self::Serve { service: Served::Kb, .. } => "lectern-kb",
            Self::Serve { service: Served::Reader, .. } => "lectern-reader",
            Self::Serve { service: Served::Reviewer, .. } => "lectern-reviewer",
            Self::Serve { service: Served::Web, .. } => "lectern-web",
            Self::Serve { service: Served::Gateway, .. } => "lectern-gateway",
            Self::Work { worker: Worker::Reader, .. } => "lectern-reader-worker",
            Self::Work { worker: Worker::Reviewer, .. } => "lectern-review-worker",
        }
    }
}

/// The flag that names a role's port for probes and metrics.
#[derive(Args)]
pub struct Admin {
    /// Where it answers /livez, /readyz and /metrics, to anyone [default: nowhere]
    #[arg(long, env = "LECTERN_ADMIN_LISTEN", value_name = "ADDRESS")]
    pub admin_listen: Option<SocketAddr>,
}

/// What `lectern serve` can run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Served {
    Kb,
    Reader,
    Reviewer,
    Web,
    Gateway,
}

impl Served {
    /// Gives where it listens unless it is told otherwise.
    pub fn usual_address(self) -> &'static str {
        match self {
            Self::Kb => Service::Kb.usual_address(),
            Self::Reader => Service::Reader.usual_address(),
            Self::Reviewer => Service::Reviewer.usual_address(),
            Self::Web => "127.0.0.1:7404",
            Self::Gateway => "127.0.0.1:7405",
        }
    }
}

/// What `lectern work` can run.
#[derive(Clone, Copy, ValueEnum)]
pub enum Worker {
    Reader,
    Reviewer,
}

/// The jobs that a reader worker can be kept to.
#[derive(Clone, Copy, ValueEnum)]
pub enum Takes {
    All,
    /// Those that only ask a model, and the parsing of files
    Models,
    /// Those that run an encoder: trainings, and readings by the learned reader
    Learning,
}

impl From<Takes> for lectern_reader::Takes {
    fn from(takes: Takes) -> Self {
        match takes {
            Takes::All => Self::All,
            Takes::Models => Self::Models,
            Takes::Learning => Self::Learning,
        }
    }
}
