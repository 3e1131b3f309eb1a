//! Stages about argument constraints: facts that break one, and constraints that make no sense.

use std::sync::Arc;

use crate::CoreFunctor::{ArgGenl, ArgIsa, InstanceRelationPredicate, InterArgIsa, TypeRelationPredicate};
use crate::lookup::{Scope, Sentex, View};
use crate::name::{self, Name, THING};
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Value};

/// Refuses a fact whose arguments break a constraint, or that is itself a constraint which cannot apply.
pub fn check(view: &View, scope: &Scope, fact: &Literal) -> Result<(), Problem> {
    let Some(predicate) = fact.functor.as_symbol() else { return Ok(()) };
    let stage = Arguments { view, scope, fact, predicate };
    stage.check_types()?;
    stage.check_dependent_types()?;
    stage.check_kinds()?;
    stage.check_new_constraint()
}

struct Arguments<'a> {
    view: &'a View<'a>,
    scope: &'a Scope,
    fact: &'a Literal,
    predicate: &'a Name,
}

impl Arguments<'_> {
    /// Gives the argument at a position, counted from 1, if it is a symbol. Only a symbol can break a constraint.
    fn symbol_at(&self, position: usize) -> Option<&Value> {
        self.fact.args.get(position.checked_sub(1)?).filter(|term| term.as_symbol().is_some())
    }

    /// Gives the type that the term has instead, if it is a `thing` but not a `wanted`.
    fn mistyped(&self, term: &Value, wanted: &str) -> Option<(Name, Arc<Sentex>)> {
        if term.is_symbol(name::is_type) || self.view.membership(self.scope, term, wanted).is_some() {
            return None;
        }
        self.view.membership(self.scope, term, THING)
    }

    /// Holds the fact against its predicate's `argIsa` lines.
    fn check_types(&self) -> Result<(), Problem> {
        for (position, wanted, constraint) in self.view.constraints(self.scope, self.predicate, ArgIsa) {
            if let Some(term) = self.symbol_at(position)
                && let Some((actual, membership)) = self.mistyped(term, &wanted)
            {
                let message = format!(
                    "argument {position} of {} must be of type {wanted}, but {term} is of type {actual}; \
                     check the order of the arguments, or state ({wanted} {term}) first",
                    self.predicate
                );
                return Err(Kind::ArgType.because(message).caused_by([constraint, membership]));
            }
        }
        Ok(())
    }

    /// Holds the fact against its predicate's `interArgIsa` lines.
    fn check_dependent_types(&self) -> Result<(), Problem> {
        let breach = |constraint: Arc<Sentex>| {
            let args = constraint.declares(InterArgIsa)?;
            let trigger = self.symbol_at(args.get(1)?.as_count()?)?;
            let kind = self.view.named(&constraint, 2)?;
            let position = args.get(3)?.as_count()?;
            let wanted = self.view.named(&constraint, 4)?;
            let term = self.symbol_at(position)?;
            let (_, triggered) = self.view.membership(self.scope, trigger, &kind)?;
            let (actual, membership) = self.mistyped(term, &wanted)?;
            let message = format!(
                "{trigger} is of type {kind}, so argument {position} of {} must be of type {wanted}, but {term} is of type {actual}",
                self.predicate
            );
            Some(Kind::InterArgType.because(message).caused_by([constraint.clone(), triggered, membership]))
        };
        let constraints = self.view.declarations(self.scope, self.predicate, InterArgIsa);
        constraints.into_iter().find_map(breach).map_or(Ok(()), Err)
    }

    /// Holds the fact against its predicate's `argGenl` lines.
    fn check_kinds(&self) -> Result<(), Problem> {
        let predicate = self.predicate;
        for (position, wanted, constraint) in self.view.constraints(self.scope, predicate, ArgGenl) {
            let Some(term) = self.symbol_at(position).and_then(Value::as_symbol) else { continue };
            let up = self.view.up(self.scope, term);
            if name::is_individual(term) || (up.holds(THING) && !up.holds(&wanted)) {
                let message = format!(
                    "argument {position} of {predicate} must be a type under {wanted}, and {term} is not"
                );
                return Err(Kind::ArgGenl.because(message).caused_by([constraint]));
            }
        }
        Ok(())
    }

    /// Refuses a constraint on a position that does not exist, or of the wrong sort for its predicate.
    fn check_new_constraint(&self) -> Result<(), Problem> {
        let (unsuited, instead) = match self.fact.core() {
            Some(ArgIsa | InterArgIsa) => (TypeRelationPredicate, "relates types; constrain it with argGenl"),
            Some(ArgGenl) => (InstanceRelationPredicate, "relates individuals; constrain it with argIsa"),
            _ => return Ok(()),
        };
        let Some(Value::Symbol(constrained)) = self.fact.args.first() else { return Ok(()) };
        if let Some(arity) = self.view.fixed_arity(self.scope, constrained)
            && let Some(position) =
                self.fact.args.iter().filter_map(Value::as_count).find(|position| *position > arity.count)
        {
            let message = format!("{constrained} has no argument {position}: its arity is {}", arity.count);
            return Err(Kind::ArgPosition.because(message).caused_by([arity.declaration]));
        }
        let Some(declaration) = self.view.property(self.scope, constrained, unsuited) else { return Ok(()) };
        Err(Kind::ArgConstraintKind.because(format!("{constrained} {instead}")).caused_by([declaration]))
    }
}
