//! The settings of `up` and `serve`. A stack that lasts for one command takes their defaults.

use clap::Args;

use super::admission::Admission;

const QUEUE_LIMIT: u32 = 100_000;

/// The flags of a command that runs services.
#[derive(Debug, Clone, Args)]
pub struct Serving {
    /// The host names that the web page and the gateway answer to, beside loopback and the address that it listens on
    #[arg(long, env = "LECTERN_WEB_HOSTS", value_name = "NAMES", value_delimiter = ',')]
    pub web_hosts: Vec<String>,
    /// The most jobs that a knowledge base may have waiting for one model, counting bulk ones apart
    #[arg(long, env = "LECTERN_QUEUE_LIMIT", default_value_t = QUEUE_LIMIT, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub queue_limit: u32,
    #[command(flatten)]
    pub admission: Admission,
}

impl Default for Serving {
    fn default() -> Self {
        Self { web_hosts: Vec::new(), queue_limit: QUEUE_LIMIT, admission: Admission::default() }
    }
}
