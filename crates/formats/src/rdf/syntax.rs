//! Which of RDF's syntaxes a file is in, if any.

use std::io::Read;

use oxrdfio::{JsonLdProfileSet, RdfFormat};

use super::{RdfError, Source};
use crate::text::{TextError, TextReader};

/// The syntaxes that are tried. TriG takes in Turtle and N-Triples.
const SYNTAXES: [RdfFormat; 4] = [
    RdfFormat::TriG,
    RdfFormat::NQuads,
    RdfFormat::RdfXml,
    RdfFormat::JsonLd { profile: JsonLdProfileSet::empty() },
];
const TRIPLES_TRIED: usize = 1000;

/// Gives the syntax whose parser gets furthest, since `.owl` and standard input may be in any. If none reads a triple,
/// it gives the one that the extension names, so that its parser says what is wrong. It gives `None` for a file of
/// lines.
pub fn syntax<R: Read>(
    extension: &str,
    open: impl Fn() -> Result<TextReader<R>, TextError>,
) -> Result<Option<RdfFormat>, RdfError> {
    let named = match extension.to_lowercase().as_str() {
        "obo" => return Err(RdfError::OtherOwl("in the OBO format")),
        "omn" => return Err(RdfError::OtherOwl("in Manchester syntax")),
        "ofn" => return Err(RdfError::OtherOwl("in OWL's functional syntax")),
        "owx" => return Err(RdfError::OtherOwl("OWL/XML")),
        "owl" => Some(RdfFormat::RdfXml),
        "txt" => None,
        other => RdfFormat::from_extension(other),
    };
    let mut furthest = (0, named);
    for format in SYNTAXES {
        let triples = Source { format, path: "/".into() }.triples(open()?);
        let read = triples.take(TRIPLES_TRIED).take_while(Result::is_ok).count();
        if read > furthest.0 {
            furthest = (read, Some(format));
        }
    }
    Ok(furthest.1)
}
