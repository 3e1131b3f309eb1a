//! When a line holds.
//!
//! `[(chairs Ann Board) DefaultContext {:from "2021-03" :until "2023"}]` has a [`Period`] with two [`Bound`]s. A bound is
//! as wide as its [`Date`] is written:
//!
//! ```text
//! February 2021   it does not hold
//! March 2021      it holds, and is uncertain, since it may have begun on any day of that month
//! 2022            it holds
//! July 2023       it holds, and is uncertain
//! 2024            it does not hold
//! ```

mod date;
mod period;
pub mod succession;

pub use date::{Date, Day};
pub use period::{Bound, Period};

/// The time that a question is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum When {
    /// Only the lines that hold on some day of this date count.
    At(Date),
    /// Every line counts, whatever its period.
    Ever,
}

impl When {
    /// Gives the date, unless all time is meant.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::At(date) => Some(date),
            Self::Ever => None,
        }
    }

    /// Says whether a line with this period counts.
    pub fn admits(self, period: Period) -> bool {
        self.date().is_none_or(|date| period.holds_in(date))
    }
}
