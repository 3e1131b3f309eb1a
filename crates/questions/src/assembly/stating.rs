//! A tree that fits its question, as a query.

use lectern_logic::syntax::COUNT;
use lectern_logic::{Name, Value, name};

use super::fitting::Fit;
use super::parts::{Given, Parts};
use crate::lexicon::{Lexicon, Slot};
use crate::query::{Comparison, Goal, Query, all_of};
use crate::values::{Sought, period};

const NUMBER_OF_CASES: &str = "?number";

/// Writes one tree's conditions.
struct Writer<'a> {
    fit: &'a Fit,
    parts: &'a Parts,
    lexicon: &'a Lexicon,
    variables: Vec<Name>,
}

/// Gives the query that a tree stands for.
pub fn query(fit: &Fit, parts: &Parts, lexicon: &Lexicon) -> Query {
    let mut writer = Writer { fit, parts, lexicon, variables: Vec::new() };
    for node in 0..fit.tree.nodes.len() {
        let noun = format!("?{}", writer.noun(node));
        let mut numbered =
            (1..).map(|number| if number == 1 { noun.clone() } else { format!("{noun}{number}") });
        let is_taken = |own: &String| {
            let mut earlier = writer.variables.iter().zip(0..);
            earlier.any(|(other, node)| **other == **own && writer.constant(node).is_none())
        };
        let free = numbered.find(|own| !is_taken(own)).unwrap_or_default();
        writer.variables.push(free.into());
    }
    let blank = writer.variables[0].clone();
    let goal = match (parts.sought, fit.ranked, &fit.tree.nodes[0].slot) {
        (None, ..) => Goal::Truth,
        (_, Some((node, is_greatest)), _) => {
            let by =
                if writer.is_counted(node) { NUMBER_OF_CASES.into() } else { writer.variables[node].clone() };
            Goal::Extreme { shown: vec![blank], by, is_greatest }
        }
        (_, _, Slot::Number) if parts.is_summed => Goal::Sum(blank),
        // Figures of several things are shown each beside its thing, since their total may be what is meant.
        (_, _, Slot::Number | Slot::Date | Slot::Text) if writer.constant(1).is_none() => {
            Goal::Values(vec![writer.variables[1].clone(), blank])
        }
        (Some(Sought::Count), _, Slot::Individual(_) | Slot::Unknown) => Goal::Count(blank),
        _ => Goal::Values(vec![blank]),
    };
    Query { pattern: all_of(writer.conditions(0)), goal }
}

impl Writer<'_> {
    fn noun(&self, node: usize) -> Name {
        match (&self.fit.kinds[node], &self.fit.tree.nodes[node].slot) {
            (Some((kind, _)), _) => kind.clone(),
            (_, Slot::Individual(types)) if types.len() == 1 => types[0].clone(),
            (_, Slot::Number) => "number".into(),
            (_, Slot::Date) => "date".into(),
            (_, Slot::Text) => "value".into(),
            _ if node == 0 && self.parts.sought == Some(Sought::Someone) => "who".into(),
            _ => name::THING.into(),
        }
    }

    /// Gives the tests of a node that stands for a range of values. A year has every date within it.
    fn bounds(&self, node: usize) -> Vec<(Comparison, Value)> {
        let own = &self.fit.tree.nodes[node];
        match own.given.map(|index| &self.parts.givens[index]) {
            Some(Given::Bounds(bounds)) => bounds.clone(),
            Some(Given::Value { value, .. }) if own.slot == Slot::Date && period(value).is_some() => {
                vec![(Comparison::Within, value.clone())]
            }
            _ => Vec::new(),
        }
    }

    fn constant(&self, node: usize) -> Option<Value> {
        match &self.parts.givens[self.fit.tree.nodes[node].given?] {
            Given::Individual { name, .. } => Some(Value::Symbol(name.clone())),
            Given::Value { value, .. } if self.bounds(node).is_empty() => Some(value.clone()),
            _ => None,
        }
    }

    fn term(&self, node: usize) -> Value {
        self.constant(node).unwrap_or_else(|| Value::Symbol(self.variables[node].clone()))
    }

    /// Says whether the node is ranked by how many values it takes, as in "the most services".
    fn is_counted(&self, node: usize) -> bool {
        self.fit.ranked.is_some_and(|(own, _)| own == node)
            && matches!(self.fit.tree.nodes[node].slot, Slot::Individual(_))
    }

    /// Gives the conditions on a node and on all that lies beyond it.
    fn conditions(&self, node: usize) -> Vec<Value> {
        let tree = &self.fit.tree;
        let (mut holding, mut later) = (Vec::new(), Vec::new());
        for index in tree.edges_from(node) {
            let (edge, far) = (&tree.edges[index], index + 1);
            let mut arguments = [self.term(node), self.term(far)];
            arguments.rotate_left(edge.near_side);
            let literal = Value::call(&self.lexicon.relations[edge.relation].slice.representative, arguments);
            if self.is_counted(far) {
                later.push(Value::call(COUNT, [Value::symbol(NUMBER_OF_CASES), self.term(far), literal]));
                continue;
            }
            let beyond = [vec![literal], self.conditions(far)].concat();
            if self.fit.denied == Some(index) {
                later.push(Value::call("unknown", [all_of(beyond)]));
            } else {
                holding.extend(beyond);
            }
        }
        let tests = self.bounds(node).into_iter();
        holding.extend(
            tests.map(|(comparison, bound)| Value::call(comparison.functor(), [self.term(node), bound])),
        );
        let is_unbound = node == 0 && holding.is_empty() && self.constant(0).is_none();
        let is_demanded = |kind: &Name| match &tree.nodes[node].slot {
            Slot::Individual(types) => {
                !types.is_empty() && types.iter().all(|own| self.lexicon.is_under(own, kind))
            }
            _ => false,
        };
        // A relation that must not hold demands nothing.
        let is_denied_one = tree.edges_from(node).any(|edge| self.fit.denied == Some(edge));
        let kind = match &self.fit.kinds[node] {
            Some((kind, _)) if is_unbound || is_denied_one || !is_demanded(kind) => Some(kind.clone()),
            None if is_unbound => {
                Some(self.noun(0)).filter(|noun| &**noun != "who").or(Some(name::THING.into()))
            }
            _ => None,
        };
        kind.map(|kind| Value::call(&kind, [self.term(node)]))
            .into_iter()
            .chain(holding)
            .chain(later)
            .collect()
    }
}
