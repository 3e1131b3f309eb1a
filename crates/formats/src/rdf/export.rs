//! Lines as RDF, with each context as a named graph.

use std::collections::HashMap;
use std::io::{self, Write};

use lectern_logic::CoreFunctor::{
    self, ArgIsa, BinaryPredicate, Comment, Disjoint, Equals, Genl, Inverse, Label, RewriteOf, SameAs,
    UnaryPredicate,
};
use lectern_logic::provenance::{IRI, Provenance};
use lectern_logic::{Line, Literal, Name, Period, Strength, Value, name};
use oxrdf::vocab::xsd;
use oxrdf::{GraphName, NamedNode, Quad, Term};
use oxrdfio::{RdfFormat, RdfSerializer, WriterQuadSerializer};

use super::standard::{CHARACTERISTICS, LINE, OA, OWL, PREFIXES, PROV, RDF, RDFS, SCHEMA, fits_xml};
use super::{evidence, statements};

/// What the knowledge base says of the names in some lines.
#[derive(Debug, Default)]
pub struct Terms {
    pub iris: HashMap<Name, String>,
    pub arities: HashMap<Name, u32>,
}

impl Terms {
    /// Gives the name whose arity decides how a line is written, if there is one.
    pub fn deciding(line: &Line) -> Option<&Name> {
        let (head, arguments) = line.sentence.as_call()?;
        match (CoreFunctor::of(head), arguments) {
            (Some(Genl | RewriteOf | Disjoint | ArgIsa), [Value::Symbol(first), ..]) => Some(first),
            _ => None,
        }
    }
}

/// Why a line holds.
#[derive(Clone, Copy)]
pub enum Ground<'a> {
    /// It is stored, with this evidence, which may be left out.
    Stored(&'a [Provenance]),
    /// It only follows by rule.
    Derived,
}

/// A writer of lines as RDF.
pub struct RdfWriter<W: Write> {
    serializer: WriterQuadSerializer<W>,
    has_graphs: bool,
    namespace: String,
    /// How many lines were written as text, because no triple says them, or not with their strength.
    pub as_text: u64,
}

impl<W: Write> RdfWriter<W> {
    /// Starts a file. A name with no IRI of its own is put in `namespace`.
    pub fn new(format: RdfFormat, namespace: &str, output: W) -> Result<Self, oxrdf::IriParseError> {
        NamedNode::new(format!("{namespace}Name"))?;
        let mut serializer = RdfSerializer::from_format(format);
        for (prefix, iri) in PREFIXES.into_iter().chain([("prov", PROV), ("oa", OA), ("kb", namespace)]) {
            serializer = serializer.with_prefix(prefix, iri)?;
        }
        let serializer = serializer.for_writer(output);
        let has_graphs = format.supports_datasets();
        Ok(Self { serializer, has_graphs, namespace: namespace.into(), as_text: 0 })
    }

    /// Writes a line as a triple, as text, or as both if the triple would lose its strength.
    pub fn write(&mut self, line: &Line, ground: Ground, terms: &Terms) -> io::Result<()> {
        let fact = Literal::parse(&line.sentence).ok().filter(|fact| !fact.negated);
        let mapping = Mapping { terms, namespace: &self.namespace };
        if fact.as_ref().is_some_and(|fact| mapping.is_used_iri(fact)) {
            return Ok(());
        }
        let context = mapping.node(&line.context);
        let graph = if self.has_graphs { context.clone().into() } else { GraphName::DefaultGraph };
        let mut ground = ground;
        if let Some(triple) = fact.and_then(|fact| mapping.triple(&fact)) {
            self.write_triple(triple, line.period().unwrap_or_default(), ground, &graph)?;
            if line.strength() != Ok(Some(Strength::Monotonic)) {
                return Ok(());
            }
            ground = Ground::Stored(&[]);
        }
        self.as_text += 1;
        let text = line.to_string().replace('\u{FFFE}', "\\uFFFE").replace('\u{FFFF}', "\\uFFFF");
        let triple = (context, NamedNode::new_unchecked(LINE), oxrdf::Literal::from(text).into());
        self.write_triple(triple, Period::ALWAYS, ground, &graph)
    }

    /// Asserts a triple unless it has a period, and reifies it if there is more to say of it.
    fn write_triple(
        &mut self,
        (subject, predicate, object): (NamedNode, NamedNode, Term),
        period: Period,
        ground: Ground,
        graph: &GraphName,
    ) -> io::Result<()> {
        let quad = Quad::new(subject.clone(), predicate.clone(), object.clone(), graph.clone());
        if period == Period::ALWAYS {
            self.serializer.serialize_quad(&quad)?;
        }
        let node = evidence::statement(&format!("{quad} {:?}", period.texts()));
        let bounds =
            statements::bounds(period).map(|(predicate, date)| (node.clone(), predicate, date.into()));
        let mut more = Vec::from_iter(bounds);
        match ground {
            Ground::Stored(pieces) => {
                // Evidence that only names a file or a person would make an ontology many times as long.
                let quoted =
                    pieces.iter().filter(|piece| piece.cited.iter().any(|cited| !cited.quote.is_empty()));
                more.extend(quoted.flat_map(|piece| evidence::triples(&node, piece)));
            }
            Ground::Derived => more.push((
                node.clone(),
                node_in(PROV, "wasGeneratedBy"),
                node_in(evidence::RULES, "").into(),
            )),
        }
        if more.is_empty() {
            return Ok(());
        }
        let parts = [node_in(RDF, "Statement").into(), subject.into(), predicate.into(), object];
        let parts = ["type", "subject", "predicate", "object"].into_iter().zip(parts);
        let mut all = parts.map(|(part, own)| (node.clone(), node_in(RDF, part), own)).chain(more);
        all.try_for_each(|(subject, predicate, object)| {
            self.serializer.serialize_quad(&Quad::new(subject, predicate, object, graph.clone()))
        })
    }

