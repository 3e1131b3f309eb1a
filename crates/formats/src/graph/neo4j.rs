//! A graph as the two files of CSV that `neo4j-admin database import` takes.
//!
//! They are not for spreadsheets, so no cell is guarded: Neo4j would keep a `'` before "@ada" as part of it.

use std::io::{self, Write};

use super::{Edge, Node, OF_A_NODE, OF_AN_EDGE, Syntax};

/// A writer of one of the two files.
pub struct Neo4j<W: Write> {
    writer: csv::Writer<W>,
    takes_nodes: bool,
}

impl<W: Write> Neo4j<W> {
    /// Writes the header of the nodes, or else of the relationships.
    pub fn new(takes_nodes: bool, output: W) -> io::Result<Self> {
        let (own, properties) = match takes_nodes {
            true => (&["id:ID", ":LABEL"][..], &OF_A_NODE[..]),
            false => (&[":START_ID", ":END_ID", ":TYPE"][..], &OF_AN_EDGE[..]),
        };
        let typed = properties.iter().map(|(name, kind)| format!("{name}:{kind}"));
        let mut writer = csv::Writer::from_writer(output);
        writer.write_record(own.iter().map(|name| (*name).to_owned()).chain(typed))?;
        Ok(Self { writer, takes_nodes })
    }
}

impl<W: Write + Send + Sync> Syntax for Neo4j<W> {
    fn node(&mut self, node: &Node) -> io::Result<()> {
        if self.takes_nodes {
            self.writer
                .write_record([&node.id, &node.labels.join(";")].into_iter().chain(&node.properties))?;
        }
        Ok(())
    }

    fn edge(&mut self, edge: &Edge) -> io::Result<()> {
        if !self.takes_nodes {
            self.writer.write_record(edge.ends.iter().chain([&edge.relation]).chain(&edge.properties))?;
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
