//! What to tell a reviewer about a row. None of it has been made safe to show.

use lectern_api::RowKind;
use lectern_api::logic::{
    ChosenShape, Coverage, Problem, Sentence, Sentex, Surrounding, Uncovered, Verdict, VerdictCounts,
    VerdictRow,
};
use lectern_api::reader::Passage;
use lectern_api::reviewer::{Action, Application, Removal, Row, RowCounts, RowState};
use lectern_logic::flags::Flag;

use lectern_text::flow::clipped;

use crate::text::{count, flowed, numbered};

/// A verdict's glyph and name.
pub fn sign(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Refused => ("✗", "refused"),
        Verdict::Uncertain => ("?", "uncertain"),
        Verdict::Coins => ("+", "coins"),
        Verdict::Ok => ("✓", "ok"),
        Verdict::Unspecified => ("·", "grading"),
    }
}

/// The title, headings and lead-in that a quote stands under, on one line. It is empty if there are none.
pub fn under(surroundings: &[Surrounding]) -> String {
    Vec::from_iter(surroundings.iter().map(|around| clipped(&around.text))).join(" › ")
}

/// A passage's title and all that it stands under, with its own heading if it starts with one.
pub fn above(passage: &Passage) -> String {
    let around = passage.surroundings.iter().map(|around| &around.text);
    let mut labels = Vec::new();
    for label in
        [&passage.title].into_iter().chain(around).chain([&passage.heading]).map(|text| clipped(text))
    {
        if !label.is_empty() && !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels.join(" › ")
}

/// Best first.
pub fn tally(counts: VerdictCounts) -> [(Verdict, u32); 4] {
    [
        (Verdict::Ok, counts.ok),
        (Verdict::Coins, counts.coins),
        (Verdict::Uncertain, counts.uncertain),
        (Verdict::Refused, counts.refused),
    ]
}

pub fn states(counts: RowCounts) -> String {
    let all = [
        (counts.open, "open"),
        (counts.accepted, "accepted"),
        (counts.rejected, "rejected"),
        (counts.applying, "being stored"),
        (counts.applied, "stored"),
        (counts.superseded, "superseded"),
    ];
    Vec::from_iter(
        all.iter().filter(|(number, _)| *number > 0).map(|(number, state)| format!("{number} {state}")),
    )
    .join(", ")
}

/// How a line of the same batch is named, given its index.
pub type Neighbour<'a> = &'a dyn Fn(usize) -> String;

fn cited(sentex: &Sentex, neighbour: Neighbour) -> String {
    let stored = || format!("#{}", sentex.handle().unwrap_or_default());
    format!("{} {}", sentex.batch_index().map_or_else(stored, |index| neighbour(index as usize)), sentex.line)
}

pub fn of_problem(problem: &Problem, neighbour: Neighbour) -> Vec<String> {
    let causes = problem.causes.iter().map(|cause| format!("  because of {}", cited(cause, neighbour)));
    std::iter::once(format!("{}: {}", problem.r#type, problem.message)).chain(causes).collect()
}

/// What the critic says of one shape, and of the correction that the line has.
pub fn of_shape(grade: &VerdictRow, shape: &ChosenShape, neighbour: Neighbour) -> Vec<String> {
    let mut notes: Vec<_> =
        shape.problems.iter().flat_map(|problem| of_problem(problem, neighbour)).collect();
    notes.extend(
        shape.coined.iter().map(|coinage| format!("coins the {} {}", coinage.kind, coinage.predicate)),
    );
    notes.extend(shape.contradicts.iter().map(|line| format!("contradicts {}", cited(line, neighbour))));
    notes.extend(shape.same_as.iter().map(|same| match (same.handle(), same.batch_index()) {
        (Some(handle), _) => format!("already stored as #{handle}; this adds evidence"),
        (None, index) => format!("repeats {}", neighbour(index.unwrap_or_default() as usize)),
    }));
    notes.extend(grade.correction.iter().map(|correction| format!("corrected: {}", correction.why)));
    notes
}

/// What a flag means for this row. There is nothing for one that another note explains.
fn meaning(flag: Flag, row: &Row) -> Option<String> {
    let words = match flag {
        Flag::Coins | Flag::Contradicts | Flag::Corrected | Flag::Refused | Flag::Removes | Flag::Similar => {
            return None;
        }
        Flag::General => "it is about everything of a kind",
        Flag::Hesitant => "the model nearly wrote something else",
        Flag::Monotonic => "it would refuse any line that contradicts it",
        Flag::Reworded => {
            "it was corrected when its sentence had other words; check that the correction still holds"
        }
        Flag::Scanned => {
            "its quote was made out from a picture of the page; check names and figures against that"
        }
        Flag::Unchecked => {
            "the support check gave no answer, so only you can tell whether the quote says this"
        }
        Flag::Uncited => "it has no quote from its document",
        Flag::Ungrounded => &format!("the text does not give {} here", row.ungrounded.join(" or ")),
        Flag::Unsupported => "asked again, the model is not sure that the quote says this",
        Flag::Unverified => "nobody has checked that the document has this quote",
        Flag::Vocabulary => "it changes the vocabulary",
    };
    Some(words.into())
}

/// All that bears on deciding a row, less its shapes. A row that is settled has none.
pub fn of_row(row: &Row) -> Vec<String> {
    if !matches!(row.state(), RowState::Open | RowState::Accepted) {
        return Vec::new();
    }
    let graded = row.grade.as_ref().zip(row.chosen());
    let mut notes = graded
        .map(|(grade, shape)| of_shape(grade, shape, &|index| format!("row {}", index + 1)))
        .unwrap_or_default();
    notes.extend(
        row.suggestions
            .iter()
            .map(|new| format!("{} is new; did you mean {}?", new.name, new.terms.join(" or "))),
    );
    notes.extend(row.known_flags().filter_map(|flag| Some(format!("{flag}: {}", meaning(flag, row)?))));
    notes.extend(row.removal.iter().flat_map(|removal| of_withdrawal(row, removal)));
    let replaced = row.takes_out().into_iter().filter(|_| row.kind() != RowKind::Removes);
    notes.extend(replaced.map(|removal| format!("in place of #{} {}", removal.handle, removal.line)));
    notes.extend(row.inherits.iter().map(|handle| format!("it keeps the evidence of #{handle}")));
    let is_lost = |removal: &&Removal| {
        removal.evidence_ids.is_empty() && !removal.inherited && row.kind() == RowKind::Removes
    };
    notes.extend(
        row.removal.iter().filter(is_lost).map(|_| "its evidence and its strength go with it".into()),
    );
    notes.extend(proposer(row));
    notes.extend(
        (row.same_line > 0).then(|| format!("the same line waits in {}", count(row.same_line, "other row"))),
    );
    notes.extend(row.declarations.iter().map(|line| format!("with the declaration {line}")));
    notes
        .extend((!row.returned.is_empty()).then(|| format!("refused when it was applied: {}", row.returned)));
    notes
}

/// Nearly every row is the reader's, so only the others say whose they are.
fn proposer(row: &Row) -> Option<String> {
    let is_told = row.proposer.is_empty() || row.proposer == lectern_api::READER;
    (!is_told).then(|| format!("proposed by {}", row.proposer))
}

fn of_withdrawal(row: &Row, removal: &Removal) -> Vec<String> {
    let gone = removal.gone.iter().map(|cited| match &row.citation {
        _ if cited.erased => format!("{} was erased", cited.document),
        Some(_) => format!("in place of the evidence “{}”", flowed(&cited.quote)),
        None if removal.gone.len() == 1 && !cited.surroundings().is_empty() => {
            format!("{} no longer says this under those words", cited.document)
        }
        None if removal.gone.len() == 1 => format!("{} no longer says this", cited.document),
        None => format!("{} no longer says “{}”", cited.document, flowed(&cited.quote)),
    });
    let kept = (removal.keep_line && row.kind() == RowKind::Renews)
        .then(|| "it was entered by hand, so the line stays without the quote".into());
    gone.chain(kept).collect()
}

/// What a removal does, to go before its line.
pub fn removing(removal: &Removal) -> String {
    let (handle, pieces) = (removal.handle, count(removal.evidence_ids.len(), "piece"));
    match removal {
        Removal { evidence_ids, .. } if evidence_ids.is_empty() => format!("remove #{handle}"),
        _ if removal.keep_line || removal.other_evidence => {
            format!("withdraw {pieces} of evidence for #{handle}")
        }
        Removal { gone, .. } if !gone.is_empty() => format!("remove #{handle}"),
        _ => format!("unless it has other evidence, remove #{handle}"),
    }
}

/// The shape that would be stored.
pub fn chosen_sentence(row: &Row) -> Option<&Sentence> {
    row.grade.as_ref()?.shapes.get((row.chosen()?.number as usize).checked_sub(1)?)
}

/// The row's line in plain words, if it has been put into any.
pub fn gloss(row: &Row) -> Option<&str> {
    let removed =
        row.removal.as_ref().filter(|_| row.kind() == RowKind::Removes).map(|removal| &removal.gloss);
    removed
        .or(chosen_sentence(row).map(|sentence| &sentence.gloss))
        .map(String::as_str)
        .filter(|gloss| !gloss.is_empty())
}

/// Empty for an open row that nobody has changed.
pub fn status(row: &Row) -> String {
    let decision = row.decision.clone().unwrap_or_default();
    let reason = if decision.reason.is_empty() { String::new() } else { format!(": {}", decision.reason) };
    let by = format!("{} by {}", decision.action().as_done(), decision.actor);
    match row.state() {
        RowState::Open if decision.remembered_from > 0 => {
            format!("{by} in proposal {}", decision.remembered_from)
        }
        RowState::Open if matches!(decision.action(), Action::Edit | Action::Add) => by,
        RowState::Open | RowState::Unspecified => String::new(),
        RowState::Accepted if decision.bulk => format!("{by}, in bulk"),
        RowState::Rejected if decision.remembered_from > 0 => {
            format!("{by} in proposal {}{reason}", decision.remembered_from)
        }
        RowState::Accepted | RowState::Rejected => format!("{by}{reason}"),
        RowState::Applying => "being stored".into(),
        RowState::Superseded if row.citation.iter().any(|cited| cited.erased) => {
            "erased with its document".into()
        }
        RowState::Superseded => "superseded: its document has changed".into(),
        RowState::Applied if row.kind() == RowKind::Removes => "applied".into(),
        RowState::Applied => format!("stored as #{}", row.handle),
    }
}

pub fn why_unread(segment: &Uncovered) -> &str {
    if segment.reason.is_empty() { "the model gave no readable line, and no reason" } else { &segment.reason }
}

pub fn crowded(coverage: &Coverage) -> Option<String> {
    let numbers = Vec::from_iter(coverage.crowded.iter().map(|index| (index + 1).to_string())).join(", ");
    (!numbers.is_empty()).then(|| {
        format!("The answers for these sentences filled the model's window, so they may hold more: {numbers}")
    })
}

/// What came of applying, in a sentence or two.
pub fn of_application(application: &Application) -> String {
    let Application { ended, applied, returned, revision, error, .. } = application;
    let mut returned = returned.clone();
    returned.sort_unstable();
    let said = [
        (!applied.is_empty())
            .then(|| format!("Applied {} at revision {revision}.", count(applied.len(), "row"))),
        (!returned.is_empty()).then(|| {
            format!("The knowledge base refused {}: open again, with the reason.", numbered(&returned))
        }),
        (!ended).then(|| "The accepted rows are queued, and a review worker will store them.".into()),
        (*ended && !error.is_empty())
            .then(|| format!("Nothing was stored, and the rows are still accepted: {error}")),
    ];
    Vec::from_iter(said.into_iter().flatten()).join(" ")
}
