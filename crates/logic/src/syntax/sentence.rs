//! Facts and rules, and the parts that they are made of.

use super::Value;
use crate::name::{self, Name};
use crate::{CoreFunctor, VariableName};

/// What a line says, once its grammar has been checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sentence {
    Fact(Literal),
    Rule(Box<Rule>),
}

/// A functor with its arguments, such as `(worksFor Ada Acme)`. Its leading `not`s are cancelled in pairs.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    pub negated: bool,
    pub functor: Value,
    pub args: Vec<Value>,
}

/// An `implies` sentence, with whatever was written around it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    pub wrappers: Wrappers,
    /// The literals of each `exceptWhen` around the rule.
    pub guards: Vec<Literal>,
    pub conditions: Vec<Condition>,
    pub conclusions: Vec<Conclusion>,
}

/// One part of a rule's antecedent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Condition {
    pub demand: Demand,
    pub literal: Literal,
}

/// What a condition asks of its literal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Demand {
    Holds,
    /// `(unknown L)` asks for its absence.
    Unknown,
    Count(Count),
}

/// `(agg/count ?n ?v L)` gives `?n` the number of values of `?v` for which the literal holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Count {
    pub result: Name,
    pub counted: Name,
}

/// The word that a count starts with.
pub const COUNT: &str = "agg/count";

impl Count {
    /// Gives the count of the literal, as it is written.
    pub fn around(&self, literal: &Literal) -> Value {
        Value::call(COUNT, [Value::symbol(&self.result), Value::symbol(&self.counted), literal.to_value()])
    }

    /// Says what is wrong with using the counted variable anywhere else.
    pub(crate) fn reused(&self) -> String {
        format!("{} is counted, so it has no one value; use another variable outside the count", self.counted)
    }
}

/// One part of a rule's consequent.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conclusion {
    Literal(Literal),
    /// `(exists ?y …)` introduces new things, and concludes something of them.
    Exists(Vec<VariableName>, Vec<Conclusion>),
    /// `(ist SalesContext …)` concludes something in another context.
    Ist(Name, Vec<Conclusion>),
}

/// The `set/…` words around a rule, which say whether it is a default and which way it runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Wrappers {
    pub default: bool,
    pub direction: Option<&'static str>,
}

const DEFAULT_RULE: &str = "set/defaultRule";
/// The wrappers that say which way a rule runs.
pub(crate) const DIRECTIONS: [&str; 3] = ["set/forwardRule", "set/backwardRule", INERT_RULE];
const INERT_RULE: &str = "set/inertRule";

impl Sentence {
    /// Gives the literal of a fact, or `None` for a rule.
    pub fn as_fact(&self) -> Option<&Literal> {
        match self {
            Self::Fact(fact) => Some(fact),
            Self::Rule(_) => None,
        }
    }

    /// Gives every literal of the sentence, guards included.
    pub fn literals(&self) -> Vec<&Literal> {
        match self {
            Self::Fact(fact) => vec![fact],
            Self::Rule(rule) => rule.literals().collect(),
        }
    }

    /// Says whether it is a fact about the world. Rules and declarations hold at every date.
    pub fn can_have_a_period(&self) -> bool {
        self.as_fact().is_some_and(|fact| {
            let is_of_a_term = matches!(&fact.args[..], [only] if only.is_symbol(|own| name::is_common(own) || name::is_context(own)));
            fact.core().is_none() && !name::is_annotation(fact.head()) && !is_of_a_term
        })
    }

    /// Gives a rule's wrappers. A fact has none.
    pub fn wrappers(&self) -> Wrappers {
        match self {
            Self::Fact(_) => Wrappers::default(),
            Self::Rule(rule) => rule.wrappers,
        }
    }
}

impl Rule {
    /// Gives the literals of the conditions and guards, each with whether it is read for its absence or its count.
    pub fn reads(&self) -> impl Iterator<Item = (&Literal, bool)> {
        let conditions =
            self.conditions.iter().map(|condition| (&condition.literal, condition.demand != Demand::Holds));
        conditions.chain(self.guards.iter().map(|guard| (guard, true)))
    }

