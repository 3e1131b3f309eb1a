//! The learned reader's versions as a person reads them.

use anyhow::Result;
use console::{measure_text_width, style};
use lectern_api::reader::{LearnedVersion, ListLearnedVersionsResponse};
use lectern_review_client::learning;

use crate::show::{self, count, flowed, out, safe};

/// Just after a training, the table has only this many relations.
const FIRST_RELATIONS: usize = 15;
const BAR_WIDTH: f64 = 40.0;

/// Prints what a training came to.
pub fn trained(version: &LearnedVersion, listed: &ListLearnedVersionsResponse) -> Result<()> {
    scores(version, FIRST_RELATIONS)?;
    learning::against_vocabulary(listed).iter().try_for_each(|remark| Ok(out!("{}", flowed(remark))?))
}

/// Prints every version on a line, and then all the scores of the one in use.
pub fn standing(listed: &ListLearnedVersionsResponse) -> Result<()> {
    for version in &listed.versions {
        let (f1, documents) = (version.score.unwrap_or_default().f1, count(version.documents, "document"));
        let (time, encoder) = (show::time(version.create_time), safe(&version.encoder));
        let encoder = encoder.split('@').next().unwrap_or_default();
        out!(
            "{:>3}  {:<8}  F1 {f1:.2}  {documents}, {encoder}, {time}",
            version.number,
            learning::state(version)
        )?;
    }
    if let Some(version) = &listed.in_use {
        out!("")?;
        scores(version, usize::MAX)?;
    }
    learning::against_vocabulary(listed).iter().try_for_each(|remark| out!("{}", flowed(remark)))?;
    match &listed.training {
        Some(job) if job.has_ended() => {
            show::note(&format!("The last training made no version: {}", flowed(&job.error)))
        }
        Some(job) => show::note(&format!(
            "A training is {}% done; `lectern jobs follow` waits for it.",
            job.segments_done
        )),
        None if listed.in_use.is_none() => show::note("No version is in use. `lectern learn` trains one."),
        None => {}
    }
    Ok(())
}

fn scores(version: &LearnedVersion, most_relations: usize) -> Result<()> {
    out!("{}\n", learning::outcome(version))?;
    let (columns, mut rows) = (learning::columns(version), learning::table(version));
    let hidden = rows.len().saturating_sub(most_relations.saturating_add(1));
    rows.truncate(rows.len() - hidden);
    let names = rows
        .iter()
        .map(|row| measure_text_width(&row[0]))
        .chain([columns[0].len()])
        .max()
        .unwrap_or_default();
    let line = |cells: &mut dyn Iterator<Item = &str>| {
        let first = console::pad_str(cells.next().unwrap_or_default(), names, console::Alignment::Left, None);
        let figures =
            cells.zip(&columns[1..]).map(|(cell, column)| format!("  {cell:>0$}", column.len().max(4)));
        safe(&format!("{first}{}", String::from_iter(figures)))
    };
    out!("{}", style(line(&mut columns.iter().copied())).dim())?;
    for row in &rows {
        out!("{}", line(&mut row.iter().map(String::as_str)))?;
    }
    if hidden > 0 {
        out!("and {} with fewer facts, which `lectern learn show` lists", count(hidden, "relation"))?;
    }
    out!("\n{}", style("documents    F1").dim())?;
    for point in &version.curve {
        out!(
            "{:>9}  {:.2}  {}",
            point.documents,
            point.f1,
            "█".repeat((point.f1 * BAR_WIDTH).round() as usize)
        )?;
    }
    out!("")?;
    Ok(learning::remarks(version).iter().try_for_each(|remark| out!("{}", flowed(remark)))?)
}
