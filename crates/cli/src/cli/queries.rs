//! The arguments of `find` and `why`.

use clap::{Args, ValueEnum};
use lectern_api::logic::Time;
use lectern_api::time::{Date, today};

/// The arguments of `lectern find`.
#[derive(Args)]
pub struct Find {
    pub pattern: String,
    #[command(flatten)]
    pub seen: Seen,
    /// Run no rules
    #[arg(long)]
    pub stored: bool,
    /// The columns to show, such as "?team (count ?service)". There are also sum, least and greatest
    #[arg(long, value_name = "COLUMNS")]
    pub select: Option<String>,
    /// The columns to sort by, the most important first. Put `desc` after one to have its greatest first
    #[arg(long, value_name = "COLUMNS")]
    pub order_by: Option<String>,
    /// Show only the first answers
    #[arg(long, short = 'n', value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub limit: Option<u32>,
    /// How to show the answers [default: table with --select, and otherwise lines]
    #[arg(long)]
    pub format: Option<AnswerFormat>,
    /// Take a name that no stored line has as matching nothing, and not as a mistake
    #[arg(long)]
    pub allow_unknown_terms: bool,
}

/// How `find` shows its answers.
#[derive(Clone, Copy, ValueEnum)]
pub enum AnswerFormat {
    /// Each answer, and under it the stored lines that it follows from
    Lines,
    /// One row for each answer
    Table,
    /// The table, for a spreadsheet
    Csv,
}

/// Which lines a query counts.
#[derive(Args)]
pub struct Seen {
    /// Count only what this context sees [default: DefaultContext]
    #[arg(long)]
    pub context: Option<String>,
    /// Count every line, though contexts may disagree
    #[arg(long, conflicts_with = "context")]
    pub every_context: bool,
    #[command(flatten)]
    pub times: Times,
}

/// The time that a command is about, and the time whose knowledge it reads.
#[derive(Args, Clone, Default)]
pub struct Times {
    /// Count only the lines that hold at this date, such as 2021, 2021-03 or "15 March 2021"
    #[arg(long, value_name = "DATE", value_parser = date)]
    pub at: Option<Date>,
    /// Count every line, whatever its period, and run no rules
    #[arg(long, conflicts_with = "at")]
    pub ever: bool,
    /// Read the knowledge base as it was at this revision
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub revision: Option<u64>,
    /// Read the knowledge base as it was at the end of this date
    #[arg(long, value_name = "DATE", value_parser = date, conflicts_with = "revision")]
    pub as_known: Option<Date>,
}

impl Times {
    /// Gives a request's `time`.
    pub fn message(&self) -> Option<Time> {
        let [at, as_known] =
            [self.at, self.as_known].map(|date| date.map(|date| date.to_string()).unwrap_or_default());
        Some(Time { at, ever: self.ever, as_known })
    }

    /// Gives a request's `at_revision`.
    pub fn at_revision(&self) -> u64 {
        self.revision.unwrap_or(0)
    }
}

/// Reads an option's date, as people write it.
pub fn date(words: &str) -> Result<Date, String> {
    lectern_text::times::date_from_words(words, today())
}

/// The arguments of `lectern why`.
#[derive(Args)]
pub struct Why {
    /// A fact such as "(worksFor Ada Acme)", or the number that `find` shows
    #[arg(value_name = "HANDLE|FACT", value_parser = subject, required_unless_present = "document", conflicts_with = "document")]
    pub subject: Option<WhySubject>,
    /// A file that was read or loaded, or a document's id
    #[arg(long, conflicts_with_all = ["context", "every_context", "at", "ever", "revision", "as_known"])]
    pub document: Option<String>,
    #[command(flatten)]
    pub seen: Seen,
}

/// What `why` is asked about.
#[derive(Clone)]
pub enum WhySubject {
    Handle(u64),
    Fact(String),
}

fn subject(text: &str) -> Result<WhySubject, &'static str> {
    if text.contains('(') {
        return Ok(WhySubject::Fact(text.into()));
    }
    let wrong = "a handle is a number, as `lectern find` shows it, and a fact goes in round brackets";
    super::handle(text).map(WhySubject::Handle).map_err(|_| wrong)
}
