//! Cutting the words of an amount into its hedge, sign, currency, figures, scale and unit.

use lectern_logic::measures::{Amount, Decimal, Hedge, Unit};

use super::numerals::{Mark, in_words, with_decimal_mark};

const HEDGES: [(Hedge, &str); 6] = [
    (Hedge::About, "about ,around ,approximately ,approx. ,roughly ,some ,circa ,c. ,ca. ,an estimated ,~,≈"),
    (Hedge::Nearly, "nearly ,almost ,just under "),
    (Hedge::AtLeast, "at least ,not less than ,not fewer than ,no less than ,no fewer than ,≥,>="),
    (Hedge::AtMost, "at most ,no more than ,not more than ,up to ,≤,<="),
    (Hedge::MoreThan, "more than ,over ,above ,>"),
    (Hedge::LessThan, "less than ,fewer than ,under ,below ,<"),
];
/// Each scale with its words, and then with the letters that stand for it only in an amount of money.
const SCALES: [(i128, &str, &str); 8] = [
    (12, "dozen", ""),
    (100, "hundred", ""),
    (1_000, "thousand", "k"),
    (100_000, "lakh lac", ""),
    (1_000_000, "million mn mln mio", "m mm mil"),
    (10_000_000, "crore", "cr"),
    (1_000_000_000, "billion bn bln", "b bil"),
    (1_000_000_000_000, "trillion trn tln", "t tn"),
];
const UNIT_WORDS: usize = 3;
/// After one of these, the words go on to another number or change this one.
const CONTINUING: [&str; 11] = ["and", "or", "to", "more", "less", "fewer", "times", "by", "point", "m", "k"];

/// The parts of an amount, before its figures are given one meaning.
pub struct WrittenAmount<'a> {
    pub hedge: Option<Hedge>,
    is_negative: bool,
    /// Its figures, or its number in words.
    pub figures: &'a str,
    pub scale: i128,
    /// A known unit's symbol, or else the words that follow the number.
    pub unit: String,
}

impl<'a> WrittenAmount<'a> {
    /// Cuts words such as "4.4 million people", "-$2bn" or "about 30 km". What follows a number in a name, as in "221
    /// Baker Street", is no unit.
    pub fn parse(words: &'a str) -> Option<Self> {
        let (hedge, rest) = without_hedge(words);
        let (is_negative, rest) = without_minus(rest);
        let (currency, rest) = without_currency(rest);
        let (is_negative, rest) = if is_negative { (true, rest) } else { without_minus(rest) };
        let (figures, rest) = rest.split_at(number_length(rest)?);
        let ends_in_money = rest.rsplit(' ').next().and_then(Unit::named).is_some_and(Unit::is_money);
        let (scale, rest) = without_scales(rest, !currency.is_empty() || ends_in_money);
        let unit = match (currency, unit_of(rest)?) {
            ("", unit) => unit,
            (currency, "") => currency,
            ("$", code) if Unit::named(code).is_some_and(Unit::names_a_dollar) => code,
            _ => return None,
        };
        // Three capitals may as well name a standard, as in "ISO 9001".
        let is_a_code =
            !currency.is_empty() && Unit::named(currency).is_none() && !Amount::is_currency_sign(currency);
        if is_a_code && scale == 1 && !figures.contains([',', '\'', ' ']) {
            return None;
        }
        let unit = Unit::named(unit).map_or(unit, |known| known.symbol()).into();
        Some(Self { hedge, is_negative, figures, scale, unit })
    }

    /// Gives the amount that it is if its fraction follows this mark.
    pub fn with(&self, mark: Mark) -> Option<Amount> {
        let size = with_decimal_mark(self.figures, mark)
            .or_else(|| in_words(self.figures))?
            .scaled(self.scale, 1)?;
        let number: Decimal = if self.is_negative { size.negated() } else { size };
        Some(Amount { hedge: self.hedge, number, unit: self.unit.clone() })
    }

    /// Says whether it is four figures by themselves, as a year is.
    pub fn may_be_a_year(&self) -> bool {
        let is_bare = self.hedge.is_none() && self.scale == 1 && self.unit.is_empty();
        is_bare && self.figures.parse::<u32>().is_ok_and(|year| (1000..2200).contains(&year))
    }

    /// Says whether it has a unit that is known, or a currency.
    pub fn is_measured(&self) -> bool {
        Unit::named(&self.unit).is_some() || Amount::is_currency_sign(&self.unit)
    }
}

