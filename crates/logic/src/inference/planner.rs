//! Which condition of a clause to solve next. The order in which they were written plays no part.

use smallvec::SmallVec;

use super::clauses::{Check, Clause, ClauseId, Condition, Purpose};
use super::engine::Inference;
use super::source::{Attempt, Halt, all};
use super::steps::Frame;
use super::tables::{Goal, Reach};
use super::terms::{Bindings, Slot};
use crate::lookup::{Fetched, Key, Probe};

/// Goals are measured by fetching at most so many lines of each, and then more if none is that small. The first figure
/// is for a goal with no argument. It grows later, since a goal that a term pins is nearly always the better start.
const SAMPLE_SIZES: [[usize; 2]; 4] = [[32, 64], [32, 1024], [1024, 1024], [32_768, 32_768]];
/// A relation with fewer facts is rare. Queries share a sample of this size.
const RARE_FACTS: usize = Probe::FEW;
/// What rules and chains are taken to add to a goal that a term pins.
const DERIVED_ANSWERS: usize = 16;

/// A clause, its conditions that are met, and which of its variables have values. The first frame in a situation
/// decides for all.
pub type Situation = (ClauseId, u64, SmallVec<[bool; 16]>);

/// The kinds of condition, in the order in which they are taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Test,
    /// It has no open place, so it can only narrow the answers.
    Ground,
    /// It has a value that an earlier condition or the goal gave.
    Joined,
    Fresh,
    /// Its functor is a variable to which another condition may give a value.
    OpenFunctor,
    /// It waits for a whole table, so it comes once all else has narrowed the answers.
    Count,
    Absent,
}

impl Inference {
    /// Gives the index of the condition to solve next, or `None` if all are met.
    pub(super) fn next_condition(&mut self, fetched: &Fetched, frame: &Frame) -> Attempt<Option<usize>> {
        let clause = self.clauses[frame.clause].clone();
        let left = || (0..clause.conditions.len()).filter(|index| frame.met & 1 << index == 0);
        if left().count() < 2 || matches!(clause.purpose, Purpose::Lengthening) {
            return Ok(left().next());
        }
        let situation = (frame.clause, frame.met, frame.bindings.iter().map(Option::is_some).collect());
        if let Some(next) = self.plans.get(&situation) {
            return Ok(Some(*next));
        }
        if !self.plans_tried.insert(situation.clone()) {
            return Err(Halt::Unfetched);
        }
        let turns = Vec::from_iter(left().filter_map(|index| Some((turn(&clause, index, frame)?, index))));
        let Some(&(first_turn, first)) = turns.iter().min() else { return Ok(left().next()) };
        let tied =
            Vec::from_iter(turns.iter().filter(|(own, _)| *own == first_turn).map(|(_, index)| *index));
        let mut next = first;
        if tied.len() > 1 && matches!(first_turn, Turn::Joined | Turn::Fresh) {
            let goals =
                all(tied.iter().map(|index| self.goal_for(fetched, frame, &clause.conditions[*index])))?;
            next = match goals.iter().position(Option::is_none) {
                Some(impossible) => tied[impossible],
                None => tied[self.smallest(fetched, &Vec::from_iter(goals.into_iter().flatten()))?],
            };
        }
        if first_turn == Turn::Ground {
            let joined = turns.iter().filter(|(own, _)| *own == Turn::Joined).map(|(_, index)| *index);
            let rare = joined
                .map(|index| Ok(self.is_rare(fetched, frame, &clause.conditions[index])?.then_some(index)));
            next = all(rare)?.into_iter().flatten().next().unwrap_or(first);
        }
        self.plans.insert(situation, next);
        Ok(Some(next))
    }

    /// Says whether the condition's relation has few facts in all, and nothing derives more. Such a condition fails for
    /// most values, so it goes even before one with no open place.
    fn is_rare(&mut self, fetched: &Fetched, frame: &Frame, condition: &Condition) -> Attempt<bool> {
        let Some(goal) = self.goal_for(fetched, frame, condition)? else { return Ok(true) };
        let Some(relation) = self.relation(fetched, &goal)?.filter(|own| !own.is_derived()) else {
            return Ok(false);
        };
        // It counts the facts of every context, which takes one probe however many the scope sees.
        let keys = relation.stored.keys().map(|functor| Key::functor(functor, goal.negated));
        let samples = all(keys.map(|key| self.source.lines(fetched, None, key, RARE_FACTS)))?;
        Ok(samples.iter().map(Vec::len).sum::<usize>() < RARE_FACTS)
    }

