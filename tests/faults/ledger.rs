//! What the clients were told.

use std::collections::{BTreeMap, BTreeSet};

use lectern_api::kb::WatchResponse;
use lectern_api::reader::Job;
use lectern_api::reviewer::{Action, Row};

pub struct Decided {
    /// As the answer gave it.
    pub row: Row,
    pub action: Action,
    /// Unique to the call.
    pub reason: String,
}

#[derive(Default)]
pub struct Ledger {
    /// By note, which is unique to the call: the revision that it made.
    pub edits: BTreeMap<String, u64>,
    /// What those edits leave, by handle.
    pub stated: BTreeMap<u64, String>,
    /// By id and revision: the text.
    pub revisions: BTreeMap<(String, u64), String>,
    /// By id: the revision of each that is not deleted.
    pub documents: BTreeMap<String, u64>,
    /// The ids that no longer hold their revisions, since their documents have moved.
    pub moved: BTreeSet<String>,
    /// By each id that an erased document had: a word that only it held.
    pub erased: BTreeMap<String, String>,
    /// By id: each job as it was last seen.
    pub jobs: BTreeMap<String, Job>,
    /// By title, which is unique to the call: its id.
    pub proposals: BTreeMap<String, u64>,
    pub decisions: Vec<Decided>,
    pub applications: BTreeSet<String>,
    pub answers: usize,
    pub retries: usize,
    pub violations: BTreeSet<String>,
}

impl Ledger {
    /// The new id is one that nothing had, so the revisions keep their numbers. `old` is empty if nothing moved.
    pub fn note_move(&mut self, old: &str, new: &str) {
        let own = self.revisions.iter().filter(|((id, _), _)| id == old);
        let moved =
            Vec::from_iter(own.map(|((_, revision), text)| ((new.to_owned(), *revision), text.clone())));
        self.revisions.extend(moved);
        self.moved.extend(self.documents.remove_entry(old).map(|(id, _)| id));
    }

    /// How much work of each kind was acknowledged.
    pub fn counts(&self) -> [(usize, &'static str); 8] {
        [
            (self.edits.len(), "edits"),
            (self.revisions.len(), "revisions of documents"),
            (self.moved.len(), "moves"),
            (self.erased.len(), "erased ids"),
            (self.jobs.len(), "jobs"),
            (self.proposals.len(), "proposals of their own"),
            (self.decisions.len(), "decisions"),
            (self.applications.len(), "applications"),
        ]
    }

    pub fn summary(&self, history: &[WatchResponse]) -> String {
        let counts = self.counts().map(|(count, what)| format!("{count} {what}")).join(", ");
        let newest =
            history.last().and_then(|part| part.revision.as_ref()).map_or(0, |revision| revision.number);
        format!("acknowledged: {counts}; {} calls were made again; {newest} revisions", self.retries)
    }
}
