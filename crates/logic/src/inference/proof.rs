//! A proof as people are shown it: steps that each say one thing, and name the steps that they follow from.

use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::HashMap;

use super::clauses::{Check, Clause, ClauseId, Purpose};
use super::grades::Status;
use super::outcome::{Outcome, ordered_premises};
use super::tables::{AnswerId, Derivation, Goal, Origin, Reach, ScopeId};
use super::terms::{Bindings, Term};
use crate::limits::PROOF_STEPS;
use crate::lookup::{Scope, Sentex};
use crate::name::Name;
use crate::syntax::Value;

/// One thing that a proof says.
#[derive(Debug, Clone)]
pub struct Step {
    /// A literal, or a condition with its values in place.
    pub sentence: Value,
    pub basis: Basis,
    /// The stored fact, the rule, or the declarations and merges that it uses.
    pub lines: Vec<Arc<Sentex>>,
    /// The value of each of a rule's variables.
    pub bindings: Vec<(Name, Value)>,
    /// The indexes of the steps that it follows from.
    pub premises: Vec<usize>,
    /// The index of the step that proves its opposite, if that holds too.
    pub opposite: Option<usize>,
    /// Where it holds. That is the asking context, except under a rule with `ist`.
    pub scope: Scope,
}

/// What a step rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    /// A stored fact says so.
    Stored,
    Rule,
    /// Its one premise says the same, through `genl`, `inverse` or `symmetric`.
    Declaration,
    /// Its premises are the links of a chain, in order.
    Chain,
    /// Its one premise says the same with other names, or it says that two names are merged.
    Merge,
    Test,
    Count,
    Absence,
    /// It holds, but the proof has no room for its steps.
    Unexplained,
}

impl Outcome {
    /// Gives the last step of a proof of a question that is one literal, and then the steps that it follows from.
    pub(crate) fn last_step(&self, question: usize) -> Vec<Step> {
        let mut prover = Prover::new(self);
        let ways =
            self.answers_to(question).iter().flat_map(|own| self.inference.tables.derivations_of(*own));
        if let Some(answer) = ways.flat_map(ordered_premises).next() {
            prover.prove(answer);
        }
        prover.finish(2)
    }
}

/// Makes steps of answers. Each answer gets one step, however many others need it.
pub(super) struct Prover<'a> {
    outcome: &'a Outcome,
    pub steps: Vec<Step>,
    known: HashMap<(Value, ScopeId, Status, Option<u32>), usize>,
    /// The steps that are still unexplained, each with its answer and the status that it is proved for.
    pending: VecDeque<(usize, AnswerId, Status)>,
}

impl<'a> Prover<'a> {
    pub fn new(outcome: &'a Outcome) -> Self {
        Self { outcome, steps: Vec::new(), known: HashMap::default(), pending: VecDeque::new() }
    }

    /// Gives the step of an answer, proved as firmly as it holds.
    pub fn prove(&mut self, answer: AnswerId) -> usize {
        self.prove_as(answer, self.outcome.grades.status(answer))
    }

    fn prove_as(&mut self, answer: AnswerId, status: Status) -> usize {
        let tables = &self.outcome.inference.tables;
        let goal = tables.goal_of(answer);
        let step = self.bare(self.sentence(goal, &tables.answer(answer).tuple), Basis::Unexplained, goal);
        let next = self.steps.len();
        // One literal may have proofs of different heights in two tables, and one step for both could close a cycle.
        let height = self.outcome.grades.height(status, answer);
        let key = (step.sentence.clone(), goal.scope, status, height);
        let index = *self.known.entry(key).or_insert(next);
        if index == next {
            self.steps.push(step);
            self.pending.push_back((index, answer, status));
        }
        index
    }

    /// Explains the pending steps, nearest first, for as long as there is room.
    pub fn finish(mut self, room: usize) -> Vec<Step> {
        while let Some((index, answer, status)) = self.pending.pop_front()
            && self.steps.len() < room
        {
            let tables = &self.outcome.inference.tables;
            if let Some(derivation) = self.outcome.best(answer, status) {
                let sentence = self.steps[index].sentence.clone();
                self.steps[index] = self.explain(sentence, tables.goal_of(answer), derivation, status);
            }
        }
        self.steps
    }

    /// Makes the step that a derivation gives the sentence, for a table with this goal.
    pub fn explain(&mut self, sentence: Value, goal: &Goal, derivation: &Derivation, status: Status) -> Step {
        let stated = self.as_stated(goal, derivation, status);
        if stated.sentence == sentence {
            return stated;
        }
        let premises = vec![self.push(stated)];
        Step { premises, ..self.bare(sentence, Basis::Declaration, goal) }
    }

