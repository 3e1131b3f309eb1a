//! Telling from a few numbers whether two texts are much the same, as a file is after a light edit.
//!
//! A sketch holds the least hashes of a text's runs of characters, so it needs no notion of words and suits any script.
//! It is a stored format.

use std::collections::BTreeSet;

const HASHES: usize = 64;
const RUN_CHARS: u32 = 6;
/// This many bits hold any code point.
const CHAR_BITS: u32 = 21;
/// The share of their runs that two texts must have in common.
const ALIKE: f64 = 0.5;

/// The least hashes of a text, in rising order. A blank text has none.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sketch(pub Vec<i64>);

impl Sketch {
    /// Sketches a text. Case and the amount of white space do not count.
    pub fn of(text: &str) -> Self {
        let mut least = BTreeSet::new();
        let mut bound = i64::MAX;
        let mut run = 0_u128;
        let words = text.split_whitespace();
        for c in words.flat_map(|word| word.chars().flat_map(char::to_lowercase).chain([' '])) {
            run = (run << CHAR_BITS | u128::from(c)) & ((1 << (CHAR_BITS * RUN_CHARS)) - 1);
            let own = hash(run);
            if own < bound && least.insert(own) && least.len() > HASHES {
                bound = least.pop_last().unwrap_or(bound);
            }
        }
        Self(least.into_iter().collect())
    }

    /// Estimates the share of their runs that the two texts have in common. It gives `None` unless they are alike.
    pub fn likeness(&self, other: &Self) -> Option<f64> {
        let either = BTreeSet::from_iter(self.0.iter().chain(&other.0));
        let is_in_both = |hash: &&i64| [self, other].iter().all(|own| own.0.binary_search(hash).is_ok());
        let sampled = either.len().clamp(1, HASHES);
        let share = either.into_iter().take(HASHES).filter(is_in_both).count() as f64 / sampled as f64;
        (share >= ALIKE).then_some(share)
    }
}

fn hash(run: u128) -> i64 {
    let stir = |bits: u64| (bits ^ (bits >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    stir(stir(stir((run >> 64) as u64).wrapping_add(run as u64))) as i64
}

#[test]
fn a_light_edit_leaves_a_text_alike_and_another_text_is_not() {
    let likeness = |a: &str, b: &str| Sketch::of(a).likeness(&Sketch::of(b));
    let text = "The ferry leaves Skarvik at nine. Tickets are sold on board. Dogs travel free.";
    assert_eq!(likeness(text, &text.to_uppercase().replace(' ', "\n ")), Some(1.0));
    assert!(likeness(text, &text.replace("nine", "half past ten")).is_some());
    assert!(
        likeness(
            "渡し船は九時に港を出ます。切符は船内で買えます。犬は無料です。",
            "渡し船は十時に港を出ます。切符は船内で買えます。犬は無料です。"
        )
        .is_some()
    );
    assert_eq!(likeness(text, "The bus leaves Holm at noon. Tickets are sold at the kiosk."), None);
    assert_eq!(likeness("", " "), None);
}

#[test]
fn a_sketch_never_changes() {
    assert_eq!(Sketch::of("a").0, [7036489073790380908, 7948996329535152048]);
}
