//! `lectern draft`: having a vocabulary drafted, mending it term by term, and accepting it.

mod print;

use std::path::Path;

use anyhow::{Context, Result};
use lectern_api::reader::draft_mend::Change;
use lectern_api::reader::*;
use lectern_reader::Scope;

use super::jobs::backlog;
use super::{job, request_id, sync};
use crate::Refused;
use crate::cli::{self, Draft, DraftAction};
use crate::session::{Clients, Session};
use crate::show::{self, out};

/// Runs `lectern draft`, or one of its subcommands.
pub async fn run(session: &mut Session, mut draft: Draft) -> Result<()> {
    let Some(action) = draft.action.take() else { return start(session, draft).await };
    let clients = &session.clients().await?;
    let seen = get(clients, draft.source).await?;
    let changes = match action {
        DraftAction::Show => return show(clients, seen),
        DraftAction::Accept { seen: version, no_reading, no_wait } => {
            let seen = VocabularyDraft { version: version.unwrap_or(0), ..seen };
            return accept(session, clients, seen, no_reading, no_wait).await;
        }
        DraftAction::Rename { term, name } => {
            vec![Change::Rename(TermChange { term, to: name, reversed: false })]
        }
        DraftAction::Merge { term, into, reversed } => {
            vec![Change::Merge(TermChange { term, to: into, reversed })]
        }
        DraftAction::Drop { terms } => terms.into_iter().map(Change::Drop).collect(),
        DraftAction::Keep { terms } => terms.into_iter().map(Change::Keep).collect(),
        DraftAction::AllowSeveral { term } => vec![Change::AllowSeveral(term)],
        DraftAction::Column(column) => vec![Change::Column(column_change(column))],
    };
    let request = MendVocabularyDraftRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        source: seen.source.clone(),
        version: seen.version,
        mends: changes.into_iter().map(|change| DraftMend { change: Some(change) }).collect(),
    };
    clients.reader.clone().mend_vocabulary_draft(request).await?;
    let mended = get(clients, Some(seen.source.clone())).await?;
    if clients.json { show(clients, mended) } else { print::changes(&seen, &mended) }
}

async fn start(session: &mut Session, draft: Draft) -> Result<()> {
    let source = match (draft.source, &draft.folder) {
        (Some(source), _) => source,
        (None, Some(folder)) => name_of(folder)?,
        (None, None) => anyhow::bail!(
            "name a folder, or a source with --source; `lectern draft show` shows the last draft"
        ),
    };
    let mut synced = Ok(());
    if let Some(folder) = draft.folder {
        // A file that cannot be read has been named by now, and does not keep the others from being drafted from.
        synced = sync::store(session, folder, &source).await?.then_some(()).ok_or(Refused.into());
    }
    let clients = &session.clients().await?;
    let ReadingOptions { model, .. } = job::options(session);
    let request = DraftVocabularyRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        source: source.clone(),
        context: draft.context.unwrap_or_default(),
        model,
        questions: draft.questions,
        tables_only: draft.tables_only,
        afresh: draft.afresh,
        discard: draft.discard,
    };
    let queued = clients.reader.clone().draft_vocabulary(request).await?.into_inner().job.unwrap_or_default();
    let model = job::own_model_of(session, &queued).await?;
    let ended = job::finish(session, clients, &model, "Drafting", queued).await?;
    job::check_done(&ended).context("no draft was made")?;
    job::note_usage(ended.progress.and_then(|progress| progress.usage));
    show(clients, get(clients, Some(source)).await?)?;
    synced
}

fn name_of(folder: &Path) -> Result<String> {
    let whole = folder.canonicalize().with_context(|| format!("cannot read {}", folder.display()))?;
    let name = whole.file_name().and_then(|name| name.to_str());
    name.map(str::to_owned).context("the folder has no name that a source can take; give one with --source")
}

async fn get(clients: &Clients, source: Option<String>) -> Result<VocabularyDraft> {
    let request = GetVocabularyDraftRequest { kb: clients.name.clone(), source };
    Ok(clients.reader.clone().get_vocabulary_draft(request).await?.into_inner().draft.unwrap_or_default())
}

fn show(clients: &Clients, draft: VocabularyDraft) -> Result<()> {
    if clients.json {
        show::json(&GetVocabularyDraftResponse { draft: Some(draft) })
    } else {
        print::whole(&draft)
    }
}

fn column_change(column: cli::DraftColumn) -> ColumnChange {
    let roles = [
        (column.subject, ColumnRole::Subject),
        (column.first, ColumnRole::First),
        (column.second, ColumnRole::Second),
        (column.skip, ColumnRole::Skipped),
    ];
    let role = roles.into_iter().find_map(|(is_given, role)| is_given.then_some(role)).unwrap_or_default();
    let cli::DraftColumn { table, header, term, split: separator, unit, .. } = column;
    ColumnChange { table, header, role: role.into(), term, separator, unit }
}

async fn accept(
    session: &Session,
    clients: &Clients,
    VocabularyDraft { source, version, .. }: VocabularyDraft,
    no_reading: bool,
    no_wait: bool,
) -> Result<()> {
    let (kb, request_id) = (clients.name.clone(), request_id());
    let request =
        AcceptVocabularyDraftRequest { kb, request_id, source: source.clone(), version, no_reading };
    let accepted = clients.reader.clone().accept_vocabulary_draft(request).await?.into_inner();
    if clients.json {
        show::json(&accepted)?;
    } else {
        out!("The vocabulary is stored, at revision {}.", accepted.revision)?;
    }
    if accepted.job_id.is_empty() {
        return Ok(());
    }
    if no_wait {
        show::note("The documents are queued to be read. `lectern jobs follow` sees them through.");
        return Ok(());
    }
    let _worker = backlog::own_worker(session, clients, Some(&source), Scope::Shared).await?;
    let counts = backlog::wait(clients, Some(&source)).await?;
    show::note("The documents have been read. `lectern review list` shows what they propose.");
    backlog::check(&counts, Some(&source))
}
