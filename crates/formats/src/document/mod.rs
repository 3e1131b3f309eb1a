//! A file as the text that is stored and read, and its blocks.
//!
//! Plain text stays as it is, less any colour codes, and the reader finds its blocks. Of any other format only the
//! words are kept, a block at a time: its parser tells [`prose::Prose`] what it meets, and that writes the text and the
//! blocks in one pass. So `<h1>Fleet</h1><ul><li>Tern</ul>` becomes "# Fleet\n\n- Tern", with a heading and an item.

mod builder;
mod colour;
mod delimited;
mod email;
mod format;
mod grid;
mod headers;
mod json_lines;
mod links;
mod office;
mod omission;
mod pdf;
mod prose;
mod replies;
mod sheet;
mod symbols;
mod web;
mod wrapping;

#[cfg(test)]
mod tests;

use std::io::Cursor;

pub use format::Format;
use lectern_text::invisible;
use lectern_text::outline::{Block, Outline, OutlineError};
pub use pdf::{NoScanner, Picture, ScanError, Scanner};
use serde::{Deserialize, Serialize};

use crate::text::{TextError, TextReader};

/// The most bytes in one file, and in one part of an archive once it is unpacked.
pub const FILE_BYTES: usize = 64 * 1024 * 1024;

/// The parsers' version. Raise it whenever an unchanged file would give other text or blocks. A sync then parses every
/// file once more.
pub const PARSER_VERSION: &str = "5";
/// A longer title is cut to this length.
const TITLE_BYTES: usize = 1024;

/// One text from a file, with the blocks that give it its structure.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub place: Place,
    pub title: String,
    pub text: String,
    /// The headings, paragraphs, items and tables. Plain text has none, since the reader finds them.
    pub blocks: Vec<Block>,
    /// A record's `meta`, or the date that a page's settings give it, as JSON. It may be an empty string.
    pub meta: String,
}

impl Document {
    fn dated(self, date: Option<lectern_logic::time::Date>) -> Self {
        match date {
            Some(date) => Self { meta: serde_json::json!({"date": date.to_string()}).to_string(), ..self },
            None => self,
        }
    }
}

/// What a document is to its file.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Place {
    #[default]
    Whole,
    /// It is the record with this id, in a file of records.
    Record(String),
    /// It is attached to an e-mail, under a name that no other attachment has.
    Attachment(String),
}

/// Everything that one file gave.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Extracted {
    pub documents: Vec<Document>,
    /// What was guessed or left out, each worded to follow the file's name.
    pub remarks: Vec<String>,
    /// A scanned page or an attachment could not be read this time. The file is worth parsing again, and what was
    /// stored from it before must not be taken to be gone.
    pub is_incomplete: bool,
}

/// The reason why a file gave no documents, worded to follow its name.
#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("it is a damaged {0} ({1}); save or export it again")]
    Damaged(&'static str, String),
    #[error("it is protected by a password; save a copy without one")]
    Encrypted,
    #[error("it is {0}; save it, with no password, as PDF, DOCX, XLSX, PPTX or text")]
    Unsupported(&'static str),
    #[error(
        "it is a zip archive, but not a DOCX, XLSX, PPTX or ODS file; unpack it, or save it as one of those"
    )]
    OtherArchive,
    #[error("it unpacks to more than the limit of {0} bytes; split it")]
    TooLarge(usize),
    #[error("none of its pages can be read: it {0}")]
    NoPageRead(String),
    #[error("line {0} {1}; each line is a JSON object with `id` and `text`, and perhaps `title` and `meta`")]
    Record(usize, String),
    #[error("the row at line {0} opens a quotation mark that is never closed; close it, or double it")]
    UnclosedQuote(u64),
    #[error(transparent)]
    Outline(#[from] OutlineError),
}

/// Parses a file into documents. The parsers can panic, or run long on a hostile file, so callers run this in a process
/// of its own.
pub fn extract(bytes: &[u8], format: Format, scanner: &mut dyn Scanner) -> Result<Extracted, DocumentError> {
    extract_within(bytes, format, scanner, 0)
}

/// Parses a file that is attached within `depth` e-mails.
fn extract_within(
    bytes: &[u8],
    format: Format,
    scanner: &mut dyn Scanner,
    depth: usize,
) -> Result<Extracted, DocumentError> {
    let mut found = Extracted::default();
    let remarks = &mut found.remarks;
    let document = match format {
        Format::Unsupported(what) => return Err(DocumentError::Unsupported(what)),
        Format::JsonLines => {
            let mut documents = json_lines::extract(&decoded(bytes, remarks)?)?;
            let texts = documents.iter_mut().flat_map(|own| [&mut own.text, &mut own.title]);
            note_invisible(texts.map(invisible::remove).sum(), remarks);
            return Ok(Extracted { documents, ..found });
        }
        Format::Email => email::extract(bytes, scanner, depth, &mut found)?,
        Format::Pdf => pdf::extract(bytes, scanner, &mut found)?,
        Format::Office => office::extract(bytes, remarks)?,
        Format::Text => Document { text: decoded(bytes, remarks)?, ..Document::default() },
        Format::Markdown => web::markdown(&decoded(bytes, remarks)?, remarks),
        Format::Html => web::html(&decoded_page(bytes, remarks)?, remarks),
        Format::Xhtml => web::xhtml(&decoded(bytes, remarks)?, remarks),
        Format::Csv => delimited::extract(&decoded(bytes, remarks)?, b',', remarks)?,
        Format::Tsv => delimited::extract(&decoded(bytes, remarks)?, b'\t', remarks)?,
    };
    // A document comes after its attachments, so that whoever stores them in order has them all once it is stored.
    let document = checked(document, &mut found.remarks)?;
    found.documents.push(document);
    Ok(found)
}

/// Cleans the title, checks the blocks against the text, and adds the remarks that cutting it into units gives.
fn checked(mut document: Document, remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    let Document { title, text, blocks, .. } = &mut document;
    note_invisible(invisible::remove(title), remarks);
    title.truncate(title.floor_char_boundary(TITLE_BYTES));
    if text.trim().is_empty() {
        blocks.clear();
    }
    let outline = Outline::new(text, blocks.clone())?;
    remarks.extend(lectern_text::document::Document::new(title, text, outline).remarks());
    Ok(document)
}

fn note_invisible(places: usize, remarks: &mut Vec<String>) {
    if places > 0 {
        remarks.push(format!("has invisible characters, which are not read (places: {places})"));
    }
}

/// Decodes a web page. As in a browser, a legacy encoding that the page names is not guessed at.
fn decoded_page(bytes: &[u8], remarks: &mut Vec<String>) -> Result<String, TextError> {
    if str::from_utf8(bytes).is_err()
        && let Some(named) = web::declared_encoding(&String::from_utf8_lossy(bytes))
        && named.is_single_byte()
    {
        return decoded(named.decode(bytes).0.as_bytes(), remarks);
    }
    decoded(bytes, remarks)
}

/// Decodes a file, and takes out colour codes and invisible characters.
fn decoded(bytes: &[u8], remarks: &mut Vec<String>) -> Result<String, TextError> {
    let mut reader = TextReader::new(Cursor::new(bytes))?;
    let mut saved = String::new();
    while reader.fill(&mut saved)? {}
    remarks.extend(reader.guess());
    // A colour code after a full stop would hide the sentence's end.
    let mut text = console::strip_ansi_codes(&saved).into_owned();
    if text.len() < saved.len() {
        remarks.push("has a terminal's colour codes, which are not read".into());
    }
    note_invisible(invisible::remove(&mut text), remarks);
    Ok(text)
}
