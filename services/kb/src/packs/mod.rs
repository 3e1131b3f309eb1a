//! Vocabulary packs: listing them, and loading them with those that they need.
//!
//! Each line of a pack cites it, as `pack:people` at the pack's version. Loading version 2 adds its lines and
//! withdraws the evidence of version 1 in one edit. So a line goes only if neither the new version nor
//! anything else states it.

mod catalog;

use catalog::{Catalog, OfferedPack};
use lectern_api::kb::*;
use lectern_api::logic::{Citation, Pack};
use lectern_api::packs;
use lectern_logic::name::DEFAULT_CONTEXT;
use lectern_logic::words::count;
use lectern_runtime::access::Caller;
use lectern_runtime::{Error, Result};

use crate::edit::load::Load;
use crate::{Kb, find};

/// Lists the packs that are on offer or loaded, each with the version that the knowledge base has.
pub async fn list(kb: &Kb, request: ListPacksRequest) -> Result<ListPacksResponse> {
    let catalog = tokio::task::block_in_place(|| Catalog::with(&request.files))?;
    let loaded = loaded(kb, &request.kb, "").await?;
    let listing = |pack: &Pack, comment: &str| PackListing {
        pack: Some(pack.clone()),
        comment: comment.into(),
        loaded_version: version_of(&loaded, &pack.name),
        phrases: Vec::new(),
    };
    let on_offer =
        |own: &OfferedPack| PackListing { phrases: own.phrases(), ..listing(&own.pack, own.comment()) };
    let mut packs = Vec::from_iter(catalog.0.iter().map(on_offer));
    let offered = catalog.names();
    packs.extend(loaded.iter().filter(|pack| !offered.contains(&pack.name)).map(|pack| listing(pack, "")));
    Ok(ListPacksResponse { packs })
}

/// Loads the named packs, and any that they need and that are not loaded yet, all or none.
pub async fn load(kb: &Kb, caller: &Caller, request: LoadPacksRequest) -> Result<LoadPacksResponse> {
    let catalog = tokio::task::block_in_place(|| Catalog::with(&request.files))?;
    let names = if request.all { catalog.names() } else { request.names };
    let wanted = catalog.in_order_of_need(&names)?;
    let mut turn = kb.turn_to_load(&request.kb).await?;
    let load = turn.begin(caller).await?;
    let before = loaded(kb, &request.kb, "").await?;
    let mut outcomes = Vec::new();
    for offered in wanted {
        let Pack { name, version, .. } = &offered.pack;
        let version_before = version_of(&before, name);
        if version_before > 0 && !names.contains(name) {
            continue;
        }
        if version_before > *version {
            return Err(Error::invalid(format!(
                "version {version_before} of the pack {name} is loaded, and this is version {version}; get the newer one"
            )));
        }
        let edit =
            if version_before == *version { EditResponse::default() } else { store(&load, offered).await? };
        outcomes.push(PackOutcome {
            pack: Some(offered.pack.clone()),
            version_before,
            counts: edit.counts,
            revision: edit.revision,
            seen_by_default: false,
        });
    }
    load.commit().await?;
    let seen = loaded(kb, &request.kb, DEFAULT_CONTEXT).await?;
    for outcome in &mut outcomes {
        outcome.seen_by_default = outcome.pack.as_ref().is_some_and(|pack| seen.contains(pack));
    }
    Ok(LoadPacksResponse { outcomes })
}

/// Gives the packs that a context sees, or all that are loaded if `context` is empty.
async fn loaded(kb: &Kb, reference: &str, context: &str) -> Result<Vec<Pack>> {
    Ok(packs::newest(&find::find(kb, packs::query(reference, context)).await?))
}

/// Gives a pack's version among those that are loaded, or 0 if it is not among them.
fn version_of(loaded: &[Pack], name: &str) -> u32 {
    loaded.iter().find(|pack| pack.name == name).map_or(0, |pack| pack.version)
}

/// Adds a pack's lines and withdraws the evidence of its older versions, in one edit.
async fn store(load: &Load<'_>, offered: &OfferedPack) -> Result<EditResponse> {
    let Pack { name, version, .. } = &offered.pack;
    let document = format!("pack:{name}");
    let select = "select id from evidence where kb = $1 and document = $2 and removed is null order by id";
    let older = load.transaction.query(select, &[&load.kb_id, &document]).await?;
    let citation = Citation { document, document_revision: (*version).into(), ..Citation::default() };
    let addition = |line: &lectern_logic::Line| Addition {
        line: line.to_string(),
        citation: Some(citation.clone()),
        ..Addition::default()
    };
    let withdrawal = |piece: &tokio_postgres::Row| Withdrawal {
        evidence_id: piece.get::<_, i64>("id") as u64,
        if_last: IfLast::Remove.into(),
    };
    let edit = EditRequest {
        add: offered.lines.iter().map(addition).collect(),
        withdraw: older.iter().map(withdrawal).collect(),
        note: format!("load the pack {name} {version}"),
        ..EditRequest::default()
    };
    let outcome = load.apply(&edit).await?;
    let why = |refusal: &Refusal| refusal.problem.clone().unwrap_or_default().message;
    if let Some(first) = outcome.add_refusals.first() {
        return Err(Error::invalid(format!(
            "none of the pack {name} was loaded, since the critic refuses {}; the first is {}: {}",
            count(outcome.add_refusals.len(), "line"),
            offered.lines[first.index as usize],
            why(first)
        )));
    }
    if let Some(first) = outcome.withdraw_refusals.first() {
        return Err(Error::invalid(format!(
            "none of the pack {name} was loaded, since a line of its older version cannot go: {}",
            why(first)
        )));
    }
    Ok(outcome)
}
