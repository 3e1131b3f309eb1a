//! Joins a document's parts into one reading, checks its candidates, and turns them into lines for review.

use std::collections::HashMap;
use std::ops::Range;

use lectern_api::convert::strings;
use lectern_api::kb::CheckedLine;
use lectern_api::logic::Coverage;
use lectern_api::reader::{Candidate, Outcome, Reading, Usage};
use lectern_api::reviewer::ProposedLine;
use lectern_api::{BATCH_LINES, LEARNED, TABLE};
use lectern_extraction::private_names::private_names;
use lectern_logic::flags::{Doubts, Findings, flags};
use lectern_logic::{Line, Value};
use lectern_runtime::{Error, Result};
use lectern_text::flow::clipped;

use super::Assignment;
use crate::vocabulary::resumed;

/// A long document's job keeps this many of its failed units. Its proposals name the rest.
const FAILURES_KEPT: usize = 1000;

/// Joins the parts that cover these units into one reading, whose lines are graded and ranked for review.
pub async fn assemble(
    assignment: &Assignment<'_>,
    units: Range<usize>,
    parts: Vec<Reading>,
) -> Result<Reading> {
    let outcomes = Vec::from_iter(parts.iter().map(Reading::outcome));
    let mut whole = join(parts);
    if whole.candidates.len() > BATCH_LINES {
        return Err(Error::too_large(format!(
            "the model proposed more than {BATCH_LINES} lines, the most that are given at once; read it without a dry run, or split it"
        )));
    }
    check(assignment, &mut whole).await?;
    whole.own_names = own_names(assignment, units, &whole.candidates).await?;

    let is_refused = |candidate: &Candidate| {
        !candidate.known && candidate.grade.iter().any(|grade| !grade.problems.is_empty())
    };
    whole.set_outcome(match overall(&outcomes) {
        Outcome::Ok if !whole.candidates.is_empty() && whole.candidates.iter().all(is_refused) => {
            Outcome::Invalid
        }
        outcome => outcome,
    });
    let urgency = |index: &u32| {
        let candidate = &whole.candidates[*index as usize];
        let confidence = candidate.citation.as_ref().and_then(|citation| citation.confidence).unwrap_or(1.0);
        let certainty = confidence * candidate.support.unwrap_or(1.0);
        (candidate.flags.is_empty(), certainty.to_bits(), position(candidate))
    };
    let mut queue = Vec::from_iter(0..whole.candidates.len() as u32);
    queue.sort_by_key(urgency);
    Ok(Reading { queue, ..whole })
}

/// Adds one more instalment to the counts and failures of a long document. Of the lines it keeps only those
/// of redirected units, which the last instalment offers again.
pub fn add_counts(so_far: Reading, mut instalment: Reading) -> Reading {
    instalment.lacking.clear();
    instalment
        .candidates
        .retain(|candidate| instalment.redirected.binary_search(&position(candidate)).is_ok());
    if instalment.candidates.is_empty() {
        instalment.own_names.clear();
    }
    let outcome = overall(&[so_far.outcome(), instalment.outcome()]);
    let mut sum = join(vec![so_far, instalment]);
    sum.set_outcome(outcome);
    if let Some(coverage) = &mut sum.coverage {
        coverage.uncovered.retain(|unit| unit.failed);
        // Those that another try might read are kept first, since they hold back the withdrawals.
        coverage.uncovered.sort_by_key(|unit| unit.too_large);
        coverage.uncovered.truncate(FAILURES_KEPT);
        for unit in &mut coverage.uncovered {
            unit.text = clipped(&unit.text);
        }
    }
    sum
}

/// Parses each candidate's line, for all the steps of proposing to share.
pub fn parse_lines(reading: &Reading) -> Vec<Option<Line>> {
    reading.candidates.iter().map(|candidate| Line::parse(&candidate.line).ok()).collect()
}

/// Gives the rows to propose, in document order, with each nameless individual under the document's own name
/// for it. `lines` come from [`parse_lines`].
pub fn proposed_lines(reading: &Reading, lines: Vec<Option<Line>>) -> Vec<ProposedLine> {
    let rename = |symbol: &lectern_logic::Name| {
        Value::symbol(reading.own_names.get(&**symbol).map_or(&**symbol, String::as_str))
    };
    let proposed = |(candidate, line): (&Candidate, Option<Line>)| {
        let line = line.map(|line| {
            // More evidence for a stored line must not set its strength.
            let line = if candidate.known { line.bare() } else { line };
            line.with_sentence(line.sentence.map_symbols(&rename))
        });
        ProposedLine {
            line: line.map_or_else(|| candidate.line.clone(), |line| line.to_string()),
            citation: candidate.citation.clone(),
            ungrounded: candidate.ungrounded.clone(),
            hesitant: candidate.hesitant,
            time_doubt: candidate.time_doubt.clone(),
            support: candidate.support,
            enough_support: candidate.enough_support,
            unchecked: candidate.unchecked,
            ..ProposedLine::default()
        }
    };
    let mut ordered = Vec::from_iter(reading.candidates.iter().zip(lines));
    ordered.sort_by_key(|(candidate, _)| position(candidate));
    ordered.into_iter().map(proposed).collect()
}

