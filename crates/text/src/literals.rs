//! Numbers and dates, parsed in code because small models miscopy them.

use jiff::civil::Date;
use lectern_logic::Value;
use lectern_logic::syntax::read;

const SMALL_NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
];
const TEENS: [&str; 7] = ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const SCALES: [(&str, usize); 5] =
    [("hundred", 2), ("thousand", 3), ("million", 6), ("billion", 9), ("trillion", 12)];

/// Gives the number, or the date as an ISO string, that the whole of `words` states.
pub fn literal(words: &str) -> Option<Value> {
    let lower = words.trim().to_lowercase();
    number(&lower).or_else(|| date(&lower))
}

/// Reads a number in figures or lower-case words, with its sign and scale: "4.4 million" is 4400000.
pub fn number(text: &str) -> Option<Value> {
    let scaled =
        SCALES.iter().find_map(|(scale, zeros)| Some((text.strip_suffix(scale)?.trim_end(), *zeros)));
    let (text, zeros) = scaled.unwrap_or((text, 0));
    let (sign, text) = text.strip_prefix(['-', '−']).map_or(("", text), |unsigned| ("-", unsigned));
    let (whole, fraction) =
        number_in_words(text).map(|number| (number.to_string(), "")).or_else(|| numeral(text))?;
    // A code such as 007 is not a quantity, and would lose its zeros.
    if whole.len() > 1 && whole.starts_with('0') {
        return None;
    }
    // The point is moved in the text, because 4.4 × 10^6 is not exact in floating point.
    let padded = format!("{fraction:0<zeros$}");
    let (moved, left) = padded.split_at(zeros);
    read(&format!("{sign}{whole}{moved}{}{left}", if left.is_empty() { "" } else { "." })).ok()
}

/// Gives the value of a word from "zero" to "twelve", in any case.
pub fn small_number(word: &str) -> Option<usize> {
    SMALL_NUMBERS.iter().position(|name| name.eq_ignore_ascii_case(word))
}

/// Gives a numeral's digits before and after its point. Commas count only as separators of thousands.
pub fn numeral(text: &str) -> Option<(String, &str)> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let groups: Vec<_> = whole.split(',').collect();
    let is_grouped =
        groups.len() == 1 || (groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3));
    let is_numeral = is_grouped && groups.iter().copied().all(is_digits);
    if is_numeral && (whole == text || is_digits(fraction)) {
        Some((groups.concat(), fraction))
    } else {
        None
    }
}

/// Reads a number that is written in words, up to "ninety-nine".
fn number_in_words(text: &str) -> Option<usize> {
    let place = |list: &[&str], word: &str| list.iter().position(|listed| *listed == word);
    let tens = |word: &str| place(&TENS, word).map(|place| 20 + 10 * place);
    if let Some((first, last)) = text.split_once(['-', ' ']) {
        return Some(tens(first)? + small_number(last).filter(|ones| (1..10).contains(ones))?);
    }
    small_number(text).or_else(|| place(&TEENS, text).map(|place| 13 + place)).or_else(|| tens(text))
}

/// Reads a day or a month, as in "the 1st of Jan. 2020" and "May 2009", and gives it as an ISO string.
fn date(text: &str) -> Option<Value> {
    let parts = text.split([' ', ',', '.', '\n', '\r']).filter(|part| !matches!(*part, "" | "of" | "the"));
    let plain = Vec::from_iter(parts.map(plain_part)).join(" ");
    // The parser would read "may 2009" as the 20th of May in the year 9, which the bound on years rules out.
    let parse = |text: &str, formats: &[&str]| {
        let date = formats.iter().find_map(|format| Date::strptime(format, text).ok())?;
        (date.year() >= 100 && plain.contains(' ')).then_some(date)
    };
    if let Some(month) = parse(&format!("1 {plain}"), &["%d %B %Y", "%d %b %Y"]) {
        return Some(Value::string(&month.strftime("%Y-%m").to_string()));
    }
    let day = parse(&plain, &["%d %B %Y", "%B %d %Y", "%d %b %Y", "%b %d %Y"]);
    Some(Value::string(&day.or_else(|| date_in_figures(text))?.to_string()))
}

/// Reads a date such as 16.8.1920. It refuses one such as 01/02/2024, which may be either of two days.
fn date_in_figures(text: &str) -> Option<Date> {
    let parts = Vec::from_iter(text.split(['/', '-', '.']));
    let [first, second, third] = parts[..] else { return None };
    let on = |year: &str, month: &str, day: &str| {
        let date = Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?;
        let is_plain = parts.iter().all(|part| numeral(part).is_some() && part.len() <= 4);
        (is_plain && year.len() == 4).then_some(date)
    };
    let readings = [on(first, second, third), on(third, first, second), on(third, second, first)];
    let mut days = readings.into_iter().flatten();
    days.next().filter(|day| days.all(|other| other == *day))
}

/// Gives a word of a date as the parser expects it: "3rd" is "3", and "sept" is "sep".
fn plain_part(part: &str) -> &str {
    let day = ["st", "nd", "rd", "th"].iter().find_map(|suffix| part.strip_suffix(suffix));
    if part == "sept" { "sep" } else { day.filter(|day| numeral(day).is_some()).unwrap_or(part) }
}
