//! The periods that two lines get when a person says that one followed the other.
//!
//! A page of 2020 says that Ann leads a team, and one of March 2022 says that Bo does. Ann's line then holds until some
//! time before March 2022, and Bo's from March 2022. That is so whichever page was read first.

use super::{Bound, Date, Day, Period};

/// A line's period, and the date of the newest document that says it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Witnessed {
    pub period: Period,
    pub on: Option<Date>,
}

/// When one line gave way to another.
#[derive(Debug, Clone, Copy)]
pub enum Handover {
    /// A person or a text gives the date.
    In(Date),
    /// It had happened by this date, which is that of a document or of today.
    By(Date),
}

impl Witnessed {
    fn start(self) -> Option<Date> {
        match self.period.from? {
            Bound::In(date) => Some(date),
            Bound::Beyond(_) | Bound::Unknown => None,
        }
    }

    /// Gives the latest date at which a line with no end is known to hold.
    fn last_seen(self) -> Option<Date> {
        self.on.max(self.start())
    }
}

impl Handover {
    fn date(self) -> Date {
        let (Self::In(date) | Self::By(date)) = self;
        date
    }

    /// Gives the period with this as its end.
    pub fn ends(self, period: Period) -> Result<Period, String> {
        let ending = |until: Bound| Period::new(period.from, Some(until));
        match self {
            Self::In(date) => ending(Bound::In(date)),
            // It may have begun within that very date.
            Self::By(date) => ending(Bound::Beyond(date)).or_else(|_| ending(Bound::In(date))),
        }
    }

    /// Gives the period with this as its start, unless it has one.
    pub fn starts(self, period: Period) -> Result<Period, String> {
        Period::new(period.from.or(Some(Bound::In(self.date()))), period.until)
    }
}

/// Gives periods for a proposed line and an earlier one, in that order, under which they no longer clash. `said` is the
/// date of the change, if a person gives it.
pub fn in_turn(
    new: Witnessed,
    old: Witnessed,
    said: Option<Date>,
    today: Date,
) -> Result<[Period; 2], String> {
    match (new.period.until, old.period.until) {
        (None, None) if new.last_seen().unwrap_or(today).last_day() < first_day_of(old.last_seen()) => {
            replaced(new, old, said, today)
        }
        (None, None) => replaced(old, new, said, today).map(|[old, new]| [new, old]),
        (Some(_), None) => Ok([new.period, around(old, new.period, said)?]),
        (None, Some(_)) => Ok([around(new, old.period, said)?, old.period]),
        (Some(_), Some(_)) => Err("both have ended already; correct the period that is wrong".into()),
    }
}

/// Does what [`in_turn`] does for two lines of one fact, whose periods are [at odds](Period::is_at_odds_with). They become
/// one line, unless a later document says that the fact holds again.
pub fn of_one_fact(new: Witnessed, old: Witnessed, said: Option<Date>) -> Result<[Period; 2], String> {
    if new.period.until.is_none() && old.period.until.is_none() {
        return Ok([Period::new(said.map(Bound::In).or(new.period.from).or(old.period.from), None)?; 2]);
    }
    let (open, ended) = if new.period.until.is_none() { (new, old) } else { (old, new) };
    let is_seen_later = |date: &Date| match ended.period.until {
        Some(Bound::Unknown) => ended.on.is_some_and(|own| own < *date),
        _ => date.first_day() > ended.period.last_day(),
    };
    let [open, ended] = match open.on.filter(is_seen_later) {
        Some(date) => [Period::new(Some(Bound::In(said.unwrap_or(date))), None)?, ended.period],
        None => {
            let until = said.map(Bound::In).or(ended.period.until);
            [Period::new(ended.period.from.or(open.period.from), until)?; 2]
        }
    };
    Ok(if new.period.until.is_none() { [open, ended] } else { [ended, open] })
}

fn first_day_of(date: Option<Date>) -> Day {
    date.map_or(Day::MIN, Date::first_day)
}

/// Ends the older of two lines that have no end, and starts the newer.
fn replaced(
    older: Witnessed,
    newer: Witnessed,
    said: Option<Date>,
    today: Date,
) -> Result<[Period; 2], String> {
    let handover = match said.or(newer.start()) {
        Some(date) => Handover::In(date),
        None => Handover::By(newer.on.unwrap_or(today)),
    };
    Ok([handover.ends(older.period)?, handover.starts(newer.period)?])
}

/// Puts a line with no end before or after a period that has one.
fn around(open: Witnessed, ended: Period, said: Option<Date>) -> Result<Period, String> {
    let seen = open.last_seen();
    let period = match (ended.from, ended.until) {
        (Some(Bound::In(start)), _) if seen.is_some_and(|date| date.first_day() <= start.last_day()) => {
            Handover::In(said.unwrap_or(start)).ends(open.period)?
        }
        (_, Some(Bound::In(end) | Bound::Beyond(end))) => {
            Handover::In(said.or(seen.filter(|date| *date > end)).unwrap_or(end)).starts(open.period)?
        }
        _ => said.or(seen).map_or(Ok(open.period), |date| Handover::In(date).starts(open.period))?,
    };
    if period.surely_overlaps(ended) {
        return Err(format!(
            "one holds {}, and the other within that; correct one of the two",
            ended.in_words()
        ));
    }
    Ok(period)
}
