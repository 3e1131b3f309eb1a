//! Giving a line the period that its unit states.

use lectern_logic::{Literal, Sentence};
use lectern_text::times::{self, Claim, Timing};

use super::spelling::Spelled;
use crate::card::Card;
use crate::strategy::{RawFact, Statement, Task};

/// Gives the time of a spelled fact. A fact that holds "no longer" was true once, so its denial is taken off.
pub fn of(task: &Task, card: &Card, raw: &RawFact, spelled: &mut Spelled) -> Timing {
    let can_have_one = Sentence::parse(&spelled.sentence).is_ok_and(|own| own.can_have_a_period());
    let (Some(fact), Some(unit), Ok(literal), true) =
        (&mut spelled.fact, raw.unit, Literal::parse(&spelled.sentence), can_have_one)
    else {
        return Timing::default();
    };
    let unit = &task.document.units[unit];
    let claim = Claim { arguments: &fact.arguments, relation: &card.words_of(literal.head()) };
    if let Statement::Mapped(_) = raw.statement {
        return times::timing_of_row(task.document, unit, &claim);
    }
    let read = times::timing(task.document, unit, &claim);
    if let Statement::Written { time: Some(time), .. } = &raw.statement {
        let read = if fact.negated && read.has_ceased { Timing::default() } else { read };
        return times::checked(task.document, unit, [&time.from, &time.until], &time.words, read);
    }
    if fact.negated && read.has_ceased {
        fact.negated = false;
        spelled.sentence = literal.negation().to_value();
    }
    read
}
