//! What a question leaves to be filled in.

use lectern_logic::Name;

use crate::glossary::Glossary;
use crate::tokens::{Token, leading_type};
use crate::values::Sought;

/// The variable that stands for the answer in a question's literals.
pub const VARIABLE: &str = "?x";

/// The words that ask, such as "who" or "which city".
#[derive(Debug, Clone)]
pub struct Blank {
    pub sought: Sought,
    /// The place of its first token.
    pub at: usize,
    /// The place of the first token after it.
    pub end: usize,
    /// The type that the answer must have, such as `city`.
    pub kind: Option<Name>,
}

impl Blank {
    /// Finds the question's blank. If a type follows the word that asks, the blank is given with it and then without.
    pub fn find(tokens: &[Token], glossary: &Glossary) -> Vec<Self> {
        let asks =
            ["who", "whom", "whose", "what", "which", "where", "when", "why", "how", "list", "name", "show"];
        let Some(at) = tokens.iter().position(|token| token.is_any(&asks)) else { return Vec::new() };
        let word = |offset: usize| tokens.get(at + offset).map_or("", |token| token.word.as_str());
        let (sought, length) = match (word(0), word(1), word(2)) {
            ("how", "many", _) => (Sought::Count, 2),
            ("how", ..) => (Sought::Manner, 1),
            ("what" | "which", "year" | "date" | "day" | "month", _) => (Sought::Time, 2),
            ("what" | "which", "kind" | "kinds" | "type" | "sort", "of") => (Sought::Anything, 3),
            ("list" | "name" | "show", "all", "the") => (Sought::Anything, 3),
            ("list" | "name" | "show", "all" | "the", _) => (Sought::Anything, 2),
            ("who" | "whom" | "whose", ..) => (Sought::Someone, 1),
            ("where", ..) => (Sought::Place, 1),
            ("when", ..) => (Sought::Time, 1),
            ("why", ..) => (Sought::Cause, 1),
            _ => (Sought::Anything, 1),
        };
        let plain = Self { sought, at, end: at + length, kind: None };
        match (sought, leading_type(&tokens[plain.end..], glossary)) {
            (Sought::Anything | Sought::Count, Some((kind, length))) => {
                vec![Self { sought, at, end: plain.end + length, kind: Some(kind) }, plain]
            }
            _ => vec![plain],
        }
    }
}
