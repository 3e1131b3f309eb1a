//! Holding a period that a model wrote against the text.

use lectern_logic::Period;
use lectern_logic::time::{Bound, Date};

use super::dates::{self, Named, Side};
use super::phrases::{self, Shape};
use super::tokens::Tokens;
use super::{Calendar, Doubt, Timing};
use crate::document::{Document, Unit};
use crate::mentions::place_of;

/// Gives the timing of a fact for which a model wrote the bounds and copied the `words`. A bound is a date, `past`,
/// `future` or empty. `read` is what the code by itself makes of the fact.
pub fn checked(
    document: &Document,
    unit: &Unit,
    [from, until]: [&str; 2],
    words: &str,
    read: Timing,
) -> Timing {
    let calendar = Calendar::of(document, unit);
    let bound = |text: &str, unknown: &str| match text.trim() {
        "" => Ok(None),
        text if text == unknown => Ok(Some(calendar.beyond())),
        text => text.parse().map(|date| Some(Bound::In(date))),
    };
    let (Ok(from), Ok(until)) = (bound(from, "future"), bound(until, "past")) else {
        return read.doubting(Doubt::Impossible);
    };
    let mut timing = Timing::default();
    timing.bound(from, until);
    // The model has read the whole text, so it is overruled in nothing. Where the code disagrees, a person decides.
    let is_over = |period: Period| {
        (period.until.is_some(), period.first_day() > calendar.now.map_or(i32::MAX - 1, Date::last_day))
    };
    let has_a_say = read.period.is_bounded() && (read.doubt.is_none() || !timing.period.is_bounded());
    if has_a_say && is_over(read.period) != is_over(timing.period) {
        timing = timing.doubting(Doubt::Unattached);
    }
    if !timing.period.is_bounded() {
        return if read.doubt == Some(Doubt::Undated) { timing.doubting(Doubt::Undated) } else { timing };
    }
    let surroundings = document.surroundings(unit);
    let texts = Vec::from_iter(surroundings.iter().map(|around| around.text.as_str()).chain([unit.text]));
    timing.words = texts
        .iter()
        .rev()
        .find_map(|text| place_of(words, text))
        .map_or(read.words, |found| vec![found.into()]);
    let named = Vec::from_iter(texts.iter().flat_map(|text| named_in(text, calendar)));
    for bound in [timing.period.from, timing.period.until] {
        let Some(Bound::In(date)) = bound else { continue };
        let readings = |own: &Named| {
            [Side::Earlier, Side::Later].map(|side| own.dates(calendar, side).unwrap_or_default())
        };
        match named.iter().flat_map(readings).find(|dates| dates.contains(&date)) {
            Some(dates) if dates.len() > 1 => {
                let periods = read.other_readings.iter().chain([&read.period]);
                timing.other_readings =
                    periods.filter(|own| **own != timing.period && own.is_bounded()).copied().collect();
                timing = timing.doubting(Doubt::Ambiguous);
            }
            Some(_) => {}
            None => timing = timing.doubting(Doubt::WorkedOut),
        }
    }
    if read.doubt == Some(Doubt::Undated) { timing.doubting(Doubt::Undated) } else { timing }
}

fn named_in(text: &str, calendar: Calendar) -> Vec<Named> {
    let tokens = Tokens::of(text);
    let mut named =
        Vec::from_iter(dates::all(&tokens, calendar.conventions).into_iter().map(|(_, named)| named));
    for phrase in phrases::all(&tokens, &[], calendar.conventions) {
        if let Shape::Between(start, end) = phrase.shape {
            named.extend([start, end]);
        }
    }
    named
}
