//! The grammar of `sync`, `reread`, `document` and `jobs`.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, Subcommand, ValueEnum};
use lectern_api::reader;
use lectern_review_client::learning;

/// The arguments of `lectern sync`.
#[derive(Args, Default)]
pub struct Sync {
    /// Its text, Markdown, HTML, PDF, Office, e-mail, CSV and JSON Lines files, at any depth
    pub folder: PathBuf,
    /// The source that owns these documents; no other source's are touched
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    pub source: String,
    /// From now on, read the source's documents in this context as they change
    #[arg(long)]
    pub context: Option<String>,
    /// From now on, only store them
    #[arg(long, conflicts_with = "context")]
    pub no_reading: bool,
    /// From now on, check each line's support again, after a sync with --no-support-check
    #[arg(long, conflicts_with = "no_reading")]
    pub support_check: bool,
    /// From now on, cut them into passages this way [default: paragraphs]
    #[arg(long)]
    pub chunker: Option<Chunker>,
    /// Say what would be done, and do nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Do not ask before removing or emptying most of the source
    #[arg(long)]
    pub yes: bool,
    /// Take a folder with no documents to mean that the source has none
    #[arg(long)]
    pub allow_empty: bool,
    /// Follow symbolic links that lead out of the folder
    #[arg(long)]
    pub follow_links: bool,
    /// Leave once the jobs are queued
    #[arg(long)]
    pub no_wait: bool,
}

/// The arguments of `lectern reread`.
#[derive(Args)]
pub struct Reread {
    /// Their ids, or the files that were read. A passage's id, such as notes.md#3, reads only that passage
    #[arg(required_unless_present = "source", conflicts_with = "source")]
    pub ids: Vec<String>,
    /// Every document of this source; "" is that of `lectern read`
    #[arg(long, value_name = "NAME")]
    pub source: Option<String>,
    /// The context to read in, unless the source has its own [default: a named document's last, or DefaultContext]
    #[arg(long)]
    pub context: Option<String>,
    /// What reads, unless the source has its own choice: model, learned, both, or tables
    #[arg(long, default_value = "model", value_name = "READER", value_parser = learning::read_with)]
    pub with: reader::ReadWith,
    /// Ask the model about every sentence, even if the vocabulary and the model are as they were
    #[arg(long)]
    pub afresh: bool,
    /// With --source, leave once the jobs are queued
    #[arg(long, requires = "source")]
    pub no_wait: bool,
}

/// The ways to cut a source's documents into passages.
#[derive(Clone, Copy, ValueEnum)]
pub enum Chunker {
    Paragraphs,
    Headings,
    Lines,
}

impl From<Chunker> for reader::Chunker {
    fn from(chunker: Chunker) -> Self {
        match chunker {
            Chunker::Paragraphs => Self::Paragraphs,
            Chunker::Headings => Self::Headings,
            Chunker::Lines => Self::Lines,
        }
    }
}

/// The subcommands of `lectern document`.
#[derive(Subcommand)]
pub enum DocumentAction {
    /// List them
    List {
        /// Only this source's; "" is that of `lectern read`
        #[arg(long, value_name = "NAME")]
        source: Option<String>,
        /// Show the deleted, the erased and the moved too
        #[arg(long)]
        all: bool,
    },
    /// Print one's text as it is stored
    Show {
        /// Its id, or the file that was read
        id: String,
        /// [default: the newest]
        #[arg(long, value_name = "N")]
        revision: Option<u64>,
        /// Print its passages instead
        #[arg(long, conflicts_with = "revision")]
        passages: bool,
    },
    /// Find passages that have all of these words, or that are closest to them
    Search {
        #[arg(required = true)]
        words: Vec<String>,
        /// Only this source's
        #[arg(long, value_name = "NAME")]
        source: Option<String>,
        /// JSON that the document's meta must contain
        #[arg(long, value_name = "JSON")]
        meta: Option<String>,
        /// Find those that are closest to the words or to a question, by meaning too, whether or not they have every word
        #[arg(long)]
        closest: bool,
        /// How many to show, best first
        #[arg(long, short = 'n', default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=1000))]
        limit: i32,
    },
    /// List the sources, and how each is cut and read
    Sources,
    /// Take documents out of the corpus, and propose to withdraw their evidence
    Delete {
        /// Their ids, or the files that were read
        #[arg(required = true)]
        ids: Vec<String>,
        /// The source that owns them, if they were synced
        #[arg(long, value_name = "NAME")]
        source: Option<String>,
    },
    /// Delete one, and blank its text and quotes everywhere, for good
    Erase {
        /// Its id, or the file that was read
        id: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

/// The subcommands of `lectern jobs`.
#[derive(Subcommand)]
pub enum JobsAction {
    /// List them, newest first
    List(JobFilter),
    /// Show one's progress, cost and failures
    Show { id: String },
    /// Wait for one, or for all, and do the work here if no server is running
    Follow {
        id: Option<String>,
        /// Only this source's
        #[arg(long, value_name = "NAME", conflicts_with = "id")]
        source: Option<String>,
    },
    /// Stop jobs, keeping what they have read
    Cancel(ChosenJobs),
    /// Go on with jobs from where they stopped
    Retry(ChosenJobs),
}

/// The flags that choose which jobs are listed.
#[derive(Args, Default)]
pub struct JobFilter {
    /// Only those in one of these states
    #[arg(long, value_delimiter = ',')]
    pub state: Vec<JobState>,
    /// Only those that failed, wholly or in part, and have no newer job
    #[arg(long)]
    pub failed: bool,
    /// Only this source's
    #[arg(long, value_name = "NAME")]
    pub source: Option<String>,
    /// Only this document's
    #[arg(long, value_name = "ID")]
    pub document: Option<String>,
    /// How many to list [default: 20]
    #[arg(long, short = 'n', value_name = "N", value_parser = clap::value_parser!(i32).range(1..=1000))]
    pub limit: Option<i32>,
}

/// The jobs that `cancel` or `retry` acts on.
#[derive(Args)]
pub struct ChosenJobs {
    #[arg(required_unless_present = "all", conflicts_with = "all")]
    pub ids: Vec<String>,
    /// Every job that has not ended; or for a retry, every one that failed, wholly or in part
    #[arg(long)]
    pub all: bool,
    /// With --all, only this source's
    #[arg(long, value_name = "NAME", conflicts_with = "ids")]
    pub source: Option<String>,
}

/// The states that `--state` takes.
#[derive(Clone, Copy, ValueEnum)]
pub enum JobState {
    Queued,
    Running,
    Done,
    Failed,
    Cancelled,
}

impl From<JobState> for reader::JobState {
    fn from(state: JobState) -> Self {
        match state {
            JobState::Queued => Self::Queued,
            JobState::Running => Self::Running,
            JobState::Done => Self::Done,
            JobState::Failed => Self::Failed,
            JobState::Cancelled => Self::Cancelled,
        }
    }
}
