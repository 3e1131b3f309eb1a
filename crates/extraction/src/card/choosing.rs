//! Choosing a card's terms, within a number of tokens.

use std::collections::{BTreeSet, HashSet};

use lectern_logic::limits::QUOTE_BYTES;
use lectern_logic::query::{Capped, List, TermSlice};
use lectern_logic::{Name, name};
use lectern_prompt::estimated_tokens;

use super::listing::entry;
use super::{Caps, Detail, Dropped, Terms};
use crate::lookup::distinct;
use crate::ports::{Interrupted, Vocabulary};

/// The most terms of each sort that are listed. A larger vocabulary is only searched.
pub const LISTED: usize = 2000;
/// This many are listed however small the card, so that it can say how many of an ordinary vocabulary it leaves out.
const ALWAYS_LISTED: usize = 100;
/// No relation or type takes fewer tokens on a card, so there is no use in listing more than would then fit.
const LEAST_ENTRY_TOKENS: usize = 6;
/// The most items that are fetched of each of a term's lists, where a card shows only the first few.
pub const FEW: usize = 16;
/// A named type brings this many of its ancestors.
const NEAREST: usize = 4;
/// A type that more relations take than this tells nothing of which are meant.
const TELLING_RELATIONS: usize = 60;
/// Relations get their room first, but one part in this many is kept for types.
const SHARE_FOR_TYPES: usize = 5;

/// The terms of a context, fetched once for a reading, from which each card is chosen.
pub struct Stock {
    relations: TermPool,
    types: TermPool,
    detail: Detail,
}

impl Stock {
    /// Fetches the context's terms, for cards that will take about `room` tokens at the most.
    pub async fn fetch(vocabulary: &dyn Vocabulary, caps: Caps, room: usize) -> Result<Self, Interrupted> {
        let most = |room: usize| (room / LEAST_ENTRY_TOKENS).clamp(ALWAYS_LISTED, LISTED);
        let for_relations = room - room / SHARE_FOR_TYPES;
        let mut declared = vocabulary.declared(most(for_relations)).await?;
        let types = vocabulary.types(most(if declared.cut { room - for_relations } else { room })).await?;
        let type_names = HashSet::<&Name>::from_iter(&types.items);
        declared.items.retain(|name| !name::is_structural(name) && !type_names.contains(name));
        let relations = TermPool::fetch(vocabulary, declared, caps.relations, for_relations).await?;
        let left = room.saturating_sub(relations.cost(Detail::Names));
        let mut types = TermPool::fetch(vocabulary, types, caps.types, left).await?;
        types.room = types.room.min(room / SHARE_FOR_TYPES);
        let fits = |detail: &Detail| relations.cost(*detail) + types.cost(*detail) <= room;
        let detail = [Detail::Comments, Detail::Glosses].into_iter().find(fits).unwrap_or(Detail::Names);
        Ok(Self { relations, types, detail })
    }

    /// Chooses the card for a text that has `named` these terms. What it names comes first, then the relations that
    /// share its words, then those that take its types.
    pub async fn card(
        &self,
        vocabulary: &dyn Vocabulary,
        named: Vec<Name>,
        text: &str,
    ) -> Result<Terms, Interrupted> {
        let Terms { mut types, mut relations, .. } = self.terms(vocabulary, named).await?;
        let above = BTreeSet::from_iter(
            types.iter().flat_map(|kind| kind.ancestors.items.iter().take(NEAREST)).cloned(),
        );
        types.extend(self.terms(vocabulary, Vec::from_iter(above)).await?.types);
        let mut more = self.found(vocabulary, text).await?;
        more.extend(self.taking(vocabulary, &types).await?);
        relations.extend(self.terms(vocabulary, more).await?.relations);

        let (types, dropped_types) = self.types.filled(types, self.detail);
        let (relations, dropped_relations) = self.relations.filled(relations, self.detail);
        let more = self.types.listed.cut || self.relations.listed.cut;
        let dropped = Dropped { types: dropped_types, relations: dropped_relations, more };
        Ok(Terms { types, relations, dropped, detail: self.detail })
    }

    /// Says whether all of the context's relations fit on a card.
    pub fn has_every_relation(&self) -> bool {
        self.relations.whole.is_some()
    }

    /// Gives those of the names that are relations or types which the context sees.
    pub async fn terms(&self, vocabulary: &dyn Vocabulary, names: Vec<Name>) -> Result<Terms, Interrupted> {
        let names = distinct(names.into_iter().filter(|name| name::is_common(name)));
        let stocked = |name: &Name| self.relations.holds(name).or_else(|| self.types.holds(name));
        let missing = Vec::from_iter(names.iter().filter(|name| stocked(name).is_none()).cloned());
        let mut fetched = vocabulary.slices(&missing, FEW, &[]).await?.into_iter();
        let slices = names.iter().filter_map(|name| stocked(name).cloned().or_else(|| fetched.next()));
        let (types, mut relations): (Vec<_>, Vec<_>) =
            slices.filter(|slice| slice.known && !is_deprecated(slice)).partition(|slice| slice.is_node);
        relations.retain(is_relation);
        Ok(Terms { types, relations, ..Terms::default() })
    }

