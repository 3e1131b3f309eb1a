//! Why a proposed line needs a closer look than a bulk accept gives it.

use crate::name;
use crate::syntax::{Line, Sentence, Strength};

/// Every flag that a row can have. `similar` and `uncited` are the reviewer's own.
pub const ALL: [&str; 12] = [
    "coins",
    "contradicts",
    "corrected",
    "hesitant",
    "monotonic",
    "refused",
    "removes",
    "similar",
    "uncited",
    "ungrounded",
    "unsupported",
    "vocabulary",
];

/// A model says yes to nearly every line of its own, so a little doubt is telling. docs/quality.md has the method.
pub const ENOUGH_SUPPORT: f64 = 0.97;

/// What the reader found out about a line by holding it against the text.
#[derive(Debug, Clone, Copy, Default)]
pub struct Doubts {
    pub ungrounded: bool,
    pub hesitant: bool,
    pub support: Option<f64>,
}

impl Doubts {
    pub fn is_unsupported(self) -> bool {
        self.support.is_some_and(|support| support < ENOUGH_SUPPORT)
    }
}

/// What the critic and the reader found out about the shape that would be stored.
#[derive(Debug, Clone, Copy, Default)]
pub struct Findings {
    pub already_stored: bool,
    pub coins: bool,
    pub contradicts: bool,
    pub corrected: bool,
    pub refused: bool,
    pub removes: bool,
    pub doubts: Doubts,
}

/// Sorted. A line that is already stored only adds evidence, unless it would change how the sentex is held.
pub fn flags(line: Option<&Line>, found: Findings) -> Vec<&'static str> {
    let sentence = line.and_then(|line| Sentence::parse(&line.sentence).ok());
    let vocabulary = match &sentence {
        Some(Sentence::Fact(fact)) => name::is_vocabulary(fact.head()),
        Some(Sentence::Rule(rule)) => {
            rule.concludes().any(|conclusion| name::is_vocabulary(conclusion.head()))
        }
        None => false,
    };
    let new = !found.already_stored;
    let raised = [
        ("coins", found.coins),
        ("contradicts", new && found.contradicts),
        ("corrected", found.corrected),
        ("hesitant", found.doubts.hesitant),
        ("monotonic", line.is_some_and(|line| line.strength() == Ok(Some(Strength::Monotonic)))),
        ("refused", found.refused),
        ("removes", found.removes),
        ("ungrounded", found.doubts.ungrounded),
        ("unsupported", found.doubts.is_unsupported()),
        ("vocabulary", new && vocabulary),
    ];
    raised.into_iter().filter_map(|(flag, is_raised)| is_raised.then_some(flag)).collect()
}
