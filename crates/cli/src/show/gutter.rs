//! Verdict rows as a reviewer reads them: a glyph, the line, its quote, and what is doubtful about it.

use anyhow::Result;
use console::{StyledObject, style};
use lectern_api::logic::{Coverage, Problem, Sentex, Verdict, VerdictCounts, VerdictRow};
use lectern_api::reviewer::{Row, RowState};

use super::{count, flowed, out, safe};

const INDENT: &str = "          ";

pub fn glyph(verdict: Verdict) -> StyledObject<&'static str> {
    match verdict {
        Verdict::Refused => style("✗").red(),
        Verdict::Uncertain => style("?").yellow(),
        Verdict::Coins => style("+").cyan(),
        Verdict::Ok => style("✓").green(),
        Verdict::Unspecified => style("·").dim(),
    }
}

/// The counts, each beside its glyph, which makes them the legend too.
pub fn tally(counts: VerdictCounts) -> String {
    let parts = [
        (Verdict::Ok, counts.ok, "ok"),
        (Verdict::Coins, counts.coins, "coins"),
        (Verdict::Uncertain, counts.uncertain, "uncertain"),
        (Verdict::Refused, counts.refused, "refused"),
    ];
    parts.map(|(verdict, number, name)| format!("{} {number} {name}", glyph(verdict))).join("   ")
}

/// How a line of the same batch is named, given its index.
pub type Neighbour<'a> = &'a dyn Fn(usize) -> String;

fn cited(sentex: &Sentex, neighbour: Neighbour) -> String {
    let place = sentex.batch_index().map_or_else(
        || format!("#{}", sentex.handle().unwrap_or_default()),
        |index| neighbour(index as usize),
    );
    format!("{place} {}", sentex.line)
}

