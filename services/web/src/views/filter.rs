//! The fields by which rows are filtered.

use lectern_api::reviewer::RowFilter;
use lectern_review_client::filters::{self, STATES, VERDICTS};

use crate::failure::{Failure, Result};
use crate::form::Fields;

pub const NAMES: [&str; 7] = ["verdict", "flag", "state", "predicate", "source", "document", "line"];
pub const CHOICES: [(&str, &[&str]); 3] =
    [("verdict", &VERDICTS), ("flag", lectern_logic::flags::Flag::NAMES), ("state", &STATES)];

pub fn read(fields: &Fields) -> Result<RowFilter> {
    let word = |name| Some(fields.text(name)).filter(|word| !word.is_empty());
    Ok(RowFilter {
        verdict: word("verdict")
            .map(filters::verdict)
            .transpose()
            .map_err(Failure::invalid)?
            .unwrap_or_default()
            .into(),
        state: word("state")
            .map(filters::state)
            .transpose()
            .map_err(Failure::invalid)?
            .unwrap_or_default()
            .into(),
        flag: fields.text("flag").into(),
        predicate: fields.text("predicate").into(),
        source: word("source").map(Into::into),
        document: fields.text("document").into(),
        line: filters::line(fields.text("line")),
        undone: false,
    })
}
