//! What has been fetched for one request, and running a computation against it.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Key, Sentex, View};
use crate::limits::{self, WorkExceeded};

/// Asks for the first `limit` lines filed under a prefix, by key and then by handle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Probe {
    pub prefix: Key,
    pub limit: usize,
}

impl Probe {
    /// Enough to tell that a scan is past the limit of work.
    pub const EVERYTHING: usize = limits::WORK + 1;
}

pub enum Step<T> {
    Done(T),
    Needs(Vec<Probe>),
}

#[derive(Default)]
pub struct Fetched {
    scans: HashMap<Key, Scan>,
    lines: usize,
    rounds: usize,
}

struct Scan {
    limit: usize,
    lines: Vec<Arc<Sentex>>,
}

impl Fetched {
    pub fn insert(&mut self, probe: Probe, lines: Vec<Arc<Sentex>>) {
        self.lines += lines.len();
        if let Some(shorter) = self.scans.insert(probe.prefix, Scan { limit: probe.limit, lines }) {
            self.lines -= shorter.lines.len();
        }
    }

    /// How many more lines may be fetched before the request is refused.
    pub fn room(&self) -> usize {
        limits::FETCHED_LINES.saturating_sub(self.lines)
    }

    pub(super) fn get(&self, prefix: &Key, limit: usize) -> Option<&[Arc<Sentex>]> {
        let scan = self.scans.get(prefix)?;
        let complete = scan.lines.len() < scan.limit;
        (complete || scan.limit >= limit).then(|| &scan.lines[..limit.min(scan.lines.len())])
    }

    /// Runs `compute`, and gives its result only if all that it asked for had been fetched.
    pub fn attempt<T>(&mut self, compute: impl FnOnce(&mut View) -> T) -> Result<Step<T>, WorkExceeded> {
        self.rounds += 1;
        if self.rounds > limits::ROUNDS || self.room() == 0 {
            return Err(WorkExceeded);
        }
        let mut view = View::new(self);
        let result = compute(&mut view);
        let (needs, exhausted) = view.finish();
        match (needs.is_empty(), exhausted) {
            (_, true) => Err(WorkExceeded),
            (true, false) => Ok(Step::Done(result)),
            (false, false) => Ok(Step::Needs(needs)),
        }
    }
}
