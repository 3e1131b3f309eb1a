//! What a document's rows teach, and what they show of the model that proposed them.
//!
//! Only a row that a person decided by itself teaches anything. One that waits, was decided in bulk or was undone counts
//! neither for nor against, so a reader's own mistakes cannot come back to it as examples.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lectern_api::logic::Citation;
use lectern_api::reviewer::{DecisionRecord, Row, RowState};
use lectern_api::{LEARNED, RowKind, TABLE};
use lectern_eval::Tally;
use lectern_extraction::learned::{Judgement, Teaching};
use lectern_logic::{Line, Literal, Value};
use lectern_text::document::{Document, UnitKey};

/// What people made of the rows that models proposed.
#[derive(Default)]
pub struct ModelScores {
    pub models: BTreeSet<String>,
    pub by_relation: BTreeMap<String, Tally>,
}

/// What one document's rows teach.
#[derive(Default)]
pub struct Taught {
    pub judgements: Vec<Judgement>,
    /// It is empty unless a model read the document.
    pub scores: ModelScores,
    /// How many examined rows are about a sentence that the document no longer has.
    pub outdated: usize,
}

/// One document's rows.
pub struct Review<'a> {
    document: &'a Document<'a>,
    context: &'a str,
    rows: &'a [Row],
    /// The proposal and number of each row that a person decided by itself, and has not undone.
    examined: HashSet<(u64, u32)>,
}

impl<'a> Review<'a> {
    /// Takes all of a document's rows, and those of them whose storing was undone.
    pub fn new(document: &'a Document<'a>, context: &'a str, rows: &'a [Row], undone: &[Row]) -> Self {
        // A remembered decision only repeats that of another row, which may have been made in bulk.
        let is_its_own = |own: &DecisionRecord| !own.bulk && !own.swept && own.remembered_from == 0;
        let one_by_one = rows.iter().filter(|row| row.decision.as_ref().is_some_and(is_its_own));
        let mut examined = HashSet::from_iter(one_by_one.map(|row| (row.proposal_id, row.number)));
        undone.iter().for_each(|row| _ = examined.remove(&(row.proposal_id, row.number)));
        Self { document, context, rows, examined }
    }

    /// Gives what the rows teach about the units that the document still has.
    pub fn taught(&self) -> Taught {
        let units = self.units();
        let mut taught = Taught::default();
        // Each fact counts once, however often the document was read.
        let (mut proposed, mut stated) = (BTreeMap::new(), BTreeSet::new());
        let fact = |one: &Judgement| {
            (one.relation.clone(), Vec::from_iter(one.arguments.iter().map(|ways| ways.last().cloned())))
        };
        for row in self.rows {
            let Some(cited) = &row.citation else { continue };
            let Some(unit) =
                units.get(&cited.unit_key()).or_else(|| units.get(&UnitKey::new(&cited.quote, &[])))
            else {
                taught.outdated += usize::from(self.examined.contains(&(row.proposal_id, row.number)));
                continue;
            };
            let Some((last, first)) = self.of_row(row, cited, *unit) else { continue };
            if !["", LEARNED, TABLE].contains(&cited.model.as_str()) && last.teaching != Teaching::Unexamined
            {
                let is_right = last.teaching == Teaching::Stated && first.is_none();
                *proposed.entry(fact(first.as_ref().unwrap_or(&last))).or_insert(false) |= is_right;
                taught.scores.models.insert(cited.model.clone());
            }
            stated.extend((last.teaching == Teaching::Stated).then(|| fact(&last)));
            taught.judgements.extend([last].into_iter().chain(first));
        }
        for (relation, _) in stated.into_iter().filter(|_| !proposed.is_empty()) {
            taught.scores.by_relation.entry(relation).or_default().expected += 1;
        }
        for ((relation, _), is_right) in proposed {
            let tally = Tally { predicted: 1, correct: is_right.into(), expected: 0 };
            *taught.scores.by_relation.entry(relation).or_default() += tally;
        }
        taught
    }

    /// Finds each unit by its words in their surroundings. A mended title must not cost a document its review, so a unit
    /// is also found by its words alone. That is not so if another has the same, or if a row withdraws a quote of them.
    fn units(&self) -> HashMap<UnitKey, usize> {
        let mut by_words = HashMap::new();
        for unit in &self.document.units {
            by_words
                .entry(UnitKey::new(unit.text, &[]))
                .and_modify(|only| *only = None)
                .or_insert(Some(unit.index));
        }
        let withdrawals =
            self.rows.iter().filter(|row| row.kind() == RowKind::Removes).flat_map(|row| &row.removal);
        for gone in withdrawals.flat_map(|removal| &removal.gone) {
            by_words.remove(&UnitKey::new(&gone.quote, &[]));
        }
        let by_words = by_words.into_iter().filter_map(|(key, only)| Some((key, only?)));
        by_words
            .chain(self.document.units.iter().rev().map(|unit| (self.document.key(unit), unit.index)))
            .collect()
    }

    /// Gives the judgement of a row's line as it stands and, if a person changed it, of the line that was proposed.
    fn of_row(&self, row: &Row, cited: &Citation, unit: usize) -> Option<(Judgement, Option<Judgement>)> {
        let is_examined = self.examined.contains(&(row.proposal_id, row.number));
        let teaching = match row.state() {
            RowState::Superseded | RowState::Unspecified => return None,
            RowState::Accepted | RowState::Applying | RowState::Applied if is_examined => Teaching::Stated,
            RowState::Rejected if is_examined => Teaching::Rejected,
            _ => Teaching::Unexamined,
        };
        let first =
            Line::parse(if row.proposed_line.is_empty() { &row.line } else { &row.proposed_line }).ok()?;
        let chosen = row.chosen().filter(|_| teaching == Teaching::Stated);
        let last = Line::parse(chosen.map_or(&row.line, |chosen| &chosen.line)).ok()?;
        if &*last.context != self.context {
            return None;
        }
        // A row that a person added borrows another row's citation, whose words are not of its own arguments.
        let mentions = if cited.model.is_empty() { &[] } else { cited.mentions() };
        let terms = Literal::parse(&first.sentence).map(|literal| literal.args).unwrap_or_default();
        let read: Vec<(Value, &str)> =
            terms.into_iter().zip(mentions.iter().map(|own| own.words.as_str())).collect();
        let judge = |line: &Line, teaching| {
            Judgement::of_sentence(&line.sentence, teaching, self.document, unit, &read)
        };
        let was_changed = teaching == Teaching::Stated && first.sentence != last.sentence;
        Some((judge(&last, teaching)?, was_changed.then(|| judge(&first, Teaching::Corrected)).flatten()))
    }
}
