//! Individuals that a document speaks of but does not name, such as `Lion1` or "the hospice". Each gets a name of
//! that document's own, so that it never becomes another document's.

use std::collections::HashSet;

use lectern_logic::words::{hexadecimal, words};
use lectern_logic::{Name, limits, name};
use sha2::{Digest, Sha256};

use crate::stretch::Stretch;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unnamed {
    /// The model numbered it.
    Numbered,
    /// The text describes it. A knowledge base may still know it by that name, as it might `Sun`.
    Described,
}

/// Runs of a document's words, joined and in lower case.
#[derive(Debug, Default)]
pub struct Descriptions {
    with_digits: HashSet<String>,
    /// After an article, and written in lower case.
    common: HashSet<String>,
    definite: HashSet<String>,
    indefinite: HashSet<String>,
}

impl Descriptions {
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut found = Self::default();
        for text in texts {
            let all = words(text);
            for run in Stretch::all(text, &all).filter_map(Stretch::run) {
                let (article, noun) = (run[0].to_lowercase(), run[1..].concat());
                let lower = noun.to_lowercase();
                match article.as_str() {
                    "the" | "a" | "an" if noun == lower => found.common.insert(lower.clone()),
                    "the" => found.definite.insert(lower.clone()),
                    "a" | "an" => found.indefinite.insert(lower.clone()),
                    _ => false,
                };
                found
                    .with_digits
                    .extend(Some(article + &lower).filter(|run| run.ends_with(|c: char| c.is_ascii_digit())));
            }
        }
        found
    }

    pub fn unnamed(&self, symbol: &str) -> Option<Unnamed> {
        let lower = symbol.to_lowercase();
        // Fables write "a Lion" and then "the Lion".
        let is_described = self.common.contains(&lower)
            || (self.definite.contains(&lower) && self.indefinite.contains(&lower));
        match symbol.ends_with(|c: char| c.is_ascii_digit()) {
            _ if !name::is_individual(symbol) => None,
            true => (!self.with_digits.contains(&lower)).then_some(Unnamed::Numbered),
            false => is_described.then_some(Unnamed::Described),
        }
    }
}

/// This is a stored format.
fn own_mark(document_id: &str) -> String {
    format!("Of{}", hexadecimal(&Sha256::digest(document_id)[..5]))
}

/// The same on every reading of the document.
pub fn own_name(unnamed: &str, document_id: &str) -> Name {
    let mark = own_mark(document_id);
    (String::from_iter(unnamed.chars().take(limits::NAME_CHARS - mark.len())) + &mark).into()
}

/// Whichever document's mark it has, since a document keeps that of its first id.
pub fn without_own_mark(name: &str) -> &str {
    let is_mark =
        |mark: &str| mark.len() == 10 && mark.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    name.rsplit_once("Of")
        .filter(|(rest, mark)| !rest.is_empty() && is_mark(mark))
        .map_or(name, |(rest, _)| rest)
}

#[test]
fn a_documents_mark_never_changes() {
    assert_eq!(&*own_name("Lion1", "abc"), "Lion1Ofba7816bf8f");
}
