//! What a new revision of a document keeps of an earlier one.

use std::collections::HashMap;

use crate::document::Document;
use crate::references::UNITS_BACK;

/// After a change, at most this many of the next units are asked about again for what they refer back to.
const ASKED_AFTER_A_CHANGE: usize = 2;

/// What becomes of one unit of the new revision. Each number is a unit of the earlier one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum UnitChange<'a> {
    /// Its words or its surroundings are new.
    New,
    /// It is the same as this earlier unit.
    Kept(usize),
    /// Its words and surroundings are the same, but the names that its pronouns may stand for are not.
    Redirected {
        earlier: usize,
        /// Each name that it can no longer refer to, with the name in its place if that is sure.
        renamed: Vec<(&'a str, Option<&'a str>)>,
        /// Whether the model must read it again.
        is_asked: bool,
    },
}

/// Says what becomes of each unit of `current`, for a strategy that reads a unit at a time. A unit is known by its
/// words and its surroundings, wherever it stands. Of those whose pronouns a change reaches, the nearest are asked
/// about again and the rest follow the new names.
pub fn by_unit<'a>(earlier: &Document<'a>, current: &Document<'a>) -> Vec<UnitChange<'a>> {
    let mut by_key = HashMap::<_, Vec<_>>::new();
    let mut by_meaning = HashMap::new();
    for unit in &earlier.units {
        let key = earlier.key(unit);
        by_key.entry(key).or_default().push(unit.index);
        by_meaning.entry((key, earlier.antecedents(unit))).or_insert(unit.index);
    }
    let mut changes: Vec<UnitChange> = Vec::new();
    for unit in &current.units {
        let meaning = (current.key(unit), current.antecedents(unit));
        let nearest = |alike: &Vec<usize>| {
            alike[alike.partition_point(|index| *index < unit.index).min(alike.len() - 1)]
        };
        let lately = changes.iter().rev().take(UNITS_BACK);
        let asked =
            lately.filter(|change| matches!(change, UnitChange::Redirected { is_asked: true, .. })).count();
        changes.push(match (by_meaning.get(&meaning), by_key.get(&meaning.0).map(nearest)) {
            (Some(same), _) => UnitChange::Kept(*same),
            (None, Some(alike)) => UnitChange::Redirected {
                earlier: alike,
                renamed: renamed(&earlier.antecedents(&earlier.units[alike]), &meaning.1),
                is_asked: asked < ASKED_AFTER_A_CHANGE,
            },
            (None, None) => UnitChange::New,
        });
    }
    changes
}

/// Widens the changes for a strategy that reads in windows, where a changed sentence is understood by its neighbours.
/// The `margin` units on each side of it are new too, as far as they are in its section.
pub fn with_margin<'a>(current: &Document, changes: &[UnitChange<'a>], margin: usize) -> Vec<UnitChange<'a>> {
    let section = |index: usize| current.section(&current.units[index]);
    let is_near_a_change = |index: usize| {
        let mut near = index.saturating_sub(margin)..changes.len().min(index + margin + 1);
        near.any(|other| !matches!(changes[other], UnitChange::Kept(_)) && section(other) == section(index))
    };
    let widened = changes.iter().enumerate().map(|(index, change)| match change {
        UnitChange::Redirected { earlier, .. } => {
            UnitChange::Redirected { earlier: *earlier, renamed: Vec::new(), is_asked: true }
        }
        _ if is_near_a_change(index) => UnitChange::New,
        kept => kept.clone(),
    });
    widened.collect()
}

/// Gives each name that has left the antecedents, with the one that has taken its place if there is no doubt of that.
fn renamed<'a>(before: &[&'a str], after: &[&'a str]) -> Vec<(&'a str, Option<&'a str>)> {
    let only_in = |own: &[&'a str], other: &[&str]| {
        Vec::from_iter(own.iter().copied().filter(|name| !other.contains(name)))
    };
    let (gone, come) = (only_in(before, after), only_in(after, before));
    let is_paired = before.len() == after.len() && gone.len() == come.len();
    let successor = |name: &str| {
        let new = *after.get(before.iter().position(|old| *old == name)?)?;
        if is_paired && come.contains(&new) { Some(new) } else { None }
    };
    gone.into_iter().map(|name| (name, successor(name))).collect()
}
