//! The stored lines as one computation sees them: what was fetched, under a batch's own changes.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::memo::Memo;
use super::overlay::Overlay;
use super::{Fetched, Handle, Key, Lines, Probe, Scope, Sentex, postings};
use crate::limits::{self, WorkExceeded};
use crate::name::Name;

/// The most lines, beyond one for each context, that are asked for before a prefix is narrowed by context.
const FEW_LINES: usize = 64;

/// What one run of a computation reads from. It notes what was asked for and is not fetched yet, and counts the
/// work.
pub struct View<'a> {
    fetched: &'a Fetched,
    /// Lines from before this run that it has removed or replaced.
    hidden: HashSet<Handle>,
    added: Overlay,
    removed: Overlay,
    needs: RefCell<HashMap<Key, usize>>,
    work: Cell<usize>,
    batch_work: Cell<usize>,
    exhausted: Cell<bool>,
    /// What the present line's check has read. It is kept only after [`View::keep_consulted`].
    consulted: Option<RefCell<Consulted>>,
    pub(crate) memo: RefCell<Memo>,
    /// Whether a batch may make other lines inadmissible.
    pub(crate) allows_breaking: bool,
}

/// Which of a view's lines a lookup goes through.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    /// The lines that the knowledge base would hold with the batch's changes so far.
    Present,
    /// The lines that the batch has taken out, which a restatement brings back.
    Removed,
}

/// What one line's check has read.
#[derive(Default)]
pub(crate) struct Consulted {
    /// The terms whose types and declarations it read.
    pub names: HashSet<Name>,
    /// The prefixes under which it looked for other lines.
    pub probes: HashSet<Key>,
}

impl<'a> View<'a> {
    pub(super) fn new(fetched: &'a Fetched) -> Self {
        Self {
            fetched,
            hidden: HashSet::default(),
            added: Overlay::default(),
            removed: Overlay::default(),
            needs: RefCell::default(),
            work: Cell::new(0),
            batch_work: Cell::new(fetched.earlier_work),
            exhausted: Cell::new(false),
            consulted: None,
            memo: RefCell::default(),
            allows_breaking: false,
        }
    }

    /// Sets whether a batch may make other lines inadmissible.
    pub fn allowing_breaking(&mut self, is_allowed: bool) -> &mut Self {
        self.allows_breaking = is_allowed;
        self
    }

    /// Gives what the run lacked, in key order, which is the order that an index likes.
    pub(super) fn needs(self) -> Result<Vec<Probe>, WorkExceeded> {
        let needs = self.needs.into_inner().into_iter().map(|(prefix, limit)| Probe { prefix, limit });
        let mut needs = Vec::from_iter(needs);
        needs.sort_unstable_by(|a, b| a.prefix.cmp(&b.prefix));
        if self.exhausted.get() { Err(WorkExceeded) } else { Ok(needs) }
    }

    /// Takes out the lines that the run put in place, and gives them with the work of the batch so far.
    pub(super) fn take_additions(&mut self) -> (Overlay, usize) {
        (std::mem::take(&mut self.added), self.batch_work.get())
    }

    /// Counts work, and says whether there is allowance for it. Once there is not, the run has no answer.
    pub(crate) fn spend(&self, steps: usize) -> bool {
        self.work.set(self.work.get().saturating_add(steps));
        self.batch_work.set(self.batch_work.get().saturating_add(steps));
        if self.work.get() > limits::WORK || self.batch_work.get() > limits::BATCH_WORK {
            self.exhausted.set(true);
        }
        !self.exhausted.get()
    }

    /// Says whether this run may still have an answer.
    pub(crate) fn is_complete(&self) -> bool {
        self.needs.borrow().is_empty() && !self.exhausted.get()
    }

    /// Starts a new line or term, with a fresh allowance. Returns what the last one consulted.
    pub(crate) fn next_item(&self) -> Consulted {
        self.renew_allowance();
        self.consulted.as_ref().map(RefCell::take).unwrap_or_default()
    }

    /// Gives a fresh allowance to one of the many lines that a line bears on. The batch's own allowance still
    /// holds.
    pub(crate) fn renew_allowance(&self) {
        self.work.set(0);
    }

    /// Notes that the present line's verdict depends on what is under the prefix.
    pub(crate) fn note_probe(&self, prefix: &Key) {
        if let Some(consulted) = &self.consulted
            && !prefix.is_about()
        {
            consulted.borrow_mut().probes.insert(prefix.clone());
        }
    }

    /// Starts to note what each line's check reads.
    pub(crate) fn keep_consulted(&mut self) {
        self.consulted = Some(RefCell::default());
    }

    /// Says whether what each line's check reads is being noted.
    pub(crate) fn keeps_consulted(&self) -> bool {
        self.consulted.is_some()
    }

