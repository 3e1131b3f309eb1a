//! A change may not make a line inadmissible. That is what keeps `audit` clean, and lets an export load again.
//!
//! A line that was inadmissible already, as an older release could leave it, holds nothing up.

use std::sync::Arc;

use crate::CoreFunctor::Functional;
use crate::critic::reach::{Reach, Scan};
use crate::dependencies::Change;
use crate::lookup::{Handle, Layer, Scope, Sentex, View};
use crate::plan::Plan;
pub use crate::plan::{Cause, Unchecked};
use crate::problem::Problem;
use crate::syntax::{Line, Strength, Value};
use crate::{critic, name};

/// The handle of a line that is only being tried.
const ON_TRIAL: Handle = Handle::Added(usize::MAX);

/// Lines that would be refused, each with its problem.
pub type Refused = Vec<(Arc<Sentex>, Problem)>;

/// Checks the lines that an admissible line bears on, and leaves the view as it was. Gives the scans that it could
/// not finish.
pub(crate) fn try_line(view: &mut View, line: &Line) -> Result<Vec<Scan>, Problem> {
    if view.allows_breaking || bears_on_nothing(view, line) {
        return Ok(Vec::new());
    }
    let trial = Arc::new(Sentex::of(ON_TRIAL, line)?);
    let strength = trial.strength;
    let Some(fact) = trial.sentence.as_fact() else { return Ok(Vec::new()) };
    let twins = view.twins_in(Layer::Present, &trial.sentence, &trial.context, trial.period);
    if twins.iter().any(|twin| twin.strength >= strength) {
        return Ok(Vec::new());
    }
    let mut reach = Reach::of(view, &trial, Change::Stated);
    if fact.is_plain() && strength == Strength::Default {
        // Its own check has held it against those of its own context.
        reach.suspects.retain(|_, suspect| suspect.context != trial.context);
    }
    if reach.suspects.is_empty() && reach.denied.is_empty() {
        return Ok(reach.unfinished);
    }
    view.put(&trial);
    reach.add_denials(view);
    let refused = inadmissible(view, reach.suspects.into_values());
    view.retract(&trial);
    first_broken(view, refused).map_or(Ok(reach.unfinished), Err)
}

/// Gives the change's problem, if one of the refused lines is admissible in a view that does not have the change.
pub fn first_broken(view: &View, mut refused: Refused) -> Option<Problem> {
    refused.sort_by(|(a, _), (b, _)| (&a.written, &a.context).cmp(&(&b.written, &b.context)));
    let was_admissible = |(line, _): &(Arc<Sentex>, Problem)| {
        view.renew_allowance();
        critic::check(view, &line.line()).is_ok()
    };
    refused.into_iter().find(was_admissible).map(|(line, problem)| breaks(&line, problem))
}

/// Gives the lines in a page of a scan that would be refused once the plan is stored, and the further scans that
/// they lead to.
pub fn refused_in_page(
    view: &mut View,
    plan: &Plan,
    scan: &Scan,
    page: &[Arc<Sentex>],
) -> (Refused, Vec<Scan>) {
    plan.lay_over(view);
    let Reach { mut suspects, unfinished, .. } = Reach::of_page(view, scan, page);
    for sentex in plan.removed.iter().chain(&plan.restated) {
        suspects.remove(&sentex.handle);
    }
    (inadmissible(view, suspects.into_values()), unfinished)
}

/// Gives the problem of a change, from the problem of the line that it would break.
pub fn breaks(victim: &Arc<Sentex>, problem: Problem) -> Problem {
    let reason = problem.message.split("; ").next().unwrap_or_default();
    let line = &victim.written;
    let message =
        format!("{line} would no longer be admissible, since {reason}; remove or change that line first");
    let others = problem.causes.into_iter().filter(|cause| cause.handle != ON_TRIAL);
    problem.kind.because(message).caused_by([victim.clone()]).caused_by(others)
}

/// Says whether the line is a fact that can break no other. Most lines are, and this tells so without parsing them
/// again.
fn bears_on_nothing(view: &View, line: &Line) -> bool {
    let Value::List(items) = &line.sentence else { return false };
    let [Value::Symbol(functor), _, _, ..] = &items[..] else { return false };
    !name::is_structural(functor)
        && line.strength() != Ok(Some(Strength::Monotonic))
        && view.property(&Scope::GLOBAL, functor, Functional).is_none()
}

fn inadmissible(view: &View, suspects: impl Iterator<Item = Arc<Sentex>>) -> Refused {
    let refused = |line: Arc<Sentex>| {
        view.renew_allowance();
        let problem = critic::check(view, &line.line()).err()?;
        Some((line, problem))
    };
    suspects.filter_map(refused).collect()
}
