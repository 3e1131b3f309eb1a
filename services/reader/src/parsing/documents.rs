//! A parser's answer as documents that can be stored, each with its id and its stamp.

use lectern_api::DOCUMENT_BYTES;
use lectern_api::files::{Parsed, Upload};
use lectern_api::reader::Document;
use lectern_formats::document::{self, PARSER_VERSION, Place};
use lectern_logic::words::hexadecimal;
use sha2::{Digest, Sha256};

use super::process::Answer;

const STAMP_SALT: &str = "0.1.0";

/// Tells whether a file or a record has changed. This is a stored format.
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
    pub fn of(upload: &Upload) -> Self {
        Self { name: upload.file.name.clone(), id: upload.id.clone(), stamp: stamp(&[&upload.content]) }
    }

    pub fn parsed(&self, answer: Answer) -> Parsed {
        let name = &self.name;
        let extracted = match answer {
            Ok(extracted) => extracted,
            Err(cause) => {
                return Parsed {
                    refusals: vec![format!("cannot read {name}: {cause}")],
                    ..Parsed::default()
                };
            }
        };
        let remarks = extracted.remarks.iter().map(|remark| format!("{name} {remark}")).collect();
        let mut parsed = Parsed { remarks, ..Parsed::default() };
        // A sync asks for a file again while its parser is another than the one that it knows.
        let parser = if extracted.awaits_scanner {
            format!("{PARSER_VERSION} without Tesseract")
        } else {
            PARSER_VERSION.into()
        };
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

    fn document(
        &self,
        document::Document { place, title, text, blocks, meta }: document::Document,
    ) -> Document {
        let file = if self.id.is_empty() { format!("stdin-{}", &self.stamp[..12]) } else { self.id.clone() };
        let named = match place {
            Place::Whole if self.id.is_empty() => Document {
                id: format!("stdin-{}", hexadecimal(&Sha256::digest(&text)[..6])),
                stamp: self.stamp.clone(),
                ..Document::default()
            },
            Place::Whole => Document { id: file, stamp: self.stamp.clone(), ..Document::default() },
            Place::Record(id) => Document {
                // Two files may both number their records from 1.
                fallback_id: format!("{file}#{id}"),
                id,
                origin: file,
                stamp: stamp(&[&title, &text, &meta].map(|field| field.as_bytes())),
                ..Document::default()
            },
            // By this id and this stamp, a sync tells that it is part of a file that has not changed.
            Place::Attachment(name) => Document {
                id: format!("{file}#{name}"),
                origin: file,
                stamp: format!("{}#{}", self.stamp, stamp(&[name.as_bytes()])),
                ..Document::default()
            },
        };
        Document { blocks: blocks.iter().map(Into::into).collect(), text, title, meta, ..named }
    }
}
