//! Files as people save them, read into text and lines, and written back. Callers supply the bytes; nothing here opens a file.

pub mod document;
pub mod lines;
pub mod rdf;
pub mod table;
pub mod text;
