//! A parser's answer as documents that can be stored, each with its id and its stamp.

use lectern_api::DOCUMENT_BYTES;
use lectern_api::files::{Parsed, Upload};
use lectern_api::reader::Document;
use lectern_formats::document::{self, PARSER_VERSION, Place};
use lectern_logic::words::hexadecimal;
use sha2::{Digest, Sha256};

use super::process::Answer;

const STAMP_SALT: &str = "0.1.0";

/// Gives a hash that tells whether a file or a record has changed. This is a stored format.
pub fn stamp(parts: &[&[u8]]) -> String {
    let hash = parts
        .iter()
        .fold(Sha256::new().chain_update(STAMP_SALT), |hash, part| hash.chain_update([0]).chain_update(part));
    hexadecimal(&hash.finalize()[..16])
}

/// What is kept of a file while it is parsed.
pub struct Sent {
    name: String,
    id: String,
    stamp: String,
}

impl Sent {
    /// Notes an upload's name, id and stamp.
    pub fn of(upload: &Upload) -> Self {
        Self { name: upload.file.name.clone(), id: upload.id.clone(), stamp: stamp(&[&upload.content]) }
    }

    /// Makes the parser's answer into documents, with a refusal for whatever cannot be stored.
    pub fn parsed(&self, answer: Answer) -> Parsed {
        let name = &self.name;
        let extracted = match answer {
            Ok(extracted) => extracted,
            Err(cause) => {
                let refusals = vec![format!("cannot read {name}: {cause}")];
                return Parsed { refusals, ..Parsed::default() };
            }
        };
        let remarks = extracted.remarks.iter().map(|remark| format!("{name} {remark}")).collect();
        let mut parsed = Parsed { remarks, ..Parsed::default() };
        // A sync asks for a file again while its parser is another than the one that it knows.
        let is_too_long_attachment = |document: &document::Document| {
            matches!(document.place, Place::Attachment(_)) && document.text.len() > DOCUMENT_BYTES
        };
        let is_incomplete = extracted.is_incomplete || extracted.documents.iter().any(is_too_long_attachment);
        let parser = if is_incomplete { format!("{PARSER_VERSION}, in part") } else { PARSER_VERSION.into() };
        for document in extracted.documents {
            if document.text.len() <= DOCUMENT_BYTES {
                parsed.documents.push(Document { parser: parser.clone(), ..self.document(document) });
                continue;
            }
            let which = match &document.place {
                Place::Whole => name.clone(),
                Place::Record(own) | Place::Attachment(own) => format!("`{own}` in {name}"),
            };
            parsed.refusals.push(format!(
                "{which} is over the limit of {DOCUMENT_BYTES} bytes of text for one document; split it"
            ));
        }
        parsed
    }

    fn document(&self, extracted: document::Document) -> Document {
        let document::Document { place, title, text, blocks, meta } = extracted;
        let file = if self.id.is_empty() { format!("stdin-{}", &self.stamp[..12]) } else { self.id.clone() };
        let mut named = Document { stamp: self.stamp.clone(), ..Document::default() };
        match place {
            Place::Whole if self.id.is_empty() => {
                named.id = format!("stdin-{}", hexadecimal(&Sha256::digest(&text)[..6]))
            }
            Place::Whole => named.id = file,
            Place::Record(id) => {
                // Two files may both number their records from 1.
                named.fallback_id = format!("{file}#{id}");
                named.id = id;
                named.origin = file;
                named.stamp = stamp(&[&title, &text, &meta].map(|field| field.as_bytes()));
            }
            // By this id and this stamp, a sync tells that it is part of a file that has not changed.
            Place::Attachment(name) => {
                named.id = format!("{file}#{name}");
                named.origin = file;
                named.stamp = format!("{}#{}", self.stamp, stamp(&[name.as_bytes()]));
            }
        }
        Document { blocks: blocks.iter().map(Into::into).collect(), text, title, meta, ..named }
    }
}
