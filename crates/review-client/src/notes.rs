//! What to tell a reviewer about a row. None of it has been made safe to show.

use lectern_api::RowKind;
use lectern_api::kb::{Identity, Suggestion};
use lectern_api::logic::{
    ChosenShape, Citation, Coverage, Problem, Sentex, Surrounding, Uncovered, Verdict, VerdictCounts,
    VerdictRow,
};
use lectern_api::reader::Passage;
use lectern_api::reviewer::{Action, Application, Removal, Row, RowCounts, RowState};
use lectern_logic::flags::Flag;
use lectern_text::flow::clipped;

use crate::text::{count, flowed, numbered};

/// Gives a verdict's glyph and name.
pub fn sign(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Refused => ("✗", "refused"),
        Verdict::Uncertain => ("?", "uncertain"),
        Verdict::Coins => ("+", "coins"),
        Verdict::Ok => ("✓", "ok"),
        Verdict::Unspecified => ("·", "grading"),
    }
}

/// Puts the title, headings and lead-in that a quote stands under on one line. It is empty if there are none.
pub fn under(surroundings: &[Surrounding]) -> String {
    Vec::from_iter(surroundings.iter().map(|around| clipped(&around.text))).join(" › ")
}

/// Puts a passage's title and all that it stands under on one line, with its own heading if it starts with one.
pub fn above(passage: &Passage) -> String {
    let around = passage.surroundings.iter().map(|around| &around.text);
    let mut labels = Vec::new();
    for text in [&passage.title].into_iter().chain(around).chain([&passage.heading]) {
        let label = clipped(text);
        if !label.is_empty() && !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels.join(" › ")
}

/// Pairs each verdict with its count, from the best verdict to the worst.
pub fn tally(counts: VerdictCounts) -> [(Verdict, u32); 4] {
    [
        (Verdict::Ok, counts.ok),
        (Verdict::Coins, counts.coins),
        (Verdict::Uncertain, counts.uncertain),
        (Verdict::Refused, counts.refused),
    ]
}

/// Says how many rows are in each state, such as "3 open, 1 accepted".
pub fn states(counts: RowCounts) -> String {
    let all = [
        (counts.open, "open"),
        (counts.accepted, "accepted"),
        (counts.rejected, "rejected"),
        (counts.applying, "being stored"),
        (counts.applied, "stored"),
        (counts.superseded, "superseded"),
    ];
    let present = all.iter().filter(|(number, _)| *number > 0);
    Vec::from_iter(present.map(|(number, state)| format!("{number} {state}"))).join(", ")
}

/// How a line of the same batch is named, given its index.
pub type Neighbour<'a> = &'a dyn Fn(usize) -> String;

/// Words a problem, and then each line that causes it.
pub fn of_problem(problem: &Problem, neighbour: Neighbour) -> Vec<String> {
    let causes = problem.causes.iter().map(|cause| format!("  because of {}", cited(cause, neighbour)));
    std::iter::once(format!("{}: {}", problem.r#type, problem.message)).chain(causes).collect()
}

/// Words what the critic says of one shape, and of the correction that the line has.
pub fn of_shape(grade: &VerdictRow, shape: &ChosenShape, neighbour: Neighbour) -> Vec<String> {
    let mut notes = Vec::from_iter(shape.problems.iter().flat_map(|problem| of_problem(problem, neighbour)));
    notes.extend(shape.coined.iter().map(|new| format!("coins the {} {}", new.kind, new.predicate)));
    notes.extend(shape.contradicts.iter().map(|line| format!("contradicts {}", cited(line, neighbour))));
    notes.extend(
        shape
            .other_periods
            .iter()
            .map(|line| format!("timing: its period is at odds with that of {}", cited(line, neighbour))),
    );
    notes.extend(shape.same_as.iter().map(|same| match (same.handle(), same.batch_index()) {
        (Some(handle), _) => format!("already stored as #{handle}; this adds evidence"),
        (None, index) => format!("repeats {}", neighbour(index.unwrap_or_default() as usize)),
    }));
    if grade.has_readings {
        notes.push("ambiguous: its words can be read in more than one way; choose a shape".into());
    }
    notes.extend(grade.doubts.iter().map(|doubt| format!("ambiguous: {}", doubt.why)));
    notes.extend(grade.correction.iter().map(|correction| format!("corrected: {}", correction.why)));
    notes
}

/// Words all that bears on deciding a row, less its shapes. A row that is settled has no notes.
pub fn of_row(row: &Row) -> Vec<String> {
    if !matches!(row.state(), RowState::Open | RowState::Accepted) {
        return Vec::new();
    }
    let mut notes = match (&row.grade, row.chosen()) {
        (Some(grade), Some(shape)) => of_shape(grade, shape, &|index| format!("row {}", index + 1)),
        _ => Vec::new(),
    };
    notes.extend(row.citation.iter().flat_map(earlier_sentences));
    notes.extend(of_names(row));
    notes.extend(of_succession(row));
    notes.extend(row.known_flags().filter_map(|flag| Some(format!("{flag}: {}", meaning(flag, row)?))));
    notes.extend(row.removal.iter().flat_map(|removal| of_withdrawal(row, removal)));
    let only_removes = row.kind() == RowKind::Removes;
    if !only_removes && let Some(removal) = row.takes_out() {
        notes.push(format!("in place of #{} {}", removal.handle, removal.line));
    }
    notes.extend(row.inherits.iter().map(|handle| format!("it keeps the evidence of #{handle}")));
    if only_removes && row.removal.as_ref().is_some_and(|own| own.evidence_ids.is_empty() && !own.inherited) {
        notes.push("its evidence and its strength go with it".into());
    }
    // Nearly every row is the reader's, so only the others say whose they are.
    if !row.proposer.is_empty() && row.proposer != lectern_api::READER {
        notes.push(format!("proposed by {}", row.proposer));
    }
    if row.same_line > 0 {
        notes.push(format!("the same line waits in {}", count(row.same_line, "other row")));
    }
    notes.extend(row.declarations.iter().map(|line| format!("with the declaration {line}")));
    if !row.returned.is_empty() {
        notes.push(format!("refused when it was applied: {}", row.returned));
    }
    notes
}

fn of_succession(row: &Row) -> Option<String> {
    let way = "`it ended` (t, or `lectern review end`)";
    if row.removes_an_open_fact().is_some() {
        return Some(format!("if it was true until now, {way} keeps it, with an end"));
    }
    (!row.rivals_in_time().is_empty())
        .then(|| format!("if both were true in their time, {way} sets their periods"))
}

/// Says when a line holds, and which of its citation's words say so. It gives nothing for a line with no period.
pub fn of_period(line: &str, cited: Option<&Citation>) -> Option<String> {
    let period = Some(crate::acts::period_of(line)).filter(|words| !words.is_empty())?;
    let words =
        Vec::from_iter(cited.into_iter().flat_map(Citation::times).map(|own| format!("“{}”", own.words)));
    Some(if words.is_empty() {
        format!("it holds {period}")
    } else {
        format!("it holds {period}, by the words {}", words.join(" and "))
    })
}

/// Quotes each earlier sentence that a citation takes a name from.
pub fn earlier_sentences(cited: &Citation) -> Vec<String> {
    let quoted = cited.mentions().iter().filter(|own| !own.quote.is_empty());
    quoted.map(|own| format!("“{}” is from earlier: “{}”", own.words, own.quote)).collect()
}

/// Says what a removal does, in words that go before its line.
pub fn removing(removal: &Removal) -> String {
    let Removal { handle, evidence_ids, .. } = removal;
    if !evidence_ids.is_empty() && (removal.keep_line || removal.other_evidence) {
        format!("withdraw {} of evidence for #{handle}", count(evidence_ids.len(), "piece"))
    } else if !evidence_ids.is_empty() && removal.gone.is_empty() {
        format!("unless it has other evidence, remove #{handle}")
    } else {
        format!("remove #{handle}")
    }
}

/// Gives the row's line in plain words, if it has been put into any.
pub fn gloss(row: &Row) -> Option<&str> {
    let gloss = match &row.removal {
        Some(removal) if row.kind() == RowKind::Removes => &removal.gloss,
        _ => &row.grade.as_ref()?.shapes.get((row.chosen()?.number as usize).checked_sub(1)?)?.gloss,
    };
    if gloss.is_empty() { None } else { Some(gloss.as_str()) }
}

/// Says what has become of a row, and who did that. It is empty for an open row that nobody has changed.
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

/// Says why a sentence gave no line.
pub fn why_unread(segment: &Uncovered) -> &str {
    if segment.reason.is_empty() { "the model gave no readable line, and no reason" } else { &segment.reason }
}

/// Warns of sentences that may hold more lines than the model had room to write.
pub fn crowded(coverage: &Coverage) -> Option<String> {
    let numbers = Vec::from_iter(coverage.crowded.iter().map(|index| (index + 1).to_string())).join(", ");
    let opening = "These sentences filled the model's window, or have more names than can be paired, so they may hold more";
    if numbers.is_empty() { None } else { Some(format!("{opening}: {numbers}")) }
}

/// Says what came of applying, in a sentence or two.
pub fn of_application(application: &Application) -> String {
    let Application { ended, applied, returned, revision, error, .. } = application;
    let mut returned = returned.clone();
    returned.sort_unstable();
    let mut said = Vec::new();
    if !applied.is_empty() {
        said.push(format!("Applied {} at revision {revision}.", count(applied.len(), "row")));
    }
    if !returned.is_empty() {
        said.push(format!(
            "The knowledge base refused {}: open again, with the reason.",
            numbered(&returned)
        ));
    }
    if !ended {
        said.push("The accepted rows are queued, and a review worker will store them.".to_owned());
    } else if !error.is_empty() {
        said.push(format!("Nothing was stored, and the rows are still accepted: {error}"));
    }
    said.join(" ")
}

/// Says what a flag means for this row. It gives nothing for one that another note explains.
fn meaning(flag: Flag, row: &Row) -> Option<String> {
    let words = match flag {
        Flag::Ambiguous
        | Flag::Coins
        | Flag::Contradicts
        | Flag::Corrected
        | Flag::Refused
        | Flag::Removes
        | Flag::Similar => {
            return None;
        }
        Flag::General => "it is about everything of a kind",
        Flag::Hesitant if row.citation.iter().any(|own| own.model == lectern_api::TABLE) => {
            "its cell is a formula's error, is unlike the rest of its column, or says more than this line does"
        }
        Flag::Hesitant
            if let Some(cited) = row.citation.as_ref().filter(|own| own.model == lectern_api::LEARNED) =>
        {
            match cited.confidence() {
                chance if chance < lectern_api::LEARNED_SURE => {
                    &format!("the learned reader gives it a chance of {:.0}%", (chance * 100.0).floor())
                }
                _ => "the sentence may deny it, or only ask it, which the learned reader cannot tell",
            }
        }
        Flag::Hesitant => {
            "the model nearly wrote something else, or a remark beside the value casts doubt on it"
        }
        Flag::Monotonic => "it would refuse any line that contradicts it",
        Flag::Reworded => {
            "it was corrected when its sentence had other words; check that the correction still holds"
        }
        Flag::Scanned => {
            "its quote was made out from a picture of the page; check names and figures against that"
        }
        Flag::Timing if row.time_doubt.is_empty() => return None,
        Flag::Timing => &row.time_doubt,
        Flag::Unchecked => {
            "the support check gave no answer, so only you can tell whether the quote says this"
        }
        Flag::Uncited => "it has no quote from its document",
        Flag::Ungrounded => &format!("the text does not give {} here", row.ungrounded.join(" or ")),
        Flag::Unsupported => "asked again, the model is not sure that the quote says this",
        Flag::Unverified => "a program gave this quote or its document, and nobody has checked it",
        Flag::Vocabulary => "it changes the vocabulary",
    };
    Some(words.into())
}

/// Words the doubts about a row's names, and who else they may stand for.
fn of_names(row: &Row) -> Vec<String> {
    let new = |own: &Suggestion| format!("{} is new; did you mean {}?", own.name, own.terms.join(" or "));
    let mut notes = Vec::from_iter(row.suggestions.iter().map(new));
    for identity in &row.identities {
        if !identity.doubt.is_empty() {
            notes.push(format!("ambiguous: {}", identity.doubt));
        }
        let others = identity.candidates.iter();
        notes.extend(others.map(|other| format!("  {} is {}; {}", other.term, other.known_as, other.reason)));
    }
    notes
}

/// Says when a waiting row's line holds, whom its known names stand for, and how its new ones are written where their
/// symbols do not show it.
pub fn of_meaning(row: &Row) -> Vec<String> {
    let said = |own: &Identity| match own.is_known() {
        true => Some(format!("{} is {}", own.name, own.known_as)),
        false => (!own.label.is_empty()).then(|| format!("{} is written “{}”", own.name, own.label)),
    };
    let waits = matches!(row.state(), RowState::Open | RowState::Accepted);
    let cited = row.citation.as_ref().filter(|_| row.proposed_line.is_empty());
    let period = of_period(row.shown(), cited).filter(|_| waits);
    period.into_iter().chain(row.identities.iter().filter(|_| waits).filter_map(said)).collect()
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
    let mut notes = Vec::from_iter(gone);
    if removal.keep_line && row.kind() == RowKind::Renews {
        notes.push("it was entered by hand, so the line stays without the quote".into());
    }
    notes
}

fn cited(sentex: &Sentex, neighbour: Neighbour) -> String {
    let stored = || format!("#{}", sentex.handle().unwrap_or_default());
    format!("{} {}", sentex.batch_index().map_or_else(stored, |index| neighbour(index as usize)), sentex.line)
}
