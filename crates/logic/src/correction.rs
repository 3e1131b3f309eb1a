//! Facts that say a sensible thing in the wrong shape, and the shapes they could take instead.

use std::collections::{BTreeSet, HashSet};

use crate::CoreFunctor::{ArgGenl, ArgIsa, DisjointMetatype, Genl};
use crate::lookup::View;
use crate::name::{self, Name};
use crate::syntax::{Line, Literal, Sentence, Value};
use crate::taxonomy::Scope;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Confidence {
    Low,
    Medium,
    High,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Correction {
    /// The passes that fired. The last gives the other fields.
    pub rules: Vec<&'static str>,
    /// `None` when something is wrong that cannot be repaired: the correction is report-only.
    pub to: Option<Value>,
    pub alternatives: Vec<Value>,
    pub confidence: Confidence,
    pub why: String,
}

pub fn correction(view: &View, line: &Line) -> Option<Correction> {
    let Ok(Sentence::Fact(fact)) = Sentence::parse(&line.sentence) else { return None };
    let mut fact = view.represented(&fact);
    let functor = fact
        .functor
        .as_symbol()
        .filter(|head| !name::is_structural(head) && !name::is_variable(head))?
        .clone();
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

struct Passes<'a> {
    view: &'a View<'a>,
    scope: Scope,
    functor: Name,
}

impl Passes<'_> {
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

    fn arity_surplus(&self, fact: &mut Literal) -> Option<Correction> {
        let arity = self
            .view
            .fixed_arity(&self.scope, &self.functor)
            .filter(|arity| fact.args.len() > arity.count)?
            .count;
        let mut seen = HashSet::new();
        fact.args.retain(|term| seen.insert(term.clone()));
        let (to, confidence, finding) = match fact.args.len() == arity {
            true => (Some(fact.to_value()), Confidence::High, "the extra ones only repeat others"),
            false => (None, Confidence::Low, "there is no telling which to drop"),
        };
        let why = format!("{} has too many arguments, and {finding}", self.functor);
        Some(Correction { rules: vec!["arity-surplus"], to, alternatives: Vec::new(), confidence, why })
    }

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
        let subtype = (!fact.negated).then(|| Value::call(Genl, [term.clone(), fact.functor.clone()]));
        Some(Correction {
            rules: vec!["unary-on-type"],
            to: Some(Value::call("set/defaultRule", [rule])),
            alternatives: subtype.into_iter().collect(),
            confidence: Confidence::High,
            why: format!("{kind} is a type, so this is probably meant of its members"),
        })
    }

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
        let (to, reversed) = (on_types(&self.functor, &fact.args), fact.reversed().args);

        let mut alternatives = Vec::from_iter(ambiguous.then(|| on_types(&self.functor, &reversed)));
        alternatives.extend(
            self.view.inverses(&self.scope, &self.functor).iter().map(|inverse| on_types(inverse, &reversed)),
        );
        if let [a, b] = fact.args.as_slice()
            && let (Some(a), Some(b)) = (self.as_kind(a), self.as_kind(b))
        {
            let (x, y) = (Value::symbol("?x"), Value::symbol("?y"));
            let related = Value::call(
                "and",
                [Value::call(b, [y.clone()]), Value::call(&self.functor, [x.clone(), y.clone()])],
            );
            alternatives.push(Value::call(
                "implies",
                [Value::call(a, [x]), Value::call("exists", [Value::List(vec![y]), related])],
            ));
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
