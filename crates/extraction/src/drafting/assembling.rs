//! From a survey's statements to a draft: each group gets a relation, and each relation its types, quotes and columns.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use lectern_logic::name;
use lectern_logic::words::{count, spell_out};
use lectern_text::flow::{clipped, one_line};
use lectern_text::naming::new_functor;

use super::coining::{self, type_for};
use super::grouping::{Assigned, Group, commonest, groups, key_of, key_with_preposition};
use super::naming::{self, Named, NamedRelation, NamedType};
use super::showing::described;
use super::survey::{Drafter, Statement, Survey, Wording};
use super::{MOST_RELATIONS, Quote, Term, VocabularyDraft};
use crate::card::Card;
use crate::lookup::distinct;
use crate::ports::Interrupted;
use crate::table::{Column, Role, TITLE};

pub(super) const QUOTES: usize = 3;
const LABELS: usize = 6;
/// Words that were met only once get a relation while the draft has fewer than this.
const FEW_RELATIONS: usize = 20;
/// A relation is taken to have one value only once so many subjects have been seen with one, and none with two.
const SUBJECTS_TO_JUDGE: usize = 12;
/// A pack fits if it can say one group in this many, since any pack has a few common words.
const GROUPS_FOR_EACH_OF_A_PACK: usize = 8;

struct Assembly<'a> {
    drafter: &'a Drafter<'a>,
    groups: Vec<Group<'a>>,
    /// The relation of each group that has one, by its place.
    assigned: BTreeMap<usize, Assigned>,
    draft: VocabularyDraft,
}

impl Survey {
    /// Makes the draft. Only a capable model is asked for anything more.
    pub async fn into_draft(self, drafter: &Drafter<'_>) -> Result<VocabularyDraft, Interrupted> {
        let draft = VocabularyDraft { terms: Vec::new(), tables: self.tables, notes: self.notes };
        let mut groups = groups(&self.statements);
        let asked = key_of(drafter.question_words);
        let is_asked_about =
            |group: &Group| key_of(&group.typical().words).iter().all(|own| asked.contains(own));
        groups.sort_by_key(|group| !group.is_of_a_table() && !is_asked_about(group));
        let mut assembly = Assembly { drafter, assigned: BTreeMap::new(), groups, draft };
        for at in assembly.open() {
            let known = assembly.said_by(at, &drafter.known);
            assembly.assigned.extend(known.map(|assigned| (at, assigned)));
        }
        assembly.suggest_packs();

        let open = assembly.open();
        let mut named = None;
        if let Some(model) = drafter.model.filter(|_| drafter.is_capable && !open.is_empty()) {
            let shown = Vec::from_iter(open.iter().map(|at| (*at, &assembly.groups[*at])));
            match naming::ask(drafter, model, &shown).await? {
                Ok(answer) => named = Some(answer),
                Err(failure) => assembly.draft.notes.push(format!(
                    "The terms are made from the texts' own words, since the model named none: {}.",
                    failure.reason
                )),
            }
        }
        let is_named = named.is_some();
        let Named { relations, types } = named.unwrap_or_default();
        for relation in relations {
            assembly.take(relation);
        }
        for at in assembly.open() {
            let group = &assembly.groups[at];
            let is_common = group.uses() > 1 || is_asked_about(group) || assembly.coined() < FEW_RELATIONS;
            if group.is_of_a_table() || !is_named && is_common {
                assembly.coin(at);
            }
        }
        assembly.add_evidence();
        assembly.fill_in_mappings();
        assembly.add_types(&types);
        Ok(assembly.draft)
    }
}

