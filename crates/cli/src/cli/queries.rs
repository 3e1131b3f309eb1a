//! The arguments of `find` and `why`.

use clap::{Args, ValueEnum};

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
}

/// The arguments of `lectern why`.
#[derive(Args)]
pub struct Why {
    /// A fact such as "(worksFor Ada Acme)", or the number that `find` shows
    #[arg(value_name = "HANDLE|FACT", value_parser = subject, required_unless_present = "document", conflicts_with = "document")]
    pub subject: Option<WhySubject>,
    /// A file that was read or loaded, or a document's id
    #[arg(long, conflicts_with_all = ["context", "every_context"])]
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
