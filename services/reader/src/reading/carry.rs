//! Carrying an earlier revision's answers over to the units that are still there.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use lectern_api::logic::{Coverage, Uncovered};
use lectern_api::reader::{Candidate, Lacking, Outcome, Reading};
use lectern_extraction::Pipeline;
use lectern_extraction::carrying::{Renaming, renamings};
use lectern_logic::Line;
use lectern_runtime::Result;
use lectern_text::changes::UnitChange;
use lectern_text::document::Document;
use lectern_text::flow::one_line;

use super::Assignment;
use super::parts::uncovered;
use crate::vocabulary::resumed;

/// How the units of the revision that is being read stand to those of one earlier revision.
#[derive(Clone, Default)]
pub struct Comparison {
    /// For each unit, this says where its answer can be taken from, unless it must be asked about again.
    carried: Vec<Option<Carried>>,
    /// The units whose words are as they were, and which may now mean something else without their citations showing
    /// it. They refer back to other names, or were cited without the surroundings that have changed.
    pub redirected: Vec<u32>,
}

impl Comparison {
    /// Compares the pipeline's document with an earlier revision of it.
    pub fn new(pipeline: &Pipeline, earlier: &Document, was_cited_with_surroundings: bool) -> Self {
        let changes = tokio::task::block_in_place(|| pipeline.changes(earlier));
        let mut earlier_words = HashSet::<String>::new();
        if !was_cited_with_surroundings {
            earlier_words.extend(earlier.units.iter().map(|unit| one_line(unit.text)));
        }
        let document = pipeline.document();
        let is_redirected = |index: &usize| match changes[*index] {
            UnitChange::Redirected { .. } => true,
            UnitChange::New if was_cited_with_surroundings => false,
            UnitChange::New => earlier_words.contains(&one_line(document.units[*index].text)),
            UnitChange::Kept(_) => false,
        };
        let redirected = (0..changes.len()).filter(is_redirected).map(|index| index as u32).collect();
        Self { redirected, carried: changes.into_iter().map(carried).collect() }
    }

    /// Tells whether the unit was in the earlier revision, and still means what it meant there.
    pub fn is_kept(&self, unit: u32) -> bool {
        matches!(self.carried.get(unit as usize), Some(Some(_)))
            && self.redirected.binary_search(&unit).is_err()
    }

    /// Gives the earlier revision's units whose answers these units would take.
    pub fn wanted(&self, units: Range<usize>) -> Vec<i32> {
        self.carried[units].iter().flatten().map(|carried| carried.earlier as i32).collect()
    }

    /// Gives a part for each of these units that the earlier revision's parts answer for.
    pub async fn carry(
        &self,
        assignment: &Assignment<'_>,
        units: Range<usize>,
        parts: &BTreeMap<usize, Reading>,
    ) -> Result<BTreeMap<usize, Reading>> {
        let answers = by_unit(parts);
        let mut kept = BTreeMap::new();
        for index in units {
            let Some(carried) = &self.carried[index] else { continue };
            let Some(answer) = answers.get(&carried.earlier) else { continue };
            let unit = &assignment.document.units[index];
            let renamings =
                renamings(&assignment.vocabulary, unit, &carried.renamed).await.map_err(resumed)?;
            let candidates =
                answer.candidates.iter().filter_map(|candidate| with_renamings(candidate, &renamings));
            kept.insert(index, part_at(assignment, index, answer, candidates.collect()));
        }
        Ok(kept)
    }
}

/// A unit that need not be asked about again.
#[derive(Clone)]
struct Carried {
    /// Its index in the earlier revision.
    earlier: usize,
    /// Each name that it may have referred back to and no longer can, with the one in its place if that is sure.
    renamed: Vec<(String, Option<String>)>,
}

fn carried(change: UnitChange<'_>) -> Option<Carried> {
    match change {
        UnitChange::Kept(earlier) => Some(Carried { earlier, renamed: Vec::new() }),
        UnitChange::Redirected { earlier, renamed, is_asked: false } => {
            let renamed = renamed.into_iter().map(|(old, new)| (old.to_owned(), new.map(str::to_owned)));
            Some(Carried { earlier, renamed: renamed.collect() })
        }
        UnitChange::Redirected { .. } | UnitChange::New => None,
    }
}