pub fn problem_notes(problem: &Problem, neighbour: Neighbour) -> Vec<String> {
    let causes = problem.causes.iter().map(|cause| format!("  because of {}", cited(cause, neighbour)));
    std::iter::once(format!("{}: {}", problem.r#type, problem.message)).chain(causes).collect()
}

/// What to say of a grade. `as_written` speaks of the line itself, and otherwise of its chosen shape.
pub fn grade_notes(grade: &VerdictRow, as_written: bool, neighbour: Neighbour) -> Vec<String> {
    let chosen = grade.chosen.clone().unwrap_or_default();
    let (problems, coined, contradicts, same_as) = match as_written {
        true => (&grade.problems, &grade.coined, &grade.contradicts, &grade.same_as),
        false => (&chosen.problems, &chosen.coined, &chosen.contradicts, &chosen.same_as),
    };
    let mut notes: Vec<_> = problems.iter().flat_map(|problem| problem_notes(problem, neighbour)).collect();
    notes.extend(coined.iter().map(|coinage| format!("coins the {} {}", coinage.kind, coinage.predicate)));
    notes.extend(contradicts.iter().map(|line| format!("contradicts {}", cited(line, neighbour))));
    notes.extend(same_as.iter().map(|same| match (same.handle(), same.batch_index()) {
        (Some(handle), _) => format!("already stored as #{handle}; this adds evidence"),
        (None, index) => format!("repeats {}", neighbour(index.unwrap_or_default() as usize)),
    }));
    if let Some(correction) = &grade.correction {
        notes.push(format!("corrected: {}", correction.why));
        let shapes = grade.shapes.iter().zip(1..).filter(|_| grade.shapes.len() > 1);
        notes.extend(shapes.map(|(shape, number)| {
            format!("  shape {number}{} {}", if number == 1 { ", as written:" } else { ":" }, shape.text)
        }));
    }
    notes
}

pub fn print_notes(notes: &[String]) -> Result<()> {
    Ok(notes.iter().try_for_each(|note| out!("{INDENT}{}", style(safe(note)).yellow()))?)
}

fn status(row: &Row) -> String {
    let decision = row.decision.clone().unwrap_or_default();
    let reason = if decision.reason.is_empty() { String::new() } else { format!(": {}", decision.reason) };
    match row.state() {
        RowState::Open | RowState::Unspecified => String::new(),
        RowState::Accepted => format!("  accepted by {}", decision.actor),
        RowState::Rejected => format!("  rejected by {}{reason}", decision.actor),
        RowState::Applying => "  being stored".into(),
        RowState::Applied if row.line.is_empty() => "  removed".into(),
        RowState::Applied => format!("  stored as #{}", row.handle),
    }
}

/// Rows under their quotes. A line's context is left out when all have the same one.
pub fn rows(rows: &[Row]) -> Result<()> {
    let context =
        |row: &Row| lectern_logic::Line::parse(&row.line).ok().map(|line| (line.context, line.options));
    let first = rows.first().and_then(context);
    let uniform = first.as_ref().is_some_and(|(_, options)| options.is_empty())
        && rows.iter().all(|row| context(row) == first);
    let mut last_citation = None;
    for row in rows {
        if last_citation.replace(&row.citation) != Some(&row.citation) {
            let quote = row
                .citation
                .as_ref()
                .filter(|citation| !citation.quote.is_empty())
                .map(|citation| format!("“{}”", flowed(&citation.quote)));
            out!(
                "{}",
                quote
                    .or(row.citation.as_ref().map(|_| "(no quote)".into()))
                    .map(|quote| format!("\n{quote}"))
                    .unwrap_or_default()
            )?;
        }
        let grade = row.grade.clone().unwrap_or_default();
        let chosen = grade.chosen.as_ref();
        let sentence = chosen
            .and_then(|chosen| grade.shapes.get((chosen.number as usize).checked_sub(1)?))
            .filter(|_| uniform);
        let line = sentence
            .map(|sentence| &sentence.text)
            .or(chosen.map(|chosen| &chosen.line))
            .unwrap_or(&row.line);
        let removal = format!("remove {}", removed(row));
        let line = if row.removal.is_some() && row.line.is_empty() { &removal } else { line };
        out!(
            "  {} {:>3}  {}{}",
            glyph(grade.chosen_verdict()),
            row.number,
            style(safe(line)).bold(),
            style(safe(&status(row))).dim()
        )?;
        if matches!(row.state(), RowState::Open | RowState::Accepted) {
            print_notes(
                &[grade_notes(&grade, false, &|index| format!("row {}", index + 1)), flag_notes(row)]
                    .concat(),
            )?;
        }
    }
    Ok(())
}

fn removed(row: &Row) -> String {
    row.removal.iter().map(|removal| format!("#{} {}", removal.handle, removal.line)).collect()
}

fn flag_notes(row: &Row) -> Vec<String> {
    let explain = |flag: &String| match flag.as_str() {
        "ungrounded" => {
            Some(format!("ungrounded: the text does not give {} here", row.ungrounded.join(" or ")))
        }
        "removes" if !row.line.is_empty() => Some(format!("in place of {}", removed(row))),
        "monotonic" => Some("monotonic: it would refuse any line that contradicts it".into()),
        "vocabulary" => Some("vocabulary: it changes the vocabulary".into()),
        _ => None,
    };
    let returned =
        (!row.returned.is_empty()).then(|| format!("refused when it was applied: {}", row.returned));
    row.flags.iter().filter_map(explain).chain(returned).collect()
}

pub fn coverage(coverage: &Coverage) -> Result<()> {
    if !coverage.uncovered.is_empty() {
        out!(
            "\n{} ({} of {})",
            style("Not read into any line").bold(),
            coverage.uncovered.len(),
            count(coverage.segments, "sentence")
        )?;
    }
    for segment in &coverage.uncovered {
        let reason = Some(segment.reason.as_str()).filter(|reason| !reason.is_empty());
        let reason = style(safe(reason.unwrap_or("the model gave no readable line, and no reason")));
        let (mark, reason) = if segment.failed {
            (style("!").red(), reason.red())
        } else {
            (style("–").dim(), reason.dim())
        };
        out!("  {mark} “{}”  {reason}", console::truncate_str(&flowed(&segment.text), 300, "…"))?;
    }
    if !coverage.crowded.is_empty() {
        let numbers: Vec<_> = coverage.crowded.iter().map(|index| (index + 1).to_string()).collect();
        out!("\nThese sentences gave as many lines as one may, and may hold more: {}", numbers.join(", "))?;
    }
    Ok(())
}
