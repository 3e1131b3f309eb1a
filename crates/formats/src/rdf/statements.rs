//! RDF's reified statements, which give a fact its period, with schema.org's dates, and its evidence.
//!
//! ```text
//! [] a rdf:Statement ; rdf:subject :Ann ; rdf:predicate :chairs ; rdf:object :Board ;
//!    schema:startDate "2021-03"^^xsd:gYearMonth ; schema:endDate "2023"^^xsd:gYear .
//! ```
//!
//! RDF does not assert what it reifies, so no other tool takes such a fact to hold now.

use std::collections::HashMap;

use lectern_logic::Period;
use lectern_logic::provenance::Provenance;
use lectern_logic::time::Bound;
use oxrdf::vocab::xsd;
use oxrdf::{Literal, NamedNode};

use super::evidence::{Annotation, Annotations, RULES, is_ours};
use super::parse::{Node, Object, Triple};
use super::standard::{self, SCHEMA};

/// The predicates of the bounds that are no plain date, such as "before 2024". Their values are those of the line.
const VAGUE_BOUNDS: [&str; 2] = ["urn:lectern:from", "urn:lectern:until"];
const DATES: [&str; 2] = ["startDate", "endDate"];

/// Gives the predicate and the value of each of a period's bounds.
pub fn bounds(period: Period) -> impl Iterator<Item = (NamedNode, Literal)> {
    let sides = [period.from, period.until].into_iter().zip(period.texts()).enumerate();
    sides.filter_map(|(side, (bound, text))| match bound? {
        Bound::In(date) => {
            let kind = if date.as_day().is_some() {
                xsd::DATE
            } else if date.month().is_some() {
                xsd::G_YEAR_MONTH
            } else {
                xsd::G_YEAR
            };
            Some((
                NamedNode::new_unchecked(format!("{SCHEMA}{}", DATES[side])),
                Literal::new_typed_literal(text?, kind),
            ))
        }
        Bound::Beyond(_) | Bound::Unknown => {
            Some((NamedNode::new_unchecked(VAGUE_BOUNDS[side]), text?.into()))
        }
    })
}

/// What a file says of one resource that may be such a statement.
#[derive(Debug, Default)]
struct Statement {
    subject: Option<Node>,
    predicate: Option<Node>,
    object: Option<Object>,
    bounds: [Option<String>; 2],
    graph: Option<Node>,
    is_derived: bool,
    annotations: Vec<Annotation>,
}

/// A file's reified statements.
#[derive(Debug, Default)]
pub struct Statements {
    all: HashMap<Node, Statement>,
    annotations: Annotations,
    /// The statements that have no period, by the triple that the file asserts beside each.
    of_triples: HashMap<(Option<Node>, String), Node>,
}

impl Statements {
    /// Learns what one triple says of a statement or its evidence, if anything. It gives how many bytes that has it keep.
    pub fn note(&mut self, triple: &Triple) -> usize {
        let Triple { subject, predicate, object, graph } = triple;
        let is_derived = object.node().and_then(Node::iri) == Some(RULES);
        let side = (0..2).find(|side| {
            **predicate == *VAGUE_BOUNDS[*side] || standard::of_schema(predicate) == Some(DATES[*side])
        });
        let part = standard::local(predicate).filter(|own| ["subject", "predicate", "object"].contains(own));
        if side.is_none() && part.is_none() && !is_derived {
            return self.annotations.note(triple);
        }
        let statement = self.all.entry(subject.clone()).or_default();
        statement.graph.clone_from(graph);
        statement.is_derived |= is_derived;
        match (part, side, object) {
            (Some("subject"), _, Object::Node(node)) => statement.subject = Some(node.clone()),
            (Some("predicate"), _, Object::Node(node)) => statement.predicate = Some(node.clone()),
            (Some("object"), ..) => statement.object = Some(object.clone()),
            // A time of day is finer than a bound.
            (_, Some(side), Object::Literal(date)) => {
                statement.bounds[side] = date.value().split(['T', 'Z', '+']).next().map(str::to_owned)
            }
            _ => {}
        }
        triple.to_string().len()
    }

    /// Joins each annotation to its statement, once the whole file has been noted.
    pub fn close(&mut self) {
        for (body, annotation) in self.annotations.take() {
            if let Some(statement) = self.all.get_mut(&body) {
                statement.annotations.push(annotation);
            }
        }
        let plain = self.all.iter().filter(|(node, own)| is_ours(node) && !own.has_a_period());
        let key = |own: &Statement| Some((own.graph.clone(), own.triple(None)?.to_string()));
        self.of_triples = plain.filter_map(|(node, own)| Some((key(own)?, node.clone()))).collect();
    }

    /// Gives the evidence for what a triple states.
    pub fn evidence(&self, triple: &Triple) -> Vec<Provenance> {
        let statement =
            self.all.get(&triple.subject).filter(|own| own.has_a_period()).or_else(|| self.beside(triple));
        statement.iter().flat_map(|own| &own.annotations).filter_map(Annotation::provenance).collect()
    }

    fn beside(&self, triple: &Triple) -> Option<&Statement> {
        if self.of_triples.is_empty() {
            return None;
        }
        self.all.get(self.of_triples.get(&(triple.graph.clone(), triple.to_string()))?)
    }

    /// Gives every fact that has a period.
    pub fn facts(&self) -> impl Iterator<Item = Triple> {
        self.all.values().filter_map(|own| own.fact(None))
    }

    /// Gives what a triple states: itself, or else the fact of the statement whose object it gives, with that one's
    /// period. The other parts of such a statement state nothing more.
    pub fn resolve(&self, triple: &Triple) -> Result<Option<(Triple, Period)>, &'static str> {
        let statement = self.all.get(&triple.subject);
        let Some((fact, statement)) = statement.and_then(|own| own.fact(triple.graph.clone())).zip(statement)
        else {
            if self.beside(triple).is_some_and(|own| own.is_derived) {
                return Err("it only follows by rule, and what is derived is never stored");
            }
            return Ok((!is_ours(&triple.subject)).then(|| (triple.clone(), Period::ALWAYS)));
        };
        if standard::local(&triple.predicate) != Some("object") {
            return Ok(None);
        }
        let [from, until] = statement.bounds.each_ref().map(Option::as_deref);
        let period =
            Period::read(from, until).map_err(|_| "its dates do not exist, or end before they start")?;
        Ok(Some((fact, period)))
    }
}

impl Statement {
    fn has_a_period(&self) -> bool {
        self.bounds != [None, None]
    }

    /// Only a statement with a period stands for a fact, since nothing else asserts that one.
    fn fact(&self, graph: Option<Node>) -> Option<Triple> {
        self.triple(graph).filter(|_| self.has_a_period())
    }

    fn triple(&self, graph: Option<Node>) -> Option<Triple> {
        let Node::Iri(predicate) = self.predicate.clone()? else { return None };
        Some(Triple { subject: self.subject.clone()?, predicate, object: self.object.clone()?, graph })
    }
}