    /// Gives every part of the consequent, outer first.
    pub fn consequent_parts(&self) -> impl Iterator<Item = &Conclusion> {
        let mut pending: Vec<_> = self.conclusions.iter().rev().collect();
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            if let Conclusion::Exists(_, inner) | Conclusion::Ist(_, inner) = next {
                pending.extend(inner.iter().rev());
            }
            Some(next)
        })
    }

    /// Gives the literals of the consequent, however deeply they are nested.
    pub fn concludes(&self) -> impl Iterator<Item = &Literal> {
        self.consequent_parts().filter_map(|part| match part {
            Conclusion::Literal(literal) => Some(literal),
            _ => None,
        })
    }

    /// Gives the literals that the rule reads, and then those that it concludes.
    pub fn literals(&self) -> impl Iterator<Item = &Literal> {
        self.reads().map(|(literal, _)| literal).chain(self.concludes())
    }
}

impl Literal {
    /// Makes a literal that is not negated.
    pub fn new(functor: impl AsRef<str>, args: impl IntoIterator<Item = Value>) -> Self {
        Self { negated: false, functor: Value::symbol(functor), args: args.into_iter().collect() }
    }

    /// Gives the built-in relation that the functor names, if it names one.
    pub fn core(&self) -> Option<CoreFunctor> {
        CoreFunctor::of(self.head())
    }

    /// Gives the functor's name, or the empty string when it is not a symbol.
    pub fn head(&self) -> &str {
        self.functor.as_symbol().map_or("", |name| name)
    }

    /// Gives the literal that says the opposite.
    pub fn negation(&self) -> Self {
        Self { negated: !self.negated, ..self.clone() }
    }

    /// Gives the literal with its arguments in the reverse order.
    pub fn reversed(&self) -> Self {
        self.recast(self.functor.clone(), true)
    }

    /// Gives the literal under another functor, with its arguments reversed if that is asked for.
    pub(crate) fn recast(&self, functor: Value, is_reversed: bool) -> Self {
        let mut args = self.args.clone();
        if is_reversed {
            args.reverse();
        }
        Self { negated: self.negated, functor, args }
    }

    /// Gives a copy with every symbol replaced, in the arguments and in the functor.
    pub fn map_symbols(&self, replace: &impl Fn(&Name) -> Value) -> Self {
        let args = self.args.iter().map(|term| term.map_symbols(replace)).collect();
        Self { negated: self.negated, functor: self.functor.map_symbols(replace), args }
    }

    /// Gives the arity that this fact declares for its first argument, if it declares one.
    pub(crate) fn declared_arity(&self) -> Option<usize> {
        match (self.core()?, self.args.as_slice()) {
            (CoreFunctor::Arity, [_, count]) => count.as_count(),
            (functor, [_]) => functor.declared_arity(),
            _ => None,
        }
    }

    /// Says whether this fact neither gives a term a type nor declares anything. The lines that such a fact bears
    /// on are known without reading anything that its own check does not.
    pub(crate) fn is_plain(&self) -> bool {
        self.negated || (self.args.len() != 1 && !name::is_vocabulary(self.head()))
    }

    /// Gives every symbol in the functor and the arguments, from left to right.
    pub fn symbols(&self) -> impl Iterator<Item = &Name> {
        std::iter::once(&self.functor).chain(&self.args).flat_map(Value::symbols)
    }

    /// Gives every occurrence of a variable, from left to right.
    pub fn variables(&self) -> impl Iterator<Item = &Name> {
        self.symbols().filter(|symbol| name::is_variable(symbol))
    }

    /// Gives the literal as it would be written, inside `not` if it is negated.
    pub fn to_value(&self) -> Value {
        let positive = Value::List(std::iter::once(&self.functor).chain(&self.args).cloned().collect());
        if self.negated { Value::call("not", [positive]) } else { positive }
    }
}

impl Wrappers {
    /// Says whether the rule is kept only as a record, and never runs.
    pub fn is_inert(self) -> bool {
        self.direction == Some(INERT_RULE)
    }

    /// Gives the written rule with these wrappers in place of its own.
    pub fn rewrap(self, rule: &Value) -> Value {
        fn bare(rule: &Value) -> Value {
            match rule.as_call() {
                Some((head, [inner])) if is_wrapper(head) => bare(inner),
                Some(("exceptWhen", [guard, inner])) => {
                    Value::call("exceptWhen", [guard.clone(), bare(inner)])
                }
                _ => rule.clone(),
            }
        }
        let heads = self.direction.into_iter().chain(self.default.then_some(DEFAULT_RULE));
        heads.fold(bare(rule), |inner, head| Value::call(head, [inner]))
    }
}

/// Says whether the word is one that may be wrapped around a rule.
pub(crate) fn is_wrapper(head: &str) -> bool {
    head == DEFAULT_RULE || DIRECTIONS.contains(&head)
}
