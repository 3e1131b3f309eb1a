//! The records as one JSON Lines file for each month.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::Timestamp;
use lectern_api::PAGE_SIZE;
use lectern_api::logic::Intent;
use lectern_api::reviewer::{GapRecord, ListGapRecordsRequest};
use serde_json::json;
use tempfile::TempPath;

use crate::session::Clients;
use crate::show::{self, count, out};

/// Writes the records from the month `since` on, and names each file that it wrote.
pub async fn run(clients: &Clients, folder: &Path, since: String) -> Result<()> {
    let mut request =
        ListGapRecordsRequest { kb: clients.name.clone(), since, page_size: PAGE_SIZE, ..Default::default() };
    let mut open: Option<Month> = None;
    loop {
        let page = clients.reviewer.clone().list_gap_records(request.clone()).await?.into_inner();
        for record in &page.records {
            let time = Timestamp::from_second(record.time.unwrap_or_default().seconds)?;
            let path = folder.join(time.strftime("%Y/%Y-%m.jsonl").to_string());
            if let Some(earlier) = open.take_if(|month| month.path != path) {
                earlier.finish(clients.json)?;
            }
            let month = open.take().map_or_else(|| Month::begin(path), Ok)?;
            open.insert(month).write(record)?;
        }
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            break;
        }
    }
    if open.is_none() {
        show::note("There are no records to write.");
    }
    open.map_or(Ok(()), |month| month.finish(clients.json))
}

/// One month's file, while it is written. It takes its name only once it is whole.
struct Month {
    path: PathBuf,
    unfinished: TempPath,
    file: BufWriter<File>,
    records: u64,
}

impl Month {
    fn begin(path: PathBuf) -> Result<Self> {
        let folder = path.parent().unwrap_or(&path);
        let made = fs::create_dir_all(folder)
            .and_then(|()| tempfile::Builder::new().make_in(folder, |path| File::create_new(path)));
        let (file, unfinished) =
            made.with_context(|| format!("cannot write in {}", folder.display()))?.into_parts();
        Ok(Self { path, unfinished, file: BufWriter::new(file), records: 0 })
    }

    /// Writes a record as one line of JSON, with its keys in alphabetical order.
    fn write(&mut self, record: &GapRecord) -> Result<()> {
        let line = json!({
            "boundary_clean": !record.tainted,
            "candidate_id": record.id,
            "intent": record.intent().word(),
            "review_state": "unreviewed",
            "source_turn_trace": record.trace,
            "token": record.token,
            "trigger": if record.intent() == Intent::Coinage { "coined_functor" } else { "unresolved_subject" },
        });
        self.records += 1;
        writeln!(self.file, "{line}").with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn finish(mut self, is_json: bool) -> Result<()> {
        let name = self.path.display().to_string();
        let written = self.file.flush().and_then(|()| Ok(self.unfinished.persist(&self.path)?));
        written.with_context(|| format!("cannot write {name}"))?;
        let said = if is_json {
            json!({"file": name, "records": self.records}).to_string()
        } else {
            format!("{}: {}", show::safe(&name), count(self.records, "record"))
        };
        Ok(out!("{said}")?)
    }
}
