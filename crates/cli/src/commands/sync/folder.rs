//! What a folder holds, found without parsing any file of one document.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use lectern_api::files::{FILE_BYTES, Upload};
use lectern_api::reader::{Document, FileFormat};
use lectern_formats::document::Format;
use lectern_reader::stamp;
use walkdir::{DirEntry, WalkDir};

use crate::commands::files;

/// A file that may hold documents.
pub struct Found {
    path: PathBuf,
    /// Its path within the folder.
    pub origin: String,
    pub holds_several: bool,
}

/// What was found in a folder, by its path within that folder.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<Found>,
    /// Files of other kinds.
    pub skipped: Vec<String>,
    /// Links that lead out of the folder, and are not followed.
    pub links_out: Vec<String>,
    /// Each path that could not be read, with why.
    pub unreadable: Vec<(String, anyhow::Error)>,
}

/// Walks a folder to any depth, passing over what is hidden.
pub fn list(folder: &Path, follows_links_out: bool) -> Result<Listing> {
    let name = folder.display();
    ensure!(folder.exists(), "{name} does not exist; check the path");
    ensure!(folder.is_dir(), "{name} is not a folder; give the folder that it is in, or use `lectern read`");
    let within = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
    let mut listing = Listing::default();
    let mut links_out = Vec::new();
    let inside = folder.canonicalize().with_context(|| format!("cannot read {name}"))?;
    let is_taken = |entry: &DirEntry| {
        if entry.depth() == 0 || is_hidden(entry.path()) {
            return entry.depth() == 0;
        }
        let leads_out = || entry.path().canonicalize().is_ok_and(|target| !target.starts_with(&inside));
        let is_barred = !follows_links_out && entry.path_is_symlink() && leads_out();
        if is_barred {
            links_out.push(within(entry.path()));
        }
        !is_barred
    };
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_taken) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                let cause =
                    error.io_error().map_or("it is a symbolic link that loops".into(), ToString::to_string);
                ensure!(path != folder, "cannot read {name}: {cause}");
                // A link whose target is away may have been to a file or to a folder.
                listing.unreadable.push((within(path), anyhow!("cannot read {}: {cause}", path.display())));
                continue;
            }
        };
        let origin = within(entry.path());
        match Format::by_name(&origin) {
            _ if entry.file_type().is_dir() => {}
            Some(_) if entry.path().strip_prefix(folder).is_ok_and(|path| path.to_str().is_none()) => {
                let why = anyhow!("the name of {} is not UTF-8; rename it", entry.path().display());
                listing.unreadable.push((origin, why));
            }
            Some(format) if entry.file_type().is_file() => {
                let holds_several = format == Format::JsonLines;
                listing.files.push(Found { holds_several, origin, path: entry.into_path() });
            }
            _ => listing.skipped.push(origin),
        }
    }
    listing.files.sort_unstable_by(|a, b| a.origin.cmp(&b.origin));
    listing.skipped.sort_unstable();
    links_out.sort_unstable();
    Ok(Listing { links_out, ..listing })
}

impl Found {
    /// Gives the id of its document, unless it holds several.
    pub fn id(&self, source: &str) -> String {
        format!("{source}/{}", self.origin)
    }

    fn read_into(&self, bytes: &mut Vec<u8>) -> Result<()> {
        bytes.clear();
        let read =
            File::open(&self.path).and_then(|file| file.take(FILE_BYTES as u64 + 1).read_to_end(bytes));
        read.map(drop).with_context(|| format!("cannot read {}", self.path.display()))
    }

    /// Reads it, to be sent for parsing.
    pub fn upload(&self, source: &str) -> Result<Upload> {
        let mut bytes = Vec::new();
        tokio::task::block_in_place(|| self.read_into(&mut bytes))?;
        files::upload(self.path.display().to_string(), self.id(source), bytes, FileFormat::Unspecified)
    }

    /// Gives one of its documents its source, origin and stamp.
    pub fn claim(&self, source: &str, document: &mut Document) {
        if self.holds_several {
            let fields = [&self.origin, &document.title, &document.text, &document.meta];
            document.stamp = stamp(&fields.map(|field| field.as_bytes()));
        }
        document.source = source.into();
        document.origin.clone_from(&self.origin);
    }
}

/// Hashes the files on every core, and gives their stamps in order.
pub fn stamps(files: &[Found]) -> Vec<Result<String>> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let of_share = |share: &[Found]| {
        let mut bytes = Vec::new();
        Vec::from_iter(share.iter().map(|file| file.read_into(&mut bytes).map(|()| stamp(&[&bytes]))))
    };
    std::thread::scope(|scope| {
        let shares = files.chunks(files.len().div_ceil(threads).max(1));
        let running = Vec::from_iter(shares.map(|share| scope.spawn(move || of_share(share))));
        let ended = running.into_iter().map(|thread| thread.join());
        ended.flat_map(|stamps| stamps.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}

/// Says whether the name starts with a dot, or is that of a lock file which Word leaves beside an open
/// document.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$")
}