/// Gives the size of a scale such as "millions".
pub fn scale_named(word: &str) -> Option<i128> {
    let is_its = |names: &str| names.split(' ').any(|name| name == word.trim_end_matches('s'));
    SCALES.iter().find(|(_, names, _)| is_its(names)).map(|(scale, ..)| *scale)
}

fn without_hedge(words: &str) -> (Option<Hedge>, &str) {
    for (hedge, phrases) in HEDGES {
        for phrase in phrases.split(',') {
            if words.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase)) {
                return (Some(hedge), words[phrase.len()..].trim_start());
            }
        }
    }
    (None, words)
}

fn without_minus(words: &str) -> (bool, &str) {
    let unsigned = words.strip_prefix('-').or_else(|| words.strip_prefix("minus "));
    unsigned.map_or((false, words), |rest| (true, rest))
}

/// Splits off the sign or the code of a currency that stands before the figures.
fn without_currency(words: &str) -> (&str, &str) {
    let (before, rest) = words.split_at(words.find(|c: char| c.is_ascii_digit() || c == '-').unwrap_or(0));
    let sign = before.trim_end();
    let is_a_code =
        sign.len() == 3 && sign.bytes().all(|byte| byte.is_ascii_uppercase()) && before.ends_with(' ');
    let is_money = Amount::is_currency_sign(sign) || Unit::named(sign).is_some_and(Unit::is_money);
    if is_money || is_a_code { (sign, rest) } else { ("", words) }
}

/// Gives the length of the longest start of the words that is a number.
fn number_length(words: &str) -> Option<usize> {
    if !words.starts_with(|c: char| c.is_ascii_digit()) {
        let ends = words.match_indices(' ').map(|(end, _)| end).chain([words.len()]);
        // The library reads on over a last "and".
        return ends.rev().find(|end| !words[..*end].ends_with(" and") && in_words(&words[..*end]).is_some());
    }
    let run = words.find(|c: char| !c.is_ascii_digit() && !" .,'".contains(c)).unwrap_or(words.len());
    Some(words[..run].trim_end_matches([' ', '.', ',', '\'']).len())
}

/// Splits off the scales that follow the figures, as in "2 lakh crore", and gives their product.
fn without_scales(mut words: &str, is_money: bool) -> (i128, &str) {
    let mut product = 1_i128;
    loop {
        let (word, rest) = words.trim_start().split_once(' ').unwrap_or((words.trim_start(), ""));
        let lower = word.trim_end_matches('.').to_lowercase();
        let has = |list: &str| {
            list.split(' ').any(|name| !name.is_empty() && [name, &format!("{name}s")].contains(&&*lower))
        };
        // "5k" is five thousand of anything, while "5m" may be metres and "4K" a screen.
        let is_its = |(_, names, letters): &(i128, &str, &str)| {
            has(names) || has(letters) && (is_money || word == "k" && !words.starts_with(' '))
        };
        let Some(next) =
            SCALES.iter().find(|scale| is_its(scale)).and_then(|(scale, ..)| product.checked_mul(*scale))
        else {
            return (product, words);
        };
        product = next;
        words = &words[words.len() - rest.len() - usize::from(!rest.is_empty())..];
        words = words.strip_prefix(" of").filter(|rest| rest.starts_with(' ')).unwrap_or(words);
    }
}

/// Gives the unit or the counted thing that the words after a number are, or `None` if they are anything else.
fn unit_of(words: &str) -> Option<&str> {
    let unit = words.trim_matches([' ', '-', '(', ')']);
    if unit.is_empty() || Unit::named(unit).is_some() || Amount::is_currency_sign(unit) {
        return Some(unit);
    }
    let parts = Vec::from_iter(unit.split(' '));
    let is_a_noun = |word: &&str| {
        word.chars().all(|c| c.is_lowercase() || c == '-')
            && !CONTINUING.contains(word)
            && in_words(word).is_none()
    };
    // A symbol such as "MW" or "°C" is short, and is no capitalised word.
    let is_a_word = unit.chars().count() > 2 && unit.chars().skip(1).all(char::is_lowercase);
    let is_a_symbol =
        parts.len() == 1 && unit.chars().count() <= 4 && !is_a_word && !unit.contains(char::is_numeric);
    let is_apart = words.starts_with(' ') || unit.starts_with('°');
    (is_apart && (parts.len() <= UNIT_WORDS && parts.iter().all(is_a_noun) || is_a_symbol)).then_some(unit)
}
