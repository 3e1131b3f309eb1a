//! Reads files as people save them into text and lines, and writes lines back. Callers supply the bytes; nothing here
//! opens a file.
//!
//! For example, [`document::Format::of`] tells that `fleet.csv` is CSV, [`text::TextReader`] decodes its bytes, and
//! [`document::extract`] gives one document, with blocks for the table, its row and the two cells:
//!
//! ```text
//! ship,port     ─▶  ship: Tern; port: Sund
//! Tern,Sund
//! ```
//!
//! [`lines`] reads a file in the knowledge base's own language, [`rdf`] imports and exports RDF, and [`table`] writes CSV.

pub mod document;
pub mod graph;
pub mod lines;
pub mod rdf;
pub mod table;
pub mod text;
