//! Words that the vocabulary lacks: their records, their counts, the queue, and drafts that settle them.
//!
//! Say that recording is on, and three questions ask about a "ferry", which no term is called. `records`
//! keeps one record for each, `report` counts them, and at three `queue` lists the word. A person has `draft`
//! propose a new type for it. Once that proposal is applied the word names a term, so it leaves the queue.

pub mod draft;
pub mod queue;
pub mod records;
pub mod report;

use jiff::civil::Date;
use lectern_runtime::{Error, Result, validate};
use lectern_text::gaps::{self, TOKEN_CHARS};

/// Gives the form that a gap's words are filed under, and refuses one that is empty or too long.
fn token(words: &str) -> Result<String> {
    validate::text("a gap's word", words, validate::ID_BYTES)?;
    let token = gaps::token(words);
    if !(1..=TOKEN_CHARS).contains(&token.chars().count()) {
        let message = format!("a gap's word has from 1 to {TOKEN_CHARS} characters; give one that does");
        return Err(Error::invalid(message));
    }
    Ok(token)
}

/// Gives the month's first day as Postgres reads a date, or `None` if no month is named.
fn first_day(month: &str) -> Result<Option<String>> {
    let day = format!("{month}-01");
    match day.parse::<Date>() {
        _ if month.is_empty() => Ok(None),
        Ok(date) if date.year() > 0 && month.len() == "2031-05".len() => Ok(Some(day)),
        _ => Err(Error::invalid("`since` is not a month; write it as 2031-05")),
    }
}
