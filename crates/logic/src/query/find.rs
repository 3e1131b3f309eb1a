//! Patterns with variables and conjunctions, answered from stored facts. Rules are not run.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::relation::{self, is_ground};
use crate::limits::RULE_LITERALS;
use crate::lookup::{Scope, Sentex, View};
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Value, read};

type Bindings = BTreeMap<Name, Value>;

/// Gives every answer to the pattern, in order of its values.
pub fn find(view: &View, scope: &Scope, pattern: &Pattern) -> Found {
    let mut unlike = None;
    let mut partial: BTreeMap<Bindings, Vec<Arc<Sentex>>> = BTreeMap::from([Default::default()]);
    for literal in &pattern.literals {
        let literal = view.represented(literal);
        let mut extended: BTreeMap<Bindings, Vec<Arc<Sentex>>> = BTreeMap::new();
        for (bindings, grounds) in &partial {
            let fill = |name: &Name| bindings.get(name).cloned().unwrap_or(Value::Symbol(name.clone()));
            let wanted = literal.map_symbols(&fill);
            let holding = relation::holding(view, scope, &wanted);
            if holding.is_empty() && unlike.is_none() {
                unlike = relation::unlike_values(&wanted);
            }
            for (fact, support) in holding {
                let mut bindings = bindings.clone();
                if unify(&wanted.to_value(), &fact.to_value(), &mut bindings) && view.spend(grounds.len()) {
                    extended.entry(bindings).or_default().extend(grounds.iter().cloned().chain(support));
                }
            }
        }
        partial = extended;
    }
    let answer = |(bindings, sentexes): (Bindings, Vec<Arc<Sentex>>)| Answer {
        values: pattern.variables.iter().filter_map(|variable| bindings.get(variable).cloned()).collect(),
        sentexes: view.without_twins(sentexes),
    };
    let mut answers: Vec<_> = partial.into_iter().map(answer).collect();
    answers.sort_by(|a, b| a.values.cmp(&b.values));
    Found { answers, unlike }
}

/// All that a pattern gives.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Found {
    pub answers: Vec<Answer>,
    /// The first two values that a comparison could not put in order, so that an answer was left out.
    pub unlike: Option<[Value; 2]>,
}

/// One or more literals with variables, such as `(and (person ?who) (worksFor ?who Acme))`.
#[derive(Debug, Clone)]
pub struct Pattern {
    /// The literals, in the order in which they are answered.
    literals: Vec<Literal>,
    /// The named variables, in order of first appearance.
    pub variables: Vec<Name>,
}

/// One way to give a pattern's variables values.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer {
    /// A value for each of the pattern's variables.
    pub values: Vec<Value>,
    /// The stored lines that the answer rests on.
    pub sentexes: Vec<Arc<Sentex>>,
}

impl Pattern {
    /// Reads a pattern, and refuses one with a literal that no term would pin.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        if !text.contains('(') {
            return Err(Kind::Shape.because("it goes in round brackets, as in (worksFor ?who Acme)"));
        }
        let value = read(text).map_err(|error| Kind::Shape.because(error.to_string()))?;
        let parts = match value.as_call() {
            Some(("and", parts)) if !parts.is_empty() => parts,
            _ => std::slice::from_ref(&value),
        };
        if parts.len() > RULE_LITERALS {
            return Err(Kind::TooLarge.because(format!("a pattern holds at most {RULE_LITERALS} literals")));
        }
        let mut variables = Vec::new();
        for variable in value.variables().filter(|variable| &***variable != "_") {
            if !variables.contains(variable) {
                variables.push(variable.clone());
            }
        }
        let literals = parts.iter().map(Literal::parse).collect::<Result<_, _>>()?;
        Ok(Self { literals: most_bound_first(literals)?, variables })
    }
}

/// Orders literals so that each is pinned by as many terms as can be, and tests come once they are ground.
fn most_bound_first(mut waiting: Vec<Literal>) -> Result<Vec<Literal>, Problem> {
    let mut ordered: Vec<Literal> = Vec::new();
    while let Some(first) = waiting.first() {
        let bound = |term: &Value| {
            term.variables()
                .all(|v| &**v != "_" && ordered.iter().flat_map(Literal::variables).any(|known| known == v))
        };
        let rank = |literal: &Literal| {
            let pins = literal.args.iter().filter(|term| bound(term)).count();
            let free = literal.args.len() - pins;
            let ready =
                if name::is_test(literal.head()) { free == 0 } else { pins > 0 || bound(&literal.functor) };
            ready.then_some((pins == 0, free))
        };
        let Some((_, next)) =
            waiting.iter().enumerate().filter_map(|(index, literal)| Some((rank(literal)?, index))).min()
        else {
            let message = format!(
                "{} is too open: name its predicate or an argument, and test only variables that another part binds",
                first.to_value()
            );
            return Err(Kind::NotRangeRestricted.because(message));
        };
        ordered.push(waiting.remove(next));
    }
    Ok(ordered)
}

/// Says whether the term fits the pattern, and binds the pattern's variables on the way.
fn unify(pattern: &Value, term: &Value, bindings: &mut Bindings) -> bool {
    match (pattern, term) {
        _ if is_ground(pattern) => pattern == term,
        (Value::Symbol(variable), _) => {
            &**variable == "_" || bindings.entry(variable.clone()).or_insert_with(|| term.clone()) == term
        }
        (Value::List(patterns), Value::List(terms)) => {
            patterns.len() == terms.len()
                && patterns.iter().zip(terms).all(|(pattern, term)| unify(pattern, term, bindings))
        }
        _ => false,
    }
}
