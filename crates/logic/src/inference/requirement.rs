//! What the conditions of a rule and the parts of a pattern have in common.

use crate::name::{self, Name};
use crate::syntax::{Count, Demand, Literal, Rule, Value};

/// One thing that must be so.
#[derive(Debug, Clone)]
pub enum Requirement {
    /// The literal holds, or the test passes.
    Holds(Literal),
    /// Links of a transitive relation lead from the literal's first argument to its second, even if it is barred.
    Chain(Literal),
    /// None of these conjunctions can be met.
    Absent(Vec<Vec<Requirement>>),
    /// The literal holds for so many values.
    Count(Count, Literal),
}

impl Requirement {
    /// Gives a rule's conditions, and its guards as one more.
    pub fn of_rule(rule: &Rule) -> Vec<Self> {
        let mut requirements = Vec::new();
        for condition in &rule.conditions {
            let literal = condition.literal.clone();
            requirements.push(match &condition.demand {
                Demand::Holds => Self::Holds(literal),
                Demand::Unknown => Self::Absent(vec![vec![Self::Holds(literal)]]),
                Demand::Count(count) => Self::Count(count.clone(), literal),
            });
        }
        if !rule.guards.is_empty() {
            requirements.push(Self::Absent(vec![rule.guards.iter().cloned().map(Self::Holds).collect()]));
        }
        requirements
    }

    /// Gives the named variables to which it gives values.
    pub fn binds(&self) -> Vec<&Name> {
        match self {
            Self::Holds(literal) | Self::Chain(literal) if !name::is_test(literal.head()) => {
                literal.variables().filter(|variable| name::is_named_variable(variable)).collect()
            }
            Self::Count(count, _) => vec![&count.result],
            _ => Vec::new(),
        }
    }

    /// Gives its predicate, if that is a variable that none of these requirements has as an argument.
    pub fn open_predicate(&self, among: &[Self]) -> Option<&Name> {
        let Self::Holds(Literal { functor, .. }) = self else { return None };
        let has_it = |other: &Self| matches!(other, Self::Holds(literal) if !name::is_test(literal.head()) && literal.args.contains(functor));
        functor.as_symbol().filter(|own| name::is_variable(own) && !among.iter().any(has_it))
    }

    /// Gives every literal in it, however deep.
    pub fn literals(&self) -> Vec<&Literal> {
        match self {
            Self::Holds(literal) | Self::Chain(literal) | Self::Count(_, literal) => vec![literal],
            Self::Absent(alternatives) => alternatives.iter().flatten().flat_map(Self::literals).collect(),
        }
    }

    /// Gives it with each of its literals changed.
    pub fn map(&self, change: &impl Fn(&Literal) -> Literal) -> Self {
        match self {
            Self::Holds(literal) => Self::Holds(change(literal)),
            Self::Chain(literal) => Self::Chain(change(literal)),
            Self::Count(count, literal) => Self::Count(count.clone(), change(literal)),
            Self::Absent(alternatives) => {
                let changed = |parts: &Vec<Self>| parts.iter().map(|part| part.map(change)).collect();
                Self::Absent(alternatives.iter().map(changed).collect())
            }
        }
    }

    /// Gives it as a pattern would write it.
    pub fn to_value(&self) -> Value {
        match self {
            Self::Holds(literal) | Self::Chain(literal) => literal.to_value(),
            Self::Absent(alternatives) => {
                let conjunction =
                    |parts: &Vec<Self>| joined("and", parts.iter().map(Self::to_value).collect());
                Value::call("unknown", [joined("or", alternatives.iter().map(conjunction).collect())])
            }
            Self::Count(count, literal) => count.around(literal),
        }
    }
}

fn joined(word: &str, mut parts: Vec<Value>) -> Value {
    if parts.len() == 1 { parts.remove(0) } else { Value::call(word, parts) }
}
