//! The loop that does every piece of work that can be done, and sets the rest aside.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::bars::Barred;
use super::clauses::{Clause, ClauseId, Given};
use super::planner::Situation;
use super::reasons::Inquiry;
use super::relations::{Relation, RelationKey};
use super::source::{Attempt, Halt, Source};
use super::steps::{Consumer, Frame};
use super::tables::{Derivation, Goal, Reach, ScopeId, Set, TableId, Tables};
use super::terms::{Bindings, Terms};
use crate::limits::{INFERENCE_STEPS, QUERY_LINES, WORK};
use crate::lookup::{Fetched, Probe, Scope};
use crate::query::Pattern;
use crate::syntax::Value;

/// About a millisecond's work. After so many steps the caller gets a turn, in which it may give up.
const STEPS_IN_A_TURN: usize = 5000;
/// What a fetch counts for, so that a request cannot go on making small ones.
const STEPS_IN_A_FETCH: usize = 50;
/// What a table counts for, by its memory.
const STEPS_IN_A_TABLE: usize = 3;

/// Whether rules are run. `genl`, `inverse`, `symmetric` and merges are always followed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    Run,
    Ignored,
    /// The lines are of all time, and may never have held together. So no rule is run, no chain of facts is followed,
    /// and no line counts against another.
    OverAllTime,
}

/// What an inference asks of its caller next.
pub enum Progress {
    /// Call again.
    Working,
    /// Fetch these, and call again.
    Needs(Vec<Probe>),
    /// Take its result, such as an [`Outcome`](super::Outcome).
    Done,
}

/// Work that is done in short turns, between which its caller fetches lines or gives up.
pub trait Resumable {
    /// Works for a short while on what has been fetched.
    fn advance(&mut self, fetched: &Fetched) -> Result<Progress, Failure>;

    /// Gives the steps taken so far, by which a caller can tell costly work from cheap.
    fn steps(&self) -> usize;

    /// Hears that what it asked for is more than one request may hold.
    fn run_out_of_lines(&mut self) -> Result<(), Failure>;
}

/// Why a question has no answer. None of these means that the answer is "no".
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error(
        "this query passes the limit of {INFERENCE_STEPS} steps, of {WORK} stored lines for one goal, or of \
         {QUERY_LINES} in all. Its costliest goal is {goal}{}. Narrow it, name a context, or ask for stored lines only",
        rule.as_ref().map(|rule| format!(", and its costliest rule is {rule}")).unwrap_or_default()
    )]
    TooCostly { goal: String, rule: Option<String> },
    #[error(
        "the rules are not-stratified: {rule} depends on the absence or the count of something that follows from it. \
         An audit lists such rules; remove or change one"
    )]
    NotStratified { rule: String },
}

/// A piece of work.
pub(super) enum Task {
    /// Make the table of the question with this index.
    Begin(usize),
    /// Give a new table its stored facts, and start its clauses.
    Open(TableId),
    /// Solve a frame's next condition.
    Step(Frame),
    /// Give the consumer with this index the answers that it has not had.
    Feed(usize),
    /// Make the derivation an answer of the table, unless it is barred.
    Conclude(TableId, Derivation),
}

/// A pattern that has been asked.
pub(super) struct Question {
    pattern: Pattern,
    scope: ScopeId,
    /// The table of its answers, once that has been made.
    pub table: Option<TableId>,
}

/// Some questions, and all that has been worked out for them so far.
pub struct Inference {
    pub(super) questions: Vec<Question>,
    pub(super) rules: Rules,
    pub(super) scopes: Vec<Scope>,
    /// The most stored lines that one lookup takes, and whether a lookup has had that many.
    pub(super) lines_of_a_lookup: usize,
    pub(super) is_sampled: bool,
    /// Whether a fact with a period has been used.
    pub(super) has_periods: bool,
    /// What is kept in order to say why a literal does not hold, if that is wanted.
    pub(super) inquiry: Option<Inquiry>,

    pub(super) source: Source,
    pub(super) terms: Terms,
    pub(super) clauses: Vec<Arc<Clause>>,
    /// The clauses of each [`Reach::Pattern`].
    pub(super) patterns: Vec<Vec<ClauseId>>,
    pub(super) relations: HashMap<RelationKey, Arc<Relation>>,
    pub(super) plans: HashMap<Situation, usize>,
    /// The relations and plans that have been tried since the last fetch.
    pub(super) relations_tried: HashSet<RelationKey>,
    pub(super) plans_tried: HashSet<Situation>,

