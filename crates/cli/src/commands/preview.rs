//! `--show-prompt`.

use anyhow::{Result, ensure};
use console::style;
use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::{Card, PreviewPromptRequest, PreviewPromptResponse, ReadingOptions};

use crate::session::Clients;
use crate::show::{self, flowed, out, safe};

pub fn note_stale(handles: &[u64]) {
    if !handles.is_empty() {
        show::note(&format!(
            "Left out, as they name no stored line: {}",
            Vec::from_iter(handles.iter().map(u64::to_string)).join(", ")
        ));
    }
}

pub async fn run(
    clients: &Clients,
    subject: Subject,
    options: Option<ReadingOptions>,
    first_segment: u32,
) -> Result<()> {
    let request =
        PreviewPromptRequest { kb: clients.name.clone(), subject: Some(subject), options, first_segment };
    let preview = clients.reader.clone().preview_prompt(request).await?.into_inner();
    note_stale(&preview.stale);
    if clients.json {
        show::json(&preview)?
    } else {
        print(&preview)?
    }
    let budget = preview.budget.unwrap_or_default();
    ensure!(
        budget.fits,
        "this prompt does not fit the model's window of {} tokens; send less, or raise LECTERN_MODEL_WINDOW",
        budget.window
    );
    Ok(())
}

fn heading(text: &str) -> Result<()> {
    Ok(out!("\n{}", style(format!("── {text}")).bold())?)
}

fn print(preview: &PreviewPromptResponse) -> Result<()> {
    if let Some(card) = &preview.card {
        heading(&format!("Sentences ({})", preview.segments.len()))?;
        preview
            .segments
            .iter()
            .zip(1..)
            .try_for_each(|(segment, number)| out!("{number:>5}  {}", flowed(&segment.text)))?;
        let (first, last) = (preview.first_segment + 1, preview.first_segment + preview.segment_count);
        let asked =
            if first == last { format!("sentence {first}") } else { format!("sentences {first} to {last}") };
        heading(&format!("Words that name a term, in {asked} (--show-prompt=N starts at another)"))?;
        preview
            .resolutions
            .iter()
            .try_for_each(|found| out!("  “{}” → {}", safe(&found.surface), safe(&found.term)))?;
        print_card(card)?;
    }
    for message in &preview.messages {
        heading(&format!("Prompt: {}", message.role))?;
        message.content.lines().try_for_each(|line| out!("{}", safe(line)))?;
    }
    if !preview.schema.is_empty() {
        heading("Schema")?;
        out!("{}", safe(&preview.schema))?;
    }
    let budget = preview.budget.unwrap_or_default();
    heading("Budget")?;
    Ok(out!(
        "About {} tokens for the prompt and {} for the answer, in a window of {}",
        budget.prompt_tokens,
        budget.answer_tokens,
        budget.window
    )?)
}

fn print_card(card: &Card) -> Result<()> {
    heading("Card")?;
    let types: Vec<_> = card.types.iter().map(|kind| kind.name.clone()).collect();
    for (name, names, dropped) in
        [("types", &types, card.dropped_types), ("relations", &card.relations, card.dropped_relations)]
    {
        let cut = if dropped > 0 { format!(" ({dropped} more were cut)") } else { String::new() };
        show::field(
            name,
            &format!("{}{cut}", if names.is_empty() { "none".into() } else { safe(&names.join(", ")) }),
        )?;
    }
    if card.dropped_more {
        show::field("", "The caps cut more than was counted.")?;
    }
    Ok(())
}
