//! The order in which moved files are written. A file may take a name that another has just left.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use lectern_api::reader::SyncSourceResponse;

use super::inventory::Inventory;
use crate::session::Clients;

/// Takes the copies out of the plan's moves. A file that was copied, and then lightly edited, has not moved.
pub async fn forget_copies(
    clients: &Clients,
    inventory: &Inventory,
    source: &str,
    plan: &mut SyncSourceResponse,
) -> Result<()> {
    for (new, old) in plan.moved.clone() {
        let has_moved_in = plan.moved.contains_key(&old);
        if !has_moved_in
            && plan.stale.binary_search(&old).is_ok()
            && inventory.are_alike(clients, source, [&new, &old]).await?
        {
            plan.moved.remove(&new);
        }
    }
    Ok(())
}

/// Gives the stale ids in rounds: each file leaves a name before another takes it, and those that have not
/// moved come last.
pub fn rounds(plan: &SyncSourceResponse) -> Vec<Vec<&String>> {
    let left = HashSet::<&String>::from_iter(plan.moved.values());
    let mut waiting = HashMap::<&String, &String>::from_iter(&plan.moved);
    let mut free = Vec::from_iter(plan.moved.keys().filter(|new| !left.contains(new)));
    let mut rounds = Vec::new();
    while !free.is_empty() {
        let vacated = Vec::from_iter(free.iter().filter_map(|new| waiting.remove(new)));
        let next = vacated.into_iter().filter(|old| waiting.contains_key(old)).collect();
        rounds.push(std::mem::replace(&mut free, next));
    }
    // Files that have swapped names are still waiting, and are taken as edited.
    let rest = plan.stale.iter().filter(|id| !plan.moved.contains_key(*id) || waiting.contains_key(id));
    rounds.push(rest.collect());
    rounds
}
