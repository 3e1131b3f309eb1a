//! Batches: removals first, then additions in order, each seeing those before it. None may leave a line
//! inadmissible that was admissible before.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::critic::reach::Reach;
use crate::dependencies::Change;
use crate::lookup::{Handle, Layer, Sentex, View};
pub use crate::plan::Plan;
use crate::plan::{Cause, Unchecked};
use crate::problem::Problem;
use crate::syntax::{Line, Sentence, Wrappers};
use crate::{consequences, critic};

/// Checks a batch, and gives its plan if every line is admissible.
pub fn plan(
    view: &mut View,
    removals: &[Arc<Sentex>],
    additions: &[Result<Line, Problem>],
) -> Result<Plan, Vec<Refusal>> {
    plan_from(Batch::begin(view, removals), 0, additions)
}

/// Plans the additions that start at `first` in a batch with no removals, if all that they do is create lines or
/// repeat them. If each part has a plan, together they are the batch's plan.
pub fn plan_part(view: &mut View, first: usize, additions: &[Result<Line, Problem>]) -> Option<Plan> {
    let plan = plan_from(Batch::begin(view, &[]), first, additions).ok()?;
    (plan.restated.is_empty() && plan.unchecked.is_empty()).then_some(plan)
}

/// An addition or a removal that is not admissible.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub cause: Cause,
    pub problem: Problem,
    /// Whether this very line is stored, and later changes have made it inadmissible.
    pub already_stored: bool,
}

fn plan_from(
    mut batch: Batch,
    first: usize,
    additions: &[Result<Line, Problem>],
) -> Result<Plan, Vec<Refusal>> {
    let mut plan = Plan::default();
    let mut refusals = Vec::new();
    for (index, line) in (first..).zip(additions) {
        batch.view.next_item();
        let admitted = line.as_ref().map_err(Clone::clone).and_then(|line| {
            let opposites = batch.check(index, line)?;
            let handle = batch.add(index, line)?;
            if !opposites.is_empty() && matches!(handle, Handle::Added(_)) {
                plan.contradicted.push((index, opposites));
            }
            Ok(handle)
        });
        match admitted {
            Ok(handle) => plan.handles.push(handle),
            Err(problem) => {
                let already_stored = line.as_ref().is_ok_and(|line| batch.holds_exactly(line));
                refusals.push(Refusal { cause: Cause::Addition(index), problem, already_stored });
            }
        }
    }
    refusals.extend(batch.refused_removals());
    if !refusals.is_empty() {
        return Err(refusals);
    }
    plan.unchecked = batch.unchecked;
    for change in batch.changes.into_values() {
        match (change.before, change.after) {
            (None, Some(new)) => plan.created.push(new),
            (Some(old), None) => plan.removed.push(old),
            (Some(old), Some(new)) if old != new => plan.restated.push(new),
            _ => {}
        }
    }
    Ok(plan)
}

/// One sentex before and after the batch. A side is `None` where the sentex does not exist.
struct Versions {
    before: Option<Arc<Sentex>>,
    after: Option<Arc<Sentex>>,
}

/// A batch that is being checked. Its view holds the changes that have been admitted so far.
pub(crate) struct Batch<'b, 'v> {
    view: &'b mut View<'v>,
    changes: BTreeMap<Handle, Versions>,
    /// Each removal's index, with the admissible lines that may depend on it.
    dependents: Vec<(usize, Vec<Arc<Sentex>>)>,
    unchecked: Vec<Unchecked>,
}

impl<'b, 'v> Batch<'b, 'v> {
    /// Takes out the removals, each with its twins.
    pub fn begin(view: &'b mut View<'v>, removals: &[Arc<Sentex>]) -> Self {
        let twins: Vec<_> = removals
            .iter()
            .flat_map(|sentex| view.twins(&sentex.sentence, &sentex.context, sentex.period))
            .collect();
        let mut dependents = Vec::new();
        let mut unchecked = Vec::new();
        let checked = if view.allows_breaking { &[] } else { removals };
        for (index, sentex) in checked.iter().enumerate() {
            view.next_item();
            let reach = Reach::of(view, sentex, Change::Removed);
            let admissible = reach.suspects.into_values().filter(|line| critic::audit(view, line).is_none());
            dependents.push((index, admissible.collect()));
            let cause = Cause::Removal(index);
            unchecked.extend(reach.unfinished.into_iter().map(|scan| Unchecked { cause, scan }));
        }
        let mut changes = BTreeMap::new();
        for sentex in removals.iter().chain(&twins) {
            view.remove(sentex);
            changes.insert(sentex.handle, Versions { before: Some(sentex.clone()), after: None });
        }
        Self { view, changes, dependents, unchecked }
    }

