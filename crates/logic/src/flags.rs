//! Why a proposed line needs a closer look than a bulk accept gives it.

use crate::name;
use crate::syntax::{Line, Sentence, Strength};

/// Every flag that a row can have. `general`, `reworded`, `scanned`, `similar`, `uncited` and `unverified` are the reviewer's own.
pub const ALL: [&str; 17] = [
    "coins",
    "contradicts",
    "corrected",
    "general",
    "hesitant",
    "monotonic",
    "refused",
    "removes",
    "reworded",
    "scanned",
    "similar",
    "unchecked",
    "uncited",
    "ungrounded",
    "unsupported",
    "unverified",
    "vocabulary",
];

/// No bulk accept takes a row with one of these, even if it asks for that flag.
pub const NEVER_IN_BULK: [&str; 3] = ["general", "refused", "vocabulary"];

/// A model says yes to nearly every line of its own, so a little doubt is telling. docs/quality.md has the method.
pub const ENOUGH_SUPPORT: f64 = 0.97;

/// What the reader found out about a line by holding it against the text.
#[derive(Debug, Clone, Copy, Default)]
pub struct Doubts {
    pub ungrounded: bool,
    pub hesitant: bool,
    pub support: Option<f64>,
    /// The support check was wanted, and gave no answer.
    pub unchecked: bool,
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

/// A rule, or a fact whose subject is a kind, as in `(eats lion meat)`.
pub fn is_general(line: &Line) -> bool {
    match Sentence::parse(&line.sentence) {
        Ok(Sentence::Fact(fact)) => fact.args.first().is_some_and(|term| term.is_symbol(name::is_common)),
        Ok(Sentence::Rule(_)) => true,
        Err(_) => false,
    }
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
        ("unchecked", found.doubts.unchecked),
        ("ungrounded", found.doubts.ungrounded),
        ("unsupported", found.doubts.is_unsupported()),
        ("vocabulary", new && vocabulary),
    ];
    raised.into_iter().filter_map(|(flag, is_raised)| is_raised.then_some(flag)).collect()
}
