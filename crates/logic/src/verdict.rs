//! A verdict row: all that a reviewer needs to know about one proposed line.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::batch::{Batch, Refusal};
use crate::coining::{Coinage, coined};
use crate::correction::{Confidence, Correction, correction};
use crate::identity::{Doubt, doubts};
use crate::lookup::{Key, Sentex, View};
use crate::name::Name;
use crate::problem::Problem;
use crate::syntax::{Line, Literal, Sentence, Value};

/// A person chooses a shape with one of the keys from 1 to 9.
const MOST_READINGS: usize = 9;

/// Gives a row for each entry, judged after taking out `removals`.
pub fn judge(view: &mut View, removals: &[Arc<Sentex>], entries: &[Entry], company: Company) -> Judged {
    view.keep_consulted();
    let mut batch = Batch::begin(view, removals);
    let mut order = Vec::from_iter(entries.iter().enumerate());
    if company == Company::Chosen {
        order.sort_by_cached_key(|(_, entry)| !entry.line.as_ref().is_ok_and(goes_first));
    }
    let mut rows = BTreeMap::new();
    let mut firsts = BTreeMap::new();
    for (index, entry) in order {
        let mut row = judge_entry(&mut batch, index, entry, company);
        if company != Company::Chosen {
            row.probed.clear();
        }
        if company != Company::Alone
            && let Some(line) = &row.line
        {
            let form = Sentence::parse(&line.sentence).map(|sentence| batch.view().canonical(&sentence));
            let key = (line.context.clone(), line.period().ok(), form.map_err(|_| line.sentence.clone()));
            let first = *firsts.entry(key).or_insert(index);
            row.repeats = if first < index { Some(first) } else { None };
        }
        let joins = match company {
            Company::Written if row.written.problem.is_none() => row.line.clone(),
            Company::Chosen if row.is_storable() => row.chosen_line(),
            _ => None,
        };
        if let Some(line) = joins {
            // The line is admissible, so its sentence and strength parse and this cannot fail.
            let _ = batch.add(index, &line);
        }
        rows.insert(index, row);
    }
    Judged { rows: rows.into_values().collect(), refused_removals: batch.refused_removals() }
}

/// A line to judge, or the reason why its text is not a line.
pub struct Entry {
    pub line: Result<Line, Problem>,
    /// The shape that the reviewer picked, counted from 1.
    pub pick: Option<usize>,
    /// For each value whose words can be read in several ways, all of those readings.
    pub readings: Vec<Vec<Value>>,
}

/// What a line is judged together with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Company {
    /// The earlier admissible lines as written, which is how an edit judges it.
    Written,
    /// The chosen shapes of the storable lines that a review would store before it. See [`goes_first`].
    Chosen,
    /// No other entry.
    Alone,
}

/// The outcome of judging some entries and removals.
pub struct Judged {
    /// The rows, one for each entry and in the same order.
    pub rows: Vec<Row>,
    pub refused_removals: Vec<Refusal>,
}

/// What a reviewer is told of a line at a glance. The worst comes first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The critic refuses the line.
    #[default]
    Refused,
    /// The line is admissible, but has a correction of low confidence, or a value that can be read in several ways.
    Uncertain,
    /// The line is admissible, but uses a functor that no stored line has.
    Coins,
    Ok,
}

/// What the critic says of one shape of a line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub problem: Option<Problem>,
    pub contradicts: Vec<Arc<Sentex>>,
    pub coined: Vec<Coinage>,
    /// The stored or earlier line that this one repeats.
    pub same_as: Option<Arc<Sentex>>,
    /// The lines of the same fact whose periods undo a bound of this one's, or have one undone by it.
    pub other_periods: Vec<Arc<Sentex>>,
}

/// All that was found out about one entry, as it was written and in its chosen shape.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Row {
    /// The line, or `None` when the text is not a line at all.
    pub line: Option<Line>,
    pub written: Judgement,
    pub correction: Option<Correction>,
    /// One of its values can be read in several ways, each of which is a shape.
    pub has_readings: bool,
    /// What the chosen shape shows about its names. Only a review looks for that.
    pub doubts: Vec<Doubt>,
    /// The sentence as written, then the rewrite, then the alternatives, and then its other readings.
    pub shapes: Vec<Value>,
    /// Which shape is chosen, counted from 1.
    pub choice: usize,
    pub chosen: Judgement,
    /// The names whose declarations the check read.
    pub consulted: BTreeSet<Name>,
    probed: BTreeSet<Key>,
    /// The first entry that is the same sentex, admissible or not, if that is an earlier one.
    pub repeats: Option<usize>,
}

