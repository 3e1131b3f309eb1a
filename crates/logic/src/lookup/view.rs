//! The stored lines as one computation sees them: what was fetched, under a batch's own changes.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::{Fetched, Handle, Key, Probe, Sentex, postings};
use crate::limits;
use crate::name::{self, Name};
use crate::taxonomy::{Memo, Scope};

type Overlay = BTreeMap<(Key, Handle), Arc<Sentex>>;

const FEW_LINES: usize = 64;

#[derive(Clone, Copy)]
pub(crate) enum Layer {
    Present,
    /// What the batch has taken out, which a restatement brings back.
    Removed,
}

pub struct View<'a> {
    fetched: &'a Fetched,
    /// Stored lines that the batch removed or replaced.
    hidden: HashSet<Handle>,
    added: Overlay,
    removed: Overlay,
    needs: RefCell<BTreeMap<Key, usize>>,
    work: Cell<usize>,
    batch_work: Cell<usize>,
    exhausted: Cell<bool>,
    consulted: RefCell<BTreeSet<Name>>,
    pub(crate) memo: RefCell<Memo>,
}

fn scan<'o>(overlay: &'o Overlay, prefix: &'o Key) -> impl Iterator<Item = &'o Arc<Sentex>> {
    let from = (!overlay.is_empty()).then(|| (prefix.clone(), Handle::Stored(0)));
    let entries = from.into_iter().flat_map(|from| overlay.range(from..));
    entries.take_while(|((key, _), _)| prefix.covers(key)).map(|(_, sentex)| sentex)
}

impl<'a> View<'a> {
    pub(super) fn new(fetched: &'a Fetched) -> Self {
        Self {
            fetched,
            hidden: HashSet::new(),
            added: Overlay::new(),
            removed: Overlay::new(),
            needs: RefCell::default(),
            work: Cell::new(0),
            batch_work: Cell::new(0),
            exhausted: Cell::new(false),
            consulted: RefCell::default(),
            memo: RefCell::default(),
        }
    }

    pub(super) fn finish(self) -> (Vec<Probe>, bool) {
        let needs = self.needs.into_inner().into_iter().map(|(prefix, limit)| Probe { prefix, limit });
        (needs.collect(), self.exhausted.get())
    }

    /// Counts work, and says whether there is allowance for it. Once there is not, the run has no answer.
    pub(crate) fn spend(&self, steps: usize) -> bool {
        self.work.set(self.work.get().saturating_add(steps));
        self.batch_work.set(self.batch_work.get().saturating_add(steps));
        self.exhausted.set(
            self.exhausted.get()
                || self.work.get() > limits::WORK
                || self.batch_work.get() > limits::BATCH_WORK,
        );
        !self.exhausted.get()
    }

    /// Whether this run may still have an answer.
    pub(crate) fn is_complete(&self) -> bool {
        self.needs.borrow().is_empty() && !self.exhausted.get()
    }

    /// Starts a new line or term, with a fresh allowance. Returns the terms that the last one consulted.
    pub(crate) fn next_item(&self) -> BTreeSet<Name> {
        self.work.set(0);
        self.consulted.take()
    }

    pub(crate) fn consult(&self, name: &Name) {
        self.consulted.borrow_mut().insert(name.clone());
    }

    fn stored(&self, prefix: &Key, limit: usize) -> &'a [Arc<Sentex>] {
        match self.fetched.get(prefix, limit) {
            Some(lines) if self.spend(lines.len() + 1) => lines,
            Some(_) => &[],
            None => {
                if self.spend(1) {
                    let mut needs = self.needs.borrow_mut();
                    let wanted = needs.entry(prefix.clone()).or_default();
                    *wanted = limit.max(*wanted);
                }
                &[]
            }
        }
    }

    /// Whether any line mentioned the name before the batch.
    pub(crate) fn mentions(&self, name: &Name) -> bool {
        self.consult(name);
        !self.stored(&Key::mentions(name), 1).is_empty()
    }

    pub(crate) fn all(&self, prefix: &Key) -> Vec<Arc<Sentex>> {
        self.first(prefix, Probe::EVERYTHING)
    }

    pub(crate) fn all_in(&self, layer: Layer, prefix: &Key) -> Vec<Arc<Sentex>> {
        match layer {
            Layer::Present => self.all(prefix),
            Layer::Removed => scan(&self.removed, prefix).cloned().collect(),
        }
    }

    /// At most `limit` lines: the stored ones in key order, and then the batch's.
    pub(crate) fn first(&self, prefix: &Key, limit: usize) -> Vec<Arc<Sentex>> {
        let stored = self.stored(prefix, (limit + self.hidden.len()).min(Probe::EVERYTHING));
        let present = stored.iter().filter(|sentex| !self.hidden.contains(&sentex.handle));
        present.chain(scan(&self.added, prefix)).take(limit).cloned().collect()
    }

    /// For a prefix that is followed by a context: at least the first `limit` lines of each context in scope. With
    /// a global scope, just the first `limit`.
    pub(crate) fn first_seen(&self, prefix: &Key, scope: &Scope, limit: usize) -> Vec<Arc<Sentex>> {
        let Some(contexts) = scope.contexts() else { return self.first(prefix, limit) };
        // Most prefixes hold few lines, and one probe for them all beats one for each context.
        let few = contexts.len() + limit.min(FEW_LINES);
        let mut lines = self.first(prefix, few);
        if lines.len() < few {
            lines.retain(|sentex| scope.sees(sentex));
            return lines;
        }
        contexts.iter().flat_map(|context| self.first(&prefix.clone().within(context), limit)).collect()
    }

    pub(crate) fn remove(&mut self, sentex: &Arc<Sentex>) {
        self.hidden.insert(sentex.handle);
        self.removed.extend(
            postings(sentex).into_iter().map(|posting| ((posting.key, sentex.handle), sentex.clone())),
        );
        self.forget(sentex);
    }

    /// Puts a line in place, over any with the same handle.
    pub(crate) fn put(&mut self, sentex: &Arc<Sentex>) {
        if let Handle::Stored(_) = sentex.handle {
            self.hidden.insert(sentex.handle);
        }
        for posting in postings(sentex) {
            let entry = (posting.key, sentex.handle);
            self.removed.remove(&entry);
            self.added.insert(entry, sentex.clone());
        }
        self.forget(sentex);
    }

    fn forget(&mut self, changed: &Sentex) {
        if let Some(fact) = changed.asserted()
            && name::is_structural(fact.head())
        {
            self.memo.get_mut().forget_after(fact.head());
        }
    }
}
