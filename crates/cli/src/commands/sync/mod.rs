//! `lectern sync`: compare, write what is stale, and only then empty or remove what is gone.
//!
//! Say that the source `docs` has `a.md`, `b.md` and `c.md`, and that in its folder `b.md` has since been edited and
//! `c.md` deleted. The two files are hashed, and the reader's plan says that `docs/b.md` is stale and `docs/c.md` is
//! gone. Only `b.md` is parsed and written, and a last call removes `docs/c.md`. The command prints
//! "docs: 1 written, 1 unchanged, 1 removed, 0 retained in other sources."

mod folder;
mod inventory;
mod moves;
mod report;
mod writer;

use std::path::PathBuf;

use anyhow::Result;
use inventory::Inventory;
use lectern_api::reader::*;
use lectern_formats::document::Format;
use lectern_reader::Scope;
use report::Report;
use writer::Writer;

use super::jobs::backlog;
use super::{read, request_id};
use crate::cli::Sync;
use crate::session::{Clients, Session};
use crate::show::progress::Progress;
use crate::show::{self, count};
use crate::{Refused, confirm};

/// Makes the source's documents those of the folder, and then sees their jobs through.
pub async fn run(session: &mut Session, sync: Sync) -> Result<()> {
    let (clients, report, source) = write_folder(session, &sync).await?;
    report.print(clients.json)?;
    if !sync.dry_run {
        see_through(session, &clients, &sync, &report, &source).await?;
    }
    if report.unreadable.is_empty() { Ok(()) } else { Err(Refused.into()) }
}

/// Only stores a folder's documents as a source's, and says whether every file could be read.
pub async fn store(session: &mut Session, folder: PathBuf, source: &str) -> Result<bool> {
    let (clients, report, _) =
        write_folder(session, &Sync { folder, source: source.into(), ..Sync::default() }).await?;
    if !clients.json {
        report.print(false)?;
    }
    Ok(report.unreadable.is_empty())
}

async fn write_folder(session: &mut Session, sync: &Sync) -> Result<(Clients, Report, Source)> {
    let mut report = Report::new(sync);
    let listing = tokio::task::block_in_place(|| folder::list(&sync.folder, sync.follow_links))?;
    let opened = session.clients_for_files().await?;
    let clients = &opened;
    let mut inventory = Inventory::take(clients, sync, listing, &mut report).await?;
    let compare = async |request| anyhow::Ok(clients.reader.clone().sync_source(request).await?.into_inner());
    let mut plan = compare(inventory.request(clients, sync, &report)).await?;
    inventory.settle_ids(&plan);
    moves::forget_copies(clients, &inventory, &sync.source, &mut plan).await?;
    let mut is_allowed = sync.yes || sync.dry_run;
    if plan.removes_most && !is_allowed {
        // It may be the wrong folder, so nothing is written yet. Or its files may have been renamed and edited.
        let mut trial = Report::of_trial();
        write(&inventory, &plan, &mut Writer::new(session, clients, sync, &plan, true), &mut trial).await?;
        is_allowed = confirm_if_most(sync, &plan, trial.not_moved(&plan.removed).len()).await?;
    }
    let source = configure(session, clients, sync).await?;
    let mut writer = Writer::new(session, clients, sync, &plan, sync.dry_run);
    let blanks = write(&inventory, &plan, &mut writer, &mut report).await?;
    if !blanks.is_empty() && !is_allowed {
        inventory.mark_empty(&blanks);
        let rest = compare(inventory.request(clients, sync, &report)).await?;
        is_allowed = confirm_if_most(sync, &plan, rest.removed.len() + rest.emptied.len()).await?;
    }
    let mut progress = Progress::new("Syncing", blanks.len() as u64, "empty files");
    for blank in blanks {
        writer.add(blank, &mut report, &mut progress).await?;
    }
    writer.flush(&mut report, &mut progress).await?;
    drop((writer, progress));
    // An e-mail that has changed may have lost an attachment.
    let has_new_mail = plan.stale.iter().any(|id| Format::by_name(id) == Some(Format::Email));
    if sync.dry_run || plan.removed.is_empty() && !has_new_mail {
        plan.removed = report.not_moved(&plan.removed);
    } else {
        let request = inventory.request(clients, sync, &report);
        let done = compare(SyncSourceRequest { dry_run: false, allow_most: is_allowed, ..request }).await?;
        (plan.removed, plan.kept) = (done.removed, done.kept);
    }
    report.complete(plan);
    Ok((opened, report, source))
}

