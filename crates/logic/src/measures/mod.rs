//! How values compare: numbers, dates, amounts with a unit, and versions.
//!
//! A date, an amount and a version are stored as strings, such as `"1980-05"`, `"$5,000,000"` and `"1.20"`. They compare
//! by what they mean, so `"900 m"` is less than `"2 km"`, and `"1967-05-07"` is less than the year `1980`. Kilometres
//! and kilograms do not compare at all, and nor do dollars and euros.

mod amount;
mod decimal;
mod units;

use std::cmp::Ordering;

pub use amount::{Amount, Hedge};
pub use decimal::Decimal;
pub use units::{Dimension, Unit};

use crate::syntax::Value;

/// Gives the order of two values, or `None` if they are of unlike kinds or units. A date is neither before nor after a
/// wider one that holds it.
pub fn compare(a: &Value, b: &Value) -> Option<Ordering> {
    if let (Value::Integer(a), Value::Integer(b)) = (a, b) {
        return Some(a.cmp(b));
    }
    if let (Some(a), Some(b)) = (a.as_number(), b.as_number()) {
        return a.partial_cmp(&b);
    }
    if let (Some(a), Some(b)) = (date_parts(a), date_parts(b)) {
        let shared = a.len().min(b.len());
        return Some(a[..shared].cmp(&b[..shared]));
    }
    match (a.as_string(), b.as_string()) {
        (Some(a), Some(b)) => compare_texts(a, b),
        // A count of things may be held with a hedge, as in "about 300".
        (Some(text), None) => Amount::parse(text)?.as_bare_number()?.partial_cmp(&b.as_number()?),
        (None, Some(_)) => compare(b, a).map(Ordering::reverse),
        (None, None) => None,
    }
}

/// Says whether two values can both be true of a `functional` relation: they are equal, or a date and a wider one that
/// holds it, or one amount in two units.
pub fn agree(a: &Value, b: &Value) -> bool {
    let is_exact = |value: &Value| match value.as_string().map(Amount::parse) {
        Some(Some(amount)) => amount.hedge.is_none(),
        _ => date_parts(value).is_some(),
    };
    a == b || is_exact(a) && is_exact(b) && compare(a, b) == Some(Ordering::Equal)
}

fn compare_texts(a: &str, b: &str) -> Option<Ordering> {
    if let (Some(a), Some(b)) = (version_parts(a), version_parts(b)) {
        return Some(a.cmp(&b));
    }
    let is_a_date = |text: &str| date_parts(&Value::string(text)).is_some();
    match (Amount::parse(a), Amount::parse(b)) {
        (Some(a), Some(b)) => a.compare(&b),
        // A time of day follows its date, so the two sort together as text.
        (None, None)
            if is_a_date(a) == is_a_date(b) || [a, b].iter().all(|own| own.starts_with(char::is_numeric)) =>
        {
            Some(a.cmp(b))
        }
        _ => None,
    }
}

/// Gives a date's year, and its month and day as far as it has them.
fn date_parts(value: &Value) -> Option<Vec<u32>> {
    if let Value::Integer(year @ 1..=9999) = value {
        return Some(vec![*year as u32]);
    }
    let parts = Vec::from_iter(value.as_string()?.splitn(4, '-'));
    let has_its_width = |(part, width): (&&str, usize)| part.len() == width && is_figures(part);
    let is_a_date = parts.len() <= 3 && parts.iter().zip([4, 2, 2]).all(has_its_width);
    if is_a_date { parts.iter().map(|part| part.parse().ok()).collect() } else { None }
}

/// Gives the numbers of a version such as "1.20" or "v3.5.1".
fn version_parts(text: &str) -> Option<Vec<u64>> {
    let parts = text.strip_prefix('v').unwrap_or(text).split('.');
    parts.map(|part| part.parse().ok().filter(|_| is_figures(part))).collect()
}

/// Says whether the text is one or more of the figures from 0 to 9, and nothing else.
pub fn is_figures(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
