//! The command line's grammar.

use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use lectern_local::Part;
use lectern_runtime::access;

use crate::settings::{Service, Settings};

/// Turns documents into reviewed knowledge: a model proposes, a critic grades, and you decide.
#[derive(Parser)]
#[command(name = "lectern", version, after_help = "Start with: lectern read notes.md")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Client(Client),
    #[command(flatten)]
    Role(Role),
    /// Run a private server for as long as other commands hold it
    #[command(hide = true)]
    Keep { part: Kept },
}

#[derive(Subcommand)]
pub enum Client {
    /// Read documents into proposals
    Read {
        /// Plain text or Markdown; `-` is standard input
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// The context whose vocabulary is used, and in which lines are filed [default: DefaultContext]
        #[arg(long)]
        context: Option<String>,
        /// Show the lines but propose nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Decide on proposed lines, and store those that you accept
    Review {
        #[command(subcommand)]
        action: Option<Review>,
        /// The proposal [default: the newest]
        #[arg(long, short, global = true, value_name = "ID")]
        proposal: Option<u64>,
    },
    /// Store the lines of files, through the critic
    Load {
        /// Files of lines; `-` is standard input
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Grade the lines of a file, and store nothing
    Check {
        /// A file of lines; `-` is standard input
        file: PathBuf,
        /// Judge every line alone, without the lines before it
        #[arg(long)]
        each: bool,
    },
    /// Answer a pattern such as "(worksFor ?who Acme)" from stored facts
    Find {
        pattern: String,
        /// Count only what this context sees [default: everything]
        #[arg(long)]
        context: Option<String>,
    },
    /// Show the evidence for a sentex
    Why {
        /// The number that `find` shows
        #[arg(value_parser = handle)]
        handle: u64,
    },
    /// List contexts, or add one
    Context {
        #[command(subcommand)]
        action: Option<ContextAction>,
    },
    /// Print a token signed with the home's key
    Token(Token),
}

#[derive(Subcommand)]
pub enum Review {
    /// List proposals, newest first
    List,
    /// Show a proposal's rows, the doubtful ones first
    Show,
    /// Accept rows; `apply` then stores them
    Accept {
        /// Row numbers, such as 3 or 5-8
        #[arg(value_parser = rows, value_delimiter = ',', required_unless_present = "ok", conflicts_with = "ok")]
        rows: Vec<RangeInclusive<u32>>,
        /// Accept every open row that is ok and has no flag
        #[arg(long)]
        ok: bool,
        /// Accept this shape of the rows, as `show` numbers them
        #[arg(long, conflicts_with = "ok", value_parser = clap::value_parser!(u32).range(1..))]
        shape: Option<u32>,
    },
    /// Reject rows
    Reject {
        /// Row numbers, such as 3 or 5-8
        #[arg(value_parser = rows, value_delimiter = ',', required = true)]
        rows: Vec<RangeInclusive<u32>>,
        /// Why
        #[arg(long, default_value = "", hide_default_value = true)]
        reason: String,
    },
    /// Store the accepted rows, as one edit
    Apply,
}

#[derive(Subcommand)]
pub enum ContextAction {
    /// List contexts and what each sees
    List,
    /// Add a context, or let one see more
    Add {
        /// A name such as SalesContext
        name: String,
        /// The contexts whose lines it sees
        #[arg(long, num_args = 1.., default_value = "DefaultContext", value_name = "CONTEXT")]
        sees: Vec<String>,
    },
}

#[derive(Args)]
pub struct Token {
    /// Whom it names [default: you]
    #[arg(long)]
    pub subject: Option<String>,
    /// read, propose, review, write or admin
    #[arg(long, value_parser = role, value_delimiter = ',', default_value = "admin")]
    pub roles: Vec<access::Role>,
    /// Make it good for every knowledge base, not only the one that --kb names
    #[arg(long)]
    pub every_kb: bool,
    /// Make the token that a service or worker runs with
    #[arg(long, conflicts_with_all = ["subject", "roles", "every_kb"])]
    pub service: Option<Identity>,
    /// How long it lasts
    #[arg(long, default_value_t = 24)]
    pub hours: u32,
    /// Print the public key instead, as a file for LECTERN_KEYS
    #[arg(long, conflicts_with_all = ["subject", "roles", "every_kb", "service", "hours"])]
    pub public_keys: bool,
}

#[derive(Subcommand)]
pub enum Role {
    /// Run every service and worker, on one port
    Up {
        #[arg(long, env = "LECTERN_LISTEN", default_value = "127.0.0.1:7400", value_name = "ADDRESS")]
        listen: SocketAddr,
    },
    /// Run one service
    Serve {
        service: Service,
        /// [default: 127.0.0.1, at 7401 for kb, 7402 for reader and 7403 for reviewer]
        #[arg(long, env = "LECTERN_LISTEN", value_name = "ADDRESS")]
        listen: Option<SocketAddr>,
    },
    /// Run one worker
    Work { worker: Worker },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Worker {
    Reader,
    Reviewer,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Identity {
    /// The reader service and its workers
    Reader,
    Reviewer,
    ReviewWorker,
}

impl From<Identity> for access::Service {
    fn from(identity: Identity) -> Self {
        match identity {
            Identity::Reader => Self::Reader,
            Identity::Reviewer => Self::Reviewer,
            Identity::ReviewWorker => Self::ReviewWorker,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Kept {
    Postgres,
    Ollama,
}

impl From<Kept> for Part {
    fn from(kept: Kept) -> Self {
        match kept {
            Kept::Postgres => Self::Postgres,
            Kept::Ollama => Self::Ollama,
        }
    }
}

impl Command {
    /// Its name in traces, and whether it runs until it is stopped.
    pub fn identity(&self) -> (&'static str, bool) {
        match self {
            Self::Role(Role::Up { .. }) => ("lectern", true),
            Self::Role(Role::Serve { service: Service::Kb, .. }) => ("lectern-kb", true),
            Self::Role(Role::Serve { service: Service::Reader, .. }) => ("lectern-reader", true),
            Self::Role(Role::Serve { service: Service::Reviewer, .. }) => ("lectern-reviewer", true),
            Self::Role(Role::Work { worker: Worker::Reader }) => ("lectern-reader-worker", true),
            Self::Role(Role::Work { worker: Worker::Reviewer }) => ("lectern-review-worker", true),
            Self::Client(_) | Self::Keep { .. } => ("lectern-cli", false),
        }
    }
}

fn handle(text: &str) -> Result<u64, &'static str> {
    text.trim_start_matches('#').parse().map_err(|_| "a handle is a number, as `lectern find` shows it")
}

fn rows(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = first.trim().parse().ok().zip(last.trim().parse().ok()).map(|(first, last)| first..=last);
    let fits = |range: &RangeInclusive<u32>| {
        !range.is_empty() && *range.start() > 0 && *range.end() as usize <= lectern_api::BATCH_LINES
    };
    range.filter(fits).ok_or_else(|| "write a row's number, or a range such as 5-8".into())
}

fn role(text: &str) -> Result<access::Role, &'static str> {
    access::Role::ALL
        .into_iter()
        .find(|role| role.as_str() == text)
        .ok_or("the roles are read, propose, review, write and admin")
}
