//! `lectern review preview`: what storing a row would change.

use anyhow::Result;
use console::style;
use lectern_api::kb::PreviewResponse;
use lectern_review_client::effects;

use crate::session::Clients;
use crate::show::{self, out};

/// Prints the effects of one row.
pub async fn show(clients: &Clients, proposal: u64, row: u32) -> Result<()> {
    super::graded(clients, proposal).await?;
    let preview = clients.review().preview(proposal, row).await?;
    if clients.json { show::json(&preview) } else { Ok(out!("{}", lines(&preview, usize::MAX).join("\n"))?) }
}

/// Gives the lines that show the effects, with at most so many items in all.
pub fn lines(preview: &PreviewResponse, mut room: usize) -> Vec<String> {
    let (mut lines, mut shown) = (Vec::new(), preview.clone());
    for section in effects::sections(preview) {
        lines.push(style(format!("{}:", section.heading)).bold().to_string());
        for item in section.items.iter().take(room.max(1)) {
            lines.push(format!("  • {}", item.said));
            if !item.reason.is_empty() {
                lines.push(format!("      {}", style(&item.reason).dim()));
            }
        }
        shown.unlisted += section.items.len().saturating_sub(room.max(1)) as u32;
        room = room.saturating_sub(section.items.len());
    }
    lines.push(effects::summary(&shown));
    lines
}
