//! The time in which a line holds, and how two such times stand to each other.

use super::{Date, Day};
use crate::syntax::Value;

/// The time in which a line holds. With neither bound, it holds at every date.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Period {
    pub from: Option<Bound>,
    pub until: Option<Bound>,
}

/// What is known of when a period starts or ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bound {
    /// It is on some day of this date.
    In(Date),
    /// A start is some time after this date, and an end is some time before it.
    Beyond(Date),
    /// A start is still to come, and an end has passed, by a document that has no date.
    Unknown,
}

/// The earliest and the latest day on which a bound may lie.
#[derive(Clone, Copy)]
struct Window {
    earliest: Day,
    latest: Day,
}

/// The option that holds a bound, with the words for a bound that is beyond a date and for one that is unknown.
struct Side {
    option: &'static str,
    beyond: &'static str,
    unknown: &'static str,
}

const FROM: Side = Side { option: "from", beyond: "after", unknown: "future" };
const UNTIL: Side = Side { option: "until", beyond: "before", unknown: "past" };

impl Period {
    /// The period of a line that has none.
    pub const ALWAYS: Self = Self { from: None, until: None };

    /// The names of the options that give a line its period.
    pub(crate) const OPTIONS: [&str; 2] = [FROM.option, UNTIL.option];

    /// Makes a period, unless it would end before it starts.
    pub fn new(from: Option<Bound>, until: Option<Bound>) -> Result<Self, String> {
        let period = Self { from, until };
        let is_backwards = match (from, until) {
            (Some(Bound::Beyond(_) | Bound::Unknown), Some(Bound::Unknown)) => true,
            (None | Some(Bound::Unknown), _) | (_, None) => false,
            _ => period.first_day() > period.last_day(),
        };
        if is_backwards {
            return Err(format!("a period {} ends before it starts; check both dates", period.in_words()));
        }
        Ok(period)
    }

    /// Reads the values of `:from` and `:until`.
    pub fn read(from: Option<&str>, until: Option<&str>) -> Result<Self, String> {
        let bound = |side: Side, text: Option<&str>| text.map(|text| side.read(text)).transpose();
        Self::new(bound(FROM, from)?, bound(UNTIL, until)?)
    }

    /// Gives the values of `:from` and `:until`. This is a stored format.
    pub fn texts(self) -> [Option<String>; 2] {
        [self.from.map(|own| FROM.text(own)), self.until.map(|own| UNTIL.text(own))]
    }

    /// Gives the options that a line with this period has.
    pub(crate) fn options(self) -> impl Iterator<Item = (Value, Value)> {
        let named = Self::OPTIONS.into_iter().zip(self.texts());
        named.filter_map(|(name, text)| Some((Value::Keyword(name.into()), Value::string(&text?))))
    }

    /// Gives it as "from March 2021 until 2023", or as nothing if it has no bound.
    pub fn in_words(self) -> String {
        let said = [self.from.map(|own| FROM.words(own)), self.until.map(|own| UNTIL.words(own))];
        Vec::from_iter(said.into_iter().flatten()).join(" ")
    }

    /// Puts its words after those of a sentence.
    pub fn said_after(self, sentence: String) -> String {
        if self.is_bounded() { format!("{sentence}, {}", self.in_words()) } else { sentence }
    }

    /// Says whether it has a start or an end.
    pub fn is_bounded(self) -> bool {
        self != Self::ALWAYS
    }

    /// Gives the first day on which it may hold. With an unknown start, that is after every day.
    pub fn first_day(self) -> Day {
        match self.from {
            None => Day::MIN,
            Some(Bound::In(date)) => date.first_day(),
            Some(Bound::Beyond(date)) => date.last_day() + 1,
            Some(Bound::Unknown) => Day::MAX,
        }
    }

    /// Gives the last day on which it may hold. With an unknown end, it is known to hold only as it starts.
    pub fn last_day(self) -> Day {
        match (self.until, self.from) {
            (None, _) => Day::MAX,
            (Some(Bound::In(date)), _) | (Some(Bound::Unknown), Some(Bound::In(date))) => date.last_day(),
            (Some(Bound::Beyond(date)), _) => date.first_day() - 1,
            (Some(Bound::Unknown), _) => Day::MIN,
        }
    }

