//! All that can give a literal of one functor: stored facts, rules and chains, of it and of its relatives.
//!
//! Whatever bars a literal also bars those that it follows from through `genl` and `inverse`. So a relative's literal
//! is checked once, as it is stated, and then counts for the functor with no steps in between.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Requirement;
use super::clauses::{ClauseId, Given, Purpose};
use super::engine::{Inference, Rules};
use super::source::{Attempt, Halt};
use super::tables::{Goal, Reach, ScopeId};
use super::terms::Term;
use crate::CoreFunctor::{self, Genl, GenlContext, Transitive};
use crate::lookup::{Fetched, Key, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::relatives::{self, Relative, Towards};
use crate::syntax::{Conclusion, Condition, Demand, Literal, Rule, Sentence, Value};

/// A scope, a sign, a functor and a number of places.
pub type RelationKey = (ScopeId, bool, Term, usize);

/// What can give a literal of one functor and sign, in one scope. Each `bool` says whether the arguments swap.
#[derive(Default)]
pub struct Relation {
    /// The relatives that have any stored fact, under each of their spellings.
    pub stored: BTreeMap<Name, Vec<bool>>,
    pub rules: Vec<(ClauseId, bool)>,
    /// The rules whose conclusion would count, and is not run.
    pub idle_rules: Vec<(ClauseId, bool)>,
    /// A clause for each transitive relative.
    pub chains: Vec<(ClauseId, bool)>,
    /// If the functor is itself transitive, the clauses that make its chains.
    pub lengthening: Option<Lengthening>,
}

/// The clauses that make a transitive functor's chains.
pub struct Lengthening {
    pub one_link: ClauseId,
    pub forward: ClauseId,
    pub backward: ClauseId,
}

impl Relation {
    /// Says whether it may hold of more than what is stored.
    pub fn is_derived(&self) -> bool {
        !self.rules.is_empty() || !self.chains.is_empty()
    }
}

/// One literal that a stored rule concludes.
struct Concluded {
    line: Arc<Sentex>,
    literal: Literal,
    is_swapped: bool,
    is_run: bool,
    /// The rule's own scope, if it concludes with `ist`.
    own_scope: Option<Scope>,
}

/// What the store says of a functor's relatives.
#[derive(Default)]
struct Survey {
    stored: BTreeMap<Name, Vec<bool>>,
    concluded: Vec<Concluded>,
    transitive: Vec<Relative>,
}

impl Inference {
    /// Gives what can answer the goal, or `None` if its functor is open or is not a name.
    pub(super) fn relation(&mut self, fetched: &Fetched, goal: &Goal) -> Attempt<Option<Arc<Relation>>> {
        let Some(functor) = goal.places[0] else { return Ok(None) };
        let key = (goal.scope, goal.negated, functor, goal.places.len());
        if let Some(relation) = self.relations.get(&key) {
            return Ok(Some(relation.clone()));
        }
        let Some(name) = self.terms.value(functor).as_symbol().cloned() else { return Ok(None) };
        // Thousands of goals may wait for one relation, and only the first need find out what it lacks.
        if !self.relations_tried.insert(key) {
            return Err(Halt::Unfetched);
        }
        let (scope, rules) = (&self.scopes[goal.scope], self.rules);
        let survey = self.source.consult(fetched, |view| survey(view, scope, &name, goal, rules))?;
        self.prepare(fetched, survey.concluded.iter().flat_map(|own| own.line.sentence.literals()))?;
        let mut relation = Relation { stored: survey.stored, ..Relation::default() };
        for concluded in survey.concluded {
            let rules = if concluded.is_run { &mut relation.rules } else { &mut relation.idle_rules };
            rules.extend(self.add_rule(fetched, concluded)?);
        }
        self.add_chains(&mut relation, &name, survey.transitive);
        let relation = Arc::new(relation);
        self.relations.insert(key, relation.clone());
        Ok(Some(relation))
    }

    fn add_rule(&mut self, fetched: &Fetched, concluded: Concluded) -> Attempt<Option<(ClauseId, bool)>> {
        let Sentence::Rule(rule) = &concluded.line.sentence else { return Ok(None) };
        let mut clause =
            self.clause(fetched, &concluded.literal, &Requirement::of_rule(rule), &Given::default())?;
        clause.purpose = Purpose::Rule(concluded.line.clone());
        if let Some(scope) = concluded.own_scope {
            let known = self.scopes.iter().position(|known| known.context() == scope.context());
            clause.scope = known.or(Some(self.scopes.len()));
            if known.is_none() {
                self.scopes.push(scope);
            }
        }
        Ok(Some((self.add_clause(clause), concluded.is_swapped)))
    }

    fn add_chains(&mut self, relation: &mut Relation, own: &Name, mut transitive: Vec<Relative>) {
        let itself = (own.clone(), false);
        if transitive.contains(&itself) {
            // Every chain of a narrower relation is one of this relation too.
            transitive = vec![itself];
            let functor = self.terms.intern(&Value::Symbol(own.clone()));
            let mut clause = |parts: &[_]| self.add_chain_clause(functor, Purpose::Lengthening, parts);
            relation.lengthening = Some(Lengthening {
                one_link: clause(&[(Reach::Links, [0, 1])]),
                forward: clause(&[(Reach::Chain, [0, 2]), (Reach::Links, [2, 1])]),
                backward: clause(&[(Reach::Chain, [2, 1]), (Reach::Links, [0, 2])]),
            });
        }
        for (relative, is_swapped) in transitive {
            let functor = self.terms.intern(&Value::Symbol(relative));
            let ends = self.add_chain_clause(functor, Purpose::Ends, &[(Reach::Chain, [0, 1])]);
            relation.chains.push((ends, is_swapped));
        }
    }
}

fn survey(view: &View, scope: &Scope, functor: &Name, goal: &Goal, rules: Rules) -> Survey {
    let arity = goal.places.len() - 1;
    // What is denied of a predicate is denied of those under it, so a negation looks upward.
    let towards = if goal.negated { Towards::Wider } else { Towards::Narrower };
    let mut survey = Survey::default();
    let relatives = relatives::of(view, scope, functor, towards, arity == 2);
    for (relative, is_swapped) in relatives.iter().cloned() {
        view.renew_allowance();
        let has_chains = rules != Rules::OverAllTime || crate::name::is_structural(&relative);
        if has_chains && !goal.negated && arity == 2 && is_transitive(view, scope, &relative) {
            survey.transitive.push((relative.clone(), is_swapped));
        }
        for spelling in &view.group(&relative).names {
            if view.has_any(&Key::functor(spelling, goal.negated)) {
                survey.stored.entry(spelling.clone()).or_default().push(is_swapped);
            }
            if rules != Rules::Run {
                continue;
            }
            for line in view.all(&Key::concluding(spelling, goal.negated)) {
                let fits = |own: &Literal| {
                    own.head() == &**spelling && own.negated == goal.negated && own.args.len() == arity
                };
                let seen = conclusions_seen(view, scope, &line, is_swapped);
                let useful =
                    seen.into_iter().filter(|own| fits(&own.literal) && !presupposes(view, own, &relatives));
                survey.concluded.extend(useful);
            }
        }
    }
    survey
        .concluded
        .sort_by(|a, b| (&a.line.written, &a.line.context).cmp(&(&b.line.written, &b.line.context)));
    survey
}

/// Says whether one of the rule's conditions gives the goal already, so that the rule can add nothing to it. A rule
/// that tells which people are students need not be run to find out who is a person.
fn presupposes(view: &View, concluded: &Concluded, relatives: &BTreeSet<Relative>) -> bool {
    let (Sentence::Rule(rule), None) = (&concluded.line.sentence, &concluded.own_scope) else { return false };
    let head = &concluded.literal;
    rule.conditions.iter().any(|Condition { demand, literal }| {
        matches!(demand, Demand::Holds)
            && (literal.negated, &literal.args) == (head.negated, &head.args)
            && relatives.contains(&(view.representative(&literal.head().into()), concluded.is_swapped))
    })
}

/// Says whether the functor's links form chains.
pub fn is_transitive(view: &View, scope: &Scope, functor: &Name) -> bool {
    matches!(CoreFunctor::of(functor), Some(Genl | GenlContext))
        || view.property(scope, functor, Transitive).is_some()
}

/// Gives those of a rule's conclusions that reach the scope.
fn conclusions_seen(view: &View, scope: &Scope, line: &Arc<Sentex>, is_swapped: bool) -> Vec<Concluded> {
    let Sentence::Rule(rule) = &line.sentence else { return Vec::new() };
    let seen = conclusions(rule)
        .into_iter()
        .filter(|(_, target, _)| scope.sees_context(target.unwrap_or(&line.context)));
    let concluded = |(literal, target, is_run): (&Literal, Option<&Name>, bool)| {
        let own_scope = target.map(|_| view.scope(&line.context));
        Concluded { line: line.clone(), literal: literal.clone(), is_swapped, is_run, own_scope }
    };
    seen.map(concluded).collect()
}

/// Gives the conclusions that are run, each with the context that an `ist` around it names.
pub fn conclusions_run(rule: &Rule) -> impl Iterator<Item = (&Literal, Option<&Name>)> {
    conclusions(rule).into_iter().filter(|(.., is_run)| *is_run).map(|(literal, target, _)| (literal, target))
}

/// Gives each of a rule's conclusions, the context that an `ist` around it names, and whether it is run.
fn conclusions(rule: &Rule) -> Vec<(&Literal, Option<&Name>, bool)> {
    let mut found = Vec::new();
    // Each part comes with the context of the `ist` around it, and the variables of each `exists`.
    let mut pending: Vec<(&Conclusion, Option<&Name>, Vec<&Name>)> =
        rule.conclusions.iter().map(|part| (part, None, Vec::new())).collect();
    while let Some((part, target, mut unnamed)) = pending.pop() {
        match part {
            Conclusion::Ist(context, inner) => {
                pending.extend(inner.iter().map(|part| (part, Some(context), unnamed.clone())));
            }
            Conclusion::Exists(variables, inner) => {
                unnamed.extend(variables.iter().map(|variable| &**variable));
                pending.extend(inner.iter().map(|part| (part, target, unnamed.clone())));
            }
            Conclusion::Literal(literal) => {
                let named_target = target.filter(|context| !name::is_variable(context));
                let builds_a_term =
                    |term: &Value| term.as_symbol().is_none() && term.variables().next().is_some();
                let is_run = !rule.wrappers.is_inert()
                    && target == named_target
                    && !name::is_structural(literal.head())
                    && !literal.args.iter().any(builds_a_term)
                    && !literal.variables().any(|variable| unnamed.contains(&variable));
                found.push((literal, named_target, is_run));
            }
        }
    }
    found
}
