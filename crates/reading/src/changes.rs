//! What a new revision of a document keeps of an earlier one.

use std::collections::{HashMap, HashSet};

use crate::guided::cast::{SEGMENTS_BACK, cast};
use crate::prompt::one_line;
use crate::segments::{Segment, segments};

/// With the sentence that changed, this makes three.
const ASKED_AFTER_A_CHANGE: usize = 2;
/// Sentences on each side of a change that a window shows with it.
const MARGIN: usize = 2;

/// What becomes of one sentence of the new revision. Each number is a sentence of the earlier one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fate<'a> {
    New,
    Kept(usize),
    /// Its words are the same, but the names that its pronouns may stand for are not.
    Redirected {
        earlier: usize,
        renamed: Vec<(&'a str, Option<&'a str>)>,
        is_asked: bool,
    },
}

/// Each name that has left the cast, with the one that has taken its place if there is no doubt of that.
fn renamed<'a>(before: &[&'a str], after: &[&'a str]) -> Vec<(&'a str, Option<&'a str>)> {
    let only_in = |own: &[&'a str], other: &[&str]| {
        Vec::from_iter(own.iter().copied().filter(|name| !other.contains(name)))
    };
    let (gone, come) = (only_in(before, after), only_in(after, before));
    let is_paired = before.len() == after.len() && gone.len() == come.len();
    let successor = |name: &str| {
        Some(after[before.iter().position(|old| *old == name)?]).filter(|new| come.contains(new))
    };
    gone.into_iter().map(|name| (name, is_paired.then(|| successor(name)).flatten())).collect()
}

/// For reading a sentence at a time. A sentence is known by its words, wherever it stands and however it is wrapped.
/// Of those whose pronouns a change reaches, the nearest are asked about again and the rest follow the new names.
pub fn by_sentence<'a>(earlier: &[Segment<'a>], current: &[Segment<'a>]) -> Vec<Fate<'a>> {
    let (mut by_words, mut by_meaning) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
    for segment in earlier {
        by_words.entry(one_line(segment.text)).or_default().push(segment.index);
        let meaning = (one_line(segment.text), cast(&earlier[..=segment.index]));
        by_meaning.entry(meaning).or_insert(segment.index);
    }
    let mut fates: Vec<Fate> = Vec::new();
    for segment in current {
        let meaning = (one_line(segment.text), cast(&current[..=segment.index]));
        let nearest = |alike: &Vec<usize>| {
            alike[alike.partition_point(|index| *index < segment.index).min(alike.len() - 1)]
        };
        let lately = fates.iter().rev().take(SEGMENTS_BACK);
        let asked = lately.filter(|fate| matches!(fate, Fate::Redirected { is_asked: true, .. })).count();
        fates.push(match (by_meaning.get(&meaning), by_words.get(&meaning.0).map(nearest)) {
            (Some(same), _) => Fate::Kept(*same),
            (None, Some(alike)) => Fate::Redirected {
                earlier: alike,
                renamed: renamed(&cast(&earlier[..=alike]), &meaning.1),
                is_asked: asked < ASKED_AFTER_A_CHANGE,
            },
            (None, None) => Fate::New,
        });
    }
    fates
}

/// For reading in windows, where a changed sentence needs its neighbours to be understood.
pub fn by_window<'a>(earlier: &[Segment<'a>], current: &[Segment<'a>]) -> Vec<Fate<'a>> {
    let fates = by_sentence(earlier, current);
    let is_near_a_change = |index: usize| {
        fates[index.saturating_sub(MARGIN)..]
            .iter()
            .take(index.min(MARGIN) + 1 + MARGIN)
            .any(|fate| !matches!(fate, Fate::Kept(_)))
    };
    let widened = fates.iter().enumerate().map(|(index, fate)| match fate {
        Fate::Redirected { earlier, .. } => {
            Fate::Redirected { earlier: *earlier, renamed: Vec::new(), is_asked: true }
        }
        _ if is_near_a_change(index) => Fate::New,
        kept => kept.clone(),
    });
    widened.collect()
}

/// Tells which quotes a text still holds.
pub struct Survivors {
    sentences: HashSet<String>,
    flowed: String,
}

impl Survivors {
    pub fn of(text: &str) -> Self {
        Self {
            sentences: segments(text).iter().map(|segment| one_line(segment.text)).collect(),
            flowed: one_line(text),
        }
    }

    /// As whole sentences: "It is false that Ann left." does not keep "Ann left."
    pub fn has_sentences(&self, quote: &str) -> bool {
        self.sentences.contains(&one_line(quote))
            || segments(quote).iter().all(|part| self.sentences.contains(&one_line(part.text)))
    }

    pub fn has_words(&self, quote: &str) -> bool {
        self.has_sentences(quote) || self.flowed.contains(&one_line(quote))
    }
}
