//! A parser's process, from the inside.

use std::io::{self, BufRead, Read, Write};

use lectern_api::reader::FileFormat;
use lectern_formats::document::{self, Format, Picture, ScanError, Scanner};
use nix::sys::resource::{Resource, setrlimit};
use nix::unistd::alarm;

use super::process::{Answer, Header, MEMORY_BYTES, TIME};
use super::tesseract::Tesseract;

/// Limits this process's memory, and then parses each file that comes on standard input, until that ends.
pub fn serve() -> io::Result<()> {
    for (resource, limit) in [(Resource::RLIMIT_DATA, MEMORY_BYTES), (Resource::RLIMIT_CORE, 0)] {
        // A lower limit may be in force already.
        let _ = setrlimit(resource, limit, limit);
    }
    let mut input = io::stdin().lock();
    let mut line = String::new();
    let mut scanner = ReportingScanner::default();
    while input.read_line(&mut line)? > 0 {
        let Header { name, format, length } = serde_json::from_str(&std::mem::take(&mut line))?;
        let mut content = vec![0; length];
        input.read_exact(&mut content)?;
        set_alarm();
        let format = named_format(format).unwrap_or_else(|| Format::of(&content, &name));
        let answer: Answer =
            document::extract(&content, format, &mut scanner).map_err(|error| error.to_string());
        let mut written = serde_json::to_vec(&answer)?;
        written.push(b'\n');
        io::stdout().write_all(&written)?;
        alarm::cancel();
    }
    Ok(())
}

/// The parent ends a child that takes too long. This ends one whose parent was killed.
fn set_alarm() {
    alarm::set(TIME.as_secs() as u32 * 2);
}

fn named_format(format: i32) -> Option<Format> {
    Some(match FileFormat::try_from(format).ok()? {
        FileFormat::Unspecified => return None,
        FileFormat::Text => Format::Text,
        FileFormat::Markdown => Format::Markdown,
        FileFormat::Html => Format::Html,
        FileFormat::JsonLines => Format::JsonLines,
        FileFormat::Csv => Format::Csv,
        FileFormat::Tsv => Format::Tsv,
        FileFormat::Email => Format::Email,
    })
}

/// A scanner that tells the parent of each scanned page.
#[derive(Default)]
struct ReportingScanner(Tesseract);

impl Scanner for ReportingScanner {
    fn is_installed(&mut self) -> bool {
        self.0.is_installed()
    }

    fn words(&mut self, picture: &Picture) -> Result<String, ScanError> {
        set_alarm();
        io::stdout().write_all(b"\n").map_err(|error| ScanError::Failed(error.to_string()))?;
        self.0.words(picture)
    }
}
