//! The grammar of `lectern review`.

use std::ops::RangeInclusive;

use clap::{Args, Subcommand};
use lectern_api::BATCH_LINES;
use lectern_api::logic::Verdict;
use lectern_api::reviewer::{RowFilter, RowState};
use lectern_review_client::filters;

/// The subcommands of `lectern review`.
#[derive(Subcommand)]
pub enum Review {
    /// List proposals, newest first
    List,
    /// Show a proposal's rows, the doubtful ones first
    Show(Filter),
    /// Show what a row would make true, make false or put in dispute
    Preview {
        /// The row's number
        row: u32,
    },
    /// Show the open rows of every proposal, the doubtful ones first
    Queue {
        #[command(flatten)]
        filter: Filter,
        /// Only the learned reader's rows, those that would teach it most first
        #[arg(long)]
        teaching: bool,
        /// How many to show
        #[arg(long, short = 'n', default_value_t = 50, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
        limit: u16,
    },
    #[command(flatten)]
    Decide(Decide),
    /// Accept the open rows of every proposal that are ok and have no flag but the one that you name
    AcceptAll(Across),
    /// Reject the open rows of every proposal
    RejectAll(Across),
    /// Store the accepted rows of every proposal
    ApplyAll {
        /// Only those of proposals from this source
        #[arg(long, value_name = "NAME")]
        source: Option<String>,
    },
    /// Take back an accept-all or a reject-all, whether or not it has been applied
    UndoBatch {
        /// The number that it printed
        batch: u64,
    },
    /// Count verdicts and decisions, by day, source and model
    Counts {
        /// The first day, in UTC, such as 2031-05-17 [default: 29 days before the last]
        #[arg(long, value_name = "DAY")]
        from: Option<String>,
        /// The last day [default: today]
        #[arg(long, value_name = "DAY")]
        to: Option<String>,
    },
}

/// The flags that choose rows.
#[derive(Args)]
pub struct Filter {
    /// Only rows with this verdict: refused, uncertain, coins or ok
    #[arg(long, value_parser = filters::verdict)]
    verdict: Option<Verdict>,
    /// Only rows with this flag, such as ungrounded
    #[arg(long)]
    flag: Option<String>,
    /// Only rows of proposals from this source
    #[arg(long, value_name = "NAME")]
    source: Option<String>,
    /// Only rows that cite this file, or the document with this id
    #[arg(long, value_name = "ID")]
    document: Option<String>,
    /// Only rows that use this predicate or type
    #[arg(long, value_name = "NAME", visible_alias = "relation")]
    predicate: Option<String>,
    /// Only rows that would store this sentence, such as "(worksFor Ada Acme)", or this whole line
    #[arg(long)]
    line: Option<String>,
    /// Only rows in this state: open, accepted, rejected, applying, applied or superseded
    #[arg(long, value_parser = filters::state)]
    state: Option<RowState>,
}

impl From<Filter> for RowFilter {
    fn from(filter: Filter) -> Self {
        Self {
            verdict: filter.verdict.unwrap_or_default().into(),
            flag: filter.flag.unwrap_or_default(),
            source: filter.source,
            document: filter.document.unwrap_or_default(),
            predicate: filter.predicate.unwrap_or_default(),
            state: filter.state.unwrap_or_default().into(),
            line: filter.line.as_deref().map(filters::line).unwrap_or_default(),
            undone: false,
        }
    }
}

/// The arguments of a decision on rows of every proposal.
#[derive(Args)]
pub struct Across {
    #[command(flatten)]
    pub filter: Filter,
    /// Why
    #[arg(long, default_value = "", hide_default_value = true)]
    pub reason: String,
    /// Show the count and a sample, and decide nothing
    #[arg(long, conflicts_with = "yes")]
    pub dry_run: bool,
    /// Do not ask after showing them
    #[arg(long)]
    pub yes: bool,
}

/// The subcommands that change one proposal.
#[derive(Subcommand)]
pub enum Decide {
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
        /// Store the declarations of what they coin with them
        #[arg(long, conflicts_with = "ok")]
        declare: bool,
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
    /// Take back the decisions on rows that are not applied
    Reopen {
        /// Row numbers, such as 3 or 5-8
        #[arg(value_parser = rows, value_delimiter = ',', required = true)]
        rows: Vec<RangeInclusive<u32>>,
    },
    /// Put another line in a row's place, to be graded again
    Edit {
        row: u32,
        /// A sentence such as "(worksFor Ada Acme)", or a whole line
        line: String,
    },
    /// Say when a row's fact holds
    Period {
        row: u32,
        /// Such as "from March 2021 until 2023", "since 2021", "in the past" or "always"
        words: String,
    },
    /// Say that a fact which a row removes, or clashes with, was true and has ended
    End {
        row: u32,
        /// When it changed [default: by the dates of the lines and their documents, or today]
        #[arg(long, value_name = "DATE", value_parser = super::queries::date)]
        on: Option<lectern_api::time::Date>,
    },
    /// Replace a name in every open or accepted row
    Rename {
        /// A symbol, or a name as it is written
        from: String,
        /// The name to put in its place
        #[arg(required_unless_present = "namesake", conflicts_with = "namesake")]
        to: Option<String>,
        /// Make it someone new of the same name
        #[arg(long)]
        namesake: bool,
    },
    /// Store the accepted rows, as one edit
    Apply,
    /// Propose the inverse of an edit that applying made
    Undo {
        /// The revision that it made [default: its latest]
        revision: Option<u64>,
    },
}

fn rows(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse::<u32>(), last.trim().parse::<u32>()) {
        (Ok(first), Ok(last)) if (1..=last).contains(&first) && last as usize <= BATCH_LINES => {
            Ok(first..=last)
        }
        _ => Err("write a row's number, or a range such as 5-8".into()),
    }
}
