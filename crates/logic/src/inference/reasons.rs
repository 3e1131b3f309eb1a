//! Explaining one literal: its proof if it holds, and otherwise every reason why it does not.

use std::cmp::Reverse;
use std::sync::Arc;

use foldhash::HashMap;

use super::clauses::{Check, ClauseId};
use super::engine::{Inference, Rules};
use super::grades::Status;
use super::outcome::{Outcome, Row};
use super::proof::{Prover, Step};
use super::rivals::{ClashKind, Rival};
use super::source::Attempt;
use super::steps::Frame;
use super::tables::{Goal, Origin, Reach, Set, TableId};
use crate::limits::PROOF_STEPS;
use crate::lookup::{Fetched, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::query::Pattern;
use crate::relatives::{self, Towards};
use crate::syntax::{Literal, Value};

/// The most reasons of one kind that are given.
pub(super) const REASONS_OF_A_KIND: usize = 5;

/// Why a literal holds, or why it does not.
#[derive(Debug, Clone)]
pub struct Explanation {
    /// The literal, with representatives in place.
    pub literal: Literal,
    /// How firmly it holds, and the index of its step.
    pub proof: Option<(Status, usize)>,
    /// The index of the step that proves its opposite, if that holds.
    pub opposite: Option<usize>,
    /// Why it does not hold, in order of kind.
    pub reasons: Vec<Reason>,
    /// What holds, and cannot hold together with it.
    pub conflicts: Vec<Conflict>,
    pub steps: Vec<Step>,
    pub scope: Scope,
}

/// Something that a `disjoint`, `functional` or `asymmetric` line sets against a literal.
#[derive(Debug, Clone)]
pub struct Conflict {
    pub kind: ClashKind,
    /// The constraint, and then the declarations that lead to it from the literal.
    pub lines: Vec<Arc<Sentex>>,
    /// The literal, as the constraint applies to it.
    pub restated: Literal,
    /// The index of the step that proves the other literal.
    pub step: usize,
}

/// One thing that might have given a literal, and did not.
#[derive(Debug, Clone)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The rule or the fact that it is about.
    pub line: Option<Arc<Sentex>>,
    pub bindings: Vec<(Name, Value)>,
    /// The first condition that is not met, with the values that it has.
    pub unmet: Option<Value>,
    /// The steps that speak for the literal, as far as they go.
    pub support: Vec<usize>,
    /// The steps that stop it.
    pub against: Vec<usize>,
}

/// The sorts of reason, in the order in which they are given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReasonKind {
    /// Its opposite is certain.
    Defeated,
    /// A default rule gives it, and its opposite is firm.
    Overridden,
    /// A rule's exception applies, or what it takes as unknown is known.
    Excepted,
    /// A condition of a rule is not met.
    Missing,
    /// A line says so of another time.
    OtherTime,
    /// A line says so in a context that is not seen.
    Elsewhere,
    /// A rule concludes it in a way that is not run.
    NotRun,
    /// Nothing states or concludes it.
    NoRule,
}

impl Reason {
    pub(super) fn about(kind: ReasonKind, line: Option<Arc<Sentex>>) -> Self {
        Self { kind, line, bindings: Vec::new(), unmet: None, support: Vec::new(), against: Vec::new() }
    }
}

/// What an inference keeps, so that it can say why a literal does not hold.
pub struct Inquiry {
    literal: Literal,
    /// The literal's tables without chains and with them, and that of its opposite.
    tables: Option<[TableId; 3]>,
    /// For each rule, the frames that have met the most conditions.
    furthest: HashMap<(ClauseId, bool), Vec<Stop>>,
    idle_rules: Vec<Arc<Sentex>>,
    /// Each rival of the literal and of those that restate it, with the index of its question.
    rivals: Vec<(Rival, usize)>,
}

/// A frame, its next condition, and the table that this read.
type Stop = (Frame, usize, Option<TableId>);

impl Inference {
    /// Starts to explain a literal that has no variables.
    pub fn explaining(literal: Literal, scope: Scope, rules: Rules) -> Self {
        let mut inference = Self::new(Pattern::of(literal.clone()), scope, rules);
        inference.inquiry = Some(Inquiry {
            literal,
            tables: None,
            furthest: HashMap::default(),
            idle_rules: Vec::new(),
            rivals: Vec::new(),
        });
        inference
    }

