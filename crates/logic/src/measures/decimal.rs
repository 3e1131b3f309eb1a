//! An exact decimal number, since 4.4 × 10^6 is not exact in floating point.

use std::fmt::{self, Display};

use super::is_figures;
use crate::syntax::{Value, read};

/// A conversion that needs more places than this is taken never to end.
const MOST_PLACES: u32 = 12;

/// The number `digits / 10^places`. It has no zero at the end of its fraction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decimal {
    digits: i128,
    places: u32,
}

impl Decimal {
    /// Makes the number that has these figures before and after its point, if it is not too long to hold.
    pub fn of_figures(whole: &str, fraction: &str) -> Option<Self> {
        let fraction = fraction.trim_end_matches('0');
        let figures = format!("{whole}{fraction}");
        let digits = figures.parse().ok().filter(|_| is_figures(&figures) && figures.len() <= 30)?;
        Some(Self { digits, places: fraction.len() as u32 })
    }

    /// Gives the same number with the other sign.
    pub fn negated(self) -> Self {
        Self { digits: -self.digits, ..self }
    }

    /// Gives the number times one factor and over another, if that is exact.
    pub fn scaled(self, times: i128, over: i128) -> Option<Self> {
        let (mut digits, mut places) = (self.digits.checked_mul(times)?, self.places);
        while digits % over != 0 && places < self.places + MOST_PLACES {
            (digits, places) = (digits.checked_mul(10)?, places + 1);
        }
        if digits % over != 0 {
            return None;
        }
        digits /= over;
        while places > 0 && digits % 10 == 0 {
            (digits, places) = (digits / 10, places - 1);
        }
        Some(Self { digits, places })
    }

    /// Says whether it has no fraction.
    pub fn is_whole(self) -> bool {
        self.places == 0
    }

    /// Orders two numbers, unless one is too long to bring to the other's places.
    pub fn compare(self, other: Self) -> Option<std::cmp::Ordering> {
        let widened = |own: Self| {
            own.digits.checked_mul(10_i128.checked_pow(self.places.max(other.places) - own.places)?)
        };
        Some(widened(self)?.cmp(&widened(other)?))
    }

    /// Gives it as a number of the language, unless that would round it.
    pub fn to_value(self) -> Option<Value> {
        let is_exact = self.is_whole() || self.digits.unsigned_abs() < 10_u128.pow(f64::DIGITS);
        read(&self.to_string().replace(',', "")).ok().filter(|_| is_exact)
    }
}

/// It is written with commas between its thousands.
impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places as usize;
        let figures = format!("{:0>width$}", self.digits.unsigned_abs(), width = places + 1);
        let (whole, fraction) = figures.split_at(figures.len() - places);
        f.write_str(if self.digits < 0 { "-" } else { "" })?;
        for (place, figure) in whole.chars().enumerate() {
            let starts_a_group = place > 0 && (whole.len() - place) % 3 == 0;
            write!(f, "{}{figure}", if starts_a_group { "," } else { "" })?;
        }
        if fraction.is_empty() { Ok(()) } else { write!(f, ".{fraction}") }
    }
}
