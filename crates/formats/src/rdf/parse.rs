//! Reading triples, with blank nodes numbered the same on every reading.

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Read};
use std::sync::Arc;

use oxrdf::{BlankNode, GraphName, Literal, NamedOrBlankNode, Quad, Term};
use oxrdfio::{RdfFormat, RdfParseError, RdfParser};

use super::{RdfError, xml_prolog};
use crate::text::{TextError, TextReader};

/// How to read one file.
#[derive(Debug, Clone)]
pub struct Source {
    pub format: RdfFormat,
    /// The file's full path, against which relative IRIs resolve.
    pub path: String,
}

impl Source {
    /// Parses the file as a stream.
    pub fn triples<R: Read>(
        &self,
        text: TextReader<R>,
    ) -> impl Iterator<Item = Result<Triple, RdfError>> + use<R> {
        let mut blanks = Blanks::default();
        self.quads(text).map(move |quad| quad.map(|quad| blanks.triple(quad)))
    }

    /// Writes the file as N-Quads, which gives the same triples and has no nesting for a parser to get lost in.
    pub fn flatten(&self, text: TextReader<impl Read>, mut output: impl io::Write) -> Result<(), RdfError> {
        for quad in self.quads(text) {
            writeln!(output, "{} .", quad?).map_err(TextError::Io)?;
        }
        Ok(output.flush().map_err(TextError::Io)?)
    }

    fn quads<R: Read>(&self, text: TextReader<R>) -> impl Iterator<Item = Result<Quad, RdfError>> + use<R> {
        const KEPT: &percent_encoding::AsciiSet =
            &percent_encoding::NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
        let format = self.format;
        let parser = RdfParser::from_format(format);
        let base = format!("file://{}", percent_encoding::utf8_percent_encode(&self.path, KEPT));
        let parser = parser.clone().with_base_iri(base).unwrap_or(parser);
        let bytes = Utf8 { text, piece: io::Cursor::default(), format, is_first_piece: true };
        parser.for_reader(bytes).map(move |quad| quad.map_err(|error| explain(format, error)))
    }
}

/// A resource. Blank nodes are numbered from 1, in the order in which the file mentions them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Node {
    Iri(Arc<str>),
    Blank(usize),
}

impl Object {
    /// Gives the resource, unless it is a literal.
    pub fn node(&self) -> Option<&Node> {
        match self {
            Self::Node(node) => Some(node),
            Self::Literal(_) => None,
        }
    }
}

impl Node {
    /// Gives its IRI, unless it is a blank node.
    pub fn iri(&self) -> Option<&str> {
        match self {
            Self::Iri(iri) => Some(iri),
            Self::Blank(_) => None,
        }
    }

    /// Gives its local name, if it is a term of RDF, RDFS, OWL or XSD.
    pub fn standard(&self) -> Option<&str> {
        super::standard::local(self.iri()?)
    }
}

/// The third part of a triple.
#[derive(Debug, Clone, Hash)]
pub enum Object {
    Node(Node),
    Literal(Literal),
}

/// One statement of a file, with the named graph that it is in, if any.
#[derive(Debug, Clone)]
pub struct Triple {
    pub(super) subject: Node,
    pub(super) predicate: Arc<str>,
    pub(super) object: Object,
    pub(super) graph: Option<Node>,
}

/// Writes the triple as N-Triples. The names of blank nodes hold a hash of this, so it is a stored format.
impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |node: &Node| match node {
            Node::Iri(iri) => format!("<{iri}>"),
            Node::Blank(number) => format!("_:{number}"),
        };
        write!(f, "{} <{}> ", written(&self.subject), self.predicate)?;
        match &self.object {
            Object::Node(node) => write!(f, "{} .", written(node)),
            Object::Literal(literal) => write!(f, "{literal} ."),
        }
    }
}

fn explain(format: RdfFormat, error: RdfParseError) -> RdfError {
    let error = match error {
        RdfParseError::Io(error) => {
            return error.downcast().unwrap_or_else(|error| TextError::Io(error).into());
        }
        RdfParseError::Syntax(error) => error.to_string(),
    };
    if error.contains("remote context") {
        return RdfError::RemoteContext;
    }
    let format = match format {
        RdfFormat::RdfXml => return RdfError::NotRdfXml(error),
        RdfFormat::TriG => "Turtle",
        RdfFormat::NQuads => "N-Triples",
        other => other.name(),
    };
    RdfError::Syntax { format, message: error }
}

/// Replaces CR LF, so that a literal reads the same however the file's editor ends its lines.
fn with_plain_line_ends(literal: Literal) -> Literal {
    if !literal.value().contains("\r\n") {
        return literal;
    }
    let text = literal.value().replace("\r\n", "\n");
    match literal.language() {
        Some(language) => Literal::new_language_tagged_literal_unchecked(text, language),
        None => Literal::new_typed_literal(text, literal.datatype()),
    }
}

#[derive(Default)]
struct Blanks(HashMap<BlankNode, usize>);

impl Blanks {
    fn node(&mut self, node: impl Into<NamedOrBlankNode>) -> Node {
        let next = self.0.len() + 1;
        match node.into() {
            NamedOrBlankNode::NamedNode(named) => Node::Iri(named.as_str().into()),
            NamedOrBlankNode::BlankNode(blank) => Node::Blank(*self.0.entry(blank).or_insert(next)),
        }
    }

    fn triple(&mut self, quad: Quad) -> Triple {
        Triple {
            subject: self.node(quad.subject),
            predicate: quad.predicate.as_str().into(),
            object: match quad.object {
                Term::NamedNode(named) => Object::Node(self.node(named)),
                Term::BlankNode(blank) => Object::Node(self.node(blank)),
                Term::Literal(literal) => Object::Literal(with_plain_line_ends(literal)),
            },
            graph: match quad.graph_name {
                GraphName::NamedNode(named) => Some(self.node(named)),
                GraphName::BlankNode(_) | GraphName::DefaultGraph => None,
            },
        }
    }
}

/// The decoded text, for a parser that takes bytes.
struct Utf8<R> {
    text: TextReader<R>,
    piece: io::Cursor<String>,
    format: RdfFormat,
    is_first_piece: bool,
}

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.piece.position() as usize == self.piece.get_ref().len() {
            let mut piece = String::new();
            while self.text.fill(&mut piece).map_err(|error| io::Error::other(RdfError::from(error)))?
                && piece.is_empty()
            {}
            if self.format == RdfFormat::RdfXml {
                xml_prolog::adapt(&mut piece, self.is_first_piece).map_err(io::Error::other)?;
            }
            self.is_first_piece = false;
            self.piece = io::Cursor::new(piece);
        }
        self.piece.read(buffer)
    }
}