    /// Makes the tables that an explanation reads, if one is wanted.
    pub(super) fn begin_inquiry(&mut self, fetched: &Fetched) -> Attempt<()> {
        let Some(literal) = self.inquiry.as_ref().map(|inquiry| inquiry.literal.clone()) else {
            return Ok(());
        };
        if name::is_test(literal.head()) {
            return Ok(());
        }
        let places =
            self.places_of(fetched, &literal)?.iter().map(|own| Some(self.terms.intern(own))).collect();
        let whole = Goal { set: Set::Holds, scope: 0, reach: Reach::Whole, negated: literal.negated, places };
        let relation = self.relation(fetched, &whole)?.unwrap_or_default();
        let literal = self.terms.literal(whole.negated, whole.places.clone());
        let scope = &self.scopes[0];
        let rivals = self.source.consult(fetched, |view| constrained_rivals(view, scope, &literal))?;
        let asked = |rival: Rival| (rival.clone(), self.ask(Pattern::all_of(rival.requirements()), 0));
        let rivals = rivals.into_iter().map(asked).collect();
        let opposite = Goal { negated: !whole.negated, ..whole.clone() };
        let tables =
            [Goal { reach: Reach::Links, ..whole.clone() }, whole, opposite].map(|goal| self.table(goal));
        let mut idle_rules = Vec::new();
        for &(clause, is_swapped) in &relation.idle_rules {
            if self.head_bindings(tables[0], clause, is_swapped).is_some() {
                idle_rules.extend(self.clauses[clause].rule().cloned());
            }
        }
        idle_rules.dedup();
        self.inquiry =
            Some(Inquiry { literal, tables: Some(tables), furthest: HashMap::default(), idle_rules, rivals });
        Ok(())
    }

    /// Notes that a frame has tried a condition, if its rule would conclude the literal that is being explained.
    pub(super) fn note_attempt(&mut self, frame: &Frame, condition: usize, read: Option<TableId>) {
        let Some(Inquiry { tables: Some([links, ..]), furthest, .. }) = &mut self.inquiry else { return };
        if frame.table != *links {
            return;
        }
        let stops = furthest.entry((frame.clause, frame.is_swapped)).or_default();
        let (own, best) =
            (frame.met.count_ones(), stops.first().map_or(0, |(other, ..)| other.met.count_ones()));
        if own > best {
            stops.clear();
        }
        if own >= best {
            stops.push((frame.clone(), condition, read));
        }
    }
}

/// Gives what a constraint sets against the literal, or against one that follows from it by declarations.
fn constrained_rivals(view: &View, scope: &Scope, literal: &Literal) -> Vec<Rival> {
    if literal.negated || name::is_structural(literal.head()) {
        return Vec::new();
    }
    let relatives =
        relatives::of(view, scope, &literal.head().into(), Towards::Wider, literal.args.len() == 2);
    let restated = relatives
        .into_iter()
        .map(|(functor, is_reversed)| literal.recast(Value::Symbol(functor), is_reversed));
    let rivals = restated.flat_map(|own| Rival::all_of(view, scope, &own));
    rivals.filter(|rival| !matches!(rival.kind, ClashKind::Opposite | ClashKind::ArgumentType)).collect()
}

impl Outcome {
    /// Explains the literal that the inference was [started with](Inference::explaining). The result lacks what
    /// [`Explanation::completed`] adds.
    pub fn explanation(&self) -> Option<Explanation> {
        let Inference { inquiry, tables, scopes, .. } = &self.inference;
        let inquiry = inquiry.as_ref()?;
        let mut prover = Prover::new(self);
        let mut proof = None;
        if let Some(&answer) = self.answers_to(0).first()
            && let Some(derivation) = tables.derivations_of(answer).next()
            && let Origin::Clause(clause, bindings) = &derivation.origin
        {
            let parts = prover.conditions(
                *clause,
                bindings,
                &derivation.premises,
                u64::MAX,
                tables.goal_of(answer),
                None,
            );
            proof = parts.first().map(|step| (self.status_of(derivation), *step));
        }
        let opposite = inquiry.tables.and_then(|[.., opposite]| tables.first_answer(opposite));
        let opposite = opposite.map(|answer| prover.prove(answer));
        let reasons = if proof.is_none() { self.reasons(inquiry, &mut prover) } else { Vec::new() };
        let (literal, scope) = (inquiry.literal.clone(), scopes[0].clone());
        let conflicts = self.conflicts(inquiry, &mut prover);
        Some(Explanation {
            literal,
            proof,
            opposite,
            reasons,
            conflicts,
            steps: prover.finish(PROOF_STEPS),
            scope,
        })
    }

