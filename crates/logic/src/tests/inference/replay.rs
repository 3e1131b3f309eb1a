//! A checker of proofs. It holds each step against its own lines and premises, and against clingo's model.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::clingo::Model;
use crate::inference::{Basis, Explanation, Status, Step};
use crate::lookup::Sentex;
use crate::syntax::{Conclusion, Demand, Literal, Sentence, Strength, Value};

/// Gives a proof as text that has no handles.
pub fn outline(explanation: &Explanation) -> String {
    let step = |step: &Step| {
        let lines = Vec::from_iter(step.lines.iter().map(|line| line.written.to_string()));
        format!("{} {:?} {lines:?} {:?} {:?}\n", step.sentence, step.basis, step.premises, step.opposite)
    };
    explanation.steps.iter().map(step).collect()
}

pub fn check(explanation: &Explanation, lines: &[Arc<Sentex>], model: &Model) -> Result<(), String> {
    let (status, root) = explanation.proof.ok_or("there is no proof")?;
    require(explanation.steps[root].sentence == explanation.literal.to_value(), "it proves something else")?;
    Checker { steps: &explanation.steps, lines, model, status }.check(root, 0)
}

fn require(is_right: bool, fault: &str) -> Result<(), String> {
    if is_right { Ok(()) } else { Err(fault.into()) }
}

struct Checker<'a> {
    steps: &'a [Step],
    lines: &'a [Arc<Sentex>],
    model: &'a Model,
    status: Status,
}