    fn as_stated(&mut self, goal: &Goal, derivation: &Derivation, status: Status) -> Step {
        let inference = &self.outcome.inference;
        let mut step = self.bare(self.sentence(goal, &derivation.stated), Basis::Stored, goal);
        match &derivation.origin {
            Origin::Stored(line) if line.written == step.sentence => step.lines.push(line.clone()),
            Origin::Stored(line) => {
                let written =
                    Step { sentence: line.written.clone(), lines: vec![line.clone()], ..step.clone() };
                step = Step { basis: Basis::Merge, premises: vec![self.push(written)], ..step };
            }
            Origin::Merged(merges) => step = Step { basis: Basis::Merge, lines: merges.to_vec(), ..step },
            Origin::Clause(clause, _) if inference.clauses[*clause].rule().is_none() => {
                step = self.chain(step, derivation, status);
            }
            Origin::Clause(clause, bindings) => {
                step.basis = Basis::Rule;
                step.lines.extend(inference.clauses[*clause].rule().cloned());
                step.bindings = self.named(&inference.clauses[*clause], bindings);
                step.premises =
                    self.conditions(*clause, bindings, &derivation.premises, u64::MAX, goal, Some(status));
            }
        }
        if let Some(opposite) = derivation.opposite.and_then(|table| inference.tables.first_answer(table)) {
            step.opposite = Some(self.prove(opposite));
        }
        step
    }

    /// Gives the step of a chain's ends, with all its links as premises. One link is its own step.
    fn chain(&mut self, ends: Step, derivation: &Derivation, status: Status) -> Step {
        let inference = &self.outcome.inference;
        let mut links = Vec::new();
        let mut rest = Some(derivation);
        let mut is_forward = true;
        while let Some(part) = rest.take() {
            for premise in ordered_premises(part) {
                let goal = inference.tables.goal_of(premise);
                if goal.reach == Reach::Chain {
                    is_forward = goal.places[2].is_none();
                    rest = self.outcome.best(premise, status);
                } else {
                    links.push(premise);
                }
            }
        }
        if let [link] = links[..]
            && let Some(best) = self.outcome.best(link, status)
        {
            return self.explain(ends.sentence, inference.tables.goal_of(link), best, status);
        }
        if links.len() > PROOF_STEPS {
            return Step { basis: Basis::Unexplained, ..ends };
        }
        if is_forward {
            links.reverse();
        }
        Step {
            basis: Basis::Chain,
            premises: links.into_iter().map(|link| self.prove_as(link, status)).collect(),
            ..ends
        }
    }

    /// Gives a step for each of a clause's conditions that is `met`. With no status, each has its own.
    pub fn conditions(
        &mut self,
        clause: ClauseId,
        bindings: &Bindings,
        premises: &[(u8, AnswerId)],
        met: u64,
        goal: &Goal,
        status: Option<Status>,
    ) -> Vec<usize> {
        let clause = &self.outcome.inference.clauses[clause];
        let goal = Goal { scope: clause.scope.unwrap_or(goal.scope), ..goal.clone() };
        let mut steps = Vec::new();
        for (index, condition) in
            clause.conditions.iter().enumerate().filter(|(index, _)| met & 1 << index != 0)
        {
            let basis = match condition.check {
                Check::Holds(_) => {
                    for (_, premise) in premises.iter().filter(|(own, _)| usize::from(*own) == index) {
                        let status = status.unwrap_or_else(|| self.outcome.grades.status(*premise));
                        steps.push(self.prove_as(*premise, status));
                    }
                    continue;
                }
                Check::Test => Basis::Test,
                Check::Absent(_) => Basis::Absence,
                Check::Count { .. } => Basis::Count,
            };
            let step = self.bare(self.filled(clause, index, bindings), basis, &goal);
            steps.push(self.push(step));
        }
        // What holds reads best before what was only checked.
        steps.sort_by_key(|step| {
            matches!(self.steps[*step].basis, Basis::Test | Basis::Absence | Basis::Count)
        });
        steps
    }

    /// Gives a condition as it is written, with the values that its variables have.
    pub fn filled(&self, clause: &Clause, condition: usize, bindings: &Bindings) -> Value {
        let named = self.named(clause, bindings);
        clause.conditions[condition].written.map_symbols(&|symbol| {
            let value = named.iter().find(|(variable, _)| variable == symbol).map(|(_, value)| value.clone());
            value.unwrap_or_else(|| Value::Symbol(symbol.clone()))
        })
    }

    /// Gives the named variables that have values, in order of name.
    pub fn named(&self, clause: &Clause, bindings: &Bindings) -> Vec<(Name, Value)> {
        if matches!(clause.purpose, Purpose::Lengthening | Purpose::Ends) {
            return Vec::new();
        }
        let terms = &self.outcome.inference.terms;
        let bound = clause.variables.iter().zip(bindings).filter(|(variable, _)| &***variable != "_");
        let mut named = Vec::from_iter(
            bound.filter_map(|(own, term)| Some((own.clone(), terms.value((*term)?).clone()))),
        );
        named.sort();
        named
    }

    /// Keeps a step, and gives its index.
    pub fn push(&mut self, step: Step) -> usize {
        self.steps.push(step);
        self.steps.len() - 1
    }

    fn sentence(&self, goal: &Goal, tuple: &[Term]) -> Value {
        self.outcome.inference.terms.literal(goal.negated, tuple.iter().copied().map(Some)).to_value()
    }

    fn bare(&self, sentence: Value, basis: Basis, goal: &Goal) -> Step {
        let scope = self.outcome.inference.scopes[goal.scope].clone();
        Step {
            sentence,
            basis,
            lines: Vec::new(),
            bindings: Vec::new(),
            premises: Vec::new(),
            opposite: None,
            scope,
        }
    }
}