    /// Gives about the most tokens that a card will take.
    pub fn most_tokens(&self) -> usize {
        self.relations.cost(self.detail) + self.types.cost(self.detail)
    }

    /// Searches for the terms that share the most words with the text, unless every relation is shown anyway.
    pub async fn found(&self, vocabulary: &dyn Vocabulary, text: &str) -> Result<Vec<Name>, Interrupted> {
        if self.has_every_relation() || text.is_empty() {
            return Ok(Vec::new());
        }
        vocabulary.search(&text[..text.floor_char_boundary(QUOTE_BYTES)]).await
    }

    /// Gives the names of the relations that take one of the types.
    async fn taking(
        &self,
        vocabulary: &dyn Vocabulary,
        types: &[TermSlice],
    ) -> Result<BTreeSet<Name>, Interrupted> {
        let names = Vec::from_iter(types.iter().map(|kind| kind.representative.clone()));
        if let Some(whole) = &self.relations.whole {
            let takes_one = |slice: &&TermSlice| {
                let mut constraints = slice.constraints.items.iter();
                constraints.any(|wanted| !wanted.wants_subtype && names.contains(&wanted.kind))
            };
            return Ok(whole.iter().filter(takes_one).map(|slice| slice.representative.clone()).collect());
        }
        let slices = vocabulary.slices(&names, TELLING_RELATIONS, &[List::ArgumentOf]).await?;
        let lists = slices.into_iter().map(|kind| kind.argument_of);
        Ok(lists.filter(|list| !list.cut).flat_map(|list| list.items).collect())
    }
}

/// A context's relations, or its types, with the room that they may take on a card.
struct TermPool {
    /// Every one of them, or `None` if they do not all fit.
    whole: Option<Vec<TermSlice>>,
    listed: Capped<Name>,
    cap: usize,
    room: usize,
}

impl TermPool {
    async fn fetch(
        vocabulary: &dyn Vocabulary,
        mut listed: Capped<Name>,
        cap: usize,
        room: usize,
    ) -> Result<Self, Interrupted> {
        let least: usize = listed.items.iter().map(|name| estimated_tokens(name) + 1).sum();
        let mut whole = None;
        if !listed.cut && listed.items.len() <= cap && least <= room {
            let mut slices = vocabulary.slices(&listed.items, FEW, &[]).await?;
            let mut are_offered = slices.iter().map(|slice| !is_deprecated(slice));
            listed.items.retain(|_| are_offered.next().unwrap_or(true));
            slices.retain(|slice| !is_deprecated(slice));
            if cost(&slices, Detail::Names) <= room {
                whole = Some(slices);
            }
        }
        Ok(Self { whole, listed, cap, room })
    }

    fn cost(&self, detail: Detail) -> usize {
        self.whole.as_ref().map_or(self.room, |slices| cost(slices, detail))
    }

    fn holds(&self, name: &Name) -> Option<&TermSlice> {
        self.whole.iter().flatten().find(|slice| slice.representative == *name)
    }

    /// Gives the terms to show and how many are left out. What is called for comes first, and then the rest if all
    /// fit.
    fn filled(&self, called_for: Vec<TermSlice>, detail: Detail) -> (Vec<TermSlice>, usize) {
        let mut seen = HashSet::new();
        let mut spent = 0;
        let all = called_for.into_iter().chain(self.whole.iter().flatten().cloned());
        let (mut shown, mut left_out) = (Vec::new(), HashSet::new());
        for slice in all.filter(|slice| seen.insert(slice.representative.clone())) {
            spent += cost(std::slice::from_ref(&slice), detail);
            if shown.len() < self.cap && (self.whole.is_some() || spent <= self.room) {
                shown.push(slice);
            } else {
                left_out.insert(slice.representative);
            }
        }
        left_out.extend(self.listed.items.iter().filter(|name| !seen.contains(*name)).cloned());
        (shown, left_out.len())
    }
}

fn cost(slices: &[TermSlice], detail: Detail) -> usize {
    slices.iter().map(|slice| estimated_tokens(&entry(slice, detail)) + 1).sum()
}

fn is_relation(slice: &TermSlice) -> bool {
    let name = &*slice.representative;
    slice.known && !slice.is_node && !name::is_structural(name) && name != name::WORKED_EXAMPLE
}

/// Says whether the term is no longer to be used.
pub fn is_deprecated(slice: &TermSlice) -> bool {
    slice.types.items.iter().any(|kind| &**kind == name::DEPRECATED)
}
