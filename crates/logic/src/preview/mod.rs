//! What an edit would make true, make false or put in dispute. Nothing is written.
//!
//! The edit is laid over one revision, which gives two sides, and its effects are followed outward:
//!
//! ```text
//! the edit adds        (parentOf Bo Cy)
//! compare              it holds only afterwards, so it has changed
//! follow               the rule for grandparentOf reads it, and so leads to (parentOf ?a Bo)
//! guess                that has the answer Ann, so (grandparentOf Ann Cy) may have changed
//! compare              it has, and is followed in its turn
//! ```
//!
//! A guess may be wrong, and may come from a sample of the lines. A comparison is exact. So every effect that is
//! reported is real, and a preview that may have missed some says so.

mod effects;
mod leads;
mod merges;
mod scopes;
mod side;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use effects::{Clash, Effect, Effects};
use leads::{Claim, Leads};
use merges::Merges;
use side::{Pause, Side, ask_both, consult_both};

use crate::inference::{Failure, Inference, Outcome, Progress, Requirement, Resumable, Rival};
use crate::limits::{PREVIEW_LITERALS, PREVIEW_STEPS};
use crate::lookup::{Fetched, Probe, Scope, Sentex};
use crate::name::{self, Name};
use crate::plan::Plan;
use crate::query::Pattern;
use crate::syntax::Literal;

/// A guess takes at most so many lines from one lookup.
const SAMPLE: usize = 1000;

/// What a preview does next.
enum Stage {
    Start,
    /// Solve each side's leads, which gives more literals that may have changed.
    Guess([Leads; 2]),
    /// Give these the names under which they are compared, and drop those that have been.
    Name(Vec<Claim>),
    Compare(Vec<Claim>),
    /// Find the leads from these, which have changed.
    Follow(Vec<Claim>),
    FindRivals,
    AskRivals([Vec<Rival>; 2]),
    Done,
}

/// A preview that is being worked out.
pub struct Preview {
    /// The knowledge base before the edit, and after it.
    sides: [Side; 2],
    context: Option<Name>,
    /// The lines that only one side has.
    changed_lines: Vec<Arc<Sentex>>,
    merges: Merges,
    /// The functors that the edit puts a constraint on.
    constrained: BTreeSet<Name>,
    stage: Stage,
    compared: BTreeSet<Claim>,
    /// The literals that may be part of a new clash.
    suspects: Vec<Literal>,
    effects: Effects,
}

impl Resumable for Preview {
    fn steps(&self) -> usize {
        self.sides.iter().map(Side::steps).sum()
    }

    /// A limit is no failure: the preview only stops early.
    fn advance(&mut self, stored: &Fetched) -> Result<Progress, Failure> {
        if matches!(self.stage, Stage::Done) {
            return Ok(Progress::Done);
        }
        let mut lacking: Vec<Probe> =
            self.sides.iter_mut().flat_map(|side| side.lines.take_from(stored)).collect();
        if !lacking.is_empty() {
            lacking.sort_unstable_by(|a, b| (&a.prefix, b.limit).cmp(&(&b.prefix, a.limit)));
            lacking.dedup_by(|a, b| a.prefix == b.prefix);
            return Ok(Progress::Needs(lacking));
        }
        let stage = std::mem::replace(&mut self.stage, Stage::Done);
        let next = if self.steps() > PREVIEW_STEPS { Err(Pause::TooCostly) } else { self.work(&stage) };
        match next {
            Ok(next) => self.stage = next,
            Err(Pause::Unfinished) => self.stage = stage,
            Err(Pause::TooCostly) => self.effects.is_cut = true,
            Err(Pause::Failed(failure)) => return Err(failure),
        }
        Ok(Progress::Working)
    }

    fn run_out_of_lines(&mut self) -> Result<(), Failure> {
        (self.stage, self.effects.is_cut) = (Stage::Done, true);
        Ok(())
    }
}

