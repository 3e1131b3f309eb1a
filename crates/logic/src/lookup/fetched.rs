//! What has been fetched for one request, and running a computation against it.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::keys::Term;
use super::overlay::Overlay;
use super::{Key, Sentex, View};
use crate::limits::{self, WorkExceeded};

/// The stored lines that one request has fetched so far, by the prefix that each was asked for under.
#[derive(Default)]
pub struct Fetched {
    remembered: Option<Box<dyn Remembered>>,
    scans: HashMap<Key, Scan>,
    /// The terms that no line mentions, so that nothing is under any key of theirs.
    absent: HashSet<Term>,
    /// What the finished parts of a batch have added, and the work that they took.
    pub(super) earlier: Overlay,
    pub(super) earlier_work: usize,
    lines: usize,
    rounds: usize,
    is_for_a_query: bool,
}

struct Scan {
    limit: usize,
    lines: Lines,
}

/// The lines that were found under one prefix.
pub type Lines = Arc<[Arc<Sentex>]>;

/// A request for the first `limit` lines filed under a prefix, by key and then by handle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Probe {
    pub prefix: Key,
    pub limit: usize,
}

impl Probe {
    /// The limit that asks for all the lines. It is just enough to tell that a scan is past the limit of work.
    pub const EVERYTHING: usize = limits::WORK + 1;
    /// The greatest limit that asks only whether a functor has few facts.
    pub const FEW: usize = 256;

    /// Says whether it asks about the vocabulary, so that other queries are likely to ask the same.
    pub fn is_of_vocabulary(&self) -> bool {
        self.prefix.is_of_rules_or_subtypes() || self.prefix.is_of_functor() && self.limit <= Self::FEW
    }
}

/// How an attempt ended: with a result, or with what must be fetched before the next.
pub enum Step<T> {
    Done(T),
    Needs(Vec<Probe>),
}

/// Declarations that a store has at hand, so that they need not be fetched.
pub trait Remembered: Send + Sync {
    /// Gives all the lines under a key that [`Key::is_about`], at the revision that is being read.
    fn about(&self, key: &Key) -> Option<Lines>;

    /// Gives what an earlier query of this revision found for a probe that [`Probe::is_of_vocabulary`].
    fn kept(&self, probe: &Probe) -> Option<Lines>;
}

impl Fetched {
    /// Starts with nothing fetched, and takes declarations from `remembered` wherever it has them.
    pub fn beside(remembered: impl Remembered + 'static) -> Self {
        Self { remembered: Some(Box::new(remembered)), ..Self::default() }
    }

    /// Gives it the room that a query has, and the vocabulary that other queries have fetched.
    pub fn allow_a_query(&mut self) {
        self.is_for_a_query = true;
    }

    /// Keeps the lines that the store found for a probe.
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

    /// Gives the number of lines that have been fetched.
    pub fn line_count(&self) -> usize {
        self.lines
    }

    /// Gives the number of further lines that would have the request refused, so that no more need be fetched.
    pub fn room(&self) -> usize {
        let limit = if self.is_for_a_query { limits::QUERY_LINES } else { limits::FETCHED_LINES };
        (limit + 1).saturating_sub(self.lines)
    }

    /// Gives at least the first `limit` lines under the prefix, or all that there are, if they have been fetched.
    pub fn get(&self, prefix: &Key, limit: usize) -> Option<Lines> {
        if self.absent.contains(&prefix.term()) {
            return Some(Lines::default());
        }
        match self.scans.get(prefix) {
            Some(scan) if scan.lines.len() < scan.limit || scan.limit >= limit => Some(scan.lines.clone()),
            None if prefix.is_about() => self.remembered.as_ref()?.about(prefix),
            _ if self.is_for_a_query => {
                let probe = Some(Probe { prefix: prefix.clone(), limit }).filter(Probe::is_of_vocabulary)?;
                self.remembered.as_ref()?.kept(&probe)
            }
            _ => None,
        }
    }

    /// Says whether what is already at hand shows that the name is in a stored line.
    pub fn has_met(&self, name: &str) -> bool {
        self.get(&Key::mentions(name).declarations(), 1).is_some_and(|lines| !lines.is_empty())
    }

    /// Runs `compute`, and gives its result only if all that it asked for had been fetched.
    pub fn attempt<T>(&mut self, compute: impl FnOnce(&mut View) -> T) -> Result<Step<T>, WorkExceeded> {
        self.rounds += 1;
        if self.rounds > limits::ROUNDS || self.room() == 0 {
            return Err(WorkExceeded);
        }
        self.consult(compute)
    }

    /// Makes an [attempt](Self::attempt) that is not counted, for a caller that limits its own work.
    pub(crate) fn consult<T>(&self, compute: impl FnOnce(&mut View) -> T) -> Result<Step<T>, WorkExceeded> {
        let mut view = View::new(self);
        let result = compute(&mut view);
        let needs = view.needs()?;
        Ok(if needs.is_empty() { Step::Done(result) } else { Step::Needs(needs) })
    }

    /// Makes an [attempt](Self::attempt), and gives `None` if it takes more than so many steps.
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

    /// Makes an [attempt](Self::attempt) at one part of a batch that removes nothing. Once it is done, later
    /// attempts see its new lines.
    pub fn attempt_part<T>(&mut self, compute: impl FnOnce(&mut View) -> T) -> Result<Step<T>, WorkExceeded> {
        Ok(match self.attempt(|view| (compute(view), view.take_additions()))? {
            Step::Needs(probes) => Step::Needs(probes),
            Step::Done((result, (added, work))) => {
                self.earlier.absorb_new(added);
                self.earlier_work = work;
                self.rounds = 0;
                Step::Done(result)
            }
        })
    }
}
