//! From spellings and surfaces to the terms that they name.

use std::collections::BTreeSet;

use crate::lookup::{Key, View};
use crate::name::{self, Name};
use crate::provenance::IRI;
use crate::syntax::Value;

/// The number of lines read for one label. It is enough to pass over the contexts and structural names that share
/// it.
const LABEL_CANDIDATES: usize = 16;

/// Gives the representative of a name, if the name appears in the knowledge base.
pub fn resolve(view: &View, spelling: &Name) -> Option<Name> {
    view.next_item();
    if view.mentions(spelling) { Some(view.representative(spelling)) } else { None }
}

/// Gives the name, and those merged with it.
pub fn names(view: &View, name: &Name) -> Vec<Name> {
    view.group(name).names.iter().cloned().collect()
}

/// Gives the representative of the first term, sorted, that has a label with this surface.
pub fn labelled(view: &View, surface: &str) -> Option<Name> {
    view.next_item();
    let lines = view.first(&Key::label(surface), LABEL_CANDIDATES);
    let terms = lines.iter().filter_map(|line| view.named(line, 0));
    terms.filter(|term| name::is_resolvable(term)).min()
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