impl Preview {
    /// Starts to compare what two plans would leave, as a context sees it. With none, every line counts.
    pub fn new(before: &Plan, after: &Plan, context: Option<Name>) -> Self {
        Self {
            sides: [before, after].map(Side::with),
            context,
            changed_lines: changed_lines(before, after),
            merges: Merges::default(),
            constrained: BTreeSet::new(),
            stage: Stage::Start,
            compared: BTreeSet::new(),
            suspects: Vec::new(),
            effects: Effects::default(),
        }
    }

    /// Gives what a preview that is [done](Progress::Done) has found.
    pub fn effects(self) -> Effects {
        self.effects.sorted()
    }

    fn work(&mut self, stage: &Stage) -> Result<Stage, Pause> {
        match stage {
            Stage::Start => self.start(),
            Stage::Guess(leads) => self.guess(leads),
            Stage::Name(claims) => self.name(claims),
            Stage::Compare(claims) => self.compare(claims),
            Stage::Follow(claims) => {
                let leads =
                    consult_both(&mut self.sides, |view, scopes| Leads::of_claims(view, scopes, claims))?;
                Ok(Stage::Guess(leads))
            }
            Stage::FindRivals => self.find_rivals(),
            Stage::AskRivals(rivals) => self.ask_rivals(rivals),
            Stage::Done => Ok(Stage::Done),
        }
    }

    fn start(&mut self) -> Result<Stage, Pause> {
        let merges = Merges::of(&mut self.sides, &self.changed_lines)?;
        let [before, after] = consult_both(&mut self.sides, |view, _| merges.lines_of_names(view, SAMPLE))?;
        let is_sampled = before.len().max(after.len()) >= SAMPLE;
        let lines = [&self.changed_lines[..], &before, &after].concat();
        let [before, after] =
            consult_both(&mut self.sides, |view, _| scopes::of_rules_with_ist(view, &lines))?;
        let others = BTreeSet::from_iter(before.iter().chain(&after).flatten());
        let others = others.into_iter().filter(|own| Some(*own) != self.context.as_ref());
        let contexts = Vec::from_iter(std::iter::once(self.context.as_ref()).chain(others.map(Some)));
        let scopes = consult_both(&mut self.sides, |view, _| {
            Vec::from_iter(
                contexts.iter().map(|own| own.map_or(Scope::GLOBAL, |context| view.scope(context))),
            )
        })?;
        for (side, scopes) in self.sides.iter_mut().zip(scopes) {
            side.scopes = scopes;
        }
        let leads = consult_both(&mut self.sides, |view, scopes| Leads::of_lines(view, scopes, &lines))?;
        self.effects.is_cut =
            is_sampled || before.is_none() || after.is_none() || scopes::change(&self.changed_lines);
        self.constrained = leads.iter().flat_map(|own| own.constrained.iter().cloned()).collect();
        self.merges = merges;
        Ok(Stage::Guess(leads))
    }

    fn guess(&mut self, leads: &[Leads; 2]) -> Result<Stage, Pause> {
        let outcomes =
            ask_both(&mut self.sides, |side, inference| leads[side].ask(inference).sampling(SAMPLE))?;
        self.effects.is_cut |= outcomes.iter().any(Outcome::is_sampled);
        let claims = leads.iter().zip(&outcomes).flat_map(|(leads, outcome)| leads.claims(outcome));
        let mut claims =
            Vec::from_iter(BTreeSet::from_iter(claims.filter(|own| !self.compared.contains(own))));
        self.cut_to_fit(&mut claims);
        Ok(Stage::Name(claims))
    }

    fn name(&mut self, claims: &[Claim]) -> Result<Stage, Pause> {
        let named = self.sides[0].consult(|view, _| {
            let spellings = |claim: &Claim| {
                view.renew_allowance();
                let scope = claim.scope;
                self.merges
                    .spellings(view, &claim.literal)
                    .into_iter()
                    .map(move |literal| Claim { scope, literal })
            };
            BTreeSet::from_iter(claims.iter().flat_map(spellings))
        })?;
        let mut new = Vec::from_iter(named.into_iter().filter(|own| !self.compared.contains(own)));
        self.cut_to_fit(&mut new);
        self.compared.extend(new.iter().cloned());
        Ok(if new.is_empty() { Stage::FindRivals } else { Stage::Compare(new) })
    }

