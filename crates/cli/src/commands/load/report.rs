//! What `lectern load` says of a file.

use lectern_api::kb::EditResponse;
use lectern_api::logic::Problem;

use super::Loaded;
use crate::input::Input;
use crate::show::{self, count};

pub const REFUSALS_SHOWN: usize = 20;

/// `neighbour` names another line of the same edit by its index.
pub fn refusal(place: &str, line: &str, problem: Option<&Problem>, neighbour: &dyn Fn(usize) -> String) {
    let with_evidence =
        lectern_logic::Line::parse(line).ok().filter(|line| line.option("provenance").is_some());
    let bare = with_evidence.map(|line| format!("[{} {}]", line.sentence, line.context));
    show::note(&format!("{place}: {}", console::truncate_str(bare.as_deref().unwrap_or(line), 200, "…")));
    for note in
        problem.into_iter().flat_map(|problem| lectern_review_client::notes::of_problem(problem, neighbour))
    {
        show::note(&format!("    {note}"));
    }
}

pub fn stopped(input: &Input, refused: usize) -> anyhow::Error {
    anyhow::anyhow!(
        "the critic refused {} of {}{}. Nothing of it was stored; mend the file and load it again, or pass --skip-refused",
        count(refused, "line"),
        input.name,
        first_shown(refused)
    )
}

/// `whole` is the sum of the file's edits.
pub fn stored(input: &Input, lines: u64, left_out: usize, whole: EditResponse) -> Loaded {
    let counts = whole.counts.unwrap_or_default();
    let mut summary = format!("{}: {}, {} new", input.name, count(lines, "line"), counts.added);
    if counts.restated > 0 {
        summary += &format!(", {} changed", counts.restated);
    }
    if left_out > 0 {
        summary += &format!(", {left_out} refused");
        show::note(&format!(
            "Left out: {} that the critic refused{}.",
            count(left_out, "line"),
            first_shown(left_out)
        ));
    }
    summary += &format!("; the knowledge base is at revision {}", whole.revision);
    Loaded { whole, vocabularies: Default::default(), summary: vec![summary] }
}

fn first_shown(refusals: usize) -> String {
    if refusals > REFUSALS_SHOWN {
        format!(", of which the first {REFUSALS_SHOWN} are shown")
    } else {
        String::new()
    }
}
