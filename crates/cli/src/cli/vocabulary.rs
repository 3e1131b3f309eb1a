//! The grammar of `ask`, `gaps` and `pack`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};

/// The arguments of `lectern ask`.
#[derive(Args)]
pub struct Ask {
    /// In English
    #[arg(required = true)]
    pub question: Vec<String>,
    /// Count only the lines that this context sees [default: DefaultContext]
    #[arg(long)]
    pub context: Option<String>,
    /// Call no model: code alone reads the question, and passages are shown as they are
    #[arg(long)]
    pub no_model: bool,
    /// The most tokens in a model's answer, with its quotes [default: 400]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub max_tokens: Option<u32>,
    /// From 0 to 2 [default: the model's own]
    #[arg(long, allow_negative_numbers = true)]
    pub temperature: Option<f64>,
}

/// The arguments of `lectern gaps`.
#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Gaps {
    #[command(subcommand)]
    pub action: Option<GapsAction>,
    /// Show only the most frequent [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub top: Option<u32>,
    #[command(flatten)]
    pub since: Since,
    /// The most sample records of each [default: 5]
    #[arg(long, value_name = "N")]
    pub sample_limit: Option<u32>,
}

/// The flag that leaves out earlier months.
#[derive(Args)]
pub struct Since {
    /// Only from this month on, in UTC
    #[arg(long = "since", value_name = "YYYY-MM", default_value = "", hide_default_value = true)]
    pub month: String,
}

/// The argument that names a gap.
#[derive(Args)]
pub struct Word {
    /// The word, or its id in the queue
    #[arg(value_name = "WORD")]
    pub text: String,
}

/// The subcommands of `lectern gaps`.
#[derive(Subcommand)]
pub enum GapsAction {
    /// List the gaps that are frequent and not settled; it changes nothing
    Queue {
        /// The fewest clean records [default: 3]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        threshold: Option<i32>,
        /// Count tainted records too
        #[arg(long)]
        include_tainted: bool,
        #[command(flatten)]
        since: Since,
    },
    /// Propose a new term for a word
    Declare(Declare),
    /// Propose a word as a label of a term that is there
    Label {
        #[command(flatten)]
        word: Word,
        /// The term's name
        term: String,
        /// Where the line is filed [default: DefaultContext]
        #[arg(long)]
        context: Option<String>,
    },
    /// Propose to keep a word out of the queue
    Dismiss(Word),
    /// Read again the documents in which a model coined a word
    Reread(Word),
    /// Write the records as FOLDER/YYYY/YYYY-MM.jsonl, replacing those months' files
    Export {
        folder: PathBuf,
        #[command(flatten)]
        since: Since,
    },
    /// Turn the recording of gaps on or off
    Record { switch: Switch },
}

/// The arguments of `lectern gaps declare`.
#[derive(Args)]
pub struct Declare {
    #[command(flatten)]
    pub word: Word,
    /// What it is
    #[arg(long = "as", value_name = "KIND", default_value = "type")]
    pub kind: Kind,
    /// The term's name [default: spelled from the word]
    #[arg(long)]
    pub name: Option<String>,
    /// A type's supertype, an individual's type, or a broader relation
    #[arg(long, value_name = "TERM")]
    pub under: Option<String>,
    /// The types of a relation's arguments, such as person,organisation
    #[arg(long, value_name = "TYPES", value_delimiter = ',')]
    pub arguments: Vec<String>,
    /// What it means
    #[arg(long)]
    pub comment: Option<String>,
    /// Where the lines are filed [default: DefaultContext]
    #[arg(long)]
    pub context: Option<String>,
}

/// The kinds of term that a word can be declared as.
#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    Type,
    Relation,
    Individual,
}

/// The argument of `lectern gaps record`.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

/// The arguments of `lectern pack`.
#[derive(Args)]
pub struct Packs {
    #[command(subcommand)]
    pub action: Option<PackAction>,
    /// A folder of your own packs, beside those that are built in
    #[arg(long = "packs", global = true, env = "LECTERN_PACKS", value_name = "FOLDER")]
    pub folder: Option<PathBuf>,
}

/// The subcommands of `lectern pack`.
#[derive(Subcommand)]
pub enum PackAction {
    /// List the packs, and say which are loaded
    List,
    /// Load packs, with any others that they need, or bring them up to date
    Load {
        #[arg(required_unless_present = "all", conflicts_with = "all")]
        names: Vec<String>,
        /// Every pack
        #[arg(long)]
        all: bool,
    },
}
