//! A whole knowledge base in memory: the model that the Postgres store is tested against.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::batch::{self, Plan, Refusal};
use crate::inference::{Failure, Inference, Outcome, Progress, Resumable};
use crate::limits::WorkExceeded;
use crate::lookup::{Fetched, Handle, Key, Probe, Sentex, Step, View, postings};
use crate::name::Name;
use crate::preview::{Effects, Preview};
use crate::syntax::{Line, read_all};

/// A store that keeps its index in a sorted map. It starts empty, without even the core vocabulary.
#[derive(Default, Clone)]
pub struct MemoryStore {
    index: BTreeMap<(Key, Handle), Arc<Sentex>>,
    last_handle: u64,
}

/// Why a text of lines was not stored.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{0}")]
    Unreadable(String),
    #[error("the critic refused the batch: {0:?}")]
    Refused(Vec<Refusal>),
    #[error(transparent)]
    Work(#[from] WorkExceeded),
}

impl MemoryStore {
    /// Runs `compute` again and again, fetching what it lacked each time, until it has an answer.
    pub fn solve<T>(&self, compute: impl Fn(&mut View) -> T) -> Result<T, WorkExceeded> {
        let mut fetched = Fetched::default();
        loop {
            let probes = match fetched.attempt(&compute)? {
                Step::Done(result) => return Ok(result),
                Step::Needs(probes) => probes,
            };
            self.fetch(&mut fetched, probes);
        }
    }

    /// Runs an inference to its end.
    pub fn infer(&self, inference: Inference) -> Result<Outcome, Failure> {
        self.work_out(inference).map(Outcome::of)
    }

    /// Works out what a plan would change, as a context sees it.
    pub fn preview(&self, plan: &Plan, context: Option<Name>) -> Result<Effects, Failure> {
        self.work_out(Preview::new(&Plan::default(), plan, context)).map(Preview::effects)
    }

    fn work_out<W: Resumable>(&self, mut work: W) -> Result<W, Failure> {
        let mut fetched = Fetched::default();
        fetched.allow_a_query();
        loop {
            match work.advance(&fetched)? {
                Progress::Working => {}
                Progress::Needs(probes) => self.fetch(&mut fetched, probes),
                Progress::Done => return Ok(work),
            }
        }
    }

    /// Fetches the lines that the probes ask for.
    pub(crate) fn fetch(&self, fetched: &mut Fetched, probes: Vec<Probe>) {
        for probe in probes {
            let filed = self.index.range((probe.prefix.clone(), Handle::Stored(0))..);
            let lines = filed.take_while(|((key, _), _)| probe.prefix.covers(key)).take(probe.limit);
            let lines = lines.map(|(_, sentex)| sentex.clone()).collect();
            fetched.insert(probe, lines);
        }
    }

    /// Gives every stored line, in order of handle.
    pub fn sentexes(&self) -> Vec<Arc<Sentex>> {
        let by_handle: BTreeMap<_, _> =
            self.index.values().map(|sentex| (sentex.handle, sentex.clone())).collect();
        by_handle.into_values().collect()
    }

    /// Stores a text of lines as one batch.
    pub fn load(&mut self, text: &str) -> Result<(), LoadError> {
        let lines = read_all(text).map(|read| read.map(|(_, value)| Line::from_value(value)));
        let lines: Vec<_> =
            lines.collect::<Result<_, _>>().map_err(|error| LoadError::Unreadable(error.to_string()))?;
        let plan = self.solve(|view| batch::plan(view, &[], &lines))?.map_err(LoadError::Refused)?;
        self.apply(&plan);
        Ok(())
    }

    /// Stores what a batch's plan changes, and gives each new line the next handle.
    pub fn apply(&mut self, plan: &Plan) {
        for sentex in &plan.removed {
            for posting in postings(sentex) {
                self.index.remove(&(posting.key, sentex.handle));
            }
        }
        for sentex in plan.restated.iter().chain(&plan.created) {
            let mut sentex = Sentex::clone(sentex);
            if let Handle::Added(_) = sentex.handle {
                self.last_handle += 1;
                sentex.handle = Handle::Stored(self.last_handle);
            }
            let sentex = Arc::new(sentex);
            for posting in postings(&sentex) {
                self.index.insert((posting.key, sentex.handle), sentex.clone());
            }
        }
    }
}
