//! `lectern context`.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use console::style;
use lectern_api::kb::{Addition, EditRequest, FindRequest};
use lectern_logic::ContextName;
use lectern_logic::name::{CORE_CONTEXT, DEFAULT_CONTEXT, UNIVERSE_CONTEXT};

use super::{all_pages, request_id};
use crate::cli::ContextAction;
use crate::session::Clients;
use crate::show::{self, out, safe};

/// Lists the contexts, or adds one.
pub async fn run(clients: &Clients, action: ContextAction) -> Result<()> {
    match action {
        ContextAction::List => list(clients).await,
        ContextAction::Add { name, sees } => add(clients, &name, &sees).await,
    }
}

async fn list(clients: &Clients) -> Result<()> {
    let pattern = "(genlContext ?context ?sees)".into();
    let request =
        FindRequest { kb: clients.name.clone(), pattern, every_context: true, ..FindRequest::default() };
    let found = all_pages!(clients.kb, find, request, answers);
    if clients.json {
        return show::json(&found);
    }
    let mut sees: BTreeMap<&str, Vec<&str>> = BTreeMap::from([(CORE_CONTEXT, Vec::new())]);
    for answer in &found.answers {
        if let [lower, upper] = answer.values.as_slice() {
            sees.entry(&lower.text).or_default().push(&upper.text);
        }
    }
    let width = sees.keys().map(|context| console::measure_text_width(context)).max().unwrap_or(0);
    for (context, seen) in sees {
        let seen = if seen.is_empty() {
            "holds the core vocabulary".into()
        } else {
            format!("sees {}", seen.join(", "))
        };
        let default = if context == DEFAULT_CONTEXT { "  (documents are read here)" } else { "" };
        let name = console::pad_str(&safe(context), width, console::Alignment::Left, None).into_owned();
        out!("{}  {}{default}", style(name).bold(), safe(&seen))?;
    }
    Ok(())
}

async fn add(clients: &Clients, context: &str, sees: &[String]) -> Result<()> {
    let context: ContextName = context.parse()?;
    let sees = sees.iter().map(|upper| upper.parse()).collect::<Result<Vec<ContextName>, _>>()?;
    let edge = |upper| Addition {
        line: format!("[(genlContext {context} {upper}) {UNIVERSE_CONTEXT}]"),
        ..Addition::default()
    };
    let add = sees.iter().map(edge).collect();
    let edit = EditRequest { kb: clients.name.clone(), request_id: request_id(), add, ..Default::default() };
    let outcome = clients.kb.clone().edit(edit).await?.into_inner();
    if clients.json {
        show::json(&outcome)?;
    } else if outcome.stored {
        let sees = show::joined(&sees);
        out!("{context} sees {sees}. Read into it with: lectern read FILE --context {context}")?;
    }
    match outcome.add_refusals.into_iter().find_map(|refusal| refusal.problem) {
        Some(problem) => bail!("{}", problem.message),
        None => Ok(()),
    }
}
