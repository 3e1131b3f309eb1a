//! Rules, patterns and `transitive`, in the one form that the engine runs.

use std::sync::Arc;

use super::Requirement;
use super::engine::Inference;
use super::source::{Attempt, all};
use super::tables::{Reach, ScopeId};
use super::terms::{Atom, Slot, Term};
use crate::lookup::{Fetched, Sentex};
use crate::name::{self, Name};
use crate::syntax::{Literal, Value};

/// An index into the clauses of an inference.
pub type ClauseId = usize;

/// A literal that follows once some conditions are met.
pub struct Clause {
    pub head: Atom,
    /// In order of their text, so that the order in which they were written never matters.
    pub conditions: Vec<Condition>,
    /// The name of each variable, by its index.
    pub variables: Vec<Name>,
    pub purpose: Purpose,
    /// Where the conditions are solved, if that is not the goal's own scope.
    pub scope: Option<ScopeId>,
}

/// What a clause was made from.
#[derive(Clone)]
pub enum Purpose {
    Rule(Arc<Sentex>),
    Pattern,
    /// A chain of one link, or a shorter chain and one more link. Its conditions are solved in their order.
    Lengthening,
    /// The ends of a chain, as a literal that may be barred.
    Ends,
}

/// One condition of a clause.
pub struct Condition {
    pub check: Check,
    pub atom: Atom,
    /// The variables that must have values before it is solved.
    pub needs: Vec<usize>,
    pub written: Value,
}

/// What a condition asks of its atom.
#[derive(Clone, Copy)]
pub enum Check {
    Holds(Reach),
    Test,
    /// The pattern with this index has no answer.
    Absent(usize),
    /// The variable `result` is the number of values of `counted`.
    Count {
        result: usize,
        counted: usize,
        reach: Reach,
    },
}

/// What a clause inside an `unknown` gets from the one around it.
#[derive(Default)]
pub struct Given {
    /// The variables that are bound before it starts.
    variables: Vec<Name>,
    /// The variables that stand for a predicate, and match stored facts alone.
    open_predicates: Vec<Name>,
}

impl Clause {
    /// Gives the stored rule that it was made from, if there is one.
    pub fn rule(&self) -> Option<&Arc<Sentex>> {
        match &self.purpose {
            Purpose::Rule(line) => Some(line),
            _ => None,
        }
    }

    /// Says whether it is a default rule.
    pub fn is_default(&self) -> bool {
        self.rule().is_some_and(|line| line.sentence.wrappers().default)
    }

    /// Says whether it assumes nothing: it is no default, and rests on no absence and no count.
    pub fn is_plain(&self) -> bool {
        !self.is_default()
            && self.conditions.iter().all(|own| matches!(own.check, Check::Holds(_) | Check::Test))
    }
}

