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

/// What one unit gave.
#[derive(Default)]
struct Answer<'a> {
    candidates: Vec<&'a Candidate>,
    uncovered: Option<&'a Uncovered>,
    lacking: Vec<&'a str>,
    is_crowded: bool,
    unreadable: u32,
    vocabulary_cut: bool,
}

/// What a window says of no one unit goes with its first.
fn by_segment(parts: &BTreeMap<usize, Reading>) -> HashMap<usize, Answer<'_>> {
    let mut answers = HashMap::<usize, Answer>::new();
    for (first, part) in parts {
        let opening = answers.entry(*first).or_default();
        (opening.unreadable, opening.vocabulary_cut) = (part.unreadable, part.vocabulary_cut);
        for candidate in &part.candidates {
            let cited = candidate.citation.as_ref().and_then(|cited| cited.segment);
            answers
                .entry(cited.map_or(*first, |index| index as usize))
                .or_default()
                .candidates
                .push(candidate);
        }
        for Lacking { words, segment } in &part.lacking {
            answers.entry(*segment as usize).or_default().lacking.push(words);
        }
        for Coverage { uncovered, crowded, .. } in part.coverage.iter() {
            uncovered.iter().for_each(|segment| {
                answers.entry(segment.segment as usize).or_default().uncovered = Some(segment)
            });
            crowded.iter().for_each(|index| answers.entry(*index as usize).or_default().is_crowded = true);
        }
    }
    answers
}

/// A unit that need not be asked about again.
struct Carried {
    /// Its index in the earlier revision.
    earlier: usize,
    /// Each name that it may have referred back to and no longer can, with the one in its place if that is sure.
    renamed: Vec<(String, Option<String>)>,
}

/// Knows where each unit stood in one earlier revision.
pub struct Carrier(Vec<Option<Carried>>);

impl Carrier {
    pub fn new(pipeline: &Pipeline, earlier: &Document) -> Self {
        let carried = |change| match change {
            UnitChange::Kept(earlier) => Some(Carried { earlier, renamed: Vec::new() }),
            UnitChange::Redirected { earlier, renamed, is_asked: false } => {
                let renamed = renamed
                    .into_iter()
                    .map(|(old, new): (&str, Option<&str>)| (old.into(), new.map(Into::into)));
                Some(Carried { earlier, renamed: renamed.collect() })
            }
            UnitChange::Redirected { .. } | UnitChange::New => None,
        };
        Self(tokio::task::block_in_place(|| pipeline.changes(earlier)).into_iter().map(carried).collect())
    }

    /// The earlier revision's units whose answers these units would take.
    pub fn wanted(&self, units: Range<usize>) -> Vec<i32> {
        self.0[units].iter().flatten().map(|carried| carried.earlier as i32).collect()
    }

    /// A part for each of the units that the earlier revision's parts answer for.
    pub async fn carry(
        &self,
        assignment: &Assignment<'_>,
        units: Range<usize>,
        parts: &BTreeMap<usize, Reading>,
    ) -> Result<BTreeMap<usize, Reading>> {
        let (answers, mut kept) = (by_segment(parts), BTreeMap::new());
        for index in units {
            let Some(carried) = &self.0[index] else { continue };
            let Some(answer) = answers.get(&carried.earlier) else { continue };
            let unit = &assignment.document.units[index];
            let renamings =
                renamings(&assignment.vocabulary, unit, &carried.renamed).await.map_err(resumed)?;
            let candidates =
                answer.candidates.iter().filter_map(|candidate| following(candidate, &renamings));
            kept.insert(index, moved(assignment, index, answer, candidates.collect()));
        }
        Ok(kept)
    }
}

/// The candidate about whoever a pronoun now stands for, or `None` if that is in doubt.
fn following(candidate: &Candidate, renamings: &Renaming) -> Option<Candidate> {
    if renamings.is_empty() {
        return Some(candidate.clone());
    }
    let line = Line::parse(&candidate.line).ok()?;
    let sentence = renamings.apply(&line.sentence)?;
    let words = if sentence == line.sentence { candidate.words.clone() } else { Vec::new() };
    Some(Candidate { line: line.with_sentence(sentence).to_string(), words, ..candidate.clone() })
}

fn moved(assignment: &Assignment, index: usize, answer: &Answer, candidates: Vec<Candidate>) -> Reading {
    let cited_here = |candidate: Candidate| {
        let old = candidate.citation.clone().unwrap_or_default();
        let citation = assignment.citation(old.segment.map(|_| index), &candidate.words, old.confidence);
        Candidate { citation: Some(citation), ..candidate }
    };
    let is_covered =
        candidates.iter().flat_map(|candidate| &candidate.citation).any(|cited| cited.segment.is_some());
    let reason = answer
        .uncovered
        .map_or("it speaks of someone whom the text before it no longer names", |before| &before.reason);
    let unread = (!is_covered).then(|| uncovered(&assignment.document.units[index], reason, None));
    let coverage = Coverage {
        segments: 1,
        covered: is_covered.into(),
        uncovered: Vec::from_iter(unread),
        crowded: Vec::from_iter(answer.is_crowded.then_some(index as u32)),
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

/// How a revision's units stand to those of the last that was proposed.
#[derive(Default)]
pub struct Comparison {
    /// The units whose words are as they were, and which may now mean something else without their citations showing
    /// it. They refer back to other names, or were cited without the surroundings that have changed.
    pub redirected: Vec<u32>,
    kept: Vec<bool>,
}

impl Comparison {
    pub fn new(pipeline: &Pipeline, earlier: &Document, was_cited_with_surroundings: bool) -> Self {
        let changes = tokio::task::block_in_place(|| pipeline.changes(earlier));
        let mut earlier_words = HashSet::new();
        if !was_cited_with_surroundings {
            earlier_words.extend(earlier.units.iter().map(|unit| one_line(unit.text)));
        }
        let document = pipeline.document();
        let is_redirected = |index: &usize| match changes[*index] {
            UnitChange::Redirected { .. } => true,
            UnitChange::New => earlier_words.contains(&one_line(document.units[*index].text)),
            UnitChange::Kept(_) => false,
        };
        Self {
            redirected: (0..changes.len()).filter(is_redirected).map(|index| index as u32).collect(),
            kept: changes.iter().map(|change| matches!(change, UnitChange::Kept(_))).collect(),
        }
    }

    pub fn is_kept(&self, unit: u32) -> bool {
        self.kept.get(unit as usize) == Some(&true)
    }
}
