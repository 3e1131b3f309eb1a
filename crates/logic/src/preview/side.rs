//! One side of an edit, and asking both sides the same thing.

use crate::inference::{Failure, Inference, Outcome, Progress, Resumable, Rules};
use crate::lookup::{Overlaid, Scope, Step, View};
use crate::plan::Plan;

/// Why a stage has no result.
pub enum Pause {
    /// It must be tried again, once any lines that the sides want have been fetched.
    Unfinished,
    TooCostly,
    Failed(Failure),
}

/// The knowledge base before an edit, or after it.
pub struct Side {
    pub lines: Overlaid,
    /// The asking context's scope, and then those of the rules that conclude with `ist`.
    pub scopes: Vec<Scope>,
    running: Option<Inference>,
    /// Its answers, while the other side is still at work.
    outcome: Option<Outcome>,
    earlier_steps: usize,
}

impl Side {
    pub fn with(plan: &Plan) -> Self {
        Self {
            lines: Overlaid::with(plan),
            scopes: Vec::new(),
            running: None,
            outcome: None,
            earlier_steps: 0,
        }
    }

    pub fn steps(&self) -> usize {
        self.earlier_steps + self.running.as_ref().map_or(0, Inference::steps)
    }

    /// Runs a computation on the side's lines.
    pub fn consult<T>(&mut self, compute: impl FnOnce(&View, &[Scope]) -> T) -> Result<T, Pause> {
        /// So that a long chain of declarations ends a preview too.
        const STEPS_IN_A_TRY: usize = 50;
        self.earlier_steps += STEPS_IN_A_TRY;
        match self.lines.fetched.consult(|view| compute(view, &self.scopes)).map_err(|_| Pause::TooCostly)? {
            Step::Done(result) => Ok(result),
            Step::Needs(probes) => {
                self.lines.wanted = probes;
                Err(Pause::Unfinished)
            }
        }
    }

    /// Works for a short while on the questions that `ask` adds, unless they have been answered.
    fn advance(&mut self, ask: impl FnOnce(Inference) -> Inference) -> Result<(), Pause> {
        if self.outcome.is_some() {
            return Ok(());
        }
        let mut inference =
            self.running.take().unwrap_or_else(|| ask(Inference::in_scopes(self.scopes.clone(), Rules::Run)));
        match inference.advance(&self.lines.fetched) {
            Ok(Progress::Working) => {}
            Ok(Progress::Needs(probes)) => self.lines.wanted = probes,
            Ok(Progress::Done) => {
                self.earlier_steps += inference.steps();
                self.outcome = Some(Outcome::of(inference));
                return Ok(());
            }
            Err(Failure::TooCostly { .. }) => return Err(Pause::TooCostly),
            Err(failure) => return Err(Pause::Failed(failure)),
        }
        self.running = Some(inference);
        Ok(())
    }
}

/// Runs a computation on each side. It tries both, so that one fetch brings what each lacks.
pub fn consult_both<T>(
    sides: &mut [Side; 2],
    compute: impl Fn(&View, &[Scope]) -> T,
) -> Result<[T; 2], Pause> {
    let [before, after] = sides.each_mut().map(|side| side.consult(&compute));
    Ok([before?, after?])
}

/// Has each side answer the questions that `ask` adds, given the side's index.
pub fn ask_both(
    sides: &mut [Side; 2],
    ask: impl Fn(usize, Inference) -> Inference,
) -> Result<[Outcome; 2], Pause> {
    for (index, side) in sides.iter_mut().enumerate() {
        side.advance(|inference| ask(index, inference))?;
    }
    match sides.each_mut().map(|side| side.outcome.take()) {
        [Some(before), Some(after)] => Ok([before, after]),
        [before, after] => {
            (sides[0].outcome, sides[1].outcome) = (before, after);
            Err(Pause::Unfinished)
        }
    }
}
