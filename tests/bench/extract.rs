//! Parsing through the reader service: PDFs over `pdftotext`, and 100 small files over one process that parses them all.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use lectern_api::files::{self, Upload};
use lectern_api::reader::File;
use lectern_reader::Parser;
use lectern_testkit::Stack;
use tokio::process::Command;

use crate::LECTERN;
use crate::figures::{compare, milliseconds, timed};
use crate::scale::round_count;

const ROUNDS: usize = 15;
const SMALL_FILES: usize = 100;

fn files_in(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let all = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let has_extension =
        |path: &PathBuf| path.extension().is_some_and(|own| extensions.iter().any(|one| own == *one));
    // `pdftotext` does not read a scan.
    let mut paths = Vec::from_iter(all.filter(has_extension).filter(|path| !path.ends_with("scan.pdf")));
    paths.sort();
    assert!(!paths.is_empty(), "there are no such files in {}", folder.display());
    paths
}

fn upload(path: &PathBuf) -> Upload {
    let file = File { name: path.display().to_string(), ..File::default() };
    Upload { file, id: String::new(), content: std::fs::read(path).unwrap() }
}

async fn through_the_service(stack: &Stack, paths: &[PathBuf]) {
    let all = files::parse(stack.reader(), "default", paths.iter().map(upload).collect()).await.unwrap();
    assert!(all.iter().all(|parsed| !parsed.documents.is_empty()), "a file was refused");
}

async fn by_pdftotext(paths: &[PathBuf]) {
    for path in paths {
        let status =
            Command::new("pdftotext").arg(path).arg("-").stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.await.expect("pdftotext").success());
    }
}

async fn in_one_process(paths: &[PathBuf]) {
    let mut parser = Parser::new(LECTERN.into());
    for Upload { file, content, .. } in paths.iter().map(upload) {
        assert!(parser.parse(&file.name, file.format, &content).await.unwrap().starts_with(br#"{"Ok""#));
    }
}

async fn beside(stack: &Stack, paths: &[PathBuf], name: &str, baseline: impl AsyncFn(&[PathBuf])) -> f64 {
    let mut rounds = Vec::new();
    for round in 0..round_count(ROUNDS) {
        let theirs = timed(baseline(paths)).await;
        // An idle worker looks for work at intervals, and each round meets those at another point.
        tokio::time::sleep(Duration::from_millis(300 + round as u64 * 37 % 100)).await;
        rounds.push([timed(through_the_service(stack, paths)).await, theirs].map(milliseconds));
    }
    let ratio = compare(&format!("milliseconds for {} files", paths.len()), ["the service", name], &rounds);
    println!("the service over {name}: {ratio:.2}");
    ratio
}

/// The greater of the two.
pub async fn ratio() -> f64 {
    let (stack, own) =
        (Stack::start(LECTERN).await, Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/files"));
    let pdfs = files_in(&std::env::var_os("LECTERN_BENCH_PDFS").map_or(own.clone(), PathBuf::from), &["pdf"]);
    let small = files_in(&own, &["pdf", "docx", "xlsx", "ods", "pptx", "html", "eml", "csv", "txt"]);
    let small = Vec::from_iter(small.into_iter().cycle().take(SMALL_FILES));
    let of_pdfs = beside(&stack, &pdfs, "pdftotext", by_pdftotext).await;
    of_pdfs.max(beside(&stack, &small, "one process", in_one_process).await)
}