    fn start(self) -> Window {
        let latest = match self.from {
            None => Day::MIN,
            Some(Bound::In(date)) => date.last_day(),
            Some(Bound::Beyond(_) | Bound::Unknown) => Day::MAX,
        };
        Window { earliest: self.first_day(), latest: latest.min(self.last_day()) }
    }

    fn end(self) -> Window {
        let earliest = match self.until {
            None => Day::MAX,
            Some(Bound::In(date)) => date.first_day(),
            Some(Bound::Beyond(_) | Bound::Unknown) => Day::MIN,
        };
        Window { earliest: earliest.max(self.first_day()), latest: self.last_day() }
    }

    /// Says whether it holds, or may, on some day of the date.
    pub fn holds_in(self, date: Date) -> bool {
        !self.is_bounded() || self.first_day() <= date.last_day() && date.first_day() <= self.last_day()
    }

    /// Says whether it holds all through the date, wherever in their widths its bounds lie.
    pub fn is_sure_in(self, date: Date) -> bool {
        self.start().latest < date.first_day() && date.last_day() < self.end().earliest
    }

    /// Says whether each starts before the other ends, wherever in their widths the bounds lie. One may take over from
    /// the other on a single day.
    pub fn surely_overlaps(self, other: Self) -> bool {
        self.from != Some(Bound::Unknown)
            && other.from != Some(Bound::Unknown)
            && self.start().latest < other.end().earliest
            && other.start().latest < self.end().earliest
    }

    /// Says whether, as periods of one fact, one would undo a bound of the other.
    pub fn is_at_odds_with(self, other: Self) -> bool {
        let go_on = self.until.is_none() && other.until.is_none();
        go_on && self.from.is_some() != other.from.is_some() || self.outlasts(other) || other.outlasts(self)
    }

    /// Says whether it has no end, and is not known to start only as the other ends. If both are of one fact, that fact
    /// would go on holding although it is said to have ended.
    fn outlasts(self, other: Self) -> bool {
        let starts_afresh = match other.until {
            None => return false,
            Some(Bound::In(_)) => self.start().latest >= other.end().earliest,
            Some(Bound::Beyond(_)) => self.start().earliest > other.end().latest,
            Some(Bound::Unknown) => self.start().latest == Day::MAX,
        };
        self.until.is_none() && !starts_afresh
    }

    /// Gives a date at which it holds, which is `today` if that is one.
    pub fn a_date_within(self, today: Date) -> Date {
        let near = |bound: Option<Bound>, step: fn(jiff::civil::Date, jiff::civil::Date) -> Option<Date>| {
            match bound? {
                Bound::In(date) => Some(date),
                Bound::Beyond(date) => step(date.ends()[0], date.ends()[1]),
                Bound::Unknown => None,
            }
        };
        let start = near(self.from, |_, last| last.tomorrow().ok().map(Date::from));
        let end = near(self.until, |first, _| first.yesterday().ok().map(Date::from));
        [Some(today), start, end].into_iter().flatten().find(|date| self.holds_in(*date)).unwrap_or(today)
    }
}

impl Side {
    fn read(&self, text: &str) -> Result<Bound, String> {
        let bound = match text.split_once(' ') {
            _ if text == self.unknown => Ok(Bound::Unknown),
            Some((word, date)) if word == self.beyond => date.parse().map(Bound::Beyond),
            _ => text.parse().map(Bound::In),
        };
        bound.map_err(|why| format!("in :{}, {why}", self.option))
    }

    fn text(&self, bound: Bound) -> String {
        match bound {
            Bound::In(date) => date.to_string(),
            Bound::Beyond(date) => format!("{} {date}", self.beyond),
            Bound::Unknown => self.unknown.into(),
        }
    }

    fn words(&self, bound: Bound) -> String {
        match bound {
            Bound::In(date) => format!("{} {}", self.option, date.in_words()),
            Bound::Beyond(date) => format!("{} some time {} {}", self.option, self.beyond, date.in_words()),
            Bound::Unknown => format!("{} some time in the {}", self.option, self.unknown),
        }
    }
}