impl Assembly<'_> {
    fn open(&self) -> Vec<usize> {
        (0..self.groups.len()).filter(|at| !self.assigned.contains_key(at)).collect()
    }

    /// Finds a group's relation by its words, unless another column of its table has that one.
    fn said_by(&self, at: usize, card: &Card) -> Option<Assigned> {
        let (found, tables) = (self.groups[at].said_by(card)?, self.groups[at].tables());
        let mut others = self.assigned.iter().filter(|(_, own)| own.relation == found.relation);
        others.all(|(other, _)| self.groups[*other].tables().is_disjoint(&tables)).then_some(found)
    }

    fn coined(&self) -> usize {
        self.draft.terms.iter().filter(|term| !term.is_known).count()
    }

    fn suggest_packs(&mut self) {
        for (pack, phrases) in &self.drafter.packs {
            let keys = HashSet::<_>::from_iter(phrases.iter().map(|phrase| key_with_preposition(phrase)));
            let open = Vec::from_iter(self.open().into_iter().map(|at| &self.groups[at]));
            let fitting =
                || open.iter().filter(|own| keys.contains(&key_with_preposition(&own.typical().words)));
            let said = distinct(fitting().map(|own| own.typical().words.to_lowercase()));
            if said.len() > 1 && fitting().count() * GROUPS_FOR_EACH_OF_A_PACK >= open.len() {
                self.draft.notes.push(format!(
                    "The pack “{pack}” has words for {} that these documents use: {}. To reuse them, load it and draft again.",
                    count(said.len(), "relation"),
                    clipped(&said.join(", "))
                ));
            }
        }
    }

    /// Takes one of the model's relations, unless it says no group or cannot be spelled.
    fn take(&mut self, named: NamedRelation) {
        let known = self
            .drafter
            .known
            .relations
            .iter()
            .find(|own| *own.name == named.name || own.handle() == named.name);
        let Some(name) = known.map(|own| own.name.clone()).or_else(|| new_functor(&named.name, 2)) else {
            return;
        };
        let open = self.open();
        let forwards = named.groups.iter().filter(|at| !named.reversed.contains(at)).map(|at| (*at, false));
        let mut own = Vec::from_iter(forwards.chain(named.reversed.iter().map(|at| (*at, true))));
        own.retain(|(at, _)| open.contains(at));
        let has_both_places = ["{1}", "{2}"].iter().all(|place| named.gloss.matches(place).count() == 1)
            && named.gloss.matches('{').count() == 2
            && clipped(&named.gloss).len() <= named.gloss.len();
        let gloss = if has_both_places {
            named.gloss
        } else {
            format!("{{1}} {} {{2}}", spell_out(&name).to_lowercase())
        };
        let kept = if named.second == "text" { " Its value is kept as text." } else { "" };
        let term = Term {
            name: name.to_string(),
            gloss: one_line(gloss.trim_end_matches('.')),
            comment: clipped(&named.comment) + kept,
            labels: named.labels.iter().map(|label| clipped(label)).collect(),
            arguments: [type_for(&named.first), type_for(&named.second)],
            is_known: known.is_some(),
            ..Term::default()
        };
        if !own.is_empty() && self.add(term, false) {
            let assigned = |(at, is_reversed)| (at, Assigned { relation: name.to_string(), is_reversed });
            self.assigned.extend(own.into_iter().map(assigned));
        }
    }

    /// Gives a group a relation of its own words, unless the draft has one that says the same.
    fn coin(&mut self, at: usize) {
        let so_far = Card { relations: self.draft.terms.iter().map(described).collect(), types: Vec::new() };
        let assigned = self.said_by(at, &so_far).or_else(|| {
            let term = coining::relation(&self.groups[at])?;
            let assigned = Assigned { relation: term.name.clone(), is_reversed: false };
            self.add(term, self.groups[at].is_of_a_table()).then_some(assigned)
        });
        self.assigned.extend(assigned.map(|assigned| (at, assigned)));
    }

    /// Adds a relation, and says whether the draft now has one of its name.
    fn add(&mut self, term: Term, is_a_column: bool) -> bool {
        if self.draft.term(&term.name).is_some() {
            return true;
        }
        let is_taken = self.drafter.known.holds(&term.name.as_str().into());
        let has_room = term.is_known || !is_taken && (is_a_column || self.coined() < MOST_RELATIONS);
        self.draft.terms.extend(has_room.then_some(term));
        has_room
    }

    /// Gives the statements of a relation, each with whether it runs the other way.
    fn statements_of<'s>(&'s self, relation: &'s str) -> impl Iterator<Item = (&'s Statement, bool)> {
        let own = self.assigned.iter().filter(move |(_, assigned)| assigned.relation == relation);
        own.flat_map(|(at, assigned)| {
            self.groups[*at].statements.iter().map(|own| (*own, assigned.is_reversed))
        })
    }

    /// Gives each relation its uses, quotes and labels, and the properties that its statements bear out.
    fn add_evidence(&mut self) {
        for relation in BTreeSet::from_iter(self.assigned.values().map(|own| own.relation.clone())) {
            let own = Vec::from_iter(self.statements_of(&relation));
            let known = self.drafter.known.relation(&relation);
            let mut term = self.draft.term(&relation).cloned().unwrap_or_default();
            if let Some(known) = known {
                let arguments = [0, 1].map(|place| known.arguments[place].as_deref().map(str::to_owned));
                let gloss = known.said_of(&["{1}".into(), "{2}".into()]);
                // A relation that was found by its words needs no more of them.
                let labels = if term.is_known { term.labels } else { Vec::new() };
                term = Term {
                    name: relation.clone(),
                    gloss,
                    labels,
                    arguments,
                    is_known: true,
                    ..Term::default()
                };
            } else {
                // A model's own labels are better than words that one sentence happened to have.
                let is_named = !term.labels.is_empty();
                let forwards = own.iter().filter(|(own, is_reversed)| {
                    !is_reversed && (!is_named || own.wording != Wording::Prose)
                });
                term.labels.extend(forwards.map(|(statement, _)| statement.words.to_lowercase()));
                (term.is_functional, term.is_key) = properties(&own);
            }
            let is_new = |label: &String| {
                let is_taken = self
                    .draft
                    .terms
                    .iter()
                    .any(|other| other.name != relation && other.labels.contains(label));
                !key_of(label).is_empty()
                    && !is_taken
                    && known.is_none_or(|known| !known.labels.contains(label))
            };
            term.labels = distinct(term.labels.into_iter().filter(is_new)).into_iter().take(LABELS).collect();
            term.uses = own.iter().map(|(statement, _)| statement.weight).sum();
            term.quotes = some_quotes(own.iter().map(|(statement, _)| &statement.quote));
            self.draft.terms.retain(|other| other.name != relation);
            self.draft.terms.push(term);
        }
        self.draft.terms.sort_by_key(|term| (term.is_known, std::cmp::Reverse(term.uses)));
    }

    /// Gives each column its relation, and each table's subjects the type that those relations take.
    fn fill_in_mappings(&mut self) {
        for (at, assigned) in &self.assigned {
            for statement in &self.groups[*at].statements {
                let Wording::Column { table, header, .. } = &statement.wording else { continue };
                for column in
                    self.draft.tables[*table].mapping.columns.iter_mut().filter(|own| own.header == *header)
                {
                    column.role = if assigned.is_reversed { Role::First } else { Role::Second };
                    column.term.clone_from(&assigned.relation);
                }
            }
        }
        for place in 0..self.draft.tables.len() {
            self.give_its_rows_a_type(place);
            let table = &self.draft.tables[place];
            let is_unread = |own: &&Column| own.role == Role::Skipped && !table.settled.contains(&own.header);
            let unread = table.mapping.columns.iter().filter(is_unread).filter(|own| own.header != TITLE);
            let unread = Vec::from_iter(unread.map(|own| format!("“{}”", own.header))).join(", ");
            if !unread.is_empty() {
                let number = place + 1;
                self.draft.notes.push(format!(
                    "In table {number}, no relation could be made of {unread}. Give one to any column that should be read."
                ));
            }
        }
    }

    /// What the stored relations ask for comes first, so that no second word is coined for one sort of thing.
    fn give_its_rows_a_type(&mut self, place: usize) {
        let table = &self.draft.tables[place];
        let is_open = |own: &&Column| own.term == name::THING && !table.settled.contains(&own.header);
        let Some(header) = table.mapping.subject().filter(is_open).map(|own| own.header.clone()) else {
            return;
        };
        let usual = |is_known: bool| {
            let taken = |column: &Column| {
                let term = self
                    .draft
                    .term(&column.term)
                    .filter(|term| term.is_known == is_known && !term.has_usual_types)?;
                term.arguments[column.place_of_subject()?].clone().filter(|own| own != name::THING)
            };
            commonest(table.mapping.columns.iter().filter_map(taken))
        };
        let own = type_for(&header);
        let named = own.clone().filter(|own| self.drafter.known.types.iter().any(|kind| **kind == **own));
        let Some(kind) = named.or_else(|| usual(true)).or_else(|| usual(false)).or(own.clone()) else {
            return;
        };
        if let Some(coined) =
            own.filter(|own| !self.drafter.known.holds(&own.as_str().into()) && usual(true).is_some())
        {
            self.draft.replace_type(&coined, &kind);
        }
        for column in self.draft.tables[place].mapping.columns.iter_mut().filter(|own| own.header == header) {
            column.term.clone_from(&kind);
        }
    }

    /// Adds each new type that a relation or a table needs, with those above it.
    fn add_types(&mut self, named: &[NamedType]) {
        let mut needs = BTreeMap::<String, (usize, Vec<Quote>)>::new();
        let mut need = |kind: &str, uses: usize, quotes: &[Quote]| {
            let own = needs.entry(kind.into()).or_default();
            own.0 += uses;
            own.1.extend_from_slice(quotes);
        };
        for term in self.draft.terms.iter().filter(|term| !term.is_known) {
            for kind in distinct(term.arguments.iter().flatten()) {
                need(kind, term.uses, &term.quotes);
            }
        }
        for table in &self.draft.tables {
            for subject in table.mapping.subject().iter() {
                need(&subject.term, table.rows, std::slice::from_ref(&table.first_row));
            }
        }
        let mut waiting = Vec::from_iter(needs.into_iter().rev());
        while let Some((kind, (uses, quotes))) = waiting.pop() {
            let is_a_relation = self.drafter.known.relation(&kind).is_some()
                || self.draft.term(&kind).is_some_and(|term| term.parent.is_none());
            if is_a_relation {
                self.draft.replace_type(&kind, name::THING);
            }
            let is_there =
                self.draft.term(&kind).is_some() || self.drafter.known.holds(&kind.as_str().into());
            if is_there || kind == name::THING {
                continue;
            }
            let given = named.iter().find(|own| type_for(&own.name).as_ref() == Some(&kind));
            let parent = given.and_then(|own| type_for(&own.parent));
            let parent = parent.filter(|own| self.draft.lineage(own).all(|above| above != kind));
            // What the type above needs for itself comes first.
            waiting.splice(..0, parent.clone().map(|parent| (parent, (uses, quotes.clone()))));
            self.draft.terms.push(Term {
                name: kind,
                parent: parent.or(Some(name::THING.into())),
                comment: given.map(|own| clipped(&own.comment)).unwrap_or_default(),
                uses,
                quotes: some_quotes(quotes.iter()),
                ..Term::default()
            });
        }
    }
}