    pub(super) tables: Tables,
    pub(super) consumers: Vec<Consumer>,
    pub(super) barred: Vec<Barred>,
    /// The clauses that have been started again for a table, on the certain literals alone.
    pub(super) rerun: HashSet<(TableId, ClauseId, bool)>,
    /// The least pair of values that a comparison could not put in order.
    pub(super) unlike: Option<[Value; 2]>,

    pub(super) ready: Vec<Task>,
    unfetched: Vec<Task>,
    /// Each task that waits for a table to finish, with that table.
    blocked: Vec<(Task, TableId)>,
    pub(super) steps: usize,
    pub(super) clause_work: Vec<usize>,
}

impl Resumable for Inference {
    fn advance(&mut self, fetched: &Fetched) -> Result<Progress, Failure> {
        self.source.take_in_wholes(fetched);
        let end_of_turn = self.steps + STEPS_IN_A_TURN;
        while self.steps < end_of_turn {
            if self.steps > INFERENCE_STEPS {
                return Err(self.too_costly());
            }
            if let Some(task) = self.ready.pop() {
                self.perform(fetched, task)?;
            } else if !self.unfetched.is_empty() {
                self.steps += STEPS_IN_A_FETCH;
                self.ready = self.unfetched.drain(..).rev().collect();
                self.relations_tried.clear();
                self.plans_tried.clear();
                return Ok(Progress::Needs(self.source.take_needs(fetched)));
            } else if self.blocked.is_empty() {
                return Ok(Progress::Done);
            } else {
                self.unblock()?;
            }
        }
        Ok(Progress::Working)
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn run_out_of_lines(&mut self) -> Result<(), Failure> {
        Err(self.too_costly())
    }
}

impl Inference {
    /// Starts to answer a pattern, from the lines that the scope sees.
    pub fn new(pattern: Pattern, scope: Scope, rules: Rules) -> Self {
        let mut inference = Self::in_scopes(vec![scope], rules);
        inference.ask(pattern, 0);
        inference
    }

    /// Starts with no question.
    pub(crate) fn in_scopes(scopes: Vec<Scope>, rules: Rules) -> Self {
        Self {
            questions: Vec::new(),
            rules,
            scopes,
            lines_of_a_lookup: Probe::EVERYTHING,
            is_sampled: false,
            has_periods: false,
            inquiry: None,
            source: Source::default(),
            terms: Terms::default(),
            clauses: Vec::new(),
            patterns: Vec::new(),
            relations: HashMap::default(),
            plans: HashMap::default(),
            relations_tried: HashSet::default(),
            plans_tried: HashSet::default(),
            tables: Tables::default(),
            consumers: Vec::new(),
            barred: Vec::new(),
            rerun: HashSet::default(),
            unlike: None,
            ready: Vec::new(),
            unfetched: Vec::new(),
            blocked: Vec::new(),
            steps: 0,
            clause_work: Vec::new(),
        }
    }

    /// Adds a question for the scope with this index, and gives the question's own index.
    pub(crate) fn ask(&mut self, pattern: Pattern, scope: ScopeId) -> usize {
        self.ready.push(Task::Begin(self.questions.len()));
        self.questions.push(Question { pattern, scope, table: None });
        self.questions.len() - 1
    }

    /// Makes each lookup take only so many lines. If one has that many, the answers are mere guesses.
    pub(crate) fn sampling(self, lines_of_a_lookup: usize) -> Self {
        Self { lines_of_a_lookup, ..self }
    }

    fn perform(&mut self, fetched: &Fetched, task: Task) -> Result<(), Failure> {
        let attempt = match &task {
            Task::Begin(question) => self.begin(fetched, *question),
            Task::Open(table) => self.open(fetched, *table),
            Task::Step(frame) => self.step(fetched, frame),
            Task::Feed(consumer) => {
                self.feed(*consumer);
                Ok(())
            }
            Task::Conclude(table, derivation) => self.conclude(fetched, *table, derivation),
        };
        match attempt {
            Ok(()) => {}
            Err(Halt::Unfetched) => self.unfetched.push(task),
            Err(Halt::Unfinished(table)) => self.blocked.push((task, table)),
            Err(Halt::TooCostly) => {
                if let Task::Open(table) = task {
                    self.tables.tables[table].work += INFERENCE_STEPS;
                }
                return Err(self.too_costly());
            }
        }
        Ok(())
    }

