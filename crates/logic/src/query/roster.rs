//! From spellings and surfaces to the terms that they name.

use crate::lookup::{Key, View};
use crate::name::{self, Name};

/// Enough to pass over the contexts and structural names that share a label.
const LABEL_CANDIDATES: usize = 16;

/// The representative of a name that appears in the knowledge base.
pub fn resolve(view: &View, spelling: &Name) -> Option<Name> {
    view.next_item();
    view.mentions(spelling).then(|| view.representative(spelling))
}

/// The representative of the first term, sorted, that has a label with this surface.
pub fn labelled(view: &View, surface: &str) -> Option<Name> {
    view.next_item();
    let lines = view.first(&Key::label(surface), LABEL_CANDIDATES);
    let terms = lines.iter().filter_map(|line| view.named(line, 0));
    terms.filter(|term| name::is_resolvable(term)).min()
}
