//! Why a proposed line needs a closer look than a bulk accept gives it.

use crate::name;
use crate::syntax::{Line, Sentence, Strength};

/// Every flag that a row can have. `similar` and `uncited` are the reviewer's own.
pub const ALL: [&str; 10] = [
    "coins",
    "contradicts",
    "corrected",
    "monotonic",
    "refused",
    "removes",
    "similar",
    "uncited",
    "ungrounded",
    "vocabulary",
];

/// What the critic and the reader found out about the shape that would be stored.
#[derive(Debug, Clone, Copy, Default)]
pub struct Findings {
    pub already_stored: bool,
    pub coins: bool,
    pub contradicts: bool,
    pub corrected: bool,
    pub refused: bool,
    pub removes: bool,
    pub ungrounded: bool,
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
        ("monotonic", line.is_some_and(|line| line.strength() == Ok(Some(Strength::Monotonic)))),
        ("refused", found.refused),
        ("removes", found.removes),
        ("ungrounded", found.ungrounded),
        ("vocabulary", new && vocabulary),
    ];
    raised.into_iter().filter_map(|(flag, is_raised)| is_raised.then_some(flag)).collect()
}