impl Row {
    /// Gives the marks of the keys that the check looked under. A line changes this row only if it has
    /// [touched](crate::dependencies::touched) one of these, or a name in `consulted`.
    pub fn probes(&self) -> impl Iterator<Item = String> {
        self.probed.iter().map(crate::dependencies::mark)
    }

    /// Says whether the line has something wrong that no correction can repair.
    pub fn is_report_only(&self) -> bool {
        self.correction.as_ref().is_some_and(|correction| correction.to.is_none())
    }

    /// Says whether the chosen shape may be stored.
    pub fn is_storable(&self) -> bool {
        !self.is_report_only() && self.chosen.problem.is_none()
    }

    /// Gives the line in its chosen shape.
    pub fn chosen_line(&self) -> Option<Line> {
        Some(self.line.as_ref()?.with_sentence(self.shapes.get(self.choice - 1)?.clone()))
    }
}

/// Says whether the line is a type or a declaration. Those say what a fact's arguments are, so a review judges and
/// stores them before its facts.
pub fn goes_first(line: &Line) -> bool {
    Sentence::parse(&line.sentence)
        .is_ok_and(|sentence| sentence.as_fact().is_some_and(|fact| !fact.is_plain()))
}

fn judge_entry(batch: &mut Batch, index: usize, entry: &Entry, company: Company) -> Row {
    let view = batch.view();
    view.next_item();
    let line = match &entry.line {
        Ok(line) => line,
        Err(problem) => {
            let refused = Judgement { problem: Some(problem.clone()), ..Judgement::default() };
            return Row { written: refused.clone(), choice: 1, chosen: refused, ..Row::default() };
        }
    };
    let correction = correction(view, line);
    let readings = other_readings(&line.sentence, &entry.readings);
    let has_readings = !readings.is_empty();
    let doubtful = has_readings || correction.as_ref().is_some_and(|own| own.confidence == Confidence::Low);
    let rewrites =
        correction.iter().flat_map(|correction| correction.to.iter().chain(&correction.alternatives));
    let shapes: Vec<_> = std::iter::once(&line.sentence).chain(rewrites).cloned().chain(readings).collect();
    let has_rewrite = correction.as_ref().is_some_and(|own| own.to.is_some());
    let choice = entry.pick.unwrap_or(if has_rewrite { 2 } else { 1 }).clamp(1, shapes.len());
    let written = judge_shape(batch, index, line, doubtful);
    let chosen = match choice {
        1 => written.clone(),
        _ => judge_shape(batch, index, &line.with_sentence(shapes[choice - 1].clone()), doubtful),
    };
    let doubts = match company {
        Company::Chosen => doubts(batch.view(), &shapes[choice - 1], chosen.problem.as_ref()),
        _ => Vec::new(),
    };
    let consulted = batch.view().next_item();
    Row {
        line: Some(line.clone()),
        written,
        correction,
        has_readings,
        doubts,
        shapes,
        choice,
        chosen,
        consulted: consulted.names.into_iter().collect(),
        probed: consulted.probes.into_iter().collect(),
        repeats: None,
    }
}

/// Gives the fact with each other reading of its values, and with each combination of them.
fn other_readings(sentence: &Value, readings: &[Vec<Value>]) -> Vec<Value> {
    if readings.is_empty() {
        return Vec::new();
    }
    let Ok(fact) = Literal::parse(sentence) else { return Vec::new() };
    let mut facts = vec![fact.clone()];
    for (place, own) in fact.args.iter().enumerate() {
        let others = readings.iter().find(|all| all.first() == Some(own)).map_or(&[][..], |all| &all[1..]);
        for earlier in facts.clone() {
            for other in others {
                let mut args = earlier.args.clone();
                args[place] = other.clone();
                facts.push(Literal { args, ..earlier.clone() });
            }
        }
        facts.truncate(MOST_READINGS);
    }
    facts[1..].iter().map(Literal::to_value).collect()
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
    let (problem, same_as) = (checked.as_ref().err().cloned(), batch.same_as(line));
    Judgement {
        verdict,
        problem,
        contradicts: checked.unwrap_or_default(),
        coined,
        other_periods: if same_as.is_some() { Vec::new() } else { other_periods(batch.view(), line) },
        same_as,
    }
}

fn other_periods(view: &View, line: &Line) -> Vec<Arc<Sentex>> {
    let (Ok(fact), Ok(own)) = (Literal::parse(&line.sentence), line.period()) else { return Vec::new() };
    view.stating_if(&fact, |other| other.context == line.context && own.is_at_odds_with(other.period))
}
