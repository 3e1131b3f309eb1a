//! The earlier names that a unit's pronouns and descriptions may stand for, going by the text alone.

use super::{Document, Unit};
use crate::outline::BlockKind;
use crate::references::{UNITS_BACK, first_few, names, references_of_lead_in, refers_back};

impl<'a> Document<'a> {
    /// Gives the names that the unit may refer back to, and then those that its lead-in may.
    pub fn antecedents(&self, unit: &Unit) -> Vec<&'a str> {
        [self.own_antecedents(unit), self.antecedents_of_lead_in(unit)].concat()
    }

    /// Gives the names that the unit's lead-in may refer back to, as "They own:" does.
    pub fn antecedents_of_lead_in(&self, unit: &Unit) -> Vec<&'a str> {
        let table = self.parent(unit.block).filter(|parent| self.blocks[*parent].kind == BlockKind::Table);
        let introduced = table.or(self.nodes[unit.block].outermost_item).unwrap_or(unit.block);
        let last = self.nodes[introduced].lead_in.as_ref().and_then(|lead_in| self.unit_at(lead_in.end - 1));
        let last = last.filter(|last| references_of_lead_in(last.text) > 0);
        last.map(|last| self.own_antecedents(last)).unwrap_or_default()
    }

    /// Gives the units that this one may refer back to, the nearest first. A row or a field stands alone.
    pub fn recent(&self, unit: &Unit) -> impl Iterator<Item = &Unit<'a>> {
        self.units[..unit.index].iter().rev().take(if unit.is_tabular() { 0 } else { UNITS_BACK })
    }

    /// Gives the names in the recent units, the nearest first, or none if this unit does not refer back.
    fn own_antecedents(&self, unit: &Unit) -> Vec<&'a str> {
        let recent = self.recent(unit).filter(|earlier| !earlier.is_heading());
        let earlier = first_few(recent.flat_map(|earlier| names(earlier.text)));
        if refers_back(unit.text, &earlier) { earlier } else { Vec::new() }
    }
}
