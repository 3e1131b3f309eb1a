//! Any syntax of RDF to N-Quads, in a child process, since deep nesting can overflow a parser's stack.

use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::os::fd::AsFd;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use lectern_api::kb::ImportRdfRequest;
use lectern_formats::rdf::{self, RdfError, RdfFormat, Source};
use lectern_formats::text::{self, TextError, TextReader};
use lectern_runtime::{Error, Result};
use rustix::process::{Resource, Rlimit, setrlimit};
use tokio::process::Command;

use super::unreadable;

const TIME: Duration = Duration::from_secs(1800);
const MEMORY_BYTES: u64 = 512 * 1024 * 1024;
const OUTPUT_BYTES: u64 = 3 * 1024 * 1024 * 1024;
/// The status of a child that has written why its file cannot be read.
pub const REFUSED: u8 = 3;

/// Gives a temporary file of N-Quads. `program` is the `lectern` binary.
pub async fn flattened(program: &Path, request: &ImportRdfRequest, mut file: File) -> Result<File> {
    let name = &request.name;
    // A file that comes without a path is taken for a stream, as from standard input.
    let path = if request.path.is_empty() { "/stdin" } else { &request.path };
    let running = async {
        file.rewind()?;
        let quads = tempfile::tempfile()?;
        let mut command = Command::new(program);
        command.args(["flatten-rdf", "--", name, path]).env_clear().kill_on_drop(true);
        let child = command.stdin(file).stdout(quads.try_clone()?).stderr(Stdio::piped()).spawn()?;
        io::Result::Ok((child.wait_with_output().await?, quads))
    };
    let (ended, quads) = tokio::time::timeout(TIME, running)
        .await
        .map_err(|_| unreadable(name, "its parser took more than half an hour; split it"))?
        .map_err(Error::internal)?;
    match ended.status.code() {
        Some(0) => Ok(quads),
        Some(code) if code == i32::from(REFUSED) => {
            Err(unreadable(name, String::from_utf8_lossy(&ended.stderr).trim()))
        }
        _ => Err(unreadable(
            name,
            "it is nested too deeply, or is too large to parse; save it as Turtle, or split it",
        )),
    }
}

/// Does all that the child process does: it limits itself, and writes the file on its standard input as
/// N-Quads.
pub fn flatten_standard_input(name: &str, path: &str) -> Result<(), RdfError> {
    for (resource, limit) in
        [(Resource::Data, MEMORY_BYTES), (Resource::Fsize, OUTPUT_BYTES), (Resource::Core, 0)]
    {
        let _a_lower_limit_may_hold =
            setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) });
    }
    let file = File::from(io::stdin().as_fd().try_clone_to_owned().map_err(TextError::Io)?);
    let encoding = text::encoding_of(&file).map_err(TextError::Io)?;
    let open = || TextReader::with_encoding(&file, encoding).map_err(TextError::Io);
    let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
    let format = rdf::syntax(&extension, open)?.unwrap_or(RdfFormat::TriG);
    let source = Source { format, path: Path::new("/").join(path).display().to_string() };
    source.flatten(open()?, BufWriter::new(io::stdout().lock()))
}
