//! Stages about what is already stored: clashing types, and facts that rule this one out. Two lines clash only if
//! their periods surely overlap.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::CoreFunctor::{
    Asymmetric, Disjoint, DisjointMetatype, Functional, Genl, GreaterThan, LessThan, RewriteOf,
};
use crate::Period;
use crate::lookup::{Scope, Sentex, View};
use crate::measures::agree;
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Strength, Value};

type Lines = Vec<Arc<Sentex>>;

/// Refuses a membership, a merge or a `genl` that would put something under two disjoint types.
pub fn check_disjoint(view: &View, scope: &Scope, fact: &Literal, period: Period) -> Result<(), Problem> {
    match (&fact.functor, fact.args.as_slice()) {
        (Value::Symbol(new), [term]) => {
            for (old, membership) in view.types_of(scope, term) {
                if period.surely_overlaps(membership.period)
                    && let Some(reasons) = clash(view, scope, new, &old)
                {
                    let message = format!(
                        "{term} is of type {old}, and nothing is both {old} and {new}; if these are two things, give them two names"
                    );
                    return Err(Kind::Disjoint.because(message).caused_by([membership]).caused_by(reasons));
                }
            }
        }
        (_, [a, b]) if name::is_merge(fact.head()) && a.is_symbol(name::is_individual) => {
            let types_of_b = view.types_of(scope, b);
            for (x, first) in view.types_of(scope, a) {
                for (y, second) in &types_of_b {
                    if first.period.surely_overlaps(second.period)
                        && let Some(reasons) = clash(view, scope, &x, y)
                    {
                        let message = format!(
                            "{a} is of type {x} and {b} is of type {y}, and nothing is both, so they cannot be merged"
                        );
                        let memberships = [first, second.clone()];
                        return Err(Kind::Disjoint
                            .because(message)
                            .caused_by(memberships)
                            .caused_by(reasons));
                    }
                }
            }
        }
        (_, [Value::Symbol(a), Value::Symbol(b)]) if matches!(fact.core(), Some(Genl | RewriteOf)) => {
            if let Some(reasons) = clash(view, scope, a, b) {
                let message = format!("nothing is both {a} and {b}, so {} cannot join them", fact.functor);
                return Err(Kind::Disjoint.because(message).caused_by(reasons));
            }
        }
        _ => {}
    }
    Ok(())
}

/// Gives the default lines that the fact contradicts, unless something refuses it.
pub fn check_against_facts(
    view: &View,
    scope: &Scope,
    fact: &Literal,
    period: Period,
) -> Result<Lines, Problem> {
    let mut contradicted = Vec::new();
    if let (false, Value::Symbol(predicate), [_, _]) = (fact.negated, &fact.functor, fact.args.as_slice()) {
        contradicted = check_asymmetric(view, scope, predicate, fact, period)?;
        check_functional(view, scope, predicate, fact, period)?;
    }
    let mut negations = super::opposites::of(view, scope, fact);
    negations.retain(|line| period.surely_overlaps(line.period));
    if let Some(certain) = first_monotonic(&negations) {
        let message = format!("{} is stored as monotonic; remove it first if it is wrong", certain.written);
        return Err(Kind::Contradiction.because(message).caused_by([certain]));
    }
    if comparison_holds(fact) == Some(fact.negated) {
        return Err(Kind::Contradiction.because("this comparison of numbers is false"));
    }
    Ok([negations, contradicted].concat())
}

fn check_asymmetric(
    view: &View,
    scope: &Scope,
    predicate: &Name,
    fact: &Literal,
    period: Period,
) -> Result<Lines, Problem> {
    let Some(declaration) = view.property(scope, predicate, Asymmetric) else { return Ok(Vec::new()) };
    if fact.args[0] == fact.args[1] {
        let message =
            format!("{predicate} is asymmetric, so it cannot hold between {} and itself", fact.args[0]);
        return Err(Kind::Asymmetric.because(message).caused_by([declaration]));
    }
    if view.is_unordered(fact) {
        let message =
            format!("{predicate} is both symmetric and asymmetric; remove one of the two declarations");
        return Err(Kind::Asymmetric.because(message).caused_by([declaration]));
    }
    let converses =
        view.stating_if(&fact.reversed(), |line| scope.sees(line) && period.surely_overlaps(line.period));
    let Some(certain) = first_monotonic(&converses) else { return Ok(converses) };
    let message = format!(
        "{predicate} is asymmetric and {} is stored as monotonic; check the order of the arguments",
        certain.written
    );
    Err(Kind::Asymmetric.because(message).caused_by([declaration, certain]))
}

