//! The changes that a person makes to a draft, each to one term or one column.

use lectern_logic::name;
use lectern_logic::words::spell_out;
use lectern_text::flow::one_line;
use lectern_text::naming::new_functor;

use super::assembling::QUOTES;
use super::coining::{in_words, type_for};
use super::{Term, VocabularyDraft};
use crate::card::Card;
use crate::table::{Column, Role, TITLE};

/// A change to a draft. A term may be given by its name or in words.
pub enum Mend {
    Drop(String),
    Keep(String),
    /// Takes back that a relation has one value.
    AllowSeveral(String),
    Rename {
        term: String,
        to: String,
    },
    /// Makes `into` say what `term` did. `is_reversed` says that its arguments are the other way round.
    Merge {
        term: String,
        into: String,
        is_reversed: bool,
    },
    /// Tables are counted from 1.
    Column {
        table: usize,
        header: String,
        change: ColumnChange,
    },
}

/// What to change of a column. Whatever is `None` stays.
#[derive(Default)]
pub struct ColumnChange {
    pub role: Option<Role>,
    pub term: Option<String>,
    pub separator: Option<String>,
    pub unit: Option<String>,
}

impl VocabularyDraft {
    /// Makes the change, or says why it cannot. `known` is the vocabulary that is stored.
    pub fn mend(&mut self, mend: Mend, known: &Card) -> Result<(), String> {
        match mend {
            Mend::Drop(term) => self.place_of(&term).map(|at| self.terms[at].is_dropped = true),
            Mend::Keep(term) => self.place_of(&term).map(|at| self.terms[at].is_dropped = false),
            Mend::AllowSeveral(term) => self
                .place_of(&term)
                .map(|at| (self.terms[at].is_functional, self.terms[at].is_key) = (false, false)),
            Mend::Rename { term, to } => self.rename(self.place_of(&term)?, &to, known),
            Mend::Merge { term, into, is_reversed } => {
                self.merge(self.place_of(&term)?, &into, is_reversed, known)
            }
            Mend::Column { table, header, change } => self.change_column(table, &header, change, known),
        }
    }

    fn place_of(&self, words: &str) -> Result<usize, String> {
        let place = self.terms.iter().position(|term| is_called(&term.name, words));
        place.ok_or_else(|| format!("the draft has no term “{words}”; check its name"))
    }

    fn rename(&mut self, at: usize, words: &str, known: &Card) -> Result<(), String> {
        let Term { name: old, parent, is_known, .. } = self.terms[at].clone();
        let new = new_functor(words, if parent.is_some() { 1 } else { 2 })
            .ok_or_else(|| format!("“{words}” cannot name a term; give a few plain words"))?;
        if is_known {
            return Err(format!("{old} is in the vocabulary already, so a draft cannot rename it"));
        }
        if known.holds(&new) || self.term(&new).is_some() {
            return Err(format!("there is a term {new} already; merge the two, or choose another name"));
        }
        self.terms[at].name = new.to_string();
        // A gloss that was made from the old words would go on saying those.
        if let Some(worded) = in_words(&spell_out(words), true).filter(|_| self.terms[at].has_usual_types) {
            self.terms[at].gloss = worded.gloss;
        }
        self.replace(&old, &new, false);
        Ok(())
    }

    fn merge(&mut self, at: usize, words: &str, is_reversed: bool, known: &Card) -> Result<(), String> {
        let gone = self.terms[at].clone();
        let kept = self.with_term(words, gone.parent.is_some(), known)?;
        if kept == gone.name {
            return Err(format!("{kept} cannot be merged with itself; name another term"));
        }
        let lies_below = self.lineage(&kept).any(|above| above == gone.name);
        self.terms.remove(at);
        let above = Vec::from_iter(gone.parent.iter().flat_map(|own| self.lineage(own)).map(str::to_owned));
        for term in self.terms.iter_mut().filter(|term| term.name == kept) {
            term.uses += gone.uses;
            term.quotes.extend(gone.quotes.iter().take(QUOTES.saturating_sub(term.quotes.len())).cloned());
            if !is_reversed {
                term.labels.extend(gone.labels.iter().cloned().chain([spell_out(&gone.name).to_lowercase()]));
            }
            // What held of each alone need not hold of both.
            (term.is_functional, term.is_key, term.is_dropped) = (false, false, false);
            for (place, kind) in term.arguments.iter_mut().enumerate().filter(|_| !term.is_known) {
                kind.take_if(|own| Some(&*own) != gone.arguments[place ^ usize::from(is_reversed)].as_ref());
            }
            if lies_below {
                term.parent = above.first().cloned();
            }
        }
        self.replace(&gone.name, &kept, is_reversed);
        Ok(())
    }

