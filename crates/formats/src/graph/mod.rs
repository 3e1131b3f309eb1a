//! Facts as a property graph.
//!
//! Each individual is a node, with its types as labels, and each fact of two arguments is an edge that carries its quote.
//! A value is a node too, one for each fact, so that a fact about a number keeps its quote and its period like any other.

mod graphml;
mod neo4j;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::{self, Write};

use lectern_logic::provenance::Provenance;
use lectern_logic::words::hexadecimal;
use lectern_logic::{Line, Literal, Name, Value, name};
use lectern_text::flow::one_line;
use sha2::{Digest, Sha256};

use crate::rdf::Ground;

/// The properties of a node, after its id, with their types as both formats name them.
const OF_A_NODE: [(&str, &str); 2] = [("name", "string"), ("number", "double")];
/// The properties of an edge, after its ends and its relation.
const OF_AN_EDGE: [(&str, &str); 8] = [
    ("context", "string"),
    ("from", "string"),
    ("until", "string"),
    ("derived", "boolean"),
    ("quote", "string"),
    ("document", "string"),
    ("place", "string"),
    ("actor", "string"),
];

/// The file to write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GraphFormat {
    GraphMl,
    Neo4jNodes,
    Neo4jRelationships,
}

struct Node {
    id: String,
    labels: Vec<String>,
    /// In the order of [`OF_A_NODE`]. An empty one is not set.
    properties: [String; 2],
}

struct Edge {
    ends: [String; 2],
    relation: String,
    properties: [String; 8],
}

/// What one format does with each part of the graph.
trait Syntax: Send + Sync {
    fn node(&mut self, node: &Node) -> io::Result<()>;
    fn edge(&mut self, edge: &Edge) -> io::Result<()>;
    fn finish(&mut self) -> io::Result<()>;
}

/// A writer of lines as a graph. It holds each individual until the end, since its types may come at any time.
pub struct GraphWriter {
    syntax: Box<dyn Syntax>,
    individuals: BTreeMap<Name, (String, BTreeSet<Name>)>,
    /// Two facts become one when their names are merged.
    written: HashSet<[u8; 12]>,
    /// How many facts and rules no node or edge can say.
    pub left_out: u64,
}

impl GraphWriter {
    /// Starts a file.
    pub fn new(format: GraphFormat, output: impl Write + Send + Sync + 'static) -> io::Result<Self> {
        let syntax: Box<dyn Syntax> = match format {
            GraphFormat::GraphMl => Box::new(graphml::GraphMl::new(output)?),
            _ => Box::new(neo4j::Neo4j::new(format == GraphFormat::Neo4jNodes, output)?),
        };
        Ok(Self { syntax, individuals: BTreeMap::new(), written: HashSet::new(), left_out: 0 })
    }

    /// Adds a line. `names` has each of its individuals as it is written.
    pub fn write(&mut self, line: &Line, ground: Ground, names: &HashMap<Name, String>) -> io::Result<()> {
        let fact = Literal::parse(&line.sentence).ok();
        let head = fact.as_ref().map_or("", Literal::head);
        let is_about_terms =
            name::is_vocabulary(head) || name::is_structural(head) || name::is_annotation(head);
        let period = line.period().unwrap_or_default();
        let (subject, object) = match fact.as_ref().filter(|fact| !fact.negated).map(|fact| &fact.args[..]) {
            _ if is_about_terms => return Ok(()),
            // A label has no room for a period, or for saying that it is derived.
            Some([Value::Symbol(member)])
                if name::is_individual(member)
                    && !period.is_bounded()
                    && matches!(ground, Ground::Stored(_)) =>
            {
                self.individual(member, names).insert(head.into());
                return Ok(());
            }
            Some([Value::Symbol(member)]) if name::is_individual(member) => (member, None),
            Some([Value::Symbol(subject), object]) if name::is_individual(subject) => (subject, Some(object)),
            _ => {
                self.left_out += 1;
                return Ok(());
            }
        };
        let hash = Sha256::digest(format!("{} {} {:?}", line.sentence, line.context, period.texts()));
        let key: [u8; 12] = std::array::from_fn(|at| hash[at]);
        if !self.written.insert(key) {
            return Ok(());
        }
        self.individual(subject, names);
        let far = match object {
            Some(Value::Symbol(individual)) if name::is_individual(individual) => {
                self.individual(individual, names);
                individual.to_string()
            }
            _ => self.value(object.unwrap_or(&Value::symbol(head)), &key)?,
        };
        let relation = if object.is_some() { head } else { "isA" }.into();
        let [from, until] = period.texts().map(Option::unwrap_or_default);
        let Provenance { cited, actor, .. } = match ground {
            Ground::Stored(all) => {
                let quoted = all.iter().find(|piece| piece.cited.iter().any(|cited| !cited.quote.is_empty()));
                quoted.or(all.first()).cloned().unwrap_or_default()
            }
            Ground::Derived => Provenance::default(),
        };
        let (cited, derived) = (cited.unwrap_or_default(), matches!(ground, Ground::Derived).to_string());
        let properties =
            [line.context.to_string(), from, until, derived, cited.quote, cited.document, cited.place, actor];
        let properties = properties.map(|text| one_line(&text));
        self.syntax.edge(&Edge { ends: [subject.to_string(), far], relation, properties })
    }

    /// Makes sure of an individual's node, and gives its labels.
    fn individual(&mut self, individual: &Name, names: &HashMap<Name, String>) -> &mut BTreeSet<Name> {
        let written =
            || (names.get(individual).map_or(&**individual, String::as_str).to_owned(), BTreeSet::new());
        &mut self.individuals.entry(individual.clone()).or_insert_with(written).1
    }

    /// Writes a value's node, and gives its id.
    fn value(&mut self, value: &Value, key: &[u8]) -> io::Result<String> {
        let text = value.as_string().map_or_else(|| value.to_string(), one_line);
        let number = value.as_number().map(|_| value.to_string()).unwrap_or_default();
        let node = Node {
            id: format!("value-{}", hexadecimal(key)),
            labels: vec!["Value".into()],
            properties: [text, number],
        };
        self.syntax.node(&node).map(|()| node.id)
    }

    /// Writes the individuals, and ends the file.
    pub fn finish(mut self) -> io::Result<()> {
        for (id, (written, types)) in std::mem::take(&mut self.individuals) {
            let labels =
                ["Thing"].into_iter().chain(types.iter().map(|kind| &**kind)).map(str::to_owned).collect();
            self.syntax.node(&Node {
                id: id.to_string(),
                labels,
                properties: [one_line(&written), String::new()],
            })?;
        }
        self.syntax.finish()
    }
}
