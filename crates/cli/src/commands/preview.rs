//! `--show-prompt`.

use anyhow::{Result, ensure};
use console::style;
use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::{Card, PreviewPromptRequest, PreviewPromptResponse, ReadingOptions};

use crate::session::Clients;
use crate::show::{self, flowed, out, safe};

/// Prints the prompt that a reading or a rewrite would send, and fails if it does not fit the window.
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

/// Names the handles that were left out of a rewrite, if there are any.
pub fn note_stale(handles: &[u64]) {
    if !handles.is_empty() {
        show::note(&format!("Left out, as they name no stored line: {}", show::joined(handles)));
    }
}

fn print(preview: &PreviewPromptResponse) -> Result<()> {
    if let Some(card) = &preview.card {
        heading(&format!("Sentences ({})", preview.segments.len()))?;
        for (segment, number) in preview.segments.iter().zip(1..) {
            out!("{number:>5}  {}", flowed(&segment.text))?;
        }
        let (first, last) = (preview.first_segment + 1, preview.first_segment + preview.segment_count);
        let asked =
            if first == last { format!("sentence {first}") } else { format!("sentences {first} to {last}") };
        heading(&format!("Words that name a term, in {asked} (--show-prompt=N starts at another)"))?;
        for found in &preview.resolutions {
            out!("  “{}” → {}", safe(&found.surface), safe(&found.term))?;
        }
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
    let sizes =
        format!("{} tokens for the prompt and {} for the answer", budget.prompt_tokens, budget.answer_tokens);
    Ok(out!("About {sizes}, in a window of {}", budget.window)?)
}

fn print_card(card: &Card) -> Result<()> {
    heading("Card")?;
    let types: Vec<_> = card.types.iter().map(|kind| kind.name.clone()).collect();
    for (name, names, dropped) in
        [("types", &types, card.dropped_types), ("relations", &card.relations, card.dropped_relations)]
    {
        let cut = if dropped > 0 { format!(" ({dropped} more were cut)") } else { String::new() };
        let names = if names.is_empty() { "none".into() } else { safe(&names.join(", ")) };
        show::field(name, &format!("{names}{cut}"))?;
    }
    if card.dropped_more {
        show::field("", "The caps cut more than was counted.")?;
    }
    Ok(())
}

fn heading(text: &str) -> Result<()> {
    Ok(out!("\n{}", style(format!("── {text}")).bold())?)
}
