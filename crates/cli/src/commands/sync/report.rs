//! What a sync did, or would do.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use lectern_api::reader::{DocumentResult, SyncSourceResponse};
use serde::Serialize;

use crate::cli::Sync;
use crate::show::{self, bold, count, out, safe};

const NAMED: usize = 10;

/// What became of each document, in the shape that `--json` prints. Each list holds ids, but for the last
/// three, which hold paths within the folder.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    source: String,
    dry_run: bool,
    pub written: Vec<String>,
    /// The new id of each written document that has moved, by its earlier id.
    pub moved: BTreeMap<String, String>,
    unchanged: Vec<String>,
    removed: Vec<String>,
    /// The first of the other sources' documents.
    retained: Vec<String>,
    retained_count: u64,
    /// The documents that stay because what holds them could not be read.
    kept: Vec<String>,
    pub erased: Vec<String>,
    pub unreadable: BTreeSet<String>,
    pub skipped: Vec<String>,
    pub links_out: Vec<String>,
    /// Whether it prints no faults or remarks, as in a trial, after which the sync itself will say them.
    #[serde(skip)]
    pub is_silent: bool,
    /// A file of records is parsed twice, and its faults are told once.
    #[serde(skip)]
    told: BTreeSet<String>,
}

impl Report {
    /// Starts the report of a sync.
    pub fn new(sync: &Sync) -> Self {
        Self { source: sync.source.clone(), dry_run: sync.dry_run, ..Self::default() }
    }

    /// Starts the report of a trial, which only finds out which documents have moved.
    pub fn of_trial() -> Self {
        Self { is_silent: true, ..Self::default() }
    }

    /// Records a path that could not be read or stored, and prints why.
    pub fn cannot_read(&mut self, origin: String, why: &anyhow::Error) {
        if !self.is_silent && self.told.insert(format!("{why:#}")) {
            show::error(why);
        }
        self.unreadable.insert(origin);
    }

    /// Records what the reader did with a document that it was sent.
    pub fn put(&mut self, result: DocumentResult) {
        if !result.moved_from.is_empty() {
            self.moved.insert(result.moved_from, result.id.clone());
        }
        let list = match (result.written, result.erased) {
            (true, _) => &mut self.written,
            (_, true) => &mut self.erased,
            _ => &mut self.unchanged,
        };
        list.push(result.id);
    }

    /// Gives those of the ids whose documents have not turned up under a new one.
    pub fn not_moved(&self, ids: &[String]) -> Vec<String> {
        ids.iter().filter(|id| !self.moved.contains_key(*id)).cloned().collect()
    }

    /// Adds what the plan says of the documents that were not sent.
    pub fn complete(&mut self, plan: SyncSourceResponse) {
        self.removed = plan.removed;
        self.retained = plan.retained;
        self.retained_count = plan.retained_count;
        self.kept = self.not_moved(&plan.kept);
        self.unchanged.extend(plan.unchanged);
        self.erased.extend(plan.erased);
        for list in [&mut self.written, &mut self.unchanged, &mut self.erased] {
            list.sort();
        }
    }

    /// Prints the first few of each list, and the totals.
    pub fn print(&self, as_json: bool) -> Result<()> {
        if as_json {
            return Ok(out!("{}", serde_json::to_string_pretty(self)?)?);
        }
        let moved = Vec::from_iter(self.moved.iter().map(|(old, new)| format!("{old} to {new}")));
        let arrived = BTreeSet::from_iter(self.moved.values());
        let written = Vec::from_iter(self.written.iter().filter(|id| !arrived.contains(id)).cloned());
        let lists = [
            ("written", &written),
            ("moved", &moved),
            ("removed", &self.removed),
            ("kept", &self.kept),
            ("erased", &self.erased),
            ("skipped", &self.skipped),
            ("link", &self.links_out),
        ];
        for (name, list) in lists {
            list.iter().take(NAMED).try_for_each(|id| show::field(name, &safe(id)))?;
            if list.len() > NAMED {
                show::field(name, &format!("and {} more; --json lists all", list.len() - NAMED))?;
            }
        }
        out!(
            "{}: {} written, {}{} unchanged, {} removed, {} retained in other sources.",
            bold(&self.source),
            written.len(),
            if moved.is_empty() { String::new() } else { format!("{} moved, ", moved.len()) },
            self.unchanged.len(),
            self.removed.len(),
            self.retained_count
        )?;
        if !self.unreadable.is_empty() {
            let paths = count(self.unreadable.len(), "path");
            out!("{paths} could not be read or stored; what is stored of them stays as it was.")?;
        }
        if !self.erased.is_empty() {
            out!("A text that was erased is not stored again, under any name.")?;
        }
        if !self.skipped.is_empty() {
            out!("A file is skipped if its extension is not that of a document.")?;
        }
        if !self.links_out.is_empty() {
            out!(
                "A link that leads out of the folder is followed only with --follow-links; what is stored from it stays."
            )?;
        }
        if self.dry_run {
            out!("This was a dry run, and nothing was changed.")?;
        }
        Ok(())
    }
}
