//! An amount as it is stored: a string such as "about 30 km" or "$5,000,000". This is a stored format.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use strum::{Display, VariantArray};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::{Decimal, Unit};

/// How a stated number stands to the true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
pub enum Hedge {
    #[strum(to_string = "about")]
    About,
    #[strum(to_string = "nearly")]
    Nearly,
    #[strum(to_string = "more than")]
    MoreThan,
    #[strum(to_string = "less than")]
    LessThan,
    #[strum(to_string = "at least")]
    AtLeast,
    #[strum(to_string = "at most")]
    AtMost,
}

/// A number with all that the text says of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Amount {
    pub hedge: Option<Hedge>,
    pub number: Decimal,
    /// A [`Unit`]'s symbol, any other unit or counted thing as it is written, or nothing.
    pub unit: String,
}

impl Amount {
    /// Reads what `Display` writes, with or without its commas. A number alone is not an amount.
    pub fn parse(text: &str) -> Option<Self> {
        let hedged = |hedge: &Hedge| Some((Some(*hedge), text.strip_prefix(&format!("{hedge} "))?));
        let (hedge, rest) = Hedge::VARIANTS.iter().find_map(hedged).unwrap_or((None, text));
        let (is_negative, rest) = rest.strip_prefix('-').map_or((false, rest), |rest| (true, rest));
        let (sign, rest) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
        let end = rest.find(|c: char| !c.is_ascii_digit() && !matches!(c, ',' | '.')).unwrap_or(rest.len());
        let unit = match (sign, &rest[end..]) {
            ("", "") if hedge.is_some() => "",
            ("", "%") => "%",
            ("", after) => after.strip_prefix(' ')?,
            (sign, "") if Self::is_currency_sign(sign) => sign,
            _ => return None,
        };
        let figures = &rest[..end];
        let (whole, fraction) = figures.split_once('.').unwrap_or((figures, ""));
        let number = Decimal::of_figures(&whole.replace(',', ""), fraction)?;
        // "1,5 km" is someone's own string, and is not taken for fifteen.
        let is_as_stored = !whole.contains(',') || number.to_string().split('.').next() == Some(whole);
        let unit = Unit::named(unit).map_or(unit, |known| known.symbol()).into();
        is_as_stored.then(|| Self {
            hedge,
            number: if is_negative { number.negated() } else { number },
            unit,
        })
    }

    /// Says whether the text is a currency's sign, perhaps with its country's letters, as in "HK$".
    pub fn is_currency_sign(text: &str) -> bool {
        let sign = Vec::from_iter(text.trim_start_matches(|c: char| c.is_ascii_uppercase()).chars());
        text.len() <= 5
            && matches!(sign[..], [only] if only.general_category() == GeneralCategory::CurrencySymbol)
    }

    /// Gives its number, if it has no unit and is close to that.
    pub(super) fn as_bare_number(&self) -> Option<f64> {
        if self.unit.is_empty() && !self.is_a_bound() { self.number.to_value()?.as_number() } else { None }
    }

    /// Orders two amounts, if they are in like units.
    pub(super) fn compare(&self, other: &Self) -> Option<Ordering> {
        if self.is_a_bound() || other.is_a_bound() {
            return None;
        }
        match (Unit::named(&self.unit), Unit::named(&other.unit)) {
            (Some(own), Some(its)) if own.dimension == its.dimension => {
                self.number.scaled(own.size, 1)?.compare(other.number.scaled(its.size, 1)?)
            }
            _ if self.unit == other.unit => self.number.compare(other.number),
            _ => None,
        }
    }

    /// "More than 30" may be any larger number, so it has no place in an order.
    fn is_a_bound(&self) -> bool {
        !matches!(self.hedge, None | Some(Hedge::About | Hedge::Nearly))
    }
}

impl Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(hedge) = self.hedge {
            write!(f, "{hedge} ")?;
        }
        let number = self.number.to_string();
        match (self.unit.as_str(), number.strip_prefix('-')) {
            (sign, Some(size)) if Self::is_currency_sign(sign) => write!(f, "-{sign}{size}"),
            (sign, None) if Self::is_currency_sign(sign) => write!(f, "{sign}{number}"),
            (unit @ ("" | "%"), _) => write!(f, "{number}{unit}"),
            (unit, _) => write!(f, "{number} {unit}"),
        }
    }
}
