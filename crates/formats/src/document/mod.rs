//! A file as the text that is stored and read, and its blocks.
//!
//! Plain text stays as it is, less any colour codes, and the reader finds its blocks. So it does for a PDF, whose text
//! has a form feed after each page. Of any other format only the words are kept, a block at a time.

mod builder;
mod colour;
mod css;
mod delimited;
mod docx;
mod front_matter;
mod glyphs;
mod grid;
mod html;
mod html_structure;
mod json_lines;
mod links;
mod look;
mod markdown;
mod pdf;
mod prose;
mod strokes;
mod typesetting;
mod unseen_ink;
mod word_styles;

#[cfg(test)]
mod tests;

use std::io::Cursor;

use lectern_text::invisible;
use lectern_text::outline::{Block, Outline, OutlineError};
use serde::{Deserialize, Serialize};

use crate::text::{TextError, TextReader};

/// The most bytes in one file, and in one part of a DOCX once it is unpacked.
pub const FILE_BYTES: usize = 64 * 1024 * 1024;

/// Raise this whenever an unchanged file would give other text or blocks. A sync then parses every file once more.
pub const PARSER_VERSION: &str = "3";
/// A document's title may be no longer.
const TITLE_BYTES: usize = 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Markdown,
    Html,
    Pdf,
    Docx,
    JsonLines,
    Csv,
    Tsv,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// Only a file of several documents gives them ids.
    pub id: Option<String>,
    pub title: String,
    pub text: String,
    /// Plain text has none of its own.
    pub blocks: Vec<Block>,
    /// JSON, or empty.
    pub meta: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Extracted {
    pub documents: Vec<Document>,
    /// What was guessed or left out, each worded to follow the file's name.
    pub remarks: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("it is a damaged {0} ({1}); save or export it again")]
    Damaged(&'static str, String),
    #[error("it is protected by a password; save a copy without one")]
    Encrypted,
    #[error("it is a zip archive, but not a Word document; unpack it, or save it as DOCX, PDF or text")]
    OtherArchive,
    #[error("it unpacks to more than the limit of {FILE_BYTES} bytes; split it")]
    TooLarge,
    #[error("none of its pages has text; if it is a scan, run it through OCR first")]
    NoTextLayer,
    #[error("line {0} {1}; each line is a JSON object with `id` and `text`, and perhaps `title` and `meta`")]
    Record(usize, String),
    #[error("the row at line {0} opens a quotation mark that is never closed; close it, or double it")]
    UnclosedQuote(u64),
    #[error(transparent)]
    Outline(#[from] OutlineError),
}

impl Format {
    /// `None` for an extension that is not only used for documents.
    pub fn by_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_lowercase().as_str() {
            "txt" | "text" => Self::Text,
            "md" | "markdown" | "mdx" => Self::Markdown,
            "html" | "htm" | "xhtml" => Self::Html,
            "jsonl" | "ndjson" => Self::JsonLines,
            "csv" => Self::Csv,
            "tsv" | "tab" => Self::Tsv,
            "pdf" => Self::Pdf,
            "docx" => Self::Docx,
            _ => return None,
        })
    }

    /// By the first bytes where they tell, and otherwise by the extension.
    pub fn of(bytes: &[u8], extension: &str) -> Self {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)])
            .replace(['\0', '\u{FFFD}', '\u{FEFF}'], "")
            .to_lowercase();
        let (start, extension) = (start.trim_start(), extension.to_lowercase());
        let is_page = ["<!doctype html", "<html"]
            .iter()
            .any(|tag| start.starts_with(tag) || (start.starts_with('<') && start.contains(tag)));
        match Self::by_extension(&extension) {
            _ if start.starts_with("%pdf-") => Self::Pdf,
            _ if bytes.starts_with(b"PK\x03\x04") => Self::Docx,
            Some(format @ (Self::Markdown | Self::Html | Self::JsonLines | Self::Csv | Self::Tsv)) => format,
            Some(Self::Pdf) if start.contains("%pdf-") => Self::Pdf,
            _ if extension == "json" => Self::JsonLines,
            _ if is_page => Self::Html,
            _ if extension.is_empty() && start.starts_with("{\"") => Self::JsonLines,
            _ => Self::Text,
        }
    }
}

/// The parsers can panic, or run long on a hostile file, so callers run this in a process of its own.
pub fn extract(bytes: &[u8], format: Format) -> Result<Extracted, DocumentError> {
    let mut remarks = Vec::new();
    let mut documents = match format {
        Format::Pdf => vec![pdf::extract(bytes, &mut remarks)?],
        Format::Docx => vec![docx::extract(bytes, &mut remarks)?],
        Format::Text => vec![Document { text: decoded(bytes, &mut remarks)?, ..Document::default() }],
        Format::Markdown => vec![markdown::extract(&decoded(bytes, &mut remarks)?, &mut remarks)],
        Format::Html => vec![html::extract(&decoded(bytes, &mut remarks)?, &mut remarks)],
        Format::JsonLines => json_lines::extract(&decoded(bytes, &mut remarks)?)?,
        Format::Csv => vec![delimited::extract(&decoded(bytes, &mut remarks)?, b',', &mut remarks)?],
        Format::Tsv => vec![delimited::extract(&decoded(bytes, &mut remarks)?, b'\t', &mut remarks)?],
    };
    // Whatever has blocks has lost these already, before its spans were counted.
    let plain = documents
        .iter_mut()
        .flat_map(|own| own.blocks.is_empty().then_some(&mut own.text).into_iter().chain([&mut own.title]));
    note_invisible(plain.map(invisible::remove).sum(), &mut remarks);
    if let [Document { id: None, title, text, blocks, .. }] = &mut documents[..] {
        title.truncate(title.floor_char_boundary(TITLE_BYTES));
        if text.trim().is_empty() {
            blocks.clear();
        }
        let outline = Outline::new(text, blocks.clone())?;
        remarks.extend(lectern_text::document::Document::new(title, text, outline).remarks());
    }
    Ok(Extracted { documents, remarks })
}

fn note_invisible(places: usize, remarks: &mut Vec<String>) {
    remarks.extend(
        (places > 0).then(|| format!("has invisible characters, which are not read (places: {places})")),
    );
}

fn decoded(bytes: &[u8], remarks: &mut Vec<String>) -> Result<String, TextError> {
    let (mut reader, mut text) = (TextReader::new(Cursor::new(bytes))?, String::new());
    remarks.extend(reader.guess());
    while reader.fill(&mut text)? {}
    if let Some(plain) = without_colours(&text) {
        remarks.push("has a terminal's colour codes, which are not read".into());
        text = plain;
    }
    note_invisible(invisible::remove(&mut text), remarks);
    // Only `\n` ends a line, so a file that has none would be one paragraph.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

/// `None` if the text has no colour code. A code after a full stop would hide the sentence's end.
fn without_colours(text: &str) -> Option<String> {
    let mut pieces = text.split("\x1B[");
    let mut plain = pieces.next()?.to_owned();
    for piece in pieces {
        match piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix(['m', 'K']) {
            Some(after) => plain += after,
            None => plain.extend(["\x1B[", piece]),
        }
    }
    (plain.len() < text.len()).then_some(plain)
}
