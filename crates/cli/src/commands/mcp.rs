//! `lectern mcp`.

use anyhow::{Result, anyhow};
use lectern_reader::Scope;
use lectern_runtime::access::Role;

use super::job;
use crate::session::Session;

/// Serves an agent's tools on standard input and output.
pub async fn run(session: &mut Session, name: &str) -> Result<()> {
    let services = session.services(name, &[Role::Read, Role::Propose]).await?;
    // The tools that only read need no model, so one that cannot be had stops nothing.
    let model = job::own_model(session).await.unwrap_or_else(|error| {
        tracing::warn!("documents will wait unread: {error:#}");
        None
    });
    let _worker = job::own_worker(session, model.into_iter().collect(), Scope::All).await?;
    let serving = lectern_gateway::serve_on_standard_input(services, session.settings.kb.clone());
    serving.await.map_err(|error| anyhow!("{error}; `lectern mcp` is for an agent's MCP client to start"))
}
