//! The names that an edit merges or parts. Such a name may stand for something else on each side.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::side::{Pause, Side, consult_both};
use crate::limits::PREVIEW_LITERALS;
use crate::lookup::{Key, Sentex, View};
use crate::name::{self, Name};
use crate::syntax::{Literal, Value};

/// Each of those names, with its representative before the edit and after it.
#[derive(Default)]
pub struct Merges(BTreeMap<Name, [Name; 2]>);

impl Merges {
    pub fn of(sides: &mut [Side; 2], changed_lines: &[Arc<Sentex>]) -> Result<Self, Pause> {
        let merges =
            changed_lines.iter().filter_map(|line| line.asserted()).filter(|own| name::is_merge(own.head()));
        let named = Vec::from_iter(merges.flat_map(|merge| &merge.args).filter_map(Value::as_symbol));
        let groups = consult_both(sides, |view, _| {
            Vec::from_iter(named.iter().flat_map(|own| view.group(own).names.clone()))
        })?;
        let names = BTreeSet::from_iter(groups.concat());
        let [before, after] =
            consult_both(sides, |view, _| Vec::from_iter(names.iter().map(|own| view.representative(own))))?;
        Ok(Self(names.into_iter().zip(before.into_iter().zip(after).map(<[Name; 2]>::from)).collect()))
    }

    /// Gives the lines that have any of the names, but at most `limit` for each.
    pub fn lines_of_names(&self, view: &View, limit: usize) -> Vec<Arc<Sentex>> {
        self.0.keys().flat_map(|name| view.first(&Key::mentions(name), limit)).collect()
    }

    /// Says whether the literal has any of the names.
    pub fn touch(&self, literal: &Literal) -> bool {
        literal.symbols().any(|symbol| self.0.contains_key(symbol))
    }

    /// Gives one spelling for each thing that the literal may mean, on either side.
    pub fn spellings(&self, view: &View, literal: &Literal) -> Vec<Literal> {
        let mut spellings = vec![Vec::new()];
        for place in std::iter::once(&literal.functor).chain(&literal.args) {
            let choices = match place.as_symbol().and_then(|name| self.distinct_names(name)) {
                Some(names) => names.into_iter().map(Value::Symbol).collect(),
                None => vec![view.represented_term(place)],
            };
            let longer = |start: &Vec<Value>| {
                Vec::from_iter(choices.iter().map(|own| [&start[..], std::slice::from_ref(own)].concat()))
            };
            // One more than fits is enough for the preview to know that it is cut.
            spellings = spellings.iter().flat_map(longer).take(PREVIEW_LITERALS + 1).collect();
        }
        let spelled = |mut places: Vec<Value>| Literal {
            negated: literal.negated,
            functor: places.remove(0),
            args: places,
        };
        spellings.into_iter().map(spelled).collect()
    }

    /// Gives the names that mean the same as this one on either side. Of those that do on both, it gives only one.
    fn distinct_names(&self, name: &Name) -> Option<Vec<Name>> {
        let [before, after] = self.0.get(name)?;
        let mut by_meaning = BTreeMap::new();
        for (other, meaning) in
            self.0.iter().filter(|(_, meaning)| meaning[0] == *before || meaning[1] == *after)
        {
            let chosen = by_meaning.entry(meaning).or_insert(other);
            if meaning.contains(other) && !meaning.contains(chosen) {
                *chosen = other;
            }
        }
        Some(by_meaning.into_values().cloned().collect())
    }
}
