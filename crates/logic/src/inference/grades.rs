//! How firmly each answer holds, and how short its shortest proof is.

use std::collections::VecDeque;

use strum::IntoStaticStr;

use super::engine::Inference;
use super::tables::{AnswerId, Derivation, Origin};
use crate::syntax::Strength;

/// How firmly something holds, from the weakest to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// Its opposite holds too, or each proof of it needs something whose opposite does.
    Disputed,
    /// It needs a default rule, an absence or a count.
    Assumed,
    /// It follows from stored facts by plain rules.
    Firm,
    /// It follows from monotonic facts by plain rules.
    Certain,
}

const STATUSES: [Status; 4] = [Status::Disputed, Status::Assumed, Status::Firm, Status::Certain];

/// For each status, whether a literal has a proof that the status may use. A disputed literal may also have a certain
/// proof, and so bar its opposite, which its status alone does not tell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Standing([bool; 4]);

impl Standing {
    /// Gives the literal's status, if it holds.
    pub fn status(self) -> Option<Status> {
        let has_proof = |status: &Status| self.0[*status as usize];
        let allowed = if has_proof(&Status::Assumed) { &STATUSES[..] } else { &STATUSES[..1] };
        allowed.iter().copied().rfind(has_proof)
    }
}

/// For each status, the height of each answer's shortest proof among those that the status may use.
pub struct Grades([Vec<Option<u32>>; 4]);

impl Grades {
    /// Grades every answer of a finished inference.
    pub fn of(inference: &Inference) -> Self {
        let mut uses = vec![Vec::new(); inference.tables.answers.len()];
        for (index, (_, derivation)) in inference.tables.derivations.iter().enumerate() {
            for (_, premise) in &derivation.premises {
                uses[*premise as usize].push(index as u32);
            }
        }
        Self(STATUSES.map(|status| inference.heights(status, &uses)))
    }

    /// Gives the height of the answer's shortest proof that the status may use, if it has one.
    pub fn height(&self, status: Status, answer: AnswerId) -> Option<u32> {
        self.0[status as usize][answer as usize]
    }

    /// Says which statuses have a proof of the answer.
    pub fn standing(&self, answer: AnswerId) -> Standing {
        Standing(STATUSES.map(|status| self.height(status, answer).is_some()))
    }

    /// Gives an answer's status.
    pub fn status(&self, answer: AnswerId) -> Status {
        self.standing(answer).status().unwrap_or(Status::Disputed)
    }
}

impl Inference {
    /// Says whether a proof of something with this status may use the derivation.
    pub(super) fn may_use(&self, status: Status, derivation: &Derivation) -> bool {
        match (status, &derivation.origin) {
            (Status::Disputed, _) => true,
            (Status::Assumed, _) => {
                derivation.opposite.is_none_or(|own| self.tables.first_answer(own).is_none())
            }
            (_, Origin::Clause(clause, _)) => self.clauses[*clause].is_plain(),
            (Status::Certain, Origin::Stored(line)) => line.strength == Strength::Monotonic,
            _ => true,
        }
    }

    /// Works upward from the stored facts. A derivation counts once its last premise has a height.
    fn heights(&self, status: Status, uses: &[Vec<u32>]) -> Vec<Option<u32>> {
        let derivations = &self.tables.derivations;
        let mut lacking = Vec::from_iter(derivations.iter().map(|(_, own)| own.premises.len()));
        let mut pending =
            VecDeque::from_iter((0..lacking.len()).filter(|own| lacking[*own] == 0).map(|own| (own, 0)));
        let mut heights = vec![None; uses.len()];
        while let Some((index, height)) = pending.pop_front() {
            let (answer, derivation) = &derivations[index];
            if heights[*answer as usize].is_some() || !self.may_use(status, derivation) {
                continue;
            }
            heights[*answer as usize] = Some(height);
            for user in uses[*answer as usize].iter().map(|user| *user as usize) {
                lacking[user] -= 1;
                if lacking[user] == 0 {
                    pending.push_back((user, height + 1));
                }
            }
        }
        heights
    }
}
