//! The table of gaps, and the queue.

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str, style};
use lectern_api::reviewer::{Gap, ListGapQueueRequest, ListGapsRequest};
use lectern_review_client::answers::loaded_packs;
use lectern_review_client::gaps::intents;

use crate::commands::all_pages;
use crate::session::Clients;
use crate::show::{self, out, safe};

const WIDEST: usize = 40;

/// Prints the most frequent gaps, or all of them, each with its samples.
pub async fn gaps(clients: &Clients, request: ListGapsRequest, top: Option<u32>) -> Result<()> {
    let top = top.map_or(usize::MAX, |top| top as usize);
    let mut found = all_pages!(clients.reviewer, list_gaps, request, gaps, top);
    found.next_page_token.clear();
    if clients.json {
        return show::json(&found);
    }
    if found.gaps.is_empty() {
        show::note("There are no gaps.");
    }
    print_table("token", &Vec::from_iter(found.gaps.iter().map(|gap| (gap.token.as_str(), gap))), true)?;
    note_if_off(found.recording);
    Ok(())
}

/// Prints the gaps that are frequent and not settled.
pub async fn queue(clients: &Clients, request: ListGapQueueRequest) -> Result<()> {
    let found = all_pages!(clients.reviewer, list_gap_queue, request, gaps);
    if clients.json {
        return show::json(&found);
    }
    let rows = found.gaps.iter().filter_map(|queued| Some((queued.id.as_str(), queued.gap.as_ref()?)));
    print_table("id", &Vec::from_iter(rows), false)?;
    out!("{}", safe(&loaded_packs(&found.packs)))?;
    show::note(if found.gaps.is_empty() {
        "The queue is empty."
    } else {
        "To settle one: `lectern gaps declare WORD`, `lectern gaps label WORD TERM` or `lectern gaps dismiss WORD`."
    });
    note_if_off(found.recording);
    Ok(())
}

fn print_table(heading: &str, rows: &[(&str, &Gap)], with_samples: bool) -> Result<()> {
    let widths = rows.iter().map(|(name, _)| measure_text_width(&safe(name)));
    let Some(widest) = widths.max() else { return Ok(()) };
    let width = widest.clamp(heading.len(), WIDEST);
    out!("{}", style(format!("{heading:<width$}    count    clean  tainted  intents")).dim())?;
    for (name, gap) in rows {
        let name = pad_str(&safe(name), width, Alignment::Left, None).into_owned();
        out!("{name} {:>8} {:>8} {:>8}  {}", gap.count, gap.clean, gap.tainted, intents(gap))?;
        if !with_samples {
            continue;
        }
        for sample in &gap.samples {
            let place = if sample.document.is_empty() {
                sample.intent().word()
            } else {
                show::document(&sample.trace)
            };
            out!("  {}", style(format!("{}  {}  {place}", sample.id, show::time(sample.time))).dim())?;
        }
    }
    Ok(())
}

fn note_if_off(is_recording: bool) {
    if !is_recording {
        show::note("Gaps are not being recorded; `lectern gaps record on` turns that on.");
    }
}
