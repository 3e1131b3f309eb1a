//! Having the reader parse files.

use tonic::Status;

use crate::client::ReaderClient;
use crate::reader::{Document, File, ParseFilesRequest};

/// The most bytes in all the files of one call.
pub const FILE_BYTES: usize = 64 * 1024 * 1024;
/// The most files in one call.
pub const FILES_AT_ONCE: usize = 200;
const PIECE_BYTES: usize = 1024 * 1024;

/// A file to be parsed, with its bytes.
#[derive(Debug, Clone, Default)]
pub struct Upload {
    pub file: File,
    /// The id of the file's document. If this is empty, the document is known by its content.
    pub id: String,
    pub content: Vec<u8>,
}

/// What one file gave.
#[derive(Debug, Default)]
pub struct Parsed {
    pub documents: Vec<Document>,
    pub remarks: Vec<String>,
    /// Why the file, or one of its documents, cannot be read.
    pub refusals: Vec<String>,
}

impl Parsed {
    /// Turns documents with no text into refusals, for a caller who wants them read.
    pub fn refusing_blanks(mut self, name: &str) -> Self {
        if self.documents.is_empty() && self.refusals.is_empty() {
            self.refusals.push(format!("{name} is empty; give a file with at least a sentence in it"));
        }
        for blank in self.documents.extract_if(.., |document| document.text.trim().is_empty()) {
            let name =
                if blank.origin.is_empty() { name.into() } else { format!("`{}` in {name}", blank.id) };
            self.refusals.push(format!("{name} is empty, or holds no prose; give at least a sentence"));
        }
        self
    }
}

/// Sends files to the reader, and gives what each held, in order. They must be within [`FILES_AT_ONCE`] and
/// [`FILE_BYTES`].
pub async fn parse(mut reader: ReaderClient, kb: &str, uploads: Vec<Upload>) -> Result<Vec<Parsed>, Status> {
    let mut all = Vec::from_iter(uploads.iter().map(|_| Parsed::default()));
    let kb = kb.to_owned();
    let messages = uploads.into_iter().flat_map(move |Upload { file, id, content }| {
        let mut start = Some(ParseFilesRequest { kb: kb.clone(), file: Some(file), id, content: Vec::new() });
        (0..content.len().div_ceil(PIECE_BYTES).max(1)).map(move |piece| ParseFilesRequest {
            content: content[piece * PIECE_BYTES..content.len().min((piece + 1) * PIECE_BYTES)].to_vec(),
            ..start.take().unwrap_or_default()
        })
    });
    let mut answers = reader.parse_files(tonic::codegen::tokio_stream::iter(messages)).await?.into_inner();
    while let Some(answer) = answers.message().await? {
        let Some(parsed) = all.get_mut(answer.file as usize) else { continue };
        parsed.remarks.extend(answer.remarks);
        parsed.refusals.extend(answer.refusals);
        parsed.documents.extend(answer.document);
        if let Some(document) = parsed.documents.last_mut() {
            document.text += &answer.text;
            document.blocks.extend(answer.blocks);
        }
    }
    Ok(all)
}
