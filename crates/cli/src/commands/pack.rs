//! `lectern pack`.

use std::path::Path;

use anyhow::{Context, Result, bail};
use console::style;
use lectern_api::kb::{ListPacksRequest, LoadPacksRequest, PackFile, PackListing, PackOutcome};
use lectern_api::logic::Pack;
use lectern_logic::name::DEFAULT_CONTEXT;
use serde_json::json;

use crate::cli::{PackAction, Packs};
use crate::input::{Input, files_in};
use crate::session::{Clients, Session};
use crate::show::{count, flowed, note, out, safe};

/// Lists the packs, or loads some.
pub async fn run(session: &mut Session, command: Packs) -> Result<()> {
    let files = match &command.folder {
        Some(folder) => in_folder(folder).await?,
        None => Vec::new(),
    };
    let clients = &session.clients().await?;
    let kb = clients.name.clone();
    let Some(PackAction::Load { names, all }) = command.action else {
        let listed = clients.kb.clone().list_packs(ListPacksRequest { kb, files }).await?.into_inner();
        return print_list(clients, listed.packs);
    };
    let loaded =
        clients.kb.clone().load_packs(LoadPacksRequest { kb, names, all, files }).await?.into_inner();
    loaded.outcomes.into_iter().try_for_each(|outcome| print_outcome(clients, outcome))
}

async fn in_folder(folder: &Path) -> Result<Vec<PackFile>> {
    let paths = files_in(folder, &["kb"])
        .with_context(|| format!("cannot read the folder of packs {}", folder.display()))?;
    let mut files = Vec::new();
    for path in paths {
        let input = Input::open(&path).await?;
        if input.rdf_format()?.is_some() {
            bail!("{} is RDF, and a pack is a file of lines; use `lectern load` for it", input.name);
        }
        files.push(PackFile { text: input.whole_text(usize::MAX)?, name: input.name });
    }
    Ok(files)
}

/// In JSON, a pack that is not loaded has no version.
fn version_if_any(version: u32) -> Option<u32> {
    if version > 0 { Some(version) } else { None }
}

fn print_list(clients: &Clients, packs: Vec<PackListing>) -> Result<()> {
    if clients.json {
        let entry = |listed: PackListing| {
            let Pack { name, version, context } = listed.pack.unwrap_or_default();
            let loaded = version_if_any(listed.loaded_version);
            json!({"name": name, "version": version, "context": context, "comment": listed.comment, "loadedVersion": loaded})
        };
        return Ok(out!("{:#}", json!({"packs": Vec::from_iter(packs.into_iter().map(entry))}))?);
    }
    out!("{}", style(format!("{:<14} {:>7}  {:<10}  about", "pack", "version", "loaded")).dim())?;
    for listed in packs {
        let Pack { name, version, .. } = listed.pack.unwrap_or_default();
        let state = match listed.loaded_version {
            0 => "no".into(),
            same if same == version => "yes".into(),
            other => format!("version {other}"),
        };
        out!("{:<14} {version:>7}  {state:<10}  {}", safe(&name), flowed(&listed.comment))?;
    }
    Ok(())
}

fn print_outcome(clients: &Clients, outcome: PackOutcome) -> Result<()> {
    let Pack { name, version, context } = outcome.pack.unwrap_or_default();
    let counts = outcome.counts.unwrap_or_default();
    if clients.json {
        let before = version_if_any(outcome.version_before);
        out!("{}", json!({"name": name, "version": version, "versionBefore": before}))?;
    } else if outcome.version_before == version {
        out!("{} {version}: it is loaded already, and a change to it needs a higher version.", safe(&name))?;
    } else {
        let changes = format!("{} added and {} removed", count(counts.added, "line"), counts.removed);
        out!("{} {version}: {changes}, in revision {}.", safe(&name), outcome.revision)?;
    }
    if !outcome.seen_by_default {
        note(&format!(
            "{DEFAULT_CONTEXT} does not see it, so pass --context {context}, or add [(genlContext {DEFAULT_CONTEXT} {context}) UniverseContext]."
        ));
    }
    Ok(())
}
