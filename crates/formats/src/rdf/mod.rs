//! Turns RDF into lines, and lines into RDF.
//!
//! An import reads its file several times: to learn what each resource is (`schema`), to find the terms that its lines
//! need ([`Import::survey`]), and to give those lines. It holds the vocabulary and one entry for each resource in memory,
//! and streams the instance data.
//!
//! For example, take this Turtle, where `:` stands for `https://example.org/fleet#`:
//!
//! ```text
//! :CarFerry rdfs:subClassOf :Vessel .  :tern a :CarFerry .
//! ```
//!
//! `schema` finds two classes, `translate` drafts a sentence for each triple, and `spelling` and `naming` choose the names.
//! [`Named::preamble`] then gives each name's IRI and the vocabulary, such as `[(genl car_ferry vessel) FleetContext]`,
//! and [`Named::data`] gives `[(car_ferry Tern) DefaultContext]`. [`RdfWriter`] turns those two lines back into the triples.

mod evidence;
mod export;
mod expressions;
mod import;
mod naming;
mod parse;
mod report;
mod schema;
mod spelling;
mod standard;
mod statements;
mod syntax;
mod translate;
mod xml_prolog;

#[cfg(test)]
mod tests;

pub use export::{Ground, RdfWriter, Terms};
pub use import::{Converted, Import, Named, Phase};
pub use naming::{Known, Standing};
pub use oxrdfio::{JsonLdProfileSet, RdfFormat};
pub use parse::{Source, Triple};
pub(crate) use standard::fits_xml;
pub use syntax::syntax;

use crate::text::TextError;

/// The start of the IRI of a name that has none of its own.
pub const OWN_NAMESPACE: &str = "urn:lectern:term:";

/// The most resources in one file. An import holds an entry for each, in the KB's own memory.
pub const MOST_RESOURCES: usize = 500_000;

/// The reason why a file could not be imported, worded to follow its name.
#[derive(Debug, thiserror::Error)]
pub enum RdfError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("it is not valid {format}: {message}")]
    Syntax { format: &'static str, message: String },
    #[error("it is {0}, which is not RDF; save it as Turtle or RDF/XML")]
    OtherOwl(&'static str),
    #[error(
        "it is not valid RDF/XML: {0}; if it is OWL/XML, or in the OBO, functional or Manchester syntax, save it as Turtle or RDF/XML"
    )]
    NotRdfXml(String),
    #[error("its @context is at another address, and nothing is fetched; paste the context into the file")]
    RemoteContext,
    #[error("it changed while it was being loaded; load it again")]
    Changed,
    #[error(
        "it has over {MOST_RESOURCES} resources, or 384 MiB of vocabulary, IRIs and evidence; split it, or load its instance data as lines"
    )]
    TooManyResources,
    #[error("{0}")]
    TooLarge(String),
}
