//! Messages, arranged for the templates.

pub mod document;
pub mod editor;
pub mod filter;
pub mod line;
pub mod row;
pub mod summary;
