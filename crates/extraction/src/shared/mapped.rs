//! Spelling the facts that a mapping gives. Their words are cut from cells, so they need no grounding.

use lectern_logic::Strength;

use super::spelling::Speller;
use super::{Grounded, ReadLine, timing, wanted_by};
use crate::ports::Interrupted;
use crate::strategy::{Draft, RawFact, Statement, Task};

/// Gives the lines of a draft that has only mapped facts.
pub async fn lines(task: &Task<'_>, draft: &mut Draft) -> Result<Vec<Grounded>, Interrupted> {
    draft.lookup.add(task.vocabulary, wanted_by(&[], &draft.facts)).await?;
    let conventions = task.document.conventions();
    let speller = Speller { card: &draft.card, roster: &draft.lookup.roster, conventions };
    let line = |raw: &RawFact| {
        let Statement::Mapped(mapped) = &raw.statement else { return None };
        let mut spelled = speller.spell_cells(&mapped.fact)?;
        let line = ReadLine {
            timing: timing::of(task, &draft.card, raw, &mut spelled),
            sentence: spelled.sentence,
            strength: Strength::Default,
            unit: raw.unit,
            words: mapped.written.clone(),
            readings: spelled.readings,
            ungrounded: Vec::new(),
            confidence: None,
            is_hesitant: mapped.is_in_doubt,
            is_learned: false,
            cells: Some(mapped.cells),
            support: None,
        };
        Some(Grounded { line, fact: spelled.fact, about: Vec::new() })
    };
    Ok(draft.facts.iter().filter_map(line).collect())
}
