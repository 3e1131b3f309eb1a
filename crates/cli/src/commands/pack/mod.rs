//! `lectern pack`.

mod shelf;

use anyhow::{Context, Result, bail, ensure};
use console::style;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::kb::{Addition, EditRequest, IfLast, ListEvidenceRequest, Withdrawal};
use lectern_api::logic::{Citation, Pack};
use lectern_api::packs;
use lectern_logic::name::DEFAULT_CONTEXT;
use serde_json::json;
use shelf::Shelved;

use super::{all_pages, request_id};
use crate::cli::{PackAction, Packs};
use crate::session::{Clients, Session};
use crate::show::{count, flowed, note, out, safe};

pub async fn run(session: &mut Session, command: Packs) -> Result<()> {
    let shelf = shelf::all(command.folder.as_deref()).await?;
    let clients = &session.clients().await?;
    let loaded = packs::loaded(&clients.kb, &clients.name, "").await?;
    let Some(PackAction::Load { names, all }) = command.action else { return list(clients, &shelf, &loaded) };
    let offered = Vec::from_iter(shelf.iter().map(|own| own.pack.name.clone()));
    let mut wanted = Vec::new();
    for name in if all { &offered } else { &names } {
        let named = shelf.iter().find(|own| own.pack.name == *name);
        named
            .with_context(|| {
                format!(
                    "there is no pack `{name}`; choose from {}, or name a folder with --packs",
                    offered.join(", ")
                )
            })?
            .after_its_needs(&shelf, &mut wanted, 0);
    }
    for own in wanted {
        let Pack { name, version, .. } = &own.pack;
        let (before, is_named) = (version_of(&loaded, name), all || names.contains(name));
        let outcome = match before {
            Some(_) if !is_named => continue,
            Some(newer) if newer > *version => bail!(
                "version {newer} of the pack {name} is loaded, and this is version {version}; get the newer one"
            ),
            Some(same) if same == *version => {
                "it is loaded already, and a change to it needs a higher version".into()
            }
            _ => load(clients, own).await?,
        };
        match clients.json {
            true => out!("{}", json!({"name": name, "version": version, "versionBefore": before}))?,
            false => out!("{} {version}: {outcome}.", safe(name))?,
        }
        if version_of(&packs::loaded(&clients.kb, &clients.name, DEFAULT_CONTEXT).await?, name).is_none() {
            let context = &own.pack.context;
            note(&format!(
                "{DEFAULT_CONTEXT} does not see it, so pass --context {context}, or add [(genlContext {DEFAULT_CONTEXT} {context}) UniverseContext]."
            ));
        }
    }
    Ok(())
}

fn version_of(loaded: &[Pack], name: &str) -> Option<u32> {
    loaded.iter().find(|pack| pack.name == name).map(|pack| pack.version)
}

fn list(clients: &Clients, shelf: &[Shelved], loaded: &[Pack]) -> Result<()> {
    let elsewhere = loaded
        .iter()
        .filter(|pack| shelf.iter().all(|own| own.pack.name != pack.name))
        .map(|pack| (pack, ""));
    let all = Vec::from_iter(shelf.iter().map(|own| (&own.pack, own.about.as_str())).chain(elsewhere));
    if clients.json {
        let entry = |(pack, about): &(&Pack, &str)| json!({"name": pack.name, "version": pack.version, "context": pack.context, "comment": about, "loadedVersion": version_of(loaded, &pack.name)});
        return Ok(out!("{:#}", json!({"packs": Vec::from_iter(all.iter().map(entry))}))?);
    }
    out!("{}", style(format!("{:<14} {:>7}  {:<10}  about", "pack", "version", "loaded")).dim())?;
    for (pack, about) in all {
        let state = match version_of(loaded, &pack.name) {
            None => "no".into(),
            Some(same) if same == pack.version => "yes".into(),
            Some(other) => format!("version {other}"),
        };
        out!("{:<14} {:>7}  {state:<10}  {}", safe(&pack.name), pack.version, flowed(about))?;
    }
    Ok(())
}

/// One edit. Each line cites the pack, so an older version's lines go unless this one, or anything else, states them.
async fn load(clients: &Clients, own: &Shelved) -> Result<String> {
    let (Pack { name, version, .. }, document) = (&own.pack, format!("pack:{}", own.pack.name));
    let request = ListEvidenceRequest {
        kb: clients.name.clone(),
        subject: Some(Subject::Document(document.clone())),
        ..Default::default()
    };
    let older = all_pages!(clients.kb, list_evidence, request, sentexes)
        .sentexes
        .into_iter()
        .flat_map(|line| line.evidence);
    let citation = Some(Citation { document, document_revision: (*version).into(), ..Citation::default() });
    let edit = EditRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        add: own
            .lines
            .iter()
            .map(|line| Addition {
                line: line.to_string(),
                citation: citation.clone(),
                actor: String::new(),
                ..Default::default()
            })
            .collect(),
        withdraw: older
            .map(|piece| Withdrawal { evidence_id: piece.id, if_last: IfLast::Remove.into() })
            .collect(),
        note: format!("load the pack {name} {version}"),
        ..EditRequest::default()
    };
    let outcome = clients.kb.clone().edit(edit).await?.into_inner();
    if let Some(first) = outcome.add_refusals.first() {
        let (line, why) =
            (&own.lines[first.index as usize], first.problem.clone().unwrap_or_default().message);
        bail!(
            "none of the pack {name} was loaded, since the critic refuses {}; the first is {line}: {why}",
            count(outcome.add_refusals.len(), "line")
        );
    }
    ensure!(outcome.stored, "the pack {name} was changed meanwhile; run the command again");
    let counts = outcome.counts.unwrap_or_default();
    Ok(format!(
        "{} added and {} removed, in revision {}",
        count(counts.added, "line"),
        counts.removed,
        outcome.revision
    ))
}
