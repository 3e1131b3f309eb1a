//! Joins a document's parts into one reading, checks its candidates, and turns them into lines for review.

use std::collections::{BTreeSet, HashMap};

use lectern_api::BATCH_LINES;
use lectern_api::convert::strings;
use lectern_api::logic::Coverage;
use lectern_api::reader::{Candidate, Outcome, Reading, Usage};
use lectern_api::reviewer::ProposedLine;
use lectern_logic::flags::{Doubts, Findings, flags};
use lectern_logic::{Line, Value};
use lectern_reading::unnamed::{Mentions, Unnamed, own_name};
use lectern_runtime::{Error, Result};

use super::Source;

pub async fn assemble(source: &Source<'_>, parts: Vec<Reading>) -> Result<Reading> {
    let outcomes: Vec<_> =
        parts.iter().map(Reading::outcome).filter(|outcome| *outcome != Outcome::Unspecified).collect();
    let mut whole = join(parts);
    if whole.candidates.len() > BATCH_LINES {
        return Err(Error::too_large(format!(
            "the model proposed more than {BATCH_LINES} lines, the most in one proposal; split the document"
        )));
    }
    check(source, &mut whole).await?;
    whole.own_names = own_names(source, &whole.candidates).await?;

    let is_refused = |candidate: &Candidate| {
        !candidate.known && candidate.grade.iter().any(|grade| !grade.problems.is_empty())
    };
    whole.set_outcome(match outcomes.last() {
        _ if outcomes.contains(&Outcome::TooLarge) => Outcome::TooLarge,
        Some(failure) if !outcomes.contains(&Outcome::Ok) => *failure,
        _ if !whole.candidates.is_empty() && whole.candidates.iter().all(is_refused) => Outcome::Invalid,
        _ => Outcome::Ok,
    });
    let urgency = |index: &u32| {
        let candidate = &whole.candidates[*index as usize];
        let confidence = candidate.citation.as_ref().and_then(|citation| citation.confidence).unwrap_or(1.0);
        (
            candidate.flags.is_empty(),
            (confidence * candidate.support.unwrap_or(1.0)).to_bits(),
            position(candidate),
        )
    };
    let mut queue = Vec::from_iter(0..whole.candidates.len() as u32);
    queue.sort_by_key(urgency);
    Ok(Reading { queue, ..whole })
}

/// One that cites no segment comes last.
fn position(candidate: &Candidate) -> u32 {
    candidate.citation.as_ref().and_then(|citation| citation.segment).unwrap_or(u32::MAX)
}

fn join(parts: Vec<Reading>) -> Reading {
    let (mut whole, mut coverage, mut usage) = (Reading::default(), Coverage::default(), Usage::default());
    for part in parts {
        let (covered, used) = (part.coverage.unwrap_or_default(), part.usage.unwrap_or_default());
        coverage.segments += covered.segments;
        coverage.covered += covered.covered;
        coverage.uncovered.extend(covered.uncovered);
        coverage.crowded.extend(covered.crowded);
        usage += used;
        whole.candidates.extend(part.candidates);
        whole.unreadable += part.unreadable;
        whole.vocabulary_cut |= part.vocabulary_cut;
    }
    Reading { coverage: Some(coverage), usage: Some(usage), ..whole }
}

/// Leaves out repeats, puts stored lines in the place of those that say the same, and grades what is left.
async fn check(source: &Source<'_>, reading: &mut Reading) -> Result<()> {
    let grade = async |candidates: &[Candidate]| {
        source.vocabulary.check(candidates.iter().map(|candidate| candidate.line.clone()), Vec::new()).await
    };
    let (grades, proposed) = (grade(&reading.candidates).await?, std::mem::take(&mut reading.candidates));
    for (mut candidate, grade) in proposed.into_iter().zip(&grades) {
        if grade.repeats.is_some() {
            reading.duplicates += 1;
            continue;
        }
        if let Some(stored) = grade.same_as.as_ref().filter(|same| same.handle().is_some()) {
            (candidate.known, candidate.line) = (true, stored.line.clone());
        }
        reading.candidates.push(candidate);
    }
    let is_changed =
        reading.candidates.len() < grades.len() || reading.candidates.iter().any(|candidate| candidate.known);
    let grades = if is_changed { grade(&reading.candidates).await? } else { grades };
    for (candidate, grade) in reading.candidates.iter_mut().zip(grades) {
        let Candidate { hesitant, support, .. } = *candidate;
        let doubts = Doubts { ungrounded: !candidate.ungrounded.is_empty(), hesitant, support };
        candidate.flags = match candidate.known {
            true => strings(&flags(None, Findings { doubts, ..Findings::default() })),
            false => grade.flags(&grade.as_written(), doubts, false),
        };
        candidate.grade = Some(grade);
    }
    Ok(())
}

async fn own_names(source: &Source<'_>, candidates: &[Candidate]) -> Result<HashMap<String, String>> {
    let mentions = tokio::task::block_in_place(|| Mentions::of(&source.segments));
    let lines: Vec<_> = candidates.iter().flat_map(|candidate| Line::parse(&candidate.line)).collect();
    let symbols: BTreeSet<_> = lines.iter().flat_map(|line| line.sentence.symbols()).collect();
    let unnamed: Vec<_> =
        symbols.into_iter().filter_map(|symbol| Some((symbol, mentions.unnamed(symbol)?))).collect();
    let known = source.vocabulary.representatives(unnamed.iter().map(|(symbol, _)| *symbol)).await?;
    // The text may name `Truck7` by a label, or by a name that was merged into it.
    let resolved = match known.is_empty() {
        true => Vec::new(),
        false => source.vocabulary.resolutions(&source.segments).await?,
    };
    let is_named = |symbol, why| {
        known
            .get(symbol)
            .is_some_and(|term| why == Unnamed::Described || resolved.iter().any(|found| found.term == *term))
    };
    let own = unnamed.into_iter().filter(|(symbol, why)| !is_named(*symbol, *why));
    Ok(own
        .map(|(symbol, _)| (symbol.to_string(), own_name(symbol, &source.document.id).to_string()))
        .collect())
}

/// In document order, with each unnamed individual under the document's own name for it.
pub fn proposed_lines(reading: &Reading) -> Vec<ProposedLine> {
    let rename = |symbol: &lectern_logic::Name| {
        Value::symbol(reading.own_names.get(&**symbol).map_or(symbol, String::as_str))
    };
    let proposed = |candidate: &Candidate| {
        let line = Line::parse(&candidate.line).map(|line| {
            // More evidence for a stored line must not set its strength.
            let options = if candidate.known { Vec::new() } else { line.options };
            Line { sentence: line.sentence.map_symbols(&rename), context: line.context, options }
        });
        ProposedLine {
            line: line.map_or_else(|_| candidate.line.clone(), |line| line.to_string()),
            citation: candidate.citation.clone(),
            ungrounded: candidate.ungrounded.clone(),
            hesitant: candidate.hesitant,
            support: candidate.support,
            removal: None,
        }
    };
    let mut ordered = Vec::from_iter(&reading.candidates);
    ordered.sort_by_key(|candidate| position(candidate));
    ordered.into_iter().map(proposed).collect()
}
