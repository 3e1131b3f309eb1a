//! Words that the vocabulary lacks: their records, their counts, the queue, and drafts that settle them.

pub mod draft;
pub mod queue;
pub mod records;
pub mod report;

use jiff::civil::Date;
use lectern_runtime::{Error, Result, validate};
use lectern_text::gaps::{self, TOKEN_CHARS};

fn token(words: &str) -> Result<String> {
    validate::text("a gap's word", words, validate::ID_BYTES)?;
    let token = gaps::token(words);
    match token.chars().count() {
        1..=TOKEN_CHARS => Ok(token),
        _ => Err(Error::invalid(format!(
            "a gap's word has from 1 to {TOKEN_CHARS} characters; give one that does"
        ))),
    }
}

/// The month's first day, as Postgres reads a date.
fn first_day(month: &str) -> Result<Option<String>> {
    let day = format!("{month}-01");
    match day.parse::<Date>() {
        _ if month.is_empty() => Ok(None),
        Ok(date) if date.year() > 0 && month.len() == "2031-05".len() => Ok(Some(day)),
        _ => Err(Error::invalid("`since` is not a month; write it as 2031-05")),
    }
}

const ALL_TIME: &str = "0001-01-01";
