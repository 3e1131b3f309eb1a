//! Carrying an earlier revision's answers over to the sentences that are still there.

use std::collections::{BTreeMap, HashMap};

use lectern_api::logic::{Coverage, Uncovered};
use lectern_api::reader::{Candidate, Outcome, Reading};
use lectern_logic::{Line, Value};
use lectern_models::Strategy;
use lectern_reading::changes::{Fate, by_sentence, by_window};
use lectern_reading::guided::individual;
use lectern_reading::segments::segments;
use lectern_runtime::Result;

use super::{Source, span};

/// What one sentence gave.
#[derive(Default)]
struct Answer<'a> {
    candidates: Vec<&'a Candidate>,
    uncovered: Option<&'a Uncovered>,
    is_crowded: bool,
    unreadable: u32,
    vocabulary_cut: bool,
}

/// What a window says of no one sentence goes with its first.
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
        for Coverage { uncovered, crowded, .. } in part.coverage.iter() {
            uncovered.iter().for_each(|segment| {
                answers.entry(segment.segment as usize).or_default().uncovered = Some(segment)
            });
            crowded.iter().for_each(|index| answers.entry(*index as usize).or_default().is_crowded = true);
        }
    }
    answers
}

fn fates<'a>(source: &Source<'a>, earlier: &'a str) -> Vec<Fate<'a>> {
    let compare = if source.profile.strategy == Strategy::Guided { by_sentence } else { by_window };
    tokio::task::block_in_place(|| compare(&segments(earlier), &source.segments))
}

/// The candidate about whoever a pronoun now stands for, or `None` if that is in doubt.
fn following(candidate: &Candidate, renamed: &[(Value, Option<Value>)]) -> Option<Candidate> {
    let line = Line::parse(&candidate.line).ok()?;
    let successor =
        |symbol: &Value| renamed.iter().find(|(old, _)| old == symbol).map(|(_, new)| new.clone());
    if line.sentence.walk().any(|part| successor(part) == Some(None)) {
        return None;
    }
    let sentence = line.sentence.map_symbols(&|name| {
        let old = Value::Symbol(name.clone());
        successor(&old).flatten().unwrap_or(old)
    });
    let words = if sentence == line.sentence { candidate.words.clone() } else { Vec::new() };
    Some(Candidate { line: line.with_sentence(sentence).to_string(), words, ..candidate.clone() })
}

fn moved(source: &Source, index: usize, answer: &Answer, candidates: Vec<Candidate>) -> Reading {
    let segment = &source.segments[index];
    let cited_here = |candidate: Candidate| {
        let old = candidate.citation.clone().unwrap_or_default();
        Candidate { citation: Some(source.citation(old.segment.map(|_| index), old.confidence)), ..candidate }
    };
    let is_covered =
        candidates.iter().flat_map(|candidate| &candidate.citation).any(|cited| cited.segment.is_some());
    let unread = Uncovered {
        segment: index as u32,
        span: span(&segment.span),
        text: segment.text.into(),
        reason: answer
            .uncovered
            .map_or("it speaks of someone whom the text before it no longer names", |before| &before.reason)
            .into(),
        failed: false,
    };
    let coverage = Coverage {
        segments: 1,
        covered: is_covered.into(),
        uncovered: Vec::from_iter((!is_covered).then_some(unread)),
        crowded: Vec::from_iter(answer.is_crowded.then_some(index as u32)),
    };
    Reading {
        candidates: candidates.into_iter().map(cited_here).collect(),
        coverage: Some(coverage),
        outcome: Outcome::Ok.into(),
        unreadable: answer.unreadable,
        vocabulary_cut: answer.vocabulary_cut,
        ..Reading::default()
    }
}

/// A part for each sentence that need not be asked about again, given the parts that the `earlier` text had.
pub async fn carried<'a>(
    source: &Source<'a>,
    earlier: &'a str,
    parts: &BTreeMap<usize, Reading>,
) -> Result<BTreeMap<usize, Reading>> {
    let (answers, mut kept) = (by_segment(parts), BTreeMap::new());
    for (index, fate) in fates(source, earlier).into_iter().enumerate() {
        let (before, mut renamed) = match fate {
            Fate::Kept(before) => (before, Vec::new()),
            Fate::Redirected { earlier, renamed, is_asked: false } => (earlier, renamed),
            Fate::Redirected { .. } | Fate::New => continue,
        };
        let Some(answer) = answers.get(&before) else { continue };
        renamed.retain(|(old, _)| !source.segments[index].text.contains(old));
        let mut terms = Vec::new();
        for (old, new) in renamed {
            let roster = source.vocabulary.roster(&[old, new.unwrap_or_default()]).await?;
            terms.push((individual(old, &roster), new.map(|new| individual(new, &roster))));
        }
        let carry = |candidate: &&Candidate| {
            if terms.is_empty() { Some((*candidate).clone()) } else { following(candidate, &terms) }
        };
        kept.insert(
            index,
            moved(source, index, answer, answer.candidates.iter().filter_map(carry).collect()),
        );
    }
    Ok(kept)
}

/// The sentences that have been read, and whose pronouns may not stand for what they did in the `earlier` text.
pub fn redirected<'a>(source: &Source<'a>, earlier: &'a str, reading: &Reading) -> Vec<u32> {
    let has_failed = |index: &u32| reading.failures().any(|segment| segment.segment == *index);
    let found = (0..).zip(fates(source, earlier)).filter(|(_, fate)| matches!(fate, Fate::Redirected { .. }));
    found.map(|(index, _)| index).filter(|index| !has_failed(index)).collect()
}
