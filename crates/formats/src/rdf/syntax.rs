//! Telling RDF's syntaxes from each other and from a file of lines, by content.

use oxrdfio::{JsonLdProfileSet, RdfFormat, RdfParser};

use super::RdfError;

/// The syntax that a file with this start is in, or `None` if it is not RDF.
pub fn detect(start: &str) -> Result<Option<RdfFormat>, RdfError> {
    let mut rest = start.trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once(['\n', '\r']).map_or("", |(_, after)| after.trim_start());
    }
    let json = RdfFormat::JsonLd { profile: JsonLdProfileSet::empty() };
    let keyword = rest.split(|c: char| c.is_whitespace() || c == '(' || c == '<').next().unwrap_or_default();
    Ok(Some(match rest.chars().next() {
        Some('\x1B') => return Err(RdfError::Coloured),
        _ if keyword == "Prefix:" || keyword == "Ontology:" => {
            return Err(RdfError::OtherOwl("Manchester syntax"));
        }
        _ if rest.starts_with("Prefix(") || rest.starts_with("Ontology(") => {
            return Err(RdfError::OtherOwl("OWL's functional syntax"));
        }
        Some('{') => json,
        Some('[') => match rest[1..].trim_start().chars().next() {
            Some('{') => json,
            Some('<') => RdfFormat::TriG,
            _ => return Ok(None),
        },
        Some('<') if is_xml(rest) => match root_element(rest) {
            "Ontology" if rest.contains("ontologyIRI") || rest.contains("<Declaration") => {
                return Err(RdfError::OtherOwl("OWL/XML"));
            }
            _ => RdfFormat::RdfXml,
        },
        // TriG takes in Turtle and N-Triples.
        Some('<' | '_') if has_quads(rest) => RdfFormat::NQuads,
        Some('<' | '_' | '@') => RdfFormat::TriG,
        _ if ["prefix", "base", "graph"].iter().any(|word| keyword.eq_ignore_ascii_case(word)) => {
            RdfFormat::TriG
        }
        _ => return Ok(None),
    }))
}

/// An IRI in brackets holds no white space, while an RDF/XML root has a namespace to declare.
fn is_xml(text: &str) -> bool {
    text.starts_with("<?")
        || text.starts_with("<!")
        || text.split('>').next().is_some_and(|tag| tag.contains("xmlns"))
}

fn root_element(xml: &str) -> &str {
    let tag = xml.split('<').find(|tag| tag.starts_with(char::is_alphabetic)).unwrap_or_default();
    tag.split(|c: char| c.is_whitespace() || c == '>').next().unwrap_or_default()
}

/// Whether every whole line is N-Quads. Such a file may have its first named graph far from its start.
fn has_quads(start: &str) -> bool {
    let whole_lines = start.rsplit_once(['\n', '\r']).map_or(start, |(whole, _)| whole);
    RdfParser::from_format(RdfFormat::NQuads).for_slice(whole_lines).all(|quad| quad.is_ok())
}