/// Gives the ways round that a fact can be read, each with the argument that a rival value would share.
pub fn functional_readings(view: &View, fact: &Literal) -> Vec<(Literal, usize)> {
    let mut readings = vec![(fact.clone(), 0)];
    if view.is_unordered(fact) {
        readings.extend([(fact.clone(), 1), (fact.reversed(), 0), (fact.reversed(), 1)]);
    }
    readings
}

fn check_functional(
    view: &View,
    scope: &Scope,
    predicate: &Name,
    fact: &Literal,
    period: Period,
) -> Result<(), Problem> {
    let Some(declaration) = view.property(scope, predicate, Functional) else { return Ok(()) };
    for (reading, shared) in functional_readings(view, fact) {
        let differs = |line: &Arc<Sentex>| match line.asserted().map(|stored| stored.args.as_slice()) {
            Some(args @ [_, _]) if period.surely_overlaps(line.period) => {
                !agree(&view.represented_term(&args[1 - shared]), &reading.args[1 - shared])
            }
            _ => false,
        };
        let rivals = view.sharing_argument(scope, &reading, shared).into_iter().filter(differs);
        if let Some(rival) = rivals.min_by(|a, b| a.written.cmp(&b.written)) {
            let message = format!(
                "{predicate} allows one value for {}, and there is already {}; end or remove that to change it",
                reading.args[shared],
                rival.period.said_after(rival.written.to_string())
            );
            return Err(Kind::Functional.because(message).caused_by([rival, declaration]));
        }
    }
    Ok(())
}

/// Says whether a comparison of numbers is true, leaving its sign aside. Any other fact gives `None`.
fn comparison_holds(fact: &Literal) -> Option<bool> {
    let wanted = match fact.core() {
        Some(LessThan) => Ordering::Less,
        Some(GreaterThan) => Ordering::Greater,
        _ => return None,
    };
    let order = |pair: &[Value]| match pair {
        [Value::Integer(a), Value::Integer(b)] => Some(a.cmp(b)),
        _ => pair[0].as_number()?.partial_cmp(&pair[1].as_number()?),
    };
    let orders: Vec<_> = fact.args.windows(2).map(order).collect::<Option<_>>()?;
    Some(orders.iter().all(|order| *order == wanted))
}

/// Gives the lines that make two types disjoint, if they are.
fn clash(view: &View, scope: &Scope, a: &Name, b: &Name) -> Option<Lines> {
    let (above_a, above_b) = (view.up(scope, a), view.up(scope, b));
    let explain =
        |x: &Name, y: &Name, reasons: Lines| Some([reasons, above_a.path_to(x), above_b.path_to(y)].concat());
    for x in above_a.names() {
        let term = Value::Symbol(x.clone());
        let pattern = Literal::new(Disjoint, [term.clone(), term.clone()]);
        for (own, other) in [(0, 1), (1, 0)] {
            for line in view.sharing_argument(scope, &pattern, own) {
                // Looking among the spellings of `b`'s ancestors avoids fetching every type that `x` excludes.
                let Some(Value::Symbol(named)) = line.asserted().and_then(|fact| fact.args.get(other)) else {
                    continue;
                };
                if let Some(y) = above_b.names().find(|y| view.group(y).names.contains(named)) {
                    return explain(x, y, vec![line]);
                }
            }
        }
        for (metatype, member) in view.types_of(scope, &term) {
            let Some(declaration) = view.property(scope, &metatype, DisjointMetatype) else { continue };
            for y in above_b.names().filter(|y| *y != x) {
                let types = view.types_of(scope, &Value::Symbol(y.clone()));
                if let Some((_, sibling)) = types.into_iter().find(|(other, _)| *other == metatype) {
                    return explain(x, y, vec![declaration, member, sibling]);
                }
            }
        }
    }
    None
}

fn first_monotonic(lines: &[Arc<Sentex>]) -> Option<Arc<Sentex>> {
    lines.iter().find(|line| line.strength == Strength::Monotonic).cloned()
}
