//! A fact's evidence, as a Web Annotation whose body is the fact and whose target is its quote.
//!
//! ```text
//! <urn:lectern:statement:1f…> a rdf:Statement ; rdf:subject :Ada ; rdf:predicate :worksFor ; rdf:object :Acme ;
//!     prov:wasDerivedFrom <urn:lectern:evidence:9c…:target> .
//! <urn:lectern:evidence:9c…> a oa:Annotation ; oa:hasBody <urn:lectern:statement:1f…> ;
//!     oa:hasTarget <urn:lectern:evidence:9c…:target> ; prov:wasAttributedTo <urn:lectern:agent:ann> .
//! <urn:lectern:evidence:9c…:target> a oa:SpecificResource ; oa:hasSource <urn:lectern:document:notes.md> ;
//!     oa:hasSelector [ a oa:TextQuoteSelector ; oa:exact "Ada works for Acme." ] .
//! ```
//!
//! Each of these is named after what it says, so that two exports can be put in one store. The selectors have such names
//! too, so a file can be read back without following blank nodes.

use std::collections::HashMap;

use lectern_logic::provenance::Provenance;
use lectern_logic::syntax::read;
use lectern_logic::words::hexadecimal;
use oxrdf::vocab::{rdf, xsd};
use oxrdf::{Literal, NamedNode, Term};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sha2::{Digest, Sha256};

use super::parse::{Node, Object, Triple};
use super::standard::{OA, PROV, fits_xml};

const STATEMENT: &str = "urn:lectern:statement:";
const EVIDENCE: &str = "urn:lectern:evidence:";
const DOCUMENT: &str = "urn:lectern:document:";
const AGENT: &str = "urn:lectern:agent:";
/// What neither vocabulary has a word for, such as a quote's surroundings, as a line's `:provenance` says it.
const DETAILS: &str = "urn:lectern:details";
/// The activity that has generated each fact which only follows by rule.
pub const RULES: &str = "urn:lectern:rules";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// Gives the name of the statement that a line makes.
pub fn statement(line: &str) -> NamedNode {
    NamedNode::new_unchecked(format!("{STATEMENT}{}", hash(line)))
}

/// Says whether the resource is one of an export's own statements, or a part of their evidence.
pub fn is_ours(node: &Node) -> bool {
    node.iri().is_some_and(|iri| iri.starts_with(STATEMENT) || iri.starts_with(EVIDENCE))
}

/// Gives the triples of one piece of evidence for a statement.
pub fn triples(statement: &NamedNode, piece: &Provenance) -> Vec<(NamedNode, NamedNode, Term)> {
    let Some(cited) = &piece.cited else { return Vec::new() };
    let name = format!("{EVIDENCE}{}", hash(&format!("{statement} {}", piece.to_value())));
    let [own, target, quote, position] = ["", ":target", ":quote", ":position"].map(|part| node(&name, part));
    let named = |kind: &str, id: &str| node(kind, &utf8_percent_encode(id, ESCAPED).to_string()).into();
    let oa = |local: &str| node(OA, local);
    let exact = cited.quote.replace(|c| !fits_xml(c) || c == '\r', " ");
    let mut all: Vec<(_, _, Term)> = vec![
        (statement.clone(), node(PROV, "wasDerivedFrom"), target.clone().into()),
        (own.clone(), rdf::TYPE.into(), oa("Annotation").into()),
        (own.clone(), oa("hasBody"), statement.clone().into()),
        (own.clone(), oa("hasTarget"), target.clone().into()),
        (own.clone(), node(DETAILS, ""), Literal::from(details(piece, exact == cited.quote)).into()),
        (own.clone(), node(PROV, "wasAttributedTo"), named(AGENT, &piece.actor)),
    ];
    if !piece.time.is_empty() && piece.time.chars().all(|c| c.is_ascii_digit() || "-:.+TZ".contains(c)) {
        all.push((
            own,
            node(PROV, "generatedAtTime"),
            Literal::new_typed_literal(&piece.time, xsd::DATE_TIME).into(),
        ));
    }
    all.extend([
        (target.clone(), rdf::TYPE.into(), oa("SpecificResource").into()),
        (target.clone(), oa("hasSource"), named(DOCUMENT, &cited.document)),
        (target.clone(), oa("hasSelector"), quote.clone().into()),
    ]);
    all.extend(cited.span.map(|_| (target, oa("hasSelector"), position.clone().into())));
    all.extend([
        (quote.clone(), rdf::TYPE.into(), oa("TextQuoteSelector").into()),
        (quote, oa("exact"), Literal::from(exact).into()),
    ]);
    if let Some((start, end)) = cited.span {
        let offset = |at: u32| Literal::new_typed_literal(at.to_string(), xsd::NON_NEGATIVE_INTEGER).into();
        all.extend([
            (position.clone(), rdf::TYPE.into(), oa("TextPositionSelector").into()),
            (position.clone(), oa("start"), offset(start)),
            (position, oa("end"), offset(end)),
        ]);
    }
    all
}