    fn begin(&mut self, fetched: &Fetched, question: usize) -> Attempt<()> {
        let (pattern, scope) = (self.questions[question].pattern.clone(), self.questions[question].scope);
        self.prepare(fetched, pattern.literals())?;
        if question == 0 {
            self.begin_inquiry(fetched)?;
        }
        let index =
            self.add_pattern(fetched, &pattern.alternatives, &pattern.variables, &Given::default())?;
        let mut places = Bindings::from_elem(None, pattern.variables.len() + 1);
        places[0] = Some(self.terms.intern(&Value::Nil));
        let goal = Goal { set: Set::Holds, scope, reach: Reach::Pattern(index), negated: false, places };
        self.questions[question].table = Some(self.table(goal));
        Ok(())
    }

    /// Gives the goal's table, and sets about filling it if it is new.
    pub(super) fn table(&mut self, goal: Goal) -> TableId {
        let (table, is_new) = self.tables.for_goal(goal);
        if is_new {
            self.spend(table, STEPS_IN_A_TABLE);
            self.ready.push(Task::Open(table));
        }
        table
    }

    /// Counts work that a table has caused.
    pub(super) fn spend(&mut self, table: TableId, steps: usize) {
        self.steps += steps;
        self.tables.tables[table].work += steps;
    }

    /// Says whether the table has any answer. It says no only once the table is finished.
    pub(super) fn has_answer(&self, table: TableId) -> Attempt<bool> {
        match self.tables.first_answer(table) {
            Some(_) => Ok(true),
            None if self.tables.is_finished(table) => Ok(false),
            None => Err(Halt::Unfinished(table)),
        }
    }

    /// Runs when only blocked tasks are left. A table is then finished unless one of those could still add to it, by
    /// itself or through other tables.
    fn unblock(&mut self) -> Result<(), Failure> {
        let mut pending = Vec::from_iter(self.blocked.iter().filter_map(|(task, _)| match task {
            Task::Step(Frame { table, .. }) | Task::Conclude(table, _) => Some(*table),
            _ => None,
        }));
        let mut unfinished = HashSet::default();
        while let Some(table) = pending.pop() {
            if unfinished.insert(table) {
                let consumers = &self.tables.tables[table].consumers;
                pending.extend(consumers.iter().map(|consumer| self.consumers[*consumer].frame.table));
                self.steps += 1;
            }
        }
        self.tables.finish_all_but(unfinished);
        let freed = self.blocked.extract_if(.., |(_, table)| self.tables.is_finished(*table));
        self.ready.extend(freed.map(|(task, _)| task));
        if !self.ready.is_empty() {
            return Ok(());
        }
        let rules = self.blocked.iter().filter_map(|(task, _)| match task {
            Task::Step(frame) => self.clauses[frame.clause].rule(),
            _ => None,
        });
        Err(Failure::NotStratified {
            rule: rules.map(|line| line.written.to_string()).min().unwrap_or_default(),
        })
    }

    /// Gives the failure of a question that has passed a limit, with the goal and the rule that took the most steps.
    fn too_costly(&self) -> Failure {
        let tables = || self.tables.tables.iter().filter(|own| !matches!(own.goal.reach, Reach::Pattern(_)));
        let mut by_functor: HashMap<_, usize> = HashMap::default();
        for table in tables() {
            *by_functor.entry(table.goal.places[0]).or_default() += table.work;
        }
        let costliest = tables().max_by_key(|table| (by_functor[&table.goal.places[0]], table.work));
        let goal = match costliest {
            Some(table) => {
                self.terms.literal(table.goal.negated, table.goal.places.clone()).to_value().to_string()
            }
            None => "the pattern itself".into(),
        };
        let rules =
            self.clauses.iter().zip(&self.clause_work).filter_map(|(own, work)| Some((own.rule()?, *work)));
        let rule = rules.filter(|(_, work)| *work > 0).max_by_key(|(_, work)| *work);
        Failure::TooCostly { goal, rule: rule.map(|(line, _)| line.written.to_string()) }
    }
}
