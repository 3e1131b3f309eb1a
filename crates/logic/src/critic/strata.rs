//! Stratification: no rule may depend on the absence of something that follows from it.
//!
//! The walk runs the way conclusions flow, from a functor to its ancestors, its inverses and the rules that read it,
//! because a functor has few ancestors and may have very many descendants. Only a denial flows down to those.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use crate::CoreFunctor::{Genl, Inverse, RewriteOf};
use crate::lookup::{Key, Probe, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::relatives::{self, Towards};
use crate::syntax::{Literal, Rule, Sentence, Value};

/// Refuses a rule that would close a cycle through an exception, `unknown` or a count.
pub fn check_rule(view: &View, rule: &Rule) -> Result<(), Problem> {
    let flow =
        Flow::starting_at(view, rule.concludes().filter_map(|conclusion| signal(view, conclusion)), &[]);
    for (read, for_absence) in rule.reads() {
        let Some(read) = signal(view, read) else { continue };
        let mut cycle = flow.path_to(&(read.clone(), true));
        if cycle.is_none() && for_absence {
            cycle = flow.path_to(&(read.clone(), false));
        }
        if let Some(cycle) = cycle {
            let message = format!(
                "this rule reads {}, which follows from its own conclusion, and the cycle passes through an \
                 exception, `unknown` or a count; break the cycle",
                read.0
            );
            return Err(Kind::NotStratified.because(message).caused_by(cycle));
        }
    }
    Ok(())
}

/// Refuses a `genl`, an `inverse` or a merge of predicates that would close such a cycle among the stored rules.
pub fn check_declaration(view: &View, fact: &Literal) -> Result<(), Problem> {
    let (false, Some(Genl | Inverse | RewriteOf), [Value::Symbol(first), Value::Symbol(second)]) =
        (fact.negated, fact.core(), fact.args.as_slice())
    else {
        return Ok(());
    };
    if !name::is_common(first) {
        return Ok(());
    }
    let (first, second) = (view.representative(first), view.representative(second));
    let mut edges = edges_joining(view, &first, &second);
    if fact.core() != Some(Genl) {
        edges.extend(edges_joining(view, &second, &first));
    }
    check_edges(view, &edges)
}

/// Gives the edges by which facts would flow from `lower` to `upper`, and denials the other way.
fn edges_joining(view: &View, lower: &Name, upper: &Name) -> Vec<Edge> {
    let mut edges = vec![((lower.clone(), false), (upper.clone(), false))];
    if is_denied_by_a_rule(view, upper) {
        edges.push(((upper.clone(), true), (lower.clone(), true)));
    }
    edges
}

/// Refuses new edges that would close a cycle. One cycle may pass through several of them.
fn check_edges(view: &View, edges: &[Edge]) -> Result<(), Problem> {
    for (from, to) in edges.iter().cloned() {
        let flow = Flow::starting_at(view, std::iter::once(to.clone()), edges);
        if let Some(cycle) = flow.path_to(&(from.clone(), true)) {
            let said = |(functor, negated): Signal| {
                if negated { format!("a denial of {functor}") } else { functor.to_string() }
            };
            let message = format!(
                "rules conclude {} from the absence of {}, so this line would make them defeat themselves",
                said(from),
                said(to)
            );
            return Err(Kind::NotStratified.because(message).caused_by(cycle));
        }
    }
    Ok(())
}

/// Says whether any rule concludes a denial that reaches the functor. Few do, and the walk down may be long.
fn is_denied_by_a_rule(view: &View, functor: &Name) -> bool {
    let wider = relatives::of(view, &Scope::GLOBAL, functor, Towards::Wider, true);
    let names = wider.into_iter().flat_map(|(relative, _)| view.names_of(&Value::Symbol(relative)));
    // Each is asked for, so that all are fetched in one round.
    names.filter(|name| view.has_any(&Key::concluding(name, true))).count() > 0
}

/// A functor and whether it is negated.
type Signal = (Name, bool);
/// A signal, and another that would follow from it.
type Edge = (Signal, Signal);
/// A signal, and whether a rule on the way to it read something for its absence.
type State = (Signal, bool);

/// Every state that follows from the starting ones, with the step that led to it.
struct Flow(HashMap<State, Option<Step>>);

/// The stored line that is followed, unless the edge is a new one, and the state before it.
type Step = (Option<Arc<Sentex>>, State);

impl Flow {
    fn starting_at(view: &View, sources: impl Iterator<Item = Signal>, new_edges: &[Edge]) -> Self {
        let mut pending: VecDeque<State> = sources.map(|source| (source, false)).collect();
        let mut reached: HashMap<_, _> = pending.iter().map(|state| (state.clone(), None)).collect();
        while let Some(state) = pending.pop_front() {
            let stored = successors(view, &state).into_iter().map(|(line, next)| (Some(line), next));
            let new = new_edges
                .iter()
                .filter(|(from, _)| *from == state.0)
                .map(|(_, to)| (None, (to.clone(), state.1)));
            for (line, next) in stored.chain(new) {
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
        Some(steps.filter_map(|(line, _)| line.clone()).collect())
    }
}

/// Gives the states that follow in one step, each with the declaration or the rule that leads to it.
fn successors(view: &View, (current, via_absence): &State) -> Vec<(Arc<Sentex>, State)> {
    let (functor, negated) = current;
    let mut next = Vec::new();
    let (edges, end) = if *negated {
        (view.naming(&Scope::GLOBAL, functor, Genl, 1, Probe::EVERYTHING), 0)
    } else {
        (view.declarations(&Scope::GLOBAL, functor, Genl), 1)
    };
    let along_genl = edges.into_iter().map(|edge| (edge, end));
    let inverses = view.declarations(&Scope::GLOBAL, functor, Inverse);
    for (edge, end) in along_genl.chain(inverses.into_iter().flat_map(|edge| [(edge.clone(), 0), (edge, 1)]))
    {
        let Some(other) = view.named(&edge, end) else { continue };
        next.push((edge, ((other, *negated), *via_absence)));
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
