//! The command line's grammar.
//!
//! `lectern read notes.md --dry-run` parses to [`Client::Read`], with one file and `dry_run` set. The doc comments on
//! variants and fields are the text of `--help`.

mod corpus;
mod draft;
mod learn;
mod queries;
mod review;
mod roles;
mod vocabulary;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
pub use corpus::{ChosenJobs, DocumentAction, JobFilter, JobsAction, Reread, Sync};
pub use draft::{Draft, DraftAction, DraftColumn};
pub use learn::{Learn, LearnAction};
use lectern_api::reader::ReadWith;
use lectern_local::Part;
use lectern_review_client::learning;
use lectern_runtime::access;
pub use queries::{AnswerFormat, Find, Seen, Times, Why, WhySubject};
pub use review::{Across, Decide, Review};
pub use roles::{Role, Served, Worker};
pub use vocabulary::{Ask, Declare, Gaps, GapsAction, Kind, PackAction, Packs, Switch};

use crate::settings::{Service, Settings};

/// Turns documents into reviewed knowledge: a model proposes, a critic grades, and you decide.
#[derive(Parser)]
#[command(
    name = "lectern",
    version,
    after_help = "Start with: lectern setup && lectern pack load people && lectern read notes.md"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub settings: Settings,
}

/// Everything that the binary can be asked to do.
#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Client(Client),
    #[command(flatten)]
    Role(Role),
    /// Get what this machine lacks of Postgres, Ollama and a model
    Setup {
        /// The model to get [default: the one that --model names, or smollm3]
        #[arg(value_name = "MODEL", value_parser = lectern_local::setup::MODEL_NAMES)]
        import: Option<String>,
        /// Leave Postgres out
        #[arg(long)]
        model_only: bool,
        /// Get only the learned reader's encoder, and the paired strategy's if that is used
        #[arg(long, conflicts_with_all = ["import", "model_only"])]
        encoder_only: bool,
    },
    /// Print a shell's completions, as in `source <(lectern completions bash)`
    Completions { shell: clap_complete::Shell },
    /// Run a private server for as long as other commands hold it
    #[command(hide = true)]
    Keep { part: Kept },
    /// Parse the files that a reader worker sends
    #[command(hide = true)]
    Extract,
    /// Writes the RDF on standard input as N-Quads
    #[command(hide = true)]
    FlattenRdf { name: String, path: String },
}

