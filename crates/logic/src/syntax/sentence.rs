//! The grammar of sentences: facts and rules.

use super::Value;
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::{CoreFunctor, VariableName, limits};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sentence {
    Fact(Literal),
    Rule(Box<Rule>),
}

/// A literal with its leading `not`s cancelled in pairs.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    pub negated: bool,
    pub functor: Value,
    pub args: Vec<Value>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    pub wrappers: Wrappers,
    pub guards: Vec<Literal>,
    pub conditions: Vec<Condition>,
    pub conclusions: Vec<Conclusion>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Condition {
    pub unknown: bool,
    pub literal: Literal,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conclusion {
    Literal(Literal),
    Exists(Vec<VariableName>, Vec<Conclusion>),
    Ist(Name, Vec<Conclusion>),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Wrappers {
    pub default: bool,
    pub direction: Option<&'static str>,
}

const DEFAULT_RULE: &str = "set/defaultRule";
const DIRECTIONS: [&str; 3] = ["set/forwardRule", "set/backwardRule", "set/inertRule"];

fn is_wrapper(head: &str) -> bool {
    head == DEFAULT_RULE || DIRECTIONS.contains(&head)
}

fn malformed<T>(message: impl Into<String>) -> Result<T, Problem> {
    Err(Kind::NotWellFormed.because(message))
}

impl Wrappers {
    /// The written rule with these wrappers in place of its own.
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

impl Sentence {
    pub fn parse(value: &Value) -> Result<Self, Problem> {
        if escapes_context(value) {
            let message =
                "a line is stored in its own context; drop the `ist` and name that context in the line";
            return Err(Kind::ContextEscape.because(message));
        }
        let (mut wrappers, mut guards, mut two_directions) = (Wrappers::default(), Vec::new(), false);
        let mut body = value;
        loop {
            body = match body.as_call() {
                Some((head, [inner])) if is_wrapper(head) => {
                    match DIRECTIONS.into_iter().find(|direction| *direction == head) {
                        Some(new) => {
                            two_directions |= wrappers.direction.replace(new).is_some_and(|old| old != new)
                        }
                        None => wrappers.default = true,
                    }
                    inner
                }
                Some(("exceptWhen", [guard, inner])) => {
                    guards.extend(parse_guard(guard)?);
                    inner
                }
                _ => break,
            };
        }
        match body.as_call() {
            Some(("implies", _)) if two_directions => malformed("a rule has at most one direction; keep one"),
            Some(("implies", [antecedent, consequent])) => {
                let conditions =
                    conjuncts(antecedent)?.iter().map(parse_condition).collect::<Result<_, _>>()?;
                let rule = Rule { wrappers, guards, conditions, conclusions: parse_consequent(consequent)? };
                rule.check_size()?;
                Ok(Self::Rule(Box::new(rule)))
            }
            Some(("implies", _)) => malformed("`implies` takes two parts: (implies conditions conclusions)"),
            _ if !guards.is_empty() => malformed("`exceptWhen` guards a rule, not a fact"),
            Some(("and", _)) => {
                malformed("a line states one thing; write one line for each part of the `and`")
            }
            _ => Literal::parse(body).map(Self::Fact),
        }
    }

    pub fn as_fact(&self) -> Option<&Literal> {
        match self {
            Self::Fact(fact) => Some(fact),
            Self::Rule(_) => None,
        }
    }

    /// Every literal, guards included.
    pub fn literals(&self) -> Vec<&Literal> {
        match self {
            Self::Fact(fact) => vec![fact],
            Self::Rule(rule) => rule.literals().collect(),
        }
    }

    pub fn wrappers(&self) -> Wrappers {
        match self {
            Self::Fact(_) => Wrappers::default(),
            Self::Rule(rule) => rule.wrappers,
        }
    }
}

impl Rule {
    /// What the rule reads, each with whether it is read for its absence.
    pub fn reads(&self) -> impl Iterator<Item = (&Literal, bool)> {
        let conditions = self.conditions.iter().map(|condition| (&condition.literal, condition.unknown));
        conditions.chain(self.guards.iter().map(|guard| (guard, true)))
    }

    /// Every part of the consequent, outer first.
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

    pub fn concludes(&self) -> impl Iterator<Item = &Literal> {
        self.consequent_parts().filter_map(|part| match part {
            Conclusion::Literal(literal) => Some(literal),
            _ => None,
        })
    }

    pub fn ist_targets(&self) -> impl Iterator<Item = &Name> {
        self.consequent_parts().filter_map(|part| match part {
            Conclusion::Ist(target, _) => Some(target),
            _ => None,
        })
    }

    pub fn literals(&self) -> impl Iterator<Item = &Literal> {
        self.reads().map(|(literal, _)| literal).chain(self.concludes())
    }

    fn check_size(&self) -> Result<(), Problem> {
        let introduced = |part: &Conclusion| match part {
            Conclusion::Exists(variables, _) => variables.len(),
            _ => 0,
        };
        let variables = self.literals().flat_map(Literal::variables).count()
            + self.consequent_parts().map(introduced).sum::<usize>();
        if self.literals().count() <= limits::RULE_LITERALS && variables <= limits::RULE_VARIABLES {
            return Ok(());
        }
        Err(Kind::TooLarge.because(format!(
            "a rule holds at most {} literals and {} uses of variables; split it",
            limits::RULE_LITERALS,
            limits::RULE_VARIABLES
        )))
    }
}

impl Literal {
    pub fn new(functor: impl AsRef<str>, args: impl IntoIterator<Item = Value>) -> Self {
        Self { negated: false, functor: Value::symbol(functor), args: args.into_iter().collect() }
    }

    pub fn parse(value: &Value) -> Result<Self, Problem> {
        if let Some(("not", [inner])) = value.as_call() {
            return Self::parse(inner).map(|literal| literal.negation());
        }
        let Value::List(items) = value else {
            return malformed(format!("{value} stands where a literal such as (person Ada) belongs"));
        };
        let Some((functor, args)) = items.split_first() else {
            return malformed("() says nothing; remove it");
        };
        if let Value::List(_) = functor {
            return malformed(format!("a literal starts with a predicate or type, not with {functor}"));
        }
        check_not_frame(value)?;
        items.iter().try_for_each(check_term)?;
        Ok(Self { negated: false, functor: functor.clone(), args: args.to_vec() })
    }

    /// The functor's name, or the empty string when it is not a symbol.
    pub fn core(&self) -> Option<CoreFunctor> {
        CoreFunctor::of(self.head())
    }

    pub fn head(&self) -> &str {
        self.functor.as_symbol().map_or("", |name| name)
    }

    pub fn negation(&self) -> Self {
        Self { negated: !self.negated, ..self.clone() }
    }

    pub fn reversed(&self) -> Self {
        Self {
            negated: self.negated,
            functor: self.functor.clone(),
            args: self.args.iter().rev().cloned().collect(),
        }
    }

    pub fn symbols(&self) -> impl Iterator<Item = &Name> {
        std::iter::once(&self.functor).chain(&self.args).flat_map(Value::symbols)
    }

    pub fn variables(&self) -> impl Iterator<Item = &Name> {
        self.symbols().filter(|symbol| name::is_variable(symbol))
    }

    pub fn to_value(&self) -> Value {
        let positive = Value::List(std::iter::once(&self.functor).chain(&self.args).cloned().collect());
        if self.negated { Value::call("not", [positive]) } else { positive }
    }
}

fn escapes_context(value: &Value) -> bool {
    match value.as_call() {
        Some((head, [inner])) if head == "not" || is_wrapper(head) => escapes_context(inner),
        Some((head, _)) => head == "ist",
        None => false,
    }
}

fn check_not_frame(list: &Value) -> Result<(), Problem> {
    match list.as_call() {
        Some(("not", _)) => malformed("`not` takes exactly one literal, and cannot be an argument"),
        Some(("or", _)) => malformed("the language has no `or`; write one rule for each alternative"),
        Some((head, _)) if name::is_frame(head) => {
            malformed(format!("`{head}` has no meaning in this place"))
        }
        _ => Ok(()),
    }
}

fn check_term(term: &Value) -> Result<(), Problem> {
    match (term, term.as_call()) {
        (Value::Symbol(_) | Value::Integer(_) | Value::Float(_) | Value::String(_) | Value::Bool(_), _) => {
            Ok(())
        }
        (_, Some((_, args))) => check_not_frame(term).and_then(|()| args.iter().try_for_each(check_term)),
        _ => malformed(format!(
            "{term} cannot be a term; use a name, number, string, true, false or (function terms…)"
        )),
    }
}

fn conjuncts(value: &Value) -> Result<&[Value], Problem> {
    match value.as_call() {
        Some(("and", [])) => malformed("`and` needs at least one part"),
        Some(("and", parts)) => Ok(parts),
        _ => Ok(std::slice::from_ref(value)),
    }
}

fn parse_guard(guard: &Value) -> Result<Vec<Literal>, Problem> {
    match guard {
        Value::Vector(literals) if !literals.is_empty() => literals.iter().map(Literal::parse).collect(),
        literal => Ok(vec![Literal::parse(literal)?]),
    }
}

fn parse_condition(value: &Value) -> Result<Condition, Problem> {
    match value.as_call() {
        Some(("unknown", [inner])) => Ok(Condition { unknown: true, literal: Literal::parse(inner)? }),
        _ => Ok(Condition { unknown: false, literal: Literal::parse(value)? }),
    }
}

fn parse_consequent(value: &Value) -> Result<Vec<Conclusion>, Problem> {
    let parse = |conclusion: &Value| match conclusion.as_call() {
        Some(("exists", [variables, inner])) => {
            Ok(Conclusion::Exists(parse_variables(variables)?, parse_consequent(inner)?))
        }
        Some(("ist", [Value::Symbol(target), inner])) => {
            Ok(Conclusion::Ist(target.clone(), parse_consequent(inner)?))
        }
        _ => Literal::parse(conclusion).map(Conclusion::Literal),
    };
    conjuncts(value)?.iter().map(parse).collect()
}

fn parse_variables(value: &Value) -> Result<Vec<VariableName>, Problem> {
    let listed = match value {
        Value::List(items) if !items.is_empty() => items,
        single => std::slice::from_ref(single),
    };
    let variable = |item: &Value| item.as_symbol()?.parse().ok();
    match listed.iter().map(variable).collect() {
        Some(variables) => Ok(variables),
        None => malformed(format!("`exists` introduces ?variables, not {value}")),
    }
}
