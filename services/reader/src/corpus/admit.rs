//! What a document must be to be stored.

use std::sync::OnceLock;

use lectern_api::reader::Document;
use lectern_api::{DOCUMENT_BYTES, META_BYTES, Reason};
use lectern_runtime::{Error, Result, validate};
use lectern_text::outline::{Outline, OutlineError};
use lectern_text::sketch::Sketch;
use serde_json::Value;
use sha2::{Digest, Sha256};

/// No passage has more code points than this.
pub const PASSAGE_CHARS: u32 = 20_000;
const SPANS: usize = 20_000;
/// A document's spans may together be this many times as long as its text.
const OVERLAP: usize = 4;

/// A document that has passed the checks, with the hashes that tell whether it has changed.
pub struct Admitted<'a> {
    pub document: &'a Document,
    pub fingerprint: Vec<u8>,
    pub meta: Option<Value>,
    /// A blank text has no hash.
    pub text_hash: Option<Vec<u8>>,
    sketch: OnceLock<Sketch>,
}

impl Admitted<'_> {
    /// Gives the text's sketch. It is made on first use, so only for a document that has changed.
    pub fn sketch(&self) -> &Sketch {
        self.sketch.get_or_init(|| tokio::task::block_in_place(|| Sketch::of(&self.document.text)))
    }
}

/// Checks a document's fields against their limits, and hashes it.
pub fn to_store(document: &Document) -> Result<Admitted<'_>> {
    validate::document_id(&document.id)?;
    let of = |field: &str| format!("the {field} of `{}`", document.id);
    validate::text(&of("title"), &document.title, validate::ID_BYTES)?;
    validate::text(&of("origin"), &document.origin, validate::ID_BYTES)?;
    validate::text(&of("fallback id"), &document.fallback_id, validate::ID_BYTES)?;
    validate::text(&of("source"), &document.source, validate::NAME_BYTES)?;
    validate::text(&of("stamp"), &document.stamp, validate::NAME_BYTES)?;
    validate::text(&of("parser"), &document.parser, validate::NAME_BYTES)?;
    validate::text(&of("text"), &document.text, DOCUMENT_BYTES)?;
    check_spans(document)?;
    Ok(Admitted {
        meta: json(&of("meta"), &document.meta)?,
        fingerprint: fingerprint(document),
        text_hash: text_hash(&document.text),
        sketch: OnceLock::new(),
        document,
    })
}

/// Checks the blocks that were given, or finds those of plain text, and cuts them into units.
pub fn outline(document: &Document) -> Result<Outline> {
    let blocks = document.typed_blocks().ok_or_else(|| {
        Error::invalid(format!("a block of `{}` has no span, or no kind that this server has", document.id))
    })?;
    tokio::task::block_in_place(|| Outline::new(&document.text, blocks)).map_err(|fault| {
        let message = format!("`{}` cannot be stored: {fault}", document.id);
        if fault == OutlineError::TooMany { Error::too_large(message) } else { Error::invalid(message) }
    })
}

/// Hashes a text, unless it is blank.
pub fn text_hash(text: &str) -> Option<Vec<u8>> {
    if text.trim().is_empty() { None } else { Some(Sha256::digest(text).to_vec()) }
}

/// Gives the error for a document that has nothing to read.
pub fn no_text() -> Error {
    Error::new(Reason::NoText, "the document holds no text; give one with at least a sentence")
}

/// Parses a field that holds JSON or is empty. It replaces each NUL, since Postgres has none, even in JSON.
pub fn json(what: &str, text: &str) -> Result<Option<Value>> {
    validate::text(what, text, META_BYTES)?;
    if text.is_empty() {
        return Ok(None);
    }
    serde_json::from_str::<Value>(&text.replace("\\u0000", "\\uFFFD")).map(Some).map_err(|error| {
        Error::invalid(format!("{what} is not JSON ({error}); give JSON, or leave it empty"))
    })
}

fn check_spans(document: &Document) -> Result<()> {
    let (id, spans) = (&document.id, &document.spans);
    if spans.is_empty() {
        return Ok(());
    }
    let length = document.text.chars().count();
    if let Some(span) = spans.iter().find(|span| span.start >= span.end || span.end as usize > length) {
        let message = format!(
            "the span from {} to {} is empty or outside `{id}`, which has {length} code points",
            span.start, span.end
        );
        return Err(Error::invalid(message));
    }
    let lengths = || spans.iter().map(|span| (span.end - span.start) as usize);
    if spans.len() > SPANS
        || lengths().any(|length| length > PASSAGE_CHARS as usize)
        || lengths().sum::<usize>() > OVERLAP * length
    {
        return Err(Error::too_large(format!(
            "`{id}` may have {SPANS} spans of up to {PASSAGE_CHARS} code points, {OVERLAP} times as long as its text in all; give fewer or shorter ones"
        )));
    }
    Ok(())
}

/// Hashes all of a document whose change makes a new revision. This is a stored format.
fn fingerprint(document: &Document) -> Vec<u8> {
    let bounds = document.spans.iter().flat_map(|span| [span.start, span.end]);
    let spans = Vec::from_iter(bounds.flat_map(u32::to_be_bytes));
    let fields = [document.title.as_bytes(), document.text.as_bytes(), document.meta.as_bytes(), &spans];
    let mut hash = Sha256::new();
    for field in fields {
        hash.update((field.len() as u64).to_be_bytes());
        hash.update(field);
    }
    for block in &document.blocks {
        let (span, label) = (block.span.unwrap_or_default(), block.label.unwrap_or_default());
        let numbers = [span.start, span.end, label.start, label.end, block.level, block.number, block.page];
        hash.update(block.kind.to_be_bytes());
        for number in numbers {
            hash.update(number.to_be_bytes());
        }
        if block.medium != 0 {
            hash.update(block.medium.to_be_bytes());
        }
    }
    hash.finalize().to_vec()
}
