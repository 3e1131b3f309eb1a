//! Keeping the periods of lines whose rewriting leaves them out, as a model's often does.

use lectern_logic::{Line, Period, Sentence};

use super::successor;
use crate::lookup::distinct;

/// Gives each entry that has no period those of the shown lines whose place it takes. One that stands for two terms of
/// office becomes two.
pub fn with_periods(shown: &[Line], entries: &[Line]) -> Vec<Line> {
    let period_of = |line: &Line| line.period().unwrap_or(Period::ALWAYS);
    let mut inherited = vec![Vec::new(); entries.len()];
    for old in shown {
        let is_another_line = |entry: &Line| {
            entry.sentence != old.sentence && shown.iter().any(|other| other.sentence == entry.sentence)
        };
        let may_follow = |(place, entry): (usize, &Line)| {
            let fits = [Period::ALWAYS, period_of(old)].contains(&period_of(entry))
                && Sentence::parse(&entry.sentence).is_ok_and(|own| own.can_have_a_period());
            (fits && !is_another_line(entry) && !entries[..place].contains(entry)).then(|| entry.clone())
        };
        if let Some(place) = successor(old, &Vec::from_iter(entries.iter().enumerate().map(may_follow))) {
            inherited[place].push(period_of(old));
        }
    }
    let mut dated = Vec::new();
    for entry in entries {
        let first = entries.iter().position(|own| own == entry).unwrap_or_default();
        match &distinct(inherited[first].iter())[..] {
            [] => dated.push(entry.clone()),
            periods => dated.extend(periods.iter().map(|period| entry.clone().during(**period))),
        }
    }
    dated
}
