//! The vocabulary that a prompt shows.

use std::fmt::Write;

use lectern_logic::Name;
use lectern_logic::query::TermSlice;
use lectern_logic::words::spell_out;

use crate::prompt::clipped;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Relation {
    pub name: Name,
    /// For each argument, the type that it must have, if any. There are at least two.
    pub arguments: Vec<Option<Name>>,
    pub gloss: String,
    pub comment: String,
}

/// A text, and the sentences that its last segment states.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Example {
    pub text: String,
    pub sentences: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Card {
    pub relations: Vec<Relation>,
    /// Types and properties: all that takes one argument.
    pub types: Vec<Name>,
}

impl Relation {
    pub fn new(term: &TermSlice, arity: usize) -> Self {
        let wanted =
            |position| term.constraints.items.iter().find(|constraint| constraint.position == position);
        Self {
            name: term.representative.clone(),
            arguments: (1..=arity)
                .map(|position| wanted(position).map(|constraint| constraint.kind.clone()))
                .collect(),
            gloss: term.gloss.clone().unwrap_or_default(),
            comment: term.comments.items.first().cloned().unwrap_or_default(),
        }
    }

    /// The relation in plain words, with each argument's type in its place.
    fn reading(&self) -> String {
        let slots: Vec<_> = (1..=self.arguments.len()).map(|position| format!("{{{position}}}")).collect();
        let unglossed =
            || format!("{} {} {}", slots[0], spell_out(&self.name).to_lowercase(), slots[1..].join(", "));
        let mut reading = if self.gloss.is_empty() { unglossed() } else { self.gloss.clone() };
        for ((slot, kind), letter) in
            slots.iter().zip(&self.arguments).zip(["X", "Y", "Z", "U", "V"].into_iter().cycle())
        {
            reading = reading.replace(slot, &kind.as_deref().unwrap_or(letter).to_uppercase());
        }
        if self.gloss.is_empty() && !self.comment.is_empty() {
            let _ = write!(reading, " ({})", self.comment);
        }
        clipped(&reading)
    }
}

impl Card {
    pub fn relation(&self, name: &str) -> Option<&Relation> {
        self.relations.iter().find(|relation| &*relation.name == name)
    }

    pub fn holds(&self, name: &Name) -> bool {
        self.types.contains(name) || self.relation(name).is_some()
    }

    pub fn joined(&self, more: &Self) -> Self {
        Self {
            relations: [&self.relations[..], &more.relations].concat(),
            types: [&self.types[..], &more.types].concat(),
        }
    }

    /// `None` if there is nothing on it.
    pub(super) fn render(&self) -> Option<String> {
        let relations =
            self.relations.iter().map(|relation| format!("{}: {}", relation.name, relation.reading()));
        let types = (!self.types.is_empty()).then(|| format!("Types: {}", self.types.join(", ")));
        Some(relations.chain(types).collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
    }
}