    /// Ends the file and gives the output back.
    pub fn finish(self) -> io::Result<W> {
        self.serializer.finish()
    }
}

struct Mapping<'a> {
    terms: &'a Terms,
    namespace: &'a str,
}

impl Mapping<'_> {
    fn node(&self, name: &Name) -> NamedNode {
        match self.terms.iris.get(name).and_then(|iri| NamedNode::new(iri).ok()) {
            Some(own) => own,
            None if &**name == name::THING => node_in(OWL, "Thing"),
            None => node_in(self.namespace, name),
        }
    }

    /// Says whether the fact only gives the IRI that its name is written as.
    fn is_used_iri(&self, fact: &Literal) -> bool {
        matches!(&fact.args[..], [Value::Symbol(name), Value::String(iri)] if fact.head() == IRI && self.node(name).as_str() == &**iri)
    }

    fn object(&self, value: &Value) -> Option<Term> {
        let typed = |text: String, datatype| Term::from(oxrdf::Literal::new_typed_literal(text, datatype));
        Some(match value {
            Value::Symbol(name) => self.node(name).into(),
            Value::Integer(number) => typed(number.to_string(), xsd::INTEGER),
            // As a decimal, it would have more digits than an integer can hold.
            Value::Float(number) if number.get().abs() >= i128::MAX as f64 => {
                typed(format!("{:e}", number.get()), xsd::DOUBLE)
            }
            Value::Float(number) => typed(number.get().to_string(), xsd::DECIMAL),
            Value::String(text) if text.chars().all(fits_xml) => oxrdf::Literal::from(&**text).into(),
            Value::Bool(truth) => oxrdf::Literal::from(*truth).into(),
            _ => return None,
        })
    }

    fn triple(&self, fact: &Literal) -> Option<(NamedNode, NamedNode, Term)> {
        let (Value::Symbol(subject), rest) = fact.args.split_first()? else { return None };
        let arity =
            self.terms.arities.get(subject).copied().unwrap_or(if name::is_type(subject) { 1 } else { 2 });
        let typed = |class: NamedNode| Some((node_in(RDF, "type"), class.into()));
        let linked = |namespace, local, object| Some((node_in(namespace, local), self.object(object)?));
        let is_a_hint = fact.head() == name::USUAL_ARG;
        let (predicate, object) = match (fact.core(), rest) {
            (Some(UnaryPredicate), []) => typed(node_in(RDFS, "Class")),
            (Some(BinaryPredicate), []) => typed(node_in(RDF, "Property")),
            (Some(Label), [text]) => linked(RDFS, "label", text),
            (Some(Comment), [text]) => linked(RDFS, "comment", text),
            (Some(Genl), [upper]) if arity == 1 => linked(RDFS, "subClassOf", upper),
            (Some(Genl), [upper]) if arity == 2 => linked(RDFS, "subPropertyOf", upper),
            (Some(Disjoint), [other]) if arity == 1 => linked(OWL, "disjointWith", other),
            (Some(Inverse), [other]) => linked(OWL, "inverseOf", other),
            (Some(SameAs | Equals | RewriteOf), [other]) if name::is_individual(subject) => {
                linked(OWL, "sameAs", other)
            }
            (Some(RewriteOf), [other]) if arity == 1 => linked(OWL, "equivalentClass", other),
            (Some(RewriteOf), [other]) if arity == 2 => linked(OWL, "equivalentProperty", other),
            (Some(ArgIsa), [Value::Integer(1), class]) if arity == 2 => linked(RDFS, "domain", class),
            (Some(ArgIsa), [Value::Integer(2), class]) if arity == 2 => linked(RDFS, "range", class),
            (None, [Value::Integer(1), class]) if is_a_hint => linked(SCHEMA, "domainIncludes", class),
            (None, [Value::Integer(2), class]) if is_a_hint => linked(SCHEMA, "rangeIncludes", class),
            (None, []) if fact.head() == name::DEPRECATED => linked(OWL, "deprecated", &Value::Bool(true)),
            (None, []) if fact.head() == name::KEY_RELATION => {
                typed(node_in(OWL, "InverseFunctionalProperty"))
            }
            (Some(head), []) => typed(node_in(OWL, CHARACTERISTICS.iter().find(|(_, own)| *own == head)?.0)),
            (Some(_), _) => None,
            (_, []) => typed(self.node(fact.functor.as_symbol()?)),
            (_, [object]) => Some((self.node(fact.functor.as_symbol()?), self.object(object)?)),
            _ => None,
        }?;
        Some((self.node(subject), predicate, object))
    }
}

fn node_in(namespace: &str, local: &str) -> NamedNode {
    NamedNode::new_unchecked(format!("{namespace}{local}"))
}
