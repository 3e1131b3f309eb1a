//! Turns a file into documents in a process of its own, so that a parser which panics, hangs or eats memory
//! fails only that file.

use std::io::{self, Read, Write};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use lectern_api::DOCUMENT_BYTES;
use lectern_api::reader::Document;
use lectern_formats::document::{self, Extracted, FILE_BYTES, Format, PARSER_VERSION};
use lectern_logic::words::hexadecimal;
use nix::sys::resource::{Resource, setrlimit};
use sha2::{Digest, Sha256};
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::show;

const STAMP_SALT: &str = "0.1.0";
const TIME: Duration = Duration::from_secs(120);
const MEMORY_BYTES: u64 = 2 * 1024 * 1024 * 1024;

/// A file's documents, or for each that cannot be read, why.
#[derive(Default)]
pub struct Contents {
    pub documents: Vec<Result<Document>>,
    pub remarks: Vec<String>,
}

/// What becomes of a file that has no text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blanks {
    Kept,
    Refused,
}

/// Tells whether a file or a record has changed. This is a stored format.
pub fn stamp(parts: &[&[u8]]) -> String {
    let hash = parts
        .iter()
        .fold(Sha256::new().chain_update(STAMP_SALT), |hash, part| hash.chain_update([0]).chain_update(part));
    hexadecimal(&hash.finalize()[..16])
}

/// `id` is for a file that holds one document. Without one, as from a stream, it is known by its content.
pub async fn contents(
    name: &str,
    id: Option<String>,
    bytes: Vec<u8>,
    format: Option<Format>,
    blanks: Blanks,
) -> Result<Contents> {
    let of_file = stamp(&[&bytes]);
    let extracted = extract(name, bytes, format).await.with_context(|| format!("cannot read {name}"))?;
    ensure!(
        blanks == Blanks::Kept || !extracted.documents.is_empty(),
        "{name} is empty; give a file with at least a sentence in it"
    );
    let file = id.clone().unwrap_or_else(|| format!("stdin-{}", &of_file[..12]));
    let document = |document::Document { id: own, title, text, blocks, meta }| {
        let name = own.as_ref().map_or_else(|| name.into(), |own| format!("`{own}` in {name}"));
        ensure!(
            blanks == Blanks::Kept || !text.trim().is_empty(),
            "{name} is empty, or holds no prose; give at least a sentence"
        );
        ensure!(
            text.len() <= DOCUMENT_BYTES,
            "{name} is over the limit of {DOCUMENT_BYTES} bytes of text for one document; split it"
        );
        let is_a_record = own.is_some();
        let by_content = || format!("stdin-{}", hexadecimal(&Sha256::digest(&text)[..6]));
        // Two files may both number their records from 1.
        let fallback_id = own.as_ref().map(|own| format!("{file}#{own}")).unwrap_or_default();
        Ok(Document {
            id: own.or_else(|| id.clone()).unwrap_or_else(by_content),
            origin: if is_a_record { file.clone() } else { String::new() },
            fallback_id,
            stamp: if is_a_record {
                stamp(&[&title, &text, &meta].map(|field| field.as_bytes()))
            } else {
                of_file.clone()
            },
            parser: PARSER_VERSION.into(),
            blocks: blocks.iter().map(Into::into).collect(),
            text,
            title,
            meta,
            ..Document::default()
        })
    };
    Ok(Contents {
        documents: extracted.documents.into_iter().map(document).collect(),
        remarks: extracted.remarks.iter().map(|remark| format!("{name} {remark}")).collect(),
    })
}

/// For the web page, which knows a file by its name.
pub async fn of_upload(name: String, bytes: Vec<u8>) -> Result<(Vec<Document>, Vec<String>), String> {
    let contents = contents(&name, Some(name.clone()), bytes, None, Blanks::Refused).await;
    let whole = contents.and_then(|Contents { documents, remarks }| {
        Ok((documents.into_iter().collect::<Result<_>>()?, remarks))
    });
    whole.map_err(|error| show::explained(&error))
}

async fn extract(name: &str, bytes: Vec<u8>, format: Option<Format>) -> Result<Extracted> {
    ensure!(bytes.len() <= FILE_BYTES, "it is over the limit of {FILE_BYTES} bytes for one file; split it");
    let extension = std::path::Path::new(name).extension().unwrap_or_default().to_string_lossy();
    let format = format.unwrap_or_else(|| Format::of(&bytes, &extension));

    let mut child = Command::new(std::env::current_exe()?)
        .args(["extract", &serde_json::to_string(&format)?])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .context("cannot start its parser")?;
    let running = async {
        // The child reads all its input before it writes. If it dies first, its output says so.
        if let Some(mut stdin) = child.stdin.take() {
            let _ = stdin.write_all(&bytes).await;
        }
        child.wait_with_output().await
    };
    let overdue =
        |_| anyhow!("its parser took more than {} seconds; split it, or save it as text", TIME.as_secs());
    let output = tokio::time::timeout(TIME, running).await.map_err(overdue)??;
    // A library may print to standard output too, so the answer is the last line.
    let answer = output.stdout.rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
    let crashed = |_| {
        anyhow!(
            "its parser crashed, or needed more than {MEMORY_BYTES} bytes of memory; save it again, or as text"
        )
    };
    serde_json::from_slice::<Result<Extracted, String>>(answer)
        .map_err(crashed)?
        .map_err(|fault| anyhow!(fault))
}

/// The child process's whole life.
pub fn serve(format: &str) -> Result<()> {
    // A lower limit may be in force already. The one on time ends a child whose parent was killed.
    for (resource, limit) in [
        (Resource::RLIMIT_DATA, MEMORY_BYTES),
        (Resource::RLIMIT_CPU, TIME.as_secs() * 2),
        (Resource::RLIMIT_CORE, 0),
    ] {
        let _ = setrlimit(resource, limit, limit);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let outcome = document::extract(&bytes, serde_json::from_str(format)?).map_err(|error| error.to_string());
    write!(io::stdout(), "\n{}", serde_json::to_string(&outcome)?)?;
    Ok(io::stdout().flush()?)
}