    /// Opens one end of a chain that has both, so that it is walked from the end with fewer links.
    pub(super) fn with_one_end(&mut self, fetched: &Fetched, mut chain: Goal) -> Attempt<Goal> {
        if chain.places.iter().all(Option::is_some) {
            let without = |end: usize| {
                let mut links = Goal { reach: Reach::Links, ..chain.clone() };
                links.places[end] = None;
                links
            };
            let open_end = [2, 1][self.smallest(fetched, &[without(2), without(1)])?];
            chain.places[open_end] = None;
        }
        Ok(chain)
    }

    /// Gives the index of the goal that is likely to have the fewest answers.
    fn smallest(&mut self, fetched: &Fetched, goals: &[Goal]) -> Attempt<usize> {
        let mut best = 0;
        for samples in SAMPLE_SIZES {
            let sample = |goal: &Goal| samples[usize::from(goal.is_pinned())];
            let sizes = all(goals.iter().map(|goal| self.likely_size(fetched, goal, sample(goal))))?;
            let measured =
                |index: usize| if sizes[index] < sample(&goals[index]) { sizes[index] } else { usize::MAX };
            let open = |index: usize| goals[index].places.iter().filter(|place| place.is_none()).count();
            best = (0..goals.len()).min_by_key(|index| (measured(*index), open(*index))).unwrap_or(0);
            if measured(best) < usize::MAX || samples[0] >= self.lines_of_a_lookup {
                break;
            }
        }
        Ok(best)
    }

    /// Guesses how many answers a goal has, up to `sample`. What rules and chains give cannot be measured, so it is
    /// taken to be a little for a goal that a term pins, and a lot for any other.
    fn likely_size(&mut self, fetched: &Fetched, goal: &Goal, sample: usize) -> Attempt<usize> {
        let is_derived = self.relation(fetched, goal)?.is_some_and(|own| match goal.reach {
            Reach::Links => !own.rules.is_empty(),
            _ => own.is_derived(),
        });
        if is_derived && !goal.is_pinned() {
            return Ok(sample);
        }
        let derived = if is_derived { DERIVED_ANSWERS } else { 0 };
        Ok(sample.min(self.candidate_lines(fetched, goal, sample)?.len() + derived))
    }
}

/// Gives a condition's turn, or `None` if it cannot be solved yet.
fn turn(clause: &Clause, index: usize, frame: &Frame) -> Option<Turn> {
    let Condition { check, atom, needs, .. } = &clause.conditions[index];
    let bindings: &Bindings = &frame.bindings;
    if needs.iter().any(|variable| bindings[*variable].is_none()) {
        return None;
    }
    let bound = || atom.slots.iter().filter(|slot| slot.is_bound(bindings));
    match (check, &atom.slots[0]) {
        (Check::Test, _) => Some(Turn::Test),
        (Check::Absent(_), _) => Some(Turn::Absent),
        (Check::Count { .. }, _) => Some(Turn::Count),
        _ if bound().count() == 0 => None,
        _ if bound().count() == atom.slots.len() => Some(Turn::Ground),
        (_, Slot::Variable(functor)) if bindings[*functor].is_none() && is_an_argument(clause, *functor) => {
            Some(Turn::OpenFunctor)
        }
        _ if bound().any(|slot| !matches!(slot, Slot::Fixed(_))) => Some(Turn::Joined),
        _ => Some(Turn::Fresh),
    }
}

fn is_an_argument(clause: &Clause, variable: usize) -> bool {
    let binding = clause.conditions.iter().filter(|condition| matches!(condition.check, Check::Holds(_)));
    let mut arguments = binding.flat_map(|condition| &condition.atom.slots[1..]);
    arguments.any(|slot| matches!(slot, Slot::Variable(own) if *own == variable))
}
