//! Finding Postgres's programs.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::Home;
use crate::child::path_folders;

const OLDEST: u32 = 14;

/// Finds the folder of programs that can open data of the major version `needed`, or make new data.
pub fn find(home: &Home, needed: Option<u32>) -> Result<PathBuf> {
    let suits = |version: u32| needed.map_or(version >= OLDEST, |needed| version == needed);
    let found = candidates(home).filter_map(|folder| inspect(&folder)).find(|(_, version)| suits(*version));
    match (found, needed) {
        (Some((folder, _)), _) => Ok(folder),
        (None, Some(needed)) => bail!(
            "its data was made by Postgres {needed}, which was not found; install that version, or set LECTERN_POSTGRES_BIN to its bin folder"
        ),
        (None, None) => bail!(
            "no Postgres {OLDEST} or later was found; run `lectern setup`, set LECTERN_POSTGRES_BIN to the folder that holds initdb, \
             or name a server with LECTERN_DATABASE_URL"
        ),
    }
}

/// Gives the folder of programs that the user has named. No other is then looked at.
pub fn named() -> Option<PathBuf> {
    std::env::var_os("LECTERN_POSTGRES_BIN").filter(|named| !named.is_empty()).map(PathBuf::from)
}

fn candidates(home: &Home) -> Box<dyn Iterator<Item = PathBuf>> {
    if let Some(named) = named() {
        return Box::new(std::iter::once(named));
    }
    let packaged = [
        ("/usr/lib/postgresql", ""),
        ("/usr", "pgsql-"),
        ("/opt/homebrew/opt", "postgresql"),
        ("/usr/local/opt", "postgresql"),
        ("/home/linuxbrew/.linuxbrew/opt", "postgresql"),
    ];
    let configured =
        std::iter::once_with(|| output(Path::new("pg_config"), "--bindir")).flatten().map(PathBuf::from);
    let packaged = packaged.into_iter().flat_map(|(parent, prefix)| versioned(parent, prefix));
    let own = std::iter::once(home.path().join("tools/postgres/bin"));
    Box::new(own.chain(path_folders()).chain(configured).chain(packaged))
}

/// Gives the `bin` of each folder in `parent` whose name starts so, newest first.
fn versioned(parent: &'static str, prefix: &'static str) -> Vec<PathBuf> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
        .map(|entry| entry.path().join("bin"))
        .collect();
    folders.sort_by(|a, b| b.cmp(a));
    folders
}

/// Gives the real folder of the programs and their major version. Links are resolved because another user may run them.
fn inspect(folder: &Path) -> Option<(PathBuf, u32)> {
    let postgres = folder.join("postgres").canonicalize().ok()?;
    let folder = postgres.parent().filter(|folder| folder.join("initdb").is_file())?;
    // Postgres refuses to run as root, so root runs it as a user who must be able to reach it.
    let is_open = |outer: &Path| outer.metadata().is_ok_and(|about| about.mode() & 1 == 1);
    if nix::unistd::Uid::effective().is_root() && !folder.ancestors().all(is_open) {
        return None;
    }
    let version = output(&postgres, "--version")?;
    let major = version.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())?;
    Some((folder.into(), major))
}

fn output(program: &Path, argument: &str) -> Option<String> {
    let output = Command::new(program).arg(argument).output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
