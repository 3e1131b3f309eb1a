//! The answers of a finished inference, and the stored lines that each rests on.

use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::HashSet;

use super::engine::Inference;
use super::grades::{Grades, Standing, Status};
use super::tables::{AnswerId, Derivation, Origin};
use crate::limits::ANSWER_LINES;
use crate::lookup::{Sentex, View};
use crate::syntax::Value;
use crate::time::Date;

/// A finished inference, with every answer graded.
pub struct Outcome {
    pub(super) inference: Inference,
    pub(super) grades: Grades,
}

/// One way to give a pattern's variables values.
#[derive(Debug, Clone)]
pub struct Row {
    pub values: Vec<Value>,
    pub status: Status,
    /// The answers that it was made from. There are several if some variables are not shown.
    pub(crate) answers: Vec<AnswerId>,
}

/// The stored facts and rules that a row rests on.
#[derive(Debug, Clone, Default)]
pub struct Grounds {
    pub lines: Vec<Arc<Sentex>>,
    /// Whether there are more than these.
    pub is_cut: bool,
}

impl Grounds {
    /// Gives the lines as reads show them: one for each sentex, in order of content.
    pub fn shown(&self, view: &View) -> Vec<Arc<Sentex>> {
        view.next_item();
        view.without_twins(self.lines.iter().cloned())
    }
}

impl Outcome {
    /// Grades an inference that is [done](super::Progress::Done).
    pub fn of(inference: Inference) -> Self {
        Self { grades: Grades::of(&inference), inference }
    }

    /// Gives the steps that it took, which its memory grows with.
    pub fn steps(&self) -> usize {
        self.inference.steps
    }

    /// Gives two values that a comparison could not put in order, so that an answer may have been left out.
    pub fn unlike(&self) -> Option<&[Value; 2]> {
        self.inference.unlike.as_ref()
    }

    /// Gives every answer to the pattern, in no order.
    pub fn rows(&self) -> Vec<Row> {
        self.rows_of(0)
    }

    /// Says whether the pattern has any answer.
    pub fn has_rows(&self) -> bool {
        !self.answers_to(0).is_empty()
    }

    /// Says whether a lookup was cut short by [`Inference::sampling`].
    pub(crate) fn is_sampled(&self) -> bool {
        self.inference.is_sampled
    }

    /// Says, for each status, whether a question with no variables has a proof that the status may use.
    pub(crate) fn standing_of(&self, question: usize) -> Standing {
        self.answers_to(question)
            .first()
            .map_or_else(Standing::default, |answer| self.grades.standing(*answer))
    }

    pub(super) fn answers_to(&self, question: usize) -> &[AnswerId] {
        let Inference { tables, questions, .. } = &self.inference;
        questions[question].table.map_or(&[], |table| &tables.tables[table].answers)
    }

    /// Gives every answer to one of several questions, in no order.
    pub(crate) fn rows_of(&self, question: usize) -> Vec<Row> {
        let Inference { tables, terms, .. } = &self.inference;
        let row = |&answer: &AnswerId| Row {
            values: tables.answer(answer).tuple[1..].iter().map(|term| terms.value(*term).clone()).collect(),
            status: tables
                .derivations_of(answer)
                .map(|own| self.status_of(own))
                .max()
                .unwrap_or(Status::Disputed),
            answers: vec![answer],
        };
        self.answers_to(question).iter().map(row).collect()
    }

    /// Gives the status of a conjunction, which is that of its weakest part.
    pub(super) fn status_of(&self, derivation: &Derivation) -> Status {
        let is_plain = self.inference.may_use(Status::Firm, derivation);
        let own = if is_plain { Status::Certain } else { Status::Assumed };
        derivation.premises.iter().map(|(_, premise)| self.grades.status(*premise)).fold(own, Status::min)
    }

