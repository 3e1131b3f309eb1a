//! Which new line takes the place of a stored one, and so keeps its evidence.

use std::collections::BTreeSet;

use lectern_logic::{Line, Value};

/// Finds the one new line that shares the most with the old one, and at least half of it. Where two share as much, the
/// one with its period wins. Failing that it gives `None`, since nothing says which the quotes are for.
pub fn successor(old: &Line, new: &[Option<Line>]) -> Option<usize> {
    let own = atoms(old);
    let likeness = |line: &Line| ((&atoms(line) & &own).len(), line.period().ok() == old.period().ok());
    let shared = Vec::from_iter(new.iter().map(|line| line.as_ref().map_or((0, false), likeness)));
    let most = shared.iter().max().filter(|(most, _)| most * 2 >= own.len())?;
    let best = Vec::from_iter((0..new.len()).filter(|place| shared[*place] == *most));
    if let [only] = best[..] { Some(only) } else { None }
}

fn atoms(line: &Line) -> BTreeSet<&Value> {
    line.sentence.walk().filter(|part| !matches!(part, Value::List(_))).collect()
}
