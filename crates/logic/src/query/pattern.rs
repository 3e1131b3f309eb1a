//! Reading a pattern: literals with variables, joined by `and`, `or`, `unknown` and `agg/count`.

use std::collections::BTreeSet;

use crate::inference::Requirement;
use crate::limits::{PATTERN_ALTERNATIVES, RULE_LITERALS};
use crate::lookup::View;
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::syntax::{COUNT, Count, Literal, Value, read};

/// An `unknown` is copied whole into each combination around it, so the copies' literals are counted too.
const MULTIPLIED_LITERALS: usize = PATTERN_ALTERNATIVES * RULE_LITERALS;

type Alternatives = Vec<Vec<Requirement>>;

/// What a query asks, such as `(and (person ?who) (worksFor ?who Acme))`.
#[derive(Debug, Clone)]
pub struct Pattern {
    /// The conjunctions that are left once every `or` has been multiplied out. Any one of them gives answers.
    pub(crate) alternatives: Alternatives,
    /// The named variables that every answer gives a value, in order of first appearance.
    pub variables: Vec<Name>,
}

impl Pattern {
    /// Reads a pattern, and refuses one with a literal that no term would pin.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let value = read_bracketed(text, "(worksFor ?who Acme)")?;
        if literal_count(&value) > RULE_LITERALS {
            return Err(Kind::TooLarge.because(format!("a pattern holds at most {RULE_LITERALS} literals")));
        }
        let alternatives = alternatives(&value)?;
        for requirements in &alternatives {
            check_solvable(requirements, &[])?;
        }
        let mut variables = Vec::new();
        for variable in value.variables() {
            let binds = |all: &Vec<Requirement>| all.iter().any(|own| own.binds().contains(&variable));
            if alternatives.iter().all(binds) && !variables.contains(variable) {
                variables.push(variable.clone());
            }
        }
        Ok(Self { alternatives, variables })
    }

    /// Makes the pattern of one literal that has no variables.
    pub fn of(literal: Literal) -> Self {
        Self::all_of(vec![Requirement::Holds(literal)])
    }

    /// Makes the pattern of a conjunction. Its variables are in order of name.
    pub(crate) fn all_of(requirements: Vec<Requirement>) -> Self {
        let variables = BTreeSet::from_iter(requirements.iter().flat_map(Requirement::binds).cloned());
        Self { alternatives: vec![requirements], variables: variables.into_iter().collect() }
    }

    /// Gives the literal with an answer's values in place of the pattern's variables.
    pub(crate) fn filled(&self, literal: &Literal, values: &[Value]) -> Literal {
        let value =
            |symbol: &Name| self.variables.iter().position(|own| own == symbol).map(|at| values[at].clone());
        literal.map_symbols(&|symbol| value(symbol).unwrap_or_else(|| Value::Symbol(symbol.clone())))
    }

    /// Gives every literal in it, however deep.
    pub(crate) fn literals(&self) -> impl Iterator<Item = &Literal> {
        self.alternatives.iter().flatten().flat_map(Requirement::literals)
    }

    /// Says whether it only joins facts, so that it has no answer if any of its names is unknown.
    pub fn only_joins_facts(&self) -> bool {
        let is_a_fact = |own: &Requirement| matches!(own, Requirement::Holds(literal) if !name::is_structural(literal.head()));
        matches!(&self.alternatives[..], [only] if only.iter().all(is_a_fact))
    }

    /// Says whether some predicate in it is a variable for which no rule is run.
    pub fn has_open_predicate(&self) -> bool {
        self.alternatives.iter().any(|all| all.iter().any(|own| own.open_predicate(all).is_some()))
    }

    /// Gives a literal in which the variable stands beside one that answers do not show. Several of its facts may
    /// then be one answer.
    pub(super) fn hiding_cases_of(&self, variable: &Name) -> Option<&Literal> {
        let mut facts = self.alternatives.iter().flatten().filter_map(|requirement| match requirement {
            Requirement::Holds(literal) if requirement.binds().contains(&variable) => Some(literal),
            _ => None,
        });
        facts.find(|literal| literal.variables().any(|own| !self.variables.contains(own)))
    }

    /// Gives those of its names that no stored line has, in any context.
    pub fn unknown_names(&self, view: &View) -> Vec<Name> {
        let mut unknown = Vec::new();
        for symbol in self.literals().flat_map(Literal::symbols) {
            let is_built_in = name::is_variable(symbol) || name::is_structural(symbol);
            if !is_built_in && !view.mentions(symbol) && !unknown.contains(symbol) {
                unknown.push(symbol.clone());
            }
        }
        unknown
    }
}

