//! Filling a table: starting its clauses, and taking each through its conditions.

use std::cmp::Ordering;

use foldhash::HashSet;
use smallvec::SmallVec;

use super::clauses::{Check, ClauseId, Condition};
use super::engine::{Inference, Task};
use super::source::{Attempt, Halt, all};
use super::tables::{AnswerId, Derivation, Goal, Origin, Reach, Set, TableId};
use super::terms::{Bindings, Slot, oriented};
use crate::CoreFunctor::{Different, LessThan};
use crate::lookup::Fetched;
use crate::measures::compare;
use crate::syntax::Value;

/// A consumer takes so many answers at a time, so that a huge join is stopped before it fills the memory.
const ANSWERS_AT_A_TIME: usize = 256;

/// A clause that is part of the way through its conditions.
#[derive(Clone)]
pub struct Frame {
    /// The table that it may give an answer.
    pub table: TableId,
    pub clause: ClauseId,
    pub is_swapped: bool,
    /// The set that its ordinary conditions read.
    pub set: Set,
    pub bindings: Bindings,
    /// One bit for each condition that has been met.
    pub met: u64,
    pub premises: SmallVec<[(u8, AnswerId); 2]>,
}

impl Frame {
    fn having_met(&self, condition: usize) -> Self {
        Self { met: self.met | 1 << condition, ..self.clone() }
    }
}

/// A frame that goes on from each answer of a table.
pub struct Consumer {
    pub frame: Frame,
    condition: usize,
    reads: TableId,
    answers_taken: usize,
    is_queued: bool,
}

impl Inference {
    /// Gives a new table its stored facts, and starts each clause whose head fits its goal.
    pub(super) fn open(&mut self, fetched: &Fetched, table: TableId) -> Attempt<()> {
        let goal = self.tables.tables[table].goal.clone();
        if let Reach::Pattern(index) = goal.reach {
            for clause in self.patterns[index].clone() {
                self.start(table, clause, false, goal.set);
            }
            return Ok(());
        }
        let relation = self.relation(fetched, &goal)?.unwrap_or_default();
        let (mut clauses, mut facts) = (Vec::new(), Vec::new());
        match (goal.reach, &relation.lengthening) {
            (Reach::Chain, Some(chain)) => {
                let longer = if goal.places[2].is_some() { chain.backward } else { chain.forward };
                clauses.extend([(chain.one_link, false), (longer, false)]);
            }
            (Reach::Whole, Some(_)) => clauses.extend(&relation.chains),
            (reach, _) => {
                facts = self.stored_facts(fetched, &goal)?;
                if reach != Reach::Stated && !relation.rules.is_empty() {
                    // With their opposites at hand, no fact has to wait for a fetch while the rules run ahead.
                    all(facts.iter().map(|fact| self.may_hold(fetched, &fact.opposite_for(&goal))))?;
                    clauses.extend(&relation.rules);
                }
                if reach == Reach::Whole {
                    clauses.extend(&relation.chains);
                }
            }
        }
        for (clause, is_swapped) in clauses {
            if goal.set == Set::Holds || self.clauses[clause].is_plain() {
                self.start(table, clause, is_swapped, goal.set);
            }
        }
        // The last task is done first, so the facts are answers by the time that a rule would repeat them.
        self.ready.extend(facts.into_iter().map(|fact| Task::Conclude(table, fact)));
        Ok(())
    }

    /// Starts a clause for the table, if its head fits the goal.
    pub(super) fn start(&mut self, table: TableId, clause: ClauseId, is_swapped: bool, set: Set) {
        self.spend(table, 1);
        if let Some(bindings) = self.head_bindings(table, clause, is_swapped) {
            let frame = Frame { table, clause, is_swapped, set, bindings, met: 0, premises: SmallVec::new() };
            self.ready.push(Task::Step(frame));
        }
    }

    /// Gives the values that the table's goal gives the clause's variables, or `None` if its head does not fit.
    pub(super) fn head_bindings(
        &mut self,
        table: TableId,
        clause: ClauseId,
        is_swapped: bool,
    ) -> Option<Bindings> {
        let clause = &self.clauses[clause];
        let mut bindings = Bindings::from_elem(None, clause.variables.len());
        let places = oriented(&self.tables.tables[table].goal.places, is_swapped);
        let mut arguments = clause.head.slots.iter().zip(places).skip(1);
        let fits = arguments
            .all(|(slot, place)| place.is_none_or(|term| self.terms.unify(slot, term, &mut bindings)));
        if fits { Some(bindings) } else { None }
    }

    /// Solves the frame's next condition, or concludes its head if none is left.
    pub(super) fn step(&mut self, fetched: &Fetched, frame: &Frame) -> Attempt<()> {
        if self.is_needless(frame) {
            return Ok(());
        }
        let clause = self.clauses[frame.clause].clone();
        let Some(next) = self.next_condition(fetched, frame)? else {
            let places = self.terms.fill_all(&clause.head, &frame.bindings);
            let Some(stated) = places.into_iter().collect() else { return Ok(()) };
            let origin = Origin::Clause(frame.clause, frame.bindings.clone());
            let Frame { is_swapped, premises, .. } = frame.clone();
            let derivation = Derivation { origin, stated, is_swapped, premises, opposite: None };
            self.ready.push(Task::Conclude(frame.table, derivation));
            return Ok(());
        };
        let condition = &clause.conditions[next];
        let table = match condition.check {
            Check::Test => None,
            _ => self.goal_for(fetched, frame, condition)?.map(|goal| self.table(goal)),
        };
        let mut onward = frame.having_met(next);
        let is_met = match (condition.check, table) {
            (Check::Test, _) => self.passes(condition, &frame.bindings),
            (Check::Holds(_), Some(table)) => {
                self.consume(table, onward.clone(), next);
                false
            }
            (Check::Holds(_), None) => false,
            (Check::Absent(_), Some(table)) => !self.has_answer(table)?,
            (Check::Absent(_), None) => true,
            (Check::Count { result, counted, .. }, table) => {
                let count =
                    table.map_or(Ok(0), |table| self.count(table, condition, counted, &frame.bindings))?;
                let count = self.terms.intern(&Value::Integer(count as i128));
                self.terms.unify(&Slot::Variable(result), count, &mut onward.bindings)
            }
        };
        self.clause_work[frame.clause] += 1;
        self.note_attempt(frame, next, table);
        if is_met {
            self.ready.push(Task::Step(onward));
        }
        Ok(())
    }

