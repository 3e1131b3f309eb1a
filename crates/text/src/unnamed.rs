//! Individuals that a document speaks of but does not name, such as `Lion1` or "the hospice". Each gets a name of
//! that document's own, so that it never becomes another document's.

use std::collections::HashSet;

use lectern_logic::words::{hexadecimal, words};
use lectern_logic::{Name, limits, name};
use sha2::{Digest, Sha256};

use crate::stretch::Stretch;

/// Why an individual is taken to have no name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unnamed {
    /// The model numbered it.
    Numbered,
    /// The text describes it. A knowledge base may still know it by that name, as it might `Sun`.
    Described,
}

/// The runs of a document's words that tell a name from a description. Each is joined and in lower case.
#[derive(Debug, Default)]
pub struct Descriptions {
    /// The runs that end in a figure, as "Van 2" does.
    with_digits: HashSet<String>,
    /// The runs that follow an article and are written in lower case.
    common: HashSet<String>,
    /// The runs that are written as names somewhere, whatever their words are elsewhere.
    proper: HashSet<String>,
}

impl Descriptions {
    /// Gathers the runs of all these texts.
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut found = Self::default();
        for text in texts {
            let all = words(text);
            for stretch in Stretch::all(text, &all) {
                let Some(run) = stretch.run() else { continue };
                let (article, noun) = (run[0].to_lowercase(), run[1..].concat());
                let lower = noun.to_lowercase();
                if matches!(article.as_str(), "the" | "a" | "an") && noun == lower {
                    found.common.insert(lower.clone());
                }
                if is_written_as_a_name(stretch, &run) {
                    found.proper.insert(format!("{article}{lower}"));
                }
                if run[run.len() - 1].ends_with(|c: char| c.is_ascii_digit()) {
                    found.with_digits.insert(article + &lower);
                }
            }
        }
        found
    }

    /// Says why the symbol is no name that the texts give. It gives `None` for a real name, and for what is no
    /// individual.
    pub fn unnamed(&self, symbol: &str) -> Option<Unnamed> {
        let lower = symbol.to_lowercase();
        let is_described = self.common.contains(&lower) && !self.proper.contains(&lower);
        let is_numbered = symbol.ends_with(|c: char| c.is_ascii_digit());
        let is_unnamed = if is_numbered { !self.with_digits.contains(&lower) } else { is_described };
        let why = if is_numbered { Unnamed::Numbered } else { Unnamed::Described };
        (is_unnamed && name::is_individual(symbol)).then_some(why)
    }
}

/// Says whether the run has capitals that its place does not explain, opens a sentence in lower case as "etcd" may, or
/// is an identifier such as "the kube-apiserver".
fn is_written_as_a_name(stretch: Stretch, run: &[String]) -> bool {
    let (before, written) = (&stretch.text[..stretch.bytes().start], stretch.as_written());
    let is_first = !before.contains(char::is_alphanumeric);
    let is_capitalised =
        [&run[0], &run[run.len() - 1]].iter().all(|word| word.starts_with(char::is_uppercase));
    let is_one_token = !written.contains(char::is_whitespace);
    match (is_first, run.len()) {
        (true, 1) => {
            written.starts_with(char::is_lowercase) || written.chars().skip(1).any(char::is_uppercase)
        }
        (_, 1) => is_capitalised,
        _ => is_capitalised || is_one_token && !before.ends_with(" a ") && !before.ends_with(" an "),
    }
}

/// Gives the individual a name that is private to the document, and the same on every reading of it.
pub fn own_name(unnamed: &str, document_id: &str) -> Name {
    let mark = own_mark(document_id);
    (String::from_iter(unnamed.chars().take(limits::NAME_CHARS - mark.len())) + &mark).into()
}

/// Gives the ending of a document's own names. This is a stored format.
fn own_mark(document_id: &str) -> String {
    format!("Of{}", hexadecimal(&Sha256::digest(document_id)[..5]))
}

#[test]
fn a_documents_mark_never_changes() {
    assert_eq!(&*own_name("Lion1", "abc"), "Lion1Ofba7816bf8f");
}
