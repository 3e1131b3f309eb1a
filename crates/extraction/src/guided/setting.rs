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

pub struct Setting<'a> {
    pub surroundings: Vec<Surrounding>,
    pub entries: Vec<Entry<'a>>,
    /// What its row is about, even if that cell has no header or is in an earlier unit.
    key_cell: Option<&'a str>,
}

pub fn are_same_words(a: &str, b: &str) -> bool {
    let (a, b) = (without_article(a), without_article(b));
    spelled_as(a, b).is_some() && spelled_as(b, a).is_some()
}

impl<'a> Setting<'a> {
    pub fn of(document: &Document<'a>, unit: &Unit<'a>) -> Self {
        let surroundings = document.surroundings(unit);
        let key_cell = Self::key_of(document, unit);
        Self { entries: entries(document, unit, &surroundings), surroundings, key_cell }
    }

    pub fn key_of(document: &Document<'a>, unit: &Unit) -> Option<&'a str> {
        document.key_cell(unit).map(|cell| subject(cell.value).0).filter(|key| !is_placeholder(key))
    }

    /// A row's key needs something around the table to be said of.
    pub fn may_have_a_meaning(&self, entry: &Entry) -> bool {
        entry.position != Position::KeyCell || !self.surroundings.is_empty()
    }

    /// The innermost heading or item that is itself one of a list. What stands under it is about it, and not about
    /// anything further out.
    fn member(&self) -> Option<usize> {
        let is_member = |place: &usize| {
            let (around, before) = (&self.surroundings[*place], self.surroundings[..*place].last());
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

    /// Whom an entry is about when nothing says: its row, the member that it stands under, or else the whole document.
    pub fn usual_owner(&self, entry: &Entry) -> Option<Owner> {
        if entry.position == Position::Cell {
            return Some(Owner::KeyCell);
        }
        let is_a_title =
            |around: &&Surrounding| matches!(around.kind, SurroundingKind::Title | SurroundingKind::Heading);
        let around = self
            .member()
            .map(|place| &self.surroundings[place])
            .or(self.surroundings.iter().find(is_a_title))?;
        let name =
            if around.kind == SurroundingKind::ParentItem { subject(&around.text).0 } else { &around.text };
        (around.text != entry.label).then(|| Owner::Words(one_line(name)))
    }

    /// The owner that a model's words stand for, if the text has them where they can be meant. `is_label_a_role` says
    /// that the label names the relation, and so no individual.
    pub fn owner(&self, entry: &Entry, words: &str, is_label_a_role: bool) -> Option<Owner> {
        if entry.position == Position::Cell {
            let others = self
                .entries
                .iter()
                .filter(|other| other.label != entry.label && other.position == Position::Cell);
            let mut named =
                others.filter(|other| other.values.iter().any(|value| are_same_words(value, words)));
            let is_key = self.key_cell.is_some_and(|key| are_same_words(key, words));
            return Some(
                named
                    .next()
                    .filter(|_| !is_key)
                    .map_or(Owner::KeyCell, |other| Owner::Column(other.label.clone())),
            );
        }
        if are_same_words(words, &entry.label) {
            return if is_label_a_role {
                self.usual_owner(entry)
            } else {
                Some(Owner::Words(one_line(&entry.label)))
            };
        }
        let (further_out, in_reach) = self.surroundings.split_at(self.member().unwrap_or(0));
        let among = |some: &[Surrounding]| {
            some.iter()
                .rev()
                .find_map(|around| spelled_as(without_article(words), &around.text))
                .map(one_line)
        };
        // A small model often names the page's subject for a field that is plainly a member's.
        let is_a_members_field =
            entry.position == Position::Labelled && is_label_a_role && among(further_out).is_some();
        among(in_reach).map(Owner::Words).or_else(|| self.usual_owner(entry).filter(|_| is_a_members_field))
    }

    /// Whether an aside casts doubt on the entry, or on the row that it is in.
    pub fn is_in_doubt(&self, entry: &Entry) -> bool {
        entry.is_qualified
            || self.entries.iter().any(|key| key.position == Position::KeyCell && key.is_qualified)
    }

    /// Whether the words are the whole of a value that stands beside the entry, and of none of its own.
    pub fn is_of_another_entry(&self, entry: &Entry, words: &str) -> bool {
        let has = |entry: &Entry| entry.values.iter().any(|value| are_same_words(value, words));
        !has(entry) && self.entries.iter().any(has)
    }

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
