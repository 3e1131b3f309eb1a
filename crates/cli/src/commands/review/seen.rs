//! What this home was last shown of a review. Each command is a new process, and a decision must be about what
//! the person saw.

use std::collections::BTreeMap;

use lectern_api::reviewer::{Proposal, Row};
use serde::{Deserialize, Serialize};

use crate::session::Clients;

#[derive(Default, Serialize, Deserialize)]
pub struct Seen {
    pub proposal: u64,
    /// Tells it from a proposal with that id on another server, or in an earlier knowledge base of that name.
    created: String,
    /// By row.
    versions: BTreeMap<u32, u32>,
}

fn file(clients: &Clients) -> String {
    format!("seen-{}.json", clients.name)
}

fn created(proposal: &Proposal) -> String {
    proposal.create_time.unwrap_or_default().to_string()
}

impl Seen {
    pub fn load(clients: &Clients) -> Self {
        clients
            .home
            .recall(&file(clients))
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default()
    }

    pub fn record(clients: &Clients, proposal: &Proposal, rows: &[Row]) {
        Self::save(clients, proposal, BTreeMap::new(), rows);
    }

    /// For a look at only some of its rows.
    pub fn update(clients: &Clients, proposal: &Proposal, rows: &[Row]) {
        let earlier = Some(Self::load(clients)).filter(|seen| seen.is_of(proposal));
        Self::save(clients, proposal, earlier.unwrap_or_default().versions, rows);
    }

    fn save(clients: &Clients, proposal: &Proposal, mut versions: BTreeMap<u32, u32>, rows: &[Row]) {
        versions.extend(rows.iter().map(|row| (row.number, row.version)));
        let seen = Self { proposal: proposal.id, created: created(proposal), versions };
        // A home that cannot be written only means that the next command has nothing to compare with.
        let _ = serde_json::to_string(&seen).map(|text| clients.home.remember(&file(clients), &text));
    }

    pub fn is_of(&self, proposal: &Proposal) -> bool {
        self.proposal == proposal.id && self.created == created(proposal)
    }

    /// None if it was another proposal that was shown.
    pub fn changed(&self, proposal: &Proposal, rows: &[Row]) -> Vec<Row> {
        rows.iter()
            .filter(|row| self.is_of(proposal) && self.versions.get(&row.number) != Some(&row.version))
            .cloned()
            .collect()
    }
}
