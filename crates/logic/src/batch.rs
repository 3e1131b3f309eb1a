//! Batches: removals first, then additions in order, each seeing those before it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::critic;
use crate::lookup::{Handle, Layer, Sentex, View};
use crate::problem::Problem;
use crate::syntax::{Line, Sentence, Wrappers};

/// What storing an admissible batch changes.
#[derive(Debug, Default)]
pub struct Plan {
    pub removed: Vec<Arc<Sentex>>,
    /// Stored sentexes with a new strength or new wrappers.
    pub restated: Vec<Arc<Sentex>>,
    pub created: Vec<Arc<Sentex>>,
    /// For each addition, the sentex that it is.
    pub handles: Vec<Handle>,
}

/// An addition that is not admissible.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub index: usize,
    pub problem: Problem,
    /// The very line is stored, and later changes have made it inadmissible.
    pub already_stored: bool,
}

/// Checks a batch, and gives its plan if every line is admissible.
pub fn plan(
    view: &mut View,
    removals: &[Arc<Sentex>],
    additions: &[Result<Line, Problem>],
) -> Result<Plan, Vec<Refusal>> {
    plan_from(Batch::begin(view, removals), 0, additions)
}

/// The plan of the additions that start at `first` in a batch with no removals, if all that they do is create lines
/// or repeat them. If each part has one, together they are the batch's plan.
pub fn plan_part(view: &mut View, first: usize, additions: &[Result<Line, Problem>]) -> Option<Plan> {
    plan_from(Batch::begin(view, &[]), first, additions).ok().filter(|plan| plan.restated.is_empty())
}

fn plan_from(
    mut batch: Batch,
    first: usize,
    additions: &[Result<Line, Problem>],
) -> Result<Plan, Vec<Refusal>> {
    let (mut handles, mut refusals) = (Vec::new(), Vec::new());
    for (index, line) in (first..).zip(additions) {
        batch.view.next_item();
        let admitted = line.as_ref().map_err(Clone::clone).and_then(|line| {
            critic::check(batch.view, line)?;
            batch.add(index, line)
        });
        match admitted {
            Ok(handle) => handles.push(handle),
            Err(problem) => {
                let already_stored = line.as_ref().is_ok_and(|line| batch.holds_exactly(line));
                refusals.push(Refusal { index, problem, already_stored });
            }
        }
    }
    if !refusals.is_empty() {
        return Err(refusals);
    }
    let mut plan = Plan { handles, ..Plan::default() };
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

struct Change {
    before: Option<Arc<Sentex>>,
    after: Option<Arc<Sentex>>,
}

pub(crate) struct Batch<'b, 'v> {
    view: &'b mut View<'v>,
    changes: BTreeMap<Handle, Change>,
}

impl<'b, 'v> Batch<'b, 'v> {
    /// Takes out the removals, each with its twins.
    pub fn begin(view: &'b mut View<'v>, removals: &[Arc<Sentex>]) -> Self {
        let twins: Vec<_> =
            removals.iter().flat_map(|sentex| view.twins(&sentex.sentence, &sentex.context)).collect();
        let mut changes = BTreeMap::new();
        for sentex in removals.iter().chain(&twins) {
            view.remove(sentex);
            changes.insert(sentex.handle, Change { before: Some(sentex.clone()), after: None });
        }
        Self { view, changes }
    }

    pub fn view(&self) -> &View<'v> {
        self.view
    }

    pub fn same_as(&self, line: &Line) -> Option<Arc<Sentex>> {
        let sentence = Sentence::parse(&line.sentence).ok()?;
        self.view.without_twins(self.view.twins_in(Layer::Present, &sentence, &line.context)).pop()
    }

    /// Whether adding the line would change nothing of a stored sentex.
    fn holds_exactly(&self, line: &Line) -> bool {
        let (Some(stored), Ok(strength), Ok(sentence)) =
            (self.same_as(line), line.strength(), Sentence::parse(&line.sentence))
        else {
            return false;
        };
        matches!(stored.handle, Handle::Stored(_))
            && strength.is_none_or(|strength| strength == stored.strength)
            && [Wrappers::default(), stored.sentence.wrappers()].contains(&sentence.wrappers())
    }

    /// Puts an admissible line in place, and gives the handle of the sentex that it is.
    pub fn add(&mut self, index: usize, line: &Line) -> Result<Handle, Problem> {
        let strength = line.strength()?;
        let added = Sentex::new(
            Handle::Added(index),
            line.sentence.clone(),
            line.context.clone(),
            strength.unwrap_or_default(),
        )?;
        let wrappers = added.sentence.wrappers();
        let twins = |layer| self.view.twins_in(layer, &added.sentence, &added.context);

        // Adding again changes only what the line writes; a restatement takes the line exactly.
        let again = twins(Layer::Present).into_iter().map(|old| {
            let wrappers = if wrappers == Wrappers::default() { old.sentence.wrappers() } else { wrappers };
            (old.restated(strength.unwrap_or(old.strength), wrappers), Some(old))
        });
        let restored =
            twins(Layer::Removed).into_iter().map(|old| (old.restated(added.strength, wrappers), None));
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
                    self.changes.entry(new.handle).or_insert(Change { before: present, after: None });
                change.after = Some(new);
            }
        }
        Ok(handle)
    }
}