/// The commands that a person runs against the services.
#[derive(Subcommand)]
pub enum Client {
    /// Read documents into proposals
    Read(Read),
    /// Make a source's documents those of a folder
    Sync(Sync),
    /// Read stored documents again, such as after the vocabulary has grown
    Reread(Reread),
    /// List, show, search, delete and erase documents
    Document {
        #[command(subcommand)]
        action: Option<DocumentAction>,
    },
    /// List, follow, cancel and retry the reader's jobs
    Jobs {
        #[command(subcommand)]
        action: Option<JobsAction>,
    },
    /// Have the model propose a change to stored lines
    Rewrite(Rewrite),
    /// Decide on proposed lines, and store those that you accept; with no subcommand, row by row
    Review {
        #[command(subcommand)]
        action: Option<Review>,
        /// The proposal [default: the newest]
        #[arg(long, short, global = true, value_name = "ID")]
        proposal: Option<u64>,
    },
    /// Draft a vocabulary, and mappings for tables, from a folder of documents
    Draft(Draft),
    /// Train the learned reader on what has been reviewed, and show its scores
    Learn(Learn),
    /// Answer a question, and say what the answer rests on
    Ask(Ask),
    /// Give an agent its tools, by MCP on standard input and output; it can read and propose, and never decide
    Mcp {
        /// Whose its proposals are, unless LECTERN_TOKEN says
        #[arg(long, default_value = "agent")]
        name: String,
    },
    /// List the words that the vocabulary lacks, and settle them
    Gaps(Gaps),
    /// List vocabulary packs, and load them
    Pack(Packs),
    /// Store files of lines or RDF, through the critic
    Load {
        /// Lines, Turtle, RDF/XML, N-Triples, JSON-LD, TriG or N-Quads; `-` is standard input
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// For RDF, the context that takes all of it [default: one for its vocabulary, and DefaultContext for its data]
        #[arg(long)]
        context: Option<String>,
        #[command(flatten)]
        tolerance: Tolerance,
    },
    /// Write the knowledge base out as lines, RDF, CSV or a property graph, with the facts of all time unless a date is given
    Export(Export),
    /// Remove stored lines, with their evidence
    Remove {
        /// The numbers that `find` shows
        #[arg(value_parser = handle, required = true)]
        handles: Vec<u64>,
        /// Why, for the log
        #[arg(long, default_value = "", hide_default_value = true)]
        note: String,
    },
    /// Grade the lines of a file, and store nothing
    Check {
        /// A file of lines; `-` is standard input
        file: PathBuf,
        /// Judge every line alone, without the lines before it
        #[arg(long)]
        each: bool,
    },
    /// Answer a pattern such as "(worksFor ?who Acme)" from stored facts and rules
    Find(Find),
    /// Show what is known of a term
    Describe {
        /// Its name, or one of its labels
        term: String,
        /// Count only what this context sees [default: everything]
        #[arg(long)]
        context: Option<String>,
        #[command(flatten)]
        times: Times,
    },
    /// List what began and what ended, of the lines that mention a term
    Timeline {
        /// Its name, or one of its labels
        term: String,
        /// Read the knowledge base as it was at this revision
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        revision: Option<u64>,
    },
    /// Propose that stored facts have ended. They keep their evidence
    End {
        /// The numbers that `find` shows
        #[arg(value_parser = handle, required = true)]
        handles: Vec<u64>,
        /// When they ended [default: some time before today]
        #[arg(long, value_name = "DATE", value_parser = queries::date)]
        on: Option<lectern_api::time::Date>,
    },
    /// List the pairs of individuals that are likely to be one, the best first
    Duplicates {
        /// How many to show
        #[arg(long, short = 'n', default_value_t = 50, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
        limit: u32,
    },
    /// Propose that two individuals are one
    Merge {
        /// The one whose name is kept, by its symbol or as it is written
        kept: String,
        /// The other
        other: String,
        /// Propose that they are not the same, so that they are never offered as one again
        #[arg(long)]
        not: bool,
    },
    /// Propose to move some of an individual's lines to someone else, with their evidence
    Split {
        /// The individual, by its symbol or as it is written
        name: String,
        /// The lines to move, by the numbers that `describe` shows
        #[arg(value_parser = handle, required = true)]
        handles: Vec<u64>,
        /// Whom to move them to [default: someone new of the same name]
        #[arg(long, value_name = "NAME")]
        to: Option<String>,
    },
    /// Prove a fact or say why it does not hold, or show the evidence for a sentex or from a document
    Why(Why),
    /// List revisions, show one, or follow them
    Log(Log),
    /// Check every stored line again, and list any that would now be refused
    Audit,
    /// List, create and delete knowledge bases
    Kb {
        #[command(subcommand)]
        action: Option<KbAction>,
    },
    /// List contexts, or add one
    Context {
        #[command(subcommand)]
        action: Option<ContextAction>,
    },
    /// Read a gold set in a scratch knowledge base, and score the lines
    Eval(Eval),
    /// Test the database, the services and each model, and say what to fix
    Doctor,
    /// Print a token signed with the home's key
    Token(Token),
    /// Bring the database's schemas up to this version
    Migrate {
        /// For services with databases of their own, those that use this one [default: all]
        services: Vec<Service>,
    },
}

