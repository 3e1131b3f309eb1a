//! Flags and `LECTERN_*` variables that any command may need.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use lectern_local::Home;

const DEFAULT_MODEL: &str = "smollm3";

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// Print the RPC's answer as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// The knowledge base
    #[arg(long, global = true, env = "LECTERN_KB", default_value = lectern_kb::DEFAULT_KB, value_name = "NAME")]
    pub kb: String,
    /// Where the local stack keeps its files [default: ~/.local/share/lectern]
    #[arg(long, global = true, env = "LECTERN_HOME", value_name = "FOLDER")]
    home: Option<PathBuf>,
    /// The address of all three services; without one, the local stack is used
    #[arg(long, global = true, env = "LECTERN_SERVER", value_name = "URL")]
    server: Option<String>,
    /// The KB service's own address
    #[arg(long, global = true, env = "LECTERN_KB_SERVER", value_name = "URL", hide_short_help = true)]
    kb_server: Option<String>,
    /// The reader service's own address
    #[arg(long, global = true, env = "LECTERN_READER_SERVER", value_name = "URL", hide_short_help = true)]
    reader_server: Option<String>,
    /// The reviewer service's own address
    #[arg(long, global = true, env = "LECTERN_REVIEWER_SERVER", value_name = "URL", hide_short_help = true)]
    reviewer_server: Option<String>,
    /// The token to call with; without one, the home's key signs one for a server on this machine
    #[arg(long, global = true, env = "LECTERN_TOKEN", hide_env_values = true, hide_short_help = true)]
    token: Option<String>,
    /// The public keys that a service trusts, as a JWKS file [default: the home's key]
    #[arg(long, global = true, env = "LECTERN_KEYS", value_name = "FILE", hide_short_help = true)]
    pub keys: Option<PathBuf>,
    /// Your own Postgres, in place of the private one
    #[arg(
        long,
        global = true,
        env = "LECTERN_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true,
        hide_short_help = true
    )]
    database_url: Option<String>,
    /// The model that reads [default: the one that was set up, or smollm3]
    #[arg(long, global = true, env = "LECTERN_MODEL", value_name = "NAME", hide_short_help = true)]
    model: Option<String>,
    /// The Ollama server [default: the private one, or http://127.0.0.1:11434]
    #[arg(
        long,
        global = true,
        env = "LECTERN_MODEL_URL",
        value_name = "URL",
        hide_env_values = true,
        hide_short_help = true
    )]
    model_url: Option<String>,
    /// The model's window, in tokens
    #[arg(
        long,
        global = true,
        env = "LECTERN_MODEL_WINDOW",
        default_value_t = 8192,
        value_name = "TOKENS",
        hide_short_help = true
    )]
    model_window: usize,
    /// Threads for the model; beside other busy programs, fewer can be far faster [default: the server's choice]
    #[arg(long, global = true, env = "LECTERN_MODEL_THREADS", value_name = "N", hide_short_help = true)]
    model_threads: Option<usize>,
    /// How long one answer may take
    #[arg(
        long,
        global = true,
        env = "LECTERN_MODEL_TIMEOUT",
        default_value_t = 900,
        value_name = "SECONDS",
        hide_short_help = true
    )]
    model_timeout: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Service {
    Kb,
    Reader,
    Reviewer,
}

impl Service {
    pub const ALL: [Self; 3] = [Self::Kb, Self::Reader, Self::Reviewer];

    /// Where it listens, and where its peers look for it, unless they are told otherwise.
    pub fn usual_address(self) -> &'static str {
        match self {
            Self::Kb => "127.0.0.1:7401",
            Self::Reader => "127.0.0.1:7402",
            Self::Reviewer => "127.0.0.1:7403",
        }
    }
}

/// A variable that is set to nothing counts as not set.
fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().filter(|value| !value.is_empty())
}

impl Settings {
    pub fn home(&self) -> Result<Home> {
        Home::new(self.home.as_deref())
    }

    pub fn named_address(&self, service: Service) -> Option<&str> {
        let own = match service {
            Service::Kb => &self.kb_server,
            Service::Reader => &self.reader_server,
            Service::Reviewer => &self.reviewer_server,
        };
        given(own).or(given(&self.server))
    }

    pub fn token(&self) -> Option<&str> {
        given(&self.token)
    }

    pub fn database_url(&self) -> Option<&str> {
        given(&self.database_url)
    }

    pub fn model_url(&self) -> Option<&str> {
        given(&self.model_url)
    }

    pub fn named_model(&self) -> Option<&str> {
        given(&self.model)
    }

    pub fn model_name(&self, home: &Home) -> String {
        self.named_model()
            .map(str::to_owned)
            .or_else(|| home.default_model())
            .unwrap_or_else(|| DEFAULT_MODEL.into())
    }

    pub fn model(&self, home: &Home, url: String) -> lectern_models::Settings {
        let deadline = Duration::from_secs(self.model_timeout);
        lectern_models::Settings {
            name: self.model_name(home),
            url,
            window: self.model_window,
            threads: self.model_threads,
            deadline,
        }
    }
}
