//! The vocabulary that a document should be written in: what its words name, what goes with that, and the rest
//! of its context's.

use std::collections::{BTreeSet, HashMap, HashSet};

use lectern_logic::query::{Capped, TermSlice};
use lectern_logic::{Name, name};

use crate::prompt::clipped;

/// How far the lists behind a card must reach past its caps, for `dropped` to be exact that far.
pub const COUNTED_PAST_CAP: usize = 1000;
const NEAREST: usize = 4;

/// Slices by their terms' representatives.
pub type Slices = HashMap<Name, TermSlice>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Caps {
    pub types: usize,
    pub relations: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct List {
    pub names: Vec<Name>,
    pub dropped: usize,
}

impl List {
    fn cut(mut names: Vec<Name>, cap: usize) -> Self {
        Self { dropped: names.split_off(cap.min(names.len())).len(), names }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Card {
    pub types: List,
    pub relations: List,
    /// More relations were dropped than were counted.
    pub dropped_more: bool,
}

fn distinct<'a>(names: impl IntoIterator<Item = &'a Name>) -> Vec<Name> {
    let mut seen = HashSet::new();
    names.into_iter().filter(|name| seen.insert(*name)).cloned().collect()
}

/// The resolved predicates and types, in order. They need slices before [`types`].
pub fn seeds<'a>(resolved: impl IntoIterator<Item = &'a Name>) -> Vec<Name> {
    distinct(resolved.into_iter().filter(|term| name::is_common(term)))
}

/// The card's types, before its cap. They need slices before [`licensed`].
pub fn types(seeds: &[Name], slices: &Slices) -> Vec<Name> {
    let own: Vec<_> = seeds
        .iter()
        .filter(|seed| slices.get(*seed).is_some_and(|slice| slice.known && slice.is_node))
        .collect();
    let above: BTreeSet<_> =
        own.iter().flat_map(|seed| slices[*seed].ancestors.items.iter().take(NEAREST)).collect();
    distinct(own.into_iter().chain(above))
}

/// The predicates with an `argIsa` that names one of the types. They need slices before [`Card::new`].
pub fn licensed(types: &[Name], slices: &Slices) -> Capped<Name> {
    let lists = || types.iter().filter_map(|kind| slices.get(kind)).map(|slice| &slice.argument_of);
    let sorted: BTreeSet<_> = lists().flat_map(|list| &list.items).cloned().collect();
    Capped { items: sorted.into_iter().collect(), cut: lists().any(|list| list.cut) }
}

impl Card {
    /// `declared` is what the context's cone declares.
    pub fn new(
        seeds: &[Name],
        licensed: &Capped<Name>,
        declared: &Capped<Name>,
        slices: &Slices,
        caps: Caps,
    ) -> Self {
        let is_relation = |name: &&Name| {
            !name::is_structural(name) && slices.get(*name).is_none_or(|slice| slice.known && !slice.is_node)
        };
        let relations =
            distinct(seeds.iter().chain(&licensed.items).filter(is_relation).chain(&declared.items));
        Self {
            types: List::cut(types(seeds, slices), caps.types),
            relations: List::cut(relations, caps.relations),
            dropped_more: licensed.cut || declared.cut,
        }
    }

    pub fn is_cut(&self) -> bool {
        self.types.dropped + self.relations.dropped > 0 || self.dropped_more
    }

    pub(crate) fn render(&self, slices: &Slices) -> String {
        let describe = |list: &List, describe: fn(&TermSlice) -> String| {
            let entries = list
                .names
                .iter()
                .filter_map(|name| slices.get(name))
                .map(|slice| describe(slice) + &comment(slice));
            let dropped = (list.dropped > 0).then(|| format!("…and {} more", list.dropped));
            Some(Vec::from_iter(entries.chain(dropped)).join("\n"))
                .filter(|text| !text.is_empty())
                .unwrap_or_else(|| "none".into())
        };
        let kind = |slice: &TermSlice| {
            let parent = slice.ancestors.items.first().map(|parent| format!(", a kind of {parent}"));
            format!("{}{}", slice.representative, parent.unwrap_or_default())
        };
        format!(
            "Types:\n{}\nRelations:\n{}",
            describe(&self.types, kind),
            describe(&self.relations, signature)
        )
    }
}

/// `(worksFor person organisation)`, with `_` where anything may stand.
pub(crate) fn signature(slice: &TermSlice) -> String {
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
        format!(
            " {}",
            Some(Vec::from_iter(wanted).join("&"))
                .filter(|text| !text.is_empty())
                .unwrap_or_else(|| "_".into())
        )
    };
    format!("({}{})", slice.representative, String::from_iter((1..=places.min(MOST_PLACES)).map(place)))
}

pub(crate) fn comment(slice: &TermSlice) -> String {
    slice
        .comments
        .items
        .first()
        .or(slice.gloss.as_ref())
        .map(|text| format!(": {}", clipped(text)))
        .unwrap_or_default()
}
