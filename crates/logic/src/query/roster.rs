//! From spellings and surfaces to the terms that they name.

use crate::lookup::{Key, View};
use crate::name::{self, Name};
use crate::provenance::IRI;
use crate::syntax::Value;

/// Enough to pass over the contexts and structural names that share a label.
const LABEL_CANDIDATES: usize = 16;

/// The representative of a name that appears in the knowledge base.
pub fn resolve(view: &View, spelling: &Name) -> Option<Name> {
    view.next_item();
    view.mentions(spelling).then(|| view.representative(spelling))
}

/// The name, and those merged with it.
pub fn names(view: &View, name: &Name) -> Vec<Name> {
    view.group(name).names.iter().cloned().collect()
}

/// The representative of the first term, sorted, that has a label with this surface.
pub fn labelled(view: &View, surface: &str) -> Option<Name> {
    view.next_item();
    let lines = view.first(&Key::label(surface), LABEL_CANDIDATES);
    let terms = lines.iter().filter_map(|line| view.named(line, 0));
    terms.filter(|term| name::is_resolvable(term)).min()
}

/// The `(iri name "…")` facts that have this name, as spelled, or this string.
pub fn iris(view: &View, term: &Value) -> Vec<(Name, String)> {
    view.next_item();
    let lines = view.all(&Key::argument(term, usize::from(term.as_string().is_some())).under(IRI, false));
    let pairs = lines.iter().filter_map(|line| {
        match line.asserted().filter(|fact| fact.head() == IRI)?.args.as_slice() {
            [Value::Symbol(name), Value::String(iri)] => Some((name.clone(), iri.to_string())),
            _ => None,
        }
    });
    Vec::from_iter(pairs.collect::<std::collections::BTreeSet<_>>())
}
