//! What an explanation needs and an inference does not: the declarations behind its steps, and unseen lines.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::proof::Basis;
use super::reasons::{Explanation, REASONS_OF_A_KIND, Reason, ReasonKind};
use crate::CoreFunctor::{Genl, Inverse, Symmetric, Transitive};
use crate::lookup::{Scope, Sentex, View};
use crate::name::{self, Name};
use crate::relatives::{self, Relative, Towards};
use crate::syntax::{Literal, Value};

impl Explanation {
    /// Gives the explanation with the declarations and merges that its steps use, and with its last reasons.
    pub fn completed(&self, view: &View) -> Self {
        let mut completed = self.clone();
        for step in &mut completed.steps {
            view.renew_allowance();
            let premise =
                step.premises.first().and_then(|own| Literal::parse(&self.steps[*own].sentence).ok());
            let (Ok(literal), Some(premise)) = (Literal::parse(&step.sentence), premise) else { continue };
            match step.basis {
                Basis::Declaration => {
                    step.lines = declarations_between(view, &step.scope, &premise, &literal)
                }
                Basis::Chain => {
                    step.lines.extend(view.property(&step.scope, &literal.head().into(), Transitive))
                }
                Basis::Merge => {
                    let replaced = premise.symbols().filter(|own| view.representative(own) != **own);
                    step.lines = view.without_twins(replaced.flat_map(|own| view.group(own).merges.clone()));
                }
                _ => {}
            }
        }
        for conflict in &mut completed.conflicts {
            conflict.lines.extend(declarations_between(view, &self.scope, &self.literal, &conflict.restated));
        }
        if self.proof.is_none() && !name::is_test(self.literal.head()) {
            let unseen = unseen_lines(view, &self.scope, &self.literal).into_iter().take(REASONS_OF_A_KIND);
            completed.reasons.extend(unseen.map(|line| Reason::about(ReasonKind::Elsewhere, Some(line))));
            if completed.reasons.is_empty() {
                completed.reasons.push(Reason::about(ReasonKind::NoRule, None));
            }
            completed.reasons.sort_by_key(|reason| reason.kind);
        }
        completed
    }

    /// Adds the stored facts that say the literal of other times, as reasons why it does not hold.
    pub fn add_other_times(&mut self, lines: Vec<Arc<Sentex>>) {
        for line in lines.into_iter().take(REASONS_OF_A_KIND) {
            self.reasons.retain(|reason| reason.kind != ReasonKind::NoRule);
            self.reasons.push(Reason::about(ReasonKind::OtherTime, Some(line)));
        }
        self.reasons.sort_by_key(|reason| reason.kind);
    }
}

/// Gives the fewest declarations that lead from one literal to another that restates it.
fn declarations_between(view: &View, scope: &Scope, from: &Literal, to: &Literal) -> Vec<Arc<Sentex>> {
    // A fact climbs and a denial descends, so the walk can always go upward.
    let (lower, upper) = if from.negated { (to, from) } else { (from, to) };
    let start: Relative = (lower.head().into(), false);
    let mut paths = BTreeMap::from([(start.clone(), Vec::new())]);
    let mut pending = VecDeque::from([start]);
    while let Some(own) = pending.pop_front() {
        let mut path: Vec<Arc<Sentex>> = paths[&own].clone();
        if lower.recast(Value::Symbol(own.0.clone()), own.1) == *upper {
            if from.negated {
                path.reverse();
            }
            return path;
        }
        for (line, next) in next_relatives(view, scope, &own, lower.args.len() == 2) {
            paths.entry(next.clone()).or_insert_with(|| {
                pending.push_back(next);
                path.iter().cloned().chain([line]).collect()
            });
        }
    }
    Vec::new()
}

fn next_relatives(
    view: &View,
    scope: &Scope,
    (own, is_reversed): &Relative,
    is_binary: bool,
) -> Vec<(Arc<Sentex>, Relative)> {
    let mut next = Vec::new();
    for line in view.declarations(scope, own, Genl) {
        next.extend(view.named(&line, 1).map(|upper| (line, (upper, *is_reversed))));
    }
    if is_binary {
        for line in view.declarations(scope, own, Inverse) {
            let other = view.named(&line, usize::from(view.named(&line, 0).as_ref() == Some(own)));
            next.extend(other.map(|other| (line, (other, !is_reversed))));
        }
        next.extend(
            view.property(&Scope::GLOBAL, own, Symmetric).map(|line| (line, (own.clone(), !is_reversed))),
        );
    }
    next
}

/// Gives the stored facts that would give the literal, if the scope saw their contexts.
fn unseen_lines(view: &View, scope: &Scope, literal: &Literal) -> Vec<Arc<Sentex>> {
    let towards = if literal.negated { Towards::Wider } else { Towards::Narrower };
    let functor = Name::from(literal.head());
    let mut lines = Vec::new();
    for (relative, is_reversed) in
        relatives::of(view, &Scope::GLOBAL, &functor, towards, literal.args.len() == 2)
    {
        view.renew_allowance();
        lines.extend(view.stating(&Scope::GLOBAL, &literal.recast(Value::Symbol(relative), is_reversed)));
    }
    view.without_twins(lines.into_iter().filter(|line| !scope.sees(line)))
}
