//! `lectern find`.

use anyhow::Result;
use console::style;
use lectern_api::kb::{FindRequest, FindResponse, SuggestTermsRequest, Suggestion};
use lectern_api::logic::Sentence;
use lectern_logic::name;
use lectern_logic::syntax::read;

use super::all_pages;
use crate::session::Clients;
use crate::show::{self, bold, count, out, safe};

/// Prints each answer to the pattern, with the stored lines that give it.
pub async fn run(clients: &Clients, pattern: String, context: Option<String>) -> Result<()> {
    let found = answers(clients, pattern.clone(), context).await?;
    if clients.json {
        return show::json(&found);
    }
    for answer in &found.answers {
        let bindings = found.variables.iter().zip(&answer.values);
        let bindings = bindings
            .map(|(name, value)| format!("{} = {}{}", safe(name), bold(&value.text), as_written(value)));
        out!("{}", if found.variables.is_empty() { "yes".into() } else { show::joined(bindings) })?;
        for sentex in &answer.sentexes {
            out!("    #{} {}", sentex.handle().unwrap_or_default(), style(safe(&sentex.line)).dim())?;
        }
    }
    if !found.remark.is_empty() {
        show::note(&found.remark);
    }
    let mut sentexes = found.answers.iter().flat_map(|answer| &answer.sentexes);
    if let Some(handle) = sentexes.find_map(|sentex| sentex.handle()) {
        let answers = count(found.answers.len(), "answer");
        show::note(&format!("{answers}. `lectern why {handle}` shows the evidence for #{handle}."));
    } else if found.answers.is_empty() {
        let why = why_none(clients, &pattern).await.unwrap_or_default();
        show::note(&format!("No stored fact matches.{why}"));
    }
    Ok(())
}

/// Gives an individual's name in quotation marks, unless its symbol shows it well enough.
fn as_written(value: &Sentence) -> String {
    let is_shown = value.gloss.is_empty() || value.gloss.replace(' ', "") == value.text;
    if is_shown { String::new() } else { format!(" “{}”", safe(&value.gloss)) }
}

/// Fetches every answer to the pattern, in one context or, with `None`, in all.
pub async fn answers(clients: &Clients, pattern: String, context: Option<String>) -> Result<FindResponse> {
    Ok(all_pages!(clients.kb, find, request(clients, pattern, context), answers))
}

/// Makes the request. No context stands for every one, and an empty one for the default.
fn request(clients: &Clients, pattern: String, context: Option<String>) -> FindRequest {
    let kb = clients.name.clone();
    let every_context = context.is_none();
    FindRequest {
        kb,
        pattern,
        context: context.unwrap_or_default(),
        every_context,
        with_names: true,
        ..FindRequest::default()
    }
}

async fn why_none(clients: &Clients, pattern: &str) -> Result<String> {
    let anywhere = FindRequest { page_size: 1, ..request(clients, pattern.into(), None) };
    if clients.kb.clone().find(anywhere).await?.into_inner().answers.is_empty() {
        return unknown_names(clients, pattern).await;
    }
    Ok(" Some do in other contexts; name one with --context, or pass --every-context.".into())
}

/// Gives a sentence for each of the pattern's names that no stored line has.
async fn unknown_names(clients: &Clients, pattern: &str) -> Result<String> {
    let pattern = read(pattern)?;
    let names = pattern.symbols().filter(|own| !name::is_variable(own) && !name::is_frame(own));
    let names = names.map(ToString::to_string).collect();
    let request = SuggestTermsRequest { kb: clients.name.clone(), names, min_revision: 0 };
    let said = |new: &Suggestion| match new.terms.first() {
        Some(near) => format!(" Nothing is known of {}; did you mean {near}?", new.name),
        None => format!(" Nothing is known of {}.", new.name),
    };
    Ok(clients.kb.clone().suggest_terms(request).await?.into_inner().suggestions.iter().map(said).collect())
}
