//! Files as people save them, read into text and lines. Callers supply the bytes; nothing here opens a file.

pub mod lines;
pub mod text;
