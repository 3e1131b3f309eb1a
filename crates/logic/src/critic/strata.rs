//! Stratification: no rule may depend on the absence of something that follows from it.
//!
//! The walk runs the way conclusions flow, from a functor to its ancestors and to the rules that read it,
//! because a functor has few ancestors and may have very many descendants.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use crate::CoreFunctor::Genl;
use crate::lookup::{Key, Scope, Sentex, View};
use crate::name::Name;
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Rule, Sentence, Value};

/// Refuses a rule that would close a cycle through an exception or `unknown`.
pub fn check_rule(view: &View, rule: &Rule) -> Result<(), Problem> {
    let flow = Flow::starting_at(view, rule.concludes().filter_map(|conclusion| signal(view, conclusion)));
    for (read, for_absence) in rule.reads() {
        let Some(read) = signal(view, read) else { continue };
        let mut cycle = flow.path_to(&(read.clone(), true));
        if cycle.is_none() && for_absence {
            cycle = flow.path_to(&(read.clone(), false));
        }
        if let Some(cycle) = cycle {
            let message = format!(
                "this rule reads {}, which follows from its own conclusion, and the cycle passes through an \
                 exception or `unknown`; break the cycle",
                read.0
            );
            return Err(Kind::NotStratified.because(message).caused_by(cycle));
        }
    }
    Ok(())
}

/// Refuses a `genl` that would close such a cycle among the stored rules.
pub fn check_genl(view: &View, fact: &Literal) -> Result<(), Problem> {
    let [Value::Symbol(lower), Value::Symbol(upper)] = fact.args.as_slice() else { return Ok(()) };
    if fact.negated || fact.core() != Some(Genl) {
        return Ok(());
    }
    let flow = Flow::starting_at(view, std::iter::once((upper.clone(), false)));
    let Some(cycle) = flow.path_to(&((lower.clone(), false), true)) else { return Ok(()) };
    let message = format!(
        "rules conclude {lower} from the absence of {upper}, so putting it under {upper} would make them defeat themselves"
    );
    Err(Kind::NotStratified.because(message).caused_by(cycle))
}

/// A functor and whether it is negated.
type Signal = (Name, bool);
/// A signal, and whether a rule on the way to it read something for its absence.
type State = (Signal, bool);

/// Every state that follows from the starting ones, with the line and state that led to it.
struct Flow(HashMap<State, Option<(Arc<Sentex>, State)>>);

impl Flow {
    fn starting_at(view: &View, sources: impl Iterator<Item = Signal>) -> Self {
        let mut pending: VecDeque<State> = sources.map(|source| (source, false)).collect();
        let mut reached: HashMap<_, _> = pending.iter().map(|state| (state.clone(), None)).collect();
        while let Some(state) = pending.pop_front() {
            for (line, next) in successors(view, &state) {
                reached.entry(next.clone()).or_insert_with(|| {
                    pending.push_back(next);
                    Some((line, state.clone()))
                });
            }
        }
        Self(reached)
    }

    fn path_to(&self, state: &State) -> Option<Vec<Arc<Sentex>>> {
        let last = self.0.get(state)?.as_ref();
        let steps = std::iter::successors(last, |(_, before)| self.0.get(before)?.as_ref());
        Some(steps.map(|(line, _)| line.clone()).collect())
    }
}

/// Gives the states that follow in one step, each with the `genl` line or the rule that leads to it.
fn successors(view: &View, (current, via_absence): &State) -> Vec<(Arc<Sentex>, State)> {
    let (functor, negated) = current;
    let mut next = Vec::new();
    if !negated {
        for edge in view.declarations(&Scope::GLOBAL, functor, Genl) {
            let Some(parent) = view.named(&edge, 1) else { continue };
            next.push((edge, ((parent, false), *via_absence)));
        }
    }
    for spelling in &view.group(functor).names {
        for line in view.all(&Key::reading(spelling, *negated)) {
            let Sentence::Rule(rule) = &line.sentence else { continue };
            let for_absence =
                rule.reads().any(|(read, absence)| absence && signal(view, read).as_ref() == Some(current));
            let concluded = rule.concludes().filter_map(|conclusion| signal(view, conclusion));
            next.extend(concluded.map(|concluded| (line.clone(), (concluded, *via_absence || for_absence))));
        }
    }
    next
}

fn signal(view: &View, literal: &Literal) -> Option<Signal> {
    Some((view.representative(literal.functor.as_symbol()?), literal.negated))
}
