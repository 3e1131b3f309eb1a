//! `lectern sync`: compare, write what is stale, and only then remove what is gone.

mod folder;
mod report;
mod writer;

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Result, bail, ensure};
use folder::Found;
use futures_util::StreamExt;
use lectern_api::reader::*;
use lectern_formats::document::PARSER_VERSION;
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

/// Each is a process that may take 2 GiB.
const PARSERS: usize = 2;

/// The documents that a folder has.
#[derive(Default)]
struct Inventory {
    files: Vec<Found>,
    entries: Vec<SyncEntry>,
    /// For each id, the place of its file.
    holders: HashMap<String, usize>,
}

impl Inventory {
    async fn take(sync: &Sync, report: &mut Report) -> Result<Self> {
        let listing = tokio::task::block_in_place(|| folder::list(&sync.folder))?;
        report.skipped = listing.skipped;
        listing.unreadable.into_iter().for_each(|(origin, why)| report.cannot_read(origin, &why));
        let mut found = Self { files: listing.files, ..Self::default() };
        for (place, stamp) in
            tokio::task::block_in_place(|| folder::stamps(&found.files)).into_iter().enumerate()
        {
            let file = &found.files[place];
            let entry = |document: Document| SyncEntry {
                id: document.id,
                stamp: document.stamp,
                parser: document.parser,
            };
            let entries = match stamp {
                Ok(_) if file.holds_several => file
                    .contents(&sync.source)
                    .await
                    .map(|(documents, _)| documents.into_iter().map(entry).collect()),
                stamp => stamp.map(|stamp| {
                    vec![SyncEntry { id: file.id(&sync.source), stamp, parser: PARSER_VERSION.into() }]
                }),
            };
            for entry in
                entries.inspect_err(|why| report.cannot_read(file.origin.clone(), why)).unwrap_or_default()
            {
                if let Some(other) = found.holders.insert(entry.id.clone(), place) {
                    bail!(
                        "the id `{}` is in both {} and {}; give each document its own",
                        entry.id,
                        found.files[other].origin,
                        file.origin
                    );
                }
                found.entries.push(entry);
            }
        }
        ensure!(
            sync.allow_empty || !found.entries.is_empty() || !report.unreadable.is_empty(),
            "{} holds no text, Markdown, HTML, PDF, DOCX, CSV, TSV or JSON Lines documents; check the path, or pass --allow-empty to remove all of the source's",
            sync.folder.display()
        );
        Ok(found)
    }

    fn request(&self, clients: &Clients, sync: &Sync, report: &Report) -> SyncSourceRequest {
        SyncSourceRequest {
            kb: clients.name.clone(),
            request_id: request_id(),
            source: sync.source.clone(),
            entries: self.entries.clone(),
            unreadable: report
                .unreadable
                .iter()
                .flat_map(|origin| [origin.clone(), format!("{origin}/")])
                .collect(),
            dry_run: true,
            allow_most: false,
            allow_empty: sync.allow_empty,
            keep_all: self
                .files
                .iter()
                .any(|file| file.holds_several && report.unreadable.contains(&file.origin)),
        }
    }

    async fn write(&self, stale: &[String], writer: &mut Writer<'_>, report: &mut Report) -> Result<()> {
        let (places, stale) = (
            BTreeSet::from_iter(stale.iter().map(|id| self.holders[id])),
            HashSet::<&String>::from_iter(stale),
        );
        let (mut progress, source) = (Progress::new("Syncing", places.len() as u64, "files"), writer.source);
        let parse = async |place: usize| (&self.files[place], self.files[place].contents(source).await);
        let mut parsed = futures_util::stream::iter(places).map(&parse).buffered(PARSERS).enumerate();
        while let Some((done, (file, contents))) = parsed.next().await {
            let (documents, remarks) = contents
                .inspect_err(|why| progress.suspend(|| report.cannot_read(file.origin.clone(), why)))
                .unwrap_or_default();
            progress.suspend(|| remarks.iter().for_each(|remark| show::note(remark)));
            for document in documents.into_iter().filter(|document| stale.contains(&document.id)) {
                writer.add(document, report, &mut progress).await?;
            }
            progress.set(done as u64 + 1);
        }
        writer.flush(report, &mut progress).await
    }
}

/// Changes the source's settings as the flags say, and gives them.
async fn configure(session: &Session, clients: &Clients, sync: &Sync) -> Result<Source> {
    let (kb, name) = (clients.name.clone(), sync.source.clone());
    let before = clients
        .reader
        .clone()
        .get_source(GetSourceRequest { kb: kb.clone(), source: name })
        .await?
        .into_inner()
        .source
        .unwrap_or_default();
    let mut source = before.clone();
    if let Some(chunker) = sync.chunker.map(Chunker::from).filter(|chunker| *chunker != before.chunker()) {
        (source.chunker, source.passage_chars) = (chunker.into(), 0);
    }
    if let Some(context) = &sync.context {
        read::note_if_no_vocabulary(clients, context).await?;
        let options = source.reading.get_or_insert_default();
        options.context.clone_from(context);
        session.settings.named_model().into_iter().for_each(|model| options.model = model.into());
    }
    source.reading.take_if(|_| sync.no_reading);
    if let Some(options) = &mut source.reading {
        options.no_support_check =
            (options.no_support_check || session.settings.no_support_check) && !sync.support_check;
    }
    if source == before || sync.dry_run {
        return Ok(source);
    }
    let request = PutSourceRequest { kb, request_id: request_id(), source: Some(source) };
    Ok(clients.reader.clone().put_source(request).await?.into_inner().source.unwrap_or_default())
}

pub async fn run(session: &mut Session, sync: Sync) -> Result<()> {
    let mut report = Report::new(&sync);
    let inventory = Inventory::take(&sync, &mut report).await?;
    let (clients, session) = (&session.clients().await?, &*session);
    let plan =
        clients.reader.clone().sync_source(inventory.request(clients, &sync, &report)).await?.into_inner();
    if plan.removes_most && !sync.yes && !sync.dry_run {
        let loss = format!(
            "this removes {} from {}, which is most of them",
            count(plan.removed.len(), "document"),
            sync.source
        );
        confirm::by_typing("remove", &loss).await?;
    }
    let source = configure(session, clients, &sync).await?;
    if !plan.stale.is_empty() {
        inventory.write(&plan.stale, &mut Writer::new(session, clients, &sync), &mut report).await?;
    }
    let removed = match sync.dry_run || plan.removed.is_empty() {
        true => plan.removed.clone(),
        false => {
            let request = SyncSourceRequest {
                dry_run: false,
                allow_most: plan.removes_most,
                ..inventory.request(clients, &sync, &report)
            };
            clients.reader.clone().sync_source(request).await?.into_inner().removed
        }
    };
    report.complete(SyncSourceResponse { removed, ..plan });
    report.print(clients.json)?;
    if !sync.dry_run {
        see_through(session, clients, &sync, &report, &source).await?;
    }
    if report.unreadable.is_empty() { Ok(()) } else { Err(Refused.into()) }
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
    match counts.queued + counts.running {
        0 => {}
        waiting if sync.no_wait => show::note(&format!(
            "Waiting: {}. `lectern jobs follow` sees them through.",
            count(waiting, "job")
        )),
        _ => {
            let _worker = backlog::own_worker(session, clients, name, Scope::Shared).await?;
            counts = backlog::wait(clients, name).await?;
            show::note("Its jobs have ended. `lectern review list` shows what they propose.");
        }
    }
    backlog::check(&counts, name)
}
