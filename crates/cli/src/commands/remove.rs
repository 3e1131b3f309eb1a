//! `lectern remove`.

use anyhow::{Result, bail};
use lectern_api::kb::EditRequest;

use super::{log, request_id};
use crate::session::Clients;
use crate::show;

/// Removes stored lines as one edit, and prints what that changed.
pub async fn run(clients: &Clients, handles: Vec<u64>, note: String) -> Result<()> {
    let kb = clients.name.clone();
    let edit = EditRequest { kb, request_id: request_id(), remove: handles, note, ..Default::default() };
    let outcome = clients.kb.clone().edit(edit).await?.into_inner();
    if clients.json {
        show::json(&outcome)?;
    } else if outcome.stored {
        log::changes(clients, outcome.revision).await?;
    }
    match outcome.remove_refusals.into_iter().find_map(|refusal| refusal.problem) {
        Some(problem) => bail!("{}. Nothing was removed", problem.message),
        None => Ok(()),
    }
}
