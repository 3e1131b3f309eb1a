//! The goals of one inference, their answers, and every way in which each answer was reached.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use super::clauses::ClauseId;
use super::terms::{Bindings, Tuple};
use crate::lookup::Sentex;

/// An index into [`Tables::tables`].
pub type TableId = usize;
/// An index into [`Tables::answers`]. It is small, since there may be millions.
pub type AnswerId = u32;
/// An index into the scopes of an inference. The asking context is 0.
pub type ScopeId = usize;

/// Which lines and rules count. Each set holds the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Set {
    /// Monotonic facts and plain rules.
    Certain,
    /// All facts and plain rules.
    Firm,
    /// All facts and all rules.
    Holds,
}

/// Where a goal's answers may come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reach {
    /// Facts, rules and every declaration.
    Whole,
    /// The same, less `transitive`. These are the links of its chains.
    Links,
    /// Facts as they are stored. A variable predicate gets these, whether or not it has a value by its turn.
    Stated,
    /// The two ends of any chain of links, even if that literal is barred.
    Chain,
    /// The clauses of a pattern, or of something whose absence is asked for.
    Pattern(usize),
}

/// A literal whose open places are to be filled.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Goal {
    pub set: Set,
    pub scope: ScopeId,
    pub reach: Reach,
    pub negated: bool,
    /// The functor, and then the arguments.
    pub places: Bindings,
}

impl Goal {
    /// Says whether any of its arguments has a value.
    pub fn is_pinned(&self) -> bool {
        self.places[1..].iter().any(Option::is_some)
    }
}

/// A goal, with its answers so far.
pub struct Table {
    pub goal: Goal,
    pub answers: Vec<AnswerId>,
    /// The indexes of the consumers that go on from each of its answers.
    pub consumers: Vec<usize>,
    /// The steps that it has caused, so that an error can name the costliest goal.
    pub work: usize,
}

/// A literal that meets a table's goal.
pub struct Answer {
    pub table: TableId,
    pub tuple: Tuple,
    /// Indexes into [`Tables::derivations`].
    pub derivations: SmallVec<[u32; 2]>,
}

/// What an answer comes from.
#[derive(Clone)]
pub enum Origin {
    Stored(Arc<Sentex>),
    /// The lines that merge the two names of a `sameAs`.
    Merged(Arc<[Arc<Sentex>]>),
    Clause(ClauseId, Bindings),
}

/// One way to reach an answer.
#[derive(Clone)]
pub struct Derivation {
    pub origin: Origin,
    /// The literal as its origin gives it. Declarations lead from that to the answer.
    pub stated: Tuple,
    pub is_swapped: bool,
    /// The answers that met the clause's conditions, each with the index of its condition.
    pub premises: SmallVec<[(u8, AnswerId); 2]>,
    /// The table that says whether the opposite of `stated` holds too, if it could.
    pub opposite: Option<TableId>,
}

impl Derivation {
    /// Gives the goal that asks for the opposite of what it states, where this goal is asked.
    pub fn opposite_for(&self, goal: &Goal) -> Goal {
        let places = self.stated.iter().copied().map(Some).collect();
        Goal { set: Set::Holds, scope: goal.scope, reach: Reach::Whole, negated: !goal.negated, places }
    }
}

/// All tables of one inference.
#[derive(Default)]
pub struct Tables {
    pub tables: Vec<Table>,
    pub answers: Vec<Answer>,
    pub derivations: Vec<(AnswerId, Derivation)>,
    by_goal: HashMap<Goal, TableId>,
    by_tuple: HashMap<(TableId, Tuple), AnswerId>,
    /// The tables before this one get no more answers, except those that are `unfinished`.
    finished_before: TableId,
    unfinished: HashSet<TableId>,
}

impl Tables {
    /// Gives the goal's table, and whether it is new.
    pub fn for_goal(&mut self, goal: Goal) -> (TableId, bool) {
        if let Some(table) = self.by_goal.get(&goal) {
            return (*table, false);
        }
        self.by_goal.insert(goal.clone(), self.tables.len());
        self.tables.push(Table { goal, answers: Vec::new(), consumers: Vec::new(), work: 0 });
        (self.tables.len() - 1, true)
    }

    /// Records a way to reach an answer, and says whether the answer is new.
    pub fn add(&mut self, table: TableId, tuple: Tuple, derivation: Derivation) -> bool {
        let next = self.answers.len() as AnswerId;
        let answer = *self.by_tuple.entry((table, tuple.clone())).or_insert(next);
        if answer == next {
            self.answers.push(Answer { table, tuple, derivations: SmallVec::new() });
            self.tables[table].answers.push(answer);
        }
        self.answers[answer as usize].derivations.push(self.derivations.len() as u32);
        self.derivations.push((answer, derivation));
        answer == next
    }

    /// Gives the table's answer that is this literal, if it has that one yet.
    pub fn find(&self, table: TableId, tuple: Tuple) -> Option<AnswerId> {
        self.by_tuple.get(&(table, tuple)).copied()
    }

    /// Gives an answer.
    pub fn answer(&self, answer: AnswerId) -> &Answer {
        &self.answers[answer as usize]
    }

    /// Gives the goal that an answer meets.
    pub fn goal_of(&self, answer: AnswerId) -> &Goal {
        &self.tables[self.answer(answer).table].goal
    }

    /// Gives every way in which an answer was reached.
    pub fn derivations_of(&self, answer: AnswerId) -> impl Iterator<Item = &Derivation> {
        self.answer(answer).derivations.iter().map(|index| &self.derivations[*index as usize].1)
    }

    /// Gives a table's first answer, which is its only one if its goal has no open place.
    pub fn first_answer(&self, table: TableId) -> Option<AnswerId> {
        self.tables[table].answers.first().copied()
    }

    /// Says whether the table is known to get no more answers.
    pub fn is_finished(&self, table: TableId) -> bool {
        table < self.finished_before && !self.unfinished.contains(&table)
    }

    /// Marks every table so far as finished, except these.
    pub fn finish_all_but(&mut self, unfinished: HashSet<TableId>) {
        self.finished_before = self.tables.len();
        self.unfinished = unfinished;
    }
}
