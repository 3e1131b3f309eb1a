//! `lectern find`.

use anyhow::Result;
use console::style;
use lectern_api::kb::{FindRequest, FindResponse, SuggestTermsRequest, Suggestion};
use lectern_logic::name;
use lectern_logic::syntax::read;

use super::all_pages;
use crate::session::Clients;
use crate::show::{self, count, out, safe};

/// No context stands for every one, and an empty one for the default.
fn request(clients: &Clients, pattern: String, context: Option<String>) -> FindRequest {
    let (kb, every_context) = (clients.name.clone(), context.is_none());
    FindRequest { kb, pattern, context: context.unwrap_or_default(), every_context, ..FindRequest::default() }
}

pub async fn answers(clients: &Clients, pattern: String, context: Option<String>) -> Result<FindResponse> {
    Ok(all_pages!(clients.kb, find, request(clients, pattern, context), answers))
}

async fn why_none(clients: &Clients, pattern: &str) -> Result<String> {
    let anywhere = FindRequest { page_size: 1, ..request(clients, pattern.into(), None) };
    match clients.kb.clone().find(anywhere).await?.into_inner().answers.is_empty() {
        true => unknown_names(clients, pattern).await,
        false => Ok(" Some do in other contexts; name one with --context, or pass --every-context.".into()),
    }
}

/// A sentence for each of the pattern's names that no stored line has.
async fn unknown_names(clients: &Clients, pattern: &str) -> Result<String> {
    let pattern = read(pattern)?;
    let names = pattern.symbols().filter(|own| !name::is_variable(own) && !name::is_frame(own));
    let request = SuggestTermsRequest {
        kb: clients.name.clone(),
        names: names.map(ToString::to_string).collect(),
        min_revision: 0,
    };
    let said = |new: &Suggestion| match new.terms.first() {
        Some(near) => format!(" Nothing is known of {}; did you mean {near}?", new.name),
        None => format!(" Nothing is known of {}.", new.name),
    };
    Ok(clients.kb.clone().suggest_terms(request).await?.into_inner().suggestions.iter().map(said).collect())
}

pub async fn run(clients: &Clients, pattern: String, context: Option<String>) -> Result<()> {
    let found = answers(clients, pattern.clone(), context).await?;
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
        None if found.answers.is_empty() => show::note(&format!(
            "No stored fact matches.{}",
            why_none(clients, &pattern).await.unwrap_or_default()
        )),
        None => {}
    }
    Ok(())
}
