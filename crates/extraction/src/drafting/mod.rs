//! Drafting a vocabulary, and mappings for tables, from documents that have none.
//!
//! Take the sentences "Olga drives Van7." and "Van9 is driven by Per.", and a sheet with the columns "van" and "depot".
//!
//! 1. A [`Survey`] samples each document, and collects what it says in its own words: "drives", "is driven by", "depot".
//! 2. `grouping` puts like statements together, and finds those that the vocabulary can say already.
//! 3. `naming` has a capable model give the rest their terms. For a small model, `coining` makes them from the words.
//! 4. The [`VocabularyDraft`] has the terms `drives` and `hasDepot`, with their quotes, and a mapping for the sheet. A person
//!    changes it through [`Mend`]s, and [`VocabularyDraft::sentences`] gives the lines to store.

mod assembling;
mod coining;
mod columns;
mod grouping;
mod mending;
mod naming;
mod showing;
mod statements;
mod survey;

use std::ops::Range;

use lectern_logic::{Value, name};
pub use mending::{ColumnChange, Mend};
use serde::{Deserialize, Serialize};
pub use survey::{Drafter, Sampled, Survey};

use crate::card::{Card, FEW, LISTED, Terms, is_deprecated};
use crate::lookup::distinct;
use crate::ports::{Interrupted, Vocabulary};
use crate::table::{Column, Mapping, Role};

/// A draft coins at most this many relations, since a person must read each, and a model must choose among them.
/// A table's columns get theirs even so.
pub const MOST_RELATIONS: usize = 40;

/// The terms and mappings that are proposed for a corpus. This and its parts are a stored format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct VocabularyDraft {
    pub terms: Vec<Term>,
    pub tables: Vec<DraftTable>,
    /// What was left out and why, and what to do first.
    pub notes: Vec<String>,
}

/// A type, or a relation of two arguments.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub name: String,
    /// A type has the one above it, and a relation has none.
    pub parent: Option<String>,
    pub gloss: String,
    pub comment: String,
    pub labels: Vec<String>,
    /// The type of each of a relation's arguments, where that is known.
    pub arguments: [Option<String>; 2],
    /// Those were guessed from a few statements, so they are stored as hints, which refuse and imply nothing.
    pub has_usual_types: bool,
    pub is_functional: bool,
    pub is_key: bool,
    /// How many of the sampled statements it would serve.
    pub uses: usize,
    pub quotes: Vec<Quote>,
    /// The vocabulary has it already, so only its new labels are stored.
    pub is_known: bool,
    pub is_dropped: bool,
}

/// A place in a document.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quote {
    pub document: String,
    pub revision: u64,
    pub span: Range<usize>,
}

/// The mapping that is proposed for one header.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DraftTable {
    pub mapping: Mapping,
    /// The first row of the first table that has the header.
    pub first_row: Quote,
    pub rows: usize,
    /// The headers whose meaning an earlier mapping has settled.
    pub settled: Vec<String>,
}

/// Fetches the relations and types that a context has.
pub async fn known_terms(vocabulary: &dyn Vocabulary) -> Result<Card, Interrupted> {
    let listed = [vocabulary.declared(LISTED).await?.items, vocabulary.types(LISTED).await?.items].concat();
    let is_of_the_world = |own: &lectern_logic::Name| !name::is_structural(own) && !name::is_annotation(own);
    let mut slices =
        vocabulary.slices(&distinct(listed.into_iter().filter(is_of_the_world)), FEW, &[]).await?;
    slices.retain(|slice| !is_deprecated(slice));
    let (types, relations) = slices.into_iter().partition(|slice| slice.is_node);
    Ok(Card::of(&Terms { types, relations, ..Terms::default() }))
}

impl VocabularyDraft {
    /// Gives the lines that accepting it stores.
    pub fn sentences(&self) -> Vec<Value> {
        let mut sentences = Vec::new();
        for term in self.terms.iter().filter(|term| !term.is_dropped) {
            let mut say = |functor: &str, rest: &[Value]| {
                let arguments = [Value::symbol(&term.name)].into_iter().chain(rest.iter().cloned());
                sentences.push(Value::call(functor, arguments));
            };
            match &term.parent {
                _ if term.is_known => {}
                Some(parent) => say("genl", &[Value::symbol(self.standing_type(parent))]),
                None => {
                    say("binaryPredicate", &[]);
                    say("gloss", &[Value::string(&term.gloss)]);
                    for (position, kind) in (1..).zip(&term.arguments) {
                        let kind = kind.as_deref().map(|own| self.standing_type(own));
                        if let Some(kind) = kind.filter(|own| *own != name::THING) {
                            say(
                                if term.has_usual_types { name::USUAL_ARG } else { "argIsa" },
                                &[Value::Integer(position), Value::symbol(kind)],
                            );
                        }
                    }
                    for (holds, property) in
                        [(term.is_functional, "functional"), (term.is_key, name::KEY_RELATION)]
                    {
                        if holds {
                            say(property, &[]);
                        }
                    }
                }
            }
            if !term.is_known && !term.comment.is_empty() {
                say("comment", &[Value::string(&term.comment)]);
            }
            for label in &term.labels {
                say("label", &[Value::string(label)]);
            }
        }
        sentences.extend(self.tables.iter().flat_map(|table| self.standing_mapping(table).sentences()));
        sentences
    }

    /// Gives a table's mapping without the terms that are dropped.
    pub fn standing_mapping(&self, table: &DraftTable) -> Mapping {
        let standing = |column: &Column| match column.role {
            Role::Subject => Column { term: self.standing_type(&column.term).into(), ..column.clone() },
            _ if self.term(&column.term).is_some_and(|term| term.is_dropped) => {
                Column::skipped(&column.header)
            }
            _ => column.clone(),
        };
        Mapping { columns: table.mapping.columns.iter().map(standing).collect() }
    }

    fn term(&self, name: &str) -> Option<&Term> {
        self.terms.iter().find(|term| term.name == name)
    }

    /// Gives a type and then those above it, as far as the draft has them.
    fn lineage<'d>(&'d self, kind: &'d str) -> impl Iterator<Item = &'d str> {
        std::iter::successors(Some(kind), |own| self.term(own)?.parent.as_deref()).take(self.terms.len() + 1)
    }

    /// Gives the type itself or, if it is dropped, the nearest above it that is not.
    fn standing_type<'d>(&'d self, kind: &'d str) -> &'d str {
        self.lineage(kind)
            .find(|own| self.term(own).is_none_or(|term| !term.is_dropped))
            .unwrap_or(name::THING)
    }
}
