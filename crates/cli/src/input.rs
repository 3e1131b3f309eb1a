//! Opening the files that commands are given.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use lectern_formats::document::Format;
use lectern_formats::lines::{Lines, LinesError};
use lectern_formats::rdf::{self, RdfFormat};
use lectern_formats::text::{self, Encoding, TextError, TextReader};
use lectern_logic::Value;
use lectern_logic::syntax::Position;

use crate::show;

const SETTING_BYTES: usize = 1024 * 1024;

/// A file that can be read more than once. Standard input and pipes are first copied to a temporary one.
pub struct Input {
    pub name: String,
    /// The file's full path, which is empty for a stream.
    pub path: String,
    file: File,
    encoding: OnceLock<&'static Encoding>,
}

impl Input {
    /// Opens a file, a pipe, or standard input if the path is `-`.
    pub async fn open(path: &Path) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
        let owned = path.to_owned();
        let open = move || if is_stdin { spool(io::stdin()) } else { open_path(&owned) };
        // It has a thread of its own, so that Ctrl-C is heard while a pipe is silent.
        let opened = tokio::task::spawn_blocking(open).await?;
        let (file, path) = opened.map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!("{name} does not exist; check the path"),
            ErrorKind::IsADirectory => {
                anyhow!("{name} is a folder; name the files in it, as in {}", path.join("*").display())
            }
            _ => anyhow!("cannot open {name}: {error}"),
        })?;
        let path = path.map(|path| path.display().to_string()).unwrap_or_default();
        Ok(Self { name, path, file, encoding: OnceLock::new() })
    }

    /// Gives its first bytes, up to `limit` of them.
    pub fn bytes(&self, limit: usize) -> io::Result<Vec<u8>> {
        self.pieces(limit)?.next().unwrap_or(Ok(Vec::new()))
    }

    /// Gives all of its bytes, `size` at a time.
    pub fn pieces(&self, size: usize) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>>> {
        let mut file = &self.file;
        file.rewind()?;
        Ok(std::iter::from_fn(move || {
            let mut piece = Vec::new();
            match file.take(size as u64).read_to_end(&mut piece) {
                Ok(0) => None,
                read => Some(read.map(|_| piece)),
            }
        }))
    }

    fn decoded(&self) -> Result<TextReader<&File>, TextError> {
        let encoding = self.encoding.get().copied().map_or_else(|| text::encoding_of(&self.file), Ok)?;
        Ok(TextReader::with_encoding(&self.file, self.encoding.get_or_init(|| encoding))?)
    }

    /// Gives a reader of its text, from the start.
    pub fn text(&self) -> Result<TextReader<&File>> {
        self.decoded().with_context(|| format!("cannot read {}", self.name))
    }

    /// Gives all of its text, unless that is more than `limit` bytes.
    pub fn whole_text(&self, limit: usize) -> Result<String> {
        let mut reader = self.text()?;
        let mut whole = String::new();
        while reader.fill(&mut whole).with_context(|| format!("cannot read {}", self.name))? {
            ensure!(whole.len() <= limit, "{} is over the limit of {limit} bytes; split it", self.name);
        }
        Ok(whole)
    }

    /// Gives its RDF syntax, or `None` if it is not RDF. This is the first look at the text, so it also says
    /// if the encoding is a guess.
    pub fn rdf_format(&self) -> Result<Option<RdfFormat>> {
        if matches!(Format::by_name(&self.name), Some(Format::Pdf | Format::Office | Format::Email)) {
            bail!("{0} is a document, and holds no lines; read it with `lectern read {0}`", self.name);
        }
        let unreadable = || format!("cannot read {}", self.name);
        let mut text = self.text()?;
        text.fill(&mut String::new()).with_context(unreadable)?;
        if let Some(remark) = text.guess() {
            show::note(&format!("{} {remark}", self.name));
        }
        let extension = Path::new(&self.name).extension().unwrap_or_default().to_string_lossy();
        rdf::syntax(&extension, || self.decoded()).with_context(unreadable)
    }

    /// Parses it as a file of lines, and gives each with its position.
    pub fn values(&self) -> Result<impl Iterator<Item = Result<(Position, Value)>>> {
        let mut values = Lines::new(self.text()?).peekable();
        if values.peek().is_none() {
            bail!("{} holds no lines; write them as [(person Ada) DefaultContext]", self.name);
        }
        Ok(values.map(|value| {
            value.map_err(|error| match error {
                LinesError::Syntax(error) => anyhow!("{}:{error}", self.name),
                LinesError::Text(error) => anyhow!("cannot read {}: {error}", self.name),
            })
        }))
    }

    /// Gives a position as `file:line:column`.
    pub fn place(&self, at: Position) -> String {
        format!("{}:{}:{}", self.name, at.line, at.column)
    }
}

/// Reads a small file of keys or settings, in UTF-8. It may be a pipe.
pub fn setting_text(path: &Path) -> Result<String> {
    let mut text = String::new();
    let read = File::open(path)?.take(SETTING_BYTES as u64 + 1).read_to_string(&mut text);
    let read = match read {
        Err(error) if error.kind() == ErrorKind::InvalidData => bail!("it is not UTF-8; save it so"),
        read => read?,
    };
    ensure!(read <= SETTING_BYTES, "it is over the limit of {SETTING_BYTES} bytes; name the right file");
    Ok(text.trim_start_matches('\u{FEFF}').into())
}

/// Lists the files directly in the folder that have one of the extensions and are not hidden, in order of
/// name.
pub fn files_in(folder: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
    });
    paths.retain(|path| !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"."));
    paths.sort();
    Ok(paths)
}

fn open_path(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
    let file = File::open(path)?;
    match file.metadata()?.file_type() {
        kind if kind.is_file() => Ok((file, path.canonicalize().ok())),
        kind if kind.is_dir() => Err(ErrorKind::IsADirectory.into()),
        _ => spool(file),
    }
}

fn spool(mut stream: impl io::Read) -> io::Result<(File, Option<PathBuf>)> {
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut stream, &mut copy)?;
    Ok((copy, None))
}
