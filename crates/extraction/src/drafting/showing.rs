//! A draft's terms and mappings in plain words.

use lectern_logic::name;
use lectern_logic::words::{spell_out, with_article};
use lectern_text::document::Document;

use super::{DraftTable, Term, VocabularyDraft};
use crate::card::{Card, Relation};
use crate::table::finding::tables;
use crate::table::rows::Rows;
use crate::table::{Column, Role, WHOLE};

const ROWS_SHOWN: usize = 2;

impl VocabularyDraft {
    /// Says what a term means, as in "a person drives a vehicle" or "a kind of vehicle".
    pub fn meaning(&self, term: &Term) -> String {
        if let Some(parent) = &term.parent {
            return format!("a kind of {}", spell_out(self.standing_type(parent)));
        }
        let one = |kind: &Option<String>| match kind.as_deref().map(|own| self.standing_type(own)) {
            None | Some(name::THING) => "something".into(),
            Some(kind) => with_article(&spell_out(kind)),
        };
        described(term).said_of(&term.arguments.each_ref().map(one))
    }

    /// Says what a column gives, as in "[driver] drives [van]".
    pub fn meaning_of_column(&self, table: &DraftTable, column: &Column, known: &Card) -> String {
        let subject = format!("[{}]", table.mapping.subject().map_or("", |own| &own.header));
        let own =
            format!("[{}]", if column.header.is_empty() { "the document's title" } else { &column.header });
        let arguments = match column.role {
            Role::Skipped => return "is not read".into(),
            Role::Subject => return format!("names {}", with_article(&spell_out(&column.term))),
            Role::First => vec![own, subject],
            Role::Second => vec![subject, own],
        };
        let mut said = self.card(known).claim(&crate::fact::Fact::new(&column.term, arguments));
        match column.separator.as_str() {
            "" => {}
            WHOLE => said += ", as one value",
            separator => said += &format!(", split at “{separator}”"),
        }
        if column.unit.is_empty() { said } else { format!("{said}, in {}", column.unit) }
    }

    /// Says what a table's first rows would give. `document` is the one that has them.
    pub fn first_facts(&self, table: &DraftTable, document: &Document, known: &Card) -> Vec<String> {
        let first = document.unit_at(table.first_row.span.start).and_then(|unit| document.parent(unit.block));
        let Some(found) = first.and_then(|block| tables(document).remove(&block)) else { return Vec::new() };
        let (rows, card) = (Rows::of(document, &found, self.standing_mapping(table)), self.card(known));
        let facts = found.rows.iter().filter_map(|row| rows.facts(document, &document.units[*row]).ok());
        facts.take(ROWS_SHOWN).flatten().map(|mapped| card.claim(&mapped.fact)).collect()
    }

    fn card(&self, known: &Card) -> Card {
        let relations = self.terms.iter().filter(|term| term.parent.is_none()).map(described).collect();
        Card { relations, types: Vec::new() }.joined(known)
    }
}

/// Gives a drafted relation as a card has one.
pub(super) fn described(term: &Term) -> Relation {
    Relation::described(&term.name, &[None, None], &term.gloss)
}
