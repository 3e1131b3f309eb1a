//! What a document's rows teach, and what they show of the model that proposed them.
//!
//! Only a row that a person decided by itself teaches anything. One that waits, was decided in bulk or was undone counts
//! neither for nor against, so a reader's own mistakes cannot come back to it as examples.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lectern_api::LEARNED;
use lectern_api::logic::Citation;
use lectern_api::reviewer::{Row, RowState};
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

/// One document's rows.
pub struct Review<'a> {
    pub document: &'a Document<'a>,
    pub context: &'a str,
    pub rows: &'a [Row],
    /// The proposal and number of each row whose storing was taken back.
    pub undone: &'a HashSet<(u64, u32)>,
}

impl Review<'_> {
    /// Gives what the rows teach about the units that the document still has. If a model read it, `scores` gains what
    /// that model got right, got wrong and missed.
    pub fn judgements(&self, scores: &mut ModelScores) -> Vec<Judgement> {
        let mut units = HashMap::new();
        for unit in self.document.units.iter().rev() {
            units.insert(UnitKey::new(unit.text, &[]), unit.index);
            units.insert(self.document.key(unit), unit.index);
        }
        let is_a_models = |cited: &Citation| !cited.model.is_empty() && cited.model != LEARNED;
        let mut own_scores = ModelScores::default();
        let mut judgements = Vec::new();
        for row in self.rows {
            let Some(cited) = &row.citation else { continue };
            let Some(unit) = units.get(&cited.unit_key()) else { continue };
            let Some((last, first)) = self.of_row(row, cited, *unit) else { continue };
            if is_a_models(cited) && last.teaching != Teaching::Unexamined {
                let tally = own_scores
                    .by_relation
                    .entry(first.as_ref().unwrap_or(&last).relation.clone())
                    .or_default();
                tally.predicted += 1;
                tally.correct += usize::from(last.teaching == Teaching::Stated && first.is_none());
                own_scores.models.insert(cited.model.clone());
            }
            if last.teaching == Teaching::Stated {
                own_scores.by_relation.entry(last.relation.clone()).or_default().expected += 1;
            }
            judgements.extend([last].into_iter().chain(first));
        }
        if !own_scores.models.is_empty() {
            scores.models.extend(own_scores.models);
            for (relation, tally) in own_scores.by_relation {
                *scores.by_relation.entry(relation).or_default() += tally;
            }
        }
        judgements
    }

    /// Gives the judgement of a row's line as it stands and, if a person changed it, of the line that was proposed.
    fn of_row(&self, row: &Row, cited: &Citation, unit: usize) -> Option<(Judgement, Option<Judgement>)> {
        let is_examined = row.decision.as_ref().is_some_and(|decision| !decision.bulk)
            && !self.undone.contains(&(row.proposal_id, row.number));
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
