//! The table of gaps, and the queue.

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str, style};
use lectern_api::PAGE_SIZE;
use lectern_api::reviewer::{Gap, ListGapQueueRequest, ListGapsRequest, ListGapsResponse};
use lectern_review_client::answers::loaded_packs;
use lectern_review_client::gaps::intents;

use crate::commands::all_pages;
use crate::session::Clients;
use crate::show::{self, out, safe};

const WIDEST: usize = 40;

fn print_table(heading: &str, rows: &[(&str, &Gap)], with_samples: bool) -> Result<()> {
    let width = rows
        .iter()
        .map(|(name, _)| measure_text_width(&safe(name)))
        .chain([heading.len()])
        .max()
        .unwrap_or_default()
        .min(WIDEST);
    if !rows.is_empty() {
        out!("{}", style(format!("{heading:<width$}    count    clean  tainted  intents")).dim())?;
    }
    for (name, gap) in rows {
        out!(
            "{} {:>8} {:>8} {:>8}  {}",
            pad_str(&safe(name), width, Alignment::Left, None),
            gap.count,
            gap.clean,
            gap.tainted,
            intents(gap)
        )?;
        for sample in gap.samples.iter().filter(|_| with_samples) {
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

pub async fn gaps(
    clients: &Clients,
    top: Option<u32>,
    since: String,
    sample_limit: Option<u32>,
) -> Result<()> {
    let mut request =
        ListGapsRequest { kb: clients.name.clone(), since, sample_limit, ..ListGapsRequest::default() };
    let (mut found, top) = (ListGapsResponse::default(), top.map_or(usize::MAX, |top| top as usize));
    loop {
        request.page_size = (top - found.gaps.len()).min(PAGE_SIZE as usize) as i32;
        let page = clients.reviewer.clone().list_gaps(request.clone()).await?.into_inner();
        found.gaps.extend(page.gaps);
        (found.recording, request.page_token) = (page.recording, page.next_page_token);
        if request.page_token.is_empty() || found.gaps.len() >= top {
            break;
        }
    }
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

pub async fn queue(clients: &Clients, request: ListGapQueueRequest) -> Result<()> {
    let found = all_pages!(clients.reviewer, list_gap_queue, request, gaps);
    if clients.json {
        return show::json(&found);
    }
    print_table(
        "id",
        &Vec::from_iter(
            found.gaps.iter().filter_map(|queued| Some((queued.id.as_str(), queued.gap.as_ref()?))),
        ),
        false,
    )?;
    out!("{}", safe(&loaded_packs(&found.packs)))?;
    show::note(match found.gaps.is_empty() {
        true => "The queue is empty.",
        false => {
            "To settle one: `lectern gaps declare WORD`, `lectern gaps label WORD TERM` or `lectern gaps dismiss WORD`."
        }
    });
    note_if_off(found.recording);
    Ok(())
}
