//! A parser's process, as its parent sees it.
//!
//! The parent writes a line of JSON with the file's name, format and length, and then the file. The child answers with
//! one line of JSON. Before that it writes an empty line for each scanned page, which earns it more time.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use lectern_formats::document::Extracted;
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};

/// A parser has this long for a file, and as long again after each scanned page.
pub const TIME: Duration = Duration::from_secs(120);
/// No file is given more time than this, however many scanned pages it has.
const LONGEST_SCAN: Duration = Duration::from_secs(2 * 3600);
/// A parser's process may take this much memory.
pub const MEMORY_BYTES: u64 = 2 * 1024 * 1024 * 1024;
const ANSWER_BYTES: u64 = 256 * 1024 * 1024;
/// The child gets no other variables, so that it holds no key and no database's address.
const VARIABLES: [&str; 3] = ["PATH", "TESSDATA_PREFIX", super::tesseract::LANGUAGES];

/// What the parent says of a file before it sends the content.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub name: String,
    pub format: i32,
    pub length: usize,
}

/// What the child makes of a file, or else why it cannot read it.
pub type Answer = Result<Extracted, String>;

/// A child process that parses one file after another. Another is started when it has died.
pub struct Parser {
    program: PathBuf,
    running: Option<Running>,
}

struct Running {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

enum Failure {
    Overdue,
    Crashed,
    TooMuch,
}

impl Parser {
    /// Makes a parser whose process starts with the first file. `program` is the `lectern` binary.
    pub fn new(program: PathBuf) -> Self {
        Self { program, running: None }
    }

    /// Parses a file, and gives an `Answer` in JSON. It fails only if no process can be started.
    pub async fn parse(&mut self, name: &str, format: i32, content: &[u8]) -> std::io::Result<Vec<u8>> {
        let header =
            serde_json::to_string(&Header { name: name.into(), format, length: content.len() })? + "\n";
        let cause = loop {
            let is_fresh = self.running.is_none();
            let mut running = self.running.take().map_or_else(|| self.start(), Ok)?;
            match running.exchange(&header, content).await {
                Ok(answer) => {
                    self.running = Some(running);
                    return Ok(answer);
                }
                // The memory may have gone to the files before it.
                Err(Failure::Crashed) if !is_fresh => {}
                Err(Failure::Crashed) => {
                    break format!(
                        "its parser crashed, or needed more than {MEMORY_BYTES} bytes of memory; save it again, or as text"
                    );
                }
                Err(Failure::Overdue) => {
                    break format!(
                        "its parser took more than {} seconds, or two hours for a scan; split it, or save it as text",
                        TIME.as_secs()
                    );
                }
                Err(Failure::TooMuch) => {
                    break format!("its text and blocks come to more than {ANSWER_BYTES} bytes; split it");
                }
            }
        };
        Ok(refusal(cause))
    }

    fn start(&self) -> std::io::Result<Running> {
        let mut child = Command::new(&self.program)
            .arg("extract")
            .env_clear()
            .envs(VARIABLES.iter().filter_map(|name| Some((name, std::env::var_os(name)?))))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0)
            .kill_on_drop(true)
            .spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or(std::io::ErrorKind::BrokenPipe)?;
        Ok(Running { child, input, output: BufReader::new(output) })
    }
}

/// Gives the JSON of an [`Answer`] that refuses a file.
pub fn refusal(cause: String) -> Vec<u8> {
    serde_json::to_vec(&Answer::Err(cause)).unwrap_or_default()
}

/// Tesseract is in the parser's group, and ends with it.
impl Drop for Running {
    fn drop(&mut self) {
        if let Some(id) = self.child.id() {
            let _has_ended_already = killpg(Pid::from_raw(id as i32), Signal::SIGKILL);
        }
    }
}

impl Running {
    async fn exchange(&mut self, header: &str, content: &[u8]) -> Result<Vec<u8>, Failure> {
        let sending = async {
            self.input.write_all(header.as_bytes()).await?;
            self.input.write_all(content).await
        };
        in_time(sending).await?;
        let began = std::time::Instant::now();
        loop {
            let mut line = Vec::new();
            let mut limited = (&mut self.output).take(ANSWER_BYTES);
            in_time(limited.read_until(b'\n', &mut line)).await?;
            match line[..] {
                [b'\n'] if began.elapsed() > LONGEST_SCAN => return Err(Failure::Overdue),
                [b'\n'] => {}
                [.., b'\n'] => return Ok(line),
                _ if line.len() as u64 == ANSWER_BYTES => return Err(Failure::TooMuch),
                _ => return Err(Failure::Crashed),
            }
        }
    }
}

/// Gives the child a limited time for one step. If its pipe fails, it has crashed.
async fn in_time<T>(step: impl Future<Output = std::io::Result<T>>) -> Result<T, Failure> {
    tokio::time::timeout(TIME, step).await.map_err(|_| Failure::Overdue)?.map_err(|_| Failure::Crashed)
}
