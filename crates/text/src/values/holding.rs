//! The form in which a relation holds an amount. It holds a bare number only where that loses nothing.

use lectern_logic::Value;
use lectern_logic::measures::{Amount, Unit};

use super::Conventions;
use super::amounts::WrittenAmount;
use super::numerals::Mark;
use crate::english::{is_plural, is_same_noun};
use crate::stretch::written_words;

/// Words which show that a relation counts things.
const COUNTS: &str = "count number total many population";
/// Words which show that a relation holds some other amount.
const AMOUNTS: &str = "much amount price cost rate ratio score";
const VERSIONS: &str = "version release edition revision section";

/// Gives each value that the words of an amount may state under this relation, the likeliest first.
pub fn readings(words: &str, relation: &str, conventions: Conventions) -> Vec<Value> {
    let Some(written) = WrittenAmount::parse(words) else { return Vec::new() };
    let relation = relation.to_lowercase();
    let relation = Description(written_words(&relation).collect());
    let is_bare = written.figures == words;
    let fraction = words.rsplit_once('.').filter(|_| is_bare).map(|(_, fraction)| fraction);
    if fraction.is_some() && relation.has_any(VERSIONS) {
        return vec![Value::string(words)];
    }
    let is_counted = relation.has_any(COUNTS) && written.unit.is_empty() || relation.counts(&written.unit);
    let amounts = amounts(&written, is_counted, conventions);
    let mut values = Vec::from_iter(amounts.iter().map(|amount| relation.hold(amount)));
    let holds_a_number =
        relation.has_any(AMOUNTS) || relation.has_any(COUNTS) || relation.units().next().is_some();
    // As a number, 1.20 would be 1.2, which is another version. And 3,4 may be a list.
    let may_be_a_version = fraction.is_some_and(|fraction| fraction.len() == 2 && fraction.ends_with('0'));
    let may_be_a_list = written.with(Mark::Point).is_none()
        && !words.contains('.')
        && conventions.decimal_mark != Some(Mark::Comma);
    if is_bare && !holds_a_number && !values.is_empty() && (may_be_a_version || may_be_a_list) {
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

/// The words of a relation's name, gloss and comment, in lower case.
struct Description<'a>(Vec<&'a str>);

impl Description<'_> {
    /// Gives the amount as a number if the relation fixes its unit, after an exact conversion. Otherwise it keeps that.
    fn hold(&self, amount: &Amount) -> Value {
        let number = match Unit::named(&amount.unit) {
            Some(own) => {
                let wanted = self.units().find(|wanted| wanted.dimension == own.dimension);
                wanted.and_then(|wanted| amount.number.scaled(own.size, wanted.size))
            }
            None => (amount.unit.is_empty() || self.counts(&amount.unit)).then_some(amount.number),
        };
        let bare = match (amount.hedge, number) {
            (None, Some(number)) => number.to_value(),
            // A hedged count still compares with the bare numbers beside it.
            (Some(_), Some(number)) => {
                Some(Value::string(&Amount { number, unit: String::new(), ..amount.clone() }.to_string()))
            }
            (_, None) => None,
        };
        bare.unwrap_or_else(|| Value::string(&amount.to_string()))
    }

    fn has_any(&self, list: &str) -> bool {
        self.0.iter().any(|word| list.split(' ').any(|listed| is_same_noun(listed, word)))
    }

    /// Says whether the relation counts these things. It must have all of their words, unless it is a count and they
    /// are only people. So "12 part-time staff" is never just 12.
    fn counts(&self, things: &str) -> bool {
        let is_said = |word: &str| self.0.iter().any(|own| is_same_noun(own, word));
        let are_people =
            ["people", "persons", "staff", "employees", "inhabitants", "residents"].contains(&things);
        let is_a_count = self.has_any(COUNTS)
            && (are_people || !things.contains(' ') && is_plural(things) && self.0.len() < 3);
        !things.is_empty()
            && Unit::named(things).is_none()
            && (written_words(&things.to_lowercase()).all(is_said) || is_a_count)
            && things.starts_with(char::is_alphabetic)
    }

    /// Gives the units that it names. One is in the plural or follows "in", so that "the second person" names none.
    fn units(&self) -> impl Iterator<Item = &'static Unit> {
        (0..self.0.len()).filter_map(|place| {
            let (before, word) = (self.0[..place].last().copied().unwrap_or_default(), self.0[place]);
            let code = word.to_uppercase();
            let is_marked =
                word.ends_with('s') || word == "feet" || before == "in" || word.starts_with("percent");
            let unit = Unit::named(&format!("{before} {word}")).or_else(|| Unit::named(word));
            unit.filter(|_| is_marked).or_else(|| Unit::named(&code).filter(|unit| unit.is_money()))
        })
    }
}
