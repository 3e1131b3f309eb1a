//! Converting between the pipeline's parts and the messages that hold them.

use lectern_api::convert::strings;
use lectern_api::logic::{Citation, Coverage, Mention, Uncovered};
use lectern_api::reader::{Candidate, Lacking, Outcome, Reading, Usage};
use lectern_api::{LEARNED, TABLE};
use lectern_extraction::table::Cells;
use lectern_extraction::{FailureKind, Part, Pipeline, ReadLine, Remembered, citing};
use lectern_logic::Line;
use lectern_runtime::validate;
use lectern_text::document::Unit;
use lectern_text::times::Timing;

use super::Assignment;
use crate::asking::outcome_of;

impl Assignment<'_> {
    /// Makes the message that holds one part.
    pub fn message(&self, part: Part, usage: Usage) -> Reading {
        let left_out =
            |(index, reason): &(usize, String)| uncovered(&self.document.units[*index], reason, part.failure);
        let coverage = Coverage {
            segments: part.units.len() as u32,
            covered: (part.units.len() - part.uncovered.len()) as u32,
            uncovered: part.uncovered.iter().map(left_out).collect(),
            crowded: part.crowded.iter().map(|index| *index as u32).collect(),
        };
        let outcome = match part.failure {
            Some(failure) => outcome_of(failure),
            None if usage.prompts() > 0 || self.learned.is_some() || self.pretrained.is_some() => Outcome::Ok,
            None => Outcome::Unspecified,
        };
        let lacking = part.lacking.into_iter().map(|(unit, words)| Lacking { words, segment: unit as u32 });
        Reading {
            candidates: part.lines.into_iter().map(|line| self.candidate(line)).collect(),
            coverage: Some(coverage),
            unreadable: part.unreadable as u32,
            vocabulary_cut: part.is_vocabulary_cut,
            outcome: outcome.into(),
            usage: Some(usage),
            lacking: lacking.collect(),
            ..Reading::default()
        }
    }

    /// Tells the pipeline what a part gave, whoever read it.
    pub fn remind(&self, pipeline: &mut Pipeline, first: usize, part: &Reading) {
        let remembered = |candidate: &Candidate| {
            Some(Remembered {
                unit: candidate.citation.as_ref()?.segment.map(|index| index as usize),
                sentence: Line::parse(&candidate.line).ok()?.sentence,
                words: candidate.words.clone(),
            })
        };
        let grounded = part.candidates.iter().filter(|candidate| candidate.ungrounded.is_empty());
        pipeline.remember(first..first + part.segments(), &Vec::from_iter(grounded.filter_map(remembered)));
    }

    /// Cites a unit, or else the whole revision. `words` are the line's arguments as they are written, and `readings`
    /// the terms that each may be. `times` are the words that gave its period, which are placed afresh.
    pub(super) fn citation(
        &self,
        unit: Option<usize>,
        words: &[String],
        readings: impl Iterator<Item = Vec<String>>,
        times: &[Mention],
        confidence: Option<f64>,
        is_learned: bool,
    ) -> Citation {
        let model = self.profile.filter(|_| !is_learned).map_or(LEARNED, |profile| &profile.name);
        let cited = Citation {
            document: self.id.into(),
            document_revision: self.revision,
            confidence,
            model: model.into(),
            ..Citation::default()
        };
        let Some(unit) = unit.map(|index| &self.document.units[index]) else { return cited };
        let time_words = Vec::from_iter(times.iter().map(|own| own.words.clone()));
        let mut cited = cited.of_unit(unit, &citing::location(self.document, unit, words, &time_words));
        for (placed, given) in cited.location.iter_mut().flat_map(|location| &mut location.times).zip(times) {
            placed.readings.clone_from(&given.readings);
        }
        let mentions = cited.location.iter_mut().flat_map(|location| &mut location.mentions);
        for (mention, readings) in mentions.zip(readings).filter(|(_, readings)| readings.len() > 1) {
            mention.readings = readings;
        }
        cited
    }

    /// Has a mapped line's citation quote its cell. A line whose period comes from other cells rests on its whole row.
    fn narrowed(&self, mut cited: Citation, cells: Cells, words: &[String]) -> Citation {
        cited.model = TABLE.into();
        let row = cited
            .segment
            .filter(|_| cited.times().is_empty())
            .map(|index| &self.document.units[index as usize]);
        let Some((cell, location)) = row.and_then(|row| citing::cell(self.document, row, cells, words))
        else {
            return cited;
        };
        let readings = Vec::from_iter(cited.mentions().iter().map(|mention| mention.readings.clone()));
        cited = cited.of_unit(&cell, &location);
        for (mention, readings) in cited.location.iter_mut().flat_map(|own| &mut own.mentions).zip(readings) {
            mention.readings = readings;
        }
        cited
    }

    fn candidate(&self, line: ReadLine) -> Candidate {
        let Timing { period, words, other_readings, doubt, .. } = line.timing;
        let mut times =
            Vec::from_iter(words.into_iter().map(|words| Mention { words, ..Mention::default() }));
        if let Some(first) = times.first_mut().filter(|_| !other_readings.is_empty()) {
            first.readings = [period].iter().chain(&other_readings).map(|own| own.in_words()).collect();
        }
        let readings = line.readings.iter().map(|all| strings(all));
        let cited = self.citation(line.unit, &line.words, readings, &times, line.confidence, line.is_learned);
        Candidate {
            line: Line::new(line.sentence, self.vocabulary.context.into(), line.strength)
                .during(period)
                .to_string(),
            time_doubt: doubt.map(|doubt| doubt.to_string()).unwrap_or_default(),
            citation: Some(match line.cells {
                Some(cells) => self.narrowed(cited, cells, &line.words),
                None => cited,
            }),
            words: line.words,
            ungrounded: strings(&line.ungrounded),
            hesitant: line.is_hesitant,
            support: line.support,
            enough_support: line.support.and(self.profile).map(|profile| profile.thresholds.enough_support),
            ..Candidate::default()
        }
    }
}

/// Notes that a unit gave no line, and why.
pub(super) fn uncovered(unit: &Unit, reason: &str, failure: Option<FailureKind>) -> Uncovered {
    Uncovered {
        segment: unit.index as u32,
        span: Some((&unit.span).into()),
        text: unit.text[..unit.text.floor_char_boundary(validate::QUOTE_BYTES)].into(),
        reason: reason.into(),
        failed: failure.is_some(),
        too_large: failure == Some(FailureKind::TooLarge),
    }
}
