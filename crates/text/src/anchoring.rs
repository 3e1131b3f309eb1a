//! Finding the unit of a revision that an earlier quote stands at.
//!
//! A quote that carries its surroundings has a key, and needs no search. These searches are for one that carries none,
//! and for a file that has not changed but that a newer parser words differently.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::OnceLock;

use crate::document::{Document, UnitKey};
use crate::flow::one_line;
use crate::offsets::Offsets;
use crate::stretch::written_words;

/// A quote's rarest words are enough to find the units that may be like it.
const WORDS_SOUGHT: usize = 3;
/// Of the units that have one such word, the nearest on each side are compared.
const UNITS_COMPARED: usize = 16;

/// A unit's span and key, which are all that another service needs of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyedUnit {
    pub span: Range<usize>,
    pub key: UnitKey,
}

impl Document<'_> {
    /// Gives the span and key of every unit, in order.
    pub fn keyed_units(&self) -> Vec<KeyedUnit> {
        self.units.iter().map(|unit| KeyedUnit { span: unit.span.clone(), key: self.key(unit) }).collect()
    }
}

/// A revision's units, which can be searched by a quote's key or by its words.
pub struct UnitIndex<'a> {
    offsets: Offsets<'a>,
    units: Vec<KeyedUnit>,
    keys: HashSet<UnitKey>,
    /// Each of these lists units in order, and is made when it is first needed.
    by_piece: OnceLock<HashMap<String, Vec<usize>>>,
    by_word: OnceLock<HashMap<String, Vec<usize>>>,
    flowed: OnceLock<String>,
}

impl<'a> UnitIndex<'a> {
    /// Indexes the units, which must be those of this text and in order.
    pub fn new(text: &'a str, units: Vec<KeyedUnit>) -> Self {
        Self {
            offsets: Offsets::of(text),
            keys: units.iter().map(|unit| unit.key).collect(),
            units,
            by_piece: OnceLock::new(),
            by_word: OnceLock::new(),
            flowed: OnceLock::new(),
        }
    }

    /// Says whether some unit has this key.
    pub fn has(&self, key: UnitKey) -> bool {
        self.keys.contains(&key)
    }

    /// Gives the units whose words, on one line, are among these.
    pub fn worded_as(&self, wordings: &HashSet<String>) -> Vec<UnitKey> {
        let worded = self.units.iter().filter(|unit| wordings.contains(&one_line(self.words_of(unit))));
        worded.map(|unit| unit.key).collect()
    }

    /// Says whether the quote's words stand anywhere in the text.
    pub fn has_words(&self, quote: &str) -> bool {
        self.holding(quote, 0).is_some()
            || self.flowed.get_or_init(|| one_line(self.offsets.text)).contains(&one_line(quote))
    }

    /// Finds the unit that holds the quote as whole sentences: "It is false that Ann left." does not hold "Ann left."
    /// Of several, it gives the one nearest to the code point `near`.
    pub fn holding(&self, quote: &str, near: usize) -> Option<UnitKey> {
        let by_piece = self.by_piece.get_or_init(|| self.filed(pieces));
        let quoted = Document::of_plain_text(quote);
        let own = quoted.units.iter().flat_map(|unit| pieces(unit.text));
        let holders = own.map(|piece| by_piece.get(&piece)).collect::<Option<Vec<_>>>()?;
        let fewest = holders.into_iter().min_by_key(|holders| holders.len())?;
        Some(self.nearest(fewest, near).min_by_key(|unit| unit.span.start.abs_diff(near))?.key)
    }

    /// Finds the unit that has the most of the quote's words, and at least half of them.
    pub fn most_like(&self, quote: &str, near: usize) -> Option<UnitKey> {
        let by_word = self.by_word.get_or_init(|| self.filed(lower_words));
        let wanted = lower_words(quote);
        let mut holders = Vec::from_iter(wanted.iter().filter_map(|word| by_word.get(word)));
        holders.sort_by_key(|holders| holders.len());
        let likeness = |unit: &'_ KeyedUnit| {
            let own = lower_words(self.words_of(unit));
            let shared = wanted.iter().filter(|word| own.binary_search(word).is_ok()).count();
            (wanted.len() - shared, own.len(), unit.span.start.abs_diff(near), unit.key)
        };
        let candidates =
            holders.into_iter().take(WORDS_SOUGHT).flat_map(|holders| self.nearest(holders, near));
        let (missing, _, _, key) = candidates.map(likeness).min()?;
        (missing * 2 <= wanted.len()).then_some(key)
    }

    fn words_of(&self, unit: &KeyedUnit) -> &'a str {
        self.offsets.cut(&unit.span).unwrap_or_default()
    }

    /// Lists the units under each of the entries that their words give.
    fn filed(&self, entries: fn(&str) -> Vec<String>) -> HashMap<String, Vec<usize>> {
        let mut filed = HashMap::<_, Vec<_>>::new();
        for (index, unit) in self.units.iter().enumerate() {
            for entry in entries(self.words_of(unit)) {
                filed.entry(entry).or_default().push(index);
            }
        }
        filed
    }

    /// Gives those of the units `among` that stand closest to the code point `near`, on either side.
    fn nearest<'s>(&'s self, among: &'s [usize], near: usize) -> impl Iterator<Item = &'s KeyedUnit> {
        let middle = among.partition_point(|index| self.units[*index].span.start < near);
        let around = among[middle.saturating_sub(UNITS_COMPARED)..].iter().take(2 * UNITS_COMPARED);
        around.map(|index| &self.units[*index])
    }
}

/// Says whether at least half of the words of the shorter sentence are in the other.
pub fn is_rewording(a: &str, b: &str) -> bool {
    let (a, b) = (lower_words(a), lower_words(b));
    let shared = a.iter().filter(|word| b.binary_search(word).is_ok()).count();
    shared > 0 && shared * 2 >= a.len().min(b.len())
}

/// Cuts at every stop that could end a sentence, so that the pieces do not depend on who cut the sentences.
fn pieces(text: &str) -> Vec<String> {
    let mut found = vec![String::new()];
    for word in text.split_whitespace().flat_map(|word| word.split_inclusive(['。', '！', '？'])) {
        let last = found.len() - 1;
        found[last].extend([word, " "]);
        let bare = word.trim_end_matches(['"', '\'', '”', '’', ')', ']', '»']);
        if bare.ends_with(['.', '!', '?', '…', '。', '！', '？']) {
            found.push(String::new());
        }
    }
    found.retain(|piece| !piece.is_empty());
    found
}

/// Gives the text's words in lower case, sorted and each once.
fn lower_words(text: &str) -> Vec<String> {
    let mut found = Vec::from_iter(written_words(text).map(str::to_lowercase));
    found.sort_unstable();
    found.dedup();
    found
}