    /// Keeps at most half of the room that is left, if the claims would not fit, so that their effects have room too.
    fn cut_to_fit(&mut self, claims: &mut Vec<Claim>) {
        let room = PREVIEW_LITERALS.saturating_sub(self.compared.len());
        if claims.len() > room {
            claims.truncate(room / 2);
            self.effects.is_cut = true;
        }
    }

    fn compare(&mut self, claims: &[Claim]) -> Result<Stage, Pause> {
        let ask = |_, mut inference: Inference| {
            for claim in claims {
                inference.ask(Pattern::of(claim.literal.clone()), claim.scope);
            }
            inference
        };
        let outcomes = ask_both(&mut self.sides, ask)?;
        let mut changed = Vec::new();
        for (question, claim) in claims.iter().enumerate() {
            let [before, after] = outcomes.each_ref().map(|outcome| outcome.standing_of(question));
            // A merge can change a count or a `different`, though each literal that those read stays as it was.
            let is_renamed = after.status().is_some() && self.merges.touch(&claim.literal);
            if before != after || is_renamed {
                changed.push(claim.clone());
            }
            if claim.scope != 0 || name::is_structural(claim.literal.head()) {
                continue;
            }
            let is_constrained = self.constrained.contains(claim.literal.head());
            if after.status().is_some() && (before.status().is_none() || is_renamed || is_constrained) {
                self.suspects.push(claim.literal.clone());
            }
            if before.status() != after.status() {
                let steps = outcomes[usize::from(after.status().is_some())].last_step(question);
                let statuses = [before.status(), after.status()];
                self.effects.changes.extend(Effect::new(
                    &claim.literal,
                    statuses,
                    &steps,
                    &self.changed_lines,
                ));
            }
        }
        Ok(Stage::Follow(changed))
    }

    fn find_rivals(&mut self) -> Result<Stage, Pause> {
        let rivals = consult_both(&mut self.sides, |view, scopes| {
            let rivals = |literal: &Literal| {
                view.renew_allowance();
                Rival::all_of(view, &scopes[0], &view.represented(literal))
            };
            Vec::from_iter(self.suspects.iter().flat_map(rivals))
        })?;
        Ok(Stage::AskRivals(rivals))
    }

    fn ask_rivals(&mut self, rivals: &[Vec<Rival>; 2]) -> Result<Stage, Pause> {
        let ask = |side: usize, mut inference: Inference| {
            for rival in &rivals[side] {
                let itself = Requirement::Holds(rival.literal.clone());
                inference.ask(Pattern::all_of([vec![itself], rival.requirements()].concat()), 0);
            }
            inference
        };
        let outcomes = ask_both(&mut self.sides, ask)?;
        let [before, after] = [0, 1].map(|side| Clash::all(&rivals[side], &outcomes[side]));
        self.effects.clashes =
            after.into_iter().filter(|(key, _)| !before.contains_key(key)).map(|(_, own)| own).collect();
        Ok(Stage::Done)
    }
}

/// Gives the lines that one plan adds, restates or removes, and the other does not.
fn changed_lines(before: &Plan, after: &Plan) -> Vec<Arc<Sentex>> {
    let parts = |plan: &Plan| [plan.created.clone(), plan.restated.clone(), plan.removed.clone()];
    let key = |line: &Arc<Sentex>| (line.handle, line.line().to_string());
    let mut changed = Vec::new();
    for (before, after) in parts(before).iter().zip(&parts(after)) {
        for (own, other) in [(before, after), (after, before)] {
            let other = BTreeSet::from_iter(other.iter().map(key));
            changed.extend(own.iter().filter(|line| !other.contains(&key(line))).cloned());
        }
    }
    changed
}