    /// Gives the name of the type or the relation that the words stand for, and puts a stored one in the draft.
    fn with_term(&mut self, words: &str, is_a_type: bool, known: &Card) -> Result<String, String> {
        let fits = |term: &&Term| is_called(&term.name, words) && term.parent.is_some() == is_a_type;
        if let Some(term) = self.terms.iter().find(fits) {
            return Ok(term.name.clone());
        }
        let found = if is_a_type {
            let kind = known.types.iter().find(|own| is_called(own, words));
            kind.map(|own| Term {
                name: own.to_string(),
                parent: Some(name::THING.into()),
                ..Term::default()
            })
        } else {
            let relation =
                known.relations.iter().find(|own| is_called(&own.name, words) && own.arguments.len() == 2);
            relation.map(|own| Term {
                name: own.name.to_string(),
                gloss: own.said_of(&["{1}".into(), "{2}".into()]),
                ..Term::default()
            })
        };
        let sort = if is_a_type { "type" } else { "relation" };
        let term = found.ok_or_else(|| {
            format!("neither the draft nor the vocabulary has a {sort} “{words}”; check its name")
        })?;
        let name = term.name.clone();
        self.terms.push(Term { is_known: true, ..term });
        Ok(name)
    }

    fn change_column(
        &mut self,
        number: usize,
        header: &str,
        change: ColumnChange,
        known: &Card,
    ) -> Result<(), String> {
        let table = number.checked_sub(1).filter(|at| *at < self.tables.len());
        let table = table.ok_or_else(|| format!("the draft has no table {number}; check its number"))?;
        let header = one_line(header).to_lowercase();
        let old = self.tables[table].mapping.column(&header).cloned();
        let mut column = old
            .or_else(|| (header == TITLE).then(|| Column::skipped(TITLE)))
            .ok_or_else(|| format!("table {number} has no column “{header}”; check its header"))?;
        let role = match (change.role, column.role) {
            (None, Role::Skipped) if change.term.is_some() => Role::Second,
            (role, own) => role.unwrap_or(own),
        };
        let is_subject = role == Role::Subject;
        if column.role == Role::Subject && !is_subject || is_subject && header == TITLE {
            return Err("one column must name the rows; make another the subject first".into());
        }
        column.term = match (change.term, role) {
            (_, Role::Skipped) => name::THING.into(),
            (Some(words), Role::Subject) => self.with_type(&words, known)?,
            (Some(words), _) => self.with_relation(&words, known)?,
            (None, Role::Subject) if column.role != role => self.with_type(&header, known)?,
            (None, _) if column.role == Role::Skipped => {
                return Err(format!("the column “{header}” has no relation yet; name one"));
            }
            (None, _) => column.term,
        };
        column.role = role;
        column.separator = change.separator.unwrap_or(column.separator);
        column.unit = change.unit.unwrap_or(column.unit);
        for term in self.terms.iter_mut().filter(|term| term.name == column.term) {
            term.is_dropped = false;
        }
        let columns = &mut self.tables[table].mapping.columns;
        for other in columns.iter_mut().filter(|other| is_subject && other.role == Role::Subject) {
            *other = Column::skipped(&other.header);
        }
        match columns.iter_mut().find(|own| own.header == header) {
            Some(own) => *own = column,
            None => columns.push(column),
        }
        Ok(())
    }

    /// Gives the relation that the words name, and coins it if there is none.
    fn with_relation(&mut self, words: &str, known: &Card) -> Result<String, String> {
        self.with_term(words, false, known).or_else(|_| {
            let term = in_words(&spell_out(words), true)
                .filter(|own| !known.types.iter().any(|kind| **kind == own.name));
            let term =
                term.ok_or_else(|| format!("“{words}” cannot name a relation; give a few plain words"))?;
            self.with_term(&term.name, false, known).or_else(|error| {
                if self.term(&term.name).is_some() {
                    return Err(error);
                }
                self.terms.push(Term { has_usual_types: true, ..term.clone() });
                Ok(term.name)
            })
        })
    }

    /// Gives the type that the words name, and coins it if there is none.
    fn with_type(&mut self, words: &str, known: &Card) -> Result<String, String> {
        let Some(kind) = type_for(words) else { return Ok(name::THING.into()) };
        self.with_term(words, true, known).or_else(|_| self.with_term(&kind, true, known)).or_else(|_| {
            if self.term(&kind).is_some() || known.holds(&kind.as_str().into()) {
                return Err(format!("{kind} is a relation; choose another name for the type"));
            }
            self.terms.push(Term { name: kind.clone(), parent: Some(name::THING.into()), ..Term::default() });
            Ok(kind)
        })
    }

    /// Puts one term in the place of another, wherever that is used.
    fn replace(&mut self, old: &str, new: &str, is_reversed: bool) {
        self.replace_type(old, new);
        let columns = self.tables.iter_mut().flat_map(|table| &mut table.mapping.columns);
        for column in columns.filter(|column| column.term == old) {
            column.term = new.into();
            column.role = match column.role {
                Role::First if is_reversed => Role::Second,
                Role::Second if is_reversed => Role::First,
                role => role,
            };
        }
    }

    /// Does the same wherever it is used as a type.
    pub(super) fn replace_type(&mut self, old: &str, new: &str) {
        let of_terms =
            self.terms.iter_mut().flat_map(|term| term.arguments.iter_mut().chain([&mut term.parent]));
        let columns = self.tables.iter_mut().flat_map(|table| &mut table.mapping.columns);
        let of_rows = columns.filter(|column| column.role == Role::Subject).map(|column| &mut column.term);
        for kind in of_terms.flatten().chain(of_rows).filter(|kind| *kind == old) {
            *kind = new.into();
        }
    }
}

fn is_called(name: &str, words: &str) -> bool {
    spell_out(name).to_lowercase() == spell_out(words.trim()).to_lowercase()
}
