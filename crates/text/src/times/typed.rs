//! A date or a period as a person types it.

use std::ops::Range;

use lectern_logic::Period;
use lectern_logic::time::{Bound, Date};

use super::dates::{self, Named, Side};
use super::phrases::{self, Shape};
use super::tokens::Tokens;
use super::{Calendar, Doubt};

const HOW: &str =
    "write one such as “from March 2021 until 2023”, “since 2021”, “until 2023”, “in the past” or “always”";

fn calendar(today: Date) -> Calendar {
    Calendar { now: Some(today), ..Calendar::default() }
}

/// Reads one date, such as "2021", "15 March 2021" or "last year".
pub fn date_from_words(words: &str, today: Date) -> Result<Date, String> {
    let tokens = Tokens::of(words);
    match (&dates::all(&tokens, calendar(today).conventions)[..], words.trim()) {
        (_, "today" | "now") => Ok(today),
        ([(range, named)], _) if range.len() == tokens.len() => only_date(named, words, today, Side::Earlier),
        (_, words) => words.parse(),
    }
}

fn only_date(named: &Named, words: &str, today: Date, side: Side) -> Result<Date, String> {
    match named.dates(calendar(today), side).as_deref() {
        Ok([only]) => Ok(*only),
        Ok(several) => {
            let readings = Vec::from_iter(several.iter().map(|date| date.in_words())).join(" or ");
            Err(format!("a date in “{words}” may be {readings}; write its month as a word"))
        }
        Err(Doubt::Impossible) => {
            Err(format!("there is no such date as in “{words}”; check its month and its day"))
        }
        Err(_) => Err(format!("“{words}” names no exact date; write a year, a month or a day")),
    }
}

/// Finds the one date that a question is about, as in "in 2021" or "last year", with the bytes of those words.
pub fn named_date(
    question: &str,
    today: Date,
    looks_ahead: bool,
) -> Option<(Range<usize>, Result<Date, String>)> {
    let tokens = Tokens::of(question);
    let [phrase] = &phrases::all(&tokens, &[], calendar(today).conventions)[..] else { return None };
    let named = match &phrase.shape {
        Shape::In(named) if !tokens.is(phrase.tokens.start, "by") => named.clone(),
        Shape::AsOf => dates::all(&tokens, calendar(today).conventions).pop()?.1,
        _ => return None,
    };
    let words = tokens.cut(phrase.tokens.start - usize::from(phrase.shape == Shape::AsOf)..phrase.tokens.end);
    let start = words.as_ptr() as usize - question.as_ptr() as usize;
    let side = if looks_ahead { Side::Later } else { Side::Earlier };
    Some((start..start + words.len(), only_date(&named, words, today, side)))
}

/// Reads a period, in the words that [`Period::in_words`] gives or in others as plain. Every word must count.
pub fn period_from_words(words: &str, today: Date) -> Result<Period, String> {
    let said = Vec::from_iter(words.split_whitespace()).join(" ");
    let lower = said.to_ascii_lowercase();
    match lower.trim_start_matches("in the ") {
        "" | "always" => return Ok(Period::ALWAYS),
        "past" | "formerly" | "ended" => return Period::new(None, Some(Bound::Beyond(today))),
        "future" | "planned" => return Period::new(Some(Bound::Beyond(today)), None),
        _ => {}
    }
    let tokens = Tokens::of(&said);
    if let [phrase] = &phrases::all(&tokens, &[], calendar(today).conventions)[..]
        && let (Shape::Between(start, end), true) = (&phrase.shape, phrase.tokens.len() == tokens.len())
    {
        let [start, end] =
            [start, end].map(|named| only_date(named, &said, today, Side::Earlier).map(Bound::In));
        return Period::new(Some(start?), Some(end?));
    }
    let padded = format!(" {lower}");
    let split =
        [" until ", " till ", " to "].into_iter().find_map(|word| Some((padded.find(word)?, word.len())));
    let (start, end) = split
        .map_or((&said[..], ""), |(at, length)| (&said[..at.saturating_sub(1)], &said[at + length - 1..]));
    let bound = |words: &str, beyond: &str, unknown: &str| {
        let words = after(words, "some time ").unwrap_or(words);
        match after(words, beyond) {
            _ if words.is_empty() || ["present", "the present"].contains(&words) => Ok(None),
            _ if words.eq_ignore_ascii_case(unknown) => Ok(Some(Bound::Unknown)),
            Some(date) => date_from_words(date, today).map(|date| Some(Bound::Beyond(date))),
            None => date_from_words(words, today).map(|date| Some(Bound::In(date))),
        }
    };
    let opened = after(start, "from ").or(after(start, "since "));
    if opened.is_none() && split.is_none() {
        let date = after(start, "in ").or(after(start, "on ")).or(after(start, "during "));
        let date =
            Bound::In(date_from_words(date.ok_or_else(|| format!("“{said}” is no period; {HOW}"))?, today)?);
        return Period::new(Some(date), Some(date));
    }
    Period::new(
        bound(opened.unwrap_or(start), "after ", "in the future")?,
        bound(end, "before ", "in the past")?,
    )
}

fn after<'a>(words: &'a str, opening: &str) -> Option<&'a str> {
    words
        .split_at_checked(opening.len())
        .filter(|(own, _)| own.eq_ignore_ascii_case(opening))
        .map(|(_, rest)| rest)
}
