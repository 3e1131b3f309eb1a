//! The facts that hold for one literal, through `genl`, merges, and symmetric, inverse and transitive declarations.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::sync::Arc;

use crate::CoreFunctor::{
    self, Different, Equals, Genl, GenlContext, GreaterThan, LessThan, SameAs, Transitive,
};
use crate::lookup::{Key, Probe, Scope, Sentex, View};
use crate::measures::compare;
use crate::name::{self, Name};
use crate::relatives::{self, Relative, Towards};
use crate::syntax::{Literal, Value};

/// A fact that holds, and the stored lines that it follows from.
type Holding = (Literal, Vec<Arc<Sentex>>);

/// Gives at least every fact that matches `wanted`, whose names must be representatives.
pub fn holding(view: &View, scope: &Scope, wanted: &Literal) -> Vec<Holding> {
    let relation = Relation { view, scope };
    let Some(functor) = wanted.functor.as_symbol().filter(|functor| !name::is_variable(functor)) else {
        return relation.under_any_functor(wanted);
    };
    let tested = match wanted.core() {
        Some(Different) => Some(wanted.args.iter().collect::<HashSet<_>>().len() == wanted.args.len()),
        _ => are_in_order(wanted),
    };
    if let (Some(SameAs | Equals), [Value::Symbol(a), Value::Symbol(b)], false) =
        (wanted.core(), wanted.args.as_slice(), wanted.negated)
        && !name::is_variable(a)
        && view.group(a).names.contains(b)
    {
        return vec![(wanted.clone(), view.group(a).merges.clone())];
    }
    if let Some(truth) = tested {
        return if truth == wanted.negated { Vec::new() } else { vec![(wanted.clone(), Vec::new())] };
    }
    // A term has few types, while a type may have very many subtypes.
    if let ([term], false) = (wanted.args.as_slice(), wanted.negated)
        && is_ground(term)
    {
        let types =
            view.types_of(scope, term).into_iter().filter(|(kind, _)| view.up(scope, kind).holds(functor));
        return types.map(|(_, line)| (wanted.clone(), vec![line])).collect();
    }
    let sources = relation.sources(functor, wanted);
    let mut found = relation.stored(&sources, wanted);
    if !found.is_empty() && wanted.args.iter().all(is_ground) {
        return found;
    }
    let stated: HashSet<_> = found.iter().map(|(fact, _)| fact.clone()).collect();
    for (predicate, swapped) in
        sources.iter().filter(|(predicate, _)| relation.is_transitive(predicate, wanted))
    {
        let oriented = wanted.recast(Value::Symbol(predicate.clone()), *swapped);
        for (fact, path) in relation.closure(predicate, &oriented) {
            let fact = fact.recast(wanted.functor.clone(), *swapped);
            if !stated.contains(&fact) {
                found.push((fact, path));
            }
        }
    }
    found
}

/// Says whether the term holds no variable.
pub fn is_ground(term: &Value) -> bool {
    term.variables().next().is_none()
}

/// Gives the values that a comparison cannot put in order, if it has any.
pub fn unlike_values(test: &Literal) -> Option<[Value; 2]> {
    let pairs = if matches!(test.core(), Some(LessThan | GreaterThan)) { &test.args[..] } else { &[] };
    let pair = pairs.windows(2).find(|pair| compare(&pair[0], &pair[1]).is_none())?;
    Some([pair[0].clone(), pair[1].clone()])
}

/// Works out a comparison, leaving its sign aside. It gives `None` for any other fact, and for unlike values.
fn are_in_order(test: &Literal) -> Option<bool> {
    let wanted = match test.core() {
        Some(LessThan) => Ordering::Less,
        Some(GreaterThan) => Ordering::Greater,
        _ => return None,
    };
    let orders: Vec<_> =
        test.args.windows(2).map(|pair| compare(&pair[0], &pair[1])).collect::<Option<_>>()?;
    Some(orders.iter().all(|order| *order == wanted))
}

struct Relation<'a> {
    view: &'a View<'a>,
    scope: &'a Scope,
}

