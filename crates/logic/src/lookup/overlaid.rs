//! The stored lines as they would be after an edit that has not been made.

use foldhash::HashSet;

use super::overlay::Overlay;
use super::{Fetched, Handle, Probe, postings};
use crate::plan::Plan;

/// What has been fetched of a knowledge base, with an edit laid over it.
pub(crate) struct Overlaid {
    pub fetched: Fetched,
    /// What is still to be taken from the stored lines.
    pub wanted: Vec<Probe>,
    hidden: HashSet<Handle>,
    added: Overlay,
}

impl Overlaid {
    pub fn with(plan: &Plan) -> Self {
        let mut added = Overlay::default();
        for line in plan.restated.iter().chain(&plan.created) {
            postings(line).into_iter().for_each(|posting| added.insert(posting.key, line));
        }
        let hidden = plan.removed.iter().chain(&plan.restated).map(|line| line.handle).collect();
        Self { fetched: Fetched::default(), wanted: Vec::new(), hidden, added }
    }

    /// Takes what is wanted from the stored lines, and gives the probes that those still lack.
    pub fn take_from(&mut self, stored: &Fetched) -> Vec<Probe> {
        let mut lacking = Vec::new();
        for probe in std::mem::take(&mut self.wanted) {
            let limit = Probe::EVERYTHING.min(probe.limit + self.hidden.len());
            let Some(lines) = stored.get(&probe.prefix, limit) else {
                lacking.push(Probe { prefix: probe.prefix.clone(), limit });
                self.wanted.push(probe);
                continue;
            };
            // A scan that is past the limit of work must still look so.
            let is_too_long = lines.len() >= Probe::EVERYTHING;
            let staying = lines.iter().filter(|line| is_too_long || !self.hidden.contains(&line.handle));
            let lines = self.added.scan(&probe.prefix).chain(staying).take(probe.limit).cloned().collect();
            self.fetched.insert(probe, lines);
        }
        lacking
    }
}
