//! The grammar of `learn`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use lectern_api::reader::ReadWith;
use lectern_review_client::learning;

/// The arguments of `lectern learn`.
#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Learn {
    #[command(subcommand)]
    pub action: Option<LearnAction>,
    /// The context whose reviews to learn from [default: DefaultContext]
    #[arg(long)]
    pub context: Option<String>,
    /// First store these texts, and learn from their facts too; they are JSON Lines, as in a set for `eval`
    #[arg(long, value_name = "FILE")]
    pub gold: Option<PathBuf>,
    /// The gold set misses no fact that its texts state, which makes the learned reader more cautious
    #[arg(long, requires = "gold")]
    pub complete: bool,
    /// Use the new version without holding it against the one in use, as when that one's encoder is gone
    #[arg(long)]
    pub replace: bool,
    /// The same examples and seed give the same version
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// Leave once the job is queued
    #[arg(long)]
    pub no_wait: bool,
}

/// The subcommands of `lectern learn`.
#[derive(Subcommand)]
pub enum LearnAction {
    /// List the versions, and show the scores of the one in use for every relation
    Show {
        /// [default: DefaultContext]
        #[arg(long)]
        context: Option<String>,
    },
    /// Choose what reads a source; its documents are then read again
    Use {
        /// The source's name
        source: String,
        /// learned, both, or model to go back
        #[arg(long, default_value = "learned", value_name = "READER", value_parser = learning::read_with)]
        with: ReadWith,
        /// The context to read it in, which a new source needs [default: the one that it has]
        #[arg(long)]
        context: Option<String>,
        /// Leave once the jobs are queued
        #[arg(long)]
        no_wait: bool,
    },
}
