//! What a question leaves to be filled in.

use lectern_logic::Name;

use crate::glossary::Glossary;
use crate::tokens::{Token, leading_type};
use crate::values::Sought;

pub const VARIABLE: &str = "?x";

/// The word that asks, such as "who" or "which city".
#[derive(Debug, Clone)]
pub struct Blank {
    pub sought: Sought,
    pub at: usize,
    /// The place of the first token after it.
    pub end: usize,
    pub kind: Option<Name>,
}

impl Blank {
    /// With the type that follows it, if one does, and without.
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
        let typed = leading_type(&tokens[plain.end..], glossary)
            .filter(|_| matches!(sought, Sought::Anything | Sought::Count));
        let typed =
            typed.map(|(kind, length)| Self { end: plain.end + length, kind: Some(kind), ..plain.clone() });
        typed.into_iter().chain([plain]).collect()
    }
}
