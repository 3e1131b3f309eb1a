//! The time that a table's columns give a row's facts, and that a heading gives what stands under it.

use std::ops::Range;

use lectern_logic::location::SurroundingKind;

use super::dates::{self, Named, Side};
use super::phrases::{self, Phrase, Shape};
use super::tokens::Tokens;
use super::verbs::{Mark, mark_at};
use super::{Calendar, Claim, Doubt, Timing};
use crate::document::{Cell, Document, Unit};
use crate::mentions::place_of;

const STARTS: &str = "from since start started starts began begin begins joined appointed elected effective";
const ENDS: &str = "to until till through end ended ends left expires expiry retired";
const SPANS: &str = "term period dates years tenure when served";
/// A heading or a lead-in with more words than this is a sentence.
const LABEL_WORDS: usize = 4;
/// A header may have these beside the word that says what it holds.
const SLIGHT: &str = "date year month on of in valid term office service active";

/// Gives the period in a row's cells, if its table has columns for one and the row fills them.
pub fn of_cells(document: &Document, unit: &Unit, claim: &Claim, calendar: Calendar) -> Option<Timing> {
    let cells = document.cells(unit);
    let is_an_argument =
        |cell: &Cell| claim.arguments.iter().any(|words| place_of(words, cell.value).is_some());
    let column = |kind: &str| cells.iter().find(|cell| is_headed(cell, kind));
    let timed = [STARTS, ENDS, SPANS].map(column);
    if claim.relation.is_lasting
        || claim.relation.has_its_own_time
        || claim.arguments.len() < 2
        || timed.iter().flatten().any(|cell| is_an_argument(cell))
    {
        return None;
    }
    let date = |cell: Option<&Cell>| {
        dates::all(&Tokens::of(cell?.value), calendar.conventions).into_iter().next().map(|(_, named)| named)
    };
    let span = || {
        let found = phrases::all(&Tokens::of(timed[2]?.value), &[], calendar.conventions).into_iter().next();
        found.map(|phrase| phrase.shape).or_else(|| date(timed[2]).map(Shape::In))
    };
    let shape = match (date(timed[0]), date(timed[1])) {
        (Some(start), Some(end)) => Shape::Between(start, end),
        (Some(start), None) => Shape::From(start),
        (None, Some(end)) => Shape::Until(end),
        (None, None) => span()?,
    };
    let mut timing = shape.timing(calendar, Side::Earlier);
    timing.words.extend(
        timed.iter().flatten().filter(|cell| date(Some(cell)).is_some()).map(|cell| cell.value.to_owned()),
    );
    // A row of many columns states several facts, and its dates may be those of any one.
    let is_one_of_several = cells.len() - timed.iter().flatten().count() > 2
        && cells.iter().filter(|cell| is_an_argument(cell)).count() > 1;
    Some(if is_one_of_several { timing.doubting(Doubt::Unattached) } else { timing })
}

fn is_headed(cell: &Cell, kind: &str) -> bool {
    let tokens = Tokens::of(cell.header);
    let has_it = (0..tokens.len()).any(|at| tokens.is(at, kind));
    has_it && (0..tokens.len()).all(|at| tokens.is(at, kind) || tokens.is(at, SLIGHT))
}

/// Gives the time of the nearest heading or lead-in that has one, such as "Past leads".
pub fn of_surroundings(
    document: &Document,
    unit: &Unit,
    claim: &Claim,
    calendar: Calendar,
) -> Option<Timing> {
    let is_in_the_unit = |words: &&String| place_of(words, unit.text).is_some();
    let surroundings = document.surroundings(unit);
    for around in surroundings.iter().rev().filter(|own| own.kind != SurroundingKind::Title) {
        let tokens = Tokens::of(&around.text);
        let is_current = (0..tokens.len()).any(|at| tokens.is(at, "current currently present"));
        let names = Vec::from_iter(claim.arguments.iter().filter_map(|words| tokens.place_of(words)));
        let timing = match of_heading(&tokens, &names, calendar) {
            Some(_) if is_current => Timing::in_doubt(Doubt::Unattached),
            Some(timing) => timing,
            None if is_current => return None,
            None => continue,
        };
        // "These releases are no longer supported" ends their support, and not their being releases.
        let is_a_label = tokens.len() <= LABEL_WORDS;
        let opening = timing.words.first().and_then(|words| tokens.place_of(words)).filter(|_| !is_a_label);
        let is_dated = timing.words.iter().any(|words| words.contains(|c: char| c.is_ascii_digit()));
        let reach = opening.filter(|_| !is_dated).map_or(0, |own| own.start)..tokens.len();
        let names_the_relation = reach.into_iter().any(|at| claim.relation.has(tokens.word(at)));
        return match claim.arguments.iter().filter(is_in_the_unit).count() {
            // A heading over a table speaks of its rows, and perhaps not of what each cell says of them.
            count if names_the_relation && (count < 2 || !unit.is_tabular()) => Some(timing),
            count if count < claim.arguments.len() && is_a_label => Some(timing),
            count if count < claim.arguments.len() => Some(timing.doubting(Doubt::Unattached)),
            // A former lead is still a person.
            1 => None,
            // "Ann (@ann)" under "Past leads" says who she is, which has not ended.
            _ if claim.arguments.iter().any(|words| is_an_address(words)) => None,
            _ => Some(Timing::in_doubt(Doubt::Unattached)),
        };
    }
    None
}

/// The `names` are the words of the fact's own arguments, such as "Alumni Office", which give no time.
fn of_heading(tokens: &Tokens, names: &[Range<usize>], calendar: Calendar) -> Option<Timing> {
    let is_exact = |phrase: &Phrase| {
        matches!(
            phrase.shape,
            Shape::Between(Named::Exactly(_), _) | Shape::Until(_) | Shape::From(Named::Exactly(_))
        )
    };
    if let Some(phrase) = phrases::all(tokens, names, calendar.conventions).into_iter().find(is_exact) {
        return Some(phrase.shape.timing(calendar, Side::Earlier).citing(tokens.cut(phrase.tokens)));
    }
    (0..tokens.len()).filter(|at| !names.iter().any(|name| name.contains(at))).find_map(|at| {
        let timing = match (mark_at(tokens, at), tokens.word(at)) {
            (Some((Mark::Past | Mark::Ceased, _)), _) | (_, "removed" | "dropped" | "discontinued") => {
                Timing::default().ended(calendar)
            }
            (Some((Mark::Future, _)), _) | (_, "will" | "planned") => Timing::default().planned(calendar),
            (_, "were" | "was") => Timing::in_doubt(Doubt::Past),
            _ => return None,
        };
        Some(timing.citing(tokens.cut(at..at + 1)))
    })
}

fn is_an_address(words: &str) -> bool {
    words.contains('@') || words.contains("://")
}
