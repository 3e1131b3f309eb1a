//! The documents that a folder has, and writing those that are stale.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::StreamExt;
use lectern_api::files::Parsed;
use lectern_api::reader::{Document, SyncEntry, SyncSourceRequest, SyncSourceResponse};
use lectern_formats::document::PARSER_VERSION;
use lectern_runtime::validate;
use lectern_text::sketch::Sketch;

use super::folder::{self, Found, Listing};
use super::report::Report;
use super::writer::Writer;
use crate::cli::Sync;
use crate::commands::files::{self, Batch};
use crate::commands::request_id;
use crate::session::Clients;
use crate::show;
use crate::show::progress::Progress;

/// A reader worker parses this many at once.
const CALLS_AT_ONCE: usize = 2;

/// A folder's files, and an entry with an id and a stamp for each document that they hold.
#[derive(Default)]
pub struct Inventory {
    files: Vec<Found>,
    entries: Vec<SyncEntry>,
    /// For each entry, the place of its file.
    holders: Vec<usize>,
}

impl Inventory {
    /// Stamps every file of the listing. Only a file of several documents has to be parsed for that.
    pub async fn take(clients: &Clients, sync: &Sync, listing: Listing, report: &mut Report) -> Result<Self> {
        report.skipped = listing.skipped;
        report.links_out = listing.links_out;
        for (origin, why) in listing.unreadable {
            report.cannot_read(origin, &why);
        }
        let mut found = Self { files: listing.files, ..Self::default() };
        let stamps = tokio::task::block_in_place(|| folder::stamps(&found.files));
        for (place, stamp) in stamps.into_iter().enumerate() {
            let file = &found.files[place];
            let (entries, mut faults) = match stamp {
                Err(fault) => (Vec::new(), vec![fault]),
                Ok(_) if file.holds_several => {
                    let (documents, faults) = readable(clients, file, &sync.source).await?;
                    (documents.into_iter().map(entry_of).collect(), faults)
                }
                Ok(stamp) => {
                    let id = file.id(&sync.source);
                    let entry = SyncEntry { id, stamp, parser: PARSER_VERSION.into(), ..Default::default() };
                    (vec![entry], Vec::new())
                }
            };
            for mut entry in entries {
                // An id that leaves no room for its file's name is hardly one that another file has too.
                if entry.fallback_id.len() > validate::ID_BYTES {
                    entry.fallback_id.clear();
                }
                match validate::document_id(&entry.id) {
                    Ok(()) => {
                        found.entries.push(entry);
                        found.holders.push(place);
                    }
                    Err(fault) => faults.push(anyhow!("cannot store {}: {fault}", file.origin)),
                }
            }
            for why in &faults {
                report.cannot_read(file.origin.clone(), why);
            }
        }
        let is_empty =
            found.entries.is_empty() && report.unreadable.is_empty() && report.links_out.is_empty();
        ensure!(
            sync.allow_empty || !is_empty,
            "{} holds no documents, such as text, PDF or Word files; check the path, or pass --allow-empty to remove all of the source's",
            sync.folder.display()
        );
        Ok(found)
    }

    /// Makes the request that compares the folder with its source, as a dry run.
    pub fn request(&self, clients: &Clients, sync: &Sync, report: &Report) -> SyncSourceRequest {
        let is_read_in_part = |file: &Found| file.holds_several && report.unreadable.contains(&file.origin);
        let out_of_reach = report.unreadable.iter().chain(&report.links_out);
        SyncSourceRequest {
            kb: clients.name.clone(),
            request_id: request_id(),
            source: sync.source.clone(),
            entries: self.entries.clone(),
            unreadable: out_of_reach.flat_map(|origin| [origin.clone(), format!("{origin}/")]).collect(),
            dry_run: true,
            allow_most: false,
            allow_empty: sync.allow_empty,
            keep_all: self.files.iter().any(is_read_in_part),
        }
    }

    /// Gives each entry, from now on, the id that the plan gave it.
    pub fn settle_ids(&mut self, plan: &SyncSourceResponse) {
        for place in &plan.fallen_back {
            let entry = &mut self.entries[*place as usize];
            entry.id.clone_from(&entry.fallback_id);
        }
        for entry in &mut self.entries {
            entry.fallback_id.clear();
        }
    }

    /// Says whether the files of these two entries have much the same text.
    pub async fn are_alike(&self, clients: &Clients, source: &str, ids: [&str; 2]) -> Result<bool> {
        let mut sketches = Vec::new();
        let entries = self.entries.iter().zip(&self.holders);
        for (_, place) in entries.filter(|(entry, _)| ids.contains(&entry.id.as_str())) {
            let (documents, ..) = readable(clients, &self.files[*place], source).await?;
            sketches.extend(documents.last().map(|document| Sketch::of(&document.text)));
        }
        Ok(matches!(&sketches[..], [first, second] if first.likeness(second).is_some()))
    }

