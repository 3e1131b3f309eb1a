//! The documents that a folder has, and writing those that are stale.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Result, ensure};
use futures_util::StreamExt;
use lectern_api::reader::{Document, SyncEntry, SyncSourceRequest, SyncSourceResponse};
use lectern_formats::document::PARSER_VERSION;
use lectern_runtime::validate;
use lectern_text::sketch::Sketch;

use super::folder::{self, Found};
use super::report::Report;
use super::writer::Writer;
use crate::cli::Sync;
use crate::commands::request_id;
use crate::session::Clients;
use crate::show;
use crate::show::progress::Progress;

/// Each is a process that may take 2 GiB.
const PARSERS: usize = 2;

#[derive(Default)]
pub struct Inventory {
    files: Vec<Found>,
    entries: Vec<SyncEntry>,
    /// For each entry, the place of its file.
    holders: Vec<usize>,
}

/// A file's documents, why any others cannot be read, and the remarks on it.
async fn readable(file: &Found, source: &str) -> (Vec<Document>, Vec<anyhow::Error>, Vec<String>) {
    let (contents, mut faults) = match file.contents(source).await {
        Ok(contents) => (contents, Vec::new()),
        Err(fault) => (Default::default(), vec![fault]),
    };
    let documents = contents
        .documents
        .into_iter()
        .filter_map(|document| document.map_err(|fault| faults.push(fault)).ok());
    (documents.collect(), faults, contents.remarks)
}

impl Inventory {
    pub async fn take(sync: &Sync, report: &mut Report) -> Result<Self> {
        let listing = tokio::task::block_in_place(|| folder::list(&sync.folder, sync.follow_links))?;
        (report.skipped, report.links_out) = (listing.skipped, listing.links_out);
        listing.unreadable.into_iter().for_each(|(origin, why)| report.cannot_read(origin, &why));
        let mut found = Self { files: listing.files, ..Self::default() };
        for (place, stamp) in
            tokio::task::block_in_place(|| folder::stamps(&found.files)).into_iter().enumerate()
        {
            let file = &found.files[place];
            let (entries, mut faults) = match stamp {
                Err(fault) => (Vec::new(), vec![fault]),
                Ok(_) if file.holds_several => {
                    let (documents, faults, _) = readable(file, &sync.source).await;
                    let entry = |Document { id, stamp, parser, origin, fallback_id, .. }| SyncEntry {
                        id,
                        stamp,
                        parser,
                        origin,
                        fallback_id,
                        empty: false,
                    };
                    (documents.into_iter().map(entry).collect(), faults)
                }
                Ok(stamp) => (
                    vec![SyncEntry {
                        id: file.id(&sync.source),
                        stamp,
                        parser: PARSER_VERSION.into(),
                        ..Default::default()
                    }],
                    Vec::new(),
                ),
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
                    Err(fault) => faults.push(anyhow::anyhow!("cannot store {}: {fault}", file.origin)),
                }
            }
            faults.iter().for_each(|why| report.cannot_read(file.origin.clone(), why));
        }
        ensure!(
            sync.allow_empty
                || !found.entries.is_empty()
                || !report.unreadable.is_empty()
                || !report.links_out.is_empty(),
            "{} holds no text, Markdown, HTML, PDF, DOCX, CSV, TSV or JSON Lines documents; check the path, or pass --allow-empty to remove all of the source's",
            sync.folder.display()
        );
        Ok(found)
    }

    pub fn request(&self, clients: &Clients, sync: &Sync, report: &Report) -> SyncSourceRequest {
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
            keep_all: self
                .files
                .iter()
                .any(|file| file.holds_several && report.unreadable.contains(&file.origin)),
        }
    }

    /// From now on each entry goes by the id that the plan gave it.
    pub fn settle_ids(&mut self, plan: &SyncSourceResponse) {
        for place in &plan.fallen_back {
            let entry = &mut self.entries[*place as usize];
            entry.id.clone_from(&entry.fallback_id);
        }
        self.entries.iter_mut().for_each(|entry| entry.fallback_id.clear());
    }

    /// Whether the files of these two entries have much the same text.
    pub async fn are_alike(&self, source: &str, ids: [&str; 2]) -> bool {
        let mut sketches = Vec::new();
        for (_, place) in
            self.entries.iter().zip(&self.holders).filter(|(entry, _)| ids.contains(&&*entry.id))
        {
            let (documents, ..) = readable(&self.files[*place], source).await;
            sketches.extend(documents.first().map(|document| Sketch::of(&document.text)));
        }
        matches!(&sketches[..], [first, second] if first.likeness(second).is_some())
    }

    pub fn mark_empty(&mut self, blanks: &[Document]) {
        let ids = HashSet::<&str>::from_iter(blanks.iter().map(|blank| blank.id.as_str()));
        self.entries.iter_mut().for_each(|entry| entry.empty |= ids.contains(entry.id.as_str()));
    }

    /// Writes these documents, but for those with no text, which it gives back.
    pub async fn write(
        &self,
        ids: &[&String],
        writer: &mut Writer<'_>,
        report: &mut Report,
    ) -> Result<Vec<Document>> {
        let (ids, mut wanted) =
            (HashSet::<&String>::from_iter(ids.iter().copied()), HashMap::<_, HashSet<_>>::new());
        for (entry, place) in
            self.entries.iter().zip(&self.holders).filter(|(entry, _)| ids.contains(&entry.id))
        {
            wanted.entry(*place).or_default().insert(&entry.id);
        }
        let (mut progress, source) = (Progress::new("Syncing", wanted.len() as u64, "files"), writer.source);
        let parse = async |place: usize| (place, readable(&self.files[place], source).await);
        let places = BTreeSet::from_iter(wanted.keys().copied());
        let (mut parsed, mut blanks) =
            (futures_util::stream::iter(places).map(&parse).buffered(PARSERS).enumerate(), Vec::new());
        while let Some((done, (place, (documents, faults, remarks)))) = parsed.next().await {
            let (file, wanted) = (&self.files[place], &wanted[&place]);
            progress.suspend(|| {
                faults.iter().for_each(|why| report.cannot_read(file.origin.clone(), why));
                remarks.iter().filter(|_| !report.is_silent).for_each(|remark| show::note(remark));
            });
            for mut document in documents {
                let fallback_id = std::mem::take(&mut document.fallback_id);
                if wanted.contains(&fallback_id) {
                    document.id = fallback_id;
                }
                match (wanted.contains(&document.id), document.text.trim().is_empty()) {
                    (false, _) => {}
                    (true, true) => blanks.push(document),
                    (true, false) => writer.add(document, report, &mut progress).await?,
                }
            }
            progress.set(done as u64 + 1);
        }
        writer.flush(report, &mut progress).await?;
        Ok(blanks)
    }
}
