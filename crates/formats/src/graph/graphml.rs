//! A graph as GraphML. Labels and relations are under the keys that Neo4j's APOC reads.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::{Edge, Node, OF_A_NODE, OF_AN_EDGE, Syntax};
use crate::rdf::fits_xml;

/// A writer of GraphML, which lets nodes and edges come in any order.
pub struct GraphMl<W>(W);

impl<W: Write> GraphMl<W> {
    /// Declares every property, and opens the graph.
    pub fn new(mut output: W) -> io::Result<Self> {
        writeln!(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>")?;
        writeln!(output, "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">")?;
        let of_nodes = [("labels", "string")].into_iter().chain(OF_A_NODE).map(|key| ("node", key));
        let of_edges = [("label", "string")].into_iter().chain(OF_AN_EDGE).map(|key| ("edge", key));
        for (owner, (name, kind)) in of_nodes.chain(of_edges) {
            writeln!(output, r#"<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>"#)?;
        }
        writeln!(output, r#"<graph edgedefault="directed">"#)?;
        Ok(Self(output))
    }

    fn data<'a>(&mut self, all: impl Iterator<Item = (&'a str, &'a String)>) -> io::Result<()> {
        let mut set = all.filter(|(_, value)| !value.is_empty());
        set.try_for_each(|(key, value)| write!(self.0, r#"<data key="{key}">{}</data>"#, text(value)))
    }
}

impl<W: Write + Send + Sync> Syntax for GraphMl<W> {
    fn node(&mut self, node: &Node) -> io::Result<()> {
        let labels = String::from_iter(node.labels.iter().map(|label| format!(":{label}")));
        write!(self.0, r#"<node id="{}">"#, text(&node.id))?;
        let properties = OF_A_NODE.iter().map(|(key, _)| *key).zip(&node.properties);
        self.data([("labels", &labels)].into_iter().chain(properties))?;
        writeln!(self.0, "</node>")
    }

    fn edge(&mut self, edge: &Edge) -> io::Result<()> {
        write!(self.0, r#"<edge source="{}" target="{}">"#, text(&edge.ends[0]), text(&edge.ends[1]))?;
        let properties = OF_AN_EDGE.iter().map(|(key, _)| *key).zip(&edge.properties);
        self.data([("label", &edge.relation)].into_iter().chain(properties))?;
        writeln!(self.0, "</edge>")
    }

    fn finish(&mut self) -> io::Result<()> {
        writeln!(self.0, "</graph>\n</graphml>")?;
        self.0.flush()
    }
}

fn text(value: &str) -> String {
    escape(value.replace(|c| !fits_xml(c), "\u{FFFD}")).into_owned()
}