    fn conflicts(&self, inquiry: &Inquiry, prover: &mut Prover) -> Vec<Conflict> {
        let mut found = Vec::new();
        for (rival, question) in &inquiry.rivals {
            found.extend(rival.found(self, *question).into_iter().map(|(_, row)| (rival, row)));
        }
        let conflict = |(rival, row): (&Rival, Row)| {
            let way = self.inference.tables.derivations_of(row.answers[0]).next()?;
            let step = prover.prove(way.premises.first()?.1);
            let lines = rival.declaration.iter().cloned().collect();
            Some(Conflict { kind: rival.kind, lines, restated: rival.literal.clone(), step })
        };
        found.into_iter().take(REASONS_OF_A_KIND).filter_map(conflict).collect()
    }

    fn reasons(&self, inquiry: &Inquiry, prover: &mut Prover) -> Vec<Reason> {
        let Some([links, whole, _]) = inquiry.tables else { return Vec::new() };
        let Inference { tables, clauses, barred, .. } = &self.inference;
        let mut reasons: Vec<Reason> = Vec::new();
        let has_room = |reasons: &[Reason], kind| {
            reasons.iter().filter(|own| own.kind == kind).count() < REASONS_OF_A_KIND
        };

        let is_a_chain = |origin: &Origin| matches!(origin, Origin::Clause(clause, _) if clauses[*clause].rule().is_none());
        let mut barred =
            Vec::from_iter(barred.iter().filter(|own| {
                own.table == links || own.table == whole && is_a_chain(&own.derivation.origin)
            }));
        barred.sort_by_cached_key(|own| self.content(&own.derivation));
        let mut concluded = Vec::new();
        for own in barred {
            let is_defeated = tables.tables[own.by].goal.set == Set::Certain;
            let kind = if is_defeated { ReasonKind::Defeated } else { ReasonKind::Overridden };
            if let Origin::Clause(clause, _) = own.derivation.origin {
                concluded.push(clause);
            }
            if has_room(&reasons, kind) {
                let goal = &tables.tables[own.table].goal;
                let support =
                    prover.explain(inquiry.literal.to_value(), goal, &own.derivation, Status::Disputed);
                let against =
                    tables.first_answer(own.by).map(|answer| prover.prove(answer)).into_iter().collect();
                reasons.push(Reason {
                    support: vec![prover.push(support)],
                    against,
                    ..Reason::about(kind, None)
                });
            }
        }

        let mut stopped =
            Vec::from_iter(inquiry.furthest.iter().filter(|((clause, _), _)| !concluded.contains(clause)));
        stopped.sort_by_key(|(rule, stops)| {
            (Reverse(stops.first().map(|(frame, ..)| frame.met.count_ones())), **rule)
        });
        for (_, stops) in stopped {
            let first =
                stops.iter().min_by_key(|(frame, ..)| prover.named(&clauses[frame.clause], &frame.bindings));
            let Some(stop @ (frame, condition, _)) = first else { continue };
            let is_excepted = matches!(clauses[frame.clause].conditions[*condition].check, Check::Absent(_));
            let kind = if is_excepted { ReasonKind::Excepted } else { ReasonKind::Missing };
            if has_room(&reasons, kind) {
                reasons.push(self.stopped_rule(kind, stop, prover));
            }
        }

        let idle = inquiry.idle_rules.iter().take(REASONS_OF_A_KIND);
        reasons.extend(idle.map(|line| Reason::about(ReasonKind::NotRun, Some(line.clone()))));
        reasons
    }

    fn stopped_rule(&self, kind: ReasonKind, (frame, condition, read): &Stop, prover: &mut Prover) -> Reason {
        let Inference { tables, clauses, .. } = &self.inference;
        let (clause, goal) = (&clauses[frame.clause], &tables.tables[frame.table].goal);
        let mut against = Vec::new();
        if kind == ReasonKind::Excepted
            && let Some(found) = read.and_then(|table| tables.first_answer(table))
            && let Some(derivation) = self.best(found, self.grades.status(found))
            && let Origin::Clause(guard, bindings) = &derivation.origin
        {
            against = prover.conditions(
                *guard,
                bindings,
                &derivation.premises,
                u64::MAX,
                tables.goal_of(found),
                None,
            );
        }
        Reason {
            kind,
            line: clause.rule().cloned(),
            bindings: prover.named(clause, &frame.bindings),
            unmet: Some(prover.filled(clause, *condition, &frame.bindings)),
            support: prover.conditions(frame.clause, &frame.bindings, &frame.premises, frame.met, goal, None),
            against,
        }
    }
}