/// Prints all of the evidence but its actor, and but its quote if the selector has that exactly.
fn details(piece: &Provenance, is_quote_exact: bool) -> String {
    let mut rest = Provenance { actor: String::new(), ..piece.clone() };
    if let Some(cited) = rest.cited.as_mut().filter(|_| is_quote_exact) {
        cited.quote.clear();
    }
    rest.to_value().to_string().replace('\u{FFFE}', "\\uFFFE").replace('\u{FFFF}', "\\uFFFF")
}

fn node(namespace: &str, local: &str) -> NamedNode {
    NamedNode::new_unchecked(format!("{namespace}{local}"))
}

fn hash(text: &str) -> String {
    hexadecimal(&Sha256::digest(text)[..12])
}

/// What a file says of one annotation. It is kept as text, which takes the least room.
#[derive(Debug, Default)]
pub struct Annotation {
    details: String,
    actor: String,
    quote: String,
}

/// A file's annotations, each with its statement, by the hash in their names.
#[derive(Debug, Default)]
pub struct Annotations(HashMap<Box<str>, (Option<Node>, Annotation)>);

impl Annotations {
    /// Learns what one triple says of an annotation, and gives how many bytes that has it keep.
    pub fn note(&mut self, Triple { subject, predicate, object, .. }: &Triple) -> usize {
        let Some(name) = subject.iri().and_then(|iri| iri.strip_prefix(EVIDENCE)) else { return 0 };
        let text = match object {
            Object::Literal(literal) => literal.value(),
            Object::Node(node) => node.iri().unwrap_or_default(),
        };
        let (body, own) = self.0.entry(name.split(':').next().unwrap_or_default().into()).or_default();
        match predicate.strip_prefix(OA).or(predicate.strip_prefix(PROV)).unwrap_or(predicate) {
            "hasBody" => *body = object.node().cloned(),
            "exact" => own.quote = text.into(),
            "wasAttributedTo" => own.actor = text.into(),
            DETAILS => own.details = text.into(),
            _ => return 0,
        }
        size_of::<Annotation>() + text.len()
    }

    /// Gives each annotation with its statement, in an order that does not depend on the file's.
    pub fn take(&mut self) -> impl Iterator<Item = (Node, Annotation)> + use<> {
        let mut all = Vec::from_iter(std::mem::take(&mut self.0));
        all.sort_by(|a, b| a.0.cmp(&b.0));
        all.into_iter().filter_map(|(_, (body, own))| Some((body?, own)))
    }
}

impl Annotation {
    /// Gives the evidence, unless its details do not read.
    pub fn provenance(&self) -> Option<Provenance> {
        let mut piece = Provenance::read(&read(&self.details).ok()?)?;
        piece.actor = percent_decode_str(self.actor.strip_prefix(AGENT).unwrap_or(&self.actor))
            .decode_utf8_lossy()
            .into();
        if let Some(cited) = piece.cited.as_mut().filter(|cited| cited.quote.is_empty()) {
            cited.quote.clone_from(&self.quote);
        }
        Some(piece)
    }
}
