//! Sending files to the reader to be parsed.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use lectern_api::files::{self, FILE_BYTES, FILES_AT_ONCE, Parsed, Upload};
use lectern_api::reader::{File, FileFormat};

use crate::input::Input;
use crate::session::Clients;
use crate::show;

/// Files go in one call up to this size, so that little waits in memory.
const BATCH_BYTES: usize = 8 * 1024 * 1024;
const SILENCE: Duration = Duration::from_secs(10);

pub fn upload(name: String, id: String, content: Vec<u8>, format: FileFormat) -> Result<Upload> {
    ensure!(
        content.len() <= FILE_BYTES,
        "cannot read {name}: it is over the limit of {FILE_BYTES} bytes for one file; split it"
    );
    Ok(Upload { file: File { name, format: format.into() }, id, content })
}

/// A file is known by its full path, and a stream by its content.
pub async fn opened(file: &Path, format: FileFormat) -> Result<Upload> {
    let input = Input::open(file).await?;
    let id = input.path.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
    upload(input.name.clone(), id, input.bytes(FILE_BYTES + 1)?, format)
}

/// The files of one call, each with something of the caller's.
pub struct Batch<T> {
    uploads: Vec<Upload>,
    tags: Vec<T>,
    bytes: usize,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { uploads: Vec::new(), tags: Vec::new(), bytes: 0 }
    }
}

impl<T> Batch<T> {
    pub fn is_empty(&self) -> bool {
        self.uploads.is_empty()
    }

    /// Such a call may take all the room that the service gives one caller.
    pub fn is_large(&self) -> bool {
        self.bytes > BATCH_BYTES
    }

    /// Gives back the files so far if this one does not fit beside them.
    pub fn add(&mut self, upload: Upload, tag: T) -> Self {
        let is_full = self.uploads.len() == FILES_AT_ONCE || self.bytes + upload.content.len() > BATCH_BYTES;
        let full = if is_full { std::mem::take(self) } else { Self::default() };
        self.bytes += upload.content.len();
        self.uploads.push(upload);
        self.tags.push(tag);
        full
    }

    pub async fn parse(self, clients: &Clients) -> Result<Vec<(T, Parsed)>> {
        let Some(first) = self.uploads.first().map(|upload| upload.file.name.clone()) else {
            return Ok(Vec::new());
        };
        let mut parsing = std::pin::pin!(files::parse(clients.reader.clone(), &clients.name, self.uploads));
        let parsed = match tokio::time::timeout(SILENCE, &mut parsing).await {
            Ok(parsed) => parsed,
            Err(_) => {
                let others = if self.tags.len() > 1 { " and the files after it" } else { "" };
                show::note(&format!(
                    "Waiting for a reader worker to parse {first}{others}. A scan takes some seconds a page."
                ));
                parsing.await
            }
        };
        Ok(self.tags.into_iter().zip(parsed?).collect())
    }
}

pub async fn parse_one(clients: &Clients, upload: Upload) -> Result<Parsed> {
    let batch = Batch { bytes: 0, uploads: vec![upload], tags: vec![()] };
    Ok(batch.parse(clients).await?.pop().map(|((), parsed)| parsed).unwrap_or_default())
}