/// Gives the outcome of a whole reading from those of its parts.
fn overall(outcomes: &[Outcome]) -> Outcome {
    match outcomes.iter().rfind(|outcome| **outcome != Outcome::Unspecified) {
        _ if outcomes.contains(&Outcome::TooLarge) => Outcome::TooLarge,
        Some(failure) if !outcomes.contains(&Outcome::Ok) => *failure,
        _ => Outcome::Ok,
    }
}

/// Gives the unit that a candidate cites, to sort by. A candidate that cites none comes last.
fn position(candidate: &Candidate) -> u32 {
    candidate.citation.as_ref().and_then(|citation| citation.segment).unwrap_or(u32::MAX)
}

fn join(parts: Vec<Reading>) -> Reading {
    let mut whole = Reading::default();
    let mut coverage = Coverage::default();
    let mut usage = Usage::default();
    for part in parts {
        let covered = part.coverage.unwrap_or_default();
        coverage.segments += covered.segments;
        coverage.covered += covered.covered;
        coverage.uncovered.extend(covered.uncovered);
        coverage.crowded.extend(covered.crowded);
        usage += part.usage.unwrap_or_default();
        whole.candidates.extend(part.candidates);
        whole.lacking.extend(part.lacking);
        whole.redirected.extend(part.redirected);
        whole.own_names.extend(part.own_names);
        whole.duplicates += part.duplicates;
        whole.unreadable += part.unreadable;
        whole.vocabulary_cut |= part.vocabulary_cut;
    }
    Reading { coverage: Some(coverage), usage: Some(usage), ..whole }
}

/// Leaves out repeats, puts stored lines in the place of those that say the same, and grades what is left.
async fn check(assignment: &Assignment<'_>, reading: &mut Reading) -> Result<()> {
    let grade = async |candidates: &[Candidate]| {
        let lines = candidates.iter().map(|own| CheckedLine::cited(&own.line, own.citation.as_ref(), None));
        assignment.vocabulary.check(lines, Vec::new()).await
    };
    let grades = grade(&reading.candidates).await?;
    for (mut candidate, grade) in std::mem::take(&mut reading.candidates).into_iter().zip(&grades) {
        if grade.repeats.is_some() {
            reading.duplicates += 1;
            continue;
        }
        if let Some(stored) = grade.same_as.as_ref().filter(|same| same.handle().is_some()) {
            candidate.known = true;
            candidate.line = stored.line.clone();
        }
        reading.candidates.push(candidate);
    }
    let is_changed =
        reading.candidates.len() < grades.len() || reading.candidates.iter().any(|candidate| candidate.known);
    let grades = if is_changed { grade(&reading.candidates).await? } else { grades };
    for (candidate, grade) in reading.candidates.iter_mut().zip(grades) {
        let is_by = |reader: &str| candidate.citation.iter().any(|own| own.model == reader);
        let needs_no_check = assignment.learned.is_some() && is_by(LEARNED) || is_by(TABLE);
        candidate.unchecked =
            candidate.support.is_none() && !assignment.options.no_support_check && !needs_no_check;
        let Candidate { hesitant, support, enough_support, unchecked, .. } = *candidate;
        let unsupported = lectern_api::is_unsupported(support, enough_support);
        let doubts = Doubts {
            ungrounded: !candidate.ungrounded.is_empty(),
            hesitant,
            timing: !candidate.time_doubt.is_empty(),
            unsupported,
            unchecked,
        };
        candidate.flags = if candidate.known {
            strings(&flags(None, Findings { doubts, ..Findings::default() }))
        } else {
            strings(&grade.flags(&grade.as_written(), doubts, false))
        };
        candidate.grade = Some(grade);
    }
    Ok(())
}

/// Gives each nameless individual in the lines a name that belongs to this document alone.
async fn own_names(
    assignment: &Assignment<'_>,
    units: Range<usize>,
    candidates: &[Candidate],
) -> Result<HashMap<String, String>> {
    let line = |candidate: &'_ Candidate| {
        Some((Line::parse(&candidate.line).ok()?.sentence, candidate.words.clone()))
    };
    let lines = Vec::from_iter(candidates.iter().filter_map(line));
    let Assignment { named_after, document, vocabulary, .. } = assignment;
    let names = private_names(vocabulary, named_after, document, units, &lines).await.map_err(resumed)?;
    Ok(names.into_iter().map(|(unnamed, own)| (unnamed.to_string(), own.to_string())).collect())
}