    /// Marks the entries of these documents as having no text.
    pub fn mark_empty(&mut self, blanks: &[Document]) {
        let ids = HashSet::<&str>::from_iter(blanks.iter().map(|blank| blank.id.as_str()));
        for entry in &mut self.entries {
            entry.empty |= ids.contains(entry.id.as_str());
        }
    }

    /// Writes these documents, but for those with no text, which it gives back.
    pub async fn write(
        &self,
        ids: &[&String],
        writer: &mut Writer<'_>,
        report: &mut Report,
    ) -> Result<Vec<Document>> {
        let ids = HashSet::<&String>::from_iter(ids.iter().copied());
        let mut wanted = BTreeMap::<usize, HashSet<&String>>::new();
        for (entry, place) in self.entries.iter().zip(&self.holders) {
            if ids.contains(&entry.id) {
                wanted.entry(*place).or_default().insert(&entry.id);
            }
        }
        let Writer { clients, source, .. } = *writer;
        let mut progress = Progress::new("Syncing", wanted.len() as u64, "files");
        let mut places = wanted.keys().copied();
        let mut last = Some(Batch::default());
        // Files are opened only as a call has room for them.
        let batches = std::iter::from_fn(|| {
            let Some(place) = places.next() else { return last.take().map(Ok) };
            let upload = self.files[place].upload(source).map_err(|fault| (place, fault));
            Some(upload.map(|upload| last.get_or_insert_default().add(upload, place)))
        });

        // A large call goes alone. Each keeps its turn until its documents are written.
        let turns = tokio::sync::Semaphore::new(CALLS_AT_ONCE);
        let parse = async |batch: Result<Batch<usize>, (usize, anyhow::Error)>| match batch {
            Ok(batch) => {
                let turn = turns.acquire_many(if batch.is_large() { CALLS_AT_ONCE as u32 } else { 1 }).await;
                (batch.parse(clients).await, turn.ok())
            }
            Err((place, fault)) => {
                let refusals = vec![show::explained(&fault)];
                (Ok(vec![(place, Parsed { refusals, ..Parsed::default() })]), None)
            }
        };
        let batches = batches.filter(|batch| !batch.as_ref().is_ok_and(Batch::is_empty));
        let mut calls = futures_util::stream::iter(batches).map(&parse).buffered(CALLS_AT_ONCE);
        let mut blanks = Vec::new();
        let mut done = 0;
        while let Some((answered, _turn)) = calls.next().await {
            for (place, parsed) in answered.context("the sync stopped, and nothing was removed")? {
                let file = &self.files[place];
                let wanted = &wanted[&place];
                progress.suspend(|| {
                    for why in parsed.refusals {
                        report.cannot_read(file.origin.clone(), &anyhow!(why));
                    }
                    if !report.is_silent {
                        show::notes(&parsed.remarks);
                    }
                });
                for mut document in parsed.documents {
                    file.claim(source, &mut document);
                    let fallback_id = std::mem::take(&mut document.fallback_id);
                    if wanted.contains(&fallback_id) {
                        document.id = fallback_id;
                    }
                    // An e-mail's attachments have no entries, and go with it.
                    if file.holds_several && !wanted.contains(&document.id) {
                        continue;
                    }
                    if document.text.trim().is_empty() {
                        blanks.push(document);
                    } else {
                        writer.add(document, report, &mut progress).await?;
                    }
                }
                done += 1;
                progress.set(done);
            }
        }
        writer.flush(report, &mut progress).await?;
        Ok(blanks)
    }
}

/// Gives a file's documents, and why any others cannot be read.
async fn readable(
    clients: &Clients,
    file: &Found,
    source: &str,
) -> Result<(Vec<Document>, Vec<anyhow::Error>)> {
    let mut parsed = match file.upload(source) {
        Ok(upload) => files::parse_one(clients, upload).await?,
        Err(fault) => return Ok((Vec::new(), vec![fault])),
    };
    for document in &mut parsed.documents {
        file.claim(source, document);
    }
    Ok((parsed.documents, parsed.refusals.into_iter().map(anyhow::Error::msg).collect()))
}

fn entry_of(Document { id, stamp, parser, origin, fallback_id, .. }: Document) -> SyncEntry {
    SyncEntry { id, stamp, parser, origin, fallback_id, empty: false }
}
