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

#[derive(Default)]
pub struct Listing {
    pub files: Vec<Found>,
    /// Files of other kinds.
    pub skipped: Vec<String>,
    /// Links that lead out of the folder, and are not followed.
    pub links_out: Vec<String>,
    /// Each origin with why. A folder's ends in `/`.
    pub unreadable: Vec<(String, anyhow::Error)>,
}

/// Names that start with a dot, and the lock files that Word leaves beside an open document.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$")
}

pub fn list(folder: &Path, follows_links_out: bool) -> Result<Listing> {
    let name = folder.display();
    ensure!(folder.exists(), "{name} does not exist; check the path");
    ensure!(folder.is_dir(), "{name} is not a folder; give the folder that it is in, or use `lectern read`");
    let within = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
    let (mut listing, mut links_out) = (Listing::default(), Vec::new());
    let inside = folder.canonicalize().with_context(|| format!("cannot read {name}"))?;
    let is_taken = |entry: &DirEntry| {
        if entry.depth() == 0 || is_hidden(entry.path()) {
            return entry.depth() == 0;
        }
        let leads_out = || entry.path().canonicalize().is_ok_and(|target| !target.starts_with(&inside));
        let is_barred = !follows_links_out && entry.path_is_symlink() && leads_out();
        links_out.extend(is_barred.then(|| within(entry.path())));
        !is_barred
    };
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_taken) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                let cause = error
                    .io_error()
                    .map_or_else(|| "it is a symbolic link that loops".into(), ToString::to_string);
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
                listing.unreadable.push((
                    origin,
                    anyhow!("the name of {} is not UTF-8; rename it", entry.path().display()),
                ));
            }
            Some(format) if entry.file_type().is_file() => {
                listing.files.push(Found {
                    holds_several: format == Format::JsonLines,
                    origin,
                    path: entry.into_path(),
                });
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
    /// That of its document, unless it holds several.
    pub fn id(&self, source: &str) -> String {
        format!("{source}/{}", self.origin)
    }

    fn read_into(&self, bytes: &mut Vec<u8>) -> Result<()> {
        bytes.clear();
        let read =
            File::open(&self.path).and_then(|file| file.take(FILE_BYTES as u64 + 1).read_to_end(bytes));
        read.map(drop).with_context(|| format!("cannot read {}", self.path.display()))
    }

    pub fn upload(&self, source: &str) -> Result<Upload> {
        let mut bytes = Vec::new();
        tokio::task::block_in_place(|| self.read_into(&mut bytes))?;
        files::upload(self.path.display().to_string(), self.id(source), bytes, FileFormat::Unspecified)
    }

    /// Gives one of its documents its source, origin and stamp.
    pub fn claim(&self, source: &str, document: &mut Document) {
        if self.holds_several {
            document.stamp = stamp(
                &[&self.origin, &document.title, &document.text, &document.meta]
                    .map(|field| field.as_bytes()),
            );
        }
        (document.source, document.origin) = (source.into(), self.origin.clone());
    }
}

/// Each file's stamp, in order, on every core.
pub fn stamps(files: &[Found]) -> Vec<Result<String>> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let of_share = |share: &[Found]| {
        let mut bytes = Vec::new();
        Vec::from_iter(share.iter().map(|file| file.read_into(&mut bytes).map(|()| stamp(&[&bytes]))))
    };
    std::thread::scope(|scope| {
        let shares = Vec::from_iter(
            files
                .chunks(files.len().div_ceil(threads).max(1))
                .map(|share| scope.spawn(move || of_share(share))),
        );
        shares
            .into_iter()
            .flat_map(|share| share.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
