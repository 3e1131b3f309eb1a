//! Sending files to the reader to be parsed.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use lectern_api::files::{self, FILE_BYTES, FILES_AT_ONCE, Parsed, Upload};
use lectern_api::reader::{File, FileFormat};

use crate::input::Input;
use crate::session::Clients;
use crate::show::progress::note_if_slow;

/// Files go in one call up to this size, so that little waits in memory.
const BATCH_BYTES: usize = 8 * 1024 * 1024;
const SILENCE: Duration = Duration::from_secs(10);

/// Makes an upload of a file's content, unless that is too large.
pub fn upload(name: String, id: String, content: Vec<u8>, format: FileFormat) -> Result<Upload> {
    ensure!(
        content.len() <= FILE_BYTES,
        "cannot read {name}: it is over the limit of {FILE_BYTES} bytes for one file; split it"
    );
    Ok(Upload { file: File { name, format: format.into() }, id, content })
}

/// Reads a file into an upload. A file is known by its full path, and a stream by its content.
pub async fn opened(file: &Path, format: FileFormat) -> Result<Upload> {
    let input = Input::open(file).await?;
    upload(input.name.clone(), input.path.clone(), input.bytes(FILE_BYTES + 1)?, format)
}

/// The files of one call, each with something of the caller's.
#[derive(Default)]
pub struct Batch<T> {
    uploads: Vec<Upload>,
    tags: Vec<T>,
    bytes: usize,
}

impl<T: Default> Batch<T> {
    /// Says whether it has no file yet.
    pub fn is_empty(&self) -> bool {
        self.uploads.is_empty()
    }

    /// Says whether it is over the usual size. Such a call may take all the room that the service gives one
    /// caller.
    pub fn is_large(&self) -> bool {
        self.bytes > BATCH_BYTES
    }

    /// Adds a file. If that does not fit beside the files so far, it gives those back, and otherwise an empty
    /// batch.
    pub fn add(&mut self, upload: Upload, tag: T) -> Self {
        let is_full = self.uploads.len() == FILES_AT_ONCE || self.bytes + upload.content.len() > BATCH_BYTES;
        let full = if is_full { std::mem::take(self) } else { Self::default() };
        self.bytes += upload.content.len();
        self.uploads.push(upload);
        self.tags.push(tag);
        full
    }

    /// Has the reader parse the files, and gives what each held beside its tag.
    pub async fn parse(self, clients: &Clients) -> Result<Vec<(T, Parsed)>> {
        let Some(first) = self.uploads.first().map(|upload| &upload.file.name) else { return Ok(Vec::new()) };
        let others = if self.tags.len() > 1 { " and the files after it" } else { "" };
        let remark = format!(
            "Waiting for a reader worker to parse {first}{others}. A scan takes some seconds a page."
        );
        let parsing = files::parse(clients.reader.clone(), &clients.name, self.uploads);
        let parsed = note_if_slow(SILENCE, &remark, parsing).await?;
        Ok(self.tags.into_iter().zip(parsed).collect())
    }
}

/// Has the reader parse one file.
pub async fn parse_one(clients: &Clients, upload: Upload) -> Result<Parsed> {
    let batch = Batch { bytes: 0, uploads: vec![upload], tags: vec![()] };
    Ok(batch.parse(clients).await?.pop().map(|((), parsed)| parsed).unwrap_or_default())
}
