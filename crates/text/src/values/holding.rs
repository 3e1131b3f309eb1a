//! The form in which a relation holds an amount. It holds a bare number only where that loses nothing.

use lectern_logic::Value;
use lectern_logic::measures::{Amount, Unit};

use super::Conventions;
use super::amounts::WrittenAmount;
use super::numerals::Mark;
use super::relation::Description;

/// Gives each value that the words of an amount may state under this relation, the likeliest first.
pub fn readings(words: &str, relation: &Description, conventions: Conventions) -> Vec<Value> {
    let Some(written) = WrittenAmount::parse(words) else { return Vec::new() };
    let is_bare = written.figures == words;
    let fraction = words.rsplit_once('.').filter(|_| is_bare).map(|(_, fraction)| fraction);
    let is_counted = relation.is_a_count() && written.unit.is_empty() || relation.counts(&written.unit);
    let is_plain = written.scale == 1 && written.unit.is_empty();
    let amounts = amounts(&written, is_counted, conventions);
    let mut values = Vec::from_iter(amounts.iter().map(|amount| relation.hold(amount, is_plain)));
    // As a number, 1.20 would be 1.2, which is another version. And 3,4 may be a list.
    let may_be_a_version = fraction.is_some_and(|fraction| fraction.len() == 2 && fraction.ends_with('0'));
    let may_be_a_list = written.with(Mark::Point).is_none()
        && !words.contains('.')
        && conventions.decimal_mark != Some(Mark::Comma);
    if is_bare && !relation.holds_a_number() && !values.is_empty() && (may_be_a_version || may_be_a_list) {
        values.insert(0, Value::string(words));
    }
    values
}

/// Gives the amounts that the figures may be. Only a single mark before three figures can be read in two ways.
fn amounts(written: &WrittenAmount, is_counted: bool, conventions: Conventions) -> Vec<Amount> {
    let (english, other) = match [Mark::Point, Mark::Comma].map(|mark| written.with(mark)) {
        [Some(english), Some(other)] if english != other => (english, other),
        [english, other] => return Vec::from_iter(english.or(other)),
    };
    let has_a_point = written.figures.contains('.');
    // Things are counted whole, and prices are not given in thousandths.
    let is_money = Unit::named(&written.unit).is_some_and(Unit::is_money);
    let is_whole = (is_counted || is_money) && written.scale == 1;
    match (has_a_point, conventions.decimal_mark) {
        (false, Some(Mark::Comma)) => vec![english, other],
        (false, _) => vec![english],
        (true, Some(Mark::Comma)) => vec![other],
        (true, _) if is_whole => vec![other, english],
        (true, Some(Mark::Point)) => vec![english],
        (true, None) => vec![english, other],
    }
}