/// What one unit gave.
#[derive(Default)]
struct UnitAnswer<'a> {
    candidates: Vec<&'a Candidate>,
    uncovered: Option<&'a Uncovered>,
    lacking: Vec<&'a str>,
    is_crowded: bool,
    unreadable: u32,
    vocabulary_cut: bool,
}

/// Splits parts into what each unit gave. What a window says of no one unit goes with its first.
fn by_unit(parts: &BTreeMap<usize, Reading>) -> HashMap<usize, UnitAnswer<'_>> {
    let mut answers = HashMap::<usize, UnitAnswer>::new();
    for (first, part) in parts {
        let opening = answers.entry(*first).or_default();
        opening.unreadable = part.unreadable;
        opening.vocabulary_cut = part.vocabulary_cut;
        for candidate in &part.candidates {
            let cited = candidate.citation.as_ref().and_then(|cited| cited.segment);
            let unit = cited.map_or(*first, |index| index as usize);
            answers.entry(unit).or_default().candidates.push(candidate);
        }
        for Lacking { words, segment } in &part.lacking {
            answers.entry(*segment as usize).or_default().lacking.push(words);
        }
        let Some(coverage) = &part.coverage else { continue };
        for unit in &coverage.uncovered {
            answers.entry(unit.segment as usize).or_default().uncovered = Some(unit);
        }
        for index in &coverage.crowded {
            answers.entry(*index as usize).or_default().is_crowded = true;
        }
    }
    answers
}

/// Makes the candidate speak of whoever a pronoun now stands for. It gives `None` if that is in doubt.
fn with_renamings(candidate: &Candidate, renamings: &Renaming) -> Option<Candidate> {
    if renamings.is_empty() {
        return Some(candidate.clone());
    }
    let line = Line::parse(&candidate.line).ok()?;
    let sentence = renamings.apply(&line.sentence)?;
    let words = if sentence == line.sentence { candidate.words.clone() } else { Vec::new() };
    Some(Candidate { line: line.with_sentence(sentence).to_string(), words, ..candidate.clone() })
}

/// Makes an earlier answer into the part for the unit at `index`, with its citations pointing there.
fn part_at(
    assignment: &Assignment,
    index: usize,
    answer: &UnitAnswer,
    candidates: Vec<Candidate>,
) -> Reading {
    let cited_here = |candidate: Candidate| {
        let old = candidate.citation.clone().unwrap_or_default();
        let readings = old.mentions().iter().map(|mention| mention.readings.clone());
        let (unit, is_learned) = (old.segment.map(|_| index), old.model == lectern_api::LEARNED);
        let citation =
            assignment.citation(unit, &candidate.words, readings, old.times(), old.confidence, is_learned);
        Candidate { citation: Some(citation), ..candidate }
    };
    let is_covered =
        candidates.iter().flat_map(|candidate| &candidate.citation).any(|cited| cited.segment.is_some());
    let reason = answer
        .uncovered
        .map_or("it speaks of someone whom the text before it no longer names", |before| &before.reason);
    let unit = &assignment.document.units[index];
    let coverage = Coverage {
        segments: 1,
        covered: is_covered.into(),
        uncovered: if is_covered { Vec::new() } else { vec![uncovered(unit, reason, None)] },
        crowded: if answer.is_crowded { vec![index as u32] } else { Vec::new() },
    };
    let lacking =
        answer.lacking.iter().map(|words| Lacking { words: (*words).into(), segment: index as u32 });
    Reading {
        candidates: candidates.into_iter().map(cited_here).collect(),
        coverage: Some(coverage),
        outcome: Outcome::Ok.into(),
        unreadable: answer.unreadable,
        vocabulary_cut: answer.vocabulary_cut,
        lacking: lacking.collect(),
        ..Reading::default()
    }
}
