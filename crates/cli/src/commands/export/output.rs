//! Where an export goes. A file appears only once it is whole.

use std::fs::{File, Permissions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::show::safe;

/// The destination of an export.
pub enum Output {
    File(BufWriter<NamedTempFile>, PathBuf),
    /// Standard output, a pipe or a device.
    Stream(BufWriter<Box<dyn Write>>),
    /// A terminal, which is sent only whole lines, made safe. It holds the start of the next one.
    Terminal(Vec<u8>),
}

impl Output {
    /// Opens a path, or standard output if that is `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            if io::stdout().is_terminal() {
                return Ok(Self::Terminal(Vec::new()));
            }
            return Ok(Self::Stream(BufWriter::new(Box::new(io::stdout()))));
        }
        ensure!(!path.is_dir(), "{} is a folder; name a file in it", path.display());
        let unwritable =
            || format!("cannot write {}; check that its folder exists and is yours", path.display());
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Ok(Self::Stream(BufWriter::new(Box::new(File::create(path).with_context(unwritable)?))));
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let permissions = existing.map_or(Permissions::from_mode(0o666), |existing| existing.permissions());
        let beside =
            tempfile::Builder::new().permissions(permissions).tempfile_in(path.parent().unwrap_or(&path));
        let beside = beside.map_err(|error| io::Error::from(error.kind())).with_context(unwritable)?;
        Ok(Self::File(BufWriter::new(beside), path))
    }

    /// Says whether the export is shown on a terminal.
    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// Writes what is left, and gives a file its name.
    pub fn commit(mut self) -> io::Result<()> {
        match self {
            Self::File(writer, path) => {
                let file = writer.into_inner()?;
                file.as_file().sync_all()?;
                Ok(file.persist(path).map(drop)?)
            }
            Self::Terminal(ref rest) if !rest.is_empty() => self.write_all(b"\n"),
            _ => self.flush(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::File(writer, _) => writer.write(bytes),
            Self::Stream(writer) => writer.write(bytes),
            Self::Terminal(pending) => {
                pending.extend(bytes);
                if let Some(end) = bytes.iter().rposition(|byte| *byte == b'\n') {
                    let whole: Vec<_> = pending.drain(..pending.len() - (bytes.len() - end - 1)).collect();
                    for line in String::from_utf8_lossy(&whole).lines() {
                        writeln!(io::stdout(), "{}", Vec::from_iter(line.split('\t').map(safe)).join("\t"))?;
                    }
                }
                Ok(bytes.len())
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::File(writer, _) => writer.flush(),
            Self::Stream(writer) => writer.flush(),
            Self::Terminal(_) => Ok(()),
        }
    }
}
