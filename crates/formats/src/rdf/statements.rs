//! Facts with a period, as RDF's reified statements with schema.org's dates.
//!
//! ```text
//! [] a rdf:Statement ; rdf:subject :Ann ; rdf:predicate :chairs ; rdf:object :Board ;
//!    schema:startDate "2021-03"^^xsd:gYearMonth ; schema:endDate "2023"^^xsd:gYear .
//! ```
//!
//! RDF does not assert what it reifies, so no other tool takes such a fact to hold now.

use std::collections::HashMap;

use lectern_logic::Period;
use lectern_logic::time::Bound;
use oxrdf::vocab::xsd;
use oxrdf::{Literal, NamedNode};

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
}

/// A file's reified statements.
#[derive(Debug, Default)]
pub struct Statements(HashMap<Node, Statement>);

impl Statements {
    /// Learns what one triple says of a statement, if it may say anything.
    pub fn note(&mut self, Triple { subject, predicate, object, .. }: &Triple) {
        let side = (0..2).find(|side| {
            **predicate == *VAGUE_BOUNDS[*side] || standard::of_schema(predicate) == Some(DATES[*side])
        });
        let part = standard::local(predicate).filter(|own| ["subject", "predicate", "object"].contains(own));
        if side.is_none() && part.is_none() {
            return;
        }
        let statement = self.0.entry(subject.clone()).or_default();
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
    }

    /// Gives every fact that has a period.
    pub fn facts(&self) -> impl Iterator<Item = Triple> {
        self.0.values().filter_map(|own| own.fact(None))
    }

    /// Gives what a triple states: itself, or else the fact of the statement whose object it gives, with that one's
    /// period. The other parts of such a statement state nothing more.
    pub fn resolve(&self, triple: &Triple) -> Result<Option<(Triple, Period)>, &'static str> {
        let statement = self.0.get(&triple.subject);
        let Some((fact, statement)) = statement.and_then(|own| own.fact(triple.graph.clone())).zip(statement)
        else {
            return Ok(Some((triple.clone(), Period::ALWAYS)));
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
    fn fact(&self, graph: Option<Node>) -> Option<Triple> {
        let Node::Iri(predicate) = self.predicate.clone().filter(|_| self.bounds != [None, None])? else {
            return None;
        };
        Some(Triple { subject: self.subject.clone()?, predicate, object: self.object.clone()?, graph })
    }
}