impl Relation<'_> {
    /// Gives the facts that share a ground argument with `wanted`, whose functor is a variable.
    fn under_any_functor(&self, wanted: &Literal) -> Vec<Holding> {
        let Some(index) = wanted.args.iter().position(is_ground) else { return Vec::new() };
        let indexes = if wanted.args.len() == 2 { vec![0, 1] } else { vec![index] };
        let mut found = Vec::new();
        for term in self.view.spellings(&wanted.args[index]) {
            for line in indexes.iter().flat_map(|&index| self.view.all(&Key::argument(&term, index))) {
                if let Some(fact) = line.sentence.as_fact()
                    && self.scope.sees(&line)
                {
                    let fact = self.view.represented(fact);
                    if self.view.is_unordered(&fact) {
                        found.push((fact.reversed(), vec![line.clone()]));
                    }
                    found.push((fact, vec![line.clone()]));
                }
            }
        }
        found
    }

    /// Gives the functors whose stored facts can answer `wanted`.
    fn sources(&self, functor: &Name, wanted: &Literal) -> BTreeSet<Relative> {
        // What is denied of a predicate is denied of those under it, so a negation looks upward.
        let towards = if wanted.negated { Towards::Wider } else { Towards::Narrower };
        relatives::of(self.view, self.scope, functor, towards, wanted.args.len() == 2)
    }

    /// Gives the sources' stored facts, restated with the functor of `wanted`.
    fn stored(&self, sources: &BTreeSet<Relative>, wanted: &Literal) -> Vec<Holding> {
        let mut found = Vec::new();
        for (predicate, swapped) in sources {
            let pattern = wanted.recast(Value::Symbol(predicate.clone()), *swapped);
            let lines = match pattern.args.iter().position(is_ground) {
                _ if pattern.args.iter().all(is_ground) => self.view.stating(self.scope, &pattern),
                Some(index) => self.view.sharing_argument(self.scope, &pattern, index),
                None => {
                    let names = self.view.names_of(&pattern.functor);
                    let keys = names.iter().map(|name| Key::functor(name, wanted.negated));
                    keys.flat_map(|key| self.view.first_seen(&key, self.scope, Probe::EVERYTHING)).collect()
                }
            };
            for line in lines {
                if let Some(fact) = line.sentence.as_fact()
                    && fact.args.len() == wanted.args.len()
                {
                    let fact = self.view.represented(fact).recast(wanted.functor.clone(), *swapped);
                    found.push((fact, vec![line.clone()]));
                }
            }
        }
        found
    }

    fn is_transitive(&self, predicate: &Name, wanted: &Literal) -> bool {
        !wanted.negated
            && wanted.args.len() == 2
            && (matches!(CoreFunctor::of(predicate), Some(Genl | GenlContext))
                || self.view.property(self.scope, predicate, Transitive).is_some())
    }

    /// Gives the facts that link the two ends of the predicate's chains, each with a shortest chain.
    fn closure(&self, predicate: &Name, wanted: &Literal) -> Vec<Holding> {
        let sources = self.sources(predicate, wanted);
        let backward = !is_ground(&wanted.args[0]) && is_ground(&wanted.args[1]);
        let (near, far) = if backward { (1, 0) } else { (0, 1) };
        let link = |from: &Value, to: &Value| {
            let ends = if backward { [to.clone(), from.clone()] } else { [from.clone(), to.clone()] };
            Literal::new(predicate, ends)
        };
        let anything = Value::symbol("_");
        let starts: BTreeSet<Value> = if is_ground(&wanted.args[near]) {
            BTreeSet::from([wanted.args[near].clone()])
        } else {
            let links = self.stored(&sources, &link(&anything, &anything));
            links.iter().map(|(fact, _)| fact.args[0].clone()).collect()
        };
        let target = &wanted.args[far];
        let has_target = is_ground(target);
        let mut found = Vec::new();
        for start in starts {
            // Each end that is reached, with the term before it and the lines that lead from that.
            let mut reached: BTreeMap<Value, (Value, Vec<Arc<Sentex>>)> = BTreeMap::new();
            let mut pending = VecDeque::from([start.clone()]);
            while let Some(current) = pending.pop_front() {
                if has_target && reached.contains_key(target) {
                    break;
                }
                let mut steps = self.stored(&sources, &link(&current, &anything));
                steps.sort_by(|(a, _), (b, _)| a.cmp(b));
                for (fact, step) in steps {
                    reached.entry(fact.args[far].clone()).or_insert_with_key(|next| {
                        pending.push_back(next.clone());
                        (current.clone(), step)
                    });
                }
            }
            // An attempt that still lacks lines is thrown away, and its chains would be most of its cost.
            for end in reached.keys().filter(|end| self.view.is_complete() && (!has_target || *end == target))
            {
                let back = std::iter::successors(reached.get(end), |(before, _)| {
                    if *before == start { None } else { reached.get(before) }
                });
                let path: Vec<_> = back.flat_map(|(_, step)| step.iter().cloned()).collect();
                if self.view.spend(path.len()) {
                    found.push((link(&start, end), path));
                }
            }
        }
        found
    }
}
