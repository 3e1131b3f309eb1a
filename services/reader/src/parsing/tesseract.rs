//! Running the program Tesseract on a picture of a page.

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};

use lectern_formats::document::{Picture, ScanError, Scanner};

/// The variable that names Tesseract's languages, as in `eng+deu`.
pub const LANGUAGES: &str = "LECTERN_SCAN_LANGUAGES";

/// The scanner that reads a page by running `tesseract`.
#[derive(Default)]
pub struct Tesseract {
    is_installed: Option<bool>,
}

impl Scanner for Tesseract {
    fn is_installed(&mut self) -> bool {
        *self.is_installed.get_or_insert_with(|| Command::new("tesseract").arg("--version").output().is_ok())
    }

    fn words(&mut self, picture: &Picture) -> Result<String, ScanError> {
        let output = run(picture).map_err(|error| ScanError::Failed(error.to_string()))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(ScanError::Failed(said.lines().next().unwrap_or("it gave no reason").into()));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

fn run(picture: &Picture) -> io::Result<Output> {
    let languages = std::env::var(LANGUAGES).ok().filter(|named| !named.is_empty());
    let mut child = Command::new("tesseract")
        .args(["stdin", "stdout", "--dpi", "300", "-l", languages.as_deref().unwrap_or("eng"), "tsv"])
        // Its threads slow it down beside any other busy program.
        .env("OMP_THREAD_LIMIT", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    if let Some(mut input) = child.stdin.take() {
        // It reads all of the picture before it writes. If it ends first, its own message says why.
        let _ = write!(input, "P5\n{} {}\n255\n", picture.width, picture.height)
            .and_then(|()| input.write_all(&picture.pixels));
    }
    child.wait_with_output()
}
