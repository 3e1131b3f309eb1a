//! A verdict row: all that a reviewer needs to know about one proposed line.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::batch::{Batch, Refusal};
use crate::coining::{Coinage, coined};
use crate::correction::{Confidence, Correction, correction};
use crate::critic::reach::is_plain;
use crate::lookup::{Key, Sentex, View};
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
    probed: BTreeSet<Key>,
    /// The first entry that is the same sentex, admissible or not, if that is an earlier one.
    pub repeats: Option<usize>,
}

impl Row {
    /// With `consulted`, all that a line must have [touched](crate::dependencies::touched) to change this row.
    pub fn probes(&self) -> impl Iterator<Item = String> {
        self.probed.iter().map(crate::dependencies::mark)
    }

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
    /// The chosen shapes of the storable lines that a review would store before it. See [`goes_first`].
    Chosen,
    Alone,
}

pub struct Entry {
    pub line: Result<Line, Problem>,
    /// The shape that the reviewer picked, counted from 1.
    pub pick: Option<usize>,
}

/// Types and declarations say what a fact's arguments are, so a review judges and stores them before its facts.
pub fn goes_first(line: &Line) -> bool {
    Sentence::parse(&line.sentence)
        .is_ok_and(|sentence| sentence.as_fact().is_some_and(|fact| !is_plain(fact)))
}

pub struct Judged {
    /// One for each entry.
    pub rows: Vec<Row>,
    pub refused_removals: Vec<Refusal>,
}

/// The entries are judged after taking out `removals`.
pub fn judge(view: &mut View, removals: &[Arc<Sentex>], entries: &[Entry], company: Company) -> Judged {
    view.keep_consulted();
    let mut batch = Batch::begin(view, removals);
    let mut order = Vec::from_iter(entries.iter().enumerate());
    if company == Company::Chosen {
        order.sort_by_cached_key(|(_, entry)| !entry.line.as_ref().is_ok_and(goes_first));
    }
    let (mut rows, mut firsts) = (BTreeMap::new(), BTreeMap::new());
    for (index, entry) in order {
        let mut row = judge_entry(&mut batch, index, entry);
        if company != Company::Chosen {
            row.probed.clear();
        }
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
        rows.insert(index, row);
    }
    Judged { rows: rows.into_values().collect(), refused_removals: batch.refused_removals() }
}

fn judge_entry(batch: &mut Batch, index: usize, entry: &Entry) -> Row {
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
            let (shapes, consulted, probed) = Default::default();
            return Row {
                line: None,
                written: refused.clone(),
                correction: None,
                shapes,
                choice: 1,
                chosen: refused,
                consulted,
                probed,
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
    let written = judge_shape(batch, index, line, doubtful);
    let chosen = match choice {
        1 => written.clone(),
        _ => judge_shape(batch, index, &line.with_sentence(shapes[choice - 1].clone()), doubtful),
    };
    let consulted = batch.view().next_item();
    Row {
        line: Some(line.clone()),
        written,
        correction,
        shapes,
        choice,
        chosen,
        consulted: consulted.names.into_iter().collect(),
        probed: consulted.probes.into_iter().collect(),
        repeats: None,
    }
}

fn judge_shape(batch: &mut Batch, index: usize, line: &Line, doubtful: bool) -> Judgement {
    let checked = batch.check(index, line);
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
