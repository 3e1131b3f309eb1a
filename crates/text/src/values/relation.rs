//! What a relation's own words say of the values that it holds.

use lectern_logic::Value;
use lectern_logic::measures::{Amount, Unit};

use super::amounts::scale_named;
use crate::english::{is_plural, is_same_noun};
use crate::stretch::written_words;

/// Words which show that a relation counts things.
const COUNTS: &str = "count number total many population";
/// Words which show that a relation holds some other amount.
const AMOUNTS: &str = "much amount price cost rate ratio score";
const VERSIONS: &str = "version release edition revision section";
const CODES: &str = "code id identifier phone telephone serial account postcode isbn";
const DATES: &str = "date day when";

/// The words of a relation's name, gloss and comment, in lower case.
pub struct Description {
    words: Vec<String>,
    /// How many of the words are its name's.
    name_words: usize,
}

impl Description {
    /// Takes a text whose first line is the relation's name.
    pub fn of(text: &str) -> Self {
        let name_words = written_words(text.lines().next().unwrap_or_default()).count();
        Self { words: written_words(text).map(str::to_lowercase).collect(), name_words }
    }

    /// Gives the amount as a number if the relation fixes its unit, after an exact conversion. Otherwise it keeps that.
    pub fn hold(&self, amount: &Amount, is_plain: bool) -> Value {
        let number = match Unit::named(&amount.unit) {
            Some(own) => {
                let wanted = self.units().find(|wanted| wanted.dimension == own.dimension);
                wanted.and_then(|wanted| amount.number.scaled(own.size, wanted.size))
            }
            None => (amount.unit.is_empty() || self.counts(&amount.unit)).then_some(amount.number),
        };
        // Under "in millions", figures by themselves are in millions already.
        let number = number.and_then(|number| number.scaled(1, if is_plain { 1 } else { self.scale() }));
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

    /// Says whether these figures are a version or a code under this relation, and so no number or date.
    pub fn takes_as_written(&self, words: &str) -> bool {
        let has_only = |marks: &str| {
            words.contains(|c| marks.contains(c))
                && words.chars().all(|c| c.is_ascii_digit() || marks.contains(c))
        };
        !self.has_any(DATES)
            && (has_only(".") && self.has_any(VERSIONS) || has_only(" .-") && self.has_any(CODES))
    }

    /// Says whether its words show that it holds a date. In "in years" and "how many days", they give a unit instead.
    pub fn holds_a_date(&self) -> bool {
        self.has_any("date when")
            || (self.has_any("day year time") && !self.has_a_unit() && !self.is_a_count())
    }

    /// Says whether its words show that it holds a number of some kind.
    pub fn holds_a_number(&self) -> bool {
        self.has_any(AMOUNTS) || self.is_a_count() || self.has_a_unit()
    }

    /// Says whether its words show that it counts things.
    pub fn is_a_count(&self) -> bool {
        self.has_any(COUNTS)
    }

    /// Says whether it fixes the unit of its values.
    pub fn has_a_unit(&self) -> bool {
        self.units().next().is_some()
    }

    /// Says whether the relation counts these things. It must have all of their words, unless it is a count and they
    /// are only people. So "12 part-time staff" is never just 12.
    pub fn counts(&self, things: &str) -> bool {
        let is_said = |word: &str| self.words.iter().any(|own| is_same_noun(own, word));
        let are_people =
            ["people", "persons", "staff", "employees", "inhabitants", "residents"].contains(&things);
        let counts_anything = !things.contains(' ') && is_plural(things) && self.words.len() < 3;
        let is_of_them = written_words(&things.to_lowercase()).all(is_said)
            || self.is_a_count() && (are_people || counts_anything);
        things.starts_with(char::is_alphabetic) && Unit::named(things).is_none() && is_of_them
    }

    fn has_any(&self, list: &str) -> bool {
        self.words.iter().any(|word| list.split(' ').any(|listed| is_same_noun(listed, word)))
    }

    /// Gives each word that stands where a unit would, with the word before it. That is in the name, or after "in",
    /// "how many", "number of", an argument's place or a scale. So "most take a few seconds" fixes no unit.
    fn unit_places(&self) -> impl Iterator<Item = (usize, &str)> {
        let opens_a_unit = |word: &str| {
            ["in", "many", "of"].contains(&word) || word.parse::<u8>().is_ok() || scale_named(word).is_some()
        };
        let places = self.words.iter().enumerate().skip(1);
        places
            .filter(move |(place, _)| *place < self.name_words || opens_a_unit(&self.words[place - 1]))
            .map(|(place, word)| (place, word.as_str()))
    }

    fn scale(&self) -> i128 {
        self.unit_places().find_map(|(_, word)| scale_named(word)).unwrap_or(1)
    }

    /// Gives the units that it fixes. One is in the plural or follows "in", so that "of second rank" names none.
    fn units(&self) -> impl Iterator<Item = &'static Unit> {
        self.unit_places().filter_map(|(place, word)| {
            let next = self.words.get(place + 1).map_or("", String::as_str);
            let is_marked = word.ends_with('s')
                || word == "feet"
                || self.words[place - 1] == "in"
                || word.starts_with("percent");
            let code = Unit::named(&word.to_uppercase()).filter(|unit| unit.is_money());
            Unit::named(&format!("{word} {next}")).or(Unit::named(word).filter(|_| is_marked)).or(code)
        })
    }
}
