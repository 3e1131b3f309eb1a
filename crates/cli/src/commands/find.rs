//! `lectern find`.

use anyhow::Result;
use console::style;
use lectern_api::kb::{FindRequest, FindResponse};

use super::all_pages;
use crate::session::Clients;
use crate::show::{self, count, out, safe};

pub async fn answers(clients: &Clients, pattern: String, context: String) -> Result<FindResponse> {
    Ok(all_pages!(
        clients.kb,
        find,
        FindRequest { kb: clients.name.clone(), pattern, context, ..FindRequest::default() },
        answers
    ))
}

pub async fn run(clients: &Clients, pattern: String, context: String) -> Result<()> {
    let found = answers(clients, pattern, context).await?;
    if clients.json {
        return show::json(&found);
    }
    for answer in &found.answers {
        let bindings = found
            .variables
            .iter()
            .zip(&answer.values)
            .map(|(variable, value)| format!("{} = {}", safe(variable), style(safe(&value.text)).bold()));
        out!(
            "{}",
            if found.variables.is_empty() { "yes".into() } else { bindings.collect::<Vec<_>>().join(", ") }
        )?;
        for sentex in &answer.sentexes {
            out!("    #{} {}", sentex.handle().unwrap_or_default(), style(safe(&sentex.line)).dim())?;
        }
    }
    match found.answers.iter().flat_map(|answer| &answer.sentexes).find_map(|sentex| sentex.handle()) {
        Some(handle) => show::note(&format!(
            "{}. `lectern why {handle}` shows the evidence for #{handle}.",
            count(found.answers.len(), "answer")
        )),
        None if found.answers.is_empty() => show::note("No stored fact matches."),
        None => {}
    }
    Ok(())
}
