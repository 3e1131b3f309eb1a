//! What keeps a literal from holding although something gives it: a stronger opposite.

use super::engine::{Inference, Rules};
use super::source::Attempt;
use super::tables::{Derivation, Goal, Origin, Reach, Set, TableId};
use super::terms::oriented;
use crate::lookup::Fetched;
use crate::name;

/// What an answer to a question counts for, by the memory of the row that it becomes.
const STEPS_IN_A_ROW: usize = 8;

/// A derivation that gave no answer.
pub struct Barred {
    pub table: TableId,
    pub derivation: Derivation,
    /// The table of its opposite, in the set that bars it.
    pub by: TableId,
}

impl Inference {
    /// Makes the derivation an answer of the table, unless its opposite bars it.
    pub(super) fn conclude(
        &mut self,
        fetched: &Fetched,
        table: TableId,
        derivation: &Derivation,
    ) -> Attempt<()> {
        let Goal { set, reach, ref places, .. } = self.tables.tables[table].goal;
        let mut tuple = oriented(&derivation.stated, derivation.is_swapped);
        tuple[0] = places[0].unwrap_or(tuple[0]);
        let opposite = derivation.opposite_for(&self.tables.tables[table].goal);
        let mut derivation = derivation.clone();
        if set != Set::Certain
            && matches!(reach, Reach::Whole | Reach::Links | Reach::Stated)
            && self.may_hold(fetched, &opposite)?
        {
            if let Some(by) = self.bar(&derivation, &opposite)? {
                self.spend(table, 1);
                self.barred.push(Barred { table, derivation, by });
                return Ok(());
            }
            // Nothing waits for this table. It only decides, at the end, whether the answer is disputed.
            if set == Set::Holds {
                derivation.opposite = Some(self.table(opposite));
            }
        }
        self.spend(table, 1);
        if self.tables.add(table, tuple, derivation) {
            if matches!(reach, Reach::Pattern(_)) && !self.tables.tables[table].goal.is_pinned() {
                self.spend(table, STEPS_IN_A_ROW);
            }
            self.wake_consumers(table);
        }
        Ok(())
    }

    /// Says whether an opposite is worth a table. Most have no stored line and no rule.
    pub(super) fn may_hold(&mut self, fetched: &Fetched, opposite: &Goal) -> Attempt<bool> {
        if self.rules == Rules::OverAllTime {
            return Ok(false);
        }
        // Declarations count as they are stored, whatever denies them.
        if opposite.places[0].is_some_and(|functor| self.terms.value(functor).is_symbol(name::is_structural))
        {
            return Ok(false);
        }
        Ok(match self.relation(fetched, opposite)? {
            Some(relation) if relation.is_derived() => true,
            Some(relation) if !relation.stored.is_empty() => {
                !self.stored_facts(fetched, opposite)?.is_empty()
            }
            _ => false,
        })
    }

    /// Gives the table of the opposite that bars the derivation, if one does.
    fn bar(&mut self, derivation: &Derivation, opposite: &Goal) -> Attempt<Option<TableId>> {
        let certain = self.table(Goal { set: Set::Certain, ..opposite.clone() });
        let is_default =
            matches!(derivation.origin, Origin::Clause(clause, _) if self.clauses[clause].is_default());
        let firm = is_default.then(|| self.table(Goal { set: Set::Firm, ..opposite.clone() }));
        if self.has_answer(certain)? {
            let itself =
                self.table(Goal { set: Set::Certain, negated: !opposite.negated, ..opposite.clone() });
            if !self.has_answer(itself)? {
                return Ok(Some(certain));
            }
        }
        match firm {
            Some(firm) if self.has_answer(firm)? => Ok(Some(firm)),
            _ => Ok(None),
        }
    }
}
