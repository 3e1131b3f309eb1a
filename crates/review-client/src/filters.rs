//! The words by which people filter rows.

use lectern_api::logic::Verdict;
use lectern_api::reviewer::RowState;

/// The words that [`verdict`] reads.
pub const VERDICTS: [&str; 4] = ["refused", "uncertain", "coins", "ok"];
/// The words that [`state`] reads, in the order of their numbers in the API.
pub const STATES: [&str; 6] = ["open", "accepted", "rejected", "applying", "applied", "superseded"];

/// Reads a verdict's name. `Err` lists the names.
pub fn verdict(word: &str) -> Result<Verdict, String> {
    Verdict::from_str_name(&format!("VERDICT_{}", word.to_uppercase()))
        .ok_or_else(|| format!("the verdicts are {}", VERDICTS.join(", ")))
}

/// Reads the name of a row's state. `Err` lists the names.
pub fn state(word: &str) -> Result<RowState, String> {
    RowState::from_str_name(&format!("ROW_STATE_{}", word.to_uppercase()))
        .ok_or_else(|| format!("the states are {}", STATES.join(", ")))
}

/// Makes a whole line of what was typed. A sentence alone is taken to be in the default context.
pub fn line(typed: &str) -> String {
    match typed.trim() {
        "" => String::new(),
        whole if whole.starts_with('[') => whole.into(),
        sentence => format!("[{sentence} {}]", lectern_logic::name::DEFAULT_CONTEXT),
    }
}