/// The arguments of `lectern eval`.
#[derive(Args)]
pub struct Eval {
    /// It holds a vocabulary, as lines or RDF, test.jsonl and perhaps train.jsonl
    pub folder: PathBuf,
    /// Take only the first texts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub limit: Option<u32>,
    /// Write what was read as JSON Lines of {id, triples or lines, unflagged}
    #[arg(long, value_name = "FILE")]
    pub predictions: Option<PathBuf>,
    /// Leave train.jsonl out
    #[arg(long)]
    pub no_examples: bool,
    /// Where the model's answers are kept between runs [default: eval-answers, in the home]
    #[arg(long, value_name = "FOLDER")]
    pub answers: Option<PathBuf>,
    /// Train the learned reader on the first N texts of reviewed.jsonl, or else of train.jsonl, and read with it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub learn: Option<u32>,
    /// With --learn: learned, or both to ask the model too [default: learned]
    #[arg(long, value_name = "READER", requires = "learn", value_parser = learning::read_with)]
    pub with: Option<ReadWith>,
}

/// The arguments of `lectern read`.
#[derive(Args)]
pub struct Read {
    /// Text, Markdown, HTML, PDF, DOCX, XLSX, ODS, PPTX, e-mail, CSV, TSV or JSON Lines; `-` is standard input
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    /// The context whose vocabulary is used, and in which lines are filed [default: DefaultContext]
    #[arg(long)]
    pub context: Option<String>,
    /// What reads: model, learned, both, or tables for mappings alone
    #[arg(long, default_value = "model", value_name = "READER", value_parser = learning::read_with)]
    pub with: ReadWith,
    /// What else to tell the model
    #[arg(long, value_name = "TEXT")]
    pub instruction: Option<String>,
    /// Show the lines but propose nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Ask the model about every sentence, even those that it has read before
    #[arg(long)]
    pub afresh: bool,
    /// Show the sentences, and the prompt that starts at sentence N, with its card and budget; no model is called
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "1", value_parser = clap::value_parser!(u32).range(1..))]
    pub show_prompt: Option<u32>,
    /// [default: by each file's start and extension]
    #[arg(long)]
    pub format: Option<TextFormat>,
    /// The most types that a prompt shows [default: as many as fit]
    #[arg(long, value_name = "N")]
    pub max_types: Option<u32>,
    /// The most relations that a prompt shows [default: as many as fit]
    #[arg(long, value_name = "N")]
    pub max_relations: Option<u32>,
}

/// The formats that `--format` can force on a document.
#[derive(Clone, Copy, ValueEnum)]
pub enum TextFormat {
    Text,
    Markdown,
    Html,
    Jsonl,
    Csv,
    Tsv,
    Eml,
}

impl From<TextFormat> for lectern_api::reader::FileFormat {
    fn from(format: TextFormat) -> Self {
        match format {
            TextFormat::Text => Self::Text,
            TextFormat::Markdown => Self::Markdown,
            TextFormat::Html => Self::Html,
            TextFormat::Jsonl => Self::JsonLines,
            TextFormat::Csv => Self::Csv,
            TextFormat::Tsv => Self::Tsv,
            TextFormat::Eml => Self::Email,
        }
    }
}

/// The arguments of `lectern rewrite`.
#[derive(Args)]
pub struct Rewrite {
    /// The numbers that `find` shows
    #[arg(value_parser = handle, required = true)]
    pub handles: Vec<u64>,
    /// What to change
    #[arg(long, value_name = "TEXT")]
    pub instruction: String,
    /// Show the difference but propose nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Show the prompt and its budget; no model is called
    #[arg(long)]
    pub show_prompt: bool,
    /// Hold the model to a JSON schema, in place of plain lines
    #[arg(long)]
    pub ask_for_json: bool,
}

/// The subcommands of `lectern context`.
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

