//! Sparing rules the work of concluding what is stored already.
//!
//! A stored fact that nothing opposes is firm at least, so the only thing that a rule could add is to make it certain.
//! A frame that would conclude such a fact is dropped, and its clause is run once more on the certain literals alone.
//! Those are seldom many.

use super::engine::Inference;
use super::steps::Frame;
use super::tables::{Origin, Set};
use super::terms::{Tuple, oriented};
use crate::syntax::Strength;

impl Inference {
    /// Says whether the frame can add nothing to its table, and so is to be dropped.
    pub(super) fn is_needless(&mut self, frame: &Frame) -> bool {
        let goal = &self.tables.tables[frame.table].goal;
        let (Set::Holds, Some(functor)) = (goal.set, goal.places[0]) else { return false };
        let clause = &self.clauses[frame.clause];
        if clause.rule().is_none() {
            return false;
        }
        let places = self.terms.fill_all(&clause.head, &frame.bindings);
        let Some(stated) = places.into_iter().collect::<Option<Tuple>>() else { return false };
        let mut tuple = oriented(&stated, frame.is_swapped);
        tuple[0] = functor;
        let ways =
            self.tables.find(frame.table, tuple).into_iter().flat_map(|own| self.tables.derivations_of(own));
        let stored = ways.filter_map(|way| match &way.origin {
            Origin::Stored(line) if way.opposite.is_none() => Some(line.strength == Strength::Monotonic),
            _ => None,
        });
        match (stored.max(), frame.set) {
            (Some(true), _) => true,
            // The certain literals do not record their disputes, so they may conclude nothing that is not settled.
            (None, set) => set == Set::Certain,
            (Some(false), Set::Certain) => false,
            // A proof shows the opposite of each step that has one, which only the usual run records.
            (Some(false), _) if self.inquiry.is_some() && clause.is_plain() => false,
            (Some(false), _) => {
                let Frame { table, clause, is_swapped, .. } = *frame;
                if self.clauses[clause].is_plain() && self.rerun.insert((table, clause, is_swapped)) {
                    self.start(table, clause, is_swapped, Set::Certain);
                }
                true
            }
        }
    }
}
