//! A unit's entries with all that stands around them, and whom they may be about.

use lectern_logic::location::{Surrounding, SurroundingKind};
use lectern_text::document::{Document, Unit};
use lectern_text::flow::one_line;
use lectern_text::mentions::spelled_as;
use lectern_text::naming::without_article;

use super::entries::{Entry, Position, entries};
use super::values::{is_placeholder, subject};

/// What an entry's values are said of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Owner {
    /// The cell that says what its row is about.
    KeyCell,
    /// The cell of its row that has this header.
    Column(String),
    /// The same words for every entry of the group.
    Words(String),
}

/// A unit's entries, together with the headings, lead-in and key that they may be about.
pub struct Setting<'a> {
    pub surroundings: Vec<Surrounding>,
    pub entries: Vec<Entry<'a>>,
    /// What its row is about, even if that cell has no header or is in an earlier unit.
    key_cell: Option<&'a str>,
}

impl<'a> Setting<'a> {
    /// Takes the unit apart, and finds what stands around it.
    pub fn of(document: &Document<'a>, unit: &Unit<'a>) -> Self {
        let surroundings = document.surroundings(unit);
        let key_cell = Self::key_of(document, unit);
        Self { entries: entries(document, unit, &surroundings), surroundings, key_cell }
    }

    /// Gives the words that say what the unit's row is about, unless they are only a placeholder.
    pub fn key_of(document: &Document<'a>, unit: &Unit) -> Option<&'a str> {
        document.key_cell(unit).map(|cell| subject(cell.value).0).filter(|key| !is_placeholder(key))
    }

    /// Says whether the entry is worth asking about. A row's key needs something around the table to be said
    /// of.
    pub fn may_have_a_meaning(&self, entry: &Entry) -> bool {
        entry.position != Position::KeyCell || !self.surroundings.is_empty()
    }

    /// Gives the place of the innermost heading or item that is itself one of a list. What stands under it is
    /// about it, and not about anything further out.
    fn member(&self) -> Option<usize> {
        let is_member = |place: &usize| {
            let around = &self.surroundings[*place];
            let before = self.surroundings[..*place].last();
            match around.kind {
                SurroundingKind::Heading => {
                    before.is_some_and(|before| before.kind == SurroundingKind::LeadIn)
                }
                SurroundingKind::ParentItem => !around.text.ends_with([':', '：']),
                _ => false,
            }
        };
        (0..self.surroundings.len()).rfind(is_member)
    }

    /// Gives whom an entry is about when nothing says: its row, the member that it stands under, or else the
    /// whole document.
    pub fn usual_owner(&self, entry: &Entry) -> Option<Owner> {
        if entry.position == Position::Cell {
            return Some(Owner::KeyCell);
        }
        let is_a_title =
            |around: &&Surrounding| matches!(around.kind, SurroundingKind::Title | SurroundingKind::Heading);
        let member = self.member().map(|place| &self.surroundings[place]);
        let around = member.or(self.surroundings.iter().find(is_a_title))?;
        let name =
            if around.kind == SurroundingKind::ParentItem { subject(&around.text).0 } else { &around.text };
        if around.text == entry.label { None } else { Some(Owner::Words(one_line(name))) }
    }

    /// Gives the owner that a model's words stand for, if the text has them where they can be meant.
    /// `is_label_a_role` says that the label names the relation, and so no individual.
    pub fn owner(&self, entry: &Entry, words: &str, is_label_a_role: bool) -> Option<Owner> {
        if entry.position == Position::Cell {
            let is_key = self.key_cell.is_some_and(|key| are_same_words(key, words));
            let is_other_cell =
                |other: &&Entry| other.label != entry.label && other.position == Position::Cell;
            return match self.entries.iter().filter(is_other_cell).find(|other| has_value(other, words)) {
                Some(other) if !is_key => Some(Owner::Column(other.label.clone())),
                _ => Some(Owner::KeyCell),
            };
        }
        if are_same_words(words, &entry.label) {
            let label = Owner::Words(one_line(&entry.label));
            return if is_label_a_role { self.usual_owner(entry) } else { Some(label) };
        }
        let (further_out, in_reach) = self.surroundings.split_at(self.member().unwrap_or(0));
        let bare = without_article(words);
        if let Some(written) = in_reach.iter().rev().find_map(|around| spelled_as(bare, &around.text)) {
            return Some(Owner::Words(one_line(written)));
        }
        // A small model often names the page's subject for a field that is plainly a member's.
        let is_further_out = further_out.iter().any(|around| spelled_as(bare, &around.text).is_some());
        let is_a_members_field = entry.position == Position::Labelled && is_label_a_role && is_further_out;
        if is_a_members_field { self.usual_owner(entry) } else { None }
    }

    /// Says whether an aside casts doubt on the entry, or on the row that it is in.
    pub fn is_in_doubt(&self, entry: &Entry) -> bool {
        entry.is_qualified
            || self.entries.iter().any(|key| key.position == Position::KeyCell && key.is_qualified)
    }

    /// Says whether the words are the whole of a value that stands beside the entry, and of none of its own.
    pub fn is_of_another_entry(&self, entry: &Entry, words: &str) -> bool {
        !has_value(entry, words) && self.entries.iter().any(|other| has_value(other, words))
    }

    /// Gives the words that stand for the owner in this unit.
    pub fn words_of(&self, owner: &Owner) -> Vec<String> {
        match owner {
            Owner::KeyCell => Vec::from_iter(self.key_cell.map(one_line)),
            Owner::Column(header) => {
                let cells = self.entries.iter().filter(|entry| entry.label == *header);
                cells.flat_map(|entry| &entry.values).map(|value| one_line(value)).collect()
            }
            Owner::Words(words) => vec![words.clone()],
        }
    }
}

fn has_value(entry: &Entry, words: &str) -> bool {
    entry.values.iter().any(|value| are_same_words(value, words))
}

fn are_same_words(a: &str, b: &str) -> bool {
    let (a, b) = (without_article(a), without_article(b));
    spelled_as(a, b).is_some() && spelled_as(b, a).is_some()
}
