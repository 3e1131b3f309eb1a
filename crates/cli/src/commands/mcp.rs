//! `lectern mcp`.

use anyhow::{Result, anyhow, bail};
use lectern_reader::Scope;
use lectern_runtime::access::Role;

use super::job;
use crate::session::Session;

/// Serves an agent's tools on standard input and output.
pub async fn run(session: &mut Session, name: &str) -> Result<()> {
    let services = session.services(name, &[Role::Read, Role::Propose]).await?;
    // The services that this command runs take only its own token, which may allow more than the one that was meant.
    if session.runs_own_stack() && session.settings.token().is_some() {
        bail!(
            "LECTERN_TOKEN is for a server, and none is running; start `lectern up`, set LECTERN_SERVER, or unset the token"
        );
    }
    // The tools that only read need no model, so one that cannot be had stops nothing.
    let model = job::own_model(session).await.unwrap_or_else(|error| {
        tracing::warn!("documents will wait unread: {error:#}");
        None
    });
    let _worker = job::own_worker(session, model.into_iter().collect(), Scope::All).await?;
    let serving = lectern_gateway::serve_on_standard_input(services, session.settings.kb.clone());
    serving.await.map_err(|error| anyhow!("{error}; `lectern mcp` is for an agent's MCP client to start"))
}
