//! From spellings and surfaces to the terms that they name.

use std::collections::BTreeSet;

use crate::identity::bearers;
use crate::lookup::{Key, View};
use crate::name::{self, Name};
use crate::provenance::IRI;
use crate::syntax::Value;

/// Gives the representative of a name, if the name appears in the knowledge base.
pub fn resolve(view: &View, spelling: &Name) -> Option<Name> {
    view.next_item();
    if view.mentions(spelling) { Some(view.representative(spelling)) } else { None }
}

/// Gives the name, and those merged with it.
pub fn names(view: &View, name: &Name) -> Vec<Name> {
    view.group(name).names.iter().cloned().collect()
}

/// Gives the representative of the term that has these words as a label. Of several predicates or types it gives the
/// first, sorted. Of several individuals it chooses none, and the `Err` lists them.
pub fn labelled(view: &View, words: &str) -> Result<Option<Name>, Vec<Name>> {
    view.next_item();
    let terms = bearers(view, words);
    let individuals = Vec::from_iter(terms.iter().filter(|term| name::is_individual(term)).cloned());
    if individuals.len() > 1 { Err(individuals) } else { Ok(terms.into_iter().next()) }
}

/// Gives the name and the IRI of each `(iri name "…")` fact that has this name, as spelled, or this string.
pub fn iris(view: &View, term: &Value) -> Vec<(Name, String)> {
    view.next_item();
    let lines = view.all(&Key::argument(term, usize::from(term.as_string().is_some())).under(IRI, false));
    let pairs = lines.iter().filter_map(|line| match line.arguments_of(IRI)? {
        [Value::Symbol(name), Value::String(iri)] => Some((name.clone(), iri.to_string())),
        _ => None,
    });
    Vec::from_iter(pairs.collect::<BTreeSet<_>>())
}
