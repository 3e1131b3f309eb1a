//! The names in a sentence, with its dates and numbers.

use std::ops::Range;

use lectern_text::english::{is_participle, is_stop_word};

use super::extents::mended;
use super::overlap;
use super::values::values;

const NATIONAL_ENDINGS: [&str; 7] = ["an", "sh", "ese", "ch", "i", "ic", "ss"];

/// What a mention is of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Person,
    Organisation,
    Place,
    /// Any other thing with a name, such as a ship, a film or a war.
    Other,
    /// A word such as "Norwegian", which stands for a place, and is never what a sentence is about.
    Nationality,
    Date,
    Number,
}

impl Kind {
    pub(super) fn is_a_value(self) -> bool {
        matches!(self, Self::Date | Self::Number)
    }

    pub(super) fn may_be_a_subject(self) -> bool {
        !self.is_a_value() && self != Self::Nationality
    }
}

/// A name or a value, with where it stands in its sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mention {
    pub bytes: Range<usize>,
    pub kind: Kind,
}

/// Tidies the names that the encoder found, and adds the dates and numbers. They come in order.
pub(super) fn completed(text: &str, names: Vec<Mention>) -> Vec<Mention> {
    let mut all = mended(text, names);
    for name in all.iter_mut().filter(|name| is_a_nationality(text, name)) {
        name.kind = Kind::Nationality;
    }
    for value in values(text) {
        if !all.iter().any(|other| overlap(&other.bytes, &value.bytes)) {
            all.push(value);
        }
    }
    all.sort_by_key(|mention| mention.bytes.start);
    all
}

/// The encoder files such words with the names of ships and films. One of these has the right ending, is of one or two
/// words, and stands before what it describes.
fn is_a_nationality(text: &str, name: &Mention) -> bool {
    let written = &text[name.bytes.clone()];
    let next = text[name.bytes.end..].strip_prefix([' ', '-']).and_then(|rest| rest.split(' ').next());
    name.kind == Kind::Other
        && written.split(' ').count() <= 2
        && NATIONAL_ENDINGS.iter().any(|ending| written.ends_with(ending))
        && next.is_some_and(|next| !is_stop_word(next) && !is_participle(next))
}
