//! What a sync did, or would do.

use anyhow::Result;
use console::style;
use lectern_api::reader::{DocumentResult, SyncSourceResponse};
use serde::Serialize;

use crate::cli::Sync;
use crate::show::{self, count, out, safe};

const NAMED: usize = 10;

/// Each list holds ids, but for the last two, which hold paths within the folder.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    source: String,
    dry_run: bool,
    pub written: Vec<String>,
    unchanged: Vec<String>,
    removed: Vec<String>,
    /// The first of the other sources' documents.
    retained: Vec<String>,
    retained_count: u64,
    /// They stay, since what holds them could not be read.
    kept: Vec<String>,
    pub erased: Vec<String>,
    pub unreadable: Vec<String>,
    pub skipped: Vec<String>,
}

impl Report {
    pub fn new(sync: &Sync) -> Self {
        Self { source: sync.source.clone(), dry_run: sync.dry_run, ..Self::default() }
    }

    pub fn cannot_read(&mut self, origin: String, why: &anyhow::Error) {
        show::error(why);
        self.unreadable.push(origin);
    }

    pub fn put(&mut self, result: DocumentResult) {
        let list = match (result.written, result.erased) {
            (true, _) => &mut self.written,
            (_, true) => &mut self.erased,
            _ => &mut self.unchanged,
        };
        list.push(result.id);
    }

    pub fn complete(&mut self, plan: SyncSourceResponse) {
        (self.removed, self.retained, self.retained_count, self.kept) =
            (plan.removed, plan.retained, plan.retained_count, plan.kept);
        self.unchanged.extend(plan.unchanged);
        self.erased.extend(plan.erased);
        for list in [&mut self.written, &mut self.unchanged, &mut self.erased, &mut self.unreadable] {
            list.sort();
        }
    }

    pub fn print(&self, as_json: bool) -> Result<()> {
        if as_json {
            return Ok(out!("{}", serde_json::to_string_pretty(self)?)?);
        }
        let lists = [
            ("written", &self.written),
            ("removed", &self.removed),
            ("kept", &self.kept),
            ("erased", &self.erased),
            ("skipped", &self.skipped),
        ];
        for (name, list) in lists {
            list.iter().take(NAMED).try_for_each(|id| show::field(name, &safe(id)))?;
            if list.len() > NAMED {
                show::field(name, &format!("and {} more; --json lists all", list.len() - NAMED))?;
            }
        }
        out!(
            "{}: {} written, {} unchanged, {} removed, {} retained in other sources.",
            style(safe(&self.source)).bold(),
            self.written.len(),
            self.unchanged.len(),
            self.removed.len(),
            self.retained_count
        )?;
        let remarks = [
            (!self.unreadable.is_empty()).then(|| {
                format!(
                    "{} could not be read; what is stored of them stays as it was.",
                    count(self.unreadable.len(), "path")
                )
            }),
            (!self.erased.is_empty())
                .then(|| "A document that was erased is not stored again unless it changes.".into()),
            (!self.skipped.is_empty())
                .then(|| "A file is skipped if its extension is not that of a document.".into()),
            self.dry_run.then(|| "This was a dry run, and nothing was changed.".into()),
        ];
        Ok(remarks.into_iter().flatten().try_for_each(|remark: String| out!("{remark}"))?)
    }
}
