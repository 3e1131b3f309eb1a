//! The vocabularies whose meaning Lectern knows.

use lectern_logic::CoreFunctor::{self, Asymmetric, Functional, Symmetric, Transitive};
pub const RDF: &str = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
pub const RDFS: &str = "http://www.w3.org/2000/01/rdf-schema#";
pub const OWL: &str = "http://www.w3.org/2002/07/owl#";
pub const XSD: &str = "http://www.w3.org/2001/XMLSchema#";
pub const SKOS: &str = "http://www.w3.org/2004/02/skos/core#";
pub const SCHEMA: &str = "https://schema.org/";
const SKOS_XL: &str = "http://www.w3.org/2008/05/skos-xl#";
/// OBO's related, broad and narrow synonyms mean something else, and are not among these.
const OBO_LABELS: [&str; 3] = [
    "http://www.geneontology.org/formats/oboInOwl#hasExactSynonym",
    "http://purl.obolibrary.org/obo/IAO_0000111",
    "http://purl.obolibrary.org/obo/IAO_0000118",
];
pub const OBO_DEFINITION: &str = "http://purl.obolibrary.org/obo/IAO_0000115";
/// Attaches a line that no triple can say to its graph.
pub const LINE: &str = "urn:lectern:line";

pub const PREFIXES: [(&str, &str); 4] = [("rdf", RDF), ("rdfs", RDFS), ("owl", OWL), ("xsd", XSD)];

/// OWL's kinds of property, and the declaration that says the same.
pub const CHARACTERISTICS: [(&str, CoreFunctor); 4] = [
    ("FunctionalProperty", Functional),
    ("SymmetricProperty", Symmetric),
    ("AsymmetricProperty", Asymmetric),
    ("TransitiveProperty", Transitive),
];

/// The local name of a term of RDF, RDFS, OWL or XSD. No two of these give one name different meanings.
pub fn local(iri: &str) -> Option<&str> {
    PREFIXES.iter().find_map(|(_, namespace)| iri.strip_prefix(namespace))
}

pub fn shown(iri: &str) -> String {
    let prefixed =
        |(prefix, namespace): &(&str, &str)| Some(format!("{prefix}:{}", iri.strip_prefix(namespace)?));
    PREFIXES.iter().find_map(prefixed).unwrap_or_else(|| format!("<{iri}>"))
}

pub fn is_label(predicate: &str) -> bool {
    local(predicate) == Some("label")
        || matches!(predicate.strip_prefix(SKOS), Some("prefLabel" | "altLabel" | "hiddenLabel"))
        || OBO_LABELS.contains(&predicate)
}

/// SKOS-XL gives a label as a resource, which has its text under this predicate.
pub fn is_literal_form(predicate: &str) -> bool {
    predicate.strip_prefix(SKOS_XL) == Some("literalForm")
}

pub fn is_label_resource(predicate: &str) -> bool {
    matches!(predicate.strip_prefix(SKOS_XL), Some("prefLabel" | "altLabel" | "hiddenLabel"))
}

/// The local name of a term of schema.org, under either of its addresses.
pub fn of_schema(iri: &str) -> Option<&str> {
    iri.strip_prefix(SCHEMA).or_else(|| iri.strip_prefix("http://schema.org/"))
}

/// The position whose usual types the predicate gives.
pub fn hinted_position(predicate: &str) -> Option<i128> {
    match of_schema(predicate).or_else(|| predicate.strip_prefix("http://purl.org/dc/dcam/"))? {
        "domainIncludes" => Some(1),
        "rangeIncludes" => Some(2),
        _ => None,
    }
}

pub fn is_comment(predicate: &str) -> bool {
    local(predicate) == Some("comment")
        || predicate.strip_prefix(SKOS) == Some("definition")
        || predicate == OBO_DEFINITION
}

/// How good a predicate's text is as a resource's name; lower is better.
pub fn naming_rank(predicate: &str) -> Option<u8> {
    match predicate {
        _ if predicate.strip_prefix(SKOS) == Some("prefLabel") => Some(0),
        _ if local(predicate) == Some("label") => Some(1),
        "http://xmlns.com/foaf/0.1/name" | "http://schema.org/name" | "https://schema.org/name" => Some(2),
        _ => None,
    }
}

/// Sorts text with no language or in English first.
pub fn language_rank(language: Option<&str>) -> &str {
    language.filter(|language| language.split('-').next() != Some("en")).unwrap_or_default()
}
