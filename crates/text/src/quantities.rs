//! A number with its unit, and when a relation may hold the number alone.

use lectern_logic::Value;
use lectern_logic::syntax::read;

use crate::english::is_same_noun;
use crate::literals::number;
use crate::stretch::written_words;

const HEDGES: [&str; 6] = ["about ", "around ", "approximately ", "roughly ", "some ", "nearly "];
const UNIT_WORDS: usize = 3;
/// These follow an amount of money, as in "$2bn".
const SHORT_SCALES: [(&str, &str); 3] = [("k", "thousand"), ("m", "million"), ("bn", "billion")];
/// Words which show that a relation holds an amount.
const AMOUNTS: &str = "count number total many much amount";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Dimension {
    Length,
    Area,
    Mass,
    Time,
    Money,
}

/// Each unit's size in the smallest of its dimension, and its names. No currency has a size.
const UNITS: [(Dimension, f64, &str); 23] = {
    use Dimension::{Area, Length, Mass, Money, Time};
    [
        (Length, 1.0, "millimetre,millimeter,mm"),
        (Length, 10.0, "centimetre,centimeter,cm"),
        (Length, 304.8, "foot,feet,ft"),
        (Length, 1e3, "metre,meter,m"),
        (Length, 1e6, "kilometre,kilometer,km"),
        (Length, 1_609_344.0, "mile"),
        (Area, 1.0, "square metre,square meter,sq m,m²"),
        (Area, 1e4, "hectare,ha"),
        (Area, 1e6, "square kilometre,square kilometer,sq km,km²"),
        (Mass, 1.0, "milligram,mg"),
        (Mass, 1e3, "gram,g"),
        (Mass, 1e6, "kilogram,kilo,kg"),
        (Mass, 1e9, "tonne"),
        (Time, 1.0, "millisecond,ms"),
        (Time, 1e3, "second"),
        (Time, 6e4, "minute,min"),
        (Time, 36e5, "hour"),
        (Time, 864e5, "day"),
        (Time, 6048e5, "week"),
        (Money, 0.0, "dollar,us dollar,usd,$,us$"),
        (Money, 0.0, "euro,eur,€"),
        (Money, 0.0, "sterling,pounds sterling,gbp,£"),
        (Money, 0.0, "yen,jpy,¥"),
    ]
};

/// An amount with the unit that the text gives it, such as 30 and "km".
#[derive(Debug, Clone, PartialEq)]
pub struct Quantity {
    pub amount: Value,
    /// The unit in lower case. It may be a currency's sign, the thing that is counted, or nothing.
    unit: String,
}

impl Quantity {
    /// Reads words such as "4.4 million people", "$2bn" or "about 30 km". What follows a number in a name, as in "221
    /// Baker Street", is no unit.
    pub fn parse(written: &str) -> Option<Self> {
        let written = written.trim();
        let written = HEDGES.iter().find_map(|hedge| written.strip_prefix(hedge)).unwrap_or(written);
        let (sign, rest) = written.split_at(written.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
        let sign = sign.trim().to_lowercase();
        let is_money = known_unit(&sign).is_some_and(|unit| UNITS[unit].0 == Dimension::Money);
        let rest = if is_money { rest } else { written };
        let ends = rest.char_indices().map(|(at, _)| at).chain([rest.len()]).take(64);
        let (amount, end) =
            ends.filter_map(|end| Some((number(&rest[..end].to_lowercase())?, end))).last()?;
        let unit = rest[end..].trim_matches([' ', '-', '(', ')']);
        let lower = unit.to_lowercase();
        if is_money && let Some((_, scale)) = SHORT_SCALES.iter().find(|(short, _)| *short == lower) {
            return Some(Self { amount: number(&format!("{} {scale}", rest[..end].trim()))?, unit: sign });
        }
        let is_attached = !rest[..end].ends_with(' ') && rest[end..].starts_with(char::is_alphabetic);
        let is_noun = !is_attached
            && unit.chars().all(|c| c.is_lowercase() || c == ' ')
            && unit.split(' ').count() <= UNIT_WORDS
            && !unit.split(' ').any(is_more_of_the_number);
        if !is_noun && known_unit(&lower).is_none() {
            return None;
        }
        Some(Self { amount, unit: if is_money { sign } else { lower } })
    }

    /// Gives the amount as a relation with this description holds it: 1.5 km is 1500 under "length in metres". It
    /// gives `None` if the unit would be lost.
    pub fn under(&self, description: &str) -> Option<Value> {
        let description = description.to_lowercase();
        let said = Vec::from_iter(written_words(&description));
        let is_amount = said.iter().any(|word| AMOUNTS.split(' ').any(|listed| is_same_noun(listed, word)));
        let Some(own) = known_unit(&self.unit) else {
            let is_named = said.iter().any(|word| self.unit.split(' ').any(|part| is_same_noun(part, word)));
            return (self.unit.is_empty() || is_named || is_amount).then(|| self.amount.clone());
        };
        // A unit is in the plural or follows "in", so that "the second person" names none.
        let unit_at = |place: usize| {
            let before = said[..place].last().copied().unwrap_or_default();
            let is_marked = said[place].ends_with('s') || said[place] == "feet" || before == "in";
            let unit = known_unit(&format!("{before} {}", said[place])).or_else(|| known_unit(said[place]));
            if is_marked { unit } else { None }
        };
        let (dimension, size, _) = UNITS[own];
        match (0..said.len()).filter_map(unit_at).find(|wanted| UNITS[*wanted].0 == dimension) {
            Some(wanted) if wanted == own => Some(self.amount.clone()),
            Some(wanted) if dimension != Dimension::Money => {
                let converted = self.amount.as_number()? * size / UNITS[wanted].1;
                read(format!("{converted:.6}").trim_end_matches('0').trim_end_matches('.')).ok()
            }
            None if dimension == Dimension::Money && is_amount => Some(self.amount.clone()),
            _ => None,
        }
    }
}

/// Finds a unit's index in [`UNITS`] by any of its names.
fn known_unit(written: &str) -> Option<usize> {
    let is_named = |name: &str| name == written || (name.len() > 2 && is_same_noun(name, written));
    UNITS.iter().position(|(_, _, names)| names.split(',').any(is_named))
}

/// Says whether the word carries a number on, as "and" does in "two hundred and fifty".
fn is_more_of_the_number(word: &str) -> bool {
    ["and", "or", "to", "dozen", "k", "m", "bn"].contains(&word)
        || (!word.is_empty() && number(&format!("1 {word}")).or_else(|| number(word)).is_some())
}