impl Checker<'_> {
    fn check(&self, index: usize, depth: usize) -> Result<(), String> {
        require(depth <= self.steps.len(), "the proof has a cycle")?;
        let step = &self.steps[index];
        self.check_alone(step).map_err(|fault| format!("step {index}: {fault}"))?;
        step.premises.iter().try_for_each(|premise| self.check(*premise, depth + 1))
    }

    fn check_alone(&self, step: &Step) -> Result<(), String> {
        let context = step.scope.context().map_or("", |own| own);
        require(
            step.lines.iter().all(|line| self.lines.iter().any(|own| own.handle == line.handle)),
            "a line is not stored",
        )?;
        if matches!(step.basis, Basis::Test | Basis::Absence | Basis::Count) {
            return require(self.passes(&step.sentence, context), "the condition does not pass");
        }
        let literal = Literal::parse(&step.sentence).unwrap();
        let set = ["holds", "clear", "firm", "certain"][self.status as usize];
        require(self.model.has(set, context, &literal), "it is not in the set of the proof's status")?;
        let premises = Vec::from_iter(step.premises.iter().map(|own| &self.steps[*own]));
        let stated = |premise: &&Step| Literal::parse(&premise.sentence).unwrap();
        match (step.basis, &step.lines[..], &premises[..]) {
            (Basis::Stored, [line], []) => {
                require(
                    self.status != Status::Certain || line.strength == Strength::Monotonic,
                    "the line is a default",
                )?;
                require(
                    line.written == step.sentence && step.scope.sees(line),
                    "the line does not say so here",
                )
            }
            (Basis::Merge, [_, ..], [premise]) => {
                require(self.model.represented(&stated(premise)) == literal, "no merge gives it")
            }
            (Basis::Declaration, [_, ..], [premise]) => {
                let restated =
                    step.lines.iter().try_fold(stated(premise), |own, line| self.restated(step, &own, line));
                require(restated == Some(literal), "the declarations do not lead to it")
            }
            (Basis::Chain, [line], [_, _, ..]) => {
                let declared = self.model.represented_value(&line.written);
                require(
                    declared == Value::call("transitive", [literal.functor.clone()]) && step.scope.sees(line),
                    "it is not transitive",
                )?;
                let end = premises.iter().map(stated).try_fold(literal.args[0].clone(), |at, link| {
                    (!link.negated && link.functor == literal.functor && link.args[0] == at)
                        .then(|| link.args[1].clone())
                });
                require(end.as_ref() == literal.args.get(1), "the links do not join")
            }
            (Basis::Rule, [line], _) => self.check_rule(step, line, &premises),
            _ => Err("it has the wrong lines or premises for its basis".into()),
        }
    }

    fn restated(&self, step: &Step, literal: &Literal, line: &Sentex) -> Option<Literal> {
        let declaration = self.model.represented(line.asserted()?);
        let is_seen = step.scope.sees(line);
        match (declaration.head(), &declaration.args[..], literal.negated) {
            ("genl", [from, to], false) | ("genl", [to, from], true)
                if is_seen && *from == literal.functor =>
            {
                Some(Literal { functor: to.clone(), ..literal.clone() })
            }
            ("inverse", [from, to] | [to, from], _) if is_seen && *from == literal.functor => {
                Some(Literal { functor: to.clone(), ..literal.reversed() })
            }
            ("symmetric", [own], _) if *own == literal.functor => Some(literal.reversed()),
            _ => None,
        }
    }

    fn check_rule(&self, step: &Step, line: &Sentex, premises: &[&Step]) -> Result<(), String> {
        let Sentence::Rule(rule) = &line.sentence else { return Err("its line is no rule".into()) };
        let filled = |value: Value| {
            let value_of =
                |name: &_| step.bindings.iter().find(|(own, _)| own == name).map(|(_, value)| value.clone());
            self.model
                .represented_value(&value.map_symbols(&|name| value_of(name).unwrap_or(Value::symbol(name))))
        };
        require(
            rule.concludes().any(|own| filled(own.to_value()) == step.sentence),
            "the rule concludes something else",
        )?;
        let (is_seen, solved_in) = match &rule.conclusions[0] {
            Conclusion::Ist(target, _) => (step.scope.sees_context(target), Some(&line.context)),
            _ => (step.scope.sees(line), step.scope.context()),
        };
        require(
            is_seen && premises.iter().all(|own| own.scope.context() == solved_in),
            "it is in the wrong context",
        )?;
        let mut wanted = Vec::from_iter(rule.conditions.iter().map(|own| match &own.demand {
            Demand::Holds => own.literal.to_value(),
            Demand::Unknown => Value::call("unknown", [own.literal.to_value()]),
            Demand::Count(count) => count.around(&own.literal),
        }));
        match &rule.guards[..] {
            [] => {}
            [guard] => wanted.push(Value::call("unknown", [guard.to_value()])),
            guards => wanted
                .push(Value::call("unknown", [Value::call("and", guards.iter().map(Literal::to_value))])),
        }
        let is_plain = !rule.wrappers.default && rule.reads().all(|(_, is_for_absence)| !is_for_absence);
        require(is_plain || self.status < Status::Firm, "the rule assumes something")?;
        let given = premises.iter().map(|own| self.model.represented_value(&own.sentence));
        require(
            BTreeSet::from_iter(wanted.into_iter().map(filled)) == given.collect(),
            "its premises are not the rule's conditions",
        )
    }

    fn passes(&self, condition: &Value, context: &str) -> bool {
        match self.model.represented_value(condition).as_call().unwrap() {
            ("unknown", [inner]) => !self.passes(inner, context),
            ("and", parts) => parts.iter().all(|part| self.passes(part, context)),
            ("different", [a, b]) => a != b,
            ("lessThan", [a, b]) => a.as_number() < b.as_number(),
            ("agg/count", [number, _, literal]) => {
                let literal = Literal::parse(literal).unwrap();
                let holding = self.model.statuses(context).into_keys();
                let counted = holding.filter(|own| {
                    !own.negated && own.functor == literal.functor && own.args[1] == literal.args[1]
                });
                number.as_count() == Some(counted.count())
            }
            _ => self.model.has("holds", context, &Literal::parse(condition).unwrap()),
        }
    }
}
