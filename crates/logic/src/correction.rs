//! Facts that say a sensible thing in the wrong shape, and the shapes they could take instead.

use std::collections::{BTreeSet, HashSet};

use crate::CoreFunctor::{ArgGenl, ArgIsa, DisjointMetatype, Genl};
use crate::lookup::{Scope, View};
use crate::name::{self, Name};
use crate::syntax::{Line, Literal, Sentence, Value};

/// Gives a better shape for the line's fact, if its shape looks wrong.
pub fn correction(view: &View, line: &Line) -> Option<Correction> {
    let Ok(Sentence::Fact(fact)) = Sentence::parse(&line.sentence) else { return None };
    let mut fact = view.represented(&fact);
    let functor = fact.functor.as_symbol()?.clone();
    if name::is_structural(&functor) || name::is_variable(&functor) {
        return None;
    }
    let passes = Passes { view, scope: view.scope(&line.context), functor };
    let surplus = passes.arity_surplus(&mut fact);
    if surplus.as_ref().is_some_and(|surplus| surplus.to.is_none()) {
        return surplus;
    }
    let Some(mut reshaped) = passes.unary_on_type(&fact).or_else(|| passes.relation_on_types(&fact)) else {
        return surplus;
    };
    reshaped.rules.splice(0..0, surplus.into_iter().flat_map(|surplus| surplus.rules));
    Some(reshaped)
}

/// What a fact probably meant, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Correction {
    /// The passes that fired. The last gives the other fields.
    pub rules: Vec<&'static str>,
    /// The sentence to store instead. It is `None` when something is wrong that cannot be repaired: the correction
    /// is then report-only.
    pub to: Option<Value>,
    pub alternatives: Vec<Value>,
    pub confidence: Confidence,
    pub why: String,
}

/// How likely a correction is to be what was meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Confidence {
    Low,
    Medium,
    High,
}

/// The passes that look for a wrong shape, for one functor in one scope.
struct Passes<'a> {
    view: &'a View<'a>,
    scope: Scope,
    functor: Name,
}

impl Passes<'_> {
    /// Gives the term's name, if it stands for a type.
    fn as_kind<'t>(&self, term: &'t Value) -> Option<&'t Name> {
        let (view, scope) = (self.view, &self.scope);
        let unconstrained_property = |name: &Name| {
            !name::is_structural(name)
                && view.own_arity(scope, name).is_some_and(|(count, _)| count == 1)
                && view.property(scope, name, ArgIsa).is_none()
        };
        term.as_symbol().filter(|name| {
            name::is_common(name) && (view.is_node(scope, name) || unconstrained_property(name))
        })
    }

    /// Drops repeated arguments from a fact that has too many.
    fn arity_surplus(&self, fact: &mut Literal) -> Option<Correction> {
        let arity = self.view.fixed_arity(&self.scope, &self.functor)?.count;
        if fact.args.len() <= arity {
            return None;
        }
        let mut seen = HashSet::new();
        fact.args.retain(|term| seen.insert(term.clone()));
        let (to, confidence, finding) = if fact.args.len() == arity {
            (Some(fact.to_value()), Confidence::High, "the extra ones only repeat others")
        } else {
            (None, Confidence::Low, "there is no telling which to drop")
        };
        let why = format!("{} has too many arguments, and {finding}", self.functor);
        Some(Correction { rules: vec!["arity-surplus"], to, alternatives: Vec::new(), confidence, why })
    }

    /// Turns a property of a type, as in `(mortal person)`, into a rule about its members.
    fn unary_on_type(&self, fact: &Literal) -> Option<Correction> {
        let [term] = fact.args.as_slice() else { return None };
        let kind = self.as_kind(term)?;
        let declared = |property| self.view.property(&self.scope, &self.functor, property).is_some();
        let is_unary = self.view.arity(&self.scope, &self.functor).is_none_or(|arity| arity.count == 1);
        if !is_unary || declared(ArgGenl) || declared(DisjointMetatype) {
            return None;
        }
        let x = Value::symbol("?x");
        let conclusion = Literal { args: vec![x.clone()], ..fact.clone() }.to_value();
        let rule = Value::call("implies", [Value::call(kind, [x]), conclusion]);
        let subtype = Value::call(Genl, [term.clone(), fact.functor.clone()]);
        Some(Correction {
            rules: vec!["unary-on-type"],
            to: Some(Value::call("set/defaultRule", [rule])),
            alternatives: if fact.negated { Vec::new() } else { vec![subtype] },
            confidence: Confidence::High,
            why: format!("{kind} is a type, so this is probably meant of its members"),
        })
    }

    /// Turns a relation of individuals that is said of a type, as in `(eats lion meat)`, into `eatsType`.
    fn relation_on_types(&self, fact: &Literal) -> Option<Correction> {
        if fact.negated || fact.args.len() < 2 {
            return None;
        }
        let constraints = self.view.constraints(&self.scope, &self.functor, ArgIsa);
        let wanted_at = |at: usize| -> BTreeSet<_> {
            constraints.iter().filter(|(position, ..)| *position == at).map(|(_, kind, _)| kind).collect()
        };
        let kind = constraints
            .iter()
            .find_map(|(position, ..)| self.as_kind(fact.args.get(position.checked_sub(1)?)?))?;
        let ambiguous = fact.args.len() == 2 && wanted_at(1) == wanted_at(2);
        let on_types = |functor: &str, args: &[Value]| Value::call(format!("{functor}Type"), args.to_vec());
        let to = on_types(&self.functor, &fact.args);
        let reversed = fact.reversed().args;

        let mut alternatives = if ambiguous { vec![on_types(&self.functor, &reversed)] } else { Vec::new() };
        for inverse in self.view.inverses(&self.scope, &self.functor) {
            alternatives.push(on_types(&inverse, &reversed));
        }
        if let [a, b] = fact.args.as_slice()
            && let (Some(a), Some(b)) = (self.as_kind(a), self.as_kind(b))
        {
            let (x, y) = (Value::symbol("?x"), Value::symbol("?y"));
            let related = [Value::call(b, [y.clone()]), Value::call(&self.functor, [x.clone(), y.clone()])];
            let conclusion = Value::call("exists", [Value::List(vec![y]), Value::call("and", related)]);
            alternatives.push(Value::call("implies", [Value::call(a, [x]), conclusion]));
        }
        let mut offered = HashSet::from([to.clone()]);
        alternatives.retain(|shape| offered.insert(shape.clone()));

        let doubt =
            if ambiguous { ", and both places take the same type, so check the direction" } else { "" };
        Some(Correction {
            rules: vec!["relation-on-types"],
            to: Some(to),
            alternatives,
            confidence: if ambiguous { Confidence::Low } else { Confidence::Medium },
            why: format!("{} relates individuals but {kind} is a type{doubt}", self.functor),
        })
    }
}