/// Reads one literal that has no variables.
pub fn parse_claim(text: &str) -> Result<Literal, Problem> {
    let literal = Literal::parse(&read_bracketed(text, "(worksFor Ada Acme)")?)?;
    if let Some(variable) = literal.variables().next() {
        let message = format!("it holds the variable {variable}; find its values first, and then name one");
        return Err(Kind::NotGround.because(message));
    }
    Ok(literal)
}

fn read_bracketed(text: &str, example: &str) -> Result<Value, Problem> {
    if !text.contains('(') {
        return Err(Kind::Shape.because(format!("it goes in round brackets, as in {example}")));
    }
    read(text).map_err(|error| Kind::Shape.because(error.to_string()))
}

fn literal_count(value: &Value) -> usize {
    match value.as_call() {
        Some(("and" | "or" | "unknown", parts)) => parts.iter().map(literal_count).sum(),
        _ => 1,
    }
}

fn alternatives(value: &Value) -> Result<Alternatives, Problem> {
    let mut found = Vec::new();
    match value.as_call() {
        Some((word @ ("and" | "or"), [])) => {
            return Err(Kind::NotWellFormed.because(format!("`{word}` needs at least one part")));
        }
        Some(("or", parts)) => {
            for part in parts {
                found.extend(alternatives(part)?);
            }
        }
        Some(("and", parts)) => {
            found.push(Vec::new());
            for part in parts {
                let choices = alternatives(part)?;
                let literals = size(&found) * choices.len() + found.len() * size(&choices);
                if found.len() * choices.len() > PATTERN_ALTERNATIVES || literals > MULTIPLIED_LITERALS {
                    return Err(too_many_combinations());
                }
                let extend =
                    |earlier: &Vec<_>| Vec::from_iter(choices.iter().map(|own| [&earlier[..], own].concat()));
                found = found.iter().flat_map(extend).collect();
            }
        }
        Some(("unknown", [inner])) => found.push(vec![Requirement::Absent(alternatives(inner)?)]),
        Some((COUNT, parts)) => {
            let (count, literal) = Count::parse(parts)?;
            found.push(vec![Requirement::Count(count, literal)]);
        }
        _ => found.push(vec![Requirement::Holds(Literal::parse(value)?)]),
    }
    if found.len() > PATTERN_ALTERNATIVES { Err(too_many_combinations()) } else { Ok(found) }
}

fn size(alternatives: &Alternatives) -> usize {
    alternatives.iter().flatten().map(|requirement| requirement.literals().len()).sum()
}

fn too_many_combinations() -> Problem {
    Kind::TooLarge
        .because(format!("its `or`s give over {PATTERN_ALTERNATIVES} combinations or {MULTIPLIED_LITERALS} literals; ask for some at a time"))
}

/// Checks that the requirements can be taken in some order in which a term pins each, and tests have their values.
fn check_solvable(requirements: &[Requirement], given: &[&Name]) -> Result<(), Problem> {
    let everything =
        Vec::from_iter(given.iter().copied().chain(requirements.iter().flat_map(Requirement::binds)));
    let mut bound = given.to_vec();
    let mut waiting = Vec::from_iter(requirements);
    while let Some(first) = waiting.first() {
        let is_bound = |term: &Value| term.variables().all(|variable| bound.contains(&variable));
        let is_pinned = |literal: &Literal| is_bound(&literal.functor) || literal.args.iter().any(is_bound);
        let is_ready = |requirement: &&Requirement| match requirement {
            Requirement::Holds(literal) if name::is_test(literal.head()) => literal.args.iter().all(is_bound),
            Requirement::Holds(literal) | Requirement::Chain(literal) => is_pinned(literal),
            Requirement::Count(_, literal) => {
                is_pinned(literal)
                    && literal.variables().all(|own| bound.contains(&own) || !everything.contains(&own))
            }
            Requirement::Absent(_) => true,
        };
        let Some(next) = waiting.iter().position(is_ready) else {
            let message = format!(
                "{} is too open: name its predicate or an argument, and test only variables that another part binds",
                first.to_value()
            );
            return Err(Kind::NotRangeRestricted.because(message));
        };
        bound.extend(waiting.remove(next).binds());
    }
    for requirement in requirements {
        match requirement {
            Requirement::Absent(inner) => {
                inner.iter().try_for_each(|own| check_solvable(own, &everything))?
            }
            Requirement::Count(count, _) if everything.contains(&&count.counted) => {
                return Err(Kind::NotRangeRestricted.because(count.reused()));
            }
            _ => {}
        }
    }
    Ok(())
}
