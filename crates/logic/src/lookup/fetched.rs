//! What has been fetched for one request, and running a computation against it.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::keys::Term;
use super::overlay::Overlay;
use super::{Key, Sentex, View};
use crate::limits::{self, WorkExceeded};

pub type Lines = Arc<[Arc<Sentex>]>;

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

/// Declarations that a store has at hand, so that they need not be fetched.
pub trait Remembered: Send + Sync {
    /// All the lines under a key that [`Key::is_about`], at the revision that is being read.
    fn about(&self, key: &Key) -> Option<Lines>;
}

#[derive(Default)]
pub struct Fetched {
    remembered: Option<Box<dyn Remembered>>,
    scans: HashMap<Key, Scan>,
    /// No line mentions these, so nothing is under any key of theirs.
    absent: HashSet<Term>,
    /// What the finished parts of a batch have added, and the work that they took.
    pub(super) earlier: Overlay,
    pub(super) earlier_work: usize,
    lines: usize,
    rounds: usize,
}

struct Scan {
    limit: usize,
    lines: Lines,
}

impl Fetched {
    pub fn beside(remembered: impl Remembered + 'static) -> Self {
        Self { remembered: Some(Box::new(remembered)), ..Self::default() }
    }

    pub fn insert(&mut self, probe: Probe, lines: Lines) {
        if lines.is_empty() && probe.prefix.is_whole_term() {
            self.absent.insert(probe.prefix.term());
            return;
        }
        self.lines += lines.len();
        if let Some(shorter) = self.scans.insert(probe.prefix, Scan { limit: probe.limit, lines }) {
            self.lines -= shorter.lines.len();
        }
    }

    /// So many more lines would have the request refused, so no more need be fetched.
    pub fn room(&self) -> usize {
        (limits::FETCHED_LINES + 1).saturating_sub(self.lines)
    }

    /// At least the first `limit` lines under the prefix, or all that there are.
    pub fn get(&self, prefix: &Key, limit: usize) -> Option<Lines> {
        if self.absent.contains(&prefix.term()) {
            return Some(Lines::default());
        }
        match self.scans.get(prefix) {
            Some(scan) => (scan.lines.len() < scan.limit || scan.limit >= limit).then(|| scan.lines.clone()),
            None => self.remembered.as_ref().filter(|_| prefix.is_about())?.about(prefix),
        }
    }

    /// Whether the name is known to be in a stored line, by what is already at hand.
    pub fn has_met(&self, name: &str) -> bool {
        self.get(&Key::mentions(name).declarations(), 1).is_some_and(|lines| !lines.is_empty())
    }

    /// Runs `compute`, and gives its result only if all that it asked for had been fetched.
    pub fn attempt<T>(&mut self, compute: impl FnOnce(&mut View) -> T) -> Result<Step<T>, WorkExceeded> {
        self.rounds += 1;
        if self.rounds > limits::ROUNDS || self.room() == 0 {
            return Err(WorkExceeded);
        }
        let mut view = View::new(self);
        let result = compute(&mut view);
        let needs = view.needs()?;
        Ok(if needs.is_empty() { Step::Done(result) } else { Step::Needs(needs) })
    }

    /// The same, unless it takes more than so many steps.
    pub fn attempt_within<T>(
        &mut self,
        steps: usize,
        compute: impl FnOnce(&mut View) -> T,
    ) -> Option<Step<T>> {
        let spent = self.earlier_work;
        self.earlier_work = spent.max(limits::BATCH_WORK - steps);
        let step = self.attempt(compute);
        self.earlier_work = spent;
        step.ok()
    }

    /// The same for one part of a batch that removes nothing. Once it is done, later attempts see its new lines.
    pub fn attempt_part<T>(&mut self, compute: impl FnOnce(&mut View) -> T) -> Result<Step<T>, WorkExceeded> {
        Ok(match self.attempt(|view| (compute(view), view.take_additions()))? {
            Step::Needs(probes) => Step::Needs(probes),
            Step::Done((result, (added, work))) => {
                self.earlier.absorb_new(added);
                (self.earlier_work, self.rounds) = (work, 0);
                Step::Done(result)
            }
        })
    }
}
