//! From a line or a literal that has changed, to the literals that may have changed with it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::CoreFunctor::{ArgIsa, Asymmetric, Disjoint, Functional, Genl, Inverse, Symmetric, Transitive};
use crate::inference::{Inference, Outcome, Requirement, conclusions_run, is_transitive};
use crate::lookup::{Key, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::query::Pattern;
use crate::relatives::{self, Towards};
use crate::syntax::{Demand, Literal, Rule, Sentence, Value};

/// A functor with no declared arity is tried with each of these.
const ARITIES: std::ops::RangeInclusive<usize> = 1..=6;

/// A literal, in the scope with this index.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    pub scope: usize,
    pub literal: Literal,
}

/// A pattern, each of whose answers gives values to the variables of some claims.
struct Lead {
    scope: usize,
    pattern: Pattern,
    claims: Vec<Claim>,
}

/// What may have changed, as one side sees it.
#[derive(Default)]
pub struct Leads {
    claims: Vec<Claim>,
    open: Vec<Lead>,
    /// The functors that the lines put a constraint on.
    pub constrained: BTreeSet<Name>,
}

impl Leads {
    /// Gives the leads from lines that one side has and the other lacks.
    pub fn of_lines(view: &View, scopes: &[Scope], lines: &[Arc<Sentex>]) -> Self {
        let mut leads = Self::default();
        let lines = BTreeMap::from_iter(lines.iter().map(|line| (line.line().to_string(), line)));
        for (line, scope) in
            lines.into_values().flat_map(|line| (0..scopes.len()).map(move |scope| (line, scope)))
        {
            view.renew_allowance();
            match &line.sentence {
                Sentence::Rule(_) => leads.add_rule(scopes, scope, line, &BTreeMap::new()),
                Sentence::Fact(fact) if name::is_structural(fact.head()) => {
                    leads.add_declaration(view, &scopes[scope], scope, fact);
                    if !rules_reading(view, &fact.head().into(), fact.negated).is_empty() {
                        leads.claims.push(Claim { scope, literal: fact.clone() });
                    }
                }
                Sentence::Fact(fact) => leads.claims.push(Claim { scope, literal: fact.clone() }),
            }
        }
        leads
    }

    /// Gives the leads from literals that have changed.
    pub fn of_claims(view: &View, scopes: &[Scope], claims: &[Claim]) -> Self {
        let mut leads = Self::default();
        for Claim { scope, literal } in claims {
            view.renew_allowance();
            let (scope, literal) = (*scope, view.represented(literal));
            let functor = Name::from(literal.head());
            let towards = if literal.negated { Towards::Narrower } else { Towards::Wider };
            let relatives = relatives::of(view, &scopes[scope], &functor, towards, literal.args.len() == 2);
            let restated = relatives
                .into_iter()
                .map(|(own, is_reversed)| literal.recast(Value::Symbol(own), is_reversed));
            leads.claims.extend(restated.chain([literal.negation()]).map(|literal| Claim { scope, literal }));
            if let (false, [from, to]) = (literal.negated, literal.args.as_slice())
                && is_transitive(view, &scopes[scope], &functor)
            {
                leads.add_chains_through(scope, &functor, from, to);
            }
            for line in rules_reading(view, &functor, literal.negated) {
                let Sentence::Rule(rule) = &line.sentence else { continue };
                for values in rule.reads().filter_map(|(read, _)| matched(view, rule, read, &literal)) {
                    leads.add_rule(scopes, scope, &line, &values);
                }
            }
        }
        leads
    }

    /// Adds a question for each lead that has variables.
    pub fn ask(&self, mut inference: Inference) -> Inference {
        for lead in &self.open {
            inference.ask(lead.pattern.clone(), lead.scope);
        }
        inference
    }

    /// Gives every claim, from the answers to those questions.
    pub fn claims(&self, outcome: &Outcome) -> Vec<Claim> {
        let mut claims = self.claims.clone();
        for (question, lead) in self.open.iter().enumerate() {
            for row in outcome.rows_of(question) {
                let filled = |own: &Claim| Claim {
                    scope: own.scope,
                    literal: lead.pattern.filled(&own.literal, &row.values),
                };
                claims.extend(lead.claims.iter().map(filled));
            }
        }
        claims
    }

    fn add(&mut self, scope: usize, requirements: Vec<Requirement>, literal: Literal) {
        self.open.push(Lead {
            scope,
            pattern: Pattern::all_of(requirements),
            claims: vec![Claim { scope, literal }],
        });
    }