    /// Notes that the present line's verdict depends on the declarations about these names.
    pub(crate) fn consult<'n>(&self, names: impl IntoIterator<Item = &'n Name>) {
        if let Some(consulted) = &self.consulted {
            consulted.borrow_mut().names.extend(names.into_iter().cloned());
        }
    }

    /// Gives the stored lines under a prefix, which may be more than `limit`. Until they have been fetched, it
    /// notes the need and gives `None`.
    pub(crate) fn stored(&self, prefix: &Key, limit: usize) -> Option<Lines> {
        let found = self.fetched.get(prefix, limit);
        if !self.spend(found.as_ref().map_or(0, |lines| lines.len().min(limit)) + 1) {
            return None;
        }
        if found.is_none() {
            let mut needs = self.needs.borrow_mut();
            let wanted = needs.entry(prefix.clone()).or_default();
            *wanted = limit.max(*wanted);
        }
        found
    }

    /// Says whether any line mentioned the name before the batch.
    pub(crate) fn mentions(&self, name: &Name) -> bool {
        self.consult([name]);
        if self.fetched.has_met(name) {
            return true;
        }
        let key = Key::mentions(name);
        let is_mentioned = self.stored(&key, 1).is_some_and(|lines| !lines.is_empty());
        self.note_probe(&if is_mentioned { key.lost() } else { key });
        is_mentioned
    }

    /// Says whether any line is under the prefix. One more line would not change a yes, so only a no is noted as
    /// depending on it.
    pub(crate) fn has_any(&self, prefix: &Key) -> bool {
        let has_any = !self.first_unnoted(prefix, 1).is_empty();
        if !has_any {
            self.note_probe(prefix);
        }
        has_any
    }

    /// Gives all of the batch's lines under the prefix and at most `limit` stored ones, and says whether more are
    /// stored.
    pub(crate) fn some_of(&self, prefix: &Key, limit: usize) -> (Vec<Arc<Sentex>>, bool) {
        self.note_probe(prefix);
        let stored = self.stored(prefix, limit + 1).unwrap_or_default();
        let before = stored.iter().take(limit).chain(self.fetched.earlier.scan(prefix));
        let present = before.filter(|sentex| !self.hidden.contains(&sentex.handle));
        (present.chain(self.added.scan(prefix)).cloned().collect(), stored.len() > limit)
    }

    /// Says whether what has been fetched already shows that no stored line mentions the name.
    pub(crate) fn is_absent(&self, name: &str) -> bool {
        self.fetched.get(&Key::mentions(name), 1).is_some_and(|lines| lines.is_empty())
    }

    /// Says whether the batch has taken any line out.
    pub(crate) fn has_removals(&self) -> bool {
        !self.removed.is_empty()
    }

    /// Gives every line that is present under the prefix.
    pub(crate) fn all(&self, prefix: &Key) -> Vec<Arc<Sentex>> {
        self.first(prefix, Probe::EVERYTHING)
    }

    /// Gives every line of one layer under the prefix.
    pub(crate) fn all_in(&self, layer: Layer, prefix: &Key) -> Vec<Arc<Sentex>> {
        match layer {
            Layer::Present => self.all(prefix),
            Layer::Removed => self.removed.scan(prefix).cloned().collect(),
        }
    }

    /// Gives at most `limit` lines under the prefix: the stored ones in key order, and then the batch's.
    pub(crate) fn first(&self, prefix: &Key, limit: usize) -> Vec<Arc<Sentex>> {
        self.note_probe(prefix);
        self.first_unnoted(prefix, limit)
    }

    fn first_unnoted(&self, prefix: &Key, limit: usize) -> Vec<Arc<Sentex>> {
        let stored =
            self.stored(prefix, (limit + self.hidden.len()).min(Probe::EVERYTHING)).unwrap_or_default();
        let before = stored.iter().chain(self.fetched.earlier.scan(prefix));
        let present = before.filter(|sentex| !self.hidden.contains(&sentex.handle));
        present.chain(self.added.scan(prefix)).take(limit).cloned().collect()
    }

    /// Gives at least the first `limit` lines of each context in scope, under a prefix that a context follows. With
    /// a global scope, it gives just the first `limit`.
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

    /// Takes a line out, and keeps it where a restatement can find it.
    pub(crate) fn remove(&mut self, sentex: &Arc<Sentex>) {
        self.hidden.insert(sentex.handle);
        for posting in postings(sentex) {
            self.removed.insert(posting.key, sentex);
        }
        self.memo.get_mut().forget_after(sentex);
    }

    /// Takes back a line that was put in place on trial, under a handle of its own.
    pub(crate) fn retract(&mut self, sentex: &Sentex) {
        for posting in postings(sentex) {
            self.added.remove(&posting.key, sentex.handle);
        }
        self.memo.get_mut().forget_after(sentex);
    }

    /// Puts a line in place, over any with the same handle.
    pub(crate) fn put(&mut self, sentex: &Arc<Sentex>) {
        let handle = sentex.handle;
        let postings = postings(sentex);
        let is_earlier =
            || postings.first().is_some_and(|first| self.fetched.earlier.holds(&first.key, handle));
        if matches!(handle, Handle::Stored(_)) || is_earlier() {
            self.hidden.insert(handle);
        }
        for posting in postings {
            self.removed.remove(&posting.key, handle);
            self.added.insert(posting.key, sentex);
        }
        self.memo.get_mut().forget_after(sentex);
    }
}
