//! A card's terms, written in the language's own form.

use lectern_logic::query::TermSlice;
use lectern_text::flow::clipped;

use super::{Detail, Terms};

pub fn listing(terms: &Terms) -> String {
    let list = |slices: &[TermSlice], dropped: usize| {
        let more = (dropped > 0).then(|| format!("…and {dropped} more"));
        let entries = Vec::from_iter(slices.iter().map(|slice| entry(slice, terms.detail)).chain(more));
        if entries.is_empty() { "none".into() } else { entries.join("\n") }
    };
    let (types, relations) =
        (list(&terms.types, terms.dropped.types), list(&terms.relations, terms.dropped.relations));
    format!("Types:\n{types}\nRelations:\n{relations}")
}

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

/// The first few of the types that usually stand at this position.
pub(super) fn usual_kinds(slice: &TermSlice, position: usize) -> Vec<lectern_logic::Name> {
    const MOST_KINDS: usize = 4;
    slice
        .hints
        .iter()
        .filter(|hint| hint.position == position)
        .take(MOST_KINDS)
        .map(|hint| hint.kind.clone())
        .collect()
}

/// `(worksFor person organisation)`, with `_` where anything may stand.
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

pub fn comment(slice: &TermSlice) -> String {
    slice
        .comments
        .items
        .first()
        .or(slice.gloss.as_ref())
        .map(|text| format!(": {}", clipped(text)))
        .unwrap_or_default()
}