impl Inference {
    /// Fetches the merges of the literals' names, which making a clause of them will need.
    pub(super) fn prepare<'l>(
        &mut self,
        fetched: &Fetched,
        literals: impl IntoIterator<Item = &'l Literal>,
    ) -> Attempt<()> {
        let names = literals.into_iter().flat_map(Literal::symbols).filter(|own| !name::is_variable(own));
        all(names.map(|name| self.source.group(fetched, name))).map(drop)
    }

    /// Makes a pattern of the alternatives, whose answers are the values of `shown`.
    pub(super) fn add_pattern(
        &mut self,
        fetched: &Fetched,
        alternatives: &[Vec<Requirement>],
        shown: &[Name],
        given: &Given,
    ) -> Attempt<usize> {
        let head = pattern_head(shown);
        let clauses = alternatives.iter().map(|requirements| {
            let clause = self.clause(fetched, &head, requirements, given)?;
            Ok(self.add_clause(clause))
        });
        let clauses = all(clauses)?;
        self.patterns.push(clauses);
        Ok(self.patterns.len() - 1)
    }

    /// Keeps a clause, and gives its index.
    pub(super) fn add_clause(&mut self, clause: Clause) -> ClauseId {
        self.clauses.push(Arc::new(clause));
        self.clause_work.push(0);
        self.clauses.len() - 1
    }

    /// Makes a clause, as for a pattern.
    pub(super) fn clause(
        &mut self,
        fetched: &Fetched,
        head: &Literal,
        requirements: &[Requirement],
        given: &Given,
    ) -> Attempt<Clause> {
        let mut sorted = Vec::from_iter(requirements.iter().map(|own| (own.to_value(), own)));
        sorted.sort_by(|(a, _), (b, _)| a.cmp(b));
        let bound =
            Vec::from_iter(given.variables.iter().chain(requirements.iter().flat_map(Requirement::binds)));
        let own_open = requirements.iter().filter_map(|own| own.open_predicate(requirements));
        let own_open = own_open.filter(|variable| !given.variables.contains(variable));
        let open_predicates = Vec::from_iter(own_open.chain(&given.open_predicates).cloned());
        let reach_of = |literal: &Literal| {
            let is_open = literal.functor.as_symbol().is_some_and(|own| open_predicates.contains(own));
            if is_open { Reach::Stated } else { Reach::Whole }
        };
        let mut variables = Vec::new();
        let mut conditions = Vec::new();
        for (written, requirement) in sorted {
            let mut shared =
                Vec::from_iter(requirement.literals().into_iter().flat_map(Literal::variables).cloned());
            shared.retain(|variable| bound.contains(&variable));
            shared.sort();
            shared.dedup();
            let (check, literal) = match requirement {
                Requirement::Holds(literal) if name::is_test(literal.head()) => {
                    (Check::Test, literal.clone())
                }
                Requirement::Holds(literal) => {
                    shared.clear();
                    (Check::Holds(reach_of(literal)), literal.clone())
                }
                Requirement::Chain(literal) => {
                    shared.clear();
                    (Check::Holds(Reach::Chain), literal.clone())
                }
                Requirement::Absent(alternatives) => {
                    let given = Given { variables: shared.clone(), open_predicates: open_predicates.clone() };
                    (
                        Check::Absent(self.add_pattern(fetched, alternatives, &shared, &given)?),
                        pattern_head(&shared),
                    )
                }
                Requirement::Count(count, literal) => {
                    let result = index_of(&count.result, &mut variables);
                    let counted = index_of(&count.counted, &mut variables);
                    (Check::Count { result, counted, reach: reach_of(literal) }, literal.clone())
                }
            };
            let needs = shared.iter().map(|variable| index_of(variable, &mut variables)).collect();
            conditions.push(Condition {
                check,
                atom: self.atom(fetched, &literal, &mut variables)?,
                needs,
                written,
            });
        }
        let head = self.atom(fetched, head, &mut variables)?;
        Ok(Clause { head, conditions, variables, purpose: Purpose::Pattern, scope: None })
    }

    fn atom(&mut self, fetched: &Fetched, literal: &Literal, variables: &mut Vec<Name>) -> Attempt<Atom> {
        let places = self.places_of(fetched, literal)?;
        Ok(Atom {
            negated: literal.negated,
            slots: places.iter().map(|own| self.slot(own, variables)).collect(),
        })
    }

    /// Gives a literal's functor and arguments, with representatives in place. A merge is left as it is written.
    pub(super) fn places_of(&mut self, fetched: &Fetched, literal: &Literal) -> Attempt<Vec<Value>> {
        let places = std::iter::once(&literal.functor).chain(&literal.args);
        if name::is_merge(literal.head()) {
            return Ok(places.cloned().collect());
        }
        all(places.map(|place| self.source.represented(fetched, place)))
    }

    fn slot(&mut self, value: &Value, variables: &mut Vec<Name>) -> Slot {
        match value {
            _ if value.variables().next().is_none() => Slot::Fixed(self.terms.intern(value)),
            Value::List(items) => Slot::Nested(items.iter().map(|item| self.slot(item, variables)).collect()),
            Value::Symbol(variable) => Slot::Variable(index_of(variable, variables)),
            other => Slot::Fixed(self.terms.intern(other)),
        }
    }

    /// Makes a clause that concludes the functor of variables 0 and 1, from the functor of these pairs of variables.
    pub(super) fn add_chain_clause(
        &mut self,
        functor: Term,
        purpose: Purpose,
        parts: &[(Reach, [usize; 2])],
    ) -> ClauseId {
        let atom = |[from, to]: [usize; 2]| Atom {
            negated: false,
            slots: vec![Slot::Fixed(functor), Slot::Variable(from), Slot::Variable(to)],
        };
        let condition = |(reach, ends): &(Reach, [usize; 2])| Condition {
            check: Check::Holds(*reach),
            atom: atom(*ends),
            needs: Vec::new(),
            written: Value::Nil,
        };
        let variables = ["?from", "?to", "?between"].map(Name::from).into();
        let conditions = parts.iter().map(condition).collect();
        self.add_clause(Clause { head: atom([0, 1]), conditions, variables, purpose, scope: None })
    }
}

/// Gives a literal that only carries these variables. Its functor is no name, so nothing stored can match it.
fn pattern_head(variables: &[Name]) -> Literal {
    Literal {
        negated: false,
        functor: Value::Nil,
        args: variables.iter().cloned().map(Value::Symbol).collect(),
    }
}

/// Gives a variable's index, and makes one if it has none. Each `_` gets its own.
fn index_of(variable: &Name, variables: &mut Vec<Name>) -> usize {
    if name::is_named_variable(variable)
        && let Some(index) = variables.iter().position(|known| known == variable)
    {
        return index;
    }
    variables.push(variable.clone());
    variables.len() - 1
}
