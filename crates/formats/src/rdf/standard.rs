//! The vocabularies whose meaning Lectern knows.

use lectern_logic::CoreFunctor::{self, Asymmetric, Functional, Symmetric, Transitive};

/// The namespace of `rdf:type` and of lists.
pub const RDF: &str = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
/// The namespace of RDF Schema, which has classes, domains and ranges.
pub const RDFS: &str = "http://www.w3.org/2000/01/rdf-schema#";
/// The namespace of the Web Ontology Language.
pub const OWL: &str = "http://www.w3.org/2002/07/owl#";
/// The namespace of the datatypes of literals.
pub const XSD: &str = "http://www.w3.org/2001/XMLSchema#";
const SKOS: &str = "http://www.w3.org/2004/02/skos/core#";
/// The namespace of schema.org, under the address that exports use.
pub const SCHEMA: &str = "https://schema.org/";
/// The namespace of the W3C's vocabulary of provenance, PROV-O.
pub const PROV: &str = "http://www.w3.org/ns/prov#";
/// The namespace of the W3C's Web Annotation vocabulary.
pub const OA: &str = "http://www.w3.org/ns/oa#";
const SKOS_XL: &str = "http://www.w3.org/2008/05/skos-xl#";
/// The predicates that give a label in OBO. Its related, broad and narrow synonyms mean something else.
const OBO_LABELS: [&str; 3] = [
    "http://www.geneontology.org/formats/oboInOwl#hasExactSynonym",
    "http://purl.obolibrary.org/obo/IAO_0000111",
    "http://purl.obolibrary.org/obo/IAO_0000118",
];
/// The predicate that gives a term's definition in OBO.
pub const OBO_DEFINITION: &str = "http://purl.obolibrary.org/obo/IAO_0000115";
/// The predicate that attaches a line which no triple can say to its graph.
pub const LINE: &str = "urn:lectern:line";

/// The usual prefixes of the standard namespaces.
pub const PREFIXES: [(&str, &str); 4] = [("rdf", RDF), ("rdfs", RDFS), ("owl", OWL), ("xsd", XSD)];

/// OWL's kinds of property, and the declaration that says the same.
pub const CHARACTERISTICS: [(&str, CoreFunctor); 4] = [
    ("FunctionalProperty", Functional),
    ("SymmetricProperty", Symmetric),
    ("AsymmetricProperty", Asymmetric),
    ("TransitiveProperty", Transitive),
];

/// Gives the local name of a term of RDF, RDFS, OWL or XSD. No two of these give one name different meanings.
pub fn local(iri: &str) -> Option<&str> {
    PREFIXES.iter().find_map(|(_, namespace)| iri.strip_prefix(namespace))
}

/// Writes an IRI for a report, with its usual prefix if it has one.
pub fn shown(iri: &str) -> String {
    let prefixed =
        |(prefix, namespace): &(&str, &str)| Some(format!("{prefix}:{}", iri.strip_prefix(namespace)?));
    PREFIXES.iter().find_map(prefixed).unwrap_or_else(|| format!("<{iri}>"))
}

/// Says whether the predicate gives a label as text.
pub fn is_label(predicate: &str) -> bool {
    local(predicate) == Some("label")
        || matches!(predicate.strip_prefix(SKOS), Some("prefLabel" | "altLabel" | "hiddenLabel"))
        || OBO_LABELS.contains(&predicate)
}

/// Says whether the predicate gives the text of a label that is a resource, as those of SKOS-XL are.
pub fn is_literal_form(predicate: &str) -> bool {
    predicate.strip_prefix(SKOS_XL) == Some("literalForm")
}

/// Says whether the predicate gives a label as a resource.
pub fn is_label_resource(predicate: &str) -> bool {
    matches!(predicate.strip_prefix(SKOS_XL), Some("prefLabel" | "altLabel" | "hiddenLabel"))
}

/// Gives the local name of a term of schema.org, under either of its addresses.
pub fn of_schema(iri: &str) -> Option<&str> {
    iri.strip_prefix(SCHEMA).or_else(|| iri.strip_prefix("http://schema.org/"))
}

/// Gives the position of the argument whose usual types the predicate states.
pub fn hinted_position(predicate: &str) -> Option<i128> {
    match of_schema(predicate).or_else(|| predicate.strip_prefix("http://purl.org/dc/dcam/"))? {
        "domainIncludes" => Some(1),
        "rangeIncludes" => Some(2),
        _ => None,
    }
}

/// Says whether the predicate gives a comment or a definition.
pub fn is_comment(predicate: &str) -> bool {
    local(predicate) == Some("comment")
        || predicate.strip_prefix(SKOS) == Some("definition")
        || predicate == OBO_DEFINITION
}

/// Says how good a predicate's text is as a resource's name; lower is better.
pub fn naming_rank(predicate: &str) -> Option<u8> {
    match predicate {
        _ if predicate.strip_prefix(SKOS) == Some("prefLabel") => Some(0),
        _ if local(predicate) == Some("label") => Some(1),
        "http://xmlns.com/foaf/0.1/name" | "http://schema.org/name" | "https://schema.org/name" => Some(2),
        _ => None,
    }
}

/// Gives a key by which text with no language, or in English, sorts first.
pub fn language_rank(language: Option<&str>) -> &str {
    language.filter(|language| language.split('-').next() != Some("en")).unwrap_or_default()
}

/// Says whether XML can hold the character. It cannot hold the others even if they are escaped.
pub fn fits_xml(c: char) -> bool {
    matches!(c, '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'..)
}