    /// Adds what the rule concludes when its conditions are solved in one scope, with some values given.
    fn add_rule(&mut self, scopes: &[Scope], scope: usize, line: &Sentex, values: &BTreeMap<Name, Value>) {
        let Sentence::Rule(rule) = &line.sentence else { return };
        let value =
            |symbol: &Name| values.get(symbol).cloned().unwrap_or_else(|| Value::Symbol(symbol.clone()));
        let filled = |literal: &Literal| literal.map_symbols(&value);
        let mut claims = Vec::new();
        for (literal, target) in conclusions_run(rule) {
            let reaches = |index: &usize| match target {
                Some(target) => {
                    scopes[scope].context() == Some(&line.context) && scopes[*index].sees_context(target)
                }
                None => *index == scope && scopes[scope].sees(line),
            };
            claims.extend(
                (0..scopes.len()).filter(reaches).map(|scope| Claim { scope, literal: filled(literal) }),
            );
        }
        if !claims.is_empty() {
            let requirements = Requirement::of_rule(rule).iter().map(|own| own.map(&filled)).collect();
            self.open.push(Lead { scope, pattern: Pattern::all_of(requirements), claims });
        }
    }

    /// Adds the ends of every chain that has this link.
    fn add_chains_through(&mut self, scope: usize, functor: &Name, from: &Value, to: &Value) {
        let (start, end) = (Value::symbol("?start"), Value::symbol("?end"));
        let link = |a: &Value, b: &Value| Literal::new(functor, [a.clone(), b.clone()]);
        let (leading_in, leading_on) =
            (Requirement::Chain(link(&start, from)), Requirement::Chain(link(to, &end)));
        self.add(scope, vec![leading_in.clone()], link(&start, to));
        self.add(scope, vec![leading_on.clone()], link(from, &end));
        self.add(scope, vec![leading_in, leading_on], link(&start, &end));
    }

    /// Adds the literals that a declaration carries across, or that a constraint applies to.
    fn add_declaration(&mut self, view: &View, seen: &Scope, scope: usize, declaration: &Literal) {
        let names = Vec::from_iter(declaration.args.iter().map_while(Value::as_symbol));
        let (false, Some(core), Some(&first)) = (declaration.negated, declaration.core(), names.first())
        else {
            return;
        };
        let declared_arity = view.fixed_arity(seen, &view.representative(first)).map(|arity| arity.count);
        for arity in declared_arity.map_or(ARITIES, |count| count..=count) {
            let own = Literal::new(first, (0..arity).map(|place| Value::symbol(format!("?v{place}"))));
            let other = own
                .recast(Value::Symbol(names[names.len() - 1].clone()), matches!(core, Inverse | Symmetric));
            let carried = match (core, arity) {
                (Genl, _) => vec![(other.negation(), own.negation()), (own, other)],
                (Inverse | Symmetric, 2) => {
                    let ways = [(own.clone(), other.clone()), (other, own)];
                    ways.into_iter()
                        .flat_map(|(from, to)| [(from.negation(), to.negation()), (from, to)])
                        .collect()
                }
                (Transitive, 2) => {
                    self.add(scope, vec![Requirement::Chain(own.clone())], own);
                    continue;
                }
                (Disjoint, 1) | (Functional | Asymmetric, 2) | (ArgIsa, _) => {
                    self.constrained.insert(view.representative(first));
                    vec![(own.clone(), own)]
                }
                _ => continue,
            };
            for (from, to) in carried {
                self.add(scope, vec![Requirement::Holds(from)], to);
            }
        }
    }
}

/// Gives the rules, of any context, that have the functor with this sign in a condition or a guard.
pub fn rules_reading(view: &View, functor: &Name, negated: bool) -> Vec<Arc<Sentex>> {
    view.group(functor).names.iter().flat_map(|own| view.all(&Key::reading(own, negated))).collect()
}

/// Gives values to the variables of one of a rule's conditions, if the literal could meet it.
fn matched(view: &View, rule: &Rule, read: &Literal, literal: &Literal) -> Option<BTreeMap<Name, Value>> {
    let read = view.represented(read);
    if (read.negated, &read.functor, read.args.len())
        != (literal.negated, &literal.functor, literal.args.len())
    {
        return None;
    }
    // A count must go on counting every value, and giving its own result.
    let is_of_a_count = |variable: &Name| {
        let mut demands = rule.conditions.iter().map(|condition| &condition.demand);
        demands.any(
            |own| matches!(own, Demand::Count(count) if [&count.counted, &count.result].contains(&variable)),
        )
    };
    let mut values = BTreeMap::new();
    for (place, value) in read.args.iter().zip(&literal.args) {
        let fits = match place.as_symbol() {
            Some(variable) if name::is_named_variable(variable) && !is_of_a_count(variable) => {
                values.entry(variable.clone()).or_insert_with(|| value.clone()) == value
            }
            _ => place == value || place.variables().next().is_some(),
        };
        if !fits {
            return None;
        }
    }
    Some(values)
}
