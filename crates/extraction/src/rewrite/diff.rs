//! What an answer changes of the lines that were shown, by content and not by spelling.

use lectern_logic::{Line, Sentence};

/// The lines that a rewrite adds and removes. An entry is a line of the model's answer.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Diff {
    /// The index of each entry to add, with the shown line that it restates, if it restates one.
    pub add: Vec<(usize, Option<usize>)>,
    /// The indexes of the shown lines that the answer left out.
    pub remove: Vec<usize>,
    pub unchanged: usize,
}

impl Diff {
    /// Compares the entries with the lines that were shown. `repeats` has an item for each shown line and then each
    /// entry: the first of them all that is the same sentex, if that is an earlier one.
    pub fn new(shown: &[Line], entries: &[Line], repeats: &[Option<usize>]) -> Self {
        let held_as = |line: &Line| {
            let strength = line.strength().ok()?.unwrap_or_default();
            Some((strength, Sentence::parse(&line.sentence).ok()?.wrappers()))
        };
        let mut diff = Self::default();
        let mut returned = vec![false; shown.len()];
        for (index, entry) in entries.iter().enumerate() {
            match repeats[shown.len() + index] {
                None => diff.add.push((index, None)),
                Some(first) if first >= shown.len() || std::mem::replace(&mut returned[first], true) => {}
                Some(first) if held_as(entry) == held_as(&shown[first]) => diff.unchanged += 1,
                Some(first) => diff.add.push((index, Some(first))),
            }
        }
        diff.remove = (0..shown.len()).filter(|index| !returned[*index]).collect();
        diff
    }
}
