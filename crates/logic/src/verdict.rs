//! A verdict row: all that a reviewer needs to know about one proposed line.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::batch::Batch;
use crate::coining::{Coinage, coined};
use crate::correction::{Confidence, Correction, correction};
use crate::critic;
use crate::lookup::{Sentex, View};
use crate::name::Name;
use crate::problem::Problem;
use crate::syntax::{Line, Sentence, Value};

/// Worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Refused,
    Uncertain,
    Coins,
    Ok,
}

/// What the critic says of one shape of a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub problem: Option<Problem>,
    pub contradicts: Vec<Arc<Sentex>>,
    pub coined: Vec<Coinage>,
    /// The stored or earlier line that this one repeats.
    pub same_as: Option<Arc<Sentex>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// `None` when the text is not a line at all.
    pub line: Option<Line>,
    pub written: Judgement,
    pub correction: Option<Correction>,
    /// The sentence as written, then the rewrite, then the alternatives.
    pub shapes: Vec<Value>,
    /// Which shape is chosen, counted from 1.
    pub choice: usize,
    pub chosen: Judgement,
    pub consulted: BTreeSet<Name>,
    /// The first entry that is the same sentex, admissible or not, if that is an earlier one.
    pub repeats: Option<usize>,
}

impl Row {
    pub fn is_report_only(&self) -> bool {
        self.correction.as_ref().is_some_and(|correction| correction.to.is_none())
    }

    pub fn is_storable(&self) -> bool {
        !self.is_report_only() && self.chosen.problem.is_none()
    }

    pub fn chosen_line(&self) -> Option<Line> {
        Some(self.line.as_ref()?.with_sentence(self.shapes.get(self.choice - 1)?.clone()))
    }
}

/// What a line is judged together with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Company {
    /// The earlier admissible lines as written, which is how an edit judges it.
    Written,
    /// The chosen shapes of the earlier storable lines, which is what a review would store.
    Chosen,
    Alone,
}

pub struct Entry {
    pub line: Result<Line, Problem>,
    /// The shape that the reviewer picked, counted from 1.
    pub pick: Option<usize>,
}

/// One row for each entry, after taking out `removals`.
pub fn judge(view: &mut View, removals: &[Arc<Sentex>], entries: &[Entry], company: Company) -> Vec<Row> {
    view.keep_consulted();
    let mut batch = Batch::begin(view, removals);
    let (mut rows, mut firsts) = (Vec::with_capacity(entries.len()), BTreeMap::new());
    for (index, entry) in entries.iter().enumerate() {
        let mut row = judge_entry(&batch, entry);
        if let Some(line) = row.line.as_ref().filter(|_| company != Company::Alone) {
            let form = Sentence::parse(&line.sentence).map(|sentence| batch.view().canonical(&sentence));
            let first = *firsts
                .entry((line.context.clone(), form.map_err(|_| line.sentence.clone())))
                .or_insert(index);
            row.repeats = (first < index).then_some(first);
        }
        let joins = match company {
            Company::Written => row.line.clone().filter(|_| row.written.problem.is_none()),
            Company::Chosen => row.chosen_line().filter(|_| row.is_storable()),
            Company::Alone => None,
        };
        if let Some(line) = joins {
            // Admissible, so it has a sentence and a strength.
            let _ = batch.add(index, &line);
        }
        rows.push(row);
    }
    rows
}

fn judge_entry(batch: &Batch, entry: &Entry) -> Row {
    let view = batch.view();
    view.next_item();
    let line = match &entry.line {
        Ok(line) => line,
        Err(problem) => {
            let problem = Some(problem.clone());
            let refused = Judgement {
                verdict: Verdict::Refused,
                problem,
                contradicts: Vec::new(),
                coined: Vec::new(),
                same_as: None,
            };
            let (shapes, consulted) = Default::default();
            return Row {
                line: None,
                written: refused.clone(),
                correction: None,
                shapes,
                choice: 1,
                chosen: refused,
                consulted,
                repeats: None,
            };
        }
    };
    let correction = correction(view, line);
    let doubtful = correction.as_ref().is_some_and(|correction| correction.confidence == Confidence::Low);
    let rewrites =
        correction.iter().flat_map(|correction| correction.to.iter().chain(&correction.alternatives));
    let shapes: Vec<_> = std::iter::once(&line.sentence).chain(rewrites).cloned().collect();
    let choice = entry.pick.unwrap_or(2).clamp(1, shapes.len());
    let written = judge_shape(batch, line, doubtful);
    let chosen = match choice {
        1 => written.clone(),
        _ => judge_shape(batch, &line.with_sentence(shapes[choice - 1].clone()), doubtful),
    };
    Row {
        line: Some(line.clone()),
        written,
        correction,
        shapes,
        choice,
        chosen,
        consulted: view.next_item(),
        repeats: None,
    }
}

fn judge_shape(batch: &Batch, line: &Line, doubtful: bool) -> Judgement {
    let checked = critic::check(batch.view(), line);
    let coined = coined(batch.view(), &line.sentence);
    let verdict = match &checked {
        Err(_) => Verdict::Refused,
        Ok(_) if doubtful => Verdict::Uncertain,
        Ok(_) if !coined.is_empty() => Verdict::Coins,
        Ok(_) => Verdict::Ok,
    };
    let problem = checked.as_ref().err().cloned();
    Judgement {
        verdict,
        problem,
        contradicts: checked.unwrap_or_default(),
        coined,
        same_as: batch.same_as(line),
    }
}
