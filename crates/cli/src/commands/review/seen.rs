//! What this home was last shown of a review. Each command is a new process, and a decision must be about what
//! the person saw.

use std::collections::BTreeMap;

use lectern_api::reviewer::{Proposal, Row};
use serde::{Deserialize, Serialize};

use crate::session::Clients;

/// The proposal that was last shown, and the versions of its rows.
#[derive(Default, Serialize, Deserialize)]
pub struct Seen {
    pub proposal: u64,
    /// Its time of creation, which tells it from a proposal with that id on another server, or in an earlier
    /// knowledge base of that name.
    created: String,
    /// Each row's version, by its number.
    versions: BTreeMap<u32, u32>,
}

impl Seen {
    /// Gives what was last shown, which is nothing if the home has no record.
    pub fn load(clients: &Clients) -> Self {
        let text = clients.home.recall(&file(clients));
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// Records a look at all of a proposal's rows.
    pub fn record(clients: &Clients, proposal: &Proposal, rows: &[Row]) {
        Self::save(clients, proposal, BTreeMap::new(), rows);
    }

    /// Records a look at only some of a proposal's rows.
    pub fn update(clients: &Clients, proposal: &Proposal, rows: &[Row]) {
        let earlier = Self::load(clients);
        let versions = if earlier.is_of(proposal) { earlier.versions } else { BTreeMap::new() };
        Self::save(clients, proposal, versions, rows);
    }

    fn save(clients: &Clients, proposal: &Proposal, mut versions: BTreeMap<u32, u32>, rows: &[Row]) {
        versions.extend(rows.iter().map(|row| (row.number, row.version)));
        let seen = Self { proposal: proposal.id, created: created(proposal), versions };
        // A home that cannot be written only means that the next command has nothing to compare with.
        let _ = serde_json::to_string(&seen).map(|text| clients.home.remember(&file(clients), &text));
    }

    /// Says whether it was this proposal that was shown.
    pub fn is_of(&self, proposal: &Proposal) -> bool {
        self.proposal == proposal.id && self.created == created(proposal)
    }

    /// Gives the rows that are not as they were shown. There are none if it was another proposal that was shown.
    pub fn changed(&self, proposal: &Proposal, rows: &[Row]) -> Vec<Row> {
        let has_changed = |row: &&Row| self.versions.get(&row.number) != Some(&row.version);
        if self.is_of(proposal) { rows.iter().filter(has_changed).cloned().collect() } else { Vec::new() }
    }
}

fn file(clients: &Clients) -> String {
    format!("seen-{}.json", clients.name)
}

fn created(proposal: &Proposal) -> String {
    proposal.create_time.unwrap_or_default().to_string()
}
