//! A card's terms, written in the language's own form.

use lectern_logic::Name;
use lectern_logic::query::TermSlice;
use lectern_text::flow::clipped;

use super::{Detail, Terms};

/// Writes the types and then the relations, one to a line, and says how many of each are left out.
pub fn listing(terms: &Terms) -> String {
    let list = |slices: &[TermSlice], dropped: usize| {
        let mut entries = Vec::from_iter(slices.iter().map(|slice| entry(slice, terms.detail)));
        if dropped > 0 {
            entries.push(format!("…and {dropped} more"));
        }
        if entries.is_empty() { "none".into() } else { entries.join("\n") }
    };
    let types = list(&terms.types, terms.dropped.types);
    let relations = list(&terms.relations, terms.dropped.relations);
    format!("Types:\n{types}\nRelations:\n{relations}")
}

/// Writes one term's line: a type with its parent, or a relation's signature, and as much more as `detail` allows.
pub(super) fn entry(slice: &TermSlice, detail: Detail) -> String {
    let head = match slice.ancestors.items.first() {
        Some(parent) if slice.is_node => format!("{}, a kind of {parent}", slice.representative),
        None if slice.is_node => slice.representative.to_string(),
        _ => signature(slice),
    };
    let (gloss, comment) = (slice.gloss.as_ref(), slice.comments.items.first());
    let said = match detail {
        Detail::Comments => [gloss, comment],
        Detail::Glosses => [gloss, None],
        Detail::Names => [None, None],
    };
    let said = Vec::from_iter(said.into_iter().flatten().map(|text| clipped(text)));
    if said.is_empty() { head } else { format!("{head}: {}", said.join(". ")) }
}

/// Gives the first few of the types that usually stand at this position.
pub(super) fn usual_kinds(slice: &TermSlice, position: usize) -> Vec<Name> {
    const MOST_KINDS: usize = 4;
    let hints = slice.hints.iter().filter(|hint| hint.position == position);
    hints.take(MOST_KINDS).map(|hint| hint.kind.clone()).collect()
}

/// Writes a relation with its arguments' types, as in `(worksFor person organisation)`, and `_` where anything may
/// stand.
pub fn signature(slice: &TermSlice) -> String {
    const MOST_PLACES: usize = 8;
    let constraints = &slice.constraints.items;
    let Some(places) = slice.arity.map(|(count, _)| count).or(constraints.last().map(|last| last.position))
    else {
        return slice.representative.to_string();
    };
    let place = |position| {
        let wanted = constraints.iter().filter(|constraint| constraint.position == position);
        let wanted = wanted.map(|constraint| {
            format!("{}{}", if constraint.wants_subtype { "kind-of-" } else { "" }, constraint.kind)
        });
        match (Vec::from_iter(wanted).join("&"), usual_kinds(slice, position).join("|")) {
            (wanted, _) if !wanted.is_empty() => format!(" {wanted}"),
            (_, usual) if !usual.is_empty() => format!(" usually-{usual}"),
            _ => " _".into(),
        }
    };
    format!("({}{})", slice.representative, String::from_iter((1..=places.min(MOST_PLACES)).map(place)))
}