    /// Gives the goal of one of the frame's conditions, or `None` if it has a term that no line could hold.
    pub(super) fn goal_for(
        &mut self,
        fetched: &Fetched,
        frame: &Frame,
        condition: &Condition,
    ) -> Attempt<Option<Goal>> {
        let places = self.terms.fill_all(&condition.atom, &frame.bindings);
        for (slot, place) in condition.atom.slots.iter().zip(&places) {
            if let (Slot::Nested(_), Some(term)) = (slot, place) {
                let Some(size) = self.terms.size(*term) else { return Ok(None) };
                self.spend(frame.table, size);
            }
        }
        let own = &self.tables.tables[frame.table].goal;
        let (set, reach) = match condition.check {
            Check::Holds(reach) => (frame.set, reach),
            Check::Absent(pattern) => (Set::Holds, Reach::Pattern(pattern)),
            Check::Count { reach, .. } => (Set::Holds, reach),
            Check::Test => (Set::Holds, Reach::Whole),
        };
        let scope = self.clauses[frame.clause].scope.unwrap_or(own.scope);
        let goal = Goal { set, scope, reach, negated: condition.atom.negated, places };
        Ok(Some(if reach == Reach::Chain { self.with_one_end(fetched, goal)? } else { goal }))
    }

    fn consume(&mut self, table: TableId, frame: Frame, condition: usize) {
        self.spend(table, 1);
        self.tables.tables[table].consumers.push(self.consumers.len());
        self.ready.push(Task::Feed(self.consumers.len()));
        self.consumers.push(Consumer { frame, condition, reads: table, answers_taken: 0, is_queued: true });
    }

    /// Tells the table's consumers that it has a new answer.
    pub(super) fn wake_consumers(&mut self, table: TableId) {
        for &consumer in &self.tables.tables[table].consumers {
            if !std::mem::replace(&mut self.consumers[consumer].is_queued, true) {
                self.ready.push(Task::Feed(consumer));
            }
        }
    }

    /// Takes a consumer's frame onward with some of the answers that it has not had.
    pub(super) fn feed(&mut self, index: usize) {
        let consumer = &mut self.consumers[index];
        let new = &self.tables.tables[consumer.reads].answers[consumer.answers_taken..];
        let taken = &new[..new.len().min(ANSWERS_AT_A_TIME)];
        consumer.answers_taken += taken.len();
        consumer.is_queued = taken.len() < new.len();
        if consumer.is_queued {
            self.ready.push(Task::Feed(index));
        }
        let atom = &self.clauses[consumer.frame.clause].conditions[consumer.condition].atom;
        for &answer in taken {
            let mut frame = consumer.frame.clone();
            if self.terms.unify_all(&atom.slots, &self.tables.answer(answer).tuple, &mut frame.bindings) {
                frame.premises.push((consumer.condition as u8, answer));
                self.ready.push(Task::Step(frame));
            }
        }
        let (table, steps) = (consumer.reads, taken.len());
        self.clause_work[consumer.frame.clause] += steps;
        self.spend(table, steps);
    }

    /// Counts the values of a variable among a table's answers, once it is finished.
    fn count(
        &mut self,
        table: TableId,
        condition: &Condition,
        counted: usize,
        bindings: &Bindings,
    ) -> Attempt<usize> {
        if !self.tables.is_finished(table) {
            return Err(Halt::Unfinished(table));
        }
        let mut values = HashSet::default();
        for answer in &self.tables.tables[table].answers {
            let mut bindings = bindings.clone();
            if self.terms.unify_all(&condition.atom.slots, &self.tables.answer(*answer).tuple, &mut bindings)
            {
                values.insert(bindings[counted]);
            }
        }
        self.spend(table, self.tables.tables[table].answers.len());
        Ok(values.len())
    }

    /// Works out a test. One whose values do not compare fails, with either sign.
    fn passes(&mut self, condition: &Condition, bindings: &Bindings) -> bool {
        let places = self.terms.fill_all(&condition.atom, bindings);
        let test = self.terms.literal(condition.atom.negated, places);
        if test.core() == Some(Different) {
            return (HashSet::from_iter(&test.args).len() == test.args.len()) != test.negated;
        }
        let wanted = if test.core() == Some(LessThan) { Ordering::Less } else { Ordering::Greater };
        let mut is_in_order = true;
        for pair in test.args.windows(2) {
            let Some(order) = compare(&pair[0], &pair[1]) else {
                let pair = [pair[0].clone(), pair[1].clone()];
                self.unlike = self.unlike.take().into_iter().chain([pair]).min();
                return false;
            };
            is_in_order &= order == wanted;
        }
        is_in_order != test.negated
    }
}
