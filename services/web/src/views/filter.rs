//! The fields by which rows are filtered.

use lectern_api::reviewer::RowFilter;
use lectern_review_client::filters::{self, STATES, VERDICTS};

use crate::failure::{Failure, Result};
use crate::form::Fields;

/// The fields of an address that filter rows.
pub const NAMES: [&str; 7] = ["verdict", "flag", "state", "predicate", "source", "document", "line"];
/// The fields that are chosen from a list, each with its list.
pub const CHOICES: [(&str, &[&str]); 3] =
    [("verdict", &VERDICTS), ("flag", lectern_logic::flags::Flag::NAMES), ("state", &STATES)];

/// Reads the filter from a page's address. An empty field lets every row through.
pub fn read(fields: &Fields) -> Result<RowFilter> {
    Ok(RowFilter {
        verdict: choice(fields.text("verdict"), filters::verdict)?.into(),
        state: choice(fields.text("state"), filters::state)?.into(),
        flag: fields.text("flag").into(),
        predicate: fields.text("predicate").into(),
        source: if fields.has("source") { Some(fields.text("source").into()) } else { None },
        document: fields.text("document").into(),
        line: filters::line(fields.text("line")),
        undone: false,
    })
}

fn choice<T: Default>(word: &str, read: fn(&str) -> Result<T, String>) -> Result<T> {
    if word.is_empty() { Ok(T::default()) } else { read(word).map_err(Failure::invalid) }
}
