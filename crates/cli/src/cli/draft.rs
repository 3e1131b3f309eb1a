//! The grammar of `draft`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

/// The arguments of `lectern draft`.
#[derive(Args)]
pub struct Draft {
    #[command(subcommand)]
    pub action: Option<DraftAction>,
    /// A folder of documents, which is first synced as a source
    pub folder: Option<PathBuf>,
    /// The source [default: the folder's name, or else the one that was drafted last]
    #[arg(long, value_name = "NAME", global = true)]
    pub source: Option<String>,
    /// A question that the vocabulary should be able to answer; give it once for each
    #[arg(long = "question", value_name = "TEXT")]
    pub questions: Vec<String>,
    /// The context whose vocabulary is reused and added to [default: the source's, or DefaultContext]
    #[arg(long)]
    pub context: Option<String>,
    /// Ask no model, and so map only the tables
    #[arg(long)]
    pub tables_only: bool,
    /// Draft from what has given lines too, and map every table anew
    #[arg(long)]
    pub afresh: bool,
    /// Replace a draft that has been mended and not accepted
    #[arg(long)]
    pub discard: bool,
}

/// The subcommands of `lectern draft`.
#[derive(Subcommand)]
pub enum DraftAction {
    /// Show the draft's terms and tables
    Show,
    /// Give a term another name
    Rename { term: String, name: String },
    /// Have another term, of the draft or of the vocabulary, say what this one does
    Merge {
        term: String,
        into: String,
        /// The two relations have their arguments the other way round
        #[arg(long)]
        reversed: bool,
    },
    /// Leave terms out
    Drop {
        #[arg(required = true)]
        terms: Vec<String>,
    },
    /// Keep terms that were dropped
    Keep {
        #[arg(required = true)]
        terms: Vec<String>,
    },
    /// Let a relation have several values, where the draft says that each has only one
    AllowSeveral { term: String },
    /// Change what a table's column means
    Column(DraftColumn),
    /// Store the draft, and read its source with it
    Accept {
        /// The version that you saw, which is needed if someone else has drafted or mended it
        #[arg(long, value_name = "VERSION")]
        seen: Option<u64>,
        /// Store it, and read nothing yet
        #[arg(long)]
        no_reading: bool,
        /// Leave once the readings are queued
        #[arg(long)]
        no_wait: bool,
    },
}

/// The arguments of `lectern draft column`.
#[derive(Args)]
pub struct DraftColumn {
    /// The table's number
    pub table: u32,
    /// The column's header; "" is the document's title, which every row may be said of
    pub header: String,
    /// Its relation, which may be a new one in words, or with --subject its type
    pub term: Option<String>,
    /// It names what each row is about
    #[arg(long, group = "role")]
    pub subject: bool,
    /// Its values come first in the relation, as a driver does in "drives"
    #[arg(long, group = "role")]
    pub first: bool,
    /// Its values come second
    #[arg(long, group = "role")]
    pub second: bool,
    /// It is not read
    #[arg(long, group = "role", conflicts_with = "term")]
    pub skip: bool,
    /// What parts a cell's values; `none` keeps each cell whole
    #[arg(long, value_name = "TEXT")]
    pub split: Option<String>,
    /// The unit of its bare numbers, such as kg
    #[arg(long)]
    pub unit: Option<String>,
}
