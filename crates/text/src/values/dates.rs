//! A day or a month, as an ISO string.

use jiff::civil::Date;
use lectern_logic::Value;

use super::Conventions;

/// Each month's names in the commonest languages of the Latin alphabet. The first is English.
const MONTHS: [&str; 12] = [
    "january janvier januar jänner enero gennaio janeiro januari",
    "february février februar febrero febbraio fevereiro februari",
    "march mars märz marzo março maart marts",
    "april avril abril aprile",
    "may mai mayo maggio maio mei maj",
    "june juin juni junio giugno junho",
    "july juillet juli julio luglio julho",
    "august août agosto augustus augusti",
    "september sept septembre septiembre settembre setembro",
    "october octobre oktober octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december décembre dezember diciembre dicembre dezembro desember",
];
const WEEKDAYS: &str =
    "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun";
const JOINERS: [&str; 6] = ["", "of", "the", "on", "de", "den"];

/// Gives each day or month that the words may be, the likeliest first.
pub fn readings(words: &str, conventions: Conventions) -> Vec<Value> {
    if !words.contains(|c: char| c.is_ascii_digit()) {
        return Vec::new();
    }
    let lower = words.to_lowercase();
    let is_noise =
        |part: &&str| JOINERS.contains(part) || WEEKDAYS.split(' ').any(|weekday| weekday == *part);
    let pieces = lower.split([' ', ',', '.', '/', '-', '年', '月', '日', '년', '월', '일']);
    let parts = Vec::from_iter(pieces.filter(|part| !is_noise(part)).map(without_ordinal_ending));
    // A space parts thousands or a list. Two points with a short last part make a version, such as 1.2.30.
    let is_one_figure =
        lower.rsplit(' ').next().is_some_and(|last| last.matches(['/', '-', '.']).count() >= 2);
    let mut dates = match parts[..] {
        [month, year]
            if year.len() == 4
                && let Some(month) = month_named(month) =>
        {
            whole_month(year, month)
        }
        [year, month] if lower.contains(['年', '년']) => whole_month(year, month.parse().unwrap_or(0)),
        [day, month, year] | [month, day, year]
            if let Some(month) = month_named(month)
                && day.len() <= 2 =>
        {
            if year.len() == 4 || is_one_figure {
                days(year, &[(month, day)])
            } else {
                Vec::new()
            }
        }
        [year, month, day] if year.len() == 4 && (is_one_figure || lower.contains(['年', '년'])) => {
            days(year, &[(month_named(month).or(month.parse().ok()).unwrap_or(0), day)])
        }
        [first, second, year] if is_one_figure && (year.len() == 4 || lower.contains('/')) => {
            let [day_first, month_first] =
                [(second, first), (first, second)].map(|(month, day)| (month.parse().unwrap_or(0), day));
            match (conventions.is_day_first, days(year, &[day_first]), days(year, &[month_first])) {
                (Some(true), own, _) | (Some(false), _, own) if !own.is_empty() => own,
                _ => days(year, &[day_first, month_first]),
            }
        }
        _ => Vec::new(),
    };
    dates.dedup();
    dates.iter().map(|date| Value::string(date)).collect()
}

fn whole_month(year: &str, month: i8) -> Vec<String> {
    let is_whole_year = year.len() == 4;
    days(year, &[(month, "1")]).into_iter().filter(|_| is_whole_year).map(|day| day[..7].into()).collect()
}

/// Gives those of the months and days that exist in the year. A year of two figures may be in either century, and the
/// one that POSIX takes comes first.
fn days(year: &str, candidates: &[(i8, &str)]) -> Vec<String> {
    let years = match (year.len(), year.parse::<i16>()) {
        (4, Ok(year @ 1000..)) => vec![year],
        (2, Ok(year @ 69..)) => vec![1900 + year, 2000 + year],
        (2, Ok(year @ 0..)) => vec![2000 + year, 1900 + year],
        _ => Vec::new(),
    };
    let on = |year: i16, (month, day): &(i8, &str)| {
        Some(Date::new(year, *month, day.parse().ok()?).ok()?.to_string())
    };
    years.into_iter().flat_map(|year| candidates.iter().filter_map(move |own| on(year, own))).collect()
}

/// Gives a month's number by any of its names, or by the first three letters of its English one.
pub fn month_named(word: &str) -> Option<i8> {
    let is_its = |names: &&str| names.split(' ').any(|name| name == word) || names[..3] == *word;
    MONTHS.iter().position(is_its).map(|place| place as i8 + 1)
}

/// Gives "3" for "3rd".
fn without_ordinal_ending(part: &str) -> &str {
    let day = ["st", "nd", "rd", "th", "er", "º"].iter().find_map(|ending| part.strip_suffix(ending));
    day.filter(|day| day.parse::<u8>().is_ok()).unwrap_or(part)
}