/// Says whether the statements show one value for each subject, and whether that value is a handle that tells it apart.
fn properties(statements: &[(&Statement, bool)]) -> (bool, bool) {
    let pair = |(own, is_reversed): &(&Statement, bool)| {
        let [subject, object] = [&own.subject, &own.object].map(|words| words.to_lowercase());
        if *is_reversed { (object, subject) } else { (subject, object) }
    };
    let pairs = BTreeSet::from_iter(statements.iter().map(pair));
    let subjects = BTreeSet::from_iter(pairs.iter().map(|(subject, _)| subject));
    let objects = BTreeSet::from_iter(pairs.iter().map(|(_, object)| object));
    let is_open =
        |(own, _): &(&Statement, bool)| matches!(own.wording, Wording::Column { may_hold_more: true, .. });
    let is_functional = !statements.iter().any(is_open)
        && subjects.len() >= SUBJECTS_TO_JUDGE
        && subjects.len() == pairs.len();
    let are_handles = objects.iter().all(|object| object.contains('@') && !object.contains(' '));
    (is_functional, is_functional && are_handles && objects.len() == pairs.len())
}

/// Picks a few quotes, from as many documents as it can.
fn some_quotes<'q>(quotes: impl Iterator<Item = &'q Quote>) -> Vec<Quote> {
    let mut all = Vec::<(usize, &Quote)>::new();
    for quote in quotes {
        let turn = all.iter().filter(|(_, own)| own.document == quote.document).count();
        if turn < QUOTES && all.iter().all(|(_, own)| *own != quote) {
            all.push((turn, quote));
        }
    }
    all.sort_by_key(|(turn, _)| *turn);
    all.into_iter().take(QUOTES).map(|(_, quote)| quote.clone()).collect()
}