    /// Gives the removals that break a line. Call it once the additions are in, since they may make up for a
    /// removal.
    pub fn refused_removals(&self) -> Vec<Refusal> {
        let refusal = |(index, dependents): &(usize, Vec<Arc<Sentex>>)| {
            let mut staying = dependents.iter().filter(|line| !self.changes.contains_key(&line.handle));
            let problem =
                staying.find_map(|line| Some(consequences::breaks(line, critic::audit(self.view, line)?)))?;
            Some(Refusal { cause: Cause::Removal(*index), problem, already_stored: false })
        };
        self.dependents.iter().filter_map(refusal).collect()
    }

    /// Checks the line, and then the lines that it bears on. Gives the default lines that it contradicts.
    pub fn check(&mut self, index: usize, line: &Line) -> Result<Vec<Arc<Sentex>>, Problem> {
        let opposites = critic::check(self.view, line)?;
        let scans = consequences::try_line(self.view, line)?;
        let cause = Cause::Addition(index);
        self.unchecked.extend(scans.into_iter().map(|scan| Unchecked { cause, scan }));
        Ok(opposites)
    }

    /// Gives the knowledge base as it is with the changes so far.
    pub fn view(&self) -> &View<'v> {
        self.view
    }

    /// Gives the stored or earlier line that this one repeats.
    pub fn same_as(&self, line: &Line) -> Option<Arc<Sentex>> {
        let sentence = Sentence::parse(&line.sentence).ok()?;
        self.view
            .without_twins(self.view.twins_in(Layer::Present, &sentence, &line.context, line.period().ok()?))
            .pop()
    }

    /// Says whether adding the line would change nothing of a stored sentex.
    fn holds_exactly(&self, line: &Line) -> bool {
        let Some(stored) = self.same_as(line) else { return false };
        let Ok(strength) = line.strength() else { return false };
        let Ok(sentence) = Sentence::parse(&line.sentence) else { return false };
        matches!(stored.handle, Handle::Stored(_))
            && strength.is_none_or(|strength| strength == stored.strength)
            && [Wrappers::default(), stored.sentence.wrappers()].contains(&sentence.wrappers())
    }

    /// Puts an admissible line in place, and gives the handle of the sentex that it is.
    pub fn add(&mut self, index: usize, line: &Line) -> Result<Handle, Problem> {
        let strength = line.strength()?;
        let added = Sentex::of(Handle::Added(index), line)?;
        let held = added.strength;
        let wrappers = added.sentence.wrappers();
        let twins = |layer| self.view.twins_in(layer, &added.sentence, &added.context, added.period);

        // Adding again changes only what the line writes; a restatement takes the line exactly.
        let again = twins(Layer::Present).into_iter().map(|old| {
            let wrappers = if wrappers == Wrappers::default() { old.sentence.wrappers() } else { wrappers };
            (old.restated(strength.unwrap_or(old.strength), wrappers), Some(old))
        });
        let restored = twins(Layer::Removed).into_iter().map(|old| (old.restated(held, wrappers), None));
        let mut versions: Vec<_> = again.chain(restored).collect();
        let handle = versions.iter().map(|(new, _)| new.handle).min().unwrap_or(added.handle);
        if versions.is_empty() {
            versions.push((added, None));
        }
        for (new, present) in versions {
            if present.as_deref() != Some(&new) {
                let new = Arc::new(new);
                self.view.put(&new);
                let change =
                    self.changes.entry(new.handle).or_insert(Versions { before: present, after: None });
                change.after = Some(new);
            }
        }
        Ok(handle)
    }
}
