//! Which answers still hold in a new revision. A subject may come from further back than `guided` looks.

use lectern_text::changes::UnitChange;
use lectern_text::document::Document;
use lectern_text::references::{names, refers_back};

use super::subjects::UNITS_BACK;

/// Has each unit read again that refers back, if the names in its reach have changed.
pub fn by_reach<'d>(
    earlier: &Document,
    current: &Document,
    mut changes: Vec<UnitChange<'d>>,
) -> Vec<UnitChange<'d>> {
    for (unit, change) in current.units.iter().zip(&mut changes) {
        let UnitChange::Kept(before) = *change else { continue };
        if unit.is_tabular() {
            continue;
        }
        let (then, now) = (names_before(earlier, before), names_before(current, unit.index));
        if then != now && refers_back(unit.text, &then) {
            *change = UnitChange::Redirected { earlier: before, renamed: Vec::new(), is_asked: true };
        }
    }
    changes
}

fn names_before<'a>(document: &Document<'a>, index: usize) -> Vec<&'a str> {
    let in_reach = document.units[..index].iter().rev().take(UNITS_BACK);
    in_reach.take_while(|unit| !unit.is_heading()).flat_map(|unit| names(unit.text)).collect()
}
