//! Verdict rows as a reviewer reads them: a glyph, the line, its quote, and what is doubtful about it.

use anyhow::Result;
use console::{StyledObject, style};
use lectern_api::RowKind;
use lectern_api::logic::{Citation, Coverage, Verdict, VerdictCounts, VerdictRow};
use lectern_api::reviewer::{Row, RowState};
use lectern_logic::{Line, Period};
use lectern_review_client::{acts, notes};

use super::{bold, count, flowed, out, safe};

const INDENT: &str = "          ";

/// Prints rows under their quotes.
pub fn rows(rows: &[Row]) -> Result<()> {
    let mut last_heading = None;
    for each in rows {
        let heading = match each.cited() {
            Some(cited) if cited.quote.is_empty() => "\n(no quote)".into(),
            Some(cited) => format!("\n{}", quoted(cited).join("\n")),
            None => String::new(),
        };
        if last_heading.as_ref() != Some(&heading) {
            out!("{heading}")?;
        }
        last_heading = Some(heading);
        out!("{}", row(each).join("\n"))?;
    }
    Ok(())
}

/// Gives a verdict's sign, in its colour.
pub fn glyph(verdict: Verdict) -> StyledObject<&'static str> {
    let glyph = style(notes::sign(verdict).0);
    match verdict {
        Verdict::Refused => glyph.red(),
        Verdict::Uncertain => glyph.yellow(),
        Verdict::Coins => glyph.cyan(),
        Verdict::Ok => glyph.green(),
        Verdict::Unspecified => glyph.dim(),
    }
}

/// Gives the counts, each beside its glyph, which makes them the legend too.
pub fn tally(counts: VerdictCounts) -> String {
    notes::tally(counts)
        .map(|(verdict, number)| format!("{} {number} {}", glyph(verdict), notes::sign(verdict).1))
        .join("   ")
}

/// Lists the numbered shapes that a line could be stored in, unless there is nothing to choose between.
pub fn shapes(grade: &VerdictRow) -> Vec<String> {
    if grade.shapes.len() < 2 {
        return Vec::new();
    }
    let shown = grade.shapes.iter().zip(1..).map(|(shape, number)| {
        let words = if shape.gloss.is_empty() { String::new() } else { format!("{}  ", shape.gloss) };
        format!("  shape {number}{} {words}{}", if number == 1 { ", as written:" } else { ":" }, shape.text)
    });
    shown.collect()
}

/// Prints notes, indented under the line that they are about.
pub fn print_notes(notes: &[String]) -> Result<()> {
    Ok(notes.iter().try_for_each(|note| out!("{}", noted(note)))?)
}

/// Gives the row's own line, less its context if that is the usual one, and then its notes.
pub fn row(row: &Row) -> Vec<String> {
    let is_plain =
        |line: &Line| line.options.is_empty() && &*line.context == lectern_logic::name::DEFAULT_CONTEXT;
    let waits = matches!(row.state(), RowState::Open | RowState::Accepted);
    let line = match (&row.removal, acts::current_line(row)) {
        (Some(removal), _) if row.kind() == RowKind::Removes => {
            format!("{} {}", notes::removing(removal), removal.line)
        }
        (_, line) => match Line::parse(line) {
            // A waiting row has its period in words below it.
            Ok(parsed)
                if waits && parsed.period().is_ok() && is_plain(&parsed.clone().during(Period::ALWAYS)) =>
            {
                parsed.sentence.to_string()
            }
            Ok(parsed) if is_plain(&parsed) => parsed.sentence.to_string(),
            _ => line.into(),
        },
    };
    let grade = row.grade.clone().unwrap_or_default();
    let status = notes::status(row);
    let status = style(if status.is_empty() { status } else { format!("  {}", safe(&status)) }).dim();
    let own = format!("  {} {:>3}  {}{status}", glyph(grade.chosen_verdict()), row.number, bold(&line));
    let shapes = if waits { shapes(&grade) } else { Vec::new() };
    let identities =
        notes::of_meaning(row).into_iter().map(|said| format!("{INDENT}{}", style(safe(&said)).dim()));
    std::iter::once(own)
        .chain(identities)
        .chain(notes::of_row(row).iter().chain(&shapes).map(|note| noted(note)))
        .collect()
}

/// Gives a quote, after the words that it stands under.
pub fn quoted(cited: &Citation) -> Vec<String> {
    let quote = format!("“{}”", flowed(&cited.quote));
    match notes::under(cited.surroundings()).as_str() {
        "" => vec![quote],
        under => vec![style(format!("{} ›", flowed(under))).dim().to_string(), quote],
    }
}

/// Prints the sentences that gave no line, each with the reason.
pub fn coverage(coverage: &Coverage) -> Result<()> {
    if !coverage.uncovered.is_empty() {
        let sentences = count(coverage.segments, "sentence");
        out!("\n{} ({} of {sentences})", bold("Not read into any line"), coverage.uncovered.len())?;
    }
    for segment in &coverage.uncovered {
        let reason = style(safe(notes::why_unread(segment)));
        let (mark, reason) = if segment.failed {
            (style("!").red(), reason.red())
        } else {
            (style("–").dim(), reason.dim())
        };
        out!("  {mark} “{}”  {reason}", console::truncate_str(&flowed(&segment.text), 300, "…"))?;
    }
    Ok(notes::crowded(coverage).iter().try_for_each(|remark| out!("\n{remark}"))?)
}

fn noted(note: &str) -> String {
    format!("{INDENT}{}", style(safe(note)).yellow())
}
