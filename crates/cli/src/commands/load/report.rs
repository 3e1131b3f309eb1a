//! What `lectern load` says of a file.

use std::collections::BTreeSet;

use lectern_api::kb::EditResponse;
use lectern_api::logic::Problem;
use lectern_logic::{Line, Name};
use lectern_review_client::notes;

use crate::input::Input;
use crate::show::{self, count};

/// The most refused lines that are shown for one file.
pub const REFUSALS_SHOWN: usize = 20;

/// What became of a file that was stored.
pub struct Loaded {
    /// Its edits, summed.
    pub whole: EditResponse,
    /// One line that sums those up.
    pub summary: String,
    pub remarks: Vec<String>,
    /// The contexts in which it declares relations.
    pub vocabularies: BTreeSet<Name>,
}

/// Prints a refused line, without its evidence, and why. `neighbour` names another line of the same edit by its index.
pub fn refusal(place: &str, line: &str, problem: Option<&Problem>, neighbour: &dyn Fn(usize) -> String) {
    let bare = match Line::parse(line) {
        Ok(line) if line.option("provenance").is_some() => format!("[{} {}]", line.sentence, line.context),
        _ => line.to_owned(),
    };
    show::note(&format!("{place}: {}", console::truncate_str(&bare, 200, "…")));
    for note in problem.into_iter().flat_map(|problem| notes::of_problem(problem, neighbour)) {
        show::note(&format!("    {note}"));
    }
}

/// Gives the error that ends a load because lines of this file were refused.
pub fn stopped(input: &Input, refused: usize) -> anyhow::Error {
    anyhow::anyhow!(
        "the critic refused {} of {}{}. Nothing of it was stored; mend the file and load it again, or pass --skip-refused",
        count(refused, "line"),
        input.name,
        first_shown(refused)
    )
}

/// Sums up a file that was stored. `whole` is the sum of its edits.
pub fn stored(input: &Input, lines: u64, left_out: usize, whole: EditResponse) -> Loaded {
    let counts = whole.counts.unwrap_or_default();
    let mut summary = format!("{}: {}, {} new", input.name, count(lines, "line"), counts.added);
    if counts.restated > 0 {
        summary += &format!(", {} changed", counts.restated);
    }
    if left_out > 0 {
        summary += &format!(", {left_out} refused");
        let refused = count(left_out, "line");
        show::note(&format!("Left out: {refused} that the critic refused{}.", first_shown(left_out)));
    }
    summary += &format!("; the knowledge base is at revision {}", whole.revision);
    Loaded { whole, summary, remarks: Vec::new(), vocabularies: BTreeSet::new() }
}

fn first_shown(refusals: usize) -> String {
    if refusals > REFUSALS_SHOWN {
        format!(", of which the first {REFUSALS_SHOWN} are shown")
    } else {
        String::new()
    }
}