/// The subcommands of `lectern kb`.
#[derive(Subcommand)]
pub enum KbAction {
    /// List those that you may read
    List,
    /// Make one that holds the core vocabulary
    Create {
        /// Lower-case letters, digits, `-` and `_`
        name: String,
    },
    /// Show how much one holds
    Stats {
        /// [default: the one that --kb names]
        name: Option<String>,
    },
    /// Delete one for good, with its documents and proposals
    Delete {
        name: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

/// The arguments of `lectern export`.
#[derive(Args)]
pub struct Export {
    /// `-` is standard output
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// [default: by the file's extension, or lines]
    #[arg(long)]
    pub format: Option<Format>,
    /// Write each sentex once, with no evidence
    #[arg(long)]
    pub no_evidence: bool,
    /// For RDF and graphs, add the facts that rules conclude, each marked as derived
    #[arg(long)]
    pub derived: bool,
    /// For RDF, what goes before a name that has no IRI of its own
    #[arg(long, default_value = lectern_formats::rdf::OWN_NAMESPACE, value_name = "IRI")]
    pub namespace: String,
    #[command(flatten)]
    pub times: Times,
}

/// The formats in which a knowledge base can be exported.
#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Lines,
    Csv,
    Trig,
    Nquads,
    Jsonld,
    Turtle,
    Ntriples,
    Rdfxml,
    Graphml,
    /// A folder with nodes.csv and relationships.csv, for `neo4j-admin database import`
    Neo4j,
}

/// The arguments of `lectern log`.
#[derive(Args)]
pub struct Log {
    /// Show what this revision changed
    #[arg(conflicts_with_all = ["follow", "limit"])]
    pub revision: Option<u64>,
    /// How many to list, newest first
    #[arg(long, short = 'n', default_value_t = 20, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub limit: u32,
    /// Show each change as it is stored; with --json, one revision on each line
    #[arg(long, short, conflicts_with = "limit")]
    pub follow: bool,
    /// Follow from just after this revision [default: the newest]
    #[arg(long, requires = "follow", value_name = "REVISION")]
    pub after: Option<u64>,
}

/// The arguments of `lectern token`.
#[derive(Args)]
pub struct Token {
    /// Whom it names, with --roles [default: you]
    #[arg(long, requires = "roles")]
    pub subject: Option<String>,
    /// read, propose, review, write or admin
    #[arg(long, value_parser = role, value_delimiter = ',', default_value = "admin")]
    pub roles: Vec<access::Role>,
    /// Make it good for every knowledge base, not only the one that --kb names
    #[arg(long)]
    pub every_kb: bool,
    /// Make the token that a service or worker runs with, which is for every knowledge base
    #[arg(long, conflicts_with_all = ["subject", "roles", "every_kb"])]
    pub service: Option<Identity>,
    /// How long it lasts
    #[arg(long, default_value_t = 24)]
    pub hours: u32,
    /// Print the public key instead, as a file for LECTERN_KEYS
    #[arg(long, conflicts_with_all = ["subject", "roles", "every_kb", "service", "hours"])]
    pub public_keys: bool,
    /// The private key to sign with [default: the home's]
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// Make a private key in this file instead, and print its public key
    #[arg(long, value_name = "FILE", conflicts_with_all = ["subject", "roles", "every_kb", "service", "hours", "key"])]
    pub new_key: Option<PathBuf>,
}

/// The services and workers that run with a token of their own.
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

/// The private servers that `lectern keep` can run.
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

fn handle(text: &str) -> Result<u64, &'static str> {
    text.trim_start_matches('#').parse().map_err(|_| "a handle is a number, as `lectern find` shows it")
}

fn role(text: &str) -> Result<access::Role, &'static str> {
    access::Role::ALL
        .into_iter()
        .find(|role| role.as_str() == text)
        .ok_or("the roles are read, propose, review, write and admin")
}

/// The flags that let a change go through although the critic objects.
#[derive(clap::Args, Debug, Clone, Copy, Default)]
pub struct Tolerance {
    /// Leave out the lines that the critic refuses, and store the rest
    #[arg(long)]
    pub skip_refused: bool,
    /// Store a line even if other lines would then fail `audit`
    #[arg(long)]
    pub allow_breaking: bool,
}