    /// Gives the lines of one shortest proof of each of the row's parts, nearest first.
    pub fn grounds(&self, row: &Row) -> Grounds {
        let tables = &self.inference.tables;
        let answers = row.answers.iter().take(ANSWER_LINES + 1);
        let mut ways = Vec::from_iter(answers.flat_map(|answer| tables.derivations_of(*answer)));
        ways.sort_by_cached_key(|way| self.content(way));
        let parts = ways.into_iter().flat_map(ordered_premises);
        let mut pending = VecDeque::from_iter(parts.map(|part| (part, self.grades.status(part))));
        let (mut visited, mut handles, mut lines) = (HashSet::default(), HashSet::default(), Vec::new());
        while let Some((answer, status)) = pending.pop_front()
            && lines.len() <= ANSWER_LINES
        {
            let Some(best) = self.best(answer, status).filter(|_| visited.insert(answer)) else { continue };
            pending.extend(ordered_premises(best).map(|premise| (premise, status)));
            let own = match &best.origin {
                Origin::Clause(clause, _) => Vec::from_iter(self.inference.clauses[*clause].rule().cloned()),
                Origin::Merged(merges) => merges.to_vec(),
                Origin::Stored(_) => self.statements(answer),
            };
            lines.extend(own.into_iter().filter(|line| handles.insert(line.handle)));
        }
        let is_cut = lines.len() > ANSWER_LINES || row.answers.len() > ANSWER_LINES + 1;
        lines.truncate(ANSWER_LINES);
        Grounds { lines, is_cut }
    }

    /// Says whether the row rests on a fact that may not hold all through the date.
    pub fn is_uncertain_in(&self, row: &Row, date: Date) -> bool {
        if !self.inference.has_periods {
            return false;
        }
        let lines = self.grounds(row).lines;
        let is_borne_out = |line: &Arc<Sentex>| {
            lines.iter().any(|other| other.sentence == line.sentence && other.period.is_sure_in(date))
        };
        !lines.iter().all(is_borne_out)
    }

    /// Gives every stored fact that says the answer, since each has evidence of its own.
    fn statements(&self, answer: AnswerId) -> Vec<Arc<Sentex>> {
        let stored = self.inference.tables.derivations_of(answer).filter_map(|own| match &own.origin {
            Origin::Stored(line) => Some(line.clone()),
            _ => None,
        });
        let mut lines = Vec::from_iter(stored);
        lines.sort_by(|a, b| (&a.written, &a.context, a.period).cmp(&(&b.written, &b.context, b.period)));
        lines
    }

    /// Gives the last step of the answer's shortest proof that the status may use.
    pub(super) fn best(&self, answer: AnswerId, status: Status) -> Option<&Derivation> {
        let height = self.grades.height(status, answer)?;
        let is_lower =
            |premise: AnswerId| self.grades.height(status, premise).is_some_and(|own| own < height);
        let shortest = self.inference.tables.derivations_of(answer).filter(|own| {
            self.inference.may_use(status, own) && own.premises.iter().all(|(_, premise)| is_lower(*premise))
        });
        // A line that says it in the same words is the plainest proof. Other ties go by content, never by handle.
        let functor = self.inference.tables.answer(answer).tuple[0];
        let rank = |own: &Derivation| (own.stated[0] != functor, own.is_swapped, self.content(own));
        shortest.min_by(|a, b| rank(a).cmp(&rank(b)))
    }

    /// Gives what a derivation says, in a form that does not depend on the order in which lines arrived.
    pub(super) fn content(&self, derivation: &Derivation) -> Vec<Value> {
        let said = |line: &Arc<Sentex>| [line.written.clone(), Value::Symbol(line.context.clone())];
        match &derivation.origin {
            Origin::Stored(line) => said(line).into(),
            Origin::Merged(_) => Vec::new(),
            Origin::Clause(clause, bindings) => {
                let rule = self.inference.clauses[*clause].rule().into_iter().flat_map(said);
                rule.chain(bindings.iter().flatten().map(|term| self.inference.terms.value(*term).clone()))
                    .collect()
            }
        }
    }
}

/// Gives a derivation's premises in the order of its clause's conditions, whichever was solved first.
pub(super) fn ordered_premises(derivation: &Derivation) -> impl Iterator<Item = AnswerId> + use<> {
    let mut premises = derivation.premises.clone();
    premises.sort_unstable();
    premises.into_iter().map(|(_, premise)| premise)
}
