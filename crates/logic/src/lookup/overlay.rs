//! Lines that a batch has changed, under the keys that the store would file them by.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use foldhash::HashMap;

use super::keys::Term;
use super::{Handle, Key, Sentex};

/// An index of lines. It goes by term first, since most lookups are for a term that the batch has not touched.
#[derive(Default)]
pub(super) struct Overlay(HashMap<Term, BTreeMap<(Key, Handle), Arc<Sentex>>>);

impl Overlay {
    /// Says whether no line was ever filed here.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives the lines under a prefix, by key and then by handle.
    pub fn scan<'o>(&'o self, prefix: &'o Key) -> impl Iterator<Item = &'o Arc<Sentex>> {
        let filed = self.0.get(&prefix.term()).into_iter();
        let entries = filed.flat_map(|filed| filed.range((prefix.clone(), Handle::Stored(0))..));
        entries.take_while(|((key, _), _)| prefix.covers(key)).map(|(_, sentex)| sentex)
    }

    /// Says whether the line with this handle is filed under exactly this key.
    pub fn holds(&self, key: &Key, handle: Handle) -> bool {
        self.0.get(&key.term()).is_some_and(|filed| filed.contains_key(&(key.clone(), handle)))
    }

    /// Files the line under the key, in place of any with the same handle.
    pub fn insert(&mut self, key: Key, sentex: &Arc<Sentex>) {
        self.0.entry(key.term()).or_default().insert((key, sentex.handle), sentex.clone());
    }

    /// Takes the line with this handle out from under the key.
    pub fn remove(&mut self, key: &Key, handle: Handle) {
        if let Some(filed) = self.0.get_mut(&key.term()) {
            filed.remove(&(key.clone(), handle));
        }
    }

    /// Takes in those of the other's lines that are not stored.
    pub fn absorb_new(&mut self, other: Self) {
        for (term, mut filed) in other.0 {
            filed.retain(|(_, handle), _| matches!(handle, Handle::Added(_)));
            match self.0.entry(term) {
                Entry::Vacant(entry) => drop(entry.insert(filed)),
                Entry::Occupied(mut entry) => entry.get_mut().extend(filed),
            }
        }
    }
}