/// Changes the source's settings as the flags say, and gives them.
async fn configure(session: &Session, clients: &Clients, sync: &Sync) -> Result<Source> {
    let request = GetSourceRequest { kb: clients.name.clone(), source: sync.source.clone() };
    let before = clients.reader.clone().get_source(request).await?.into_inner().source.unwrap_or_default();
    let mut source = before.clone();
    if let Some(chunker) = sync.chunker.map(Chunker::from).filter(|chunker| *chunker != before.chunker()) {
        source.chunker = chunker.into();
        source.passage_chars = 0;
    }
    if let Some(context) = &sync.context {
        read::note_if_no_vocabulary(clients, context).await?;
        let options = source.reading.get_or_insert_default();
        options.context.clone_from(context);
        if let Some(model) = session.settings.named_model() {
            options.model = model.into();
        }
    }
    if sync.no_reading {
        source.reading = None;
    }
    if let Some(options) = &mut source.reading {
        options.no_support_check =
            (options.no_support_check || session.settings.no_support_check) && !sync.support_check;
    }
    if source == before || sync.dry_run {
        return Ok(source);
    }
    let request =
        PutSourceRequest { kb: clients.name.clone(), request_id: request_id(), source: Some(source) };
    Ok(clients.reader.clone().put_source(request).await?.into_inner().source.unwrap_or_default())
}

/// Writes the stale documents, those that have only moved first. Gives back those that have no text.
async fn write(
    inventory: &Inventory,
    plan: &SyncSourceResponse,
    writer: &mut Writer<'_>,
    report: &mut Report,
) -> Result<Vec<Document>> {
    let mut blanks = Vec::new();
    for ids in moves::rounds(plan).iter().filter(|ids| !ids.is_empty()) {
        blanks.extend(inventory.write(ids, writer, report).await?);
    }
    Ok(blanks)
}

/// Asks the person first if `lost` documents are most of the source's. Says whether they were asked, and agreed.
async fn confirm_if_most(sync: &Sync, plan: &SyncSourceResponse, lost: usize) -> Result<bool> {
    if lost * 2 <= plan.documents as usize {
        return Ok(false);
    }
    let lost = count(lost, "document");
    let loss = format!("this removes or empties {lost} of {}, which is most of them", sync.source);
    confirm::by_typing("remove", &loss).await?;
    Ok(true)
}

async fn see_through(
    session: &Session,
    clients: &Clients,
    sync: &Sync,
    report: &Report,
    source: &Source,
) -> Result<()> {
    let name = Some(sync.source.as_str());
    if source.reading.is_none() && !report.written.is_empty() {
        show::note(
            "The documents are stored and can be searched. To have them read as they change, sync once with --context DefaultContext.",
        );
    }
    let mut counts = backlog::counts(clients, name).await?;
    let waiting = counts.queued + counts.running;
    if waiting > 0 && sync.no_wait {
        show::note(&format!("Waiting: {}. `lectern jobs follow` sees them through.", count(waiting, "job")));
    } else if waiting > 0 {
        let _worker = backlog::own_worker(session, clients, name, Scope::Shared).await?;
        counts = backlog::wait(clients, name).await?;
        show::note("Its jobs have ended. `lectern review list` shows what they propose.");
        note_if_little_fits(clients, &sync.source).await?;
    }
    backlog::check(&counts, name)
}

/// Looks at the source's last few readings, and says so if those were first ones that gave few lines.
async fn note_if_little_fits(clients: &Clients, source: &str) -> Result<()> {
    let kb = || clients.name.clone();
    let request =
        ListJobsRequest { kb: kb(), source: Some(source.into()), page_size: 20, ..Default::default() };
    let (mut covered, mut sentences) = (0, 0);
    for job in clients.reader.clone().list_jobs(request).await?.into_inner().jobs {
        if job.kind() == JobKind::Reading && job.document_revision == 1 {
            let whole = clients.reader.clone().get_job(GetJobRequest { kb: kb(), job_id: job.id }).await?;
            let reading =
                whole.into_inner().job.and_then(|job| job.reading).filter(|own| !own.has_failures());
            let coverage = reading.and_then(|own| own.coverage).unwrap_or_default();
            (covered, sentences) = (covered + coverage.covered, sentences + coverage.segments);
        }
    }
    if read::finds_little(covered, sentences) {
        show::note(&format!(
            "{} `lectern draft --source {source}` drafts what is missing.",
            read::LITTLE_FITS
        ));
    }
    Ok(())
}
